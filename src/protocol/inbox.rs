//! The thread that reads commands, and so can interrupt a search.

use super::command::Command;
use super::interruption::{Interruption, Signals};
use super::lines;
use super::parser::{MAX_LINE_BYTES, Parser};
use std::io::{self, BufRead};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::{Duration, Instant};

/// How long searches may go on after the input ends, so that the last is over within 5 s.
const GRACE: Duration = Duration::from_millis(4800);

/// Reading needs little, and a stack counts against a limit on address space.
const STACK_BYTES: usize = 256 * 1024;

/// What a search must know about the command that asked for it.
pub struct Arrival {
    pub received: Instant,
    /// Raised by what follows the command.
    pub signals: Signals,
}

impl Arrival {
    /// The same arrival, for a search that nothing milder than `mildest` may end.
    pub fn deaf_below(&self, mildest: Interruption) -> Self {
        Self { received: self.received, signals: self.signals.deaf_below(mildest) }
    }
}

/// Starts reading `input`. The channel closes after `END`, or at the end of input.
pub fn open(input: impl BufRead + Send + 'static) -> io::Result<Receiver<(Command, Arrival)>> {
    let (sender, receiver) = mpsc::channel();
    // Never joined: a read cannot be cancelled, and the process must not wait for one.
    thread::Builder::new().stack_size(STACK_BYTES).spawn(move || {
        if let Some(mut signals) = deliver(input, sender) {
            signals.raise(Interruption::Line);
            thread::sleep(GRACE);
            signals.raise(Interruption::EndOfInput);
        }
    })?;
    Ok(receiver)
}

/// Sends every command. If the input just ends, returns the signals that have yet to be raised.
fn deliver(input: impl BufRead, sender: Sender<(Command, Arrival)>) -> Option<Signals> {
    let send = |command, signals: &Signals| {
        sender.send((command, Arrival { received: Instant::now(), signals: signals.clone() })).ok()
    };
    let mut parser = Parser::default();
    let mut signals = Signals::default();
    for line in lines::read(input, MAX_LINE_BYTES) {
        signals.raise(Interruption::Line);
        let Some(command) = parser.feed(&line) else { continue };
        signals.raise(command.interruption(parser.dialect()));
        if matches!(command, Command::End) {
            return None;
        }
        send(command, &signals)?;
    }
    if let Some(refusal) = parser.finish() {
        send(refusal, &signals)?;
    }
    Some(signals)
}

#[cfg(test)]
mod tests {
    use super::*;
    use Interruption::*;

    /// What has interrupted each `BEGIN` of `input`, once all is read.
    fn interruptions(input: &str) -> Vec<Option<Interruption>> {
        let (sender, receiver) = mpsc::channel();
        deliver(input.as_bytes(), sender);
        let requests = receiver.iter().filter(|(command, _)| matches!(command, Command::Begin));
        requests.map(|(_, arrival)| arrival.signals.most_urgent()).collect()
    }

    #[test]
    fn an_interruption_reaches_the_requests_before_it_and_no_others() {
        for command in ["YXSTOP", "stop", "INFO timeout_turn 0"] {
            let input = format!("BEGIN\nBEGIN\n{command}\nBEGIN\nINFO timeout_turn 1\nBEGIN\n");
            assert_eq!(interruptions(&input), [Some(MoveNow), Some(MoveNow), Some(Line), None]);
        }
    }

    #[test]
    fn only_yixin_board_leaves_a_search_by_starting_again() {
        for command in ["start 15", "start 15 15", "RECTSTART 20,15", "RESTART"] {
            let input = format!("BEGIN\n{command}\n");
            assert_eq!(interruptions(&input), [Some(Line)]);
            assert_eq!(interruptions(&format!("yxshowinfo\n{input}")), [Some(NewPosition)]);
        }
    }

    #[test]
    fn a_block_is_heard_from_its_first_line() {
        assert_eq!(interruptions("BEGIN\r\n\r\n"), [None]);
        assert_eq!(interruptions("BEGIN\nBOARD\n"), [Some(Line)]);
    }
}
