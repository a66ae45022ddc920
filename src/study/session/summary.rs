//! What the list of recent work says about a document.

use super::editor::Editor;
use crate::message::{Message, message};
use crate::record::{Record, Verdict};
use crate::study::count_moves;

/// A summary tells games apart by this many of their first moves.
const QUOTED_MOVES: usize = 5;

impl Editor {
    pub fn summary(&self) -> Message {
        let Record { rule, size, tree, verdict, .. } = self.record();
        let lines = if self.is_large() { self.game.base_lines } else { tree.leaves().count() };
        let moves = |count| {
            let english = count_moves(count);
            message!("summary-moves", "{english}", count = count)
        };
        let extent = match (self.catalogue.count(), lines) {
            (1, 1) if tree.main_moves().next().is_none() => moves(0),
            (1, 1) => {
                let all: Vec<_> = tree.main_moves().map(|(_, played)| played).collect();
                let first = self.record().notation().names(&all[..all.len().min(QUOTED_MOVES)]);
                Message::sequence([moves(all.len()), format!("({})", first.join(" ")).into()], " ")
            }
            (1, lines) => message!("summary-lines", "{count} lines", count = lines),
            (games, _) => message!("summary-games", "{count} games", count = games),
        };
        let board =
            message!("summary-board", "{rule} {size}", rule = rule.name(), size = size.to_string());
        let result = verdict.as_ref().filter(|_| self.catalogue.count() == 1);
        Message::sequence([board, extent].into_iter().chain(result.map(Verdict::message)), " · ")
    }
}

/// Work that came from no file is stored under an English name, by which it is known here.
pub fn title(name: &str) -> Message {
    let stand_ins = [
        message!("title-analysis", "Analysis"),
        message!("title-game", "Game against Pentad"),
        message!("title-proof", "Proof"),
        message!("title-pasted", "Pasted text"),
    ];
    stand_ins.into_iter().find(|title| *title == name).unwrap_or_else(|| name.into())
}
