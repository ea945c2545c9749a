//! Takes moves on their way into SQLite.
//!
//! A commit in SQLite costs more than all the rest of a move, and now and then waits for the disk.
//! So a commit of nothing but moves is one line, appended to a file. When that file has grown, it
//! is folded into SQLite in the background, one row for each match, and deleted. The files that a
//! crash has left are folded at the next start.

mod segment;
#[cfg(test)]
mod tests;

use std::collections::VecDeque;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use parlor_shared::ids::MatchId;
use parlor_shared::limits::MIB;

pub use self::segment::{Moves, Segment, files_in};

use self::segment::OpenSegment;
use super::sql::Pool;
use crate::journal::Record;

/// A file's moves are also held in memory, until SQLite has them.
const SEGMENT_BYTES: u64 = 4 * MIB as u64;

#[derive(Clone)]
pub struct Spool(Arc<Shared>);

struct Shared {
    folder: PathBuf,
    pool: Pool,
    segments: Mutex<Segments>,
    turn: tokio::sync::Mutex<()>,
}

struct Segments {
    /// Complete, and waiting to be folded; the oldest first.
    sealed: VecDeque<Arc<Segment>>,
    open: Option<OpenSegment>,
    last_number: u64,
}

impl Spool {
    /// For the server that has the claim on the folder.
    pub async fn open(folder: &Path, pool: Pool) -> io::Result<Self> {
        let sealed: VecDeque<_> = Segment::all_in(folder)?.into_iter().map(Arc::new).collect();
        let last_number = sealed.back().map_or(0, |segment| segment.number);
        let segments = Mutex::new(Segments { sealed, open: None, last_number });
        let turn = tokio::sync::Mutex::default();
        let spool = Self(Arc::new(Shared { folder: folder.into(), pool, segments, turn }));
        // A full disk must not keep the server from starting.
        spool.try_to_fold().await;
        Ok(spool)
    }

    /// Stores all of the moves, or none. It blocks, but only until the operating system has the
    /// line in its cache, which takes less time than waking another thread would.
    pub fn append(&self, moves: &[Moves<'_>]) -> io::Result<()> {
        let mut segments = self.segments();
        let Segments { open, last_number, .. } = &mut *segments;
        let open = match open {
            Some(open) => open,
            None => {
                *last_number += 1;
                open.insert(OpenSegment::create(&self.0.folder, *last_number)?)
            }
        };
        open.append(moves)?;
        if open.bytes() > SEGMENT_BYTES {
            segments.seal();
            let spool = self.clone();
            tokio::spawn(async move { spool.try_to_fold().await });
        }
        Ok(())
    }

    /// A match's moves that SQLite may lack, the oldest first.
    pub fn records_of(&self, id: &MatchId) -> Vec<Record> {
        let segments = self.segments();
        let open = segments.open.iter().map(OpenSegment::segment);
        let all = segments.sealed.iter().map(Arc::as_ref).chain(open);
        all.filter_map(|segment| segment.record_of(id)).collect()
    }

    /// Frees the moves of a match that SQLite has by now, or needs no more. On a server of many
    /// short matches they would take several times the file's size.
    pub fn release(&self, id: &MatchId) {
        if let Some(open) = &mut self.segments().open {
            open.release(id);
        }
    }

    /// Whoever holds this writes between two statements of a fold. SQLite's own lock is not fair.
    pub async fn turn(&self) -> tokio::sync::MutexGuard<'_, ()> {
        self.0.turn.lock().await
    }

    /// Leaves all moves in SQLite's file, if it can.
    pub async fn close(&self) {
        self.segments().seal();
        self.try_to_fold().await;
    }

    /// What fails stays where it is, for the next time.
    async fn try_to_fold(&self) {
        if let Err(error) = self.fold().await {
            tracing::error!("Saved moves cannot be moved into the store: {error}");
        }
    }

    /// Two can do this at once, since folding a segment again changes nothing.
    async fn fold(&self) -> sqlx::Result<()> {
        while let Some(segment) = self.oldest() {
            for statement in segment.statements() {
                let _turn = self.turn().await;
                statement?.run(&self.0.pool).await?;
            }
            let done = self.segments().sealed.pop_front_if(|first| Arc::ptr_eq(first, &segment));
            if done.is_some() {
                tokio::fs::remove_file(segment.path_in(&self.0.folder)).await?;
            }
        }
        Ok(())
    }

    fn oldest(&self) -> Option<Arc<Segment>> {
        self.segments().sealed.front().cloned()
    }

    fn segments(&self) -> MutexGuard<'_, Segments> {
        self.0.segments.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// A match's lines from SQLite, and what follows them among its [`Spool::records_of`].
pub fn completed(mut stored: String, spooled: Vec<Record>) -> String {
    for record in spooled {
        if let Record::Played { first, lines, .. } = record
            && first == stored.lines().count()
        {
            stored += &lines;
        }
    }
    stored
}

impl Segments {
    fn seal(&mut self) {
        self.sealed.extend(self.open.take().map(|open| Arc::new(open.close())));
    }
}
