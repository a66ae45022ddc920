//! A self-contained web page that replays games on a board.

use super::{Move, Record, Rows, Variation};
use crate::game::{Color, Point};
use serde::Serialize;
use std::io::{self, Write};

const TEMPLATE: &str = include_str!("page.html");
const STYLE: &str = include_str!("viewer.css");
const SCRIPTS: [&str; 3] =
    [include_str!("board.js"), include_str!("graph.js"), include_str!("viewer.js")];

/// What surrounds the board. A link to `#game=3` or `#game=3&move=12` shows that position.
#[derive(Default)]
pub struct Page<'a> {
    /// Plain text, for the heading and the browser's tab.
    pub title: &'a str,
    /// CSS, after the viewer's own.
    pub style: &'a str,
    /// HTML between the heading and the board. Pass users' text through [`escape`].
    pub above: &'a str,
    /// HTML after the board, likewise.
    pub below: &'a str,
}

impl Page<'_> {
    /// Writes the page, holding one game in memory at a time.
    pub fn write(
        &self,
        out: &mut impl Write,
        games: impl IntoIterator<Item = Replay>,
    ) -> io::Result<()> {
        let mut games = games.into_iter();
        // Slots are filled in one pass over the template, so no inserted text is taken for one.
        for (index, piece) in TEMPLATE.split("@@").enumerate() {
            match (index % 2 == 1).then_some(piece) {
                None => write!(out, "{piece}")?,
                Some("title") => write!(out, "{}", escape(self.title))?,
                Some("style") => write!(out, "{STYLE}{}", self.style)?,
                Some("above") => write!(out, "{}", self.above)?,
                Some("below") => write!(out, "{}", self.below)?,
                Some("games") => games.try_for_each(|game| game.write_line(out))?,
                Some("script") => write!(out, "{}", SCRIPTS.join("\n"))?,
                Some(slot) => unreachable!("the template has no slot named {slot}"),
            }
        }
        out.flush()
    }
}

/// Makes text safe inside an HTML element or a quoted attribute.
pub fn escape(text: &str) -> String {
    let entities = [('&', "&amp;"), ('<', "&lt;"), ('>', "&gt;"), ('"', "&quot;"), ('\'', "&#39;")];
    entities.iter().fold(text.to_owned(), |text, &(symbol, entity)| text.replace(symbol, entity))
}

/// One game, as the page's script reads it.
#[derive(Serialize)]
pub struct Replay {
    players: [String; 2],
    rule: &'static str,
    size: [u8; 2],
    rows: Rows,
    /// Black's set-up stones, then White's.
    setup: [Vec<[u8; 2]>; 2],
    /// Who moves first: 0 for Black, 1 for White.
    first: usize,
    #[serde(serialize_with = "serialize_moves")]
    moves: Vec<Move>,
    opening: usize,
    milliseconds: Vec<u128>,
    result: Option<String>,
    notes: Vec<Note>,
}

impl Replay {
    /// The main line of `record`, as it was played out.
    pub fn new(record: &Record, line: &Variation) -> Self {
        let tree = &record.tree;
        let times: Vec<_> = tree.main_moves().map(|(node, _)| tree.notes(node).time).collect();
        let is_timed = times.len() == line.moves().len() && times.iter().any(Option::is_some);
        let times = times.iter().filter(|_| is_timed).map(|time| time.unwrap_or_default());
        Self {
            players: record.players.clone(),
            rule: line.rule().name(),
            size: [line.size().width(), line.size().height()],
            rows: line.rows(),
            setup: Color::BOTH.map(|color| line.start().stones(color).iter().map(pair).collect()),
            first: line.mover(0) as usize,
            moves: line.moves().to_vec(),
            opening: line.opening,
            milliseconds: times.map(|time| time.as_millis()).collect(),
            result: record.verdict.as_ref().map(ToString::to_string),
            notes: Vec::new(),
        }
    }

    /// Adds an evaluation graph and comments: one note for each position, the empty board first.
    pub fn with_notes(self, notes: Vec<Note>) -> Self {
        Self { notes, ..self }
    }

    fn write_line(&self, out: &mut impl Write) -> io::Result<()> {
        // Without a `<`, nothing in the data can end its script element.
        writeln!(out, "{}", serde_json::to_string(self)?.replace('<', "\\u003c"))
    }
}

impl From<&Record> for Replay {
    fn from(record: &Record) -> Self {
        Self::new(record, &record.main_line())
    }
}

/// What a review says about a position, and about the move that led to it.
#[derive(Serialize)]
pub struct Note {
    /// Black's win chance, from 0 to 1.
    pub chance: f64,
    /// The evaluation in words.
    pub assessment: String,
    #[serde(serialize_with = "serialize_points")]
    pub forbidden: Vec<Point>,
    pub criticism: Option<Criticism>,
}

/// What was wrong with a move.
#[derive(Serialize)]
pub struct Criticism {
    /// `?`, `??` or the like.
    pub symbol: &'static str,
    pub comment: String,
    /// The line to play instead, from the position before the move.
    #[serde(serialize_with = "serialize_moves")]
    pub better: Vec<Move>,
    /// Whether the page opens at this move.
    pub decisive: bool,
}

fn serialize_points<S: serde::Serializer>(points: &[Point], out: S) -> Result<S::Ok, S::Error> {
    out.collect_seq(points.iter().map(pair))
}

/// A pass is `null`.
fn serialize_moves<S: serde::Serializer>(moves: &[Move], out: S) -> Result<S::Ok, S::Error> {
    out.collect_seq(moves.iter().map(|played| played.point().as_ref().map(pair)))
}

fn pair(point: &Point) -> [u8; 2] {
    [point.x, point.y]
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{Rule, Size};

    #[test]
    fn users_text_stays_text() {
        let hostile = "</script><script>alert('@@script@@')</script><!--";
        let mut record = Record::new(Rule::Renju, Size::STANDARD);
        record.players[0] = hostile.to_owned();
        let mut html = Vec::new();
        Page { title: hostile, ..Page::default() }.write(&mut html, [(&record).into()]).unwrap();
        let html = String::from_utf8(html).unwrap();

        assert_eq!(html.matches("<script").count(), TEMPLATE.matches("<script").count());
        assert!(!html.contains("<!--"));
        let data = html.lines().find(|line| line.starts_with("{\"players\"")).unwrap();
        let game: serde_json::Value = serde_json::from_str(data).unwrap();
        assert_eq!(game["players"][0], hostile);
    }
}
