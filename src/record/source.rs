//! The contents of a file, a pasted text or typed moves, and the games in them.

use super::decoding::Decoding;
use super::draft::Draft;
use super::formats::{
    Format, foreign, gzip, move_list, playok, pos, psq, rec, renlib, rif, sav, sgf, yixin,
};
use super::loaded::with_origin;
use super::{Choices, Garbled, Loaded, Warning};
use crate::message::{Message, message};
use crate::text::{self, Place, Text};
use anyhow::{Context, Result, anyhow, ensure};
use encoding_rs::{Encoding, UTF_8};
use std::iter::once;
use std::path::{Path, PathBuf};

pub struct Source {
    /// `None` for typed moves.
    name: Option<PathBuf>,
    format: Format,
    contents: Contents,
    choices: Choices,
    is_collection: bool,
}

/// Formats that are binary, or in which each game has its own encoding, stay bytes.
enum Contents {
    Bytes(Vec<u8>),
    Text(String, Option<Garbled>),
}

type Drafts<'a> = Box<dyn Iterator<Item = Result<Draft>> + 'a>;

impl Source {
    /// Several times renju.net's database.
    pub const LIMIT_MIB: u64 = 256;
    /// For a file whose games are each looked at once, and not kept as they are.
    pub const COLLECTION_LIMIT_MIB: u64 = 1024;
    /// Whoever lists the games of a file needs memory for each.
    pub const MAX_GAMES: usize = rif::MAX_GAMES;

    /// Takes the contents of a file called `name`. Text that was pasted comes after a byte-order
    /// mark, which outranks whatever encoding the text states.
    pub fn from_bytes(bytes: Vec<u8>, name: &Path, choices: Choices) -> Result<Self> {
        Self::within(Self::limit_mib(name), bytes, name, choices)
    }

    /// The most that a file of this name may hold.
    pub fn limit_mib(name: &Path) -> u64 {
        let is_database = Format::for_writing(name) == Some(Format::Yixin);
        if is_database { yixin::LIMIT_MIB } else { Self::LIMIT_MIB }
    }

    /// Takes a file of games that may have nothing in common. Each error gives its game's number,
    /// and a chosen size is only for the games that state none.
    pub fn collection(bytes: Vec<u8>, name: &Path, choices: Choices) -> Result<Self> {
        let source = Self::within(Self::COLLECTION_LIMIT_MIB, bytes, name, choices)?;
        Ok(Self { is_collection: true, ..source })
    }

    fn within(limit_mib: u64, bytes: Vec<u8>, name: &Path, choices: Choices) -> Result<Self> {
        let (format, contents) =
            identify(bytes, name, &choices, limit_mib).with_context(|| cannot_read(name))?;
        Ok(Self { name: Some(name.to_owned()), format, contents, choices, is_collection: false })
    }

    /// Takes moves alone, which have no title and may be none at all.
    pub fn typed(moves: &str, choices: Choices) -> Self {
        let contents = Contents::Text(moves.to_owned(), None);
        let format = if playok::lacks_tags(moves) { Format::PlayOk } else { Format::MoveList };
        Self { name: None, format, contents, choices, is_collection: false }
    }

    /// The name that the contents were given.
    pub fn path(&self) -> Option<&Path> {
        self.name.as_deref()
    }

    /// The same for the same contents, whatever the file's name and whether it was packed.
    pub fn fingerprint(&self) -> u64 {
        match &self.contents {
            Contents::Bytes(bytes) => crate::checksum(bytes),
            Contents::Text(text, _) => crate::checksum(text.as_bytes()),
        }
    }

    /// A library is one tree, so its "games" are its lines.
    pub fn is_library(&self) -> bool {
        self.format == Format::RenLib
    }

    /// The game that the user chose, or else the first.
    pub fn chosen_game(&self) -> Result<Loaded> {
        let wanted = self.chosen_number().unwrap_or(1);
        let mut games = self.numbered_drafts();
        let mut loaded = match games.by_ref().take(wanted).last() {
            Some((number, draft)) if number == wanted || draft.is_err() => self.load(number, draft),
            last => {
                let held = last.map_or(0, |(number, _)| number);
                let missing = anyhow!("there is no game {wanted}: the file holds {held}");
                Err(with_origin(missing, self.path().map(cannot_read)))
            }
        }?;
        if self.chosen_number().is_none() && games.next().is_some() {
            loaded.warn(Warning::SeveralGames);
        }
        Ok(loaded)
    }

    /// The game that the user chose, or else every game, one in memory at a time. A damaged game
    /// is an error, and those after it follow.
    pub fn games(&self) -> Box<dyn Iterator<Item = Result<Loaded>> + '_> {
        match self.chosen_number() {
            Some(_) => Box::new(once(self.chosen_game())),
            None => {
                Box::new(self.numbered_drafts().map(|(number, draft)| self.load(number, draft)))
            }
        }
    }

    fn chosen_number(&self) -> Option<usize> {
        self.choices.game.filter(|_| !self.is_library())
    }

    fn numbered_drafts(&self) -> impl Iterator<Item = (usize, Result<Draft>)> {
        let limit = Self::MAX_GAMES;
        (1..=limit + 1).zip(self.drafts()).map(move |(number, draft)| match number > limit {
            true => (number, Err(anyhow!("the file is over the limit of {limit} games"))),
            false => (number, draft),
        })
    }

    fn drafts(&self) -> Drafts<'_> {
        let (choices, name) = (&self.choices, self.path());
        let one = |draft| -> Drafts { Box::new(once(draft)) };
        match (&self.contents, self.format) {
            (Contents::Bytes(bytes), Format::RenLib) => one(renlib::read(bytes, choices)),
            (Contents::Bytes(bytes), Format::Pos) => one(pos::read(bytes)),
            (Contents::Bytes(bytes), Format::Yixin) => yixin::read(bytes, choices),
            (Contents::Bytes(bytes), _) => Box::new(sgf::read(bytes, None, choices)),
            (Contents::Text(text, _), format) => match format {
                Format::Sgf => Box::new(sgf::read(text.as_bytes(), Some(UTF_8), choices)),
                Format::Rif => rif::read(text).map_or_else(|e| one(Err(e)), |all| Box::new(all)),
                Format::PlayOk => Box::new(playok::read(text)),
                Format::Psq => one(psq::read(text, name)),
                Format::Rec => one(rec::read(text)),
                Format::Sav => one(sav::read(text)),
                _ if name.is_some() => one(move_list::read_file(text, choices)),
                _ => one(move_list::read_typed(text, choices)),
            },
        }
    }

    fn load(&self, number: usize, draft: Result<Draft>) -> Result<Loaded> {
        let origin = self.path().map(|path| match number {
            1 if !self.is_collection => cannot_read(path),
            _ => Message::at(
                cannot_read(path),
                message!("place-game", "game {number}", number = number),
            ),
        });
        let loaded = draft.and_then(|mut draft| {
            if let Contents::Text(_, Some(garbled)) = self.contents {
                draft.warnings.push(Warning::Garbled(garbled));
            }
            let size = self.choices.size.filter(|_| !self.is_collection || draft.size.is_none());
            let choices = Choices { size, ..self.choices.clone() };
            Loaded::new(draft, self.format, &choices, number, origin.clone())
        });
        loaded.map_err(|error| with_origin(error, origin))
    }
}

fn cannot_read(path: &Path) -> Message {
    let english = text::cannot_read(path);
    message!("cannot-read", "{english}", name = text::printable(&path.to_string_lossy()))
}

fn identify(
    bytes: Vec<u8>,
    name: &Path,
    choices: &Choices,
    limit_mib: u64,
) -> Result<(Format, Contents)> {
    if pos::is_whole(&bytes, name) {
        return Ok((Format::Pos, Contents::Bytes(bytes)));
    }
    let is_within = bytes.len() as u64 <= limit_mib << 20;
    ensure!(is_within, "the file is over the limit of {limit_mib} MiB");
    let (bytes, name) = gzip::unpack(bytes, name, limit_mib)?;
    foreign::refuse_known_kinds(&bytes)?;
    if let Some(format) = Format::binary(&bytes, name) {
        return Ok((format, Contents::Bytes(bytes)));
    }
    let marked = Encoding::for_bom(&bytes).map(|(encoding, _)| Decoding::certain(encoding));
    let decoding = marked.unwrap_or_else(|| Decoding::new(choices, rif::declared_encoding(&bytes)));
    let Text { text, is_garbled } = Text::decode(&bytes, decoding.encoding);
    let format = format_of_text(&text, name)?;
    if format == Format::Sgf && marked.is_none() && decoding.encoding.is_ascii_compatible() {
        return Ok((format, Contents::Bytes(bytes)));
    }
    let first_garbled = || text.lines().position(|line| line.contains(char::REPLACEMENT_CHARACTER));
    let garbled = is_garbled.then(first_garbled).flatten();
    let garbled = garbled.map(|index| decoding.garbled_at(Place::Line(index + 1)));
    Ok((format, Contents::Text(text, garbled)))
}

fn format_of_text(text: &str, name: &Path) -> Result<Format> {
    ensure!(!text.trim().is_empty(), message!("file-empty", "the file is empty"));
    foreign::refuse_other_text(text)?;
    Ok(Format::of_text(text, name))
}
