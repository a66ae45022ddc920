//! How much likelier a move is to raise alpha than the search had thought, wherever it has the same
//! surroundings. Each move that is searched is one step of a logistic regression.

use super::parameters::Parameters;
use super::records::{Key, Record, Records};
use super::surroundings::{Reach, Surroundings};
use crate::position::{Position, Square};

/// A record counts in 128ths of a nat, and a rating in 256ths.
const RATING_PER_RECORD: i32 = 2;
/// A chance of 1.
const CERTAIN: i32 = 1 << 10;

#[derive(Clone)]
pub struct Lessons(Records);

/// What the moves of one node share.
#[derive(Clone, Copy)]
pub struct Scene<'a> {
    surroundings: &'a Surroundings,
    side: u64,
    /// The side, and whether it faces a threat.
    stance: u64,
    last_move: Key,
}

impl<'a> Scene<'a> {
    #[inline(always)]
    pub fn new(position: &Position, surroundings: &'a Surroundings, defends: bool) -> Self {
        let side = position.to_move() as u64;
        let last_move = surroundings.of_earlier(position, 1, Reach::Near).with(4 + side);
        Self { surroundings, side, stance: side + 2 * u64::from(defends), last_move }
    }

    /// A move is known by its near surroundings, by its wide ones, and as a reply to the last move.
    #[inline(always)]
    fn keys(self, square: Square) -> [Key; 3] {
        [
            self.surroundings.of(square, Reach::Near).with(self.stance),
            self.surroundings.of(square, Reach::Wide).with(self.side),
            self.last_move.shifted(square.index()),
        ]
    }
}

impl Lessons {
    pub fn new() -> Self {
        Self(Records::new())
    }

    #[inline(always)]
    pub fn about(&self, scene: Scene, square: Square) -> Lesson<'_> {
        let [near, wide, reply] = scene.keys(square);
        Lesson([self.0.find(near), self.0.find(wide), self.0.find(reply)])
    }
}

/// The records of one move.
pub struct Lesson<'a>([Record<'a>; 3]);

impl Lesson<'_> {
    /// What they say in its favour: log-odds, at 256 to a nat.
    #[inline(always)]
    pub fn hope(&self) -> i32 {
        self.0.iter().map(Record::value).sum::<i32>() * RATING_PER_RECORD
    }

    /// The less that the move's `doubt` foretold its outcome, the more it teaches.
    #[inline(always)]
    pub fn learn(self, doubt: i32, raised_alpha: bool, tuned: &Parameters) {
        let surprise = i32::from(raised_alpha) * CERTAIN - chance(doubt);
        let steps = [tuned.lesson_near, tuned.lesson_wide, tuned.lesson_reply];
        for (record, step) in self.0.iter().zip(steps) {
            record.adjust((surprise * step + CERTAIN / 2).div_euclid(CERTAIN));
        }
    }
}

/// The logistic function, from a table so that it is the same on every platform.
fn chance(doubt: i32) -> i32 {
    /// An eighth of a nat, and the odds that it stands for.
    const STEP: i32 = 32;
    const ODDS_PER_STEP: f64 = 1.133_148_453;
    const STEPS: usize = 64;
    static CHANCES: [i32; STEPS] = {
        let (mut chances, mut odds, mut step) = ([0; _], 1.0, 0);
        while step < STEPS {
            chances[step] = (CERTAIN as f64 / (1.0 + odds) + 0.5) as i32;
            (odds, step) = (odds * ODDS_PER_STEP, step + 1);
        }
        chances
    };
    let lesser = CHANCES[(((doubt.abs() + STEP / 2) / STEP) as usize).min(STEPS - 1)];
    if doubt < 0 { CERTAIN - lesser } else { lesser }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{Game, Point, Rule, Size, parse_moves};

    /// Runs `use_it` on the lesson about `point` after the `moves`.
    fn about<T>(lessons: &Lessons, moves: &str, point: &str, use_it: impl Fn(Lesson) -> T) -> T {
        let moves = parse_moves(moves).unwrap();
        let game = Game::from_moves(Rule::Freestyle, Size::STANDARD, &moves).unwrap();
        let position = Position::new(game.board(), game.rule(), game.to_move());
        let surroundings = Surroundings::new(&position);
        let square = point.parse::<Point>().unwrap().into();
        use_it(lessons.about(Scene::new(&position, &surroundings, false), square))
    }

    #[test]
    fn a_lesson_holds_as_far_as_the_surroundings_are_the_same_and_only_for_its_side() {
        let (lessons, tuned) = (Lessons::new(), Parameters::DEFAULT);
        about(&lessons, "h8 i9", "h9", |lesson| lesson.learn(9_999, true, &tuned));
        let hope = |moves, point| about(&lessons, moves, point, |it| it.hope()) / RATING_PER_RECORD;
        let Parameters { lesson_near: near, lesson_wide: wide, lesson_reply: reply, .. } = tuned;
        assert_eq!(hope("h8 i9 a1 d9", "h9"), near + wide + reply);
        assert_eq!(hope("h8 i9 a1 e9", "h9"), near + reply);
        assert_eq!(hope("h8 i9 a1 f9", "h9"), reply);
        assert_eq!([hope("h8 i9", "g9"), hope("h8 i9 a1", "h9")], [0, 0]);
    }

    #[test]
    fn a_lesson_settles_where_the_doubt_matches_the_outcomes() {
        let (lessons, doubt) = (Lessons::new(), 1_000);
        let hopes = (0..400).map(|trial| {
            about(&lessons, "h8 i9", "h9", |lesson| {
                let hope = lesson.hope();
                lesson.learn(doubt - hope, trial % 2 == 0, &Parameters::DEFAULT);
                hope
            })
        });
        // Fading holds it somewhat short of the even odds that the outcomes show.
        let mean = hopes.skip(200).sum::<i32>() / 200;
        assert!((750..=doubt).contains(&mean), "{mean}");
    }

    #[test]
    fn the_chance_is_the_logistic_function() {
        for doubt in -3_000..=3_000 {
            let exact = f64::from(CERTAIN) / (1.0 + (f64::from(doubt) / 256.0).exp());
            assert!((f64::from(chance(doubt)) - exact).abs() < 17.0, "{doubt}");
        }
    }
}
