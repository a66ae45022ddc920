//! Improving the engine without changing its network: the book's growth, and trials of the search's
//! parameters.

pub mod book;
#[cfg(feature = "tuning")]
pub mod trial;
