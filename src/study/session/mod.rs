//! The board without its face: requests in, views out.
//!
//! A window sends an [`Ask`], with the time, and draws the view that comes back. Whatever it
//! changed is in the storage by then. What needs the engine is a job: the [`Session`] plans it, it
//! runs anywhere with [`Engines`], and the session applies what it found.

mod address;
mod audit;
mod command;
mod diagram;
mod dispatch;
mod editor;
mod engines;
mod exercises;
mod explorer;
mod job;
mod kept;
mod line;
mod obeying;
mod opening_files;
mod outline;
mod place;
mod planning;
mod playing;
mod requests;
mod saving;
mod solving;
mod state;
mod summary;
#[cfg(test)]
mod tests;
mod training;
mod view;
mod viewing;

#[cfg(test)]
pub use command::{Ask, Order, Saving, Thinking};
pub use dispatch::Response;
pub use engines::{Engines, lock};
pub use job::{News, Output};
pub use opening_files::Upload;
pub use state::Session;
pub use view::Reply;
