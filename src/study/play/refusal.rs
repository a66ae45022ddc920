//! Why an opening rule does not let the person do that.

use super::instruction::describe_zone;
use crate::message::{Message, message};
use crate::opening::Refusal;
use crate::record::Notation;

pub fn explain(refusal: &Refusal, notation: Notation) -> Message {
    let name = |point| notation.name(point);
    let english = refusal.cause(name);
    match *refusal {
        Refusal::OpeningIsOver => message!("opening-over", "{english}"),
        Refusal::Unexpected(_) => message!("opening-unexpected", "{english}"),
        Refusal::OffBoard(point, size) => {
            message!("point-off-board", "{english}", point = name(point), size = size.to_string())
        }
        Refusal::Occupied(point) => message!("point-occupied", "{english}", point = name(point)),
        Refusal::OutOfZone { point, move_number, zone } => message!(
            "opening-zone",
            "{english}",
            point = name(point),
            number = move_number,
            zone = describe_zone(zone)
        ),
        Refusal::BadNumber { ref allowed, .. } => {
            message!("opening-number", "{english}", least = *allowed.start(), most = *allowed.end())
        }
        Refusal::OfferedTwice(point) => message!("offer-twice", "{english}", point = name(point)),
        Refusal::MirrorImage { point, earlier } => {
            message!("offer-mirrored", "{english}", point = name(point), earlier = name(earlier))
        }
        Refusal::NotOffered(point) => message!("offer-absent", "{english}", point = name(point)),
    }
}
