//! `pentad play`.

mod command;
mod dialogue;
mod opening;
mod saving;
mod screen;

use super::Threads;
use super::input::{Input, parse_color, referee, rule_notice};
use crate::cli::{on_interrupt, warn};
use crate::engine::Level;
use crate::game::Color;
use crate::opening::{Action, Opening};
use crate::record::{Record, Variation, read_stones};
use crate::study::play::{EngineGame, Opponent};
use anyhow::{Context, Result};
use clap::{Args, value_parser};
use dialogue::Dialogue;
use std::ffi::OsString;
use std::io::{self, Write};
use std::sync::{Arc, Mutex};
use std::time::Duration;

const DEFAULT_LEVEL: i64 = 3;
/// What shells report for a program ended by Ctrl-C.
const INTERRUPTED: i32 = 130;

#[derive(Args)]
pub struct Play {
    /// Your colour: black moves first, and an opening rule's swaps may change it [default: the saved game's, or black]
    #[arg(long, alias = "colour", value_parser = parse_color)]
    color: Option<Color>,
    /// The engine's level, from 1 to 5 [default: the saved game's, or 3]
    #[arg(long, value_parser = parse_level)]
    level: Option<Opponent>,
    /// In place of a level, the engine's strength from 0 to 100
    #[arg(long, value_name = "N", value_parser = parse_strength, conflicts_with = "level")]
    strength: Option<Opponent>,
    /// The most that the engine thinks about a move or a hint, in milliseconds
    #[arg(long, value_name = "N", default_value_t = 1000, value_parser = value_parser!(u32).range(1..))]
    time_ms: u32,
    /// Continue from a game file, or from moves such as h8i9g7
    #[arg(long, value_name = "FILE-or-MOVES")]
    resume: Option<OsString>,
    /// With --resume and an opening rule, the swaps and the number so far, as in swap,5,stay
    #[arg(long, value_name = "WORDS", requires_all = ["resume", "opening_rule"])]
    swaps: Option<String>,
    /// Likewise, the fifth moves offered so far
    #[arg(long, value_name = "POINTS", requires_all = ["resume", "opening_rule"])]
    offers: Option<String>,
    #[command(flatten)]
    threads: Threads,
    #[command(flatten)]
    input: Input,
}

impl Play {
    pub fn run(self) -> Result<()> {
        let mut loaded = self.input.open(self.resume.as_slice())?.chosen_game()?;
        let game = referee(&mut loaded)?;
        let opening = self.opening(&loaded.record, &game)?;
        let greeting = if self.resume.is_some() || self.input.sets_up() {
            rule_notice(&loaded.record)
        } else if opening.is_some() {
            "Get five in a row. Black and White may change hands until the opening is over."
                .to_owned()
        } else {
            "Get five in a row. Type a point such as h8, or help.".to_owned()
        };
        let saved = Opponent::named_in(&loaded.record);
        let pending = opening.as_ref().filter(|opening| opening.task().is_some());
        let acting = pending.map_or(game.to_move(), Opening::acting_color);
        let usual = Opponent::Level(Level::new(DEFAULT_LEVEL)?);
        let (color, opponent) = saved.unwrap_or((acting, usual));
        let opponent = self.level.or(self.strength).unwrap_or(opponent);
        let game = EngineGame::new(game, opening, self.color.unwrap_or(color), opponent);
        let turn = Duration::from_millis(self.time_ms.into());
        let mut dialogue = Dialogue::new(game, turn, self.threads.count);

        let farewell = Farewell::default();
        let interrupted = farewell.clone();
        on_interrupt(move || {
            interrupted.print();
            std::process::exit(INTERRUPTED);
        })?;
        dialogue.run(&greeting, |game| farewell.update(game))?;
        farewell.print();
        Ok(())
    }

    /// The game's opening, if the options or the record name a rule for it.
    fn opening(&self, record: &Record, game: &Variation) -> Result<Option<Opening>> {
        let mut notes = record.opening.clone();
        let Some(rule) = notes.known_rule() else { return Ok(None) };
        if let Some(swaps) = &self.swaps {
            notes.swaps = swaps.replace(',', " ");
            Action::parse_all(&notes.swaps, |_| None).context("--swaps")?;
        }
        if let Some(offers) = &self.offers {
            notes.offers = read_stones(offers, game.notation()).context("--offers")?;
        }
        match notes.replay(rule, game) {
            // Other programs often name the rule and leave out the offers. Their games play on.
            Err(error) if self.input.opening_rule.is_none() => {
                if game.moves().len() < notes.ruled_moves() {
                    warn(&format!("{error:#}; play goes on without an opening rule"));
                }
                Ok(None)
            }
            opening => opening.map(Some),
        }
    }
}

/// How to resume the game, kept where Ctrl-C's thread can reach it.
#[derive(Clone, Default)]
struct Farewell(Arc<Mutex<Option<String>>>);

impl Farewell {
    fn update(&self, game: &EngineGame) {
        if let Ok(mut command) = self.0.lock() {
            *command = saving::resume_command(game);
        }
    }

    fn print(&self) {
        if let Ok(Some(command)) = self.0.lock().as_deref() {
            // The terminal may be gone, and then there is nobody to tell.
            writeln!(io::stdout(), "\nTo go on with this game:\n{command}").ok();
        }
    }
}

fn parse_level(text: &str) -> Result<Opponent> {
    Level::new(text.parse()?).map(Opponent::Level)
}

fn parse_strength(text: &str) -> Result<Opponent> {
    Opponent::of_strength(text.parse()?)
}
