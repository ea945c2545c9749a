//! Ranks a match's seats, and pages them.

use std::cmp::Ordering;

use parlor_shared::game::{Audience, JsonText, Seat};
use parlor_shared::limits::{ROOM_PAGE, TOP_ROWS};
use parlor_shared::name::{Name, NameKey};
use parlor_shared::protocol::{Notice, Page, SeatRow};

/// How many players the notice of a result names.
const NAMED_IN_RESULT: usize = 16;

pub type Row = SeatRow<JsonText>;

pub(super) struct Placed {
    pub row: Row,
    /// The final place that the rules gave a seat that is out.
    pub place: Option<u16>,
}

#[derive(Clone, Debug)]
pub struct Scoreboard {
    /// Every seat's, best first.
    rows: Vec<Row>,
    /// Only the best five are shown to everyone.
    top_five: bool,
}

impl Scoreboard {
    pub(crate) const EMPTY: Self = Self { rows: Vec::new(), top_five: false };

    /// Sorts the rows and fills in their ranks.
    pub(super) fn new(mut rows: Vec<Placed>, top_five: bool) -> Self {
        rows.sort_by(better_first);
        let mut rank = 1;
        for tied in rows.chunk_by_mut(|a, b| better_first(a, b).is_eq()) {
            tied.iter_mut().for_each(|placed| placed.row.rank = rank);
            rank += tied.len();
        }
        Self { rows: rows.into_iter().map(|placed| placed.row).collect(), top_five }
    }

    /// Whether two or more have stayed, and all of them tie.
    pub(crate) fn is_all_tied(&self) -> bool {
        let mut stayed = self.rows.iter().filter(|row| !row.left);
        stayed.clone().count() >= 2 && stayed.all(|row| row.rank == 1)
    }

    pub fn rows(&self) -> &[Row] {
        &self.rows
    }

    /// For changes that do not affect the order.
    pub(super) fn rows_mut(&mut self) -> impl Iterator<Item = &mut Row> {
        self.rows.iter_mut()
    }

    pub(crate) fn rename(&mut self, seat: Seat, name: Name) {
        if let Some(row) = self.rows.iter_mut().find(|row| row.seat == seat) {
            row.name = name;
        }
    }

    pub(crate) fn is_top_five(&self) -> bool {
        self.top_five
    }

    /// The rows that everyone may be sent.
    pub(crate) fn shown(&self) -> &[Row] {
        &self.rows[..self.rows.len().min(if self.top_five { TOP_ROWS } else { ROOM_PAGE })]
    }

    /// Whether there are more rows than those.
    pub(crate) fn has_pages(&self) -> bool {
        self.shown().len() < self.rows.len()
    }

    /// The one seat that is sent an event, or `None` if everyone is. Where not all rows are shown,
    /// an event about a seat goes only to that seat.
    pub fn sole_reader(&self, audience: Audience) -> Option<Seat> {
        match audience {
            Audience::About(seat) if self.has_pages() => Some(seat),
            _ => audience.sole_reader(),
        }
    }

    pub(crate) fn page(&self, offset: usize) -> impl Iterator<Item = SeatRow> {
        self.rows.iter().skip(offset).take(ROOM_PAGE).map(to_seat_row)
    }

    /// One page, by name, of those who have not left and whose name holds `search`.
    pub(crate) fn find(&self, search: &str) -> Vec<SeatRow> {
        let search = NameKey::of_search(search);
        let stayed = self.rows.iter().filter(|row| !row.left).map(|row| (row.name.key(), row));
        let mut found: Vec<_> = stayed.filter(|(key, _)| key.holds(&search)).collect();
        found.sort_by(|(a, _), (b, _)| a.as_str().cmp(b.as_str()));
        found.into_iter().take(ROOM_PAGE).map(|(_, row)| to_seat_row(row)).collect()
    }

    pub(crate) fn first_page(&self, most: usize) -> Page<Seat, SeatRow> {
        Page {
            total: self.rows.len(),
            rows: self.shown().iter().take(most).map(|row| (row.seat, to_seat_row(row))).collect(),
        }
    }

    pub(crate) fn count(&self, wanted: impl Fn(&Row) -> bool) -> usize {
        self.rows.iter().filter(|row| wanted(row)).count()
    }

    pub(crate) fn result(&self, draw: bool) -> Notice {
        let named = self.shown().iter().take(NAMED_IN_RESULT);
        Notice::MatchEnded {
            count: self.count(|row| row.won),
            winners: named.clone().filter(|row| row.won).map(|row| row.name.clone()).collect(),
            scores: named.map(|row| (row.name.clone(), row.score)).collect(),
            draw,
        }
    }
}

pub fn to_seat_row(row: &Row) -> SeatRow {
    let Row { seat, ref name, score, rank, awaited, left, won, bot, look, ref detail } = *row;
    let name = name.clone();
    let detail = detail.to_value();
    SeatRow { seat, name, score, rank, awaited, left, won, bot, look, detail }
}

fn better_first(a: &Placed, b: &Placed) -> Ordering {
    // The referee has ruled out NaN.
    let by_score = b.row.score.partial_cmp(&a.row.score).unwrap_or(Ordering::Equal);
    let winners_first = b.row.won.cmp(&a.row.won);
    let leavers_last = a.row.left.cmp(&b.row.left);
    winners_first.then(leavers_last).then(a.place.cmp(&b.place)).then(by_score)
}
