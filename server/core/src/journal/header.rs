//! What is known of a match without replaying it.

use std::collections::BTreeMap;
use std::sync::Arc;

use parlor_engine::catalogue::{CardPositions, ContentSet, Deck, PackageId};
use parlor_shared::game::{GameId, Seat};
use parlor_shared::ids::{EntrantId, MatchId, MatchNumber, RoomCode, RoomId};
use parlor_shared::look::Look;
use parlor_shared::name::Name;
use parlor_shared::protocol::{GameRef, RoomSettings, Turns};
use parlor_shared::wording::Names;
use serde::{Deserialize, Serialize};

use crate::access::AccessControl;
use crate::owner::{Alias, SeatOwner};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct MatchHeader {
    pub game: GameRef,
    /// For an uploaded game.
    pub package: Option<PackageId>,
    pub room: RoomAtMatch,
    /// In seat order.
    pub seats: Vec<Occupant>,
    /// The host's whole deck, so that a resumed room has it too. The store keeps it with the
    /// match's cards, and reads it back only with the whole [`StoredMatch`](super::StoredMatch).
    #[serde(skip)]
    pub own_deck: Option<Arc<ContentSet>>,
}

/// The room around a match. The fields from `access` on can change while it runs.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RoomAtMatch {
    pub id: RoomId,
    pub number: MatchNumber,
    pub code: RoomCode,
    pub settings: RoomSettings,
    /// The host's seat. It changes too, if the host leaves.
    pub first_host: Seat,
    /// The operator, if they hosted the room from the console.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub operator: Option<Name>,
    /// The host, if they took no seat: a presenter, or a player who is waiting for their turn.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub presenter: Option<Occupant>,
    pub deck: Deck,
    #[serde(default, skip_serializing_if = "CardPositions::is_empty")]
    pub cards: CardPositions,
    /// The content came from the host's own set, so outsiders may not replay the match.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub has_own_set: bool,
    /// For those who had picked one when they sat down.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub looks: BTreeMap<Seat, Look>,
    /// With teams on, the team of each seat that began the match.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub teams: Vec<EntrantId>,
    /// How the players were taking turns, if it is a heat.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub heat_of: Option<Turns>,
    /// The seats of those who have had their turn, and only fill up this heat. They score nothing.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub stand_ins: Vec<Seat>,
    #[serde(rename = "door")]
    pub access: AccessControl,
    /// For those whom the room does not call by the name that they typed.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub aliases: BTreeMap<Seat, Alias>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub paused_by_host: bool,
    /// The cards came from the host's own deck, and that host is still there.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub has_own_deck: bool,
    /// Whether ranks follow the places that the rules give. It is false for matches of 0.1.0.
    #[serde(default)]
    pub ranks_by_place: bool,
}

/// A person or a bot in a match.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Occupant {
    /// The name that they typed.
    pub name: Name,
    #[serde(rename = "holder")]
    pub owner: SeatOwner,
    pub left: bool,
}

impl MatchHeader {
    pub fn id(&self) -> MatchId {
        MatchId::new(self.room.id, self.room.number)
    }

    /// The people in its seats who have not left.
    pub(crate) fn remaining(&self) -> impl Iterator<Item = (Seat, &Occupant)> + Clone {
        let seats = Seat::all(self.seats.len()).zip(&self.seats);
        seats.filter(|(_, occupant)| !occupant.left && occupant.owner != SeatOwner::Bot)
    }

    /// The presenter, or else the host, or if they have left the longest present player.
    pub fn host(&self) -> Option<&Occupant> {
        let seated = self.remaining().min_by_key(|(seat, _)| *seat != self.room.first_host);
        self.room.presenter.as_ref().or(seated.map(|(_, occupant)| occupant))
    }

    /// Always false for a room that is run from the console.
    pub fn is_hosted_by(&self, owner: &SeatOwner) -> bool {
        self.room.operator.is_none() && self.host().is_some_and(|host| host.owner == *owner)
    }

    pub fn seat_of(&self, owner: &SeatOwner) -> Option<Seat> {
        let mut seats = Seat::all(self.seats.len()).zip(&self.seats);
        seats.find(|(_, occupant)| occupant.owner == *owner).map(|(seat, _)| seat)
    }

    pub(crate) fn shown_name(&self, seat: Seat) -> Option<&Name> {
        let typed = self.seats.get(seat.index()).map(|occupant| &occupant.name);
        self.room.aliases.get(&seat).map(|alias| &alias.name).or(typed)
    }

    /// Each seat's name for the host, who sees the typed name even if they have not approved it.
    pub fn names_for_host(&self) -> impl Iterator<Item = &Name> {
        Seat::all(self.seats.len()).zip(&self.seats).map(|(seat, occupant)| {
            let alias = self.room.aliases.get(&seat).filter(|alias| alias.approved);
            alias.map_or(&occupant.name, |alias| &alias.name)
        })
    }

    /// What the room calls each seat, in order.
    pub(crate) fn shown_names(&self) -> impl Iterator<Item = &Name> {
        Seat::all(self.seats.len()).filter_map(|seat| self.shown_name(seat))
    }
}

impl Names for MatchHeader {
    fn seat(&self, seat: Seat) -> Option<&str> {
        self.shown_name(seat).map(Name::as_str)
    }

    fn game(&self, _: &GameId) -> Option<&str> {
        None
    }
}
