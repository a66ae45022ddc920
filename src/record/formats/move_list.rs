//! A list of moves, typed or in a file.

use crate::game::{Rule, Size};
use crate::message::{Message, message};
use crate::record::draft::Draft;
use crate::record::moves::{MoveReader, is_blank, is_moves, is_title, mentions_move};
use crate::record::moves::{numbered_opening, stones_of};
use crate::record::{Choices, Move, Notation, Record, Rows, Setup, Tree, Warning, parse_size};
use crate::text::{Place, quote};
use anyhow::{Context, Result, anyhow, ensure};

/// The comments with which a list says what is not as usual.
const ROWS_FROM_BOTTOM: &str = "# rows from the bottom";
const RULE: &str = "# rule: ";
const BOARD: &str = "# board: ";

pub fn read_typed(text: &str, choices: &Choices) -> Result<Draft> {
    let mut list = List::new(text, choices)?;
    let numbered = numbered_opening(text);
    match numbered.filter(|_| choices.expects_opening) {
        Some(opening) => list.reader.lay(opening),
        None if is_moves(text) => list.read_lines(text, 0)?,
        None => list.read_lines(text, 0).context("no such file, and no list of moves either")?,
    }
    let mut draft = list.finish()?;
    let word = text.trim();
    if let Some(opening) = numbered.filter(|_| draft.length() == 1 && word != word.to_lowercase()) {
        let doubt = format!("{word} is read as a move: that opening is called {}", opening.name());
        draft.warn(Warning::Doubt(doubt.into()));
    }
    Ok(draft)
}

/// Unlike typed moves, a file may have lines of title above them.
pub fn read_file(text: &str, choices: &Choices) -> Result<Draft> {
    let headings = text.lines().take_while(|line| is_blank(line) || is_title(line)).count();
    let headings = if text.lines().nth(headings).is_some() { headings } else { 0 };
    let mut list = List::new(text, choices)?;
    list.read_lines(text, headings)?;
    let mut draft = list.finish()?;
    for (number, line) in (1..=headings).zip(text.lines()).filter(|line| !is_blank(line.1)) {
        let place = Place::Line(number);
        if mentions_move(line) {
            draft.warn(Warning::Doubt(message!(
                "doubt-title",
                "{place} is taken for a title: {line}",
                place = Message::from(place),
                line = quote(line)
            )));
        }
        draft.record.tree.notes_mut(Tree::ROOT).say(line.trim());
    }
    Ok(draft)
}

struct List {
    reader: MoveReader,
    /// The position that the user set up.
    setup: Setup,
    /// What the list's own comments say.
    stated: (Option<Rows>, Option<Rule>, Option<Size>),
    /// The line of each move.
    places: Vec<Place>,
    gap: Option<(Place, Message)>,
}

impl List {
    fn new(text: &str, choices: &Choices) -> Result<Self> {
        let stated = |comment: &str| {
            text.lines().find_map(|line| {
                let (start, value) = line.trim().split_at_checked(comment.len())?;
                start.eq_ignore_ascii_case(comment).then_some(value)
            })
        };
        let rows = stated(ROWS_FROM_BOTTOM).filter(|rest| rest.is_empty()).map(|_| Rows::Bottom);
        let rule = stated(RULE).and_then(Rule::named);
        let size = stated(BOARD).and_then(|size| parse_size(size).ok());
        let board = size.unwrap_or(choices.size());
        let notation = |rows: Option<Rows>| Notation::new(rows.unwrap_or_default(), board);

        let points = choices.stones.points.each_ref().map(|list| list.as_deref().unwrap_or(""));
        let mut setup = stones_of(points, notation(choices.rows.or(rows)))?;
        setup.to_move = choices.stones.to_move;
        setup.to_move = (setup != Setup::default()).then(|| setup.first_mover());
        let mut reader = MoveReader::new(notation(rows.or(choices.rows)));
        reader.follows_link = choices.rows.is_none();
        Ok(Self { reader, setup, stated: (rows, rule, size), places: Vec::new(), gap: None })
    }

    fn read_lines(&mut self, text: &str, skipped: usize) -> Result<()> {
        for (place, line) in (1..).map(Place::Line).zip(text.lines()).skip(skipped) {
            self.reader.read_line(line).map_err(|error| {
                anyhow!(Message::sequence([place.into(), Message::of(&error)], ", "))
            })?;
            self.places.resize(self.reader.moves.len(), place);
            self.gap = self.gap.take().or(self.reader.gap.take().map(|gap| (place, gap)));
        }
        Ok(())
    }

    fn finish(self) -> Result<Draft> {
        let Self { reader, mut setup, stated: (mut rows, mut rule, size), places, gap } = self;
        if let Some((linked, linked_rule)) = reader.linked {
            ensure!(
                setup == Setup::default(),
                "a link is a whole position: set up nothing beside it"
            );
            (setup, rows, rule) = (linked, Some(Rows::Bottom), rule.or(linked_rule));
        }
        let mut draft = Draft::set_up(Place::Line(1), setup);
        (draft.rows, draft.rule, draft.size) = (rows, rule, size);
        for (index, played) in reader.moves.into_iter().enumerate() {
            draft.push(played, places.get(index).copied().unwrap_or(Place::Line(1)))?;
        }
        draft.record.verdict = reader.verdict;
        gap.into_iter().for_each(|(place, gap)| draft.doubt(place, gap));
        Ok(draft)
    }
}

pub fn write(moves: &[Move], record: &Record) -> String {
    // A file with nothing in it would be refused as empty.
    let list = match moves {
        [] => "# no moves".to_owned(),
        _ => record.notation().names(moves).join(" "),
    };
    let lines = [
        Some(list),
        (record.rows == Rows::Bottom).then(|| ROWS_FROM_BOTTOM.to_owned()),
        (record.rule != Rule::default()).then(|| format!("{RULE}{}", record.rule)),
        (record.size != Size::STANDARD).then(|| format!("{BOARD}{}", record.size)),
    ];
    lines.into_iter().flatten().map(|line| line + "\n").collect()
}
