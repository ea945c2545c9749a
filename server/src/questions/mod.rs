//! Question files: a question on one line, its numeric answer on the next.

mod answer;
mod pairs;
mod text;

use std::fs::File;
use std::io::Read;
use std::path::Path;

use anyhow::{Context, bail, ensure};
use parlor_quiz::{Decimal, Question};
use parlor_shared::limits::{QUESTION_CHARS, QUESTION_FILE_BYTES, QUESTIONS_PER_FILE};
use serde::{Serialize, Serializer};
use serde_json::Value;

const BUILT_IN: &[u8] = include_bytes!("../../../questions.txt");

/// All that was made of a file. Nothing is dropped or guessed without an entry here.
#[derive(Debug, Default, Serialize)]
pub struct Reading {
    pub questions: Vec<Question>,
    pub skipped: Vec<Skipped>,
    pub notes: Vec<String>,
}

/// A line that gave no question.
#[derive(Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[error("line {line}: {reason}")]
pub struct Skipped {
    /// From 1.
    pub line: usize,
    pub reason: Reason,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Reason {
    #[error("this looks like a title, not a question")]
    Title,
    #[error("the line after this one should be its answer, as one number in digits")]
    NoAnswer,
    #[error("this number has no question on the line before it")]
    NoQuestion,
    #[error("a question has at most {QUESTION_CHARS} characters")]
    TooLong,
    #[error("an answer has at most {} digits", Decimal::MAX_DIGITS)]
    TooManyDigits,
    #[error(
        "the file has both decimal points and decimal commas, so this answer could be read two \
         ways; use one decimal mark throughout"
    )]
    Ambiguous,
}

impl Serialize for Reason {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

/// The questions that come with Parlor, as the quiz's content.
pub fn built_in() -> anyhow::Result<Vec<Value>> {
    Reading::of_bytes(BUILT_IN).and_then(Reading::into_content).context("the built-in questions")
}

/// A host's own questions, as the quiz's content. A file that would lose one is an error.
pub fn read(path: &Path) -> anyhow::Result<Vec<Value>> {
    Reading::of_file(path)?.into_content().with_context(|| about(path))
}

impl Reading {
    /// Fails only if the file gives no question at all, or is past a limit.
    pub fn of_file(path: &Path) -> anyhow::Result<Self> {
        let mut bytes = Vec::new();
        // One byte more than the limit tells that it was passed, even of a pipe.
        File::open(path)
            .and_then(|file| file.take(QUESTION_FILE_BYTES as u64 + 1).read_to_end(&mut bytes))
            .map_err(anyhow::Error::from)
            .and_then(|_| Self::of_bytes(&bytes))
            .with_context(|| about(path))
    }

    pub fn of_bytes(bytes: &[u8]) -> anyhow::Result<Self> {
        let mib = QUESTION_FILE_BYTES >> 20;
        ensure!(bytes.len() <= QUESTION_FILE_BYTES, "it is larger than the limit of {mib} MiB");
        let mut reading = Self::default();
        let text = text::decode(bytes, &mut reading.notes)?;
        pairs::read(&text::lines(&text), &mut reading);
        match (reading.questions.len(), reading.first_fault()) {
            (0, Some(fault)) => bail!("no question could be read: {fault}"),
            (0, None) => bail!("it has no questions"),
            (..=QUESTIONS_PER_FILE, _) => Ok(reading),
            (count, _) => bail!("it has {count} questions, and the limit is {QUESTIONS_PER_FILE}"),
        }
    }

    fn first_fault(&self) -> Option<&Skipped> {
        self.skipped.iter().find(|skipped| skipped.reason != Reason::Title)
    }

    fn into_content(self) -> anyhow::Result<Vec<Value>> {
        if let Some(fault) = self.first_fault() {
            bail!("{fault}");
        }
        self.skipped.iter().for_each(|title| tracing::warn!("Question file, {title}."));
        self.notes.iter().for_each(|note| tracing::warn!("Question file: {note}"));
        Ok(self.questions.iter().map(serde_json::to_value).collect::<Result<_, _>>()?)
    }
}

fn about(path: &Path) -> String {
    format!("question file {}", path.display())
}
