//! How the searches' scores bear out in the results of their games.

use super::floats::sigmoid;
use crate::engine::Score;
use crate::game::Color;
use crate::learn::selfplay::PlayedGame;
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

    pub fn fit(&self) -> Fit {
        Fit { points_per_logit: self.points_per_logit(), largest_gap: self.largest_gap() }
    }

    fn points_per_logit(&self) -> f32 {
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

pub struct Fit {
    /// The score points for each logit of win chance that fit the results best.
    pub points_per_logit: f32,
    /// Of the tenths of the win chance that the tools show, the largest gap to the results, in
    /// percentage points.
    largest_gap: f64,
}

/// Reads on from "The games".
impl fmt::Display for Fit {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "fit a win chance of 1 / (1 + exp(-score / {})). ", self.points_per_logit)?;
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
        let fit = calibration.fit();
        assert_eq!(fit.points_per_logit, 120.0);
        assert!(fit.to_string().ends_with("up to 11.6 points off."), "{fit}");
    }
}
