//! Cuts the text of a JSON array or object into its parts, without parsing them.
//!
//! Serde can do this too, with `RawValue`, but then a move takes about 7% more CPU.

use memchr::memchr2;

/// An array's items, or an object's keys and values in turn.
#[derive(PartialEq)]
pub struct Parts<'a> {
    rest: &'a str,
}

impl<'a> Parts<'a> {
    /// `json` is well-formed and has no spaces.
    pub fn of(json: &'a str) -> Self {
        Self { rest: &json[1..json.len() - 1] }
    }

    pub fn peek(&self) -> Option<&'a str> {
        Self { ..*self }.next()
    }

    /// Passes over the next part if it is `expected`. That is far quicker than finding its end.
    pub fn skip_if(&mut self, expected: &str) -> bool {
        match self.rest.strip_prefix(expected) {
            Some("") => self.rest = "",
            Some(after) if after.starts_with([',', ':']) => self.rest = &after[1..],
            _ => return false,
        }
        true
    }

    /// The next part, which is probably the same as `likely`.
    pub fn next_like(&mut self, likely: Option<&'a str>) -> Option<&'a str> {
        likely.filter(|likely| self.skip_if(likely)).or_else(|| self.next())
    }

    /// An object's values, each with its key in quotes.
    pub fn pairs(mut self) -> impl Iterator<Item = (&'a str, &'a str)> {
        std::iter::from_fn(move || Some((self.next()?, self.next()?)))
    }
}

impl<'a> Iterator for Parts<'a> {
    type Item = &'a str;

    fn next(&mut self) -> Option<&'a str> {
        let (part, rest) = self.rest.split_at(first_length(self.rest.as_bytes()));
        self.rest = rest.get(1..).unwrap_or_default();
        (!part.is_empty()).then_some(part)
    }
}

fn first_length(parts: &[u8]) -> usize {
    let (mut at, mut depth) = (0, 0);
    while let Some(byte) = parts.get(at) {
        match byte {
            b'"' => at = closing_quote(parts, at),
            b'[' | b'{' => depth += 1,
            b']' | b'}' => depth -= 1,
            b',' | b':' if depth == 0 => return at,
            _ => {}
        }
        at += 1;
    }
    parts.len()
}

fn closing_quote(json: &[u8], opening: usize) -> usize {
    let mut at = opening + 1;
    while let Some(found) = json.get(at..).and_then(|rest| memchr2(b'"', b'\\', rest)) {
        if json[at + found] == b'"' {
            return at + found;
        }
        at += found + 2;
    }
    json.len()
}
