//! The 26 classic openings.

use crate::game::{Point, Size, parse_moves};

/// The 13 direct and the 13 indirect openings on the 15x15 board: Black, White, Black.
const OPENINGS: [(&str, &str); 26] = [
    ("Kansei", "h8h9h10"),
    ("Keigetsu", "h8h9i10"),
    ("Sosei", "h8h9j10"),
    ("Kagetsu", "h8h9i9"),
    ("Zangetsu", "h8h9j9"),
    ("Ugetsu", "h8h9i8"),
    ("Kinsei", "h8h9j8"),
    ("Shogetsu", "h8h9h7"),
    ("Kyugetsu", "h8h9i7"),
    ("Shingetsu", "h8h9j7"),
    ("Zuisei", "h8h9h6"),
    ("Sangetsu", "h8h9i6"),
    ("Yusei", "h8h9j6"),
    ("Chosei", "h8i9j10"),
    ("Kyogetsu", "h8i9j9"),
    ("Kosei", "h8i9j8"),
    ("Suigetsu", "h8i9j7"),
    ("Ryusei", "h8i9j6"),
    ("Ungetsu", "h8i9i8"),
    ("Hogetsu", "h8i9i7"),
    ("Rangetsu", "h8i9i6"),
    ("Gingetsu", "h8i9h7"),
    ("Myojo", "h8i9h6"),
    ("Shagetsu", "h8i9g7"),
    ("Meigetsu", "h8i9g6"),
    ("Suisei", "h8i9f6"),
];

/// The openings that renju theory has as lost for Black.
pub const LOST_FOR_BLACK: [&str; 2] = ["Yusei", "Suisei"];

/// Each opening's name and stones around the centre of `size`.
pub fn classic_openings(size: Size) -> Vec<(&'static str, [Point; 3])> {
    let on_board = |point| size.offset(size.centre(), super::offset(Size::STANDARD, point));
    let place = |&(name, moves)| {
        let stones: Option<Vec<Point>> =
            parse_moves(moves).ok()?.into_iter().map(on_board).collect();
        Some((name, stones?.try_into().ok()?))
    };
    OPENINGS.iter().filter_map(place).collect()
}
