//! A node's moves with their costs, and the cache that keeps them between visits.

use super::transpositions::{Cost, Entry};
use crate::position::Square;
use std::collections::HashMap;

/// A move, and what is known of the position after it.
#[derive(Clone, Copy)]
pub struct Choice {
    /// `None` stands for all the moves that are not yet listed.
    pub square: Option<Square>,
    /// How much the cost of an attack counts.
    pub weight: Cost,
    pub cost: Cost,
    pub plies: u16,
    /// A four of the defender's. Most only put off what the other replies show.
    pub is_delay: bool,
}

impl Choice {
    /// The cost of a reply that has not been looked at.
    pub const UNSEEN: Cost = 1e-6;
    /// A board full of such replies costs less than this.
    pub const LEAST_SEEN: Cost = 1e-2;

    pub fn new(square: Option<Square>, weight: Cost, cost: Cost) -> Self {
        Self { square, weight, cost, plies: 0, is_delay: false }
    }

    pub fn weighed(&self) -> Cost {
        if self.cost.is_finite() { Entry::open(self.cost * self.weight).cost } else { self.cost }
    }

    pub fn is_unseen(&self) -> bool {
        self.cost == Self::UNSEEN && self.square.is_some()
    }
}

/// The choices of open nodes, kept because the search comes back to each of them many times.
pub struct ChoiceCache {
    lists: HashMap<u64, Vec<Choice>>,
    bytes: usize,
    most_bytes: usize,
}

impl ChoiceCache {
    /// What the map and the allocator add to a list.
    const OVERHEAD: usize = 128;

    pub fn new(most_bytes: usize) -> Self {
        Self { lists: HashMap::new(), bytes: 0, most_bytes }
    }

    pub fn take(&mut self, key: u64) -> Option<Vec<Choice>> {
        self.lists.remove(&key).inspect(|list| self.bytes -= Self::bytes_of(list))
    }

    pub fn put(&mut self, key: u64, list: Vec<Choice>) {
        if self.bytes > self.most_bytes {
            self.lists.clear();
            self.bytes = 0;
        }
        self.bytes += Self::bytes_of(&list);
        self.lists.insert(key, list);
    }

    fn bytes_of(list: &Vec<Choice>) -> usize {
        list.capacity() * size_of::<Choice>() + Self::OVERHEAD
    }
}
