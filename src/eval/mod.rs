//! A position's value and its moves' policy, from a small integer network.

pub mod architecture;
mod evaluator;
pub mod machine;
mod network;
#[cfg(test)]
mod tests;
mod weights;

pub use evaluator::{Evaluator, MAX_VALUE};
pub use network::Network;
#[cfg(feature = "tools")]
pub use weights::Numbers;
pub use weights::Weights;
