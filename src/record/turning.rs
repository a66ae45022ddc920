//! Rotating and mirroring a whole record.

use super::formats::sgf::move_markup;
use super::{Move, Record, Step};
use crate::game::{Point, Size};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Turning {
    /// A quarter turn clockwise.
    Rotate,
    /// Left and right change places.
    Mirror,
    /// Top and bottom change places.
    Flip,
}

impl Turning {
    /// A label or an offer off the board stays where it is.
    fn apply(self, point @ Point { x, y }: Point, size: Size) -> Point {
        match self {
            _ if !size.contains(point) => point,
            Self::Rotate => Point::new(size.height() - 1 - y, x),
            Self::Mirror => Point::new(size.width() - 1 - x, y),
            Self::Flip => Point::new(x, size.height() - 1 - y),
        }
    }
}

impl Record {
    /// Moves every stone, label and mark of every variation.
    pub fn turn(&mut self, turning: Turning) {
        let size = self.size;
        let turn = |point: &mut Point| *point = turning.apply(*point, size);
        self.opening.offers.iter_mut().for_each(turn);
        for (step, notes) in self.tree.contents_mut() {
            match step {
                Step::Move(_, Move::Stone(point)) => turn(point),
                Step::Move(_, Move::Pass) => {}
                Step::SetUp(setup) => setup.cells.iter_mut().for_each(|cell| turn(&mut cell.0)),
            }
            let Some(notes) = notes else { continue };
            notes.labels.iter_mut().for_each(|label| turn(&mut label.0));
            notes.marks.iter_mut().for_each(turn);
            notes.details.iter_mut().for_each(|(name, value)| move_markup(name, value, turn));
        }
        if turning == Turning::Rotate {
            self.size = Size::new(size.height().into(), size.width().into()).unwrap_or(size);
        }
    }
}
