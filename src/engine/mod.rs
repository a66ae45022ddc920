//! Position and limits in, move out.

mod request;
mod settings;

pub use crate::search::{Limits, Line, Score, Stop};
pub use request::{Decision, Progress, Request};
pub use settings::{Level, Settings};

use crate::game::{Cell, DIRECTIONS, Point, referee};
use anyhow::{Context, Result};

#[derive(Default)]
pub struct Engine {
    pub settings: Settings,
}

impl Engine {
    pub fn new() -> Self {
        Self::default()
    }

    /// Chooses a move. It fails only on a full board.
    pub fn think(
        &mut self,
        request: &Request,
        _stop: &Stop,
        _report: &mut dyn FnMut(Progress),
    ) -> Result<Decision> {
        let Request { board, rule, to_move, .. } = request;
        let permitted = |point| referee::foul(board, *rule, *to_move, point).is_none();
        let points = board.empty_points();
        let best = points.max_by_key(|&point| (permitted(point), tuple_score(request, point)));
        Ok(Decision { best: best.context("the board is full")?, lines: Vec::new() })
    }
}

fn tuple_score(request: &Request, point: Point) -> i32 {
    let board = &request.board;
    let tuple = |(dx, dy): (i32, i32), first: i32| {
        let cell = |step| Some(board[board.size().offset(point, (dx * step, dy * step))?]);
        let cells: Vec<Cell> = (first..first + 5).map(cell).collect::<Option<_>>()?;
        let count = |color| cells.iter().filter(|&&cell| cell == Cell::Stone(color)).count();
        match (count(request.to_move), count(!request.to_move)) {
            (own, 0) => Some([7, 35, 800, 15_000, 800_000][own]),
            (0, other) => Some([7, 15, 400, 1_800, 100_000][other]),
            _ => None,
        }
    };
    DIRECTIONS.iter().flat_map(|&line| (-4..=0).filter_map(move |first| tuple(line, first))).sum()
}
