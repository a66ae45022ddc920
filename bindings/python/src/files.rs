//! What Python hands over as a position, and the disk.

use crate::errors::exception;
use crate::game::Game;
use crate::waiting::{briefly, interruptibly};
use anyhow::Context;
use pentad::bindings::calls::{self, Input, Options, Warnings};
use pentad::bindings::disk;
use pentad::engine::Stop;
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;
use pyo3::types::PyString;
use std::path::PathBuf;

pub enum Given {
    Ready(Input),
    OnDisk(PathBuf),
}

impl FromPyObject<'_, '_> for Given {
    type Error = PyErr;

    /// Takes moves, a game, or a file as its name and its contents, which may be still unread.
    fn extract(object: Borrowed<PyAny>) -> PyResult<Self> {
        if let Ok(moves) = object.cast::<PyString>() {
            return Ok(Self::Ready(Input::Moves(moves.to_str()?.to_owned())));
        }
        if let Ok(game) = object.cast::<Game>() {
            return Ok(Self::Ready(Input::Game(game.try_borrow()?.0.clone().into())));
        }
        Ok(match object.extract::<(PathBuf, Option<PyBackedBytes>)>()? {
            (name, Some(bytes)) => Self::Ready(Input::File { name, bytes: bytes.to_vec() }),
            (name, None) => Self::OnDisk(name),
        })
    }
}

impl Given {
    pub fn input(self, py: Python) -> PyResult<Input> {
        match self {
            Self::Ready(input) => Ok(input),
            Self::OnDisk(name) => briefly(py, || {
                let bytes = disk::read_bytes(&name, disk::Limit::mib(Input::LIMIT_MIB));
                Ok(Input::File { bytes: bytes.with_context(|| disk::cannot_read(&name))?, name })
            }),
        }
    }
}

#[pyfunction]
pub fn read(py: Python, position: Given, options: &str) -> PyResult<(Game, Warnings)> {
    let input = position.input(py)?;
    let (game, warnings) = briefly(py, || calls::read(input, Options::new(options)?))?;
    Ok((Game(game), warnings))
}

#[pyfunction]
pub fn read_all(py: Python, file: Given, options: &str) -> PyResult<(Vec<Game>, Warnings)> {
    let (input, stop) = (file.input(py)?, Stop::new());
    let work = || calls::read_all(input, Options::new(options)?, &stop);
    let (games, warnings) = interruptibly(py, &stop, work)?;
    Ok((games.into_iter().map(Game).collect(), warnings))
}

#[pyfunction]
pub fn write(
    py: Python,
    name: PathBuf,
    games: Vec<PyRef<Game>>,
    options: &str,
) -> PyResult<(Vec<u8>, Warnings)> {
    let games: Vec<_> = games.iter().map(|game| game.0.clone()).collect();
    briefly(py, || calls::write(&name, &games, Options::new(options)?))
}

#[pyfunction]
pub fn check_writable(path: PathBuf) -> PyResult<()> {
    disk::check_writable(&path).map_err(exception)
}

#[pyfunction]
pub fn replace(py: Python, path: PathBuf, contents: &[u8]) -> PyResult<()> {
    briefly(py, || disk::replace(&path, contents))
}
