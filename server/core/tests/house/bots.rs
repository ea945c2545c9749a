use std::collections::HashSet;

use parlor_shared::game::{Level, Seat};
use parlor_shared::protocol::{LobbyRequest, Notice, Refusal, RoomRequest};
use serde_json::json;

use crate::world::{DONE, Who, World, name};

const ADD: RoomRequest = RoomRequest::AddBot { level: None };

fn alone(game: &str, level: Option<Level>) -> (World, Who) {
    let mut world = World::new();
    let [ada] = world.guests();
    assert_eq!(
        world.ask(ada, LobbyRequest::PlayNow { game: game.into(), level, language: None }),
        DONE
    );
    (world, ada)
}

#[test]
fn a_lone_player_finishes_each_game_against_bots() {
    for (game, seats, action) in [
        ("quiz", 4, json!({"answer": "1"})),
        ("duel", 2, json!("charge")),
        ("words", 2, json!("pass")),
    ] {
        let (mut world, ada) = alone(game, None);
        assert_eq!((world.game(ada).table.total, world.room(ada).settings.public), (seats, false));
        while world.game(ada).winners.is_none() {
            assert!(world.now < 3_600_000, "{game} does not end");
            if world.play(ada, action.clone()).is_err() && game == "duel" {
                let _ = world.play(ada, json!({"attack": 1}));
            }
            world.wait(1000);
        }
        assert_eq!((world.room(ada).evening.matches.len(), world.start(ada)), (1, DONE));
    }
}

#[test]
fn play_now_does_not_always_begin_with_the_same_question() {
    let mut world = World::new();
    let mut first_questions = HashSet::new();
    for player in world.crowd(8) {
        world
            .ask(player, LobbyRequest::PlayNow { game: "quiz".into(), level: None, language: None })
            .unwrap();
        first_questions.insert(world.game(player).view["prompt"]["text"].to_string());
    }
    assert!(first_questions.len() > 1, "{first_questions:?}");
}

#[test]
fn a_bot_is_marked_and_its_delay_stops_during_a_pause() {
    let (mut world, ada) = alone("duel", Some(Level::Hard));
    let bot = |world: &World| world.game(ada).table.rows[&Seat(1)].clone();
    assert_eq!(bot(&world).bot, Some(Level::Hard));
    world.wait(600);
    world.ask(ada, RoomRequest::Pause).unwrap();
    world.wait(60_000);
    world.ask(ada, RoomRequest::GoOn).unwrap();
    world.wait(600);
    assert!(bot(&world).awaited);
    world.wait(1100);
    assert!(!bot(&world).awaited);
}

#[test]
fn a_bot_plays_on_after_a_failed_write_and_after_a_restart() {
    let (mut world, ada) = alone("duel", None);
    world.disk.is_full = true;
    world.wait(5000);
    assert_eq!(world.game(ada).awaited, 2);
    world.disk.is_full = false;
    world.wait(2000);
    world.play(ada, json!("block")).unwrap();
    let [ada] = world.crash_and_resume([ada]);
    world.wait(2000);
    let game = world.game(ada);
    assert_eq!((game.turn, game.awaited, game.remaining, world.room(ada).bots.len()), (2, 1, 2, 1));
}

#[test]
fn the_host_fills_free_seats_with_bots_and_frees_them_again() {
    let mut world = World::new();
    let [ada, ben] = world.guests();
    let namesake = world.guest("pawn");
    world.gather(&[ada, namesake], "words", json!({"seats": 3}));
    assert_eq!(world.ask(namesake, ADD), Err(Refusal::NotHost));
    assert_eq!([ADD, ADD].map(|add| world.ask(ada, add)), [DONE, Err(Refusal::RoomFull)]);
    assert_eq!(world.join(ben, ada), Err(Refusal::RoomFull));
    world.switch(ada, "duel").unwrap();
    assert_eq!((world.room(ada).settings.seats, world.room(ada).taken()), (3, 3));
    assert_eq!(world.ask(ada, RoomRequest::RemoveBot { name: name("Pawn2") }), DONE);
    assert_eq!(world.join(ben, ada), DONE);
}

#[test]
fn bots_keep_no_match_going_and_no_room_open() {
    let mut world = World::new();
    let [ada, ben] = world.guests();
    world.gather(&[ada], "quiz", json!({}));
    for add in [ADD, ADD] {
        world.ask(ada, add).unwrap();
    }
    world.start(ada).unwrap();
    world.join(ben, ada).unwrap();
    world.leave(ada);
    assert!(world.heard(ben, Notice::OnlyBotsLeft));
    assert_eq!((world.room(ben).host, world.room(ben).playing), (world.id(ben), false));
    world.leave(ben);
    assert!(world.rooms.is_empty() && world.disk.matches.is_empty());
}
