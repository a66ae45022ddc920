//! From a record to `.psq`.

use super::{MAGIC, PERSON, starts_like_move};
use crate::game::{Color, Size};
use crate::record::Record;
use crate::record::flatten::FlatTree;

/// A header gives each player a level, in which 0 is a person.
const ENGINE_LEVEL: u8 = 11;
/// In place of a result. The judge has no code for it.
const UNFINISHED: i8 = -1;

/// Piskvork draws a game when 25 points are left, and refuses the moves after that.
pub fn longest_in_piskvork(size: Size) -> usize {
    size.area().saturating_sub(25).max(1)
}

impl Record {
    /// The main line up to its first pass, as Gomocup's judge writes it. The league's name is the
    /// format's only place for the rule.
    pub fn to_psq(&self) -> String {
        let tree = FlatTree::of_main_line(self).tree;
        let stones: Vec<_> = (tree.main_moves())
            .map_while(|(node, played)| Some((played.point()?, tree.notes(node).time)))
            .collect();
        let is_timed = stones.iter().any(|stone| stone.1.is_some());
        // A time of 0 is what marks the opening, so a chosen move takes at least 1.
        let has_chosen_move = is_timed && self.opening.length < stones.len();
        let opening = if has_chosen_move { self.opening.length } else { 0 };
        let is_person = Color::BOTH.map(|color| is_person(self.player(color), is_timed));
        let [black, white] = is_person.map(|is_person| if is_person { 0 } else { ENGINE_LEVEL });

        let mut lines = vec![format!("{MAGIC} {}, {black}:{white}, 0", self.size)];
        lines.extend(stones.iter().enumerate().map(|(ply, (point, time))| {
            let is_chosen = has_chosen_move && ply >= opening;
            let time = if is_chosen { time.unwrap_or_default().as_millis().max(1) } else { 0 };
            format!("{},{},{time}", point.x + 1, point.y + 1)
        }));
        lines.extend((0..2).map(|slot| name_line(&self.players[slot], slot, is_person[slot])));
        lines.push("-1".to_owned());
        let is_whole = stones.len() == tree.main_moves().count();
        let result = if is_whole { self.result_code(opening) } else { UNFINISHED };
        lines.push(format!("{result},{}", self.known_rule().map_or("unknown", |rule| rule.name())));
        lines.join("\r\n") + "\r\n"
    }

    fn result_code(&self, opening: usize) -> i8 {
        match self.verdict.as_ref().map(|verdict| verdict.winner) {
            Some(Some(winner)) if winner == Color::to_move_after(opening) => 1,
            Some(Some(_)) => 2,
            Some(None) => 0,
            None => UNFINISHED,
        }
    }
}

/// Only games between engines come with times.
fn is_person(name: &str, is_timed: bool) -> bool {
    let name = name.to_ascii_lowercase();
    let is_program = ["pentad", "pbrain-"].iter().any(|start| name.starts_with(start))
        || [".exe", ".zip"].iter().any(|end| name.ends_with(end));
    name.is_empty() || name == "you" || !(is_timed || is_program)
}

/// A name as one line that cannot be taken for a move.
fn name_line(name: &str, slot: usize, is_person: bool) -> String {
    match name.replace(char::is_control, " ").trim() {
        "" => format!("{PERSON}{}", slot + 1),
        name if is_person => format!("{PERSON}{name}"),
        name if starts_like_move(name) => format!("_{name}"),
        name => name.to_owned(),
    }
}
