//! From a game to SGF.

use super::{LETTERS, OPENING_COMMENT};
use crate::game::{Color, Point};
use crate::record::Record;

impl Record {
    /// The game as one SGF tree. Trees may be appended to one file.
    pub fn to_sgf(&self) -> String {
        let mut text = format!("(;FF[4]GM[4]CA[UTF-8]{}\n", self.root_properties());
        for (ply, &point) in self.game.moves().iter().enumerate() {
            let comment = match self.milliseconds(ply) {
                _ if ply < self.opening => format!("C[{OPENING_COMMENT}]"),
                Some(milliseconds) => format!("C[{milliseconds}ms]"),
                None => String::new(),
            };
            let color = initial(Color::to_move_after(ply));
            text += &format!(";{color}[{}]{comment}\n", coordinates(point));
        }
        text + ")\n"
    }

    fn root_properties(&self) -> String {
        let size = match (self.game.size().width(), self.game.size().height()) {
            (width, height) if width == height => width.to_string(),
            (width, height) => format!("{width}:{height}"),
        };
        let result = self.verdict.as_ref().map(|verdict| match verdict.winner {
            Some(winner) => format!("{}+", initial(winner)),
            None => "0".to_owned(),
        });
        let properties = [
            ("SZ", size),
            ("RU", self.game.rule().code().to_string()),
            ("PB", self.player(Color::Black).to_owned()),
            ("PW", self.player(Color::White).to_owned()),
            ("RE", result.unwrap_or_default()),
            ("GC", self.verdict.as_ref().map(ToString::to_string).unwrap_or_default()),
        ];
        let known = properties.into_iter().filter(|(_, value)| !value.is_empty());
        known.map(|(name, value)| format!("{name}[{}]", escape(&value))).collect()
    }
}

fn initial(color: Color) -> char {
    match color {
        Color::Black => 'B',
        Color::White => 'W',
    }
}

fn coordinates(point: Point) -> String {
    [point.x, point.y].iter().map(|&index| char::from(LETTERS[usize::from(index)])).collect()
}

fn escape(text: &str) -> String {
    text.replace('\\', "\\\\").replace(']', "\\]")
}
