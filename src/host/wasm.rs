//! A WebAssembly module, which leaves out the large files so that a page fetches only those it needs.

use std::sync::{Mutex, OnceLock};
pub use web_time::Instant;

#[derive(Clone, Copy)]
pub struct Host {
    /// The proof or a rule's weights, by the name of the file.
    pub file: fn(&str) -> Option<Vec<u8>>,
    /// Asked every few hundred nodes, since no other thread can raise a `Stop`.
    pub is_stopped: fn() -> bool,
    pub entropy: fn() -> u64,
}

static HOST: OnceLock<Host> = OnceLock::new();

/// Only the first call counts.
pub fn set_host(host: Host) {
    HOST.get_or_init(|| host);
}

pub fn entropy() -> u64 {
    HOST.get().map_or(0, |host| (host.entropy)())
}

pub fn is_stopped() -> bool {
    HOST.get().is_some_and(|host| (host.is_stopped)())
}

/// A file that the host has given once stays, as a program's own would.
pub fn file(name: &'static str) -> Option<&'static [u8]> {
    static FILES: Mutex<Vec<(&str, &[u8])>> = Mutex::new(Vec::new());
    if let Some(&(_, bytes)) = FILES.lock().ok()?.iter().find(|file| file.0 == name) {
        return Some(bytes);
    }
    // The host may throw, which would leave a lock held.
    let bytes: &[u8] = (HOST.get()?.file)(name)?.leak();
    FILES.lock().ok()?.push((name, bytes));
    Some(bytes)
}
