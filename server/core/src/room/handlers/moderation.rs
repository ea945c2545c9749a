//! The host's say over who is in the room, and under what name.

use parlor_shared::ids::PlayerId;
use parlor_shared::name::Name;
use parlor_shared::protocol::{Moderation, Notice, Refusal};

use crate::access::KeptOut;
use crate::activity::Activity;
use crate::room::Room;
use crate::room::live_match::LiveMatch;

impl Room {
    pub(super) fn moderate(&mut self, moderation: Moderation) {
        let before = self.access.moderation();
        self.access.set_moderation(moderation);
        if before.approve_names && !moderation.approve_names {
            self.approve(&self.roster.ids());
        }
        let switches = [
            (before.locked, moderation.locked, "The room's lock"),
            (!before.chat_off, !moderation.chat_off, "The room's chat"),
            (before.approve_names, moderation.approve_names, "Approving names"),
        ];
        for (_, is_on, what) in switches.into_iter().filter(|(was, is, _)| was != is) {
            self.log(Activity::new(format!("{what} is now {}.", if is_on { "on" } else { "off" })));
        }
        self.store_access();
    }

    /// Those who have left since the host's page was drawn are skipped.
    pub(super) fn approve(&mut self, players: &[PlayerId]) {
        for &player in players {
            if self.roster.member(player).is_some_and(|member| !member.is_approved()) {
                self.roster.show_typed_name(player);
                self.show_anew(player);
            }
        }
    }

    pub(super) fn rename(&mut self, player: PlayerId, typed: &str) -> Result<(), Refusal> {
        let name = Name::parse(typed)?;
        let member = self.roster.rename(player, name.clone())?;
        let renamed = Activity::by(&member.typed, format_args!("was renamed {name} by the host."));
        self.log(renamed);
        self.storage.hurry_if_stored();
        self.show_anew(player);
        Ok(())
    }

    pub(super) fn kick(&mut self, player: PlayerId) -> Result<(), Refusal> {
        self.check_removable(player)?;
        let host = self.roster.name_of(self.roster.host().ok_or(Refusal::NotHost)?)?;
        let member = self.roster.member(player).ok_or(Refusal::NoSuchMember)?;
        self.out.notify(member.connection, Notice::YouWereRemoved { host });
        self.storage.hurry_if_stored();
        // Only the host sees a watcher's name.
        if let Some(member) = self.remove_member(player).filter(|member| !member.is_watcher()) {
            self.announce(Notice::MemberRemoved { name: member.name().clone() });
        }
        Ok(())
    }

    /// Their row in the match then shows a number, since a rude name is the usual reason.
    pub(super) fn keep_out(&mut self, player: PlayerId) -> Result<(), Refusal> {
        self.check_removable(player)?;
        self.access.check_can_keep_out()?;
        let member = self.roster.member(player).ok_or(Refusal::NoSuchMember)?;
        self.access.keep_out(KeptOut {
            player,
            name: member.typed.clone(),
            owner: member.owner.clone(),
            browser: member.browser,
        });
        self.store_access();
        self.roster.hide_name(player);
        self.show_anew(player);
        self.kick(player)
    }

    pub(super) fn let_in(&mut self, player: PlayerId) {
        self.access.let_in(player);
        self.store_access();
    }

    /// A host must not win by removing their opponents. One who runs the game may have to remove.
    fn check_removable(&self, player: PlayerId) -> Result<(), Refusal> {
        let is_opponent =
            |live: &LiveMatch| !live.manifest().run_by_host && !self.settings.staging.presenter;
        if self.roster.is_host(player) {
            Err(Refusal::NotYourself)
        } else if self.series.played_by(player).is_some_and(is_opponent) {
            Err(Refusal::MatchRunning)
        } else {
            Ok(())
        }
    }

    fn store_access(&mut self) {
        if let Some(live) = self.series.live_mut() {
            live.change_room().access = self.access.clone();
        }
    }
}
