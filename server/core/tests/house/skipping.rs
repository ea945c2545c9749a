//! A quiz goes on without those who are away, and takes them back.

use parlor_core::connection::Hangup;
use parlor_core::mail::ToLobby;
use parlor_shared::game::Seat;
use parlor_shared::protocol::{Grace, LobbyRequest, Notice, Policy, Refusal, RoomRequest};
use serde_json::{Value, json};

use crate::world::{ANSWERS, DONE, Who, World};

/// Ben has won the first of three questions, and the second is open.
fn quiz<const N: usize>(mut options: Value) -> (World, [Who; N]) {
    let mut world = World::new();
    let players: [Who; N] = world.guests();
    json_patch::merge(&mut options, &json!({"reveal_seconds": 0}));
    world.gather(&players, "quiz", json!({"options": options}));
    world.start(players[0]).unwrap();
    for who in players {
        world.guess(who, if who == players[1] { ANSWERS[0] } else { "1" }).unwrap();
    }
    (world, players)
}

fn untimed() -> Value {
    json!({"move_seconds": 0})
}

fn question(world: &World, who: Who) -> Value {
    world.game(who).view["prompt"]["number"].clone()
}

#[test]
fn a_quiz_holds_seats_for_the_whole_match_unless_the_operator_has_chosen() {
    let mut world = World::new();
    let [ada, ben] = world.guests();
    world.try_create(ada, "quiz", json!({"grace": null})).unwrap();
    assert_eq!(world.room(ada).settings.grace, Some(Grace::WholeMatch));
    world.switch(ada, "duel").unwrap();
    assert_eq!(world.room(ada).settings.grace, Some(Grace::TwoMinutes));
    world.configure(ada, json!({"grace": "none"})).unwrap();
    world.switch(ada, "quiz").unwrap();
    assert_eq!(world.room(ada).settings.grace, Some(Grace::None));

    world.tell_lobby(ToLobby::Policy(Policy { outranks_games_grace: true, ..Policy::default() }));
    world.ask(ben, LobbyRequest::CreateRoom { game: "quiz".into(), settings: None }).unwrap();
    assert_eq!(world.room(ben).settings.grace, Some(Grace::TwoMinutes));
}

#[test]
fn it_stops_waiting_after_ten_seconds_and_takes_the_player_back_with_their_score() {
    let (mut world, [ada, ben, cy]) = quiz(untimed());
    world.hang_up(ben, Hangup::Broke);
    assert_eq!([ada, cy].map(|who| world.guess(who, "1")), [DONE, DONE]);
    world.wait(9_999);
    assert_eq!(question(&world, ada), 2);
    world.wait(1);
    assert_eq!((question(&world, ada), world.game(ada).awaited), (json!(3), 2));

    world.wait(600_000);
    let ben = world.come_back(ben);
    assert_eq!((world.game(ben).awaited, world.scores(ben)), (3, vec![0.5, 1.0, 0.5]));
    for (who, guess) in [(ada, "1"), (cy, "1"), (ben, ANSWERS[2])] {
        world.guess(who, guess).unwrap();
    }
    assert!(world.game(ada).table.rows[&Seat(1)].won);
}

#[test]
fn whoever_has_been_away_for_two_minutes_at_the_end_has_left() {
    for (away_ms, has_left) in [(119_999, false), (120_000, true)] {
        let (mut world, [ada, ben, _]) = quiz(untimed());
        world.hang_up(ben, Hangup::Broke);
        world.wait(away_ms);
        world.command(ada, "end").unwrap();
        let row = &world.game(ada).table.rows[&Seat(1)];
        assert_eq!((row.left, row.won, row.score == 0.0), (has_left, !has_left, has_left));
        assert_eq!(world.disk.placings[1].left, has_left);
    }
}

#[test]
fn with_too_few_connected_the_clock_stops_until_one_is_back() {
    let (mut world, [ada, ben]) = quiz(json!({}));
    world.hang_up(ben, Hangup::Broke);
    world.wait(119_999);
    assert!(world.heard(ada, Notice::PausedForPlayers));
    assert_eq!((question(&world, ada), world.time_left(ada)), (json!(2), 50_000));
    assert_eq!(world.ask(ada, RoomRequest::GoOn), Err(Refusal::TooFewPlayers { min: 2 }));

    let ben = world.come_back(ben);
    assert_eq!((world.game(ben).paused_at, world.time_left(ben)), (None, 50_000));
    assert_eq!(world.guess(ben, "1"), DONE);
}

#[test]
fn with_too_few_connected_for_two_minutes_those_away_have_left() {
    let (mut world, [ada, ben, cy]) = quiz(json!({}));
    world.hang_up(ben, Hangup::Broke);
    world.wait(30_000);
    world.hang_up(cy, Hangup::Broke);
    world.wait(119_999);
    assert_eq!(world.game(ada).remaining, 3);
    world.wait(1);
    assert_eq!((world.game(ada).remaining, world.game(ada).winners), (1, Some(1)));
}

#[test]
fn someone_who_is_long_gone_does_not_win_just_because_the_others_drop_too() {
    let (mut world, [ada, ben, cy]) = quiz(untimed());
    world.hang_up(ben, Hangup::Broke);
    world.wait(1_800_000);
    world.hang_up(cy, Hangup::Broke);
    world.command(ada, "end").unwrap();
    let left = world.disk.placings.iter().map(|placing| placing.left);
    assert_eq!(Vec::from_iter(left), [false, true, false]);
}

#[test]
fn after_the_whole_room_has_dropped_the_first_ones_back_wait_for_the_rest() {
    let (mut world, [ada, ben, cy]) = quiz(untimed());
    assert_eq!([ada, ben].map(|who| world.guess(who, "1")), [DONE, DONE]);
    [ada, ben, cy].into_iter().for_each(|who| world.hang_up(who, Hangup::Broke));
    world.wait(60_000);
    let [ada, _] = [ada, ben].map(|who| world.come_back(who));
    world.wait(9_999);
    assert_eq!(question(&world, ada), 2);
    world.wait(1);
    assert_eq!(question(&world, ada), 3);
}

#[test]
fn nobody_can_stop_waiting_for_a_player_of_a_quiz() {
    let (mut world, [ada, ben]) = quiz(untimed());
    world.hang_up(ben, Hangup::Broke);
    world.wait(20_000);
    let stop = RoomRequest::StopWaiting { player: world.id(ben) };
    assert_eq!(world.ask(ada, stop), Err(Refusal::MatchRunning));
}

#[test]
fn with_nobody_connected_the_quiz_ends_with_its_points_so_far() {
    let (mut world, players) = quiz::<3>(json!({}));
    players.into_iter().for_each(|who| world.hang_up(who, Hangup::Broke));
    world.wait(120_000);
    let results = world.disk.placings.iter().map(|placing| (placing.score, placing.won));
    assert_eq!(Vec::from_iter(results), [(0.0, false), (1.0, true), (0.0, false)]);
    // The room waits an hour for its host.
    world.wait(3_600_000);
    assert!(world.rooms.is_empty());
}

#[test]
fn phones_that_sleep_while_the_quiz_waits_for_its_host_lose_nothing() {
    for by_hand in [false, true] {
        let (mut world, [ada, ben, cy]) = quiz(json!({"by_hand": by_hand}));
        if !by_hand {
            world.ask(ada, RoomRequest::Pause).unwrap();
        }
        [ben, cy].into_iter().for_each(|who| world.hang_up(who, Hangup::Broke));
        world.wait(600_000);
        world.come_back(cy);
        world.command(ada, "end").unwrap();
        assert_eq!((world.game(ada).remaining, world.scores(ada)), (3, vec![0.0, 1.0, 0.0]));
    }
}

#[test]
fn an_absence_is_stored_and_ends_with_a_return_after_a_restart() {
    let (mut world, [ada, ben, cy]) = quiz(untimed());
    world.hang_up(ben, Hangup::Broke);
    world.wait(200_000);
    let [ada, _, _] = world.crash_and_resume([ada, ben, cy]);
    assert_eq!((world.game(ada).awaited, world.scores(ada)), (3, vec![0.0, 1.0, 0.0]));
}
