//! The session: kept.
