//! All that a window shows. A colour is 0 for Black and 1 for White.

use super::audit::types::AuditReply;
use super::command::{Address, Terms};
use super::diagram::types::DiagramReply;
use super::explorer::types::ExplorerReply;
use super::kept::types::KeptReply;
use super::line::Pair;
use super::place::Place;
use super::training::types::TrainingReply;
use crate::message::Message;
use crate::record::{Move, NodeId, Rows};
use crate::study::document::GameList;
use serde::Serialize;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[cfg_attr(test, ts(rename = "AnyReply"))]
#[serde(untagged)]
pub enum Reply {
    View(Box<View>),
    /// Nothing was done, since another window has changed the game to this.
    Stale(Box<View>),
    Games(GameList),
    Recent(Vec<RecentWork>),
    Audit(AuditReply),
    Explorer(ExplorerReply),
    Kept(KeptReply),
    Training(TrainingReply),
    Diagram(DiagramReply),
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct View {
    pub place: Place,
    pub address: Address,
    pub file: FileView,
    pub position: Position,
    #[serde(flatten)]
    pub notes: NotesView,
    pub large: bool,
    pub can_undo: bool,
    pub can_redo: bool,
    pub on_main_line: bool,
    pub play: Option<PlayView>,
    /// A game against the engine that has been set aside.
    pub kept_game: Option<KeptGame>,
    pub exercise: Option<ExerciseView>,
    /// Whether the job `answer` has something to do.
    pub engines_turn: bool,
}

/// What could give an exercise's answer away, and is empty during one.
#[derive(Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct NotesView {
    pub comment: String,
    pub verdicts: Option<Verdicts>,
    pub labels: Vec<PointLabel>,
    pub marks: Vec<Pair>,
    pub next: Vec<Continuation>,
    pub outline: Vec<OutlineItem>,
    pub review: Vec<Reviewed>,
}

/// A review's lines in the comment, for a page that words them in another language.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Verdicts {
    pub said: Message,
    pub english: String,
    /// The rest of the comment.
    pub own: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct FileView {
    pub name: String,
    /// The name, or the words that stand in for one.
    pub title: Message,
    pub edited: bool,
    pub edited_games: Vec<usize>,
    pub games: usize,
    pub encoding: String,
    /// Whether some text is not in the encoding that was assumed.
    pub garbled: bool,
    pub warnings: Vec<Warning>,
    pub players: [String; 2],
    pub details: String,
    pub assumed: bool,
    pub opening_rule: String,
    pub result: Option<Message>,
}

#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Warning {
    pub kind: WarningKind,
    pub text: Message,
}

#[derive(Clone, Copy, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum WarningKind {
    /// Choosing an encoding may help.
    Garbled,
    /// Of Pentad's own copy, and not of the user's file.
    Damaged,
    Other,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Position {
    pub rule: &'static str,
    pub size: [u8; 2],
    pub rows: Rows,
    pub stones: Vec<NumberedStone>,
    pub last: Move,
    pub to_move: usize,
    pub forbidden: Vec<Pair>,
    /// The ends of the winning row.
    pub five: Option<[Pair; 2]>,
    pub ending: Option<Message>,
    pub winner: Option<usize>,
    pub can_pass: bool,
    pub book: Vec<BookMove>,
    /// The name of the classic opening.
    pub opening: Option<&'static str>,
    /// The opening rule that a game from here would still be under.
    pub opening_rule: Option<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct NumberedStone {
    pub point: Pair,
    pub color: usize,
    /// `null` if it was set up.
    pub number: Option<usize>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PointLabel {
    pub point: Pair,
    pub text: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct BookMove {
    pub point: Pair,
    pub chance: String,
    pub win_in: Option<i64>,
    pub opening: Option<&'static str>,
    /// Whether the engine plays it.
    pub played: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Continuation {
    pub node: NodeId,
    pub point: Move,
    pub color: usize,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct OutlineItem {
    pub node: NodeId,
    pub number: usize,
    /// `null` for a set-up, and for the end of a game.
    pub color: Option<usize>,
    pub name: Message,
    pub symbol: String,
    pub comment: Message,
    /// How many variations deep it lies.
    pub level: usize,
    /// Whether it starts a row.
    pub starts: bool,
    /// How many moves beside it are left out.
    pub others: usize,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Reviewed {
    pub node: NodeId,
    /// Black's. Only a proof gives 0 or 1.
    pub chance: f64,
    pub remarks: Vec<RemarkView>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct RemarkView {
    pub name: String,
    pub color: usize,
    pub label: Message,
    /// It is none if the verdict stayed open.
    pub is_mistake: bool,
    pub can_retry: bool,
    pub better: Option<Continuation>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct PlayView {
    pub terms: Terms,
    pub person: usize,
    pub acting: usize,
    /// The person's milliseconds, then the engine's.
    pub clocks: Option<[u64; 2]>,
    pub over: bool,
    pub winner: Option<usize>,
    pub news: Message,
    pub instruction: Option<Message>,
    pub choices: Vec<Choice>,
    pub allowed: Option<Vec<Pair>>,
    pub offers: Vec<Pair>,
    pub can_take_back: bool,
}

/// A decision of the opening that names no point.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Choice {
    pub word: String,
    pub text: Message,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct KeptGame {
    pub terms: Terms,
    pub over: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct ExerciseView {
    pub retry: bool,
    pub player: usize,
    pub task: Message,
    #[cfg_attr(test, ts(type = "Stage"))]
    pub stage: &'static str,
    pub feedback: Message,
    pub tried: usize,
    /// Whether another mistake is left to retry. The next puzzle is a matter of `Practice`.
    pub has_next: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct RecentWork {
    pub id: String,
    pub name: Message,
    pub summary: Message,
    /// Since 1970.
    pub seconds: u64,
    pub damage: Option<Message>,
}
