//! Who is shown what of a match.
//!
//! The public side is built once and sent to all as a change. A seat's own side is sent to its
//! player alone, and only when it has changed.

use std::collections::HashMap;

use parlor_shared::game::{Audience, Event, GameId, Phrase, Seat};
use parlor_shared::ids::PlayerId;
use parlor_shared::name::Name;
use parlor_shared::protocol::{MatchView, SeatPart, ServerMessage, Update};
use parlor_shared::wording::Names;

use super::{Members, Scoreboard, connections, sides};
use crate::activity::Activity;
use crate::effects::Effects;
use crate::english::ENGLISH;
use crate::feed::Feed;
use crate::referee::Events;

/// A match as its readers last saw it.
#[derive(Default)]
pub struct Display {
    chairs: Vec<Chair>,
    scoreboard: Scoreboard,
    /// `None` until the match is first shown.
    feed: Option<Feed<MatchView>>,
}

struct Chair {
    /// `None` once they have left.
    player: Option<PlayerId>,
    name: Name,
    shown: Option<SeatPart>,
}

impl Display {
    pub fn new(seats: impl Iterator<Item = (Option<PlayerId>, Name)>) -> Self {
        let chairs = seats.map(|(player, name)| Chair { player, name, shown: None });
        Self { chairs: chairs.collect(), ..Self::default() }
    }

    pub fn names(&self) -> impl Iterator<Item = &Name> {
        self.chairs.iter().map(|chair| &chair.name)
    }

    pub fn scoreboard(&self) -> &Scoreboard {
        &self.scoreboard
    }

    pub fn has_seated(&self, player: PlayerId) -> bool {
        self.chair_of(player).is_some()
    }

    pub fn vacate(&mut self, seat: Seat) {
        self.chairs[seat.index()].player = None;
    }

    /// All that someone needs who comes in now, to watch or to play on.
    pub fn shown_to(&self, player: PlayerId) -> Vec<ServerMessage> {
        let Some(feed) = &self.feed else { return Vec::new() };
        let own = self.chair_of(player).and_then(|chair| chair.shown.clone());
        let own = own.map(|part| ServerMessage::Seat { seq: feed.seq(), part, events: Vec::new() });
        own.into_iter()
            .chain([ServerMessage::Match { update: feed.snapshot(), events: Vec::new() }])
            .collect()
    }

    pub fn show(
        &mut self,
        (view, scoreboard): (MatchView, Scoreboard),
        parts: Vec<SeatPart>,
        events: Events,
        members: &Members,
        out: &mut Effects,
    ) {
        self.scoreboard = scoreboard;
        let (public, mut own) = self.route(events);
        let (seq, update) = self.next_update(view, !public.is_empty());
        for part in parts {
            let chair = &mut self.chairs[part.seat.index()];
            let events = own.remove(&part.seat).unwrap_or_default();
            if chair.shown.as_ref() != Some(&part) || !events.is_empty() {
                chair.shown = Some(part.clone());
                let reader = chair.player.and_then(|player| members.get(&player));
                out.send(
                    reader.map(|member| member.connection),
                    ServerMessage::Seat { seq, part, events },
                );
            }
        }
        if let Some(update) = update {
            out.send(connections(members), ServerMessage::Match { update, events: public });
        }
    }

    /// The log's line for an event, unless it is a secret.
    pub fn activity(&self, game: &GameId, event: &Event<Phrase>) -> Option<Activity> {
        let sentence = || Activity::new(ENGLISH.event(game, &event.what, self));
        match event.audience {
            Audience::Everyone => Some(sentence()),
            Audience::About(seat) => Some(sentence().about(&self.chairs[seat.index()].name)),
            Audience::Only(_) => None,
        }
    }

    fn chair_of(&self, player: PlayerId) -> Option<&Chair> {
        self.chairs.iter().find(|chair| chair.player == Some(player))
    }

    /// Sorts events into everyone's and each seat's.
    fn route(&self, events: Events) -> (Vec<Phrase>, HashMap<Seat, Vec<Phrase>>) {
        let (mut public, mut own) = (Vec::new(), HashMap::<_, Vec<_>>::new());
        for Event { audience, what } in events {
            match sides::sole_reader(audience, self.chairs.len()) {
                Some(seat) => own.entry(seat).or_default().push(what),
                None => public.push(what),
            }
        }
        (public, own)
    }

    /// The update that readers need, if any, and the number that they will then be at.
    fn next_update(
        &mut self,
        view: MatchView,
        has_events: bool,
    ) -> (u64, Option<Update<MatchView>>) {
        let Some(feed) = &mut self.feed else {
            let feed = self.feed.insert(Feed::new(view));
            return (feed.seq(), Some(feed.snapshot()));
        };
        let update = if has_events { Some(feed.advance(view)) } else { feed.change_to(view) };
        (feed.seq(), update)
    }
}

impl Names for Display {
    fn seat(&self, seat: Seat) -> Option<&str> {
        self.chairs.get(seat.index()).map(|chair| chair.name.as_str())
    }

    fn game(&self, _: &GameId) -> Option<&str> {
        None
    }
}
