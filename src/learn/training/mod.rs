//! Training the network on self-play games.
//!
//! Each of the `epochs` unpacks the games into `samples` and feeds batches of those to a `trainer`,
//! which takes each through a `pass` of its `model`, and then steps the numbers by its `optimisers`.

mod calibration;
mod embeddings;
mod epochs;
mod families;
mod floats;
mod layers;
mod losses;
mod model;
mod optimisers;
mod pass;
mod plot;
mod samples;
#[cfg(test)]
mod tests;
mod trainer;

pub use calibration::Calibration;
pub use epochs::{Dataset, Epoch, Schedule, train};
pub use plot::loss_plot;
