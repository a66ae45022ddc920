//! The solver's answer about one position, and its proof as a game record.

mod claim;
mod proof_file;

pub use claim::Claim;

use super::json::{VERSION, with_game};
use super::lowercase;
use crate::limits::{Instant, Limits};
use crate::record::{Export, Format, Move, Record, RuleSource, Setup, Tree, Variation};
use crate::solve::{Budget, Finding, FoundMoves, Mode, Proof, Puzzle, Solution, Solver};
use crate::text::cannot_write;
use anyhow::{Context, Result, bail};
use serde_json::{Value, json};
use std::path::Path;
use std::time::Duration;

const DEFAULT_TIME: Duration = Duration::from_secs(30);

/// For a whole question that starts now.
pub fn limits(nodes: Option<u64>, time: Option<Duration>) -> Limits {
    Limits { turn: time.or(nodes.is_none().then_some(DEFAULT_TIME)), nodes, ..Limits::none() }
}

/// The format of a proof's file. A board that it cannot hold is refused before the search.
pub fn proof_format(name: &Path, game: &Variation) -> Result<Format> {
    let format = Format::for_writing(name).filter(|it| matches!(it, Format::Sgf | Format::RenLib));
    let format =
        format.context("the name must end in .sgf or .lib").with_context(|| cannot_write(name))?;
    Export::new(&mut Vec::new(), format, None).add(&Record::from(game))?;
    Ok(format)
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Question {
    /// Does the side to move win?
    Win,
    /// With which first moves does it?
    AllWins,
    /// Which of its moves stop the opponent's win?
    Defences,
}

impl Question {
    pub fn new(lists_wins: bool, lists_defences: bool) -> Self {
        match (lists_wins, lists_defences) {
            (true, _) => Self::AllWins,
            (_, true) => Self::Defences,
            _ => Self::Win,
        }
    }
}

pub struct Answer {
    pub position: Variation,
    pub question: Question,
    /// The win that was sought, with the attacker to move.
    pub puzzle: Puzzle,
    pub solution: Solution,
    /// The wins or the defences, if they were asked for.
    pub moves: FoundMoves,
    pub nodes: u64,
    pub elapsed: Duration,
}

impl Answer {
    pub fn new(
        solver: &mut Solver,
        position: Variation,
        (question, mode): (Question, Mode),
        budget: &Budget,
    ) -> Result<Self> {
        if let Some(verdict) = position.verdict() {
            bail!("the game is over ({verdict})");
        }
        let (started, to_move) = (Instant::now(), position.to_move());
        let asked =
            Puzzle { board: position.board().clone(), rule: position.rule(), to_move, mode };
        let attacker = if question == Question::Defences { !to_move } else { to_move };
        let puzzle = Puzzle { to_move: attacker, ..asked.clone() };
        let solution = solver.solve(&puzzle, budget);
        let mut moves = match (question, solution.finding) {
            (Question::Win, _) | (_, Finding::None) => FoundMoves::default(),
            (Question::AllWins, _) => solver.winning_moves(&asked, budget),
            (Question::Defences, _) => solver.defences(&asked, budget),
        };
        if let (Question::AllWins, Some(&first)) = (question, solution.line.first()) {
            moves.confirm(first);
        }
        let (nodes, elapsed) = (budget.spent(), started.elapsed());
        Ok(Self { position, question, puzzle, solution, moves, nodes, elapsed })
    }

    /// The proof of the win as a record, and the number of its moves.
    pub fn prove(&self, solver: &mut Solver, budget: &Budget) -> Result<(Record, usize)> {
        let proof = solver.prove(&self.puzzle, budget).context("the proof is not written")?;
        let mut record = self.lead_in()?;
        let before = record.tree.node_count();
        proof.write(&mut record)?;
        let moves = record.tree.node_count() - before;
        Ok((record, moves))
    }

    /// The play up to the attacker's first move. Where that would have ended the game, as a foul
    /// that nobody claimed does, the stones are set up instead.
    fn lead_in(&self) -> Result<Record> {
        let mut line = self.position.clone();
        if self.question == Question::Defences {
            line.play(Move::Pass)?;
        }
        let (mut record, mut replayed) = (Record::from(&line), line.at(0));
        if line.is_over() || line.moves().iter().any(|&played| replayed.play(played).is_err()) {
            let cells = line.board().occupied().collect();
            record.tree = Tree::new(Setup { cells, to_move: Some(line.to_move()) });
            (record.verdict, record.opening) = Default::default();
        }
        Ok(record)
    }

    pub fn to_json(&self, rule_source: RuleSource) -> Value {
        let notation = self.position.notation();
        let mut answer = json!({
            "mode": self.puzzle.mode.name(),
            "ply": self.position.moves().len(),
            "to_move": lowercase(self.position.to_move()),
            "attacker": lowercase(self.puzzle.to_move),
            "result": self.solution.finding.name(),
            "line": notation.names(&self.solution.line),
            "shortest": self.solution.is_shortest,
            "nodes": self.nodes,
            "time_ms": self.elapsed.as_micros() as f64 / 1000.0,
        });
        if self.question != Question::Win {
            let name = if self.question == Question::AllWins { "wins" } else { "defences" };
            answer[name] = json!(notation.names(&self.moves.found));
            answer["undecided"] = json!(notation.names(&self.moves.undecided));
        }
        with_game(answer, &self.position, rule_source)
    }
}

/// A claim that its proof bears out.
pub struct Verified {
    pub claim: Claim,
    /// The most that the win takes.
    pub plies: u16,
}

impl Verified {
    /// Checks the proof in a record with the plain referee.
    pub fn new(record: &Record, is_library: bool) -> Result<Self> {
        let claim = Claim::of(record, is_library)?;
        let plies = Proof::read(record, &claim)?.check(|point| record.notation().name(point))?;
        Ok(Self { claim, plies })
    }

    /// What the user should hear, though the proof holds.
    pub fn doubt(&self) -> Option<String> {
        let (number, foul) = self.claim.set_up_foul?;
        Some(format!("move {number} is taken for a set-up stone: in play it is a forbidden {foul}"))
    }

    pub fn to_json(&self) -> Value {
        json!({
            "version": VERSION,
            "result": Finding::Win.name(),
            "attacker": lowercase(self.claim.attacker),
            "rule": self.claim.rule.name(),
            "plies": self.plies,
        })
    }
}
