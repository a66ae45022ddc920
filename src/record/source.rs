//! A file, or moves typed in its place, and the games in it.

use super::draft::{Draft, garbled};
use super::formats::{Format, move_list, playok, pos, psq, renlib, rif, sav, sgf};
use super::{Choices, Loaded};
use crate::files::{Limit, Text, cannot_read, read_bytes};
use anyhow::{Context, Error, Result, anyhow, ensure};
use encoding_rs::{Encoding, UTF_8};
use std::iter::once;
use std::path::{Path, PathBuf};

pub struct Source {
    /// `None` for typed moves.
    path: Option<PathBuf>,
    format: Format,
    contents: Contents,
    choices: Choices,
}

/// Formats that are binary, or in which each game has its own encoding, stay bytes.
enum Contents {
    Bytes(Vec<u8>),
    Text(Text, &'static Encoding),
}

type Drafts<'a> = Box<dyn Iterator<Item = Result<Draft>> + 'a>;

impl Source {
    /// Several times renju.net's database.
    pub const LIMIT_MIB: u64 = 256;

    /// Opens the file of this name or, if there is none, takes the text itself for moves.
    pub fn from_argument(argument: &Path, choices: Choices) -> Result<Self> {
        if let Some(bytes) = Self::file_named(argument)? {
            return Self::from_bytes(bytes, argument, choices);
        }
        let text = Text { text: argument.to_string_lossy().into_owned(), is_garbled: false };
        let contents = Contents::Text(text, UTF_8);
        Ok(Self { path: None, format: Format::MoveList, contents, choices })
    }

    /// The contents of the file of this name, or `None` if the argument is meant as moves.
    pub fn file_named(argument: &Path) -> Result<Option<Vec<u8>>> {
        let is_moves = move_list::is_moves(&argument.to_string_lossy());
        let is_file = argument.exists() || (!is_moves && is_file_name(argument));
        let read = || read_bytes(argument, Limit::mib(Self::LIMIT_MIB));
        is_file.then(read).transpose().with_context(|| cannot_read(argument))
    }

    /// Takes the contents of a file called `name`.
    pub fn from_bytes(bytes: Vec<u8>, name: &Path, choices: Choices) -> Result<Self> {
        let (format, contents) = match Format::binary(&bytes, name) {
            Some(format) => (format, Contents::Bytes(bytes)),
            None => decode(bytes, &choices).with_context(|| cannot_read(name))?,
        };
        Ok(Self { path: Some(name.to_owned()), format, contents, choices })
    }

    pub fn path(&self) -> Option<&Path> {
        self.path.as_deref()
    }

    /// The game that the user chose, or else the first.
    pub fn chosen_game(&self) -> Result<Loaded> {
        let wanted = self.chosen_number().unwrap_or(1);
        let mut games = self.numbered_drafts();
        let mut last = None;
        for game in games.by_ref().take(wanted) {
            last = Some(game);
        }
        let mut loaded = match last {
            Some((number, draft)) if number == wanted || draft.is_err() => self.load(number, draft),
            _ => {
                let held = last.map_or(0, |(number, _)| number);
                Err(self.blame(anyhow!("there is no game {wanted}: the file holds {held}")))
            }
        }?;
        if self.chosen_number().is_none() && games.next().is_some() {
            let warning = "this is the first of several games (--game chooses another)";
            loaded.warnings.push(warning.to_owned());
        }
        Ok(loaded)
    }

    /// The game that the user chose, or else every game, one in memory at a time. A damaged game
    /// is an error, and those after it follow if they can be found.
    pub fn games(&self) -> Box<dyn Iterator<Item = Result<Loaded>> + '_> {
        match self.chosen_number() {
            Some(_) => Box::new(once(self.chosen_game())),
            None => {
                Box::new(self.numbered_drafts().map(|(number, draft)| self.load(number, draft)))
            }
        }
    }

    /// A library is one tree, so its "games" are its lines.
    fn chosen_number(&self) -> Option<usize> {
        self.choices.game.filter(|_| self.format != Format::RenLib)
    }

    fn numbered_drafts(&self) -> impl Iterator<Item = (usize, Result<Draft>)> {
        (1..).zip(self.drafts())
    }

    fn drafts(&self) -> Drafts<'_> {
        let (choices, name) = (&self.choices, self.path());
        let one = |draft| -> Drafts { Box::new(once(draft)) };
        match (&self.contents, self.format) {
            (Contents::Bytes(bytes), Format::RenLib) => one(renlib::read(bytes, choices)),
            (Contents::Bytes(bytes), Format::Pos) => one(pos::read(bytes)),
            (Contents::Bytes(bytes), _) => Box::new(sgf::read(bytes, None, choices)),
            (Contents::Text(Text { text, .. }, _), format) => match format {
                Format::Sgf => Box::new(sgf::read(text.as_bytes(), Some(UTF_8), choices)),
                Format::Rif => rif::read(text).map_or_else(|e| one(Err(e)), |all| Box::new(all)),
                Format::PlayOk => Box::new(playok::read(text)),
                Format::Psq => one(psq::read(text, name)),
                Format::Sav => one(sav::read(text)),
                _ if name.is_some() => one(move_list::read_file(text, choices)),
                _ => one(move_list::read_typed(text, choices)),
            },
        }
    }

    fn load(&self, number: usize, draft: Result<Draft>) -> Result<Loaded> {
        let origin = match (self.path(), number) {
            (None, _) => String::new(),
            (Some(path), 1) => format!("{}: ", cannot_read(path)),
            (Some(path), _) => format!("{}: game {number}: ", cannot_read(path)),
        };
        let loaded = draft.and_then(|mut draft| {
            if let Contents::Text(Text { is_garbled: true, .. }, encoding) = self.contents {
                draft.warnings.push(garbled(encoding));
            }
            Loaded::new(draft, self.format, &self.choices, number, origin.clone())
        });
        loaded.map_err(|error| anyhow!("{origin}{error:#}"))
    }

    fn blame(&self, error: Error) -> Error {
        match self.path() {
            Some(path) => error.context(cannot_read(path)),
            None => error,
        }
    }
}

fn is_file_name(argument: &Path) -> bool {
    let extension = argument.extension().and_then(|extension| extension.to_str());
    let is_word = |text: &str| !text.is_empty() && text.chars().all(|c| c.is_ascii_alphabetic());
    argument.components().count() > 1 || extension.is_some_and(is_word)
}

fn decode(bytes: Vec<u8>, choices: &Choices) -> Result<(Format, Contents)> {
    let marked = Encoding::for_bom(&bytes).map(|(encoding, _)| encoding);
    let encoding = marked.or_else(|| rif::declared_encoding(&bytes)).unwrap_or(choices.encoding());
    let text = Text::decode(&bytes, encoding);
    ensure!(!text.text.trim().is_empty(), "the file is empty");
    Ok(match Format::of_text(&text.text) {
        Format::Sgf if marked.is_none() && encoding.is_ascii_compatible() => {
            (Format::Sgf, Contents::Bytes(bytes))
        }
        format => (format, Contents::Text(text, encoding)),
    })
}
