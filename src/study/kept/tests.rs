//! Carrying proofs back, against a search of every move.

use super::*;
use crate::engine::Score;
use crate::game::{Board, Rule, Size};
use crate::random::Random;
use crate::record::{Move, Rows, Variation};
use crate::study::Continuation;
use crate::study::lines::one_move_earlier;
use anyhow::Result;
use std::collections::{BTreeMap, HashMap};

#[derive(Default)]
struct Map(BTreeMap<Vec<u8>, Vec<u8>>);

impl Database for Map {
    fn get(&mut self, keys: &[Vec<u8>]) -> Result<Vec<Option<Vec<u8>>>> {
        Ok(keys.iter().map(|key| self.0.get(key).cloned()).collect())
    }

    fn put(&mut self, rows: super::Rows, merge: Merge) -> Result<()> {
        for (key, value) in rows {
            let merged = self.0.get(&key).map(|old| merge(&value, old));
            self.0.insert(key, merged.unwrap_or(value));
        }
        Ok(())
    }

    fn remove(&mut self, kind: u8) -> Result<()> {
        self.0.retain(|key, _| key[0] != kind);
        Ok(())
    }

    fn scan(&mut self, visit: &mut dyn FnMut(&[u8], &[u8])) -> Result<()> {
        self.0.iter().for_each(|(key, value)| visit(key, value));
        Ok(())
    }
}

fn allowed(position: &Variation) -> Vec<Move> {
    let points = position.board().empty_points().filter(|&point| position.foul(point).is_none());
    points.map(Move::Stone).collect()
}

/// The best line, which is empty if there is no move.
fn perfect(position: &mut Variation, seen: &mut HashMap<Board, Continuation>) -> Continuation {
    if let Some(line) = seen.get(position.board()) {
        return line.clone();
    }
    let ended = |score| Continuation::new(Vec::new(), score, 1);
    if let Some(verdict) = position.verdict() {
        return ended(verdict.winner.map_or(Score::EVEN, |_| Score::loss_in(0)));
    }
    let lines = allowed(position).into_iter().map(|played| {
        position.play(played).unwrap();
        let reply = perfect(position, seen);
        position.undo();
        let moves = [played].into_iter().chain(reply.moves).collect();
        Continuation::new(moves, one_move_earlier(reply.score), 1)
    });
    let best = lines.max_by_key(|line| line.score).unwrap_or(ended(Score::EVEN));
    seen.insert(position.board().clone(), best.clone());
    best
}

/// Plays until so many points are `left`, or until every move would end the game.
fn play_on(position: &mut Variation, left: usize, random: &mut Random) {
    while position.board().empty_points().count() > left {
        let mut moves = allowed(position);
        random.shuffle(&mut moves);
        let is_quiet = |&played: &Move| {
            position.play(played).unwrap();
            !position.is_over() || position.undo().is_none()
        };
        if !moves.iter().any(is_quiet) {
            break;
        }
    }
}

#[test]
fn whatever_is_carried_back_is_true() {
    let (mut wins, mut losses) = (0, 0);
    for seed in 0..100 {
        let random = &mut Random::new(seed);
        let (rule, size) = (random.pick(&Rule::ALL).unwrap(), Size::new(7, 6 + seed as i64 % 2));
        let mut start = Variation::new(rule, size.unwrap(), Rows::Top);
        play_on(&mut start, 7, random);
        if start.board().empty_points().count() > 7 {
            continue;
        }
        let (mut database, mut seen) = (Map::default(), HashMap::new());
        for _ in 0..12 {
            let mut position = start.clone();
            play_on(&mut position, 2 + random.below(5), random);
            let line = perfect(&mut position, &mut seen);
            if !line.moves.is_empty() {
                let finding = Finding { method: Method::Solver, lines: vec![line] };
                keep(&mut database, &position, finding).unwrap();
            }
            for ply in start.moves().len()..=position.moves().len() {
                let mut earlier = position.at(ply);
                let finding = look_up(&mut database, &earlier).unwrap().finding;
                let Some(finding) = finding.filter(|it| it.method == Method::Carried) else {
                    continue;
                };
                let (kept, truth) = (finding.best().score, perfect(&mut earlier, &mut seen).score);
                let is_true = if kept.is_win() { truth >= kept } else { truth <= kept };
                assert!(kept.is_proof() && is_true, "seed {seed}: {kept} where it is {truth}");
                finding.best().moves.iter().for_each(|&played| earlier.play(played).unwrap());
                *(if kept.is_win() { &mut wins } else { &mut losses }) += 1;
            }
        }
    }
    assert!(wins > 20 && losses > 20, "{wins} {losses}");
}
