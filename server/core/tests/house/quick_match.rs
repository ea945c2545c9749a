use parlor_shared::protocol::{LobbyRequest, Moderation, RoomRequest};
use serde_json::json;

use crate::world::{DONE, World};

fn quick(game: &str) -> LobbyRequest {
    LobbyRequest::QuickMatch { game: game.into() }
}

#[test]
fn players_who_all_ask_at_once_are_paired_up_and_start() {
    let mut world = World::new();
    let crowd = world.crowd(20);
    let asked: Vec<_> = crowd.iter().map(|who| world.post(*who, quick("words"))).collect();
    assert!(asked.into_iter().all(|request| world.answer(request) == DONE));
    assert_eq!(world.rooms.len(), 10);
    assert!(crowd.iter().all(|who| world.room(*who).playing));
}

#[test]
fn rooms_that_are_private_locked_playing_or_closed_to_the_player_are_passed_over() {
    let mut world = World::new();
    let [private, locked, playing, opponent, other_game, strict, open, me] = world.crowd(8)[..]
    else {
        panic!()
    };
    world.gather(&[private], "quiz", json!({"public": false}));
    world.gather(&[locked], "quiz", json!({}));
    world
        .ask(locked, RoomRequest::Moderate(Moderation { locked: true, ..Moderation::default() }))
        .unwrap();
    world.gather(&[playing, opponent], "quiz", json!({}));
    world.start(playing).unwrap();
    world.gather(&[other_game], "duel", json!({}));
    world.gather(&[strict, me], "quiz", json!({}));
    world.ask(strict, RoomRequest::KeepOut { player: world.id(me) }).unwrap();
    world.gather(&[open], "quiz", json!({}));

    assert_eq!(world.ask(me, quick("quiz")), DONE);
    assert_eq!(world.room(me).host, world.id(open));
}

#[test]
fn a_room_keeps_standings_over_its_matches_and_counts_who_wants_another() {
    let mut world = World::new();
    let [ada, ben] = world.guests();
    world.gather(&[ada, ben], "quiz", json!({"options": {"rounds": 1, "reveal_seconds": 0}}));
    for [first, second] in [["1", "2"], ["2", "1"], ["1", "2"]] {
        world.start(ada).unwrap();
        assert_eq!(world.room(ada).again, 0);
        world.guess(ada, first).unwrap();
        world.guess(ben, second).unwrap();
        assert_eq!([ben, ben].map(|who| world.ask(who, RoomRequest::PlayAgain)), [DONE, DONE]);
        assert_eq!((world.room(ada).again, world.membership(ben).again), (1, true));
    }
    let standings = world.room(ada).standings.rows.into_values().map(|it| (it.name, it.points));
    assert_eq!(Vec::from_iter(standings), [("Ben".into(), 2.0), ("Ada".into(), 1.0)]);
}
