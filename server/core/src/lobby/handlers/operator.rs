//! The orders that come from HTTP routes, most of them from the operator's console.

use parlor_shared::chat::Chat;
use parlor_shared::console::RoomOrder;
use parlor_shared::game::{GameId, StartRule};
use parlor_shared::ids::{PlayerId, RoomId};
use parlor_shared::name::Name;
use parlor_shared::protocol::{
    Answer, Notice, Refusal, RoomSettings, ServerMessage, SignOutReason,
};

use super::joining::RoomPlan;
use crate::activity::Activity;
use crate::connection::Caller;
use crate::effects::Effect;
use crate::lobby::Lobby;
use crate::lobby::players::JoinAs;
use crate::mail::{Order, ToRoom};

impl Lobby {
    pub(super) fn carry_out_order(&mut self, caller: Caller, order: Order) {
        // With `None`, the answer comes from a room.
        let later = |()| None;
        let done = |()| Some(Answer::Done);
        let result = match order {
            Order::OpenRoom { operator, game } => {
                self.open_operators_room(caller, operator, game).map(later)
            }
            Order::Room { room, order } => self.forward_order(caller, room, order).map(later),
            Order::Resume { id } => self.resume_for_operator(caller, &id).map(later),
            Order::Announce { text } => self.announce(&text).map(done),
            Order::Expel { name, reason } => self.expel(&name, reason).map(done),
            Order::Mute { name, muted } => {
                self.mute(&name, muted);
                Ok(Some(Answer::Done))
            }
            Order::CheckPicture { viewer, hash } => {
                self.check_picture(caller, viewer, hash).map(later)
            }
            Order::SetContent { host, item, set, count } => {
                self.set_content(caller, &host, item, set, count).map(later)
            }
        };
        if let Some(result) = result.transpose() {
            self.out.reply(caller, result);
        }
    }

    /// A room remembers a mute only while the player is in it, so each new room must be told.
    pub(super) fn tell_room_of_mute(&mut self, id: PlayerId) {
        let muted = self.players.get(id).filter(|player| self.players.is_muted(player));
        if let Some(room) = muted.and_then(|player| player.place.room()) {
            self.tell_room(room, ToRoom::Muted { player: id, muted: true });
        }
    }

    fn open_operators_room(
        &mut self,
        caller: Caller,
        operator: Name,
        game: GameId,
    ) -> Result<(), Refusal> {
        let seats = self.catalogue.get(&game).ok_or(Refusal::NoSuchGame)?.manifest().max_players;
        let settings =
            RoomSettings { seats, start_rule: StartRule::AnyTime, ..self.default_settings(&game)? };
        let plan = RoomPlan {
            settings: Some(settings),
            operator: Some(operator.clone()),
            ..RoomPlan::new(game)
        };
        let room = self.open_room(&operator, plan)?;
        self.seat_idle_players(room, seats, &operator)?;
        self.tell_room(room, ToRoom::Confirm { caller });
        Ok(())
    }

    fn forward_order(
        &mut self,
        caller: Caller,
        room: RoomId,
        order: RoomOrder,
    ) -> Result<(), Refusal> {
        let listing = self.rooms.listing(room).ok_or(Refusal::RoomClosed)?.clone();
        let is_start = matches!(order, RoomOrder::Start { .. });
        if is_start && listing.host == PlayerId::OPERATOR && !listing.playing {
            self.seat_idle_players(room, listing.seats, &listing.host_name)?;
        }
        self.tell_room(room, ToRoom::Order { caller, order });
        Ok(())
    }

    /// The `operator` is skipped by name, since their page may have entered before they had the
    /// role.
    fn seat_idle_players(
        &mut self,
        room: RoomId,
        seats: u16,
        operator: &Name,
    ) -> Result<(), Refusal> {
        let taken = self.rooms.get(room).map_or(0, |known| known.members.len());
        let free = usize::from(seats).saturating_sub(taken);
        let idle = self.players.idle().filter(|player| player.name != *operator);
        for id in Vec::from_iter(idle.take(free).map(|player| player.id)) {
            self.begin_join(id, Caller::NOBODY, room, JoinAs::Player)?;
        }
        Ok(())
    }

    fn announce(&mut self, typed: &str) -> Result<(), Refusal> {
        let text = Chat::check(typed)?.to_owned();
        self.out.log(Activity::new(format!("The operator announced: {text}")));
        self.players.keep_announcement(&text);
        let message = ServerMessage::Notices(vec![Notice::Announcement { text }]);
        self.out.send(self.players.connections(), message);
        Ok(())
    }

    fn expel(&mut self, name: &Name, reason: SignOutReason) -> Result<(), Refusal> {
        let id = self.players.named(name).ok_or(Refusal::PlayerOffline)?.id;
        let how = match reason {
            SignOutReason::Removed => "was removed by the operator.",
            _ => "was signed out.",
        };
        self.evict(id, reason);
        self.remove_player(id, how);
        Ok(())
    }

    /// The player need not be online.
    fn mute(&mut self, name: &Name, muted: bool) {
        self.players.set_muted(name, muted);
        let how = if muted { "was muted by the operator." } else { "was unmuted by the operator." };
        let Some(player) = self.players.named(name) else {
            return self.out.log(Activity::by(name, how));
        };
        if let Some(room) = player.place.room() {
            self.out.push(Effect::Room(room, ToRoom::Muted { player: player.id, muted }));
        }
        self.out.notify(player.connection, if muted { Notice::Muted } else { Notice::Unmuted });
        self.out.log(Activity::by(&player.name, how));
    }
}
