//! What the host can do between matches, and the game changing under them.

use std::sync::Arc;

use parlor_shared::game::{GameId, Options};
use parlor_shared::ids::PlayerId;
use parlor_shared::name::Name;
use parlor_shared::protocol::{Notice, Refusal, RoomSettings};

use super::Room;
use crate::catalogue::Edition;

impl Room {
    pub(super) fn check_host(&self, me: PlayerId) -> Result<(), Refusal> {
        if self.host == Some(me) { Ok(()) } else { Err(Refusal::NotHost) }
    }

    /// The room, if `me` is its host and no match is running.
    pub(super) fn as_host(&mut self, me: PlayerId) -> Result<&mut Self, Refusal> {
        self.check_host(me)?;
        if self.table().is_some() {
            return Err(Refusal::MatchRunning);
        }
        self.batch.hurry();
        Ok(self)
    }

    pub(super) fn configure(&mut self, settings: RoomSettings) -> Result<(), Refusal> {
        let settings = settings.checked(self.edition.manifest(), self.present())?;
        if settings != self.settings {
            (self.settings, self.just_filled) = (settings, false);
            self.announce(Notice::SettingsChanged);
        }
        Ok(())
    }

    pub(super) fn switch_game(&mut self, game: &GameId, options: Options) -> Result<(), Refusal> {
        let edition = self.catalogue.get(game).ok_or(Refusal::NoSuchGame)?;
        let (manifest, present) = (edition.manifest(), self.present());
        let defaults = RoomSettings::defaults(manifest, present);
        let RoomSettings { public, grace, .. } = self.settings;
        let settings = RoomSettings { public, grace, options, ..defaults };
        self.settings = settings.checked(manifest, present)?;
        (self.edition, self.just_filled) = (edition, false);
        self.close_match();
        self.announce(Notice::GameSwitched { game: game.clone() });
        Ok(())
    }

    pub(super) fn hand_over(&mut self, name: Name, heir: PlayerId) -> Result<(), Refusal> {
        let host = self.other_member(heir)?;
        self.host = Some(heir);
        self.announce(Notice::HostHandedOver { name, host });
        Ok(())
    }

    pub(super) fn remove(&mut self, host: Name, player: PlayerId) -> Result<(), Refusal> {
        let name = self.other_member(player)?;
        if let Some(member) = self.members.get(&player) {
            self.out.notify(member.connection, Notice::YouWereRemoved { host });
        }
        self.unseat(player);
        self.announce(Notice::MemberRemoved { name });
        Ok(())
    }

    fn other_member(&self, player: PlayerId) -> Result<Name, Refusal> {
        if self.host == Some(player) {
            return Err(Refusal::NotYourself);
        }
        Ok(self.members.get(&player).ok_or(Refusal::NoSuchMember)?.name.clone())
    }

    /// Takes up the newest version for the next match. A running one keeps its own.
    pub(super) fn game_changed(&mut self, game: &GameId) {
        if self.edition.manifest().id != *game {
            return;
        }
        let Some(newest) = self.catalogue.get(game) else {
            let title = self.edition.manifest().name.clone();
            return self.announce(Notice::GameRemoved { title });
        };
        if newest.entry.package != self.edition.entry.package {
            let version = newest.manifest().version.clone();
            self.announce(Notice::GameUpdated { game: game.clone(), version });
        }
        self.adopt(newest);
    }

    /// Keeps as much of the settings as the new version allows. If it has too few seats for those
    /// present, they keep theirs, and starting is refused with the reason.
    pub(super) fn adopt(&mut self, edition: Arc<Edition>) {
        let (manifest, present) = (edition.manifest(), self.present());
        let RoomSettings { seats, options, .. } = &mut self.settings;
        *seats = (*seats).min(manifest.max_players).max(manifest.fewest_seats()).max(present);
        let kept = manifest.options.iter().map(|spec| {
            let chosen = options.remove(&spec.key).filter(|value| spec.kind.allows(value));
            (spec.key.clone(), chosen.unwrap_or_else(|| spec.kind.default_value()))
        });
        *options = kept.collect();
        self.edition = edition;
        self.batch.mark();
    }
}
