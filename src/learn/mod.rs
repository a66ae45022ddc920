//! Learning from the engine's own games.

pub mod selfplay;
pub mod training;
