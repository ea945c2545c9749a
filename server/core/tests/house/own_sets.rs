use parlor_core::mail::Order;
use parlor_engine::catalogue::ContentSet;
use parlor_shared::limits::ROOM_SETS_BYTES;
use parlor_shared::protocol::{Refusal, SetError};
use serde_json::json;

use crate::world::{DONE, Outcome, Who, World};

pub fn legs() -> ContentSet {
    let questions = [("Spider?", "8008"), ("Ant?", "6006")];
    let items = questions.map(|(text, answer)| json!({"text": text, "answer": answer}).to_string());
    ContentSet {
        kind: "questions".into(),
        title: "Legs".into(),
        items: items.into(),
        defaults: Default::default(),
    }
}

impl World {
    pub fn set_content(&mut self, who: Who, set: Option<ContentSet>) -> Outcome {
        let host = self.client(who).user.clone().unwrap().owner;
        self.order(Order::SetContent { host, item: None, set, count: None })
    }
}

#[test]
fn a_hosts_set_is_dealt_in_place_of_the_servers_for_as_long_as_the_room_lasts() {
    let mut world = World::new();
    let [ada, ben] = world.guests();
    world.gather(&[ada, ben], "quiz", json!({}));
    assert_eq!(world.set_content(ben, Some(legs())), Err(Refusal::NotHost));
    assert_eq!(world.set_content(ada, Some(legs())), DONE);
    assert_eq!(world.room(ben).settings.options["rounds"], 2);

    world.switch(ada, "duel").unwrap();
    assert_eq!(world.room(ben).set, None);
    assert_eq!(world.set_content(ada, Some(legs())), Err(Refusal::Set(SetError::WrongGame)));
    world.switch(ada, "quiz").unwrap();
    assert_eq!(world.room(ben).settings.options["rounds"], 2);
    world.start(ada).unwrap();
    assert_eq!(world.game(ben).view["prompt"]["text"], "Spider?");
    assert!(!world.has_been_sent(ben, "8008") && !world.has_been_sent(ben, "Ant?"));
    assert_eq!(world.set_content(ada, None), Err(Refusal::MatchRunning));

    world.command(ada, "end").unwrap();
    world.set_content(ada, None).unwrap();
    world.start(ada).unwrap();
    assert_eq!(world.game(ben).view["prompt"]["text"], "Q1?");
}

#[test]
fn the_sets_of_all_rooms_share_one_limit() {
    let mut world = World::new();
    let [ada, ben] = world.guests();
    // Reserved and never written, so it takes no real memory.
    let most = || {
        Some(ContentSet { items: vec![String::with_capacity(ROOM_SETS_BYTES * 2 / 3)], ..legs() })
    };
    for host in [ada, ben] {
        world.gather(&[host], "quiz", json!({}));
    }
    assert_eq!([ada, ada].map(|host| world.set_content(host, most())), [DONE, DONE]);
    assert_eq!(
        world.set_content(ben, most()),
        Err(Refusal::Set(SetError::RoomsFull { max_mib: 256 }))
    );
    world.leave(ada);
    assert_eq!(world.set_content(ben, most()), DONE);
}

#[test]
fn a_set_leaves_the_room_with_its_host() {
    let mut world = World::new();
    let [ada, ben, cy] = world.guests();
    world.gather(&[ada, ben, cy], "quiz", json!({}));
    world.set_content(ada, Some(legs())).unwrap();
    world.leave(ada);
    world.start(ben).unwrap();
    assert_eq!(world.room(ben).set, None);
    assert_eq!(world.game(ben).view["prompt"]["text"], "Q1?");
}
