//! A network's numbers as one list, in the order of [`Part::all`].

use super::architecture::{Axis, CHANNELS, HEAD_NUMBERS, Part, SIZES, Sizes};

/// The numbers of a network of this build's sizes.
#[derive(Clone, Debug, PartialEq)]
pub struct Numbers<T>(pub Vec<T>);

pub const CLASSES_START: usize = Part::Layouts.count(SIZES);
pub const HEADS_START: usize = CLASSES_START + Part::Classes.count(SIZES);

impl<T> Numbers<T> {
    pub fn layouts(&self) -> &[[T; CHANNELS]] {
        self.0[..CLASSES_START].as_chunks().0
    }

    pub fn classes(&self) -> &[[T; CHANNELS]] {
        self.0[CLASSES_START..HEADS_START].as_chunks().0
    }

    /// For each side to move. A head reads and writes rows with the mover's view first.
    pub fn heads(&self) -> &[[T; HEAD_NUMBERS]] {
        self.0[HEADS_START..].as_chunks().0
    }

    /// Lays out the numbers of a network of `sizes`, which are none larger than this build's.
    /// `fresh` makes each number that it lacks, and is told whether that feeds a new output.
    pub fn grow(
        sizes: Sizes,
        numbers: &[i16],
        convert: impl Fn(Part, i16) -> T,
        mut fresh: impl FnMut(Part, bool) -> T,
    ) -> Self {
        let (mut old, mut grown) =
            (numbers.iter(), Vec::with_capacity(HEADS_START + 2 * HEAD_NUMBERS));
        for part in Part::all() {
            let ((old_inputs, old_outputs, _), (inputs, outputs, _)) =
                (part.form(sizes), part.form(SIZES));
            let outputs: Vec<bool> = kept(old_outputs, outputs).collect();
            for has_input in kept(old_inputs, inputs) {
                grown.extend(outputs.iter().map(|&has_output| match has_input && has_output {
                    true => convert(part, *old.next().expect("the numbers fit their sizes")),
                    false => fresh(part, !has_output),
                }));
            }
        }
        Self(grown)
    }
}

/// For each place along the `new` axis, whether the `old` one has it too.
fn kept(old: Axis, new: Axis) -> impl Iterator<Item = bool> {
    (0..new.count()).map(move |index| index % new.length < old.length)
}
