//! Writing records in a format, and saying what that format cannot hold.

use super::draft::NOTE_WEIGHT;
use super::flatten::FlatTree;
use super::formats::{move_list, pos, psq, renlib, yixin};
use super::{Format, Move, NodeId, Notes, OpeningNotes, Record, Setup, Step, Tree, Variation};
use crate::game::Size;
use crate::message::{Message, message};
use anyhow::{Result, ensure};
use encoding_rs::{Encoding, UTF_8};
use std::collections::{BTreeMap, BTreeSet};
use std::io::Write;

/// Something in a record that not every format has room for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Feature {
    Variations,
    Comments,
    Labels,
    Assessments,
    Players,
    Result,
    Rule,
    Size,
    Times,
    Details,
}

impl Feature {
    fn name(self) -> Message {
        match self {
            Self::Variations => message!("lost-variations", "variations"),
            Self::Comments => message!("lost-comments", "comments"),
            Self::Labels => message!("lost-labels", "labels"),
            Self::Assessments => message!("lost-values", "a database's values and results"),
            Self::Players => message!("lost-players", "the players' names"),
            Self::Result => message!("lost-result", "the result"),
            Self::Rule => message!("lost-rule", "the rule"),
            Self::Size => message!("lost-size", "the board's size"),
            Self::Times => message!("lost-times", "the moves' times"),
            Self::Details => {
                message!("lost-details", "details such as the date, the event and the opening")
            }
        }
    }

    fn held_by(format: Format) -> &'static [Self] {
        match format {
            Format::RenLib => &[Self::Variations, Self::Comments, Self::Labels],
            Format::Yixin => &[
                Self::Variations,
                Self::Comments,
                Self::Labels,
                Self::Assessments,
                Self::Rule,
                Self::Size,
            ],
            Format::Psq => &[Self::Players, Self::Result, Self::Rule, Self::Size, Self::Times],
            Format::MoveList => &[Self::Rule, Self::Size],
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
        let is_kept = |name: &str| format == Format::RenLib && name == Notes::START;
        let has_details = notes().flat_map(|notes| &notes.details).any(|own| !is_kept(&own.0));
        let found = [
            (Self::Variations, tree.leaves().nth(1).is_some()),
            (Self::Comments, notes().any(|notes| !notes.comment.is_empty())),
            (Self::Labels, notes().any(|notes| notes.labels.len() + notes.marks.len() > 0)),
            (Self::Assessments, tree.is_assessed()),
            (Self::Players, record.players.iter().any(|name| !name.is_empty())),
            (
                Self::Result,
                record.verdict.is_some() && tree.assessment(tree.end_of(Tree::ROOT)).is_none(),
            ),
            (Self::Rule, record.known_rule().is_some_and(|rule| rule != format.assumed_rule())),
            (Self::Size, record.size != Size::STANDARD),
            (Self::Times, is_timed),
            (Self::Details, has_opening || has_details),
        ];
        found.into_iter().filter_map(|(feature, is_found)| is_found.then_some(feature))
    }
}

/// One file being written. SGF takes any number of records, a library merges them into one tree, a
/// database into one table, and the other formats take one.
pub struct Export<'a> {
    out: &'a mut dyn Write,
    format: Format,
    /// For the formats that state none.
    encoding: &'static Encoding,
    library: FlatTree,
    database: yixin::Table,
    lost: BTreeSet<Feature>,
    /// By their English.
    remarks: BTreeMap<String, Message>,
}

impl<'a> Export<'a> {
    pub fn new(
        out: &'a mut dyn Write,
        format: Format,
        encoding: Option<&'static Encoding>,
    ) -> Self {
        let encoding = encoding.unwrap_or(UTF_8).output_encoding();
        let (library, database, lost, remarks) = Default::default();
        Self { out, format, encoding, library, database, lost, remarks }
    }

    pub fn add(&mut self, record: &Record) -> Result<()> {
        let format = self.format;
        if format == Format::Sgf {
            return Ok(self.out.write_all(record.to_sgf().as_bytes())?);
        }
        let fits = record.size == Size::STANDARD || !matches!(format, Format::RenLib | Format::Pos);
        ensure!(
            fits,
            cannot_hold(
                format,
                message!(
                    "lost-board",
                    "a {size} board, only 15x15",
                    size = record.size.to_string()
                )
            )
        );
        let is_lost = |feature: &Feature| !Feature::held_by(format).contains(feature);
        self.lost.extend(Feature::found_in(record, format).filter(is_lost));
        if format == Format::Yixin {
            yixin::misfit(record).map_or(Ok(()), |misfit| Err(cannot_hold(format, misfit)))?;
            let lost = yixin::enter(record, &mut self.database)?;
            lost.into_iter().for_each(|lost| self.remark(lost));
            return Ok(());
        }
        let tree = &record.tree;
        let has_setup = match format {
            Format::RenLib => tree.nodes().any(|node| sets_up(tree, node)),
            _ => tree.main_line().any(|node| sets_up(tree, node)),
        };
        if has_setup {
            self.remark(message!(
                "lost-set-up",
                "set-up stones: they are written as moves, with passes where needed"
            ));
        }
        if format == Format::RenLib {
            return self.add_to_library(record, has_setup);
        }
        let FlatTree { tree, is_cut, .. } = FlatTree::of_main_line(record);
        ensure!(
            !has_setup || is_cut || plays_as(&tree, record),
            cannot_hold(format, ending_stones())
        );
        self.library.is_cut |= is_cut;
        let moves: Vec<Move> = tree.main_moves().map(|(_, played)| played).collect();
        let bytes = match format {
            Format::Pos => pos::write(&moves)?,
            Format::Psq => self.psq(record, &moves, has_setup)?,
            _ => move_list::write(&moves, record).into_bytes(),
        };
        Ok(self.out.write_all(&bytes)?)
    }

    fn add_to_library(&mut self, record: &Record, has_setup: bool) -> Result<()> {
        let tree = &record.tree;
        let main_line = has_setup.then(|| FlatTree::of_main_line(record));
        if main_line.is_some_and(|line| !line.is_cut && !plays_as(&line.tree, record)) {
            self.remark(ending_stones());
        }
        let end = tree.main_moves().last().map_or(Tree::ROOT, |(node, _)| node);
        if tree
            .line_from(end)
            .skip(1)
            .any(|node| tree.starts_variation(node) && !sets_up(tree, node))
        {
            self.remark(message!(
                "lost-main-line",
                "a main line that ends where a variation goes on: that one continues it"
            ));
        }
        let notes = tree.nodes().map(|node| tree.notes(node));
        let mut points = notes.flat_map(|n| n.labels.iter().map(|label| &label.0).chain(&n.marks));
        if points.any(|&point| !record.size.contains(point)) {
            self.remark(message!("lost-off-board", "labels and marks that are off the board"));
        }
        self.library.add(record);
        let limit = Tree::MAX_NODES;
        ensure!(
            self.library.tree.node_count() + NOTE_WEIGHT * self.library.note_count <= limit,
            "a library is limited to {limit} moves, where a comment or a label counts as {NOTE_WEIGHT}"
        );
        Ok(())
    }

    fn psq(&mut self, record: &Record, moves: &[Move], has_setup: bool) -> Result<Vec<u8>> {
        let stones = moves.iter().take_while(|&&played| played != Move::Pass).count();
        if stones < moves.len() {
            ensure!(
                !has_setup,
                cannot_hold(
                    self.format,
                    message!("lost-unlayable", "set-up stones that alternating play cannot lay")
                )
            );
            self.remark(message!(
                "lost-pass",
                "a pass: the game stops before move {number}",
                number = stones + 1
            ));
        }
        let longest = psq::longest_in_piskvork(record.size);
        if stones > longest {
            self.say(message!(
                "save-piskvork-limit",
                "Piskvork calls a game on this board drawn at {count} moves, and loads no more",
                count = longest
            ));
        }
        let text = record.to_psq();
        let (bytes, _, is_lossy) = self.encoding.encode(&text);
        self.note_lost_letters(is_lossy);
        Ok(bytes.into_owned())
    }

    /// Ends the file, and returns a sentence for each kind of thing that was left out or changed.
    pub fn finish(mut self) -> Result<Vec<Message>> {
        if self.format == Format::RenLib {
            let (bytes, is_lossy) = renlib::write(&self.library.tree, self.encoding);
            self.out.write_all(&bytes)?;
            self.note_lost_letters(is_lossy);
        }
        if self.format == Format::Yixin {
            let cut = std::mem::take(&mut self.database).write(self.out)?;
            cut.into_iter().for_each(|remark| self.say(remark));
        }
        if self.library.is_cut {
            self.remark(message!(
                "lost-removal",
                "the removal of a stone: such a line stops there"
            ));
        }
        let names: Vec<_> = self.lost.iter().map(|feature| feature.name()).collect();
        if !names.is_empty() {
            self.remark(Message::sequence(names, ", "));
        }
        Ok(self.remarks.into_values().collect())
    }

    fn remark(&mut self, lost: Message) {
        self.say(cannot_hold(self.format, lost));
    }

    fn say(&mut self, remark: Message) {
        self.remarks.insert(remark.to_string(), remark);
    }

    fn note_lost_letters(&mut self, is_lossy: bool) {
        if is_lossy {
            let name = self.encoding.name();
            self.say(message!(
                "save-letters",
                "letters that {encoding} lacks are written as numbers",
                encoding = name
            ));
        }
    }
}

fn cannot_hold(format: Format, lost: Message) -> Message {
    message!(
        "save-cannot-hold",
        "{format} cannot hold {lost}",
        format = format.to_string(),
        lost = lost
    )
}

fn ending_stones() -> Message {
    message!("lost-ending", "these set-up stones as they are: laid as moves, they end the game")
}

fn sets_up(tree: &Tree, node: NodeId) -> bool {
    matches!(tree.step(node), Step::SetUp(setup) if **setup != Setup::default())
}

/// Whether the `flat` moves get past the referee, if the record that they stand for does.
fn plays_as(flat: &Tree, record: &Record) -> bool {
    let is_playable = |tree: &Tree| {
        let mut line = Variation::new(record.rule, record.size, record.rows);
        tree.main_line().all(|node| {
            line.overlook_foul();
            line.follow(tree.step(node)).is_ok()
        })
    };
    is_playable(flat) || !is_playable(&record.tree)
}
