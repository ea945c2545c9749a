//! Builds what players are shown of a match: the public side, and each seat's own.

use parlor_shared::game::{Crash, PublicView, Seat};
use parlor_shared::ids::MatchNumber;
use parlor_shared::name::Name;
use parlor_shared::protocol::{GameRef, MatchView, Page, SeatPart, SeatRow};

use super::Scoreboard;
use crate::journal::Heading;
use crate::referee::Referee;

/// For a room's match.
pub fn public_of(
    referee: &mut Referee,
    heading: &Heading,
) -> Result<(MatchView, Scoreboard), Crash> {
    let public = referee.public_view()?;
    Ok(with_table(without_table(referee, heading, public)))
}

/// For a room's feed, which reads the table off the scoreboard.
pub fn without_table(
    referee: &Referee,
    heading: &Heading,
    public: PublicView,
) -> (MatchView, Scoreboard) {
    let Heading { game, room, .. } = heading;
    let top_five = room.settings.staging.top_five;
    build(referee, public, room.number, game.clone(), heading.shown_names(), top_five)
}

/// For a match with no room around it. `names` are the players', in seat order.
pub fn public<'a>(
    referee: &mut Referee,
    number: MatchNumber,
    game: GameRef,
    names: impl Iterator<Item = &'a Name>,
) -> Result<(MatchView, Scoreboard), Crash> {
    let public = referee.public_view()?;
    Ok(with_table(build(referee, public, number, game, names, false)))
}

fn with_table((view, scoreboard): (MatchView, Scoreboard)) -> (MatchView, Scoreboard) {
    (MatchView { table: scoreboard.first_page(), ..view }, scoreboard)
}

fn build<'a>(
    referee: &Referee,
    public: PublicView,
    number: MatchNumber,
    game: GameRef,
    names: impl Iterator<Item = &'a Name>,
    top_five: bool,
) -> (MatchView, Scoreboard) {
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
    let view = MatchView {
        number,
        game,
        turn: referee.turn(),
        countdown: referee.countdown(),
        paused_at: None,
        table: Page::default(),
        awaited: scoreboard.count(|row| row.awaited),
        remaining: scoreboard.count(|row| !row.left),
        winners: winners.map(Vec::len),
        view: public.view,
    };
    (view, scoreboard)
}

/// One for each person who has not left.
pub fn own(referee: &mut Referee, scoreboard: &Scoreboard) -> Result<Vec<SeatPart>, Crash> {
    let playing =
        scoreboard.rows().iter().enumerate().filter(|(_, row)| !row.left && row.bot.is_none());
    let parts = playing.map(|(place, row)| {
        let view = referee.seat_view(row.seat)?;
        Ok(SeatPart {
            seat: row.seat,
            row: (place >= scoreboard.shown().len()).then(|| row.clone()),
            view,
        })
    });
    parts.collect()
}
