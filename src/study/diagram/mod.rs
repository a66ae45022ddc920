//! A position as a picture to print or to post, with its stones numbered in the order of play.

mod svg;
#[cfg(test)]
mod tests;

use crate::game::{Cell, Color, Point, Size};
use crate::record::{Notes, Rows, Variation};

/// A longer label could not be read, even at the smallest size.
const LONGEST_LABEL: usize = 12;

/// Its `Display` is SVG.
pub struct Diagram {
    size: Size,
    rows: Rows,
    /// In the order of [`Size::points`].
    spots: Vec<Spot>,
}

/// What is drawn on one point.
struct Spot {
    point: Point,
    stone: Option<Color>,
    number: Option<usize>,
    is_last_move: bool,
    /// It takes the place of the number.
    label: Option<String>,
    is_marked: bool,
}

impl Diagram {
    /// The last of the position's moves is number `ply`. Set-up stones have no number.
    pub fn new(position: &Variation, ply: usize) -> Self {
        let blank = |point| Spot {
            point,
            stone: match position.board()[point] {
                Cell::Stone(color) => Some(color),
                _ => None,
            },
            number: None,
            is_last_move: false,
            label: None,
            is_marked: false,
        };
        let size = position.size();
        let mut diagram =
            Self { size, rows: position.rows(), spots: size.points().map(blank).collect() };
        for (played, number) in position.moves().iter().rev().zip((1..=ply).rev()) {
            if let Some(spot) = played.point().and_then(|point| diagram.spot(point)) {
                (spot.number, spot.is_last_move) = (Some(number), number == ply);
            }
        }
        diagram
    }

    /// Adds the labels and marks that are on the board.
    pub fn annotate(&mut self, notes: &Notes) {
        for (point, text) in &notes.labels {
            if let Some(spot) = self.spot(*point) {
                spot.label = legible(text);
            }
        }
        for &point in &notes.marks {
            if let Some(spot) = self.spot(point) {
                spot.is_marked = true;
            }
        }
    }

    /// Leaves the stones before move `first` plain, or without one, all of them.
    pub fn number_from(&mut self, first: Option<usize>) {
        for spot in &mut self.spots {
            spot.number = spot.number.filter(|&number| first.is_some_and(|first| number >= first));
        }
    }

    fn spot(&mut self, point: Point) -> Option<&mut Spot> {
        let index = usize::from(point.y) * usize::from(self.size.width()) + usize::from(point.x);
        self.size.contains(point).then(|| &mut self.spots[index])
    }
}

/// One short line, without the characters that XML forbids.
fn legible(label: &str) -> Option<String> {
    let is_unfit = |letter: char| letter.is_control() || matches!(letter, '\u{FFFE}' | '\u{FFFF}');
    let line = label.replace(is_unfit, " ");
    let mut letters = line.trim().chars();
    let mut shown: String = letters.by_ref().take(LONGEST_LABEL).collect();
    shown.extend(letters.next().map(|_| '…'));
    (!shown.is_empty()).then_some(shown)
}
