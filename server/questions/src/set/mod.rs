//! Checks a set that a client sends, and converts it to a game's content.

mod table;

use parlor_engine::catalogue::ContentSet;
use parlor_engine::printable::excerpt;
use parlor_quiz::Question;
use parlor_shared::game::Phrase;
use parlor_shared::limits::{QUESTIONS_PER_FILE, SET_TITLE_CHARS};
use parlor_shared::protocol::{QuestionSet, Refusal, SetError};
use parlor_shared::question::SetQuestion;
use serde::Deserialize;
use serde::de::IgnoredAny;

pub use self::table::as_table;

/// As the quiz's manifest names its content.
pub(crate) const KIND: &str = "questions";

/// A set whose questions can all be asked.
pub struct Checked {
    set: QuestionSet,
}

impl Checked {
    pub fn of(json: &[u8]) -> Result<Self, Refusal> {
        let set = parse(json).map_err(|error| Refusal::Malformed { detail: excerpt(error) })?;
        let set = set.and_then(check).map_err(Refusal::Set)?;
        Ok(Self { set })
    }

    pub fn questions(&self) -> &[SetQuestion] {
        &self.set.questions
    }

    pub fn into_inner(self) -> QuestionSet {
        self.set
    }

    pub fn into_content(self) -> Result<ContentSet, Refusal> {
        let QuestionSet { title, questions } = self.set;
        // In the form that a match stores its questions in, so that the two can share one copy.
        let as_stored = |question| serde_json::to_value(question).map(|item| item.to_string());
        let items = questions.iter().map(as_stored).collect::<Result<_, _>>();
        let items = items.map_err(|_| Refusal::ServerError)?;
        let defaults = parlor_quiz::default_options(&questions);
        Ok(ContentSet { kind: KIND.to_owned(), title, items, defaults })
    }
}

/// Counts the questions first, since each `{}` would take a hundred times its size.
pub(crate) fn parse(json: &[u8]) -> serde_json::Result<Result<QuestionSet, SetError>> {
    #[derive(Deserialize)]
    struct Outline {
        questions: Vec<IgnoredAny>,
    }
    Ok(match serde_json::from_slice::<Outline>(json)?.questions.len() {
        ..=QUESTIONS_PER_FILE => Ok(serde_json::from_slice(json)?),
        count => Err(SetError::TooManyQuestions { count, max: QUESTIONS_PER_FILE }),
    })
}

fn check(QuestionSet { title, questions }: QuestionSet) -> Result<QuestionSet, SetError> {
    let title = title.trim().to_owned();
    if !(1..=SET_TITLE_CHARS).contains(&title.chars().count()) || title.contains(char::is_control) {
        return Err(SetError::BadTitle { max: SET_TITLE_CHARS });
    }
    if questions.is_empty() {
        return Err(SetError::Empty);
    }
    let checked =
        (1..).zip(&questions).map(|(number, question)| match Question::try_from(question) {
            Ok(question) => Ok(question.written()),
            Err(fault) => Err(SetError::BadQuestion { number, fault: Phrase::of_code(&fault) }),
        });
    Ok(QuestionSet { title, questions: checked.collect::<Result<_, _>>()? })
}
