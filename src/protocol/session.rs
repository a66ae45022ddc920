//! The state of the dialogue, and what each command does to it.

use super::command::{Command, Coordinates};
use super::inbox::{Arrival, Letter};
use super::reply::Reply;
use super::setup::Setup;
use super::stones::{Side, Stones};
use super::variant::Dialect;
use crate::engine::{Request, Swap2};
use crate::game::{Game, Point, Size, referee};
use anyhow::{Context, Result, ensure};
use std::io::{self, Write};
use std::time::Instant;

const NO_BOARD: &str = "there is no board yet: send START first";

pub struct Session<W> {
    output: W,
    setup: Setup,
    /// `None` before the first `START`.
    stones: Option<Stones>,
    /// Points that `yxblock` keeps the engine from playing.
    blocked: Vec<Point>,
}

impl<W: Write> Session<W> {
    pub fn new(output: W, setup: Setup) -> Self {
        Self { output, setup, stones: None, blocked: Vec::new() }
    }

    pub fn handle(&mut self, letter: Letter) -> io::Result<()> {
        let reply = self.execute(letter.command, &letter.arrival).unwrap_or_else(Reply::Error);
        reply.send(&mut self.output)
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
            Command::Takeback(point) => self.stones()?.take_back(point).map(|()| Reply::Ok),
            Command::Play(point) => self.play(point),
            Command::About => Ok(Reply::About),
            Command::Info(setting) => {
                self.setup.configure(setting);
                Ok(Reply::Silence)
            }
            Command::YxShowInfo => {
                self.setup.dialect = Dialect::Yixin;
                Ok(Reply::Capabilities)
            }
            Command::YxBoard(block) => {
                self.stones = Some(Stones::from_block(self.size()?, &block)?);
                Ok(Reply::Silence)
            }
            Command::YxShowForbid => {
                let board = self.stones()?.board();
                Ok(Reply::Forbidden(referee::forbidden_points(&board, self.setup.rule())))
            }
            Command::YxNBest(lines) => self.analyse(lines, arrival),
            Command::YxHashClear => {
                self.setup.engine.clear_hash();
                Ok(Reply::Silence)
            }
            Command::YxBlock(block) => self.set_blocked(&block, true),
            Command::YxBlockUndo(block) => self.set_blocked(&block, false),
            Command::YxBlockReset => {
                self.blocked.clear();
                Ok(Reply::Silence)
            }
            // The inbox has acted on these two already.
            Command::YxStop | Command::End => Ok(Reply::Silence),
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
        self.setup.clock.new_game();
        Reply::Ok
    }

    fn begin(&mut self, arrival: &Arrival) -> Result<Reply<'static>> {
        ensure!(self.stones()?.is_empty(), "BEGIN needs an empty board: send RESTART first");
        let stones = Stones::new(self.size()?);
        self.think(stones, None, arrival)
    }

    fn turn(&mut self, coordinates: Coordinates, arrival: &Arrival) -> Result<Reply<'static>> {
        let mut stones = self.stones()?.clone();
        let point = stones.vacant(coordinates)?;
        stones.give_move_to(Side::Opponent);
        // Piskvork resends the board when a five dies, but not when a foul does.
        let dies = self.setup.is_continuous()
            && referee::foul(&stones.board(), self.setup.rule(), stones.to_move(), point).is_some();
        stones.play(point);
        if dies {
            stones.kill(point);
        }
        self.think(stones, None, arrival)
    }

    fn play(&mut self, coordinates: Coordinates) -> Result<Reply<'static>> {
        let stones = self.stones()?;
        let point = stones.vacant(coordinates)?;
        stones.give_move_to(Side::Engine);
        stones.play(point);
        Ok(Reply::Moves(vec![point]))
    }

    fn analyse(&mut self, lines: usize, arrival: &Arrival) -> Result<Reply<'static>> {
        let mut stones = self.stones()?.clone();
        stones.seat(Side::Engine);
        self.think(stones, Some(lines), arrival)
    }

    fn set_blocked(&mut self, block: &[Coordinates], blocked: bool) -> Result<Reply<'static>> {
        let points = self.stones()?.points(block)?;
        self.blocked.retain(|point| !points.contains(point));
        if blocked {
            self.blocked.extend(points);
        }
        Ok(Reply::Silence)
    }

    /// Moves in `stones`, which only then becomes the game. `analysis` asks for that many lines.
    fn think(
        &mut self,
        mut stones: Stones,
        analysis: Option<usize>,
        arrival: &Arrival,
    ) -> Result<Reply<'static>> {
        let limits = self.setup.clock.limits(arrival.received);
        let request = Request {
            lines: analysis.unwrap_or(1),
            analysis: analysis.is_some(),
            excluded: self.blocked.iter().copied().filter(|&p| stones.size().contains(p)).collect(),
            ..Request::on_board(stones.board(), self.setup.rule(), stones.to_move(), limits)
        };
        log::debug!("{} to move under {}, {limits:?}", request.to_move, request.rule);
        self.send_notices()?;
        let decision = self.setup.engine.think(&request, &arrival.stop, &mut |progress| {
            if Reply::Progress(progress, &request, self.setup.dialect)
                .send(&mut self.output)
                .is_err()
            {
                // Nobody is listening. Sending the move will fail too, and end the session.
                arrival.stop.raise();
            }
        })?;
        self.setup.clock.charge(&limits, Instant::now());
        stones.play(decision.best);
        self.stones = Some(stones);
        Ok(Reply::Moves(vec![decision.best]))
    }

    fn swap2(&mut self, block: &[Coordinates], arrival: &Arrival) -> Result<Reply<'static>> {
        let mut stones = Stones::new(self.size()?);
        let mut game = Game::new(self.setup.rule(), stones.size());
        for &coordinates in block {
            let point = stones.vacant(coordinates)?;
            game.play(point)?;
            stones.play(point);
        }
        let limits = self.setup.clock.limits(arrival.received);
        let choice = self.setup.engine.swap2(&game, limits, &arrival.stop)?;
        self.setup.clock.charge(&limits, Instant::now());
        self.send_notices()?;
        let reply = match choice {
            Swap2::Swap => Reply::Swap,
            Swap2::Place(points) => {
                points.iter().for_each(|&point| stones.play(point));
                Reply::Moves(points)
            }
        };
        // Whatever the choice, a plain TURN after it is the opponent's move in the next colour.
        stones.seat(Side::Opponent);
        self.stones = Some(stones);
        Ok(reply)
    }

    fn send_notices(&mut self) -> io::Result<()> {
        let mut notices = self.setup.take_notices().into_iter();
        notices.try_for_each(|error| Reply::Notice(error).send(&mut self.output))
    }
}
