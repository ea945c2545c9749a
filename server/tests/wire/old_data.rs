//! Every later version must open the data folders in `tests/data_folders`. Never rewrite one.
//! Add the next with `cargo test --test wire -- --ignored write_a_data_folder`.

mod evening;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use parlor_store::Store;
use parlor_testing::client::Client;
use parlor_testing::postgres::{output_of, program};
use parlor_testing::process::{POSTGRES, Parlor, command, command_on, is_on_postgres};
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::history::{mine, replay};
use crate::library::package;
use crate::sets::sample;

/// The same data, as that version keeps it in PostgreSQL.
pub const DUMP: &str = "postgres.sql";

/// In the folder of 0.1.0, it holds moves that are not in the SQLite file.
pub const MOVE_LOG: &str = "moves-1.jsonl";

pub fn folders() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data_folders")
}

pub fn each_folder() -> Vec<PathBuf> {
    fs::read_dir(folders()).unwrap().map(|entry| entry.unwrap().path()).collect()
}

pub fn copy_of_release(version: &str) -> TempDir {
    copy_of(&folders().join(version))
}

fn copy_of(folder: &Path) -> TempDir {
    let copy = TempDir::new().unwrap();
    copy_data(folder, copy.path());
    copy
}

fn copy_data(from: &Path, to: &Path) {
    for file in fs::read_dir(from).unwrap().map(|entry| entry.unwrap().path()) {
        if file.extension().is_some_and(|kind| kind == "sqlite" || kind == "jsonl") {
            fs::copy(&file, to.join(file.file_name().unwrap())).unwrap();
        }
    }
}

fn start_on_a_copy(folder: &Path) -> Parlor {
    let copy = copy_of(folder);
    if is_on_postgres() {
        output_of(&mut command_on(copy.path(), &["transfer"]));
    }
    Parlor::start_in(copy, &["--keep-matches-days", "36500"])
}

/// Ada has an account, and Ben is a guest.
pub fn players(parlor: &Parlor, how: &str) -> [Client; 2] {
    let ada = json!({how: {"name": "Ada", "password": "open sesame"}});
    [ada, json!({"guest": {"name": "Ben", "key": "the key of Ben"}})].map(|credentials| {
        let mut client = Client::greeted(parlor);
        assert!(client.enter(credentials)["ok"].is_object());
        client
    })
}

fn start(players: &mut [Client; 2], game: &str, options: Value) {
    let [ada, ben] = players;
    let join = ada.host(game);
    let settings =
        json!({"seats": 2, "public": true, "start_rule": "when_full", "options": options});
    ada.does(json!({"room": {"configure": settings}}));
    ben.does(join);
    ada.does(json!({"room": "start"}));
}

/// Ada and Ben take turns, and then leave.
fn play_out(players: &mut [Client; 2], moves: Value) {
    for (index, action) in moves.as_array().unwrap().iter().enumerate() {
        let mover = &mut players[index % 2];
        // The answer comes after all that the other's move has changed.
        mover.ask(json!({"room": {"list_members": {"offset": 0}}}));
        mover.play(action.clone());
    }
    players.iter_mut().rev().for_each(|player| player.does(json!({"room": "leave"})));
}

#[test]
#[ignore = "it writes into the repository"]
fn write_a_data_folder() {
    let parlor = Parlor::start();
    let mut players = players(&parlor, "register");
    start(&mut players, "quiz", json!({"rounds": 1, "reveal_seconds": 0}));
    play_out(&mut players, json!([{"answer": "1"}, {"answer": "-99999"}]));
    start(&mut players, "duel", json!({}));
    play_out(&mut players, json!(["charge", "block", {"attack": 1}, "charge"]));
    start(&mut players, "words", json!({}));
    play_out(&mut players, json!([{"place": {"row": 0, "col": 0, "letter": "A"}}, "pass", "pass"]));

    let [ada, ben] = &mut players;
    ada.upload(&parlor, &package("sample", "1"));
    ada.start_sample(ben);
    play_out(&mut players, json!([1]));
    players[0]
        .does(json!({"games": {"rate": {"game": "sample", "stars": 4, "comment": "Brief."}}}));

    assert_eq!(players[0].send(&parlor, "POST /sets", sample().to_string()), 1);

    // It stays unfinished.
    start(&mut players, "quiz", json!({"rounds": 1, "reveal_seconds": 0}));
    players[1].play(json!({"answer": "7171"}));

    evening::leave_half_played(&parlor);

    // Closing leaves everything in the one file.
    let data = parlor.kill();
    actix::System::new().block_on(async { Store::open(data.path()).await.unwrap().close().await });
    let folder = folders().join(env!("CARGO_PKG_VERSION"));
    fs::create_dir(&folder).expect("this version has its folder already");
    copy_data(data.path(), &folder);
    fs::write(folder.join(DUMP), dump_of(data.path())).unwrap();
}

fn dump_of(data: &Path) -> String {
    let url = POSTGRES.new_database();
    output_of(command().args(["transfer", "--database", &url, "--data-dir"]).arg(data));
    let dump = output_of(Command::new(program("pg_dump")).args(["--no-owner", "--inserts", &url]));
    // Not the comments, nor the commands that only the newest `psql` knows.
    let kept = dump.lines().filter(|line| !line.starts_with("--") && !line.starts_with('\\'));
    kept.map(|line| format!("{line}\n")).collect()
}

#[test]
fn the_data_of_every_version_still_signs_in_replays_and_resumes() {
    for folder in each_folder() {
        let parlor = start_on_a_copy(&folder);
        let ada = signs_in_replays_and_resumes(&parlor);
        assert_eq!(ada.send(&parlor, "GET /sets/1", ""), sample());
        check_what_came_after_0_1_0(&parlor, &folder);
    }
}

pub fn check_what_came_after_0_1_0(parlor: &Parlor, folder: &Path) {
    if !folder.ends_with("0.1.0") {
        evening::resume_and_finish(parlor);
    }
}

/// Checks the data that [`write_a_data_folder`] leaves, and returns Ada.
pub fn signs_in_replays_and_resumes(parlor: &Parlor) -> Client {
    let [mut ada, mut ben] = players(parlor, "sign_in");

    let reviews = ada.ask(json!({"games": {"list_reviews": {"game": "sample"}}}));
    let review = &reviews["ok"]["reviews"]["mine"];
    assert_eq!((&review["stars"], &review["comment"]), (&json!(4), &json!("Brief.")));

    let history = mine(&mut ada);
    let replayed = history["matches"].as_array().unwrap().iter().map(|past| {
        let end = replay(&mut ada, &past["id"], 99)["ok"]["replay"].take();
        let row = &end["view"]["table"]["rows"]["0"];
        assert_eq!(row["score"], past["placing"]["score"]);
        json!([past["game"]["id"], end["last"], row["won"]])
    });
    let expected =
        json!([["sample", 1, true], ["words", 3, true], ["duel", 5, true], ["quiz", 2, true]]);
    assert_eq!(Value::from_iter(replayed), expected);

    ada.does(ada.resume_request());
    ben.until(|mirror| mirror.seat().is_some());
    assert_eq!(ben.mirror.seat().unwrap().view["answer"], "7171");
    ada.play(json!({"answer": "1"}));
    assert_eq!(mine(&mut ben)["total"], 5);
    ada
}

#[test]
fn an_old_folder_gets_this_releases_included_games() {
    let parlor = start_on_a_copy(&folders().join("0.1.0"));
    let [mut ada, _] = players(&parlor, "sign_in");
    let current = parlor::example::manifest();
    ada.until(|mirror| mirror.game(&current.id).is_some());
    assert_eq!(ada.mirror.game(&current.id).unwrap().manifest, current);
    for game in parlor::EMBEDDED.games {
        assert!(ada.mirror.game(&game.id.into()).unwrap().package.as_ref().unwrap().included);
    }
}
