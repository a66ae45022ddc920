//! `pentad._native`, which carries text and bytes between Python and the study layer's calls. The
//! package in `../pentad` gives them their types.

mod engine;
mod errors;
mod files;
mod game;
mod waiting;

#[pyo3::pymodule]
mod _native {
    #[pymodule_export]
    use super::{
        engine::Engine,
        errors::Error,
        files::{check_writable, read, read_all, replace, write},
        game::Game,
    };

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
}
