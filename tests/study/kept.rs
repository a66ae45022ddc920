//! The toolbox: kept.
