//! Resuming an interrupted room, or giving it up.

use parlor_shared::ids::{MatchId, PlayerId, RoomId};
use parlor_shared::name::Name;
use parlor_shared::protocol::{Notice, Refusal, ServerMessage};
use rand::RngExt;

use crate::activity::Activity;
use crate::connection::Caller;
use crate::effects::Effect;
use crate::interrupted::InterruptedRoom;
use crate::journal::{Record, Write};
use crate::lobby::Lobby;
use crate::mail::{Resumption, ToRoom};
use crate::owner::SeatOwner;
use crate::snapshot::RoomRecord;

impl Lobby {
    pub(super) fn resume(
        &mut self,
        me: PlayerId,
        caller: Caller,
        id: &MatchId,
    ) -> Result<(), Refusal> {
        self.interrupted.check_host(id, &self.players.online(me)?.owner)?;
        self.players.check_in_lobby(me)?;
        let interrupted = self.interrupted.take(id)?;
        self.reopen_room(interrupted, caller);
        Ok(())
    }

    pub(super) fn resume_for_operator(
        &mut self,
        caller: Caller,
        id: &MatchId,
    ) -> Result<(), Refusal> {
        let interrupted = self.interrupted.take_operators(id)?;
        self.reopen_room(interrupted, caller);
        Ok(())
    }

    pub(super) fn discard(&mut self, me: PlayerId, id: &MatchId) -> Result<(), Refusal> {
        let player = self.players.online(me)?;
        self.interrupted.check_host(id, &player.owner)?;
        self.out.log(Activity::by(&player.name, "discarded an interrupted match."));
        let interrupted = self.interrupted.take(id)?;
        self.give_up(&interrupted);
        Ok(())
    }

    pub(in crate::lobby) fn expire_interrupted(&mut self, now: u64) {
        while let Some(interrupted) = self.interrupted.take_expired(now) {
            if self.give_up(&interrupted) {
                self.interrupted.delay_next_expiry(now);
            }
        }
    }

    /// Updates the pages of the people in a room that is no longer on offer.
    pub(super) fn send_remaining_offers(&mut self, interrupted: &InterruptedRoom) {
        for (name, owner) in &interrupted.people {
            if let Some(player) = self.players.named(name).filter(|it| it.owner == *owner) {
                let offers = self.interrupted.offers_for(owner);
                self.out.send([player.connection], ServerMessage::Interrupted(offers));
            }
        }
    }

    fn reopen_room(&mut self, interrupted: InterruptedRoom, caller: Caller) {
        self.send_remaining_offers(&interrupted);
        let InterruptedRoom { room, id, code, running, people, .. } = interrupted;
        let code = match self.rooms.with_code(&code) {
            Some(_) => self.rooms.unused_code(&mut self.rng),
            None => code,
        };
        self.rooms.add(room, &code);
        let members = people.into_iter().filter_map(|(name, owner)| {
            self.bring_back(&name, &owner, room).map(|player| (owner, player))
        });
        let members = Vec::from_iter(members);

        let online = members.iter().filter_map(|(_, id)| self.players.get(*id));
        let online = online.filter(|player| !player.is_away());
        if let Some(game) = running {
            let resumed = ServerMessage::Notices(vec![Notice::MatchResumed { game: game.id }]);
            self.out.send(online.clone().map(|player| player.connection), resumed);
        }
        self.out.push(Effect::ResumeRoom(Resumption {
            caller,
            id,
            room,
            code,
            members: members.clone(),
            only_to_end: false,
            seed: self.rng.random(),
            policy: self.policy,
        }));
        for it in online {
            let mail =
                ToRoom::Returned { player: it.id, connection: it.connection, browser: it.browser };
            self.out.push(Effect::Room(room, mail));
        }
        self.tell_room(room, ToRoom::Confirm { caller });
        members.into_iter().for_each(|(_, player)| self.tell_room_of_mute(player));
    }

    /// Puts a member in the resumed room, as away if they are not online. `None` if they count as
    /// having left: they are in another room, or someone else has their name.
    fn bring_back(&mut self, name: &Name, owner: &SeatOwner, room: RoomId) -> Option<PlayerId> {
        let id = match self.players.named(name) {
            Some(player) if player.owner == *owner => player.id,
            Some(_) => return None,
            None => self.add_player(name, owner),
        };
        self.put_back_in_room(id, room).then_some(id)
    }

    /// If its match can end early, the room is loaded, ends it with its results so far, and closes.
    /// Otherwise both are deleted. Returns whether it is loaded.
    fn give_up(&mut self, interrupted: &InterruptedRoom) -> bool {
        self.send_remaining_offers(interrupted);
        let InterruptedRoom { room, ref id, ref running, is_stored, .. } = *interrupted;
        let game = running.as_ref().and_then(|game| self.catalogue.get(&game.id));
        if game.is_none_or(|game| game.manifest().end_command.is_none()) {
            let abandoned = running.as_ref().map(|_| Record::Abandoned { id: id.clone() });
            let closed = is_stored.then_some(Record::Room(room, RoomRecord::Closed));
            let records = abandoned.into_iter().chain(closed).collect();
            self.out.push(Effect::Write(Write { records, waiting: None }));
            return false;
        }
        let code = self.rooms.unused_code(&mut self.rng);
        self.rooms.add(room, &code);
        self.out.push(Effect::ResumeRoom(Resumption {
            caller: Caller::NOBODY,
            id: id.clone(),
            room,
            code,
            members: Vec::new(),
            only_to_end: true,
            seed: self.rng.random(),
            policy: self.policy,
        }));
        true
    }
}
