//! One line of play before the referee. Unlike a [`Game`], it may start from any position and
//! hold passes.

use super::{Move, Notation, Rows, Setup, Step, Verdict};
use crate::game::{Board, Cell, Color, Foul, Game, Outcome, Point, Rule, Size, referee};
use crate::message::message;
use anyhow::{Result, ensure};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Variation {
    rule: Rule,
    rows: Rows,
    /// The stones that stood before the first move.
    start: Setup,
    first_mover: Color,
    /// Whether a move or a set-up has said whose turn it is. Until then the stones are counted.
    is_turn_known: bool,
    moves: Vec<Move>,
    board: Board,
    outcome: Option<Outcome>,
    /// How many of the first moves were laid down to make an even game.
    pub opening: usize,
}

impl Variation {
    pub fn new(rule: Rule, size: Size, rows: Rows) -> Self {
        Self {
            rule,
            rows,
            start: Setup::default(),
            first_mover: Color::Black,
            is_turn_known: false,
            moves: Vec::new(),
            board: Board::new(size),
            outcome: None,
            opening: 0,
        }
    }

    pub fn rule(&self) -> Rule {
        self.rule
    }

    pub fn size(&self) -> Size {
        self.board.size()
    }

    pub fn rows(&self) -> Rows {
        self.rows
    }

    pub fn notation(&self) -> Notation {
        Notation::new(self.rows, self.size())
    }

    /// Empty if the line starts as a game does.
    pub fn start(&self) -> &Setup {
        &self.start
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// Who moves after the first `ply` moves.
    pub fn mover(&self, ply: usize) -> Color {
        if ply.is_multiple_of(2) { self.first_mover } else { !self.first_mover }
    }

    pub fn to_move(&self) -> Color {
        self.mover(self.moves.len())
    }

    /// What the stones have decided. [`Self::verdict`] knows of passes too.
    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    pub fn verdict(&self) -> Option<Verdict> {
        let passed_out = self.is_passed_out().then(|| Verdict::new(None, "both players passed"));
        self.outcome.map(Verdict::from).or(passed_out)
    }

    pub fn is_over(&self) -> bool {
        self.outcome.is_some() || self.is_passed_out()
    }

    fn is_passed_out(&self) -> bool {
        self.rule == Rule::Renju && self.moves.ends_with(&[Move::Pass; 2])
    }

    /// The foul that the side to move would commit on `point`.
    pub fn foul(&self, point: Point) -> Option<Foul> {
        let is_empty = self.size().contains(point) && self.board[point] == Cell::Empty;
        is_empty.then(|| referee::foul(&self.board, self.rule, self.to_move(), point))?
    }

    /// The points that the side to move may not play.
    pub fn forbidden_points(&self) -> Vec<Point> {
        let is_forbidden = |&point: &Point| !self.is_over() && self.foul(point).is_some();
        self.board.empty_points().filter(is_forbidden).collect()
    }

    /// Whether Black is to move, and has only forbidden points left.
    pub fn must_pass(&self) -> bool {
        !self.is_over() && self.board.empty_points().all(|point| self.foul(point).is_some())
    }

    /// Whether neither side could make five, even with the other's help.
    pub fn is_dead_draw(&self) -> bool {
        let has_room = |color| referee::has_room_to_win(&self.board, self.rule, color);
        !self.is_over() && !Color::BOTH.into_iter().any(has_room)
    }

    /// Plays a move. A forbidden move is played, and loses; an impossible one changes nothing.
    pub fn play(&mut self, played: Move) -> Result<()> {
        let notation = self.notation();
        ensure!(
            !self.is_over(),
            message!(
                "move-after-end",
                "{point} comes after the end of the game",
                point = notation.name(played)
            )
        );
        if let Move::Stone(point) = played {
            check_vacant(&self.board, point, notation)?;
            self.outcome = Outcome::after(&self.board, self.rule, self.to_move(), point);
            self.board[point] = Cell::Stone(self.to_move());
        }
        self.moves.push(played);
        Ok(())
    }

    /// Takes back the last move, if there is one.
    pub fn undo(&mut self) -> Option<Move> {
        let played = self.moves.pop()?;
        if let Move::Stone(point) = played {
            self.board[point] = Cell::Empty;
        }
        self.outcome = None;
        self.opening = self.opening.min(self.moves.len());
        Some(played)
    }

    /// The line as it stood after its first `ply` moves.
    pub fn at(&self, ply: usize) -> Self {
        let mut earlier = self.clone();
        for _ in ply..self.moves.len() {
            earlier.undo();
        }
        earlier
    }

    /// Takes a step of a record. Some programs close a finished game with passes, which are
    /// left out.
    pub(super) fn follow(&mut self, step: &Step) -> Result<()> {
        match *step {
            Step::SetUp(ref setup) => self.set_up(setup),
            Step::Move(_, Move::Pass) if self.is_over() => Ok(()),
            Step::Move(color, played) => {
                let name = || self.notation().name(played);
                ensure!(
                    color == self.to_move(),
                    message!(
                        "move-out-of-turn",
                        "{color} plays {point} out of turn",
                        color = color,
                        point = name()
                    )
                );
                self.play(played)
            }
        }
    }

    /// Takes a step whose points are on the board, whatever the rules say.
    pub(super) fn follow_anyway(&mut self, step: &Step) {
        if matches!(step, Step::Move(_, Move::Stone(_))) {
            self.overlook_foul();
        }
        if let (Err(_), &Step::Move(color, played)) = (self.follow(step), step) {
            let cells = played.point().map(|point| (point, Cell::Stone(color)));
            self.set_up(&Setup { cells: cells.into_iter().collect(), to_move: Some(!color) }).ok();
        }
    }

    /// Lets play go on after a foul, as it does between people if White does not claim it.
    pub(super) fn overlook_foul(&mut self) -> Option<Foul> {
        let Some(Outcome::Foul(foul)) = self.outcome else { return None };
        self.outcome = None;
        Some(foul)
    }

    /// Changes the position by hand, after which the line starts anew.
    fn set_up(&mut self, setup: &Setup) -> Result<()> {
        self.is_turn_known |= setup.to_move.is_some() || !self.moves.is_empty();
        if setup.cells.is_empty() && setup.to_move.is_none_or(|color| color == self.to_move()) {
            return Ok(());
        }
        check_setup(setup, self.size(), self.notation())?;
        let is_unchanged =
            |(point, _): &(Point, Cell)| setup.cells.iter().all(|new| new.0 != *point);
        let added = setup.cells.iter().copied().filter(|&(_, cell)| cell != Cell::Empty);
        let cells = self.board.occupied().filter(is_unchanged).chain(added).collect();
        let to_move = setup.to_move.or(self.is_turn_known.then(|| self.to_move()));
        self.first_mover = Setup { cells: Vec::clone(&cells), to_move }.first_mover();
        self.start = Setup { cells, to_move: Some(self.first_mover) };
        self.moves.clear();
        for &(point, cell) in &setup.cells {
            self.board[point] = cell;
        }
        self.outcome = Outcome::standing(&self.board, self.rule);
        Ok(())
    }

    /// The same line with its set-up stones as opening moves, if alternating play can lay them.
    pub(super) fn played_from_empty_board(&self) -> Option<Self> {
        let stones = Color::BOTH.map(|color| self.start.stones(color));
        let opening = self.start.cells.len();
        let mut line = Self::new(self.rule, self.size(), self.rows);
        for ply in 0..opening {
            line.play(Move::Stone(*stones[ply % 2].get(ply / 2)?)).ok()?;
        }
        let is_same = line.to_move() == self.first_mover && line.outcome == self.at(0).outcome;
        self.moves.iter().try_for_each(|&played| line.play(played)).ok()?;
        is_same.then_some(Self { opening: opening + self.opening, ..line })
    }

    /// The line as a plain game, if it is one.
    pub fn to_game(&self) -> Option<Game> {
        let points: Option<Vec<_>> = self.moves.iter().map(|played| played.point()).collect();
        let points = points.filter(|_| self.start == Setup::default())?;
        Game::from_moves(self.rule, self.size(), &points).ok()
    }
}

pub(super) fn check_vacant(board: &Board, point: Point, notation: Notation) -> Result<()> {
    check_on_board(board.size(), point, notation)?;
    ensure!(
        board[point] == Cell::Empty,
        message!("point-occupied", "{point} is already occupied", point = notation.name(point))
    );
    Ok(())
}

pub(super) fn check_setup(setup: &Setup, size: Size, notation: Notation) -> Result<()> {
    for (index, &(point, _)) in setup.cells.iter().enumerate() {
        check_on_board(size, point, notation)?;
        let is_new = setup.cells[..index].iter().all(|earlier| earlier.0 != point);
        ensure!(
            is_new,
            message!("point-set-twice", "{point} is set up twice", point = notation.name(point))
        );
    }
    Ok(())
}

fn check_on_board(size: Size, point: Point, notation: Notation) -> Result<()> {
    ensure!(
        size.contains(point),
        message!(
            "point-off-board",
            "{point} is off the {size} board",
            point = notation.name(point),
            size = size.to_string()
        )
    );
    Ok(())
}
