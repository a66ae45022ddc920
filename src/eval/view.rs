//! Which of the network's rows stand for a shape.

use super::architecture::CLASSES;
use crate::game::Color;
use crate::position::{Pattern, ShapeInfo};

/// The parts that add up to one colour's view of a shape.
#[derive(Clone, Copy)]
pub struct View {
    pub layout: usize,
    /// None without stones. Such a view is also never positive, so that squares far from the
    /// play count for nothing and the network fits any board size.
    pub class: Option<usize>,
    /// Channel 0 is not learned: it carries the logarithm of the tuple score, which the policy
    /// then refines.
    pub tuple_channel: i16,
}

impl View {
    /// `seat` is whose classes to use; they differ by colour only in renju.
    pub fn new(info: &ShapeInfo, color: Color, seat: Color) -> Self {
        const BLANK_LINE: i32 = 35;
        let multiple = i64::from((info.tuple_scores[color as usize] / BLANK_LINE).max(1));
        Self {
            layout: [info.layout, info.swapped_layout][color as usize].into(),
            class: info.has_stones.then_some(seat as usize * CLASSES + class_of(info, color)),
            tuple_channel: 2 * multiple.pow(2).ilog2() as i16,
        }
    }
}

/// The number of a shape's pair of patterns, with `color`'s first.
fn class_of(info: &ShapeInfo, color: Color) -> usize {
    let [own, other] = [color, !color].map(|color| info.patterns[color as usize] as usize);
    own * Pattern::COUNT + other
}
