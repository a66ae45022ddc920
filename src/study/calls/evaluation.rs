//! The network's value and policy, as the search sees them at its horizon.
//!
//! The network has never been shown a position with an evident win or a four to block, so the
//! rules answer for those.

use super::{Input, Options, Warnings};
use crate::engine::{Score, Stop};
use crate::eval::architecture::POLICY_ONE;
use crate::eval::{Evaluator, Network, Weights};
use crate::game::{Point, Rule, Size};
use crate::position::{Position, Square, SquareSet};
use crate::record::Variation;
use crate::study::play::ending;
use anyhow::{Context, Result, ensure};
use std::collections::HashMap;

pub(super) type Networks = HashMap<Rule, Network>;

pub struct Evaluations {
    pub size: Size,
    /// For each position, the expected result of the side to move, from 0 to 1.
    pub values: Vec<f32>,
    /// For each position, row by row from the top, the chance that a point is the best move.
    pub policies: Vec<f32>,
}

impl Evaluations {
    pub(super) fn new(
        networks: &mut Networks,
        inputs: Vec<Input>,
        mut options: Options,
        stop: &Stop,
    ) -> Result<(Self, Warnings)> {
        let (choices, mut warnings) = (options.choices()?, Vec::new());
        options.finish()?;
        let size = choices.size.unwrap_or(Size::STANDARD);
        let mut all = Self { size, values: Vec::new(), policies: Vec::new() };
        for (index, input) in inputs.into_iter().enumerate().take_while(|_| !stop.is_raised()) {
            let game = input.game(choices.clone(), &mut warnings);
            let added = game.and_then(|game| all.add(game.line(), networks));
            added.with_context(|| format!("positions[{index}]"))?;
        }
        Ok((all, warnings))
    }

    fn add(&mut self, line: &Variation, networks: &mut Networks) -> Result<()> {
        let (rule, size) = (line.rule(), line.size());
        if self.values.is_empty() {
            self.size = size;
        }
        ensure!(size == self.size, "its board is {size}, and the first one's is {}", self.size);
        let start = self.policies.len();
        self.policies.resize(start + size.area(), 0.0);
        if let Some(verdict) = ending(line) {
            let worth = |winner| f32::from(winner == line.to_move());
            self.values.push(verdict.winner.map_or(0.5, worth));
            return Ok(());
        }
        let built_in = || Network::new(&Weights::built_in(rule), rule);
        let position = &mut Position::new(line.board(), rule, line.to_move());
        let evaluator =
            &mut Evaluator::new(networks.entry(rule).or_insert_with(built_in), position, 0);

        let moves = plausible_moves(position);
        let (squares, logits) = evaluator.logits(position, &moves);
        let highest = logits.iter().copied().max().unwrap_or_default();
        let odds = |logit: i32| ((logit - highest) as f32 / POLICY_ONE as f32).exp();
        let total: f32 = logits.iter().copied().map(odds).sum();
        for (&square, &logit) in squares.iter().zip(logits) {
            let Point { x, y } = square.into();
            let index = usize::from(y) * usize::from(size.width()) + usize::from(x);
            self.policies[start + index] = odds(logit) / total;
        }
        self.values.push(value(evaluator, position) as f32);
        Ok(())
    }
}

fn value(evaluator: &mut Evaluator, position: &mut Position) -> f64 {
    if position.evident_win().is_some() {
        return 1.0;
    }
    if position.is_played_out() {
        return 0.5;
    }
    if position.needs_evaluation() {
        return Score(evaluator.evaluate(position).value).win_chance();
    }
    let blocks = permitted(position.blocks(), position);
    let after = |block: Square| {
        position.play(block);
        let worth = 1.0 - value(evaluator, position);
        position.undo();
        worth
    };
    blocks.iter().map(after).fold(0.0, f64::max)
}

/// The moves among which the policy was taught to choose. Only a side that must pass has none.
fn plausible_moves(position: &mut Position) -> SquareSet {
    if let Some(win) = position.evident_win() {
        return SquareSet::from_iter([win.square]);
    }
    let defences = position.defences().map(|all| all.squares).unwrap_or_default();
    let mut centre = SquareSet::from_iter([position.size().centre().into()]);
    centre &= &position.empty_squares();
    [defences, position.neighbourhood(), centre, position.empty_squares()]
        .into_iter()
        .map(|squares| permitted(squares, position))
        .find(|squares| !squares.is_empty())
        .unwrap_or_default()
}

fn permitted(squares: SquareSet, position: &mut Position) -> SquareSet {
    squares.iter().filter(|&square| !position.is_forbidden(square)).collect()
}
