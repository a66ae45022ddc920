//! `pentad board`: a server on this machine, and the page in `page/` that talks to it.
//!
//! The page knows no rule. It sends a `command`, and draws the `view` that comes back, while the
//! engine's `thinking` reaches it as a stream. A `document` is a file as it was opened and the
//! list of each `edit` made since, and is in the `store` before a command is answered. The `desk`
//! keeps the one being `work`ed on in memory, which may hold a `contest` or a `drill`.

mod address;
mod catalogue;
mod command;
mod contest;
mod desk;
mod document;
mod drill;
mod edit;
mod guard;
mod outline;
mod saving;
mod server;
mod solving;
mod store;
mod thinking;
mod view;
mod work;

pub use desk::Desk;
pub use document::Origin;
pub use server::Server;
pub use store::Store;

use crate::game::Color;
use std::sync::{Mutex, MutexGuard, PoisonError};

/// A panic in one request must not take the others with it.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// A colour as the page and the store have it.
fn number_of(color: Color) -> usize {
    color as usize
}
