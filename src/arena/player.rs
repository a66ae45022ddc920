//! The manager's side of the Gomocup dialogue with one engine, for one game.

use super::clock::Clock;
use super::memory::megabytes;
use super::process::{Answer, Process, Silence};
use super::reply::Reply;
use super::transcript::Transcript;
use super::{Ending, Entrant, Info, MatchSpec};
use crate::engine::Stop;
use crate::game::{Color, Game, Point, Size};
use crate::opening::{Action, Opening, OpeningRule};
use crate::protocol::text::wire_name;
use anyhow::{Context, Result, bail};
use std::thread;
use std::time::{Duration, Instant};

/// A reply this long past its deadline is late. An engine that is silent for longer has hung.
const HANG_LIMIT: Duration = Duration::from_secs(2);
/// The `game_type` of a game against another engine.
const ENGINE_OPPONENT: u8 = 1;

/// What an engine did to lose a game at once.
pub struct Fault {
    pub ending: Ending,
    pub detail: String,
}

impl Fault {
    pub fn new(ending: Ending, detail: impl ToString) -> Self {
        Self { ending, detail: detail.to_string() }
    }
}

pub struct Player<'a> {
    /// An index into [`MatchSpec::engines`].
    pub engine: usize,
    /// The most memory that the engine has been seen to hold.
    pub peak_bytes: Option<u64>,
    process: Process,
    clock: Clock,
    max_bytes: Option<u64>,
    /// Whether the engine knows every stone but the last.
    follows_game: bool,
    /// When the engine may be asked again.
    rested: Instant,
    stop: &'a Stop,
}

impl<'a> Player<'a> {
    /// Starts a fresh process, so that nothing is left of any earlier game.
    pub fn start(
        spec: &MatchSpec,
        engine: usize,
        limit: Duration,
        transcript: &Transcript,
        stop: &'a Stop,
    ) -> Result<Self> {
        let entrant @ Entrant { name, command, .. } = &spec.engines[engine];
        let launch = || {
            let mut player = Self {
                engine,
                peak_bytes: None,
                process: Process::spawn(entrant, transcript).with_context(|| command[0].clone())?,
                clock: Clock::new(spec.limits),
                max_bytes: spec.limits.memory_bytes(),
                follows_game: false,
                rested: Instant::now(),
                stop,
            };
            player.open_board(spec, limit)?;
            player.send_settings(spec);
            anyhow::Ok(player)
        };
        launch().with_context(|| format!("the engine {name} cannot start"))
    }

    fn open_board(&mut self, spec: &MatchSpec, limit: Duration) -> Result<()> {
        let start = start_command(spec.size);
        let deadline = Instant::now() + limit;
        self.process.send(&format!("{start}\n"));
        loop {
            match self.process.receive(deadline, self.stop).map(|answer| answer.reply) {
                Ok(Reply::Ok) => return Ok(()),
                Ok(Reply::Refusal(line)) => bail!("it answered {start} with {line:?}"),
                Ok(_) => {}
                Err(Silence::Gone(fate)) => bail!("it ended before it answered {start} ({fate})"),
                Err(Silence::Timeout) => {
                    bail!("it did not answer {start} within --startup-ms {}", limit.as_millis())
                }
            }
        }
    }

    fn send_settings(&mut self, spec: &MatchSpec) {
        let own = &spec.engines[self.engine].info;
        let general = spec
            .limits
            .info()
            .chain([Info::new("game_type", ENGINE_OPPONENT), Info::new("rule", spec.rule.code())]);
        let overridden = |info: &Info| own.iter().any(|own| own.key() == info.key());
        let settings = general.filter(|info| !overridden(info)).chain(own.iter().cloned());
        self.process.send(&settings.map(|info| info.line()).collect::<String>());
    }

    /// Asks for the next move of `game`, and tells how long the answer took.
    pub fn ask_move(&mut self, game: &Game) -> Result<(Answer, Duration), Fault> {
        let question = match game.moves().last() {
            None => "BEGIN\n".to_owned(),
            Some(Point { x, y }) if self.follows_game => format!("TURN {x},{y}\n"),
            Some(_) => {
                let stone = |(ply, Point { x, y }): (usize, &Point)| {
                    let owner = if Color::to_move_after(ply) == game.to_move() { 1 } else { 2 };
                    format!("{x},{y},{owner}\n")
                };
                let stones: String = game.moves().iter().enumerate().map(stone).collect();
                format!("BOARD\n{stones}DONE\n")
            }
        };
        self.follows_game = true;
        self.ask(&question)
    }

    pub fn ask_swap2(&mut self, game: &Game) -> Result<Reply, Fault> {
        let stones: String =
            game.moves().iter().map(|Point { x, y }| format!("{x},{y}\n")).collect();
        Ok(self.ask(&format!("SWAP2BOARD\n{stones}DONE\n"))?.0.reply)
    }

    pub fn ask_opening(&mut self, opening: &Opening) -> Result<Reply, Fault> {
        let actions = Action::format_all(opening.actions(), wire_name);
        let question = format!("OPENING {} {actions}", opening.rule());
        Ok(self.ask(&format!("{}\n", question.trim_end()))?.0.reply)
    }

    fn ask(&mut self, question: &str) -> Result<(Answer, Duration), Fault> {
        thread::sleep(self.rested.saturating_duration_since(Instant::now()));
        let allowance = self.clock.allowance();
        let asked = Instant::now();
        self.process.send(&(self.clock.info().line() + question));
        let answer = self.answer(asked, allowance + HANG_LIMIT)?;
        let time = answer.arrived.saturating_duration_since(asked);
        if time > allowance {
            let detail = format!("{} ms of {} allowed", time.as_millis(), allowance.as_millis());
            return Err(Fault::new(Ending::Late, detail));
        }
        self.check_memory()?;
        self.clock.charge(time);
        self.rested = answer.arrived + rest_after(time);
        Ok((answer, time))
    }

    /// Gomocup's judge too looks only just after each reply.
    fn check_memory(&mut self) -> Result<(), Fault> {
        self.peak_bytes = self.peak_bytes.max(self.process.resident_bytes());
        match self.peak_bytes.zip(self.max_bytes) {
            Some((peak, most)) if peak > most => {
                let detail = format!("{} of {} allowed", megabytes(peak), megabytes(most));
                Err(Fault::new(Ending::Memory, detail))
            }
            _ => Ok(()),
        }
    }

    fn answer(&mut self, asked: Instant, patience: Duration) -> Result<Answer, Fault> {
        let mut may_suggest = true;
        loop {
            let received = self.process.receive(asked + patience, self.stop);
            let answer = received.map_err(|silence| match silence {
                Silence::Gone(fate) => Fault::new(Ending::Crash, fate),
                Silence::Timeout => {
                    Fault::new(Ending::Hang, format!("no move in {} ms", patience.as_millis()))
                }
            })?;
            match answer.reply {
                Reply::Stones(_) | Reply::Swap | Reply::Decisions(_) => return Ok(answer),
                Reply::Suggest((x, y)) if may_suggest => {
                    may_suggest = false;
                    self.process.send(&format!("PLAY {x},{y}\n"));
                }
                Reply::Ok | Reply::Suggest(_) | Reply::KnowsOpeningRule => {}
                Reply::Refusal(line) => return Err(Fault::new(Ending::Refusal, line)),
            }
        }
    }

    pub fn dismiss(&mut self) {
        self.process.dismiss();
    }
}

/// Asks a process of its own, since an engine may do anything on a command that it does not know.
/// The `START` after the question brings an answer from one that ignores it.
pub fn knows_opening_rule(
    engine: &Entrant,
    rule: OpeningRule,
    size: Size,
    limit: Duration,
    stop: &Stop,
) -> bool {
    // The first game reports an engine that cannot start, with the true cause.
    let Ok(mut process) = Process::spawn(engine, &Transcript::default()) else { return true };
    process.send(&format!("OPENINGRULE {rule}\n{}\n", start_command(size)));
    let answer = process.receive(Instant::now() + limit, stop);
    process.dismiss();
    answer.is_ok_and(|answer| answer.reply == Reply::KnowsOpeningRule)
}

fn start_command(size: Size) -> String {
    match (size.width(), size.height()) {
        (width, height) if width == height => format!("START {width}"),
        (width, height) => format!("RECTSTART {width},{height}"),
    }
}

/// How long an engine is left alone after its reply. Some print their move before their search
/// has wound up, and drop the commands of an opponent that answers at once.
fn rest_after(thinking: Duration) -> Duration {
    (thinking / 16).clamp(Duration::from_micros(300), Duration::from_millis(5))
}
