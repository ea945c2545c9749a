//! Adds a finished match to the evening, and moves the heats on.

use parlor_shared::game::Seat;
use parlor_shared::ids::{EntrantId, MatchNumber};
use parlor_shared::protocol::{Notice, Turns};
use rand::RngExt;

use crate::evening::{Entrants, Format, Heats, Kind, Line, Points, Score, Scoring};
use crate::journal::MatchHeader;
use crate::owner::SeatOwner;
use crate::room::Room;
use crate::room::live_match::MatchDisplay;

/// An uploaded game's scores could otherwise add up to infinity.
const LARGEST_SCORE: f64 = 1e12;

impl Room {
    /// Call it while the match is still the running one.
    pub(super) fn count_match(&mut self, result: &MatchDisplay) {
        let Some(live) = self.series.live() else { return };
        let header = live.header();
        let is_head_to_head = header.room.heat_of.is_some_and(|it| it != Turns::EveryoneOnce);
        let scoring = Scoring::of(live.manifest(), &live.setup().options, is_head_to_head);
        let mut scores = Vec::new();
        let mut winners = Vec::new();
        for row in result.scoreboard().rows() {
            let Some(entrant) = enter(&mut self.evening.entrants, header, row.seat) else {
                continue;
            };
            let points = match row.won {
                _ if scoring.adds_up => row.score.clamp(-LARGEST_SCORE, LARGEST_SCORE),
                true if result.is_draw() => 0.5,
                true => 1.0,
                false => 0.0,
            };
            let team = header.room.teams.get(row.seat.index()).copied();
            if !header.room.stand_ins.contains(&row.seat) {
                scores.push(Score { entrant, points, team });
            }
            winners.extend(row.won.then_some(entrant));
        }
        scores.sort_by(|a, b| b.points.total_cmp(&a.points));
        // Rules may end a match with no winner, and nobody has lost it unless they have left.
        if winners.is_empty() && is_head_to_head && result.scoreboard().count(|it| !it.left) > 1 {
            winners.extend(scores.iter().map(|score| score.entrant));
        }

        let number = header.room.number;
        let heats = self.evening.heats.as_mut().filter(|_| header.room.heat_of.is_some());
        self.evening.is_played = true;
        if heats.is_some_and(|heats| !heats.finish(winners)) {
            self.announce(Notice::PlayedAgain);
        } else {
            self.count(Line { scoring, points: Points::Match { number, scores, struck: false } });
        }
    }

    /// After a false start. The host can still put it back.
    pub(super) fn take_back_last_match(&mut self) {
        // It is not there if the standings were full.
        let _ = self.evening.ledger.strike(MatchNumber(self.series.started()), true);
        self.standings = self.evening.standings();
        self.evening.is_played = false;
        self.storage.require();
    }

    /// Between matches, fits the heats to the game and to who is present.
    pub(in crate::room) fn update_heats(&mut self) {
        let game = self.game.manifest();
        let most = usize::from(game.max_players);
        let fewest = usize::from(game.fewest_seats());
        let format = self.settings.turns.map(|turns| Format { turns, fewest, most });
        let are_too_many = usize::from(self.roster.taken()) > most;
        let to_draw = format.filter(|_| are_too_many);
        let wanted = |heats: &Heats| if heats.has_begun() { format } else { to_draw };
        self.evening.heats.take_if(|heats| wanted(heats) != Some(heats.format()));
        if self.evening.heats.is_none() {
            let Some(format) = to_draw else { return };
            self.evening.heats = Some(Heats::new(format, self.rng.random()));
        }

        let present = self.enter_everyone();
        let Some(heats) = &mut self.evening.heats else { return };
        heats.update(&present);
        self.count_byes();
    }

    pub(super) fn count_byes(&mut self) {
        for entrant in self.evening.heats.as_mut().map(Heats::take_byes).unwrap_or_default() {
            let options = self.content.suit_options(&self.game, self.settings.options.clone());
            let scoring = Scoring::of(self.game.manifest(), &options, true);
            let score = Score { entrant, points: 1.0, team: self.evening.team_of(entrant) };
            self.count(Line { scoring, points: Points::Bye(score) });
        }
    }

    fn count(&mut self, line: Line) {
        if self.evening.count(line) {
            self.standings = self.evening.standings();
            self.storage.hurry();
        } else {
            self.announce(Notice::StandingsFull);
        }
    }
}

fn enter(entrants: &mut Entrants, header: &MatchHeader, seat: Seat) -> Option<EntrantId> {
    let occupant = header.seats.get(seat.index())?;
    let kind = if occupant.owner == SeatOwner::Bot { Kind::Bot } else { Kind::Person };
    let look = header.room.looks.get(&seat).copied();
    let name = header.shown_name(seat)?;
    Some(entrants.enter(kind, occupant.name.key().as_str(), name.as_str(), look))
}
