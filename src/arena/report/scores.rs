//! The engines' own scores, for the graph beside a game.

use crate::arena::{MatchSpec, Played};
use crate::game::Color;
use crate::web::Note;

/// A note for each position, or none if no engine reported anything. The graph stays level over a
/// move without a score.
pub fn notes(spec: &MatchSpec, played: &Played) -> Vec<Note> {
    if played.scores.is_empty() && played.depths.is_empty() {
        return Vec::new();
    }
    let mut notes = vec![Note { chance: 0.5, assessment: String::new(), criticism: None }];
    for ply in 0..played.moves.0.len() {
        let (mover, estimate) = (Color::to_move_after(ply), played.estimate(ply));
        let blacks = |chance: f64| if mover == Color::Black { chance } else { 1.0 - chance };
        let chance = estimate.eval.map_or(notes[ply].chance, |eval| blacks(eval.win_chance()));
        let eval = estimate.eval.map(|eval| format!("eval {eval}"));
        let depth = estimate.depth.map(|depth| format!("depth {depth}"));
        let assessment = match &Vec::from_iter(eval.into_iter().chain(depth))[..] {
            [] => String::new(),
            said => format!("{}: {}", spec.name(played.engine(mover)), said.join(", ")),
        };
        // The page holds every game, and more digits would not show.
        notes.push(Note {
            chance: (chance * 1000.0).round() / 1000.0,
            assessment,
            criticism: None,
        });
    }
    notes
}
