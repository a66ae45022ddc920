//! What a window can ask.

use super::audit::types::{AuditAsk, AuditOrder};
use super::diagram::types::DiagramAsk;
use super::explorer::types::ExplorerAsk;
use super::kept::types::KeptAsk;
use super::place::Place;
use super::training::types::{TrainingAsk, TrainingOrder};
use crate::record::{Move, NodeId, Rows, Turning};
use serde::{Deserialize, Serialize};

/// A position as the page's address holds it. It is whole without `id`, so an address still opens
/// where its document is unknown.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(default)]
pub struct Address {
    pub id: String,
    pub game: String,
    /// Only where the moves alone would lead to another node.
    pub node: String,
    pub rule: String,
    pub size: String,
    pub rows: String,
    pub black: String,
    pub white: String,
    pub turn: String,
    pub moves: String,
}

/// How a game against the engine is to be played.
#[derive(Clone, Default, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(default)]
pub struct Terms {
    pub rule: String,
    pub opening_rule: String,
    pub size: String,
    pub rows: String,
    /// The person's colour before any swap.
    pub color: usize,
    pub strength: u8,
    /// In place of the strength, for a game from the terminal.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub level: Option<u8>,
    /// Each player's time, or 0 for no clock.
    pub seconds: u32,
    pub increment: u32,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "ask", rename_all = "camelCase")]
pub enum Ask {
    /// An empty address leads to the work that was open last.
    Visit {
        #[cfg_attr(test, ts(type = "Partial<Address>"))]
        address: Box<Address>,
    },
    /// From the position at `place`, if there is one.
    NewGame {
        terms: Terms,
        place: Option<Place>,
    },
    Command {
        place: Place,
        command: Command,
    },
    /// Stores the place, which stepping through a tree does not.
    Remember {
        place: Place,
    },
    Games {
        place: Place,
        query: String,
        skip: usize,
    },
    /// To the nearest game that can be read.
    StepGame {
        place: Place,
        forward: bool,
    },
    NextPuzzle {
        place: Place,
    },
    Reread {
        place: Place,
        encoding: String,
    },
    /// Opens the file again, without the edits.
    Afresh {
        place: Place,
    },
    Recent,
    Forget {
        id: String,
    },
    /// Undoes `Forget`.
    Recover {
        id: String,
    },
    Audit(AuditAsk),
    Explorer(ExplorerAsk),
    Kept(KeptAsk),
    Training(TrainingAsk),
    Diagram(DiagramAsk),
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "do", rename_all = "camelCase")]
pub enum Command {
    Show,
    Go {
        node: NodeId,
    },
    Step {
        to: Direction,
    },
    /// In the tree, in a game against the engine, or in an exercise.
    Play {
        moves: Vec<Move>,
    },
    Rows {
        rows: Rows,
    },
    /// Whether the person can see the board, and so has their time running. It lapses unless it is
    /// said again within three seconds.
    Clock {
        running: bool,
    },
    Decide {
        word: String,
    },
    TakeBack,
    Resign,
    /// Sets a game aside or ends an exercise, and leaves the tree to study.
    Leave,
    /// Takes up the game that was set aside.
    Resume,
    /// Hides the file's warnings.
    Dismiss,
    Change {
        change: Change,
    },
}

impl Command {
    /// Whether it means the same whatever another window has done meanwhile.
    pub fn suits_any_revision(&self) -> bool {
        use Command::{Clock, Dismiss, Rows, Show, Step};
        matches!(self, Show | Step { .. } | Rows { .. } | Clock { .. } | Dismiss)
    }
}

/// What must wait until no game is being played.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Change {
    /// It names its node, since the window may have moved on while it was being typed. The keys of
    /// one `burst` are one edit.
    Comment {
        node: NodeId,
        text: String,
        burst: Option<String>,
    },
    Label {
        point: Move,
        text: String,
    },
    Mark {
        point: Move,
    },
    Delete,
    /// Brings back what the `Delete` that made this revision took.
    Restore {
        revision: u64,
    },
    Promote,
    Turn {
        turning: Turning,
    },
    Rule {
        rule: String,
    },
    Players {
        names: [String; 2],
    },
    Undo,
    Redo,
    Puzzle,
    /// The mistakes of one colour.
    Retry {
        color: usize,
    },
    NextMistake,
}

#[derive(Clone, Copy, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Direction {
    First,
    Back,
    Forward,
    Last,
    /// To the variation above, or below.
    Up,
    Down,
    Mistake,
}

/// Asks for a job.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Order {
    pub place: Place,
    #[serde(flatten)]
    pub thinking: Thinking,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "job", rename_all = "camelCase")]
pub enum Thinking {
    /// Without `seconds`, until the position is solved.
    Analyse {
        lines: usize,
        threat: bool,
        seconds: Option<u32>,
    },
    /// The engine's turn in a game or an exercise.
    Answer,
    Hint,
    Review,
    Solve,
    Prove,
    Audit(AuditOrder),
    Training(TrainingOrder),
}

/// Asks for the work as a file.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Saving {
    pub place: Place,
    /// Its extension names the format.
    pub name: String,
    /// Every game of a collection.
    pub all: bool,
    /// In place of the open work.
    #[cfg_attr(test, ts(optional))]
    pub what: Option<Holdings>,
}

/// What the board holds beside its documents.
#[derive(Clone, Copy, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Holdings {
    Kept,
}
