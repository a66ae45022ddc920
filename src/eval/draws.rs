//! How likely a draw is, and what a player who would rather not have one makes of that.

use super::architecture::LAYER_ONE;
use crate::game::Color;

/// How dead a position is: the logit, in a layer's unit, of the share of draws among the most that
/// its win chance leaves room for. An even game could be all draws, and one of 90% a fifth at most,
/// so this goes with any score that a search finds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Drawishness(pub(super) i32);

impl Drawishness {
    /// `win_chance` is the expected result, in which a draw counts half.
    pub fn draw_chance(self, win_chance: f64) -> f64 {
        most_draws(win_chance) / (1.0 + (-f64::from(self.0) / f64::from(LAYER_ONE)).exp())
    }
}

/// The largest chance of a draw that goes with an expected result.
pub fn most_draws(win_chance: f64) -> f64 {
    2.0 * win_chance.min(1.0 - win_chance)
}

/// The score points by which a certain draw is worse for Black, and better for White, than an even
/// fight.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Contempt(i32);

impl Contempt {
    /// Any more, and a better position could get a worse value.
    pub const MOST_POINTS: i32 = 400;
    /// Straight lines stand in for the two curves of [`Drawishness::draw_chance`], so that a search
    /// needs only integers. They reach their ends at this logit and at this value.
    const DEAD: i32 = 5 * LAYER_ONE / 2;
    const DECIDED: i32 = 600;

    /// For a player of `color`, who gives up so many `points` to avoid a draw.
    pub fn of(color: Color, points: i32) -> Self {
        let points = points.clamp(-Self::MOST_POINTS, Self::MOST_POINTS);
        Self(if color == Color::Black { points } else { -points })
    }

    /// What a draw is worth to `color`.
    pub fn draw_value(self, color: Color) -> i32 {
        if color == Color::Black { -self.0 } else { self.0 }
    }

    /// The `mover`'s `value`, moved towards that of a draw as far as one is likely.
    pub(super) fn adjust(self, mover: Color, value: i32, Drawishness(logit): Drawishness) -> i32 {
        let share = logit.clamp(-Self::DEAD, Self::DEAD) + Self::DEAD;
        let room = (Self::DECIDED - value.abs()).max(0);
        value + self.draw_value(mover) * share * room / (2 * Self::DEAD * Self::DECIDED)
    }

    /// Keeps the stored scores of searches with different contempt apart. It is 0 without any.
    pub fn table_key(self) -> u64 {
        (self.0 as u64).wrapping_mul(0x9E37_79B9_7F4A_7C15)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const DEAD: Drawishness = Drawishness(8 * LAYER_ONE);
    const LIVE: Drawishness = Drawishness(-8 * LAYER_ONE);

    #[test]
    fn a_draw_is_no_likelier_than_the_win_chance_allows() {
        let percent = |of: Drawishness, chance| (100.0 * of.draw_chance(chance)).round();
        let chances = [0.0, 0.1, 0.5, 0.9, 1.0];
        assert_eq!(chances.map(|chance| percent(DEAD, chance)), [0.0, 20.0, 100.0, 20.0, 0.0]);
        assert_eq!([percent(Drawishness(0), 0.5), percent(LIVE, 0.5)], [50.0, 0.0]);
    }

    #[test]
    fn contempt_costs_its_player_what_it_gives_the_opponent_and_only_in_a_dead_position() {
        for color in Color::BOTH {
            let contempt = Contempt::of(color, 60);
            assert_eq!(contempt.adjust(color, 0, DEAD), -60);
            assert_eq!(contempt.adjust(!color, 0, DEAD), 60);
            assert_eq!(contempt.adjust(color, 0, LIVE), 0);
            assert_eq!(contempt.adjust(color, -900, DEAD), -900);
        }
    }

    #[test]
    fn a_better_position_never_gets_a_worse_value() {
        for points in [i32::MIN, i32::MAX] {
            let contempt = Contempt::of(Color::Black, points);
            assert!(
                (-700..700).map(|value| contempt.adjust(Color::Black, value, DEAD)).is_sorted()
            );
        }
    }
}
