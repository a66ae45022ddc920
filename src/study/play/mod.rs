//! A person's game against the engine, in the terminal and on the board alike.

mod clock;
mod game;
mod instruction;
mod opponent;
mod refusal;
mod turns;

pub use clock::Clock;
pub use game::{EngineGame, no_turn};
pub use instruction::instruction;
pub use opponent::Opponent;
pub use turns::{Turn, check_move, describe_turn, ending};
