use parlor_shared::game::Seat;
use parlor_shared::protocol::{Answer, LobbyRequest, Notice, RoomRequest};
use serde_json::json;

use crate::world::{DONE, Who, World};

#[test]
fn a_crowded_lobby_sends_counts_a_first_page_and_summed_up_notices() {
    let mut world = World::new();
    let first = world.crowd(230)[0];
    let lobby = world.lobby(first);
    assert_eq!((lobby.players.total, lobby.players.rows.len()), (230, 200));
    let summed = Notice::LobbyCrowd { entered: 229, left: 0, rooms: 0 };
    assert_eq!(world.client(first).notices.last(), Some(&summed));

    let rest = LobbyRequest::ListPlayers { search: String::new(), offset: 200 };
    let Ok(Answer::Players(rest)) = world.ask(first, rest) else { panic!() };
    assert_eq!(rest.rows.len(), 30);
}

#[test]
fn rooms_past_the_first_page_are_a_request_away() {
    let mut world = World::new();
    let [ada] = world.guests();
    for host in world.crowd(203) {
        world.try_create(host, "duel", json!({})).unwrap();
    }
    let first = world.lobby(ada).rooms;
    assert_eq!((first.total, first.rows.len()), (203, 200));
    let Ok(Answer::Rooms(rest)) = world.ask(ada, LobbyRequest::ListRooms { offset: 200 }) else {
        panic!()
    };
    assert_eq!(rest.rows.keys().filter(|room| !first.rows.contains_key(room)).count(), 3);
}

/// A quiz in which all have answered the first question, each closer than the one before.
fn graded_quiz(size: usize) -> (World, Vec<Who>) {
    let mut world = World::new();
    let crowd = world.crowd(size);
    world.gather(&crowd, "quiz", json!({"seats": size}));
    world.start(crowd[0]).unwrap();
    let answers: Vec<_> =
        (0..size).map(|n| world.a_move(crowd[0], json!({"answer": n.to_string()}))).collect();
    for (who, answer) in crowd.iter().zip(answers) {
        world.client_mut(*who).frames.clear();
        world.ask(*who, answer).unwrap();
    }
    (world, crowd)
}

#[test]
fn a_hall_sends_counts_the_best_five_and_ones_own_row() {
    let (mut world, crowd) = graded_quiz(70);
    let far_down = crowd[60];
    let winner = Seat(69);
    let game = world.game(far_down);
    assert_eq!((game.table.total, game.table.rows.len(), game.remaining), (70, 5, 70));
    assert_eq!(game.table.rows[&winner].rank, 1);
    assert!(!game.table.rows.contains_key(&Seat(60)));
    assert_eq!(world.client(far_down).mirror.row(Seat(60)).unwrap().rank, 2);
    let screen = world.big_screen(crowd[0]);
    assert_eq!(world.game(screen).table.rows.len(), 50);
    // The 17th, who makes it a crowd, is the last to be announced at once.
    assert!(world.heard(crowd[0], Notice::RoomCrowd { joined: 53, left: 0 }));

    let Ok(Answer::Seats(seats)) = world.ask(far_down, RoomRequest::ListSeats { offset: 50 })
    else {
        panic!()
    };
    let members =
        world.ask(far_down, RoomRequest::ListMembers { search: String::new(), offset: 50 });
    let Ok(Answer::Members(members)) = members else { panic!() };
    assert_eq!((seats.len(), members.len()), (20, 20));
}

#[test]
fn what_one_player_is_sent_for_a_question_does_not_grow_with_the_crowd() {
    let [hundred, three_hundred] = [100, 300].map(|size| {
        let (world, crowd) = graded_quiz(size);
        world.client(crowd[0]).frames.concat().len()
    });
    assert!(three_hundred < hundred * 11 / 10, "{hundred} bytes, then {three_hundred}");
}

#[test]
fn a_halls_screens_count_each_batch_of_answers_and_its_phones_catch_up_each_second() {
    let mut world = World::new();
    let crowd = world.crowd(53);
    let [presenter, first, second] = [0, 1, 2].map(|index| crowd[index]);
    let staging = json!({"presenter": true, "latecomers": true});
    world.gather(&crowd[..51], "quiz", json!({"seats": 60, "staging": staging}));
    let screen = world.big_screen(presenter);
    world.start(presenter).unwrap();
    assert_eq!(world.game(first).table.rows.len(), 50);
    // Latecomers make it a hall.
    crowd[51..].iter().for_each(|late| assert_eq!(world.join(*late, presenter), DONE));
    world.wait(5000);
    let rows = [presenter, screen, first, crowd[52]].map(|who| world.game(who).table.rows.len());
    assert_eq!(rows, [50, 50, 5, 5]);

    for who in [first, second] {
        world.guess(who, "1").unwrap();
        world.wait(100);
    }
    assert_eq!([presenter, screen, second].map(|who| world.game(who).awaited), [48, 48, 49]);
    let own = world.seat(second).unwrap();
    assert!(!world.client(second).mirror.row(own).unwrap().awaited);
    assert!(world.client(crowd[3]).mirror.row(Seat(2)).unwrap().awaited);
    let back = world.come_back(first);
    world.wait(800);
    let mut whole = world.game(screen);
    whole.table.rows.retain(|seat, _| seat.index() < 5);
    whole.table.rows.values_mut().for_each(|row| row.awaited = false);
    assert_eq!([second, back].map(|who| world.game(who)), [whole.clone(), whole]);

    world.command(presenter, "grade").unwrap();
    assert_eq!(world.game(second).view["phase"], "graded");
}

#[test]
fn those_who_come_and_go_while_a_hall_waits_for_the_disk_share_one_write() {
    let mut world = World::new();
    let crowd = world.crowd(80);
    world.gather(&crowd[..70], "quiz", json!({"seats": 80, "staging": {"latecomers": true}}));
    world.start(crowd[0]).unwrap();
    let code = world.room(crowd[0]).code;
    let answer = world.a_move(crowd[0], json!({"answer": "1"}));

    world.disk.stalled = Some(Vec::new());
    let mut asked = vec![world.post(crowd[0], answer.clone())];
    for index in 1..=10 {
        asked.push(world.post(crowd[69 + index], LobbyRequest::JoinRoom { code: code.clone() }));
        asked.push(world.post(crowd[index], RoomRequest::Leave));
        asked.push(world.post(crowd[20 + index], answer.clone()));
    }
    // Only two writes get through: the first move, and all that has waited behind it.
    for _ in 0..2 {
        world.deliver([]);
        let writes = world.disk.stalled.take().unwrap();
        let written = Vec::from_iter(writes.into_iter().flat_map(|write| world.disk.write(write)));
        world.disk.stalled = Some(Vec::new());
        world.deliver(written);
    }
    assert!(asked.into_iter().all(|request| world.answer(request) == DONE));
    world.catch_up();
    let game = world.game(crowd[79]);
    assert_eq!((game.table.total, game.remaining, game.awaited), (80, 70, 49));
}
