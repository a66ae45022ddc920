//! Iterative deepening: the root, searched again and again until a limit is reached.

use super::clock::Trend;
use super::node::{Kind, Node, Plan};
use super::parameters::{Depth, MAX_DEPTH, PLY};
use super::worker::Worker;
use super::{Line, Score};
use crate::position::Square;
use std::cmp::Reverse;

/// Iterations spent on a faster win, or a longer defence, once the result is proven.
const ITERATIONS_PAST_PROOF: u32 = 4;
/// Shallower scores swing too much to aim a window at.
const FIRST_ASPIRATION_DEPTH: u32 = 4;

impl Worker<'_> {
    /// The best lines, best first. Each iteration is `stride` plies deeper than the last.
    pub fn deepen(&mut self, stride: u32, report: &mut dyn FnMut(&Line)) -> Vec<Line> {
        let job = self.shared.job;
        let is_forced = !job.analysis && self.has_one_sensible_move();
        let last_depth = job.limits.depth.unwrap_or(MAX_DEPTH).clamp(1, MAX_DEPTH);
        let (mut lines, mut trend, mut proven_iterations) = (Vec::new(), Trend::default(), 0);
        self.frame().evaluation = self.evaluate();

        for depth in (1..=last_depth).step_by(stride as usize) {
            let found = self.iterate(depth, &lines);
            if found.len() >= lines.len() {
                if let (Some(previous), Some(latest)) = (lines.first(), found.first()) {
                    trend.record(previous, latest);
                }
                lines = found;
            }
            proven_iterations += u32::from(lines.iter().all(|line| line.score.is_proof()));
            let is_evident = lines.iter().all(|line| line.score >= Score::win_in(3));
            self.may_stop = true;
            self.poll();
            let (nodes, elapsed) = (self.total_nodes(), self.shared.clock.elapsed());
            for line in &mut lines {
                (line.nodes, line.elapsed) = (nodes, elapsed);
                report(line);
            }
            if self.stopped
                || is_forced
                || is_evident
                || proven_iterations > ITERATIONS_PAST_PROOF
                || self.shared.clock.has_had_its_share(&trend)
            {
                break;
            }
        }
        lines
    }

    /// Finds the best line, then the best without its move, and so on. Cut short, it finds fewer.
    fn iterate(&mut self, depth: u32, previous: &[Line]) -> Vec<Line> {
        self.barred = self.shared.job.excluded.clone();
        let mut lines = Vec::new();
        while lines.len() < self.shared.job.lines && !self.stopped {
            let earlier = previous.iter().find(|line| !self.barred.contains(line.moves[0].into()));
            let earlier = earlier.cloned().or_else(|| self.stored_win());
            let Some(mut line) = self.best_line(depth, earlier.as_ref()) else { break };
            if self.stopped {
                line.continue_from(previous);
            }
            self.barred.insert(line.moves[0].into());
            lines.push(line);
        }
        lines.sort_by_key(|line| Reverse(line.score));
        lines.into_iter().enumerate().map(|(rank, line)| Line { rank, ..line }).collect()
    }

    /// The win that an earlier move's search proved from here, so that what it announced comes true.
    fn stored_win(&self) -> Option<Line> {
        let entry = self.shared.table.probe(self.position.hash(), 0)?;
        let best = entry.best.filter(|&best| !self.barred.contains(best))?;
        entry.is_at_least(Score::LEAST_WIN).then(|| Line::new(0, entry.score, vec![best.into()]))
    }

    /// Searches the root in a window around the earlier score, widening it until the score fits.
    fn best_line(&mut self, depth: u32, earlier: Option<&Line>) -> Option<Line> {
        let (mut alpha, mut beta) = (-Score::INFINITE, Score::INFINITE);
        let mut width = self.parameters.aspiration.max(1);
        if let Some(line) =
            earlier.filter(|line| depth >= FIRST_ASPIRATION_DEPTH && !line.score.is_proof())
        {
            (alpha, beta) = (line.score - width, line.score + width);
        }
        let mut hash_move = earlier.map(|line| Square::from(line.moves[0])).or_else(|| {
            self.shared.table.probe(self.position.hash(), 0).and_then(|entry| entry.best)
        });
        self.root_best = None;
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
        let (score, squares) = self.root_best.take()?;
        match earlier {
            // Pruning can lose sight of a proven win, which is no less won for that.
            Some(line) if line.score.is_win() && line.score > score => {
                Some(Line { depth, ..line.clone() })
            }
            // Cut short, a lost move says nothing about the moves that were still to come.
            _ if self.stopped && score.is_loss() => None,
            _ => Some(Line::new(depth, score, squares.into_iter().map(Into::into).collect())),
        }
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
