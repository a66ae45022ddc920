//! The lanes in NEON, which every 64-bit ARM processor with an operating system has.

use super::macros::{each_quarter, intrinsics};
use super::{Lanes, Matrix, Row, SHIFT, TOTALS, pair_sums};
use std::arch::aarch64::*;
use std::mem::transmute;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Neon;

type Quarters = [int16x8_t; 4];

/// A sum for each word of a quarter. NEON multiplies and accumulates in one instruction, but not
/// in pairs, so neighbours are joined only when the sums are read.
type Wide = [int32x4_t; 2];

#[inline(always)]
pub fn prefetch<T>(data: &T) {
    // SAFETY: a prefetch has no visible effect.
    unsafe {
        std::arch::asm!("prfm pldl1keep, [{}]", in(reg) data, options(nostack, readonly, preserves_flags));
    }
}

#[inline(always)]
pub fn sign_bits(numbers: &[i16; 16]) -> u16 {
    let places: [u16; 16] = std::array::from_fn(|place| 1 << place);
    // SAFETY: the build has NEON, and the types are plain integers of the same size.
    unsafe {
        let [low, high] = transmute::<[i16; 16], [int16x8_t; 2]>(*numbers);
        let [low_places, high_places] = transmute::<[u16; 16], [uint16x8_t; 2]>(places);
        let low = vandq_u16(vcltzq_s16(low), low_places);
        vaddvq_u16(vorrq_u16(low, vandq_u16(vcltzq_s16(high), high_places)))
    }
}

#[inline]
#[target_feature(enable = "neon")]
fn sub_to_zero(a: int16x8_t, b: int16x8_t) -> int16x8_t {
    vreinterpretq_s16_u16(vqsubq_u16(vreinterpretq_u16_s16(a), vreinterpretq_u16_s16(b)))
}

#[inline]
#[target_feature(enable = "neon")]
fn multiply_add([low, high]: Wide, a: int16x8_t, b: int16x8_t) -> Wide {
    [vmlal_s16(low, vget_low_s16(a), vget_low_s16(b)), vmlal_high_s16(high, a, b)]
}

#[inline]
#[target_feature(enable = "neon")]
fn narrow(even: Wide, odd: Wide) -> int16x8_t {
    let (even, odd) = (vpaddq_s32(even[0], even[1]), vpaddq_s32(odd[0], odd[1]));
    let low = vqshrn_n_s32::<{ SHIFT as i32 }>(vzip1q_s32(even, odd));
    vqshrn_high_n_s32::<{ SHIFT as i32 }>(low, vzip2q_s32(even, odd))
}

#[inline]
#[target_feature(enable = "neon")]
fn fold([a, b, c, d]: [Wide; 4]) -> int32x4_t {
    let half = |at: usize| vaddq_s32(vaddq_s32(a[at], b[at]), vaddq_s32(c[at], d[at]));
    vaddq_s32(half(0), half(1))
}

impl Lanes for Neon {
    type Words = Quarters;
    type Sums = [Wide; 4];

    intrinsics! {
        fn load(row: &Row) -> Quarters { transmute::<Row, Quarters>(*row) }
        fn store(words: Quarters) -> Row { transmute::<Quarters, Row>(words) }
        fn add(a: Quarters, b: Quarters) -> Quarters { each_quarter!(vaddq_s16, a, b) }
        fn add_saturating(a: Quarters, b: Quarters) -> Quarters { each_quarter!(vqaddq_s16, a, b) }
        fn sub(a: Quarters, b: Quarters) -> Quarters { each_quarter!(vsubq_s16, a, b) }
        fn sub_to_zero(a: Quarters, b: Quarters) -> Quarters { each_quarter!(sub_to_zero, a, b) }
        fn max(a: Quarters, b: Quarters) -> Quarters { each_quarter!(vmaxq_s16, a, b) }
        fn no_sums() -> [Wide; 4] { [[vdupq_n_s32(0); 2]; 4] }

        fn are_equal(a: Quarters, b: Quarters) -> bool {
            let [a, b, c, d] = each_quarter!(veorq_s16, a, b);
            vmaxvq_u32(vreinterpretq_u32_s16(vorrq_s16(vorrq_s16(a, b), vorrq_s16(c, d)))) == 0
        }

        fn product(input: &Row, matrix: &Matrix) -> Quarters {
            let [even, odd] = pair_sums(Self, input, matrix);
            each_quarter!(narrow, even, odd)
        }

        fn repeat(pair: &[i16; 2]) -> Quarters {
            [vreinterpretq_s16_s32(vdupq_n_s32(transmute::<[i16; 2], i32>(*pair))); 4]
        }

        fn multiply_add(sums: [Wide; 4], a: Quarters, b: Quarters) -> [Wide; 4] {
            each_quarter!(multiply_add, sums, a, b)
        }

        fn totals(sums: [[Wide; 4]; TOTALS]) -> [i32; TOTALS] {
            let [a, b, c, d] = sums;
            let totals = vpaddq_s32(vpaddq_s32(fold(a), fold(b)), vpaddq_s32(fold(c), fold(d)));
            transmute::<int32x4_t, [i32; TOTALS]>(totals)
        }
    }
}
