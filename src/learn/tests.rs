use super::game_file::GameFile;
use super::samples::Samples;
use super::selfplay::Run;
use super::student::Student;
use super::train::{Course, Schedule};
use crate::eval::architecture::POINTS_PER_LOGIT;
use crate::eval::{Evaluator, Network, Weights};
use crate::game::{Game, Rule, Size};
use crate::position::{Position, Threat};
use crate::random::Random;
use anyhow::Result;
use std::fs;
use std::path::Path;
use tempfile::NamedTempFile;

fn self_play(path: &Path, rule: Rule, seed: u64, games: u32, shard: &str) -> Result<GameFile> {
    let mut run = Run::open(path, (rule, Size::STANDARD), seed, 50, None)?;
    let numbers = run.unplayed(games, shard.parse().unwrap());
    run.play_all(&numbers, || {})?;
    GameFile::read(path)
}

fn games(rule: Rule, count: u32, shard: &str) -> GameFile {
    self_play(NamedTempFile::new().unwrap().path(), rule, 1, count, shard).unwrap()
}

#[test]
fn a_run_cut_off_in_a_game_resumes_to_the_same_file() {
    let file = NamedTempFile::new().unwrap();
    self_play(file.path(), Rule::Renju, 1, 4, "1/1").unwrap();
    let whole = fs::read(&file).unwrap();
    for length in [40, whole.len() / 2, whole.len() - 1] {
        fs::write(&file, &whole[..length]).unwrap();
        assert!(GameFile::read(file.path()).unwrap().games.len() < 4);
        self_play(file.path(), Rule::Renju, 1, 4, "1/1").unwrap();
        assert_eq!(fs::read(&file).unwrap(), whole);
    }
}

#[test]
fn another_runs_file_or_a_damaged_one_is_refused_and_left_alone() {
    let file = NamedTempFile::new().unwrap();
    self_play(file.path(), Rule::Caro, 1, 2, "1/1").unwrap();
    let whole = fs::read(&file).unwrap();
    let mut damaged = whole.clone();
    damaged[50] ^= 1;
    for (bytes, seed, cause) in [(whole, 2, "another rule, size, seed"), (damaged, 1, "damaged")] {
        fs::write(&file, &bytes).unwrap();
        let error = self_play(file.path(), Rule::Caro, seed, 4, "1/1").err().unwrap();
        assert!(format!("{error:#}").contains(cause), "{error:#}");
        assert_eq!(fs::read(&file).unwrap(), bytes);
    }
}

#[test]
fn shards_together_play_the_games_of_the_whole_run() {
    let mut sharded = ["1/2", "2/2"].map(|shard| games(Rule::Standard, 6, shard).games).concat();
    sharded.sort_by_key(|game| game.number);
    assert_eq!(sharded, games(Rule::Standard, 6, "1/1").games);
}

#[test]
fn the_trainer_and_the_engine_compute_the_same_value() {
    for rule in [Rule::Freestyle, Rule::Renju] {
        let (file, weights) = (games(rule, 2, "1/1"), Weights::built_in(rule));
        let mut student = Student::new(rule, Some(&weights), &mut Random::new(1));
        assert_eq!(student.quantise(), weights);
        let network = Network::new(&weights, rule);
        for played in &file.games {
            let played = &played.unpack();
            let (mut samples, moves) = (Samples::default(), played.moves().collect::<Vec<_>>());
            samples.add_game(&file.header, played);
            let evaluated: Vec<Position> = (played.opening.len()..moves.len())
                .map(|stones| Game::from_moves(rule, Size::STANDARD, &moves[..stones]).unwrap())
                .map(|game| Position::new(game.board(), rule, game.to_move()))
                .filter(|position| position.evident_win().is_none())
                .filter(|position| !position.can_make(!position.to_move(), Threat::Five))
                .collect();
            assert_eq!(evaluated.len(), samples.samples.len());
            for (position, sample) in evaluated.iter().zip(&samples.samples) {
                let exact = student.examine(sample, &samples.inputs).1 * POINTS_PER_LOGIT as f32;
                let rounded = Evaluator::new(&network, position, 0).value(position) as f32;
                assert!((exact - rounded).abs() < 12.0, "{exact} {rounded}");
            }
        }
    }
}

#[test]
fn training_from_random_weights_lowers_the_loss_on_held_out_games() {
    let files = [games(Rule::Freestyle, 34, "1/1")];
    let (schedule, mut epochs) = (Schedule { epochs: 8, learning_rate: 0.01, seed: 1 }, Vec::new());
    Course::new(&files).unwrap().train(&[], &schedule, |_, epoch| epochs.extend(epoch));
    let (first, last) = (epochs[0], epochs[7]);
    assert!(last.held_out.mean_policy() < first.held_out.mean_policy(), "{first}\n{last}");
    assert!(last.training.mean_value() < first.training.mean_value(), "{first}\n{last}");
}

#[test]
fn rules_trained_together_share_their_layouts_and_keep_their_own_layers() {
    let rules = [Rule::Freestyle, Rule::Renju];
    let (files, starts) = (rules.map(|rule| games(rule, 4, "1/1")), rules.map(Weights::built_in));
    let train = |files, learning_rate| {
        let schedule = Schedule { epochs: 2, learning_rate, seed: 1 };
        Course::new(files).unwrap().train(&starts, &schedule, |_, _| {})
    };
    for (untrained, start) in train(&files, 0.0).iter().zip(&starts) {
        assert_eq!(
            (untrained.rule, untrained.numbers.heads()),
            (start.rule, start.numbers.heads())
        );
    }
    let (together, alone) = (train(&files, 0.05), train(&files[..1], 0.05));
    assert_eq!(together[0].numbers.layouts(), together[1].numbers.layouts());
    assert_ne!(together[0].numbers.layouts(), alone[0].numbers.layouts());
}
