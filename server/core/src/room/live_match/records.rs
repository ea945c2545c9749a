//! What must be stored of a match, and what follows if that works or fails.

use parlor_shared::game::{Crash, Setup};
use parlor_shared::protocol::Placing;

use super::LiveMatch;
use crate::journal::{Record, RoomAtMatch};
use crate::views::PublicPart;

impl LiveMatch {
    pub fn setup(&self) -> &Setup {
        self.game.setup()
    }

    /// The records that store the start of the match.
    pub fn start_records(&mut self) -> Result<Vec<Record>, Crash> {
        let opened = Record::Opened(Box::new(self.header.clone()), self.game.setup().clone());
        Ok([opened].into_iter().chain(self.end_record()?).collect())
    }

    /// What must be stored before the match is shown again.
    pub fn unsaved_records(&mut self) -> Result<Vec<Record>, Crash> {
        let Some(played) = self.game.unsaved(&self.id) else { return Ok(Vec::new()) };
        let mut records = Vec::from_iter(self.game.unsaved_latecomers().map(|seat| {
            let occupant = self.header.seats[seat.index()].clone();
            Record::Seated { id: self.id.clone(), seat, occupant }
        }));
        // Stored with the seat, or a crash could reveal a latecomer's unapproved name.
        records.extend(self.room_if_changed());
        records.push(played);
        records.extend(self.end_record()?);
        Ok(records)
    }

    pub fn mark_saved(&mut self) {
        self.game.mark_saved();
        self.saved_events = self.events.len();
        self.is_room_changed = false;
        let referee = &self.game.referee;
        self.vacated.retain(|seat| referee.is_playing(*seat) || seat.index() >= referee.seats());
    }

    pub fn roll_back(&mut self, now: u64, retry_at: u64) -> Result<(), Crash> {
        self.events.truncate(self.saved_events);
        self.retry_at = retry_at;
        self.game.roll_back(now)
    }

    /// Marks the room as needing to be stored again.
    pub fn change_room(&mut self) -> &mut RoomAtMatch {
        self.is_room_changed = true;
        &mut self.header.room
    }

    /// A change to the room that came with no input. It is stored in the background, so that the
    /// host's controls do not wait for the disk.
    pub fn take_room_change(&mut self) -> Option<Record> {
        let record = self.room_if_changed().filter(|_| self.next_seat_input().is_none())?;
        self.is_room_changed = false;
        Some(record)
    }

    fn room_if_changed(&self) -> Option<Record> {
        self.is_room_changed.then(|| Record::RoomChanged {
            id: self.id.clone(),
            room: Box::new(self.header.room.clone()),
        })
    }

    fn end_record(&mut self) -> Result<Option<Record>, Crash> {
        if self.outcome().is_none() {
            return Ok(None);
        }
        let PublicPart { frame, scoreboard, .. } =
            PublicPart::of(&mut self.game.referee, &self.header)?;
        let mut rows: Vec<_> = scoreboard.rows().iter().collect();
        rows.sort_by_key(|row| row.seat);
        let placings = rows.into_iter().map(|row| Placing {
            rank: row.rank as u16,
            score: row.score,
            won: row.won && !frame.draw,
            left: row.left,
        });
        let owners = self.header.seats.iter().map(|occupant| occupant.owner.clone());
        let placings = owners.zip(placings).collect();
        Ok(Some(Record::Ended { id: self.id.clone(), game: frame.game.id, placings }))
    }
}
