//! Arithmetic on short vectors. All of it is inlined, so that the caller's instruction set
//! vectorises it.

use crate::machine::keep_rows_whole;

/// A vector that fills whole cache lines.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Aligned<T>(pub T);

#[inline(always)]
pub fn zip<const N: usize>(
    a: &[f32; N],
    b: &[f32; N],
    operation: impl Fn(f32, f32) -> f32,
) -> [f32; N] {
    let mut result = [0.0; N];
    for lane in 0..N {
        result[lane] = operation(a[lane], b[lane]);
    }
    result
}

#[inline(always)]
pub fn add<const N: usize>(sum: &mut [f32; N], row: &[f32; N]) {
    *sum = zip(sum, row, |sum, number| sum + number);
}

#[inline(always)]
pub fn add_scaled<const N: usize>(sum: &mut [f32; N], row: &[f32; N], factor: f32) {
    *sum = zip(sum, row, |sum, number| sum + number * factor);
}

#[inline(always)]
pub fn times<const N: usize>(a: &[f32; N], b: &[f32; N]) -> [f32; N] {
    zip(a, b, |a, b| a * b)
}

/// Adds the rows to `sum`, each times its factor.
#[inline(always)]
pub fn combine<const N: usize>(mut sum: [f32; N], rows: &[[f32; N]], factors: &[f32]) -> [f32; N] {
    for (row, &factor) in rows.iter().zip(factors) {
        add_scaled(&mut sum, row, factor);
        keep_rows_whole();
    }
    sum
}

/// `f32::max` without its care for NaN, which costs vector instructions.
#[inline(always)]
pub fn larger(a: f32, b: f32) -> f32 {
    if a > b { a } else { b }
}

#[inline(always)]
pub fn rectify<const N: usize>(row: &[f32; N]) -> [f32; N] {
    zip(row, &[0.0; N], larger)
}

/// A gradient passes back only where the output was positive.
#[inline(always)]
pub fn gate<const N: usize>(gradient: &[f32; N], output: &[f32; N]) -> [f32; N] {
    zip(gradient, output, |gradient, output| if output > 0.0 { gradient } else { 0.0 })
}

/// Moves out of a maximum's `gradient` the lanes where `output` is that `peak`. So of outputs that
/// tie, the first takes it.
#[inline(always)]
pub fn take_where_peak<const N: usize>(
    gradient: &mut [f32; N],
    output: &[f32; N],
    peak: &[f32; N],
) -> [f32; N] {
    let taken = times(gradient, &zip(output, peak, |output, peak| f32::from(output == peak)));
    add_scaled(gradient, &taken, -1.0);
    taken
}

/// Summed in eight lanes, which vectorises where a running sum cannot.
#[inline(always)]
pub fn dot<const N: usize>(a: &[f32; N], b: &[f32; N]) -> f32 {
    let mut sums = [0.0; 8];
    for (a, b) in a.as_chunks().0.iter().zip(b.as_chunks().0) {
        add(&mut sums, &times(a, b));
    }
    let [a, b, c, d, e, f, g, h] = sums;
    ((a + e) + (c + g)) + ((b + f) + (d + h))
}

pub fn sigmoid(logit: f32) -> f32 {
    1.0 / (1.0 + (-logit).exp())
}
