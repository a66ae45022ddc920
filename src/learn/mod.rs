//! Learning from the engine's own games.

pub mod games;
pub mod selfplay;
