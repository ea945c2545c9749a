use parlor_shared::ids::PlayerId;
use parlor_shared::protocol::{
    InvitationState, LobbyRequest, Moderation, Notice, Refusal, RoomRequest,
};
use serde_json::json;

use crate::world::{DONE, Outcome, Who, World, name};

fn invite(world: &mut World, host: Who, guests: &[Who]) -> Outcome {
    let players = guests.iter().map(|guest| world.id(*guest)).collect();
    world.ask(host, LobbyRequest::Invite { players })
}

fn states(world: &World, who: Who) -> Vec<InvitationState> {
    world.client(who).mirror.invitations.iter().map(|invitation| invitation.state).collect()
}

#[test]
fn several_are_invited_at_once_and_the_host_hears_each_answer() {
    let mut world = World::new();
    let [ada, ben, cy] = world.guests();
    world.gather(&[ada], "words", json!({"seats": 3, "public": false}));
    let room = world.room(ada).id;
    assert_eq!(invite(&mut world, ada, &[ben, cy]), DONE);

    assert!(world.heard(ben, Notice::Invited { room, from: name("Ada"), game: "words".into() }));
    let held = json!([{"room": room, "from": "Ada", "game": "words", "title": "Word grid", "seats": 3, "state": "open"}]);
    assert_eq!(json!(*world.client(cy).mirror.invitations), held);

    assert_eq!(world.ask(ben, LobbyRequest::AcceptInvitation { room }), DONE);
    assert_eq!(world.ask(cy, LobbyRequest::DeclineInvitation { room }), DONE);
    assert_eq!(world.room(ben).id, room);
    assert!(world.heard(ada, Notice::InvitationAccepted { name: name("Ben") }));
    assert!(world.heard(ada, Notice::InvitationDeclined { name: name("Cy") }));
    assert_eq!(
        world.ask(cy, LobbyRequest::AcceptInvitation { room }),
        Err(Refusal::NoSuchInvitation)
    );
}

#[test]
fn only_a_host_invites_and_only_idle_players() {
    let mut world = World::new();
    let [ada, ben, cy] = world.guests();
    assert_eq!(invite(&mut world, ada, &[cy]), Err(Refusal::NotInRoom));
    world.gather(&[ada, ben], "quiz", json!({}));
    assert_eq!(invite(&mut world, ben, &[cy]), Err(Refusal::NotHost));
    assert_eq!(invite(&mut world, ada, &[cy, ben]), Err(Refusal::PlayerBusy { name: name("Ben") }));
    assert_eq!(invite(&mut world, ada, &[ada]), Err(Refusal::NotYourself));
    assert_eq!(invite(&mut world, ada, &[]), Err(Refusal::NobodyInvited));
    let nobody = LobbyRequest::Invite { players: vec![PlayerId(999)] };
    assert_eq!(world.ask(ada, nobody), Err(Refusal::PlayerOffline));
    assert_eq!(states(&world, cy), []);
}

#[test]
fn inviting_twice_makes_one_invitation_which_joining_by_link_answers() {
    let mut world = World::new();
    let [ada, ben] = world.guests();
    world.gather(&[ada], "quiz", json!({}));
    assert_eq!(
        [invite(&mut world, ada, &[ben, ben]), invite(&mut world, ada, &[ben])],
        [DONE, DONE]
    );
    assert_eq!(states(&world, ben), [InvitationState::Open]);
    world.join(ben, ada).unwrap();
    assert_eq!(states(&world, ben), []);
    assert!(world.heard(ada, Notice::InvitationAccepted { name: name("Ben") }));
}

#[test]
fn accepting_two_at_once_takes_one_seat_and_keeps_the_other_invitation() {
    let mut world = World::new();
    let [ada, ben, cy] = world.guests();
    for host in [ada, ben] {
        world.gather(&[host], "quiz", json!({}));
        invite(&mut world, host, &[cy]).unwrap();
    }
    let rooms = [ben, ada].map(|host| world.room(host).id);
    let clicks = rooms.map(|room| world.post(cy, LobbyRequest::AcceptInvitation { room }));
    assert_eq!(clicks.map(|click| world.answer(click)), [DONE, Err(Refusal::AlreadyInRoom)]);
    assert_eq!([ben, ada].map(|host| world.room(host).members.total), [2, 1]);
    assert_eq!(states(&world, cy), [InvitationState::Open]);
}

#[test]
fn an_invitation_to_a_closed_room_never_leads_to_a_later_one() {
    let mut world = World::new();
    let [ada, ben] = world.guests();
    world.gather(&[ada], "words", json!({}));
    let room = world.room(ada).id;
    invite(&mut world, ada, &[ben]).unwrap();
    world.leave(ada);
    world.gather(&[ada], "words", json!({}));

    assert_eq!(states(&world, ben), [InvitationState::Closed]);
    assert_eq!(world.ask(ben, LobbyRequest::AcceptInvitation { room }), Err(Refusal::RoomClosed));
    assert!(world.in_lobby(ben) && states(&world, ben).is_empty());
}

#[test]
fn an_invitation_is_marked_while_its_room_is_full() {
    let mut world = World::new();
    let [ada, ben, cy] = world.guests();
    world.gather(&[ada], "words", json!({}));
    let room = world.room(ada).id;
    invite(&mut world, ada, &[ben]).unwrap();
    world.join(cy, ada).unwrap();
    assert_eq!(states(&world, ben), [InvitationState::Full]);
    world.leave(cy);
    assert_eq!(states(&world, ben), [InvitationState::Open]);
    world.join(cy, ada).unwrap();

    assert_eq!(world.ask(ben, LobbyRequest::AcceptInvitation { room }), Err(Refusal::RoomFull));
    assert!(world.in_lobby(ben) && states(&world, ben) == [InvitationState::Full]);
    world.leave(cy);
    assert_eq!(world.ask(ben, LobbyRequest::AcceptInvitation { room }), DONE);
}

#[test]
fn someone_who_is_invited_again_is_asked_again_and_the_host_sees_who_has_yet_to_answer() {
    let mut world = World::new();
    let [ada, ben, cy] = world.guests();
    world.gather(&[ada], "quiz", json!({}));
    let invited = |world: &World| {
        Vec::from_iter(world.membership(ada).host_controls.unwrap().invited.rows.into_values())
    };
    invite(&mut world, ada, &[ben, cy, ben]).unwrap();
    invite(&mut world, ada, &[ben]).unwrap();
    let asked = world.client(ben).notices.iter().filter(|it| matches!(it, Notice::Invited { .. }));
    assert_eq!((asked.count(), invited(&world)), (2, vec![name("Ben"), name("Cy")]));

    world.ask(cy, LobbyRequest::DeclineInvitation { room: world.room(ada).id }).unwrap();
    world.close_tab(ben);
    assert_eq!(invited(&world), []);
    world.come_back(ben);
    assert_eq!(invited(&world), [name("Ben")]);
}

#[test]
fn a_switch_of_game_keeps_seats_for_those_who_are_invited_or_takes_the_hosts_number() {
    let mut world = World::new();
    let [ada, ben, cy, di] = world.guests();
    world.gather(&[ada, ben], "words", json!({"seats": 6}));
    invite(&mut world, ada, &[cy, di]).unwrap();
    world.switch(ada, "duel").unwrap();
    assert_eq!(world.room(ada).settings.seats, 4);
    let switch = RoomRequest::SwitchGame {
        game: "words".into(),
        options: [].into(),
        seats: Some(7),
        turns: None,
    };
    world.ask(ada, switch).unwrap();
    assert_eq!(world.room(ada).settings.seats, 7);
}

#[test]
fn a_player_holds_at_most_fifty_invitations() {
    let mut world = World::new();
    let [ada] = world.guests();
    let answers = world.crowd(51).into_iter().map(|host| {
        world.gather(&[host], "duel", json!({}));
        invite(&mut world, host, &[ada])
    });
    let refused: Vec<_> = answers.filter_map(Result::err).collect();
    assert_eq!(refused, [Refusal::TooManyInvitations { name: name("Ada"), max: 50 }]);
}

#[test]
fn a_reload_in_the_lobby_keeps_the_invitations_whose_rooms_are_still_there() {
    let mut world = World::new();
    let [ada, ben, cy, di] = world.guests();
    for host in [ada, ben] {
        world.gather(&[host], "words", json!({}));
        invite(&mut world, host, &[cy]).unwrap();
    }
    world.close_tab(cy);
    world.leave(ben);
    world.join(di, ada).unwrap();
    let cy = world.come_back(cy);
    assert_eq!(states(&world, cy), [InvitationState::Full]);
    world.leave(di);
    assert_eq!(states(&world, cy), [InvitationState::Open]);
    assert_eq!(world.ask(cy, LobbyRequest::AcceptInvitation { room: world.room(ada).id }), DONE);
}

#[test]
fn nobody_is_invited_to_a_locked_room_and_an_earlier_invitation_outlasts_the_lock() {
    let mut world = World::new();
    let [ada, ben, cy] = world.guests();
    world.gather(&[ada], "quiz", json!({}));
    invite(&mut world, ada, &[cy]).unwrap();
    let accept = LobbyRequest::AcceptInvitation { room: world.room(ada).id };
    let lock = |locked| RoomRequest::Moderate(Moderation { locked, ..Moderation::default() });
    world.ask(ada, lock(true)).unwrap();
    assert_eq!(invite(&mut world, ada, &[ben]), Err(Refusal::RoomLocked));
    assert_eq!(world.ask(cy, accept.clone()), Err(Refusal::RoomLocked));
    world.ask(ada, lock(false)).unwrap();
    assert_eq!(world.ask(cy, accept), DONE);
}
