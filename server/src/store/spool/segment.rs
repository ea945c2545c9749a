//! One file of the spool: a line of JSON for each commit, with the moves of all its matches.

use std::borrow::Cow;
use std::collections::{BTreeMap, HashMap};
use std::fs::{self, File};
use std::io::{self, ErrorKind, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use parlor_shared::ids::MatchId;
use serde::{Deserialize, Serialize};

use crate::journal::Record;
use crate::store::sql::{Sql, sql};
use crate::store::to_json;

const PREFIX: &str = "moves-";
const SUFFIX: &str = ".jsonl";
/// Few, since a match that starts or ends meanwhile waits for the statement.
const MATCHES_A_STATEMENT: usize = 64;

/// Adds the lines that go on where their match's last row ends. That skips those that are there
/// already, those whose forerunners a power cut has taken, and those of a forgotten match.
/// All lines are in `$2`, and `$1` says where: inside JSON they would have to be escaped.
const FOLD: &str = "
    INSERT INTO journal
    SELECT matches.id, value ->> 1, CAST(substr($2, value ->> 2, value ->> 3) AS TEXT)
    FROM json_each($1) CROSS JOIN matches ON matches.id = value ->> 0
    WHERE value ->> 1 = coalesce((
        SELECT first + length(entries) - length(replace(entries, char(10), ''))
        FROM journal WHERE match = matches.id ORDER BY first DESC LIMIT 1), 0)";

/// A match, how many of its inputs came before, and the next as lines.
#[derive(Serialize, Deserialize)]
pub struct Moves<'a>(Cow<'a, MatchId>, usize, Cow<'a, str>);

impl<'a> Moves<'a> {
    /// `None` if the record changes more than a match's inputs.
    pub fn of(record: &'a Record) -> Option<Self> {
        match record {
            Record::Played { id, first, lines, left } if left.is_empty() => {
                Some(Self(Cow::Borrowed(id), *first, lines.into()))
            }
            _ => None,
        }
    }
}

/// What a file holds.
pub struct Segment {
    pub number: u64,
    runs: HashMap<MatchId, Run>,
}

/// Inputs of one match that follow each other.
struct Run {
    first: usize,
    next: usize,
    lines: String,
}

impl Segment {
    fn new(number: u64) -> Self {
        Self { number, runs: HashMap::new() }
    }

    /// The oldest first.
    pub fn all_in(folder: &Path) -> io::Result<Vec<Self>> {
        let read =
            files_in(folder)?.into_iter().filter_map(|(number, path)| match fs::read(path) {
                // A running server has folded it meanwhile.
                Err(error) if error.kind() == ErrorKind::NotFound => None,
                bytes => Some(bytes.map(|bytes| Self::parse(number, &bytes))),
            });
        read.collect()
    }

    /// A line without its end was never confirmed. Nothing after a damaged one can be trusted.
    fn parse(number: u64, bytes: &[u8]) -> Self {
        let mut segment = Self::new(number);
        let lines = bytes.split_inclusive(|byte| *byte == b'\n');
        let read = |line: &[u8]| serde_json::from_slice::<Vec<_>>(line.strip_suffix(b"\n")?).ok();
        lines.map_while(read).for_each(|moves| segment.add(&moves));
        segment
    }

    fn add(&mut self, moves: &[Moves<'_>]) {
        for Moves(id, first, lines) in moves {
            let next = first + lines.lines().count();
            match self.runs.get_mut(id) {
                Some(run) if run.next == *first => {
                    run.lines += lines;
                    run.next = next;
                }
                // The inputs in between went straight to SQLite, and took the earlier run along.
                _ => {
                    let run = Run { first: *first, next, lines: lines.to_string() };
                    self.runs.insert(MatchId::clone(id), run);
                }
            }
        }
    }

    pub fn record_of(&self, id: &MatchId) -> Option<Record> {
        let Run { first, lines, .. } = self.runs.get(id)?;
        Some(Record::Played { id: id.clone(), first: *first, lines: lines.clone(), left: vec![] })
    }

    /// What puts it into SQLite, once all older segments are there.
    pub fn statements(&self) -> impl Iterator<Item = sqlx::Result<Sql<'static>>> + Send {
        let mut runs = self.runs.iter();
        std::iter::from_fn(move || {
            let some = runs.by_ref().take(MATCHES_A_STATEMENT);
            let (mut rows, mut all) = (Vec::new(), Vec::new());
            for (id, Run { first, lines, .. }) in some {
                rows.push((id, first, all.len() + 1, lines.len()));
                all.extend_from_slice(lines.as_bytes());
            }
            (!rows.is_empty()).then(|| Ok(sql(FOLD).bind(to_json(&rows)?).bind(all)))
        })
    }

    pub fn path_in(&self, folder: &Path) -> PathBuf {
        folder.join(format!("{PREFIX}{}{SUFFIX}", self.number))
    }
}

/// By their numbers.
pub fn files_in(folder: &Path) -> io::Result<BTreeMap<u64, PathBuf>> {
    let mut files = BTreeMap::new();
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        let name = path.file_name().and_then(|name| name.to_str());
        let number = name.and_then(|name| name.strip_prefix(PREFIX)?.strip_suffix(SUFFIX));
        if let Some(number) = number.and_then(|number| number.parse().ok()) {
            files.insert(number, path);
        }
    }
    Ok(files)
}

/// The segment that is being written.
pub struct OpenSegment {
    segment: Segment,
    file: File,
    /// Of its whole lines.
    bytes: u64,
}

impl OpenSegment {
    pub fn create(folder: &Path, number: u64) -> io::Result<Self> {
        let segment = Segment::new(number);
        Ok(Self { file: File::create_new(segment.path_in(folder))?, segment, bytes: 0 })
    }

    pub fn append(&mut self, moves: &[Moves<'_>]) -> io::Result<()> {
        let mut line = serde_json::to_vec(moves)?;
        line.push(b'\n');
        if let Err(error) = self.file.write_all(&line) {
            // The next line overwrites what was written of this one.
            self.file.seek(SeekFrom::Start(self.bytes))?;
            return Err(error);
        }
        self.bytes += line.len() as u64;
        self.segment.add(moves);
        Ok(())
    }

    pub fn bytes(&self) -> u64 {
        self.bytes
    }

    pub fn segment(&self) -> &Segment {
        &self.segment
    }

    pub fn release(&mut self, id: &MatchId) {
        self.segment.runs.remove(id);
    }

    pub fn close(self) -> Segment {
        self.segment
    }
}
