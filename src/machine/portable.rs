//! The lanes in plain Rust: the reference for the others, and the path for any processor.

use super::{LANES, Lanes, Matrix, Row, SHIFT, TOTALS, pair_sums};
use std::array::from_fn;

#[derive(Clone, Copy)]
pub struct Portable;

#[cfg(not(any(target_arch = "x86_64", target_arch = "aarch64", target_feature = "simd128")))]
pub fn sign_bits(numbers: &[i16; 16]) -> u16 {
    numbers.iter().rev().fold(0, |bits, &number| bits << 1 | u16::from(number < 0))
}

/// The compiler vectorises this, though not for WebAssembly.
#[cfg(not(target_feature = "simd128"))]
#[inline(always)]
pub fn largest_offset(rows: &[[i32; 16]], base: i32) -> u32 {
    let mut largest = [0; 16];
    for row in rows {
        for (largest, number) in largest.iter_mut().zip(row) {
            *largest = u32::max(*largest, number.wrapping_sub(base) as u32);
        }
        super::keep_rows_whole();
    }
    largest.into_iter().fold(0, u32::max)
}

macro_rules! word_by_word {
    ($($name:ident = $operation:ident;)*) => {$(
        fn $name(self, a: Row, b: Row) -> Row {
            Row(from_fn(|lane| a.0[lane].$operation(b.0[lane])))
        }
    )*};
}

impl Lanes for Portable {
    type Words = Row;
    type Sums = [i32; LANES / 2];

    word_by_word! {
        add = wrapping_add;
        add_saturating = saturating_add;
        sub = wrapping_sub;
        max = max;
    }

    fn sub_to_zero(self, a: Row, b: Row) -> Row {
        Row(from_fn(|lane| (a.0[lane] as u16).saturating_sub(b.0[lane] as u16) as i16))
    }

    fn load(self, row: &Row) -> Row {
        *row
    }

    fn store(self, words: Row) -> Row {
        words
    }

    fn repeat(self, pair: &[i16; 2]) -> Row {
        Row(from_fn(|lane| pair[lane % 2]))
    }

    fn no_sums(self) -> Self::Sums {
        [0; _]
    }

    fn multiply_add(self, sums: Self::Sums, a: Row, b: Row) -> Self::Sums {
        let product = |lane: usize| i32::from(a.0[lane]) * i32::from(b.0[lane]);
        from_fn(|pair| {
            sums[pair].wrapping_add(product(2 * pair)).wrapping_add(product(2 * pair + 1))
        })
    }

    fn are_equal(self, a: Row, b: Row) -> bool {
        a == b
    }

    fn product(self, input: &Row, matrix: &Matrix) -> Row {
        let [even, odd] = pair_sums(self, input, matrix);
        let saturate = |sum: i32| (sum >> SHIFT).clamp(i16::MIN.into(), i16::MAX.into()) as i16;
        Row(from_fn(|lane| saturate([even, odd][lane % 2][lane / 2])))
    }

    fn totals(self, sums: [Self::Sums; TOTALS]) -> [i32; TOTALS] {
        sums.map(|sums| sums.into_iter().fold(0, i32::wrapping_add))
    }
}
