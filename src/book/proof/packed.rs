//! A proof's file, read in place: nothing is unpacked before the engine's first move.
//! `docs/book.md` gives the format, and `tune/book/pack.rs` writes it.

use crate::game::{Point, Size};

pub const MAGIC: &[u8] = b"PENTADPF";
#[cfg(feature = "study")]
pub const VERSION: u8 = 1;
/// The magic, the version and the checksum.
pub const HEADER_BYTES: usize = MAGIC.len() + 1 + size_of::<u64>();
pub const SIZE: Size = Size::STANDARD;

/// Where a plan starts, counted from the first.
pub type Offset = usize;

/// A position that is proved won for Black, who is to move.
pub struct Entry {
    pub moves: Vec<Point>,
    pub plan: Offset,
}

/// A plan as `solve/plan.rs` describes it.
pub struct PackedPlan {
    pub attack: Point,
    /// The five comes within so many plies, wherever the proof uses the plan.
    pub plies: u8,
    pub threat: Option<Offset>,
    pub answers: Vec<(Point, Offset)>,
}

pub struct Packed<'a> {
    pub entries: Vec<Entry>,
    plans: &'a [u8],
}

impl<'a> Packed<'a> {
    /// Takes the header on trust.
    pub fn new(file: &'a [u8]) -> Option<Self> {
        let mut bytes = Bytes(file.get(HEADER_BYTES..)?);
        let entry = |bytes: &mut Bytes| {
            let moves = (0..bytes.number()?).map(|_| bytes.point()).collect::<Option<_>>()?;
            Some(Entry { moves, plan: bytes.number()? })
        };
        let entries = (0..bytes.number()?).map(|_| entry(&mut bytes)).collect::<Option<_>>()?;
        Some(Self { entries, plans: bytes.0 })
    }

    /// The first move of the plan at `offset`, for less work than the whole plan.
    pub fn attack(&self, offset: Offset) -> Option<Point> {
        Bytes(self.plans.get(offset..)?).point()
    }

    /// The plan at `offset`. All that it leads to lie before it.
    pub fn plan(&self, offset: Offset) -> Option<PackedPlan> {
        let mut bytes = Bytes(self.plans.get(offset..)?);
        let (attack, plies, shape) = (bytes.point()?, bytes.byte()?, bytes.number()?);
        let threat = if shape % 2 == 1 { Some(bytes.link(offset)?) } else { None };
        let answer = |_| Some((bytes.point()?, bytes.link(offset)?));
        let answers = (0..shape / 2).map(answer).collect::<Option<_>>()?;
        Some(PackedPlan { attack, plies, threat, answers })
    }
}

struct Bytes<'a>(&'a [u8]);

impl Bytes<'_> {
    fn byte(&mut self) -> Option<u8> {
        self.0.split_off_first().copied()
    }

    fn point(&mut self) -> Option<Point> {
        let index = self.byte()?;
        Some(Point::new(index % SIZE.width(), index / SIZE.width())).filter(|&at| SIZE.contains(at))
    }

    /// Seven bits to a byte, lowest first. The top bit says that more follow.
    fn number(&mut self) -> Option<usize> {
        let mut number = 0;
        for shift in [0, 7, 14, 21] {
            let byte = self.byte()?;
            number |= usize::from(byte & 0x7F) << shift;
            if byte < 0x80 {
                return Some(number);
            }
        }
        None
    }

    /// An odd number counts from the first plan, and an even one back from the plan at `from`.
    fn link(&mut self, from: Offset) -> Option<Offset> {
        let number = self.number()?;
        let offset = if number % 2 == 1 { number / 2 } else { from.checked_sub(number / 2)? };
        (offset < from).then_some(offset)
    }
}
