//! All that is kept about a position and the moves in it.

use super::database::Database;
use super::finding::Finding;
use super::keys::{Keyer, Keys};
use crate::engine::Score;
use crate::game::{Point, Rule};
use crate::position::Position;
use crate::record::yixin::Entry;
use crate::record::{Assessment, Move, Variation};
use crate::study::Continuation;
use crate::study::lines::one_move_earlier;
use anyhow::Result;
use std::collections::BTreeMap;

/// Findings that are about to be stored, by their keys.
pub(super) type Pending = BTreeMap<Vec<u8>, Vec<u8>>;

/// Its points are those of the board that was asked about.
#[derive(Default)]
pub struct Known {
    pub finding: Option<Finding>,
    pub imported: Option<Entry>,
    /// Every move that is allowed.
    pub moves: Vec<KnownMove>,
}

pub struct KnownMove {
    pub point: Point,
    /// What was found after it, as a line that starts with it.
    pub line: Option<Continuation>,
    /// Of the position after it.
    pub imported: Option<Assessment>,
}

/// The finding may be one that follows from those after the moves.
pub fn look_up(database: &mut dyn Database, position: &Variation) -> Result<Known> {
    let Some(mut around) = Neighbours::new(position) else { return Ok(Known::default()) };
    let mut known = around.findings(database, &Pending::new())?;
    let keys: Vec<_> = around.keys.iter().filter_map(|keys| keys.imported.clone()).collect();
    let mut values = database.get(&keys)?.into_iter();
    let mut entries = around.keys.iter().map(|keys| {
        keys.imported.as_ref().and_then(|_| values.next()?).map(|bytes| Entry::new(&bytes))
    });
    known.imported = entries.next().flatten();
    for (known, entry) in known.moves.iter_mut().zip(entries) {
        known.imported = entry.map(|entry| entry.assessment);
    }
    if let Some(entry) = &mut known.imported {
        // As in Yixin-Board, a text is on each point that the position's symmetry makes the same.
        let turn = around.keyer.own().turn;
        let label = |point| {
            let filed = around.keyer.canon.text_point(turn, point);
            entry.labels.iter().find(|label| label.0 == filed).map(|it| (point, it.1.clone()))
        };
        entry.labels = position.board().empty_points().filter_map(label).collect();
    }
    Ok(known)
}

/// A position, and those that its moves lead to.
pub(super) struct Neighbours<'a> {
    position: &'a Variation,
    keyer: Keyer,
    points: Vec<Point>,
    /// The position's, and then those after each point.
    keys: Vec<Keys>,
}

impl<'a> Neighbours<'a> {
    pub fn new(position: &'a Variation) -> Option<Self> {
        let mut keyer = Keyer::new(position)?;
        let is_allowed = |&point: &Point| !position.is_over() && position.foul(point).is_none();
        let points: Vec<_> = position.board().empty_points().filter(is_allowed).collect();
        let mut keys = vec![keyer.own()];
        keys.extend(points.iter().map(|&point| keyer.after(point)));
        Some(Self { position, keyer, points, keys })
    }

    pub fn findings(&self, database: &mut dyn Database, pending: &Pending) -> Result<Known> {
        let keys: Vec<_> = self.keys.iter().map(|keys| keys.found.clone()).collect();
        let decode = |(keys, stored): (&Keys, Option<Vec<u8>>)| {
            let finding = Finding::decode(pending.get(&keys.found).or(stored.as_ref())?)?;
            Some(finding.turned(|point| self.keyer.canon.turned_back(keys.turn, point)))
        };
        let mut findings = self.keys.iter().zip(database.get(&keys)?).map(decode);
        let stored = findings.next().flatten();
        let known = |(&point, after): (&Point, Option<Finding>)| {
            let line = after.map(|after| preceded(point, after.best()));
            KnownMove { point, line, imported: None }
        };
        let moves: Vec<_> = self.points.iter().zip(findings).map(known).collect();
        let carried = conclusion(self.position, &moves).map(Finding::carried);
        let is_shorter = |carried: &Finding| {
            let plies = |finding: &Finding| finding.best().score.plies_to_five();
            stored.as_ref().and_then(plies).is_none_or(|known| plies(carried) < Some(known))
        };
        Ok(Known { finding: carried.filter(is_shorter).or(stored), imported: None, moves })
    }
}

fn preceded(point: Point, reply: &Continuation) -> Continuation {
    Continuation {
        moves: [point.into()].into_iter().chain(reply.moves.iter().copied()).collect(),
        score: one_move_earlier(reply.score),
        depth: if reply.depth == 0 { 0 } else { reply.depth + 1 },
        draw_chance: reply.draw_chance,
    }
}

/// What the proofs after the moves prove. One winning move wins. A loss takes every move: those
/// that have no proof must leave the opponent an evident win, and in renju so must a pass.
fn conclusion(position: &Variation, moves: &[KnownMove]) -> Option<Continuation> {
    let proofs = || moves.iter().filter_map(|known| known.line.as_ref());
    let best = proofs().filter(|line| line.score.is_proof()).max_by_key(|line| line.score)?;
    if best.score.is_win() {
        return Some(best.clone());
    }
    let mut board = Position::new(position.board(), position.rule(), position.to_move());
    if board.evident_win().is_some() {
        return None;
    }
    let mut longest = best.clone();
    for KnownMove { point, line, .. } in moves {
        match line.as_ref().filter(|line| line.score.is_loss()) {
            Some(line) => longest.depth = longest.depth.min(line.depth),
            None => {
                board.play((*point).into());
                let win = board.evident_win()?;
                board.undo();
                let score = Score::loss_in(win.plies + 1);
                if score > longest.score {
                    let moves = [*point, win.square.into()].map(Move::Stone).to_vec();
                    longest = Continuation { moves, score, ..longest };
                }
            }
        }
    }
    if position.rule() == Rule::Renju {
        // After the opponent's pass, another would end the game in a draw.
        (position.moves().last() != Some(&Move::Pass)).then_some(())?;
        board.pass();
        longest.score = longest.score.max(Score::loss_in(board.evident_win()?.plies + 1));
    }
    Some(longest)
}
