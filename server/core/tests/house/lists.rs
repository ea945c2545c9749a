use parlor_shared::chat::Chat;
use parlor_shared::protocol::{
    Answer, LobbyRequest, Notice, Refusal, Request, RoomRequest, Status,
};
use serde_json::json;

use crate::world::{DONE, World, name};

#[test]
fn everyone_is_listed_with_a_status_and_all_lists_agree() {
    let mut world = World::new();
    let [ada, ben, cy, di] = world.guests();
    world.gather(&[ada, ben], "words", json!({}));
    world.start(ada).unwrap();
    world.gather(&[cy], "quiz", json!({"public": false}));

    let lobby = world.lobby(di);
    let statuses: Vec<_> = lobby.players.rows.values().map(|row| row.status).collect();
    assert_eq!(statuses, [Status::Playing, Status::Playing, Status::InRoom, Status::Idle]);
    let rooms: Vec<_> = lobby.rooms.rows.values().collect();
    let listed = json!([{
        "code": world.room(ada).code, "host": "Ada", "game": "words", "title": "Word grid",
        "taken": 2, "seats": 2, "playing": true, "locked": false,
    }]);
    assert_eq!(json!(rooms), listed);
    assert_eq!(world.lobby(cy), lobby);

    world.all_pass(&[ada, ben]);
    let lobby = world.lobby(di);
    assert!(lobby.rooms.rows.values().all(|room| !room.playing));
    assert!([ada, ben, cy].into_iter().all(|other| world.lobby(other) == lobby));
}

#[test]
fn the_lobby_hears_of_arrivals_departures_and_public_rooms() {
    let mut world = World::new();
    let ada = world.guest("Ada");
    world.catch_up();
    world.client_mut(ada).notices.clear();
    let (ben, cy) = (world.guest("Ben"), world.guest("Cy"));
    world.gather(&[ben], "duel", json!({}));
    world.gather(&[cy], "quiz", json!({"public": false}));
    world.ask(cy, Request::SignOut).unwrap();
    world.catch_up();
    let expected = [
        Notice::Entered { name: name("Ben") },
        Notice::Entered { name: name("Cy") },
        Notice::RoomOpened { host: name("Ben"), game: "duel".into() },
        Notice::Left { name: name("Cy") },
    ];
    assert_eq!(world.client(ada).notices, expected);
}

#[test]
fn a_player_in_a_match_gets_no_lobby_traffic_but_can_ask_who_is_online() {
    let mut world = World::new();
    let [ada, ben] = world.guests();
    world.gather(&[ada, ben], "duel", json!({}));
    world.client_mut(ada).frames.clear();
    world.guest("Cyril");
    world.catch_up();
    assert_eq!(world.client(ada).frames, [""; 0]);

    let request = LobbyRequest::ListPlayers { search: "YRI".into(), offset: 0 };
    let Ok(Answer::Players(found)) = world.ask(ada, request) else { panic!() };
    assert_eq!(Vec::from_iter(found.rows.into_values().map(|row| row.name)), [name("Cyril")]);

    world.leave(ada);
    assert_eq!(world.lobby(ada).players.total, 3);
}

fn said(chat: &Chat) -> Vec<String> {
    chat.lines().map(|(_, line)| format!("{}: {}", line.from, line.text)).collect()
}

#[test]
fn the_lobby_and_each_room_have_a_chat_of_their_own() {
    let mut world = World::new();
    let [ada, ben, cy] = world.guests();
    world.gather(&[ada], "words", json!({}));
    assert_eq!(world.ask(ada, RoomRequest::Say { text: "in here".into() }), DONE);
    assert_eq!(world.ask(cy, LobbyRequest::Say { text: " out there ".into() }), DONE);
    assert_eq!(world.ask(cy, LobbyRequest::Say { text: " ".into() }), Err(Refusal::ChatEmpty));
    world.join(ben, ada).unwrap();

    assert_eq!(said(&world.room(ben).chat), ["Ada: in here"]);
    assert_eq!(said(&world.lobby(cy).chat), ["Cy: out there"]);
    assert!(!world.client(cy).frames.concat().contains("in here"));
}
