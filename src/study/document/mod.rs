//! What is kept of one opened file, game or position.
//!
//! The file itself is stored once and never changed, so an edit costs the same in any library. A
//! [`Document`] has a [`Chapter`] for each game that was worked on, and that is a list of
//! [`Edit`]s, each of which names its move by a [`MovePath`]. Replaying them gives the [`Edited`]
//! record. The [`Store`] keeps it all in a [`Storage`], in the formats of `stored/`.

mod catalogue;
mod chapter;
mod edit;
mod edited;
mod move_path;
mod options;
mod reviews;
mod store;
mod stored;

pub use catalogue::{Catalogue, GameList, details, no_game};
pub use chapter::{Chapter, Document, Exercise, Goal, Play, Stage, opening_of};
pub use edit::{Edit, Remark};
pub use edited::{Edited, gone};
pub use move_path::MovePath;
pub use options::{Options, Origin};
pub use store::{Listed, Storage, Store};
