//! Tournament opening rules, and their referee.
//!
//! An [`OpeningRule`] is a list of [`Task`]s, each set to the player who then holds one colour.
//! An [`Opening`] goes through that list: it takes the [`Action`] that answers the current task,
//! or gives a [`Refusal`].

mod action;
mod distinct;
mod referee;
mod refusal;
mod replay;
mod rule;
mod task;
#[cfg(test)]
mod tests;

pub use action::Action;
#[cfg(feature = "study")]
pub use distinct::CanonicalStones;
pub use distinct::{Shapes, distinct_moves, repeated_shapes};
pub use referee::Opening;
#[cfg(feature = "study")]
pub use referee::Seat;
pub use refusal::Refusal;
pub use rule::OpeningRule;
pub use task::{Task, Zone};
