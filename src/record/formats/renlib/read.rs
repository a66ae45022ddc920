//! From a library to a tree.

use super::layout::*;
use crate::game::{Color, Point, Size};
use crate::message::{Message, message};
use crate::record::decoding::Decoding;
use crate::record::draft::Draft;
use crate::record::{Choices, Move, NodeId, Notes, Step, Tree, Warning};
use crate::text::{Place, Text};
use anyhow::{Context, Result, bail, ensure};
use encoding_rs::Encoding;

pub fn read(bytes: &[u8], choices: &Choices) -> Result<Draft> {
    let offset = header_length(bytes)?;
    let decoding = Decoding::new(choices, None);
    let mut reader = Reader { bytes, offset, encoding: decoding.encoding, garbled: None };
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
        // A node that is no move takes memory too, while it awaits its sibling.
        draft.count(usize::from(below.0 == above), place)?;
        unfinished.extend((node.flags & SIBLING_FOLLOWS != 0).then_some((above, color)));
        parent = if node.flags & NO_CHILD != 0 { unfinished.pop() } else { Some(below) };
        node.annotate(&mut draft, above, below.0, place)?;
    }
    let end = reader.place();
    match parent {
        None => ensure!(reader.is_at_end(), "{end}: the tree has ended, but the file goes on"),
        Some((node, _)) => {
            // RenLib saves a single line without closing it. And when it extracts a branch, the
            // moves that lead there still announce the siblings that it left out.
            let tree = &draft.record.tree;
            let trunk = tree.main_line().take_while(|&node| tree.children(node).count() <= 1);
            let trunk_end = trunk.last().map(NodeId::index);
            let is_on_trunk = |node: NodeId| Some(node.index()) <= trunk_end;
            let is_extract = is_on_trunk(node) && unfinished.iter().all(|node| is_on_trunk(node.0));
            ensure!(
                is_extract,
                Message::at(
                    end,
                    message!("library-cut", "the file is cut off in the middle of the tree")
                )
            );
            let doubt = message!(
                "doubt-unclosed",
                "the tree is not closed, as in a line or a branch that RenLib saves by \
                         itself, or in a file that is cut off"
            );
            draft.doubt(end, doubt);
        }
    }
    draft.warnings.extend(reader.garbled.map(|place| Warning::Garbled(decoding.garbled_at(place))));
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
    fn annotate(self, draft: &mut Draft, above: NodeId, below: NodeId, place: Place) -> Result<()> {
        let (is_marked, is_start) = (self.flags & MARK != 0, self.flags & START != 0);
        let has_label = !self.label.is_empty();
        let notes = [!self.comment.is_empty(), has_label, is_marked, is_start];
        notes.into_iter().filter(|&has| has).try_for_each(|_| draft.count_note(place))?;
        if self.has_unknown_flags {
            draft.doubt(place, "the move has flags that are unknown, and are left out");
        }
        if self.point.is_none() && (has_label || is_marked) {
            draft.doubt(place, "a label or a mark is on no point, and is left out");
        }
        let tree = &mut draft.record.tree;
        // A comment without a headline starts with an empty line, so that it is written back so.
        let comment = self.comment.trim_start_matches(' ').replace(HEADLINE_END, "\n");
        if !comment.trim_end().is_empty() {
            tree.notes_mut(below).say(comment.trim_end());
        }
        if is_start {
            tree.notes_mut(below).add_detail(Notes::START, "");
        }
        if let Some(point) = self.point.filter(|_| has_label) {
            tree.notes_mut(above).labels.push((point, self.label));
        }
        if let Some(point) = self.point.filter(|_| is_marked) {
            tree.notes_mut(above).marks.push(point);
        }
        Ok(())
    }
}

struct Reader<'a> {
    bytes: &'a [u8],
    offset: usize,
    encoding: &'static Encoding,
    /// The first text that was not in the encoding.
    garbled: Option<Place>,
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
        let [unknown, more_flags] = if flags & EXTENDED != 0 { self.pair()? } else { [0, 0] };
        let is_old = flags & OLD_COMMENT != 0;
        let comment = if is_old { self.old_text()? } else { self.text_if(flags & COMMENT != 0)? };
        let label = self.text_if(more_flags & LABEL != 0)?;
        let has_unknown_flags = unknown != 0 || more_flags & !LABEL != 0;
        Ok(Node { point, flags, comment, label, has_unknown_flags })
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
        self.garbled = self.garbled.or(is_garbled.then_some(Place::Byte(start as u64)));
        Ok(text)
    }
}
