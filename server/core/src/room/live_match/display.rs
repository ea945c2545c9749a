//! Who is shown what of a match.
//!
//! The public part is built once and sent to all as a change. A seat's own part is sent to its
//! player alone, and only when it has changed. So is a presenter's. In a hall, only the big
//! screens and the presenter get the whole public part, and all others get it in brief.

use std::collections::HashMap;

use parlor_engine::referee::Events;
use parlor_shared::game::{Event, Phrase, Seat};
use parlor_shared::ids::{MatchId, PlayerId};
use parlor_shared::protocol::{MatchView, SeatPart, ServerMessage, Update};
use serde_json::Value;

use super::hall_feed::HallFeed;
use super::match_feed::MatchFeed;
use crate::effects::Effects;
use crate::journal::{Record, RoomAtMatch};
use crate::room::readers::Readers;
use crate::room::roster::Member;
use crate::views::{PublicPart, Scoreboard, to_seat_row};

/// A match as its readers last saw it.
#[derive(Default)]
pub struct MatchDisplay {
    seats: Vec<SeatDisplay>,
    /// The people who have not left.
    seat_of: HashMap<PlayerId, Seat>,
    presenter: Option<PlayerId>,
    presenter_view: Option<Value>,
    feed: MatchFeed,
    /// `Some` once the match is a hall.
    hall: Option<Box<HallFeed>>,
    /// Whose names have changed since the last snapshot was sent.
    renamed: Vec<PlayerId>,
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

/// What a match has to show since it was last shown.
pub struct News {
    pub public: PublicPart,
    /// Those that may have changed.
    pub parts: Vec<SeatPart>,
    pub presenter_view: Option<Value>,
    pub events: Events,
}

impl MatchDisplay {
    pub fn add_seat(&mut self, player: Option<PlayerId>) {
        self.seat_of.extend(player.map(|player| (player, Seat(self.seats.len() as u16))));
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

    pub fn seat_of(&self, player: PlayerId) -> Option<Seat> {
        self.seat_of.get(&player).copied()
    }

    pub fn has_seated(&self, player: PlayerId) -> bool {
        self.seat_of(player).is_some()
    }

    /// The people who have not left, in no order.
    pub fn players(&self) -> impl ExactSizeIterator<Item = PlayerId> {
        self.seat_of.keys().copied()
    }

    /// Returns the seat that they had.
    pub fn vacate(&mut self, player: PlayerId) -> Option<Seat> {
        let seat = self.seat_of.remove(&player)?;
        self.seats[seat.index()] = SeatDisplay { player: None, shown: None };
        Some(seat)
    }

    /// What a reader who connects now must be sent. `player` is `None` for a big screen.
    pub fn snapshots_for(&self, player: Option<PlayerId>) -> Vec<ServerMessage> {
        let is_presenter = player.is_some() && player == self.presenter;
        let (seq, update) = match self.hall.as_ref().filter(|_| player.is_some() && !is_presenter) {
            Some(hall) => (hall.seq(), Some(hall.snapshot())),
            None => (self.feed.seq(), self.feed.snapshot()),
        };
        let Some(update) = update else { return Vec::new() };
        let own = player.and_then(|player| self.seats[self.seat_of(player)?.index()].shown.clone());
        let own = own.map(|part| ServerMessage::Seat { seq, part, events: Vec::new() });
        let presented = self.presenter_view.clone().filter(|_| is_presenter);
        let presented = presented.map(|view| ServerMessage::Presenter { seq, view });
        own.into_iter().chain(presented).chain([without_events(update)]).collect()
    }

    pub fn show(&mut self, news: News, readers: Readers<'_>, now: u64, out: &mut Effects) {
        let (for_all, mut own) = route(news.events, &news.public.scoreboard);
        let update = self.feed.advance(news.public, !for_all.is_empty());
        let brief_update = self.advance_hall(!for_all.is_empty(), now);
        self.presenter = readers.presenter();

        if let Some(view) =
            news.presenter_view.filter(|it| self.presenter_view.as_ref() != Some(it))
        {
            self.presenter_view = Some(view.clone());
            let to = self.presenter.and_then(|player| readers.connection_of(player));
            out.send(to, ServerMessage::Presenter { seq: self.feed.seq(), view });
        }
        let seq = self.hall.as_ref().map_or(self.feed.seq(), |hall| hall.seq());
        for part in news.parts {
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
        self.update_rows_of_leavers();
        if let Some(update) = brief_update {
            let to = readers.members(|player| !self.gets_whole(player));
            out.send(to, ServerMessage::Match { update, events: for_all.clone() });
        }
        if let Some(update) = update {
            let to = readers.those(|player| self.gets_whole(player));
            out.send(to, ServerMessage::Match { update, events: for_all });
        }
    }

    /// When a hall's players are due what was held back from them.
    pub fn held_back_until(&self) -> Option<u64> {
        self.hall.as_ref()?.due_at()
    }

    pub fn show_held_back(&mut self, readers: Readers<'_>, now: u64, out: &mut Effects) {
        if let Some((hall, public)) = self.hall.as_mut().zip(self.feed.shown())
            && let Some(update) = hall.take_due(public, now)
        {
            out.send(readers.members(|player| !self.gets_whole(player)), without_events(update));
        }
    }

    /// Someone who has been away for long has left by the match's end, and the rules build no more
    /// parts for them. They can still come back to see the result.
    fn update_rows_of_leavers(&mut self) {
        for row in self.feed.scoreboard().rows().iter().rev().take_while(|row| row.left) {
            if let Some(part) = &mut self.seats[row.seat.index()].shown {
                part.row = Some(to_seat_row(row));
            }
        }
    }

    fn advance_hall(&mut self, has_events: bool, now: u64) -> Option<Update<MatchView>> {
        let public = self.feed.shown().filter(|public| public.is_hall)?;
        match &mut self.hall {
            Some(hall) => hall.advance(public, has_events, now),
            // Latecomers can make a hall of a match, whose numbers then go on from those so far.
            none => Some(none.insert(Box::new(HallFeed::new(self.feed.seq(), public))).snapshot()),
        }
    }

    fn gets_whole(&self, player: PlayerId) -> bool {
        self.hall.is_none() || self.presenter == Some(player)
    }

    /// The display of a match that is over, which goes on without the match.
    pub fn into_result(self, room: RoomAtMatch) -> Self {
        Self { stored_room: Some(room), ..self }
    }

    /// For a match that is over, whose views can no longer be rebuilt.
    pub fn rename(&mut self, member: &Member) {
        let Some(seat) = self.seat_of(member.id) else { return };
        if self.feed.rename(seat, member.name().clone()) {
            self.renamed.push(member.id);
        }
        if let Some(row) = self.seats[seat.index()].shown.as_mut().and_then(|it| it.row.as_mut()) {
            row.name = member.name().clone();
        }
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
        readers: Readers<'_>,
        is_for: impl Fn(&Self, PlayerId) -> bool,
        out: &mut Effects,
    ) {
        let renamed = std::mem::take(&mut self.renamed);
        let Some(update) = renamed.first().and_then(|_| self.feed.snapshot()) else { return };
        if let Some((hall, public)) = self.hall.as_mut().zip(self.feed.shown()) {
            hall.replace(public);
        }
        let was_there = |player| is_for(self, player);
        if let Some(hall) = &self.hall {
            let to = readers.members(|player| was_there(player) && !self.gets_whole(player));
            out.send(to, without_events(hall.snapshot()));
        }
        let to = readers.those(|player| was_there(player) && self.gets_whole(player));
        out.send(to, without_events(update));
        // Their own row may be in their part alone.
        for player in renamed {
            for message in self.snapshots_for(Some(player)) {
                out.send(readers.connection_of(player), message);
            }
        }
    }
}

fn without_events(update: Update<MatchView>) -> ServerMessage {
    ServerMessage::Match { update, events: Vec::new() }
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
