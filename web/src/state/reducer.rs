//! What the player and the connection do to the state.

use parlor_shared::ids::{RoomCode, RoomId};
use parlor_shared::look::Look;
use parlor_shared::mirror::Mirror;
use parlor_shared::protocol::Refusal;

use super::{
    Confirmation, DisconnectReason, DownloadEvent, EntryStatus, Link, Notification, Panel, Plan,
    ReplayEvent, SeatOffer, State, Topic, Upload,
};
use crate::i18n::WORDS;
use crate::t;

const TOASTS: usize = 3;
const TOAST_MS: f64 = 5_000.0;
const ALERT_MS: f64 = 8_000.0;

#[derive(Clone, Debug)]
pub enum Action {
    Disconnected,
    DisconnectReason(DisconnectReason),
    EntryStatus(EntryStatus),
    /// The player chose *Sign out*, and the server agreed.
    SignedOut,
    Look(Look),
    Link(Option<RoomCode>),
    /// A big screen's key has led to no room.
    NotProjected(Refusal),
    /// The server has said whether it holds this seat.
    OfferSeat {
        seat: SeatOffer,
        is_held: bool,
    },
    /// Asks a question before a loss, or closes it.
    Confirm(Option<Confirmation>),
    Show(Option<Panel>),
    /// Closes an invitation's dialog, whatever the answer was.
    DismissInvitation(RoomId),
    /// Sent on accepting an invitation, since the next one's dialog would hide a refusal.
    DismissAllInvitations,
    Refused(Refusal),
    /// A refusal of the page's own, already in words.
    Alert(String),
    ClearAlert,
    CloseAnnouncement,
    Toast(String),
    /// Drops the toasts and the alert whose time is up.
    Expire,
    Log(Topic, String),
    LogEveryMessage(bool),
    Download(DownloadEvent),
    Upload(Upload),
    Replay(ReplayEvent),
}

impl State {
    /// `now` is this device's clock, in milliseconds.
    pub fn reduce(&mut self, action: Action, now: f64) {
        match action {
            Action::Disconnected => {
                self.is_stalled = false;
                if !std::mem::replace(&mut self.disconnected, true) {
                    self.log.add(now, Topic::Connection, t!("log-disconnected"));
                    let form = self.panel.take_if(|panel| panel.is_form());
                    let form = form.or(self.interrupted_form.take());
                    self.reset_session();
                    self.interrupted_form = form;
                }
            }
            Action::DisconnectReason(disconnect_reason) => {
                self.disconnect_reason = Some(disconnect_reason)
            }
            Action::EntryStatus(entry_status) => self.entry_status = entry_status,
            Action::SignedOut => {
                self.log.add(now, Topic::Connection, t!("log-signed-out"));
                self.panel.take_if(|panel| panel.is_past_match());
                self.reset_session();
            }
            Action::Look(look) => {
                self.own_look = Some(look);
                self.show_own_look();
            }
            Action::Link(code) => self.link = code.map(Link::to),
            Action::NotProjected(refusal) => {
                if let Some(projector) = &mut self.projector {
                    projector.refusal = Some(refusal);
                }
            }
            Action::OfferSeat { seat, is_held } => self.offer_seat(seat, is_held),
            Action::Confirm(confirmation) => self.confirmation = confirmation,
            Action::Show(panel) => {
                self.panel = panel;
                self.alert = None;
            }
            Action::DismissInvitation(room) => {
                self.unanswered_invitations.retain(|open| *open != room)
            }
            Action::DismissAllInvitations => self.unanswered_invitations.clear(),
            Action::Refused(refusal) => self.refuse(WORDS.refusal(&refusal, self), now),
            Action::Alert(text) => self.refuse(text, now),
            Action::ClearAlert => self.alert = None,
            Action::CloseAnnouncement => self.announcement = None,
            Action::Toast(text) => self.toast(text, now),
            Action::Expire => {
                let is_due = |notification: &Notification| {
                    notification.until.is_some_and(|until| until <= now)
                };
                self.toasts.retain(|toast| !is_due(toast));
                self.alert.take_if(|alert| is_due(alert));
            }
            Action::Log(topic, text) => self.log.add(now, topic, text),
            Action::LogEveryMessage(on) => self.log.every_message = on,
            Action::Download(event) => self.downloads.apply(event),
            Action::Replay(event) => self.apply_replay_event(event),
            Action::Upload(upload) => self.apply_upload(upload, now),
        }
        self.close_stale_panel();
        self.clear_hidden_upload_result();
    }

    /// Shows an alert. On the first screen it stays. Elsewhere it covers part of the page, so it
    /// expires.
    pub(super) fn refuse(&mut self, text: String, now: f64) {
        self.log.add(now, Topic::Refusal, text.clone());
        let until = self.mirror.me.is_some().then_some(now + ALERT_MS);
        self.alert = Some(self.notification(text, until));
    }

    pub(super) fn toast(&mut self, text: String, now: f64) {
        if self.toasts.len() == TOASTS {
            self.toasts.remove(0);
        }
        let toast = self.notification(text, Some(now + TOAST_MS));
        self.toasts.push(toast);
    }

    pub(super) fn reset_session(&mut self) {
        self.mirror = Mirror::default();
        self.entry_status = EntryStatus::Idle;
        self.alert = None;
        self.events = Default::default();
        self.match_announcement.clear();
        self.toasts.clear();
        self.unanswered_invitations.clear();
        self.seat_offers.clear();
        self.interrupted_form = None;
        self.confirmation = None;
    }

    pub(super) fn close_stale_panel(&mut self) {
        self.close_stale_confirmation();
        // The form is reopened only once there is no link, since a link means that the player's
        // room has not answered yet.
        if self.mirror.me.is_some() && self.link.is_none() {
            self.panel = self.interrupted_form.take().or(self.panel.take());
        }
        let entered = self.mirror.me.is_some();
        let in_room = self.mirror.room().is_some();
        let in_charge = self.is_host() && !self.is_match_running();
        let game = self.mirror.room().and_then(|room| self.mirror.game(&room.game.id));
        let fits = match &self.panel {
            None | Some(Panel::Log | Panel::Look) => true,
            Some(Panel::Invitations | Panel::MyGames | Panel::Downloads) => entered && !in_room,
            Some(Panel::Account) => self.mirror.me.as_ref().is_some_and(|me| me.token.is_some()),
            Some(Panel::Game(id)) => !self.mirror.lacks_game(id) && !self.is_playing(),
            Some(Panel::Create(_) | Panel::PlayNow) => {
                entered && !in_room && self.may_create_room()
            }
            Some(Panel::History(_)) => entered && !in_room,
            // A replay that was opened by a link stays open while the player enters.
            Some(Panel::Replay(_)) => !in_room && self.link.is_none(),
            Some(Panel::Report(_) | Panel::Answers(_)) => !self.is_match_running(),
            Some(Panel::Evening(Plan::Item(_) | Plan::ItemContent(_))) => {
                in_charge && self.open_item().is_some()
            }
            Some(Panel::SwitchGame | Panel::Evening(_)) => in_charge,
            Some(Panel::Settings) => in_charge && game.is_some(),
            Some(Panel::Questions) if in_room => self.may_bring_questions(),
            Some(Panel::Questions) => entered,
            Some(Panel::HostControls) => self.is_host(),
            Some(Panel::Online | Panel::HowToPlay) => in_room,
        };
        if !fits {
            self.panel = None;
        }
        self.match_replay_to_panel();
    }

    fn notification(&mut self, text: String, until: Option<f64>) -> Notification {
        self.notification_count = self.notification_count.wrapping_add(1);
        Notification { number: self.notification_count, text, until }
    }
}
