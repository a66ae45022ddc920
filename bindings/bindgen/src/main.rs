//! Writes the JavaScript around a WebAssembly module, as `wasm-bindgen --target web` does. That
//! program must have exactly the version of the crate, which this one has from the same lock file.

use anyhow::{Result, bail};
use std::path::PathBuf;
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<()> {
    let paths: Vec<_> = std::env::args_os().skip(1).map(PathBuf::from).collect();
    let [module, folder] = &paths[..] else { bail!("usage: pentad-bindgen MODULE FOLDER") };
    let mut bindgen = Bindgen::new();
    bindgen.web(true)?.typescript(true).omit_default_module_path(false).remove_name_section(true);
    bindgen.input_path(module).out_name("pentad").generate(folder)
}
