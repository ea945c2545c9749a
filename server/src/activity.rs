//! The server's log of what players do, in plain sentences.

use std::fmt;

use parlor_shared::ids::RoomCode;
use parlor_shared::name::Name;

use crate::clock;
use crate::console::RecentLog;

/// What the console can read back. Like the log on standard output, there is one for the process.
pub static RECENT: RecentLog = RecentLog::new();

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Activity {
    pub room: Option<RoomCode>,
    /// Whom it is mainly about.
    pub player: Option<Name>,
    pub sentence: String,
}

impl Activity {
    pub fn new(sentence: impl Into<String>) -> Self {
        Self { room: None, player: None, sentence: sentence.into() }
    }

    /// The sentence "NAME `did`".
    pub fn by(player: &Name, did: impl fmt::Display) -> Self {
        Self::new(format!("{player} {did}")).about(player)
    }

    pub fn about(self, player: &Name) -> Self {
        Self { player: Some(player.clone()), ..self }
    }

    pub fn in_room(self, code: &RoomCode) -> Self {
        Self { room: Some(code.clone()), ..self }
    }

    pub fn record(self) {
        let room = self.room.as_ref().map(tracing::field::display);
        tracing::info!(room, player = self.player.as_ref().map(Name::as_str), "{self}");
        RECENT.add(self, clock::wall());
    }
}

impl fmt::Display for Activity {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(code) = &self.room {
            write!(f, "[{code}] ")?;
        }
        Inert(&self.sentence).fmt(f)
    }
}

/// Shows text so that it cannot steer a terminal, forge a line or reverse the one it is in.
pub struct Inert<'a>(pub &'a str);

impl fmt::Display for Inert<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let steers = |c: char| {
            c.is_control() || matches!(c, '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
        };
        let mut written = 0;
        for (at, steering) in self.0.match_indices(steers) {
            write!(f, "{}{}", &self.0[written..at], steering.escape_default())?;
            written = at + steering.len();
        }
        f.write_str(&self.0[written..])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_could_steer_a_terminal_is_spelled_out() {
        let line = Activity::new("é <b>\"\u{1b}[2J\n\u{9b}\u{202E}").to_string();
        assert_eq!(line, r#"é <b>"\u{1b}[2J\n\u{9b}\u{202e}"#);
    }
}
