//! Random stones: for Swap2, and for the even openings of matches and self-play.

#[cfg(feature = "study")]
use super::{Engine, Limits, Request, Score, Stop};
use crate::game::{Cell, Game, Point, Size};
use crate::random::Random;

/// How far from its anchor a random stone may land.
const SCATTER: i32 = 3;

#[cfg(feature = "study")]
impl Engine {
    /// The score of an unfinished game for the side to move.
    fn appraise(&mut self, game: &Game, limits: Limits, stop: &Stop) -> Score {
        let lines = self.analyse(Request::new(game, limits), stop);
        lines.first().map_or(Score::loss_in(2), |line| line.score)
    }

    /// A random opening of `stones` stones, anywhere on the board, that a search of `nodes`
    /// finds even.
    pub(crate) fn balanced_opening(
        &mut self,
        rule: crate::game::Rule,
        size: Size,
        stones: usize,
        nodes: u64,
        random: &mut Random,
    ) -> Game {
        self.balanced_sequel(&Game::new(rule, size), stones, nodes, random)
    }

    /// Likewise, but after `start` and around its stones, if it has any.
    pub(crate) fn balanced_sequel(
        &mut self,
        start: &Game,
        stones: usize,
        nodes: u64,
        random: &mut Random,
    ) -> Game {
        const TOLERANCE: i32 = 60;
        let (size, stop) = (start.size(), Stop::new());
        let points: Vec<Point> =
            if start.moves().is_empty() { size.points().collect() } else { start.moves().into() };
        // The tolerance grows, since some sizes and stone counts have no even position.
        for tolerance in TOLERANCE.. {
            let anchor = random.pick(&points).unwrap_or(size.centre());
            let game = scatter(start, stones, anchor, random);
            // Cheap searches weed out most tries.
            let is_even =
                [(1, 4), (nodes / 16, 2), (nodes, 1)].into_iter().all(|(nodes, slack)| {
                    self.appraise(&game, Limits::nodes(nodes), &stop).0.abs() <= slack * tolerance
                });
            if is_even {
                return game;
            }
        }
        unreachable!("the tolerance outgrows every score")
    }
}

/// `game` with up to `stones` more random moves around `anchor`, none of which ends it.
pub(super) fn scatter(game: &Game, stones: usize, anchor: Point, random: &mut Random) -> Game {
    let distance = |point: Point| point.x.abs_diff(anchor.x).max(point.y.abs_diff(anchor.y));
    let mut points: Vec<Point> =
        Size::points(game.size()).filter(|&point| game.board()[point] == Cell::Empty).collect();
    random.shuffle(&mut points);
    let spread = 2 + random.below(SCATTER as usize) as u8;
    points.sort_by_key(|&point| distance(point).max(spread));

    let (mut game, goal) = (game.clone(), game.moves().len() + stones);
    for point in points {
        if game.moves().len() < goal && game.play(point).is_ok() && game.outcome().is_some() {
            game.undo();
        }
    }
    game
}
