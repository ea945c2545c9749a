//! Draws, places, and the results of a match that is cut short.

use parlor_core::mail::Order;
use parlor_core::views::PublicPart;
use parlor_shared::console::RoomOrder;
use parlor_shared::game::Seat;
use parlor_shared::protocol::{LobbyRequest, Request, RoomRequest};
use serde_json::json;

use crate::world::{ANSWERS, Who, World};

fn wins(world: &World) -> Vec<bool> {
    world.disk.placings.iter().map(|placing| placing.won).collect()
}

/// Three times all charge, and then each attacks their target or blocks.
fn fight(world: &mut World, fighters: &[(Who, Option<u16>)]) {
    for _ in 0..3 {
        for (who, target) in fighters {
            world.play(*who, json!(if target.is_some() { "charge" } else { "block" })).unwrap();
        }
        for (who, target) in fighters {
            world.play(*who, target.map_or(json!("block"), |it| json!({"attack": it}))).unwrap();
        }
    }
}

/// Ada and Ben knock out Di, and later Cy.
fn duel_with_two_out() -> (World, [Who; 4]) {
    let mut world = World::new();
    let [ada, ben, cy, di] = world.guests();
    world.gather(&[ada, ben, cy, di], "duel", json!({"seats": 4}));
    fight(&mut world, &[(ada, Some(3)), (ben, Some(3)), (cy, None), (di, None)]);
    fight(&mut world, &[(ada, Some(2)), (ben, Some(2)), (cy, None)]);
    (world, [ada, ben, cy, di])
}

#[test]
fn a_tie_of_all_who_stayed_is_a_draw_and_no_win() {
    let mut world = World::new();
    let [ada, ben] = world.guests();
    world.gather(&[ada, ben], "words", json!({}));
    world.start(ada).unwrap();
    world.all_pass(&[ada, ben]);
    assert_eq!((world.game(ada).draw, world.game(ada).winners), (true, Some(2)));
    assert_eq!(wins(&world), [false; 2]);
}

#[test]
fn a_tie_ahead_of_others_is_a_shared_win() {
    let mut world = World::new();
    let [ada, ben, cy] = world.guests();
    world.gather(&[ada, ben, cy], "quiz", json!({"options": {"rounds": 1}}));
    world.start(ada).unwrap();
    for (who, guess) in [(ada, "8000"), (ben, "8000"), (cy, "1")] {
        world.guess(who, guess).unwrap();
    }
    assert_eq!((world.game(ada).draw, wins(&world)), (false, vec![true, true, false]));
}

#[test]
fn duellists_are_placed_by_the_round_in_which_they_went_out_also_if_they_then_leave() {
    let (mut world, [ada, ben, cy, _]) = duel_with_two_out();
    world.leave(cy);
    fight(&mut world, &[(ada, Some(1)), (ben, Some(0))]);
    let places = world.disk.placings.iter().map(|placing| (placing.rank, placing.left));
    assert_eq!(Vec::from_iter(places), [(1, false), (1, false), (3, false), (4, false)]);
    assert_eq!((world.game(ada).draw, wins(&world)), (true, vec![false; 4]));
}

#[test]
fn a_duel_that_was_stored_without_places_replays_with_its_old_ranks() {
    let (world, _) = duel_with_two_out();
    let stored = world.disk.matches.values().next().unwrap();
    let mut header = json!(stored.header);
    header["room"].as_object_mut().unwrap().remove("ranks_by_place").unwrap();
    let game_version = world.catalogue.get(&"duel".into()).unwrap();
    let (mut referee, _) = stored.transcript.replay(&game_version, 0, |_| true).unwrap();
    let public = PublicPart::of(&mut referee, &serde_json::from_value(header).unwrap()).unwrap();
    assert_eq!(
        Vec::from_iter(public.whole().table.rows.values().map(|row| row.rank)),
        [1, 1, 3, 3]
    );
}

#[test]
fn leaving_a_duel_with_bots_once_out_keeps_the_match_and_the_place() {
    let mut world = World::new();
    let [ada] = world.guests();
    world.gather(&[ada], "duel", json!({"seats": 8}));
    for _ in 1..8 {
        world.ask(ada, RoomRequest::AddBot { level: None }).unwrap();
    }
    while world.scores(ada)[0] > 0.0 {
        // She never blocks: a charge and an attack on the first who stands, in turn.
        let target = world.scores(ada).iter().rposition(|hits| *hits > 0.0).unwrap();
        let _ = world
            .play(ada, json!("charge"))
            .or_else(|_| world.play(ada, json!({"attack": target})));
        world.wait(2000);
    }
    let game = world.game(ada);
    assert_eq!(game.winners, None, "the bots must still be fighting");
    world.leave(ada);
    let own = world.disk.placings[0];
    assert_eq!((usize::from(own.rank), own.left), (game.table.rows[&Seat(0)].rank, false));
    assert!(world.rooms.is_empty());
}

/// Ada presents. Ben has won the first question.
fn quiz_under_way() -> (World, Who) {
    let mut world = World::new();
    let [ada, ben, cy] = world.guests();
    world.gather(&[ada, ben, cy], "quiz", json!({"staging": {"presenter": true}}));
    world.start(ada).unwrap();
    world.guess(ben, ANSWERS[0]).unwrap();
    world.guess(cy, "1").unwrap();
    (world, ada)
}

#[test]
fn a_quiz_that_is_cut_short_in_any_way_keeps_its_results_so_far() {
    fn order(world: &mut World, host: Who, order: RoomOrder) {
        world.order(Order::Room { room: world.room(host).id, order }).unwrap();
    }
    let ways: [fn(&mut World, Who); 6] = [
        |world, ada| drop(world.ask(ada, Request::SignOut)),
        |world, ada| world.leave(ada),
        |world, ada| order(world, ada, RoomOrder::EndMatch),
        |world, ada| order(world, ada, RoomOrder::Close),
        |world, ada| {
            world.restart(1000);
            let ada = world.come_back(ada);
            let id = world.client(ada).mirror.interrupted[0].id.clone();
            world.ask(ada, LobbyRequest::Discard { id }).unwrap();
            assert!(world.rooms.is_empty() && world.in_lobby(ada));
        },
        |world, _| {
            world.restart(1000);
            world.wait(3_600_000);
            assert_eq!(world.lobby.stats().rooms, 0);
        },
    ];
    for (number, cut_short) in ways.into_iter().enumerate() {
        let (mut world, ada) = quiz_under_way();
        cut_short(&mut world, ada);
        let results = world.disk.placings.iter().map(|placing| (placing.score, placing.won));
        assert_eq!(Vec::from_iter(results), [(1.0, true), (0.0, false)], "way {number}");
        assert_eq!(world.disk.matches.len(), 1);
    }
}

#[test]
fn a_quiz_whose_early_end_cannot_be_stored_gets_its_results_after_the_next_start() {
    let (mut world, ada) = quiz_under_way();
    world.disk.is_full = true;
    world.leave(ada);
    world.disk.is_full = false;
    let others = world.crowd(2);
    world.gather(&others, "duel", json!({}));
    world.restart(1000);
    world.wait(3_601_000);
    assert_eq!(wins(&world), [true, false]);
}
