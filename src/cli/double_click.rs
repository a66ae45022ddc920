//! Starting from Windows' file manager, where there is no command line and no terminal that stays.

use std::ffi::OsString;
use std::io::{self, IsTerminal};
use std::path::Path;

/// Whether a person started this program in a window of its own. A script that merely gives it a
/// console redirects its output.
pub fn is_in_own_window() -> bool {
    #[cfg(windows)]
    let has_own_console = crate::machine::has_own_console();
    #[cfg(not(windows))]
    let has_own_console = false;
    has_own_console && io::stdin().is_terminal() && io::stdout().is_terminal()
}

/// The command that a double click means, or a file dropped on the program. `None` if the
/// `arguments`, which start with the program's name, are neither.
pub fn board_command(arguments: &[OsString]) -> Option<Vec<OsString>> {
    let (program, files) = arguments.split_first()?;
    // The file manager gives whole paths, so a command's name is never taken for a file's.
    let are_files = files.iter().all(|file| Path::new(file).is_absolute());
    are_files.then(|| [&[program.clone(), "board".into()], files].concat())
}

/// Keeps the window open, so that an error can be read.
pub fn wait_for_enter() {
    crate::files::remark("Press Enter to close this window.");
    io::stdin().read_line(&mut String::new()).ok();
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_no_arguments_or_dropped_files_open_the_board() {
        let command = |words: &[&str]| {
            let arguments: Vec<_> = words.iter().map(OsString::from).collect();
            board_command(&arguments).map(|command| command.join(" ".as_ref()))
        };
        let file = if cfg!(windows) { r"C:\a.sgf" } else { "/a.sgf" };
        assert_eq!(command(&["pentad"]), Some("pentad board".into()));
        assert_eq!(command(&["pentad", file]), Some(format!("pentad board {file}").into()));
        assert_eq!(command(&["pentad", "bench"]), None);
        assert_eq!(command(&["pentad", "analyse", file]), None);
    }
}
