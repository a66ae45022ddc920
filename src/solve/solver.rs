//! One search from one position: its threads, and the memory that it leaves for the next.

use super::budget::{Budget, Meter};
use super::choices::ChoiceCache;
use super::fours::{Failure, Tactician};
use super::puzzle::{Finding, Mode, Puzzle};
use super::searcher::Searcher;
use super::transpositions::{Entry, Transpositions};
use crate::eval::{Evaluator, Network, Weights};
use crate::game::{Color, Rule, Size};
use crate::limits::Stop;
use crate::position::{Position, Square};
use crate::random::Random;

/// Most puzzles are solved before a large table could even be cleared, so it starts small.
const FIRST_TABLE_BYTES: usize = 1 << 17;
const TABLE_GROWTH: usize = 8;
/// The table grows when the search has made a move for every so many of its bytes.
const BYTES_PER_NODE: usize = 12;

/// Finds forced wins. What it learns stays for later questions under the same rule and size.
pub struct Solver {
    league: Option<(Rule, Size)>,
    network: Option<Network>,
    table: Transpositions,
    most_table_bytes: usize,
    /// The nodes searched since the table was empty.
    nodes: u64,
    /// One for each thread.
    caches: Vec<ChoiceCache>,
    memory: usize,
}

impl Solver {
    pub const DEFAULT_MEMORY: usize = 256 << 20;
    /// For a thread that solves: the search recurses once for each empty square at most.
    pub const STACK_BYTES: usize = 16 << 20;

    /// A solver that uses at most `memory` bytes for all that it notes.
    pub fn new(threads: usize, memory: usize) -> Self {
        let (most_table_bytes, threads) = (memory / 2, threads.max(1));
        Self {
            league: None,
            network: None,
            table: Transpositions::new(FIRST_TABLE_BYTES.min(most_table_bytes)),
            most_table_bytes,
            nodes: 0,
            caches: (0..threads).map(|_| ChoiceCache::new(memory / 4 / threads)).collect(),
            memory,
        }
    }

    /// Whether `attacker` wins, whoever is to move, as far as `nodes` of the budget can tell.
    pub fn settle(
        &mut self,
        puzzle: &Puzzle,
        attacker: Color,
        budget: &Budget,
        nodes: u64,
    ) -> Finding {
        self.prepare(puzzle);
        let end = budget.spent().saturating_add(nodes);
        loop {
            let started = budget.spent();
            let until = end.min(started.saturating_add(self.make_room()));
            let entry = match puzzle.mode {
                Mode::Vcf => {
                    self.seek_fours(puzzle, attacker, Meter::new(budget, until, Stop::new()))
                }
                _ => self.seek_threats(puzzle, attacker, budget, until),
            };
            self.nodes += budget.spent() - started;
            match entry {
                _ if entry.is_proved() => return Finding::Win,
                _ if entry.is_refuted() => return Finding::None,
                _ if budget.is_out() || budget.spent() >= end => return Finding::Unknown,
                _ => {}
            }
        }
    }

    /// A move with which the side to move wins by threes and fours, if the budget finds one. This is
    /// for another search, which lends its position and evaluator, and keeps to one rule and size.
    pub fn advise(
        &mut self,
        position: &mut Position,
        evaluator: &mut Evaluator,
        budget: &Budget,
    ) -> Option<Square> {
        let (attacker, mode) = (position.to_move(), Mode::Vct);
        loop {
            let started = budget.spent();
            let meter = Meter::new(budget, started.saturating_add(self.make_room()), Stop::new());
            let tactician = Tactician { position, table: &self.table, meter };
            let cache = &mut self.caches[0];
            let entry =
                Searcher { tactician, evaluator, cache, attacker, mode, noise: None }.settle();
            self.nodes += budget.spent() - started;
            if entry.is_settled() || budget.is_out() {
                return entry.best;
            }
        }
    }

    /// Lets `look` search fours in `position`, and read the table.
    pub(super) fn tactics<T>(
        &mut self,
        position: &mut Position,
        budget: &Budget,
        look: impl FnOnce(&mut Tactician) -> T,
    ) -> T {
        self.make_room();
        let meter = Meter::new(budget, u64::MAX, Stop::new());
        let mut tactician = Tactician { position, table: &self.table, meter };
        let seen = look(&mut tactician);
        self.nodes += tactician.meter.nodes;
        seen
    }

    /// Makes the next answer what a new solver's would be.
    pub fn forget(&mut self) {
        let (league, network) = (self.league, self.network.take());
        *self = Self { league, network, ..Self::new(self.caches.len(), self.memory) };
    }

    /// Forgets all that was learnt under another rule or size.
    pub(super) fn prepare(&mut self, puzzle: &Puzzle) {
        let league = Some((puzzle.rule, puzzle.board.size()));
        if self.league != league {
            *self = Self { league, ..Self::new(self.caches.len(), self.memory) };
        }
    }

    /// Grows the table if that is due, and returns the nodes until it next is.
    fn make_room(&mut self) -> u64 {
        while self.table.bytes() < self.most_table_bytes / 2 {
            let room = (self.table.bytes() / BYTES_PER_NODE) as u64;
            if self.nodes < room {
                return room - self.nodes;
            }
            self.table.resize((self.table.bytes() * TABLE_GROWTH).min(self.most_table_bytes));
        }
        u64::MAX
    }

    fn seek_fours(&self, puzzle: &Puzzle, attacker: Color, meter: Meter) -> Entry {
        let mut tactician =
            Tactician { position: &mut puzzle.position(), table: &self.table, meter };
        let found = match puzzle.to_move == attacker {
            true => tactician.any_fours(u64::MAX).map(|(win, _)| win.plies),
            false => tactician.fours_after_four(),
        };
        match found {
            Ok(plies) => Entry::proved(None, plies),
            Err(Failure::Refuted) => Entry::REFUTED,
            Err(_) => Entry::open(1.0),
        }
    }

    /// Threads share only the table, and the first with an answer stops the others.
    fn seek_threats(
        &mut self,
        puzzle: &Puzzle,
        attacker: Color,
        budget: &Budget,
        until: u64,
    ) -> Entry {
        let (table, mode, answered) = (&self.table, puzzle.mode, &Stop::new());
        let built_in = || Network::new(&Weights::built_in(puzzle.rule), puzzle.rule);
        let network = &*self.network.get_or_insert_with(built_in);
        let search = move |cache: &mut ChoiceCache, noise: Option<Random>| {
            let position = &mut puzzle.position();
            let evaluator = &mut Evaluator::new(network, position, position.empty_count());
            let meter = Meter::new(budget, until, answered.clone());
            let tactician = Tactician { position, table, meter };
            let entry = Searcher { tactician, evaluator, cache, attacker, mode, noise }.settle();
            answered.raise();
            entry
        };
        let (own, others) = self.caches.split_first_mut().expect("there is a thread");
        std::thread::scope(|scope| {
            let help = |(cache, seed)| {
                let thread = std::thread::Builder::new().stack_size(Self::STACK_BYTES);
                // Where memory has no room for another thread, fewer do the work.
                thread.spawn_scoped(scope, move || search(cache, Some(Random::new(seed)))).ok()
            };
            let helpers: Vec<_> = others.iter_mut().zip(1..).filter_map(help).collect();
            let own = search(own, None);
            let mut theirs = helpers.into_iter().map(|helper| helper.join().expect("no panic"));
            theirs.find(|entry| entry.is_settled()).unwrap_or(own)
        })
    }
}
