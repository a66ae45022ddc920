//! What every command owes the terminal.

use super::{Workspace, assert_shows};
use std::process::Command;

#[test]
fn an_error_repeats_the_users_text_as_text() {
    let workspace = Workspace::new();
    for arguments in ["analyse \x1b[2J.sgf", "convert h8 \x1b[2J", "analyse h8 --ply \x1b[2J"] {
        assert!(!workspace.refusal(arguments).contains('\x1b'), "{arguments:?}");
    }
    assert_shows(&workspace.refusal("analyse \x1b[2J.sgf"), r"cannot read \u{1b}[2J.sgf");
    assert!(!workspace.dialogue("play", "save no/\x1b[2J\n").contains('\x1b'));
}

#[test]
fn a_closed_pipe_ends_a_command_quietly() {
    for arguments in ["analyse h8 --nodes 100", "review h8 i9 --nodes 100 --json", "play"] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let mut command = Command::new(env!("CARGO_BIN_EXE_pentad"));
        let output = command.args(arguments.split(' ')).stdout(writer).output().unwrap();
        assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
    }
}
