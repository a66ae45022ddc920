//! `pentad play`.

use super::Threads;
use super::input::{Input, parse_color, referee};
use crate::engine::Level;
use crate::game::Color;
use crate::study::{Session, sides_of};
use anyhow::Result;
use clap::{Args, value_parser};
use std::ffi::OsString;
use std::io::{self, Write};
use std::sync::{Arc, Mutex};
use std::time::Duration;

const DEFAULT_LEVEL: i64 = 3;
/// What shells report for a program ended by Ctrl-C.
const INTERRUPTED: i32 = 130;

#[derive(Args)]
pub struct Play {
    /// Your colour: black moves first [default: the saved game's, or black]
    #[arg(long, alias = "colour", value_parser = parse_color)]
    color: Option<Color>,
    /// The engine's strength, from 1 to 5 [default: the saved game's, or 3]
    #[arg(long, value_parser = parse_level)]
    level: Option<Level>,
    /// The most that the engine thinks about a move or a hint, in milliseconds
    #[arg(long, value_name = "N", default_value_t = 1000, value_parser = value_parser!(u32).range(1..))]
    time_ms: u32,
    /// Continue from a game file, or from moves such as h8i9g7
    #[arg(long, value_name = "FILE-or-MOVES")]
    resume: Option<OsString>,
    #[command(flatten)]
    threads: Threads,
    #[command(flatten)]
    input: Input,
}

impl Play {
    pub fn run(self) -> Result<()> {
        let mut loaded = self.input.open(self.resume.as_slice())?.chosen_game()?;
        let game = referee(&mut loaded)?;
        let greeting = if self.resume.is_some() || self.input.sets_up() {
            loaded.record.rule_notice()
        } else {
            "Get five in a row. Type a point such as h8, or help.".to_owned()
        };
        let saved = sides_of(&loaded.record);
        let (color, level) = saved.unwrap_or((game.to_move(), Level::new(DEFAULT_LEVEL)?));
        let (color, level) = (self.color.unwrap_or(color), self.level.unwrap_or(level));
        let turn = Duration::from_millis(self.time_ms.into());
        let mut session = Session::new(game, color, level, turn, self.threads.count);

        let farewell = Farewell::default();
        let on_interrupt = farewell.clone();
        ctrlc::set_handler(move || {
            on_interrupt.print();
            std::process::exit(INTERRUPTED);
        })?;
        session.run(&greeting, |session| farewell.update(session))?;
        farewell.print();
        Ok(())
    }
}

/// How to resume the game, kept where Ctrl-C's thread can reach it.
#[derive(Clone, Default)]
struct Farewell(Arc<Mutex<Option<String>>>);

impl Farewell {
    fn update(&self, session: &Session) {
        if let Ok(mut command) = self.0.lock() {
            *command = session.resume_command();
        }
    }

    fn print(&self) {
        if let Ok(Some(command)) = self.0.lock().as_deref() {
            // The terminal may be gone, and then there is nobody to tell.
            writeln!(io::stdout(), "\nTo go on with this game:\n{command}").ok();
        }
    }
}

fn parse_level(text: &str) -> Result<Level> {
    Level::new(text.parse()?)
}
