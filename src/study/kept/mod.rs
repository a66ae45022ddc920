//! Kept analysis: the best that is known of each position, whichever way it is turned.
//!
//! Our own [`Finding`]s and the entries imported from a `.db` lie apart in one [`Database`], so
//! that a claim never passes for a proof.

mod carrying;
mod database;
mod exchange;
mod files;
mod finding;
mod keys;
mod lookup;
#[cfg(test)]
mod tests;

pub use carrying::keep;
pub use database::{Database, Merge, Rows, VERSION, check_version, set_aside};
pub use exchange::{export, import, remove_imports};
pub use files::Files;
pub use finding::{Finding, Method};
pub use lookup::{Known, KnownMove, look_up};
