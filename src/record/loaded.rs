//! A record fresh from its file, which can still say where in that file a fault lies.

use super::draft::Draft;
use super::tree::Visit;
use super::variation::{check_setup, check_vacant};
use super::{Choices, Format, Move, NodeId, Record, RuleSource, Step, Tree, Variation};
use crate::files::Place;
use crate::game::{Board, Cell, Size};
use crate::opening::OpeningRule;
use anyhow::{Context, Error, Result, anyhow, ensure};

#[derive(Debug)]
pub struct Loaded {
    pub record: Record,
    /// Which game of its file this is, counting from 1.
    pub number: usize,
    pub warnings: Vec<String>,
    format: Format,
    /// What starts an error: the file and the game.
    origin: String,
    places: Vec<Place>,
    is_size_known: bool,
}

impl Loaded {
    pub(super) fn new(
        draft: Draft,
        format: Format,
        choices: &Choices,
        number: usize,
        origin: String,
    ) -> Result<Self> {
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
            ensure!(recorded == chosen, "the game's board is {recorded}, not {chosen}");
        }
        record.size = size.or(choices.size).unwrap_or(Size::STANDARD);
        record.rows = choices.rows.or(rows).unwrap_or(format.rows());
        let reason = record.verdict.as_mut().map(|verdict| &mut verdict.reason);
        for text in record.players.iter_mut().chain(reason) {
            *text = text.replace(char::is_control, " ").trim().to_owned();
        }
        let is_size_known = size.is_some();
        let mut loaded = Self { record, number, warnings, format, origin, places, is_size_known };
        if let Some(line) = choices.variation.or(choices.game.filter(|_| format == Format::RenLib))
        {
            loaded.keep_line(line)?;
        }
        if format != Format::MoveList {
            loaded.choose_mover(choices)?;
        }
        Ok(loaded)
    }

    /// Drops every line but the one of this number.
    fn keep_line(&mut self, number: usize) -> Result<()> {
        let whole = &self.record.tree;
        let leaf = number.checked_sub(1).and_then(|index| whole.leaves().nth(index));
        let leaf = leaf.with_context(|| {
            format!("there is no variation {number}: the tree has {}", whole.leaves().count())
        })?;
        let path = whole.path(leaf);
        let (mut line, mut end) = (Tree::default(), Tree::ROOT);
        for &node in &path {
            match (whole.step(node), line.setup_mut(end)) {
                (Step::SetUp(setup), Some(root)) if node == Tree::ROOT => root.clone_from(setup),
                (step, _) => end = line.add(end, step.clone()),
            }
            *line.notes_mut(end) = whole.notes(node).clone();
        }
        self.places = path.iter().map(|node| self.places[node.index()]).collect();
        self.record.tree = line;
        self.record.verdict.take_if(|_| number > 1);
        Ok(())
    }

    /// A file has its own stones, but a puzzle's may not say who is to move.
    fn choose_mover(&mut self, Choices { stones, .. }: &Choices) -> Result<()> {
        let advice = "goes with a list of moves, or stands alone";
        ensure!(stones.points == [None, None], "setting up stones {advice}");
        if stones.to_move.is_some() {
            let tree = &mut self.record.tree;
            ensure!(tree.main_moves().next().is_none(), "--to-move {advice}");
            let last = tree.main_line().last().and_then(|node| tree.setup_mut(node));
            last.into_iter().for_each(|setup| setup.to_move = stones.to_move);
        }
        Ok(())
    }

    /// Plays out the main line. The referee's verdict replaces the file's.
    pub fn referee(&mut self) -> Result<Variation> {
        let Record { rule, size, rows, ref tree, .. } = self.record;
        let mut line = Variation::new(rule, size, rows);
        for node in tree.main_line() {
            let step = tree.step(node);
            if matches!(step, Step::Move(_, Move::Stone(_)))
                && self.format.may_have_unclaimed_fouls()
                && let Some(foul) = line.overlook_foul()
            {
                let number = line.moves().len();
                self.warnings
                    .push(format!("move {number} is a forbidden {foul}, but play went on"));
            }
            line.follow(step).map_err(|error| match line.verdict() {
                Some(verdict) => {
                    let advice = format!("under {rule}, {verdict}; --rule sets the rule");
                    self.fault_at(node, anyhow!("{error} ({advice})"))
                }
                None => self.fault_at(node, error),
            })?;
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
            checked.map_err(|error| self.fault_at(node, error))?;
            for &(point, cell) in cells {
                replaced.push((point, std::mem::replace(&mut board[point], cell)));
            }
        }
        Ok(())
    }

    fn fault_at(&self, node: NodeId, error: Error) -> Error {
        let (tree, size) = (&self.record.tree, self.record.size);
        let is_move = |node: &NodeId| matches!(tree.step(*node), Step::Move(..));
        let place = self.places[node.index()];
        let (place, is_off_board) = match tree.step(node) {
            Step::Move(_, played) => {
                let number = tree.path(node).into_iter().filter(is_move).count();
                let is_off_board = played.point().is_some_and(|point| !size.contains(point));
                (format!("{place}, move {number}: "), is_off_board)
            }
            Step::SetUp(setup) => {
                let place =
                    if self.format == Format::Sgf { format!("{place}: ") } else { "".into() };
                (place, setup.cells.iter().any(|cell| !size.contains(cell.0)))
            }
        };
        let advice =
            if is_off_board && !self.is_size_known { " (--size sets the board)" } else { "" };
        anyhow!("{}{place}{error}{advice}", self.origin)
    }
}
