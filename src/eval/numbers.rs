//! A network's numbers as one list, in the order of [`Part::all`].

use super::architecture::{Axis, CHANNELS, EMBEDDINGS, HEAD_NUMBERS, Part, SIZES, Sizes};

/// The numbers of a network of this build's sizes.
#[derive(Clone, Debug, PartialEq)]
pub struct Numbers<T>(pub Vec<T>);

/// A layout's or a class's channels in each embedding.
pub type Embedded<T> = [[T; CHANNELS]; EMBEDDINGS];

pub const CLASSES_START: usize = Part::Layouts.count(SIZES);
pub const HEADS_START: usize = CLASSES_START + Part::Classes.count(SIZES);

impl<T> Numbers<T> {
    pub fn layouts(&self) -> &[Embedded<T>] {
        self.0[..CLASSES_START].as_chunks().0.as_chunks().0
    }

    pub fn classes(&self) -> &[Embedded<T>] {
        self.0[CLASSES_START..HEADS_START].as_chunks().0.as_chunks().0
    }

    /// For each side to move. A head reads and writes rows with the mover's view first.
    pub fn heads(&self) -> &[[T; HEAD_NUMBERS]] {
        self.0[HEADS_START..].as_chunks().0
    }

    /// Lays out the numbers of a network of `sizes`, which are none larger than this build's.
    /// `fresh` makes each number that it lacks, and is told whether that feeds a new output.
    pub fn grow(
        sizes: Sizes,
        mut numbers: &[i16],
        convert: impl Fn(Part, i16) -> T,
        mut fresh: impl FnMut(Part, bool) -> T,
    ) -> Self {
        let mut grown = Vec::with_capacity(HEADS_START + 2 * HEAD_NUMBERS);
        for part in Part::all() {
            let ((old_inputs, old_outputs, _), (inputs, outputs, _)) =
                (part.form(sizes), part.form(SIZES));
            let old = numbers.split_off(..part.count(sizes)).expect("the numbers fit their sizes");
            let outputs: Vec<_> = sources(old_outputs, outputs).collect();
            for input in sources(old_inputs, inputs) {
                grown.extend(outputs.iter().map(|&output| match input.zip(output) {
                    Some((row, column)) => convert(part, old[row * old_outputs.count() + column]),
                    None => fresh(part, output.is_none()),
                }));
            }
        }
        Self(grown)
    }
}

/// For each place along the `new` axis, where the `old` one has it. A further group repeats the last.
fn sources(old: Axis, new: Axis) -> impl Iterator<Item = Option<usize>> {
    (0..new.count()).map(move |index| {
        let (group, place) = (index / new.length, index % new.length);
        (place < old.length).then_some(group.min(old.groups - 1) * old.length + place)
    })
}
