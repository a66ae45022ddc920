//! One run of the command, over one game or many.

use super::games::{self, Extent, Game};
use super::log::{Log, Question};
use super::outputs::{Contents, Outputs};
use super::text;
use crate::cli::study::input::{explain, rule_notice};
use crate::cli::{on_interrupt, report, warn};
use crate::engine::Stop;
use crate::files::remark;
use crate::record::{Choices, Record, Variation};
use crate::study::error_json;
use crate::study::review::{Effort, LineGame, Review, Survey};
use crate::text::printable;
use crate::web::review::Section;
use anyhow::{Error, Result, anyhow, bail, ensure};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use std::io::{self, Write};
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

pub struct Plan {
    pub arguments: Vec<PathBuf>,
    pub choices: Choices,
    pub extent: Extent,
    pub effort: Effort,
    pub threads: usize,
    pub is_json: bool,
    pub outputs: Outputs,
}

struct Run<'a> {
    plan: &'a Plan,
    stop: Stop,
    log: Option<Log>,
    contents: Contents,
    finished: usize,
    failures: usize,
    /// The first failure to print. The files are written even if a pager closes the output early.
    printed: io::Result<()>,
    /// What ends the run early.
    fatal: Option<Error>,
}

impl Plan {
    pub fn run(&self) -> Result<()> {
        self.outputs.check(&self.arguments)?;
        let stop = Stop::new();
        let interrupted = stop.clone();
        on_interrupt(move || interrupted.raise())?;
        let default_log = self.outputs.default_log().filter(|_| self.has_several());
        let log = self.outputs.log.clone().or(default_log).map(|path| Log::open(&path));
        let log = log.transpose()?;
        if let Some(log) = log.as_ref().filter(|log| log.earlier_count() > 0) {
            let (count, path) = (log.earlier_count(), log.path().display());
            remark(&format!("Going on from {path}. Reviews that it holds: {count}."));
        }
        let (contents, printed, fatal) = (Contents::default(), Ok(()), None);
        let mut run =
            Run { plan: self, stop, log, contents, finished: 0, failures: 0, printed, fatal };
        let _ = self.arguments.iter().try_for_each(|argument| {
            let take = |game| run.take(argument, game);
            games::for_each(argument, self.choices.clone(), self.extent, take)
        });
        run.finish()
    }

    fn has_several(&self) -> bool {
        let is_match = self.arguments[0].is_dir() && self.choices.game.is_none();
        self.extent.all_games || self.extent.side_lines || self.arguments.len() > 1 || is_match
    }

    fn has_files(&self) -> bool {
        self.outputs.paths().next().is_some()
    }
}

impl Run<'_> {
    fn take(&mut self, argument: &Path, game: Result<Game>) -> ControlFlow<()> {
        let game = match game {
            Ok(game) => game,
            Err(error) => {
                self.fail(error);
                return self.goes_on();
            }
        };
        let (before, is_for_sgf) = (self.finished, self.plan.outputs.sgf.is_some());
        let mut annotated = is_for_sgf.then(|| game.record.clone());
        let flow = game.lines().try_for_each(|(line, line_game)| {
            let (name, end) = (Name { argument, game: &game, line }, line_game.end);
            match self.review(line_game) {
                Ok(review) => {
                    annotated.iter_mut().for_each(|record| review.annotate(record, end));
                    self.present(review, &name);
                }
                Err(error) if self.stop.is_raised() => self.fatal = Some(error),
                Err(error) if self.plan.has_several() => {
                    self.fail(error.context(name.in_words(self.plan, "game")));
                }
                Err(error) => self.fail(error),
            }
            self.goes_on()
        });
        if let Some(annotated) = annotated.filter(|_| self.finished > before) {
            self.contents.add_tree(&annotated);
        }
        flow
    }

    fn goes_on(&self) -> ControlFlow<()> {
        let is_unheard = self.printed.is_err() && !self.plan.has_files();
        if self.fatal.is_some() || is_unheard {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        }
    }

    fn review(&mut self, LineGame { record, game, .. }: LineGame) -> Result<Review> {
        let Plan { effort, threads, .. } = *self.plan;
        let question = Question::new(&game, &record.opening, effort);
        let logged = self.log.as_ref().map(|log| log.find(&question, &game)).transpose()?;
        if let Some(survey) = logged.flatten() {
            return Review::new(record, game, survey);
        }
        let survey = survey(&record, &game, effort, threads, &self.stop)?;
        if let Some(log) = &mut self.log {
            // The review is good all the same, and is written with those before it.
            self.fatal = log.add(question, &survey).err();
        }
        Review::new(record, game, survey)
    }

    fn present(&mut self, review: Review, name: &Name) {
        let plan = self.plan;
        let heading = plan.has_several().then(|| name.in_words(plan, "Game") + ". ");
        let heading = printable(&heading.unwrap_or_default()).to_string();
        if let Some(breach) = &review.breach {
            warn(&format!("{heading}{breach:#}, so its opening has no verdicts"));
        }
        let source = heading + &rule_notice(review.record());
        self.print(match (plan.is_json, plan.has_several()) {
            (true, _) => format!("{}\n", name.json(plan, &review)),
            (false, true) => format!("{source}\n{}\n", text::full(&review)),
            (false, false) => format!("{source}\n{}", text::full(&review)),
        });
        self.finished += 1;
        if plan.outputs.html.is_some() {
            self.contents.sections.push(Section { review, source });
        }
    }

    /// With several games, the rest go on.
    fn fail(&mut self, error: Error) {
        let error = anyhow!(explain(&error));
        if !self.plan.has_several() {
            self.fatal = Some(error);
            return;
        }
        self.failures += 1;
        report(&error);
        if self.plan.is_json {
            self.print(format!("{}\n", error_json(&error)));
        }
    }

    fn print(&mut self, text: String) {
        if self.printed.is_ok() {
            self.printed = io::stdout().write_all(text.as_bytes());
        }
    }

    fn finish(mut self) -> Result<()> {
        let Plan { outputs, is_json, .. } = self.plan;
        if self.finished > 0 {
            outputs.write(&self.contents)?;
            for path in outputs.paths().filter(|_| !is_json) {
                self.print(format!("Wrote {}\n", printable(&path.to_string_lossy())));
            }
        }
        let is_of_use = |log: &Log| self.fatal.is_some() && self.finished + log.earlier_count() > 0;
        let kept = match self.log {
            Some(log) if outputs.log.is_some() || is_of_use(&log) => Some(log),
            log => log.map(Log::delete).transpose().map(|_| None)?,
        };
        match (self.fatal, kept) {
            (Some(_), Some(log)) if self.stop.is_raised() => bail!(
                "stopped. Reviews finished: {}. The same command goes on from {}",
                self.finished,
                log.path().display()
            ),
            (Some(error), _) => return Err(error),
            (None, _) => self.printed?,
        }
        ensure!(self.failures == 0, "{} of the games could not be reviewed", self.failures);
        Ok(())
    }
}

/// What tells one review of a run from the others.
struct Name<'a> {
    argument: &'a Path,
    game: &'a Game,
    line: Option<usize>,
}

impl Name<'_> {
    /// A library's games are its lines.
    fn number(&self) -> usize {
        self.line.filter(|_| self.game.is_library()).unwrap_or(self.game.number)
    }

    fn in_words(&self, plan: &Plan, word: &str) -> String {
        let file = (plan.arguments.len() > 1).then(|| format!(" of {}", self.argument.display()));
        let line = self.line.filter(|_| !self.game.is_library());
        let line = line.map(|number| format!(", variation {number}"));
        format!("{word} {}{}{}", self.number(), file.unwrap_or_default(), line.unwrap_or_default())
    }

    fn json(&self, plan: &Plan, review: &Review) -> serde_json::Value {
        let mut json = review.to_json(self.number());
        if plan.arguments.len() > 1 {
            json["file"] = self.argument.to_string_lossy().into();
        }
        if let Some(line) = self.line {
            json["variation"] = line.into();
        }
        json
    }
}

/// Shows a progress bar if standard error is a terminal.
pub fn survey(
    record: &Record,
    game: &Variation,
    effort: Effort,
    threads: usize,
    stop: &Stop,
) -> Result<Survey> {
    let style = ProgressStyle::with_template("Reviewing {bar:40} {pos}/{len} positions");
    let bar = ProgressBar::new(game.moves().len() as u64 + 1);
    let bar = bar.with_style(style?).with_finish(ProgressFinish::AndClear);
    Survey::new(game, &record.opening, effort, threads, stop, &|done| bar.set_position(done as u64))
}
