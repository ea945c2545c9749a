//! Which part of the grid the board shows.

use parlor_words::{SIZE, Tile};

const MAX_ZOOM: f64 = 4.0;
/// It makes a tile as wide as a thumb on a phone.
const TAP_ZOOM: f64 = 2.4;
/// The fewest tiles across that a big screen shows.
const FEWEST_FITTED: usize = 9;
const TILE: f64 = 1.0 / SIZE as f64;

/// Across and down, from 0 to 1.
pub type Point = [f64; 2];

/// Moves the board's point `from` to `to`, and zooms by the factor `growth`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Gesture {
    pub from: Point,
    pub to: Point,
    pub growth: f64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Viewport {
    scale: f64,
    /// The point of the grid that is at the board's top left.
    corner: Point,
}

impl Default for Viewport {
    fn default() -> Self {
        Self { scale: 1.0, corner: [0.0; 2] }
    }
}

impl Viewport {
    /// Zoomed in around the tile, so that it stays under the thumb.
    pub fn around(tile: Tile) -> Self {
        let middle = [tile.col, tile.row].map(|index| (index as f64 + 0.5) * TILE);
        Self::default().after(Gesture { from: middle, to: middle, growth: TAP_ZOOM })
    }

    /// As close as shows all of these tiles and their neighbours. With none, the whole grid.
    pub fn fitting(tiles: &[Tile]) -> Self {
        let span = |index: fn(&Tile) -> usize| {
            let first = tiles.iter().map(index).min().unwrap_or(0);
            let last = tiles.iter().map(index).max().unwrap_or(SIZE - 1);
            first..last + 1
        };
        let spans = [span(|tile| tile.col), span(|tile| tile.row)];
        let across = (spans[0].len().max(spans[1].len()) + 2).clamp(FEWEST_FITTED, SIZE);
        let corner =
            spans.map(|span| ((span.start + span.end).saturating_sub(across) / 2) as f64 * TILE);
        Self { scale: SIZE as f64 / across as f64, corner }.on_the_grid()
    }

    pub fn is_zoomed(self) -> bool {
        self.scale > 1.0
    }

    pub fn after(self, Gesture { from, to, growth }: Gesture) -> Self {
        let scale = within(self.scale * growth, 1.0, MAX_ZOOM);
        let corner =
            [0, 1].map(|axis| self.corner[axis] + from[axis] / self.scale - to[axis] / scale);
        Self { scale, corner }.on_the_grid()
    }

    /// Moved just enough to show the tile and its neighbours, so that taps alone can get anywhere.
    pub fn showing(self, tile: Tile) -> Self {
        let start = [tile.col, tile.row].map(|index| (index as f64 - 1.0) * TILE);
        let spare = 1.0 / self.scale - 3.0 * TILE;
        let corner = [0, 1].map(|axis| within(self.corner[axis], start[axis] - spare, start[axis]));
        Self { corner, ..self }.on_the_grid()
    }

    /// Custom properties for `style.css`, in thousandths.
    pub fn style(self) -> String {
        let [zoom, x, y] = [self.scale, self.corner[0], self.corner[1]].map(|it| (it * 1e3) as u32);
        format!("--zoom:{zoom};--x:{x};--y:{y}")
    }

    fn on_the_grid(self) -> Self {
        Self { corner: self.corner.map(|at| within(at, 0.0, 1.0 - 1.0 / self.scale)), ..self }
    }
}

/// Unlike `clamp`, this turns NaN into a number. Two fingers on one spot give NaN.
fn within(number: f64, least: f64, most: f64) -> f64 {
    number.max(least).min(most)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn pinch(growth: f64) -> Gesture {
        Gesture { from: [0.5, 0.25], to: [0.5, 0.25], growth }
    }

    #[test]
    fn a_pinch_keeps_its_middle_in_place_within_bounds() {
        let close = Viewport::default().after(pinch(2.0));
        assert_eq!(close.style(), "--zoom:2000;--x:250;--y:125");
        assert_eq!(close.after(pinch(f64::INFINITY)).scale, MAX_ZOOM);
        assert_eq!(close.after(pinch(0.1)), Viewport::default());
        assert_eq!(close.after(pinch(f64::NAN)), Viewport::default());
    }

    #[test]
    fn it_fits_the_letters_with_a_tile_to_spare() {
        let tile = |row, col| Tile { row, col };
        let fitted = Viewport::fitting(&[tile(10, 5), tile(11, 12)]);
        assert_eq!(fitted.style(), "--zoom:2000;--x:200;--y:300");
        assert_eq!(Viewport::fitting(&[tile(0, 0), tile(19, 3)]), Viewport::default());
        assert_eq!(Viewport::fitting(&[]), Viewport::default());
    }

    #[test]
    fn a_drag_stops_at_the_edge() {
        let drag = Gesture { from: [0.0, 1.0], to: [1.0, 0.0], growth: 1.0 };
        assert_eq!(Viewport::default().after(drag), Viewport::default());
        assert_eq!(Viewport::default().after(pinch(2.0)).after(drag).corner, [0.0, 0.5]);
    }

    #[test]
    fn it_moves_only_for_a_tile_at_its_edge_or_beyond() {
        let close = Viewport::default().after(pinch(2.0));
        assert_eq!(close.showing(Tile { row: 7, col: 10 }), close);
        assert_eq!(close.showing(Tile { row: 0, col: 19 }).corner, [0.5, 0.0]);
    }
}
