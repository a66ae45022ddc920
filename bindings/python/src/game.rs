//! A game, with its fields as JSON.

use crate::errors::exception;
use pentad::bindings::calls;
use pyo3::prelude::*;

#[pyclass(module = "pentad._native")]
pub struct Game(pub calls::Game);

#[pymethods]
impl Game {
    fn play(&mut self, name: &str) -> PyResult<()> {
        self.0.play(name).map_err(exception)
    }

    fn undo(&mut self) -> PyResult<String> {
        self.0.undo().map_err(exception)
    }

    fn point(&self, name: &str) -> PyResult<(u8, u8)> {
        self.0.point(name).map_err(exception)
    }

    fn field(&self, name: &str) -> String {
        self.0.field(name).to_string()
    }

    fn set_players(&mut self, black: String, white: String) {
        self.0.players = [black, white];
    }

    fn copy(&self) -> Self {
        Self(self.0.clone())
    }

    fn snapshot(&self) -> PyResult<String> {
        self.0.snapshot().map_err(exception)
    }

    #[staticmethod]
    fn restore(snapshot: &str) -> PyResult<Self> {
        calls::Game::restore(snapshot).map(Self).map_err(exception)
    }
}
