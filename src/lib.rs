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

#![cfg_attr(
    all(feature = "study", not(feature = "tools")),
    expect(dead_code, unused_imports, reason = "only the toolbox's shells call the study layer")
)]

mod book;
pub mod engine;
mod eval;
mod files;
pub mod game;
mod host;
mod limits;
mod machine;
mod opening;
mod position;
mod random;
mod search;
mod solve;
mod text;

#[cfg(feature = "study")]
#[doc(hidden)]
pub mod bindings;
#[cfg(feature = "study")]
mod message;
#[cfg(feature = "study")]
mod record;
#[cfg(feature = "study")]
mod study;

// For showing that every port plays alike.
#[doc(hidden)]
pub mod bench;

// The two programs' entry points: public for `src/bin` alone, and no part of the stable API.
#[cfg(feature = "tools")]
#[doc(hidden)]
pub mod cli;
#[cfg(not(target_arch = "wasm32"))]
#[doc(hidden)]
pub mod protocol;

#[cfg(feature = "tools")]
mod arena;
#[cfg(feature = "tools")]
mod learn;
#[cfg(feature = "tools")]
mod server;
#[cfg(feature = "tools")]
mod shard;
#[cfg(feature = "tools")]
mod tune;
#[cfg(feature = "tools")]
mod web;

/// FNV-1a, which guards our binary files against damage.
fn checksum(bytes: &[u8]) -> u64 {
    let mix = |hash: u64, &byte: &u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01B3);
    bytes.iter().fold(0xCBF2_9CE4_8422_2325, mix)
}
