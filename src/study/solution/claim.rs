//! What a proof's file claims, and the referee's look at the play that leads up to it.

use crate::game::{Board, Cell, Color, Foul, Outcome, Rule};
use crate::record::{Move, NodeId, Record, RuleSource, Step, Tree};
use crate::text::quote;
use anyhow::{Context, Result, bail, ensure};

/// Starts the comment of the node at which the proof begins. A library has no other way to tell
/// the puzzle's stones from the proof's, or to name the rule.
const MARK: &str = "Pentad proof ";
const VERSION: &str = "1";

/// That `attacker`, who is to move at `start`, wins under `rule`.
pub struct Claim {
    pub attacker: Color,
    pub rule: Rule,
    /// In a library, a move on the way there that can only have been a set-up stone: its number,
    /// and the foul that it would be in play.
    pub set_up_foul: Option<(usize, Foul)>,
    pub(super) start: NodeId,
    pub(super) board: Board,
}

impl Claim {
    pub(super) fn comment(attacker: Color, rule: Rule) -> String {
        format!("{MARK}{VERSION}: {attacker} wins under {rule}")
    }

    /// Without a mark, a record claims that its first move wins. A library writes set-up stones as
    /// moves, so their order is not held against it.
    pub fn of(record: &Record, is_library: bool) -> Result<Self> {
        let tree = &record.tree;
        let (start, stated) = find_mark(tree)?;
        let rule = stated.map_or(record.rule, |(_, rule)| rule);
        ensure!(
            rule == record.rule || record.rule_source == RuleSource::Default,
            "it claims a win under {rule}, and the rule is {}",
            record.rule
        );
        let Some(&Step::Move(attacker, _)) = tree.children(start).next().map(|at| tree.step(at))
        else {
            bail!("it has no first move");
        };
        if let Some((winner, _)) = stated {
            ensure!(
                winner == attacker,
                "it claims that {winner} wins, and starts with a move of {attacker}'s"
            );
        }
        let board = Board::new(record.size);
        let mut claim = Self { attacker, rule, set_up_foul: None, start, board };
        let to_move = claim.play_up(record, is_library)?;
        ensure!(to_move != Some(!attacker), "it starts with a move of {attacker}'s, out of turn");
        ensure!(
            Outcome::standing(&claim.board, rule).is_none(),
            "the game is over before it starts"
        );
        Ok(claim)
    }

    /// Lays out the board, and returns who is then to move, if the record says.
    fn play_up(&mut self, record: &Record, is_library: bool) -> Result<Option<Color>> {
        let (mut to_move, mut number, mut passes) = (None, 0, 0);
        for node in record.tree.path(self.start) {
            let (color, played) = match *record.tree.step(node) {
                Step::SetUp(ref setup) => {
                    for &(point, cell) in &setup.cells {
                        ensure!(record.size.contains(point), "a stone is set up off the board");
                        self.board[point] = cell;
                    }
                    to_move = setup.to_move.or(to_move);
                    continue;
                }
                Step::Move(color, played) => (color, played),
            };
            number += 1;
            let name = || format!("move {number}, {},", record.notation().name(played));
            ensure!(to_move != Some(!color), "{} is {color}'s, out of turn", name());
            to_move = Some(!color);
            passes = if played == Move::Pass { passes + 1 } else { 0 };
            let is_passed_out = passes > 1 && self.rule == Rule::Renju && !is_library;
            ensure!(!is_passed_out, "{} draws the game before the proof starts", name());
            let Move::Stone(point) = played else { continue };
            let is_vacant = record.size.contains(point) && self.board[point] == Cell::Empty;
            ensure!(is_vacant, "{} has no empty point to stand on", name());
            match Outcome::after(&self.board, self.rule, color, point) {
                Some(Outcome::Foul(foul)) if is_library => {
                    _ = self.set_up_foul.get_or_insert((number, foul))
                }
                Some(Outcome::Foul(foul)) => bail!("{} is a forbidden {foul}", name()),
                Some(_) if !is_library => bail!("{} ends the game before the proof starts", name()),
                _ => {}
            }
            self.board[point] = Cell::Stone(color);
        }
        Ok(to_move)
    }
}

/// The node at which the proof begins, with the winner and the rule that it names.
fn find_mark(tree: &Tree) -> Result<(NodeId, Option<(Color, Rule)>)> {
    let mut marks = tree.main_line().flat_map(|node| {
        let lines = tree.notes(node).comment.lines();
        lines.filter_map(move |line| Some((node, line.split_once(MARK)?.1.trim())))
    });
    let Some((start, text)) = marks.next() else {
        let set_up = tree.main_line().take_while(|&node| matches!(tree.step(node), Step::SetUp(_)));
        return Ok((set_up.last().unwrap_or(Tree::ROOT), None));
    };
    ensure!(marks.next().is_none(), "it makes more than one claim");
    let (version, words) = text.split_once(':').unwrap_or((text, ""));
    ensure!(
        version == VERSION,
        "it is not of version {VERSION}, the only one that this Pentad reads"
    );
    let stated = words.split_once(" wins under ").and_then(|(winner, rule)| {
        let is_named = |color: &Color| color.to_string().eq_ignore_ascii_case(winner.trim());
        Color::BOTH.into_iter().find(is_named).zip(Rule::named(rule.trim()))
    });
    let stated =
        stated.with_context(|| format!("{} names no winner and rule", quote(words.trim())))?;
    Ok((start, Some(stated)))
}
