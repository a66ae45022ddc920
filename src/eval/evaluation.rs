//! What the network says of a position: its value, and how sure that is.

use super::architecture::LAYER_ONE;

/// The largest value, in score points.
pub const MAX_VALUE: i32 = 3_000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Evaluation {
    /// The position's worth to the side to move, in score points.
    pub value: i32,
    pub spread: Spread,
}

impl Evaluation {
    /// The value in 13 bits, and the spread in 3.
    pub fn pack(self) -> i16 {
        (self.value << 3 | self.spread.0 & 7) as i16
    }

    pub const fn unpack(bits: i16) -> Self {
        Self { value: (bits >> 3) as i32, spread: Spread((bits << 13 >> 13) as i32) }
    }
}

/// How far from the value a search is likely to end: little in a dead position, and a lot in a
/// fight. It counts steps of half a doubling from the usual, which weights without a spread give.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Spread(i32);

impl Spread {
    /// The mean error, in score points, that the usual spread stands for.
    #[cfg(feature = "tools")]
    pub const USUAL_POINTS: f32 = 150.0;
    const CALMEST: i32 = -4;
    const SHARPEST: i32 = 3;
    /// Half the logarithm of 2, in a layer's unit.
    const STEP: i32 = LAYER_ONE * 347 / 1000;

    /// From the network's output, which is the logarithm of the error against the usual one.
    pub fn from_output(output: i32) -> Self {
        Self((output + Self::STEP / 2).div_euclid(Self::STEP).clamp(Self::CALMEST, Self::SHARPEST))
    }

    pub fn steps(self) -> i32 {
        self.0
    }

    /// What a margin for the usual spread becomes.
    pub fn scale(self, margin: i32) -> i32 {
        const SIXTY_FOURTHS: [i32; 8] = [16, 23, 32, 45, 64, 91, 128, 181];
        margin * SIXTY_FOURTHS[(self.0 - Self::CALMEST) as usize % 8] / 64
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_evaluation_survives_packing() {
        for value in -MAX_VALUE..=MAX_VALUE {
            for steps in Spread::CALMEST..=Spread::SHARPEST {
                let evaluation = Evaluation { value, spread: Spread(steps) };
                assert_eq!(Evaluation::unpack(evaluation.pack()), evaluation);
            }
        }
    }

    #[test]
    fn a_margin_grows_with_the_error_that_is_expected() {
        let margin =
            |times: f32| Spread::from_output((times.ln() * LAYER_ONE as f32) as i32).scale(64);
        assert_eq!(
            [0.01, 0.5, 0.9, 1.0, 1.1, 2.0, 50.0].map(margin),
            [16, 32, 64, 64, 64, 128, 181]
        );
    }
}
