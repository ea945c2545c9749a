//! From a file's bytes to clean lines, whichever editor saved it.

use anyhow::bail;
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

/// A line that is neither blank nor a comment.
pub struct Line {
    /// From 1.
    pub number: usize,
    pub text: String,
}

pub fn decode(bytes: &[u8], notes: &mut Vec<String>) -> anyhow::Result<String> {
    // A byte-order mark overrules the guess.
    let (text, encoding, damaged) = guess_encoding(bytes).decode(bytes);
    if damaged || text.contains('\0') {
        let line = lines(&text).into_iter().find(|line| line.text.contains(['\0', '\u{FFFD}']));
        let place = line.map_or("a comment".into(), |line| format!("line {}", line.number));
        bail!("{place}: this is not plain text in {}; save it as a text file", encoding.name());
    }
    if encoding == WINDOWS_1252 {
        notes.push("The file is not in UTF-8, so it was read as Windows-1252.".into());
    }
    Ok(text.into_owned())
}

/// In UTF-16 every digit and line break has a zero byte, and its side tells the byte order.
fn guess_encoding(bytes: &[u8]) -> &'static Encoding {
    let zeros = |side| bytes.iter().skip(side).step_by(2).filter(|&&byte| byte == 0).count();
    // A stray zero or two is damage, not UTF-16.
    let stray = (bytes.len() / 100).max(1);
    match (zeros(0), zeros(1)) {
        (even, odd) if odd > even * 2 + stray => UTF_16LE,
        (even, odd) if even > odd * 2 + stray => UTF_16BE,
        _ if str::from_utf8(bytes).is_ok() => UTF_8,
        _ => WINDOWS_1252,
    }
}

pub fn lines(text: &str) -> Vec<Line> {
    let text = text.replace("\r\n", "\n");
    let all = text.split(['\n', '\r', '\u{85}', '\u{2028}', '\u{2029}']);
    let all = (1..).zip(all).map(|(number, line)| Line { number, text: tidy(line) });
    all.filter(|line| !line.text.is_empty() && !is_comment(&line.text)).collect()
}

/// Makes every kind of space a plain one. Drops what pasting, joining files and DOS leave unseen.
fn tidy(line: &str) -> String {
    let visible = line.replace(['\u{FEFF}', '\u{200B}', '\u{2060}', '\u{1A}'], "");
    visible.replace(char::is_whitespace, " ").trim().to_owned()
}

/// `# of keys on a piano?` is a question.
fn is_comment(line: &str) -> bool {
    (line.starts_with('#') || line.starts_with("//")) && !line.ends_with('?')
}
