//! The toolbox's commands for players: `play`, `analyse` and `review`.

use super::parse_size;
use crate::engine::{Level, Limits};
use crate::game::{Color, Game, Rule, Size};
use crate::record::{Choices, Loaded};
use crate::study::{Analysis, Effort, Review, Session, sides_of};
use anyhow::{Result, bail, ensure};
use clap::{Args, Subcommand, value_parser};
use std::ffi::{OsStr, OsString};
use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};
use std::time::Duration;

const DEFAULT_LEVEL: i64 = 3;
const DEFAULT_ANALYSIS_TIME: Duration = Duration::from_secs(2);
/// What shells report for a program ended by Ctrl-C.
const INTERRUPTED: i32 = 130;

#[derive(Subcommand)]
pub enum Command {
    /// Play against the engine in the terminal
    Play(Play),
    /// Find the best moves in a position
    #[command(alias = "analyze")]
    Analyse(Analyse),
    /// Evaluate every move of a game, and name the mistakes
    Review(ReviewGame),
}

impl Command {
    pub fn run(self) -> Result<()> {
        match self {
            Self::Play(play) => play.run(),
            Self::Analyse(analyse) => analyse.run(),
            Self::Review(review) => review.run(),
        }
    }
}

#[derive(Args)]
struct Setting {
    /// freestyle, standard, renju, caro or caro-overline [default: the file's, or freestyle]
    #[arg(long)]
    rule: Option<Rule>,
    /// Board size, such as 19 or 20x15 [default: the file's, or 15]
    #[arg(long, value_parser = parse_size)]
    size: Option<Size>,
}

impl Setting {
    fn load(&self, argument: &Path, game: Option<usize>) -> Result<Loaded> {
        let choices = Choices { rule: self.rule, size: self.size, game };
        let loaded = Loaded::from_argument(argument, choices)?;
        for warning in &loaded.warnings {
            eprintln!("warning: {warning}");
        }
        Ok(loaded)
    }
}

#[derive(Args)]
struct Input {
    /// A .psq, SGF or move-list file, or moves such as h8 i9 g7
    #[arg(value_name = "FILE-or-MOVES", required = true)]
    words: Vec<OsString>,
    #[command(flatten)]
    setting: Setting,
    /// Which game of an SGF collection [default: 1]
    #[arg(long, value_name = "N")]
    game: Option<NonZeroUsize>,
}

impl Input {
    fn argument(&self) -> PathBuf {
        self.words.join(OsStr::new(" ")).into()
    }

    fn load(&self) -> Result<Loaded> {
        self.setting.load(&self.argument(), self.game.map(NonZeroUsize::get))
    }
}

#[derive(Args)]
#[group(multiple = false)]
struct Budget {
    /// Search each position for N nodes, which gives the same result on every run
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..))]
    nodes: Option<u64>,
    /// Search each position for N milliseconds
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..))]
    time_ms: Option<u32>,
}

impl Budget {
    fn limits(&self) -> Option<Limits> {
        let turn = self.time_ms.map(|time| Limits::turn(Duration::from_millis(time.into())));
        self.nodes.map(Limits::nodes).or(turn)
    }
}

#[derive(Args)]
pub struct Play {
    #[command(flatten)]
    setting: Setting,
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
    resume: Option<PathBuf>,
}

impl Play {
    fn run(self) -> Result<()> {
        let loaded = self.resume.as_ref().map(|game| self.setting.load(game, None)).transpose()?;
        let saved = loaded.as_ref().and_then(|loaded| sides_of(&loaded.record));
        let (game, greeting) = match loaded {
            Some(loaded) => (loaded.record.game.clone(), loaded.rule_notice()),
            None => {
                let Setting { rule, size } = self.setting;
                let game = Game::new(rule.unwrap_or_default(), size.unwrap_or(Size::STANDARD));
                (game, "Get five in a row. Type a point such as h8, or help.".to_owned())
            }
        };
        let (color, level) = saved.unwrap_or((game.to_move(), Level::new(DEFAULT_LEVEL)?));
        let turn = Duration::from_millis(self.time_ms.into());
        let mut session =
            Session::new(game, self.color.unwrap_or(color), self.level.unwrap_or(level), turn);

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

#[derive(Args)]
#[command(after_help = "Without --nodes or --time-ms, the search takes up to 2 seconds.")]
pub struct Analyse {
    #[command(flatten)]
    input: Input,
    /// Analyse the position after the first N moves [default: all]
    #[arg(long, value_name = "N")]
    ply: Option<usize>,
    #[command(flatten)]
    budget: Budget,
    /// How many of the best moves to show
    #[arg(long, value_name = "N", default_value = "3")]
    lines: NonZeroUsize,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

impl Analyse {
    fn run(self) -> Result<()> {
        let loaded = self.input.load()?;
        let limits = self.budget.limits().unwrap_or_else(|| Limits::turn(DEFAULT_ANALYSIS_TIME));
        let analysis = Analysis::new(&loaded.record.game, self.ply, limits, self.lines.get())?;
        if self.json {
            writeln!(io::stdout(), "{}", analysis.to_json(loaded.rule_source))?;
        } else {
            write!(io::stdout(), "{}\n\n{analysis}", loaded.rule_notice())?;
        }
        Ok(())
    }
}

#[derive(Args)]
#[command(after_help = "Without --nodes or --time-ms, the whole game gets up to 16 seconds.")]
pub struct ReviewGame {
    #[command(flatten)]
    input: Input,
    #[command(flatten)]
    budget: Budget,
    /// Also write a web page with the board, a graph and the better lines
    #[arg(long, value_name = "PAGE", num_args = 0..=1, default_missing_value = "review.html")]
    html: Option<PathBuf>,
}

impl ReviewGame {
    fn run(self) -> Result<()> {
        let loaded = self.input.load()?;
        ensure!(!loaded.record.game.moves().is_empty(), "the game has no move to review");
        if let Some(page) = self.html.as_ref().filter(|page| page.is_file()) {
            let is_page = |extension: &OsStr| {
                ["html", "htm"].iter().any(|known| extension.eq_ignore_ascii_case(known))
            };
            ensure!(
                page.extension().is_some_and(is_page),
                "--html would replace {}, which is no web page",
                page.display()
            );
        }
        let notice = loaded.rule_notice();
        writeln!(io::stdout(), "{notice}")?;
        let effort = self.budget.limits().map_or_else(Effort::shared, Effort::Fixed);
        let review = Review::new(loaded.record, effort)?;
        // The page is written even if a pager closes the output early.
        let written = self.html.as_ref().map(|page| review.write_page(page, &notice));
        write!(io::stdout(), "{review}")?;
        if let Some((page, written)) = self.html.zip(written) {
            written?;
            writeln!(io::stdout(), "Wrote {}", page.display())?;
        }
        Ok(())
    }
}

fn parse_color(text: &str) -> Result<Color> {
    match text.to_lowercase().as_str() {
        "black" | "b" => Ok(Color::Black),
        "white" | "w" => Ok(Color::White),
        _ => bail!("expected black or white"),
    }
}

fn parse_level(text: &str) -> Result<Level> {
    Level::new(text.parse()?)
}
