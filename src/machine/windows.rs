//! The one call to Windows that the standard library lacks.

#[link(name = "kernel32")]
unsafe extern "system" {
    fn GetConsoleProcessList(processes: *mut u32, room: u32) -> u32;
}

/// Whether the console was made for this program, as by a double click, and will close with it.
pub fn has_own_console() -> bool {
    let mut processes = [0; 2];
    // SAFETY: the buffer has the room that is stated.
    unsafe { GetConsoleProcessList(processes.as_mut_ptr(), processes.len() as u32) == 1 }
}
