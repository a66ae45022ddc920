//! A record fresh from its file, which can still say where in that file a fault lies.

use super::draft::{Draft, Places, move_at};
use super::one_line::keep_line;
use super::tree::Visit;
use super::variation::{check_setup, check_vacant};
use super::{Choices, Format, Move, NodeId, Record, RuleSource, Step, Tree, Variation};
use super::{Hint, Refusal, Warning};
use crate::game::{Board, Cell, Size};
use crate::message::{Message, message};
use crate::opening::OpeningRule;
use anyhow::{Error, Result, anyhow, ensure};

#[derive(Debug)]
pub struct Loaded {
    pub record: Record,
    /// Which game of its file this is, counting from 1.
    pub number: usize,
    format: Format,
    warnings: Vec<Warning>,
    /// What starts an error: the file and the game. Typed moves have none.
    origin: Option<Message>,
    places: Places,
    is_size_known: bool,
}

impl Loaded {
    pub(super) fn new(
        mut draft: Draft,
        format: Format,
        choices: &Choices,
        number: usize,
        origin: Option<Message>,
    ) -> Result<Self> {
        if let Some(line) = choices.variation.or(choices.game.filter(|_| format == Format::RenLib))
        {
            keep_line(&mut draft, line, format, choices)?;
        }
        let Draft { mut record, rule, size, rows, places, warnings, .. } = draft;
        (record.rule, record.rule_source) = match (choices.rule, rule) {
            (Some(rule), _) => (rule, RuleSource::Option),
            (None, Some(rule)) => (rule, RuleSource::File),
            (None, None) => {
                let implied = choices.opening_rule.and_then(OpeningRule::game_rule);
                (implied.unwrap_or(format.assumed_rule()), RuleSource::Default)
            }
        };
        if let Some(opening_rule) = choices.opening_rule {
            record.opening.rule = opening_rule.to_string();
        }
        if let (Some(recorded), Some(chosen)) = (size, choices.size) {
            ensure!(
                recorded == chosen,
                message!(
                    "size-differs",
                    "the game's board is {recorded}, not {chosen}",
                    recorded = recorded.to_string(),
                    chosen = chosen.to_string()
                )
            );
        }
        record.size = size.or(choices.size).unwrap_or(Size::STANDARD);
        record.rows = choices.rows.or(rows).unwrap_or(format.rows());
        let reason = record.verdict.as_mut().map(|verdict| &mut verdict.reason);
        for text in record.players.iter_mut().chain(reason) {
            *text = text.replace(char::is_control, " ").trim().to_owned();
        }
        let is_size_known = size.is_some();
        let mut loaded = Self { record, number, warnings, format, origin, places, is_size_known };
        if format != Format::MoveList {
            loaded.choose_mover(choices)?;
        }
        Ok(loaded)
    }

    pub fn warnings(&self) -> &[Warning] {
        &self.warnings
    }

    pub(super) fn warn(&mut self, warning: Warning) {
        self.warnings.push(warning);
    }

    /// A file has its own stones, but a puzzle's may not say who is to move.
    fn choose_mover(&mut self, Choices { stones, .. }: &Choices) -> Result<()> {
        let advice = "goes with a list of moves, or stands alone";
        ensure!(stones.points == [None, None], "setting up stones {advice}");
        if stones.to_move.is_some() {
            let tree = &mut self.record.tree;
            if tree.main_moves().next().is_some() {
                let cause = format!("choosing the side to move {advice}");
                return Err(Refusal::error(cause.into(), Hint::TurnWithMoves));
            }
            let last = tree.main_line().last().and_then(|node| tree.setup_mut(node));
            last.into_iter().for_each(|setup| setup.to_move = stones.to_move);
        }
        Ok(())
    }

    /// Plays out the main line. The referee's verdict replaces the file's.
    pub fn referee(&mut self) -> Result<Variation> {
        let Record { rule, rule_source, size, rows, .. } = self.record;
        let overlooks_fouls =
            self.format.may_have_unclaimed_fouls() || rule_source == RuleSource::File;
        let mut line = Variation::new(rule, size, rows);
        let mut next = Some(Tree::ROOT);
        while let Some(node) = next {
            if matches!(self.record.tree.step(node), Step::Move(_, Move::Stone(_)))
                && overlooks_fouls
                && let Some(foul) = line.overlook_foul()
            {
                let number = line.moves().len();
                let doubt = message!(
                    "doubt-foul",
                    "move {number} is a forbidden {foul}, but play went on",
                    number = number,
                    foul = Message::from(foul)
                );
                self.warn(Warning::Doubt(doubt));
            }
            line.follow(self.record.tree.step(node)).map_err(|error| {
                let hint = line.verdict().map(|verdict| Hint::GameOver { rule, verdict });
                self.fault_at(node, error, hint)
            })?;
            next = self.record.tree.children(node).next();
        }
        line.opening = self.record.opening.length.min(line.moves().len());
        self.record.verdict = line.verdict().or(self.record.verdict.take());
        // SGF has no other way to give an opening, so `--ply` counts such stones as moves.
        let has_opening_stones = self.format == Format::Sgf && !line.start().cells.is_empty();
        Ok(has_opening_stones.then(|| line.played_from_empty_board()).flatten().unwrap_or(line))
    }

    /// Gives a game whose file states no result the referee's, if its rule is known.
    pub fn settle_result(&mut self) {
        let record = &mut self.record;
        if record.verdict.is_none() && record.rule_source != RuleSource::Default {
            let line = record.main_line();
            let is_whole = line.moves().len() == record.tree.main_moves().count();
            record.verdict = line.verdict().filter(|_| is_whole);
        }
    }

    /// Checks that every stone of every variation has an empty point to stand on. The rules are
    /// not asked, since libraries go on past fouls and fives.
    pub fn check_tree(&self) -> Result<()> {
        let (tree, notation) = (&self.record.tree, self.record.notation());
        let mut board = Board::new(self.record.size);
        let mut replaced = Vec::new();
        for visit in tree.walk() {
            let (Visit::Enter(node) | Visit::Leave(node)) = visit;
            let cells = match *tree.step(node) {
                Step::Move(color, Move::Stone(point)) => &[(point, Cell::Stone(color))][..],
                Step::Move(_, Move::Pass) => &[],
                Step::SetUp(ref setup) => &setup.cells,
            };
            if visit == Visit::Leave(node) {
                for (point, cell) in replaced.drain(replaced.len() - cells.len()..) {
                    board[point] = cell;
                }
                continue;
            }
            let checked = match tree.step(node) {
                Step::SetUp(setup) => check_setup(setup, board.size(), notation),
                _ => cells.iter().try_for_each(|cell| check_vacant(&board, cell.0, notation)),
            };
            checked.map_err(|error| self.fault_at(node, error, None))?;
            for &(point, cell) in cells {
                replaced.push((point, std::mem::replace(&mut board[point], cell)));
            }
        }
        Ok(())
    }

    /// An error that says where in the file `node` is.
    pub fn fault(&self, node: NodeId, error: Error) -> Error {
        self.fault_at(node, error, None)
    }

    fn fault_at(&self, node: NodeId, error: Error, hint: Option<Hint>) -> Error {
        let (tree, size) = (&self.record.tree, self.record.size);
        let is_move = |node: &NodeId| matches!(tree.step(*node), Step::Move(..));
        let place = self.places.of(node);
        let (place, is_off_board) = match tree.step(node) {
            Step::Move(_, played) => {
                let number = tree.path(node).into_iter().filter(is_move).count();
                let is_off_board = played.point().is_some_and(|point| !size.contains(point));
                (move_at(place, number), is_off_board)
            }
            Step::SetUp(setup) => {
                let place =
                    if self.format == Format::Sgf { place.into() } else { Message::default() };
                (place, setup.cells.iter().any(|cell| !size.contains(cell.0)))
            }
        };
        let cause = Message::at(place, Message::of(&error));
        let error =
            match hint.or((is_off_board && !self.is_size_known).then_some(Hint::SizeAssumed)) {
                Some(hint) => Refusal::error(cause, hint),
                None => anyhow!(cause),
            };
        with_origin(error, self.origin.clone())
    }
}

pub(super) fn with_origin(error: Error, origin: Option<Message>) -> Error {
    match origin {
        Some(origin) => error.context(origin),
        None => error,
    }
}
