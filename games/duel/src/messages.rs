use parlor_shared::game::Seat;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Move {
    Attack(Seat),
    Block,
    Charge,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct View {
    /// From 1. Once the match is over, the round in which it ended.
    pub round: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct SeatView {
    /// This player's move in the open round.
    pub pick: Option<Move>,
}

/// A fighter as everyone sees them: as the last round left them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Detail {
    pub hits: u8,
    pub charged: bool,
    /// `None` if they were not in the last round.
    pub last: Option<Played>,
}

/// One fighter's part in a finished round.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Played {
    pub action: Move,
    /// Attacks aimed at them.
    pub attacks: u8,
    /// How many of those got through.
    pub damage: u8,
}

impl Detail {
    pub fn is_active(&self) -> bool {
        self.hits > 0
    }

    /// Whether this fighter, at `seat`, may make the move. It takes only what is public, so that
    /// a page can ask before sending.
    pub fn check(
        &self,
        seat: Seat,
        action: Move,
        fighter_at: impl Fn(Seat) -> Option<Self>,
    ) -> Result<(), Refusal> {
        match action {
            _ if !self.is_active() => Err(Refusal::YouAreOut),
            Move::Charge if self.charged => Err(Refusal::AlreadyCharged),
            Move::Charge | Move::Block => Ok(()),
            Move::Attack(_) if !self.charged => Err(Refusal::NotCharged),
            Move::Attack(target) if target == seat => Err(Refusal::NotYourself),
            Move::Attack(target_seat) => match fighter_at(target_seat) {
                None => Err(Refusal::NoSuchTarget),
                Some(target) if !target.is_active() => Err(Refusal::TargetIsOut { target_seat }),
                Some(_) => Ok(()),
            },
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Event {
    RoundBegan { round: u32 },
    YouAttack { target_seat: Seat },
    YouBlock,
    YouCharge,
    PickAgain { target_seat: Seat },
    Attacked { seat: Seat, target_seat: Seat },
    Blocked { seat: Seat },
    Charged { seat: Seat },
    TimedOut { seat: Seat },
    Unhurt { seat: Seat },
    Hurt { seat: Seat, damage: u8, hits: u8 },
    KnockedOut { seat: Seat, damage: u8 },
    Left { seat: Seat },
    Draw,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Refusal {
    NotACommand,
    YouAreOut,
    AlreadyMoved,
    AlreadyCharged,
    NotCharged,
    NotYourself,
    NoSuchTarget,
    TargetIsOut { target_seat: Seat },
}
