//! The incremental position against recomputation, and its tactics against the referee.

use super::tactics::{Defences, EvidentWin};
use super::*;
use crate::game::{DIRECTIONS, Point, referee};

/// A board on which nobody has five yet, and who is to move.
#[derive(Clone, Debug)]
pub struct Sample {
    pub board: Board,
    pub rule: Rule,
    pub to_move: Color,
}

impl Sample {
    /// Up to `most` stones, crowded into a 9x9 patch so that threats abound, and some dead cells.
    pub fn random(random: &mut Random, size: Size, most: usize) -> Self {
        let rule = random.pick(&[&Rule::ALL[..], &[Rule::Renju; 2]].concat()).unwrap();
        let mut board = Board::new(size);
        let around = random.pick(&size.points().collect::<Vec<_>>()).unwrap();
        let black_share = 3 + random.below(5);
        for _ in 0..most / 2 + random.below(most / 2) {
            let offset = (random.below(9) as i32 - 4, random.below(9) as i32 - 4);
            let color = Color::BOTH[usize::from(random.below(10) >= black_share)];
            if let Some(point) = size.offset(around, offset)
                && board[point] == Cell::Empty
                && !referee::wins(&board, rule, color, point)
            {
                board[point] = if random.below(40) == 0 { Cell::Dead } else { Cell::Stone(color) };
            }
        }
        Self { board, rule, to_move: Color::BOTH[random.below(2)] }
    }

    /// Seeded samples on small, odd, usual and largest boards.
    pub fn assorted(seed: u64, count: usize) -> impl Iterator<Item = Self> {
        let mut random = Random::new(seed);
        let sizes = [(5, 5), (9, 7), (15, 15), (15, 15), (20, 20), (6, 32), (32, 32)];
        sizes.into_iter().cycle().take(count).map(move |(width, height)| {
            Self::random(&mut random, Size::new(width, height).unwrap(), 70)
        })
    }

    pub fn position(&self) -> Position {
        Position::new(&self.board, self.rule, self.to_move)
    }

    pub fn after(&self, point: Point) -> Self {
        let mut next = Self { to_move: !self.to_move, ..self.clone() };
        next.board[point] = Cell::Stone(self.to_move);
        next
    }

    /// Plays and undoes moves at random, showing each position beside its plain counterpart.
    pub fn wander(
        self,
        random: &mut Random,
        steps: usize,
        mut visit: impl FnMut(&Position, &Self),
    ) {
        let mut position = self.position();
        let mut history = vec![self];
        for _ in 0..steps {
            let square = random.pick(&position.neighbourhood().collect::<Vec<_>>());
            if let Some(square) = square.filter(|_| random.below(3) > 0) {
                position.play(square);
                history.push(history.last().unwrap().after(square.into()));
            } else if position.ply() > 0 {
                position.undo();
                history.pop();
            }
            visit(&position, history.last().unwrap());
        }
    }

    pub fn permits(&self, point: Point) -> bool {
        referee::foul(&self.board, self.rule, self.to_move, point).is_none()
    }

    fn fives(&self, color: Color) -> impl Iterator<Item = Point> {
        let wins = move |&point: &Point| referee::wins(&self.board, self.rule, color, point);
        self.board.empty_points().filter(wins)
    }

    /// Whether the mover makes five within `plies`, by the referee. The position only suggests
    /// the attacker's moves; every reply is tried.
    pub fn wins_within(&self, plies: usize) -> bool {
        if self.fives(self.to_move).next().is_some() {
            return true;
        }
        if plies < 3 {
            return false;
        }
        let position = self.position();
        let mut tries = position.squares(self.to_move, Threat::Four).clone();
        tries |= position.squares(self.to_move, Threat::DoubleThree);
        tries.map(Point::from).filter(|&point| self.permits(point)).any(|point| {
            let defender = self.after(point);
            defender.fives(defender.to_move).next().is_none()
                && defender.board.empty_points().all(|reply| defender.loses(reply, plies - 1))
        })
    }

    fn loses(&self, point: Point, plies: usize) -> bool {
        self.after(point).wins_within(plies - 1) || !self.permits(point)
    }
}

fn assert_same(incremental: &Position, fresh: &Position) {
    assert_eq!((incremental.hash, incremental.color_hashes), (fresh.hash, fresh.color_hashes));
    assert_eq!(incremental.lines, fresh.lines);
    assert_eq!(incremental.threats, fresh.threats);
    assert_eq!(incremental.neighbourhood(), fresh.neighbourhood());
    assert_eq!(incremental.empty_squares(), fresh.empty_squares());
    assert!(fresh.empty_squares().all(|square| incremental.star(square) == fresh.star(square)));
}

#[test]
fn play_and_undo_equal_recomputation() {
    let mut random = Random::new(1);
    for sample in Sample::assorted(2, 70) {
        sample.wander(&mut random, 40, |position, now| assert_same(position, &now.position()));
    }
}

#[test]
fn fives_and_fouls_equal_the_referees() {
    let (mut fives, mut fouls, mut acquitted) = (0, 0, 0);
    for sample in Sample::assorted(3, 3000) {
        let mut position = sample.position();
        for color in Color::BOTH {
            let expected: SquareSet = sample.fives(color).map(Square::from).collect();
            assert_eq!(position.squares(color, Threat::Five), &expected, "{sample:?}");
            fives += expected.count();
        }
        for square in position.neighbourhood() {
            let forbidden = position.is_forbidden(square);
            assert_eq!(forbidden, !sample.permits(square.into()), "{square:?} {sample:?}");
            fouls += usize::from(forbidden);
            let suspect = position.makes(sample.to_move, Threat::Suspect, square);
            acquitted += usize::from(suspect && !forbidden);
        }
    }
    assert!(fives > 100 && fouls > 100 && acquitted > 5, "{fives} {fouls} {acquitted}");
}

#[test]
fn tuple_scores_equal_a_plain_count() {
    for sample in Sample::assorted(4, 28) {
        let (position, board) = (sample.position(), &sample.board);
        for point in board.empty_points() {
            let tuple = |(dx, dy): (i32, i32), first: i32| {
                let cell = |step| Some(board[board.size().offset(point, (dx * step, dy * step))?]);
                let cells: Vec<Cell> = (first..first + 5).map(cell).collect::<Option<_>>()?;
                let count = |kind| cells.iter().filter(|&&cell| cell == kind).count();
                let stones = 5 - count(Cell::Empty);
                if count(Cell::Stone(sample.to_move)) == stones {
                    Some([7, 35, 800, 15_000, 800_000][stones])
                } else {
                    let opposing = count(Cell::Stone(!sample.to_move)) == stones;
                    opposing.then(|| [7, 15, 400, 1_800, 100_000][stones])
                }
            };
            let on_line = |line| (-4..=0).filter_map(move |first| tuple(line, first));
            let expected: i32 = DIRECTIONS.into_iter().flat_map(on_line).sum();
            assert_eq!(position.tuple_score(point.into()), expected);
        }
    }
}

fn small_samples(seed: u64, count: usize) -> impl Iterator<Item = Sample> {
    let mut random = Random::new(seed);
    (0..count).map(move |_| Sample::random(&mut random, Size::square(9).unwrap(), 50))
}

#[test]
fn evident_wins_are_real() {
    let mut seen = [0; 6];
    for sample in small_samples(5, 1500) {
        if let Some(EvidentWin { plies, .. }) = sample.position().evident_win() {
            assert!(sample.wins_within(plies), "{sample:?}");
            seen[plies] += 1;
        }
    }
    assert!([1, 3, 5].iter().all(|&plies| seen[plies] > 20), "{seen:?}");
}

#[test]
fn every_move_outside_the_defences_loses() {
    let mut seen = [0; 7];
    for sample in small_samples(6, 1500) {
        let position = sample.position();
        if !position.can_make(sample.to_move, Threat::Five)
            && let Some(Defences { squares, plies_to_loss }) = position.defences()
        {
            for square in position.empty_squares().filter(|&square| !squares.contains(square)) {
                assert!(sample.loses(square.into(), plies_to_loss), "{square:?} {sample:?}");
            }
            seen[plies_to_loss] += 1;
        }
    }
    assert!([2, 4, 6].iter().all(|&plies| seen[plies] > 10), "{seen:?}");
}

#[test]
fn an_open_three_has_two_defences_and_a_split_three_has_three() {
    for (moves, expected) in [("h8 a1 i8 o1 j8", "g8 k8"), ("h8 a1 i8 o1 k8", "g8 j8 l8")] {
        let moves = crate::game::parse_moves(moves).unwrap();
        let game = crate::game::Game::from_moves(Rule::Freestyle, Size::STANDARD, &moves).unwrap();
        let defences = Position::new(game.board(), game.rule(), game.to_move()).defences().unwrap();
        let points: Vec<Point> = defences.squares.map(Point::from).collect();
        assert_eq!(crate::game::format_moves(&points, " "), expected);
    }
}
