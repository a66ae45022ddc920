//! A person against the engine, one typed line at a time.

use super::command::{Command, HELP, OPENING_HELP};
use super::opening::{decisions, what_to_type};
use super::saving;
use super::screen::draw;
use crate::cli::study::review;
use crate::cli::terminal::abridged;
use crate::engine::{Engine, Limits, Stop};
use crate::study::play::{EngineGame, Turn, describe_turn};
use crate::study::{Analyst, percent};
use crate::text::printable;
use anyhow::{Context, Result, ensure};
use console::style;
use std::io::{self, BufRead, Write};
use std::path::PathBuf;
use std::time::Duration;

pub struct Dialogue {
    game: EngineGame,
    engine: Engine,
    /// Gives hints at full strength, and keeps what it learns from the opponent.
    adviser: Analyst,
    turn: Duration,
    /// The file that this game was last saved to, which needs no asking to replace.
    file: Option<PathBuf>,
}

impl Dialogue {
    pub fn new(game: EngineGame, turn: Duration, threads: usize) -> Self {
        let mut engine = Engine::new();
        engine.settings.threads = threads;
        Self { game, engine, adviser: Analyst::new(threads), turn, file: None }
    }

    /// Plays until `quit` or the end of input. `on_change` hears of each new state of the game.
    pub fn run(&mut self, greeting: &str, on_change: impl Fn(&EngineGame)) -> Result<()> {
        self.answer()?;
        say(greeting)?;
        loop {
            on_change(&self.game);
            let Some(line) = ask(&self.prompt())? else { return say("") };
            let is_in_opening = self.game.pending_opening().is_some();
            let result = match Command::parse(&line, self.game.line().notation(), is_in_opening) {
                _ if line.is_empty() => draw(&self.game, &[]).map_err(Into::into),
                Ok(Command::Quit) => return Ok(()),
                Ok(command) => self.obey(command),
                Err(error) => Err(error),
            };
            if let Err(error) = result {
                draw(&self.game, &[])?;
                say(&style(printable(&format!("Sorry, {error:#}."))).yellow().to_string())?;
            }
        }
    }

    fn obey(&mut self, command: Command) -> Result<()> {
        let game = &mut self.game;
        match command {
            Command::Move(played) => game.persons_turn(&game.turn_at(played)?)?,
            Command::Decide(words) => {
                let opening = game.pending_opening().context("the opening is over")?;
                let actions = decisions(&words, opening, game.line().notation())?;
                game.persons_turn(&Turn::Decisions(actions))?;
            }
            Command::Undo => game.take_back()?,
            Command::Opponent(opponent) => game.opponent = opponent,
            Command::Swap => game.person = !game.person,
            Command::New => {
                game.restart()?;
                self.file = None;
            }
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
        if self.game.pending_opening().is_some() {
            rows.retain(|(name, _)| !["h8", "pass", "swap"].contains(name));
            rows.splice(..0, OPENING_HELP);
        }
        rows.iter().try_for_each(|(name, use_)| say(&format!("  {name:<12} {use_}")))
    }

    /// Lets the engine move if it is its turn, and shows the result.
    fn answer(&mut self) -> Result<()> {
        let (game, mut news) = (&mut self.game, Vec::new());
        let color = game.person;
        while game.is_engines_turn() {
            if console::user_attended() {
                draw(game, &[])?;
                say("Pentad is thinking…")?;
            }
            let turn = game.think(&mut self.engine, Limits::turn(self.turn), &Stop::new())?;
            game.take(&turn)?;
            news.push(format!("Pentad {}.", turn.describe(game.line().notation(), bold)));
        }
        if game.person != color {
            news.push(format!("You are now {}.", game.person));
        }
        if let Some(verdict) = game.verdict() {
            let praise = if verdict.winner == Some(game.person) { " Well played!" } else { "" };
            news.push(bold(&format!("{verdict}.{praise}")));
        }
        draw(game, &[])?;
        say(&news.join(" "))
    }

    fn hint(&mut self) -> Result<()> {
        self.game.ensure_unfinished()?;
        let (position, limits) = (self.game.line(), Limits::turn(self.turn));
        let notation = position.notation();
        if let Some(opening) = self.game.pending_opening() {
            let turn = self.adviser.decide(opening, limits);
            let points: Vec<_> = turn.iter().filter_map(|action| action.point()).collect();
            draw(&self.game, &points)?;
            let advice = describe_turn(&turn, notation, bold);
            return say(&format!("Hint: in your place, Pentad {advice}."));
        }
        let line = &self.adviser.best_lines(position, limits, 1, &[])?[0];
        let (best, moves) = (notation.name(line.moves[0]), abridged(&line.moves, notation));
        draw(&self.game, line.moves[0].point().as_slice())?;
        say(&format!("Hint: {best} (*), win chance {}: {moves}", percent(line.score)))
    }

    fn review(&self) -> Result<()> {
        let (record, line) = (self.game.record(), self.game.line().clone());
        let threads = self.engine.settings.threads;
        say(&review::summary(record, line, threads)?)
    }

    fn save(&mut self, name: Option<PathBuf>) -> Result<()> {
        let path = name.or_else(|| self.file.clone()).unwrap_or_else(saving::unused_name);
        if path.is_file() && self.file.as_ref() != Some(&path) {
            let answer =
                ask(&printable(&format!("{} exists. Replace it? (yes/no) ", path.display())))?;
            let agreed = matches!(answer.unwrap_or_default().to_lowercase().as_str(), "y" | "yes");
            ensure!(agreed, "the game was not saved");
        }
        let losses = saving::write(&self.game, &path)?;
        losses.iter().try_for_each(|loss| say(&format!("Note: {loss}.")))?;
        let quoted = shlex::try_quote(&path.to_string_lossy())?.into_owned();
        self.file = Some(path);
        let rows = saving::rows_option(&self.game);
        say(&printable(&format!("Saved. To resume: pentad play{rows} --resume {quoted}")))
    }

    fn prompt(&self) -> String {
        let (line, person) = (self.game.line(), self.game.person);
        let task = self.game.opening().and_then(|opening| what_to_type(opening, line.notation()));
        match (task, self.game.verdict()) {
            (_, Some(_)) => "Game over (review, undo, save, new, quit)> ".to_owned(),
            (Some(task), _) => format!("{task}\nOpening, {person}> "),
            _ => format!("Move {}, {person}> ", line.moves().len() + 1),
        }
    }
}

fn bold(text: &str) -> String {
    style(text).bold().to_string()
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
