//! `pentad review`.

mod text;

use super::input::{Input, SETUP_OPTIONS, check_output, referee};
use super::{Budget, Threads};
use crate::cli::report;
use crate::engine::Stop;
use crate::files::replace_with;
use crate::files::{printable, replace};
use crate::record::{Loaded, Source};
use crate::record::{Record, Tree, Variation};
use crate::study::{Effort, Review, error_json};
use anyhow::{Context, Result, ensure};
use clap::Args;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use std::ffi::OsString;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

#[derive(Args)]
#[command(after_help = "Without --nodes or --time-ms, each game gets up to 16 seconds.")]
pub struct ReviewGames {
    /// A game file, or moves such as h8 i9 g7
    #[arg(value_name = "FILE-or-MOVES", required_unless_present_any = SETUP_OPTIONS)]
    words: Vec<OsString>,
    /// Review every game of a collection
    #[arg(long, conflicts_with = "game")]
    all: bool,
    #[command(flatten)]
    budget: Budget,
    #[command(flatten)]
    threads: Threads,
    /// Print one line of JSON for each game
    #[arg(long)]
    json: bool,
    /// Also write a web page with the board, a graph and the better lines
    #[arg(long, value_name = "PAGE", num_args = 0..=1, default_missing_value = "review.html")]
    html: Option<PathBuf>,
    /// Also write the game as SGF, with the verdicts as comments and the better lines as variations
    #[arg(long, value_name = "FILE")]
    sgf: Option<PathBuf>,
    #[command(flatten)]
    input: Input,
}

impl ReviewGames {
    pub fn run(self) -> Result<()> {
        let source = self.input.open(&self.words)?;
        self.check_outputs(&source)?;
        let games =
            if self.all { source.games() } else { Box::new([source.chosen_game()].into_iter()) };
        let has_files = self.html.is_some() || self.sgf.is_some();
        let (mut reviews, mut failures, mut printed) = (Vec::new(), 0, Ok(()));
        for game in games {
            match game.and_then(|game| self.review(game)) {
                Ok((text, review)) => {
                    printed = printed.and_then(|()| write!(io::stdout(), "{text}"));
                    reviews.extend(has_files.then_some(review));
                }
                Err(error) if !self.all => return Err(error),
                Err(error) => {
                    failures += 1;
                    report(&error);
                    if self.json {
                        printed =
                            printed.and_then(|()| writeln!(io::stdout(), "{}", error_json(&error)));
                    }
                }
            }
            // The files are written even if a pager closes the output early.
            if printed.is_err() && !has_files {
                break;
            }
        }
        self.write_files(&reviews)?;
        printed?;
        ensure!(failures == 0, "{failures} of the games could not be reviewed");
        Ok(())
    }

    fn effort(&self) -> Effort {
        let time = self.budget.limits().and_then(|limits| limits.turn);
        self.budget.nodes.map(Effort::Nodes).or(time.map(Effort::Time)).unwrap_or(Effort::Standard)
    }

    fn check_outputs(&self, source: &Source) -> Result<()> {
        let outputs = [("html", &self.html, "web page"), ("sgf", &self.sgf, "SGF")];
        for (option, path, kind) in outputs {
            let Some(path) = path else { continue };
            let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
            let is_that_kind =
                extension == option || (extension.as_str(), option) == ("htm", "html");
            let shown = path.display();
            ensure!(
                is_that_kind || !path.is_file(),
                "--{option} would replace {shown}, which is no {kind}"
            );
            check_output(path, source)?;
        }
        Ok(())
    }

    /// The review, and what to print of it.
    fn review(&self, mut loaded: Loaded) -> Result<(String, Review)> {
        let game = referee(&mut loaded)?;
        let Loaded { record, number, .. } = loaded;
        let notice = record.rule_notice();
        let effort = self.effort();
        let review = search(record, game, effort, self.threads.count, &Stop::new());
        let review =
            if self.all { review.with_context(|| format!("game {number}")) } else { review }?;
        review.breach.iter().for_each(|breach| crate::cli::warn(&format!("{breach:#}")));
        let text = match (self.json, self.all) {
            (true, _) => format!("{}\n", review.to_json(number)),
            (false, true) => format!("Game {number}. {notice}\n{}\n", text::full(&review)),
            (false, false) => format!("{notice}\n{}", text::full(&review)),
        };
        Ok((text, review))
    }

    fn write_files(&self, reviews: &[Review]) -> Result<()> {
        if reviews.is_empty() {
            return Ok(());
        }
        if let Some(path) = &self.html {
            let reviews: Vec<_> = reviews
                .iter()
                .map(|review| crate::web::review::Section {
                    review,
                    source: review.record().rule_notice(),
                })
                .collect();
            replace_with(path, |file| crate::web::review::write_page(file, &reviews))?;
        }
        if let Some(path) = &self.sgf {
            replace(
                path,
                reviews
                    .iter()
                    .map(|one| {
                        let mut record = one.record().clone();
                        let end = record.tree.end_of(Tree::ROOT);
                        one.annotate(&mut record, end);
                        record.to_sgf()
                    })
                    .collect::<String>(),
            )?;
        }
        let announce =
            |path: &Path| writeln!(io::stdout(), "Wrote {}", printable(&path.to_string_lossy()));
        let mut written = self.html.iter().chain(&self.sgf).filter(|_| !self.json);
        Ok(written.try_for_each(|path| announce(path))?)
    }
}

/// Reviews a game with the standard effort, and words its mistakes and its result.
pub fn summary(record: Record, game: Variation, threads: usize) -> Result<String> {
    Ok(text::summary(&search(record, game, Effort::Standard, threads, &Stop::new())?))
}

/// Shows a progress bar if standard error is a terminal.
fn search(
    record: Record,
    game: Variation,
    effort: Effort,
    threads: usize,
    stop: &Stop,
) -> Result<Review> {
    let style = ProgressStyle::with_template("Reviewing {bar:40} {pos}/{len} positions")?;
    let bar = ProgressBar::new(game.moves().len() as u64 + 1).with_style(style);
    let bar = bar.with_finish(ProgressFinish::AndClear);
    Review::search(record, game, effort, threads, stop, &|done| bar.set_position(done as u64))
}
