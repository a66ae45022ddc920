//! The lanes in AVX2 and in AVX-512.

use super::macros::intrinsics;
use super::{Kernel, Lanes, Matrix, Row, SHIFT, TOTALS, pair_sums};
use std::arch::x86_64::*;
use std::mem::transmute;

#[inline(always)]
pub fn prefetch<T>(data: &T) {
    // SAFETY: every x86-64 processor has SSE, and a prefetch has no visible effect.
    unsafe { _mm_prefetch::<_MM_HINT_T0>(std::ptr::from_ref(data).cast()) }
}

#[inline(always)]
pub fn sign_bits(numbers: &[i16; 16]) -> u16 {
    // SAFETY: every x86-64 processor has SSE2, and both types are plain integers of the same size.
    unsafe {
        let [low, high] = transmute::<[i16; 16], [__m128i; 2]>(*numbers);
        _mm_movemask_epi8(_mm_packs_epi16(low, high)) as u16
    }
}

/// Declares a token that exists only if the processor has the features.
macro_rules! instruction_set {
    ($name:ident: $($feature:tt),*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub struct $name(());

        impl $name {
            pub fn detect() -> Option<Self> {
                ($(is_x86_feature_detected!($feature))&&*).then_some(Self(()))
            }

            #[inline(always)]
            pub fn run<K: Kernel>(self, kernel: K) -> K::Output {
                $(#[target_feature(enable = $feature)])*
                fn enabled<K: Kernel>(lanes: $name, kernel: K) -> K::Output {
                    kernel.run(lanes)
                }
                // SAFETY: `self` came from `detect`, which found these features.
                unsafe { enabled(self, kernel) }
            }
        }
    };
}

instruction_set!(Avx2: "avx2", "bmi1", "bmi2", "popcnt");
instruction_set!(Avx512: "avx512f", "avx512bw", "avx512vl", "avx512vnni", "bmi1", "bmi2", "popcnt");

type Halves = [__m256i; 2];

macro_rules! both_halves {
    ($operation:ident, $a:ident, $b:ident) => {
        [$operation($a[0], $b[0]), $operation($a[1], $b[1])]
    };
}

#[inline]
#[target_feature(enable = "avx2")]
fn totals_of_halves([a, b, c, d]: [Halves; TOTALS]) -> [i32; TOTALS] {
    let fold = |[low, high]: Halves| _mm256_add_epi32(low, high);
    let pair = |a, b| _mm256_add_epi32(_mm256_unpacklo_epi32(a, b), _mm256_unpackhi_epi32(a, b));
    let (ab, cd) = (pair(fold(a), fold(b)), pair(fold(c), fold(d)));
    let all = _mm256_add_epi32(_mm256_unpacklo_epi64(ab, cd), _mm256_unpackhi_epi64(ab, cd));
    let totals = _mm_add_epi32(_mm256_castsi256_si128(all), _mm256_extracti128_si256::<1>(all));
    // SAFETY: both types are four plain integers.
    unsafe { transmute::<__m128i, [i32; TOTALS]>(totals) }
}

impl Avx2 {
    intrinsics! {
        fn narrow_half(even: __m256i, odd: __m256i) -> __m256i {
            let even = _mm256_srai_epi32::<{ SHIFT as i32 }>(even);
            let odd = _mm256_srai_epi32::<{ SHIFT as i32 }>(odd);
            _mm256_packs_epi32(_mm256_unpacklo_epi32(even, odd), _mm256_unpackhi_epi32(even, odd))
        }
    }
}

impl Lanes for Avx2 {
    type Words = Halves;
    type Sums = Halves;

    intrinsics! {
        fn load(row: &Row) -> Halves { transmute::<Row, Halves>(*row) }
        fn store(words: Halves) -> Row { transmute::<Halves, Row>(words) }
        fn repeat(pair: &[i16; 2]) -> Halves { [_mm256_set1_epi32(transmute::<[i16; 2], i32>(*pair)); 2] }
        fn add(a: Halves, b: Halves) -> Halves { both_halves!(_mm256_add_epi16, a, b) }
        fn add_saturating(a: Halves, b: Halves) -> Halves { both_halves!(_mm256_adds_epi16, a, b) }
        fn sub(a: Halves, b: Halves) -> Halves { both_halves!(_mm256_sub_epi16, a, b) }
        fn sub_to_zero(a: Halves, b: Halves) -> Halves { both_halves!(_mm256_subs_epu16, a, b) }
        fn max(a: Halves, b: Halves) -> Halves { both_halves!(_mm256_max_epi16, a, b) }
        fn no_sums() -> Halves { [_mm256_setzero_si256(); 2] }

        fn multiply_add(sums: Halves, a: Halves, b: Halves) -> Halves {
            let products = both_halves!(_mm256_madd_epi16, a, b);
            both_halves!(_mm256_add_epi32, sums, products)
        }

        fn are_equal(a: Halves, b: Halves) -> bool {
            let [low, high] = both_halves!(_mm256_xor_si256, a, b);
            let differences = _mm256_or_si256(low, high);
            _mm256_testz_si256(differences, differences) != 0
        }

        fn totals(sums: [Halves; TOTALS]) -> [i32; TOTALS] { totals_of_halves(sums) }
    }

    #[inline(always)]
    fn product(self, input: &Row, matrix: &Matrix) -> Halves {
        let [even, odd] = pair_sums(self, input, matrix);
        [self.narrow_half(even[0], odd[0]), self.narrow_half(even[1], odd[1])]
    }
}

impl Avx512 {
    intrinsics! {
        fn narrow(even: __m512i, odd: __m512i) -> __m512i {
            let (even, odd) = (_mm512_srai_epi32::<SHIFT>(even), _mm512_srai_epi32::<SHIFT>(odd));
            _mm512_packs_epi32(_mm512_unpacklo_epi32(even, odd), _mm512_unpackhi_epi32(even, odd))
        }
    }
}

impl Lanes for Avx512 {
    type Words = __m512i;
    type Sums = __m512i;

    intrinsics! {
        fn load(row: &Row) -> __m512i { transmute::<Row, __m512i>(*row) }
        fn store(words: __m512i) -> Row { transmute::<__m512i, Row>(words) }
        fn repeat(pair: &[i16; 2]) -> __m512i { _mm512_set1_epi32(transmute::<[i16; 2], i32>(*pair)) }
        fn add(a: __m512i, b: __m512i) -> __m512i { _mm512_add_epi16(a, b) }
        fn add_saturating(a: __m512i, b: __m512i) -> __m512i { _mm512_adds_epi16(a, b) }
        fn sub(a: __m512i, b: __m512i) -> __m512i { _mm512_sub_epi16(a, b) }
        fn sub_to_zero(a: __m512i, b: __m512i) -> __m512i { _mm512_subs_epu16(a, b) }
        fn max(a: __m512i, b: __m512i) -> __m512i { _mm512_max_epi16(a, b) }
        fn are_equal(a: __m512i, b: __m512i) -> bool { _mm512_cmpneq_epi32_mask(a, b) == 0 }
        fn no_sums() -> __m512i { _mm512_setzero_si512() }
        fn multiply_add(sums: __m512i, a: __m512i, b: __m512i) -> __m512i { _mm512_dpwssd_epi32(sums, a, b) }

        fn totals(sums: [__m512i; TOTALS]) -> [i32; TOTALS] {
            totals_of_halves(transmute::<[__m512i; TOTALS], [Halves; TOTALS]>(sums))
        }
    }

    #[inline(always)]
    fn product(self, input: &Row, matrix: &Matrix) -> __m512i {
        let [even, odd] = pair_sums(self, input, matrix);
        self.narrow(even, odd)
    }
}
