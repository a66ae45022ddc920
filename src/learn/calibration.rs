//! How the searches' scores bear out in the results of their games.

use super::floats::sigmoid;
use super::games::PlayedGame;
use crate::engine::Score;
use crate::eval::Weights;
use crate::eval::architecture::{HIDDEN, Part, VALUE};
use crate::game::Color;
use anyhow::{Context, Result};
use std::collections::BTreeMap;
use std::fmt;

/// Holds the fit of a few games near the scale that the network was trained to.
const TRUST_IN_SCALE: f64 = 20.0;

/// For each score that proves nothing: how often it was given, and the mover's results added up.
#[derive(Default)]
pub struct Calibration(BTreeMap<Score, (f64, f64)>);

impl Calibration {
    /// The result of a game with quick moves says little about its scores, and is left out.
    pub fn add(&mut self, game: &PlayedGame) {
        if game.has_quick_moves() {
            return;
        }
        for (stones, search) in (game.opening.len()..).zip(&game.searches) {
            let Some(score) = search.score.filter(|score| !score.is_proof()) else { continue };
            let (count, results) = self.0.entry(score).or_default();
            *count += 1.0;
            *results += f64::from(game.result_for(Color::to_move_after(stones)));
        }
    }

    /// The score points for each logit of win chance that fit the results best.
    pub fn points_per_logit(&self) -> f32 {
        let error = |scale: f32| -> f64 {
            let squared = |(score, (count, results)): (&Score, &(f64, f64))| {
                let chance = f64::from(sigmoid(score.0 as f32 / scale));
                chance * (count * chance - 2.0 * results)
            };
            let surprise = (f64::from(scale) / Score::POINTS_PER_LOGIT).ln().powi(2);
            self.0.iter().map(squared).sum::<f64>() + TRUST_IN_SCALE * surprise
        };
        let fits = (10..=120).map(|fifth| 5.0 * fifth as f32).map(|scale| (error(scale), scale));
        fits.min_by(|a, b| a.0.total_cmp(&b.0)).map_or(0.0, |(_, scale)| scale)
    }

    /// What the scores would have to be multiplied by, for the tools to show the best fit.
    pub fn missing_factor(&self) -> f32 {
        Score::POINTS_PER_LOGIT as f32 / self.points_per_logit()
    }

    /// Of the tenths of the win chance that the tools show, the largest gap to the results, in
    /// percentage points.
    fn largest_gap(&self) -> f64 {
        let mut tenths = [(0.0, 0.0); 10];
        for (score, (count, results)) in &self.0 {
            let (all, excess) = &mut tenths[((10.0 * score.win_chance()) as usize).min(9)];
            *all += count;
            *excess += count * score.win_chance() - results;
        }
        let gaps = tenths.map(|(count, excess): (f64, f64)| excess.abs() / count.max(1.0));
        100.0 * gaps.into_iter().fold(0.0, f64::max)
    }
}

/// Reads on from "The games".
impl fmt::Display for Calibration {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "fit a win chance of 1 / (1 + exp(-score / {})). ", self.points_per_logit())?;
        write!(f, "The one shown is up to {:.1} points off.", self.largest_gap())
    }
}

/// The same weights, with every value `factor` times as far from even.
///
/// Training cannot see the need for this: it fits the value itself, and a search's score is nearer
/// to even than that.
pub fn stretch_value(mut weights: Weights, factor: f32) -> Result<Weights> {
    let mut start = 0;
    for part in Part::all() {
        let of_value = match part {
            Part::Outputs => VALUE * HIDDEN..(VALUE + 1) * HIDDEN,
            Part::OutputBiases => VALUE..VALUE + 1,
            _ => 0..0,
        };
        for number in &mut weights.numbers[start..][of_value] {
            let stretched = i16::try_from((f32::from(*number) * factor).round() as i32).ok();
            *number = stretched.context("the value's weights are too large to stretch")?;
        }
        start += part.count(weights.sizes);
    }
    Ok(weights)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::eval::{Evaluator, Network};
    use crate::game::{Game, Point, Rule, Size, parse_moves};
    use crate::learn::games::Search;
    use crate::position::Position;

    #[test]
    fn scores_that_are_too_modest_ask_for_a_stretch() {
        let mut calibration = Calibration::default();
        // Odds of 3 to 1 are 1.1 logits, or 264 points.
        for number in 0..40_000 {
            let winner = Some(if number % 4 == 0 { Color::White } else { Color::Black });
            let searches = vec![Search { best: Point::new(0, 0), score: Some(Score(132)) }];
            calibration.add(&PlayedGame { number, winner, opening: Vec::new(), searches });
        }
        assert_eq!(calibration.missing_factor(), 2.0);
        assert!(calibration.to_string().ends_with("up to 11.6 points off."), "{calibration}");
    }

    #[test]
    fn a_stretch_changes_the_value_of_both_colours_and_nothing_else() {
        let (rule, moves) = (Rule::Renju, parse_moves("h8 a1 i7 o1").unwrap());
        for stones in [3, 4] {
            let game = Game::from_moves(rule, Size::STANDARD, &moves[..stones]).unwrap();
            let position = Position::new(game.board(), rule, game.to_move());
            let [(before, policy), (after, same_policy)] = [1.0, 1.25].map(|factor| {
                let weights = stretch_value(Weights::built_in(rule), factor).unwrap();
                let network = Network::new(&weights, rule);
                let mut evaluator = Evaluator::new(&network, &position, 0);
                let policy = evaluator.logits(&position, &position.neighbourhood()).to_vec();
                (evaluator.evaluate(&position), policy)
            });
            assert!(before.value.abs() > 100 && (after.value - before.value * 5 / 4).abs() <= 3);
            assert_eq!((before.spread, policy), (after.spread, same_policy));
        }
        assert!(stretch_value(Weights::built_in(rule), 1_000.0).is_err());
    }
}
