//! The big screen's music and sounds. They are model-made, and all in C major, so that any two
//! can overlap.

use super::notation::{Tune, Voice};

const BELL: Voice = Voice {
    overtones: &[(1.0, 0.2), (2.0, 0.04), (4.0, 0.012)],
    attack_seconds: 0.008,
    decay_seconds: 2.0,
};
const SOFT_BELL: Voice = Voice { overtones: &[(1.0, 0.07), (2.0, 0.012)], ..BELL };
const BASS: Voice = Voice {
    overtones: &[(1.0, 0.13), (2.0, 0.05), (3.0, 0.015)],
    attack_seconds: 0.02,
    decay_seconds: 2.2,
};
const SOFT_BASS: Voice = Voice { overtones: &[(1.0, 0.06), (2.0, 0.03), (3.0, 0.01)], ..BASS };
/// Two tones a little apart beat slowly against each other.
const PAD: Voice =
    Voice { overtones: &[(1.0, 0.018), (1.003, 0.01)], attack_seconds: 0.6, decay_seconds: 6.0 };
const HORN: Voice = Voice {
    overtones: &[(1.0, 0.11), (2.0, 0.05), (3.0, 0.025), (4.0, 0.01)],
    attack_seconds: 0.035,
    decay_seconds: 3.0,
};
const WOOD: Voice =
    Voice { overtones: &[(1.0, 0.24), (2.7, 0.04)], attack_seconds: 0.004, decay_seconds: 0.25 };
const DRUM: Voice = Voice {
    overtones: &[(1.0, 0.28), (1.6, 0.14), (2.3, 0.07)],
    attack_seconds: 0.006,
    decay_seconds: 0.6,
};

/// Its parts are 4, 20 and 7 bars long, so the whole repeats only after six minutes.
pub static WAITING: Tune = Tune {
    step_seconds: 0.32,
    parts: &[
        (
            SOFT_BASS,
            "C3 . . G3 . . E3 . | A2 . . E3 . . G3 . | F2 . . C3 . . A2 . | G2 . . D3 . . G3 .",
        ),
        (
            PAD,
            "E4+G4+B4 . . . . . . . | E4+G4+C5 . . . . . . . | E4+A4+C5 . . . . . . . | D4+G4+A4 . . . . . . .",
        ),
        (
            SOFT_BELL,
            ". . E5 G5 . D5 E5 . | C5 . . A4 . . . .  | . . A4 C5 . G5 E5 . | D5 . . . . . . .    |
             . . G5 E5 . A5 G5 . | E5 . . C5 . D5 E5 . | A4 . . E5 . C5 . . | D5 . G4 . . . . .   |
             . . . . . . . .     | . . . . . . . .     | . . . . . . . .    | . . . . . G4 A4 D5  |
             E5 . . B4 . . G4 .  | A4 . C5 . . G5 . .  | A5 . . E5 . . C5 . | D5 . E5 . . A4 . .  |
             G4 . D5 E5 . . . .  | . . C5 A4 . E5 . .  | . . G5 . E5 . C5 . | D5 . . . . . . .",
        ),
        (
            SOFT_BELL,
            ". . . . . . . . | . . . . . G4 . E4 | . . . . . . . . | . . . . . . . . |
             . A4 . . . . . . | . . . . . . . . | . . . . D4 . . G4",
        ),
    ],
};

/// A pulse with no melody, which a host can talk over.
pub static THINKING: Tune = Tune {
    step_seconds: 0.5,
    parts: &[
        (
            SOFT_BASS,
            "A2 . . A2 . . E3 . | A2 . . A2 . . G2 . | F2 . . F2 . . C3 . | G2 . . G2 . . D3 .",
        ),
        (
            PAD,
            "A3+E4 . . . . . . . | C4+G4 . . . . . . . | A3+E4 . . . . . . . | D4+G4 . . . . . . . | E4+A4 . . . . . . .",
        ),
    ],
};

/// One of a countdown's last seconds.
pub static TICK: Tune = Tune { step_seconds: 0.0, parts: &[(WOOD, "A5")] };

/// A move, or a new question.
pub static STEP: Tune = Tune { step_seconds: 0.07, parts: &[(WOOD, "D4 G4")] };

/// Something is shown, or has gone well.
pub static CHIME: Tune = Tune { step_seconds: 0.1, parts: &[(BELL, "D5 G5")] };

/// A run up to the quiz's answer, which lands after 1.3 seconds.
pub static ANSWER: Tune = Tune {
    step_seconds: 0.13,
    parts: &[
        (SOFT_BELL, "B3 . D4 . G4 . A4 B4 D5 . ."),
        (BELL, ". . . . . . . . . . C5+E5"),
        (BASS, "G2 . . . . . . . . . C3"),
    ],
};

/// A swing, and the blow after 0.3 seconds.
pub static HIT: Tune =
    Tune { step_seconds: 0.1, parts: &[(SOFT_BELL, "B5 E5 . ."), (DRUM, ". . . A2")] };

pub static REJECTED: Tune = Tune { step_seconds: 0.18, parts: &[(BASS, "F3 D3")] };

/// A beat for each of the podium's three steps, and a fanfare when the winner is named, after 2.8
/// seconds.
pub static PODIUM: Tune = Tune {
    step_seconds: 0.2,
    parts: &[
        (BASS, "E3 . . . . F3 . . . . G3 . . . C3 . . F3 . C3"),
        (HORN, "G4 . . . . A4 . . . . B4 . . D5 C5+E5 . G4 A4+F5 D5 C5+E5+G5"),
    ],
};

/// The end of [`PODIUM`], for a result that is shown at once.
pub static WIN: Tune = Tune {
    step_seconds: 0.2,
    parts: &[(HORN, "C5+E5 . G4 A4+F5 D5 C5+E5+G5"), (BASS, "C3 . . F3 . C3")],
};

pub static DRAW: Tune = Tune { step_seconds: 0.3, parts: &[(BELL, "A4 G4 D4+G4")] };

pub static CHAMPION: Tune = Tune {
    step_seconds: 0.17,
    parts: &[
        (
            DRUM,
            "G2 . G2 G2 | C3 . . . . . | . . . . . . | . . . . . . | G2 . G2 . G2 G2 | C3 . . . . .",
        ),
        (
            HORN,
            ". . . . | E4+C5 . G4 C5 D5 . | G4+E5 . . A4+F5 . C5 | F5+A5 . G5 F5 E5 . |
             B4+D5 . E5 D5+G5 . . | C5+E5+G5 . . . . .",
        ),
        (
            BASS,
            ". . . . | . . . E3 . . | C3 . . F3 . . | D3 . . A2 . . | . . . . . . | . . . . . C3",
        ),
        (
            SOFT_BELL,
            ". . . . | . . . . . . | . . . . . . | . . . . . . | . . . . . . | . G5 C6 D6 E6 G6",
        ),
    ],
};
