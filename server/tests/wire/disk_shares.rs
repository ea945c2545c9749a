//! One client stores all that it can, and the others can still play.

use std::thread;
use std::time::Instant;

use parlor_engine::package::archive;
use parlor_shared::limits::{KIB, MIB};
use parlor_testing::client::{Client, refusal};
use parlor_testing::process::{Parlor, is_on_postgres};
use parlor_testing::sample;
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::accounts::register;
use crate::data_folder::serve_on_sqlite;
use crate::history::{mine, replay};
use crate::web::{get, text};

const SHARE: &str = "--max-player-store-mib=2";
const SHARE_BYTES: u64 = 2 * MIB as u64;
const UNTHROTTLED: &str = "--messages-per-second=100000";

/// Each question takes about 1 KB. No two versions share a question.
fn questions(count: usize, version: usize) -> String {
    let question =
        |n| json!({"text": format!("{version}.{n} {}?", "x".repeat(980)), "answer": "1"});
    json!({"title": "Long", "questions": Vec::from_iter((0..count).map(question))}).to_string()
}

/// The sample game, with 280 KiB that cannot be compressed.
fn large_package(id: &str) -> Vec<u8> {
    let mut manifest = sample::manifest();
    manifest["id"] = id.into();
    manifest["name"] = id.into();
    let mut files = sample::files();
    files.insert("manifest.json".into(), manifest.to_string().into());
    files.insert("ui/noise.png".into(), (0..280 * KIB).map(|_| rand::random::<u8>()).collect());
    archive::pack(&files).unwrap()
}

/// A quiz room with a bot as the second player.
fn open_quiz(host: &mut Client) {
    host.host("quiz");
    host.does(
        json!({"room": {"configure": {"seats": 2, "public": false, "start_rule": "any_time"}}}),
    );
    host.does(json!({"room": {"add_bot": {"level": "easy"}}}));
}

fn load(parlor: &Parlor, host: &Client, count: usize, version: usize) {
    let route = format!("PUT /room/set?count={count}");
    assert_eq!(host.send(parlor, &route, questions(count, version)), Value::Null);
}

/// Returns the answer to the start.
fn start_and_end(host: &mut Client) -> Value {
    let started = host.ask(json!({"room": "start"}));
    if started["ok"] == "done" {
        end(host);
    }
    started
}

fn end(host: &mut Client) {
    let game = host.mirror.current_match().unwrap();
    host.does(
        json!({"room": {"command": {"match": game.number, "turn": game.turn, "name": "end"}}}),
    );
}

fn newcomer_plays(parlor: &Parlor, name: &str) {
    let began = Instant::now();
    let mut host = Client::guest(parlor, name);
    println!("A newcomer entered after {:.0?}.", began.elapsed());
    open_quiz(&mut host);
    load(parlor, &host, 20, 0);
    host.does(json!({"room": "start"}));
    host.play(json!({"answer": "1"}));
    end(&mut host);
    assert_eq!(mine(&mut host)["total"], 1);
}

/// Stops cleanly, so that the SQLite file has everything, and returns its size.
fn stop_and_measure(mut parlor: Parlor) -> (TempDir, u64) {
    assert!(parlor.terminate().success());
    let bytes = parlor.folder().join("parlor.sqlite").metadata().map_or(0, |file| file.len());
    (parlor.kill(), bytes)
}

/// The client does `store` with 0, 1, 2 and so on until its share is used. One newcomer plays
/// meanwhile, and another afterwards.
fn use_up_share(what: &str, mut store: impl FnMut(&Parlor, &mut Client, usize) -> Value) {
    let (data, before) = stop_and_measure(Parlor::start());
    let parlor = Parlor::start_in(data, &[SHARE, UNTHROTTLED]);
    let mut greedy = Client::account(&parlor, "Greedy");
    thread::scope(|scope| {
        scope.spawn(|| newcomer_plays(&parlor, "During"));
        let mut answers = (0..20).map(|number| store(&parlor, &mut greedy, number));
        assert!(answers.next().unwrap().get("refused").is_none());
        let refused = answers.find(|answer| answer.get("refused").is_some());
        assert_eq!(refused, Some(json!({"refused": {"storage_share_used": {"max_mib": 2}}})));
    });
    newcomer_plays(&parlor, "After");
    let growth = stop_and_measure(parlor).1 - before;
    if !is_on_postgres() {
        println!("{what}: the store grew by {} KiB, with a share of 2,048.", growth / 1024);
        assert!(growth <= SHARE_BYTES);
    }
}

fn health(parlor: &Parlor) -> (u16, String) {
    let response = get(parlor, "/healthz", &[]);
    (response.status().as_u16(), text(response))
}

#[test]
fn sets_stop_at_the_share() {
    use_up_share("Sets", |parlor, greedy, number| {
        greedy.send(parlor, "POST /sets", questions(300, number))
    });
}

#[test]
fn uploaded_games_stop_at_the_share() {
    use_up_share("Games", |parlor, greedy, number| {
        greedy.upload(parlor, &large_package(&format!("game-{number}")))
    });
}

#[test]
fn quizzes_with_ever_new_questions_stop_at_the_share() {
    use_up_share("Quizzes", |parlor, greedy, number| {
        if number == 0 {
            open_quiz(greedy);
        }
        let loaded = greedy.send(parlor, "PUT /room/set?count=300", questions(300, number));
        if loaded.is_null() { start_and_end(greedy) } else { loaded }
    });
}

#[test]
fn a_line_up_stops_at_the_share_and_a_set_that_is_replaced_frees_its_space() {
    use_up_share("A line-up", |parlor, greedy, number| {
        if number == 0 {
            open_quiz(greedy);
            (100..110).for_each(|version| load(parlor, greedy, 300, version));
        }
        greedy.does(json!({"room": {"evening": {"line_up": {"game": "quiz"}}}}));
        greedy.send(parlor, &format!("PUT /room/set?item={}", number + 1), questions(300, number))
    });
}

#[test]
fn the_same_questions_are_stored_once_and_each_match_replays_in_its_own_order() {
    let (data, before) = stop_and_measure(Parlor::start());
    let parlor = Parlor::start_in(data, &[SHARE, UNTHROTTLED]);
    let mut ada = Client::guest(&parlor, "Ada");
    open_quiz(&mut ada);
    load(&parlor, &ada, 1000, 0);
    let mut first_questions = Vec::new();
    for _ in 0..8 {
        ada.does(json!({"room": "start"}));
        first_questions.push(number_of_question(&json!(**ada.mirror.current_match().unwrap())));
        end(&mut ada);
    }
    assert_ne!(first_questions[0], first_questions[7]);
    let latest = mine(&mut ada)["matches"][0]["id"].take();
    assert_eq!(number_of_question(&replay(&mut ada, &latest, 0)), first_questions[7]);
    let growth = stop_and_measure(parlor).1 - before;
    if !is_on_postgres() {
        println!("8 quizzes of the same 1,000 questions: the store grew by {} KiB.", growth / 1024);
        assert!(growth < 1200 * 1024);
    }
}

fn number_of_question(view: &Value) -> String {
    let view = view.to_string();
    view.split_once(" xxx").unwrap().0.rsplit('"').next().unwrap().to_owned()
}

#[test]
fn an_account_whose_sets_are_refused_can_still_host_and_frees_space_by_deleting() {
    let parlor = Parlor::start_with(&[SHARE]);
    let mut ada = Client::account(&parlor, "Ada");
    let send = |ada: &Client, route, count| ada.send(&parlor, route, questions(count, 0));
    assert_eq!(send(&ada, "POST /sets", 900), 1);
    assert_eq!(send(&ada, "POST /sets", 850), 2);
    assert_eq!(refusal(&send(&ada, "POST /sets", 200)), "storage_share_used");
    assert_eq!(refusal(&send(&ada, "PUT /sets/2", 1000)), "storage_share_used");
    assert_eq!(send(&ada, "PUT /sets/2", 849), Value::Null);
    open_quiz(&mut ada);
    load(&parlor, &ada, 20, 0);
    assert_eq!(start_and_end(&mut ada)["ok"], "done");
    ada.send(&parlor, "DELETE /sets/1", "");
    assert!(send(&ada, "POST /sets", 200).is_number());
}

#[test]
fn a_removed_game_frees_its_space() {
    let parlor = Parlor::start_with(&["--max-player-store-mib=1"]);
    let mut ada = Client::account(&parlor, "Ada");
    // Each version takes the place of the last.
    for id in ["one", "one", "one", "one", "two", "three"] {
        assert!(ada.upload(&parlor, &large_package(id))["ok"].is_object(), "{id}");
    }
    assert_eq!(refusal(&ada.upload(&parlor, &large_package("four"))), "storage_share_used");
    ada.does(json!({"games": {"remove": {"game": "one"}}}));
    assert!(ada.upload(&parlor, &large_package("four"))["ok"].is_object());
}

#[test]
fn past_the_budget_new_data_is_refused_and_deleting_shrinks_the_file() {
    let parlor = Parlor::start();
    let ada = Client::account(&parlor, "Ada");
    assert_eq!(ada.send(&parlor, "POST /sets", questions(2100, 0)), 1);
    let (data, before) = stop_and_measure(parlor);
    let mut parlor = Parlor::start_in(data, &["--max-store-mib=2"]);
    let (status, reason) = health(&parlor);
    assert!(status == 503 && reason.contains("max_store_mib"), "{reason}");
    assert_eq!(refusal(&ada.send(&parlor, "POST /sets", questions(100, 1))), "storage_full");
    assert_eq!(ada.send(&parlor, "GET /sets", "")["own"][0]["questions"], 2100);

    assert_eq!(ada.send(&parlor, "DELETE /sets/1", ""), Value::Null);
    parlor.logged("There is room for new data again.");
    assert_eq!(health(&parlor).0, 200);
    newcomer_plays(&parlor, "Ben");
    let after = stop_and_measure(parlor).1;
    assert!(is_on_postgres() || after < before - 1900 * 1024, "{before} to {after}");
}

#[test]
fn on_a_nearly_full_disk_new_data_is_refused_and_people_can_sign_in_and_delete() {
    let parlor = serve_on_sqlite(TempDir::new().unwrap(), &[]);
    Client::account(&parlor, "Ada").send(&parlor, "POST /sets", questions(1, 0));
    // No disk has a petabyte free.
    let parlor = serve_on_sqlite(parlor.kill(), &["--min-free-disk-mib=1000000000"]);
    let (status, reason) = health(&parlor);
    assert!(status == 503 && reason.contains("disk is nearly full"), "{reason}");

    let mut ada = Client::greeted(&parlor);
    assert!(ada.enter(json!({"sign_in": register("Ada")["register"]}))["ok"].is_object());
    assert_eq!(refusal(&ada.send(&parlor, "POST /sets", questions(1, 1))), "storage_full");
    assert_eq!(refusal(&ada.upload(&parlor, &large_package("own"))), "storage_full");
    open_quiz(&mut ada);
    assert_eq!(refusal(&start_and_end(&mut ada)), "storage_full");
    assert_eq!(ada.send(&parlor, "DELETE /sets/1", ""), Value::Null);
}
