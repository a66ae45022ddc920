//! What a database holds for one position.

use crate::game::Point;
use crate::record::Assessment;
use crate::text::Text;
use encoding_rs::{Encoding, UTF_8};

/// The label, the value, and the depth with its bound.
pub const NUMBER_BYTES: usize = 5;
/// Starts a text that has board texts, which end at a [`BREAK`].
const BOARD_TEXTS: &str = "@BTXT@";
const BREAK: char = '\x08';

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Entry {
    pub assessment: Assessment,
    pub comment: String,
    /// The board texts, at the points where they are filed.
    pub labels: Vec<(Point, String)>,
}

impl Entry {
    /// Reads what [`Self::write`] wrote.
    pub fn new(bytes: &[u8]) -> Self {
        Self::decode(bytes, UTF_8).0
    }

    /// Also returns whether some of the text is not in `encoding`.
    pub(super) fn decode(bytes: &[u8], encoding: &'static Encoding) -> (Self, bool) {
        let mut entry = Self { assessment: assessment(bytes), ..Self::default() };
        let Some(text @ [_, ..]) = bytes.get(NUMBER_BYTES..) else { return (entry, false) };
        let Text { text, is_garbled } = Text::decode(text, encoding);
        let text = text.replace('\0', "");
        let (labels, comment) = match text.strip_prefix(BOARD_TEXTS) {
            Some(rest) => rest.split_once(BREAK).unwrap_or((rest, "")),
            None => ("", &text[..]),
        };
        entry.comment = comment.replace(BREAK, "\n");
        entry.labels = labels.lines().filter_map(read_label).collect();
        (entry, is_garbled)
    }

    pub fn write(&self, bytes: &mut Vec<u8>) {
        if *self == Self::default() {
            return;
        }
        let Assessment { label, value, depth_and_bound } = self.assessment;
        bytes.push(label as u8);
        bytes.extend([value, depth_and_bound].into_iter().flat_map(i16::to_le_bytes));
        // A comment that starts like board texts must come after some, if only none.
        if !self.labels.is_empty() || self.comment.starts_with(BOARD_TEXTS) {
            let labels: Vec<_> = self.labels.iter().map(write_label).collect();
            bytes.extend([BOARD_TEXTS, &labels.join("\n")].concat().bytes());
            bytes.extend((!self.comment.is_empty()).then_some(BREAK as u8));
        }
        bytes.extend(self.comment.replace(BREAK, "\n").bytes().filter(|&byte| byte != 0));
    }

    /// Adds what `other` says of the same position. Where only one can stand, and neither knows
    /// more, this one does.
    pub fn merge(&mut self, other: Self) {
        if other.assessment.rank() > self.assessment.rank() {
            self.assessment = other.assessment;
        }
        let holds = |whole: &str, part: &str| {
            part.is_empty() || format!("\n{whole}\n").contains(&format!("\n{part}\n"))
        };
        if holds(&other.comment, &self.comment) {
            self.comment = other.comment;
        } else if !holds(&self.comment, &other.comment) {
            self.comment = format!("{}\n{}", self.comment, other.comment);
        }
        other.labels.into_iter().for_each(|(point, text)| self.label(point, text));
    }

    /// A point has room for one text, so several share it.
    pub(super) fn label(&mut self, point: Point, text: String) {
        match self.labels.iter_mut().find(|label| label.0 == point) {
            Some((_, own)) if format!("/{own}/").contains(&format!("/{text}/")) => {}
            Some((_, own)) => *own = format!("{own}/{text}"),
            None => self.labels.push((point, text)),
        }
    }
}

/// Fields that a short entry lacks are zero.
pub fn assessment(bytes: &[u8]) -> Assessment {
    let number =
        |at: usize| bytes.get(at..at + 2).map_or(0, |it| i16::from_le_bytes([it[0], it[1]]));
    let label = bytes.first().map_or(0, |&label| label as i8);
    Assessment { label, value: number(1), depth_and_bound: number(3) }
}

fn read_label(line: &str) -> Option<(Point, String)> {
    let mut letters = line.chars();
    let mut coordinate = || Some(letters.next()?.to_digit(36)? as u8);
    let point = Point::new(coordinate()?, coordinate()?);
    Some((point, letters.as_str().to_owned())).filter(|label| !label.1.is_empty())
}

/// Yixin-Board ends a board text at a space.
fn write_label((point, text): &(Point, String)) -> String {
    let digits = [point.x, point.y].into_iter().filter_map(|it| char::from_digit(it.into(), 36));
    let letters = text.chars().map(|letter| if letter <= ' ' { '_' } else { letter });
    digits.map(|digit| digit.to_ascii_uppercase()).chain(letters).collect()
}
