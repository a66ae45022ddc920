//! The thread that reads commands, and so can interrupt a search.

use super::command::Command;
use super::parser::Parser;
use super::text;
use crate::engine::Stop;
use std::io::BufRead;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::{Duration, Instant};

/// How long searches may go on after the input ends, so that the last is over within 5 s.
const GRACE: Duration = Duration::from_millis(4800);

pub struct Letter {
    pub command: Command,
    pub arrival: Arrival,
}

/// What a search must know about the command that asked for it.
pub struct Arrival {
    pub received: Instant,
    /// Raised by the first interruption that follows the command, and by none before it.
    pub stop: Stop,
}

/// Starts reading `input`. The channel closes after `END`, or at the end of input.
pub fn open(input: impl BufRead + Send + 'static) -> Receiver<Letter> {
    let (sender, receiver) = mpsc::channel();
    // Never joined: a read cannot be cancelled, and the process must not wait for one.
    thread::spawn(move || {
        if let Some(stop) = deliver(input, sender) {
            thread::sleep(GRACE);
            stop.raise();
        }
    });
    receiver
}

/// Sends every command. If the input just ends, returns the signal of those not yet interrupted.
fn deliver(input: impl BufRead, sender: Sender<Letter>) -> Option<Stop> {
    let send = |command, stop: &Stop| {
        let arrival = Arrival { received: Instant::now(), stop: stop.clone() };
        sender.send(Letter { command, arrival }).ok()
    };
    let mut parser = Parser::default();
    let mut stop = Stop::new();
    for command in text::lines(input).filter_map(|line| parser.feed(line)) {
        if command.interrupts() {
            std::mem::take(&mut stop).raise();
        }
        if matches!(command, Command::End) {
            return None;
        }
        send(command, &stop)?;
    }
    if let Some(refusal) = parser.finish() {
        send(refusal, &stop)?;
    }
    Some(stop)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_interruption_reaches_the_requests_before_it_and_no_others() {
        for interruption in ["YXSTOP", "INFO timeout_turn 0"] {
            let input = format!("BEGIN\nBEGIN\n{interruption}\nBEGIN\nINFO timeout_turn 1\n");
            let (sender, receiver) = mpsc::channel();
            deliver(input.as_bytes(), sender);
            let requests =
                receiver.iter().filter(|letter| matches!(letter.command, Command::Begin));
            let stopped: Vec<_> = requests.map(|letter| letter.arrival.stop.is_raised()).collect();
            assert_eq!(stopped, [true, true, false]);
        }
    }
}
