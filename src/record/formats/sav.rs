//! Yixin-Board's `.sav`: the height, the width and a count, then `row column` for each move.

use crate::game::Size;
use crate::record::draft::Draft;
use crate::text::{Place, quote};
use anyhow::{Context, Result, bail};

/// Each word, and where it is.
fn words(text: &str) -> impl Iterator<Item = (Place, &str)> {
    let lines = (1..).map(Place::Line).zip(text.lines());
    lines.flat_map(|(place, line)| line.split_whitespace().map(move |word| (place, word)))
}

pub fn recognises(text: &str) -> bool {
    words(text).take(2).filter(|(_, word)| word.parse::<u32>().is_ok()).count() == 2
}

pub fn read(text: &str) -> Result<Draft> {
    let mut words = words(text);
    let mut number = || -> Result<(Place, i64)> {
        let Some((place, word)) = words.next() else {
            bail!("{}: the file is cut off", Place::Line(text.lines().count()));
        };
        let number = word.parse().ok();
        Ok((place, number.with_context(|| format!("{place}: {} is not a number", quote(word)))?))
    };
    let ((start, height), (_, width), (_, count)) = (number()?, number()?, number()?);
    let size = Size::new(width, height).context(start)?;
    let mut draft = Draft::new(start);
    draft.size = Some(size);
    for _ in 0..count {
        let ((place, row), (_, column)) = (number()?, number()?);
        let point = size.point(column, row).with_context(|| {
            format!("{}: \"{row} {column}\" is off the {size} board", draft.next_move_at(place))
        })?;
        draft.push(point.into(), place)?;
    }
    match words.next() {
        Some((place, word)) => bail!("{place}: {} follows the {count} moves", quote(word)),
        None => Ok(draft),
    }
}
