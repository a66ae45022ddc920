//! Pentad as a WebAssembly module, for the static site and the npm package.

#![cfg(target_arch = "wasm32")]

#[cfg(feature = "board")]
mod board;
mod host;
#[cfg(feature = "library")]
mod library;
