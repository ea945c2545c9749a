//! Opening and joining rooms, and keeping up with what they report.
//!
//! A join takes two steps. The lobby sets the player aside for the room, which rules out any other;
//! the room, which alone knows its seats, admits them or turns them away. Either way the lobby
//! answers the request, so it is answered once whatever happens in between.

use std::collections::BTreeSet;

use parlor_shared::game::GameId;
use parlor_shared::ids::{PlayerId, RoomCode, RoomId};
use parlor_shared::name::Name;
use parlor_shared::protocol::{Answer, Notice, Refusal, RoomSettings, ServerMessage};
use rand::RngExt;

use super::{KnownRoom, Lobby, Place, Player};
use crate::activity::Activity;
use crate::effects::Effect;
use crate::mail::{Caller, Charter, Listing, RoomNews, ToRoom};

impl Lobby {
    pub(super) fn peek(&self, code: &RoomCode) -> Result<Answer, Refusal> {
        let room = self.by_code.get(code).and_then(|room| self.listing(*room));
        let Listing { host_name, game, .. } = room.ok_or(Refusal::NoSuchRoom)?;
        Ok(Answer::RoomPeek { host: host_name.clone(), game: game.clone() })
    }

    pub(super) fn create_room(
        &mut self,
        me: PlayerId,
        caller: Caller,
        game: GameId,
        settings: Option<RoomSettings>,
    ) -> Result<(), Refusal> {
        self.check_idle(me)?;
        let Player { name, is_operator, .. } = self.player(me)?;
        self.policy.may_create_room(*is_operator)?;
        let room = self.charter(&name.clone(), game, settings, None)?;
        self.set_aside(me, caller, room, false)
    }

    /// Has a room opened, which the first to come in will host unless an `operator` does.
    pub(super) fn charter(
        &mut self,
        opener: &Name,
        game: GameId,
        settings: Option<RoomSettings>,
        operator: Option<Name>,
    ) -> Result<RoomId, Refusal> {
        let policy = self.policy;
        if self.rooms.len() >= policy.max_rooms {
            return Err(Refusal::TooManyRooms { max: policy.max_rooms });
        }
        let edition = self.catalogue.get(&game).ok_or(Refusal::NoSuchGame)?;
        let manifest = edition.manifest();
        let settings = settings.unwrap_or_else(|| RoomSettings {
            grace: policy.grace,
            ..RoomSettings::defaults(manifest, 1)
        });
        let settings = settings.checked(manifest, 1)?;

        let (id, code) = (RoomId(self.next_id()), self.unused_code());
        let kind = if settings.public { "public" } else { "private" };
        let opened = format!("opened a {kind} room for {}.", manifest.name);
        self.out.log(Activity::by(opener, opened).in_room(&code));
        self.add_room(id, &code);
        let seed = self.rng.random();
        self.out.push(Effect::OpenRoom(Charter {
            id,
            code,
            game,
            settings,
            operator,
            seed,
            policy,
        }));
        Ok(id)
    }

    pub(super) fn add_room(&mut self, id: RoomId, code: &RoomCode) {
        let (placed, invited) = (BTreeSet::new(), BTreeSet::new());
        self.rooms.insert(id, KnownRoom { code: code.clone(), listing: None, placed, invited });
        self.by_code.insert(code.clone(), id);
    }

    pub(super) fn join(
        &mut self,
        me: PlayerId,
        caller: Caller,
        code: &RoomCode,
    ) -> Result<(), Refusal> {
        self.check_idle(me)?;
        let room = *self.by_code.get(code).ok_or(Refusal::NoSuchRoom)?;
        self.set_aside(me, caller, room, false)
    }

    pub(super) fn check_idle(&self, me: PlayerId) -> Result<(), Refusal> {
        match self.player(me)?.place {
            Place::Lobby => Ok(()),
            _ => Err(Refusal::AlreadyInRoom),
        }
    }

    pub(super) fn set_aside(
        &mut self,
        me: PlayerId,
        caller: Caller,
        room: RoomId,
        invited: bool,
    ) -> Result<(), Refusal> {
        let known = self.rooms.get_mut(&room).ok_or(Refusal::RoomClosed)?;
        let player = self.players.get_mut(&me).ok_or(Refusal::NotEntered)?;
        known.placed.insert(me);
        player.place = Place::Joining { room, caller, invited };
        let (name, holder, connection) =
            (player.name.clone(), player.holder.clone(), player.connection);
        self.out.push(Effect::Room(room, ToRoom::Admit { player: me, name, holder, connection }));
        self.remind_of_mute(me);
        Ok(())
    }

    pub(super) fn hear(&mut self, room: RoomId, news: RoomNews) {
        // A room that has closed still turns latecomers away. They have had their answer, and may
        // be in another room by now.
        if !self.rooms.contains_key(&room) {
            return;
        }
        self.batch.mark();
        match news {
            RoomNews::Admitted { player } => self.admitted(room, player),
            RoomNews::TurnedAway { player, refusal } => self.release(room, player, refusal),
            RoomNews::Departed { player } => self.release(room, player, Refusal::RoomClosed),
            RoomNews::Listed(listing) => self.relist(room, listing),
            RoomNews::Closed => self.forget(room),
        }
    }

    fn admitted(&mut self, room: RoomId, id: PlayerId) {
        let Some(player) = self.players.get_mut(&id) else { return };
        let Place::Joining { caller, invited, .. } = player.place else { return };
        player.place = Place::Room(room);
        // Coming in by the link answers an invitation just as well.
        if invited || self.take_invitation(id, room).is_ok() {
            self.tell_host(room, id, |name| Notice::InvitationAccepted { name });
        }
        // By way of the room, so that the answer follows the room's snapshot.
        self.out.push(Effect::Room(room, ToRoom::Confirm { caller }));
    }

    /// Brings a player back to the lobby. If they were still on their way in, `refusal` says why.
    fn release(&mut self, room: RoomId, id: PlayerId, refusal: Refusal) {
        if let Some(known) = self.rooms.get_mut(&room) {
            known.placed.remove(&id);
        }
        let Some(player) = self.players.get_mut(&id) else { return };
        match std::mem::replace(&mut player.place, Place::Lobby) {
            Place::Joining { caller, .. } => self.out.reply(caller, Err(refusal)),
            Place::Match(_) => {
                self.out.send([player.connection], ServerMessage::Lobby(self.feed.snapshot()));
            }
            Place::Room(_) | Place::Lobby => {}
        }
        // The room may have let them go just before it heard of their return.
        if std::mem::take(&mut player.expects_room) {
            self.out.send([player.connection], ServerMessage::LeftRoom);
        }
        if player.is_away() {
            self.remove_player(id, "did not come back.");
        }
    }

    fn relist(&mut self, room: RoomId, listing: Listing) {
        let Some(known) = self.rooms.get_mut(&room) else { return };
        let before = known.listing.replace(listing.clone());
        let (was_public, was_playing) =
            before.map_or((false, false), |old| (old.public, old.playing));
        if listing.playing != was_playing {
            self.set_playing(room, listing.playing);
        }
        if listing.public && !was_public {
            self.announce(Notice::RoomOpened { host: listing.host_name, game: listing.game.id });
        }
        self.refresh_invitations(room);
    }

    /// A match's players are the members at its start. They hear nothing of the lobby until its end.
    fn set_playing(&mut self, room: RoomId, playing: bool) {
        let Some(known) = self.rooms.get(&room) else { return };
        let mut back = Vec::new();
        for id in &known.placed {
            let Some(player) = self.players.get_mut(id) else { continue };
            match player.place {
                Place::Room(_) if playing => player.place = Place::Match(room),
                Place::Match(_) if !playing => {
                    player.place = Place::Room(room);
                    back.push(player.connection);
                }
                _ => {}
            }
        }
        if !back.is_empty() {
            self.out.send(back, ServerMessage::Lobby(self.feed.snapshot()));
        }
    }

    fn forget(&mut self, room: RoomId) {
        let Some(known) = self.rooms.get_mut(&room) else { return };
        known.listing = None;
        self.refresh_invitations(room);
        let Some(known) = self.rooms.remove(&room) else { return };
        self.by_code.remove(&known.code);
        for id in known.placed {
            // Only a room that has failed closes with members in it.
            if let Some(Player { place: Place::Room(_) | Place::Match(_), connection, .. }) =
                self.players.get(&id)
            {
                self.out.send([*connection], ServerMessage::LeftRoom);
            }
            self.release(room, id, Refusal::RoomClosed);
        }
        self.out.push(Effect::CloseRoom(room));
        self.out.log(Activity::new("The room closed.").in_room(&known.code));
    }

    pub(super) fn unused_code(&mut self) -> RoomCode {
        loop {
            let letters = RoomCode::ALPHABET;
            let mut letter = || char::from(letters[self.rng.random_range(..letters.len())]);
            let code = RoomCode::from((0..RoomCode::LENGTH).map(|_| letter()).collect::<String>());
            if !self.by_code.contains_key(&code) {
                return code;
            }
        }
    }
}
