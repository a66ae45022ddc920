//! RenLib's `.pos`: a count, then a byte for each move on the 15x15 board, row by row from the top.

use crate::game::{Point, Size};
use crate::record::Move;
use crate::record::draft::Draft;
use crate::text::Place;
use anyhow::{Context, Result, bail, ensure};
use std::path::Path;

const SIDE: u8 = 15;
const POINTS: u8 = SIDE * SIDE;
const PASS: u8 = 0xF0;

/// A `.pos` has no mark, and by chance may start as a file of another kind does.
pub fn is_whole(bytes: &[u8], name: &Path) -> bool {
    name.extension().is_some_and(|end| end.eq_ignore_ascii_case("pos"))
        && bytes.first().is_some_and(|&count| bytes.len() == 1 + usize::from(count))
}

pub fn read(bytes: &[u8]) -> Result<Draft> {
    let (&count, rest) = bytes.split_first().context("the file is empty")?;
    let (moves, rest) = rest.split_at_checked(count.into()).with_context(|| {
        let end = Place::Byte(bytes.len() as u64);
        format!("{end}: the file is cut off after {} of its {count} moves", rest.len())
    })?;
    let mut draft = Draft::new(Place::Byte(0));
    draft.size = Some(Size::STANDARD);
    for (place, &byte) in (1..).map(Place::Byte).zip(moves) {
        let played = match byte {
            ..POINTS => Point::new(byte % SIDE, byte / SIDE).into(),
            PASS => Move::Pass,
            _ => bail!("{}: {byte} is off the 15x15 board", draft.next_move_at(place)),
        };
        draft.push(played, place)?;
    }
    let is_wiped = count == 0 && rest.first() == Some(&0);
    ensure!(!is_wiped, "{}: it starts with zeros, as after a crash", Place::Byte(0));
    if rest.iter().any(|&byte| byte != 0 && !byte.is_ascii_whitespace()) {
        let place = Place::Byte(u64::from(count) + 1);
        draft.doubt(place, format_args!("what follows the {count} moves is left out"));
    }
    Ok(draft)
}

pub fn write(moves: &[Move]) -> Result<Vec<u8>> {
    ensure!(moves.len() <= POINTS.into(), ".pos cannot hold more than {POINTS} moves");
    let byte = |played: &Move| played.point().map_or(PASS, |point| point.y * SIDE + point.x);
    Ok([moves.len() as u8].into_iter().chain(moves.iter().map(byte)).collect())
}
