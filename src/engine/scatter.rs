//! Random stones: for Swap2, and for the even openings of matches and self-play.

#[cfg(feature = "tools")]
use super::{Engine, Limits, Line, Request, Score, Stop};
use crate::game::{Cell, Game, Point, Size};
use crate::random::Random;

/// How far from its anchor a random stone may land.
const SCATTER: i32 = 3;

#[cfg(feature = "tools")]
impl Engine {
    /// The best line of an unfinished game, after a search of `nodes`.
    pub(crate) fn appraise(&mut self, game: &Game, nodes: u64) -> Option<Line> {
        self.analyse(Request::new(game, Limits::nodes(nodes)), &Stop::new()).into_iter().next()
    }

    /// The first `random_sequel` of `start` that a search of `nodes` finds roughly even.
    pub(crate) fn balanced_sequel(
        &mut self,
        start: &Game,
        stones: usize,
        nodes: u64,
        random: &mut Random,
    ) -> Game {
        const TOLERANCE: i32 = 60;
        // The tolerance grows, since some sizes and stone counts have no even position.
        for tolerance in TOLERANCE.. {
            let game = random_sequel(start, stones, random);
            // Cheap searches weed out most tries.
            let is_even =
                [(1, 4), (nodes / 16, 2), (nodes, 1)].into_iter().all(|(nodes, slack)| {
                    let score =
                        self.appraise(&game, nodes).map_or(Score::loss_in(2), |it| it.score);
                    score.0.abs() <= slack * tolerance
                });
            if is_even {
                return game;
            }
        }
        unreachable!("the tolerance outgrows every score")
    }
}

/// `start` with so many random `stones` around one of its own, or anywhere if it has none.
#[cfg(feature = "tools")]
pub(crate) fn random_sequel(start: &Game, stones: usize, random: &mut Random) -> Game {
    let size = start.size();
    let points: Vec<Point> =
        if start.moves().is_empty() { size.points().collect() } else { start.moves().into() };
    scatter(start, stones, random.pick(&points).unwrap_or(size.centre()), random)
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
