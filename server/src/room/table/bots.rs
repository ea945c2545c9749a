//! Lets bots move, each after a moment's thought. Their moves are stored like anyone's, so a
//! replay needs no bot.

use std::collections::BTreeMap;

use parlor_shared::game::{Bot, Crash, Dice, Input, Seat};

use super::Table;
use crate::referee::Rejection;
use crate::room::Scoreboard;

const SHORTEST_THOUGHT_MS: u64 = 700;
const LONGEST_THOUGHT_MS: u64 = 1700;

pub struct Bots {
    /// When each that is awaited will move.
    thinking: BTreeMap<Seat, u64>,
    dice: Dice,
}

impl Bots {
    pub fn new(seed: u64) -> Self {
        Self { thinking: BTreeMap::new(), dice: Dice::new(seed) }
    }

    pub fn due_at(&self) -> Option<u64> {
        self.thinking.values().min().copied()
    }

    /// A bot starts to think when people are shown that it is awaited.
    pub fn think(&mut self, scoreboard: &Scoreboard, now: u64) {
        for row in scoreboard.rows().iter().filter(|row| row.bot.is_some()) {
            if row.awaited {
                let extra = self.dice.roll() % (LONGEST_THOUGHT_MS - SHORTEST_THOUGHT_MS);
                self.thinking.entry(row.seat).or_insert(now + SHORTEST_THOUGHT_MS + extra);
            } else {
                self.thinking.remove(&row.seat);
            }
        }
    }

    pub fn stop_thinking(&mut self) {
        self.thinking.clear();
    }
}

impl Table {
    pub fn has_bots(&self) -> bool {
        !self.game.referee.bots().is_empty()
    }

    pub fn move_bots(&mut self, now: u64) -> Result<(), Rejection> {
        let due: Vec<_> = self.bots.thinking.extract_if(.., |_, at| *at <= now).collect();
        for (seat, _) in due {
            let referee = &mut self.game.referee;
            // The match may have moved on since it was last shown.
            let is_awaited = referee.outcome().is_none()
                && referee.public_text()?.standings[seat.index()].awaited;
            let Some(level) = referee.level_of(seat).filter(|_| is_awaited) else { continue };
            let action = referee.bot_move(Bot { seat, level }, self.bots.dice.roll() >> 11)?;
            self.apply(Input::Move { seat, action }, None, now).map_err(
                |rejection| match rejection {
                    Rejection::Refused(_) => {
                        Crash("the rules refused their own bot's move".into()).into()
                    }
                    crashed => crashed,
                },
            )?;
        }
        Ok(())
    }
}
