//! From SGF to a game: the main line of one tree.

use super::syntax::{Property, Trees};
use super::{LETTERS, OPENING_COMMENT};
use crate::game::{Color, Point, Size};
use crate::record::Verdict;
use crate::record::draft::{Draft, Entry, excerpt, rule_called};
use anyhow::{Context, Result, bail, ensure};
use encoding_rs::Encoding;
use std::time::Duration;

/// Programs that also play Go write a pass as this point, on boards too small to have it.
const PASS: Point = Point::new(19, 19);

pub fn recognises(text: &str) -> bool {
    text.trim_start().starts_with('(') || text.contains("(;")
}

/// The character set that the file's `CA` property names.
pub fn charset(text: &str) -> Option<&'static Encoding> {
    let (label, _) = text.split_once("CA[")?.1.split_once(']')?;
    Encoding::for_label_no_replacement(label.as_bytes()).map(Encoding::output_encoding)
}

/// Reads the game of this number, counting from 1, or else the first.
pub fn read(text: &str, number: Option<usize>) -> Result<Draft> {
    let mut trees = Trees::new(text);
    let wanted = number.unwrap_or(1);
    let mut properties = Vec::new();
    for games in 0..wanted {
        ensure!(trees.find_next(), "there is no game {wanted}: the file holds {games}");
        properties = trees.main_line()?;
    }
    let mut reader = Reader::default();
    for property in &properties {
        reader.accept(property).with_context(|| format!("line {}", property.line))?;
    }
    reader.place_setup()?;
    if number.is_none() && trees.find_next() {
        let warning = "this is the first of several games (--game chooses another)";
        reader.draft.warnings.push(warning.to_owned());
    }
    Ok(reader.draft)
}

#[derive(Default)]
struct Reader {
    draft: Draft,
    /// Black's and White's `AB` and `AW` stones, until the first move.
    setup: [Vec<Entry>; 2],
    /// Who `PL` says is to move after the setup.
    to_move: Option<Color>,
}

impl Reader {
    fn accept(&mut self, property: &Property) -> Result<()> {
        let (value, line) = (property.value(), property.line);
        match property.name.to_ascii_uppercase().as_str() {
            "SZ" => self.draft.size = Some(read_size(&value)?),
            "RU" => self.draft.rule = rule_called(&value),
            "PB" => self.draft.players[0] = value,
            "PW" => self.draft.players[1] = value,
            "RE" => self.draft.verdict = read_result(&value),
            "PL" => self.to_move = read_color(&value),
            "AB" => self.set_up(Color::Black, Entry { point: read_point(&value)?, line })?,
            "AW" => self.set_up(Color::White, Entry { point: read_point(&value)?, line })?,
            "AE" => bail!("stones cannot be removed from a game (AE)"),
            "B" => self.play(Color::Black, &value, line)?,
            "W" => self.play(Color::White, &value, line)?,
            "C" => self.read_comment(&value),
            _ => {}
        }
        Ok(())
    }

    fn set_up(&mut self, color: Color, stone: Entry) -> Result<()> {
        ensure!(self.draft.moves.is_empty(), "stones cannot be set up after the first move");
        self.setup[color as usize].push(stone);
        Ok(())
    }

    /// Turns the stones that were set up into alternating moves.
    fn place_setup(&mut self) -> Result<()> {
        let [black, white] = std::mem::take(&mut self.setup);
        let stones = black.len() + white.len();
        if stones == 0 {
            return Ok(());
        }
        let next = Color::to_move_after(stones);
        ensure!(
            black.len() == stones.div_ceil(2) && self.to_move.is_none_or(|color| color == next),
            "alternating moves cannot lead to {} black and {} white stones{}",
            black.len(),
            white.len(),
            self.to_move.map(|color| format!(" with {color} to move")).unwrap_or_default()
        );
        self.draft.moves = (0..stones).map(|ply| [&black, &white][ply % 2][ply / 2]).collect();
        self.draft.opening = stones;
        Ok(())
    }

    fn play(&mut self, color: Color, value: &str, line: usize) -> Result<()> {
        self.place_setup()?;
        let point = if value.is_empty() { None } else { Some(read_point(value)?) };
        let size = self.draft.size.unwrap_or(Size::STANDARD);
        // A pass that ends the game is harmless. Any other puts the next move out of turn.
        let Some(point) = point.filter(|&point| point != PASS || size.contains(PASS)) else {
            return Ok(());
        };
        let ply = self.draft.moves.len();
        let in_turn = color == Color::to_move_after(ply);
        ensure!(in_turn, "move {}: {color} plays {point} out of turn", ply + 1);
        self.draft.moves.push(Entry { point, line });
        Ok(())
    }

    /// Match runners note an opening stone or a move's time. Other comments are for people.
    fn read_comment(&mut self, comment: &str) {
        let Draft { moves, opening, times, .. } = &mut self.draft;
        let milliseconds = comment.strip_suffix("ms").and_then(|number| number.parse().ok());
        if comment == OPENING_COMMENT {
            *opening = moves.len();
        } else if let (Some(milliseconds), Some(ply)) = (milliseconds, moves.len().checked_sub(1)) {
            times.resize(ply, Duration::ZERO);
            times.push(Duration::from_millis(milliseconds));
        }
    }
}

fn read_size(value: &str) -> Result<Size> {
    let (width, height) = value.split_once(':').unwrap_or((value, value));
    match (width.trim().parse(), height.trim().parse()) {
        (Ok(width), Ok(height)) => Size::new(width, height),
        _ => bail!("{} is not a board size", excerpt(value)),
    }
}

fn read_point(value: &str) -> Result<Point> {
    let index = |letter| Some(LETTERS.iter().position(|&known| known == letter)? as u8);
    let point = match *value.as_bytes() {
        [x, y] => index(x).zip(index(y)).map(|(x, y)| Point::new(x, y)),
        _ => None,
    };
    point.with_context(|| format!("{} is not an SGF point such as hh", excerpt(value)))
}

fn read_color(value: &str) -> Option<Color> {
    match value {
        "B" | "b" => Some(Color::Black),
        "W" | "w" => Some(Color::White),
        _ => None,
    }
}

fn read_result(value: &str) -> Option<Verdict> {
    if value == "0" || value.eq_ignore_ascii_case("draw") {
        return Some(Verdict { winner: None, reason: String::new() });
    }
    let (winner, how) = value.split_once('+')?;
    let reason = match how {
        "R" | "Resign" => "resignation",
        "T" | "Time" => "time",
        "F" | "Forfeit" => "forfeit",
        _ => "",
    };
    Some(Verdict { winner: Some(read_color(winner)?), reason: reason.to_owned() })
}
