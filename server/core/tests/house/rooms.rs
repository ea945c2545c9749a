use parlor_core::mail::{RoomNews, ToLobby};
use parlor_shared::game::StartRule;
use parlor_shared::protocol::{Answer, LobbyRequest, Notice, Refusal, Request, RoomRequest};
use serde_json::json;

use crate::world::{DONE, World, name};

#[test]
fn each_games_defaults_make_a_playable_room() {
    for (game, seats, rule) in [
        ("quiz", 50, StartRule::AnyTime),
        ("duel", 2, StartRule::Automatic),
        ("words", 2, StartRule::WhenFull),
    ] {
        let mut world = World::new();
        let [ada, ben] = world.guests();
        world.ask(ada, LobbyRequest::CreateRoom { game: game.into(), settings: None }).unwrap();
        let room = world.room(ada);
        assert_eq!((room.settings.seats, room.settings.start_rule), (seats, rule));
        assert!(room.settings.public && room.host == world.id(ada));

        world.join(ben, ada).unwrap();
        assert!(world.heard(ada, Notice::JoinedRoom { name: name("Ben") }));
        if rule != StartRule::Automatic {
            world.start(ada).unwrap();
        }
        assert!(world.room(ben).playing);
    }
}

#[test]
fn settings_outside_the_games_range_open_no_room() {
    let mut world = World::new();
    let [ada] = world.guests();
    let seats = Refusal::SeatsOutOfRange { min: 2, max: 8 };
    let time =
        Refusal::OptionOutOfRange { label: "Time per turn or vote".into(), min: 0, max: 3600 };
    for (changes, refusal) in [
        (json!({"seats": 1}), seats.clone()),
        (json!({"seats": 9}), seats),
        (json!({"options": {"move_seconds": -1}}), time.clone()),
        (json!({"options": {"move_seconds": "soon"}}), time),
        (json!({"options": {"questions": []}}), Refusal::UnknownOption { key: "questions".into() }),
    ] {
        assert_eq!(world.try_create(ada, "words", changes), Err(refusal));
    }
    let unknown = LobbyRequest::CreateRoom { game: "chess".into(), settings: None };
    assert_eq!(world.ask(ada, unknown), Err(Refusal::NoSuchGame));
    assert!(world.rooms.is_empty());
}

#[test]
fn a_private_room_is_unlisted_and_its_code_works_as_people_type_it() {
    let mut world = World::new();
    let [ada, ben] = world.guests();
    world.gather(&[ada], "words", json!({"public": false}));
    assert_eq!(world.lobby(ben).rooms.total, 0);
    let code = world.room(ada).code;
    assert!(!world.client(ben).frames.concat().contains(code.as_str()));

    let peek = world.ask(ben, Request::PeekRoom { code: code.clone() });
    assert_eq!(
        peek,
        Ok(Answer::RoomPeek {
            host: name("Ada"),
            game: world.room(ada).game,
            translations: json!(null)
        })
    );
    let typed = format!(" {} ", code.as_str().to_lowercase());
    assert_eq!(world.ask(ben, LobbyRequest::JoinRoom { code: typed.into() }), DONE);
}

#[test]
fn of_ten_who_join_at_once_one_gets_the_last_seat() {
    let mut world = World::new();
    let [ada] = world.guests();
    world.gather(&[ada], "words", json!({}));
    let crowd = world.crowd(10);
    let code = world.room(ada).code;
    let join = |who: &_| world.post(*who, LobbyRequest::JoinRoom { code: code.clone() });
    let requests: Vec<_> = crowd.iter().map(join).collect();
    let answers: Vec<_> = requests.into_iter().map(|request| world.answer(request)).collect();

    assert_eq!(answers[0], DONE);
    assert_eq!(answers[1..], vec![Err(Refusal::RoomFull); 9]);
    assert_eq!(world.room(ada).members.total, 2);
    assert_eq!(world.try_create(crowd[9], "duel", json!({})), DONE);
}

#[test]
fn a_double_click_on_join_takes_one_seat() {
    let mut world = World::new();
    let [ada, ben] = world.guests();
    world.gather(&[ada], "quiz", json!({}));
    let join = LobbyRequest::JoinRoom { code: world.room(ada).code };
    let clicks = [world.post(ben, join.clone()), world.post(ben, join)];
    assert_eq!(clicks.map(|click| world.answer(click)), [DONE, Err(Refusal::AlreadyInRoom)]);
    assert_eq!(world.room(ada).members.total, 2);
    assert!(world.lobby(ben).rooms.rows.values().all(|room| room.taken == 2));
}

#[test]
fn joining_a_room_as_its_last_member_leaves_says_that_it_closed() {
    let mut world = World::new();
    let [ada, ben] = world.guests();
    world.gather(&[ada], "quiz", json!({}));
    let join = LobbyRequest::JoinRoom { code: world.room(ada).code };
    world.post(ada, RoomRequest::Leave);
    assert_eq!(world.ask(ben, join.clone()), Err(Refusal::RoomClosed));
    assert_eq!(world.ask(ben, join), Err(Refusal::NoSuchRoom));
    assert!(world.rooms.is_empty());
    assert_eq!(world.lobby(ben).rooms.total, 0);
}

#[test]
fn whenever_the_host_leaves_the_longest_present_takes_over_at_once() {
    for moment in ["before", "during", "after"] {
        let mut world = World::new();
        let [ada, ben, cy, di] = world.guests();
        world.gather(&[ada, cy, ben], "words", json!({"seats": 3, "start_rule": "any_time"}));
        if moment != "before" {
            world.start(ada).unwrap();
        }
        if moment == "after" {
            world.all_pass(&[ada, cy, ben]);
        }
        world.close_tab(ada);

        for member in [ben, cy] {
            assert!(world.heard(member, Notice::HostLeft { name: name("Ada"), host: name("Cy") }));
            assert_eq!(world.room(member).host, world.id(cy));
        }
        assert_eq!(world.start(ben), Err(Refusal::NotHost), "{moment}");
        assert_eq!(world.ask(cy, LobbyRequest::Invite { players: vec![world.id(di)] }), DONE);
        assert_eq!(world.start(cy), DONE, "{moment}");
    }
}

#[test]
fn switching_takes_the_new_games_start_rule_and_seats_those_present() {
    let mut world = World::new();
    let players = world.guests::<3>();
    let ada = players[0];
    world.gather(&players, "words", json!({"seats": 8, "public": false}));
    for (game, seats, rule) in [("quiz", 50, StartRule::AnyTime), ("duel", 3, StartRule::Automatic)]
    {
        assert_eq!(world.switch(ada, game), DONE);
        let room = world.room(players[2]);
        assert_eq!((room.game.id, room.playing, room.settings.public), (game.into(), false, false));
        assert_eq!((room.settings.seats, room.settings.start_rule), (seats, rule));
    }
    assert_eq!(world.start(ada), DONE);
    assert_eq!(world.play(ada, json!("charge")), DONE);
    assert_eq!(world.switch(ada, "quiz"), Err(Refusal::MatchRunning));
}

#[test]
fn the_host_changes_the_settings_between_matches() {
    let mut world = World::new();
    let [ada, ben, cy, di] = world.guests();
    world.gather(&[ada, ben, cy], "words", json!({"seats": 4}));
    let too_few = Refusal::FewerSeatsThanMembers { present: 3 };
    assert_eq!(world.configure(ada, json!({"seats": 2})), Err(too_few));
    assert_eq!(world.configure(ben, json!({"seats": 5})), Err(Refusal::NotHost));

    let changes = json!({"seats": 5, "public": false, "start_rule": "any_time", "grace": "none",
        "staging": {"presenter": true, "latecomers": false, "top_five": false}, "options": {"move_seconds": 9}});
    assert_eq!(world.configure(ada, changes.clone()), DONE);
    assert_eq!(json!(world.room(cy).settings), changes);
    assert_eq!(world.lobby(di).rooms.total, 0);
    world.start(ada).unwrap();
    assert_eq!(world.configure(ada, json!({"seats": 6})), Err(Refusal::MatchRunning));
}

#[test]
fn the_host_can_remove_a_member_and_hand_over() {
    let mut world = World::new();
    let [ada, ben, cy] = world.guests();
    world.gather(&[ada, ben, cy], "quiz", json!({}));
    let [ada_id, ben_id, cy_id] = [ada, ben, cy].map(|who| world.id(who));
    assert_eq!(world.ask(ada, RoomRequest::Remove { player: ada_id }), Err(Refusal::NotYourself));
    assert_eq!(world.ask(ada, RoomRequest::Remove { player: ben_id }), DONE);
    assert!(world.in_lobby(ben) && world.heard(ben, Notice::YouWereRemoved { host: name("Ada") }));
    assert!(world.heard(cy, Notice::MemberRemoved { name: name("Ben") }));

    assert_eq!(
        world.ask(ada, RoomRequest::HandOver { player: ben_id }),
        Err(Refusal::NoSuchMember)
    );
    let to_ada = RoomRequest::HandOver { player: ada_id };
    assert_eq!(world.ask(cy, to_ada.clone()), Err(Refusal::NotHost));
    assert_eq!(world.ask(ada, RoomRequest::HandOver { player: cy_id }), DONE);
    assert_eq!([world.start(ada), world.start(cy)], [Err(Refusal::NotHost), DONE]);
    assert_eq!(world.ask(cy, to_ada), Err(Refusal::MatchRunning));
}

#[test]
fn a_closed_rooms_late_refusal_does_not_take_a_player_out_of_their_next_room() {
    let mut world = World::new();
    let [ada, ben] = world.guests();
    world.gather(&[ada], "quiz", json!({}));
    let closed = world.room(ada).id;
    world.leave(ada);
    world.gather(&[ben], "quiz", json!({}));
    let news = RoomNews::TurnedAway { player: world.id(ben), refusal: Refusal::RoomClosed };
    world.tell_lobby(ToLobby::FromRoom { room: closed, news });
    assert_eq!(world.try_create(ben, "duel", json!({})), Err(Refusal::AlreadyInRoom));
}
