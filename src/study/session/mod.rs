//! The board without its face: requests in, views out.
//!
//! A window sends an [`Ask`], with the time, and draws the view that comes back. Whatever it
//! changed is in the storage by then. What needs the engine is a job: the [`Session`] plans it, it
//! runs anywhere with [`Engines`], and the session applies what it found.

mod address;
mod command;
mod editor;
mod engines;
mod exercises;
mod job;
mod obeying;
mod opening_files;
mod outline;
mod planning;
mod playing;
mod requests;
mod saving;
mod solving;
mod state;
mod summary;
#[cfg(test)]
mod tests;
mod view;
mod viewing;

pub use command::Order;
pub use engines::{Engines, lock};
pub use job::News;
pub use opening_files::Upload;
pub use state::Session;
pub use view::Reply;

/// All that passes between a window and the session.
#[cfg(test)]
pub(crate) mod wire {
    pub use super::{command::*, job::*, view::*};
}
