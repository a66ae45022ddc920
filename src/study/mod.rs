//! Playing and studying games in person.

pub mod analysis;
pub mod audit;
pub mod calls;
pub mod diagram;
pub mod document;
pub mod explorer;
pub mod filter;
pub mod insights;
mod json;
pub mod kept;
pub mod lines;
pub mod play;
pub mod portable;
pub mod preparation;
pub mod review;
pub mod session;
pub mod solution;

pub use analysis::{Analysis, Selection};
pub use json::error_json;
pub use lines::{Analyst, Continuation};
pub use preparation::Preparation;
pub use solution::{Answer, Question};

use crate::engine::Score;
use crate::game::Color;

/// The most moves of a line that are shown, unless it is a win.
const SHOWN_MOVES: usize = 12;

/// A win chance, in which 0% and 100% are kept for proofs.
pub fn percent(score: Score) -> String {
    format!("{}%", score.win_chance_in(100.0))
}

/// A win chance for JSON, in which 0 and 1 are kept for proofs.
pub fn fraction(score: Score) -> f64 {
    score.win_chance_in(1000.0) / 1000.0
}

/// A colour for JSON and for options.
pub fn lowercase(color: Color) -> String {
    color.to_string().to_lowercase()
}

/// A score in the engine's notation, which has no word for a finished game.
fn evaluation(score: Score) -> String {
    match score.plies_to_five() {
        Some(0) if score.is_win() => "won".to_owned(),
        Some(0) => "lost".to_owned(),
        _ => score.to_string(),
    }
}

/// `1 move`, `2 moves`.
pub fn count_moves(moves: usize) -> String {
    format!("{moves} move{}", if moves == 1 { "" } else { "s" })
}
