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

/// For Python and npm.
pub mod calls {
    pub use crate::study::calls::*;
}

/// For Python, which reads and replaces files as the toolbox does.
#[cfg(feature = "disk")]
pub mod disk {
    pub use crate::files::{Limit, check_writable, read_bytes, replace};
    pub use crate::text::cannot_read;
}
