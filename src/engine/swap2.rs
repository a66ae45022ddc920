//! The Swap2 opening: offer even positions, and take the better colour of an uneven one.

use super::balance::scatter;
use super::{Engine, Limits, Request, Stop};
use crate::game::{Game, Point};
use crate::position::Position;
use crate::search::Clock;
use anyhow::{Result, bail, ensure};
use std::time::{Duration, Instant};

/// Within this score, three stones are too even to choose a colour from.
const TOO_EVEN: i32 = 25;
/// How many candidate positions each round of a balancing contest searches. Every round gets
/// the same effort, so the last few are searched hardest.
const ROUNDS: [usize; 3] = [96, 16, 4];
/// A decision gets this fraction of the match clock, which is about what a move gets. The clock's
/// own deadline is several times that: it is for a move that turns out to be hard.
const CLOCK_DIVISOR: u32 = 20;
/// The effort of a decision that has no limit at all.
const DEFAULT_NODES: u64 = 2_000_000;

/// An answer in the Swap2 opening.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Swap2 {
    /// Take Black.
    Swap,
    /// Three stones to open, two to pass the choice back, or one to play on as White.
    Place(Vec<Point>),
}

impl Engine {
    /// Decides a Swap2 opening in which `game` holds 0, 3 or 5 stones.
    pub fn swap2(&mut self, game: &Game, limits: Limits, stop: &Stop) -> Result<Swap2> {
        ensure!(game.outcome().is_none(), "the game is already over");
        let mut budget = Budget::new(limits, game);
        let stones = game.moves().len();
        match stones {
            0 => return Ok(Swap2::Place(self.even_stones(game, 3, budget, stop))),
            3 | 5 => {}
            _ => bail!("Swap2 takes 0, 3 or 5 stones, not {stones}"),
        }
        let limits = budget.take(if stones == 3 { 2 } else { 1 });
        let request = Request { analysis: true, ..Request::new(game, limits) };
        let position = Position::new(game.board(), game.rule(), game.to_move());
        let lines = self.search(position, &request, Default::default(), stop, &mut |_| {});
        Ok(match lines.first() {
            Some(line) if stones == 3 && line.score.0.abs() <= TOO_EVEN => {
                Swap2::Place(self.even_stones(game, 2, budget, stop))
            }
            Some(line) if line.score.0 >= 0 => Swap2::Place(vec![line.moves[0]]),
            _ => Swap2::Swap,
        })
    }

    /// The most even of many random ways to add `count` stones.
    fn even_stones(
        &mut self,
        game: &Game,
        count: usize,
        mut budget: Budget,
        stop: &Stop,
    ) -> Vec<Point> {
        let mut random = self.random_for(&Position::new(game.board(), game.rule(), game.to_move()));
        let anywhere: Vec<Point> = game.size().points().collect();
        let anchors = if game.moves().is_empty() { &anywhere } else { game.moves() };
        let candidate = |_| scatter(game, count, anchors[random.below(anchors.len())], &mut random);
        let mut field: Vec<Game> = (0..ROUNDS[0]).map(candidate).collect();

        for (round, entrants) in ROUNDS.into_iter().enumerate() {
            field.truncate(entrants);
            if budget.is_spent() || stop.is_raised() {
                break;
            }
            let mut round_budget = Budget::share(&mut budget, ROUNDS.len() - round);
            let mut waiting = entrants + 1;
            field.sort_by_cached_key(|game| {
                waiting -= 1;
                if round_budget.is_spent() || stop.is_raised() {
                    return i32::MAX;
                }
                self.appraise(game, round_budget.take(waiting), stop).0.abs()
            });
        }
        field[0].moves()[game.moves().len()..].to_vec()
    }
}

/// One move's time and nodes, to be divided among several searches.
struct Budget {
    started: Instant,
    time: Option<Duration>,
    nodes: Option<u64>,
    depth: Option<u32>,
}

impl Budget {
    fn new(limits: Limits, game: &Game) -> Self {
        let deadline = Clock::new(&limits, game.size().area()).deadline();
        let share = limits
            .time_left
            .map(|left| (left / CLOCK_DIVISOR).saturating_add(limits.increment / 2));
        let time = deadline.into_iter().chain(share).min();
        let is_endless = time.is_none() && limits.depth.is_none();
        let nodes = limits.nodes.or(is_endless.then_some(DEFAULT_NODES));
        Self { started: limits.started, time, nodes, depth: limits.depth }
    }

    fn time_left(&self) -> Option<Duration> {
        self.time.map(|time| time.saturating_sub(self.started.elapsed()))
    }

    fn is_spent(&self) -> bool {
        self.time_left() == Some(Duration::ZERO)
    }

    /// Splits off one of `parts` equal parts of what is left.
    fn share(&mut self, parts: usize) -> Self {
        let nodes = self.nodes.map(|nodes| nodes / parts as u64);
        self.nodes = self.nodes.zip(nodes).map(|(all, taken)| all - taken);
        let time = self.time_left().map(|time| time / parts as u32);
        Self { started: Instant::now(), time, nodes, depth: self.depth }
    }

    /// Likewise, as limits for one search.
    fn take(&mut self, parts: usize) -> Limits {
        let Self { time, nodes, depth, .. } = self.share(parts);
        Limits { turn: time, nodes, depth, ..Limits::none() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{Rule, Size, parse_moves};

    fn game(moves: &[Point]) -> Game {
        Game::from_moves(Rule::Standard, Size::STANDARD, moves).unwrap()
    }

    fn decide(moves: &str, seed: u64) -> Swap2 {
        let mut engine = Engine::new();
        engine.settings.seed = Some(seed);
        let game = game(&parse_moves(moves).unwrap());
        engine.swap2(&game, Limits::nodes(100_000), &Stop::new()).unwrap()
    }

    #[test]
    fn a_decision_gets_a_moves_share_of_the_match_clock() {
        let budget = |turn: Option<u64>| {
            let (turn, time_left) = (turn.map(Duration::from_secs), Some(Duration::from_secs(40)));
            Budget::new(Limits { turn, time_left, ..Limits::none() }, &game(&[])).time.unwrap()
        };
        assert_eq!(budget(None), Duration::from_secs(2));
        assert_eq!(budget(Some(40)), Duration::from_secs(2));
        assert!(budget(Some(1)) < Duration::from_secs(1));
    }

    #[test]
    fn it_takes_the_better_colour() {
        assert_eq!(decide("h8 a1 h9", 1), Swap2::Swap);
        assert!(matches!(decide("a1 h8 o15", 1), Swap2::Place(stones) if stones.len() == 1));
    }

    #[test]
    fn it_proposes_even_openings_with_variety() {
        let proposals = [1, 2].map(|seed| decide("", seed));
        assert_ne!(proposals[0], proposals[1]);
        for proposal in proposals {
            let Swap2::Place(stones) = proposal else { panic!("there is nothing to swap") };
            assert_eq!(stones.len(), 3);
            let score = Engine::new().appraise(&game(&stones), Limits::nodes(10_000), &Stop::new());
            assert!((0.35..0.65).contains(&score.win_chance()), "{score}");
        }
    }
}
