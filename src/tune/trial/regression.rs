//! Which side gets each change, and what the results then say of each.

use crate::random::Random;

const ELO_PER_LOGIT: f64 = 400.0 / std::f64::consts::LN_10;

/// For each change: 1 if the first side has it, -1 if the second has, and otherwise 0.
pub type Signs = Vec<f64>;

/// A change's Elo, and half the width of its 95% interval.
#[derive(Clone, Copy, Debug)]
pub struct Effect {
    pub elo: f64,
    pub margin: f64,
}

/// Each change is tested in `share` percent of the pairs.
pub fn toss(changes: usize, share: usize, random: &mut Random) -> Signs {
    let toss = |_| f64::from(random.below(100) < share) * [1.0, -1.0][random.below(2)];
    (0..changes).map(toss).collect()
}

/// Logistic regression of the first side's score in each pair on the signs. These are independent
/// of each other, so one change can be fitted at a time.
pub fn regress(pairs: &[(Signs, f64)], changes: usize) -> Vec<Effect> {
    const SWEEPS: usize = 20;
    let (mut logits, mut errors) = (vec![0.0; changes], vec![0.0; changes]);
    for change in (0..changes).cycle().take(SWEEPS * changes) {
        let (mut slope, mut curvature, mut scatter) = (0.0, f64::EPSILON, 0.0);
        for (signs, score) in pairs.iter().filter(|(signs, _)| signs[change] != 0.0) {
            let lead: f64 = signs.iter().zip(&logits).map(|(sign, logit)| sign * logit).sum();
            let expected = 1.0 / (1.0 + (-lead).exp());
            slope += signs[change] * (score - expected);
            curvature += expected * (1.0 - expected);
            scatter += (score - expected).powi(2);
        }
        logits[change] += slope / curvature;
        errors[change] = f64::sqrt(scatter) / curvature;
    }
    let effect = |(logit, error): (f64, f64)| Effect {
        elo: ELO_PER_LOGIT * logit,
        margin: ELO_PER_LOGIT * 1.96 * error,
    };
    logits.into_iter().zip(errors).map(effect).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_regression_recovers_the_effects_that_made_the_results() {
        let (truths, mut random) = ([120.0, 0.0, -40.0], Random::new(1));
        let play = |_| {
            let signs = toss(truths.len(), 70, &mut random);
            let lead: f64 = signs.iter().zip(truths).map(|(sign, elo)| sign * elo).sum();
            let chance = 1.0 / (1.0 + 10f64.powf(-lead / 400.0));
            let mut game = || f64::from((random.below(10_000) as f64) < 10_000.0 * chance);
            (signs, game().midpoint(game()))
        };
        let pairs: Vec<_> = (0..4_000).map(play).collect();
        for (effect, truth) in regress(&pairs, truths.len()).into_iter().zip(truths) {
            assert!((effect.elo - truth).abs() < 1.5 * effect.margin, "{effect:?}");
            assert!((8.0..12.0).contains(&effect.margin), "{effect:?}");
        }
    }
}
