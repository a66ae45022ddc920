//! The tuple score: what a point is worth by the five-cell stretches through it.

use super::window::Window;
use crate::game::{Cell, Color};

/// A tuple's worth by its number of stones, when all are the mover's.
const OWN: [i32; 5] = [7, 35, 800, 15_000, 800_000];
/// Likewise when all are the opponent's.
const OPPOSING: [i32; 5] = [7, 15, 400, 1_800, 100_000];

/// The summed worth to `mover` of the five tuples through a window's centre.
pub fn line_score(window: Window, mover: Color) -> i32 {
    let tuple_score = |first: i32| {
        let count = |cell| (first..first + 5).filter(|&offset| window.get(offset) == cell).count();
        match [Cell::Stone(mover), Cell::Stone(!mover), Cell::Dead].map(count) {
            [own, 0, 0] => OWN[own],
            [0, opposing, 0] => OPPOSING[opposing],
            _ => 0,
        }
    };
    (-4..=0).map(tuple_score).sum()
}
