//! How many search threads the system has room for.

use crate::machine;
use std::sync::mpsc;
use std::thread;

/// glibc sets aside 64 MiB of address space for a thread's allocations. As much again must be
/// left for the hash table.
const ROOM_FOR_ANOTHER: usize = 128 << 20;

/// Starts threads until `wanted` are running, the caller included, or room runs short, and returns
/// how many ran. What was set aside for them serves the threads of later searches. Those would
/// otherwise claim it after the hash table has had its pick, and running out then is an abort.
pub fn try_out(wanted: usize) -> usize {
    thread::scope(|scope| {
        let mut helpers = Vec::new();
        while 1 + helpers.len() < wanted && machine::has_room_for(ROOM_FOR_ANOTHER) {
            // The helper sends until its receiver is dropped, so all are running at once.
            let (sender, receiver) = mpsc::sync_channel(0);
            let helper = move || while sender.send(Box::new(0_u8)).is_ok() {};
            if thread::Builder::new().spawn_scoped(scope, helper).is_err() {
                break;
            }
            helpers.extend(receiver.recv().map(|_allocation| receiver));
        }
        1 + helpers.len()
    })
}
