//! A position's value and its moves' policy, from a small integer network.
//!
//! Start reading at `architecture.rs`.

pub mod architecture;
pub mod draws;
mod evaluation;
mod evaluator;
mod head;
mod network;
pub mod numbers;
mod policy;
mod shape_rows;
mod sums;
#[cfg(test)]
mod tests;
pub mod view;
mod weights;

pub use draws::{Contempt, Drawishness};
pub use evaluation::{Evaluation, MAX_VALUE, Spread};
pub use evaluator::Evaluator;
pub use network::Network;
pub use weights::Weights;
#[cfg(target_arch = "wasm32")]
pub use weights::weights_name;
