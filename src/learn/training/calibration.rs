//! How the searches' scores bear out in the results of their games.

use super::floats::sigmoid;
use crate::engine::Score;
use crate::game::{Color, Rule};
use crate::learn::selfplay::PlayedGame;
use std::collections::BTreeMap;
use std::fmt;

/// Holds the fit of a few games near the scale that the network was trained to.
const TRUST_IN_SCALE: f64 = 20.0;
/// A score this near to 0 counts as even.
const EVEN_POINTS: i32 = 120;
/// Holds the bias of a few games near 0. It counts as so many even scores that were borne out.
const TRUST_IN_BALANCE: f64 = 2_000.0;

#[derive(Default)]
pub struct Calibration {
    /// For each score that proves nothing: how often it was given, and the mover's results added up.
    scores: BTreeMap<Score, (f64, f64)>,
    /// The number of even scores, and how far Black's win chances by them were above its results.
    even: (f64, f64),
}

impl Calibration {
    /// Quick moves make a result say little about the size of a score, but favour neither colour.
    pub fn add(&mut self, game: &PlayedGame) {
        let is_careful = !game.has_quick_moves();
        for (stones, search) in (game.opening.len()..).zip(&game.searches) {
            let Some(score) = search.score.filter(|score| !score.is_proof()) else { continue };
            let mover = Color::to_move_after(stones);
            let result = f64::from(game.result_for(mover));
            if score.0.abs() <= EVEN_POINTS {
                self.even.0 += 1.0;
                self.even.1 += f64::from(for_black(mover)) * (score.win_chance() - result);
            }
            if is_careful {
                let (count, results) = self.scores.entry(score).or_default();
                *count += 1.0;
                *results += result;
            }
        }
    }

    pub fn fit(&self, rule: Rule) -> Fit {
        // Near even, a logit is four times a chance.
        let bias = 4.0 * self.even.1 / (self.even.0 + TRUST_IN_BALANCE);
        Fit {
            points_per_logit: self.points_per_logit(),
            blacks_bias: rule.has_fouls(Color::Black).then_some(bias as f32),
            largest_gap: self.largest_gap(),
        }
    }

    fn points_per_logit(&self) -> f32 {
        let error = |scale: f32| -> f64 {
            let squared = |(score, (count, results)): (&Score, &(f64, f64))| {
                let chance = f64::from(sigmoid(score.0 as f32 / scale));
                chance * (count * chance - 2.0 * results)
            };
            let surprise = (f64::from(scale) / Score::POINTS_PER_LOGIT).ln().powi(2);
            self.scores.iter().map(squared).sum::<f64>() + TRUST_IN_SCALE * surprise
        };
        let fits = (10..=120).map(|fifth| 5.0 * fifth as f32).map(|scale| (error(scale), scale));
        fits.min_by(|a, b| a.0.total_cmp(&b.0)).map_or(0.0, |(_, scale)| scale)
    }

    fn largest_gap(&self) -> f64 {
        let mut tenths = [(0.0, 0.0); 10];
        for (score, (count, results)) in &self.scores {
            let (all, excess) = &mut tenths[((10.0 * score.win_chance()) as usize).min(9)];
            *all += count;
            *excess += count * score.win_chance() - results;
        }
        let gaps = tenths.map(|(count, excess): (f64, f64)| excess.abs() / count.max(1.0));
        100.0 * gaps.into_iter().fold(0.0, f64::max)
    }
}

pub struct Fit {
    /// The score points for each logit of win chance that fit the results best.
    points_per_logit: f32,
    /// Where the rule tells the colours apart: the logits by which the scores flatter Black, whose
    /// fouls cost it most beyond a search's horizon.
    blacks_bias: Option<f32>,
    /// Of the tenths of the win chance that the tools show, the largest gap to the results, in
    /// percentage points.
    largest_gap: f64,
}

impl Fit {
    /// The logit of the win chance that the `mover`'s `score` really stands for.
    pub fn logit(&self, mover: Color, score: Score) -> f32 {
        score.0 as f32 / self.points_per_logit - for_black(mover) * self.blacks_bias.unwrap_or(0.0)
    }
}

/// Turns the `mover`'s view into Black's, or back.
fn for_black(mover: Color) -> f32 {
    if mover == Color::Black { 1.0 } else { -1.0 }
}

/// Reads on from "The games".
impl fmt::Display for Fit {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "fit a win chance of 1 / (1 + exp(-score / {})). ", self.points_per_logit)?;
        if let Some(bias) = self.blacks_bias {
            write!(f, "An even score gives Black {:.1}%. ", 100.0 * sigmoid(-bias))?;
        }
        write!(f, "The one shown is up to {:.1} points off.", self.largest_gap)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Point;
    use crate::learn::selfplay::Search;

    #[test]
    fn modest_scores_fit_a_smaller_scale_and_show_a_gap() {
        let mut calibration = Calibration::default();
        // Odds of 3 to 1 are 1.1 logits, which the tools show at 264 points.
        for number in 0..40_000 {
            let winner = Some(if number % 4 == 0 { Color::White } else { Color::Black });
            let searches = vec![Search { best: Point::new(0, 0), score: Some(Score(132)) }];
            calibration.add(&PlayedGame { number, winner, opening: Vec::new(), searches });
        }
        let fit = calibration.fit(Rule::Freestyle);
        assert_eq!(fit.points_per_logit, 120.0);
        assert!(fit.to_string().ends_with("up to 11.6 points off."), "{fit}");
    }

    #[test]
    fn even_scores_that_black_fails_to_live_up_to_are_read_as_worse_for_it_under_renju_alone() {
        let mut calibration = Calibration::default();
        for number in 0..100_000 {
            let winner = Some(if number % 20 < 9 { Color::Black } else { Color::White });
            let searches = vec![Search { best: Point::new(0, 0), score: Some(Score::EVEN) }; 2];
            calibration.add(&PlayedGame { number, winner, opening: Vec::new(), searches });
        }
        let percents = |rule| {
            let fit = calibration.fit(rule);
            Color::BOTH.map(|mover| (100.0 * sigmoid(fit.logit(mover, Score::EVEN))).round())
        };
        assert_eq!([Rule::Renju, Rule::Freestyle].map(percents), [[45.0, 55.0], [50.0, 50.0]]);
    }
}
