//! A game that a program plays on, move by move.

use crate::game::{Cell, Point};
use crate::record::{
    Choices, Loaded, Move, OpeningNotes, Record, Rows, RuleSource, Source, Tree, Variation,
};
use crate::study::json::{result_json, with_game};
use crate::study::lowercase;
use crate::study::play::{check_move, ending};
use crate::text::quote;
use anyhow::{Context, Result, bail, ensure};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};
use std::path::Path;
use std::sync::Arc;

/// Moves change only the line, so that they and copies are cheap whatever the record holds.
#[derive(Clone)]
pub struct Game {
    origin: Arc<Origin>,
    line: Variation,
    /// Black's name, then White's.
    pub players: [String; 2],
}

/// The game as it was read.
struct Origin {
    record: Record,
    moves: Vec<Move>,
    /// How many moves its opening rule governs.
    ruled_moves: usize,
    /// Which game of its file it is.
    number: usize,
}

/// A game on its way to another process or worker: its SGF, and what that does not say.
#[derive(Serialize, Deserialize)]
struct Snapshot {
    version: u32,
    sgf: String,
    rows: Rows,
    rule_source: RuleSource,
    number: usize,
    moves: usize,
}

const SNAPSHOT_VERSION: u32 = 1;

impl Game {
    /// `line` is the main line of what was loaded.
    pub(super) fn new(Loaded { record, number, .. }: Loaded, line: Variation) -> Self {
        let (players, moves) = (record.players.clone(), line.moves().to_vec());
        let ruled_moves = record.opening.ruled_moves();
        Self { origin: Arc::new(Origin { record, moves, ruled_moves, number }), line, players }
    }

    pub(super) fn line(&self) -> &Variation {
        &self.line
    }

    pub(super) fn number(&self) -> usize {
        self.origin.number
    }

    pub(super) fn rule_source(&self) -> RuleSource {
        self.origin.record.rule_source
    }

    /// How many of the record's moves still stand.
    fn kept(&self) -> usize {
        let pairs = self.line.moves().iter().zip(&self.origin.moves);
        pairs.take_while(|(new, old)| new == old).count()
    }

    /// The record as it stands. With a move that was taken back goes all that branched off there.
    pub(super) fn record(&self) -> Record {
        let Origin { record, moves: recorded, .. } = &*self.origin;
        let mut record = Record { players: self.players.clone(), ..record.clone() };
        let moves = self.line.moves();
        if moves == recorded {
            return record;
        }
        let kept = self.kept();
        let nodes = record.line_to(record.tree.end_of(Tree::ROOT)).1;
        // The first moves have no nodes if the file gave them as set-up stones.
        match (kept + nodes.len()).checked_sub(recorded.len() + 1).map(|index| nodes[index]) {
            Some(last_kept) => {
                let tree = &mut record.tree;
                let undone: Vec<_> = tree.children(last_kept).collect();
                undone.into_iter().for_each(|node| tree.remove(node));
                tree.add_line(last_kept, self.line.mover(kept), &moves[kept..]);
            }
            None => {
                let notes = record.tree.notes(Tree::ROOT).clone();
                record.tree = Record::from(&self.line).tree;
                *record.tree.notes_mut(Tree::ROOT) = notes;
            }
        }
        Record { opening: self.opening(), verdict: ending(&self.line), ..record }
    }

    /// The swaps and the offers of a record hold only while its opening's moves stand.
    pub(super) fn opening(&self) -> OpeningNotes {
        let kept = self.kept();
        let (notes, recorded) = (&self.origin.record.opening, self.origin.moves.len());
        let length = notes.length.min(kept);
        match kept >= self.origin.ruled_moves.min(recorded) {
            true => OpeningNotes { length, ..notes.clone() },
            false => OpeningNotes { length, rule: notes.rule.clone(), ..OpeningNotes::default() },
        }
    }

    /// Plays a move such as `h8`, `7,7` or `pass`. A refusal changes nothing.
    pub fn play(&mut self, name: &str) -> Result<()> {
        let played = self.parse(name)?;
        self.ensure_unfinished()?;
        self.check(played)?;
        self.line.play(played)
    }

    /// Takes back the last move, and names it.
    pub fn undo(&mut self) -> Result<String> {
        let played = self.line.undo().context("there is no move to take back")?;
        Ok(self.line.notation().name(played))
    }

    /// The column and the row of a point, from 0 at the top left.
    pub fn point(&self, name: &str) -> Result<(u8, u8)> {
        let size = self.line.size();
        let point = self.parse(name)?.point().filter(|&point| size.contains(point));
        let Point { x, y } =
            point.with_context(|| format!("{} is no point of the {size} board", quote(name)))?;
        Ok((x, y))
    }

    fn parse(&self, name: &str) -> Result<Move> {
        let played = self.line.notation().parse(name.trim());
        played.with_context(|| format!("{} is not a move such as h8", quote(name)))
    }

    pub(super) fn ensure_unfinished(&self) -> Result<()> {
        ending(&self.line).map_or(Ok(()), |verdict| bail!("the game is over ({verdict})"))
    }

    /// Refuses a foul, and what the rule or the opening rule does not allow.
    fn check(&self, played: Move) -> Result<()> {
        check_move(&self.line, played).and_then(|()| self.check_opening(played))
    }

    fn check_opening(&self, played: Move) -> Result<()> {
        let notes = &self.origin.record.opening;
        let is_ruled = self.line.moves().len() < self.origin.ruled_moves;
        if let Some(rule) = is_ruled.then(|| notes.known_rule()).flatten() {
            let (notes, mut next) = (self.opening(), self.line.clone());
            next.play(played)?;
            // A game that has left its rule is bound by it no more.
            if notes.replay(rule, &self.line).is_ok() {
                notes.replay(rule, &next)?;
            }
        }
        Ok(())
    }

    /// The empty points that the opening rule does not allow now.
    pub(super) fn ruled_out(&self) -> Vec<Point> {
        let is_barred = |&point: &Point| self.check_opening(point.into()).is_err();
        self.line.board().empty_points().filter(is_barred).collect()
    }

    /// Row by row. A pass is among them only if there is no other.
    fn legal_moves(&self) -> Vec<Move> {
        if ending(&self.line).is_some() {
            return Vec::new();
        }
        let stones = self.line.board().empty_points().map(Move::Stone);
        let legal: Vec<_> = stones.filter(|&played| self.check(played).is_ok()).collect();
        if legal.is_empty() && self.line.must_pass() { vec![Move::Pass] } else { legal }
    }

    /// One thing about the game, by the name that the packages give it.
    pub fn field(&self, name: &str) -> Value {
        let (line, record) = (&self.line, &self.origin.record);
        let (notation, size) = (line.notation(), line.size());
        match name {
            "players" => json!(self.players),
            "rows" => json!(line.rows()),
            "to_move" => json!(lowercase(line.to_move())),
            "legal_moves" => json!(notation.names(&self.legal_moves())),
            "forbidden_moves" => json!(notation.names(&line.forbidden_points())),
            "is_over" => json!(ending(line).is_some()),
            "result" => {
                let recorded = record.verdict.clone().filter(|_| line.moves() == self.origin.moves);
                json!(recorded.or_else(|| ending(line)).as_ref().map(result_json))
            }
            "board" => {
                let stone = |x, y| match line.board()[Point::new(x, y)] {
                    Cell::Stone(color) => Some(lowercase(color)),
                    _ => None,
                };
                let row = |y| (0..size.width()).map(|x| stone(x, y)).collect::<Vec<_>>();
                (0..size.height()).map(row).collect()
            }
            "details" => {
                let details = record.tree.notes(Tree::ROOT).details.iter().rev();
                details
                    .map(|(name, text)| (name.clone(), json!(text)))
                    .collect::<Map<_, _>>()
                    .into()
            }
            _ => with_game(json!({}), line, record.rule_source)[name].take(),
        }
    }

    pub fn snapshot(&self) -> Result<String> {
        let record = self.record();
        Ok(serde_json::to_string(&Snapshot {
            version: SNAPSHOT_VERSION,
            sgf: record.to_sgf(),
            rows: record.rows,
            rule_source: record.rule_source,
            number: self.number(),
            moves: self.line.moves().len(),
        })?)
    }

    pub fn restore(snapshot: &str) -> Result<Self> {
        let Snapshot { version, sgf, rows, rule_source, number, moves } =
            serde_json::from_str(snapshot).context("this is no stored game")?;
        ensure!(version == SNAPSHOT_VERSION, "the stored game needs a newer Pentad");
        let choices = Choices { rows: Some(rows), ..Choices::default() };
        let source = Source::from_bytes(sgf.into_bytes(), Path::new("the game"), choices)?;
        let mut loaded = source.chosen_game()?;
        // The referee may take set-up stones for moves, which they were not.
        let line = loaded.referee().ok().filter(|line| line.moves().len() == moves);
        let line = line.unwrap_or_else(|| loaded.record.main_line());
        (loaded.number, loaded.record.rule_source) = (number, rule_source);
        Ok(Self::new(loaded, line))
    }
}
