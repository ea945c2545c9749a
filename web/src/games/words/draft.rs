//! The move that a player is putting together, before it is sent.

use std::rc::Rc;

use parlor_words::{Direction, Grid, Letter, Placement, Refusal, Run, SIZE, Tile};
use yew::Reducible;

const CENTRE: Tile = Tile { row: SIZE / 2 - 1, col: SIZE / 2 - 1 };

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Draft {
    turn: u32,
    pub tile: Option<Tile>,
    pub letter: Option<Letter>,
    /// Across, then down.
    claims: [bool; 2],
    /// Whether a small screen shows only the tiles around the chosen one.
    pub zoomed: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Edit {
    Tap(Tile),
    Step(Direction, isize),
    Write(Letter),
    Erase,
    Claim(Direction),
    Zoom,
}

impl Edit {
    pub fn for_key(key: &str) -> Option<Self> {
        Some(match key {
            "ArrowLeft" => Self::Step(Direction::Across, -1),
            "ArrowRight" => Self::Step(Direction::Across, 1),
            "ArrowUp" => Self::Step(Direction::Down, -1),
            "ArrowDown" => Self::Step(Direction::Down, 1),
            "Backspace" | "Delete" => Self::Erase,
            _ => Self::Write(Letter::parse(key).ok()?),
        })
    }
}

impl Draft {
    /// Each turn starts afresh.
    pub fn for_turn(self, turn: u32) -> Self {
        if self.turn == turn { self } else { Self { turn, ..Self::default() } }
    }

    /// The runs across and down that the letter would make, once it has an empty tile.
    pub fn runs(self, grid: &Grid) -> impl Iterator<Item = Run> {
        let spot = self.tile.filter(|&tile| grid.check(tile).is_ok()).zip(self.letter);
        spot.into_iter()
            .flat_map(|(tile, letter)| Direction::BOTH.map(|way| grid.run(tile, letter, way)))
    }

    pub fn claims(self, direction: Direction) -> bool {
        self.claims[direction as usize]
    }

    /// `None` until there is a tile.
    pub fn placement(self, grid: &Grid) -> Option<Result<Placement, Refusal>> {
        let tile = self.tile?;
        Some(grid.check(tile).and(self.letter.ok_or(Refusal::NotALetter)).map(|letter| Placement {
            row: tile.row,
            col: tile.col,
            letter: letter.as_char().into(),
            claim: Direction::BOTH.into_iter().filter(|&way| self.claims(way)).collect(),
        }))
    }

    fn edited(mut self, edit: Edit) -> Self {
        let spot = (self.tile, self.letter);
        match edit {
            Edit::Tap(tile) => (self.tile, self.zoomed) = (Some(tile), true),
            Edit::Step(direction, steps) => {
                let step = |tile: Tile| tile.shifted(direction, steps).unwrap_or(tile);
                self.tile = Some(self.tile.map_or(CENTRE, step));
            }
            Edit::Write(letter) => self.letter = Some(letter),
            Edit::Erase => self.letter = None,
            Edit::Claim(direction) => self.claims[direction as usize] ^= true,
            Edit::Zoom => self.zoomed ^= true,
        }
        // A claim was for a word that is no longer there.
        if (self.tile, self.letter) != spot {
            self.claims = [false; 2];
        }
        self
    }
}

impl Reducible for Draft {
    /// An edit, and the turn that was on screen.
    type Action = (u32, Edit);

    fn reduce(self: Rc<Self>, (turn, edit): Self::Action) -> Rc<Self> {
        Rc::new(self.for_turn(turn).edited(edit))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn after_keys(draft: Draft, keys: &[&str]) -> Draft {
        keys.iter().filter_map(|key| Edit::for_key(key)).fold(draft, Draft::edited)
    }

    #[test]
    fn the_arrows_start_in_the_middle_and_stop_at_the_edge() {
        assert_eq!(after_keys(Draft::default(), &["ArrowUp"]).tile, Some(CENTRE));
        assert_eq!(
            after_keys(Draft::default(), &["ArrowUp"; 30]).tile,
            Some(Tile { row: 0, ..CENTRE })
        );
    }

    #[test]
    fn a_claim_does_not_outlive_its_word_nor_a_draft_its_turn() {
        let draft =
            after_keys(Draft::default(), &["ArrowUp", "a"]).edited(Edit::Claim(Direction::Down));
        assert!(after_keys(draft, &["A", "Shift"]).claims(Direction::Down));
        assert!(!after_keys(draft, &["b"]).claims(Direction::Down));
        assert!(!after_keys(draft, &["ArrowLeft"]).claims(Direction::Down));
        assert_eq!(draft.for_turn(1).tile, None);
    }
}
