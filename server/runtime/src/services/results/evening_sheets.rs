//! An evening as a spreadsheet.

use parlor_core::evening::{Evening, Line, Points, Scoring, Standings};
use parlor_questions::spreadsheet::{Column, Format, Sheet, Table, Value};
use parlor_shared::ids::EntrantId;
use parlor_shared::wording::rounded;

use super::headings::{Headings, NARROW, SENTENCE, WIDE, count};

/// The standings, every score and every adjustment. With teams on, the players' own standings too.
pub fn evening_spreadsheet(
    evening: &Evening,
    language: &str,
    format: Format,
) -> anyhow::Result<Vec<u8>> {
    let sheets = Sheets { evening, headings: Headings::new(language) };
    let standings = evening.standings();
    let mut others = vec![sheets.scores(), sheets.adjustments(&standings)];
    if !evening.teams().is_empty() {
        let table = sheets.standings(&Standings::of(&evening.ledger, &[]));
        others.insert(0, Sheet { name: sheets.headings.words.text("results-players", &[]), table });
    }
    sheets.standings(&standings).write_with(&others, format)
}

struct Sheets<'a> {
    evening: &'a Evening,
    headings: Headings,
}

impl Sheets<'_> {
    fn standings(&self, standings: &Standings) -> Table {
        let mut columns = self.headings.columns(&[
            ("results-rank", NARROW),
            ("results-name", WIDE),
            ("results-total", NARROW),
        ]);
        let legs = (0..standings.legs.len()).map(|leg| self.leg_name(standings, leg));
        columns.extend(legs.map(|heading| Column { heading, width: WIDE }));
        let rows = (0..).map_while(|position| self.evening.standing(standings, position));
        let rows = rows.map(|row| {
            let totals = row.totals.iter().map(|total| total.map_or(Value::Empty, points));
            [count(row.rank), Value::Text(row.name), points(row.points)]
                .into_iter()
                .chain(totals)
                .collect()
        });
        Table { columns, rows: rows.collect() }
    }

    fn scores(&self) -> Sheet {
        let columns = [
            ("results-match", NARROW),
            ("results-game", WIDE),
            ("results-name", WIDE),
            ("results-team", WIDE),
            ("results-total", NARROW),
            ("results-remark", NARROW),
        ];
        let rows = self.evening.ledger.lines().iter().flat_map(|line| self.score_rows(line));
        self.headings.sheet("results-matches", &columns, rows)
    }

    fn score_rows(&self, line: &Line) -> impl Iterator<Item = Vec<Value>> {
        let (number, remark) = match line.points {
            Points::Match { number, struck, .. } => {
                (Some(number), struck.then_some("results-struck"))
            }
            _ => (None, Some("results-bye")),
        };
        line.scores().iter().map(move |score| {
            vec![
                number.map_or(Value::Empty, |number| Value::Number(number.0.into())),
                Value::Text(self.game_name(&line.scoring)),
                self.name(score.entrant),
                score.team.map_or(Value::Empty, |team| self.name(team)),
                points(score.points),
                remark.map_or(Value::Empty, |id| self.headings.word(id)),
            ]
        })
    }

    fn adjustments(&self, standings: &Standings) -> Sheet {
        let columns = [
            ("results-game", WIDE),
            ("results-name", WIDE),
            ("results-adjusted", NARROW),
            ("results-reason", SENTENCE),
        ];
        let rows = self.evening.adjustments(standings).into_iter().map(|it| {
            let leg = Value::Text(self.leg_name(standings, it.leg));
            vec![leg, Value::Text(it.name), points(it.points), Value::Text(it.reason)]
        });
        self.headings.sheet("results-adjustments", &columns, rows)
    }

    fn leg_name(&self, standings: &Standings, leg: usize) -> String {
        format!("{}. {}", leg + 1, self.game_name(&standings.legs[leg].scoring))
    }

    fn game_name(&self, Scoring { game, title, .. }: &Scoring) -> String {
        self.headings.words.find(&format!("game-name-{game}"), &[]).unwrap_or_else(|| title.clone())
    }

    fn name(&self, entrant: EntrantId) -> Value {
        Value::Text(self.evening.entrants.name(entrant).to_owned())
    }
}

fn points(points: f64) -> Value {
    Value::Number(rounded(points))
}
