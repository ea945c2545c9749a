//! The start rules.

use parlor_shared::game::{Seat, Setup, StartRule};
use parlor_shared::ids::MatchNumber;
use parlor_shared::protocol::{Notice, Refusal};
use rand::RngExt;

use super::{Room, Saving, Stage, Table};
use crate::journal::{Heading, Occupant, Surroundings};
use crate::referee::Rejection;

/// Seeds stay within the whole numbers that any language's JSON reader keeps exact.
const SEEDS: u64 = 1 << 53;

impl Room {
    pub(super) fn start_if_due(&mut self, now: u64) {
        let is_automatic = self.settings.start_rule == StartRule::Automatic;
        if self.just_filled && is_automatic && self.away.is_empty() {
            // It is tried again when all are ready. Of any other refusal the host hears on pressing
            // the button.
            let _ = self.start(now);
        }
    }

    /// The match [`begin`](Self::begin)s once its start is stored.
    pub(super) fn start(&mut self, now: u64) -> Result<(), Refusal> {
        self.check_startable()?;
        self.just_filled = false;
        let (edition, heading) = (self.edition.clone(), self.heading());
        let setup = Setup {
            seats: self.present(),
            options: self.settings.options.clone(),
            content: self.deck.deal(&edition, &self.settings.options),
            seed: self.rng.random_range(..SEEDS),
            bots: Vec::new(),
        };
        let roster: Vec<_> = self.members.keys().copied().map(Some).collect();
        let started = Table::start(&heading, &roster, edition.clone(), setup, now)
            .and_then(|mut table| Ok((table.opening(heading)?, table)));
        match started {
            Ok((records, table)) => self.save(Saving::Start(Box::new(table)), records),
            Err(Rejection::Refused(refusal)) => return Err(refusal),
            Err(Rejection::Crashed(crash)) => {
                self.report_crash(&edition, &crash, now);
                return Err(Refusal::GameCrashed);
            }
        }
        Ok(())
    }

    pub(super) fn begin(&mut self, table: Box<Table>, now: u64) {
        let game = table.edition().manifest().id.clone();
        self.close_match();
        self.matches += 1;
        self.stage = Stage::Playing(table);
        self.announce(Notice::MatchStarted { game, players: self.members.len() });
        self.batch.hurry();
        // Now, so that the match is announced before its first event.
        self.publish_room(now);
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

    /// Seats the members in the order in which they came.
    fn heading(&self) -> Heading {
        let host = self.host.and_then(|host| self.members.get_index_of(&host)).unwrap_or(0);
        let seats = self.members.values().map(|member| Occupant {
            name: member.name.clone(),
            holder: member.holder.clone(),
            left: false,
        });
        Heading {
            game: self.edition.entry.reference(),
            package: self.edition.stored_as.clone(),
            room: Surroundings {
                id: self.id,
                number: MatchNumber(self.matches + 1),
                code: self.code.clone(),
                settings: self.settings.clone(),
                first_host: Seat(host as u16),
                operator: self.operator.clone(),
                deck: self.deck.clone(),
            },
            seats: seats.collect(),
        }
    }
}
