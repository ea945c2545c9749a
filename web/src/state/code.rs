//! What a field for a room's code takes.

use parlor_shared::ids::{RoomCode, ScreenKey};

#[derive(Debug, PartialEq)]
pub enum Code {
    Room(RoomCode),
    Screen(ScreenKey),
}

impl Code {
    /// Reads a code or a big screen's key, typed or as a pasted link.
    pub fn read(typed: &str) -> Option<Self> {
        let last =
            typed.trim().split(['?', '#']).next()?.trim_end_matches('/').rsplit('/').next()?;
        let letters = RoomCode::from(last.to_owned());
        match letters.as_str().len() {
            RoomCode::LENGTH => Some(Self::Room(letters)),
            length if length == 2 * RoomCode::LENGTH => Some(Self::Screen(last.to_owned().into())),
            _ => None,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_code_is_read_as_typed_or_from_a_link() {
        for typed in ["bcd-fgh", " BCD FGH ", "http://den:8080/r/BCDFGH/", "den/r/BCDFGH#host"] {
            assert_eq!(Code::read(typed), Some(Code::Room("BCDFGH".to_owned().into())));
        }
        assert_eq!(Code::read("BCD"), None);
    }

    #[test]
    fn twice_the_letters_are_a_big_screen_s_key() {
        for typed in ["bcdfgh jklmnp", "http://den/s/BCDFGH-JKLMNP"] {
            assert_eq!(Code::read(typed), Some(Code::Screen("BCDFGHJKLMNP".to_owned().into())));
        }
    }
}
