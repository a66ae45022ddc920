//! Pentad, a Gomoku and Renju engine.
//!
//! The library's public face is [`engine`], with the vocabulary of [`game`]:
//!
//! ```
//! use pentad::engine::{Engine, Limits, Request, Stop};
//! use pentad::game::{Game, Rule, Size, parse_moves};
//!
//! let moves = parse_moves("h8 a1 i8 a2 j8 a3 k8 g8")?;
//! let game = Game::from_moves(Rule::Freestyle, Size::square(15)?, &moves)?;
//! let request = Request::new(&game, Limits::nodes(10_000));
//! let decision = Engine::new().think(&request, &Stop::new(), &mut |_| {})?;
//! assert_eq!(decision.best.to_string(), "l8");
//! # Ok::<(), anyhow::Error>(())
//! ```

pub mod engine;
pub mod game;
mod random;
mod search;

// The two programs' entry points: public for `src/bin` alone, and no part of the stable API.
#[cfg(feature = "tools")]
#[doc(hidden)]
pub mod cli;
#[doc(hidden)]
pub mod protocol;

#[cfg(feature = "tools")]
mod arena;
#[cfg(feature = "tools")]
mod record;
#[cfg(feature = "tools")]
mod study;
