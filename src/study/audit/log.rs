//! The searches of audits as lines of text, from which a later run takes them.
//!
//! After the header, a row has a question's id, the score and the move, and a checksum. A damaged
//! row is passed over, and costs only its search.

use crate::engine::Score;
use crate::game::Point;
use crate::record::Move;
use rustc_hash::FxHashMap;

/// The first line, with the format's version.
pub const HEADER: &str = "pentad audit 1\n";
const NO_MOVE: &str = "none";

/// The best move that the library does not cover, on the standard image, unless it covers all.
pub type Look = Option<(Score, Move)>;

#[derive(Default)]
pub struct Log(FxHashMap<u64, Look>);

impl Log {
    /// Takes in any number of rows.
    pub fn read(&mut self, rows: &str) {
        self.0.extend(rows.lines().filter_map(read_row));
    }

    pub(super) fn find(&self, id: u64) -> Option<Look> {
        self.0.get(&id).copied()
    }
}

pub(super) fn row(id: u64, look: Look) -> String {
    let facts = match look {
        Some((score, Move::Stone(point))) => format!("{id:016x} {} {point}", score.value()),
        Some((score, Move::Pass)) => format!("{id:016x} {} {}", score.value(), Move::PASS_NAME),
        None => format!("{id:016x} 0 {NO_MOVE}"),
    };
    format!("{facts} {:04x}\n", check(&facts))
}

fn read_row(row: &str) -> Option<(u64, Look)> {
    let (facts, sum) = row.rsplit_once(' ')?;
    let mut words = facts.split(' ').filter(|_| u16::from_str_radix(sum, 16) == Ok(check(facts)));
    let (id, score) = (u64::from_str_radix(words.next()?, 16).ok()?, words.next()?.parse().ok()?);
    let best = match words.next()? {
        NO_MOVE => None,
        Move::PASS_NAME => Some(Move::Pass),
        name => Some(Point::named(name)?.into()),
    };
    Some((id, best.map(|best| (Score(score), best))))
}

fn check(facts: &str) -> u16 {
    (crate::checksum(facts.as_bytes()) >> 32) as u16
}
