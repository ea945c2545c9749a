//! One seed's run. In a step a player acts, an actor works, or a fault is injected.

use std::collections::BTreeMap;

use parlor_core::journal::Record;
use parlor_shared::game::Dice;
use parlor_testing::machine::{Actor, Machine, Observed};

use crate::counts::Counts;
use crate::evenings::{Evenings, add_small_games};
use crate::locations::Locations;
use crate::person::Person;
use crate::replicas::Replicas;

pub struct Simulation {
    pub dice: Dice,
    pub machine: Machine,
    pub people: Vec<Person>,
    pub replicas: Replicas,
    pub locations: Locations,
    pub evenings: Evenings,
    /// Actors that are held up, and until which step.
    pub stalled: BTreeMap<Actor, u64>,
    pub steps: u64,
    pub counts: Counts,
}

impl Simulation {
    /// A run takes at least this many steps. Then everyone leaves.
    pub const STEPS: u64 = 6000;

    pub fn new(seed: u64) -> Self {
        let mut dice = Dice::new(seed);
        // Some runs have enough people for a room to send in batches.
        let count = if dice.below(10) == 0 { 24 } else { 3 + dice.below(6) };
        let mut people: Vec<_> = (0..count).map(|number| Person::new(number, number)).collect();
        // A second tab, or someone else who wants the name.
        people.extend((0..dice.below(2)).map(|_| Person::new(1, dice.below(3))));
        let mut machine = Machine::new();
        add_small_games(&machine.catalogue);
        machine.is_traced = std::env::var_os("PARLOR_SIM_TRACE").is_some();
        Self {
            dice,
            machine,
            people,
            replicas: Replicas::default(),
            locations: Locations::default(),
            evenings: Evenings::default(),
            stalled: BTreeMap::new(),
            steps: 0,
            counts: Counts::default(),
        }
    }

    pub fn run(mut self) -> Counts {
        // The faster people act, the more of their requests overlap.
        let steps_per_request = *self.pick(&[4, 10, 30]).unwrap();
        while self.steps < Self::STEPS {
            if self.one_in(1000) {
                self.check_when_idle();
            } else if self.one_in(40) {
                self.inject_fault();
            } else if self.one_in(steps_per_request) || !self.work() {
                self.someone_acts();
            }
        }
        self.check_when_idle();
        self.check_nothing_is_left();
        self.counts.by_name.insert("steps", self.steps);
        self.counts
    }

    pub fn one_in(&mut self, times: usize) -> bool {
        self.dice.below(times) == 0
    }

    pub fn pick<T>(&mut self, choices: impl IntoIterator<Item = T>) -> Option<T> {
        let choices = Vec::from_iter(choices);
        let index = self.dice.below(choices.len());
        choices.into_iter().nth(index)
    }

    /// Gives some actor a step, if any has work.
    pub fn work(&mut self) -> bool {
        self.stalled.retain(|_, until| *until > self.steps);
        let ready = self.machine.busy().filter(|actor| !self.stalled.contains_key(actor));
        let Some(actor) = self.pick(Vec::from_iter(ready)) else { return false };
        self.steps += 1;
        match self.machine.step(actor) {
            Observed::Received(connection, message) => {
                let reader = self.people.iter_mut().find(|it| it.connection == Some(connection));
                if let Some(reader) = reader {
                    reader.receive(&message, &mut self.replicas, &mut self.counts);
                }
            }
            Observed::Made(effects) => effects.iter().for_each(|made| {
                self.locations.note(made);
                self.evenings.note(made);
            }),
            Observed::Stored(write) => {
                for record in write.records {
                    match record {
                        Record::Opened(ref header, _) if header.room.heat_of.is_some() => {
                            self.counts.add("heats")
                        }
                        Record::Opened(_, ref setup) if !setup.bots.is_empty() => {
                            self.counts.add("with bots")
                        }
                        Record::Opened(..) => self.counts.add("without bots"),
                        Record::Seated { .. } => self.counts.add("latecomers"),
                        Record::Ended { .. } => self.counts.add("matches finished"),
                        _ => {}
                    }
                    self.replicas.note(record, &self.machine.catalogue);
                }
            }
            Observed::Nothing => {}
        }
        true
    }
}
