//! How the input cuts short the searches that it asked for earlier.

use crate::engine::Stop;

/// From the mildest to the most urgent. A search that yields to one yields to all after it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Interruption {
    /// Any line at all.
    Line,
    /// The input ended some seconds ago.
    EndOfInput,
    /// Yixin-Board has left the position for another.
    NewPosition,
    /// `END`.
    Exit,
    MoveNow,
}

impl Interruption {
    const ALL: [Self; 5] =
        [Self::Line, Self::EndOfInput, Self::NewPosition, Self::Exit, Self::MoveNow];
}

/// A signal for each [`Interruption`]. A clone hears the interruptions that come after it was
/// made, and none from before.
#[derive(Clone, Default)]
pub struct Signals([Stop; Interruption::ALL.len()]);

impl Signals {
    pub fn raise(&mut self, interruption: Interruption) {
        // The most urgent first, so that a search that has stopped can tell why.
        for signal in self.0[..=interruption as usize].iter_mut().rev() {
            std::mem::take(signal).raise();
        }
    }

    /// The signal that `mildest` raises, as does anything more urgent.
    pub fn stop_on(&self, mildest: Interruption) -> &Stop {
        &self.0[mildest as usize]
    }

    pub fn deaf_below(&self, mildest: Interruption) -> Self {
        Self(Interruption::ALL.map(|interruption| self.stop_on(interruption.max(mildest)).clone()))
    }

    pub fn most_urgent(&self) -> Option<Interruption> {
        Interruption::ALL.into_iter().rfind(|&interruption| self.stop_on(interruption).is_raised())
    }
}
