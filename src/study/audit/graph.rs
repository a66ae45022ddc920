//! A library's distinct positions, and the moves that lead from one to another.

use super::walk::{listed_moves, walk};
use crate::engine::Score;
use crate::game::{Cell, Color, Outcome, Point};
use crate::record::position_key::{Images, PositionKey};
use crate::record::{NodeId, Record, Variation};
use rustc_hash::FxHashMap;
use std::cmp::Reverse;

pub struct Graph {
    pub positions: Vec<Position>,
    /// Every position, after all that it leads to.
    pub backwards: Vec<usize>,
    /// For each game and node, its position, unless the game is over there.
    places: Vec<Vec<Option<u32>>>,
}

pub struct Position {
    pub key: PositionKey,
    /// Where it first occurs.
    pub game: usize,
    pub node: NodeId,
    pub stones: usize,
    /// The same for the games whose positions are searched alike.
    pub terms: u64,
    pub edges: Vec<Edge>,
}

/// A move and all its mirror moves.
pub struct Edge {
    /// On the standard image.
    pub point: Point,
    pub sequel: Sequel,
    /// Otherwise no line plays it here, but it transposes into one.
    pub is_listed: bool,
}

#[derive(Clone, Copy)]
pub enum Sequel {
    Position(u32),
    /// The move ends the game, and is worth this to its player.
    End(Score),
}

type Index = FxHashMap<(u64, u128), u32>;

impl Graph {
    pub fn of(records: &[Record]) -> Self {
        let mut graph = Self { positions: Vec::new(), backwards: Vec::new(), places: Vec::new() };
        let mut index = Index::default();
        records.iter().for_each(|record| graph.add_positions(record, &mut index));
        for (game, record) in records.iter().enumerate() {
            walk(record, |node, line, images| {
                let Some(own) = graph.position_at(game, node) else { return };
                graph.add_listed(record, (game, node), line, images);
                if (graph.positions[own].game, graph.positions[own].node) == (game, node) {
                    graph.add_transpositions(own, line, images, &index);
                }
            });
        }
        graph.backwards = (0..graph.positions.len()).collect();
        graph.backwards.sort_by_key(|&own| Reverse(graph.positions[own].stones));
        graph
    }

    pub fn position_at(&self, game: usize, node: NodeId) -> Option<usize> {
        self.places[game][node.index()].map(|place| place as usize)
    }

    fn add_positions(&mut self, record: &Record, index: &mut Index) {
        let (game, mut places) = (self.places.len(), vec![None; record.tree.node_count()]);
        let weights = crate::eval::Weights::built_in_checksum(record.rule);
        let opening = record.opening.known_rule().map(|rule| rule.to_string()).unwrap_or_default();
        let terms = crate::checksum(format!("{} {weights} {opening}", record.rule).as_bytes());
        walk(record, |node, line, images| {
            let key = images.key(line.to_move());
            let place = index.entry((terms, key.0)).or_insert_with(|| {
                let (stones, edges) = (line.board().occupied().count(), Vec::new());
                self.positions.push(Position { key, game, node, stones, terms, edges });
                self.positions.len() as u32 - 1
            });
            places[node.index()] = Some(*place);
        });
        self.places.push(places);
    }

    fn add_listed(
        &mut self,
        record: &Record,
        (game, node): (usize, NodeId),
        line: &Variation,
        images: &Images,
    ) {
        let Some(own) = self.position_at(game, node) else { return };
        for (child, point) in listed_moves(&record.tree, node, line) {
            let end = || {
                let outcome = Outcome::after(line.board(), line.rule(), line.to_move(), point);
                Sequel::End(worth_of(outcome.and_then(|it| it.winner()), line.to_move()))
            };
            let sequel = self.places[game][child.index()].map_or_else(end, Sequel::Position);
            let point = images.orientation().standard_move(point);
            self.positions[own].add(Edge { point, sequel, is_listed: true });
        }
    }

    /// Links each position that has one stone less to this one. A position has far fewer stones to
    /// take back than moves to try.
    fn add_transpositions(&mut self, own: usize, line: &Variation, images: &Images, index: &Index) {
        let (mover, terms) = (!line.to_move(), self.positions[own].terms);
        for (point, cell) in line.board().occupied().filter(|it| it.1 == Cell::Stone(mover)) {
            let mut earlier = images.clone();
            earlier.toggle(point, cell);
            let Some(&before) = index.get(&(terms, earlier.key(mover).0)) else { continue };
            let mut board = line.board().clone();
            board[point] = Cell::Empty;
            // In that order the stone may be a foul.
            if Outcome::after(&board, line.rule(), mover, point).is_none() {
                let point = earlier.orientation().standard_move(point);
                let edge = Edge { point, sequel: Sequel::Position(own as u32), is_listed: false };
                self.positions[before as usize].add(edge);
            }
        }
    }
}

impl Position {
    pub fn edge(&self, point: Point) -> Option<&Edge> {
        self.edges.iter().find(|edge| edge.point == point)
    }

    fn add(&mut self, edge: Edge) {
        match self.edges.binary_search_by_key(&edge.point, |known| known.point) {
            Ok(at) => self.edges[at].is_listed |= edge.is_listed,
            Err(at) => {
                // Most positions have one move, and a vector would start with room for four.
                self.edges.reserve_exact(1);
                self.edges.insert(at, edge);
            }
        }
    }
}

fn worth_of(winner: Option<Color>, mover: Color) -> Score {
    match winner {
        Some(winner) if winner == mover => Score::win_in(1),
        Some(_) => Score::loss_in(1),
        None => Score::EVEN,
    }
}
