//! An evening as a room's members see it.

use parlor_shared::ids::{EntrantId, ItemId, MatchNumber};
use parlor_shared::limits::{HEATS_PAGE, ROOM_PAGE};
use parlor_shared::protocol::{
    self, AdjustedPoints, CountedMatch, EveningView, HeatRow, LegRow, LineUpRow, SetSummary,
    StandingRow, TeamRow,
};

use super::{Evening, Heats, Item, Kind, Leg, Line, Points, Standings};

/// How many of a match's best are named.
const NAMED_BEST: usize = 3;

impl Evening {
    /// `present` are the players and bots in the room, and `set_for` gives an item's set.
    pub(crate) fn view(
        &self,
        standings: &Standings,
        present: impl Iterator<Item = EntrantId>,
        set_for: impl Fn(ItemId) -> Option<SetSummary>,
    ) -> EveningView {
        let latest_first = self.ledger.lines().iter().rev();
        let adjustments = self.adjustments(standings);
        let line_up = self.line_up.items().iter().map(|(id, item)| {
            let Item { game, title, options, turns } = item.clone();
            LineUpRow { id: *id, game, title, options, turns, set: set_for(*id) }
        });
        EveningView {
            legs: standings.legs.iter().map(|leg| self.leg_row(leg)).collect(),
            matches: latest_first.filter_map(|line| self.match_row(line)).take(ROOM_PAGE).collect(),
            adjustments: adjustments[adjustments.len().saturating_sub(ROOM_PAGE)..].to_vec(),
            teams: self.team_rows(present),
            line_up: line_up.collect(),
            heats: self.heats.as_ref().map(|heats| self.heats_page(heats)),
            is_played: self.is_played,
            // A strike or new teams can leave nobody to crown.
            is_over: self.is_over && !standings.legs.is_empty(),
        }
    }

    /// The row at a position, from 0.
    pub fn standing(&self, standings: &Standings, position: usize) -> Option<StandingRow> {
        let row = standings.rows.get(position)?;
        let entrant = self.entrants.get(row.id)?;
        Some(StandingRow {
            id: row.id,
            name: entrant.name.clone(),
            points: row.points,
            rank: row.rank,
            totals: standings.legs.iter().map(|leg| leg.totals.get(&row.id).copied()).collect(),
            bot: entrant.kind == Kind::Bot,
            look: entrant.look,
        })
    }

    /// Those that count in these standings.
    pub fn adjustments(&self, standings: &Standings) -> Vec<AdjustedPoints> {
        let mut rows = Vec::new();
        for (index, leg) in standings.legs.iter().enumerate() {
            for line in self.lines_of(leg) {
                if let Points::Adjustment { entrant, points, ref reason } = line.points
                    && leg.totals.contains_key(&entrant)
                {
                    let name = self.entrants.name(entrant).to_owned();
                    rows.push(AdjustedPoints { leg: index, name, points, reason: reason.clone() });
                }
            }
        }
        rows
    }

    fn lines_of(&self, leg: &Leg) -> impl Iterator<Item = &Line> {
        leg.lines.iter().filter_map(|index| self.ledger.lines().get(*index))
    }

    fn leg_row(&self, leg: &Leg) -> LegRow {
        let matches = self.lines_of(leg).filter(|line| matches!(line.points, Points::Match { .. }));
        LegRow {
            game: leg.scoring.game.clone(),
            title: leg.scoring.title.clone(),
            matches: matches.count(),
            adds_up: leg.scoring.adds_up,
        }
    }

    fn match_row(&self, line: &Line) -> Option<(MatchNumber, CountedMatch)> {
        let Points::Match { number, ref scores, struck } = line.points else { return None };
        // A match's scores are stored best first.
        let best = scores.iter().take(NAMED_BEST).filter(|it| it.points == scores[0].points);
        let row = CountedMatch {
            game: line.scoring.game.clone(),
            title: line.scoring.title.clone(),
            best: self.names(best.map(|score| &score.entrant)),
            struck,
        };
        Some((number, row))
    }

    fn team_rows(&self, present: impl Iterator<Item = EntrantId>) -> Vec<TeamRow> {
        if self.teams.is_empty() {
            return Vec::new();
        }
        let sizes = self.team_sizes(present);
        let rows = self.teams.iter().map(|&id| TeamRow {
            id,
            name: self.entrants.name(id).to_owned(),
            size: sizes.get(&id).copied().unwrap_or(0),
        });
        rows.collect()
    }

    fn heats_page(&self, heats: &Heats) -> protocol::Heats {
        let all = heats.all();
        let middle = heats.current().unwrap_or(all.len());
        let first = middle.saturating_sub(HEATS_PAGE / 2).min(all.len().saturating_sub(HEATS_PAGE));
        let rows = all.iter().enumerate().skip(first).take(HEATS_PAGE).map(|(number, heat)| {
            let row = HeatRow {
                round: heat.round,
                players: self.names(heat.players.iter()),
                is_over: heat.winners.is_some(),
                winners: self.names(heat.winners.iter().flatten()),
            };
            (number, row)
        });
        protocol::Heats {
            turns: heats.format().turns,
            total: all.len(),
            rounds: all.last().map_or(0, |heat| heat.round + 1),
            rows: rows.collect(),
            current: heats.current(),
        }
    }

    fn names<'a>(&self, ids: impl Iterator<Item = &'a EntrantId>) -> Vec<String> {
        ids.map(|id| self.entrants.name(*id).to_owned()).collect()
    }
}
