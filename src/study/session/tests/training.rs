//! The session: training.
