//! The toolbox: diagram.
