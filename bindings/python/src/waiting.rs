//! Work that lets other Python threads run, and that Ctrl-C ends.

use crate::errors::exception;
use anyhow::Result;
use pentad::engine::Stop;
use pyo3::prelude::*;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;
use std::{panic, thread};

/// The solver recurses once for each empty square, and a Python thread's stack may be small.
const STACK_BYTES: usize = 16 << 20;
const BRIEF_STACK_BYTES: usize = 4 << 20;
const SIGNAL_CHECKS: Duration = Duration::from_millis(20);

/// Does the work on the caller's thread, since starting another would cost a tenth of its time.
pub fn briefly<T: Send>(py: Python, work: impl FnOnce() -> Result<T> + Send) -> PyResult<T> {
    py.detach(|| stacker::maybe_grow(BRIEF_STACK_BYTES, STACK_BYTES, work)).map_err(exception)
}

/// Only the main thread can run Python's signal handlers, so the caller's does that while another
/// works. If a handler raises an exception, `stop` is raised and the work is awaited.
pub fn interruptibly<T: Send>(
    py: Python,
    stop: &Stop,
    work: impl FnOnce() -> Result<T> + Send,
) -> PyResult<T> {
    py.detach(|| {
        thread::scope(|scope| {
            let (working, done) = mpsc::channel::<()>();
            let worker =
                thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, || {
                    let _until_done = working;
                    work()
                })?;
            while done.recv_timeout(SIGNAL_CHECKS) == Err(RecvTimeoutError::Timeout) {
                // An interpreter that is shutting down wants no answer either.
                let checked = Python::try_attach(|py| py.check_signals());
                if !matches!(checked, Some(Ok(()))) {
                    stop.raise();
                }
                checked.transpose()?;
            }
            worker.join().unwrap_or_else(|cause| panic::resume_unwind(cause)).map_err(exception)
        })
    })
}
