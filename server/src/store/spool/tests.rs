use std::fs;

use tempfile::TempDir;

use super::*;
use crate::store::sql::sql;
use crate::store::{Backup, Existing, Store, back_up};

const NEVER_OPENED: &str = "9-9";

/// A server's store, with one running match whose inputs are numbers.
struct Night {
    store: Store,
    folder: TempDir,
}

impl Night {
    async fn new() -> Self {
        let night = Self::open(TempDir::new().unwrap()).await;
        let opened = "INSERT INTO matches (id, game, room, setup, started_at)
                      VALUES ('1-1', '{}', '{}', '{}', 0)";
        sql(opened).run(&night.store.0).await.unwrap();
        night
    }

    async fn open(folder: TempDir) -> Self {
        Self { store: Store::open_to_serve(folder.path()).await.unwrap(), folder }
    }

    async fn crash(self) -> Self {
        Self::open(self.folder).await
    }

    async fn commit(&self, records: &[Record]) {
        let mut journal = self.store.journal(false).await.unwrap();
        journal.commit(&Vec::from_iter(records), 0).await.unwrap();
    }

    async fn play(&self, inputs: std::ops::Range<usize>) {
        for input in inputs {
            self.commit(&[played("1-1", input), played(NEVER_OPENED, input)]).await;
        }
    }

    /// With a record that is no move, and so straight into SQLite.
    async fn play_past_the_spool(&self, input: usize) {
        self.commit(&[played("1-1", input), Record::Resumed { id: id("1-1") }]).await;
    }

    async fn in_sqlite(&self) -> String {
        let all =
            "SELECT coalesce(string_agg(entries, '' ORDER BY first), '') AS lines FROM journal";
        let row = sql(all).row(&self.store.0).await.unwrap().unwrap();
        row.get::<String>("lines").unwrap().replace('\n', "")
    }

    fn files(&self) -> Vec<PathBuf> {
        files_in(self.folder.path()).unwrap().into_values().collect()
    }

    fn spool(&self) -> &Spool {
        self.store.1.as_ref().unwrap()
    }
}

fn id(text: &str) -> MatchId {
    text.to_owned().into()
}

fn played(to: &str, input: usize) -> Record {
    Record::Played { id: id(to), first: input, lines: format!("{input}\n"), left: Vec::new() }
}

#[actix_web::test]
async fn a_crash_loses_and_doubles_nothing_whichever_way_each_input_went() {
    let night = Night::new().await;
    night.play(0..2).await;
    night.spool().segments().seal();
    night.play(2..4).await;
    night.play_past_the_spool(4).await;
    night.play(5..8).await;
    assert_eq!(night.in_sqlite().await, "01234");
    let spooled = night.spool().records_of(&id("1-1"));
    assert_eq!(completed("0\n1\n2\n3\n4\n".into(), spooled).replace('\n', ""), "01234567");

    // A crash between folding a file and deleting it leaves it to be folded again.
    let left = Vec::from_iter(night.files().into_iter().map(|it| (fs::read(&it).unwrap(), it)));
    let night = night.crash().await;
    assert_eq!((night.in_sqlite().await.as_str(), night.files()), ("01234567", vec![]));
    left.iter().for_each(|(bytes, file)| fs::write(file, bytes).unwrap());
    assert_eq!(night.crash().await.in_sqlite().await, "01234567");
}

#[actix_web::test]
async fn moves_leave_memory_once_sqlite_has_them_or_their_match_is_abandoned() {
    let night = Night::new().await;
    let held = |of| night.spool().records_of(&id(of)).len();
    night.play(0..2).await;
    night.play_past_the_spool(2).await;
    assert_eq!((held("1-1"), held(NEVER_OPENED)), (0, 1));
    night.commit(&[Record::Abandoned { id: id(NEVER_OPENED) }]).await;
    assert_eq!(held(NEVER_OPENED), 0);
    assert_eq!(night.in_sqlite().await, "012");
}

#[actix_web::test]
async fn a_line_that_was_cut_short_does_not_count() {
    let night = Night::new().await;
    night.play(0..3).await;
    let bytes = fs::read(&night.files()[0]).unwrap();
    fs::write(&night.files()[0], &bytes[..bytes.len() - 1]).unwrap();
    assert_eq!(night.crash().await.in_sqlite().await, "01");
}

#[actix_web::test]
async fn moves_after_a_gap_are_dropped_so_that_the_match_can_still_be_resumed() {
    let night = Night::new().await;
    night.play(0..2).await;
    night.play_past_the_spool(2).await;
    night.play(3..5).await;
    sql("DELETE FROM journal WHERE first = 2").run(&night.store.0).await.unwrap();
    assert_eq!(night.crash().await.in_sqlite().await, "01");
}

#[actix_web::test]
async fn a_full_file_is_folded_while_play_goes_on_and_the_last_on_closing() {
    let night = Night::new().await;
    let long = "x".repeat(SEGMENT_BYTES as usize);
    let lines = format!("{long}\n");
    night.commit(&[Record::Played { id: id("1-1"), first: 0, lines, left: Vec::new() }]).await;
    night.play(1..3).await;
    while night.files().len() > 1 {
        tokio::task::yield_now().await;
    }
    assert!(night.in_sqlite().await == long);
    night.store.close().await;
    assert_eq!(night.files(), [""; 0].map(PathBuf::from));
    assert!(night.crash().await.in_sqlite().await == long + "12");
}

#[actix_web::test]
async fn a_backup_has_the_spooled_moves_and_a_restore_drops_later_ones() {
    let (night, safe) = (Night::new().await, TempDir::new().unwrap());
    let (backup, settings) = (safe.path().join("backup"), safe.path().join("parlor.toml"));
    night.play(0..2).await;
    back_up(night.folder.path(), &settings, &backup).await.unwrap();
    night.play(2..4).await;
    fs::copy(&night.files()[0], safe.path().join("moves-1.jsonl")).unwrap();
    let backup = Backup::open(&backup).await.unwrap();
    backup.restore(safe.path(), &settings, Existing::Replace).await.unwrap();
    assert_eq!(Night::open(safe).await.in_sqlite().await, "01");
}
