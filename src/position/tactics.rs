//! Wins that need no search, and the only moves that can answer them.
//!
//! Everything here is a proof. A win may go unnoticed and a set of defences may hold a few
//! useless moves, but never the reverse.

use super::{Pattern, Position, Square, SquareSet, Threat, key};
use crate::game::{Cell::Stone, Color};

/// The replies to a threat. Some may be forbidden.
pub struct Defences {
    pub squares: SquareSet,
    /// Any other move loses within this many plies.
    pub plies_to_loss: usize,
}

/// A move that makes five by force.
#[derive(Clone, Copy, Debug)]
pub struct EvidentWin {
    pub square: Square,
    /// The five comes within this many plies.
    pub plies: usize,
}

/// With more empty squares than this, Black is taken to have a permitted move.
const CROWDED: usize = 16;

impl Position {
    /// Whether the side to move has no permitted move, which is a draw.
    #[inline]
    pub fn is_played_out(&mut self) -> bool {
        self.empty_count() <= CROWDED
            && self.empty_squares().all(|square| self.is_forbidden(square))
    }

    /// Whether a threat could come to nothing because Black runs out of moves before the five.
    #[inline]
    fn may_be_played_out(&self) -> bool {
        self.empty_count() <= CROWDED && self.rule.has_fouls(Color::Black)
    }

    /// How the side to move makes five by force, if the threats alone show it.
    #[inline]
    pub fn evident_win(&self) -> Option<EvidentWin> {
        let (us, them) = (self.to_move, !self.to_move);
        let first = |threat| self.squares(us, threat).iter().next();
        let (square, plies) = if self.can_make(us, Threat::Five) {
            (first(Threat::Five), 1)
        } else if self.can_make(them, Threat::Five) || self.may_be_played_out() {
            return None;
        } else if self.can_make(us, Threat::WinningFour) {
            (first(Threat::WinningFour), 3)
        } else if self.can_make(us, Threat::DoubleThree) && !self.can_make(them, Threat::Four) {
            (first(Threat::DoubleThree), 5)
        } else {
            let mut four_threes = self.squares(us, Threat::FourThree).iter();
            (four_threes.find(|&square| self.four_three_wins(square, us)), 5)
        };
        square.map(|square| EvidentWin { square, plies })
    }

    /// Whether a search asks the network here: no win is evident, and there is no four to block.
    pub fn needs_evaluation(&self) -> bool {
        self.evident_win().is_none() && !self.can_make(!self.to_move, Threat::Five)
    }

    /// Whether the opponent has an open four or a four-three to make.
    #[inline]
    pub fn is_threatened(&self) -> bool {
        let them = !self.to_move;
        self.can_make(them, Threat::WinningFour) | self.can_make(them, Threat::FourThree)
    }

    /// The moves that may stop what the opponent threatens, if it threatens an evident win by
    /// fours. This assumes that the side to move cannot make five.
    pub fn defences(&self) -> Option<Defences> {
        let (us, them) = (self.to_move, !self.to_move);
        if self.can_make(them, Threat::Five) {
            return Some(Defences { squares: self.blocks(), plies_to_loss: 2 });
        }
        if self.may_be_played_out() {
            return None;
        }
        let (mut squares, plies_to_loss) = if self.can_make(them, Threat::WinningFour) {
            let attacks = self.squares(them, Threat::WinningFour).iter();
            (common(attacks.map(|square| self.spoilers(square, them, Pattern::Four)))?, 4)
        } else {
            let attacks = self.squares(them, Threat::FourThree).iter();
            let winning = attacks.filter(|&square| self.four_three_wins(square, them));
            (common(winning.map(|square| self.four_three_defences(square)))?, 6)
        };
        squares |= self.squares(us, Threat::Four);
        Some(Defences { squares, plies_to_loss })
    }

    /// The moves that may stop the opponent's five.
    #[inline]
    pub fn blocks(&self) -> SquareSet {
        let them = !self.to_move;
        let fives = self.squares(them, Threat::Five);
        if self.rule.is_caro() {
            // Closing the row's second end works as well as taking the square.
            let answers = fives.iter().map(|square| self.spoilers(square, them, Pattern::Five));
            common(answers).unwrap_or_default()
        } else if fives.iter().nth(1).is_none() {
            fives.clone()
        } else {
            SquareSet::default()
        }
    }

    /// The hash after the side to move has made `four` and it has been blocked, if the block is
    /// plainly permitted and stops the five.
    #[inline]
    pub fn hash_after_block(&self, four: Square) -> Option<u64> {
        let us = self.to_move;
        if self.makes(us, Threat::WinningFour, four) || self.makes(us, Threat::Suspect, four) {
            return None;
        }
        let block = self.blocks_of_four(four, us).next()?;
        let hash = self.hash ^ key(Stone(us), four) ^ key(Stone(!us), block);
        (!self.makes(!us, Threat::Suspect, block)).then_some(hash)
    }

    /// Whether the three survives the four: no block makes a four, and no foul is in the way.
    fn four_three_wins(&self, square: Square, attacker: Color) -> bool {
        let counters = |block| self.makes(!attacker, Threat::Four, block);
        let countered = self.can_make(!attacker, Threat::Four)
            && self.blocks_of_four(square, attacker).any(counters);
        !countered && (!self.rule.has_fouls(attacker) || self.three_is_free_of_fouls(square))
    }

    /// Whether Black's three through `square` has a straight four that is plainly permitted.
    fn three_is_free_of_fouls(&self, square: Square) -> bool {
        let direction = self.direction_of(Pattern::OpenThree, square, Color::Black);
        self.straightening_squares(square, direction, Color::Black).any(|next| {
            let mut patterns = self.patterns(next, Color::Black);
            patterns[direction] = Pattern::Dead;
            let forcing = patterns.iter().filter(|&&pattern| pattern >= Pattern::OpenThree);
            forcing.count() < 2
                && patterns.iter().all(|&other| other < Pattern::Four && other != Pattern::Overline)
        })
    }

    /// Spoil the four or the three, or prepare so that the forced block makes a four.
    fn four_three_defences(&self, square: Square) -> SquareSet {
        let (us, them) = (self.to_move, !self.to_move);
        let mut defences = self.spoilers(square, them, Pattern::OpenThree);
        if self.rule.has_fouls(them) {
            // Any stone on the three's line may leave Black only a forbidden straight four.
            let direction = self.direction_of(Pattern::OpenThree, square, them);
            defences.extend(self.probe_line((square, direction), us, them, |_| true));
        }
        for block in self.blocks_of_four(square, them) {
            for (direction, pattern) in self.patterns(block, us).into_iter().enumerate() {
                if pattern >= Pattern::BlockedThree {
                    let makes_four = |pattern| pattern >= Pattern::Four;
                    defences.extend(self.probe_line((block, direction), us, us, makes_four));
                }
            }
        }
        defences
    }

    /// `square` itself, and each stone that weakens one of its patterns of at least `weakest`.
    fn spoilers(&self, square: Square, attacker: Color, weakest: Pattern) -> SquareSet {
        let mut spoilers = SquareSet::default();
        spoilers.insert(square);
        for (direction, pattern) in self.patterns(square, attacker).into_iter().enumerate() {
            if pattern >= weakest {
                let weakened = |after| after < pattern;
                spoilers.extend(self.probe_line(
                    (square, direction),
                    !attacker,
                    attacker,
                    weakened,
                ));
            }
        }
        spoilers
    }

    /// The replies to the one four that `attacker` would make on `square`.
    fn blocks_of_four(&self, square: Square, attacker: Color) -> impl Iterator<Item = Square> {
        let direction = self.direction_of(Pattern::Four, square, attacker);
        self.probe_line((square, direction), !attacker, attacker, |after| after < Pattern::Four)
    }

    /// The squares that would turn the three made on `square` into an open four.
    pub(super) fn straightening_squares(
        &self,
        square: Square,
        direction: usize,
        color: Color,
    ) -> impl Iterator<Item = Square> + use<> {
        self.probe_line((square, direction), color, color, is_open_four as fn(Pattern) -> bool)
    }

    fn direction_of(&self, pattern: Pattern, square: Square, color: Color) -> usize {
        let direction = self.patterns(square, color).iter().position(|&found| found == pattern);
        direction.expect("a threat's patterns are on its square")
    }
}

fn is_open_four(pattern: Pattern) -> bool {
    pattern == Pattern::OpenFour
}

/// The squares that are in every set, if there is any set.
fn common(sets: impl Iterator<Item = SquareSet>) -> Option<SquareSet> {
    sets.reduce(|mut common, set| {
        common &= &set;
        common
    })
}
