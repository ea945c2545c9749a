//! What a room calls its members. No two who have a seat go by the same name.

use parlor_shared::ids::PlayerId;
use parlor_shared::limits::NAME_CHARS;
use parlor_shared::name::{Name, NameKey};
use parlor_shared::protocol::Refusal;

use super::{Member, Roster};
use crate::owner::Alias;

/// With a number, it stands in for a name that must not be shown.
const STAND_IN: &str = "Player";

impl Roster {
    pub fn name_of(&self, player: PlayerId) -> Result<Name, Refusal> {
        Ok(self.member(player).ok_or(Refusal::NoSuchMember)?.name().clone())
    }

    pub fn hide_name(&mut self, player: PlayerId) {
        let Some(member) = self.member(player).filter(|it| it.is_approved()) else { return };
        let name = self.free_name(&format!("{STAND_IN}{}", member.arrival), Some(player));
        self.set_alias(player, Alias { name, approved: false });
    }

    pub fn show_typed_name(&mut self, player: PlayerId) {
        let Some(member) = self.member(player) else { return };
        let name = self.free_name(member.typed.as_str(), Some(player));
        self.set_alias(player, Alias { name, approved: true });
    }

    pub fn rename(&mut self, player: PlayerId, name: Name) -> Result<&Member, Refusal> {
        self.member(player).filter(|member| !member.is_watcher()).ok_or(Refusal::NoSuchMember)?;
        if self.is_taken(&name.key(), Some(player)) {
            return Err(Refusal::NameInRoom { name });
        }
        self.set_alias(player, Alias { name, approved: true }).ok_or(Refusal::NoSuchMember)
    }

    /// The name itself, or with a number if anyone but `asker` has it.
    pub(super) fn free_name(&self, wanted: &str, asker: Option<PlayerId>) -> Name {
        let name = Name::stored(wanted.to_owned());
        if !self.is_taken(&name.key(), asker) {
            return name;
        }
        let stem: String = wanted.chars().take(NAME_CHARS - 4).collect();
        let mut numbered = (2..).map(|number| Name::stored(format!("{stem}{number}")));
        numbered.find(|name| !self.is_taken(&name.key(), asker)).unwrap_or(name)
    }

    fn set_alias(&mut self, player: PlayerId, alias: Alias) -> Option<&Member> {
        let member = self.members.set_alias(player, alias)?;
        if let Some(away) = self.away.get_mut(&player) {
            away.name = member.name().clone();
        }
        Some(member)
    }

    fn is_taken(&self, key: &NameKey, asker: Option<PlayerId>) -> bool {
        self.members.has_name(key, asker) || self.bots.iter().any(|bot| bot.key == *key)
    }
}
