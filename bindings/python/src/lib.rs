//! Pentad for python.
