//! What a room calls its members. No two who hold a seat go by the same name.

use std::collections::HashSet;

use parlor_shared::ids::PlayerId;
use parlor_shared::limits::NAME_CHARS;
use parlor_shared::name::{Name, NameKey};
use parlor_shared::protocol::Refusal;

use super::{Room, Stage};
use crate::activity::Activity;
use crate::journal::Alias;

/// With a number, it stands in for a name that must not be shown.
const STAND_IN: &str = "Player";

impl Room {
    /// For someone who has just taken a seat.
    pub(super) fn give_name(&mut self, player: PlayerId) {
        if self.door.moderation.approve_names {
            self.hide_name(player);
        } else {
            self.show_typed_name(player);
        }
    }

    pub(super) fn hide_name(&mut self, player: PlayerId) {
        let Some(member) = self.members.get(&player).filter(|it| it.is_approved()) else { return };
        let name = self.free_name(&format!("{STAND_IN}{}", member.arrival), Some(player));
        self.call(player, Alias { name, approved: false });
    }

    /// Those who have left since the host's page was drawn are passed over.
    pub(super) fn approve(&mut self, players: &[PlayerId]) {
        for player in players {
            if self.members.get(player).is_some_and(|member| !member.is_approved()) {
                self.show_typed_name(*player);
            }
        }
    }

    pub(super) fn rename(&mut self, player: PlayerId, typed: &str) -> Result<(), Refusal> {
        let name = Name::parse(typed)?;
        let member = self.members.get(&player).filter(|member| !member.is_watcher());
        let old = member.ok_or(Refusal::NoSuchMember)?.typed.clone();
        if self.is_taken(&name.key(), Some(player)) {
            return Err(Refusal::NameInRoom { name });
        }
        self.log(Activity::by(&old, format_args!("was renamed {name} by the host.")));
        self.call(player, Alias { name, approved: true });
        Ok(())
    }

    /// The name itself if nobody but `owner` has it, and else with a number.
    pub(super) fn free_name(&self, wanted: &str, owner: Option<PlayerId>) -> Name {
        let mut name = Name::stored(wanted.to_owned());
        if self.is_taken(&name.key(), owner) {
            let taken: HashSet<_> = self.keys_in_use(owner).collect();
            let stem: String = wanted.chars().take(NAME_CHARS - 4).collect();
            let mut numbered = (2..).map(|number| Name::stored(format!("{stem}{number}")));
            name = numbered.find(|name| !taken.contains(&name.key())).unwrap_or(name);
        }
        name
    }

    fn show_typed_name(&mut self, player: PlayerId) {
        let Some(member) = self.members.get(&player) else { return };
        let name = self.free_name(member.typed.as_str(), Some(player));
        self.call(player, Alias { name, approved: true });
    }

    fn call(&mut self, player: PlayerId, alias: Alias) {
        let Some(member) = self.members.get_mut(&player) else { return };
        member.go_by(Some(alias));
        if let Some(away) = self.away.get_mut(&player) {
            away.name = member.name().clone();
        }
        let (alias, name) = (member.alias().cloned(), member.name().clone());
        match &mut self.stage {
            Stage::Playing(table) => table.rename(player, alias),
            Stage::Finished(display) => display.rename(player, name),
            Stage::Waiting | Stage::Closed => {}
        }
    }

    fn is_taken(&self, key: &NameKey, owner: Option<PlayerId>) -> bool {
        self.keys_in_use(owner).any(|used| used == key)
    }

    fn keys_in_use(&self, owner: Option<PlayerId>) -> impl Iterator<Item = &NameKey> {
        let others =
            self.members.iter().filter(move |(id, it)| Some(**id) != owner && !it.is_watcher());
        others.map(|(_, member)| member.key()).chain(self.bots.iter().map(|bot| &bot.key))
    }
}
