//! Other people's text: decoding it, naming a place in it, and repeating it safely. Nothing here
//! knows a disk or a terminal.

mod decode;
mod place;
mod quote;

pub use decode::with_newlines;
pub use place::Place;
pub use quote::{printable, quote};
#[cfg(feature = "study")]
pub use {
    decode::Text,
    place::{cannot_read, cannot_write},
};
