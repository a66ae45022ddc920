//! All that depends on the processor, and all `unsafe`.
//!
//! Vector code is written once, as a [`Kernel`] over [`Lanes`], and compiled for each
//! instruction set. All of them give the same bits.

#![allow(unsafe_code)]

mod macros;
#[cfg(target_arch = "aarch64")]
mod neon;
mod portable;
#[cfg(target_feature = "simd128")]
mod simd128;
#[cfg(test)]
mod tests;
#[cfg(all(windows, feature = "tools"))]
mod windows;
#[cfg(target_arch = "x86_64")]
mod x86;

#[cfg(all(windows, feature = "tools"))]
pub use windows::has_own_console;

use anyhow::{Context, Error, Result};
use std::str::FromStr;
use std::sync::atomic::AtomicU64;

pub const LANES: usize = 32;
/// How many sums [`Lanes::totals`] takes.
pub const TOTALS: usize = 4;

/// One cache line of 16-bit numbers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(C, align(64))]
pub struct Row(pub [i16; LANES]);

/// For each pair of inputs, its weights for the even outputs and for the odd. Neighbouring words
/// are the two inputs' weights for one output.
pub type Matrix = [[Row; 2]; LANES / 2];

/// Arithmetic on rows. Holding a value of the type proves that the processor can do it.
pub trait Lanes: Copy {
    /// A row in registers.
    type Words: Copy;
    /// 32-bit sums of products, of which only the total matters.
    type Sums: Copy;

    fn load(self, row: &Row) -> Self::Words;
    fn store(self, words: Self::Words) -> Row;
    /// The same two words, over and over.
    fn repeat(self, pair: &[i16; 2]) -> Self::Words;
    fn add(self, a: Self::Words, b: Self::Words) -> Self::Words;
    fn add_saturating(self, a: Self::Words, b: Self::Words) -> Self::Words;
    fn sub(self, a: Self::Words, b: Self::Words) -> Self::Words;
    /// Takes the words as unsigned, and stops at zero.
    fn sub_to_zero(self, a: Self::Words, b: Self::Words) -> Self::Words;
    fn max(self, a: Self::Words, b: Self::Words) -> Self::Words;
    fn are_equal(self, a: Self::Words, b: Self::Words) -> bool;
    /// `input` times a matrix, divided by `2^SHIFT` and saturated.
    fn product(self, input: &Row, matrix: &Matrix) -> Self::Words;

    fn no_sums(self) -> Self::Sums;
    /// Adds the product of each two words.
    fn multiply_add(self, sums: Self::Sums, a: Self::Words, b: Self::Words) -> Self::Sums;
    /// The total of each. Several at once share their shuffles.
    fn totals(self, sums: [Self::Sums; TOTALS]) -> [i32; TOTALS];

    #[inline(always)]
    fn zero(self) -> Self::Words {
        self.repeat(&[0; 2])
    }

    #[inline(always)]
    fn store_all<const N: usize>(self, words: [Self::Words; N]) -> [Row; N] {
        let mut rows = [Row([0; _]); N];
        for (row, words) in rows.iter_mut().zip(words) {
            *row = self.store(words);
        }
        rows
    }
}

/// The sums of a product's even outputs and of its odd, for lanes that keep one sum for each pair
/// of words.
#[inline(always)]
fn pair_sums<L: Lanes>(lanes: L, input: &Row, matrix: &Matrix) -> [L::Sums; 2] {
    let (mut even, mut odd) = (lanes.no_sums(), lanes.no_sums());
    for (pair, [to_even, to_odd]) in input.0.as_chunks().0.iter().zip(matrix) {
        let pair = lanes.repeat(pair);
        even = lanes.multiply_add(even, pair, lanes.load(to_even));
        odd = lanes.multiply_add(odd, pair, lanes.load(to_odd));
    }
    [even, odd]
}

/// The fractional bits of a weight, which [`Lanes::product`] drops.
pub const SHIFT: u32 = 12;

/// Code to compile for each instruction set. `run`, and all it calls, must be inlined.
pub trait Kernel {
    type Output;

    fn run(self, lanes: impl Lanes) -> Self::Output;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Machine {
    Portable,
    #[cfg(target_arch = "x86_64")]
    Avx2(x86::Avx2),
    #[cfg(target_arch = "x86_64")]
    Avx512(x86::Avx512),
    #[cfg(target_arch = "aarch64")]
    Neon,
    #[cfg(target_feature = "simd128")]
    Simd128,
}

impl Machine {
    /// The instruction sets that this processor has, slowest first.
    pub fn available() -> impl Iterator<Item = Self> {
        let sets = [
            Some(Self::Portable),
            #[cfg(target_arch = "x86_64")]
            x86::Avx2::detect().map(Self::Avx2),
            #[cfg(target_arch = "x86_64")]
            x86::Avx512::detect().map(Self::Avx512),
            #[cfg(target_arch = "aarch64")]
            Some(Self::Neon),
            #[cfg(target_feature = "simd128")]
            Some(Self::Simd128),
        ];
        sets.into_iter().flatten()
    }

    pub fn fastest() -> Self {
        Self::available().last().unwrap_or(Self::Portable)
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Portable => "portable",
            #[cfg(target_arch = "x86_64")]
            Self::Avx2(_) => "avx2",
            #[cfg(target_arch = "x86_64")]
            Self::Avx512(_) => "avx512",
            #[cfg(target_arch = "aarch64")]
            Self::Neon => "neon",
            #[cfg(target_feature = "simd128")]
            Self::Simd128 => "simd128",
        }
    }

    #[inline(always)]
    pub fn run<K: Kernel>(self, kernel: K) -> K::Output {
        match self {
            Self::Portable => apart(kernel, portable::Portable),
            #[cfg(target_arch = "x86_64")]
            Self::Avx2(lanes) => lanes.run(kernel),
            #[cfg(target_arch = "x86_64")]
            Self::Avx512(lanes) => lanes.run(kernel),
            #[cfg(target_arch = "aarch64")]
            Self::Neon => apart(kernel, neon::Neon),
            #[cfg(target_feature = "simd128")]
            Self::Simd128 => apart(kernel, simd128::Simd128),
        }
    }

    /// Runs plain code that the compiler can vectorise by itself.
    #[inline(always)]
    pub fn vectorise<T>(self, code: impl FnOnce() -> T) -> T {
        struct Plain<F>(F);
        impl<T, F: FnOnce() -> T> Kernel for Plain<F> {
            type Output = T;

            #[inline(always)]
            fn run(self, _: impl Lanes) -> T {
                self.0()
            }
        }
        self.run(Plain(code))
    }
}

/// A function for each kernel, as the detected instruction sets have. That keeps the search small.
#[inline(never)]
fn apart<K: Kernel>(kernel: K, lanes: impl Lanes) -> K::Output {
    kernel.run(lanes)
}

impl FromStr for Machine {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        Self::available().find(|each| each.name().eq_ignore_ascii_case(name)).with_context(|| {
            let names: Vec<_> = Self::available().map(Self::name).collect();
            format!("this processor runs only {}", names.join(" or "))
        })
    }
}

/// Called in a loop over rows, this stops the compiler from vectorising across them, with slow
/// gathers, rather than along each.
#[inline(always)]
pub fn keep_rows_whole() {
    std::hint::black_box(());
}

/// A bit for each negative number, the first lowest.
#[inline(always)]
pub fn sign_bits<const N: usize>(numbers: &[i16; N]) -> u64 {
    #[cfg(target_arch = "aarch64")]
    use neon::sign_bits;
    #[cfg(not(any(
        target_arch = "x86_64",
        target_arch = "aarch64",
        target_feature = "simd128"
    )))]
    use portable::sign_bits;
    #[cfg(target_feature = "simd128")]
    use simd128::sign_bits;
    #[cfg(target_arch = "x86_64")]
    use x86::sign_bits;
    const { assert!(N <= 64 && N.is_multiple_of(16)) };
    let groups = numbers.as_chunks().0.iter().rev();
    groups.fold(0, |bits, group| bits << group.len() | u64::from(sign_bits(group)))
}

/// The largest of the numbers, once `base` is taken from each and they are read as unsigned.
#[inline(always)]
pub fn largest_offset(rows: &[[i32; 16]], base: i32) -> u32 {
    #[cfg(not(target_feature = "simd128"))]
    use portable::largest_offset;
    #[cfg(target_feature = "simd128")]
    use simd128::largest_offset;
    largest_offset(rows, base)
}

/// `hash * count / 2^64`, which spreads hashes evenly over `0..count`.
#[inline(always)]
pub fn spread(hash: u64, count: usize) -> usize {
    match usize::BITS {
        32 => spread_narrowly(hash, count as u32) as usize,
        _ => ((u128::from(hash) * count as u128) >> 64) as usize,
    }
}

/// The same without a 128-bit product, for which WebAssembly calls a function.
#[inline(always)]
fn spread_narrowly(hash: u64, count: u32) -> u32 {
    let [high, low] = [hash >> 32, u64::from(hash as u32)].map(|half| half * u64::from(count));
    ((high + (low >> 32)) >> 32) as u32
}

/// Zeroed memory whose pages are not touched until they are used.
///
/// Huge pages would be faster, but a virtual machine can take half a second to supply them.
pub fn zeroed_words(count: usize) -> Box<[AtomicU64]> {
    // SAFETY: all zeros is a valid `AtomicU64`.
    unsafe { Box::new_zeroed_slice(count).assume_init() }
}

/// Whether the allocator would grant this many bytes.
pub fn has_room_for(bytes: usize) -> bool {
    let mut room = Vec::<u8>::new();
    let granted = room.try_reserve_exact(bytes).is_ok();
    // An allocation that is never used may be left out, and then always succeeds.
    std::hint::black_box(&room);
    granted
}

/// Starts loading `data` into the cache.
#[inline(always)]
pub fn prefetch<T>(data: &T) {
    #[cfg(target_arch = "x86_64")]
    x86::prefetch(data);
    #[cfg(target_arch = "aarch64")]
    neon::prefetch(data);
    #[cfg(not(any(target_arch = "x86_64", target_arch = "aarch64")))]
    let _ = data;
}
