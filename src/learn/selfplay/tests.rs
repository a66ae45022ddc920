use super::*;
use crate::eval::Weights;
use crate::game::{Rule, Size};
use anyhow::Result;
use std::fs;
use std::path::Path;
use tempfile::NamedTempFile;

pub fn built_in(rule: Rule, seed: u64, nodes: u64) -> SelfPlay {
    SelfPlay::new((rule, Size::STANDARD), seed, nodes, Weights::built_in(rule)).unwrap()
}

fn self_play(path: &Path, rule: Rule, seed: u64, games: u32, shard: &str) -> Result<GameFile> {
    let mut run = Run::open(path, built_in(rule, seed, 50))?;
    let numbers = run.unplayed(games, shard.parse().unwrap());
    run.play_all(&numbers, || {})?;
    GameFile::read(path)
}

pub fn games(rule: Rule, count: u32, shard: &str) -> GameFile {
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
fn zeros_that_a_power_cut_left_at_the_end_are_dropped() {
    let file = NamedTempFile::new().unwrap();
    self_play(file.path(), Rule::Renju, 1, 2, "1/1").unwrap();
    let whole = fs::read(&file).unwrap();
    for length in [whole.len() - 40, whole.len()] {
        fs::write(&file, [&whole[..length], &[0; 4096]].concat()).unwrap();
        self_play(file.path(), Rule::Renju, 1, 2, "1/1").unwrap();
        assert_eq!(fs::read(&file).unwrap(), whole);
    }
}

#[test]
fn another_runs_file_or_a_damaged_one_is_refused_and_left_alone() {
    let file = NamedTempFile::new().unwrap();
    self_play(file.path(), Rule::Caro, 1, 2, "1/1").unwrap();
    let whole = fs::read(&file).unwrap();
    let mut damaged = whole.clone();
    damaged[60] ^= 1;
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
fn held_out_games_label_every_move_and_the_others_few_of_both_colours() {
    let games = games(Rule::Freestyle, 12, "1/1").games;
    let games: Vec<_> = games.iter().map(PackedGame::unpack).collect();
    let (held_out, others) = games.split_at(2);
    assert!(held_out.iter().all(|game| !game.has_quick_moves()));
    let mut by_colour = [0; 2];
    for game in others {
        let labelled = (game.opening.len()..).zip(&game.searches);
        let labelled = labelled.filter(|(_, search)| search.score.is_some());
        let stones: Vec<usize> = labelled.map(|(stones, _)| stones).collect();
        assert!(stones.is_sorted_by(|earlier, later| later - earlier >= 7), "{stones:?}");
        stones.iter().for_each(|stones| by_colour[stones % 2] += 1);
    }
    assert!(by_colour.iter().all(|&count| count >= 3), "{by_colour:?}");
}
