//! Ctrl-C, and the signals that mean the same.

use anyhow::Result;

/// Runs `handler` on Ctrl-C, a request to terminate, or a hang-up, unless `nohup` has asked for
/// that to be ignored. Call it before starting threads: they inherit what it blocks.
pub fn on_interrupt(handler: impl FnMut() + Send + 'static) -> Result<()> {
    #[cfg(unix)]
    if ignores_hang_up() {
        use nix::sys::signal::{SigSet, Signal};
        SigSet::from(Signal::SIGHUP).thread_block()?;
    }
    Ok(ctrlc::set_handler(handler)?)
}

/// No safe call reads how a signal is treated. But a child inherits an ignored one, and then
/// survives it.
#[cfg(unix)]
fn ignores_hang_up() -> bool {
    let probe = std::process::Command::new("/bin/sh").args(["-c", "kill -s HUP $$"]).output();
    probe.is_ok_and(|probe| probe.status.success())
}
