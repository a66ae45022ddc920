//! The instruction sets against each other, the incremental sums against fresh ones, and files.

use super::architecture::{Part, SIZES, Sizes};
use super::numbers::Numbers;
use super::*;
use crate::game::Rule;
use crate::machine::Machine;
use crate::position::tests::Sample;
use crate::position::{Position, Square};
use crate::random::Random;

/// The value, its spread and its drawishness, then each empty square's policy.
fn outputs(evaluator: &mut Evaluator, position: &Position) -> Vec<i32> {
    let Evaluation { value, spread } = evaluator.evaluate(position);
    let mut outputs = vec![value, spread.steps()];
    outputs.extend(evaluator.drawishness(position).map(|Drawishness(logit)| logit));
    outputs.extend(evaluator.logits(position, &position.empty_squares()).1);
    outputs
}

fn fresh_outputs(network: &Network, sample: &Sample) -> Vec<i32> {
    let position = sample.position();
    outputs(&mut Evaluator::new(network, &position, 0), &position)
}

#[test]
fn every_instruction_set_gives_the_same_bits_even_when_sums_overflow() {
    let mut random = Random::new(1);
    for (index, sample) in Sample::assorted(2, 42).enumerate() {
        let mut weights = Weights::built_in(sample.rule);
        if index % 2 == 1 {
            let count = Part::all().map(|part| part.count(SIZES)).sum();
            weights = Weights::new(sample.rule, (0..count).map(|_| random.bits() as i16).collect());
        }
        let mut network = Network::new(&weights, sample.rule);
        network.machine = Machine::Portable;
        let expected = fresh_outputs(&network, &sample);
        assert!(expected.iter().any(|&output| output != expected[0]));
        for machine in Machine::available() {
            network.machine = machine;
            assert_eq!(fresh_outputs(&network, &sample), expected, "{machine:?}");
        }
    }
}

#[test]
fn catching_up_with_moves_and_undos_equals_a_full_evaluation() {
    const STEPS: usize = 40;
    let (mut random, mut coin) = (Random::new(3), Random::new(5));
    for sample in Sample::assorted(4, 28) {
        let network = Network::new(&Weights::built_in(sample.rule), sample.rule);
        let root = sample.position();
        let mut evaluator = Evaluator::new(&network, &root, STEPS);
        sample.wander(&mut random, STEPS, |position, now| {
            if coin.below(3) == 0 {
                assert_eq!(outputs(&mut evaluator, position), fresh_outputs(&network, now));
            }
        });
    }
}

#[test]
fn no_squares_get_no_logits() {
    let sample = Sample::assorted(1, 1).next().unwrap();
    let network = Network::new(&Weights::built_in(sample.rule), sample.rule);
    let position = sample.position();
    let mut evaluator = Evaluator::new(&network, &position, 0);
    assert_eq!(evaluator.logits(&position, &Default::default()), (&[][..], &[][..]));
}

#[test]
fn a_logit_does_not_depend_on_the_squares_that_are_rated_with_it_or_before_it() {
    let mut random = Random::new(6);
    for sample in Sample::assorted(7, 14) {
        let network = Network::new(&Weights::built_in(sample.rule), sample.rule);
        let position = sample.position();
        let mut evaluator = Evaluator::new(&network, &position, 0);
        let (squares, logits) = evaluator.logits(&position, &position.empty_squares());
        let mut kept: Vec<(Square, i32)> = squares.iter().copied().zip(logits.to_vec()).collect();
        while !kept.is_empty() {
            let (squares, logits): (Vec<_>, Vec<_>) = kept.iter().copied().unzip();
            let rated = evaluator.logits(&position, &squares.iter().copied().collect());
            assert_eq!(rated, (&squares[..], &logits[..]));
            kept.retain(|_| random.below(3) != 0);
        }
    }
}

#[test]
fn each_rule_has_weights_that_were_trained_for_it() {
    for rule in Rule::ALL {
        assert!(Weights::built_in(rule).suit(rule), "{rule}");
    }
}

#[test]
fn a_smaller_network_keeps_each_number_in_its_row_and_column() {
    let sizes = Sizes { channels: 2, tile: 3, trunk: 1, outputs: 1, embeddings: 2 };
    let count: usize = Part::all().map(|part| part.count(sizes)).sum();
    let numbers: Vec<i16> = (0..count).map(|index| index as i16 % 1000 + 1).collect();
    let grown = Numbers::grow(sizes, &numbers, |_, number| number, |_, _| 0);
    let kept: Vec<i16> = grown.0.iter().copied().filter(|&number| number != 0).collect();
    assert_eq!(kept, numbers);
    let tile = grown.heads()[1][Part::Tile.in_head()].iter().enumerate();
    let places =
        tile.filter(|&(_, &number)| number != 0).map(|(at, _)| (at / SIZES.tile, at % SIZES.tile));
    let inputs = [0, 1, SIZES.channels, SIZES.channels + 1];
    assert!(
        places.eq(inputs.into_iter().flat_map(|input| (0..3).map(move |output| (input, output))))
    );
}

#[test]
fn a_damaged_file_is_refused_with_the_cause() {
    let Weights { rule, sizes, numbers, .. } = Weights::built_in(Rule::Renju);
    let weights =
        Weights::new(rule, Numbers::grow(sizes, &numbers, |_, number| number, |_, _| 0).0);
    let whole = &weights.encode();
    let changed = |index: usize, byte: u8| {
        let mut bytes = whole.to_vec();
        bytes[index] = byte;
        bytes
    };
    let file = tempfile::NamedTempFile::new().unwrap();
    let read = |bytes: &[u8]| {
        std::fs::write(&file, bytes).unwrap();
        Weights::read(file.path())
    };
    assert_eq!(read(whole).unwrap(), weights);
    for (bytes, cause) in [
        (Vec::new(), "not a Pentad weights file"),
        (changed(8, 3), "format 3 needs a newer Pentad"),
        (whole[..12].to_vec(), "ends in its header"),
        (changed(19, 0xFF), "runs networks up to"),
        (changed(26, 0), "its sizes are [16, 32, 32, 3, 0]"),
        (changed(9, 77), "unknown rule"),
        (changed(1000, !whole[1000]), "checksum is wrong"),
        (whole[..1000].to_vec(), "bytes long"),
        ([&whole[..], &[0]].concat(), "bytes long"),
    ] {
        let error = format!("{:#}", read(&bytes).unwrap_err());
        assert!(error.contains(cause), "{error}");
    }
}
