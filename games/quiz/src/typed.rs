//! Reads an answer as a person types it.

use crate::{Decimal, DecimalError, DecimalMark, Refusal};

/// The zero of each script's digits, which the other nine follow: full-width, Arabic, Persian,
/// N'Ko, the scripts of India, Thai, Lao, Tibetan, Myanmar, Khmer and Mongolian.
const ZEROS: &str = "０٠۰߀०০੦૦୦௦౦೦൦๐໐༠၀០᠐";
const CURRENCIES: [char; 7] = ['$', '€', '£', '¥', '₹', '￥', '＄'];
const UNIT_SIGNS: &str = "%％‰°℃℉′″\"";

/// Words that would change the number, in the app's languages. To pass over one as a unit would
/// send an answer that its player did not mean.
const NOT_UNITS: &str = "k b bn mn mil mio mrd tsd dozen hundred thousand million billion \
    trillion lakh crore half quarter squared cubed bc bce vchr ac hundert tausend millionen \
    milliarde milliarden billionen halb millón millon millones billón billones medio media";
const NOT_UNIT_SIGNS: [char; 10] = ['十', '百', '千', '万', '萬', '億', '亿', '兆', '半', '前'];

/// `mark` is the decimal mark of the player's locale. It settles what reads two ways, like
/// `1,500`; what reads one way is taken so in any locale. `unit` is the question's.
///
/// ```
/// # use parlor_quiz::{DecimalMark, read_typed};
/// let read = |typed, mark| read_typed(typed, mark, None).unwrap().to_string();
/// assert_eq!(read("1,500 km", DecimalMark::Point), "1500");
/// assert_eq!(read("1,500 km", DecimalMark::Comma), "1.5");
/// assert_eq!(read("−２,５", DecimalMark::Point), "-2.5");
/// ```
pub fn read_typed(typed: &str, mark: DecimalMark, unit: Option<&str>) -> Result<Decimal, Refusal> {
    let mark = if typed.contains('٫') { DecimalMark::Point } else { mark };
    let text: String = typed.chars().filter_map(plain).collect();
    let text = text.trim();
    let (sign, text) = text.split_at(usize::from(text.starts_with(['-', '+'])));
    let text = text.trim_start().trim_start_matches(CURRENCIES).trim_start();
    let end = text.find(|c: char| !c.is_ascii_digit() && !"-+.,'’ ".contains(c));
    let (number, after) = text.split_at(end.unwrap_or(text.len()));

    let number = format!("{sign}{}", without_lakhs(number.trim_end()));
    let other = match mark {
        DecimalMark::Point => DecimalMark::Comma,
        DecimalMark::Comma => DecimalMark::Point,
    };
    let value = match Decimal::parse_with(&number, mark) {
        Err(DecimalError::NotANumber) => Decimal::parse_with(&number, other),
        read => read,
    }?;
    if !after.is_empty() && unit.is_none_or(|unit| !unit.eq_ignore_ascii_case(after)) {
        check_unit(after)?;
    }
    Ok(value)
}

/// The ASCII that a character stands for, or `None` for one that cannot be seen.
fn plain(c: char) -> Option<char> {
    let digit = |zero| char::from_digit(u32::from(c).checked_sub(u32::from(zero))?, 10);
    Some(match c {
        '\u{61c}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => {
            return None;
        }
        '−' | '‐'..='—' | '－' | '﹣' | 'ー' => '-',
        '＋' => '+',
        '．' | '。' | '٫' => '.',
        '，' | '、' | '،' => ',',
        '٬' => ' ',
        _ if c.is_whitespace() => ' ',
        _ => ZEROS.chars().find_map(digit).unwrap_or(c),
    })
}

/// India groups by twos before the last three digits: `12,34,567`.
fn without_lakhs(number: &str) -> String {
    let whole = number.split('.').next().unwrap_or_default();
    match Vec::from_iter(whole.split(',').map(str::len))[..] {
        [1..=2, ref twos @ .., 2, 3] if twos.iter().all(|&digits| digits == 2) => {
            whole.replace(',', "") + &number[whole.len()..]
        }
        _ => number.to_owned(),
    }
}

fn check_unit(unit: &str) -> Result<(), Refusal> {
    let may_start =
        |c: char| c.is_alphabetic() || UNIT_SIGNS.contains(c) || CURRENCIES.contains(&c);
    // `m2` is a unit, but `1e3` and `5ft10` are not one number each.
    let stem = unit.strip_suffix(['2', '3']).filter(|stem| stem.ends_with('m')).unwrap_or(unit);
    if !stem.starts_with(may_start) || !stem.chars().all(|c| may_start(c) || " /.-²³".contains(c))
    {
        return Err(Refusal::NotANumber);
    }
    let listed = |word: &str| NOT_UNITS.split(' ').any(|other| other == word);
    let lower = unit.to_lowercase().replace('.', "");
    let joined = lower.replace(' ', "");
    let mut words = lower.split(' ').chain([joined.as_str()]);
    // A small m is the metre.
    let changes_the_number = unit == "M"
        || unit.contains(NOT_UNIT_SIGNS)
        || words.any(|word| listed(word) || word.strip_suffix('s').is_some_and(listed));
    if changes_the_number { Err(Refusal::WriteItOut) } else { Ok(()) }
}

#[cfg(test)]
mod tests {
    use super::DecimalMark::{Comma, Point};
    use super::*;

    fn read(typed: &str, mark: DecimalMark) -> Result<String, Refusal> {
        read_typed(typed, mark, None).map(|number| number.to_string())
    }

    #[test]
    fn what_reads_one_way_is_read_so_in_every_locale() {
        for (typed, plain) in [
            ("1 500", "1500"),
            ("1\u{202f}500,25", "1500.25"),
            ("1'500", "1500"),
            ("2,5", "2.5"),
            ("2.5", "2.5"),
            ("0,125", "0.125"),
            ("1.500.000", "1500000"),
            ("1,500.5", "1500.5"),
            ("12,34,567.5", "1234567.5"),
            ("−40", "-40"),
            ("- 40 °C", "-40"),
            ("－１２。５", "-12.5"),
            ("\u{200f}١٬٥٠٠", "1500"),
            ("۱٫۵۰۰", "1.5"),
            ("१९४७", "1947"),
            ("42km/h", "42"),
            ("4 light years", "4"),
            ("80 m2", "80"),
            ("12.5%", "12.5"),
            ("-$5", "-5"),
            ("€ 5", "5"),
            ("1912年", "1912"),
        ] {
            assert_eq!(
                [read(typed, Point), read(typed, Comma)],
                [(); 2].map(|()| Ok(plain.into()))
            );
        }
    }

    #[test]
    fn the_locale_settles_what_reads_two_ways() {
        assert_eq!(
            [read("1,500", Point), read("1.500", Comma)],
            [(); 2].map(|()| Ok("1500".into()))
        );
        assert_eq!(
            [read("1,500", Comma), read("1.500", Point)],
            [(); 2].map(|()| Ok("1.5".into()))
        );
    }

    #[test]
    fn nothing_that_could_change_the_number_is_passed_over() {
        for typed in
            ["", "-", "km", "1e3", "1/2", "10²", "5ft10", "1 2", "3-4", "--1", "12:30", "1½"]
        {
            assert_eq!(read(typed, Point), Err(Refusal::NotANumber), "{typed}");
        }
        for typed in ["5k", "2M", "2 millions", "1,5 Mio. Euro", "3萬", "44 B.C.", "44 v. Chr."] {
            assert_eq!(read(typed, Point), Err(Refusal::WriteItOut), "{typed}");
        }
        assert_eq!(read(&"９".repeat(31), Comma), Err(Refusal::TooManyDigits { max: 30 }));
    }

    #[test]
    fn the_questions_own_unit_is_always_one() {
        assert_eq!(read_typed("273 k", Point, Some("K")), Ok("273".parse().unwrap()));
    }
}
