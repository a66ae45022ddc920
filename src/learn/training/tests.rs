use super::Calibration;
use super::epochs::{Dataset, Schedule, train};
use super::floats::sigmoid;
use super::model::{Model, parts};
use super::pass::{DRAW_WEIGHT, SPREAD_WEIGHT};
use super::samples::{Samples, candidates};
use crate::eval::architecture::{DRAWISHNESS, POINTS_PER_UNIT, Part, SPREAD, VALUE};
use crate::eval::numbers::{CLASSES_START, HEADS_START};
use crate::eval::{Evaluation, Evaluator, MAX_VALUE, Network, Weights};
use crate::game::{Board, Color, Game, Rule, Size, parse_moves};
use crate::learn::selfplay::tests::{built_in, games};
use crate::learn::selfplay::{Labels, PlayedGame};
use crate::position::Position;
use crate::random::Random;
use std::path::Path;

/// A game with every move labelled, and its samples.
fn labelled_game(rule: Rule) -> (PlayedGame, Samples) {
    let (self_play, mut samples) = (built_in(rule, 3, 800), Samples::default());
    let game = self_play.game(0, Labels::All, &mut self_play.engine()).unwrap();
    samples.add_game(&self_play.header, &game, &Calibration::default().fit(rule));
    (game, samples)
}

/// The built-in weights, with random numbers wherever they have zeros in their heads.
fn weights_that_use_every_part(rule: Rule) -> Weights {
    let random = &mut Random::new(2);
    let mut model = Model::new(rule, Some(&Weights::built_in(rule)), random);
    for number in model.numbers.0[HEADS_START..].iter_mut().filter(|number| **number == 0.0) {
        *number = random.below(400) as f32 / 1000.0 - 0.2;
    }
    model.quantise()
}

#[test]
fn smaller_weights_start_training_with_the_outputs_that_they_had() {
    let released = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/released/0.1.0");
    let (rule, weights) =
        (Rule::Freestyle, Weights::read(&released.join("freestyle.weights")).unwrap());
    let grown = Model::new(rule, Some(&weights), &mut Random::new(1)).quantise();
    let game =
        Game::from_moves(rule, Size::STANDARD, &parse_moves("h8 i9 i7 g9 h9").unwrap()).unwrap();
    let position = Position::new(game.board(), rule, game.to_move());
    let [before, after] = [weights, grown].map(|weights| {
        let network = Network::new(&weights, rule);
        let evaluator = &mut Evaluator::new(&network, &position, 0);
        let mut outputs = vec![evaluator.evaluate(&position).value];
        outputs.extend(evaluator.logits(&position, &position.neighbourhood()).1);
        outputs
    });
    assert_eq!(before, after);
}

#[test]
fn the_trainer_and_the_engine_compute_the_same_value_and_policy() {
    for rule in [Rule::Freestyle, Rule::Renju] {
        let (played, samples) = labelled_game(rule);
        let weights = weights_that_use_every_part(rule);
        let mut model = Model::new(rule, Some(&weights), &mut Random::new(1));
        assert_eq!(model.quantise(), weights);
        let (network, moves) = (Network::new(&weights, rule), played.moves().collect::<Vec<_>>());
        let start = Position::new(&Board::new(Size::STANDARD), rule, Color::Black);
        let after = |stones| {
            let mut position = start.clone();
            moves[..stones].iter().for_each(|&point| position.play(point.into()));
            position
        };
        let evaluated: Vec<Position> = (played.opening.len()..moves.len())
            .map(after)
            .filter(Position::needs_evaluation)
            .collect();
        assert_eq!(evaluated.len(), samples.samples.len());
        let mut gaps = Vec::new();
        for (position, sample) in evaluated.iter().zip(&samples.samples) {
            let evaluator = &mut Evaluator::new(&network, &start, 0);
            model.forward(sample, &samples.inputs);
            let Evaluation { value, spread } = evaluator.evaluate(position);
            let exact = model.pass.outputs[VALUE] * POINTS_PER_UNIT as f32;
            let exact = exact.clamp(-MAX_VALUE as f32, MAX_VALUE as f32);
            assert!((exact - value as f32).abs() < 12.0, "{exact}");
            let steps = (model.pass.outputs[SPREAD] * 2.0 / 2f32.ln()).clamp(-4.0, 3.0);
            assert!((steps - spread.steps() as f32).abs() < 0.7, "{steps}");
            let draws = evaluator.drawishness(position).unwrap().draw_chance(0.5) as f32;
            assert!((sigmoid(model.pass.outputs[DRAWISHNESS]) - draws).abs() < 0.02, "{draws}");

            let inputs = &samples.inputs[sample.inputs.clone()];
            let rated = candidates(inputs).filter(|_| sample.best.is_some());
            let squares = rated.map(|input| input.square).collect();
            let mut logits = model.pass.logits.iter();
            for &rounded in evaluator.logits(position, &squares).1 {
                gaps.push((logits.next().unwrap() - rounded as f32 / 256.0).abs());
            }
        }
        assert!(gaps.len() > 500 && gaps.iter().all(|&gap| gap < 0.1), "{gaps:?}");
    }
}

#[test]
fn the_gradients_of_every_part_match_finite_differences() {
    // The larger nudge is above the rounding of small gradients, but can cross several kinks.
    const NUDGES: [f32; 2] = [0.004, 0.001];
    let (_, Samples { mut samples, inputs }) = labelled_game(Rule::Renju);
    // At this distance the spread's target does not move with the value.
    samples.iter_mut().for_each(|sample| sample.score = 30_000.0);
    samples.iter_mut().step_by(2).for_each(|sample| sample.draw.happened ^= true);
    let random = &mut Random::new(1);
    let mut model =
        Model::new(Rule::Renju, Some(&weights_that_use_every_part(Rule::Renju)), random);
    // Whole multiples of a unit would often lie exactly on a kink.
    model.numbers.0.iter_mut().for_each(|number| *number += random.below(1000) as f32 * 1e-5);
    let loss = |model: &mut Model, backward: bool| -> f64 {
        model.refresh();
        let weighted = samples.iter().take(16).map(|sample| {
            let losses = model.forward(sample, &inputs);
            if backward {
                model.backward(sample, &inputs);
            }
            losses.value
                + f64::from(SPREAD_WEIGHT) * losses.spread
                + f64::from(DRAW_WEIGHT) * losses.draws
                + f64::from(sample.policy_weight) * losses.policy
        });
        weighted.sum()
    };
    let (middle, gradients) = (loss(&mut model, true), model.take_gradients());

    for part in Part::all().take(2 + Part::HEAD.len()) {
        let mut moved: Vec<usize> = parts()
            .enumerate()
            .filter(|&(index, owner)| owner == part && gradients[index].abs() > 0.001)
            .map(|(index, _)| index)
            .collect();
        assert!(!moved.is_empty(), "{part:?} has no gradient");
        random.shuffle(&mut moved);
        for index in moved.into_iter().take(4) {
            let number = model.numbers.0[index];
            let (gradient, slack) = (gradients[index], 0.0005 + 0.03 * gradients[index].abs());
            let ranges = NUDGES.map(|nudge| {
                let [below, above] = [-nudge, nudge].map(|nudge| {
                    model.numbers.0[index] = number + nudge;
                    (loss(&mut model, false) - middle) as f32 / nudge
                });
                // At a kink the two slopes differ, and the gradient lies between them.
                below.min(above) - slack..below.max(above) + slack
            });
            model.numbers.0[index] = number;
            let fits = ranges.iter().any(|range| range.contains(&gradient));
            assert!(fits, "{part:?} {index}: {gradient} outside {ranges:?}");
        }
    }
}

#[test]
fn training_from_random_weights_lowers_the_loss_on_held_out_games() {
    let files = [games(Rule::Freestyle, 100, "1/1")];
    let (schedule, mut epochs) =
        (Schedule { epochs: 5, learning_rate: 0.01, seed: 1, outputs_only: false }, Vec::new());
    train(&Dataset::by_rule(&files).unwrap(), &[], &schedule, |_, epoch| epochs.extend(epoch))
        .unwrap();
    let (first, last) = (epochs[0], epochs[4]);
    assert!(last.held_out.mean_policy() < first.held_out.mean_policy(), "{first}\n{last}");
    assert!(last.training.mean_value() < first.training.mean_value(), "{first}\n{last}");
}

#[test]
fn rules_trained_together_share_their_layouts_and_keep_their_own_layers() {
    let rules = [Rule::Freestyle, Rule::Renju];
    let (files, starts) =
        (rules.map(|rule| games(rule, 4, "1/1")), rules.map(weights_that_use_every_part));
    let train = |files, learning_rate| {
        let schedule = Schedule { epochs: 1, learning_rate, seed: 1, outputs_only: false };
        train(&Dataset::by_rule(files).unwrap(), &starts, &schedule, |_, _| {}).unwrap()
    };
    for (untrained, start) in train(&files, 0.0).iter().zip(&starts) {
        assert_eq!(untrained.rule, start.rule);
        assert!(untrained.numbers[HEADS_START..] == start.numbers[HEADS_START..]);
    }
    let (together, alone) = (train(&files, 0.05), train(&files[..1], 0.05));
    assert!(together[0].numbers[..CLASSES_START] == together[1].numbers[..CLASSES_START]);
    assert!(together[0].numbers[..CLASSES_START] != alone[0].numbers[..CLASSES_START]);
}

#[test]
fn training_the_outputs_alone_changes_no_other_number() {
    let (files, start) = ([games(Rule::Renju, 4, "1/1")], Weights::built_in(Rule::Renju));
    let schedule = Schedule { epochs: 2, learning_rate: 0.05, seed: 1, outputs_only: true };
    let datasets = Dataset::by_rule(&files).unwrap();
    let trained = train(&datasets, std::slice::from_ref(&start), &schedule, |_, _| {}).unwrap();
    let pairs = parts().zip(start.numbers.iter().zip(&trained[0].numbers));
    let mut changed: Vec<Part> =
        pairs.filter(|(_, (old, new))| old != new).map(|(part, _)| part).collect();
    changed.dedup();
    assert_eq!(changed, [Part::Outputs, Part::OutputBiases].repeat(2));
}
