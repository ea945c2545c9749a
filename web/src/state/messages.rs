//! What the server's messages do to the state.

use std::rc::Rc;

use parlor_shared::game::Phrase;
use parlor_shared::mirror::OutOfStep;
use parlor_shared::protocol::{Answer, Loggable, Notice, Refusal, Reply, ServerMessage, Update};
use serde_json::Value;

use super::{EntryStatus, Link, Panel, State, Topic};
use crate::i18n::WORDS;
use crate::{json, t};

const RECENT_EVENTS: usize = 100;
/// The event that follows an error of rules in JavaScript, when the match can go on.
const MOVES_UNDONE: &str = "moves_undone";

impl State {
    /// Decodes a message and applies it. The sender of a request handles its refusal.
    pub fn receive(&mut self, json: &Value, now: f64) -> Result<ServerMessage, OutOfStep> {
        if self.log.every_message {
            self.log.add(now, Topic::Received, json.for_own_log());
        }
        let message = json::from_value(json).ok_or(OutOfStep)?;
        self.apply(&message, now).map(|()| message)
    }

    fn apply(&mut self, message: &ServerMessage, now: f64) -> Result<(), OutOfStep> {
        let events = self.mirror.apply(message)?;
        match message {
            ServerMessage::Reply { result: Reply::Ok(answer), .. } => self.answered(answer, now),
            ServerMessage::Welcome(welcome) => self.server_changed(welcome),
            ServerMessage::ShuttingDown => self.shutting_down(now),
            ServerMessage::Stalled(is) => self.is_stalled = *is,
            ServerMessage::SignedOut(reason) => {
                self.reset_session();
                self.refuse(WORDS.coded("signed-out", reason, &()), now);
            }
            ServerMessage::Catalogue(_) => self.catalogue_revision += 1,
            ServerMessage::Notices(all) => all.iter().for_each(|notice| self.notice(notice, now)),
            ServerMessage::Room(Update::Snapshot { .. }) => {
                self.link = None;
                self.crash = None;
                if let Some(projector) = &mut self.projector {
                    projector.refusal = None;
                }
                self.unanswered_invitations.clear();
                self.toasts.clear();
            }
            ServerMessage::LeftRoom | ServerMessage::MatchClosed => {
                self.events = Rc::default();
                self.match_announcement.clear();
                self.link = None;
            }
            _ => {}
        }
        self.learn_looks(message);
        self.record(events, now);
        self.close_stale_panel();
        Ok(())
    }

    fn answered(&mut self, answer: &Answer, now: f64) {
        match answer {
            Answer::Welcome(welcome) => {
                let was_away = self.disconnected;
                self.server = Some(welcome.clone());
                self.disconnected = false;
                self.disconnect_reason = None;
                self.port_change = None;
                self.is_stalled = false;
                self.alert.take_if(|_| was_away);
                self.log.add(now, Topic::Connection, t!("log-connected"));
            }
            Answer::Entered(me) => {
                self.entry_status = EntryStatus::Idle;
                self.alert = None;
                self.saw_start = false;
                if self.link.as_ref().zip(me.room.as_ref()).is_some_and(|(to, at)| to.code != *at) {
                    self.refuse(WORDS.refusal(&Refusal::AlreadyInRoom, &()), now);
                }
                self.link = me.room.clone().map(Link::to).or(self.link.take());
                self.log.add(now, Topic::Connection, t!("log-entered", name = me.name.as_str()));
            }
            Answer::RoomPeek { host, game, translations } => {
                if let Some(link) = &mut self.link {
                    link.room = Some((host.clone(), game.clone()));
                    link.translations = translations.clone();
                }
            }
            _ => {}
        }
    }

    fn notice(&mut self, notice: &Notice, now: f64) {
        let in_lobby = self.mirror.room().is_none();
        let text = WORDS.notice(notice, self);
        let as_toast = match notice {
            Notice::Entered { name } if self.is_me(name) => return,
            Notice::JoinedRoom { name } | Notice::Back { name } => !self.is_me(name),
            Notice::RoomOpened { host, .. } => in_lobby && !self.is_me(host),
            Notice::Entered { .. } | Notice::Left { .. } | Notice::LobbyCrowd { .. } => in_lobby,
            Notice::Invited { room, .. } => {
                if in_lobby && !self.unanswered_invitations.contains(room) {
                    self.unanswered_invitations.push(*room);
                }
                false
            }
            Notice::Announcement { .. } => {
                self.announcement = Some(text.clone());
                false
            }
            Notice::MatchStarted { .. } | Notice::MatchEnded { .. } => {
                self.match_announcement.clone_from(&text);
                self.saw_start = matches!(notice, Notice::MatchStarted { .. });
                false
            }
            // The strip over the match says so.
            Notice::Paused => false,
            Notice::MatchCrashed { .. } => {
                self.crash = Some(text.clone());
                false
            }
            Notice::GameSwitched { .. } | Notice::GameUpdated { .. } => {
                self.crash = None;
                true
            }
            _ => true,
        };
        if matches!(notice, Notice::MatchStarted { .. }) {
            self.alert = None;
            self.crash = None;
            self.panel.take_if(|panel| matches!(panel, Panel::HowToPlay | Panel::Look));
        }
        if as_toast {
            self.toast(text.clone(), now);
        }
        self.log.add(now, Topic::Notice, text);
    }

    fn record(&mut self, events: Vec<Phrase>, now: f64) {
        let Some(current) = self.mirror.current_match().filter(|_| !events.is_empty()) else {
            return;
        };
        let game = current.game.id.clone();
        for event in &events {
            let is_undoing = event.code() == MOVES_UNDONE;
            let text =
                if is_undoing { t!("moves-undone") } else { WORDS.event(&game, event, self) };
            if is_undoing {
                self.toast(text.clone(), now);
            }
            self.log.add(now, Topic::Game, text);
        }
        self.event_count = self.event_count.wrapping_add(events.len());
        let recent = Rc::make_mut(&mut self.events);
        recent.extend(events);
        recent.drain(..recent.len().saturating_sub(RECENT_EVENTS));
    }
}
