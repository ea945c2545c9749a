//! Opening and joining rooms.
//!
//! A join takes two steps. First the lobby marks the player as joining the room, which rules out
//! any other room. Then the room, which knows its seats, admits them or turns them away. In both
//! cases the lobby decides the answer, so the request is answered exactly once.

use parlor_shared::game::{GameId, Level};
use parlor_shared::ids::{PlayerId, RoomCode, RoomId};
use parlor_shared::name::Name;
use parlor_shared::protocol::{Answer, Refusal, RoomSettings};
use rand::RngExt;

use crate::activity::Activity;
use crate::connection::Caller;
use crate::effects::Effect;
use crate::lobby::Lobby;
use crate::lobby::players::{JoinAs, Place};
use crate::mail::{Listing, NewRoom, Newcomer, ToRoom};

/// A room that someone has asked to open.
pub struct RoomPlan {
    pub game: GameId,
    /// `None` for the game's defaults.
    pub settings: Option<RoomSettings>,
    /// With `None`, the first to join is the host.
    pub operator: Option<Name>,
    pub bots: Vec<Level>,
}

impl RoomPlan {
    pub fn new(game: GameId) -> Self {
        Self { game, settings: None, operator: None, bots: Vec::new() }
    }
}

impl Lobby {
    pub(super) fn peek_room(&self, code: &RoomCode) -> Result<Answer, Refusal> {
        let listing = self.rooms.listing(self.room_with_code(code)?);
        let Listing { host_name, game, .. } = listing.ok_or(Refusal::NoSuchRoom)?;
        let translations =
            self.catalogue.get(&game.id).map(|it| it.manifest().translations.clone());
        let translations = translations.unwrap_or_default();
        Ok(Answer::RoomPeek { host: host_name.clone(), game: game.clone(), translations })
    }

    /// Opens a room, and has the player join it as its host.
    pub(super) fn create_room(
        &mut self,
        me: PlayerId,
        caller: Caller,
        plan: RoomPlan,
    ) -> Result<RoomId, Refusal> {
        self.players.check_in_lobby(me)?;
        let player = self.players.online(me)?;
        self.policy.may_create_room(player.is_operator)?;
        let room = self.open_room(&player.name.clone(), plan)?;
        self.begin_join(me, caller, room, JoinAs::Player)?;
        Ok(room)
    }

    pub(super) fn default_settings(&self, game: &GameId) -> Result<RoomSettings, Refusal> {
        let version = self.catalogue.get(game).ok_or(Refusal::NoSuchGame)?;
        Ok(RoomSettings::defaults(version.manifest(), 1))
    }

    pub(super) fn open_room(&mut self, opener: &Name, plan: RoomPlan) -> Result<RoomId, Refusal> {
        let RoomPlan { game, settings, operator, bots } = plan;
        let policy = self.policy;
        let version = self.catalogue.get(&game).ok_or(Refusal::NoSuchGame)?;
        let manifest = version.manifest();
        let settings = settings.map_or_else(|| self.default_settings(&game), Ok)?;
        let settings = settings.with_grace_filled_in(manifest, &policy).checked(manifest, 1)?;
        if self.rooms.len() >= policy.max_rooms {
            let deserted = self.first_room_to_reclaim();
            self.reclaim(deserted.ok_or(Refusal::TooManyRooms { max: policy.max_rooms })?);
        }

        let id = RoomId(self.next_id());
        let code = self.rooms.unused_code(&mut self.rng);
        let kind = if settings.public { "public" } else { "private" };
        let opened = format!("opened a {kind} room for {}.", manifest.name);
        self.out.log(Activity::by(opener, opened).in_room(&code));
        self.rooms.add(id, &code);
        let seed = self.rng.random();
        let new_room = NewRoom { id, code, game, settings, operator, bots, seed, policy };
        self.out.push(Effect::OpenRoom(new_room));
        Ok(id)
    }

    pub(super) fn join(
        &mut self,
        me: PlayerId,
        caller: Caller,
        code: &RoomCode,
        join_as: JoinAs,
    ) -> Result<(), Refusal> {
        self.players.check_in_lobby(me)?;
        let room = self.room_with_code(code)?;
        self.begin_join(me, caller, room, join_as)
    }

    fn room_with_code(&self, code: &RoomCode) -> Result<RoomId, Refusal> {
        self.rooms.with_code(code).ok_or_else(|| match self.interrupted.host_of(code) {
            Some(host) => Refusal::RoomAwaitsHost { host: host.clone() },
            None => Refusal::NoSuchRoom,
        })
    }

    /// The first step of a join.
    pub(super) fn begin_join(
        &mut self,
        me: PlayerId,
        caller: Caller,
        room: RoomId,
        join_as: JoinAs,
    ) -> Result<(), Refusal> {
        if !self.rooms.contains(room) {
            return Err(Refusal::RoomClosed);
        }
        let player = self.players.get(me).ok_or(Refusal::NotEntered)?;
        let newcomer = Newcomer {
            player: me,
            name: player.name.clone(),
            owner: player.owner.clone(),
            browser: player.browser,
            look: player.look,
            connection: player.connection,
            only_watches: join_as == JoinAs::Watcher,
        };
        self.players.set_place(me, Place::Joining { room, caller, join_as });
        self.rooms.add_member(room, me);
        self.tell_room(room, ToRoom::Admit(newcomer));
        self.tell_room_of_mute(me);
        Ok(())
    }

    /// The second step, if the room has admitted the player.
    pub(super) fn finish_join(&mut self, room: RoomId, id: PlayerId) {
        let place = self.players.get(id).map(|player| player.place);
        let Some(Place::Joining { caller, join_as, .. }) = place else { return };
        self.players.set_place(id, Place::Room(room));
        self.players.take_search(id);
        if join_as == JoinAs::Player {
            self.accept_by_joining(id, room);
        }
        // The room sends the answer, so that it arrives after the room's snapshot.
        self.tell_room(room, ToRoom::Confirm { caller });
    }

    /// Puts a player straight into a room that already has them as a member, unless they have gone
    /// to another. Returns whether it did.
    pub(super) fn put_back_in_room(&mut self, id: PlayerId, room: RoomId) -> bool {
        let is_moved = self.players.move_from(id, Place::Lobby, Place::Room(room)).is_some();
        if is_moved {
            self.rooms.add_member(room, id);
        }
        is_moved
    }
}
