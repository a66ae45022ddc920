//! From one SGF tree to a record.

use super::facts::{read_fact, read_runners_comments};
use super::syntax::{Scanner, Token};
use super::values::{ASSESSMENT, OFFERS, is_resignation, may_be_damaged_move, write_result};
use super::values::{read_color, read_label, read_move, read_points, read_size};
use crate::game::{Cell, Color, Point};
use crate::record::draft::{Draft, Fact};
use crate::record::{Assessment, Choices, NodeId, Notes, Setup, Step, Tree, Verdict};
use crate::text::{Place, quote};
use anyhow::{Context, Result};

pub struct Reader<'a> {
    draft: Draft,
    choices: &'a Choices,
    /// The last node that was added to this line.
    node: NodeId,
    /// Where each open variation branches off.
    branches: Vec<NodeId>,
    /// Nodes whose first variation has nothing in it, so that their own line ends with them.
    line_ends: Vec<(NodeId, Place)>,
    is_on_main_line: bool,
    /// Whether a variation has just closed, after which only another may open.
    is_after_variation: bool,
    /// Whether the file's first node has begun, and whether its last has a node of ours yet.
    has_begun: bool,
    has_own_node: bool,
    /// The notes of the file's node, which may come before its move.
    notes: Notes,
    assessment: Option<Assessment>,
    /// Set-up stones that do not say who is to move, and so leave it to the next move.
    undecided: Option<NodeId>,
}

impl<'a> Reader<'a> {
    pub fn new(draft: Draft, choices: &'a Choices) -> Self {
        Self {
            draft,
            choices,
            node: Tree::ROOT,
            branches: Vec::new(),
            line_ends: Vec::new(),
            is_on_main_line: true,
            is_after_variation: false,
            has_begun: false,
            has_own_node: true,
            notes: Notes::default(),
            assessment: None,
            undecided: None,
        }
    }

    pub fn read_tree(mut self, scanner: &mut Scanner) -> Result<Draft> {
        while let Some((place, token)) = scanner.token()? {
            match token {
                Token::Value { name, text, seems_unclosed } => {
                    if seems_unclosed {
                        let swallowed = quote(&text[text.rfind(';').unwrap_or(0)..]);
                        let doubt = format!("seems to lack its \"]\", and swallows {swallowed}");
                        self.draft.doubt(place, format_args!("the value of {name:.20} {doubt}"));
                    }
                    self.read_value(&name, text, place)?;
                }
                bracket => self.read_bracket(&bracket, place)?,
            }
            self.has_begun = true;
        }
        self.end_node(scanner.place())?;
        self.mark_line_ends()?;
        read_runners_comments(&mut self.draft);
        Ok(self.draft)
    }

    fn read_bracket(&mut self, token: &Token, place: Place) -> Result<()> {
        self.end_node(place)?;
        match token {
            Token::Open => self.branches.push(self.node),
            Token::Close => {
                self.node = self.branches.pop().unwrap_or(Tree::ROOT);
                (self.is_on_main_line, self.undecided) = (false, None);
                let is_childless = self.draft.record.tree.children(self.node).next().is_none();
                if is_childless && self.line_ends.last().is_none_or(|end| end.0 != self.node) {
                    self.draft.count(1, place)?;
                    self.line_ends.push((self.node, place));
                }
            }
            _ if self.is_after_variation => {
                self.draft.doubt(place, "moves follow a variation, and are read as another");
            }
            _ => {}
        }
        self.is_after_variation = matches!(token, Token::Close);
        self.has_own_node = !self.has_begun;
        Ok(())
    }

    /// A line that ends where a variation goes on needs an empty node to end in. These come last,
    /// so that the file's own nodes are numbered without them.
    fn mark_line_ends(&mut self) -> Result<()> {
        for (node, place) in std::mem::take(&mut self.line_ends) {
            if self.draft.record.tree.children(node).next().is_some() {
                let end = self.draft.add(node, Step::SetUp(Box::default()), place)?;
                self.draft.record.tree.put_first(end);
            }
        }
        Ok(())
    }

    fn read_value(&mut self, name: &str, value: String, place: Place) -> Result<()> {
        match name {
            "B" => return self.play(Color::Black, &value, place),
            "W" => return self.play(Color::White, &value, place),
            "AB" => return self.set_cells(Cell::Stone(Color::Black), &value, place),
            "AW" => return self.set_cells(Cell::Stone(Color::White), &value, place),
            "AE" => return self.set_cells(Cell::Empty, &value, place),
            ASSESSMENT if self.assessment.is_none() => {
                self.assessment = value.parse().ok();
                if self.assessment.is_some() {
                    return Ok(());
                }
            }
            OFFERS => drop(self.points(&value, place)?),
            _ => {}
        }
        self.draft.count_note(place)?;
        if self.is_on_main_line && read_fact(&mut self.draft, name, &value, self.choices) {
            // The main line's nodes are the first to be added, so an id is also a depth.
            let depth = self.branches.last().map_or(0, |fork| fork.index() + 1);
            self.draft.facts.push(Fact { depth, name: name.to_owned(), value });
            return Ok(());
        }
        match name {
            "SZ" if self.is_on_main_line => {
                self.draft.size = Some(read_size(&value).context(place)?)
            }
            "PL" => self.setup(place)?.to_move = read_color(&value),
            "C" => self.notes.say(&value),
            // These describe the file, and we write our own.
            "FF" | "GM" | "CA" | "AP" | "SZ" => {}
            "LB" => match read_label(&value) {
                Some(label) => self.notes.labels.push(label),
                None => self.notes.add_detail(name, &value),
            },
            "MA" => match self.points(&value, place)? {
                Ok(points) => self.notes.marks.extend(points),
                Err(_) => self.notes.add_detail(name, &value),
            },
            _ => {
                if may_be_damaged_move(name, &value) {
                    let doubt = "is kept as an unknown property, but may be a damaged move";
                    self.draft.doubt(place, format_args!("{name:.20}[{value}] {doubt}"));
                }
                self.notes.add_detail(name, &value);
            }
        }
        Ok(())
    }

    /// The points, or why the value holds none. A rectangle is many for a few bytes, so they count
    /// against the game's limit.
    fn points(&mut self, value: &str, place: Place) -> Result<Result<Vec<Point>>> {
        let points = read_points(value);
        self.draft.count(points.as_ref().map_or(0, Vec::len), place)?;
        Ok(points)
    }

    fn play(&mut self, color: Color, value: &str, place: Place) -> Result<()> {
        if is_resignation(value) {
            return self.resign(color, place);
        }
        let size = self.draft.size.unwrap_or(self.choices.size());
        let played = read_move(value, size).context(place)?;
        if let Some(setup) =
            self.undecided.take().and_then(|node| self.draft.record.tree.setup_mut(node))
        {
            setup.to_move.get_or_insert(color);
        }
        self.add(Step::Move(color, played), place)
    }

    /// A resignation is no move, but the result of its line.
    fn resign(&mut self, loser: Color, place: Place) -> Result<()> {
        let verdict = Verdict::new(Some(!loser), "resignation");
        self.read_value("RE", write_result(&verdict), place)
    }

    fn set_cells(&mut self, cell: Cell, value: &str, place: Place) -> Result<()> {
        if !value.is_empty() {
            let points = self.points(value, place)?.context(place)?;
            self.setup(place)?.cells.extend(points.into_iter().map(|point| (point, cell)));
            self.undecided = Some(self.node);
        }
        Ok(())
    }

    /// The changes by hand that the file's node makes.
    fn setup(&mut self, place: Place) -> Result<&mut Setup> {
        if !self.has_own_node || self.draft.record.tree.setup_mut(self.node).is_none() {
            self.draft.count_note(place)?;
            self.add(Step::SetUp(Box::default()), place)?;
        }
        self.draft.record.tree.setup_mut(self.node).context("the node is a move")
    }

    fn add(&mut self, step: Step, place: Place) -> Result<()> {
        (self.node, self.has_own_node) = (self.draft.add(self.node, step, place)?, true);
        Ok(())
    }

    fn end_node(&mut self, place: Place) -> Result<()> {
        if !self.has_own_node && (!self.notes.is_empty() || self.assessment.is_some()) {
            self.add(Step::SetUp(Box::default()), place)?;
        }
        if let Some(assessment) = self.assessment.take() {
            self.draft.record.tree.assess(self.node, assessment);
        }
        if !self.notes.is_empty() {
            *self.draft.record.tree.notes_mut(self.node) = std::mem::take(&mut self.notes);
        }
        Ok(())
    }
}
