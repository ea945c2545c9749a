//! What earlier releases left behind: their dumps, and a damaged move log.

use std::path::Path;
use std::process::Command;

use parlor_core::snapshot::SetSlot;
use parlor_shared::ids::RoomId;
use parlor_testing::postgres::{output_of, program, psql};
use parlor_testing::process::{POSTGRES, Parlor, command};
use tempfile::TempDir;

use super::{run, serve};
use crate::move_log::{KEEP_ALL, assert_cannot_resume, with_a_damaged_log};
use crate::old_data::{
    DUMP, check_what_came_after_0_1_0, each_folder, folders, signs_in_replays_and_resumes,
};
use crate::sets::sample;
use crate::store::connect;
use crate::store::samples::old_snapshot;

fn transferred(data: &TempDir) -> Parlor {
    let url = POSTGRES.new_database();
    output_of(&mut run(&["transfer"], data.path(), &url));
    let empty = TempDir::new().unwrap();
    Parlor::spawn(serve(empty.path(), &url).arg(KEEP_ALL), empty)
}

/// A new database with the dump in this folder.
fn restored(folder: &Path) -> String {
    let url = POSTGRES.new_database();
    let mut psql = Command::new(program("psql"));
    psql.args(["--no-psqlrc", "--set=ON_ERROR_STOP=1", "--dbname", &url]);
    output_of(psql.arg("--file").arg(folder.join(DUMP)));
    url
}

#[test]
fn a_room_that_a_cluster_of_0_1_0_stored_is_read_with_its_set() {
    let url = restored(&folders().join("0.1.0"));
    let set = r#"{"kind":"questions","title":"Birds","items":["{}"]}"#;
    let state = old_snapshot();
    psql(&url, &format!("INSERT INTO rooms (id, state, own_set) VALUES (7, '{state}', '{set}')"));
    let room = actix::System::new().block_on(async { connect(&url).await.room(RoomId(7)).await });
    let (slot, set) = room.unwrap().unwrap().sets.remove(0);
    assert_eq!((slot, set.title.as_str()), (SetSlot::Kind("questions".into()), "Birds"));
}

#[test]
fn the_dump_of_every_release_still_signs_in_replays_and_resumes() {
    let releases = each_folder();
    assert!(!releases.is_empty());
    for folder in releases {
        let url = restored(&folder);
        let empty = TempDir::new().unwrap();
        let mut serve = command();
        serve.args(["serve", "--host=127.0.0.1", "--port=0", "--keep-matches-days=36500"]);
        serve.args(["--database", &url, "--data-dir"]).arg(empty.path());
        let parlor = Parlor::spawn(&mut serve, empty);
        let ada = signs_in_replays_and_resumes(&parlor);
        assert_eq!(ada.send(&parlor, "GET /sets/1", ""), sample());
        check_what_came_after_0_1_0(&parlor, &folder);
    }
}

#[test]
fn a_match_whose_move_log_is_damaged_cannot_be_resumed_after_a_transfer() {
    assert_cannot_resume(&transferred(&with_a_damaged_log()));
}
