//! What a stone would threaten on its four lines together.

use super::pattern::Pattern;
use crate::game::{Color, Rule};
use std::ops::Add;

/// A kind of square that the position keeps a set of, for each colour. A square can be several.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Threat {
    Five,
    /// An open four or two fours, and certainly no foul.
    WinningFour,
    /// One four and an open three, and certainly no foul.
    FourThree,
    /// Any four, even a forbidden one.
    Four,
    /// Two open threes, and certainly no foul.
    DoubleThree,
    /// Looks like a foul. Only [`super::Position::is_forbidden`] can tell.
    Suspect,
}

impl Threat {
    /// Bits set aside for each colour in a mask of threats.
    const PER_COLOR: usize = 8;
    pub const SLOTS: usize = 2 * Self::PER_COLOR;

    /// This threat's bit in a mask, and its index among the sets.
    pub const fn slot(self, color: Color) -> usize {
        color as usize * Self::PER_COLOR + self as usize
    }
}

/// Both colours' counts of forcing patterns, in fields wide enough that four lines add up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally(u32);

const THREE: u16 = 1;
const FOUR: u16 = 1 << 3;
const OPEN_FOUR: u16 = 1 << 7;
const OVERLINE: u16 = 1 << 10;
const FIVE: u16 = 1 << 13;

impl Tally {
    pub fn of_line(patterns: [Pattern; 2]) -> Self {
        let [black, white] = patterns.map(|pattern| match pattern {
            Pattern::OpenThree => THREE,
            Pattern::Four => FOUR,
            Pattern::DoubleFour => 2 * FOUR,
            Pattern::OpenFour => OPEN_FOUR,
            Pattern::Overline => OVERLINE,
            Pattern::Five => FIVE,
            _ => 0,
        });
        Self(u32::from(black) | u32::from(white) << 16)
    }

    /// Whether `color` makes an open three or more, even a forbidden one.
    #[inline(always)]
    pub fn is_forcing(self, color: Color) -> bool {
        self.packed(color) != 0
    }

    /// Whether Black makes an overline or two fours: fouls that need no look ahead.
    pub fn is_plain_foul(self) -> bool {
        Counts::unpack(self.packed(Color::Black)).is_plain_foul()
    }

    #[inline(always)]
    fn packed(self, color: Color) -> u16 {
        (self.0 >> (16 * color as u32)) as u16
    }
}

/// Reads tallies under one rule.
#[derive(Clone, Copy)]
pub struct ThreatFinder([&'static [u8; 1 << 16]; 2]);

impl ThreatFinder {
    pub fn new(rule: Rule) -> Self {
        Self(Color::BOTH.map(|color| &THREATS[usize::from(rule.has_fouls(color))]))
    }

    /// A bit at [`Threat::slot`] for each threat.
    #[inline(always)]
    pub fn of(self, tally: Tally) -> u16 {
        let of = |color| {
            let threats = self.0[color as usize][usize::from(tally.packed(color))];
            u16::from(threats) << Threat::Five.slot(color)
        };
        of(Color::Black) | of(Color::White)
    }
}

/// The threats of one colour's packed counts, without fouls and with. Few entries are ever read.
static THREATS: [[u8; 1 << 16]; 2] = {
    let (mut threats, mut packed) = ([[0; _]; 2], 0);
    while packed < 5 * FIVE {
        threats[0][packed as usize] = Counts::unpack(packed).threats(false);
        threats[1][packed as usize] = Counts::unpack(packed).threats(true);
        packed += 1;
    }
    threats
};

struct Counts {
    threes: u16,
    fours: u16,
    open_fours: u16,
    overlines: u16,
    fives: u16,
}

impl Counts {
    const fn unpack(packed: u16) -> Self {
        Self {
            threes: packed % FOUR,
            fours: packed % OPEN_FOUR / FOUR,
            open_fours: packed % OVERLINE / OPEN_FOUR,
            overlines: packed % FIVE / OVERLINE,
            fives: packed / FIVE,
        }
    }

    const fn is_plain_foul(&self) -> bool {
        self.overlines > 0 || self.fours + self.open_fours >= 2
    }

    const fn threats(&self, has_fouls: bool) -> u8 {
        const fn bit(threat: Threat, present: bool) -> u8 {
            (present as u8) << threat as u8
        }
        let Self { threes, fours, open_fours, fives, .. } = *self;
        let suspect = has_fouls && fives == 0 && (self.is_plain_foul() || threes >= 2);
        bit(Threat::Five, fives > 0)
            | bit(Threat::WinningFour, !suspect && fours + 2 * open_fours >= 2)
            | bit(Threat::FourThree, !suspect && fours == 1 && threes > 0)
            | bit(Threat::Four, fours + open_fours > 0)
            | bit(Threat::DoubleThree, !suspect && threes >= 2)
            | bit(Threat::Suspect, suspect)
    }
}

impl Add for Tally {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}
