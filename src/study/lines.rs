//! The engine's lines, in the form that a person wants them.

pub use crate::engine::deliberation::{Choice, Weighed};
use crate::engine::{Balance, Engine, Limits, Line, Progress, Request, Score, Stop};
use crate::game::{Color, Point};
use crate::opening::{Action, Opening, repeated_shapes};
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
    /// From 0 to 1, where an analysis has just found it. The win chance counts half of it.
    pub draw_chance: Option<f64>,
}

impl Continuation {
    pub fn new(moves: Vec<Move>, score: Score, depth: u32) -> Self {
        Self { moves, score, depth, draw_chance: None }
    }
}

impl From<&Line> for Continuation {
    fn from(line: &Line) -> Self {
        let moves = line.moves.iter().copied().map(Move::Stone).collect();
        Self { moves, score: line.score, depth: line.depth, draw_chance: line.draw_chance() }
    }
}

/// An engine at full strength, without its book.
pub struct Analyst {
    engine: Engine,
    /// Cuts every search short.
    pub stop: Stop,
    /// Whether each question may profit from the earlier ones, and so depend on them.
    pub(super) keeps_table: bool,
}

impl Analyst {
    pub fn new(threads: usize) -> Self {
        let mut engine = Engine::new();
        // The same question gets the same answer, even where chance picks among candidates.
        engine.settings.seed = Some(0);
        engine.settings.threads = threads;
        Self { engine, stop: Stop::new(), keeps_table: false }
    }

    pub fn with_hash_bytes(mut self, bytes: u64) -> Self {
        self.engine.settings.hash_size = Some(bytes);
        self
    }

    /// For playing with the table that the analysis has filled.
    pub(super) fn engine(&mut self) -> &mut Engine {
        &mut self.engine
    }

    /// Makes the next answer what a new analyst's would be, unless it keeps its table.
    pub(super) fn forget(&mut self) {
        if !self.keeps_table {
            self.engine.clear_hash();
        }
    }

    /// Searches for the `count` best moves other than the `excluded`. Finds at least one.
    pub fn best_lines(
        &mut self,
        position: &Variation,
        limits: Limits,
        count: usize,
        excluded: &[Point],
    ) -> Result<Vec<Continuation>> {
        self.watch_lines(position, limits, count, excluded, &mut |_| {})
    }

    /// Likewise, and reports each line of each depth on the way.
    pub fn watch_lines(
        &mut self,
        position: &Variation,
        limits: Limits,
        count: usize,
        excluded: &[Point],
        report: &mut dyn FnMut(&Line),
    ) -> Result<Vec<Continuation>> {
        if position.must_pass() {
            return Ok(vec![self.passing(position.clone(), limits)?]);
        }
        let request =
            Request { lines: count, excluded: excluded.to_vec(), ..request(position, limits) };
        let lines = self.search(request, report)?;
        ensure!(!lines.is_empty(), "the search found no move to evaluate");
        let is_drawn = position.is_dead_draw();
        let continuation = |mut line: Continuation| {
            if is_drawn {
                (line.score, line.draw_chance) = (Score::EVEN, Some(1.0));
            } else if line.score.is_win() {
                line.moves = self.played_out(position.clone(), line.moves)?;
            }
            Ok(line)
        };
        lines.iter().map(Continuation::from).map(continuation).collect()
    }

    /// The `count` moves that leave the position most even, the most even first, other than the `excluded`.
    pub(super) fn balancing_lines(
        &mut self,
        position: &Variation,
        limits: Limits,
        count: usize,
        excluded: &[Point],
    ) -> Result<Vec<Continuation>> {
        let request =
            Request { lines: count, excluded: excluded.to_vec(), ..request(position, limits) };
        let balance = Balance { target: Score::EVEN, with_reply: false };
        let lines = self.engine.balance(&request, balance, &self.stop, &mut |_| {})?;
        Ok(lines.iter().map(Continuation::from).collect())
    }

    pub fn decide(&mut self, opening: &Opening, limits: Limits) -> Vec<Action> {
        self.engine.decide(opening, limits, &self.stop)
    }

    /// The choices at the decision that is due, best first, with `count` placements at most.
    pub fn choices(&mut self, opening: &Opening, limits: Limits, count: usize) -> Vec<Choice> {
        self.forget();
        self.engine.choices(opening, count, limits, &self.stop)
    }

    /// Compares the decision that was `taken` with the best one.
    pub fn weigh(
        &mut self,
        opening: &Opening,
        taken: &[Action],
        limits: Limits,
    ) -> Result<Weighed> {
        ensure!(!taken.is_empty(), "no decision was taken");
        opening.clone().act_all(taken)?;
        self.forget();
        Ok(self.engine.weigh(opening, taken, limits, &self.stop))
    }

    /// The search knows no pass, so it is asked about White's reply.
    fn passing(&mut self, mut position: Variation, limits: Limits) -> Result<Continuation> {
        position.play(Move::Pass)?;
        if position.is_over() {
            return Ok(Continuation::new(vec![Move::Pass], Score::EVEN, 1));
        }
        let reply = self.best_lines(&position, limits, 1, &[])?.swap_remove(0);
        let moves = [Move::Pass].into_iter().chain(reply.moves).collect();
        Ok(Continuation::new(moves, one_move_earlier(reply.score), reply.depth + 1))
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
            let lines = self.search(request(&game, Limits::nodes(NODES_PER_STEP)), &mut |_| {})?;
            let for_winner =
                |line: &Line| if game.to_move() == winner { line.score } else { -line.score };
            let Some(line) = lines.first().filter(|line| for_winner(line).is_win()) else { break };
            game.play(line.moves[0].into())?;
        }
        Ok(game.moves()[root..].to_vec())
    }

    fn search(&mut self, request: Request, report: &mut dyn FnMut(&Line)) -> Result<Vec<Line>> {
        let request = Request { analysis: true, ..request };
        let mut on_progress = |progress: Progress| {
            if let Progress::Line(line) = progress {
                report(line);
            }
        };
        Ok(self.engine.think(&request, &self.stop, &mut on_progress)?.lines)
    }
}

pub fn request(position: &Variation, limits: Limits) -> Request {
    Request::on_board(position.board().clone(), position.rule(), position.to_move(), limits)
}

/// The `barred` moves, and all but one of each set of the others that are mirror images. Black's
/// fifth moves go by their shape, and must differ from those `offered` too.
pub(super) fn with_repeats(
    position: &Variation,
    barred: Vec<Point>,
    offered: &[Point],
) -> Vec<Point> {
    let mut excluded = barred;
    if position.to_move() == Color::Black {
        excluded.extend(repeated_shapes(position.board(), offered, &excluded));
    }
    Request { excluded, ..request(position, Limits::none()) }.distinct().excluded
}

/// What a move is worth to its player, given what the opponent then faces.
pub fn one_move_earlier(score: Score) -> Score {
    match score.plies_to_five() {
        Some(plies) if score.is_win() => Score::loss_in(plies as usize + 1),
        Some(plies) => Score::win_in(plies as usize + 1),
        None => -score,
    }
}
