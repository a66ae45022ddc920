//! The links' stage in floating point: a move rated by the squares in sight along its lines.

use super::floats::{add, add_scaled, dot, gate, rectify, times};
use super::layers::{Backward, Layers};
use super::pass::SquareFloats;
use super::samples::{Input, Sample};
use crate::eval::architecture::{CHANNELS, LINK_REACH, Part, SQUARE};
use crate::eval::view::class_of;
use crate::position::{ShapeInfo, Square};

/// An input in sight of a move, for the mover's channels (0) or for the opponent's (1).
#[derive(Clone, Copy)]
struct Link {
    input: u16,
    direction: u8,
    view: u8,
}

struct LinkedMove {
    input: usize,
    links: std::ops::Range<usize>,
    classes: [usize; 4],
    lines: [[f32; SQUARE]; 4],
    hidden: [f32; SQUARE],
}

/// One sample's activations, kept between the two passes.
#[derive(Default)]
pub struct Links {
    /// The input on each square that is a candidate.
    candidates: Vec<Option<u16>>,
    links: Vec<Link>,
    moves: Vec<LinkedMove>,
}

impl Links {
    pub fn forget(&mut self) {
        self.links.clear();
        self.moves.clear();
    }

    pub fn find_candidates(&mut self, inputs: &[Input]) {
        self.candidates.clear();
        self.candidates.resize(Square::COUNT, None);
        for (input, index) in inputs.iter().zip(0..).filter(|(input, _)| input.is_candidate) {
            self.candidates[input.square.index()] = Some(index);
        }
    }

    /// What the links add to the logit of the input with this `index`.
    #[inline(always)]
    pub fn forward(
        &mut self,
        (layers, infos): (&Layers, &[ShapeInfo]),
        sample: &Sample,
        (index, input): (usize, &Input),
        squares: &[SquareFloats],
    ) -> f32 {
        let first = self.links.len();
        self.find_links(sample, input.square);
        let mut lines = [[0.0; SQUARE]; 4];
        for &Link { input, direction, view } in &self.links[first..] {
            let seen = squares[usize::from(input)].0.as_chunks::<CHANNELS>().0;
            let line = lines[usize::from(direction)].as_chunks_mut().0;
            add(&mut line[usize::from(view)], &seen[usize::from(view)]);
        }
        let classes = input.star.map(|shape| class_of(&infos[shape.index()], sample.to_move));
        let mut hidden = [0.0; SQUARE];
        for (line, class) in lines.iter().zip(classes) {
            add(&mut hidden, &times(line, &layers.rows(Part::LinkGates)[class]));
            add(&mut hidden, &layers.rows(Part::LinkBiases)[class]);
        }
        let (hidden, links) = (rectify(&hidden), first..self.links.len());
        self.moves.push(LinkedMove { input: index, links, classes, lines, hidden });
        dot(&hidden, &layers.rows(Part::LinkPolicy)[0])
    }

    fn find_links(&mut self, sample: &Sample, square: Square) {
        for (direction, step) in (0..).zip(Square::STEPS) {
            for (view, step) in [(0, step), (0, -step), (1, step), (1, -step)] {
                let hiding = &sample.stones[usize::from(1 - view)];
                let outwards = (1..LINK_REACH + 1).map(|distance| square.shifted(distance * step));
                let in_sight = outwards.take_while(|&link| !hiding.contains(link));
                let inputs = in_sight.filter_map(|link| self.candidates[link.index()]);
                self.links.extend(inputs.map(|input| Link { input, direction, view }));
            }
        }
    }

    /// Adds the stage's gradients, and those of the squares that it read.
    #[inline(always)]
    pub fn backward(&self, head: &mut Backward, errors: &[f32], squares: &mut [SquareFloats]) {
        for LinkedMove { input, links, classes, lines, hidden } in &self.moves {
            let error = errors[*input];
            add_scaled(&mut head.gradients.rows_mut(Part::LinkPolicy)[0], hidden, error);
            let mut gated = [0.0; SQUARE];
            add_scaled(&mut gated, &gate(&head.layers.rows(Part::LinkPolicy)[0], hidden), error);
            let mut line_gradients = [[0.0; SQUARE]; 4];
            for (direction, &class) in classes.iter().enumerate() {
                add(&mut head.gradients.rows_mut(Part::LinkBiases)[class], &gated);
                let gates = &mut head.gradients.rows_mut(Part::LinkGates)[class];
                add(gates, &times(&gated, &lines[direction]));
                line_gradients[direction] =
                    times(&gated, &head.layers.rows(Part::LinkGates)[class]);
            }
            for &Link { input, direction, view } in &self.links[links.clone()] {
                let line = line_gradients[usize::from(direction)].as_chunks::<CHANNELS>().0;
                let seen = squares[usize::from(input)].0.as_chunks_mut().0;
                add(&mut seen[usize::from(view)], &line[usize::from(view)]);
            }
        }
    }
}
