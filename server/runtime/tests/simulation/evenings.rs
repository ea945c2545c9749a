//! What people ask of an evening, and its standings worked out a second way: from the stored
//! matches, by the plainest arithmetic. Only byes and the host's decisions are read from the room.

use std::collections::{BTreeMap, BTreeSet};

use parlor_core::effects::Effect;
use parlor_core::evening::{Evening, Kind, Line, Points};
use parlor_core::journal::Record;
use parlor_core::owner::SeatOwner;
use parlor_core::snapshot::{RoomRecord, RoomSnapshot};
use parlor_engine::catalogue::Catalogue;
use parlor_engine::registry::bundled;
use parlor_shared::ids::{EntrantId, MatchId, MatchNumber, RoomId};
use parlor_shared::protocol::*;

use crate::simulation::Simulation;

/// A kind of entrant, and their name as it is compared.
type Who = (Kind, String);
type Totals = BTreeMap<Who, f64>;

#[derive(Default)]
pub struct Evenings {
    /// The last snapshot that each room has made. A full disk may lack it.
    latest: BTreeMap<RoomId, RoomSnapshot>,
    started_afresh: BTreeSet<RoomId>,
}

impl Evenings {
    pub fn note(&mut self, effect: &Effect) {
        let Effect::Write(write) = effect else { return };
        for record in &write.records {
            match record {
                Record::Room(room, RoomRecord::State(snapshot)) => {
                    self.latest.insert(*room, *snapshot.clone());
                }
                // It can come back, if a full disk has left it a match to resume.
                Record::Room(room, RoomRecord::Closed) => {
                    self.latest.remove(room);
                    self.started_afresh.insert(*room);
                }
                _ => {}
            }
        }
    }

    pub fn crash(&mut self) {
        self.latest.clear();
    }
}

/// Games with few seats, so that players have to take turns.
pub fn add_small_games(catalogue: &Catalogue) {
    for (like, id, seats) in [("duel", "pair", 2), ("words", "trio", 3)] {
        let mut games = bundled().unwrap().into_iter();
        let mut game = games.find(|game| game.manifest().id.0 == like).unwrap();
        game.entry.manifest.id = id.into();
        game.entry.manifest.max_players = seats;
        catalogue.put(game);
    }
}

impl Simulation {
    pub fn evening_request(&mut self, room: &RoomView) -> Option<EveningRequest> {
        let evening = &room.evening;
        let team = self.pick(&evening.teams).map_or(EntrantId(1), |team| team.id);
        Some(match self.dice.below(24) {
            0..5 => {
                let count = self.pick([0, 2, 2, 3])?;
                let draft = |number| TeamDraft { id: None, name: format!("Team {number}") };
                EveningRequest::SetTeams { teams: (0..count).map(draft).collect() }
            }
            5 => EveningRequest::DealTeams,
            6 => EveningRequest::PickTeam { team },
            7 => EveningRequest::MoveToTeam { player: *self.pick(room.members.rows.keys())?, team },
            8..11 => EveningRequest::Strike {
                number: *self.pick(evening.matches.keys())?,
                struck: !self.one_in(3),
            },
            11..15 => EveningRequest::Adjust {
                leg: self.dice.below(evening.legs.len()),
                entrant: self.pick(room.standings.rows.values())?.id,
                points: self.pick([-1.0, 0.5, 3.0])?,
                reason: "Singing".into(),
            },
            15 => EveningRequest::StartAfresh,
            16 => EveningRequest::End,
            17..20 => {
                let game = self.game();
                let options = self.options(&game);
                EveningRequest::LineUp { item: None, game, options, turns: self.turns() }
            }
            _ => EveningRequest::PlayItem { item: evening.line_up.first()?.id },
        })
    }

    pub fn turns(&mut self) -> Option<Turns> {
        self.pick([Turns::EveryoneOnce, Turns::RoundRobin, Turns::KnockOut])
            .filter(|_| self.one_in(4))
    }

    /// A request may reach the sender's next room, so no open room is above suspicion.
    pub fn note_starting_afresh(&mut self) {
        self.evenings.started_afresh.extend(self.machine.rooms.keys());
    }

    pub fn check_standings(&mut self, room: &RoomView) {
        let stored = self.evenings.latest.get(&room.id).or(self.machine.disk.rooms.get(&room.id));
        let evening = stored.map(|it| it.evening().clone()).unwrap_or_default();
        self.check_every_match_is_counted_once(room.id, &evening);

        let legs = self.legs(room.id, &evening);
        let mut expected = Totals::new();
        for totals in &legs {
            for (who, total) in totals {
                let others = || totals.iter().filter(|(other, _)| *other != who).map(|it| it.1);
                let level = others().filter(|other| is_level(**other, *total)).count() as f64;
                let behind = others().filter(|it| *it < total && !is_level(**it, *total)).count();
                let share = 100.0 * (behind as f64 + level / 2.0) / others().count().max(1) as f64;
                *expected.entry(who.clone()).or_default() +=
                    if legs.len() == 1 { *total } else { share };
            }
        }
        assert_eq!((room.standings.total, room.evening.legs.len()), (expected.len(), legs.len()));
        for row in room.standings.rows.values() {
            let points = expected[&who(&evening, row.id)];
            let ahead = expected.values().filter(|it| **it > points && !is_level(**it, points));
            assert!(is_level(row.points, points), "{} has {}, not {points}", row.name, row.points);
            assert_eq!(row.rank, ahead.count() + 1);
        }
        if !expected.is_empty() {
            self.counts.add(if evening.teams().is_empty() {
                "standings"
            } else {
                "team standings"
            });
        }
        if legs.len() > 1 {
            self.counts.add("standings of several legs");
        }
    }

    fn check_every_match_is_counted_once(&self, room: RoomId, evening: &Evening) {
        let counted =
            Vec::from_iter(evening.ledger.lines().iter().filter_map(|line| match line.points {
                Points::Match { number, .. } => Some(number),
                _ => None,
            }));
        let ended =
            self.machine.disk.matches.values().filter(|it| it.is_over && it.header.room.id == room);
        let decided = ended.filter(|stored| {
            let winners = self.replicas.get(&stored.header.id()).result().winners;
            stored.header.room.heat_of != Some(Turns::KnockOut) || winners < Some(2)
        });
        let mut due = Vec::from_iter(decided.map(|stored| stored.header.room.number));
        due.sort();
        if self.evenings.started_afresh.contains(&room) {
            assert!(due.ends_with(&counted), "{counted:?} are not the last of {due:?}");
        } else {
            assert_eq!(counted, due);
        }
    }

    fn legs(&self, room: RoomId, evening: &Evening) -> Vec<Totals> {
        let lines = Vec::from_iter(evening.ledger.lines().iter().filter(|line| !line.is_struck()));
        let mut legs: Vec<(&Line, Totals, Vec<&Line>)> = Vec::new();
        for run in lines.chunk_by(|a, b| a.scoring == b.scoring) {
            let earned = Vec::from_iter(run.iter().flat_map(|it| self.earned(room, evening, it)));
            let mut matches = run.iter().filter(|it| matches!(it.points, Points::Match { .. }));
            if matches.all(|it| self.earned(room, evening, it).is_empty()) {
                continue;
            }
            if legs.last().is_none_or(|(first, ..)| first.scoring != run[0].scoring) {
                legs.push((run[0], Totals::new(), Vec::new()));
            }
            let (_, totals, in_leg) = legs.last_mut().unwrap();
            earned.into_iter().for_each(|(who, points)| *totals.entry(who).or_default() += points);
            in_leg.extend(run);
        }
        let adjusted = legs.into_iter().map(|(_, mut totals, in_leg)| {
            for line in in_leg {
                if let Points::Adjustment { entrant, points, .. } = line.points {
                    totals.entry(who(evening, entrant)).and_modify(|total| *total += points);
                }
            }
            totals
        });
        adjusted.collect()
    }

    fn earned(&self, room: RoomId, evening: &Evening, line: &Line) -> Vec<(Who, f64)> {
        let scores = match line.points {
            Points::Match { number, .. } => self.scores_in(room, number),
            Points::Bye(score) => vec![(who(evening, score.entrant), score.team, 1.0)],
            Points::Adjustment { .. } => Vec::new(),
        };
        if evening.teams().is_empty() {
            return scores.into_iter().map(|(who, _, points)| (who, points)).collect();
        }
        let means = evening.teams().iter().filter_map(|team| {
            let own = Vec::from_iter(scores.iter().filter(|it| it.1 == Some(*team)).map(|it| it.2));
            own.first()?;
            Some((who(evening, *team), own.iter().sum::<f64>() / own.len() as f64))
        });
        means.collect()
    }

    /// Each seat's player, team and points, by replaying the stored match.
    fn scores_in(&self, room: RoomId, number: MatchNumber) -> Vec<(Who, Option<EntrantId>, f64)> {
        let replica = self.replicas.get(&MatchId::new(room, number));
        let adds_up = ["quiz", "words", "trio"].contains(&replica.header.game.id.0.as_str());
        let for_a_win = if replica.result().draw { 0.5 } else { 1.0 };
        let stand_ins = &replica.header.room.stand_ins;
        let scores =
            replica.final_rows().iter().filter(|it| !stand_ins.contains(&it.seat)).map(|row| {
                let occupant = &replica.header.seats[row.seat.index()];
                let kind = if occupant.owner == SeatOwner::Bot { Kind::Bot } else { Kind::Person };
                let points = if adds_up { row.score } else { f64::from(row.won) * for_a_win };
                let team = replica.header.room.teams.get(row.seat.index()).copied();
                ((kind, occupant.name.key().as_str().to_owned()), team, points)
            });
        scores.collect()
    }
}

fn who(evening: &Evening, id: EntrantId) -> Who {
    let entrant = evening.entrants.get(id).unwrap();
    (entrant.kind, entrant.key.clone())
}

fn is_level(a: f64, b: f64) -> bool {
    (a - b).abs() < 1e-6
}
