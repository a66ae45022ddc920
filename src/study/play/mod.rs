//! A person against the engine, one typed line at a time.

mod command;
mod opening;
mod screen;
mod storage;
mod wording;

pub use storage::sides_of;

use super::lines::Analyst;
use super::{abridged, check_move, engines_move, percent};
use crate::engine::{Engine, Level, Limits, Stop};
use crate::files::printable;
use crate::game::Color;
use crate::opening::Opening;
use crate::record::{Move, Variation};
use anyhow::{Context, Result, bail, ensure};
use command::{Command, HELP, OPENING_HELP, Word};
use console::style;
use std::io::{self, BufRead, Write};
use std::path::PathBuf;
use std::time::Duration;

pub struct Session {
    game: Variation,
    /// Under an opening rule, how the game began. Its stones are in `game` too.
    opening: Option<Opening>,
    /// The person's colour, which an opening rule's swaps change.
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
        opening: Option<Opening>,
        human: Color,
        level: Level,
        turn: Duration,
        threads: usize,
    ) -> Self {
        let mut opponent = Engine::new();
        (opponent.settings.level, opponent.settings.threads) = (level, threads);
        Self { game, opening, human, opponent, adviser: Analyst::new(threads), turn, file: None }
    }

    /// Plays until `quit` or the end of input. `on_change` hears of each new state of the game.
    pub fn run(&mut self, greeting: &str, on_change: impl Fn(&Self)) -> Result<()> {
        self.answer()?;
        say(greeting)?;
        loop {
            on_change(self);
            let Some(line) = ask(&self.prompt())? else { return say("") };
            let is_in_opening = self.pending_opening().is_some();
            let result = match Command::parse(&line, self.game.notation(), is_in_opening) {
                _ if line.is_empty() => self.draw(&[]).map_err(Into::into),
                Ok(Command::Quit) => return Ok(()),
                Ok(command) => self.obey(command),
                Err(error) => Err(error),
            };
            if let Err(error) = result {
                self.draw(&[])?;
                say(&style(printable(&format!("Sorry, {error:#}."))).yellow().to_string())?;
            }
        }
    }

    fn obey(&mut self, command: Command) -> Result<()> {
        match command {
            Command::Move(played) => self.play(played)?,
            Command::Decide(words) => self.decide(&words)?,
            Command::Undo => self.undo()?,
            Command::Level(level) => self.opponent.settings.level = level,
            Command::Swap => self.human = !self.human,
            Command::New => self.restart()?,
            Command::Hint => return self.hint(),
            Command::Review => return self.review(),
            Command::Save(name) => return self.save(name),
            Command::Help => return self.help(),
            Command::Quit => {}
        }
        self.answer()
    }

    fn help(&self) -> Result<()> {
        let mut rows = HELP.to_vec();
        if self.pending_opening().is_some() {
            rows.retain(|(name, _)| !["h8", "pass", "swap"].contains(name));
            rows.splice(..0, OPENING_HELP);
        }
        rows.iter().try_for_each(|(name, use_)| say(&format!("  {name:<12} {use_}")))
    }

    fn play(&mut self, played: Move) -> Result<()> {
        if self.pending_opening().is_some() {
            let point = played.point().context("nobody may pass during the opening")?;
            return self.decide(&[Word::Point(point)]);
        }
        self.ensure_unfinished()?;
        check_move(&self.game, played)?;
        self.game.play(played)
    }

    fn undo(&mut self) -> Result<()> {
        let ruled = self.opening.as_ref().map_or(0, |opening| opening.game().moves().len());
        let first_own = ruled + usize::from(self.game.mover(ruled) != self.human);
        if let Some(opening) = self.opening.clone().filter(|_| self.game.moves().len() <= first_own)
        {
            return self.undo_decision(&opening);
        }
        ensure!(self.game.moves().len() > first_own, "you have no move to take back");
        while self.game.undo().is_some() && self.game.to_move() != self.human {}
        Ok(())
    }

    /// Lets the engine move if it is its turn, and shows the result.
    fn answer(&mut self) -> Result<()> {
        let mut news = Vec::new();
        let color = self.human;
        while !self.game.is_over() && self.acting_color() != self.human {
            if console::user_attended() {
                self.draw(&[])?;
                say("Pentad is thinking…")?;
            }
            if let Some(opening) = self.pending_opening() {
                news.push(self.engines_decisions(opening.clone())?);
                continue;
            }
            let played = engines_move(
                &mut self.opponent,
                &self.game,
                Limits::turn(self.turn),
                &Stop::new(),
            )?;
            self.game.play(played)?;
            news.push(match played {
                Move::Pass => "Pentad passes.".to_owned(),
                _ => format!("Pentad plays {}.", style(self.game.notation().name(played)).bold()),
            });
        }
        if self.human != color {
            news.push(format!("You are now {}.", self.human));
        }
        if let Some(verdict) = self.game.verdict() {
            let praise = if verdict.winner == Some(self.human) { " Well played!" } else { "" };
            news.push(style(format!("{verdict}.{praise}")).bold().to_string());
        }
        self.draw(&[])?;
        say(&news.join(" "))
    }

    fn hint(&mut self) -> Result<()> {
        if let Some(opening) = self.pending_opening() {
            return self.hint_decisions(&opening.clone());
        }
        self.ensure_unfinished()?;
        let line = &self.adviser.best_lines(&self.game, Limits::turn(self.turn), 1, &[])?[0];
        let (notation, chance) = (self.game.notation(), percent(line.score));
        let (best, moves) = (notation.name(line.moves[0]), abridged(&line.moves, notation));
        self.draw(line.moves[0].point().as_slice())?;
        say(&format!("Hint: {best} (*), win chance {chance}: {moves}"))
    }

    fn review(&self) -> Result<()> {
        let threads = self.opponent.settings.threads;
        let (effort, stop) = (super::Effort::Standard, &crate::engine::Stop::new());
        let review = super::Review::search(
            self.record(),
            self.game.clone(),
            effort,
            threads,
            stop,
            &|_| {},
        )?;
        let remarks =
            review.remarks().iter().map(|it| format!("{} {}\n", review.subject(it), it.text()));
        say(&(remarks.collect::<String>() + &review.ending()))
    }

    fn ensure_unfinished(&self) -> Result<()> {
        match self.game.verdict() {
            Some(verdict) => bail!("the game is over ({verdict})"),
            None => Ok(()),
        }
    }

    fn prompt(&self) -> String {
        if let Some(opening) = &self.opening
            && let Some(task) = opening.task()
        {
            return format!("{}\nOpening, {}> ", self.instruction(opening, task), self.human);
        }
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
