//! Playing and studying games in person.

mod analysis;
mod diagram;
mod lines;
mod play;
mod review;

pub use analysis::Analysis;
pub use play::{Session, sides_of};
pub use review::{Effort, Review};

use crate::engine::Score;
use crate::game::{Game, Point, format_moves, referee};
use lines::best_lines;

/// The most moves of a line that fit a terminal's row beside its figures.
const SHOWN_MOVES: usize = 12;

/// The points that Black may not play, when it is Black's turn.
fn forbidden_points(game: &Game) -> Vec<Point> {
    if game.outcome().is_none() && game.rule().has_fouls(game.to_move()) {
        referee::forbidden_points(game.board(), game.rule())
    } else {
        Vec::new()
    }
}

/// A win chance, in which 0% and 100% are kept for proofs.
fn percent(score: Score) -> String {
    let rounded = (score.win_chance() * 100.0).round();
    let proven = score.plies_to_five().is_some();
    format!("{}%", if proven { rounded } else { rounded.clamp(1.0, 99.0) })
}

/// A score in the engine's notation, which has no word for a finished game.
fn evaluation(score: Score) -> String {
    match score.plies_to_five() {
        Some(0) if score.is_win() => "won".to_owned(),
        Some(0) => "lost".to_owned(),
        _ => score.to_string(),
    }
}

fn abridged(moves: &[Point]) -> String {
    let shown = format_moves(&moves[..moves.len().min(SHOWN_MOVES)], " ");
    if moves.len() > SHOWN_MOVES { shown + " …" } else { shown }
}

/// `1 move`, `2 moves`.
fn count_moves(moves: usize) -> String {
    format!("{moves} move{}", if moves == 1 { "" } else { "s" })
}
