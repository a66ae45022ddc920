//! A person against the engine, one typed line at a time.

mod command;
mod screen;
mod storage;

pub use storage::sides_of;

use super::review::{Effort, Review};
use super::{abridged, best_lines, forbidden_points, percent};
use crate::engine::{Engine, Level, Limits, Request, Stop};
use crate::game::{Color, Game, Point};
use crate::record::Verdict;
use anyhow::{Result, bail, ensure};
use command::{Command, HELP};
use console::style;
use std::io::{self, BufRead, Write};
use std::path::PathBuf;
use std::time::Duration;

pub struct Session {
    game: Game,
    human: Color,
    opponent: Engine,
    /// Gives hints at full strength, and keeps what it learns from the opponent.
    adviser: Engine,
    turn: Duration,
    /// The file that this game was last saved to, which needs no asking to replace.
    file: Option<PathBuf>,
}

impl Session {
    pub fn new(game: Game, human: Color, level: Level, turn: Duration) -> Self {
        let mut opponent = Engine::new();
        opponent.settings.level = level;
        Self { game, human, opponent, adviser: Engine::new(), turn, file: None }
    }

    /// Plays until `quit` or the end of input. `on_change` hears of each new state of the game.
    pub fn run(&mut self, greeting: &str, on_change: impl Fn(&Self)) -> Result<()> {
        self.answer()?;
        say(greeting)?;
        loop {
            on_change(self);
            let Some(line) = ask(&self.prompt())? else { return say("") };
            let result = match line.parse() {
                _ if line.is_empty() => self.draw(None).map_err(Into::into),
                Ok(Command::Quit) => return Ok(()),
                Ok(command) => self.obey(command),
                Err(error) => Err(error),
            };
            if let Err(error) = result {
                self.draw(None)?;
                say(&style(format!("Sorry, {error:#}.")).yellow().to_string())?;
            }
        }
    }

    fn obey(&mut self, command: Command) -> Result<()> {
        match command {
            Command::Move(point) => self.play(point)?,
            Command::Undo => self.undo()?,
            Command::Level(level) => self.opponent.settings.level = level,
            Command::Swap => self.human = !self.human,
            Command::New => {
                (self.game, self.file) = (Game::new(self.game.rule(), self.game.size()), None)
            }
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

    fn play(&mut self, point: Point) -> Result<()> {
        self.ensure_unfinished()?;
        let must_foul =
            || forbidden_points(&self.game).len() == self.game.board().empty_points().count();
        match self.game.foul(point) {
            Some(foul) if !must_foul() => bail!("{point} is forbidden ({foul})"),
            _ => self.game.play(point),
        }
    }

    fn undo(&mut self) -> Result<()> {
        ensure!(self.game.moves().len() > self.human as usize, "you have no move to take back");
        while self.game.undo().is_some() && self.game.to_move() != self.human {}
        Ok(())
    }

    /// Lets the engine move if it is its turn, and shows the result.
    fn answer(&mut self) -> Result<()> {
        let mut news = Vec::new();
        if self.game.outcome().is_none() && self.game.to_move() != self.human {
            if console::user_attended() {
                self.draw(None)?;
                say("Pentad is thinking…")?;
            }
            let request = Request::new(&self.game, Limits::turn(self.turn));
            let point = self.opponent.think(&request, &Stop::new(), &mut |_| {})?.best;
            self.game.play(point)?;
            news.push(format!("Pentad plays {}.", style(point).bold()));
        }
        if let Some(verdict) = self.game.outcome().map(Verdict::from) {
            let praise = if verdict.winner == Some(self.human) { " Well played!" } else { "" };
            news.push(style(format!("{verdict}.{praise}")).bold().to_string());
        }
        self.draw(None)?;
        say(&news.join(" "))
    }

    fn hint(&mut self) -> Result<()> {
        self.ensure_unfinished()?;
        let line = &best_lines(&mut self.adviser, &self.game, Limits::turn(self.turn), 1, &[])?[0];
        let (point, chance) = (line.moves[0], percent(line.score));
        self.draw(Some(point))?;
        say(&format!("Hint: {point} (*), win chance {chance}: {}", abridged(&line.moves)))
    }

    fn review(&self) -> Result<()> {
        say(&Review::new(self.record(), Effort::shared())?.summary())
    }

    fn ensure_unfinished(&self) -> Result<()> {
        match self.game.outcome().map(Verdict::from) {
            Some(verdict) => bail!("the game is over ({verdict})"),
            None => Ok(()),
        }
    }

    fn prompt(&self) -> String {
        match self.game.outcome() {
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
