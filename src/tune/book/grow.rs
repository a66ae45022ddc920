//! Growing the book, best first: the next position to be searched is the one that is reached with
//! the least loss to both sides, and in the fewest moves.

use crate::book::tree::{DECIDED, Key, MARK, Node, SIZE, Stones, Tree};
use crate::engine::{Engine, Limits, Request, Stop};
use crate::files::{Limit, read_text};
use crate::game::{Game, Point, Rule, format_moves};
use crate::text::cannot_read;
use anyhow::{Context, Result};
use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap, HashSet};
use std::fmt::Write;
use std::path::Path;

const LIMIT: Limit = Limit::mib(64);
/// A move is reasonable if it is among so many of the best, and scores no further below the best.
const MOST_CHOICES: usize = 5;
const MOST_FOURTH_MOVES: usize = 10;
const REASONABLE_LOSS: i32 = 240;
/// A move deeper costs as much as a loss of so many points.
const PLY_COST: i32 = 30;
/// From here on the game is won, and the book has nothing to add.
const CLEAR_SCORE: i32 = 1_200;

/// The books of all rules.
#[derive(Default)]
pub struct Books([Tree; Rule::ALL.len()]);

impl Books {
    /// Adds the positions of a file. Where both have one, the longer search is kept.
    pub fn read(&mut self, path: &Path) -> Result<()> {
        let text = read_text(path, LIMIT).with_context(|| cannot_read(path))?;
        for rule in Rule::ALL {
            let tree = Tree::parse(&text, rule).with_context(|| cannot_read(path))?;
            tree.nodes.into_values().for_each(|node| self.0[rule as usize].add(node));
        }
        Ok(())
    }

    pub fn tree(&self, rule: Rule) -> &Tree {
        &self.0[rule as usize]
    }

    pub fn position_count(&self) -> usize {
        self.0.iter().map(|tree| tree.nodes.len()).sum()
    }

    /// Searches the next of an opening's first `positions` that has had fewer than `nodes`, and
    /// says whether there was one.
    pub fn grow(
        &mut self,
        rule: Rule,
        opening: &[Point],
        positions: usize,
        nodes: u64,
        engine: &mut Engine,
    ) -> Result<bool> {
        let tree = &mut self.0[rule as usize];
        back_up(tree, opening, &mut HashMap::new());
        let Some(moves) = next_position(tree, opening, positions, nodes) else { return Ok(false) };
        let game = Game::from_moves(rule, SIZE, &moves)?;
        let lines = if moves == opening { MOST_FOURTH_MOVES } else { MOST_CHOICES };
        let request =
            Request { analysis: true, lines, ..Request::new(&game, Limits::nodes(nodes)) };
        engine.clear_hash();
        let lines = engine.think(&request.distinct(), &Stop::new(), &mut |_| {})?.lines;
        let scored =
            lines.iter().map(|line| (line.moves[0], line.score.value().clamp(-DECIDED, DECIDED)));
        let mut choices: Vec<_> = scored.collect();
        let best = choices.first().map_or(0, |best| best.1);
        choices.retain(|choice| choice.1 >= best - REASONABLE_LOSS);
        tree.add(Node { moves, nodes, choices });
        Ok(true)
    }

    /// The file, with every score brought up to date: openings transpose into each other.
    pub fn export(&mut self) -> Result<String> {
        for tree in &mut self.0 {
            let all: Vec<_> = tree.nodes.values().map(|node| node.moves.clone()).collect();
            let mut scores = HashMap::new();
            all.iter().for_each(|moves| _ = back_up(tree, moves, &mut scores));
        }
        let mut text =
            format!("{MARK}2: rule, moves, nodes searched, choices with the mover's scores\n");
        for rule in Rule::ALL {
            let mut nodes: Vec<&Node> = self.tree(rule).nodes.values().collect();
            nodes.sort_by_key(|node| &node.moves);
            for Node { moves, nodes, choices } in nodes {
                let choices: Vec<_> =
                    choices.iter().map(|(at, score)| format!("{at}:{score}")).collect();
                writeln!(
                    text,
                    "{rule}\t{}\t{nodes}\t{}",
                    format_moves(moves, ""),
                    choices.join(" ")
                )?;
            }
        }
        Ok(text)
    }
}

/// Goes through an opening's positions from the cheapest on, as far as the first that needs a search.
fn next_position(
    tree: &Tree,
    opening: &[Point],
    positions: usize,
    nodes: u64,
) -> Option<Vec<Point>> {
    let searched =
        |moves: &[Point]| tree.node(&Stones::of_moves(moves)).filter(|it| it.nodes >= nodes);
    let (mut due, mut seen) = (BinaryHeap::from([Reverse((0, opening.to_vec()))]), HashSet::new());
    let (mut held, mut first) = (0, None);
    while let Some(Reverse((cost, moves))) = due.pop() {
        let Some(node) = searched(&moves) else {
            first.get_or_insert(moves);
            continue;
        };
        if !seen.insert(Stones::of_moves(&moves).key()) {
            continue;
        }
        held += 1;
        let best = node.choices.first().map_or(0, |best| best.1);
        for &(point, score) in
            node.choices.iter().filter(|it| held == 1 || it.1.abs() < CLEAR_SCORE)
        {
            due.push(Reverse((
                cost + PLY_COST + best - score,
                [&node.moves[..], &[point]].concat(),
            )));
        }
    }
    first.filter(|_| held < positions)
}

/// Gives each move the score of the position after it, and returns the mover's best.
fn back_up(tree: &mut Tree, moves: &[Point], scores: &mut HashMap<Key, i32>) -> Option<i32> {
    let key = Stones::of_moves(moves).key();
    if let Some(&score) = scores.get(&key) {
        return Some(score);
    }
    let mut node = tree.nodes.get(&key).filter(|node| node.nodes > 0)?.clone();
    for (point, score) in &mut node.choices {
        let reply = back_up(tree, &[&node.moves[..], &[*point]].concat(), scores);
        *score = reply.map_or(*score, |reply| -reply);
    }
    node.choices.sort_by_key(|choice| Reverse(choice.1));
    let best = node.choices.first()?.1;
    tree.nodes.insert(key, node);
    scores.insert(key, best);
    Some(best)
}
