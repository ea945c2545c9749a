//! Faults: passing time, delays, dropped connections, a full disk, and crashes.

use parlor_core::connection::Hangup;
use parlor_testing::machine::Actor;

use crate::locations::Locations;
use crate::simulation::Simulation;

impl Simulation {
    pub fn inject_fault(&mut self) {
        self.steps += 1;
        if self.machine.disk.is_full && self.one_in(3) {
            self.machine.disk.is_full = false;
        }
        match self.dice.below(100) {
            0 => self.crash(),
            1..5 => self.machine.disk.is_full = true,
            5..12 => self.drop_someone(),
            12..20 => self.stall(Actor::Journal),
            20..50 => {
                if let Some(actor) = self.pick(Vec::from_iter(self.machine.busy())) {
                    self.stall(actor);
                }
            }
            50..52 => self.machine.wait(120_000),
            62..68 => drop(self.operator_acts()),
            52..62 => self.machine.wait(self.dice.below(30_000) as u64),
            _ => self.machine.wait(self.dice.below(200) as u64),
        }
    }

    fn stall(&mut self, actor: Actor) {
        self.stalled.insert(actor, self.steps + self.dice.below(100) as u64);
    }

    fn drop_someone(&mut self) {
        let who = self.dice.below(self.people.len());
        let hangup = if self.one_in(2) { Hangup::NodeLost } else { Hangup::Broke };
        // The server may learn of it only after the player is back.
        if let (Some(connection), true) = (self.people[who].connection, self.one_in(2)) {
            self.stall(Actor::Socket(connection));
        }
        self.people[who].hang_up(hangup, &mut self.machine);
        self.counts.add("drops");
    }

    fn crash(&mut self) {
        for person in &mut self.people {
            person.hang_up(Hangup::Broke, &mut self.machine);
        }
        self.machine.crash(1000 + self.dice.below(600_000) as u64);
        self.locations = Locations::default();
        self.evenings.crash();
        self.counts.add("crashes");
    }
}
