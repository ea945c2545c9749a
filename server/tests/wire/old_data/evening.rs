//! A stored room: two teams have played a game in JavaScript with the host's own deck, and a quiz
//! with a picture is lined up.

use parlor_engine::package::archive;
use parlor_testing::client::Client;
use parlor_testing::pictures::{png, set_with};
use parlor_testing::process::Parlor;
use parlor_testing::sample::javascript_files;
use serde_json::{Value, json};

use crate::history::{mine, replay};

const RULES: &str = "export default {
  setup(game) { game.card = drawCard(); },
  view: (game) => game.card.word,
  phases: { look: { awaits: () => true, moves: { done(game, me) { me.score = 3; endMatch(); } }, end: () => null } },
};";

/// Cy has an account, and Di is a guest.
fn players(parlor: &Parlor, how: &str) -> [Client; 2] {
    let cy = json!({how: {"name": "Cy", "password": "open sesame"}});
    [cy, json!({"guest": {"name": "Di", "key": "the key of Di"}})].map(|credentials| {
        let mut client = Client::greeted(parlor);
        assert!(client.enter(credentials)["ok"].is_object());
        client
    })
}

fn ask(host: &mut Client, request: Value) {
    host.does(json!({"room": {"evening": request}}));
}

pub fn leave_half_played(parlor: &Parlor) {
    let [mut cy, mut di] = players(parlor, "register");
    let deck = json!({"columns": [{"key": "word", "label": "Word"}], "cards": 1});
    let keys = json!({"id": "cards", "name": "Cards", "deck": deck, "scores_add_up": true});
    let mut files = javascript_files(RULES, keys);
    files.insert("deck.json".into(), r#"[{"word": "usual"}]"#.into());
    cy.upload(parlor, &archive::pack(&files).unwrap());
    di.does(cy.host("cards"));
    assert_eq!(cy.send(parlor, "PUT /room/deck?game=cards", "Word\nemu"), Value::Null);
    ask(&mut cy, json!({"set_teams": {"teams": [{"name": "Owls"}, {"name": "Foxes"}]}}));
    let hash = cy.mirror.room().unwrap().game.package.clone().unwrap().hash;
    for player in [&mut di, &mut cy] {
        player.does(json!({"room": {"ready": {"package": hash}}}));
    }
    cy.does(json!({"room": "start"}));
    cy.play(json!({"done": null}));

    let foxes = cy.mirror.room().unwrap().evening.teams[1].id;
    ask(&mut cy, json!({"adjust": {"leg": 0, "entrant": foxes, "points": 1, "reason": "Hats"}}));
    ask(&mut cy, json!({"line_up": {"game": "quiz"}}));
    let set = set_with(&[cy.add_picture(parlor, &png(1, 100))]);
    assert_eq!(cy.send(parlor, "PUT /room/set?item=1", set.to_string()), Value::Null);
}

pub fn resume_and_finish(parlor: &Parlor) {
    let [mut cy, _di] = players(parlor, "sign_in");
    let played = mine(&mut cy)["matches"][0]["id"].take();
    assert_eq!(replay(&mut cy, &played, 9)["ok"]["replay"]["view"]["view"], "emu");

    cy.does(cy.resume_request());
    let room = cy.mirror.room().unwrap().clone();
    let standings = room.standings.rows.values().map(|row| (row.name.as_str(), row.points));
    assert_eq!(Vec::from_iter(standings), [("Owls", 3.0), ("Foxes", 1.0)]);
    assert_eq!(room.set.as_ref().map(|deck| deck.items), Some(1));

    ask(&mut cy, json!({"play_item": {"item": 1}}));
    cy.does(json!({"room": "start"}));
    let hash = cy.mirror.current_match().unwrap().view["prompt"]["picture"]["hash"].clone();
    let route = format!("GET /pictures/{}", hash.as_str().unwrap());
    assert!(cy.fetch(parlor, &route, "") == png(1, 100));
}
