//! Iterative deepening: the root, searched again and again until a limit is reached.

use super::clock::Trend;
use super::node::{Kind, Node};
use super::ordering::Plan;
use super::parameters::{Depth, MAX_DEPTH, PLY};
use super::solving::Adviser;
use super::worker::Worker;
use super::{Job, Line, Score};
use crate::eval::Drawishness;
use crate::game::Point;
use crate::position::{Square, Threat};
use std::cmp::Reverse;

/// Iterations spent on a faster win, or a longer defence, once the result is proven.
const ITERATIONS_PAST_PROOF: u32 = 4;
/// A long win by fours is proven at once, and does not end the search before this depth.
const QUICK_WIN_PLIES: u32 = 9;
/// Shallower scores swing too much to aim a window at.
const FIRST_ASPIRATION_DEPTH: u32 = 4;
/// A line's chance of a draw is judged this far along it.
const JUDGED_PLIES: usize = 4;

impl Worker<'_> {
    /// The best lines, best first. Only the main thread has an `adviser`.
    pub fn deepen(
        &mut self,
        mut adviser: Option<Adviser>,
        report: &mut dyn FnMut(&Line),
    ) -> Vec<Line> {
        let job = self.shared.job;
        let is_forced = !job.analysis && self.has_one_sensible_move();
        let last_depth = job.limits.depth.unwrap_or(MAX_DEPTH).clamp(1, MAX_DEPTH);
        let (mut lines, mut trend, mut proven_iterations) =
            (Vec::<Line>::new(), Trend::default(), 0);
        self.evaluate(None);

        for depth in 1..=last_depth {
            self.bar_unwanted_moves();
            if let (Some(adviser), Some(best)) = (&mut adviser, lines.first())
                && let Some(win) = self.consult_solver(adviser, best)
            {
                put_first(&mut lines, win);
            }
            let found = self.iterate(depth, &lines);
            if found.len() >= lines.len() {
                if let (Some(previous), Some(latest)) = (lines.first(), found.first()) {
                    trend.record(previous, latest);
                }
                lines = found;
            } else if let Some(win) = found.into_iter().find(|line| line.score.is_win())
                && win.score > lines[0].score
            {
                // Scores of unlike depths cannot be ranked together, but a proof holds at any.
                put_first(&mut lines, win);
            }
            proven_iterations += u32::from(lines.iter().all(|line| line.score.is_proof()));
            let is_evident = lines.iter().all(|line| line.score >= Score::win_in(3));
            let has_seen_quick_wins = lines.iter().all(|line| {
                line.score.plies_to_five().is_some_and(|plies| depth >= plies.min(QUICK_WIN_PLIES))
            });
            self.may_stop = true;
            self.poll();
            let (nodes, elapsed) = (self.total_nodes(), job.limits.started.elapsed());
            for line in &mut lines {
                (line.nodes, line.elapsed) = (nodes, elapsed);
                if job.analysis {
                    line.drawishness =
                        self.drawishness_along(&line.moves[..line.moves.len().min(JUDGED_PLIES)]);
                }
                report(line);
            }
            if self.stopped
                || is_forced
                || is_evident
                || (proven_iterations > ITERATIONS_PAST_PROOF && has_seen_quick_wins)
                || self.shared.clock.has_had(trend.percent_of_share(self.parameters()), self.nodes)
            {
                break;
            }
        }
        lines
    }

    /// That of the last position on the way that the network can judge, or else of this one.
    fn drawishness_along(&mut self, moves: &[Point]) -> Option<Drawishness> {
        let makes_five = |&point: &Point| {
            self.position.makes(self.position.to_move(), Threat::Five, point.into())
        };
        let later = moves.split_first().filter(|(first, _)| !makes_five(first)).and_then(
            |(&first, rest)| {
                self.position.play(first.into());
                let later = self.drawishness_along(rest);
                self.position.undo();
                later
            },
        );
        let is_judged = self.ply() == 0 || self.position.needs_evaluation();
        later.or_else(|| is_judged.then(|| self.evaluator.drawishness(&self.position))?)
    }

    fn bar_unwanted_moves(&mut self) {
        self.root.barred = self.shared.job.mirrors.repeats();
        self.root.barred |= &self.shared.job.excluded;
    }

    /// Finds the best line, then the best without its move, and so on. Cut short, it finds fewer.
    fn iterate(&mut self, depth: u32, previous: &[Line]) -> Vec<Line> {
        let Job { mirrors, lines: wanted, .. } = self.shared.job;
        let mut lines = Vec::new();
        // A later line has only some of an earlier one's fours, so it gets what that one leaves.
        let mut nodes_for_fours = self.nodes_for_fours();
        while lines.len() < *wanted && !self.stopped {
            let earlier =
                previous.iter().find(|line| !self.root.barred.contains(line.moves[0].into()));
            let nodes_before = self.nodes;
            let earlier = match earlier {
                Some(line) if line.score.is_win() => Some(line.clone()),
                _ => self.known_win(nodes_for_fours).or(earlier.cloned()),
            };
            nodes_for_fours = nodes_for_fours.saturating_sub(self.nodes - nodes_before);
            let Some(mut line) = self.best_line(depth, earlier.as_ref()) else { break };
            if self.stopped {
                line.continue_from(previous);
            }
            self.root.barred.insert(line.moves[0].into());
            lines.extend(mirrors.spread(line));
        }
        lines.sort_by_key(|line| Reverse(line.score));
        lines.truncate(*wanted);
        lines.into_iter().enumerate().map(|(rank, line)| Line { rank, ..line }).collect()
    }

    fn nodes_for_fours(&self) -> u64 {
        let parameters = self.parameters();
        parameters.four_nodes as u64 + self.nodes * parameters.root_four_share as u64 / 16
    }

    /// Searches the root in a window around the earlier score, widening it until the score fits.
    fn best_line(&mut self, depth: u32, earlier: Option<&Line>) -> Option<Line> {
        let (mut alpha, mut beta) = (-Score::INFINITE, Score::INFINITE);
        let mut width = self.parameters().aspiration.max(1);
        if let Some(line) =
            earlier.filter(|line| depth >= FIRST_ASPIRATION_DEPTH && !line.score.is_proof())
        {
            (alpha, beta) = (line.score - width, line.score + width);
        }
        let mut hash_move = earlier.map(|line| Square::from(line.moves[0])).or_else(|| {
            self.shared.table.probe(self.position.hash(), 0).and_then(|entry| entry.best)
        });
        loop {
            let node = Node { alpha, beta, depth: depth as Depth * PLY, kind: Kind::Principal };
            let plan = Plan { hash_move, hash_move_extension: 0, without: None };
            let (score, best) = self.try_moves(node, plan);
            hash_move = best.or(hash_move);
            width *= 2;
            match score {
                _ if self.stopped || score == -Score::INFINITE => break,
                _ if score <= alpha && score.is_proof() => alpha = -Score::INFINITE,
                _ if score <= alpha => alpha = (score - width).max(-Score::INFINITE),
                _ if score >= beta && score.is_proof() => beta = Score::INFINITE,
                _ if score >= beta => beta = (score + width).min(Score::INFINITE),
                _ => break,
            }
        }
        let found = self.root.best.take().map(|(score, squares)| {
            Line::new(depth, score, squares.into_iter().map(Into::into).collect())
        });
        // Cut short, a lost move says nothing about the moves that were still to come.
        let found = found.filter(|line| !(self.stopped && line.score.is_loss()));
        // Pruning can lose sight of a proven win, which is no less won for that.
        let proven = earlier.filter(|line| line.score.is_win());
        let lines = found.into_iter().chain(proven.map(|line| Line { depth, ..line.clone() }));
        lines.max_by_key(|line| (line.score, line.moves.len()))
    }

    fn has_one_sensible_move(&mut self) -> bool {
        let mut moves = match self.position.defences() {
            Some(defences) => defences.squares,
            None => self.position.empty_squares(),
        };
        moves -= &self.shared.job.excluded;
        moves.filter(|&square| !self.position.is_forbidden(square)).take(2).count() == 1
    }
}

/// Makes `best` the first of the `lines`, in place of the one with its move or else of the last.
fn put_first(lines: &mut [Line], best: Line) {
    let own = lines.iter().position(|line| line.moves[0] == best.moves[0]);
    let replaced = own.unwrap_or(lines.len() - 1);
    lines[..=replaced].rotate_right(1);
    lines[0] = best;
    lines.iter_mut().enumerate().for_each(|(rank, line)| line.rank = rank);
}
