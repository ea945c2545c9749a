use parlor_shared::game::Seat;

use crate::{Move, Refusal};

impl Move {
    /// Reads a typed move: `a NAME`, `b` or `c`, or those words in full.
    ///
    /// ```
    /// # use parlor_duel::Move;
    /// # use parlor_shared::game::Seat;
    /// let seat_of = |name: &str| (name == "Ada").then_some(Seat(1));
    /// assert_eq!(Move::typed("a Ada", seat_of), Ok(Move::Attack(Seat(1))));
    /// ```
    pub fn typed(command: &str, seat_of: impl Fn(&str) -> Option<Seat>) -> Result<Self, Refusal> {
        let mut words = command.split_whitespace();
        let verb = words.next().unwrap_or_default().to_ascii_lowercase();
        match (verb.as_str(), words.next(), words.next()) {
            ("a" | "attack", Some(name), None) => {
                seat_of(name).map(Self::Attack).ok_or(Refusal::NoSuchTarget)
            }
            ("b" | "block", None, _) => Ok(Self::Block),
            ("c" | "charge", None, _) => Ok(Self::Charge),
            _ => Err(Refusal::NotACommand),
        }
    }
}
