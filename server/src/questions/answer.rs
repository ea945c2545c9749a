//! An answer as it is written in a file: `42,195 m`, `$5`, `12.5%`.

use parlor_quiz::{Decimal, DecimalError, DecimalMark};

use super::Reason;

const CURRENCIES: [char; 5] = ['$', '€', '£', '¥', '₹'];
const UNIT_CHARS: usize = 12;

/// Words that would change the number, or make a date of it, if they were taken for its unit.
const NOT_UNITS: &str = "k b bn mn mil mio dozen hundred thousand million billion trillion lakh \
    crore half third quarter fifth squared cubed bc bce am pm jan january feb february mar march \
    apr april may jun june jul july aug august sep sept september oct october nov november dec \
    december";

pub struct Answer {
    pub written: String,
    pub unit: Option<String>,
    with_point: Result<Decimal, DecimalError>,
    with_comma: Result<Decimal, DecimalError>,
}

/// What a file's own numbers show of its decimal mark.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Marks {
    Unsettled,
    Settled(DecimalMark),
    Mixed,
}

impl Answer {
    /// `None` if the line is anything but one number, with perhaps a short unit.
    pub fn parse(line: &str) -> Option<Self> {
        let (currency, rest) =
            line.split_at(line.len() - line.trim_start_matches(CURRENCIES).len());
        let digits_end = rest.rfind(|c: char| c.is_ascii_digit())? + 1;
        let (number, after) = rest.split_at(digits_end);
        let unit = match (currency, after.trim_end_matches('.').trim()) {
            (unit, "") => unit,
            ("", unit) if is_unit(unit) => unit,
            _ => return None,
        };
        let answer = Self {
            written: number.trim().to_owned(),
            unit: (!unit.is_empty()).then(|| unit.to_owned()),
            with_point: Decimal::parse_with(number, DecimalMark::Point),
            with_comma: Decimal::parse_with(number, DecimalMark::Comma),
        };
        let readings = [answer.with_point, answer.with_comma];
        (readings != [Err(DecimalError::NotANumber); 2]).then_some(answer)
    }

    /// Such as `1,500`.
    pub fn reads_two_ways(&self) -> bool {
        matches!((self.with_point, self.with_comma), (Ok(one), Ok(other)) if one != other)
    }

    pub fn value(&self, marks: Marks) -> Result<Decimal, Reason> {
        let value = match marks {
            Marks::Mixed if self.reads_two_ways() => return Err(Reason::Ambiguous),
            Marks::Settled(DecimalMark::Comma) => self.with_comma.or(self.with_point),
            _ => self.with_point.or(self.with_comma),
        };
        value.map_err(|_| Reason::TooManyDigits)
    }
}

impl Marks {
    /// `2,54` can only have a decimal comma, which then makes `42.195` beside it 42195.
    pub fn shown_by<'a>(answers: impl Iterator<Item = &'a Answer>) -> Self {
        answers.fold(Self::Unsettled, |marks, answer| {
            let shown = match (answer.with_point, answer.with_comma) {
                (Ok(_), Err(_)) => Self::Settled(DecimalMark::Point),
                (Err(_), Ok(_)) => Self::Settled(DecimalMark::Comma),
                _ => return marks,
            };
            if marks == Self::Unsettled || marks == shown { shown } else { Self::Mixed }
        })
    }
}

fn is_unit(word: &str) -> bool {
    let may_start = |c: char| c.is_alphabetic() || "%°".contains(c) || CURRENCIES.contains(&c);
    let stem = word.to_lowercase().replace('.', "");
    let listed = |word: &str| NOT_UNITS.split(' ').any(|other| other == word);
    // A small m is the metre.
    let changes_the_number =
        word == "M" || listed(&stem) || stem.strip_suffix('s').is_some_and(listed);
    word.starts_with(may_start)
        && word.chars().all(|c| may_start(c) || "/.²³".contains(c))
        && word.chars().count() <= UNIT_CHARS
        && !changes_the_number
}
