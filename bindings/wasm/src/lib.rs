//! Pentad for wasm.
