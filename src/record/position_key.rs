//! One name for a position, however it was reached and however the board is turned.

use crate::game::{Board, Cell, Color, Point, Size, Symmetry};
use crate::random::Random;

/// The same for all images of a position, and for no other board, stones or side to move. The rule
/// is no part of it. Keys are stored, so their values must never change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct PositionKey(pub u128);

/// The symmetries that map a board onto itself, the identity first: eight, or four of an oblong.
pub fn symmetries(size: Size) -> impl Iterator<Item = Symmetry> + Clone {
    let is_square = size.width() == size.height();
    Symmetry::all().filter(move |symmetry| is_square || symmetry.apply((1, 0)).1 == 0)
}

/// Where one of the board's [`symmetries`] takes a point. One off the board stays where it is.
pub fn image(symmetry: Symmetry, size: Size, point: Point) -> Point {
    symmetry.image(size, point).unwrap_or(point)
}

/// The hashes of a board's images, which follow its stones as they come and go. The image with the
/// least hash is the *standard* one.
#[derive(Clone, Debug)]
pub struct Images {
    size: Size,
    hashes: [u128; 8],
}

impl Images {
    pub fn new(size: Size) -> Self {
        Self { size, hashes: [0; 8] }
    }

    pub fn of(board: &Board) -> Self {
        let mut images = Self::new(board.size());
        board.occupied().for_each(|(point, cell)| images.toggle(point, cell));
        images
    }

    /// Adds a stone, or takes it away again.
    pub fn toggle(&mut self, point: Point, cell: Cell) {
        let kind = match cell {
            Cell::Empty => return,
            Cell::Stone(color) => color as u8,
            Cell::Dead => 2,
        };
        for (hash, symmetry) in self.hashes.iter_mut().zip(symmetries(self.size)) {
            let Point { x, y } = image(symmetry, self.size, point);
            *hash ^= hash_of([0, kind, x, y]);
        }
    }

    /// Toggles all the stones of `others` at once.
    pub fn toggle_all(&mut self, others: &Self) {
        self.hashes.iter_mut().zip(others.hashes).for_each(|(hash, other)| *hash ^= other);
    }

    pub fn key(&self, to_move: Color) -> PositionKey {
        let setting = hash_of([1, to_move as u8, self.size.width(), self.size.height()]);
        PositionKey(self.least() ^ setting)
    }

    /// The way between this board and the standard image.
    pub fn orientation(&self) -> Orientation {
        let least = self.least();
        let fitting = symmetries(self.size).zip(self.hashes).filter(|&(_, hash)| hash == least);
        Orientation { size: self.size, symmetries: fitting.map(|(symmetry, _)| symmetry).collect() }
    }

    fn least(&self) -> u128 {
        symmetries(self.size).zip(self.hashes).map(|(_, hash)| hash).min().unwrap_or_default()
    }
}

fn hash_of(fact: [u8; 4]) -> u128 {
    let mut random = Random::stream(0, u32::from_le_bytes(fact).into());
    u128::from(random.bits()) << 64 | u128::from(random.bits())
}

/// Carries points between a board and its standard image.
#[derive(Clone, Debug)]
pub struct Orientation {
    size: Size,
    /// All that lead to the standard image, of which a symmetrical position has several.
    symmetries: Vec<Symmetry>,
}

impl Orientation {
    /// It suits the points of a line, which must all be turned alike.
    pub fn to_standard(&self, point: Point) -> Point {
        image(self.symmetries[0], self.size, point)
    }

    /// Undoes [`Self::to_standard`].
    pub fn to_board(&self, point: Point) -> Point {
        let mut images = symmetries(self.size).map(|symmetry| image(symmetry, self.size, point));
        images.find(|&own| self.to_standard(own) == point).unwrap_or(point)
    }

    /// One point of the standard image for a move and all its mirror moves.
    pub fn standard_move(&self, point: Point) -> Point {
        let images = self.symmetries.iter().map(|&symmetry| image(symmetry, self.size, point));
        images.min().unwrap_or(point)
    }

    /// The move and those that the position's own symmetry makes the same, in order.
    pub fn mirror_moves(&self, point: Point) -> Vec<Point> {
        let mirror = |&symmetry: &Symmetry| self.to_board(image(symmetry, self.size, point));
        let mut moves: Vec<_> = self.symmetries.iter().map(mirror).collect();
        moves.sort_unstable();
        moves.dedup();
        moves
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::collections::HashMap;

    fn turned(board: &Board, symmetry: Symmetry) -> Board {
        let mut turned = Board::new(board.size());
        board.occupied().for_each(|(at, cell)| turned[image(symmetry, board.size(), at)] = cell);
        turned
    }

    #[test]
    fn positions_share_a_key_exactly_when_one_is_an_image_of_the_other() {
        let (mut random, mut seen) = (Random::new(1), HashMap::new());
        for _ in 0..2000 {
            let (width, height) = random.pick(&[(5, 5), (6, 6), (5, 7), (6, 5)]).unwrap();
            let size = Size::new(width, height).unwrap();
            let (mut board, points) = (Board::new(size), size.points().collect::<Vec<_>>());
            for ply in 0..random.below(4) {
                board[random.pick(&points).unwrap()] = Cell::Stone(Color::to_move_after(ply));
            }
            let (images, to_move) = (Images::of(&board), random.pick(&Color::BOTH).unwrap());
            let all: Vec<_> = symmetries(size).map(|symmetry| turned(&board, symmetry)).collect();
            assert!(all.iter().all(|other| Images::of(other).key(to_move) == images.key(to_move)));
            let first = seen.entry(images.key(to_move)).or_insert((board.clone(), to_move));
            assert!(all.contains(&first.0) && first.1 == to_move);

            let (orientation, point) = (images.orientation(), random.pick(&points).unwrap());
            assert_eq!(orientation.to_board(orientation.to_standard(point)), point);
            let own = symmetries(size).filter(|&symmetry| turned(&board, symmetry) == board);
            let mirrors: Vec<_> = own.map(|symmetry| image(symmetry, size, point)).collect();
            for &other in &points {
                let is_same = orientation.standard_move(other) == orientation.standard_move(point);
                assert_eq!(is_same, mirrors.contains(&other));
                assert_eq!(is_same, orientation.mirror_moves(point).contains(&other));
            }
        }
    }
}
