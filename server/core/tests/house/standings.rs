//! A room's standings, by player and by team.

use parlor_shared::ids::{EntrantId, MatchNumber};
use parlor_shared::limits::{EVENING_LINES, ROOM_PAGE, TOP_ROWS};
use parlor_shared::look::Look;
use parlor_shared::protocol::*;
use serde_json::json;

use crate::world::{DONE, Outcome, Who, World};

impl World {
    /// Each row's name, points and rank.
    pub fn standings(&self, who: Who) -> Vec<(String, f64, usize)> {
        let rows = self.room(who).standings.rows.into_values();
        rows.map(|row| (row.name, row.points, row.rank)).collect()
    }

    pub fn entrant(&self, who: Who, name: &str) -> EntrantId {
        self.room(who).standings.rows.values().find(|row| row.name == name).unwrap().id
    }

    pub fn gather_for_one_question(&mut self, members: &[Who]) {
        self.gather(members, "quiz", json!({"options": {"rounds": 1, "reveal_seconds": 0}}));
    }

    /// Plays a quiz in which the `winners` tie on every question. The first of `all` is the host.
    pub fn quiz_won_by(&mut self, all: &[Who], winners: &[Who]) {
        self.start(all[0]).unwrap();
        while self.room(all[0]).playing {
            for who in all {
                self.guess(*who, if winners.contains(who) { "8800" } else { "1" }).unwrap();
            }
            self.catch_up();
        }
    }

    pub fn set_teams(&mut self, host: Who, names: &[&str]) -> Outcome {
        let teams = names.iter().map(|name| TeamDraft { id: None, name: (*name).to_owned() });
        self.ask(host, EveningRequest::SetTeams { teams: teams.collect() })
    }

    pub fn adjust(&mut self, host: Who, leg: usize, name: &str, points: f64) -> Outcome {
        let entrant = self.entrant(host, name);
        self.ask(host, EveningRequest::Adjust { leg, entrant, points, reason: "Best hat".into() })
    }
}

pub fn rows<const N: usize>(rows: [(&str, f64, usize); N]) -> Vec<(String, f64, usize)> {
    rows.map(|(name, points, rank)| (name.to_owned(), points, rank)).into()
}

pub fn refused(error: EveningError) -> Outcome {
    Err(error.into())
}

#[test]
fn scores_add_up_within_a_leg_and_three_thirds_are_level_with_one() {
    let mut world = World::new();
    let all @ [ada, ben, cy, di] = world.guests();
    world.gather_for_one_question(&all);
    world.quiz_won_by(&all, &[di]);
    (0..3).for_each(|_| world.quiz_won_by(&all, &[ada, ben, cy]));
    let standings = world.standings(ben);
    assert_eq!(Vec::from_iter(standings.iter().map(|row| (row.1, row.2))), [(1.0, 1); 4]);
    assert_eq!(world.room(ben).evening.legs[0].matches, 4);
}

#[test]
fn with_several_legs_each_gives_up_to_100_to_those_who_played_in_it() {
    let mut world = World::new();
    let [ada, ben, cy, di] = world.guests();
    world.gather_for_one_question(&[ada, ben, cy]);
    (0..2).for_each(|_| world.quiz_won_by(&[ada, ben, cy], &[ben]));
    world.configure(ada, json!({"options": {"scoring": "closest"}})).unwrap();
    world.quiz_won_by(&[ada, ben, cy], &[cy]);
    assert_eq!(world.standings(ada), rows([("Ben", 2.0, 1), ("Cy", 1.0, 2), ("Ada", 0.0, 3)]));

    world.join(di, ada).unwrap();
    world.leave(cy);
    world.switch(ada, "words").unwrap();
    world.start(ada).unwrap();
    world.all_pass(&[ada, ben, di]);
    let expected = [("Ben", 150.0, 1), ("Ada", 50.0, 2), ("Cy", 50.0, 2), ("Di", 50.0, 2)];
    assert_eq!(world.standings(ada), rows(expected));
    assert_eq!(world.room(ada).standings.rows[&2].totals, [Some(1.0), None]);
}

#[test]
fn another_way_of_scoring_begins_a_new_leg_and_striking_it_joins_those_around_it() {
    let mut world = World::new();
    let all @ [ada, ben] = world.guests();
    world.gather_for_one_question(&all);
    for scoring in ["closest", "right", "closest"] {
        world.configure(ada, json!({"options": {"scoring": scoring}})).unwrap();
        world.quiz_won_by(&all, &[ben]);
    }
    assert_eq!(world.standings(ada), rows([("Ben", 250.0, 1), ("Ada", 50.0, 2)]));
    let strike = |struck| EveningRequest::Strike { number: MatchNumber(2), struck };
    assert_eq!(world.ask(ben, strike(true)), Err(Refusal::NotHost));
    assert_eq!(world.ask(ada, strike(true)), DONE);
    assert_eq!(world.standings(ben), rows([("Ben", 2.0, 1), ("Ada", 0.0, 2)]));
    world.ask(ada, strike(false)).unwrap();
    assert_eq!(world.room(ben).evening.legs.len(), 3);
}

#[test]
fn the_host_adjusts_a_total_with_a_reason_crowns_a_champion_and_starts_afresh() {
    let mut world = World::new();
    let all @ [ada, ben] = world.guests();
    world.gather_for_one_question(&all);
    assert_eq!(world.ask(ada, EveningRequest::End), refused(EveningError::NoStandings));
    world.quiz_won_by(&all, &[ben]);
    assert_eq!(world.adjust(ada, 1, "Ada", 2.5), refused(EveningError::NotInLeg));
    assert_eq!(
        world.adjust(ada, 0, "Ada", 1e9),
        refused(EveningError::PointsOutOfRange { max: 100_000 })
    );
    assert_eq!(world.adjust(ada, 0, "Ada", 2.5), DONE);
    assert_eq!(world.standings(ben), rows([("Ada", 2.5, 1), ("Ben", 1.0, 2)]));
    assert_eq!(world.room(ben).evening.adjustments[0].reason, "Best hat");

    world.ask(ada, EveningRequest::End).unwrap();
    assert!(world.room(ben).evening.is_over);
    world.ask(ada, EveningRequest::StartAfresh).unwrap();
    assert_eq!((world.standings(ben), world.room(ben).evening), (vec![], EveningView::default()));
}

#[test]
fn points_follow_a_player_who_comes_back_is_renamed_or_picks_a_look() {
    let mut world = World::new();
    let [ada, ben] = world.guests();
    world.gather_for_one_question(&[ada, ben]);
    world.quiz_won_by(&[ada, ben], &[ben]);
    world.ask(ben, Request::SignOut).unwrap();
    let ben = world.guest("ben");
    let look = Look { colour: 3, emblem: 4 };
    world.ask(ben, LobbyRequest::SetLook(look)).unwrap();
    world.join(ben, ada).unwrap();
    world.quiz_won_by(&[ada, ben], &[ben]);
    world.ask(ada, RoomRequest::Rename { player: world.id(ben), name: "Benny".into() }).unwrap();
    assert_eq!(world.standings(ada), rows([("Benny", 2.0, 1), ("Ada", 0.0, 2)]));
    assert_eq!(world.room(ada).standings.rows[&0].look, Some(look));
    assert!(world.game(ada).table.rows.values().any(|row| row.look == Some(look)));
}

#[test]
fn a_false_start_is_struck() {
    let mut world = World::new();
    let all @ [ada, ben] = world.guests();
    world.gather_for_one_question(&all);
    world.quiz_won_by(&all, &[ben]);
    world.ask(ada, RoomRequest::StartOver).unwrap();
    assert_eq!(world.standings(ada), []);
}

#[test]
fn a_team_scores_the_mean_of_its_members_and_keeps_its_points_when_they_move() {
    let mut world = World::new();
    let all @ [ada, ben, cy] = world.guests();
    world.gather_for_one_question(&all);
    assert_eq!(
        world.set_teams(ada, &["Owls"]),
        refused(EveningError::TeamCount { min: 2, max: 50 })
    );
    let twice = EveningError::TeamNameTwice { name: "owls".into() };
    assert_eq!(world.set_teams(ada, &["Owls", " owls "]), refused(twice));
    world.set_teams(ada, &["Owls", "Foxes"]).unwrap();
    let [owls, foxes] = [0, 1].map(|index| world.room(ada).evening.teams[index].id);
    for who in [ada, ben] {
        world.ask(who, EveningRequest::PickTeam { team: owls }).unwrap();
    }
    world.quiz_won_by(&all, &[ada]);
    assert_eq!(world.membership(cy).team, Some(foxes));
    assert_eq!(world.standings(cy), rows([("Owls", 0.5, 1), ("Foxes", 0.0, 2)]));

    world.ask(ada, EveningRequest::MoveToTeam { player: world.id(ada), team: foxes }).unwrap();
    world.quiz_won_by(&all, &[ada, cy]);
    let teams = vec![
        TeamDraft { id: Some(owls), name: "Foxes".into() },
        TeamDraft { id: Some(foxes), name: "Cubs".into() },
    ];
    world.ask(ada, EveningRequest::SetTeams { teams }).unwrap();
    world.adjust(ada, 0, "Cubs", 1.0).unwrap();
    let by_team = rows([("Cubs", 1.5, 1), ("Foxes", 0.5, 2)]);
    assert_eq!(world.standings(cy), by_team);

    world.set_teams(ada, &[]).unwrap();
    assert_eq!(world.standings(cy), rows([("Ada", 1.5, 1), ("Cy", 0.5, 2), ("Ben", 0.0, 3)]));
    world.set_teams(ada, &["Cubs", "Foxes"]).unwrap();
    assert_eq!(world.standings(cy), by_team);
}

#[test]
fn teams_are_dealt_evenly() {
    let mut world = World::new();
    let crowd = world.crowd(8);
    world.gather_for_one_question(&crowd);
    world.set_teams(crowd[0], &["A", "B", "C"]).unwrap();
    world.ask(crowd[0], EveningRequest::DealTeams).unwrap();
    assert_eq!(
        Vec::from_iter(world.room(crowd[7]).evening.teams.iter().map(|it| it.size)),
        [3, 3, 2]
    );
}

#[test]
fn a_crowd_gets_a_page_and_its_own_row_or_only_the_best_five() {
    let mut world = World::new();
    let crowd = world.crowd(ROOM_PAGE + 2);
    let (host, last) = (crowd[0], crowd[ROOM_PAGE + 1]);
    world.gather(
        &crowd,
        "quiz",
        json!({"seats": 60, "options": {"rounds": 1, "reveal_seconds": 0}}),
    );
    world.quiz_won_by(&crowd, &crowd[..=ROOM_PAGE]);
    let standings = world.room(last).standings;
    assert_eq!((standings.total, standings.rows.len()), (ROOM_PAGE + 2, ROOM_PAGE));
    assert_eq!(world.membership(last).standing.unwrap().rank, ROOM_PAGE + 2);
    let rest = EveningRequest::ListStandings { offset: ROOM_PAGE };
    assert!(
        matches!(world.ask(last, rest.clone()), Ok(Answer::Standings(rows)) if rows.len() == 2)
    );

    world.configure(host, json!({"staging": {"top_five": true}})).unwrap();
    assert_eq!(world.standings(last).len(), TOP_ROWS);
    world.switch(host, "words").unwrap();
    assert_eq!(world.ask(last, rest), Err(Refusal::OnlyTopFive));
    world.switch(host, "quiz").unwrap();
    assert!(world.room(last).settings.staging.top_five);
    world.configure(host, json!({"staging": {"top_five": false}})).unwrap();
    assert_eq!(world.standings(last).len(), ROOM_PAGE);
}

#[test]
fn when_the_standings_are_full_the_room_plays_on_and_says_so() {
    let mut world = World::new();
    let all @ [ada, ben] = world.guests();
    world.gather_for_one_question(&all);
    world.quiz_won_by(&all, &[ben]);
    (1..EVENING_LINES).for_each(|_| assert_eq!(world.adjust(ada, 0, "Ada", 1.0), DONE));
    assert_eq!(world.adjust(ada, 0, "Ada", 1.0), refused(EveningError::Full));
    world.quiz_won_by(&all, &[ben]);
    assert!(world.heard(ben, Notice::StandingsFull));
    assert_eq!(world.standings(ben), rows([("Ada", 499.0, 1), ("Ben", 1.0, 2)]));
}
