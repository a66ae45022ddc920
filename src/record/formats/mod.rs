//! The formats that players keep their games in. `docs/formats.md` describes them.

pub mod foreign;
pub mod gzip;
pub mod move_list;
pub mod playok;
pub mod pos;
pub mod psq;
pub mod rec;
pub mod renlib;
pub mod rif;
pub mod sav;
pub mod sgf;
pub mod yixin;

use super::Rows;
use crate::game::Rule;
use anyhow::{Result, ensure};
use std::fmt;
use std::path::Path;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Sgf,
    RenLib,
    Pos,
    Psq,
    MoveList,
    Rec,
    Sav,
    Rif,
    PlayOk,
    Yixin,
}

impl Format {
    /// The extensions that [`Self::for_writing`] knows.
    pub const WRITABLE: &str = ".sgf, .lib, .db, .pos, .psq or .txt";

    /// The format that a file of this name is written in.
    pub fn for_writing(path: &Path) -> Option<Self> {
        Some(match path.extension()?.to_str()?.to_ascii_lowercase().as_str() {
            "sgf" => Self::Sgf,
            "lib" => Self::RenLib,
            "pos" => Self::Pos,
            "psq" => Self::Psq,
            "db" => Self::Yixin,
            "txt" => Self::MoveList,
            _ => return None,
        })
    }

    /// Whether a file that we write can take more than one game.
    pub fn takes_many_games(self) -> bool {
        matches!(self, Self::Sgf | Self::RenLib | Self::Yixin)
    }

    pub fn check_takes_many_games(self) -> Result<()> {
        ensure!(
            self.takes_many_games(),
            "{self} cannot hold several games: write .sgf, .lib or .db"
        );
        Ok(())
    }

    /// A `.pos`, and the oldest libraries and databases, have no mark but their name.
    pub(super) fn binary(bytes: &[u8], name: &Path) -> Option<Self> {
        match Self::for_writing(name) {
            _ if bytes.starts_with(renlib::MAGIC) => Some(Self::RenLib),
            _ if yixin::recognises(bytes) => Some(Self::Yixin),
            // The first release saved SGF under any name.
            _ if bytes.is_empty() || bytes.starts_with(b"(;FF[") => None,
            named => {
                named.filter(|format| matches!(format, Self::RenLib | Self::Pos | Self::Yixin))
            }
        }
    }

    pub(super) fn of_text(text: &str, name: &Path) -> Self {
        let text = text.trim_start();
        match text {
            _ if psq::recognises(text) => Self::Psq,
            _ if text.starts_with("<!") && sgf::first_tree_is_game(text.as_bytes()) => Self::Sgf,
            _ if rif::recognises(text) => Self::Rif,
            _ if playok::recognises(text) => Self::PlayOk,
            _ if sgf::recognises(text) => Self::Sgf,
            _ if rec::recognises(text, name) => Self::Rec,
            _ if sav::recognises(text) => Self::Sav,
            _ => Self::MoveList,
        }
    }

    /// How the format's home program numbers rows.
    pub(super) fn rows(self) -> Rows {
        match self {
            Self::RenLib | Self::Pos | Self::Sav | Self::Rif | Self::PlayOk | Self::Yixin => {
                Rows::Bottom
            }
            Self::Sgf | Self::Psq | Self::Rec | Self::MoveList => Rows::Top,
        }
    }

    /// The rule of a game that names none.
    pub(super) fn assumed_rule(self) -> Rule {
        if matches!(self, Self::RenLib | Self::Rif) { Rule::Renju } else { Rule::default() }
    }

    /// People play on past a foul that nobody saw, and puzzles are laid out in any order. In the
    /// other formats a foul that ends nothing means that the rule is wrong, unless the file names it.
    pub(super) fn may_have_unclaimed_fouls(self) -> bool {
        matches!(self, Self::Sgf | Self::RenLib | Self::Pos | Self::Rif | Self::Yixin)
    }
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(match self {
            Self::Sgf => "SGF",
            Self::RenLib => ".lib",
            Self::Pos => ".pos",
            Self::Psq => ".psq",
            Self::MoveList => "a move list",
            Self::Rec => ".rec",
            Self::Sav => ".sav",
            Self::Rif => ".rif",
            Self::PlayOk => "PlayOK's export",
            Self::Yixin => ".db",
        })
    }
}
