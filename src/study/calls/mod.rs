//! The calls of the Python and npm packages.
