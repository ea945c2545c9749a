//! All of the page's state. Only [`State::reduce`] and [`State::receive`] change it.

mod absence;
mod bundle;
mod code;
mod confirmation;
mod downloads;
mod hosting;
mod log;
mod looks;
mod messages;
mod reducer;
mod replay;
mod server;
#[cfg(test)]
mod tests;
mod translations;
mod upload;

use std::rc::Rc;

pub use bundle::Bundle;
pub use code::Code;
pub use confirmation::Confirmation;
pub use downloads::{DownloadEvent, Downloads, Step, hash_of};
pub use hosting::Projector;
pub use log::{Entry, Log, Topic};
pub use looks::Looks;
use parlor_shared::game::{GameId, Phrase};
use parlor_shared::ids::{RoomCode, RoomId};
use parlor_shared::look::Look;
use parlor_shared::mirror::Mirror;
use parlor_shared::name::Name;
use parlor_shared::protocol::{GameRef, Invitation, SeatRow, Welcome};
pub use reducer::Action;
pub use replay::{Replay, ReplayEvent};
use serde_json::Value;
pub use server::DisconnectReason;
pub use upload::Upload;

pub use crate::browser::address::PortChange;
pub use crate::browser::seats::SeatOffer;
use crate::i18n::WORDS;
pub use crate::route::{Panel, Plan, Route};

/// Asks a game whether a seat has been knocked out of its match.
pub type KnockOutCheck = fn(&GameId, &SeatRow) -> bool;

#[derive(Clone, Debug, Default)]
pub struct State {
    /// What the server has said.
    pub mirror: Mirror,
    pub server: Option<Welcome>,
    /// The server is gone, as far as the page can tell.
    pub disconnected: bool,
    /// The server says that it is holding requests up.
    pub is_stalled: bool,
    pub disconnect_reason: Option<DisconnectReason>,
    pub port_change: Option<PortChange>,
    pub entry_status: EntryStatus,
    /// `None` until the player has picked one.
    pub own_look: Option<Look>,
    pub looks: Rc<Looks>,
    pub projector: Option<Projector>,
    /// The room whose link the player came by, or that has held their seat, until they are in it or
    /// turned away.
    pub link: Option<Link>,
    /// The seats that the server holds for guests of this device.
    seat_offers: Vec<SeatOffer>,
    pub panel: Option<Panel>,
    /// The form that was open when the connection was lost, until the player is back.
    pub interrupted_form: Option<Panel>,
    pub confirmation: Option<Confirmation>,
    /// The latest refusal, already in words.
    pub alert: Option<Notification>,
    /// What the operator last announced, in words, until the player closes it.
    pub announcement: Option<String>,
    /// The latest notices, oldest first.
    pub toasts: Vec<Notification>,
    /// The start or the end of a match in words, for a screen reader.
    pub match_announcement: String,
    /// This page saw the match start. A player who reconnects to one gets no opening animation.
    pub saw_start: bool,
    /// The latest events of the room's match, oldest first.
    pub events: Rc<Vec<Phrase>>,
    /// How many events there have been, in all matches.
    pub event_count: usize,
    /// That the room's last match crashed, in words.
    pub crash: Option<String>,
    /// Rises with every change to the catalogue, of which a new review is one.
    pub catalogue_revision: u32,
    pub downloads: Downloads,
    pub upload: Upload,
    pub replay: Option<Replay>,
    pub log: Log,
    /// Given at the start, since the state knows no game's rules.
    pub is_knocked_out: Option<KnockOutCheck>,
    /// The invitations whose dialog is still to be answered.
    unanswered_invitations: Vec<RoomId>,
    notification_count: u32,
}

/// How far someone who has not entered has got.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum EntryStatus {
    #[default]
    Idle,
    /// They have asked to enter.
    Entering,
    /// The page is entering by itself, as the player that it was before.
    Reentering,
    /// Their account is online elsewhere, so they are offered *Continue here*.
    OnlineElsewhere,
}

#[derive(Clone, Debug)]
pub struct Link {
    pub code: RoomCode,
    /// The room's host and game, once the server has told them.
    pub room: Option<(Name, GameRef)>,
    /// Those of that game's manifest.
    pub translations: Value,
}

impl Link {
    fn to(code: RoomCode) -> Self {
        Self { code, room: None, translations: Value::Null }
    }
}

/// A sentence that is shown for a while.
#[derive(Clone, Debug, PartialEq)]
pub struct Notification {
    /// Differs even between equal sentences, so that each is announced.
    pub number: u32,
    pub text: String,
    /// When it goes, by this device's clock. `None` if it stays until the player acts.
    pub until: Option<f64>,
}

impl State {
    /// In a room, the player goes by what the room calls them.
    pub fn own_name(&self) -> Option<&Name> {
        let in_room = self.mirror.membership().map(|own| &own.name);
        in_room.or(self.mirror.me.as_ref().map(|me| &me.name))
    }

    pub fn is_me(&self, name: &Name) -> bool {
        self.own_name() == Some(name)
    }

    pub fn is_host(&self) -> bool {
        let both = self.mirror.me.as_ref().zip(self.mirror.room());
        both.is_some_and(|(me, room)| me.id == room.host)
    }

    /// Whether the player's room has a match running. The match's own feed is asked first, since
    /// a crowded room's lags behind it.
    pub fn is_match_running(&self) -> bool {
        match self.mirror.current_match() {
            Some(current) => current.winners.is_none(),
            None => self.mirror.room().is_some_and(|room| room.playing),
        }
    }

    /// Whether leaving the room would give up a match.
    pub fn is_playing(&self) -> bool {
        self.is_match_running() && self.mirror.seat().is_some()
    }

    /// The invitation whose dialog is open.
    pub fn open_invitation(&self) -> Option<&Invitation> {
        let held = |room: &RoomId| self.mirror.invitations.iter().find(|held| held.room == *room);
        self.unanswered_invitations.iter().find_map(held)
    }

    pub fn game_name(&self, game: &GameId) -> String {
        WORDS.game_name(game, self)
    }

    /// The id and the name of each game that the page knows.
    pub fn game_choices(&self) -> Vec<(String, String)> {
        let ids = self.mirror.games().map(|game| &game.manifest.id);
        ids.map(|id| (id.to_string(), self.game_name(id))).collect()
    }

    /// What the address bar should say.
    pub fn route(&self) -> Route {
        let linked = self.link.as_ref().map(|link| &link.code);
        let room = self.mirror.room().map(|room| &room.code).or(linked);
        Route { room: room.cloned(), panel: self.panel.clone() }
    }

    /// When the next toast or alert is to go.
    pub fn next_expiry(&self) -> Option<f64> {
        self.toasts
            .iter()
            .chain(&self.alert)
            .filter_map(|notification| notification.until)
            .reduce(f64::min)
    }
}
