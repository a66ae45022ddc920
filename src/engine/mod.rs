//! Position and limits in, move out.

pub(crate) mod deliberation;
mod memory;
mod request;
mod scatter;
mod settings;
mod strength;
mod swap2;

pub use crate::search::{Limits, Line, Score, Stop};
pub(crate) use deliberation::Balance;
pub use request::{Decision, Progress, Request};
#[cfg(feature = "tools")]
pub(crate) use scatter::random_sequel;
pub use settings::{Level, Settings};
pub use swap2::Swap2;
pub(crate) use swap2::swap2_opening;

use crate::book::Book;
use crate::eval::{Network, Weights};
use crate::game::{Point, Rule, Size};
use crate::position::{Position, Square, SquareSet};
use crate::random::Random;
use crate::search::{self, Job, Memory, Mirrors, Parameters, Table};
use anyhow::{Result, ensure};
use std::path::Path;
use strength::Handicap;

/// A player. It keeps its hash table between moves, and shares nothing with other engines.
pub struct Engine {
    pub settings: Settings,
    pub(crate) parameters: Parameters,
    /// The user's own weights.
    weights: Option<Weights>,
    league: Option<League>,
    memory_shortfall: Option<usize>,
    /// Stands in for `settings.seed` when that is unset.
    own_seed: u64,
}

/// All that holds for one rule and size only.
struct League {
    rule: Rule,
    size: Size,
    network: Network,
    memory: Memory,
    /// The size that the table was to have, which the allocator may have refused.
    planned_bytes: usize,
}

impl Default for Engine {
    fn default() -> Self {
        Self::new()
    }
}

impl Engine {
    pub fn new() -> Self {
        Self {
            settings: Settings::default(),
            parameters: Parameters::DEFAULT,
            weights: None,
            league: None,
            memory_shortfall: None,
            own_seed: crate::host::entropy(),
        }
    }

    /// Chooses a move. It fails only on a full board.
    pub fn think(
        &mut self,
        request: &Request,
        stop: &Stop,
        report: &mut dyn FnMut(Progress),
    ) -> Result<Decision> {
        let mut position = Position::new(&request.board, request.rule, request.to_move);
        ensure!(position.empty_count() > 0, "the board is full");
        let mut random = self.random_for(&position);
        let excluded = exclusions(&mut position, &request.excluded);
        let unsearched = |best| Ok(Decision { best, lines: Vec::new() });

        if let Some(book) = self.book(request)
            && let Some(choice) = book.choose(&request.board, request.to_move, &mut random)
        {
            report(Progress::Book(choice.source()));
            let lines = Vec::from_iter(choice.proof_line(request.limits.started.elapsed()));
            lines.iter().for_each(|line| report(Progress::Line(line)));
            return Ok(Decision { best: choice.point, lines });
        }
        let by_tuple_score = best_by_tuple_score(&mut position, &excluded, &mut random);
        // With no stone to go by, a search has nothing to add.
        let is_blank = position.neighbourhood().is_empty() && request.is_for_play();
        if self.settings.level == Level::WEAKEST || is_blank {
            return unsearched(by_tuple_score);
        }
        let report = &mut |line: &Line| report(Progress::Line(line));
        let lines = match self.handicap(request) {
            None => self.search(position, request, excluded, stop, report),
            Some(handicap) => {
                let seen =
                    self.search(position, &handicap.narrow(request), excluded, stop, &mut |_| {});
                handicap.choose(seen, &mut random).into_iter().inspect(report).collect()
            }
        };
        Ok(Decision { best: lines.first().map_or(by_tuple_score, |line| line.moves[0]), lines })
    }

    /// Loads weights for the rule that they were trained for, which is returned. Other rules keep
    /// the built-in weights, and after an error so do all.
    pub fn load_weights(&mut self, path: &Path) -> Result<Rule> {
        self.use_weights(None);
        Ok(self.weights.insert(Weights::read(path)?).rule)
    }

    pub(crate) fn use_weights(&mut self, weights: Option<Weights>) {
        (self.weights, self.league) = (weights, None);
    }

    /// Forgets all earlier searches.
    pub fn clear_hash(&mut self) {
        if let Some(league) = &mut self.league {
            (league.memory, league.planned_bytes) = (Memory::new(0), 0);
        }
    }

    /// The bytes that the hash table had to make do with, if it has been refused more since the
    /// last call.
    pub(crate) fn take_memory_shortfall(&mut self) -> Option<usize> {
        self.memory_shortfall.take()
    }

    /// The limits that `request` is searched within, a handicap's included.
    pub(crate) fn limits_of(&self, request: &Request) -> Limits {
        self.handicap(request).map_or(request.limits, |handicap| handicap.narrow(request).limits)
    }

    fn handicap(&self, request: &Request) -> Option<Handicap> {
        Handicap::at(self.settings.playing_strength()).filter(|_| request.is_for_play())
    }

    fn book(&self, request: &Request) -> Option<Book<'static>> {
        self.may_use_book(request).then(|| Book::built_in_for(request.rule, &request.board))
    }

    fn may_use_book(&self, request: &Request) -> bool {
        self.settings.book
            && self.settings.playing_strength() >= Settings::FULL_STRENGTH
            && request.is_for_play()
            && request.excluded.is_empty()
    }

    /// With a seed, the same position always gets the same choices.
    fn random_for(&mut self, position: &Position) -> Random {
        self.own_seed = Random::new(self.own_seed).bits();
        Random::stream(self.settings.seed.unwrap_or(self.own_seed), position.hash())
    }

    /// The best lines, whatever the level and the book would play.
    fn analyse(&mut self, request: Request, stop: &Stop) -> Vec<Line> {
        let mut position = Position::new(&request.board, request.rule, request.to_move);
        let excluded = exclusions(&mut position, &request.excluded);
        self.search(position, &Request { analysis: true, ..request }, excluded, stop, &mut |_| {})
    }

    fn search(
        &mut self,
        position: Position,
        request: &Request,
        excluded: SquareSet,
        stop: &Stop,
        report: &mut dyn FnMut(&Line),
    ) -> Vec<Line> {
        let depth = request.limits.depth.into_iter().chain(self.settings.level.depth()).min();
        let limits = Limits { depth, ..request.limits };
        let (parameters, threads) =
            (self.parameters, self.settings.threads.clamp(1, Settings::MAX_THREADS));
        self.fit_table(&position, &limits);
        let (machine, contempt) = (self.settings.machine, request.contempt(self.settings.contempt));
        let League { network, memory, .. } = self.league(position.rule(), position.size());
        network.machine = machine;
        let mirrors = Mirrors::of(&request.board, &excluded);
        let (lines, analysis) = (request.lines.max(1), request.analysis);
        let job = Job {
            network,
            parameters,
            limits,
            stop,
            threads,
            lines,
            excluded,
            mirrors,
            analysis,
            contempt,
        };
        search::search(position, &job, memory, report)
    }

    /// Replaces a hash table that is far too small for `limits`, or larger than is allowed.
    fn fit_table(&mut self, position: &Position, limits: &Limits) {
        let wanted = memory::wanted_bytes(&self.settings, limits);
        let allowed = memory::allowed_bytes(&self.settings);
        let League { memory, planned_bytes, .. } = self.league(position.rule(), position.size());
        if *planned_bytes < wanted / 2 || *planned_bytes > allowed {
            // The old table's room may be needed for the new one.
            memory.table = Table::new(0);
            (memory.table, *planned_bytes) = (Table::new(wanted), wanted);
            let granted = memory.table.bytes();
            self.memory_shortfall = (granted <= wanted / 2).then_some(granted);
        }
    }

    fn league(&mut self, rule: Rule, size: Size) -> &mut League {
        self.league.take_if(|league| (league.rule, league.size) != (rule, size));
        self.league.get_or_insert_with(|| League {
            rule,
            size,
            network: match self.weights.as_ref().filter(|weights| weights.suit(rule)) {
                Some(weights) => Network::new(weights, rule),
                None => Network::new(&Weights::built_in(rule), rule),
            },
            memory: Memory::new(0),
            planned_bytes: 0,
        })
    }
}

/// The squares to leave out: none, if they would leave no permitted move.
fn exclusions(position: &mut Position, points: &[Point]) -> SquareSet {
    let size = position.size();
    let excluded: SquareSet =
        points.iter().filter(|&&point| size.contains(point)).map(|&point| point.into()).collect();
    let mut others = position.empty_squares().filter(|&square| !excluded.contains(square));
    if others.any(|square| !position.is_forbidden(square)) {
        excluded
    } else {
        SquareSet::default()
    }
}

/// A point of maximal tuple score, and a forbidden one only if there is no other.
fn best_by_tuple_score(
    position: &mut Position,
    excluded: &SquareSet,
    random: &mut Random,
) -> Point {
    let centre = Square::from(position.size().centre());
    let best = position.empty_squares().max_by_key(|&square| {
        let is_playable = !excluded.contains(square) && !position.is_forbidden(square);
        (is_playable, position.tuple_score(square), square == centre, random.bits())
    });
    best.expect("the board is not full").into()
}
