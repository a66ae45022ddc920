//! What a program has from its operating system and its own file, and a WebAssembly module has
//! from JavaScript: the clock, entropy, the weights and the proof.

#[cfg(not(target_arch = "wasm32"))]
mod native;
#[cfg(target_arch = "wasm32")]
mod wasm;

#[cfg(not(target_arch = "wasm32"))]
pub use native::*;
#[cfg(target_arch = "wasm32")]
pub use wasm::*;
