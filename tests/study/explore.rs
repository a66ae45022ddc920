//! The toolbox: explore.
