//! What a player who has entered may ask the lobby for.

use parlor_shared::ids::PlayerId;
use parlor_shared::look::Look;
use parlor_shared::protocol::{Answer, LobbyRequest, Refusal};

use super::joining::RoomPlan;
use crate::activity::Activity;
use crate::connection::Caller;
use crate::lobby::Lobby;
use crate::lobby::players::JoinAs;
use crate::mail::ToRoom;

impl Lobby {
    pub(super) fn request(&mut self, caller: Caller, request: LobbyRequest) {
        if let Some(result) = self.serve(caller, request).transpose() {
            self.out.reply(caller, result);
        }
    }

    /// `Ok(None)` if the answer comes later, by way of a room.
    fn serve(&mut self, caller: Caller, request: LobbyRequest) -> Result<Option<Answer>, Refusal> {
        let me = self.players.on_connection(caller.connection).ok_or(Refusal::NotEntered)?;
        let later = |()| None;
        let done = |()| Some(Answer::Done);
        match request {
            LobbyRequest::CreateRoom { game, settings } => {
                let plan = RoomPlan { settings, ..RoomPlan::new(game) };
                self.create_room(me, caller, plan).map(|_| None)
            }
            LobbyRequest::JoinRoom { code } => {
                self.join(me, caller, &code, JoinAs::Player).map(later)
            }
            LobbyRequest::Watch { code } => {
                self.join(me, caller, &code, JoinAs::Watcher).map(later)
            }
            LobbyRequest::QuickMatch { game } => self.quick_match(me, caller, game).map(later),
            LobbyRequest::PlayNow { game, level, language } => {
                self.play_now(me, caller, game, level, language).map(later)
            }
            LobbyRequest::AcceptInvitation { room } => self.accept(me, caller, room).map(later),
            LobbyRequest::DeclineInvitation { room } => self.decline(me, room).map(done),
            LobbyRequest::Invite { players } => self.invite(me, &players).map(done),
            LobbyRequest::Resume { id } => self.resume(me, caller, &id).map(later),
            LobbyRequest::Discard { id } => self.discard(me, &id).map(done),
            LobbyRequest::Say { text } => self.say(me, &text).map(done),
            LobbyRequest::SetLook(look) => self.set_look(me, look).map(done),
            LobbyRequest::ListPlayers { search, offset } => {
                Ok(Some(Answer::Players(self.player_page(&search, offset))))
            }
            LobbyRequest::ListRooms { offset } => Ok(Some(Answer::Rooms(self.room_page(offset)))),
        }
    }

    fn set_look(&mut self, me: PlayerId, look: Look) -> Result<(), Refusal> {
        if let Some(room) = self.players.online(me)?.place.room() {
            self.tell_room(room, ToRoom::Look { player: me, look });
        }
        self.players.set_look(me, look);
        self.publisher.mark();
        Ok(())
    }

    fn say(&mut self, me: PlayerId, text: &str) -> Result<(), Refusal> {
        let player = self.players.get(me).ok_or(Refusal::NotEntered)?;
        self.policy.may_chat()?;
        if self.players.is_muted(player) {
            return Err(Refusal::Muted);
        }
        self.chat.say(&player.name, text)?;
        self.out
            .log(Activity::by(&player.name, format_args!("said in the lobby: {}", text.trim())));
        self.publisher.mark();
        Ok(())
    }
}
