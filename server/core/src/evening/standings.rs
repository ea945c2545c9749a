//! Works out the standings from the ledger.
//!
//! With one leg, the points are its totals. With more, each leg gives up to 100, by the share of
//! the others in it that are behind, so that a game with large scores does not decide the evening.

use std::collections::{BTreeMap, HashMap};

use parlor_shared::ids::EntrantId;

use super::ledger::{Ledger, Line, Points, Scoring};

const POINTS_PER_LEG: f64 = 100.0;

type Totals = BTreeMap<EntrantId, f64>;

#[derive(Default)]
pub struct Standings {
    pub legs: Vec<Leg>,
    /// Best first.
    pub rows: Vec<Ranked>,
    positions: HashMap<EntrantId, usize>,
}

/// Matches of one game and one way of scoring, in a row. A struck match is as if never played.
pub struct Leg {
    pub scoring: Scoring,
    /// Indexes into the ledger.
    pub lines: Vec<usize>,
    /// Of those who played in it.
    pub totals: Totals,
}

pub struct Ranked {
    pub id: EntrantId,
    pub points: f64,
    pub rank: usize,
}

impl Standings {
    /// By player if there are no `teams`.
    pub fn of(ledger: &Ledger, teams: &[EntrantId]) -> Self {
        let legs = legs(ledger.lines(), teams);
        let points = match &legs[..] {
            [only] => only.totals.clone(),
            _ => sum(legs.iter().flat_map(|leg| shares(&leg.totals))),
        };
        let rows = ranked(points);
        let positions = rows.iter().enumerate().map(|(position, row)| (row.id, position)).collect();
        Self { legs, rows, positions }
    }

    pub(crate) fn position_of(&self, id: EntrantId) -> Option<usize> {
        self.positions.get(&id).copied()
    }
}

fn legs(lines: &[Line], teams: &[EntrantId]) -> Vec<Leg> {
    let counted = Vec::from_iter((0..lines.len()).filter(|index| !lines[*index].is_struck()));
    let is_same = |a: &usize, b: &usize| lines[*a].scoring.is_same(&lines[*b].scoring);
    let is_scored_match = |line: &Line| {
        matches!(line.points, Points::Match { .. }) && !earned(line, teams).is_empty()
    };
    let has_scores = |run: &&[usize]| run.iter().any(|index| is_scored_match(&lines[*index]));
    // Byes and adjustments alone make no leg, and the legs on either side of them may be one.
    let counted = Vec::from_iter(counted.chunk_by(is_same).filter(has_scores).flatten().copied());
    counted.chunk_by(is_same).map(|run| leg(lines, run, teams)).collect()
}

fn leg(lines: &[Line], run: &[usize], teams: &[EntrantId]) -> Leg {
    let in_leg = || run.iter().map(|index| &lines[*index]);
    let played = sum(in_leg().flat_map(|line| earned(line, teams)));
    let adjusted = Vec::from_iter(in_leg().filter_map(|line| match line.points {
        Points::Adjustment { entrant, points, .. } if played.contains_key(&entrant) => {
            Some((entrant, points))
        }
        _ => None,
    }));
    let totals = sum(played.into_iter().chain(adjusted));
    Leg { scoring: lines[run[0]].scoring.clone(), lines: run.to_vec(), totals }
}

/// What each player got in a match, or each team: the mean of its members' who began it.
fn earned(line: &Line, teams: &[EntrantId]) -> Vec<(EntrantId, f64)> {
    let scores = line.scores().iter();
    if teams.is_empty() {
        return scores.map(|score| (score.entrant, score.points)).collect();
    }
    let means = teams.iter().filter_map(|&team| {
        let members = scores.clone().filter(|score| score.team == Some(team));
        let count = members.clone().count();
        let total: f64 = members.map(|score| score.points).sum();
        (count > 0).then(|| (team, total / count as f64))
    });
    means.collect()
}

fn shares(totals: &Totals) -> impl Iterator<Item = (EntrantId, f64)> {
    let mut sorted = Vec::from_iter(totals.values().copied());
    sorted.sort_by(f64::total_cmp);
    let others = sorted.len().saturating_sub(1).max(1) as f64;
    totals.iter().map(move |(&id, &total)| {
        let behind = sorted.partition_point(|other| *other < total);
        let level = sorted.partition_point(|other| *other <= total) - behind - 1;
        (id, POINTS_PER_LEG * (behind as f64 + level as f64 / 2.0) / others)
    })
}

/// The sums are rounded to nine decimals, so that three thirds are level with one.
fn sum(parts: impl Iterator<Item = (EntrantId, f64)>) -> Totals {
    let mut totals = Totals::new();
    for (id, points) in parts {
        *totals.entry(id).or_default() += points;
    }
    // Adding 0 turns -0 into 0.
    totals.values_mut().for_each(|total| *total = (*total * 1e9).round() / 1e9 + 0.0);
    totals
}

fn ranked(points: Totals) -> Vec<Ranked> {
    let rows = points.into_iter().map(|(id, points)| Ranked { id, points, rank: 0 });
    let mut rows = Vec::from_iter(rows);
    rows.sort_by(|a, b| b.points.total_cmp(&a.points));
    let mut rank = 1;
    for tied in rows.chunk_by_mut(|a, b| a.points == b.points) {
        tied.iter_mut().for_each(|row| row.rank = rank);
        rank += tied.len();
    }
    rows
}
