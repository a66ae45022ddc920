//! RenLib's `.lib`: a header, then the nodes of a 15x15 tree in depth-first order.
//!
//! A node is a point and its flags, then its texts. Its label and its mark belong to the position
//! *before* it, where they show the moves to choose from.

mod layout;
mod read;
mod write;

pub use layout::MAGIC;
pub use read::read;
pub use write::write;
