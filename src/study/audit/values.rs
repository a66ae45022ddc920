//! The searches' values backed up through the library, and the doubts that they raise.

use super::graph::{Edge, Graph, Sequel};
use super::log::Look;
use crate::engine::Score;
use crate::game::Point;
use crate::study::lines::one_move_earlier;
use std::cmp::Reverse;

/// Chances are in thousandths here. A refuted move gives away this much, and is left with an even
/// game at best.
const REFUTING_COST: i32 = 150;
const EVEN: i32 = 500;
/// Ignoring a three or a four is a fault however poor the position is, unless that is proven lost.
const PLAIN_LOSS: Score = Score::loss_in(4);
/// A missing reply is this much better than all that the library has.
const MISSING_GAIN: i32 = 100;
/// Earlier moves choose an opening, and a library need not cover them all.
const OPENING_STONES: usize = 3;

#[derive(Clone, Copy, PartialEq)]
pub enum Effort {
    /// Finds the proofs that are easy, and shows where the doubts are.
    Glance,
    Look,
    /// Confirms a mark.
    SecondLook,
}

impl Effort {
    /// In tenths of a look.
    pub fn weight(self) -> u64 {
        match self {
            Self::Glance => 1,
            Self::Look => 10,
            Self::SecondLook => 100,
        }
    }

    /// Its weight, and that of the search which usually follows.
    pub fn outlook(self) -> u64 {
        self.weight() + if self == Self::Glance { Self::Look.weight() } else { 0 }
    }
}

#[derive(Clone, Copy)]
pub struct Seen {
    pub look: Look,
    pub effort: Effort,
}

/// What a position is worth to the side to move, or a move to its player.
#[derive(Clone, Copy)]
pub struct Value {
    pub score: Score,
    chance: i32,
    /// The position on whose search it rests, while a longer search of that may change it.
    doubt: Option<u32>,
}

impl Value {
    fn new(score: Score, doubt: Option<u32>) -> Self {
        let chance = score.win_chance_in(1000.0) as i32;
        Self { score, chance, doubt: doubt.filter(|_| !score.is_proof()) }
    }
}

/// Two moves of one position that differ enough for a mark.
#[derive(Clone, Copy)]
pub struct Gap {
    pub better: Value,
    pub worse: Value,
}

impl Gap {
    fn width(self) -> i32 {
        self.better.chance - self.worse.chance
    }

    pub fn is_confirmed(&self) -> bool {
        self.better.doubt.is_none() && self.worse.doubt.is_none()
    }
}

pub struct Values<'a> {
    pub graph: &'a Graph,
    seen: &'a [Option<Seen>],
    /// None while something that it rests on has had no search.
    values: Vec<Option<Value>>,
}

impl<'a> Values<'a> {
    pub fn new(graph: &'a Graph, seen: &'a [Option<Seen>]) -> Self {
        let mut all = Self { graph, seen, values: vec![None; seen.len()] };
        for &position in &graph.backwards {
            let best = all.best_covered(position).into_iter().chain(all.other(position));
            let is_whole = || {
                seen[position].is_some()
                    && all.edges(position).iter().all(|edge| all.of_move(edge).is_some())
            };
            let best = best.max_by_key(|value| value.score);
            all.values[position] = best.filter(|best| best.score.is_win() || is_whole());
        }
        all
    }

    pub fn of_position(&self, position: usize) -> Option<Value> {
        self.values[position]
    }

    pub fn of_move(&self, edge: &Edge) -> Option<Value> {
        match edge.sequel {
            Sequel::End(score) => Some(Value::new(score, None)),
            Sequel::Position(next) => self.values[next as usize].map(|value| Value {
                score: one_move_earlier(value.score),
                chance: 1000 - value.chance,
                ..value
            }),
        }
    }

    /// On the standard image.
    pub fn best_move(&self, position: usize) -> Option<Point> {
        let best = self.values[position]?.score;
        let is_best = |edge: &&Edge| self.of_move(edge).is_some_and(|own| own.score == best);
        let covered = self.edges(position).iter().find(is_best).map(|edge| edge.point);
        covered.or_else(|| self.seen[position]?.look?.1.point())
    }

    /// The best move beside this one, if that makes it a refuted move.
    pub fn refutation(&self, position: usize, edge: &Edge) -> Option<Gap> {
        let gap = Gap { better: self.values[position]?, worse: self.of_move(edge)? };
        let is_costly = gap.width() >= REFUTING_COST && gap.worse.chance <= EVEN;
        let is_blunder = gap.worse.score <= PLAIN_LOSS && !gap.better.score.is_loss();
        (edge.is_listed && (is_costly || is_blunder)).then_some(gap)
    }

    /// The engine's move beside the library's best, if that makes it a missing reply.
    pub fn omission(&self, position: usize) -> Option<Gap> {
        let is_studied = self.graph.positions[position].stones >= OPENING_STONES
            && self.edges(position).iter().any(|edge| edge.is_listed);
        self.rivalry(position).filter(|gap| is_studied && gap.width() >= MISSING_GAIN)
    }

    /// The searches that are due. Glances come first, from the ends of the lines, since a position
    /// that has a winning move needs none. Then come the searches on which a mark rests, and then
    /// the others. Among those, a doubt counts for less by what the players give away to reach it.
    pub fn most_doubtful(&self) -> Vec<(usize, Effort)> {
        let is_open = |&position: &usize| {
            let is_won = self.values[position].is_some_and(|value| value.score.is_win());
            let is_doubtful = || self.other(position).is_some_and(|own| own.doubt.is_some());
            !is_won && (self.seen[position].is_none() || is_doubtful())
        };
        let (detours, mut stakes) = (self.detours(), vec![None; self.seen.len()]);
        for (position, detour) in detours.iter().enumerate() {
            let edges = self.edges(position).iter();
            let refutations = edges.filter_map(|edge| self.refutation(position, edge));
            for gap in refutations.chain(self.omission(position)) {
                for doubted in [gap.better.doubt, gap.worse.doubt].into_iter().flatten() {
                    let stake = &mut stakes[doubted as usize];
                    *stake = Some(gap.width() - detour).max(*stake);
                }
            }
        }
        let rank = |position: usize| {
            let nearness = || self.rivalry(position).map_or(0, Gap::width) - detours[position];
            let (effort, class, stake) = match (self.seen[position], stakes[position]) {
                (None, _) => (Effort::Glance, 0, 0),
                (Some(Seen { effort: Effort::Glance, .. }), Some(stake)) => {
                    (Effort::Look, 1, stake)
                }
                (Some(Seen { effort: Effort::Glance, .. }), None) => (Effort::Look, 2, nearness()),
                (Some(_), stake) => (Effort::SecondLook, 1, stake?),
            };
            Some(((class, Reverse(stake)), (position, effort)))
        };
        let open = self.graph.backwards.iter().copied().filter(is_open);
        let mut due: Vec<_> = open.filter_map(rank).collect();
        due.sort_by_key(|&(rank, _)| rank);
        due.into_iter().map(|(_, search)| search).collect()
    }

    /// For each position, the least chance that the two players give away on a line to it.
    fn detours(&self) -> Vec<i32> {
        let mut detours = vec![None::<i32>; self.seen.len()];
        for &position in self.graph.backwards.iter().rev() {
            let own = detours[position].unwrap_or(0);
            for edge in self.edges(position) {
                let Sequel::Position(next) = edge.sequel else { continue };
                let both = self.values[position].zip(self.of_move(edge));
                let cost = own + both.map_or(0, |(better, worse)| Gap { better, worse }.width());
                let detour = &mut detours[next as usize];
                *detour = Some(detour.map_or(cost, |least| least.min(cost)));
            }
        }
        detours.into_iter().map(Option::unwrap_or_default).collect()
    }

    fn rivalry(&self, position: usize) -> Option<Gap> {
        let is_whole = self.edges(position).iter().all(|edge| self.of_move(edge).is_some());
        let worse = self.best_covered(position).filter(|_| is_whole)?;
        Some(Gap { better: self.other(position)?, worse })
    }

    fn edges(&self, position: usize) -> &'a [Edge] {
        &self.graph.positions[position].edges
    }

    fn best_covered(&self, position: usize) -> Option<Value> {
        let known = self.edges(position).iter().filter_map(|edge| self.of_move(edge));
        known.max_by_key(|value| value.score)
    }

    /// The best move that the library does not cover.
    fn other(&self, position: usize) -> Option<Value> {
        let Seen { look, effort } = self.seen[position]?;
        Some(Value::new(look?.0, (effort != Effort::SecondLook).then_some(position as u32)))
    }
}
