//! What a room does with each kind of mail. A file is one feature, and works across the room's
//! parts.

mod absence;
mod counting;
mod entrants;
mod evening;
mod hosting;
mod line_up;
mod membership;
mod moderation;
mod operator;
mod pausing;
mod pictures;
mod playing;
mod publishing;
mod recovery;
mod requests;
mod saving;
mod screens;
mod seating;
mod starting;
mod view;

use parlor_engine::locales::ENGLISH;
use parlor_shared::protocol::{Answer, Notice, ServerMessage};

use super::Room;
use crate::activity::Activity;
use crate::effects::Effect;
use crate::mail::{RoomNews, ToLobby, ToRoom};

impl Room {
    pub(super) fn dispatch(&mut self, mail: ToRoom, now: u64) {
        match mail {
            ToRoom::Admit(newcomer) => self.admit(newcomer),
            ToRoom::Confirm { caller } => self.commit.answer(caller, Ok(Answer::Done)),
            ToRoom::Dropped { player, hangup } => self.dropped(player, hangup, now),
            ToRoom::Returned { player, connection, browser } => {
                self.returned(player, connection, browser)
            }
            ToRoom::Depart { player } => self.depart(player, now),
            ToRoom::Request { caller, player, request } => {
                self.request(caller, player, request, now)
            }
            ToRoom::AttachScreen { caller, key } => self.add_screen(caller, &key),
            ToRoom::ScreenGone { connection } => self.publisher.remove_screen(connection),
            ToRoom::SetContent { caller, player, item, set, count } => {
                let done = self.as_host(player).and_then(|room| match item {
                    Some(item) => room.set_item_content(item, set, count),
                    None => room.set_content(set, count),
                });
                self.commit.answer(caller, done.map(|()| Answer::Done));
            }
            ToRoom::Order { caller, order } => self.carry_out_order(caller, order, now),
            ToRoom::Invited(players) => {
                self.roster.invite(players);
                self.publisher.mark();
            }
            ToRoom::Uninvited(player) => {
                self.roster.uninvite(player);
                self.publisher.mark();
            }
            ToRoom::Reclaim => self.shut(Notice::RoomReclaimed, now),
            ToRoom::Muted { player, muted } => self.roster.set_muted(player, muted),
            ToRoom::Look { player, look } => {
                self.roster.set_look(player, look);
                self.show_anew(player);
                self.publisher.mark();
            }
            ToRoom::GameChanged { game } => self.game_changed(&game),
            ToRoom::Policy(policy) => self.policy = policy,
            ToRoom::OutageOver => self.show_deadlines(),
            ToRoom::ReportMembers => self.report_members(),
            ToRoom::MemberLocations(found) => self.locate_members(found, now),
            ToRoom::Written(_)
            | ToRoom::Outage { .. }
            | ToRoom::CheckPicture { .. }
            | ToRoom::Tick => {}
        }
    }

    /// Tells the log at once, and every member with the next batch.
    fn announce(&mut self, notice: Notice) {
        self.log_notice(&notice);
        self.publisher.queue(notice);
    }

    fn tell_all(&mut self, message: ServerMessage) {
        self.out.send(self.publisher.readers(&self.roster).all(), message);
    }

    fn tell_lobby(&mut self, news: RoomNews) {
        self.out.push(Effect::Lobby(ToLobby::FromRoom { room: self.id, news }));
    }

    pub(super) fn log_notice(&mut self, notice: &Notice) {
        self.log(Activity::new(ENGLISH.notice(notice, self)));
    }

    pub(super) fn log(&mut self, activity: Activity) {
        self.out.log(activity.in_room(&self.code));
    }
}
