//! The report as a spreadsheet.

use parlor_questions::spreadsheet::{Column, Format, Sheet, Table, Value};
use parlor_shared::game::Round;
use parlor_shared::protocol::{MatchReport, PlayerResult, QuestionResult};
use parlor_shared::wording::rounded;

use super::headings::{Headings, NARROW, SENTENCE, WIDE, count};
use super::report::{Results, commonest_answers, mark_of};

impl Results {
    /// Headings are in `language`, or else in English.
    pub fn spreadsheet(&self, language: &str, format: Format) -> anyhow::Result<Vec<u8>> {
        let headings = Headings::new(language);
        let sheets = Sheets { report: self.report(), rounds: &self.scores.sheet.rounds, headings };
        let others = [sheets.questions(), sheets.answers(), sheets.adjustments()];
        sheets.players().write_with(&others, format)
    }
}

struct Sheets<'a> {
    report: MatchReport,
    rounds: &'a [Round],
    headings: Headings,
}

impl Sheets<'_> {
    /// Programs read this one by the places of its columns, so a new column goes at the end.
    fn players(&self) -> Table {
        let mut columns = self.headings.columns(&[
            ("results-rank", NARROW),
            ("results-name", WIDE),
            ("results-total", NARROW),
        ]);
        for round in self.rounds {
            let args = [
                ("number", round.number.into()),
                ("question", round.title.as_str().into()),
                ("answer", round.solution.as_deref().unwrap_or_default().into()),
            ];
            let id = if round.solution.is_some() { "results-question" } else { "results-poll" };
            let column = |id, width| Column { heading: self.headings.words.text(id, &args), width };
            columns.extend([column(id, WIDE), column("results-points", NARROW)]);
        }
        columns.extend(self.headings.columns(&[
            ("results-remark", NARROW),
            ("results-right", NARROW),
            ("results-asked", NARROW),
            ("results-adjusted", NARROW),
            ("results-earned", NARROW),
        ]));
        Table { columns, rows: self.report.players.iter().map(|it| self.player_row(it)).collect() }
    }

    fn player_row(&self, player: &PlayerResult) -> Vec<Value> {
        let name = Value::Text(player.name.to_string());
        let mut row = vec![count(player.rank), name, Value::Number(player.total)];
        for round in self.rounds {
            let mark = mark_of(round, player.seat);
            row.push(answer(round, mark.and_then(|mark| mark.answer.as_ref())));
            row.push(Value::Number(mark.map_or(0.0, |mark| mark.points)));
        }
        let remark =
            player.is_bot.then_some("results-bot").or(player.left.then_some("results-left"));
        row.extend([
            remark.map_or(Value::Empty, |id| self.headings.word(id)),
            count(player.right),
            count(player.asked),
            Value::Number(player.adjusted),
            Value::Number(player.earned),
        ]);
        row
    }

    fn questions(&self) -> Sheet {
        let columns = [
            ("results-number", NARROW),
            ("results-text", SENTENCE),
            ("results-solution", WIDE),
            ("results-answered", NARROW),
            ("results-right", NARROW),
            ("results-asked", NARROW),
            ("results-share", NARROW),
            ("results-commonest-wrong", WIDE),
            ("results-given-by", NARROW),
            ("results-hardest", NARROW),
        ];
        let both = self.rounds.iter().zip(&self.report.questions);
        let rows = both.map(|(round, result)| self.question_row(round, result));
        self.headings.sheet("results-questions", &columns, rows)
    }

    fn question_row(&self, round: &Round, result: &QuestionResult) -> Vec<Value> {
        let share = result.share_right();
        let wrong = result.commonest_wrong.as_ref();
        let place = self.report.hardest.iter().position(|number| *number == round.number);
        vec![
            count(round.number),
            Value::Text(round.title.clone()),
            answer(round, round.solution.as_ref()),
            count(result.answered),
            share.map_or(Value::Empty, |_| count(result.right)),
            count(result.asked),
            share.map_or(Value::Empty, |share| Value::Number(rounded(share * 100.0))),
            answer(round, wrong.map(|wrong| &wrong.answer)),
            wrong.map_or(Value::Empty, |wrong| count(wrong.count)),
            place.map_or(Value::Empty, |place| count(place + 1)),
        ]
    }

    fn answers(&self) -> Sheet {
        let columns = [
            ("results-number", NARROW),
            ("results-answer", SENTENCE),
            ("results-given-by", NARROW),
            ("results-remark", NARROW),
        ];
        let rows = self.rounds.iter().flat_map(|round| {
            commonest_answers(round).into_iter().map(move |it| {
                let verdict = if it.is_right { "results-is-right" } else { "results-is-wrong" };
                let verdict =
                    round.solution.as_ref().map_or(Value::Empty, |_| self.headings.word(verdict));
                vec![count(round.number), answer(round, Some(&it.answer)), count(it.count), verdict]
            })
        });
        self.headings.sheet("results-commonest", &columns, rows)
    }

    fn adjustments(&self) -> Sheet {
        let columns =
            [("results-name", WIDE), ("results-adjusted", NARROW), ("results-reason", SENTENCE)];
        let rows = self.report.adjustments.iter().map(|it| {
            let name = Value::Text(it.name.to_string());
            vec![name, Value::Number(it.points), Value::Text(it.reason.clone())]
        });
        self.headings.sheet("results-adjustments", &columns, rows)
    }
}

/// Only the answer to a number question is a number. "007" typed as a text keeps its zeros.
fn answer(round: &Round, answer: Option<&String>) -> Value {
    let value = if round.is_numeric { Value::Decimal } else { Value::Text };
    answer.cloned().map_or(Value::Empty, value)
}
