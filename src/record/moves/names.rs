//! The names of the 26 classic openings.

use crate::book::classic_openings;
use crate::game::{Point, Size};
use crate::record::{Notation, Rows};

/// In the book's order, beside its own names: the Chinese name, the Japanese or traditional one
/// where that differs, and the Latin one with its long vowels.
const OTHER_NAMES: [&str; 26] = [
    "寒星",
    "溪月 渓月",
    "疏星 疎星",
    "花月",
    "残月 殘月",
    "雨月",
    "金星",
    "松月 shōgetsu",
    "丘月 kyūgetsu",
    "新月",
    "瑞星",
    "山月",
    "游星 遊星 yūsei",
    "长星 長星 chōsei",
    "峡月 峽月 kyōgetsu",
    "恒星 恆星 kōsei",
    "水月",
    "流星 ryūsei",
    "云月 雲月",
    "浦月",
    "岚月 嵐月",
    "银月 銀月",
    "明星 myōjō",
    "斜月",
    "名月",
    "彗星",
];

/// There are as many direct openings, `D1` to `D13`, as indirect ones, `I1` to `I13`.
const PER_KIND: usize = OTHER_NAMES.len() / 2;
/// No name has more bytes.
const LONGEST: usize = 12;

/// One of the classic openings.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Classic(usize);

impl Classic {
    /// The opening of a name such as `Kagetsu` or `花月`, in any case.
    pub fn named(word: &str) -> Option<Self> {
        if word.is_empty() || word.len() > LONGEST || !word.chars().all(char::is_alphabetic) {
            return None;
        }
        let word = word.to_lowercase();
        let mut names = classic_openings(Size::STANDARD).into_iter().zip(OTHER_NAMES);
        let index = names.position(|((name, _), others)| {
            name.eq_ignore_ascii_case(&word) || others.split(' ').any(|other| other == word)
        });
        index.map(Self)
    }

    /// The opening of a number such as `D4`, which is also the name of a point.
    pub fn numbered(word: &str) -> Option<Self> {
        let (kind, number) = word.split_at_checked(1)?;
        let kind = ["d", "i"].iter().position(|letter| letter.eq_ignore_ascii_case(kind))?;
        let number = number.parse().ok().filter(|number| (1..=PER_KIND).contains(number))?;
        Some(Self(kind * PER_KIND + number - 1))
    }

    pub fn name(self) -> &'static str {
        classic_openings(Size::STANDARD)[self.0].0
    }

    /// The stones around the centre, so that they are called `h8 h9 ...` whichever way rows count.
    pub fn stones(self, notation: Notation) -> [Point; 3] {
        let size = notation.size();
        classic_openings(size)[self.0].1.map(|stone| match notation.rows() {
            Rows::Top => stone,
            Rows::Bottom => Point::new(stone.x, 2 * size.centre().y - stone.y),
        })
    }
}
