//! Builds what players are shown of a match: the public part, and each seat's own.

mod scoreboard;

use std::collections::{BTreeSet, HashMap};

use parlor_engine::referee::Referee;
use parlor_shared::game::{Crash, JsonText, Seat};
use parlor_shared::ids::MatchNumber;
use parlor_shared::limits::{ROOM_PAGE, TOP_ROWS};
use parlor_shared::look::Look;
use parlor_shared::name::Name;
use parlor_shared::protocol::{GameRef, MatchView, Page, SeatPart, SeatRow};
use serde_json::Value;

use self::scoreboard::Placed;
pub use self::scoreboard::Scoreboard;
pub(crate) use self::scoreboard::{Row, to_seat_row};
use crate::journal::MatchHeader;

/// A [`MatchView`] in the parts that a feed compares.
#[derive(Clone)]
pub struct PublicPart {
    /// Everything but the table and the game's view, which are left empty.
    pub(crate) frame: MatchView,
    pub(crate) view: JsonText,
    pub scoreboard: Scoreboard,
    /// The hashes of those that its readers may fetch.
    pub pictures: Vec<String>,
    /// Its players and watchers are sent it [in brief](Self::brief).
    pub(crate) is_hall: bool,
}

impl PublicPart {
    /// For a room's match.
    pub fn of(referee: &mut Referee, header: &MatchHeader) -> Result<Self, Crash> {
        let MatchHeader { game, room, .. } = header;
        let ranking =
            Ranking { by_place: room.ranks_by_place, top_five: room.settings.staging.top_five };
        let looks = Seat::all(header.seats.len()).map(|seat| room.looks.get(&seat).copied());
        build(referee, room.number, game.clone(), header.shown_names().zip(looks), ranking)
    }

    /// For a match with no room around it. `names` are the players', in seat order.
    pub fn without_room<'a>(
        referee: &mut Referee,
        number: MatchNumber,
        game: GameRef,
        names: impl Iterator<Item = &'a Name>,
    ) -> Result<Self, Crash> {
        let players = names.map(|name| (name, None));
        build(referee, number, game, players, Ranking { by_place: true, top_five: false })
    }

    /// This part as it is after moves of `movers` that have changed nothing else.
    pub(crate) fn after_private_moves(
        &self,
        referee: &mut Referee,
        movers: &BTreeSet<Seat>,
    ) -> Result<Self, Crash> {
        let mut next = self.clone();
        for row in next.scoreboard.rows_mut().filter(|row| movers.contains(&row.seat)) {
            row.awaited = referee.is_awaited(row.seat)?;
        }
        next.frame.awaited = next.scoreboard.count(|row| row.awaited);
        next.frame.countdown = referee.countdown();
        Ok(next)
    }

    /// The parts put together.
    pub fn whole(&self) -> MatchView {
        self.with_rows(ROOM_PAGE)
    }

    /// The same, with only the rows that a phone shows. It counts who is awaited, and marks nobody.
    pub(crate) fn brief(&self) -> MatchView {
        let mut brief = self.with_rows(TOP_ROWS);
        brief.table.rows.values_mut().for_each(|row| row.awaited = false);
        brief
    }

    fn with_rows(&self, most: usize) -> MatchView {
        let table = self.scoreboard.first_page(most);
        let view = self.view.to_value();
        MatchView { table, view, ..self.frame.clone() }
    }
}

struct Ranking {
    by_place: bool,
    top_five: bool,
}

fn build<'a>(
    referee: &mut Referee,
    number: MatchNumber,
    game: GameRef,
    players: impl Iterator<Item = (&'a Name, Option<Look>)>,
    ranking: Ranking,
) -> Result<PublicPart, Crash> {
    let public = referee.public_text()?;
    let winners = referee.outcome().map(|outcome| &outcome.winners);
    let places: HashMap<_, _> = public.places.into_iter().filter(|_| ranking.by_place).collect();
    let seats = Seat::all(referee.seats()).zip(players).zip(public.standings);
    let rows = seats.map(|((seat, (name, look)), standing)| {
        let is_playing = referee.is_playing(seat);
        let place = places.get(&seat).copied();
        let row = SeatRow {
            seat,
            name: name.clone(),
            score: standing.score,
            rank: 0,
            awaited: standing.awaited && is_playing && winners.is_none(),
            left: !is_playing && place.is_none(),
            won: winners.is_some_and(|winners| winners.binary_search(&seat).is_ok()),
            bot: referee.level_of(seat),
            look,
            detail: standing.detail,
        };
        Placed { row, place }
    });
    let scoreboard = Scoreboard::new(rows.collect(), ranking.top_five);
    let frame = MatchView {
        number,
        game,
        turn: referee.turn(),
        countdown: referee.countdown(),
        paused_at: None,
        table: Page::default(),
        top_five: ranking.top_five,
        table_revision: 0,
        awaited: scoreboard.count(|row| row.awaited),
        remaining: scoreboard.count(|row| !row.left),
        winners: winners.map(Vec::len),
        draw: winners.is_some() && (public.draw || scoreboard.is_all_tied()),
        view: Value::Null,
    };
    let pictures = referee.pictures()?;
    Ok(PublicPart { frame, view: public.view, scoreboard, pictures, is_hall: referee.is_hall() })
}

/// The private part of each person who has not left.
pub fn seat_parts(referee: &mut Referee, scoreboard: &Scoreboard) -> Result<Vec<SeatPart>, Crash> {
    some_seat_parts(referee, scoreboard, |_| true)
}

pub(crate) fn some_seat_parts(
    referee: &mut Referee,
    scoreboard: &Scoreboard,
    is_wanted: impl Fn(Seat) -> bool,
) -> Result<Vec<SeatPart>, Crash> {
    let rows_known = match referee.outcome() {
        // A hall's table can be a second behind, and does not say who is awaited.
        None if referee.is_hall() => 0,
        Some(_) if referee.is_hall() => TOP_ROWS,
        _ => scoreboard.shown().len(),
    };
    let mut parts = Vec::new();
    for (index, row) in scoreboard.rows().iter().enumerate() {
        if is_wanted(row.seat) && referee.is_playing(row.seat) && row.bot.is_none() {
            parts.push(SeatPart {
                seat: row.seat,
                row: (index >= rows_known).then(|| to_seat_row(row)),
                view: referee.seat_view(row.seat)?,
            });
        }
    }
    Ok(parts)
}
