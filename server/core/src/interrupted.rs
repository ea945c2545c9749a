//! What a starting server tells its lobby of the rooms that can be resumed.

use std::collections::{HashMap, HashSet};

use parlor_shared::game::{GameId, Seat};
use parlor_shared::ids::{MatchId, MatchNumber, PlayerId, RoomCode, RoomId};
use parlor_shared::name::Name;
use parlor_shared::protocol::{GameRef, Grace, Role};
use serde::{Deserialize, Serialize};

use crate::journal::{MatchHeader, Occupant};
use crate::owner::SeatOwner;
use crate::snapshot::{MemberSnapshot, RoomSnapshot};

/// A room that had a match running, or was stored, or both.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct InterruptedRoom {
    pub(crate) room: RoomId,
    /// Of its last match.
    pub(crate) id: MatchId,
    pub(crate) code: RoomCode,
    pub(crate) game: GameId,
    /// The game of the match that was running, if one was.
    pub(crate) running: Option<GameRef>,
    pub(crate) is_stored: bool,
    /// Otherwise it is given up at once.
    pub(crate) is_offered: bool,
    pub(crate) operator: Option<Name>,
    pub(crate) host: Option<Occupant>,
    /// Everyone who has a seat or presents.
    pub(crate) people: Vec<(Name, SeatOwner)>,
    pub(crate) players: usize,
}

impl InterruptedRoom {
    /// Pairs the unfinished matches with the stored rooms.
    pub fn all(matches: Vec<MatchHeader>, rooms: Vec<(RoomId, RoomSnapshot)>) -> Vec<Self> {
        let mut stored: HashMap<_, _> = rooms.iter().map(|(id, room)| (*id, room)).collect();
        let playing = matches.iter().map(|it| Self::of_match(it, stored.remove(&it.room.id)));
        let mut all = Vec::from_iter(playing);
        let waiting = rooms.iter().filter(|(id, _)| stored.contains_key(id));
        all.extend(waiting.map(|(id, snapshot)| Self::of_room(*id, snapshot)));
        all
    }

    fn of_match(header: &MatchHeader, stored: Option<&RoomSnapshot>) -> Self {
        let holds_seats = header.room.settings.grace != Some(Grace::None);
        Self {
            room: header.room.id,
            id: header.id(),
            code: header.room.code.clone(),
            game: header.game.id.clone(),
            running: Some(header.game.clone()),
            is_stored: stored.is_some(),
            is_offered: holds_seats || stored.is_some_and(RoomSnapshot::has_evening),
            operator: header.room.operator.clone(),
            host: header.host().cloned(),
            people: people(members_to_resume(Some(header), stored)),
            players: header.remaining().count(),
        }
    }

    fn of_room(room: RoomId, stored: &RoomSnapshot) -> Self {
        let host = stored.host().map(|host| Occupant {
            name: host.name.clone(),
            owner: host.owner.clone(),
            left: false,
        });
        Self {
            room,
            id: MatchId::new(room, MatchNumber(stored.matches)),
            code: stored.code.clone(),
            game: stored.game.clone(),
            running: None,
            is_stored: true,
            is_offered: stored.has_evening() || stored.has_uncounted_match(),
            operator: stored.operator.clone(),
            host,
            people: people(members_to_resume(None, Some(stored))),
            players: stored.members.iter().filter(|member| member.role == Role::Player).count(),
        }
    }
}

fn people(members: Vec<MemberSnapshot>) -> Vec<(Name, SeatOwner)> {
    members.into_iter().map(|member| (member.name, member.owner)).collect()
}

/// All but the watchers, numbered in the order of their arrival. A running match's header is newer
/// than the snapshot, but lacks those who are waiting for their turn.
pub(crate) fn members_to_resume(
    running: Option<&MatchHeader>,
    stored: Option<&RoomSnapshot>,
) -> Vec<MemberSnapshot> {
    let seats = running.iter().flat_map(|header| &header.seats);
    let seated: HashSet<_> = seats.map(|occupant| &occupant.owner).collect();
    let stored = stored.iter().flat_map(|snapshot| &snapshot.members);
    let waiting = stored.filter(|it| it.role != Role::Watcher && !seated.contains(&it.owner));
    let mut members = Vec::from_iter(waiting.cloned());
    if let Some(header) = running {
        let room = &header.room;
        let host =
            room.presenter.as_ref().filter(|host| members.iter().all(|it| it.owner != host.owner));
        let role = if room.settings.staging.presenter { Role::Presenter } else { Role::Player };
        let host = host.map(|host| MemberSnapshot { role, ..member(host) });
        let players =
            header.remaining().map(|(seat, occupant)| seated_member(header, seat, occupant));
        members = host.into_iter().chain(players).chain(members).collect();
    }
    let numbered = members.into_iter().zip(1..);
    numbered
        .map(|(member, arrival)| MemberSnapshot { player: PlayerId(arrival), arrival, ..member })
        .collect()
}

fn seated_member(header: &MatchHeader, seat: Seat, occupant: &Occupant) -> MemberSnapshot {
    MemberSnapshot {
        role: Role::Player,
        alias: header.room.aliases.get(&seat).cloned(),
        look: header.room.looks.get(&seat).copied(),
        ..member(occupant)
    }
}

/// Its id is still to be given.
fn member(occupant: &Occupant) -> MemberSnapshot {
    MemberSnapshot::new(PlayerId::OPERATOR, occupant.name.clone(), occupant.owner.clone())
}
