//! Keeping a finding, and what a proof proves of the positions next to it.

use super::database::Database;
use super::finding::Finding;
use super::keys::Keyer;
use super::lookup::{Neighbours, Pending};
use crate::engine::Score;
use crate::record::{Move, Variation};
use crate::study::Continuation;
use anyhow::Result;

/// Keeps a finding of a search that was free to play any move, unless a better one is kept. A proof
/// is carried back along the moves that led here, for as long as each position is decided by it.
/// Returns whether anything is new.
pub fn keep(database: &mut dyn Database, position: &Variation, finding: Finding) -> Result<bool> {
    let mut batch = Batch { database, pending: Pending::new() };
    for line in finding.lines.iter().filter(|line| line.score.is_win()) {
        if let Some((after, loss)) = after_winning_move(position, line) {
            batch.offer(&after, Finding::carried(loss))?;
        }
    }
    let (mut earlier, is_proof) = (position.clone(), finding.is_proof());
    batch.offer(position, finding)?;
    while is_proof && matches!(earlier.undo(), Some(Move::Stone(_))) {
        let Some(around) = Neighbours::new(&earlier) else { break };
        let known = around.findings(batch.database, &batch.pending)?;
        let Some(proof) = known.finding.filter(Finding::is_proof) else { break };
        batch.offer(&earlier, proof)?;
    }
    let is_new = !batch.pending.is_empty();
    if is_new {
        batch.database.put(&mut batch.pending.into_iter(), |new, _| new.to_vec())?;
    }
    Ok(is_new)
}

/// The position that the winner leaves, and its loss.
fn after_winning_move(
    position: &Variation,
    Continuation { moves, score, depth, .. }: &Continuation,
) -> Option<(Variation, Continuation)> {
    let ([first @ Move::Stone(_), _, ..], mut after) = (&moves[..], position.clone()) else {
        return None;
    };
    after.play(*first).ok()?;
    let score = Score::loss_in(score.plies_to_five()?.checked_sub(1)? as usize);
    Some((after, Continuation::new(moves[1..].to_vec(), score, *depth)))
}

/// All that one finding leads to is stored at once.
struct Batch<'a> {
    database: &'a mut dyn Database,
    pending: Pending,
}

impl Batch<'_> {
    fn offer(&mut self, position: &Variation, finding: Finding) -> Result<()> {
        let Some(mut keyer) = Keyer::new(position) else { return Ok(()) };
        let keys = keyer.own();
        let stored = self.database.get(std::slice::from_ref(&keys.found))?.pop().flatten();
        let kept = self.pending.get(&keys.found).or(stored.as_ref());
        if kept.and_then(|bytes| Finding::decode(bytes)).is_none_or(|kept| finding.outranks(&kept))
        {
            let filed = finding.turned(|point| keyer.canon.turned(keys.turn, point));
            self.pending.insert(keys.found, filed.encode());
        }
        Ok(())
    }
}
