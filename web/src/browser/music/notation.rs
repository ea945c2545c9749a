//! How a tune is written down.

/// An instrument.
#[derive(PartialEq)]
pub struct Voice {
    /// Each is a multiple of the note's pitch, and its level from 0 to 1.
    pub overtones: &'static [(f32, f32)],
    pub attack_seconds: f64,
    pub decay_seconds: f64,
}

#[derive(PartialEq)]
pub struct Tune {
    pub(super) step_seconds: f64,
    /// Each voice's steps, with spaces between: a note (`C4`), a chord (`C4+E4`) or a rest (`.`).
    /// A `|` only marks a bar. Each part repeats at its own length.
    pub(super) parts: &'static [(Voice, &'static str)],
}

impl Tune {
    /// In steps.
    pub(super) fn length(&self) -> usize {
        self.parts.iter().map(|(_, written)| steps(written).count()).max().unwrap_or(0)
    }

    /// The notes that start at a step, in hertz.
    pub(super) fn notes_at(&self, step: usize) -> impl Iterator<Item = (&Voice, f32)> {
        self.parts.iter().flat_map(move |(voice, written)| {
            let chord = steps(written).nth(step % steps(written).count()).unwrap_or_default();
            chord.split('+').filter_map(pitch).map(move |pitch| (voice, pitch))
        })
    }
}

fn steps(written: &str) -> impl Iterator<Item = &str> {
    written.split_ascii_whitespace().filter(|step| *step != "|")
}

fn pitch(note: &str) -> Option<f32> {
    let (letter, octave) = note.split_at_checked(1)?;
    let above_c = "C D EF G A B".find(letter)? as i32;
    let above_a4 = (octave.parse::<i32>().ok()? - 4) * 12 + above_c - 9;
    Some(440.0 * 2_f32.powf(above_a4 as f32 / 12.0))
}

#[cfg(test)]
mod tests {
    use super::super::tunes::*;
    use super::*;

    const LOOPS: [&Tune; 2] = [&WAITING, &THINKING];
    const SOUNDS: [&Tune; 10] =
        [&TICK, &STEP, &CHIME, &ANSWER, &HIT, &REJECTED, &WIN, &DRAW, &PODIUM, &CHAMPION];

    #[test]
    fn a_note_has_its_usual_pitch() {
        let hertz = ["A4", "C4", "B2", "."].map(|note| pitch(note).map(f32::round));
        assert_eq!(hertz, [Some(440.0), Some(262.0), Some(123.0), None]);
    }

    #[test]
    fn every_step_is_a_rest_or_notes() {
        let parts = LOOPS.iter().chain(&SOUNDS).flat_map(|tune| tune.parts);
        for step in parts.flat_map(|(_, written)| steps(written)) {
            assert!(step == "." || step.split('+').all(|note| pitch(note).is_some()), "{step}");
        }
    }

    #[test]
    fn no_part_of_a_sound_is_short_enough_to_repeat() {
        for tune in SOUNDS {
            for (_, written) in tune.parts {
                assert_eq!(steps(written).count(), tune.length(), "{written}");
            }
        }
    }
}
