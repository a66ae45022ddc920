//! What the engine says.

use super::command::PASS;
use super::text::wire_name;
use super::variant::Dialect;
use crate::engine::{Line, Progress, Request, Settings};
use crate::game::{Point, format_moves};
use crate::opening::{Action, OpeningRule};
use crate::text::{printable, quote};
use anyhow::Error;
use std::fmt;
use std::io::{self, Write};

/// The largest hash table offered to Yixin-Board, as the log2 of its KiB: 4 GiB.
const MAX_HASH_SIZE: u32 = 22;

/// How a search's lines are reported.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ProgressStyle {
    /// One message each.
    Summary,
    /// For Yixin-Board, also a mark on the best move.
    BestMove,
    /// Also `INFO` lines, which the original Yixin-Board would take for moves.
    Analysis,
}

pub enum Reply<'a> {
    Silence,
    Ok,
    /// One move, or the several of a Swap2 opening.
    Moves(Vec<Point>),
    Pass,
    Swap,
    /// The engine's turn in an opening.
    Decisions(Vec<Action>),
    /// The engine knows this rule.
    OpeningRule(OpeningRule),
    /// Answers that Yixin-Board wants as messages.
    Messages(Vec<String>),
    About,
    Forbidden(Vec<Point>),
    /// The answer to `yxshowinfo`.
    Capabilities,
    Unknown(String),
    Error(Error),
    /// A warning, which managers take as commentary.
    Notice(Error, Dialect),
    Progress(Progress<'a>, &'a Request, ProgressStyle),
}

impl Reply<'_> {
    /// Writes whole lines at once: qpiskvork loses a line that arrives in pieces.
    pub fn send(&self, output: &mut impl Write) -> io::Result<()> {
        if let Self::Silence = self {
            return Ok(());
        }
        let text = format!("{self}\n");
        log::trace!("> {}", text.trim_end());
        output.write_all(text.as_bytes())?;
        output.flush()
    }
}

impl fmt::Display for Reply<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Silence => Ok(()),
            Self::Ok => write!(f, "OK"),
            Self::Moves(moves) => write!(f, "{}", on_wire(moves)),
            Self::Pass => write!(f, "{},{}", PASS[0], PASS[1]),
            Self::Swap => write!(f, "SWAP"),
            Self::Decisions(turn) => write!(f, "DECIDE {}", Action::format_all(turn, wire_name)),
            Self::OpeningRule(rule) => write!(f, "OPENINGRULE {rule}"),
            Self::Messages(messages) => write!(f, "MESSAGE {}", messages.join("\nMESSAGE ")),
            Self::About => {
                let version = env!("CARGO_PKG_VERSION");
                write!(f, r#"name="Pentad", version="{version}", author="The Pentad authors""#)
            }
            Self::Forbidden(points) => {
                write!(f, "FORBID ")?;
                points.iter().try_for_each(|point| write!(f, "{:02}{:02}", point.x, point.y))?;
                write!(f, ".")
            }
            Self::Capabilities => {
                writeln!(f, "MESSAGE INFO MAX_THREAD_NUM {}", Settings::MAX_THREADS)?;
                write!(f, "MESSAGE INFO MAX_HASH_SIZE {MAX_HASH_SIZE}")
            }
            Self::Unknown(name) => write!(f, "UNKNOWN command {}", quote(name)),
            Self::Error(error) => write!(f, "ERROR {}", one_line(error)),
            Self::Notice(error, Dialect::Gomocup) => write!(f, "MESSAGE {}", one_line(error)),
            // Yixin-Board hides a message that starts with a word of its own, such as `INFO`.
            Self::Notice(error, Dialect::Yixin) => {
                write!(f, "MESSAGE warning: {}", one_line(error))
            }
            Self::Progress(Progress::Book(name), ..) => write!(f, "MESSAGE book {name}"),
            Self::Progress(Progress::Line(line), _, ProgressStyle::Summary) => {
                write_summary(f, line, &line.moves)
            }
            Self::Progress(Progress::Line(line), request, style) => {
                if *style == ProgressStyle::Analysis {
                    write_analysis(f, line, request)?;
                }
                write_for_yixin(f, line, request)
            }
        }
    }
}

fn on_wire(moves: &[Point]) -> String {
    moves.iter().copied().map(wire_name).collect::<Vec<_>>().join(" ")
}

/// An error may hold a path, and a path may hold anything.
fn one_line(error: &Error) -> String {
    printable(&format!("{error:#}")).chars().take(500).collect()
}

fn write_summary(f: &mut fmt::Formatter, line: &Line, moves: &[Point]) -> fmt::Result {
    let Line { depth, score, nodes, .. } = line;
    let (nps, time) = (line.nodes_per_second(), line.elapsed.as_millis());
    write!(f, "MESSAGE ")?;
    if line.rank > 0 {
        write!(f, "line {} ", line.rank + 1)?;
    }
    let pv = format_moves(moves, " ");
    write!(f, "depth {depth} eval {score} nodes {nodes} nps {nps} time {time} ")?;
    // pygomo-lib finds a depth only as two numbers around a dash.
    write!(f, "plies {depth}-{} pv {pv}", moves.len().max(*depth as usize))
}

/// Feeds the win chances that Yixin-Board draws on the board.
fn write_analysis(f: &mut fmt::Formatter, line: &Line, request: &Request) -> fmt::Result {
    writeln!(f, "INFO PV {}", line.rank)?;
    writeln!(f, "INFO NUMPV {}", request.lines)?;
    writeln!(f, "INFO DEPTH {}", line.depth)?;
    match line.score.plies_to_five() {
        Some(_) => writeln!(f, "INFO EVAL {}", line.score)?,
        None => writeln!(f, "INFO EVAL {}", line.score.value())?,
    }
    writeln!(f, "INFO WINRATE {:.2}", line.score.win_chance_in(100.0) / 100.0)?;
    writeln!(f, "INFO BESTLINE {}", on_wire(&line.moves))?;
    writeln!(f, "INFO PV DONE")
}

/// Feeds Yixin-Board's `bestline`, its marks on the best move and on lost ones, and then its log.
fn write_for_yixin(f: &mut fmt::Formatter, line: &Line, request: &Request) -> fmt::Result {
    // Yixin-Board sends the row first and numbers rows upwards; its log should match its labels.
    let last_row = request.board.size().width() - 1;
    let as_labelled = |point: &Point| Point::new(point.y, last_row - point.x);
    let labelled: Vec<_> = line.moves.iter().map(as_labelled).collect();
    if line.rank == 0 {
        writeln!(f, "MESSAGE REALTIME BEST {}", on_wire(&line.moves[..1]))?;
        writeln!(f, "MESSAGE REALTIME PV {}", format_moves(&labelled, " "))?;
        writeln!(f, "MESSAGE REALTIME VAL {}", line.score.value())?;
    }
    if line.score.is_loss() && request.lines > 1 {
        writeln!(f, "MESSAGE REALTIME LOSE {}", on_wire(&line.moves[..1]))?;
    }
    write_summary(f, line, &labelled)
}
