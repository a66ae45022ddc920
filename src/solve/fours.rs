//! Wins by consecutive fours (VCF), found without the network.

use super::budget::Meter;
use super::transpositions::{Entry, MAX_PLIES, Transpositions};
use crate::position::{Pattern, Position, Square, SquareSet, Threat};

/// After a step in length that took so many nodes, a search of unlimited length gets a multiple of
/// that. What it refutes stays refuted for all later steps.
const LONG_STEP_NODES: u64 = 1_000;
const DIVE_SHARE: u64 = 8;
/// Any more of a position's fours are played before they are looked up.
const MOST_LOOK_UPS: usize = 32;

/// A four that wins by force, or a five.
#[derive(Clone, Copy, Debug)]
pub struct Win {
    pub square: Square,
    /// The five comes within this many plies.
    pub plies: u16,
}

/// Why no win was found, the most final reason first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Failure {
    Refuted,
    OutOfScope,
    OutOfNodes,
}

/// Which lines of fours to try.
#[derive(Clone, Copy)]
struct Scope {
    plies: u16,
    node_limit: u64,
    /// Try only fours that build on the `latest`.
    is_glance: bool,
    latest: Option<Square>,
}

impl Scope {
    fn after(self, four: Square) -> Self {
        Self { plies: self.plies - 2, latest: Some(four), ..self }
    }
}

/// A position being searched, with the table and the meter of its search.
pub struct Tactician<'a> {
    pub position: &'a mut Position,
    pub table: &'a Transpositions,
    pub meter: Meter<'a>,
}

impl Tactician<'_> {
    pub fn play(&mut self, square: Square) {
        self.meter.count();
        self.position.play(square);
    }

    pub fn after<T>(&mut self, square: Square, look: impl FnOnce(&mut Self) -> T) -> T {
        self.play(square);
        let seen = look(self);
        self.position.undo();
        seen
    }

    pub fn after_pass<T>(&mut self, look: impl FnOnce(&mut Self) -> T) -> T {
        self.position.pass();
        let seen = look(self);
        self.position.pass();
        seen
    }

    /// A quick look at fours that build on each other, which is how most wins go.
    pub fn glance(&mut self, nodes: u64) -> Result<Win, Failure> {
        self.attack(Scope { is_glance: true, ..self.scope(MAX_PLIES, nodes) })
    }

    /// A short win by fours, if `nodes` are enough, and the length within which there is none.
    pub fn any_fours(&mut self, nodes: u64) -> Result<(Win, u16), Failure> {
        let (mut scope, mut too_few) = (self.scope(3, nodes), 0);
        loop {
            let started = self.meter.nodes;
            match self.attack(scope) {
                Err(Failure::OutOfScope) => too_few = scope.plies,
                result => return result.map(|win| (win, too_few)),
            }
            // A very long win would take many steps, and each goes over the same lines again.
            let step = self.meter.nodes - started;
            if step >= LONG_STEP_NODES {
                let node_limit = scope.node_limit.min(self.meter.nodes + DIVE_SHARE * step);
                match self.attack(Scope { plies: MAX_PLIES, node_limit, ..scope }) {
                    Err(Failure::OutOfNodes) => {}
                    result => return result.map(|win| (win, too_few)),
                }
            }
            scope.plies = (too_few + 2 + too_few / 6 * 2).min(MAX_PLIES);
        }
    }

    /// The shortest win by fours that `nodes` suffice to find, and whether none is shorter.
    pub fn shortest_fours(&mut self, nodes: u64) -> Result<(Win, bool), Failure> {
        let scope = self.scope(MAX_PLIES, nodes);
        let (win, too_few) = self.any_fours(nodes)?;
        Ok(self.shorten(win, too_few, scope))
    }

    /// Whether `nodes` suffice to leave a shortest win in the table. Another call goes on from the
    /// shortest so far, and does not climb through all lengths again.
    pub fn shorten_noted_fours(&mut self, nodes: u64) -> bool {
        match self.noted_fours() {
            Some(win) => self.shorten(win, 0, self.scope(MAX_PLIES, nodes)).1,
            None => matches!(self.shortest_fours(nodes), Ok((_, true))),
        }
    }

    fn shorten(&mut self, mut win: Win, too_few: u16, scope: Scope) -> (Win, bool) {
        while win.plies > too_few + 2 {
            match self.attack(Scope { plies: win.plies - 2, ..scope }) {
                Ok(shorter) => win = shorter,
                Err(failure) => return (win, failure != Failure::OutOfNodes),
            }
        }
        (win, true)
    }

    /// The length of the attacker's win by fours, if it has just made a four that starts one.
    pub fn fours_after_four(&mut self) -> Result<u16, Failure> {
        if !self.position.can_make(!self.position.to_move(), Threat::Five) {
            return Err(Failure::Refuted);
        }
        self.beat_every_block(|this| this.any_fours(u64::MAX).map(|(win, _)| win))
    }

    /// The win by fours that the table holds.
    pub fn noted_fours(&self) -> Option<Win> {
        let entry = self.table.probe(self.position.hash())?;
        entry.best.map(|square| Win { square, plies: entry.plies })
    }

    fn scope(&self, plies: u16, nodes: u64) -> Scope {
        let node_limit = self.meter.nodes.saturating_add(nodes);
        Scope { plies, node_limit, is_glance: false, latest: None }
    }

    fn attack(&mut self, scope: Scope) -> Result<Win, Failure> {
        let us = self.position.to_move();
        if let Some(square) = self.position.squares(us, Threat::Five).iter().next() {
            return Ok(Win { square, plies: 1 });
        }
        if !self.position.can_make(us, Threat::Four) {
            return Err(Failure::Refuted);
        }
        if let Some(win) = self.position.evident_win()
            && win.plies <= scope.plies.into()
            && self.position.makes(us, Threat::Four, win.square)
        {
            return Ok(Win { square: win.square, plies: win.plies as u16 });
        }
        if scope.plies < 3 || (scope.plies < 5 && self.quick_wins_are_evident()) {
            return Err(Failure::OutOfScope);
        }
        let hash = self.position.hash();
        if let Some(known) = self.recall(hash, scope) {
            return known;
        }
        let started = self.meter.nodes;
        let result = self.try_fours(scope);
        let entry = match result {
            Ok(Win { square, plies }) => Entry::proved(Some(square), plies),
            Err(Failure::Refuted) => Entry::REFUTED,
            Err(Failure::OutOfScope) if !scope.is_glance => {
                Entry { plies: scope.plies, ..Entry::open(1.0) }
            }
            Err(_) => return result,
        };
        self.table.store(hash, entry, self.meter.nodes - started);
        result
    }

    fn recall(&self, hash: u64, scope: Scope) -> Option<Result<Win, Failure>> {
        let entry @ Entry { best, plies, .. } = self.table.probe(hash)?;
        match best {
            Some(square) => (plies <= scope.plies).then_some(Ok(Win { square, plies })),
            None if entry.is_refuted() => Some(Err(Failure::Refuted)),
            None => (plies >= scope.plies).then_some(Err(Failure::OutOfScope)),
        }
    }

    /// First the four that won with the same stones, then those that build, then the others.
    fn try_fours(&mut self, scope: Scope) -> Result<Win, Failure> {
        let us = self.position.to_move();
        let (must_block, likeness) =
            (self.position.can_make(!us, Threat::Five), self.position.hash_of(us));
        let mut fours = self.position.squares(us, Threat::Four).clone();
        if must_block {
            fours &= &self.position.blocks();
        }
        let mut failure = match scope.is_glance {
            true => Failure::Refuted,
            false => self.strike_known_failures(&mut fours, scope),
        };
        let hint = self.table.hint(likeness).filter(|&hint| fours.contains(hint));
        for builds in [true, false] {
            if !builds && scope.is_glance && !fours.is_empty() {
                return Err(Failure::OutOfScope);
            }
            for four in hint.into_iter().chain(fours.clone()) {
                let is_due = !builds
                    || must_block
                    || Some(four) == hint
                    || self.position.builds_on(scope.latest, four);
                if !is_due || !fours.contains(four) {
                    continue;
                }
                fours.remove(four);
                if self.meter.nodes >= scope.node_limit || self.meter.is_out {
                    return Err(Failure::OutOfNodes);
                }
                match self.try_four(four, scope) {
                    Ok(plies) => {
                        self.table.note_hint(likeness, four);
                        return Ok(Win { square: four, plies: plies + 1 });
                    }
                    Err(Failure::OutOfNodes) => return Err(Failure::OutOfNodes),
                    Err(reason) => failure = failure.max(reason),
                }
            }
        }
        Err(failure)
    }

    /// Unrelated fours come in every order, so most lead to a position that has been seen. They are
    /// looked up together, so that the waits for memory overlap.
    fn strike_known_failures(&self, fours: &mut SquareSet, scope: Scope) -> Failure {
        let (mut sequels, mut count) = ([(Square::default(), 0); MOST_LOOK_UPS], 0);
        let sequel = |four| Some((four, self.position.hash_after_block(four)?));
        for (slot, (four, hash)) in sequels.iter_mut().zip(fours.iter().filter_map(sequel)) {
            self.table.prefetch(hash);
            (*slot, count) = ((four, hash), count + 1);
        }
        let mut failure = Failure::Refuted;
        for &(four, hash) in &sequels[..count] {
            if let Some(Err(reason)) = self.recall(hash, scope.after(four)) {
                fours.remove(four);
                failure = failure.max(reason);
            }
        }
        failure
    }

    fn try_four(&mut self, four: Square, scope: Scope) -> Result<u16, Failure> {
        if self.position.is_forbidden(four) {
            return Err(Failure::Refuted);
        }
        self.after(four, |this| this.beat_every_block(|this| this.attack(scope.after(four))))
    }

    /// The plies to the five, if the attacker goes on to win however its four is answered.
    fn beat_every_block(
        &mut self,
        go_on: impl Fn(&mut Self) -> Result<Win, Failure>,
    ) -> Result<u16, Failure> {
        if self.position.can_make(self.position.to_move(), Threat::Five)
            || self.position.is_played_out()
        {
            return Err(Failure::Refuted);
        }
        let mut slowest = 2;
        for block in self.position.blocks() {
            if !self.position.is_forbidden(block) {
                slowest = slowest.max(self.after(block, &go_on)?.plies + 1);
            }
        }
        Ok(slowest)
    }

    /// Whether only a four that the position itself calls winning could win at once.
    fn quick_wins_are_evident(&self) -> bool {
        let (position, us) = (&*self.position, self.position.to_move());
        // A four is certain to be stopped unless it wins, or might be a foul, or its block might.
        let fours = position.squares(us, Threat::Four);
        !position.can_make(us, Threat::WinningFour)
            && !position.can_make(!us, Threat::Suspect)
            && !position.squares(us, Threat::Suspect).iter().any(|square| {
                fours.contains(square) && position.patterns(square, us).contains(&Pattern::OpenFour)
            })
    }
}
