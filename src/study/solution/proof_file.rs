//! A proof as a game record, in which a pass leads to the attacker's threat.

use super::claim::Claim;
use crate::game::{Board, Cell, Color, Outcome, Point, Rule, referee};
use crate::record::{Move, NodeId, Notation, Record, Step, Tree};
use crate::solve::{PlanId, Proof, Strategy, WinningPlan};
use anyhow::{Context, Result, bail, ensure};

impl Proof {
    /// Adds the whole proof to a record whose main line ends in its position.
    pub fn write(&self, record: &mut Record) -> Result<()> {
        let tree = &mut record.tree;
        let start = tree.main_line().last().unwrap_or(Tree::ROOT);
        tree.notes_mut(start).say(&Claim::comment(self.attacker, self.rule));
        Writer { proof: self, board: self.board.clone(), tree }.plan(start, self.plan)
    }

    /// Reads the proof of a claim in `record`. Each of its lines must be legal, and end in the win.
    pub fn read(record: &Record, claim: &Claim) -> Result<Self> {
        let Claim { start, attacker, rule, .. } = *claim;
        let (tree, board, notation) = (&record.tree, claim.board.clone(), record.notation());
        let (strategy, line) = Default::default();
        let mut reader = Reader { tree, board, rule, attacker, strategy, line, notation };
        let plan = reader.plan(start)?;
        Ok(Self { board: reader.board, rule, attacker, strategy: reader.strategy, plan })
    }
}

struct Writer<'a> {
    proof: &'a Proof,
    board: Board,
    tree: &'a mut Tree,
}

impl Writer<'_> {
    fn plan(&mut self, parent: NodeId, id: PlanId) -> Result<()> {
        let (attacker, plan) = (self.proof.attacker, &self.proof.strategy[id]);
        let node = self.tree.add(parent, Step::Move(attacker, plan.attack.into()));
        if self.wins(plan.attack) {
            return Ok(());
        }
        self.board[plan.attack] = Cell::Stone(attacker);
        let mut answers = plan.answers.clone();
        // The main line of the file is the defence that takes most to beat.
        answers.sort_by_key(|answer| std::cmp::Reverse(answer.1));
        for (reply, answer) in answers {
            let replied = self.tree.add(node, Step::Move(!attacker, reply.into()));
            self.board[reply] = Cell::Stone(!attacker);
            self.plan(replied, answer)?;
            self.board[reply] = Cell::Empty;
        }
        if let Some(threat) = plan.threat {
            let passed = self.tree.add(node, Step::Move(!attacker, Move::Pass));
            self.plan(passed, threat)?;
        } else if plan.answers.is_empty() {
            self.finish(node)?;
        }
        self.board[plan.attack] = Cell::Empty;
        Ok(())
    }

    /// Plays out a four that cannot be stopped: a block, where one may be tried, and the five.
    fn finish(&mut self, four: NodeId) -> Result<()> {
        let (defender, rule) = (!self.proof.attacker, self.proof.rule);
        let five = |this: &Self| this.board.empty_points().find(|&point| this.wins(point));
        let is_permitted =
            |&block: &Point| referee::foul(&self.board, rule, defender, block).is_none();
        let block = five(self).filter(is_permitted);
        block.into_iter().for_each(|block| self.board[block] = Cell::Stone(defender));
        let last = five(self);
        block.into_iter().for_each(|block| self.board[block] = Cell::Empty);
        let moves =
            [block.map_or(Move::Pass, Move::Stone), last.context("a line has no end")?.into()];
        self.tree.add_line(four, defender, &moves);
        Ok(())
    }

    fn wins(&self, point: Point) -> bool {
        referee::wins(&self.board, self.proof.rule, self.proof.attacker, point)
    }
}

struct Reader<'a> {
    tree: &'a Tree,
    board: Board,
    rule: Rule,
    attacker: Color,
    strategy: Strategy,
    line: Vec<Move>,
    notation: Notation,
}

impl Reader<'_> {
    /// The plan of the attacker's move after `parent`.
    fn plan(&mut self, parent: NodeId) -> Result<PlanId> {
        let (tree, attacker) = (self.tree, self.attacker);
        let mut attacks = tree.children(parent);
        let node = attacks.next().with_context(|| self.at(format!("{attacker} has no answer")))?;
        ensure!(attacks.next().is_none(), self.at(format!("{attacker} has more than one move")));
        let (attack, outcome) = self.play(node, attacker)?;
        let mut plan =
            WinningPlan::new(attack.with_context(|| self.at(format!("{attacker} has passed")))?);
        if let Some(Outcome::Foul(foul)) = outcome {
            bail!(self.at(format!("{attacker}'s last move is a forbidden {foul}")));
        }
        let is_won = outcome == Some(Outcome::Five(attacker));
        match (is_won, tree.children(node).next()) {
            (true, Some(_)) => bail!(self.at("play goes on past the five".into())),
            (false, None) => bail!(self.at("the line ends without a five".into())),
            _ => tree.children(node).try_for_each(|reply| self.reply(reply, &mut plan))?,
        }
        self.undo();
        Ok(self.strategy.add(plan))
    }

    fn reply(&mut self, node: NodeId, plan: &mut WinningPlan) -> Result<()> {
        let defender = !self.attacker;
        match self.play(node, defender)? {
            (_, Some(Outcome::Five(_))) => bail!(self.at(format!("{defender} has five"))),
            (_, Some(Outcome::Foul(_))) => {}
            (Some(reply), _) if plan.answer_to(reply).is_none() => {
                self.sequel(node)?.into_iter().for_each(|answer| plan.answer(reply, answer))
            }
            (None, _) if plan.threat.is_none() => plan.threat = self.sequel(node)?,
            _ => bail!(self.at("the same reply is given twice".into())),
        }
        self.undo();
        Ok(())
    }

    /// The plan after a reply, unless that is a five, which needs none. Were it listed, it would
    /// also be played where the plan serves as a threat, and its point may be taken.
    fn sequel(&mut self, reply: NodeId) -> Result<Option<PlanId>> {
        let (plan, tree) = (self.plan(reply)?, self.tree);
        let goes_on = tree.children(reply).any(|attack| tree.children(attack).next().is_some());
        Ok(goes_on.then_some(plan))
    }

    /// Makes the move of `node`, and says where it is and how it ends the game.
    fn play(&mut self, node: NodeId, mover: Color) -> Result<(Option<Point>, Option<Outcome>)> {
        let played = match *self.tree.step(node) {
            Step::Move(color, played) if color == mover => played,
            _ => bail!(self.at(format!("a move of {mover}'s is missing"))),
        };
        self.line.push(played);
        let Some(point) = played.point() else { return Ok((None, None)) };
        let is_empty = self.board.size().contains(point) && self.board[point] == Cell::Empty;
        ensure!(is_empty, self.at("the last move has no empty point to stand on".into()));
        let outcome = Outcome::after(&self.board, self.rule, mover, point);
        self.board[point] = Cell::Stone(mover);
        Ok((Some(point), outcome))
    }

    fn undo(&mut self) {
        if let Some(Move::Stone(point)) = self.line.pop() {
            self.board[point] = Cell::Empty;
        }
    }

    fn at(&self, what: String) -> String {
        match self.notation.names(&self.line).join(" ") {
            line if line.is_empty() => what,
            line => format!("after {line}, {what}"),
        }
    }
}
