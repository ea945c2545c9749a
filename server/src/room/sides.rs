//! Builds what players are shown of a match: the public side, and each seat's own.

use parlor_shared::game::{Crash, Seat};
use parlor_shared::ids::MatchNumber;
use parlor_shared::name::Name;
use parlor_shared::protocol::{GameRef, MatchView, SeatPart, SeatRow};

use super::Scoreboard;
use crate::journal::Heading;
use crate::referee::Referee;

/// For a room's match.
pub fn public_of(
    referee: &mut Referee,
    heading: &Heading,
) -> Result<(MatchView, Scoreboard), Crash> {
    let Heading { game, room, .. } = heading;
    build(referee, room.number, game.clone(), heading.shown_names(), room.settings.staging.top_five)
}

/// For a match with no room around it. `names` are the players', in seat order.
pub fn public<'a>(
    referee: &mut Referee,
    number: MatchNumber,
    game: GameRef,
    names: impl Iterator<Item = &'a Name>,
) -> Result<(MatchView, Scoreboard), Crash> {
    build(referee, number, game, names, false)
}

fn build<'a>(
    referee: &mut Referee,
    number: MatchNumber,
    game: GameRef,
    names: impl Iterator<Item = &'a Name>,
    top_five: bool,
) -> Result<(MatchView, Scoreboard), Crash> {
    let public = referee.public_view()?;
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
        table: scoreboard.first_page(),
        awaited: scoreboard.count(|row| row.awaited),
        remaining: scoreboard.count(|row| !row.left),
        winners: winners.map(Vec::len),
        view: public.view,
    };
    Ok((view, scoreboard))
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
