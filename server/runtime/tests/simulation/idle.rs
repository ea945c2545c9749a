//! What must hold once all mail has been delivered.

use std::collections::{BTreeSet, HashSet};

use parlor_core::connection::Hangup;
use parlor_core::journal::Write;
use parlor_core::lobby::LobbyStats;
use parlor_core::mail::Order;
use parlor_shared::console::RoomOrder;
use parlor_shared::ids::PlayerId;
use parlor_shared::limits::BATCH_INTERVAL;
use parlor_shared::mirror::Mirror;
use parlor_shared::name::Name;
use parlor_shared::protocol::{LobbyView, Role, RoomView, Status};

use crate::simulation::Simulation;

/// Long enough for a room to try a failed write again.
const RETRY_MS: u64 = 1000;

impl Simulation {
    pub fn check_when_idle(&mut self) {
        self.machine.disk.is_full = false;
        self.stalled.clear();
        self.settle(0);
        self.machine.wait(RETRY_MS);
        self.settle(BATCH_INTERVAL.as_millis() as u64);
        self.counts.add("idle checks");

        assert_eq!(self.machine.lobby.stats().rooms, self.locations.listings.len());
        for who in 0..self.people.len() {
            let mirror = self.people[who].mirror.clone();
            let unanswered = &self.people[who].unanswered;
            assert!(unanswered.is_empty(), "never answered: {unanswered:?}");
            let Some(me) = &mirror.me else {
                if let Some(projected) = mirror.room() {
                    self.counts.add("big screens");
                    self.check_room(projected, &mirror);
                }
                continue;
            };
            let place = self.locations.places.get(&me.id).copied();
            assert_eq!(mirror.room().map(|room| room.id), place, "{} is elsewhere", me.name);
            match mirror.room() {
                Some(room) => self.check_room(room, &mirror),
                None => assert!(mirror.current_match().is_none(), "a match is shown in the lobby"),
            }
            if mirror.room().is_none_or(|room| !room.playing) {
                self.check_lists(mirror.lobby().unwrap());
            }
        }
    }

    /// Everyone goes, and every timer runs out.
    pub fn check_nothing_is_left(&mut self) {
        for person in &mut self.people {
            person.hang_up(Hangup::Broke, &mut self.machine);
        }
        self.machine.disk.is_full = false;
        self.settle(0);
        for room in Vec::from_iter(self.machine.rooms.keys().copied()) {
            if self.locations.listings[&room].host == PlayerId::OPERATOR {
                self.order(Order::Room { room, order: RoomOrder::Close });
            }
        }
        self.settle(u64::MAX);
        assert_eq!(self.machine.lobby.stats(), LobbyStats::default());
        assert!(self.machine.rooms.is_empty() && self.locations.places.is_empty());
        // A write that failed goes with the next.
        self.machine.disk.write(Write { records: Vec::new(), waiting: None });
        assert!(self.machine.disk.rooms.is_empty(), "a room that has closed is still stored");
    }

    /// Works until there is no mail, and no timer within `horizon` milliseconds.
    fn settle(&mut self, horizon: u64) {
        let limit = self.steps + 1_000_000;
        loop {
            assert!(self.steps < limit, "the server never becomes idle");
            if !self.work() {
                let next = self.machine.timers().map(|(at, _)| at.saturating_sub(self.machine.now));
                let Some(wait) = next.min().filter(|wait| *wait <= horizon) else { return };
                self.machine.wait(wait);
            }
        }
    }

    fn check_room(&mut self, room: &RoomView, mirror: &Mirror) {
        let listing = &self.locations.listings[&room.id];
        assert_eq!((room.host, room.playing), (listing.host, listing.playing));
        assert_eq!(room.taken(), usize::from(listing.taken));
        let host = Some(room.host).filter(|host| *host != PlayerId::OPERATOR);
        let named = BTreeSet::from_iter(room.members.rows.keys().copied().chain(host));
        let inside = self.locations.members(room.id);
        assert!(named.iter().all(|id| inside.contains(id)), "a room lists an outsider");
        assert_eq!(named.len() + room.watchers, inside.len());
        let names = room.members.rows.values().map(|member| &member.name);
        let names = names.chain(room.bots.iter().map(|bot| &bot.name));
        assert_eq!(
            HashSet::<_>::from_iter(names.map(Name::key)).len(),
            room.taken(),
            "two share a name"
        );
        if let Some(me) = &mirror.me {
            let own = mirror.membership().expect("a member is not told their role");
            assert_eq!(own.role == Role::Player, room.members.rows.contains_key(&me.id));
            assert_eq!(
                own.host_controls.is_some(),
                room.host == me.id,
                "the host's controls are not the host's alone"
            );
        }
        for id in named {
            let mut online = self.people.iter().filter_map(|person| person.mirror.me.as_ref());
            let is_online = online.any(|me| me.id == id);
            assert_ne!(room.away.rows.contains_key(&id), is_online, "{id} is wrongly away or not");
        }

        self.check_standings(room);

        let running = mirror.current_match().filter(|game| game.winners.is_none());
        assert_eq!(running.is_some(), room.playing);
        for row in running.iter().flat_map(|game| game.table.rows.values()) {
            let is_member = room.members.rows.values().any(|member| member.name == row.name);
            assert!(
                row.left || is_member || row.bot.is_some() || row.detail["hits"] == 0,
                "the match still counts on {}, who left",
                row.name
            );
        }
        if let Some(replica) = self.replicas.shown_in(mirror) {
            assert!(replica.is_shown_as_it_stands(mirror), "the journal is not the live state");
        }
    }

    fn check_lists(&self, lobby: &LobbyView) {
        let public = self.locations.listings.iter().filter(|(_, listing)| listing.public);
        let public = public.map(|(id, room)| (id, &room.host_name, room.taken, room.playing));
        let listed = lobby.rooms.rows.iter().map(|(id, it)| (id, &it.host, it.taken, it.playing));
        assert_eq!(Vec::from_iter(listed), Vec::from_iter(public));

        let online = self.people.iter().filter_map(|person| Some(person.mirror.me.as_ref()?.id));
        let present: BTreeSet<_> = online.chain(self.locations.places.keys().copied()).collect();
        assert_eq!(BTreeSet::from_iter(lobby.players.rows.keys().copied()), present);
        for (id, row) in &lobby.players.rows {
            assert_eq!(row.status != Status::Idle, self.locations.places.contains_key(id));
        }
    }
}
