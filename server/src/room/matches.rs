//! A match's life in its room: the start rules, its inputs, and its end.

use parlor_shared::game::{Crash, Input, Setup, StartRule};
use parlor_shared::ids::MatchNumber;
use parlor_shared::protocol::{Notice, Refusal, ServerMessage};
use rand::RngExt;

use super::{Room, Stage, Table, connections};
use crate::activity::Activity;
use crate::catalogue::Edition;
use crate::referee::Rejection;

/// Seeds stay within the whole numbers that any language's JSON reader keeps exact.
const SEEDS: u64 = 1 << 53;

impl Room {
    pub(super) fn start_if_due(&mut self, now: u64) {
        let due = self.just_filled && self.settings.start_rule == StartRule::Automatic;
        if due && self.check_startable().is_ok() {
            // If the rules refuse, the host is told why on pressing the button.
            let _ = self.start(now);
        }
    }

    pub(super) fn start(&mut self, now: u64) -> Result<(), Refusal> {
        self.check_startable()?;
        self.just_filled = false;
        let edition = self.edition.clone();
        let setup = Setup {
            seats: self.present(),
            options: self.settings.options.clone(),
            content: self.deck.deal(&edition, &self.settings.options),
            seed: self.rng.random_range(..SEEDS),
        };
        let number = MatchNumber(self.matches + 1);
        let table = Table::start(number, edition.clone(), &setup, &self.members, now);
        let table = table.map_err(|rejection| self.rejected(&edition, rejection))?;

        self.close_match();
        (self.matches, self.stage) = (number.0, Stage::Playing(Box::new(table)));
        let game = edition.manifest().id.clone();
        self.announce(Notice::MatchStarted { game, players: self.members.len() });
        self.batch.hurry();
        // Now, so that the match is announced before its first event.
        self.publish_room(now);
        Ok(())
    }

    fn check_startable(&self) -> Result<(), Refusal> {
        let (manifest, taken) = (self.edition.manifest(), self.present());
        self.catalogue.get(&manifest.id).ok_or(Refusal::GameRemoved)?;
        let (seats, min) = (self.settings.seats, manifest.fewest_seats());
        match self.settings.start_rule {
            StartRule::AnyTime if taken < min => return Err(Refusal::TooFewPlayers { min }),
            StartRule::WhenFull | StartRule::Automatic if taken < seats => {
                return Err(Refusal::SeatsEmpty { taken, seats });
            }
            _ => {}
        }
        self.settings.clone().checked(manifest, taken)?;
        match self.members.values().find(|member| !self.is_ready(member)) {
            Some(member) => Err(Refusal::NotAllReady { name: member.name.clone() }),
            None => Ok(()),
        }
    }

    pub(super) fn run_timer(&mut self, now: u64) {
        if self.table().is_some_and(|table| table.time_is_up(now)) {
            // The rules cannot refuse a timer, and `play` has dealt with a crash.
            let _ = self.play(&Input::TimeUp, now);
            self.publish_room(now);
        }
    }

    /// Gives the running match an input, and shows the result when it is due.
    pub(super) fn play(&mut self, input: &Input, now: u64) -> Result<(), Refusal> {
        let Stage::Playing(table) = &mut self.stage else { return Err(Refusal::NoMatch) };
        if let Err(rejection) = table.apply(input, now) {
            let edition = table.edition().clone();
            return Err(self.rejected(&edition, rejection));
        }
        self.publish_match(now);
        Ok(())
    }

    pub(super) fn publish_match(&mut self, now: u64) {
        let Stage::Playing(table) = &mut self.stage else { return };
        if let Err(crash) = table.publish(&self.members, &self.code, now, &mut self.out) {
            let edition = table.edition().clone();
            return self.crashed(&edition, &crash);
        }
        let Some(outcome) = table.outcome() else { return };
        if table.edition().manifest().content.is_some() {
            self.deck.advance(outcome.content_used);
        }
        let scoreboard = table.scoreboard().clone();
        self.announce(scoreboard.result());
        self.stage = Stage::Finished(scoreboard);
        self.batch.hurry();
    }

    /// Takes the running match, or the last one's result, off every page.
    pub(super) fn close_match(&mut self) {
        if matches!(self.stage, Stage::Playing(_) | Stage::Finished(_)) {
            self.stage = Stage::Waiting;
            self.out.send(connections(&self.members), ServerMessage::MatchClosed);
        }
    }

    fn rejected(&mut self, edition: &Edition, rejection: Rejection) -> Refusal {
        match rejection {
            Rejection::Refused(refusal) => refusal,
            Rejection::Crashed(crash) => {
                self.crashed(edition, &crash);
                Refusal::GameCrashed
            }
        }
    }

    fn crashed(&mut self, edition: &Edition, crash: &Crash) {
        let manifest = edition.manifest();
        self.close_match();
        self.announce(Notice::MatchCrashed { game: manifest.id.clone() });
        self.log(Activity::new(format!("{} {} failed: {crash}", manifest.id, manifest.version)));
        self.batch.hurry();
    }
}
