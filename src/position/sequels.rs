//! Whether a four leads anywhere, told without playing it.
//!
//! These are guesses: they decide what is tried first, or tried in haste, and prove nothing.

use super::{Pattern, Position, Square, Threat};

impl Position {
    /// Whether a `four` of the side to move follows from its `latest` and makes an open two or more.
    /// This is wider than [`Self::has_sequel`], and leads to very long wins sooner.
    #[inline]
    pub fn builds_on(&self, latest: Option<Square>, four: Square) -> bool {
        four.follows(latest)
            && (self.may_force_a_foul() || self.has_two_lines_of(Pattern::OpenTwo, four))
    }

    /// Whether a `four` of the side to move also prepares a four that threatens more than itself.
    #[inline]
    pub fn has_sequel(&self, four: Square) -> bool {
        let us = self.to_move;
        let prepares = |(direction, pattern)| match pattern {
            Pattern::OpenTwo => self.has_four_along(four, direction),
            Pattern::BlockedThree => self
                .probe_line((four, direction), us, us, |pattern| pattern >= Pattern::Four)
                .any(|next| self.prepares_across(next, direction)),
            _ => false,
        };
        self.may_force_a_foul()
            || self.has_two_lines_of(Pattern::OpenThree, four)
            || self.patterns(four, us).into_iter().enumerate().any(prepares)
    }

    /// Any four may do where the block could be a foul.
    #[inline]
    fn may_force_a_foul(&self) -> bool {
        self.can_make(!self.to_move, Threat::Suspect)
    }

    #[inline]
    fn has_two_lines_of(&self, weakest: Pattern, square: Square) -> bool {
        let patterns = self.patterns(square, self.to_move);
        patterns.iter().filter(|&&pattern| pattern >= weakest).count() >= 2
    }

    /// Whether the `next` four, which will run along `direction`, threatens more on another line.
    #[inline]
    fn prepares_across(&self, next: Square, direction: usize) -> bool {
        let lines = self.patterns(next, self.to_move).into_iter().enumerate();
        lines.filter(|&(across, _)| across != direction).any(|(across, pattern)| match pattern {
            Pattern::OpenTwo => self.has_four_along(next, across),
            _ => pattern >= Pattern::BlockedThree,
        })
    }

    /// Whether a four could turn the open two on `square` into a three, and so make a four-three.
    #[inline]
    fn has_four_along(&self, square: Square, direction: usize) -> bool {
        let mut fours = self.squares(self.to_move, Threat::Four).iter();
        fours.any(|four| square.direction_to(four) == Some(direction))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{Game, Point, Rule, Size, parse_moves};

    /// Black's h8, i8 and j8 are closed at g8, and k8 makes the four. White's other stones are far away.
    fn has_sequel_with(more: &[&str]) -> bool {
        let far = ["a1", "c1", "e1", "a15", "c15", "e15", "o1", "o15"];
        let stones = ["i8", "j8"].iter().chain(more).zip(far);
        let moves: String = stones.map(|(black, white)| format!("{black} {white} ")).collect();
        let moves = parse_moves(&format!("h8 g8 {moves}")).unwrap();
        let game = Game::from_moves(Rule::Freestyle, Size::STANDARD, &moves).unwrap();
        let position = Position::new(game.board(), game.rule(), game.to_move());
        position.has_sequel("k8".parse::<Point>().unwrap().into())
    }

    #[test]
    fn a_four_that_prepares_nothing_has_no_sequel() {
        assert!(!has_sequel_with(&[]));
    }

    #[test]
    fn an_open_two_is_a_sequel_only_with_a_four_on_its_line() {
        assert!(!has_sequel_with(&["k6"]));
        assert!(has_sequel_with(&["k6", "m5", "n5", "o5"]));
    }

    #[test]
    fn a_closed_three_is_a_sequel_only_if_its_four_threatens_more() {
        assert!(!has_sequel_with(&["k11", "k12"]));
        assert!(has_sequel_with(&["k11", "k12", "l10", "m10"]));
    }
}
