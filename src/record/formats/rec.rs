//! Piskvork's `.rec`: two lines of names, then `x,y,milliseconds` from 0 for each move on 20x20.

use crate::game::Size;
use crate::record::draft::Draft;
use crate::record::moves::is_moves;
use crate::text::{Place, quote};
use anyhow::{Context, Result, ensure};
use std::path::Path;
use std::time::Duration;

const SIDE: i64 = 20;

fn lines(text: &str) -> impl Iterator<Item = (Place, &str)> {
    let lines = (1..).map(Place::Line).zip(text.lines().map(str::trim));
    lines.filter(|(_, line)| !line.is_empty())
}

fn fields(line: &str) -> Option<[i64; 3]> {
    let mut numbers = line.split(',').map(|field| field.trim().parse().ok());
    let fields = [numbers.next()??, numbers.next()??, numbers.next()??];
    numbers.next().is_none().then_some(fields)
}

/// The name matters for a file whose players have none, or whose first move is damaged.
pub fn recognises(text: &str, name: &Path) -> bool {
    let first_move = lines(text).take(4).position(|line| fields(line.1).is_some());
    let is_named = name.extension().is_some_and(|end| end.eq_ignore_ascii_case("rec"));
    let has_names = lines(text).take(2).all(|line| !is_moves(line.1));
    first_move.is_some_and(|index| is_named || (index == 2 && has_names))
}

pub fn read(text: &str) -> Result<Draft> {
    let size = Size::square(SIDE)?;
    let mut draft = Draft::new(Place::Line(1));
    draft.size = Some(size);
    let mut lines = lines(text).peekable();
    let is_name =
        |line: &(Place, &str)| !line.1.split(',').skip(1).any(|f| f.parse::<i64>().is_ok());
    for player in &mut draft.record.players {
        *player = lines.next_if(is_name).map_or("", |line| line.1).to_owned();
    }
    for (place, line) in lines {
        let at = draft.next_move_at(place);
        let [x, y, time] = fields(line)
            .with_context(|| format!("{at}: {} is not a move such as 10,10,0", quote(line)))?;
        let point = size.point(x, y);
        let point =
            point.with_context(|| format!("{at}: {} is off the {size} board", quote(line)))?;
        ensure!(draft.length() < size.area(), "{at}: the board is full");
        let node = draft.push(point.into(), place)?;
        draft.record.tree.notes_mut(node).time = time.try_into().ok().map(Duration::from_millis);
    }
    Ok(draft)
}
