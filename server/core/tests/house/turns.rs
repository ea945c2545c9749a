//! Taking turns at a game that seats fewer than are present.

use std::collections::BTreeSet;

use parlor_engine::registry::bundled;
use parlor_shared::game::Options;
use parlor_shared::protocol::*;
use serde_json::json;

use crate::standings::refused;
use crate::world::{Outcome, Who, World};

/// A room of `size`, on a server that has a duel of two, `pair`.
fn room_of(size: usize) -> (World, Vec<Who>) {
    let mut world = World::new();
    let mut pair = bundled().unwrap().into_iter().find(|it| it.manifest().id.0 == "duel").unwrap();
    pair.entry.manifest.id = "pair".into();
    pair.entry.manifest.max_players = 2;
    world.catalogue.put(pair);
    let crowd = world.crowd(size);
    world.gather(&crowd, "quiz", json!({}));
    (world, crowd)
}

impl World {
    fn take_turns(&mut self, host: Who, game: &str, turns: Turns) -> Outcome {
        let (game, options) = (game.into(), Options::new());
        self.ask(host, RoomRequest::SwitchGame { game, options, seats: None, turns: Some(turns) })
    }

    fn heats(&self, who: Who) -> Heats {
        self.room(who).evening.heats.unwrap()
    }

    /// Returns those who play it, in seat order.
    fn start_heat(&mut self, crowd: &[Who]) -> Vec<Who> {
        let heats = self.heats(crowd[0]);
        self.start(crowd[0]).unwrap();
        let announced = &heats.rows[&heats.current.unwrap()].players;
        assert_eq!(BTreeSet::from_iter(&self.seated(crowd[0])), BTreeSet::from_iter(announced));
        crowd.iter().copied().filter(|who| self.seat(*who).is_some()).collect()
    }

    /// The first seat wins, or with `is_draw` both go out together.
    fn fight(&mut self, players: &[Who], is_draw: bool) {
        for round in 0..3 {
            let strikes_back = is_draw || round > 0;
            let moves = [
                (json!("charge"), if strikes_back { json!("charge") } else { json!("block") }),
                (
                    json!({"attack": 1}),
                    if strikes_back { json!({"attack": 0}) } else { json!("charge") },
                ),
            ];
            for (first, second) in moves {
                self.play(players[0], first).unwrap();
                // Whoever is charged already cannot charge.
                self.play(players[1], second)
                    .or_else(|_| self.play(players[1], json!("block")))
                    .unwrap();
            }
        }
        assert!(!self.room(players[0]).playing);
    }

    fn points(&self, who: Who) -> Vec<f64> {
        self.standings(who).into_iter().map(|(_, points, _)| points).collect()
    }
}

#[test]
fn everyone_plays_once_in_heats_that_are_as_equal_as_can_be() {
    let (mut world, crowd) = room_of(17);
    world.switch(crowd[0], "words").unwrap();
    assert_eq!(world.room(crowd[0]).settings.seats, 17);
    let mut heats = Vec::new();
    while world.heats(crowd[0]).current.is_some() {
        let players = world.start_heat(&crowd);
        world.all_pass(&players);
        world.catch_up();
        heats.push(players);
    }
    assert_eq!(Vec::from_iter(heats.iter().map(Vec::len)), [6, 6, 5]);
    assert_eq!(BTreeSet::from_iter(heats.concat()).len(), 17);
    assert_eq!(world.room(crowd[0]).standings.total, 17);
}

#[test]
fn a_heat_that_would_be_too_small_is_filled_up_by_someone_who_scores_nothing_in_it() {
    let (mut world, crowd) = room_of(3);
    world.take_turns(crowd[0], "pair", Turns::EveryoneOnce).unwrap();
    let heats = Vec::from_iter(world.heats(crowd[0]).rows.into_values().map(|heat| heat.players));
    assert_eq!(Vec::from_iter(heats.iter().map(Vec::len)), [2, 2]);
    assert_eq!(BTreeSet::from_iter(heats.concat()).len(), 3);
    for _ in 0..2 {
        let players = world.start_heat(&crowd);
        world.fight(&players, true);
    }
    assert_eq!(world.points(crowd[0]), [0.5; 3]);
}

#[test]
fn in_a_round_robin_each_meets_each_and_a_draw_is_a_half() {
    let (mut world, crowd) = room_of(5);
    let only_for_two = EveningError::OnlyForTwo { game: "words".into() };
    assert_eq!(world.take_turns(crowd[0], "words", Turns::RoundRobin), refused(only_for_two));
    world.take_turns(crowd[0], "pair", Turns::RoundRobin).unwrap();
    let mut pairs = BTreeSet::new();
    while world.heats(crowd[0]).current.is_some() {
        let players = world.start_heat(&crowd);
        world.fight(&players, players == crowd[3..]);
        assert!(pairs.insert(players));
    }
    assert_eq!(world.points(crowd[0]), [4.0, 3.0, 2.0, 0.5, 0.5]);
}

#[test]
fn in_a_knock_out_a_bye_is_a_win_and_a_draw_is_played_again() {
    let (mut world, crowd) = room_of(6);
    world.switch(crowd[0], "pair").unwrap();
    let heats = world.heats(crowd[5]);
    assert_eq!((heats.turns, heats.total, heats.rounds), (Turns::KnockOut, 7, 3));

    let drawn = world.start_heat(&crowd);
    world.fight(&drawn, true);
    assert!(world.heard(crowd[5], Notice::PlayedAgain));
    assert_eq!((world.heats(crowd[5]), world.points(crowd[5])), (heats, vec![]));
    let mut matches = 0;
    while world.heats(crowd[0]).current.is_some() {
        let players = world.start_heat(&crowd);
        world.fight(&players, false);
        matches += 1;
    }
    assert_eq!((matches, world.points(crowd[5])), (5, vec![3.0, 2.0, 1.0, 1.0, 0.0, 0.0]));
    assert_eq!(world.heats(crowd[5]).rows[&6].winners, ["P0"]);
    assert_eq!(world.standings(crowd[5])[0].0, "P0");
}

#[test]
fn a_knock_out_goes_on_without_a_leaver_and_through_a_restart() {
    let (mut world, crowd) = room_of(4);
    world.switch(crowd[0], "pair").unwrap();
    world.start_heat(&crowd);
    let back: [Who; 4] = world.crash_and_resume(crowd.try_into().unwrap());
    assert_eq!(world.room(back[0]).members.total, 4);
    let (playing, waiting): (Vec<_>, Vec<_>) =
        back.iter().partition(|it| world.seat(**it).is_some());
    world.leave(waiting[1]);
    world.fight(&playing, false);
    let stayed = Vec::from_iter(back.into_iter().filter(|who| *who != waiting[1]));
    stayed.iter().find(|who| world.start(**who).is_ok()).unwrap();
    assert_eq!(
        (world.heats(playing[0]).current, world.points(playing[0])),
        (Some(2), vec![1.0, 1.0, 0.0])
    );
    assert!(world.seat(playing[0]).is_some() && world.seat(waiting[0]).is_some());
}

#[test]
fn a_bracket_waits_for_those_who_come_back_before_the_host_starts() {
    let (mut world, crowd) = room_of(4);
    world.switch(crowd[0], "pair").unwrap();
    let players = world.start_heat(&crowd);
    world.fight(&players, false);
    let before = world.heats(crowd[0]);
    crowd[1..].iter().for_each(|who| world.leave(*who));
    crowd[1..].iter().for_each(|who| drop(world.join(*who, crowd[0])));
    assert_eq!((world.heats(crowd[0]), world.points(crowd[0])), (before, vec![1.0, 0.0]));
}

#[test]
fn two_bots_play_their_heat_while_the_room_watches() {
    let (mut world, crowd) = room_of(1);
    (0..2).for_each(|_| drop(world.ask(crowd[0], RoomRequest::AddBot { level: None })));
    world.take_turns(crowd[0], "pair", Turns::RoundRobin).unwrap();
    for _ in 0..3 {
        world.start(crowd[0]).unwrap();
        while world.room(crowd[0]).playing {
            // The host never blocks, so a bot can beat them.
            for action in [json!("charge"), json!({"attack": 1})] {
                let _ = world.play(crowd[0], action);
            }
            world.wait(5000);
        }
    }
    assert_eq!((world.heats(crowd[0]).current, world.points(crowd[0]).iter().sum()), (None, 3.0));
    let too_many = world.configure(crowd[0], json!({"seats": 21}));
    assert_eq!(too_many, Err(Refusal::SeatsOutOfRange { min: 2, max: 20 }));
}

#[test]
fn the_host_resumes_a_heat_whether_or_not_they_play_in_it() {
    let (mut world, mut crowd) = room_of(4);
    world.take_turns(crowd[0], "pair", Turns::EveryoneOnce).unwrap();
    for _ in 0..2 {
        world.start_heat(&crowd);
        crowd = world.crash_and_resume::<4>(crowd.try_into().unwrap()).into();
        let room = world.room(crowd[3]);
        assert_eq!((room.host, room.members.total), (world.id(crowd[0]), 4));
        let mut players =
            Vec::from_iter(crowd.iter().copied().filter(|it| world.seat(*it).is_some()));
        players.sort_by_key(|who| world.seat(*who));
        world.fight(&players, false);
    }
    assert_eq!(world.points(crowd[0]), [1.0, 1.0, 0.0, 0.0]);
}
