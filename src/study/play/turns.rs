//! What a player may do with a turn, and when there are no more turns.

use crate::game::Rule;
use crate::message::{Message, message};
use crate::opening::Action;
use crate::record::{Move, Notation, Variation, Verdict};
use crate::study::portable;
use anyhow::{Result, bail, ensure};
use serde::{Deserialize, Serialize};

/// Renju allows no pass among this many first moves.
const OPENING_MOVES: usize = 3;

#[derive(Clone, Serialize, Deserialize)]
pub enum Turn {
    Move(Move),
    /// Under an opening rule.
    Decisions(#[serde(with = "portable")] Vec<Action>),
}

impl Turn {
    /// As what follows the name of its player. `stress` marks what matters most.
    pub fn describe(&self, notation: Notation, stress: fn(&str) -> String) -> Message {
        match self {
            Self::Move(Move::Pass) => message!("turn-passes", "passes"),
            Self::Move(played) => plays(stress(&notation.name(*played))),
            Self::Decisions(actions) => describe_turn(actions, notation, stress),
        }
    }
}

/// Keeps a person from a foul, and from a pass that the rule does not allow.
pub fn check_move(game: &Variation, played: Move) -> Result<()> {
    match played {
        Move::Stone(point) => {
            if let Some(foul) = game.foul(point) {
                let (point, foul) = (game.notation().name(point), Message::from(foul));
                bail!(match game.must_pass() {
                    true => message!(
                        "move-forbidden-all",
                        "{point} is forbidden ({foul}), as is every point: you must pass",
                        point = point,
                        foul = foul
                    ),
                    false => message!(
                        "move-forbidden",
                        "{point} is forbidden ({foul})",
                        point = point,
                        foul = foul
                    ),
                });
            }
        }
        Move::Pass => {
            ensure!(
                game.rule() == Rule::Renju,
                message!("pass-renju-only", "only renju allows a pass")
            );
            let is_opening = game.start().cells.len() + game.moves().len() < OPENING_MOVES;
            ensure!(
                !is_opening,
                message!(
                    "pass-too-early",
                    "the first {count} moves cannot be passed",
                    count = OPENING_MOVES
                )
            );
        }
    }
    Ok(())
}

/// How the position has ended the game, if it has. A board with no room for a five is drawn.
pub fn ending(game: &Variation) -> Option<Verdict> {
    let dead_draw = || game.is_dead_draw().then(|| Verdict::new(None, "no five is possible"));
    game.verdict().or_else(dead_draw)
}

/// A turn of an opening, as what follows the name of its player. `stress` marks what matters most.
pub fn describe_turn(turn: &[Action], notation: Notation, stress: fn(&str) -> String) -> Message {
    let phrase = |alike: &[Action]| {
        let points: Vec<_> = alike.iter().filter_map(|action| action.point()).collect();
        let points = stress(&notation.names(&points).join(" "));
        match alike[0] {
            Action::Place(_) => plays(points),
            Action::Swap => {
                let swaps = stress("swaps");
                message!("turn-swaps", "{swaps}")
            }
            Action::Stay => message!("turn-stays", "does not swap"),
            Action::Add => message!("turn-adds", "adds two stones"),
            Action::Name(number) => {
                let moves = if number == 1 { "move" } else { "moves" };
                message!("turn-names", "names {count} fifth {moves}", count = number)
            }
            Action::Offer(_) => message!("turn-offers", "offers {points}", points = points),
            Action::Keep(_) => message!("turn-keeps", "keeps {points}", points = points),
        }
    };
    let steps: Vec<_> = turn.chunk_by(|a, b| a.is_like(*b)).map(phrase).collect();
    let english = match &steps[..] {
        [first, second, third] => format!("{first}, {second} and {third}"),
        fewer => Message::sequence(fewer.to_vec(), ", and ").to_string(),
    };
    message!("turn-steps", "{english}", steps = steps)
}

fn plays(points: String) -> Message {
    message!("turn-plays", "plays {points}", points = points)
}
