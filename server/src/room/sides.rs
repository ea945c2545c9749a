//! Builds what players are shown of a match: the public side, and each seat's own.

use parlor_shared::game::{Crash, JsonText, Seat};
use parlor_shared::ids::MatchNumber;
use parlor_shared::name::Name;
use parlor_shared::protocol::{GameRef, MatchView, Page, SeatPart, SeatRow};
use serde_json::Value;

use super::Scoreboard;
use super::scoreboard::for_sending;
use crate::journal::Heading;
use crate::referee::Referee;

/// A [`MatchView`] in the parts that a feed compares.
pub struct PublicSide {
    /// With an empty table, and no view.
    pub frame: MatchView,
    pub view: JsonText,
    pub scoreboard: Scoreboard,
}

impl PublicSide {
    /// For a room's match.
    pub fn of(referee: &mut Referee, heading: &Heading) -> Result<Self, Crash> {
        let Heading { game, room, .. } = heading;
        let top_five = room.settings.staging.top_five;
        build(referee, room.number, game.clone(), heading.shown_names(), top_five)
    }

    /// For a match with no room around it. `names` are the players', in seat order.
    pub fn without_room<'a>(
        referee: &mut Referee,
        number: MatchNumber,
        game: GameRef,
        names: impl Iterator<Item = &'a Name>,
    ) -> Result<Self, Crash> {
        build(referee, number, game, names, false)
    }

    pub fn whole(&self) -> MatchView {
        let (table, view) = (self.scoreboard.first_page(), self.view.to_value());
        MatchView { table, view, ..self.frame.clone() }
    }
}

fn build<'a>(
    referee: &mut Referee,
    number: MatchNumber,
    game: GameRef,
    names: impl Iterator<Item = &'a Name>,
    top_five: bool,
) -> Result<PublicSide, Crash> {
    let public = referee.public_text()?;
    let winners = referee.outcome().map(|outcome| &outcome.winners);
    let seats = Seat::all(referee.seats()).zip(names).zip(public.standings);
    let rows = seats.map(|((seat, name), standing)| {
        let left = !referee.is_playing(seat);
        SeatRow {
            seat,
            name: name.clone(),
            score: standing.score,
            rank: 0,
            awaited: standing.awaited && !left && winners.is_none(),
            left,
            won: winners.is_some_and(|winners| winners.binary_search(&seat).is_ok()),
            bot: referee.level_of(seat),
            detail: standing.detail,
        }
    });
    let scoreboard = Scoreboard::new(rows.collect(), top_five);
    let frame = MatchView {
        number,
        game,
        turn: referee.turn(),
        countdown: referee.countdown(),
        paused_at: None,
        table: Page::default(),
        awaited: scoreboard.count(|row| row.awaited),
        remaining: scoreboard.count(|row| !row.left),
        winners: winners.map(Vec::len),
        view: Value::Null,
    };
    Ok(PublicSide { frame, view: public.view, scoreboard })
}

/// One for each person who has not left.
pub fn own(referee: &mut Referee, scoreboard: &Scoreboard) -> Result<Vec<SeatPart>, Crash> {
    let playing =
        scoreboard.rows().iter().enumerate().filter(|(_, row)| !row.left && row.bot.is_none());
    let parts = playing.map(|(place, row)| {
        let view = referee.seat_view(row.seat)?;
        Ok(SeatPart {
            seat: row.seat,
            row: (place >= scoreboard.shown().len()).then(|| for_sending(row)),
            view,
        })
    });
    parts.collect()
}
