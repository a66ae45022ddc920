//! What the list of recent work says about a document.

use super::editor::Editor;
use crate::record::Record;
use crate::study::count_moves;

/// A summary tells games apart by this many of their first moves.
const QUOTED_MOVES: usize = 5;

impl Editor {
    pub fn summary(&self) -> String {
        let Record { rule, size, tree, verdict, .. } = self.record();
        let lines = if self.is_large() { self.game.base_lines } else { tree.leaves().count() };
        let extent = match (self.catalogue.count(), lines) {
            (1, 1) if tree.main_moves().next().is_none() => count_moves(0),
            (1, 1) => {
                let moves: Vec<_> = tree.main_moves().map(|(_, played)| played).collect();
                let first = self.record().notation().names(&moves[..moves.len().min(QUOTED_MOVES)]);
                format!("{} ({})", count_moves(moves.len()), first.join(" "))
            }
            (1, lines) => format!("{lines} lines"),
            (games, _) => format!("{games} games"),
        };
        let result = verdict.as_ref().filter(|_| self.catalogue.count() == 1);
        let result = result.map(|verdict| format!(" · {}", verdict.explained()));
        format!("{rule} {size} · {extent}{}", result.unwrap_or_default())
    }
}
