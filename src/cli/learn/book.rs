//! `pentad book`.

use super::progress_bar;
use crate::book::proof::packed::{Packed, SIZE};
use crate::book::{Book, classic_openings, opening_name, proof};
use crate::cli::{on_interrupt, warn};
use crate::engine::{Engine, Limits, Stop};
use crate::files::{Limit, check_writable, read_bytes, replace};
use crate::game::{Game, Rule, format_moves};
use crate::record::{Notation, Rows, read_opening};
use crate::shard::Shard;
use crate::solve::Budget;
use crate::text::{cannot_read, printable};
use crate::tune::book::{BlackWin, Books, SAVE_EVERY, first_replies};
use anyhow::{Context, Result};
use clap::{ArgGroup, Args, value_parser};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use std::io::{Write, stdout};
use std::path::{Path, PathBuf};
use std::time::Instant;

const PROOF_LIMIT: Limit = Limit::mib(64);

#[derive(Args)]
#[command(group = ArgGroup::new("task").required(true).args(["show", "verify", "out"]))]
pub struct BookCommand {
    /// List the book's moves after these, such as h8 i9, or "" for the empty board
    #[arg(long, value_name = "MOVES", num_args = 0..)]
    show: Option<Vec<String>>,
    /// Check the built-in proof that Black wins freestyle, or the one that --from names
    #[arg(long)]
    verify: bool,
    /// Grow the book in this file: src/book/lines.tsv is the one that is built in. The same
    /// command resumes it
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    /// With --out, prove that Black wins freestyle in place of growing the book
    #[arg(long, requires = "out", conflicts_with_all = ["rule", "nodes", "positions"])]
    prove: bool,
    /// Read these books, or proofs. With --out they are merged into it
    #[arg(long, value_name = "FILE", num_args = 1..)]
    from: Vec<PathBuf>,
    /// [default: freestyle for --show, and every rule for --out]
    #[arg(long, conflicts_with = "verify")]
    rule: Option<Rule>,
    /// Nodes for each position
    #[arg(long, default_value_t = 1_000_000, value_parser = value_parser!(u64).range(1..))]
    nodes: u64,
    /// Positions for each opening under each rule
    #[arg(long, default_value_t = 12)]
    positions: usize,
    /// Work only on slice K of N of the openings, or of the proof
    #[arg(long, value_name = "K/N", default_value = "1/1")]
    shard: Shard,
}

impl BookCommand {
    pub fn run(self) -> Result<()> {
        let Some(out) = &self.out else {
            return self.show.as_ref().map_or_else(|| self.verify(), |moves| self.show(moves));
        };
        check_writable(out)?;
        let (stop, mut files) = (Stop::new(), self.from.clone());
        let interrupted = stop.clone();
        on_interrupt(move || interrupted.raise())?;
        let is_begun = out.metadata().is_ok_and(|file| file.is_file() && file.len() > 0);
        files.extend(is_begun.then(|| out.clone()));
        if self.prove { self.prove(out, &files, &stop) } else { self.grow(out, &files, &stop) }
    }

    fn show(&self, moves: &[String]) -> Result<()> {
        let (rule, books) = (self.rule.unwrap_or_default(), read_books(&self.from)?);
        let game = Game::from_moves(
            rule,
            SIZE,
            &read_opening(&moves.join(" "), Notation::new(Rows::Top, SIZE))?,
        )?;
        let book = match self.from.is_empty() {
            true => Book::built_in(rule),
            false => Book { tree: books.tree(rule), proof: None },
        };
        let mut choices = book.moves(game.board(), game.to_move());
        choices.retain(|_| game.outcome().is_none());
        let opening =
            opening_name(&game).map(|name| format!(" Opening: {name}.")).unwrap_or_default();
        writeln!(stdout(), "Rule: {rule}.{opening}")?;
        if choices.is_empty() {
            writeln!(stdout(), "The book has no move here.")?;
        } else {
            writeln!(stdout(), "{0} to move. Figures are for {0}.\n", game.to_move())?;
            writeln!(stdout(), "Move    Eval  Played  From")?;
        }
        for choice in choices {
            let (point, score, source) = (choice.point, choice.score, choice.source());
            let played = if choice.is_played { "yes" } else { "" };
            writeln!(stdout(), "{point:<4}  {score:>6}  {played:<6}  {source}")?;
        }
        match book.proof.filter(|proof| proof.longest_game().is_none()) {
            Some(proof) => Ok(writeln!(stdout(), "\n{}", standing(&proof))?),
            None => Ok(()),
        }
    }

    fn grow(&self, out: &Path, files: &[PathBuf], stop: &Stop) -> Result<()> {
        let (mut books, mut engine, mut saved) =
            (read_books(files)?, Engine::new(), Instant::now());
        let rules = Rule::ALL.into_iter().filter(|&rule| self.rule.is_none_or(|only| only == rule));
        let all =
            rules.flat_map(|rule| classic_openings(SIZE).into_iter().map(move |it| (rule, it.1)));
        let openings = self.slice(all);
        let progress = progress_bar("openings", openings.len())?;
        for (rule, opening) in progress.wrap_iter(openings.into_iter()) {
            while !stop.is_raised()
                && books.grow(rule, &opening, self.positions, self.nodes, &mut engine)?
            {
                if saved.elapsed() >= SAVE_EVERY {
                    replace(out, books.export()?)?;
                    saved = Instant::now();
                }
            }
        }
        replace(out, books.export()?)?;
        Ok(writeln!(stdout(), "{} holds {} positions", name(out), books.position_count())?)
    }

    fn prove(&self, out: &Path, files: &[PathBuf], stop: &Stop) -> Result<()> {
        let lines = self.slice(first_replies().into_iter().map(|reply| vec![SIZE.centre(), reply]));
        let style = ProgressStyle::with_template("{spinner} {elapsed}: proved {wide_msg}")?;
        let progress =
            ProgressBar::no_length().with_style(style).with_finish(ProgressFinish::AndClear);
        // A full disk may have room again by the next time, so the work goes on.
        let save = |file| replace(out, file).unwrap_or_else(|error| warn(&format!("{error:#}")));
        let report = |moves: &[_]| progress.set_message(format_moves(moves, " "));
        let file =
            read_proofs(files)?.prove(&lines, &Budget::new(Limits::none(), stop), save, report);
        progress.finish_and_clear();
        replace(out, &file)?;
        let proof = Packed::new(&file).context("the proof is damaged")?;
        Ok(writeln!(stdout(), "{} holds {} bytes. {}", name(out), file.len(), standing(&proof))?)
    }

    fn verify(&self) -> Result<()> {
        if self.from.is_empty() {
            return self.verify_file(proof::BUILT_IN).context("the built-in proof does not hold");
        }
        self.from.iter().try_for_each(|path| {
            let file = read_bytes(path, PROOF_LIMIT).with_context(|| cannot_read(path))?;
            self.verify_file(&file).with_context(|| format!("{} is no proof", name(path)))
        })
    }

    fn verify_file(&self, file: &[u8]) -> Result<()> {
        let mut win = BlackWin::default();
        win.read(file)?;
        let (all, due) = (win.entry_count(), self.slice(0..win.entry_count()).len());
        let progress = progress_bar("positions", due)?;
        let moves = win.verify(|index| self.shard.has_pair(index), || progress.inc(1))?;
        progress.finish_and_clear();
        let plans = win.plan_count();
        writeln!(
            stdout(),
            "Checked {due} of {all} positions by playing out {moves} moves of {plans} plans."
        )?;
        match Packed::new(file).filter(|_| due == all) {
            Some(proof) => Ok(writeln!(stdout(), "{}", standing(&proof))?),
            None => Ok(()),
        }
    }

    fn slice<T>(&self, all: impl Iterator<Item = T>) -> Vec<T> {
        all.enumerate().filter(|each| self.shard.has_pair(each.0)).map(|each| each.1).collect()
    }
}

fn read_books(files: &[PathBuf]) -> Result<Books> {
    let mut books = Books::default();
    files.iter().try_for_each(|path| books.read(path)).map(|()| books)
}

fn read_proofs(files: &[PathBuf]) -> Result<BlackWin> {
    let mut win = BlackWin::default();
    for path in files {
        let read = read_bytes(path, PROOF_LIMIT).and_then(|file| win.read(&file));
        read.with_context(|| cannot_read(path))?;
    }
    Ok(win)
}

/// A sentence on how much is proved.
fn standing(proof: &Packed) -> String {
    let (beaten, all) = (proof.beaten_replies().len(), SIZE.area() - 1);
    match proof.longest_game() {
        Some(plies) => format!(
            "The proof is complete: Black wins freestyle on {SIZE} within {} moves.",
            plies.div_ceil(2)
        ),
        None => {
            format!("The proof is unfinished: it beats {beaten} of White's {all} replies to h8.")
        }
    }
}

fn name(path: &Path) -> String {
    printable(&path.to_string_lossy())
}
