//! Who is in a room: players, watchers, at most one presenter, and bots.

mod absence;
mod bots;
mod member;
mod members;
mod names;

use std::collections::BTreeMap;

use parlor_shared::ids::PlayerId;
use parlor_shared::look::Look;
use parlor_shared::name::Name;
use parlor_shared::protocol::{Away, PackageHash, Refusal, Role};

pub use self::bots::RoomBot;
pub use self::member::Member;
use self::members::Members;
use crate::mail::Newcomer;
use crate::snapshot::{MemberSnapshot, RoomSnapshot};

pub struct Roster {
    members: Members,
    bots: Vec<RoomBot>,
    /// The members whose connection has dropped.
    away: BTreeMap<PlayerId, Away>,
    /// Who has an invitation, as the lobby has told it.
    invited: BTreeMap<PlayerId, Name>,
    arrivals: u64,
    /// `None` before the first member and after the last.
    host: Option<PlayerId>,
    /// With one, the host is [`PlayerId::OPERATOR`], and the room stays open while empty.
    operator: Option<Name>,
}

impl Roster {
    /// Nobody in it has a connection yet.
    pub fn restore(snapshot: &RoomSnapshot) -> Self {
        let mut members = Members::default();
        snapshot.members.iter().for_each(|member| members.push(Member::restore(member.clone())));
        let bots = snapshot.bots.iter().cloned();
        Self {
            members,
            bots: bots.map(|(name, level, _)| RoomBot::new(name, level)).collect(),
            away: BTreeMap::new(),
            invited: BTreeMap::new(),
            arrivals: snapshot.arrivals,
            host: snapshot.host,
            operator: snapshot.operator.clone(),
        }
    }

    pub fn member(&self, player: PlayerId) -> Option<&Member> {
        self.members.get(player)
    }

    /// Longest present first.
    pub fn members(&self) -> impl DoubleEndedIterator<Item = &Member> + Clone {
        self.members.all()
    }

    pub fn ids(&self) -> Vec<PlayerId> {
        self.members().map(|member| member.id).collect()
    }

    /// The members who have a seat.
    pub fn players(&self) -> impl DoubleEndedIterator<Item = &Member> + Clone {
        self.members().filter(|member| member.is_player())
    }

    pub fn watchers(&self) -> impl Iterator<Item = &Member> + Clone {
        self.members().filter(|member| member.is_watcher())
    }

    pub fn len(&self) -> usize {
        self.members.count()
    }

    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// The seats that people and bots have. A room never has more than fit in a `u16`.
    pub fn taken(&self) -> u16 {
        (self.members.player_count() + self.bots.len()) as u16
    }

    pub fn arrivals(&self) -> u64 {
        self.arrivals
    }

    pub fn host(&self) -> Option<PlayerId> {
        self.host
    }

    pub fn is_host(&self, player: PlayerId) -> bool {
        self.host == Some(player)
    }

    pub fn check_host(&self, player: PlayerId) -> Result<(), Refusal> {
        if self.is_host(player) { Ok(()) } else { Err(Refusal::NotHost) }
    }

    pub fn host_name(&self) -> Option<&Name> {
        let host = self.host?;
        self.operator.as_ref().or_else(|| Some(self.member(host)?.name()))
    }

    /// The host, if they have no seat.
    pub fn presenter(&self) -> Option<&Member> {
        self.member(self.host?).filter(|host| host.role == Role::Presenter)
    }

    pub fn is_presenter(&self, player: PlayerId) -> bool {
        self.presenter().is_some_and(|presenter| presenter.id == player)
    }

    pub fn operator(&self) -> Option<&Name> {
        self.operator.as_ref()
    }

    pub fn invited(&self) -> &BTreeMap<PlayerId, Name> {
        &self.invited
    }

    /// The longest present player, but one who is connected before one who is away.
    pub fn next_host(&self) -> Option<&Member> {
        self.players().find(|member| !self.is_away(member.id)).or_else(|| self.players().next())
    }

    /// They watch until they are [appointed](Self::appoint) to another role.
    pub fn add(&mut self, newcomer: Newcomer) {
        let Newcomer { player, name, owner, browser, look, connection, .. } = newcomer;
        let snapshot = MemberSnapshot { look, ..MemberSnapshot::new(player, name, owner) };
        self.members.push(Member::restore(snapshot));
        self.connect(player, connection, browser);
    }

    pub fn remove(&mut self, player: PlayerId) -> Option<Member> {
        self.away.remove(&player);
        self.members.remove(player)
    }

    /// In that role they are the newest.
    pub fn appoint(&mut self, player: PlayerId, role: Role) {
        let Some(mut member) = self.members.remove(player) else { return };
        self.arrivals += 1;
        member.role = role;
        member.arrival = self.arrivals;
        self.members.push(member);
    }

    pub fn set_host(&mut self, host: Option<PlayerId>) {
        self.host = host;
    }

    /// From now on the room closes when it is empty, like any other.
    pub fn dismiss_operator(&mut self) {
        self.operator = None;
    }

    pub fn set_muted(&mut self, player: PlayerId, muted: bool) {
        if let Some(member) = self.members.get_mut(player) {
            member.muted = muted;
        }
    }

    pub fn set_look(&mut self, player: PlayerId, look: Look) {
        if let Some(member) = self.members.get_mut(player) {
            member.look = Some(look);
        }
    }

    pub fn set_package(&mut self, player: PlayerId, package: PackageHash) {
        if let Some(member) = self.members.get_mut(player) {
            member.package = Some(package);
        }
    }

    pub fn ask_for_another(&mut self, player: PlayerId) -> Result<(), Refusal> {
        let member = self.members.get_mut(player).filter(|member| member.is_player());
        member.ok_or(Refusal::OnlyWatching)?.wants_another = true;
        Ok(())
    }

    pub fn forget_who_wants_another(&mut self) {
        self.members.all_mut().for_each(|member| member.wants_another = false);
    }

    pub fn invite(&mut self, players: Vec<(PlayerId, Name)>) {
        self.invited.extend(players);
    }

    pub fn uninvite(&mut self, player: PlayerId) {
        self.invited.remove(&player);
    }

    pub fn forget_invitations(&mut self) {
        self.invited.clear();
    }
}
