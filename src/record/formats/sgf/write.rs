//! From a record to SGF.

use super::syntax::push_escaped;
use super::values::{ASSESSMENT, OFFERS, OPENING_COMMENT, OPENING_RULE, SWAPS};
use super::values::{write_color, write_point, write_result, write_size};
use crate::game::{Cell, Color, Point};
use crate::record::draft::rule_called;
use crate::record::tree::Visit;
use crate::record::{Assessment, Notes, Record, Setup, Step, Tree};

impl Record {
    /// The record as one SGF tree. Trees may be appended to one file.
    pub fn to_sgf(&self) -> String {
        let tree = &self.tree;
        let last_of_opening = tree.main_moves().take(self.opening.length).last();
        let mut is_in_opening = last_of_opening.is_some();
        let mut sgf = Writer("(;FF[4]GM[4]CA[UTF-8]".to_owned());
        sgf.facts(self);
        for visit in tree.walk() {
            match visit {
                Visit::Enter(node) => {
                    if node != Tree::ROOT {
                        sgf.0 += if tree.starts_variation(node) { "\n(;" } else { "\n;" };
                    }
                    sgf.node(tree.step(node), tree.notes(node), is_in_opening);
                    // A move that has none gets that in a database anyway.
                    let is_move = matches!(tree.step(node), Step::Move(..));
                    let says_more = |own: &Assessment| !is_move || *own != Assessment::UNDECIDED;
                    let assessment = tree.assessment(node).filter(says_more);
                    sgf.property(ASSESSMENT, assessment.map(|own| own.to_string()));
                    is_in_opening &= last_of_opening.is_some_and(|last| last.0 != node);
                }
                Visit::Leave(node) if tree.starts_variation(node) => sgf.0 += ")",
                Visit::Leave(_) => {}
            }
        }
        sgf.0 + "\n)\n"
    }
}

struct Writer(String);

impl Writer {
    /// Writes nothing if there is no value.
    fn property(&mut self, name: &str, values: impl IntoIterator<Item = impl AsRef<str>>) {
        for (index, value) in values.into_iter().enumerate() {
            let name = if index == 0 { name } else { "" };
            self.0.extend([name, "["]);
            push_escaped(&mut self.0, value.as_ref());
            self.0.push(']');
        }
    }

    fn text(&mut self, name: &str, text: &str) {
        self.property(name, Some(text).filter(|text| !text.is_empty()));
    }

    fn points(&mut self, name: &str, points: &[Point]) {
        self.property(name, points.iter().copied().map(write_point));
    }

    fn facts(&mut self, record: &Record) {
        let (opening, rule) = (&record.opening, record.known_rule());
        self.text("SZ", &write_size(record.size));
        if rule_called(&opening.rule) == rule {
            self.text("RU", &opening.rule);
        } else {
            self.property("RU", rule.map(|rule| rule.code().to_string()));
            self.text(OPENING_RULE, &opening.rule);
        }
        self.text("PB", record.player(Color::Black));
        self.text("PW", record.player(Color::White));
        let has_own = |name| record.tree.notes(Tree::ROOT).details.iter().any(|own| own.0 == name);
        if let Some(verdict) = record.verdict.as_ref().filter(|_| !has_own("RE")) {
            self.text("RE", &write_result(verdict));
            self.property("GC", (!has_own("GC")).then(|| verdict.to_string()));
        }
        self.text(SWAPS, &opening.swaps);
        self.points(OFFERS, &opening.offers);
    }

    fn node(&mut self, step: &Step, notes: &Notes, is_in_opening: bool) {
        let runners_note = match *step {
            Step::SetUp(ref setup) => {
                self.setup(setup);
                None
            }
            Step::Move(color, played) => {
                self.property(
                    write_color(color),
                    [played.point().map(write_point).unwrap_or_default()],
                );
                let time = notes.time.map(|time| format!("{}ms", time.as_millis()));
                is_in_opening.then(|| OPENING_COMMENT.to_owned()).or(time)
            }
        };
        match runners_note {
            Some(note) => self.text("C", format!("{note}\n{}", notes.comment).trim_end()),
            None => self.text("C", notes.comment.trim_start()),
        }
        let label = |(point, text): &(Point, String)| format!("{}:{text}", write_point(*point));
        self.property("LB", notes.labels.iter().map(label));
        self.points("MA", &notes.marks);
        for values in notes.details.chunk_by(|a, b| a.0 == b.0) {
            self.property(&values[0].0, values.iter().map(|value| &value.1));
        }
    }

    fn setup(&mut self, setup: &Setup) {
        self.points("AB", &setup.stones(Color::Black));
        self.points("AW", &setup.stones(Color::White));
        let cleared = setup.cells.iter().filter(|cell| cell.1 == Cell::Empty);
        self.property("AE", cleared.map(|cell| write_point(cell.0)));
        self.property("PL", setup.to_move.map(write_color));
    }
}
