//! Piskvork's `.psq`: a header, one `x,y,milliseconds` line for each move, then names and a status.

use super::Record;
use crate::game::Color;

impl Record {
    /// The game as Gomocup's judge writes it. Piskvork ignores the last line, whose league name
    /// is the format's only place for the rule.
    pub fn to_psq(&self) -> String {
        let mut lines = vec![format!("Piskvorky {}, 11:11, 0", self.game.size())];
        lines.extend(self.game.moves().iter().enumerate().map(|(ply, point)| {
            format!("{},{},{}", point.x + 1, point.y + 1, self.milliseconds(ply).unwrap_or(0))
        }));
        lines.extend(Color::BOTH.map(|color| name_line(self.player(color), color)));
        lines.push("-1".to_owned());
        lines.push(format!("{},{}", self.result_code(), self.game.rule()));
        lines.join("\r\n") + "\r\n"
    }

    /// 1 if the player who moved first after the opening won, 2 if the other did, else 0.
    fn result_code(&self) -> u8 {
        match self.verdict.as_ref().and_then(|verdict| verdict.winner) {
            Some(winner) if winner == Color::to_move_after(self.opening) => 1,
            Some(_) => 2,
            None => 0,
        }
    }
}

/// A name as one line that no reader can take for a move or a status.
fn name_line(name: &str, color: Color) -> String {
    let name = name.replace(char::is_control, " ");
    match name.trim() {
        "" => color.to_string(),
        name if name.starts_with(|c: char| c.is_ascii_digit() || c == '-' || c == '+') => {
            format!("_{name}")
        }
        name => name.to_owned(),
    }
}
