use std::collections::BTreeSet;
use std::path::Path;

use parlor_core::journal::Record;
use parlor_core::snapshot::{RoomRecord, SetSlot};
use parlor_engine::catalogue::ContentSet;
use parlor_shared::console::Ban;
use parlor_shared::ids::RoomId;
use parlor_shared::protocol::CrashReport;
use parlor_store::{SetFilter, Store, StoredSet};
use parlor_testing::client::Client;
use parlor_testing::postgres::{output_of, psql};
use parlor_testing::process::{POSTGRES, Parlor, command, error_line};
use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{AssertSqlSafe, ConnectOptions, Connection};
use tempfile::TempDir;

use super::{run, serve};
use crate::backup::contents;
use crate::old_data::{MOVE_LOG, copy_of_release, signs_in_replays_and_resumes};
use crate::store::connect;
use crate::store::samples::*;

/// The tables and columns that a transfer skips or derives.
const ONLY_IN_SQLITE: [&str; 1] = ["sqlite_sequence."];
const ONLY_IN_POSTGRES: [&str; 12] = [
    "cluster.",
    "nodes.",
    "operator_links.",
    "parcels.",
    "rooms.in_cluster",
    "rooms.moved_in",
    "rooms.node",
    "settings.",
    "matches.first_host",
    "matches.game_id",
    "matches.is_operators",
    "matches.presenter",
];

fn transfer(folder: &Path, url: &str) -> std::process::Command {
    run(&["transfer"], folder, url)
}

/// As `psql`, for one column of text.
fn sqlite(folder: &Path, statement: &str) -> String {
    actix::System::new().block_on(async {
        let options = SqliteConnectOptions::new().filename(folder.join("parlor.sqlite"));
        let mut db = options.connect().await.unwrap();
        let rows =
            sqlx::query_scalar::<_, String>(AssertSqlSafe(statement)).fetch_all(&mut db).await;
        db.close().await.unwrap();
        rows.unwrap().join("\n")
    })
}

/// The folder of 0.1.0, with rows in every table.
fn full_folder() -> TempDir {
    let folder = copy_of_release("0.1.0");
    // A transfer would add its moves to the journal, and the row counts would differ.
    std::fs::remove_file(folder.path().join(MOVE_LOG)).unwrap();
    actix::System::new().block_on(async {
        let store = Store::open(folder.path()).await.unwrap();
        let (cy, last) = (account(&store, "Cy").await, account(&store, "Last").await);
        store.set_operator(cy.id, true).await.unwrap();
        store.add_session(b"\0token", cy.id, u64::MAX).await.unwrap();
        store.put_game(&game("own", &cy), &vec![0; 5 << 20], 1, 1).await.unwrap();
        for owner in [&cy, &last] {
            store.add_picture(Some(&member(owner).owner), "hash", b"\0file", 1).await.unwrap();
            let set = StoredSet { pictures: vec!["hash".into()], ..set() };
            store.add_set(owner.id, &set, 1, 1).await.unwrap();
        }
        store.delete_account(last.id).await.unwrap();
        store.add_ban(&Ban { name: name("Eve"), address: "192.0.2.1".parse().ok() }).await.unwrap();
        store.set_muted(&name("Max"), true).await.unwrap();
        let mut records = Vec::from_iter(matches_with_hosts().iter().flat_map(whole));
        let crowd = Vec::from_iter((0..2500).map(|number| guest(&format!("P{number}"))));
        records.extend(whole(&header(1, &crowd)));
        records.push(opened_with_picture(&header(2, &[guest("Ada")]), "hash"));
        let report = CrashReport { version: "1".into(), message: AWKWARD.into(), at: 1 };
        records.push(Record::Crashed { game: "own".into(), report });
        let snapshot = serde_json::from_value(old_snapshot()).unwrap();
        let set = ContentSet::default_of("questions", [AWKWARD.into()]);
        let set = RoomRecord::Set {
            slot: SetSlot::Kind(set.kind.clone()),
            set: Some(set.into()),
            host: None,
        };
        records.extend([RoomRecord::State(snapshot), set].map(|it| Record::Room(RoomId(77), it)));
        commit(&store, &records, 1).await;
        store.close().await;
    });
    folder
}

/// Reads everything in [`full_folder`] through the store, as one text to compare.
async fn describe(store: Store) -> String {
    let cy = store.session(b"\0token", 2).await.unwrap().unwrap();
    let mut text = format!("{} {} {}", cy.name, cy.is_operator, cy.password_hash);
    for game in store.games(None).await.unwrap() {
        let id = &game.package.manifest.id;
        let zip = store.package_zip(&game.package.id).await;
        let about = (store.crashes(id).await.unwrap(), store.reviews(id, None, 0).await.unwrap());
        let zip = zip.unwrap().unwrap().len();
        text +=
            &format!("{:?}\n", (game.package.entry(), game.author, game.description, zip, about));
    }
    for owner in ["Ada", "Ben", "Cy", "P2499"].map(|name| guest(name).owner) {
        let hosted = store.hosted(&owner, &"quiz".into()).await.unwrap();
        text += &format!("{hosted:?} {:?}\n", store.history(&owner, 0).await.unwrap());
    }
    for header in store.interrupted_matches(1, false).await.unwrap() {
        text += &format!("{:?}\n", store.stored_match(&header.id()).await.unwrap());
    }
    text += &format!("{:?}\n", store.room(RoomId(77)).await.unwrap().unwrap());
    let is_postgres = store.cluster_registry().is_some();
    // A cluster offers a transferred room too, and does not take it over.
    text += &format!("{:?}\n", store.interrupted_rooms(1, is_postgres).await.unwrap());
    let sets = store.sets(SetFilter::All, 0, 9).await.unwrap();
    text += &format!("{sets:?} {:?}\n", store.bans().await.unwrap());
    let may_see = store.may_see_picture(&member(&cy).owner, "hash").await.unwrap();
    text += &format!("{may_see} {:?}\n", store.picture("hash").await.unwrap().unwrap());
    // A new account or set must not get the id of the deleted one.
    let next = account(&store, "Next").await.id;
    text += &format!("{next:?} {:?}", store.add_set(next, &set(), 1, 1).await.unwrap());
    let report = CrashReport { version: "2".into(), message: String::new(), at: 2 };
    commit(&store, &[Record::Crashed { game: "own".into(), report }], 2).await;
    text
}

#[test]
fn the_folder_of_0_1_0_is_transferred_with_its_set_and_move_log_and_left_as_it_was() {
    let folder = copy_of_release("0.1.0");
    let url = POSTGRES.new_database();
    let before = contents(folder.path());
    let printed = output_of(&mut transfer(folder.path(), &url));
    assert!(printed.contains(" 1  accounts\n") && printed.contains(" 5  matches\n"), "{printed}");
    assert!(printed.contains(" 1  question sets\n"), "{printed}");
    assert!(!printed.contains(&POSTGRES.password));
    assert!(contents(folder.path()) == before);

    let empty = TempDir::new().unwrap();
    let mut serve = serve(empty.path(), &url);
    let parlor = Parlor::spawn(serve.arg("--keep-matches-days=36500"), empty);
    let ada = signs_in_replays_and_resumes(&parlor);
    assert_eq!(ada.send(&parlor, "GET /sets/1", ""), crate::sets::sample());
}

#[test]
fn both_databases_have_the_same_tables_and_every_row_of_each_is_transferred() {
    let folder = full_folder();
    let url = POSTGRES.new_database();
    output_of(&mut transfer(folder.path(), &url));

    let shared = |columns: String, only_here: &[&str]| {
        let is_shared = |column: &&str| !only_here.iter().any(|start| column.starts_with(start));
        BTreeSet::from_iter(columns.lines().filter(is_shared).map(str::to_owned))
    };
    let in_sqlite =
        "SELECT t.name || '.' || c.name FROM sqlite_schema t, pragma_table_info(t.name) c";
    let in_postgres = "SELECT table_name || '.' || column_name FROM information_schema.columns
        WHERE table_schema = 'public'";
    let columns = shared(sqlite(folder.path(), in_sqlite), &ONLY_IN_SQLITE);
    assert_eq!(columns, shared(psql(&url, in_postgres), &ONLY_IN_POSTGRES));

    let tables = BTreeSet::from_iter(columns.iter().filter_map(|column| column.split('.').next()));
    for table in tables.into_iter().filter(|table| *table != "_sqlx_migrations") {
        let count = format!("SELECT CAST(count(*) AS TEXT) FROM {table}");
        let rows = sqlite(folder.path(), &count);
        assert_ne!(rows, "0", "the sample needs a row in {table}");
        assert_eq!(psql(&url, &count), rows, "{table}");
    }
    actix::System::new().block_on(async {
        let original = describe(Store::open(folder.path()).await.unwrap()).await;
        assert_eq!(describe(connect(&url).await).await, original);
    });
}

#[test]
fn a_folder_in_use_and_a_database_with_data_are_refused() {
    let folder = TempDir::new().unwrap();
    let url = POSTGRES.new_database();
    assert!(error_line(&mut transfer(folder.path(), &url)).contains("not a Parlor data folder"));
    let mut on_sqlite = command();
    on_sqlite.args(["--host", "127.0.0.1", "--port", "0", "--data-dir"]).arg(folder.path());
    let parlor = Parlor::spawn(&mut on_sqlite, folder);
    Client::account(&parlor, "Ada");
    assert!(error_line(&mut transfer(parlor.folder(), &url)).contains("another server is using"));

    // A kill leaves the account in the write-ahead log.
    let folder = parlor.kill();
    let before = contents(folder.path());
    assert!(
        error_line(command().args(["transfer", "--data-dir"]).arg(folder.path()))
            .contains("--database")
    );
    output_of(&mut transfer(folder.path(), &url));
    assert!(error_line(&mut transfer(folder.path(), &url)).contains("already holds accounts"));
    assert_eq!(psql(&url, "SELECT name FROM accounts"), "Ada");
    assert!(contents(folder.path()) == before);
}

#[test]
fn a_folder_from_a_newer_release_is_refused_with_the_folders_path() {
    let folder = copy_of_release("0.1.0");
    let url = POSTGRES.new_database();
    sqlite(folder.path(), "UPDATE _sqlx_migrations SET version = 9999 WHERE version = 1");
    let expected = format!("{}: it was written by a newer release", folder.path().display());
    assert!(error_line(&mut transfer(folder.path(), &url)).contains(&expected));
}

#[test]
fn a_transfer_that_fails_half_way_leaves_the_database_empty() {
    let folder = copy_of_release("0.1.0");
    let url = POSTGRES.new_database();
    sqlite(folder.path(), "ALTER TABLE tallies ADD COLUMN unknown TEXT");
    assert!(error_line(&mut transfer(folder.path(), &url)).contains("in the table tallies"));
    assert_eq!(psql(&url, "SELECT count(*) FROM pg_tables WHERE schemaname = 'public'"), "0");
}
