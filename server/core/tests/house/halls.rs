//! What a hall's shortcuts must not get wrong.

use parlor_core::connection::Hangup;
use parlor_core::effects::Effect;
use parlor_core::mail::{Order, ToLobby};
use parlor_shared::console::{Paging, RoomOrder};
use parlor_shared::protocol::*;
use serde_json::json;

use crate::world::{DONE, Who, World, name};

/// An untimed quiz of 52, which has begun.
fn hall() -> (World, Vec<Who>) {
    let mut world = World::new();
    let crowd = world.crowd(52);
    let options = json!({"move_seconds": 0, "reveal_seconds": 0});
    world.gather(&crowd, "quiz", json!({"seats": 52, "options": options}));
    world.start(crowd[0]).unwrap();
    (world, crowd)
}

fn own_row(world: &World, who: Who) -> SeatRow {
    world.client(who).mirror.row(world.seat(who).unwrap()).unwrap().clone()
}

#[test]
fn a_player_who_is_back_just_before_the_last_answer_is_waited_for() {
    let (mut world, crowd) = hall();
    world.hang_up(crowd[2], Hangup::Broke);
    world.wait(10_000);
    crowd[3..].iter().for_each(|who| assert_eq!(world.guess(*who, "1"), DONE));
    let answer = world.a_move(crowd[0], json!({"answer": "1"}));
    world.disk.stalled = Some(Vec::new());
    world.post(crowd[0], answer.clone());
    let back = world.connect();
    let (caller, user) = (world.caller(back), world.client(crowd[2]).user.clone().unwrap());
    world.deliver([Effect::Lobby(ToLobby::Enter { caller, user, browser: None, take_over: true })]);
    world.post(crowd[1], answer.clone());
    world.unstall();
    assert_eq!(world.ask(back, answer), DONE);
}

#[test]
fn a_leader_who_was_long_away_at_the_end_is_shown_as_having_left() {
    let (mut world, crowd) = hall();
    world.guess(crowd[1], "8811").unwrap();
    world.command(crowd[0], "grade").unwrap();
    world.hang_up(crowd[1], Hangup::Broke);
    world.wait(121_000);
    world.command(crowd[0], "end").unwrap();
    let back = world.come_back(crowd[1]);
    let row = own_row(&world, back);
    assert_eq!((row.left, row.rank), (true, 52));
}

#[test]
fn a_new_name_after_the_match_reaches_its_own_phone() {
    let (mut world, crowd) = hall();
    world.command(crowd[0], "end").unwrap();
    let rename = RoomRequest::Rename { player: world.id(crowd[9]), name: "Nine".into() };
    world.ask(crowd[0], rename).unwrap();
    assert_eq!(own_row(&world, crowd[9]).name, name("Nine"));
}

#[test]
fn the_console_counts_the_answers_as_they_come() {
    let mut world = World::new();
    let crowd = world.crowd(52);
    // All who are idle are brought in.
    world.order(Order::OpenRoom { operator: name("Op"), game: "quiz".into() }).unwrap();
    world.catch_up();
    let hosted = |world: &World| world.lobby.overview(&Paging::default()).hosted.remove(0);
    let room = hosted(&world);
    let order = RoomOrder::Start { options: Default::default() };
    world.order(Order::Room { room: room.id, order }).unwrap();
    for who in &crowd[..3] {
        world.guess(*who, "1").unwrap();
        world.wait(100);
    }
    assert_eq!(hosted(&world).hosting.unwrap().progress.unwrap().awaited, 49);
}
