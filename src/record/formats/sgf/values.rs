//! The values of SGF's properties, each read and written side by side.

use crate::game::{Color, Point, Size};
use crate::record::{Move, Verdict};
use crate::text::quote;
use anyhow::{Context, Result, bail};

/// How c-gomoku-cli marks the stones that it set up.
pub const OPENING_COMMENT: &str = "opening move";

/// Renju programs' property for the fifth moves that were offered.
pub const OFFERS: &str = "5A";
/// Our own properties: the opening rule where `RU` is needed for the game's, and the swaps.
pub const OPENING_RULE: &str = "OPENING";
pub const SWAPS: &str = "SWAP";
/// Ours too: what a database says the position is worth.
pub const ASSESSMENT: &str = "YX";

/// The standard's properties whose value may be a point, or any two letters, and no move.
const NO_MOVES: &str = "AN BR BT CP CR DD DT EV GC GN L M N ON OT PB PC PW RO RU SL SO SQ TB TR TW US \
                        VW WR WT";

/// SGF counts columns and rows with these.
const LETTERS: &[u8] = b"abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

/// Programs that also play Go write a pass as this point, on boards too small to have it.
const PASS: Point = Point::new(19, 19);

/// The ways to win off the board: a letter, a word, and what we call it.
const REASONS: [(&str, &str, &str); 3] =
    [("R", "Resign", "resignation"), ("T", "Time", "time"), ("F", "Forfeit", "forfeit")];

pub fn read_point(value: &str) -> Result<Point> {
    let index = |letter| Some(LETTERS.iter().position(|&known| known == letter)? as u8);
    let point = match *value.as_bytes() {
        [x, y] => index(x).zip(index(y)).map(|(x, y)| Point::new(x, y)),
        _ => None,
    };
    point.with_context(|| format!("{} is not an SGF point such as hh", quote(value)))
}

pub fn write_point(point: Point) -> String {
    [point.x, point.y].iter().map(|&index| char::from(LETTERS[usize::from(index)])).collect()
}

/// Reads a point, or the rectangle between two, as in `hh:ii`.
pub fn read_points(value: &str) -> Result<Vec<Point>> {
    let (first, last) = value.split_once(':').unwrap_or((value, value));
    let (a, b) = (read_point(first)?, read_point(last)?);
    let row = |y| (a.x.min(b.x)..=a.x.max(b.x)).map(move |x| Point::new(x, y));
    Ok((a.y.min(b.y)..=a.y.max(b.y)).flat_map(row).collect())
}

/// Moves the points of a circle, square, triangle, selection, arrow or line, which we only keep.
pub fn move_markup(name: &str, value: &mut String, shift: impl Fn(&mut Point)) {
    let is_markup = ["CR", "SQ", "TR", "SL", "AR", "LN"].contains(&name);
    if is_markup
        && let Ok(mut points) = value.split(':').map(read_point).collect::<Result<Vec<_>>>()
    {
        points.iter_mut().for_each(shift);
        *value = points.into_iter().map(write_point).collect::<Vec<_>>().join(":");
    }
}

pub fn read_move(value: &str, size: Size) -> Result<Move> {
    if value.is_empty() || value.eq_ignore_ascii_case(Move::PASS_NAME) {
        return Ok(Move::Pass);
    }
    Ok(match read_point(value)? {
        PASS if !size.contains(PASS) => Move::Pass,
        point => point.into(),
    })
}

pub fn is_resignation(value: &str) -> bool {
    ["resign", "resigns", "resigned"].iter().any(|word| word.eq_ignore_ascii_case(value))
}

pub fn may_be_damaged_move(name: &str, value: &str) -> bool {
    matches!(value.as_bytes(), [b'a'..=b'z', b'a'..=b'z'])
        && !NO_MOVES.split(' ').chain([OFFERS]).any(|known| known == name)
}

pub fn read_label(value: &str) -> Option<(Point, String)> {
    let (point, text) = value.split_once(':')?;
    Some((read_point(point).ok()?, text.to_owned()))
}

pub fn read_size(value: &str) -> Result<Size> {
    let (width, height) = value.split_once(':').unwrap_or((value, value));
    match (width.trim().parse(), height.trim().parse()) {
        (Ok(width), Ok(height)) => Size::new(width, height),
        _ => bail!("{} is not a board size", quote(value)),
    }
}

pub fn write_size(size: Size) -> String {
    match (size.width(), size.height()) {
        (width, height) if width == height => width.to_string(),
        (width, height) => format!("{width}:{height}"),
    }
}

pub fn read_color(value: &str) -> Option<Color> {
    match value {
        "B" | "b" | "1" => Some(Color::Black),
        "W" | "w" | "2" => Some(Color::White),
        _ => None,
    }
}

pub fn write_color(color: Color) -> &'static str {
    match color {
        Color::Black => "B",
        Color::White => "W",
    }
}

pub fn read_result(value: &str) -> Option<Verdict> {
    let is_draw = |word: &str| ["draw", "jigo"].iter().any(|draw| draw.eq_ignore_ascii_case(word));
    // Some programs put a side before every result.
    if value == "0" || value.rsplit('+').next().is_some_and(|word| is_draw(word.trim())) {
        return Some(Verdict::new(None, ""));
    }
    let Some((winner, how)) = value.split_once('+') else {
        return Verdict::from_scores(value, Color::Black);
    };
    let is_how = |word: &str| word.eq_ignore_ascii_case(how.trim());
    let reason = REASONS.iter().find(|(letter, word, _)| is_how(letter) || is_how(word));
    Some(Verdict::new(Some(read_color(winner)?), reason.map_or("", |reason| reason.2)))
}

pub fn write_result(verdict: &Verdict) -> String {
    let how = REASONS.iter().find(|reason| reason.2 == verdict.reason).map_or("", |how| how.0);
    verdict.winner.map_or("0".to_owned(), |winner| format!("{}+{how}", write_color(winner)))
}
