//! From a tree to a library.

use super::layout::*;
use crate::game::{Point, Size};
use crate::record::tree::Visit;
use crate::record::{NodeId, Notes, Step, Tree};
use encoding_rs::Encoding;
use std::collections::BTreeSet;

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
                let is_start = tree.notes(node).details.iter().any(|own| own.0 == Notes::START);
                entry.flags |= flag(START, is_start);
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
    // A point has room for one label, so those of merged lines share it.
    let mut seen = BTreeSet::new();
    let labels = notes.labels.iter().filter(|label| label.0 == point && seen.insert(&label.1));
    let labels: Vec<_> = labels.map(|label| label.1.as_str()).collect();
    Node {
        point: Some(point),
        flags: flag(MARK, notes.marks.contains(&point)),
        label: labels.join("/"),
        ..Node::default()
    }
}

struct Writer {
    bytes: Vec<u8>,
    encoding: &'static Encoding,
    is_lossy: bool,
}

impl Writer {
    fn node(&mut self, Node { point, flags, comment, label, .. }: &Node) {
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
