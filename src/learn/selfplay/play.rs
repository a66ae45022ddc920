//! Games of the engine against itself, at a fixed number of nodes a move.

use super::file::Header;
use super::games::{PlayedGame, Search};
use crate::book::classic_openings;
use crate::engine::{Engine, Limits, Request, Stop};
use crate::eval::Weights;
use crate::game::{Game, Outcome, Rule, Size};
use crate::position::Position;
use crate::random::Random;
use anyhow::{Result, ensure};
use std::ops::RangeInclusive;

const SCATTERED_STONES: RangeInclusive<usize> = 2..=10;
/// One game in this many starts as people's games do: from a classic opening, and a few more stones.
const CLASSIC_EVERY: usize = 5;
const STONES_AFTER_CLASSIC: RangeInclusive<usize> = 2..=5;
/// The most nodes that check whether an opening is even.
const OPENING_NODES: u64 = 500;
/// A win this near teaches nothing more, so the game is called.
const CALLED_WIN_PLIES: u32 = 5;
/// A game is called drawn at this many stones, or once this share of the board is filled.
const CALLED_DRAW_STONES: usize = 150;
const CALLED_DRAW_PERCENT: usize = 55;
/// The positions of one game teach much the same, so only one in this many is searched in full and
/// labelled. The number is odd, so that both colours are.
const LABEL_EVERY: usize = 7;
/// The moves in between get this fraction of the nodes.
const QUICK_DIVISOR: u64 = 16;

/// Which moves of a game are searched in full.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Labels {
    All,
    Sparse,
}

/// All that decides a league's games but their numbers.
pub struct SelfPlay {
    pub header: Header,
    weights: Weights,
}

impl SelfPlay {
    pub fn new(
        (rule, size): (Rule, Size),
        seed: u64,
        nodes: u64,
        weights: Weights,
    ) -> Result<Self> {
        ensure!(weights.suit(rule), "the weights are for {}, not {rule}", weights.rule);
        let header =
            Header { rule, size, seed, nodes, weights: crate::checksum(&weights.encode()) };
        Ok(Self { header, weights })
    }

    pub fn engine(&self) -> Engine {
        let mut engine = Engine::new();
        (engine.settings.book, engine.settings.contempt) = (false, 0);
        engine.use_weights(Some(self.weights.clone()));
        engine
    }

    /// A game is called drawn at this many stones.
    pub fn most_stones(&self) -> usize {
        CALLED_DRAW_STONES.min(self.header.size.area() * CALLED_DRAW_PERCENT / 100)
    }

    /// An opening depends on nothing that the engine did before.
    fn opening(&self, number: u32, labels: Labels, engine: &mut Engine) -> Result<Game> {
        let Header { rule, size, seed, nodes, .. } = self.header;
        let mut random = Random::stream(seed, number.into());
        let fits_classics = size.width().min(size.height()) >= Size::STANDARD.width();
        let (start, stones) = if fits_classics && random.below(CLASSIC_EVERY) == 0 {
            let classics = classic_openings(size);
            let (_, stones) = &classics[random.below(classics.len())];
            (Game::from_moves(rule, size, stones)?, STONES_AFTER_CLASSIC)
        } else {
            (Game::new(rule, size), SCATTERED_STONES)
        };
        let stones = *stones.start() + random.below(stones.clone().count());
        engine.clear_hash();
        let nodes = nodes / if labels == Labels::All { 2 } else { QUICK_DIVISOR };
        Ok(engine.balanced_sequel(&start, stones, OPENING_NODES.min(nodes), &mut random))
    }

    /// One engine plays both sides, so each search starts from what the last one found.
    pub fn game(&self, number: u32, labels: Labels, engine: &mut Engine) -> Result<PlayedGame> {
        let mut game = self.opening(number, labels, engine)?;
        let opening = game.moves().to_vec();
        let (mut winner, mut searches) = (None, Vec::new());
        let mut next_label = number as usize % LABEL_EVERY;
        engine.clear_hash();
        while winner.is_none() && game.moves().len() < self.most_stones() {
            let is_labelled =
                labels == Labels::All || (searches.len() >= next_label && is_evaluated(&game));
            let (mover, nodes) = (game.to_move(), self.header.nodes);
            let limits = Limits::nodes(if is_labelled { nodes } else { nodes / QUICK_DIVISOR });
            let request = Request { analysis: is_labelled, ..Request::new(&game, limits) };
            let decision = engine.think(&request, &Stop::new(), &mut |_| {})?;
            let Some(score) = decision.lines.first().map(|line| line.score) else { break };
            if is_labelled {
                next_label = searches.len() + LABEL_EVERY;
            }
            searches.push(Search { best: decision.best, score: is_labelled.then_some(score) });
            game.play(decision.best)?;
            let is_called = score.is_win() && score.plies_to_five() <= Some(CALLED_WIN_PLIES);
            winner = game.outcome().and_then(Outcome::winner).or(is_called.then_some(mover));
        }
        Ok(PlayedGame { number, winner, opening, searches })
    }
}

fn is_evaluated(game: &Game) -> bool {
    Position::new(game.board(), game.rule(), game.to_move()).needs_evaluation()
}
