//! The calls that search or evaluate.

use crate::errors::exception;
use crate::files::Given;
use crate::waiting::{briefly, interruptibly};
use pentad::bindings::board::lock;
use pentad::bindings::calls::{self, Call, Options, Reply, Warnings};
use pentad::engine::Stop;
use pyo3::prelude::*;
use pyo3::types::PyByteArray;
use std::sync::Mutex;

/// Threads that share one take turns.
#[pyclass(frozen, module = "pentad._native")]
pub struct Engine {
    inner: Mutex<calls::Engine>,
    /// Ends the search that is running.
    running: Mutex<Stop>,
}

/// The values, the policies, the board's height and width, and the warnings.
type Arrays<'py> = (Bound<'py, PyByteArray>, Bound<'py, PyByteArray>, (u8, u8), Warnings);

#[pymethods]
impl Engine {
    /// With options a player, and without them an engine that forgets each call.
    #[new]
    fn new(options: Option<&str>) -> PyResult<Self> {
        let player = options.map(|options| calls::Engine::player(Options::new(options)?));
        let inner = player.transpose().map_err(exception)?.unwrap_or_else(calls::Engine::forgetful);
        Ok(Self { inner: inner.into(), running: Mutex::default() })
    }

    fn call(
        &self,
        py: Python,
        name: String,
        position: Given,
        options: &str,
    ) -> PyResult<(String, Option<Vec<u8>>, Warnings)> {
        let (input, options) = (position.input(py)?, Options::new(options).map_err(exception)?);
        let (call, stop) = (Call { name, input, options }, Stop::new());
        let is_brief = call.is_brief();
        let work = || {
            let mut engine = lock(&self.inner);
            *lock(&self.running) = stop.clone();
            let Reply { json, warnings, file } = engine.run(call, &stop)?;
            Ok((json.to_string(), file, warnings))
        };
        if is_brief { briefly(py, work) } else { interruptibly(py, &stop, work) }
    }

    fn stop(&self) {
        lock(&self.running).raise();
    }

    fn evaluate<'py>(
        &self,
        py: Python<'py>,
        positions: Vec<Given>,
        options: &str,
    ) -> PyResult<Arrays<'py>> {
        let inputs = positions.into_iter().map(|it| it.input(py)).collect::<PyResult<Vec<_>>>()?;
        let (stop, is_brief) = (Stop::new(), inputs.len() <= BRIEF_BATCH);
        let work = || lock(&self.inner).evaluate(inputs, Options::new(options)?, &stop);
        let (all, warnings) =
            if is_brief { briefly(py, work) } else { interruptibly(py, &stop, work) }?;
        let shape = (all.size.height(), all.size.width());
        Ok((floats(py, &all.values)?, floats(py, &all.policies)?, shape, warnings))
    }
}

/// So many positions are evaluated before anyone could press a key.
const BRIEF_BATCH: usize = 256;

fn floats<'py>(py: Python<'py>, numbers: &[f32]) -> PyResult<Bound<'py, PyByteArray>> {
    PyByteArray::new_with(py, size_of_val(numbers), |bytes| {
        let places = bytes.as_chunks_mut().0.iter_mut();
        places.zip(numbers).for_each(|(place, number)| *place = number.to_ne_bytes());
        Ok(())
    })
}
