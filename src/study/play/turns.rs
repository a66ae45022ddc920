//! What a player may do with a turn, and when there are no more turns.

use crate::game::Rule;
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
    pub fn describe(&self, notation: Notation, stress: fn(&str) -> String) -> String {
        match self {
            Self::Move(Move::Pass) => "passes".to_owned(),
            Self::Move(played) => format!("plays {}", stress(&notation.name(*played))),
            Self::Decisions(actions) => describe_turn(actions, notation, stress),
        }
    }
}

/// Keeps a person from a foul, and from a pass that the rule does not allow.
pub fn check_move(game: &Variation, played: Move) -> Result<()> {
    match played {
        Move::Stone(point) => {
            if let Some(foul) = game.foul(point) {
                let advice =
                    if game.must_pass() { ", as is every point: you must pass" } else { "" };
                bail!("{} is forbidden ({foul}){advice}", game.notation().name(point));
            }
        }
        Move::Pass => {
            ensure!(game.rule() == Rule::Renju, "only renju allows a pass");
            let is_opening = game.start().cells.len() + game.moves().len() < OPENING_MOVES;
            ensure!(!is_opening, "the first {OPENING_MOVES} moves cannot be passed");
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
pub fn describe_turn(turn: &[Action], notation: Notation, stress: fn(&str) -> String) -> String {
    let phrase = |alike: &[Action]| {
        let points: Vec<_> = alike.iter().filter_map(|action| action.point()).collect();
        let points = stress(&notation.names(&points).join(" "));
        match alike[0] {
            Action::Place(_) => format!("plays {points}"),
            Action::Swap => stress("swaps"),
            Action::Stay => "does not swap".to_owned(),
            Action::Add => "adds two stones".to_owned(),
            Action::Name(1) => "names 1 fifth move".to_owned(),
            Action::Name(number) => format!("names {number} fifth moves"),
            Action::Offer(_) => format!("offers {points}"),
            Action::Keep(_) => format!("keeps {points}"),
        }
    };
    let phrases = turn.chunk_by(|a, b| a.is_like(*b)).map(phrase);
    match &phrases.collect::<Vec<_>>()[..] {
        [first, second, third] => format!("{first}, {second} and {third}"),
        fewer => fewer.join(", and "),
    }
}
