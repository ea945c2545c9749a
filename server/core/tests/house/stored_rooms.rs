//! The line-up, and a room that is stored between matches.

use parlor_core::connection::Hangup;
use parlor_core::mail::Order;
use parlor_engine::catalogue::ContentSet;
use parlor_shared::ids::ItemId;
use parlor_shared::protocol::*;
use serde_json::{Value, json};

use crate::standings::{refused, rows};
use crate::world::{DONE, Outcome, Who, World, name};

const HOUR: u64 = 3_600_000;

impl World {
    fn line_up(&mut self, host: Who, game: &str, options: Value) -> Result<ItemId, Refusal> {
        let options = serde_json::from_value(options).unwrap();
        self.ask(
            host,
            EveningRequest::LineUp { item: None, game: game.into(), options, turns: None },
        )?;
        Ok(self.room(host).evening.line_up.last().unwrap().id)
    }

    fn give_item_a_question(&mut self, host: Who, item: ItemId, text: &str) -> Outcome {
        let set = ContentSet::default_of("questions", [json!({"text": text, "answer": "8811"})]);
        let host = self.client(host).user.clone().unwrap().owner;
        self.order(Order::SetContent { host, item: Some(item), set: Some(set), count: None })
    }
}

#[test]
fn each_game_of_the_line_up_has_its_own_options_and_set_also_after_a_restart() {
    let mut world = World::new();
    let [ada, ben] = world.guests();
    world.gather(&[ada, ben], "words", json!({}));
    assert!(matches!(
        world.line_up(ada, "quiz", json!({"rounds": 0})),
        Err(Refusal::OptionOutOfRange { .. })
    ));
    let duel = world.line_up(ada, "duel", json!({})).unwrap();
    let [usual, own] = [(); 2].map(|()| {
        world
            .line_up(ada, "quiz", json!({"rounds": 2, "scoring": "closest", "reveal_seconds": 0}))
            .unwrap()
    });
    assert_eq!(
        world.give_item_a_question(ada, duel, "Hat?"),
        Err(Refusal::Set(SetError::WrongGame))
    );
    assert_eq!(world.give_item_a_question(ada, own, "Hat?"), DONE);
    world.ask(ada, EveningRequest::MoveItem { item: own, to: 0 }).unwrap();
    world.ask(ada, EveningRequest::RemoveItem { item: duel }).unwrap();
    assert!(!world.has_been_sent(ben, "Hat?"));

    let all @ [ada, ben] = world.crash_and_resume([ada, ben]);
    assert_eq!(
        Vec::from_iter(world.room(ben).evening.line_up.iter().map(|it| it.id)),
        [own, usual]
    );
    world.ask(ada, EveningRequest::PlayItem { item: own }).unwrap();
    assert_eq!(
        world.ask(ada, EveningRequest::PlayItem { item: own }),
        refused(EveningError::NoSuchItem)
    );
    world.quiz_won_by(&all, &[ben]);
    assert!(world.has_been_sent(ben, "Hat?") && !world.has_been_sent(ben, "Q1?"));
    assert!(world.room(ben).evening.is_played);

    world.ask(ada, EveningRequest::PlayItem { item: usual }).unwrap();
    assert!(!world.room(ben).evening.is_played);
    world.quiz_won_by(&all, &[ada]);
    assert!(world.has_been_sent(ben, "Q2?"));
    assert_eq!(world.standings(ben), rows([("Ada", 2.0, 1), ("Ben", 1.0, 2)]));
    assert_eq!(world.disk.sets.values().flatten().count(), 0);
}

#[test]
fn a_room_with_standings_is_offered_after_a_restart_and_keeps_its_code() {
    let mut world = World::new();
    let [ada, ben, cy] = world.guests();
    world.try_create(cy, "duel", json!({})).unwrap();
    world.gather_for_one_question(&[ada, ben]);
    world.quiz_won_by(&[ada, ben], &[ben]);
    world.adjust(ada, 0, "Ada", 3.0).unwrap();
    let before = world.room(ada);

    world.restart(HOUR);
    let [ada, ben, cy] = [ada, ben, cy].map(|who| world.come_back(who));
    assert!(world.client(cy).mirror.interrupted.is_empty());
    let offer = world.client(ben).mirror.interrupted[0].clone();
    assert_eq!((offer.between_matches, offer.players), (true, 2));
    let join = LobbyRequest::JoinRoom { code: before.code.clone() };
    assert_eq!(world.ask(cy, join.clone()), Err(Refusal::RoomAwaitsHost { host: name("Ada") }));
    let resume = LobbyRequest::Resume { id: offer.id };
    assert_eq!(world.ask(ben, resume.clone()), Err(Refusal::NotHost));
    assert_eq!(world.ask(ada, resume), DONE);
    assert_eq!(world.ask(cy, join), DONE);
    let after = world.room(cy);
    assert_eq!((after.standings, after.evening), (before.standings, before.evening));

    world.quiz_won_by(&[ada, ben, cy], &[ben]);
    assert_eq!(world.standings(cy), rows([("Ada", 3.0, 1), ("Ben", 2.0, 2), ("Cy", 0.0, 3)]));
    [ada, ben, cy].into_iter().for_each(|who| world.leave(who));
    assert!(world.disk.rooms.is_empty());
}

#[test]
fn a_match_that_ended_just_before_a_crash_is_counted_once() {
    let mut world = World::new();
    let [ada, ben] = world.guests();
    world.gather(&[ada, ben], "words", json!({}));
    world.start(ada).unwrap();
    world.play(ada, json!("pass")).unwrap();
    world.disk.stalled = Some(Vec::new());
    let pass = world.post(ben, world.a_move(ben, json!("pass")));
    assert!(!world.is_answered(pass));
    for write in world.disk.stalled.take().unwrap() {
        world.disk.write(write);
    }
    let mut people = [ada, ben];
    for _ in 0..2 {
        people = world.crash_and_resume(people);
        assert_eq!(world.room(people[1]).evening.legs[0].matches, 1);
    }
}

#[test]
fn an_adjustment_is_not_shown_before_it_is_stored() {
    let mut world = World::new();
    let all @ [ada, ben] = world.guests();
    world.gather_for_one_question(&all);
    world.quiz_won_by(&all, &[ben]);
    world.disk.stalled = Some(Vec::new());
    let entrant = world.entrant(ada, "Ada");
    let asked = world
        .post(ada, EveningRequest::Adjust { leg: 0, entrant, points: 5.0, reason: "Hat".into() });
    world.catch_up();
    assert!(!world.is_answered(asked) && !world.has_been_sent(ben, "Hat"));
    world.unstall();
    assert_eq!((world.answer(asked), world.standings(ben)[0].1), (DONE, 5.0));
}

#[test]
fn a_stored_room_that_nobody_resumes_is_deleted_after_an_hour() {
    let mut world = World::new();
    let [ada] = world.guests();
    world.try_create(ada, "quiz", json!({})).unwrap();
    let item = world.line_up(ada, "quiz", json!({})).unwrap();
    world.give_item_a_question(ada, item, "Hat?").unwrap();
    world.restart(0);
    world.wait(HOUR - 1);
    assert_eq!((world.disk.rooms.len(), world.disk.sets.len()), (1, 1));
    world.wait(1);
    assert_eq!((world.disk.rooms.len(), world.disk.sets.len()), (0, 0));
}

#[test]
fn a_rooms_code_stays_good_for_an_hour_while_its_host_is_away() {
    let mut world = World::new();
    let [ada, ben] = world.guests();
    world.try_create(ada, "quiz", json!({})).unwrap();
    let peek = Request::PeekRoom { code: world.room(ada).code };
    world.hang_up(ada, Hangup::Broke);
    world.wait(HOUR - 1);
    assert!(world.ask(ben, peek.clone()).is_ok());
    world.wait(1);
    assert_eq!(world.ask(ben, peek), Err(Refusal::NoSuchRoom));
}

#[test]
fn a_name_that_the_host_changes_during_a_match_stays_changed_in_the_standings() {
    let mut world = World::new();
    let all @ [ada, ben] = world.guests();
    world.gather_for_one_question(&all);
    world.quiz_won_by(&all, &[ben]);
    world.start(ada).unwrap();
    world.ask(ada, RoomRequest::Rename { player: world.id(ben), name: "Benny".into() }).unwrap();
    let [ada, _] = world.crash_and_resume(all);
    assert_eq!(world.standings(ada)[0].0, "Benny");
}
