//! The session: explorer.
