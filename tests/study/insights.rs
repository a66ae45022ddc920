//! The toolbox: insights.
