//! A position's value and its moves' policy, from a small integer network.
//!
//! Start reading at `architecture.rs`.

pub mod architecture;
mod evaluator;
mod head;
pub mod machine;
mod network;
pub mod numbers;
mod policy;
mod sums;
#[cfg(test)]
mod tests;
pub mod view;
mod weights;

pub use evaluator::{Evaluator, MAX_VALUE};
pub use network::Network;
pub use weights::Weights;
