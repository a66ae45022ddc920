//! Elo and the sequential test, both over pairs of games.
//!
//! The two games of a pair share an opening and are not independent, so the unit of evidence is
//! the pair, with its five outcomes.

use anyhow::{Context, Error, Result, bail, ensure};
use serde::Serialize;
use std::fmt;
use std::str::FromStr;

/// A pair's score, for each of its outcomes.
const SCORES: [f64; 5] = [0.0, 0.25, 0.5, 0.75, 1.0];
/// The chance that the truth lies beyond one end of a 95% interval.
const TAIL: f64 = 0.025;
/// The normal deviate of that tail.
const TAIL_DEVIATE: f64 = 1.959_963_984_540_054;

/// How many pairs gave an engine 0, 1, 2, 3 and 4 half points.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Pentanomial(pub [u64; 5]);

impl Pentanomial {
    pub fn add(&mut self, half_points: u8) {
        self.0[usize::from(half_points)] += 1;
    }

    pub fn pairs(self) -> u64 {
        self.0.iter().sum()
    }

    /// The mean of `value(score)` over the pairs.
    fn mean(self, value: impl Fn(f64) -> f64) -> f64 {
        let terms = self.0.iter().zip(SCORES).map(|(&count, score)| count as f64 * value(score));
        terms.sum::<f64>() / self.pairs() as f64
    }

    /// `None` before the first pair.
    pub fn elo(self) -> Option<Elo> {
        let pairs = (self.pairs() > 0).then_some(self.pairs() as f64)?;
        let score = self.mean(|score| score);
        let variance = self.mean(|other| (other - score).powi(2));
        let (low, high) = if variance > 0.0 {
            let margin = TAIL_DEVIATE * (variance / pairs).sqrt();
            (score - margin, score + margin)
        } else {
            // Pairs that all ended alike show no spread, but only bound the share that would not.
            let unseen = 1.0 - TAIL.powf(pairs.recip());
            (score * (1.0 - unseen), score + (1.0 - score) * unseen)
        };
        Some(Elo { value: elo_of(score), low: elo_of(low), high: elo_of(high) })
    }
}

/// A rating difference with its 95% interval. Any of the three may be infinite.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Elo {
    pub value: f64,
    pub low: f64,
    pub high: f64,
}

impl fmt::Display for Elo {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:+.1} [{:+.1}, {:+.1}]", self.value, self.low, self.high)
    }
}

fn elo_of(score: f64) -> f64 {
    let score = score.clamp(0.0, 1.0);
    400.0 * (score / (1.0 - score)).log10()
}

fn score_of(elo: f64) -> f64 {
    1.0 / (1.0 + 10f64.powf(-elo / 400.0))
}

/// A generalised sequential probability ratio test of `elo1` (H1) against `elo0` (H0).
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Sprt {
    elo0: f64,
    elo1: f64,
    /// The chance of accepting H1 when H0 is true.
    alpha: f64,
    /// The chance of accepting H0 when H1 is true.
    beta: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Hypothesis {
    H0,
    H1,
}

/// Where a sequential test stands.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Evidence {
    #[serde(flatten)]
    test: Sprt,
    pub llr: f64,
    lower: f64,
    upper: f64,
    pub accepted: Option<Hypothesis>,
}

impl Sprt {
    const DEFAULT_ERROR: f64 = 0.05;
    const MAX_ELO: f64 = 1000.0;
    /// The count given to an outcome not yet seen, so that every score has a likelihood.
    const UNSEEN: f64 = 1e-3;

    pub fn weigh(self, pairs: Pentanomial) -> Evidence {
        let counts = pairs.0.map(|count| (count as f64).max(Self::UNSEEN));
        let fit = |elo| best_log_likelihood(counts, score_of(elo));
        let llr = fit(self.elo1) - fit(self.elo0);
        let lower = (self.beta / (1.0 - self.alpha)).ln();
        let upper = ((1.0 - self.beta) / self.alpha).ln();
        let accepted = (llr >= upper).then_some(Hypothesis::H1);
        let accepted = accepted.or((llr <= lower).then_some(Hypothesis::H0));
        Evidence { test: self, llr, lower, upper, accepted }
    }
}

/// Up to a constant, the log-likelihood of `counts` under the likeliest distribution of this mean.
///
/// That distribution is the observed one with each frequency divided by `1 + tilt * (score -
/// mean)`. Its mean falls as the tilt grows, so bisection finds the tilt.
fn best_log_likelihood(counts: [f64; 5], mean: f64) -> f64 {
    let outcomes = || counts.into_iter().zip(SCORES.map(|score| score - mean));
    let (mut low, mut high) = (-1.0 / (1.0 - mean), 1.0 / mean);
    for _ in 0..f64::MANTISSA_DIGITS {
        let tilt = low.midpoint(high);
        let excess: f64 = outcomes().map(|(count, gap)| count * gap / (1.0 + tilt * gap)).sum();
        if excess > 0.0 { low = tilt } else { high = tilt }
    }
    outcomes().map(|(count, gap)| -count * (low.midpoint(high) * gap).ln_1p()).sum()
}

impl FromStr for Sprt {
    type Err = Error;

    /// Reads `ELO0,ELO1` or `ELO0,ELO1,ALPHA,BETA`.
    fn from_str(text: &str) -> Result<Self> {
        const USAGE: &str = "expected ELO0,ELO1 or ELO0,ELO1,ALPHA,BETA, such as 0,20";
        let numbers = text.split(',').map(|number| number.trim().parse().context(USAGE));
        let [elo0, elo1, alpha, beta] = match *numbers.collect::<Result<Vec<f64>>>()? {
            [elo0, elo1] => [elo0, elo1, Self::DEFAULT_ERROR, Self::DEFAULT_ERROR],
            [elo0, elo1, alpha, beta] => [elo0, elo1, alpha, beta],
            _ => bail!(USAGE),
        };
        let most = Self::MAX_ELO;
        ensure!(-most <= elo0 && elo0 < elo1 && elo1 <= most, "need ELO0 < ELO1, within ±{most}");
        let is_risk = |chance: f64| 0.0 < chance && chance < 0.5;
        ensure!(is_risk(alpha) && is_risk(beta), "ALPHA and BETA lie between 0 and 0.5");
        Ok(Self { elo0, elo1, alpha, beta })
    }
}

impl fmt::Display for Evidence {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { test: Sprt { elo0, elo1, .. }, llr, lower, upper, accepted } = self;
        write!(f, "SPRT [{elo0}, {elo1}]: LLR {llr:.2} ({lower:.2}, {upper:.2}), ")?;
        match accepted {
            Some(hypothesis) => write!(f, "{hypothesis:?} accepted"),
            None => write!(f, "undecided"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The expected values come from SciPy: `stats.norm.interval` over the single pairs, and
    /// `optimize.minimize` (SLSQP) over the five probabilities with the mean as a constraint.
    #[test]
    fn figures_agree_with_an_independent_calculation() {
        for (counts, bounds, expected) in [
            ([10, 40, 200, 55, 25], "0,20", [4.303, 23.726, 8.082, 39.466]),
            ([130, 3, 410, 2, 101], "-5,5", [-2.360, -15.877, -31.974, 0.152]),
            ([20, 0, 60, 0, 45], "0,30", [3.298, 70.437, 27.346, 115.789]),
            ([1500, 9000, 20000, 9400, 1550], "0,2", [4.076, 2.096, 0.659, 3.532]),
        ] {
            let elo = Pentanomial(counts).elo().unwrap();
            let llr = bounds.parse::<Sprt>().unwrap().weigh(Pentanomial(counts)).llr;
            for (found, expected) in [llr, elo.value, elo.low, elo.high].into_iter().zip(expected) {
                assert!((found - expected).abs() < 0.001, "{counts:?}: {found} for {expected}");
            }
        }
    }

    #[test]
    fn pairs_that_all_end_alike_are_not_certainty() {
        let elo = |counts| Pentanomial(counts).elo().unwrap().to_string();
        assert_eq!(elo([0, 0, 10, 0, 0]), "+0.0 [-110.8, +110.8]");
        assert_eq!(elo([0, 0, 0, 0, 10]), "+inf [+140.2, +inf]");
        let sprt: Sprt = "0,20".parse().unwrap();
        for counts in [[0; 5], [0, 0, 10, 0, 0], [0, 0, 0, 0, 10]] {
            assert_eq!(sprt.weigh(Pentanomial(counts)).accepted, None);
        }
    }

    #[test]
    fn a_test_errs_about_as_often_as_it_promises() {
        let sprt: Sprt = "0,60".parse().unwrap();
        let mut random = crate::random::Random::new(1);
        let mut test_equal_engines = || {
            let mut pairs = Pentanomial::default();
            loop {
                pairs.add(random.pick(&[0, 0, 1, 2, 2, 2, 2, 3, 4, 4]).unwrap());
                if let Some(hypothesis) = sprt.weigh(pairs).accepted {
                    return hypothesis;
                }
            }
        };
        let mistakes = (0..400).filter(|_| test_equal_engines() == Hypothesis::H1).count();
        assert!((10..=30).contains(&mistakes), "{mistakes} of 400");
    }
}
