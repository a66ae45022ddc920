//! renju.net's database: one XML file, whose games refer to rules, players and tournaments by id.

mod scan;

use crate::game::{Color, Rule, Size};
use crate::message::Message;
use crate::record::draft::Draft;
use crate::record::moves::{MoveReader, read_points};
use crate::record::{Move, Notation, Rows, Verdict, Warning, encoding_called};
use crate::text::Place;
use anyhow::{Context, Result, anyhow, ensure};
use encoding_rs::Encoding;
use quick_xml::escape::unescape;
use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion};
use scan::Scanned;
use std::borrow::Cow;
use std::collections::HashMap;

/// The `category` of the rules that are gomoku's.
const GOMOKU_CATEGORY: &str = "2";

/// What the scan keeps in memory is limited: the games, the entries of the lists, and the
/// attributes of an element.
pub const MAX_GAMES: usize = 2_000_000;
const MAX_ENTRIES: usize = 2_000_000;
const MAX_ATTRIBUTES: usize = 1000;

pub fn recognises(text: &str) -> bool {
    ["<?xml", "<!", "<database", "<games"].iter().any(|start| text.starts_with(start))
        || text.lines().take(5).any(|line| line.trim() == "<database>")
}

pub fn declared_encoding(bytes: &[u8]) -> Option<&'static Encoding> {
    let declaration = bytes.starts_with(b"<?xml").then(|| Reader::from_reader(bytes).read_event());
    let Ok(Event::Decl(declaration)) = declaration? else { return None };
    encoding_called(&declaration.encoding()?.ok()?)
}

/// Scans the whole file, and then builds each game as it is asked for.
pub fn read(text: &str) -> Result<impl Iterator<Item = Result<Draft>>> {
    let Scanned { lists, games, mut faults } = scan::run(text)?;
    Ok(games.into_iter().map(move |game| {
        let mut draft = game?.draft(&lists)?;
        faults.drain(..).for_each(|fault| draft.warn(Warning::Doubt(Message::of(&fault))));
        Ok(draft)
    }))
}

/// An element's attributes.
#[derive(Default)]
struct Fields<'a>(Vec<(&'a str, Cow<'a, str>)>);

impl<'a> Fields<'a> {
    fn of(tag: &'a BytesStart) -> Result<Self> {
        let mut fields = Vec::new();
        for attribute in tag.attributes().with_checks(false) {
            let attribute = attribute?;
            ensure!(
                fields.len() < MAX_ATTRIBUTES,
                "an element has over {MAX_ATTRIBUTES} attributes"
            );
            ensure!(!attribute.value.contains("<move>"), "a quotation mark is missing");
            // A name with a bare `&` is no reason to refuse a whole database.
            let value = attribute.normalized_value(XmlVersion::Implicit1_0);
            fields.push((attribute.key.0, value.unwrap_or(attribute.value)));
        }
        Ok(Self(fields))
    }

    fn get(&self, name: &str) -> &str {
        self.0.iter().find(|field| field.0 == name).map_or("", |field| field.1.trim())
    }
}

/// What games refer to, by id.
#[derive(Default)]
struct Lists {
    rules: HashMap<String, (String, Rule)>,
    players: HashMap<String, String>,
    /// The name and the first day.
    tournaments: HashMap<String, (String, String)>,
}

impl Lists {
    fn add(&mut self, tag: &BytesStart) -> Result<()> {
        let fields = Fields::of(tag)?;
        let (id, name) = (fields.get("id").to_owned(), fields.get("name").to_owned());
        match tag.name().0 {
            "rule" => {
                let words = name.to_lowercase().replace(' ', "");
                let is_gomoku = fields.get("category") == GOMOKU_CATEGORY
                    || words.contains("gomoku")
                    || words.starts_with("swap2");
                self.rules.insert(id, (name, if is_gomoku { Rule::Standard } else { Rule::Renju }));
            }
            "player" => drop(self.players.insert(id, format!("{name} {}", fields.get("surname")))),
            "tournament" => drop(self.tournaments.insert(id, (name, fields.get("start").into()))),
            _ => {}
        }
        let entries = self.rules.len() + self.players.len() + self.tournaments.len();
        ensure!(entries <= MAX_ENTRIES, "the lists are over the limit of {MAX_ENTRIES} entries");
        Ok(())
    }
}

/// A `<game>`, still in the file's own words.
struct Game<'a> {
    place: Place,
    tag: BytesStart<'a>,
    moves: Cow<'a, str>,
    info: Cow<'a, str>,
    /// Whether it has what look like moves anywhere but in one `<move>`.
    has_strays: bool,
}

impl Game<'_> {
    fn moves(&self, notation: Notation) -> Result<Vec<Move>> {
        let (mut reader, text) = (MoveReader::new(notation), plain(&self.moves));
        reader.reads_dashes = true;
        let (moves, remark) =
            text.split_once('#').map_or((&*text, false), |(moves, _)| (moves, true));
        reader.read_line(moves)?;
        ensure!(!remark, "move {}: \"#\" is not a move such as h8", reader.moves.len() + 1);
        Ok(reader.moves)
    }

    fn draft(&self, lists: &Lists) -> Result<Draft> {
        let fields = Fields::of(&self.tag).context(self.place)?;
        let notation = Notation::new(Rows::Bottom, Size::STANDARD);
        let mut draft = Draft::new(self.place);
        draft.size = Some(Size::STANDARD);
        ensure!(!self.has_strays, "{}: the game has moves outside its <move>", self.place);
        let moves = self.moves(notation).map_err(|error| anyhow!("{}, {error:#}", self.place))?;
        moves.iter().try_for_each(|&played| draft.push(played, self.place).map(drop))?;
        if let Some((name, rule)) = lists.rules.get(fields.get("rule")) {
            (draft.record.opening.rule, draft.rule) = (name.clone(), Some(*rule));
        }
        if let Some((name, start)) = lists.tournaments.get(fields.get("tournament")) {
            draft.describe("EV", name);
            draft.describe("DT", start);
        }
        draft.describe("RO", fields.get("round"));
        draft.describe("GN", fields.get("id"));
        match read_points(fields.get("alt"), notation) {
            Ok(mut offers) => {
                // `alt` has the fifth moves that were offered and not kept.
                let kept = moves.get(4).and_then(|played| played.point());
                offers.extend(kept.filter(|kept| !offers.is_empty() && !offers.contains(kept)));
                draft.record.opening.offers = offers;
            }
            Err(_) => draft.describe("ALT", fields.get("alt")),
        }
        let record = &mut draft.record;
        record.opening.swaps = fields.get("swap").to_owned();
        record.players = ["black", "white"]
            .map(|color| lists.players.get(fields.get(color)).cloned().unwrap_or_default());
        let winner = match fields.get("bresult").parse() {
            Ok(1.0) => Some(Some(Color::Black)),
            Ok(0.0) => Some(Some(Color::White)),
            Ok(0.5_f32) => Some(None),
            _ => None,
        };
        record.verdict = winner.map(|winner| Verdict::new(winner, ""));
        // At the end, the remark stays with its game when many are merged into a library.
        if let Some(end) = record.tree.main_line().last().filter(|_| !self.info.is_empty()) {
            record.tree.notes_mut(end).say(plain(&self.info).trim());
        }
        Ok(draft)
    }
}

/// An element's content as text.
fn plain(content: &str) -> Cow<'_, str> {
    match content.trim().strip_prefix("<![CDATA[").and_then(|rest| rest.strip_suffix("]]>")) {
        Some(verbatim) => verbatim.into(),
        None => unescape(content).unwrap_or(content.into()),
    }
}
