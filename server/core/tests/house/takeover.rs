//! Failover: a cluster's lobby or room goes on after its node is lost.

use parlor_core::connection::{ConnectionId, Hangup};
use parlor_core::effects::{Effect, Effects};
use parlor_core::interrupted::InterruptedRoom;
use parlor_core::lobby::Lobby;
use parlor_core::mail::{OnlinePlayer, RoomNews, ToLobby, ToRoom};
use parlor_core::room::Room;
use parlor_shared::game::Seat;
use parlor_shared::ids::RoomId;
use parlor_shared::protocol::{Grace, LobbyRequest, Refusal, RoomRequest, Status};
use serde_json::json;

use crate::world::{DONE, Who, World, name};

impl World {
    fn cluster() -> Self {
        let mut world = Self::new();
        world.is_cluster = true;
        world
    }

    /// Loads a room from the disk in place of the one that was running.
    fn take_over_room(&mut self, room: RoomId) -> Effects {
        let orphan = self.disk.room(room).unwrap();
        let played = orphan.match_id().and_then(|id| self.disk.played(&id, &self.catalogue));
        let (successor, effects) =
            Room::take_over(orphan, played, self.catalogue.clone(), 5, self.now).unwrap();
        self.rooms.insert(room, successor);
        effects
    }

    fn lose_room_of(&mut self, who: Who) {
        self.now += 4000;
        let effects = self.take_over_room(self.room(who).id);
        self.deliver(effects);
    }

    /// The `present` still have their sockets, and the `lost` rooms were on the lobby's node.
    fn lose_lobby(&mut self, present: &[Who], lost: &[RoomId]) {
        self.now += 4000;
        self.lobby = Lobby::new(self.catalogue.clone(), 1, [9; 32]);
        let mut reports = Vec::new();
        let mut rest = Vec::new();
        for id in Vec::from_iter(self.rooms.keys().copied()) {
            let effects = match lost.contains(&id) {
                true => self.take_over_room(id),
                false => self.rooms.get_mut(&id).unwrap().handle(ToRoom::ReportMembers, self.now),
            };
            for effect in effects {
                match effect {
                    Effect::Lobby(ToLobby::FromRoom {
                        room,
                        news: RoomNews::MemberReport(report),
                    }) => {
                        reports.push((room, *report));
                    }
                    other => rest.push(other),
                }
            }
        }
        let presence = |who: &Who| OnlinePlayer {
            player: self.id(*who),
            connection: *who,
            user: self.client(*who).user.clone().unwrap(),
            browser: None,
            room: self.client(*who).room,
            entered_at: who.0,
        };
        let present = present.iter().map(presence).collect();
        self.deliver(
            [Effect::Lobby(ToLobby::Rebuild { online: present, reports })].into_iter().chain(rest),
        );
    }

    fn statuses(&mut self, who: Who) -> Vec<Status> {
        self.lobby(who).players.rows.values().map(|row| row.status).collect()
    }
}

/// A quiz of three with no grace, in which Ben has answered after ten seconds.
fn quiz() -> (World, [Who; 4]) {
    let mut world = World::cluster();
    let people = world.guests();
    world.gather(&people[..3], "quiz", json!({"grace": "none"}));
    world.ask(people[2], RoomRequest::Say { text: "Good luck".into() }).unwrap();
    world.start(people[0]).unwrap();
    world.wait(10_000);
    world.guess(people[1], "7171").unwrap();
    (world, people)
}

#[test]
fn a_room_that_moves_is_the_same_room_with_the_same_time_left_and_nobody_is_told() {
    let (mut world, [ada, ben, cy, _]) = quiz();
    let room = world.room(ada);
    let game = world.game(ada);
    let secret = world.seat(ben);
    let controls = world.membership(ada).host_controls;
    let notices = world.client(ada).notices.len();
    world.lose_room_of(ada);
    assert_eq!((world.room(ada), world.membership(ada).host_controls), (room, controls));
    assert_eq!((world.game(ada).table, world.seat(ben)), (game.table, secret));
    assert_eq!((world.time_left(cy), world.client(ada).notices.len()), (50_000, notices));
    assert_eq!([ada, cy].map(|who| world.guess(who, "1")), [DONE, DONE]);
    assert_eq!(world.scores(cy), [0.0, 1.0, 0.0]);
}

#[test]
fn the_players_of_a_lost_node_keep_their_seats_even_in_a_room_with_no_grace() {
    let (mut world, [ada, ben, cy, di]) = quiz();
    world.tell_lobby(ToLobby::NodeLost(cy..ConnectionId(di.0 + 1)));
    world.lose_room_of(ada);
    assert_eq!(world.room(ben).away.total, 1);
    let cy = world.come_back(cy);
    assert_eq!((world.seat(cy), world.guess(cy, "1")), (Some(Seat(2)), DONE));
    assert!(!world.lobby.is_online(&name("Di")));
}

#[test]
fn a_result_is_counted_once_whether_or_not_the_room_had_stored_that_it_was_over() {
    for knew in [true, false] {
        let mut world = World::cluster();
        let [ada, ben] = world.guests();
        world.gather(&[ada, ben], "words", json!({"seats": 2}));
        world.start(ada).unwrap();
        let during = world.disk.rooms.clone();
        world.all_pass(&[ada, ben]);
        let standings = world.room(ben).standings;
        let result = world.game(ben);
        if !knew {
            world.disk.rooms = during;
        }
        world.lose_room_of(ada);
        assert_eq!((world.room(ben).standings, world.game(ben)), (standings, result));
        assert_eq!((world.start(ada), world.game(ben).number.0), (DONE, 2));
    }
}

#[test]
fn a_room_that_was_stored_a_moment_too_early_is_corrected_by_the_lobby() {
    let mut world = World::cluster();
    let [ada, ben, cy, di] = world.guests();
    world.gather(&[ada, ben], "quiz", json!({}));
    let room = world.room(ada).id;
    let early = world.disk.rooms[&world.room(ada).id].clone();
    world.leave(ben);
    world.gather(&[di, ben], "quiz", json!({}));
    world.join(cy, ada).unwrap();
    world.disk.rooms.insert(room, early);
    world.lose_room_of(ada);

    assert_eq!((world.room(ada).members.total, world.room(ben).id), (1, world.room(di).id));
    assert_eq!(world.statuses(cy), [Status::InRoom, Status::InRoom, Status::Idle, Status::InRoom]);
    assert!(world.in_lobby(cy));
    assert_eq!(world.join(cy, ada), DONE);
}

#[test]
fn someone_whose_admission_was_lost_with_the_room_is_told_and_can_try_again() {
    let mut world = World::cluster();
    let [ada, ben] = world.guests();
    world.gather(&[ada], "quiz", json!({}));
    world.rooms.clear();
    let joining = world.post(ben, LobbyRequest::JoinRoom { code: world.room(ada).code });
    assert!(!world.is_answered(joining));
    world.lose_room_of(ada);
    assert_eq!((world.answer(joining), world.join(ben, ada)), (Err(Refusal::Unavailable), DONE));
}

#[test]
fn a_new_lobby_knows_who_is_where_and_holds_the_seats_of_those_who_have_yet_to_return() {
    for was_beside_room in [false, true] {
        let (mut world, [ada, ben, cy, di]) = quiz();
        let before = world.lobby(di);
        let room = world.room(ada).id;
        world.lose_lobby(&[ada, ben, di], &[room][..usize::from(was_beside_room)]);

        world.tell_lobby(ToLobby::Muted(vec![name("ben")]));
        assert_eq!(world.lobby(di), before);
        assert_eq!(world.room(ada).away.total, 1);
        assert_eq!(world.ask(ben, LobbyRequest::Say { text: "Hi".into() }), Err(Refusal::Muted));
        assert_eq!(
            world.try_enter("Cy", false, true),
            Err(Refusal::NameOnline { name: name("Cy") })
        );
        let cy = world.come_back(cy);
        let eve = world.guest("Eve");
        assert_eq!((world.seat(cy), world.guess(cy, "1")), (Some(Seat(2)), DONE));
        assert!(world.id(eve) > world.id(di));
    }
}

#[test]
fn a_new_lobby_sends_back_those_whose_room_is_nowhere_and_signs_out_a_players_older_connection() {
    let mut world = World::cluster();
    let [ada, old] = world.guests();
    world.gather(&[ada], "quiz", json!({}));
    let new = world.come_back(old);
    world.client_mut(old).frames.clear();
    world.rooms.clear();
    world.lose_lobby(&[ada, old, new], &[]);
    assert!(world.in_lobby(ada) && world.has_been_sent(old, "continued_elsewhere"));
    assert_eq!(world.try_create(new, "duel", json!({})), DONE);
}

#[test]
fn an_outage_moves_the_countdown_and_the_grace_time_even_while_a_write_is_waiting() {
    let mut world = World::cluster();
    let [ada, ben, cy] = world.guests();
    world.gather(&[ada, ben, cy], "quiz", json!({"grace": "two_minutes"}));
    world.start(ada).unwrap();
    world.hang_up(cy, Hangup::Broke);
    world.disk.stalled = Some(Vec::new());
    let guess = world.post(ada, world.a_move(ada, json!({"answer": "1"})));
    world.deliver([Effect::Room(world.room(ada).id, ToRoom::Outage { ms: 90_000 })]);
    world.wait(90_000);
    world.unstall();
    assert_eq!((world.answer(guess), world.time_left(ben)), (DONE, 60_000));
    world.wait(9_999);
    assert_eq!(world.game(ben).awaited, 2);
    world.wait(110_000);
    assert_eq!(world.room(ben).away.total, 1);
    world.wait(1);
    assert_eq!(world.room(ben).members.total, 2);
}

#[test]
fn an_outage_during_a_start_leaves_the_first_countdown_whole_and_is_shown_only_at_its_end() {
    let mut world = World::cluster();
    let [ada, ben] = world.guests();
    world.gather(&[ada, ben], "quiz", json!({}));
    let room = world.room(ada).id;
    world.disk.stalled = Some(Vec::new());
    world.post(ada, RoomRequest::Start);
    world.deliver([Effect::Room(room, ToRoom::Outage { ms: 90_000 })]);
    world.wait(90_000);
    world.unstall();
    assert_eq!(world.time_left(ben), 60_000);

    world.deliver([Effect::Room(room, ToRoom::Outage { ms: 5000 })]);
    world.wait(5000);
    assert_eq!(world.time_left(ben), 55_000);
    world.deliver([Effect::Room(room, ToRoom::OutageOver)]);
    assert_eq!(world.time_left(ben), 60_000);
}

#[test]
fn a_new_lobby_does_not_offer_a_match_that_the_last_one_had_just_resumed() {
    let (mut world, [ada, ..]) = quiz();
    let mut header = world.disk.matches.values().next().unwrap().header.clone();
    header.room.settings.grace = Some(Grace::WholeMatch);
    world.lobby = Lobby::new(world.catalogue.clone(), 1, [9; 32]);
    world.tell_lobby(ToLobby::Interrupted(InterruptedRoom::all(vec![header], Vec::new())));
    world.deliver([Effect::Room(world.room(ada).id, ToRoom::ReportMembers)]);
    world.catch_up();
    assert_eq!(world.lobby.wake_at(), None, "the offer would expire, and end the match");
}
