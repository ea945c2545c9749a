//! One running match, and who is shown what of it.
//!
//! The public side is built once and sent to all as a change. A seat's own side is sent to its
//! player alone, and only when it has changed.

use std::collections::HashMap;
use std::sync::Arc;

use parlor_shared::game::{Audience, Crash, Event, GameId, Input, Outcome, Phrase, Seat, Setup};
use parlor_shared::ids::{MatchNumber, PlayerId, RoomCode};
use parlor_shared::limits::ROOM_PAGE;
use parlor_shared::name::Name;
use parlor_shared::protocol::{MatchView, SeatPart, ServerMessage, Update};
use parlor_shared::wording::Names;

use super::view::batch_interval;
use super::{Members, Scoreboard, connections, sides};
use crate::activity::Activity;
use crate::catalogue::Edition;
use crate::effects::Effects;
use crate::english::ENGLISH;
use crate::feed::{Batch, Feed};
use crate::referee::{Events, Referee, Rejection};

pub struct Table {
    number: MatchNumber,
    edition: Arc<Edition>,
    referee: Referee,
    chairs: Vec<Chair>,
    /// The players who have not left.
    seats: HashMap<PlayerId, Seat>,
    scoreboard: Scoreboard,
    /// `None` until the match is first shown.
    feed: Option<Feed<MatchView>>,
    batch: Batch,
    /// Events that wait for the next batch.
    events: Events,
}

struct Chair {
    player: PlayerId,
    name: Name,
    /// What the player was last sent.
    shown: Option<SeatPart>,
}

impl Table {
    /// Seats the members in the order in which they came.
    pub fn start(
        number: MatchNumber,
        edition: Arc<Edition>,
        setup: &Setup,
        members: &Members,
        now: u64,
    ) -> Result<Self, Rejection> {
        let (referee, events) = Referee::start(&edition, setup, now)?;
        let chairs = members.iter().map(|(id, member)| Chair {
            player: *id,
            name: member.name.clone(),
            shown: None,
        });
        let mut batch = Batch::default();
        batch.hurry();
        Ok(Self {
            number,
            edition,
            referee,
            chairs: chairs.collect(),
            seats: members.keys().copied().zip(Seat::all(members.len())).collect(),
            scoreboard: Scoreboard::default(),
            feed: None,
            batch,
            events,
        })
    }

    pub fn edition(&self) -> &Arc<Edition> {
        &self.edition
    }

    pub fn scoreboard(&self) -> &Scoreboard {
        &self.scoreboard
    }

    pub fn outcome(&self) -> Option<&Outcome> {
        self.referee.outcome()
    }

    pub fn is_at(&self, number: MatchNumber, turn: u32) -> bool {
        (self.number, self.referee.turn()) == (number, turn)
    }

    pub fn seat_of(&self, player: PlayerId) -> Option<Seat> {
        self.seats.get(&player).copied()
    }

    /// Parts the player from their seat for good: if they come back, they watch.
    pub fn vacate(&mut self, player: PlayerId) -> Option<Seat> {
        self.seats.remove(&player)
    }

    pub fn time_is_up(&self, now: u64) -> bool {
        self.referee.countdown().is_some_and(|countdown| countdown.ends_at <= now)
    }

    pub fn wake_at(&self) -> Option<u64> {
        let deadline = self.referee.countdown().map(|countdown| countdown.ends_at);
        deadline.into_iter().chain(self.batch.due_at()).min()
    }

    pub fn apply(&mut self, input: &Input, now: u64) -> Result<(), Rejection> {
        let turn = self.referee.turn();
        self.events.extend(self.referee.apply(input, now)?);
        if self.referee.turn() != turn || self.outcome().is_some() {
            self.batch.hurry();
        } else {
            self.batch.mark();
        }
        Ok(())
    }

    /// The public side, for someone who comes in to watch.
    pub fn snapshot(&self) -> Option<ServerMessage> {
        Some(ServerMessage::Match { update: self.feed.as_ref()?.snapshot(), events: Vec::new() })
    }

    pub fn publish(
        &mut self,
        members: &Members,
        code: &RoomCode,
        now: u64,
        out: &mut Effects,
    ) -> Result<(), Crash> {
        if !self.batch.take(now, batch_interval(members)) {
            return Ok(());
        }
        // Whatever can crash comes before anything is sent.
        let (game, names) = (self.edition.entry.reference(), self.chairs.iter().map(|c| &c.name));
        let (view, scoreboard) = sides::public(&mut self.referee, self.number, game, names)?;
        let parts = sides::own(&mut self.referee, &scoreboard)?;
        self.scoreboard = scoreboard;

        let (public, mut own) = self.route_events(code, out);
        let (seq, update) = self.next_update(view, !public.is_empty());
        for part in parts {
            let chair = &mut self.chairs[part.seat.index()];
            let events = own.remove(&part.seat).unwrap_or_default();
            if chair.shown.as_ref() != Some(&part) || !events.is_empty() {
                chair.shown = Some(part.clone());
                let reader = members.get(&chair.player).map(|member| member.connection);
                out.send(reader, ServerMessage::Seat { seq, part, events });
            }
        }
        if let Some(update) = update {
            out.send(connections(members), ServerMessage::Match { update, events: public });
        }
        Ok(())
    }

    /// Logs the waiting events that are no secret, and sorts all into everyone's and each seat's.
    fn route_events(
        &mut self,
        code: &RoomCode,
        out: &mut Effects,
    ) -> (Vec<Phrase>, HashMap<Seat, Vec<Phrase>>) {
        let crowded = self.chairs.len() > ROOM_PAGE;
        let (mut public, mut own) = (Vec::new(), HashMap::<_, Vec<_>>::new());
        for Event { audience, what } in std::mem::take(&mut self.events) {
            let sentence =
                || Activity::new(ENGLISH.event(&self.edition.manifest().id, &what, self));
            match audience {
                Audience::Everyone => out.log(sentence().in_room(code)),
                Audience::About(seat) => {
                    out.log(sentence().about(&self.chairs[seat.index()].name).in_room(code));
                }
                Audience::Only(_) => {}
            }
            match audience {
                Audience::About(seat) if crowded => own.entry(seat).or_default().push(what),
                Audience::Only(seat) => own.entry(seat).or_default().push(what),
                Audience::Everyone | Audience::About(_) => public.push(what),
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

impl Names for Table {
    fn seat(&self, seat: Seat) -> Option<&str> {
        self.chairs.get(seat.index()).map(|chair| chair.name.as_str())
    }

    fn game(&self, _: &GameId) -> Option<&str> {
        None
    }
}
