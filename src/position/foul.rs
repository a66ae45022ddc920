//! Renju's forbidden points. A far-off stone can change them, so they are never cached.

use super::{Pattern, Position, Square, Threat, tally};
use crate::game::Color::Black;

impl Position {
    /// Whether the side to move may not play the empty `square`.
    #[inline]
    pub fn is_forbidden(&mut self, square: Square) -> bool {
        self.makes(self.to_move, Threat::Suspect, square) && self.is_foul(square)
    }

    /// Reads the lines alone, so that the recursion can try stones without a full move.
    fn is_foul(&mut self, square: Square) -> bool {
        let star = self.read_star(square);
        let tally = tally(self.table, &star);
        if self.table.threats.of(tally) >> Threat::Suspect.slot(Black) & 1 == 0 {
            return false;
        }
        if tally.is_plain_foul() {
            return true;
        }
        let table = self.table;
        let threes = (0..4).filter(|&line| table.pattern(star[line], Black) == Pattern::OpenThree);
        threes.filter(|&line| self.is_real_three(square, line)).count() >= 2
    }

    /// A three is real if a permitted move that makes no five turns it into a straight four.
    fn is_real_three(&mut self, square: Square, direction: usize) -> bool {
        let mut straightening = self.straightening_squares(square, direction, Black);
        self.lines.put(square, Black, &self.table.coding);
        let real = straightening.any(|next| {
            let patterns = self.read_star(next).map(|shape| self.table.pattern(shape, Black));
            !patterns.contains(&Pattern::Five) && !self.is_foul(next)
        });
        self.lines.lift(square, Black, &self.table.coding);
        real
    }
}
