//! An evening on a running server.

use calamine::{Reader, Xlsx};
use parlor_engine::package::archive;
use parlor_testing::client::{Client, refusal};
use parlor_testing::process::Parlor;
use parlor_testing::sample::javascript_files;
use serde_json::{Value, json};

use crate::sets::sample;

fn evening(request: Value) -> Value {
    json!({"room": {"evening": request}})
}

fn teams() -> Value {
    evening(json!({"set_teams": {"teams": [{"name": "=Owls"}, {"name": "Foxes"}]}}))
}

/// The two questions of the sample set. The first player is closer to both.
fn play_round(winner: &mut Client, loser: &mut Client) {
    for number in 1..=2 {
        for (player, answer) in [(&mut *winner, "1"), (&mut *loser, "9000")] {
            player.until(|mirror| {
                let running = mirror.current_match().filter(|it| it.winners.is_none());
                running.is_some_and(|it| it.view["prompt"]["number"] == number)
            });
            player.play(json!({"answer": answer}));
        }
    }
    for player in [winner, loser] {
        player.until(|mirror| mirror.room().unwrap().evening.is_played);
    }
}

#[test]
fn an_evening_outlasts_a_kill_and_its_host_alone_gets_it_as_a_spreadsheet() {
    let parlor = Parlor::start();
    let (mut ada, mut ben) = (Client::guest(&parlor, "Ada"), Client::account(&parlor, "Ben"));
    ben.does(ada.host("words"));
    ada.does(teams());
    for item in 1..=2 {
        ada.does(evening(json!({"line_up": {"game": "quiz", "options": {"reveal_seconds": 0}}})));
        let route = format!("PUT /room/set?item={item}");
        assert_eq!(ada.send(&parlor, &route, sample().to_string()), json!(null));
    }
    ada.does(evening(json!({"play_item": {"item": 1}})));
    ada.does(json!({"room": "start"}));
    play_round(&mut ben, &mut ada);
    let owls = ada.mirror.room().unwrap().evening.teams[0].id;
    ada.does(evening(
        json!({"adjust": {"leg": 0, "entrant": owls, "points": 0.5, "reason": "Hats"}}),
    ));

    let parlor = parlor.restart();
    let (mut ada, mut ben) = (ada.returns_to(&parlor), ben.returns_to(&parlor));
    ada.does(ada.resume_request());
    ada.does(evening(json!({"play_item": {"item": 2}})));
    ada.does(json!({"room": "start"}));
    play_round(&mut ada, &mut ben);
    ada.does(evening(json!("end")));

    let route = format!("GET /evenings/{}", ada.mirror.room().unwrap().id);
    let csv = String::from_utf8(ada.fetch(&parlor, &format!("{route}/csv"), "")).unwrap();
    let expected = ["\u{FEFF}Rank,Name,Total,1. Quiz", "1,'=Owls,2.5,2.5", "2,Foxes,2,2"];
    assert_eq!(Vec::from_iter(csv.lines()), expected);
    let file = std::io::Cursor::new(ada.fetch(&parlor, &format!("{route}/xlsx"), ""));
    let mut workbook = Xlsx::new(file).unwrap();
    let heights = workbook.worksheets().into_iter().map(|(_, cells)| cells.height());
    assert_eq!(Vec::from_iter(heights), [3, 3, 5, 2]);
    assert_eq!(refusal(&ben.send(&parlor, &format!("{route}/csv"), "")), "evening");
}

#[test]
fn rules_that_ask_for_teams_are_told_each_seats() {
    let rules = "export default {
      view: (game) => game.players.map((player) => player.team),
      phases: { look: { awaits: () => true, moves: { done() {} }, end: () => null } },
    };";
    let parlor = Parlor::start();
    let (mut ada, mut ben) = (Client::account(&parlor, "Ada"), Client::guest(&parlor, "Ben"));
    let files = javascript_files(rules, json!({"teams": true}));
    ada.upload(&parlor, &archive::pack(&files).unwrap());
    ben.does(ada.host("sample"));
    ada.does(teams());
    let room = ada.mirror.room().unwrap().clone();
    ada.does(evening(json!({"pick_team": {"team": room.evening.teams[1].id}})));
    let ready = json!({"room": {"ready": {"package": room.game.package.as_ref().unwrap().hash}}});
    ben.does(ready.clone());
    ada.does(ready);
    ada.does(json!({"room": "start"}));
    assert_eq!(ada.mirror.current_match().unwrap().view, json!([1, 0]));
}
