//! What the crates in `bindings/` use of the study layer. None of it is part of the stable API.
//!
//! The modules themselves stay private, so that the compiler still finds what nothing uses.

/// For the static site, which does in a browser what `server/` does.
pub mod board {
    pub use crate::record::Source;
    pub use crate::study::document::Storage;
    pub use crate::study::session::*;
}

#[cfg(target_arch = "wasm32")]
pub mod host {
    pub use crate::eval::weights_name;
    pub use crate::host::{Host, set_host};
}
