//! The wins that the root knows without a full search, and the play that follows from them.

use super::worker::Worker;
use super::{Line, Score};
use crate::position::{Square, Threat};

impl Worker<'_> {
    /// The fastest of an evident win and one that an earlier search proved from here, so that what
    /// it announced comes true. Failing those, a win by fours that `nodes` suffice to find.
    pub fn known_win(&mut self, nodes: u64) -> Option<Line> {
        let permitted = self.proofs().filter(|&(_, square)| !self.root.barred.contains(square));
        let (score, first) = permitted
            .max()
            .or_else(|| self.win_by_fours(nodes).map(|win| (win.score, win.square)))?;
        Some(Line::new(0, score, self.follow_proof(first).into_iter().map(Into::into).collect()))
    }

    /// Each score and move that is known to win for the side to move.
    pub fn proofs(&self) -> impl Iterator<Item = (Score, Square)> + use<> {
        let evident = self.position.evident_win();
        let stored = self.shared.table.probe(self.position.hash(), self.ply());
        let stored = stored.filter(|entry| entry.is_at_least(Score::LEAST_WIN));
        let evident = evident.map(|win| (Score::win_in(self.ply() + win.plies), win.square));
        evident.into_iter().chain(stored.and_then(|entry| Some((entry.score, entry.best?))))
    }

    /// `first`, and then the proof for as long as the defender's moves are blocks of fours.
    fn follow_proof(&mut self, first: Square) -> Vec<Square> {
        let attacker = self.position.to_move();
        let (mut line, mut next) = (Vec::new(), Some(first));
        while let Some(square) = next {
            let ends = self.position.makes(self.position.to_move(), Threat::Five, square);
            line.push(square);
            self.position.play(square);
            next = match self.position.to_move() == attacker {
                _ if ends => None,
                true => self.proofs().max().map(|(_, square)| square),
                false => {
                    let fives = self.position.squares(attacker, Threat::Five).clone();
                    let mut replies = self.position.blocks().chain(fives);
                    replies.find(|&reply| !self.position.is_forbidden(reply))
                }
            };
        }
        line.iter().for_each(|_| self.position.undo());
        line
    }
}
