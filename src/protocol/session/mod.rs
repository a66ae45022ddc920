//! The state of the dialogue, and what each command does to it.

mod openings;
mod thinking;

use super::command::{Command, Coordinates};
use super::inbox::Arrival;
use super::player::Player;
use super::reply::Reply;
use super::stones::{Side, Stones};
use super::variant::Dialect;
use crate::game::{Point, Size, referee};
use anyhow::{Context, Result, ensure};
use std::io::{self, Write};
use thinking::Analysis;

const NO_BOARD: &str = "there is no board yet: send START first";

pub struct Session<W> {
    output: W,
    player: Player,
    /// `None` before the first `START`.
    stones: Option<Stones>,
    /// Points that `yxblock` keeps the engine from playing.
    blocked: Vec<Point>,
    /// Whether the engine has moved, and has heard nothing of note since.
    awaits_opponent: bool,
}

impl<W: Write> Session<W> {
    pub fn new(output: W, player: Player) -> Self {
        Self { output, player, stones: None, blocked: Vec::new(), awaits_opponent: false }
    }

    pub fn handle(&mut self, command: Command, arrival: &Arrival) -> io::Result<()> {
        let is_routine = self.player.dialect == Dialect::Yixin && command.follows_yixin_moves();
        self.awaits_opponent &= is_routine;
        self.execute(command, arrival).unwrap_or_else(Reply::Error).send(&mut self.output)?;
        if self.player.dialect == Dialect::Yixin {
            self.send_notices()?;
        }
        if self.awaits_opponent && self.player.ponders {
            self.ponder(arrival);
        }
        Ok(())
    }

    /// An error leaves the game as it was.
    fn execute(&mut self, command: Command, arrival: &Arrival) -> Result<Reply<'static>> {
        match command {
            Command::Start(size) => Ok(self.start(size)),
            Command::Restart => self.size().map(|size| self.start(size)),
            Command::Begin => self.begin(arrival),
            Command::Turn(point) => self.turn(point, arrival),
            Command::Board(block) => {
                self.think(Stones::from_block(self.size()?, &block)?, None, arrival)
            }
            Command::Swap2Board(block) => self.swap2(&block, arrival),
            Command::OpeningRule(rule) => Ok(Reply::OpeningRule(rule)),
            Command::Opening(rule, actions) => self.opening(rule, &actions, arrival),
            Command::Takeback(point) => self.stones()?.take_back(point).map(|()| Reply::Ok),
            Command::Play(point) => self.play(point),
            Command::About => Ok(Reply::About),
            Command::Info(setting) => {
                self.player.configure(setting);
                Ok(Reply::Silence)
            }
            Command::YxShowInfo => {
                self.player.dialect = Dialect::Yixin;
                Ok(Reply::Capabilities)
            }
            Command::YxBoard(block) => {
                self.stones = Some(Stones::from_block(self.size()?, &block)?.with_open_sides());
                Ok(Reply::Silence)
            }
            Command::YxShowForbid => {
                let board = self.stones()?.board();
                Ok(Reply::Forbidden(referee::forbidden_points(&board, self.player.rule())))
            }
            Command::YxNBest(lines) => self.analyse(lines, arrival),
            Command::YxSearchDefend => self.search_defences(arrival),
            Command::YxBalance(balance) => self.balance(balance, arrival),
            Command::YxOpening(step, block) => self.yixin_step(step, &block, arrival),
            Command::YxHashClear => {
                self.player.engine.clear_hash();
                Ok(Reply::Silence)
            }
            Command::YxBlock(block) => self.set_blocked(&block, true),
            Command::YxBlockUndo(block) => self.set_blocked(&block, false),
            Command::YxBlockReset => {
                self.blocked.clear();
                Ok(Reply::Silence)
            }
            // The inbox has acted on these two already.
            Command::Stop | Command::End => Ok(Reply::Silence),
            Command::Ignored => Ok(Reply::Silence),
            Command::Unknown(name) => Ok(Reply::Unknown(name)),
            Command::Malformed(error) => Err(error),
        }
    }

    fn stones(&mut self) -> Result<&mut Stones> {
        self.stones.as_mut().context(NO_BOARD)
    }

    fn size(&self) -> Result<Size> {
        self.stones.as_ref().map(Stones::size).context(NO_BOARD)
    }

    /// Yixin-Board sends `START` before every position, so settings and the hash table stay.
    fn start(&mut self, size: Size) -> Reply<'static> {
        self.stones = Some(Stones::new(size));
        self.player.clock.new_game();
        Reply::Ok
    }

    fn begin(&mut self, arrival: &Arrival) -> Result<Reply<'static>> {
        ensure!(self.stones()?.is_empty(), "BEGIN needs an empty board: send RESTART first");
        let stones = Stones::new(self.size()?);
        self.think(stones, None, arrival)
    }

    fn turn(&mut self, coordinates: Coordinates, arrival: &Arrival) -> Result<Reply<'static>> {
        let mut stones = self.stones()?.clone();
        let point = stones.vacant_or_pass(coordinates)?;
        stones.give_move_to_opponent();
        // Piskvork resends the board when a five dies, but not when a foul does.
        let dies = point.is_some_and(|point| {
            self.player.is_continuous()
                && referee::foul(&stones.board(), self.player.rule(), stones.to_move(), point)
                    .is_some()
        });
        stones.play(point);
        if dies {
            stones.kill_last();
        }
        self.think(stones, None, arrival)
    }

    fn play(&mut self, coordinates: Coordinates) -> Result<Reply<'static>> {
        let stones = self.stones()?;
        let point = stones.vacant_or_pass(coordinates)?;
        stones.give_move_to_engine();
        stones.play(point);
        Ok(point.map_or(Reply::Pass, |point| Reply::Moves(vec![point])))
    }

    fn analyse(&mut self, lines: usize, arrival: &Arrival) -> Result<Reply<'static>> {
        let mut stones = self.stones()?.clone();
        stones.seat(Side::Engine);
        self.think(stones, Some(Analysis { lines, lost: Vec::new() }), arrival)
    }

    fn set_blocked(&mut self, block: &[Coordinates], blocked: bool) -> Result<Reply<'static>> {
        let points = self.stones()?.points(block)?;
        self.blocked.retain(|point| !points.contains(point));
        if blocked {
            self.blocked.extend(points);
        }
        Ok(Reply::Silence)
    }

    fn send_notices(&mut self) -> io::Result<()> {
        let dialect = self.player.dialect;
        let mut notices = self.player.take_notices().into_iter();
        notices.try_for_each(|error| Reply::Notice(error, dialect).send(&mut self.output))
    }
}
