//! Ending a game on whose result both engines agree.

use super::estimate::{Estimate, Eval};
use crate::game::{Color, Game};
use anyhow::{Context, Error, Result, ensure};
use serde::{Deserialize, Serialize};
use std::fmt;
use std::str::FromStr;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Adjudication {
    pub win: Option<WinCall>,
    pub draw: Option<DrawCall>,
}

/// It parses from `SCORE[,MOVES]`, where the score may be `proof`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct WinCall {
    /// The least lead. With `None`, only an announced five counts.
    score: Option<u32>,
    /// Of each engine, in a row.
    moves: u32,
}

/// It parses from `SCORE[,MOVES[,STONES]]`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DrawCall {
    /// The greatest lead.
    score: u32,
    /// Of each engine, in a row.
    moves: u32,
    /// Before so many stand, an even game is still a live one.
    stones: u32,
}

impl Adjudication {
    pub fn is_off(&self) -> bool {
        *self == Self::default()
    }

    /// The winner of a game that is decided, and on what grounds. `estimates` are those of the
    /// game's last moves.
    pub fn call(&self, game: &Game, estimates: &[Estimate]) -> Option<(Option<Color>, String)> {
        // Whether each engine's last `moves` scores pass `test`, as `side` sees them.
        let agreed = |moves: u32, side: Color, test: &dyn Fn(i64) -> bool| {
            let movers = [!game.to_move(), game.to_move()].into_iter().cycle();
            let passes = |(estimate, mover): &(&Estimate, Color)| {
                let lead = |eval: Eval| if *mover == side { eval.rank() } else { -eval.rank() };
                estimate.eval.map(lead).is_some_and(test)
            };
            estimates.iter().rev().zip(movers).take_while(passes).count() / 2 >= moves as usize
        };
        let won = self.win.and_then(|call| {
            let least = call.score.map_or(i64::MAX, i64::from);
            let leads = |&side: &Color| agreed(call.moves, side, &|lead| lead >= least);
            Some((Some(Color::BOTH.into_iter().find(leads)?), call.to_string()))
        });
        won.or_else(|| {
            let call = self.draw.filter(|call| game.moves().len() >= call.stones as usize)?;
            let is_even = |lead: i64| lead.abs() <= call.score.into();
            agreed(call.moves, Color::Black, &is_even).then(|| (None, call.to_string()))
        })
    }
}

/// Reads `N` numbers, of which those after the first have `defaults`. The second counts moves.
fn numbers<const N: usize>(text: &str, defaults: [u32; N], form: &str) -> Result<[u32; N]> {
    let mut numbers = defaults;
    for (index, word) in text.split(',').enumerate() {
        let (slot, number) = (numbers.get_mut(index), word.trim().parse().ok());
        let (slot, number) = slot.zip(number).with_context(|| format!("expected {form}"))?;
        *slot = number;
    }
    ensure!(numbers[1] > 0, "MOVES is 1 or more");
    Ok(numbers)
}

impl FromStr for WinCall {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        const FORM: &str = "SCORE[,MOVES], such as proof or 1000,3";
        let is_proof = text.split(',').next() == Some("proof");
        let text = if is_proof { text.replacen("proof", "1", 1) } else { text.to_owned() };
        let [score, moves] = numbers(&text, [0, if is_proof { 1 } else { 3 }], FORM)?;
        ensure!(score > 0, "a winning SCORE is 1 or more");
        Ok(Self { score: (!is_proof).then_some(score), moves })
    }
}

impl FromStr for DrawCall {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        const FORM: &str = "SCORE[,MOVES[,STONES]], such as 20,10,80";
        let [score, moves, stones] = numbers(text, [0, 10, 80], FORM)?;
        Ok(Self { score, moves, stones })
    }
}

fn in_a_row(moves: u32) -> String {
    format!("for {moves} {} each", if moves == 1 { "move" } else { "moves" })
}

impl fmt::Display for WinCall {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let lead = self.score.map_or("a proof".to_owned(), |score| format!("a lead of {score}"));
        write!(f, "won on {lead} {}", in_a_row(self.moves))
    }
}

impl fmt::Display for DrawCall {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { score, moves, stones } = *self;
        write!(f, "drawn within {score} {} from {stones} stones", in_a_row(moves))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{Rule, Size, parse_moves};

    /// The call after six stones, of which the last have these scores: White's is the very last.
    fn call(win: &str, draw: &str, scores: &str) -> Option<Option<Color>> {
        let moves = parse_moves("a1 c1 e1 g1 i1 k1").unwrap();
        let game = Game::from_moves(Rule::Freestyle, Size::STANDARD, &moves).unwrap();
        let estimate = |word: &str| Estimate { eval: word.parse().ok(), depth: None };
        let estimates: Vec<_> = scores.split(' ').map(estimate).collect();
        let adjudication = Adjudication { win: win.parse().ok(), draw: draw.parse().ok() };
        adjudication.call(&game, &estimates).map(|(winner, _)| winner)
    }

    #[test]
    fn a_win_needs_both_engines_for_all_its_moves() {
        assert_eq!(call("proof", "", "+M5 -M4"), Some(Some(Color::Black)));
        assert_eq!(call("500,2", "", "-500 900 -M6 +M5"), Some(Some(Color::White)));
        for scores in ["+M5 +M5", "+M5 -29000", "+M5 ?", "-M4"] {
            assert_eq!(call("proof", "", scores), None, "{scores}");
        }
        assert_eq!(call("500,2", "", "-499 900 -M6 +M5"), None);
    }

    #[test]
    fn a_draw_needs_even_scores_and_enough_stones() {
        assert_eq!(call("", "20,2,6", "99 20 -20 0 5"), Some(None));
        assert_eq!(call("", "20,2,7", "0 0 0 0"), None);
        assert_eq!(call("", "20,2,6", "0 21 0 0"), None);
        assert_eq!(call("", "20,2,6", "0 ? 0 0"), None);
    }

    #[test]
    fn a_call_that_would_end_every_game_is_refused() {
        for bad in ["0", "500,0", "proof,0", "proofs", "-5", "5,5,5", ""] {
            assert!(bad.parse::<WinCall>().is_err(), "{bad}");
        }
        assert!("20,0".parse::<DrawCall>().is_err());
    }
}
