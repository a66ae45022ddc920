//! The search.

mod limits;
mod line;
mod score;

pub use limits::{Limits, Stop};
pub use line::Line;
pub use score::Score;
