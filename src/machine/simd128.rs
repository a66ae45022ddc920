//! The lanes in WebAssembly's 128-bit vectors. A module either has them or not, so nothing is
//! detected.

use super::macros::{each_quarter, intrinsics};
use super::{Lanes, Matrix, Row, SHIFT, TOTALS};
use std::arch::wasm32::*;
use std::mem::transmute;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Simd128;

type Quarters = [v128; 4];

#[inline(always)]
pub fn sign_bits(numbers: &[i16; 16]) -> u16 {
    // SAFETY: both types are plain integers of the same size.
    let [low, high] = unsafe { transmute::<[i16; 16], [v128; 2]>(*numbers) };
    i8x16_bitmask(i8x16_narrow_i16x8(low, high))
}

#[inline(always)]
fn narrow_quarter(even: v128, odd: v128) -> v128 {
    let (even, odd) = (i32x4_shr(even, SHIFT), i32x4_shr(odd, SHIFT));
    let low = i32x4_shuffle::<0, 4, 1, 5>(even, odd);
    i16x8_narrow_i32x4(low, i32x4_shuffle::<2, 6, 3, 7>(even, odd))
}

impl Lanes for Simd128 {
    type Words = Quarters;
    type Sums = v128;

    intrinsics! {
        fn load(row: &Row) -> Quarters { transmute::<Row, Quarters>(*row) }
        fn store(words: Quarters) -> Row { transmute::<Quarters, Row>(words) }
        fn repeat(pair: &[i16; 2]) -> Quarters { [i32x4_splat(transmute::<[i16; 2], i32>(*pair)); 4] }
        fn add(a: Quarters, b: Quarters) -> Quarters { each_quarter!(i16x8_add, a, b) }
        fn add_saturating(a: Quarters, b: Quarters) -> Quarters { each_quarter!(i16x8_add_sat, a, b) }
        fn sub(a: Quarters, b: Quarters) -> Quarters { each_quarter!(i16x8_sub, a, b) }
        fn sub_to_zero(a: Quarters, b: Quarters) -> Quarters { each_quarter!(u16x8_sub_sat, a, b) }
        fn max(a: Quarters, b: Quarters) -> Quarters { each_quarter!(i16x8_max, a, b) }
        fn no_sums() -> v128 { i32x4_splat(0) }

        fn are_equal(a: Quarters, b: Quarters) -> bool {
            let [a, b, c, d] = each_quarter!(v128_xor, a, b);
            !v128_any_true(v128_or(v128_or(a, b), v128_or(c, d)))
        }

        fn multiply_add(sums: v128, a: Quarters, b: Quarters) -> v128 {
            let [a, b, c, d] = each_quarter!(i32x4_dot_i16x8, a, b);
            i32x4_add(sums, i32x4_add(i32x4_add(a, b), i32x4_add(c, d)))
        }

        fn totals(sums: [v128; TOTALS]) -> [i32; TOTALS] {
            let pair = |a, b| {
                i32x4_add(i32x4_shuffle::<0, 4, 1, 5>(a, b), i32x4_shuffle::<2, 6, 3, 7>(a, b))
            };
            let (ab, cd) = (pair(sums[0], sums[1]), pair(sums[2], sums[3]));
            let totals = i32x4_add(i64x2_shuffle::<0, 2>(ab, cd), i64x2_shuffle::<1, 3>(ab, cd));
            transmute::<v128, [i32; TOTALS]>(totals)
        }
    }

    #[inline(always)]
    fn product(self, input: &Row, matrix: &Matrix) -> Quarters {
        product(input, matrix)
    }
}

/// Even and odd outputs take turns, since V8 has too few registers for both.
#[inline(never)]
fn product(input: &Row, matrix: &Matrix) -> Quarters {
    let (even, odd) = (half_product(input, matrix, 0), half_product(input, matrix, 1));
    each_quarter!(narrow_quarter, even, odd)
}

#[inline(always)]
fn half_product(input: &Row, matrix: &Matrix, parity: usize) -> Quarters {
    let mut sums = [i32x4_splat(0); 4];
    for (pair, weights) in input.0.as_chunks().0.iter().zip(matrix) {
        let (pair, weights) = (Simd128.repeat(pair), Simd128.load(&weights[parity]));
        let products = each_quarter!(i32x4_dot_i16x8, pair, weights);
        sums = each_quarter!(i32x4_add, sums, products);
    }
    sums
}

#[inline(always)]
pub fn largest_offset(rows: &[[i32; 16]], base: i32) -> u32 {
    let (mut largest, base) = (u32x4_splat(0), [i32x4_splat(base); 4]);
    for &row in rows {
        // SAFETY: both types are plain integers of the same size.
        let row = unsafe { transmute::<[i32; 16], Quarters>(row) };
        let [a, b, c, d] = each_quarter!(i32x4_sub, row, base);
        largest = u32x4_max(largest, u32x4_max(u32x4_max(a, b), u32x4_max(c, d)));
    }
    let halves = u32x4_max(largest, i64x2_shuffle::<1, 0>(largest, largest));
    u32x4_extract_lane::<0>(halves).max(u32x4_extract_lane::<1>(halves))
}
