//! Who is shown what of a match.
//!
//! The public part is built once and sent to all as a change. A seat's own part is sent to its
//! player alone, and only when it has changed. So is a presenter's.

use std::collections::HashMap;

use parlor_engine::referee::Events;
use parlor_shared::game::{Event, Phrase, Seat};
use parlor_shared::ids::{MatchId, PlayerId};
use parlor_shared::protocol::{MatchView, SeatPart, ServerMessage};
use serde_json::Value;

use super::match_feed::MatchFeed;
use crate::connection::ConnectionId;
use crate::effects::Effects;
use crate::journal::{Record, RoomAtMatch};
use crate::room::readers::Readers;
use crate::room::roster::Member;
use crate::views::{PublicPart, Scoreboard};

/// A match as its readers last saw it.
#[derive(Default)]
pub struct MatchDisplay {
    seats: Vec<SeatDisplay>,
    presenter: Option<PresenterPart>,
    feed: MatchFeed,
    /// A name has changed since the last snapshot was sent.
    is_renamed: bool,
    /// Once the match is over, the room as it is stored with it.
    stored_room: Option<RoomAtMatch>,
    /// A name in `stored_room` has changed since it was stored.
    has_unsaved_name: bool,
}

struct SeatDisplay {
    /// `None` for a bot, and once they have left.
    player: Option<PlayerId>,
    shown: Option<SeatPart>,
}

/// What the rules show a presenter, and who that is.
#[derive(PartialEq)]
pub struct PresenterPart {
    pub player: PlayerId,
    pub view: Value,
}

impl PresenterPart {
    fn message(&self, seq: u64) -> ServerMessage {
        ServerMessage::Presenter { seq, view: self.view.clone() }
    }
}

impl MatchDisplay {
    pub fn add_seat(&mut self, player: Option<PlayerId>) {
        self.seats.push(SeatDisplay { player, shown: None });
    }

    pub fn scoreboard(&self) -> &Scoreboard {
        self.feed.scoreboard()
    }

    pub fn is_draw(&self) -> bool {
        self.feed.is_draw()
    }

    /// The hashes of the pictures that everyone in the room may fetch now.
    pub fn pictures(&self) -> &[String] {
        self.feed.pictures()
    }

    pub(super) fn public_part(&self) -> Option<&PublicPart> {
        self.feed.shown()
    }

    pub fn public(&self) -> Option<MatchView> {
        self.feed.current()
    }

    pub fn has_seated(&self, player: PlayerId) -> bool {
        self.seat_display(player).is_some()
    }

    pub fn vacate(&mut self, seat: Seat) {
        self.seats[seat.index()].player = None;
    }

    /// What a reader who connects now must be sent. `player` is `None` for a big screen.
    pub fn snapshots_for(&self, player: Option<PlayerId>) -> Vec<ServerMessage> {
        let Some(update) = self.feed.snapshot() else { return Vec::new() };
        let own = player.and_then(|player| self.seat_display(player)?.shown.clone());
        let own =
            own.map(|part| ServerMessage::Seat { seq: self.feed.seq(), part, events: Vec::new() });
        let presented = self.presenter.as_ref().filter(|part| Some(part.player) == player);
        let presented = presented.map(|part| part.message(self.feed.seq()));
        own.into_iter()
            .chain(presented)
            .chain([ServerMessage::Match { update, events: Vec::new() }])
            .collect()
    }

    pub fn show(
        &mut self,
        public: PublicPart,
        parts: Vec<SeatPart>,
        presenter: Option<PresenterPart>,
        events: Events,
        readers: Readers<'_>,
        out: &mut Effects,
    ) {
        let (for_all, mut own) = route(events, &public.scoreboard);
        let update = self.feed.advance(public, !for_all.is_empty());
        let seq = self.feed.seq();
        for part in parts {
            let display = &mut self.seats[part.seat.index()];
            let events = own.remove(&part.seat).unwrap_or_default();
            if display.shown.as_ref() != Some(&part) || !events.is_empty() {
                display.shown = Some(part.clone());
                out.send(
                    display.player.and_then(|player| readers.connection_of(player)),
                    ServerMessage::Seat { seq, part, events },
                );
            }
        }
        if let Some(part) = presenter.filter(|part| self.presenter.as_ref() != Some(part)) {
            out.send(readers.connection_of(part.player), part.message(seq));
            self.presenter = Some(part);
        }
        if let Some(update) = update {
            out.send(readers.all(), ServerMessage::Match { update, events: for_all });
        }
    }

    /// The display of a match that is over, which goes on without the match.
    pub fn into_result(self, room: RoomAtMatch) -> Self {
        Self { stored_room: Some(room), ..self }
    }

    /// For a match that is over, whose views can no longer be rebuilt.
    pub fn rename(&mut self, member: &Member) {
        let seat = self.seats.iter().position(|display| display.player == Some(member.id));
        let Some(seat) = seat.map(|index| Seat(index as u16)) else { return };
        self.is_renamed |= self.feed.rename(seat, member.name().clone());
        if let Some(room) = &mut self.stored_room {
            let before = match member.alias() {
                Some(alias) => room.aliases.insert(seat, alias.clone()),
                None => room.aliases.remove(&seat),
            };
            self.has_unsaved_name |= before.as_ref() != member.alias();
        }
    }

    /// Stores the names that have changed since the match ended, so that its report has them.
    pub fn take_renames_record(&mut self) -> Option<Record> {
        let is_due = std::mem::take(&mut self.has_unsaved_name);
        let room = self.stored_room.as_ref().filter(|_| is_due)?;
        let id = MatchId::new(room.id, room.number);
        Some(Record::RoomChanged { id, room: Box::new(room.clone()) })
    }

    /// Sends a snapshot, since someone who became presenter after the match may never have had one.
    pub fn send_renames(
        &mut self,
        readers: impl FnOnce(&Self) -> Vec<ConnectionId>,
        out: &mut Effects,
    ) {
        if std::mem::take(&mut self.is_renamed)
            && let Some(update) = self.feed.snapshot()
        {
            out.send(readers(self), ServerMessage::Match { update, events: Vec::new() });
        }
    }

    fn seat_display(&self, player: PlayerId) -> Option<&SeatDisplay> {
        self.seats.iter().find(|display| display.player == Some(player))
    }
}

/// Sorts events into everyone's and each seat's.
fn route(events: Events, scoreboard: &Scoreboard) -> (Vec<Phrase>, HashMap<Seat, Vec<Phrase>>) {
    let mut public = Vec::new();
    let mut own = HashMap::<_, Vec<_>>::new();
    for Event { audience, what } in events {
        match scoreboard.sole_reader(audience) {
            Some(seat) => own.entry(seat).or_default().push(what),
            None => public.push(what),
        }
    }
    (public, own)
}
