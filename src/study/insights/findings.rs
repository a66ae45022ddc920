//! The searches of one game, and what they found. Shells store [`Findings`] as JSON, so its fields
//! keep their names.

use super::games::OwnGame;
use super::tactics::Tactics;
use crate::engine::{Score, Stop};
use crate::record::Move;
use crate::solve::Solver;
use crate::study::fraction;
use crate::study::review::{Effort, Examiner, RESIGNABLE_CHANCE, Review, seen_by};
use anyhow::Result;
use serde::{Deserialize, Serialize};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::thread::Builder;

/// The first look at each position, unless the user says otherwise. All other looks are counted in these.
pub const NODES: u64 = 10_000;
/// Telling where a game was lost takes steadier evaluations than spotting a forced win.
const LOST_GAME_LOOKS: u64 = 3;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Findings {
    /// The player's, in thousandths, the start first. A game without a move has none.
    pub chances: Vec<u16>,
    /// In the order of play.
    pub moments: Vec<Moment>,
    /// Where the game was lost, if it was lost on the board.
    pub fall: Option<Fall>,
}

/// A move of the player's at which there was a forced win to play, or one to stop.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Moment {
    /// How many moves came before it.
    pub ply: usize,
    pub motif: Motif,
    pub outcome: Outcome,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Motif {
    /// The player had a win by fours,
    Fours,
    /// or else one by threes and fours,
    Threes,
    /// or the opponent threatened either.
    Threat,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Outcome {
    /// The move keeps a win, however slow, or leaves the opponent none.
    Found,
    Unproved,
    Missed(Miss),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Miss {
    /// The line to play instead. It is never empty.
    pub better: Vec<Move>,
    /// The first moves that are proved right. Without any, the position makes no puzzle.
    pub answers: Vec<Move>,
    /// The moves about which the solver could not tell.
    pub undecided: Vec<Move>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Fall {
    /// How many moves came before it.
    pub ply: usize,
    /// The line to play instead, if one move is to blame.
    pub better: Vec<Move>,
}

impl Findings {
    pub fn misses(&self) -> impl Iterator<Item = (&Moment, &Miss)> {
        self.moments.iter().filter_map(|moment| match &moment.outcome {
            Outcome::Missed(miss) => Some((moment, miss)),
            _ => None,
        })
    }

    /// Whether stored findings can be those of this game.
    pub fn suit(&self, OwnGame { game, .. }: &OwnGame) -> bool {
        let length = game.moves().len();
        let is_line = |ply: usize, moves: &[Move]| {
            let mut line = game.at(ply);
            moves.iter().all(|&played| line.play(played).is_ok())
        };
        let is_whole = |(&Moment { ply, .. }, miss): (&Moment, &Miss)| {
            let mut firsts = miss.answers.iter().chain(&miss.undecided);
            !miss.better.is_empty()
                && is_line(ply, &miss.better)
                && firsts.all(|&first| is_line(ply, &[first]))
        };
        self.chances.len() == if length == 0 { 0 } else { length + 1 }
            && self.chances.iter().all(|&chance| chance <= 1000)
            && self.moments.iter().all(|moment| moment.ply < length)
            && self.misses().all(is_whole)
            && self.fall.iter().all(|fall| fall.ply < length && is_line(fall.ply, &fall.better))
    }
}

/// Searches games one after another. What it finds in one does not depend on those before it.
pub(super) struct Inspector {
    examiner: Examiner,
    nodes: u64,
}

impl Inspector {
    pub fn new(nodes: u64, stop: &Stop) -> Self {
        Self { examiner: Examiner::small(stop), nodes }
    }

    /// It fails once the stop is raised.
    pub fn inspect(&mut self, own: &OwnGame) -> Result<Findings> {
        let (OwnGame { record, game, color, .. }, examiner) = (own, &mut self.examiner);
        if game.moves().is_empty() {
            return Ok(Findings::default());
        }
        examiner.forget();
        let looks = if own.is_lost() { LOST_GAME_LOOKS } else { 1 };
        let effort = Effort::Nodes(self.nodes.saturating_mul(looks));
        let review = Review::of_moves(record.clone(), game.clone(), effort, examiner)?;
        let scores = review.scores().iter().map(|&score| seen_by(*color, score)).collect();
        let mut tactics = Tactics { examiner, nodes: self.nodes, review: &review, scores };
        let mut moments = Vec::new();
        let plies = own.opening_length()..game.moves().len();
        for ply in plies.rev().filter(|&ply| game.mover(ply) == *color) {
            moments.extend(tactics.moment(ply)?);
        }
        moments.reverse();
        let is_lost = own.is_lost() && review.loser() == Some(*color);
        let fall = is_lost.then(|| fall(&review, &tactics.scores));
        let thousandths = |&score: &Score| (fraction(score) * 1000.0).round() as u16;
        Ok(Findings { chances: tactics.scores.iter().map(thousandths).collect(), moments, fall })
    }
}

/// Inspects the `games` on so many threads, and hands each one's findings to `take`, until that or
/// a search fails. One thread means the caller's own.
pub fn inspect_all(
    games: &[&OwnGame],
    nodes: u64,
    threads: usize,
    stop: &Stop,
    take: &(dyn Fn(&OwnGame, Findings) -> Result<()> + Sync),
) -> Result<()> {
    let next = &AtomicUsize::new(0);
    let work = move || {
        let mut inspector = Inspector::new(nodes, stop);
        let mut due = std::iter::from_fn(|| games.get(next.fetch_add(1, Relaxed)));
        let done = due.try_for_each(|own| take(own, inspector.inspect(own)?));
        done.inspect_err(|_| next.store(games.len(), Relaxed))
    };
    std::thread::scope(|scope| {
        // Where memory has no room for another thread, fewer do the work.
        let help =
            |_| Builder::new().stack_size(Solver::STACK_BYTES).spawn_scoped(scope, work).ok();
        let helpers: Vec<_> = (1..threads.min(games.len())).filter_map(help).collect();
        let theirs = helpers.into_iter().map(|helper| helper.join().expect("no panic"));
        theirs.fold(work(), Result::and)
    })
}

/// The move that lost, or else the one after which the loser's `scores` never recovered.
fn fall(review: &Review, scores: &[Score]) -> Fall {
    let is_alive = |score: &Score| score.win_chance() >= RESIGNABLE_CHANCE;
    let last_alive = scores[..scores.len() - 1].iter().rposition(is_alive).unwrap_or(0);
    match review.decisive() {
        Some(remark) => Fall { ply: remark.ply, better: remark.better.clone() },
        None => Fall { ply: last_alive, better: Vec::new() },
    }
}
