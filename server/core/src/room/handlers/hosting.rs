//! What the host can change between matches, and what follows when their game is updated.

use std::sync::Arc;

use parlor_engine::catalogue::{ContentSet, GameVersion};
use parlor_shared::game::{GameId, Level, Options};
use parlor_shared::ids::PlayerId;
use parlor_shared::limits::{BOTS_PER_ROOM, SEATS_TAKING_TURNS};
use parlor_shared::name::Name;
use parlor_shared::protocol::{Notice, Refusal, Role, RoomSettings, SetError, Staging, Turns};
use rand::RngExt;

use crate::room::Room;
use crate::room::roster::Member;

impl Room {
    pub(super) fn configure(&mut self, settings: RoomSettings) -> Result<(), Refusal> {
        // The operator is no member, and so never has a seat.
        let host = self.roster.host().filter(|host| self.roster.member(*host).is_some());
        let had_seat = host.is_some() && !self.settings.staging.presenter;
        let has_seat = host.is_some() && !settings.staging.presenter;
        let taken = self.roster.taken() - u16::from(had_seat) + u16::from(has_seat);
        let manifest = self.game.manifest();
        let settings =
            settings.with_grace_filled_in(manifest, &self.policy).checked(manifest, taken)?;
        if settings == self.settings {
            return Ok(());
        }
        self.evening.top_five &= !manifest.top_five;
        self.settings = settings;
        if let Some(host) = host.filter(|_| had_seat != has_seat) {
            self.roster.appoint(host, self.hosts_role());
        }
        if !self.settings.public {
            self.remove_watchers();
        }
        self.just_filled = false;
        self.announce(Notice::SettingsChanged);
        Ok(())
    }

    pub(super) fn switch_game(
        &mut self,
        id: &GameId,
        options: Options,
        seats: Option<u16>,
        turns: Option<Turns>,
    ) -> Result<(), Refusal> {
        let game = self.catalogue.get(id).ok_or(Refusal::NoSuchGame)?;
        let manifest = game.manifest();
        let people = self.roster.players().count() as u16;
        let expected = usize::from(people) + self.roster.invited().len();
        let expected = expected.min(SEATS_TAKING_TURNS.into()) as u16;
        let are_too_many = seats.is_none() && expected > manifest.max_players;
        let RoomSettings { public, grace, staging, .. } = self.settings;
        let top_five = staging.top_five || self.evening.top_five;
        let settings = RoomSettings {
            seats: seats.unwrap_or(manifest.seats_for(expected)),
            public,
            grace: grace.map(|it| it.after_switch(self.game.manifest(), manifest, &self.policy)),
            staging: Staging { top_five, ..staging }.kept_for(manifest),
            turns: turns.or(are_too_many.then(|| Turns::default_for(manifest))),
            options,
            ..RoomSettings::defaults(manifest, people)
        };
        self.settings = settings.checked(manifest, people)?;
        self.content.fit_default_count(manifest, &mut self.settings.options);
        self.roster.fit_bots(&game, self.settings.turns.is_some());
        self.settings.seats = self.settings.seats.max(self.roster.taken());
        self.game = game;
        self.just_filled = false;
        self.evening.top_five = top_five;
        self.evening.heats = None;
        self.evening.is_played = false;
        self.evening.is_over = false;
        self.close_match();
        self.announce(Notice::GameSwitched { game: id.clone() });
        Ok(())
    }

    /// A presenter and the new host change places.
    pub(super) fn hand_over(
        &mut self,
        me: PlayerId,
        to: PlayerId,
        now: u64,
    ) -> Result<(), Refusal> {
        if to == me {
            return Err(Refusal::NotYourself);
        }
        if !self.roster.member(to).is_some_and(Member::is_player) {
            return Err(Refusal::NoSuchMember);
        }
        let is_presented = self.roster.presenter().is_some();
        self.roster.set_host(Some(to));
        if is_presented {
            self.roster.appoint(to, Role::Presenter);
            self.roster.appoint(me, Role::Player);
            self.just_filled = false;
            if self.roster.is_away(to) {
                self.hold_seat(to, now);
            }
        }
        let name = self.roster.name_of(me)?;
        self.announce(Notice::HostHandedOver { name, host: self.roster.name_of(to)? });
        Ok(())
    }

    pub(super) fn add_bot(&mut self, level: Option<Level>) -> Result<(), Refusal> {
        let level = self.game.bot_level(level)?;
        self.check_vacancy()?;
        if self.roster.bots().len() >= BOTS_PER_ROOM {
            return Err(Refusal::TooManyBots { max: BOTS_PER_ROOM });
        }
        let name = self.roster.add_bot(level);
        self.note_if_filled();
        self.announce(Notice::JoinedRoom { name });
        Ok(())
    }

    pub(super) fn remove_bot(&mut self, name: Name) -> Result<(), Refusal> {
        let bot = self.roster.remove_bot(&name)?;
        if let Some(entrant) = self.entrant_of_bot(&bot) {
            self.evening.entrants.release(entrant);
        }
        self.just_filled = false;
        self.announce(Notice::LeftRoom { name });
        Ok(())
    }

    /// Deals from the host's own set from now on, or with `None` from the server's again.
    pub(super) fn set_content(
        &mut self,
        set: Option<ContentSet>,
        count: Option<usize>,
    ) -> Result<(), Refusal> {
        let game = self.game.clone();
        let game = game.manifest();
        let takes_a_set = game.content.is_some() || game.deck.is_some();
        if !takes_a_set || set.as_ref().is_some_and(|set| !set.fits(game)) {
            return Err(Refusal::Set(SetError::WrongGame));
        }
        self.announce(match set.as_ref().filter(|_| game.deck.is_none()) {
            Some(set) => Notice::SetChosen { title: set.title.clone(), items: set.items.len() },
            None => Notice::SettingsChanged,
        });
        self.content.replace_own_set(game, set.map(Arc::new), self.rng.random());
        self.content.set_count(game, &mut self.settings.options, count);
        Ok(())
    }

    /// When their host leaves. The next host could otherwise read them by playing them.
    pub(super) fn drop_own_sets(&mut self) {
        if self.content.own_sets.is_empty() {
            return;
        }
        self.content.own_sets.clear();
        self.content.restart(self.rng.random());
        if let Some(live) = self.series.live_mut() {
            live.change_room().has_own_deck = false;
        }
        self.content.set_count(self.game.manifest(), &mut self.settings.options, None);
    }

    /// Takes the newest version for the next match. A running match keeps its own.
    pub(super) fn game_changed(&mut self, game: &GameId) {
        if self.game.manifest().id != *game {
            return;
        }
        let Some(newest) = self.catalogue.get(game) else {
            let title = self.game.manifest().name.clone();
            return self.announce(Notice::GameRemoved { title });
        };
        if newest.entry.package != self.game.entry.package {
            let version = newest.manifest().version.clone();
            self.announce(Notice::GameUpdated { game: game.clone(), version });
        }
        self.adopt_version(newest);
    }

    /// Keeps as much of the settings as the new version allows. If it has too few seats for those
    /// present, they take turns.
    pub(in crate::room) fn adopt_version(&mut self, game: Arc<GameVersion>) {
        self.game = game;
        let manifest = self.game.manifest();
        let RoomSettings { seats, options, staging, turns, .. } = &mut self.settings;
        *staging = staging.kept_for(manifest);
        turns.take_if(|turns| turns.check(manifest, 0).is_err());
        self.roster.fit_bots(&self.game, turns.is_some());
        if self.roster.taken() > manifest.max_players {
            turns.get_or_insert(Turns::default_for(manifest));
        }
        let most = Turns::most_seats(*turns, manifest);
        *seats = (*seats).min(most).max(manifest.fewest_seats()).max(self.roster.taken());
        let kept = manifest.options.iter().map(|spec| {
            let chosen = options.remove(&spec.key).filter(|value| spec.kind.allows(value));
            (spec.key.clone(), chosen.unwrap_or_else(|| spec.kind.default_value()))
        });
        *options = kept.collect();
        self.publisher.mark();
    }
}
