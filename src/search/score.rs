//! What a position is worth to the side to move.

use std::fmt;
use std::ops::{Add, Neg, Sub};

/// An evaluation or a proven result, for the side to move. It prints as `+35`, `+M7` or `-M8`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Score(pub(crate) i32);

impl Score {
    pub(crate) const EVEN: Self = Self(0);
    pub(crate) const INFINITE: Self = Self(Self::FIVE + 1);
    /// Five on the board. A win `n` plies away is worth `n` less.
    const FIVE: i32 = 30_000;
    /// Scores at least this far from even are proofs.
    pub(crate) const LEAST_WIN: Self = Self(Self::FIVE - 2_000);
    /// The networks of all rules are trained to this scale.
    pub(crate) const POINTS_PER_LOGIT: f64 = 240.0;

    pub(crate) const fn win_in(plies: usize) -> Self {
        Self(Self::FIVE - plies as i32)
    }

    pub(crate) const fn loss_in(plies: usize) -> Self {
        Self(plies as i32 - Self::FIVE)
    }

    /// The score as a number: 0 is even, and every proven result lies beyond every evaluation.
    pub fn value(self) -> i32 {
        self.0
    }

    pub fn is_win(self) -> bool {
        self >= Self::LEAST_WIN
    }

    pub fn is_loss(self) -> bool {
        self <= -Self::LEAST_WIN
    }

    pub(crate) fn is_proof(self) -> bool {
        self.is_win() || self.is_loss()
    }

    /// The same result, `plies` later. An evaluation stays as it is.
    pub(crate) fn delayed_by(self, plies: i32) -> Self {
        if self.is_proof() { self - self.0.signum() * plies } else { self }
    }

    /// For a proven win or loss, the most plies until the five stands.
    pub fn plies_to_five(self) -> Option<u32> {
        self.is_proof().then(|| Self::FIVE.abs_diff(self.0.abs()))
    }

    /// The expected result from 0 to 1, a draw counting half.
    pub fn win_chance(self) -> f64 {
        match self.plies_to_five() {
            Some(_) => f64::from(self.is_win()),
            None => 1.0 / (1.0 + (-f64::from(self.0) / Self::POINTS_PER_LOGIT).exp()),
        }
    }

    /// The win chance as a whole number of `parts`, in which none and all are kept for proofs.
    pub(crate) fn win_chance_in(self, parts: f64) -> f64 {
        let rounded = (self.win_chance() * parts).round();
        if self.is_proof() { rounded } else { rounded.clamp(1.0, parts - 1.0) }
    }
}

impl Neg for Score {
    type Output = Self;

    fn neg(self) -> Self {
        Self(-self.0)
    }
}

impl Add<i32> for Score {
    type Output = Self;

    fn add(self, margin: i32) -> Self {
        Self(self.0 + margin)
    }
}

impl Sub<i32> for Score {
    type Output = Self;

    fn sub(self, margin: i32) -> Self {
        Self(self.0 - margin)
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&match self.plies_to_five() {
            Some(plies) if self.is_win() => format!("+M{plies}"),
            Some(plies) => format!("-M{plies}"),
            None => format!("{:+}", self.0),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_proof_shows_as_certain() {
        let scores =
            [Score::loss_in(8), Score(-3_000), Score::EVEN, Score(3_000), Score::win_in(9)];
        assert_eq!(scores.map(|score| score.win_chance_in(100.0)), [0.0, 1.0, 50.0, 99.0, 100.0]);
    }
}
