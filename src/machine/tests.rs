//! Each instruction set against the portable lanes, operation by operation.

use super::*;
use crate::random::Random;
use std::array::from_fn;

/// Half of the numbers are those at which sums and products overflow.
fn awkward_number(random: &mut Random) -> i16 {
    let edges = [i16::MIN, i16::MIN + 1, -1, 0, 1, i16::MAX];
    edges.get(random.below(2 * edges.len())).copied().unwrap_or(random.bits() as i16)
}

fn awkward_row(random: &mut Random) -> Row {
    Row(from_fn(|_| awkward_number(random)))
}

#[derive(Clone, Copy)]
struct EveryOperation<'a> {
    rows: [Row; 3],
    matrix: &'a Matrix,
}

impl Kernel for EveryOperation<'_> {
    type Output = ([Row; 7], [i32; TOTALS], [bool; 3]);

    #[inline(always)]
    fn run(self, lanes: impl Lanes) -> Self::Output {
        let [a, b, c] = self.rows.map(|row| lanes.load(&row));
        let rows = [
            lanes.repeat(&self.rows[0].0.as_chunks().0[0]),
            lanes.add(a, b),
            lanes.add_saturating(a, b),
            lanes.sub(a, b),
            lanes.sub_to_zero(a, b),
            lanes.max(a, b),
            lanes.product(&self.rows[0], self.matrix),
        ];
        let [ab, bc] = [a, c].map(|other| lanes.multiply_add(lanes.no_sums(), b, other));
        let sums = [ab, bc, lanes.multiply_add(ab, a, a), lanes.multiply_add(bc, c, b)];
        (lanes.store_all(rows), lanes.totals(sums), [a, b, c].map(|it| lanes.are_equal(a, it)))
    }
}

#[test]
fn every_operation_gives_the_bits_of_the_portable_one() {
    let mut random = Random::new(1);
    for round in 0..1_024 {
        let [a, b] = from_fn(|_| awkward_row(&mut random));
        let mut nearly_a = a;
        nearly_a.0[round % LANES] ^= 1 << (round / LANES % 16);
        // With large weights nearly every product saturates.
        let mut weights = || Row(awkward_row(&mut random).0.map(|weight| weight >> (round % 8)));
        let matrix = &from_fn(|_| from_fn(|_| weights()));
        let kernel = EveryOperation { rows: [a, b, nearly_a], matrix };
        let expected = Machine::Portable.run(kernel);
        assert_eq!(expected.2, [true, false, false]);
        for machine in Machine::available() {
            assert_eq!(machine.run(kernel), expected, "{machine:?} in round {round}");
        }
    }
}

#[test]
fn a_hash_is_spread_alike_with_and_without_wide_products() {
    let mut random = Random::new(3);
    for _ in 0..1_000 {
        let (hash, count) = (random.bits(), random.bits() as u32 >> random.below(32));
        assert_eq!(spread_narrowly(hash, count) as usize, spread(hash, count as usize));
    }
    assert_eq!(spread_narrowly(u64::MAX, u32::MAX), u32::MAX - 1);
}

#[test]
fn each_negative_number_sets_its_own_bit() {
    let mut random = Random::new(2);
    for _ in 0..1_000 {
        let numbers: [i16; 48] = from_fn(|_| awkward_number(&mut random));
        let expected: u64 =
            (0..numbers.len()).filter(|&at| numbers[at] < 0).map(|at| 1 << at).sum();
        assert_eq!(sign_bits(&numbers), expected, "{numbers:?}");
    }
}

#[cfg(target_arch = "aarch64")]
#[test]
fn arm_plays_with_neon() {
    assert_eq!(Machine::fastest().name(), "neon");
}
