//! Finding the best of many candidates, by searching the promising ones again and again.
//!
//! It needs no plan of its time, so it can be stopped at any moment.

use super::Deliberation;
use super::budget::Budget;

/// Each search of a candidate has this many times the nodes of its last.
const GROWTH: u64 = 3;
/// By then a search has billions of nodes.
const MOST_SEARCHES: u32 = 17;
/// How far one more search is expected to move a rating, in points of score. A candidate waits
/// this much longer for each search that it has had, and is trusted this much more.
const DOUBT: i32 = 50;

/// A rating from one search: lower is better.
pub type Cost = i32;

pub struct Comparison<T> {
    /// The likeliest first, since a short budget may not reach the last.
    pub candidates: Vec<T>,
    /// The nodes of each candidate's first search.
    pub first_nodes: u64,
    /// Costs that differ by less than this are decided by chance.
    pub variety: usize,
    /// How many of the best are wanted. So many are rated whatever the budget.
    pub wanted: usize,
}

struct Entry<T> {
    candidate: T,
    luck: Cost,
    cost: Cost,
    searches: u32,
}

impl<T> Entry<T> {
    fn wait(&self) -> Cost {
        self.cost + DOUBT * self.searches as Cost
    }

    fn trusted_cost(&self) -> Cost {
        self.cost - DOUBT * self.searches as Cost
    }
}

impl Deliberation<'_> {
    /// The wanted candidates, best first. `rate` searches one for about so many nodes.
    pub(super) fn compare<T: Clone>(
        &mut self,
        Comparison { candidates, first_nodes, variety, wanted }: Comparison<T>,
        mut rate: impl FnMut(&mut Self, &mut T, u64) -> Cost,
    ) -> Vec<T> {
        let mut entries = Vec::new();
        for mut candidate in candidates {
            if entries.len() >= wanted && self.must_stop() {
                break;
            }
            let luck = self.random.below(variety) as Cost;
            let cost = luck + rate(self, &mut candidate, first_nodes);
            entries.push(Entry { candidate, luck, cost, searches: 1 });
        }
        while entries.len() > 1 && !self.must_stop() {
            let unfinished = entries.iter_mut().filter(|entry| entry.searches < MOST_SEARCHES);
            let Some(entry) = unfinished.min_by_key(|entry| entry.wait()) else { break };
            let mut candidate = entry.candidate.clone();
            let cost = rate(self, &mut candidate, first_nodes * GROWTH.pow(entry.searches));
            // A search that was cut short may have seen less than the one before it.
            if !self.must_stop() {
                (entry.candidate, entry.cost) = (candidate, entry.luck + cost);
                entry.searches += 1;
            }
        }
        entries.sort_by_key(Entry::trusted_cost);
        entries.into_iter().take(wanted).map(|entry| entry.candidate).collect()
    }

    /// Does `work` within `percent` of what is left of the budget.
    pub(super) fn within<T>(&mut self, percent: u32, work: impl FnOnce(&mut Self) -> T) -> T {
        let part = self.budget.split(percent);
        self.with_budget(part, work)
    }

    /// Does `work` within so many nodes of the budget.
    #[cfg(feature = "study")]
    pub(super) fn within_nodes<T>(&mut self, nodes: u64, work: impl FnOnce(&mut Self) -> T) -> T {
        let part = self.budget.split_off(self.budget.nodes(nodes));
        self.with_budget(part, work)
    }

    fn with_budget<T>(&mut self, part: Budget, work: impl FnOnce(&mut Self) -> T) -> T {
        let rest = std::mem::replace(&mut self.budget, part);
        let result = work(self);
        self.budget = rest;
        result
    }
}
