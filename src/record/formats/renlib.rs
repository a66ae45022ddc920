//! RenLib's `.lib`: a header, then the nodes of a 15x15 tree in depth-first order.
//!
//! A node is a point and its flags, then its texts. Its label and its mark belong to the position
//! *before* it, where they show the moves to choose from.

use crate::files::{Place, Text};
use crate::game::{Color, Point, Size};
use crate::record::draft::{Draft, garbled};
use crate::record::tree::Visit;
use crate::record::{Choices, Move, NodeId, Step, Tree};
use anyhow::{Context, Result, bail, ensure};
use encoding_rs::Encoding;
use std::collections::BTreeSet;

pub const MAGIC: &[u8] = b"\xFFRenLib\xFF";
const VERSION: [u8; 2] = [3, 4];
const HEADER_BYTES: usize = 20;
/// The oldest libraries have no header, and start with this point.
const CENTRE: u8 = 0x78;
const NO_POINT: u8 = 0;

const SIBLING_FOLLOWS: u8 = 0x80;
const NO_CHILD: u8 = 0x40;
const OLD_COMMENT: u8 = 0x20;
const MARK: u8 = 0x10;
const COMMENT: u8 = 0x08;
/// The node is there only to carry a label or a mark.
const NO_MOVE: u8 = 0x02;
/// Two more bytes of flags follow.
const EXTENDED: u8 = 0x01;
/// In the second of those.
const LABEL: u8 = 0x01;

/// Stands between a comment's headline and its body.
const HEADLINE_END: char = '\u{8}';

/// A node as the file has it.
#[derive(Default)]
struct Node {
    point: Option<Point>,
    flags: u8,
    comment: String,
    label: String,
}

pub fn read(bytes: &[u8], choices: &Choices) -> Result<Draft> {
    let offset = header_length(bytes)?;
    let mut reader = Reader { bytes, offset, encoding: choices.encoding(), is_garbled: false };
    let mut draft = Draft::new(reader.place());
    draft.size = Some(Size::STANDARD);
    // The node that gets the next child, with who moves there; and those that await another.
    let mut parent = Some((Tree::ROOT, Color::Black));
    let mut unfinished = Vec::new();
    while let Some((above, color)) = parent.filter(|_| !reader.is_at_end()) {
        let (place, is_first) = (reader.place(), reader.offset == offset);
        let node = reader.node().context(place)?;
        let is_root = is_first && node.point.is_none();
        let below = if is_root || node.flags & (NO_MOVE | NO_CHILD) == NO_MOVE | NO_CHILD {
            (above, color)
        } else {
            let step = Step::Move(color, node.point.map_or(Move::Pass, Move::Stone));
            (draft.add(above, step, place)?, !color)
        };
        unfinished.extend((node.flags & SIBLING_FOLLOWS != 0).then_some((above, color)));
        parent = if node.flags & NO_CHILD != 0 { unfinished.pop() } else { Some(below) };
        node.annotate(&mut draft.record.tree, above, below.0);
    }
    let end = reader.place();
    match parent {
        None => ensure!(reader.is_at_end(), "{end}: the tree has ended, but the file goes on"),
        Some((node, _)) => {
            // RenLib saves a single line without closing it.
            let tree = &draft.record.tree;
            let is_one_line = tree.leaves().eq([node]) && unfinished.is_empty();
            ensure!(is_one_line, "{end}: the file is cut off in the middle of the tree");
            draft
                .warnings
                .push(format!("{end}: the line is not closed, so the file may be cut off"));
        }
    }
    draft.warnings.extend(reader.is_garbled.then(|| garbled(reader.encoding)));
    Ok(draft)
}

fn header_length(bytes: &[u8]) -> Result<usize> {
    let Some(rest) = bytes.strip_prefix(MAGIC) else {
        ensure!(bytes.first() == Some(&CENTRE), "{}: not a RenLib library", Place::Byte(0));
        return Ok(0);
    };
    let place = Place::Byte(MAGIC.len() as u64);
    ensure!(bytes.len() >= HEADER_BYTES, "{place}: the file is cut off in its header");
    ensure!(rest[0] <= VERSION[0], "{place}: RenLib format {}.{} is unknown", rest[0], rest[1]);
    Ok(HEADER_BYTES)
}

impl Node {
    fn annotate(self, tree: &mut Tree, above: NodeId, below: NodeId) {
        if !self.comment.is_empty() {
            tree.notes_mut(below).say(self.comment.replace(HEADLINE_END, "\n").trim());
        }
        if let Some(point) = self.point.filter(|_| !self.label.is_empty()) {
            tree.notes_mut(above).labels.push((point, self.label));
        }
        if let Some(point) = self.point.filter(|_| self.flags & MARK != 0) {
            tree.notes_mut(above).marks.push(point);
        }
    }
}

struct Reader<'a> {
    bytes: &'a [u8],
    offset: usize,
    encoding: &'static Encoding,
    is_garbled: bool,
}

impl Reader<'_> {
    fn place(&self) -> Place {
        Place::Byte(self.offset as u64)
    }

    /// An editor may have added a line end.
    fn is_at_end(&self) -> bool {
        matches!(self.bytes[self.offset..], [] | [b'\n'] | [b'\r', b'\n'])
    }

    fn pair(&mut self) -> Result<[u8; 2]> {
        let pair = self.bytes[self.offset..].first_chunk().context("the file is cut off")?;
        self.offset += 2;
        Ok(*pair)
    }

    fn node(&mut self) -> Result<Node> {
        let [point, flags] = self.pair()?;
        let point = match (point % 16, point / 16) {
            _ if point == NO_POINT => None,
            (column @ 1.., row @ ..15) => Some(Point::new(column - 1, row)),
            _ => bail!("{point:#04x} is not a point of the board"),
        };
        let [_, more_flags] = if flags & EXTENDED != 0 { self.pair()? } else { [0, 0] };
        let is_old = flags & OLD_COMMENT != 0;
        let comment = if is_old { self.old_text()? } else { self.text_if(flags & COMMENT != 0)? };
        Ok(Node { point, flags, comment, label: self.text_if(more_flags & LABEL != 0)? })
    }

    /// The oldest comments are ASCII, and set the high bit of their last letter.
    fn old_text(&mut self) -> Result<String> {
        let mut text = String::new();
        loop {
            for byte in self.pair()? {
                text.extend(Some(char::from(byte & 0x7F)).filter(|&c| c != '\0' && c != '\r'));
                if byte == 0 || !byte.is_ascii() {
                    return Ok(text);
                }
            }
        }
    }

    fn text_if(&mut self, is_present: bool) -> Result<String> {
        let start = self.offset;
        while is_present && !self.pair()?.contains(&0) {}
        let bytes = self.bytes[start..self.offset].split(|&byte| byte == 0).next();
        let Text { text, is_garbled } = Text::decode(bytes.unwrap_or_default(), self.encoding);
        self.is_garbled |= is_garbled;
        Ok(text)
    }
}

/// Writes a tree of alternating moves. Also returns whether the encoding lacked some letter.
pub fn write(tree: &Tree, encoding: &'static Encoding) -> (Vec<u8>, bool) {
    let mut writer = Writer { bytes: [MAGIC, &VERSION].concat(), encoding, is_lossy: false };
    writer.bytes.resize(HEADER_BYTES, 0xFF);
    // For each node on the way down, its labelled and marked points that no child has shown yet.
    let mut unshown: Vec<BTreeSet<Point>> = Vec::new();
    for visit in tree.walk() {
        match visit {
            Visit::Enter(node) => {
                let point = match tree.step(node) {
                    Step::Move(_, played) => played.point(),
                    Step::SetUp(_) => None,
                };
                let shown = point.zip(unshown.last_mut()).and_then(|(at, rest)| rest.take(&at));
                let mut entry = match shown.zip(tree.parent(node)) {
                    Some((point, parent)) => showing(tree, parent, point),
                    None => Node { point, ..Node::default() },
                };
                let is_last = tree.next_sibling(node).is_none()
                    && unshown.last().is_none_or(BTreeSet::is_empty);
                let own = annotated_points(tree, node);
                let is_leaf = tree.children(node).next().is_none() && own.is_empty();
                entry.flags |= flag(SIBLING_FOLLOWS, !is_last) | flag(NO_CHILD, is_leaf);
                entry.comment = tree.notes(node).comment.replace(HEADLINE_END, " ");
                writer.node(&entry);
                unshown.push(own);
            }
            Visit::Leave(node) => {
                let mut rest = unshown.pop().unwrap_or_default();
                while let Some(point) = rest.pop_first() {
                    let mut entry = showing(tree, node, point);
                    entry.flags |= NO_MOVE | NO_CHILD | flag(SIBLING_FOLLOWS, !rest.is_empty());
                    writer.node(&entry);
                }
            }
        }
    }
    (writer.bytes, writer.is_lossy)
}

fn flag(flag: u8, is_set: bool) -> u8 {
    if is_set { flag } else { 0 }
}

fn annotated_points(tree: &Tree, node: NodeId) -> BTreeSet<Point> {
    let notes = tree.notes(node);
    let points = notes.labels.iter().map(|label| label.0).chain(notes.marks.iter().copied());
    points.filter(|&point| Size::STANDARD.contains(point)).collect()
}

/// A child of `parent` that carries its label and mark for `point`.
fn showing(tree: &Tree, parent: NodeId, point: Point) -> Node {
    let notes = tree.notes(parent);
    let label = notes.labels.iter().find(|label| label.0 == point);
    Node {
        point: Some(point),
        flags: flag(MARK, notes.marks.contains(&point)),
        label: label.map(|label| label.1.clone()).unwrap_or_default(),
        ..Node::default()
    }
}

struct Writer {
    bytes: Vec<u8>,
    encoding: &'static Encoding,
    is_lossy: bool,
}

impl Writer {
    fn node(&mut self, Node { point, flags, comment, label }: &Node) {
        let point = point.map_or(NO_POINT, |point| 16 * point.y + point.x + 1);
        let texts = flag(COMMENT, !comment.is_empty()) | flag(EXTENDED, !label.is_empty());
        self.bytes.extend([point, flags | texts]);
        if !label.is_empty() {
            self.bytes.extend([0, LABEL]);
        }
        self.text(&comment.replacen('\n', &HEADLINE_END.to_string(), 1));
        self.text(label);
    }

    fn text(&mut self, text: &str) {
        if !text.is_empty() {
            let text = text.replace('\0', " ").replace('\n', "\r\n");
            let (bytes, _, is_lossy) = self.encoding.encode(&text);
            self.is_lossy |= is_lossy;
            self.bytes.extend_from_slice(&bytes);
            self.bytes.resize((self.bytes.len() + 1).next_multiple_of(2), 0);
        }
    }
}
