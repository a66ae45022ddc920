//! What a database of Yixin or Rapfi says a position is worth.

use crate::engine::Score;
use anyhow::{Context, Error, Result};
use std::fmt;
use std::str::FromStr;

/// Values beyond this are mates, at 30,000 less the plies.
const LEAST_MATE: i32 = 29_501;
const MATE: i32 = 30_000;
/// Rapfi's default, by which Yixin-Board shows a value as a percentage.
const POINTS_PER_LOGIT: f64 = 200.0;
const EXACT: i16 = 3;

/// The numbers are kept as the file has them, so that writing them again loses nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Assessment {
    /// For whoever just moved: `w`, `l`, `d`, another mark, -1 for none, or 0 in a blank entry.
    pub(super) label: i8,
    /// For the side to move.
    pub(super) value: i16,
    /// Four times the depth, and 0 for no value, 1 for an upper bound, 2 for a lower or 3.
    pub(super) depth_and_bound: i16,
}

/// A result for the side to move, with the most plies until the five if those are stated.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StatedResult {
    Win(Option<u32>),
    Loss(Option<u32>),
    Draw,
}

impl StatedResult {
    /// For the player of the move that led here.
    pub fn one_move_earlier(self) -> Self {
        match self {
            Self::Win(plies) => Self::Loss(plies.map(|plies| plies + 1)),
            Self::Loss(plies) => Self::Win(plies.map(|plies| plies + 1)),
            Self::Draw => Self::Draw,
        }
    }
}

impl Assessment {
    /// All that is known of a position that was only visited.
    pub const UNDECIDED: Self = Self { label: -1, value: 0, depth_and_bound: 0 };

    /// One of our own scores, on the scale on which it shows as the same chance. A proof of
    /// depth 0 states no length.
    pub fn of(score: Score, depth: u32) -> Self {
        let mate = |plies: u32| if depth == 0 { LEAST_MATE - 1 } else { MATE - plies as i32 };
        let (label, value) = match score.plies_to_five().map(mate) {
            Some(mate) if score.is_win() => (b'l' as i8, mate),
            Some(mate) => (b'w' as i8, -mate),
            None => (-1, rescaled(score.value(), POINTS_PER_LOGIT / Score::POINTS_PER_LOGIT)),
        };
        Self { label, value: value as i16, depth_and_bound: depth.min(1000) as i16 * 4 + EXACT }
    }

    pub fn result(self) -> Option<StatedResult> {
        let mate = |sign: i32| {
            let value = sign * i32::from(self.value);
            (LEAST_MATE..=MATE).contains(&value).then(|| MATE.abs_diff(value))
        };
        match self.letter() {
            Some('l') => Some(StatedResult::Win(mate(1))),
            Some('w') => Some(StatedResult::Loss(mate(-1))),
            Some('d') => Some(StatedResult::Draw),
            _ if !self.is_exact() => None,
            _ if self.value > 0 => mate(1).map(Some).map(StatedResult::Win),
            _ => mate(-1).map(Some).map(StatedResult::Loss),
        }
    }

    /// The value on our scale, unless it is a result or only a bound. It is never a proof.
    pub fn evaluation(self) -> Option<Score> {
        let value = || rescaled(self.value.into(), Score::POINTS_PER_LOGIT / POINTS_PER_LOGIT);
        (self.is_exact() && self.result().is_none()).then(value).map(Score)
    }

    pub fn depth(self) -> u32 {
        (self.depth_and_bound >> 2).max(0) as u32
    }

    /// A label that is no result, such as `!` for a forced move or `x` for an excluded one.
    pub fn mark(self) -> Option<char> {
        self.letter().filter(|letter| !"wld".contains(*letter))
    }

    /// Of two for one position, the one that ranks higher is kept.
    pub fn rank(self) -> impl Ord {
        let search = (self.depth_and_bound & EXACT != 0, self.depth(), self.is_exact());
        match self.result() {
            Some(_) => (true, None),
            None => (false, Some((self.mark().is_some(), search, self != Self::default()))),
        }
    }

    /// Ordered as the player who just moved would prefer them.
    pub fn worth_to_mover(self) -> i32 {
        let speed = |plies: Option<u32>| 2 * MATE - plies.map_or(MATE - LEAST_MATE, |it| it as i32);
        match (self.result(), self.evaluation()) {
            (Some(StatedResult::Loss(plies)), _) => speed(plies),
            (Some(StatedResult::Win(plies)), _) => -speed(plies),
            (Some(StatedResult::Draw), _) => 0,
            (None, Some(score)) => -score.value(),
            (None, None) => -MATE,
        }
    }

    fn is_exact(self) -> bool {
        self.depth_and_bound & EXACT == EXACT
    }

    fn letter(self) -> Option<char> {
        let letter = char::from(self.label as u8).to_ascii_lowercase();
        letter.is_ascii_graphic().then_some(letter)
    }
}

fn rescaled(value: i32, factor: f64) -> i32 {
    let most = Score::LEAST_WIN.value() - 1;
    ((f64::from(value) * factor).round() as i32).clamp(-most, most)
}

/// `label:value:depth:bound`, as SGF holds it. A label that cannot be printed is `#` and its number.
impl fmt::Display for Assessment {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.letter() {
            Some(_) => write!(f, "{}", char::from(self.label as u8))?,
            None if self.label == Self::UNDECIDED.label => {}
            None => write!(f, "#{}", self.label)?,
        }
        write!(f, ":{}:{}:{}", self.value, self.depth_and_bound >> 2, self.depth_and_bound & EXACT)
    }
}

impl FromStr for Assessment {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let parse = || {
            let mut fields = text.rsplitn(4, ':');
            let mut number = || fields.next()?.parse::<i16>().ok();
            let (bound, depth, value) = (number()?, number()?, number()?);
            let label = match fields.next()? {
                "" => Self::UNDECIDED.label,
                letter if letter.len() == 1 => letter.as_bytes()[0] as i8,
                number => number.strip_prefix('#')?.parse().ok()?,
            };
            let depth = depth.checked_mul(4).filter(|_| (0..=EXACT).contains(&bound))?;
            Some(Self { label, value, depth_and_bound: depth + bound })
        };
        parse().context("expected label:value:depth:bound")
    }
}
