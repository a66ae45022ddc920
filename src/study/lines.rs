//! The engine's lines, in the form that a person wants them.

use crate::engine::{Balance, Engine, Limits, Line, Request, Score, Stop};
use crate::game::Point;
use crate::opening::{Action, Opening};
use crate::record::{Move, Variation};
use anyhow::{Result, ensure};

/// Enough to find the next step of a win that the hash table already knows.
const NODES_PER_STEP: u64 = 2_000;

/// A move, what it is worth to its player, and the play expected after it.
#[derive(Clone)]
pub struct Continuation {
    /// Never empty.
    pub moves: Vec<Move>,
    pub score: Score,
    pub depth: u32,
}

/// An engine at full strength, without its book.
pub struct Analyst(Engine);

impl Analyst {
    pub fn new(threads: usize) -> Self {
        let mut engine = Engine::new();
        // The same question gets the same answer, even where chance picks among candidates.
        engine.settings.seed = Some(0);
        engine.settings.threads = threads;
        Self(engine)
    }

    pub(super) fn with_hash_bytes(mut self, bytes: u64) -> Self {
        self.0.settings.hash_size = Some(bytes);
        self
    }

    /// Makes the next answer what a new analyst's would be.
    pub(super) fn forget(&mut self) {
        self.0.clear_hash();
    }

    /// Searches for the `count` best moves other than the `excluded`. Finds at least one.
    pub(super) fn best_lines(
        &mut self,
        position: &Variation,
        limits: Limits,
        count: usize,
        excluded: &[Point],
    ) -> Result<Vec<Continuation>> {
        if position.must_pass() {
            return Ok(vec![self.passing(position.clone(), limits)?]);
        }
        let request =
            Request { lines: count, excluded: excluded.to_vec(), ..request(position, limits) };
        let lines = self.search(request)?;
        ensure!(!lines.is_empty(), "the search found no move to evaluate");
        let is_drawn = position.is_dead_draw();
        let continuation = |Line { moves, score, depth, .. }| {
            let score = if is_drawn { Score::EVEN } else { score };
            let moves = moves.into_iter().map(Move::Stone).collect();
            let moves =
                if score.is_win() { self.played_out(position.clone(), moves)? } else { moves };
            Ok(Continuation { moves, score, depth })
        };
        lines.into_iter().map(continuation).collect()
    }

    /// Likewise, but with only one of each set of moves that are mirror images.
    pub(super) fn distinct_lines(
        &mut self,
        position: &Variation,
        limits: Limits,
        count: usize,
    ) -> Result<Vec<Continuation>> {
        self.best_lines(position, limits, count, &request(position, limits).distinct().excluded)
    }

    /// The `count` moves that leave the position most even, the most even first.
    pub(super) fn balancing_lines(
        &mut self,
        position: &Variation,
        limits: Limits,
        count: usize,
        is_distinct: bool,
    ) -> Result<Vec<Continuation>> {
        let request = Request { lines: count, ..request(position, limits) };
        let request = if is_distinct { request.distinct() } else { request };
        let balance = Balance { target: Score::EVEN, with_reply: false };
        let lines = self.0.balance(&request, balance, &Stop::new(), &mut |_| {})?;
        let continuation = |Line { moves, score, depth, .. }| Continuation {
            moves: moves.into_iter().map(Move::Stone).collect(),
            score,
            depth,
        };
        Ok(lines.into_iter().map(continuation).collect())
    }

    pub(super) fn decide(&mut self, opening: &Opening, limits: Limits) -> Vec<Action> {
        self.0.decide(opening, limits, &Stop::new())
    }

    /// The search knows no pass, so it is asked about White's reply.
    fn passing(&mut self, mut position: Variation, limits: Limits) -> Result<Continuation> {
        position.play(Move::Pass)?;
        if position.is_over() {
            return Ok(Continuation { moves: vec![Move::Pass], score: Score::EVEN, depth: 1 });
        }
        let reply = self.best_lines(&position, limits, 1, &[])?.swap_remove(0);
        let moves = [Move::Pass].into_iter().chain(reply.moves).collect();
        Ok(Continuation { moves, score: one_move_earlier(reply.score), depth: reply.depth + 1 })
    }

    /// The search ends a line where the win is plain to it. This goes on to the five, for as long
    /// as each step is proven.
    fn played_out(&mut self, mut game: Variation, start: Vec<Move>) -> Result<Vec<Move>> {
        let (root, winner) = (game.moves().len(), game.to_move());
        start.into_iter().try_for_each(|played| game.play(played))?;
        while !game.is_over() {
            if game.must_pass() {
                game.play(Move::Pass)?;
                continue;
            }
            let lines = self.search(request(&game, Limits::nodes(NODES_PER_STEP)))?;
            let for_winner =
                |line: &Line| if game.to_move() == winner { line.score } else { -line.score };
            let Some(line) = lines.first().filter(|line| for_winner(line).is_win()) else { break };
            game.play(line.moves[0].into())?;
        }
        Ok(game.moves()[root..].to_vec())
    }

    fn search(&mut self, request: Request) -> Result<Vec<Line>> {
        let request = Request { analysis: true, ..request };
        Ok(self.0.think(&request, &Stop::new(), &mut |_| {})?.lines)
    }
}

pub fn request(position: &Variation, limits: Limits) -> Request {
    Request::on_board(position.board().clone(), position.rule(), position.to_move(), limits)
}

/// What a move is worth to its player, given what the opponent then faces.
pub fn one_move_earlier(score: Score) -> Score {
    match score.plies_to_five() {
        Some(plies) if score.is_win() => Score::loss_in(plies as usize + 1),
        Some(plies) => Score::win_in(plies as usize + 1),
        None => -score,
    }
}
