//! Who plays when, if more are present than the game seats.

use std::collections::HashSet;

use parlor_shared::game::Dice;
use parlor_shared::ids::EntrantId;
use parlor_shared::protocol::Turns;
use serde::{Deserialize, Serialize};

/// How to take turns, and how many a match seats.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Format {
    pub turns: Turns,
    pub fewest: usize,
    pub most: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Heats {
    format: Format,
    /// Decides the order of the draw.
    seed: u64,
    heats: Vec<Heat>,
    /// Until the first starts, the draw is made again whenever someone comes or goes.
    has_begun: bool,
    /// Those who have won without playing, and have not had their point yet.
    byes: Vec<EntrantId>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Heat {
    pub round: usize,
    pub players: Vec<EntrantId>,
    /// `Some` once it is over.
    pub winners: Option<Vec<EntrantId>>,
}

impl Heat {
    fn new(round: usize, players: impl IntoIterator<Item = EntrantId>) -> Self {
        Self { round, players: players.into_iter().collect(), winners: None }
    }
}

impl Heats {
    /// There are no heats until the first [`Self::update`].
    pub(crate) fn new(format: Format, seed: u64) -> Self {
        Self { format, seed, heats: Vec::new(), has_begun: false, byes: Vec::new() }
    }

    pub(crate) fn format(&self) -> Format {
        self.format
    }

    pub(crate) fn has_begun(&self) -> bool {
        self.has_begun
    }

    pub(crate) fn begin(&mut self) {
        self.has_begun = true;
    }

    pub(super) fn all(&self) -> &[Heat] {
        &self.heats
    }

    /// The index of the heat that is running, or else is next.
    pub(crate) fn current(&self) -> Option<usize> {
        self.heats.iter().position(|heat| heat.winners.is_none())
    }

    pub(crate) fn current_players(&self) -> &[EntrantId] {
        self.current().map_or(&[], |index| &self.heats[index].players)
    }

    /// Fits the heats to who is present, as far as that can be undone when someone comes back.
    pub(crate) fn update(&mut self, present: &[EntrantId]) {
        let field = self.in_drawn_order(present);
        match self.format.turns {
            Turns::EveryoneOnce => {
                let is_on = !self.has_begun || self.current().is_some();
                if is_on && !self.waiting(&field).is_empty() {
                    self.share_out(&field);
                }
            }
            _ if self.has_begun => {}
            Turns::RoundRobin => self.heats = round_robin(&field),
            Turns::KnockOut => self.draw_bracket(&field),
        }
    }

    /// The host starts the next heat, so whoever is not here for it loses their turn.
    pub(crate) fn skip_absent(&mut self, present: &[EntrantId]) {
        if self.format.turns == Turns::EveryoneOnce {
            return self.share_out(&self.in_drawn_order(present));
        }
        while let Some(index) = self.current() {
            self.heats[index].players.retain(|player| present.contains(player));
            if self.heats[index].players.len() == 2 {
                break;
            }
            self.give_bye(index);
        }
    }

    /// Where everyone plays once, whether they have had their turn. They may still fill up a heat.
    pub(crate) fn has_had_turn(&self, entrant: EntrantId) -> bool {
        self.format.turns == Turns::EveryoneOnce && self.played().any(|id| id == entrant)
    }

    /// Ends the current heat. Returns false if it must be played again.
    pub(crate) fn finish(&mut self, winners: Vec<EntrantId>) -> bool {
        let is_decided = self.format.turns != Turns::KnockOut || winners.len() < 2;
        if let Some(index) = self.current().filter(|_| is_decided) {
            self.close(index, winners);
        }
        is_decided
    }

    /// Byes count once a heat has been played, so a draw that the host gives up leaves no points.
    pub(crate) fn take_byes(&mut self) -> Vec<EntrantId> {
        let is_played = |heat: &Heat| heat.winners.is_some() && heat.players.len() > 1;
        if self.heats.iter().any(is_played) { std::mem::take(&mut self.byes) } else { Vec::new() }
    }

    fn in_drawn_order(&self, present: &[EntrantId]) -> Vec<EntrantId> {
        let mut field = present.to_vec();
        field.sort_by_cached_key(|id| Dice::new(self.seed ^ u64::from(id.0)).roll());
        field
    }

    fn played(&self) -> impl Iterator<Item = EntrantId> {
        let over = self.heats.iter().filter(|heat| heat.winners.is_some());
        over.flat_map(|heat| heat.players.iter().copied())
    }

    fn waiting(&self, field: &[EntrantId]) -> Vec<EntrantId> {
        let played: HashSet<_> = self.played().collect();
        field.iter().copied().filter(|id| !played.contains(id)).collect()
    }

    /// Divides those who have yet to play into heats that are as equal as can be. Others fill up a
    /// heat that would be too small.
    fn share_out(&mut self, field: &[EntrantId]) {
        self.heats.retain(|heat| heat.winners.is_some());
        let waiting = self.waiting(field);
        let mut rest = &waiting[..];
        for heats_left in (1..=waiting.len().div_ceil(self.format.most)).rev() {
            let (own, later) = rest.split_at(rest.len().div_ceil(heats_left));
            let others = field.iter().filter(|id| !own.contains(id));
            let players = own.iter().chain(others).take(own.len().max(self.format.fewest));
            self.heats.push(Heat::new(0, players.copied()));
            rest = later;
        }
    }

    /// The first round's byes are spread evenly, so that those who have one seldom meet next.
    fn draw_bracket(&mut self, field: &[EntrantId]) {
        let places = field.len().next_power_of_two();
        let first_round = places / 2;
        let pairs = field.len() - first_round;
        let mut drawn = field.iter().copied();
        self.heats.clear();
        self.byes.clear();
        for index in 0..first_round {
            let is_pair = (index + 1) * pairs / first_round > index * pairs / first_round;
            self.heats.push(Heat::new(0, drawn.by_ref().take(1 + usize::from(is_pair))));
        }
        for round in 1..places.ilog2() as usize {
            self.heats.extend((0..first_round >> round).map(|_| Heat::new(round, [])));
        }
        for index in 0..first_round {
            if self.heats[index].players.len() == 1 {
                self.give_bye(index);
            }
        }
    }

    /// To the heat's one player, if it has any.
    fn give_bye(&mut self, index: usize) {
        let winners = self.heats[index].players.clone();
        self.byes.extend(&winners);
        self.close(index, winners);
    }

    fn close(&mut self, index: usize, winners: Vec<EntrantId>) {
        // A bracket is stored round by round, so its first round is the larger half of the list.
        let next = self.heats.len().div_ceil(2) + index / 2;
        if self.format.turns == Turns::KnockOut
            && let Some(next) = self.heats.get_mut(next)
        {
            next.players.extend(&winners);
        }
        self.heats[index].winners = Some(winners);
    }
}

/// The circle method: one player stays put while the others move round. With an odd number, the
/// one who faces the empty place sits the round out.
fn round_robin(field: &[EntrantId]) -> Vec<Heat> {
    let mut circle = Vec::from_iter(field.iter().copied().map(Some));
    circle.resize(field.len().next_multiple_of(2), None);
    let mut heats = Vec::new();
    for round in 0..circle.len().saturating_sub(1) {
        let facing = circle.iter().zip(circle.iter().rev()).take(circle.len() / 2);
        heats.extend(facing.filter_map(|(a, b)| Some(Heat::new(round, [(*a)?, (*b)?]))));
        circle[1..].rotate_right(1);
    }
    heats
}
