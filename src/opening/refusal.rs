//! Why the referee refuses an action.

use super::{Task, Zone};
use crate::game::{Point, Size};
use std::fmt;
use std::ops::RangeInclusive;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    OpeningIsOver,
    /// The action does not answer this task.
    Unexpected(Task),
    OffBoard(Point, Size),
    Occupied(Point),
    OutOfZone {
        point: Point,
        move_number: usize,
        zone: Zone,
    },
    BadNumber {
        named: usize,
        allowed: RangeInclusive<usize>,
    },
    OfferedTwice(Point),
    MirrorImage {
        point: Point,
        earlier: Point,
    },
    NotOffered(Point),
}

impl Refusal {
    /// The cause in words, with points as `name` has them.
    pub fn cause(&self, name: impl Fn(Point) -> String) -> String {
        match *self {
            Self::OpeningIsOver => "the opening is over".to_owned(),
            Self::Unexpected(task) => format!("the opening rule now asks {}", request(task)),
            Self::OffBoard(point, size) => format!("{} is off the {size} board", name(point)),
            Self::Occupied(point) => format!("{} is already occupied", name(point)),
            Self::OutOfZone { point, move_number, zone } => {
                format!("move {move_number} must be {zone}, and {} is not", name(point))
            }
            Self::BadNumber { named, ref allowed } => {
                let (least, most) = (allowed.start(), allowed.end());
                format!("the number of fifth moves must be from {least} to {most}, not {named}")
            }
            Self::OfferedTwice(point) => format!("{} is already on offer", name(point)),
            Self::MirrorImage { point, earlier } => {
                format!("{} is a mirror image of the offer {}", name(point), name(earlier))
            }
            Self::NotOffered(point) => format!("{} is not one of the offers", name(point)),
        }
    }
}

fn request(task: Task) -> &'static str {
    match task {
        Task::Place(_) => "for a stone",
        Task::MaySwap => "whether to swap or stay",
        Task::SwapOrAdd => "whether to swap, stay or add two stones",
        Task::SwapOrOffer => "whether to swap, stay or offer fifth moves",
        Task::Name => "for the number of fifth moves",
        Task::Offer => "for another fifth move to offer",
        Task::Keep => "which offer to keep",
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.cause(|point| point.to_string()))
    }
}

impl std::error::Error for Refusal {}
