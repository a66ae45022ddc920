//! Writing records in a format, and saying what that format cannot hold.

use super::flatten::FlatTree;
use super::formats::{move_list, pos, psq, renlib};
use super::{Format, Move, NodeId, OpeningNotes, Record, Setup, Step, Tree};
use crate::files::replace_with;
use crate::game::Size;
use anyhow::{Result, ensure};
use encoding_rs::{Encoding, UTF_8};
use std::collections::BTreeSet;
use std::io::Write;
use std::path::Path;

/// Something in a record that not every format has room for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Feature {
    Variations,
    Comments,
    Labels,
    Players,
    Result,
    Rule,
    Size,
    Times,
    Details,
}

impl Feature {
    fn name(self) -> &'static str {
        match self {
            Self::Variations => "variations",
            Self::Comments => "comments",
            Self::Labels => "labels",
            Self::Players => "the players' names",
            Self::Result => "the result",
            Self::Rule => "the rule",
            Self::Size => "the board's size",
            Self::Times => "the moves' times",
            Self::Details => "details such as the date, the event and the opening",
        }
    }

    fn held_by(format: Format) -> &'static [Self] {
        match format {
            Format::RenLib => &[Self::Variations, Self::Comments, Self::Labels],
            Format::Psq => &[Self::Players, Self::Result, Self::Rule, Self::Size, Self::Times],
            _ => &[],
        }
    }

    fn found_in(record: &Record, format: Format) -> impl Iterator<Item = Self> {
        let tree = &record.tree;
        let notes = || tree.nodes().map(|node| tree.notes(node));
        let is_timed = notes().any(|notes| notes.time.is_some());
        let timed_opening = if is_timed { record.opening.length } else { 0 };
        let has_opening =
            record.opening != OpeningNotes { length: timed_opening, ..OpeningNotes::default() };
        let found = [
            (Self::Variations, tree.leaves().nth(1).is_some()),
            (Self::Comments, notes().any(|notes| !notes.comment.is_empty())),
            (Self::Labels, notes().any(|notes| notes.labels.len() + notes.marks.len() > 0)),
            (Self::Players, record.players.iter().any(|name| !name.is_empty())),
            (Self::Result, record.verdict.is_some()),
            (Self::Rule, record.known_rule().is_some_and(|rule| rule != format.assumed_rule())),
            (Self::Size, record.size != Size::STANDARD),
            (Self::Times, is_timed),
            (Self::Details, has_opening || notes().any(|notes| !notes.details.is_empty())),
        ];
        found.into_iter().filter_map(|(feature, is_found)| is_found.then_some(feature))
    }
}

/// One file being written. SGF takes any number of records, a library merges them into one tree,
/// and the other formats take one.
pub struct Export<'a> {
    out: &'a mut dyn Write,
    format: Format,
    /// For the formats that state none.
    encoding: &'static Encoding,
    library: FlatTree,
    lost: BTreeSet<Feature>,
    remarks: BTreeSet<String>,
}

impl<'a> Export<'a> {
    /// Replaces the file at `path` with the records that `fill` adds, unless it fails. Returns a
    /// sentence for each kind of thing that was left out or changed.
    pub fn to_file(
        path: &Path,
        format: Format,
        encoding: Option<&'static Encoding>,
        fill: impl FnOnce(&mut Export) -> Result<()>,
    ) -> Result<Vec<String>> {
        let mut remarks = Vec::new();
        replace_with(path, |out| {
            let mut export = Export::new(out, format, encoding);
            fill(&mut export)?;
            export.finish().map(|said| remarks = said)
        })?;
        Ok(remarks)
    }

    pub fn new(
        out: &'a mut dyn Write,
        format: Format,
        encoding: Option<&'static Encoding>,
    ) -> Self {
        let encoding = encoding.unwrap_or(UTF_8).output_encoding();
        let (library, lost, remarks) = Default::default();
        Self { out, format, encoding, library, lost, remarks }
    }

    pub fn add(&mut self, record: &Record) -> Result<()> {
        let format = self.format;
        if format == Format::Sgf {
            return Ok(self.out.write_all(record.to_sgf().as_bytes())?);
        }
        let fits = record.size == Size::STANDARD || !matches!(format, Format::RenLib | Format::Pos);
        ensure!(fits, "{format} cannot hold a {} board, only 15x15", record.size);
        let is_lost = |feature: &Feature| !Feature::held_by(format).contains(feature);
        self.lost.extend(Feature::found_in(record, format).filter(is_lost));
        let tree = &record.tree;
        let has_setup = match format {
            Format::RenLib => tree.nodes().any(|node| sets_up(tree, node)),
            _ => tree.main_line().any(|node| sets_up(tree, node)),
        };
        if has_setup {
            self.remark("set-up stones: they are written as moves, with passes where needed");
        }
        if format == Format::RenLib {
            self.library.add(tree);
            let limit = Tree::MAX_NODES;
            ensure!(
                self.library.tree.node_count() <= limit,
                "a library is limited to {limit} moves"
            );
            return Ok(());
        }
        let FlatTree { tree, is_cut, .. } = FlatTree::of_main_line(tree);
        self.library.is_cut |= is_cut;
        let moves: Vec<Move> = tree.main_moves().map(|(_, played)| played).collect();
        let bytes = match format {
            Format::Pos => pos::write(&moves)?,
            Format::Psq => self.psq(record, &moves, has_setup)?,
            _ => move_list::write(&moves, record).into_bytes(),
        };
        Ok(self.out.write_all(&bytes)?)
    }

    fn psq(&mut self, record: &Record, moves: &[Move], has_setup: bool) -> Result<Vec<u8>> {
        let stones = moves.iter().take_while(|&&played| played != Move::Pass).count();
        if stones < moves.len() {
            ensure!(!has_setup, ".psq cannot hold set-up stones that alternating play cannot lay");
            self.remark(&format!("a pass: the game stops before move {}", stones + 1));
        }
        let longest = psq::longest_in_piskvork(record.size);
        if stones > longest {
            self.remarks.insert(format!(
                "Piskvork calls a game on this board drawn at {longest} moves, and loads no more"
            ));
        }
        let text = record.to_psq();
        let (bytes, _, is_lossy) = self.encoding.encode(&text);
        self.note_lost_letters(is_lossy);
        Ok(bytes.into_owned())
    }

    /// Ends the file, and returns a sentence for each kind of thing that was left out or changed.
    pub fn finish(mut self) -> Result<Vec<String>> {
        if self.format == Format::RenLib {
            let (bytes, is_lossy) = renlib::write(&self.library.tree, self.encoding);
            self.out.write_all(&bytes)?;
            self.note_lost_letters(is_lossy);
        }
        if self.library.is_cut {
            self.remark("the removal of a stone: such a line stops there");
        }
        let names: Vec<_> = self.lost.iter().map(|feature| feature.name()).collect();
        if !names.is_empty() {
            self.remark(&names.join(", "));
        }
        Ok(self.remarks.into_iter().collect())
    }

    fn remark(&mut self, lost: &str) {
        self.remarks.insert(format!("{} cannot hold {lost}", self.format));
    }

    fn note_lost_letters(&mut self, is_lossy: bool) {
        if is_lossy {
            let name = self.encoding.name();
            self.remarks.insert(format!("letters that {name} lacks are written as numbers"));
        }
    }
}

fn sets_up(tree: &Tree, node: NodeId) -> bool {
    matches!(tree.step(node), Step::SetUp(setup) if **setup != Setup::default())
}
