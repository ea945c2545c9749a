use parlor_core::journal::Transcript;
use parlor_shared::limits::JOURNAL_BYTES;
use parlor_shared::protocol::{Countdown, Refusal, RoomRequest};
use serde_json::json;

use crate::world::{DONE, Who, World};

fn duel_of<const N: usize>() -> (World, [Who; N]) {
    let mut world = World::new();
    let players = world.guests();
    world.gather(&players, "duel", json!({"seats": N, "options": {"move_seconds": 30}}));
    world.catch_up();
    (world, players)
}

#[test]
fn nothing_is_shown_or_answered_until_it_is_stored() {
    let (mut world, [ada, ben]) = duel_of();
    let seen = |world: &World| {
        (world.client(ada).frames.len(), world.client(ben).frames.len(), world.log.len())
    };
    world.play(ada, json!("charge")).unwrap();
    let before = seen(&world);
    world.disk.stalled = Some(Vec::new());
    let last = world.post(ben, world.a_move(ben, json!("block")));
    assert!(!world.is_answered(last));
    assert_eq!(seen(&world), before);
    world.unstall();
    assert_eq!(world.answer(last), DONE);
    assert_ne!(seen(&world), before);
}

#[test]
fn moves_that_wait_together_are_stored_together() {
    let (mut world, players) = duel_of::<5>();
    let commits = world.disk.commits;
    let sent = players.map(|who| world.post(who, world.a_move(who, json!("charge"))));
    assert_eq!(sent.map(|request| world.answer(request)), [DONE; 5]);
    assert_eq!(world.disk.commits - commits, 2);
}

#[test]
fn on_a_full_disk_a_move_is_refused_and_undone_and_play_goes_on_afterwards() {
    let (mut world, [ada, ben]) = duel_of();
    world.play(ada, json!("charge")).unwrap();
    let before = world.game(ada);
    let logged = world.log.len();
    world.disk.is_full = true;
    assert_eq!(world.play(ben, json!("charge")), Err(Refusal::NotSaved));
    // Long enough for several time limits, none of which can be stored either.
    world.wait(100_000);
    let during = world.game(ada);
    assert_eq!((during.turn, during.table, world.log.len()), (before.turn, before.table, logged));

    world.disk.is_full = false;
    assert_eq!(world.play(ben, json!("block")), DONE);
    assert!(
        world.log.concat().contains("Ben blocked.") && !world.log.concat().contains("Ben charged.")
    );
}

#[test]
fn a_refused_move_gets_its_time_again() {
    let (mut world, [ada, _]) = duel_of();
    world.wait(28_000);
    world.disk.is_full = true;
    world.play(ada, json!("charge")).unwrap_err();
    assert_eq!(world.game(ada).countdown, Some(Countdown { starts_at: 29_000, ends_at: 59_000 }));
}

#[test]
fn a_leave_is_never_refused_and_reaches_the_match_once_it_can_be_stored() {
    let (mut world, [ada, ben]) = duel_of();
    world.disk.is_full = true;
    world.leave(ben);
    world.wait(5000);
    assert!(world.in_lobby(ben) && world.game(ada).winners.is_none());
    world.disk.is_full = false;
    world.wait(1000);
    assert_eq!(world.game(ada).winners, Some(1));
}

#[test]
fn a_match_whose_start_cannot_be_stored_does_not_start() {
    let mut world = World::new();
    let [ada, ben] = world.guests();
    world.gather(&[ada, ben], "words", json!({}));
    world.disk.is_full = true;
    assert_eq!(world.start(ada), Err(Refusal::NotSaved));
    assert!(!world.room(ben).playing && world.client(ben).mirror.current_match().is_none());
    world.disk.is_full = false;
    assert_eq!(world.start(ada), DONE);
}

#[test]
fn a_busy_room_throttles_only_the_flooder_and_still_lets_them_leave() {
    let (mut world, [ada, ben, cy]) = duel_of();
    world.disk.stalled = Some(Vec::new());
    world.post(ada, world.a_move(ada, json!("charge")));
    let flood: Vec<_> =
        (0..40).map(|_| world.post(ben, RoomRequest::Say { text: "hi".into() })).collect();
    let others =
        [world.post(ben, RoomRequest::Leave), world.post(cy, world.a_move(cy, json!("block")))];
    assert!(world.is_answered(flood[16]) && !world.is_answered(flood[15]));
    world.unstall();
    assert_eq!(world.answer(flood[39]), Err(Refusal::RoomBusy { max: 16 }));
    assert_eq!(others.map(|request| world.answer(request)), [DONE, DONE]);
}

#[test]
fn a_flood_of_leaves_does_not_pile_up_in_a_busy_room() {
    let (mut world, [ada, ben]) = duel_of();
    world.disk.stalled = Some(Vec::new());
    world.post(ada, world.a_move(ada, json!("charge")));
    let flood: Vec<_> = (0..40).map(|_| world.post(ben, RoomRequest::Leave)).collect();
    assert_eq!(world.answer(flood[16]), Err(Refusal::RoomBusy { max: 16 }));
    world.unstall();
    assert_eq!(world.answer(flood[0]), DONE);
}

#[test]
fn a_move_too_large_to_keep_is_refused() {
    let (mut world, [ada, _]) = duel_of();
    assert_eq!(
        world.play(ada, json!("x".repeat(17_000))),
        Err(Refusal::MoveTooLarge { max_kib: 16 })
    );
}

#[test]
fn a_quiz_whose_journal_is_full_ends_with_its_points_so_far() {
    let mut world = World::new();
    let [ada, ben] = world.guests();
    world.gather(&[ada, ben], "quiz", json!({"options": {"reveal_seconds": 0}}));
    world.start(ada).unwrap();
    world.guess(ada, "8811").unwrap();
    world.guess(ben, "1").unwrap();
    world.command(ada, "automatic").unwrap();
    // White space fills the last entry up to the limit.
    let transcript = &mut world.disk.matches.values_mut().next().unwrap().transcript;
    let padding = " ".repeat(JOURNAL_BYTES - transcript.lines().len());
    let lines = [transcript.lines().trim_end(), &padding, "\n"].concat();
    *transcript = Transcript::new(transcript.setup.clone(), lines);

    let [ada, ben] = world.crash_and_resume([ada, ben]);
    assert_eq!(world.guess(ben, "1"), DONE);
    assert_eq!((world.game(ada).winners, world.scores(ada)), (Some(1), vec![1.0, 0.0]));
}
