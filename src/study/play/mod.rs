//! A person against the engine, one typed line at a time.

mod command;
mod screen;
mod storage;

pub use storage::sides_of;

use super::lines::{Analyst, request};
use super::review::{Effort, Review};
use super::{abridged, percent};
use crate::engine::{Engine, Level, Limits, Stop};
use crate::files::printable;
use crate::game::{Color, Rule};
use crate::record::{Move, Variation};
use anyhow::{Result, bail, ensure};
use command::{Command, HELP};
use console::style;
use std::io::{self, BufRead, Write};
use std::path::PathBuf;
use std::time::Duration;

/// Renju allows no pass among this many first moves.
const OPENING_MOVES: usize = 3;

pub struct Session {
    game: Variation,
    human: Color,
    opponent: Engine,
    /// Gives hints at full strength, and keeps what it learns from the opponent.
    adviser: Analyst,
    turn: Duration,
    /// The file that this game was last saved to, which needs no asking to replace.
    file: Option<PathBuf>,
}

impl Session {
    pub fn new(
        game: Variation,
        human: Color,
        level: Level,
        turn: Duration,
        threads: usize,
    ) -> Self {
        let mut opponent = Engine::new();
        (opponent.settings.level, opponent.settings.threads) = (level, threads);
        Self { game, human, opponent, adviser: Analyst::new(threads), turn, file: None }
    }

    /// Plays until `quit` or the end of input. `on_change` hears of each new state of the game.
    pub fn run(&mut self, greeting: &str, on_change: impl Fn(&Self)) -> Result<()> {
        self.answer()?;
        say(greeting)?;
        loop {
            on_change(self);
            let Some(line) = ask(&self.prompt())? else { return say("") };
            let result = match Command::parse(&line, self.game.notation()) {
                _ if line.is_empty() => self.draw(None).map_err(Into::into),
                Ok(Command::Quit) => return Ok(()),
                Ok(command) => self.obey(command),
                Err(error) => Err(error),
            };
            if let Err(error) = result {
                self.draw(None)?;
                say(&style(printable(&format!("Sorry, {error:#}."))).yellow().to_string())?;
            }
        }
    }

    fn obey(&mut self, command: Command) -> Result<()> {
        match command {
            Command::Move(played) => self.play(played)?,
            Command::Undo => self.undo()?,
            Command::Level(level) => self.opponent.settings.level = level,
            Command::Swap => self.human = !self.human,
            Command::New => (self.game, self.file) = (self.game.at(0), None),
            Command::Hint => return self.hint(),
            Command::Review => return self.review(),
            Command::Save(name) => return self.save(name),
            Command::Help => {
                return HELP
                    .iter()
                    .try_for_each(|(name, use_)| say(&format!("  {name:<12} {use_}")));
            }
            Command::Quit => {}
        }
        self.answer()
    }

    fn play(&mut self, played: Move) -> Result<()> {
        self.ensure_unfinished()?;
        let game = &mut self.game;
        match played {
            Move::Stone(point) => {
                if let Some(foul) = game.foul(point) {
                    let advice =
                        if game.must_pass() { ", as is every point: type pass" } else { "" };
                    bail!("{} is forbidden ({foul}){advice}", game.notation().name(point));
                }
            }
            Move::Pass => {
                ensure!(game.rule() == Rule::Renju, "only renju allows a pass");
                let is_opening = game.start().cells.len() + game.moves().len() < OPENING_MOVES;
                ensure!(!is_opening, "the first {OPENING_MOVES} moves cannot be passed");
            }
        }
        game.play(played)
    }

    fn undo(&mut self) -> Result<()> {
        let first_own = usize::from(self.game.mover(0) != self.human);
        ensure!(self.game.moves().len() > first_own, "you have no move to take back");
        while self.game.undo().is_some() && self.game.to_move() != self.human {}
        Ok(())
    }

    fn engines_move(&mut self) -> Result<Move> {
        if self.game.must_pass() {
            return Ok(Move::Pass);
        }
        let request = request(&self.game, Limits::turn(self.turn));
        Ok(self.opponent.think(&request, &Stop::new(), &mut |_| {})?.best.into())
    }

    /// Lets the engine move if it is its turn, and shows the result.
    fn answer(&mut self) -> Result<()> {
        let mut news = Vec::new();
        if !self.game.is_over() && self.game.to_move() != self.human {
            if console::user_attended() {
                self.draw(None)?;
                say("Pentad is thinking…")?;
            }
            let played = self.engines_move()?;
            self.game.play(played)?;
            news.push(match played {
                Move::Pass => "Pentad passes.".to_owned(),
                _ => format!("Pentad plays {}.", style(self.game.notation().name(played)).bold()),
            });
        }
        if let Some(verdict) = self.game.verdict() {
            let praise = if verdict.winner == Some(self.human) { " Well played!" } else { "" };
            news.push(style(format!("{verdict}.{praise}")).bold().to_string());
        }
        self.draw(None)?;
        say(&news.join(" "))
    }

    fn hint(&mut self) -> Result<()> {
        self.ensure_unfinished()?;
        let line = &self.adviser.best_lines(&self.game, Limits::turn(self.turn), 1, &[])?[0];
        let (notation, chance) = (self.game.notation(), percent(line.score));
        let (best, moves) = (notation.name(line.moves[0]), abridged(&line.moves, notation));
        self.draw(line.moves[0].point())?;
        say(&format!("Hint: {best} (*), win chance {chance}: {moves}"))
    }

    fn review(&self) -> Result<()> {
        let threads = self.opponent.settings.threads;
        say(&Review::new(self.record(), self.game.clone(), Effort::shared(), threads)?.summary())
    }

    fn ensure_unfinished(&self) -> Result<()> {
        match self.game.verdict() {
            Some(verdict) => bail!("the game is over ({verdict})"),
            None => Ok(()),
        }
    }

    fn prompt(&self) -> String {
        match self.game.verdict() {
            Some(_) => "Game over (review, undo, save, new, quit)> ".to_owned(),
            None => format!("Move {}, {}> ", self.game.moves().len() + 1, self.human),
        }
    }
}

fn say(text: &str) -> Result<()> {
    Ok(writeln!(io::stdout(), "{text}")?)
}

/// The trimmed line that the player types, or `None` at the end of input.
fn ask(prompt: &str) -> Result<Option<String>> {
    write!(io::stdout(), "{prompt}")?;
    io::stdout().flush()?;
    let line = io::stdin().lock().split(b'\n').next().transpose()?;
    Ok(line.map(|bytes| String::from_utf8_lossy(&bytes).trim().to_owned()))
}
