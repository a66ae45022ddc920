//! Plans that have worked in positions like the one at hand.

use crate::game::{Cell, Color, Point};
use crate::position::Square;
use crate::random::Random;
use crate::solve::{Builder, PlanId};
use std::collections::HashMap;

/// How many of White's first stones may be elsewhere in a like position, besides its last.
const EARLY_STONES: usize = 4;

/// What a position has in common with others.
pub struct Likeness {
    /// The position itself, and then without one of White's stones.
    close: Vec<u64>,
    black_stones: u64,
}

impl Likeness {
    pub fn of(builder: &Builder) -> Self {
        let (position, board) = (builder.position(), builder.checker().board());
        let played = position.steps().iter().map(|step| step.square);
        let is_white = |&square: &Square| board[Point::from(square)] == Cell::Stone(Color::White);
        let key = |square: Square| Random::new(square.index() as u64).bits();
        let whites: Vec<u64> = played.filter(is_white).map(key).collect();
        let black_stones = position.hash_of(Color::Black);
        let whole = whites.iter().fold(black_stones, |whole, key| whole ^ key);
        let last = whites.iter().skip(EARLY_STONES).next_back();
        let without = whites.iter().take(EARLY_STONES).chain(last).map(|key| whole ^ key);
        Self { close: [whole].into_iter().chain(without).collect(), black_stones }
    }
}

pub struct Library {
    close: HashMap<u64, PlanId>,
    /// By Black's stones alone, the last to have worked first.
    loose: HashMap<u64, Vec<PlanId>>,
    most_loose: usize,
}

impl Library {
    pub fn new(most_loose: usize) -> Self {
        Self { close: HashMap::new(), loose: HashMap::new(), most_loose }
    }

    /// Distinct plans, the likeliest first.
    pub fn plans(&self, likeness: &Likeness) -> Vec<PlanId> {
        let close = likeness.close.iter().filter_map(|key| self.close.get(key));
        let mut plans = Vec::new();
        for &plan in close.chain(self.loose.get(&likeness.black_stones).into_iter().flatten()) {
            plans.extend((!plans.contains(&plan)).then_some(plan));
        }
        plans
    }

    pub fn has_close(&self, likeness: &Likeness) -> bool {
        likeness.close.iter().any(|key| self.close.contains_key(key))
    }

    pub fn note(&mut self, likeness: &Likeness, plan: PlanId) {
        self.close.extend(likeness.close.iter().map(|&key| (key, plan)));
        let plans = self.loose.entry(likeness.black_stones).or_default();
        plans.retain(|&other| other != plan);
        plans.insert(0, plan);
        plans.truncate(self.most_loose);
    }
}
