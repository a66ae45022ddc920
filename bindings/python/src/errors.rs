//! Errors as exceptions.

use pentad::bindings::calls::UnknownOption;
use pyo3::exceptions::{PyTypeError, PyValueError};
use pyo3::{PyErr, create_exception};
use std::io;

create_exception!(pentad, Error, PyValueError, "Bad input. The message names the cause.");

/// The exception that a Python programmer expects, with the error and its causes as its text.
pub fn exception(error: anyhow::Error) -> PyErr {
    let text = format!("{error:#}");
    let cause = error.root_cause();
    match cause.downcast_ref::<io::Error>().filter(|cause| cause.raw_os_error().is_some()) {
        Some(cause) => io::Error::new(cause.kind(), text).into(),
        None if cause.is::<UnknownOption>() => PyTypeError::new_err(text),
        None => Error::new_err(text),
    }
}
