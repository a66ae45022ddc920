//! One pass over the XML. It is cut where each `<game>` opens and every piece is parsed apart, so
//! damage costs the game that it is in, and no other.

use super::{Game, Lists, MAX_GAMES};
use crate::record::moves::mentions_move;
use crate::text::Place;
use anyhow::{Error, Result, anyhow, bail, ensure};
use quick_xml::Reader;
use quick_xml::events::Event;
use std::ops::Range;

const MAX_DEPTH: usize = 1000;
/// A file with more faults outside its games is given up.
const MAX_FAULTS: usize = 100;
/// What opens and closes the text in which a `<game>` is none.
const VERBATIM: [(&str, &str); 2] = [("<!--", "-->"), ("<![CDATA[", "]]>")];

#[derive(Default)]
pub(super) struct Scanned<'a> {
    pub lists: Lists,
    pub games: Vec<Result<Game<'a>>>,
    /// Damage outside the games, each of which costs an entry of a list.
    pub faults: Vec<Error>,
}

pub(super) fn run(text: &str) -> Result<Scanned<'_>> {
    let found = Scanned::default();
    let mut scan = Scan { text, found, root: None, is_open: false, counted: 0, line: 1 };
    let mut starts = game_starts(text).chain([text.len()]);
    let mut start = starts.next().unwrap_or_default();
    scan.between_games(0..start)?;
    for end in starts {
        let rest = scan.game(start..end)?;
        scan.between_games(rest..end)?;
        start = end;
    }
    let place = scan.place(text.len());
    let Scan { mut found, is_open, .. } = scan;
    let cut_off = || anyhow!("{place}: the file is cut off");
    match found.games.last() {
        None if !found.faults.is_empty() => return Err(found.faults.swap_remove(0)),
        None if is_open => return Err(cut_off()),
        None => bail!("{place}: the XML holds no game of renju.net's kind"),
        Some(Ok(_)) if is_open => found.games.push(Err(cut_off())),
        Some(_) => {}
    }
    Ok(found)
}

fn game_starts(text: &str) -> impl Iterator<Item = usize> {
    // Knowing the last of each spares a search to the end for every one that is never closed.
    let last_closes = VERBATIM.map(|(_, close)| text.rfind(close));
    let mut resumes = 0;
    text.match_indices('<').map(|(at, _)| at).filter(move |&at| {
        let rest = &text[at..];
        for ((open, close), last) in VERBATIM.into_iter().zip(last_closes) {
            if at >= resumes && last > Some(at) && rest.starts_with(open) {
                resumes = at + rest.find(close).unwrap_or(0);
            }
        }
        let ends_name = |c: char| c.is_ascii_whitespace() || c == '>' || c == '/';
        at >= resumes && rest.strip_prefix("<game").is_some_and(|rest| rest.starts_with(ends_name))
    })
}

struct Scan<'a> {
    text: &'a str,
    found: Scanned<'a>,
    /// The name of the outermost element, and whether that has yet to close.
    root: Option<String>,
    is_open: bool,
    /// The line at the byte `counted`.
    line: usize,
    counted: usize,
}

impl<'a> Scan<'a> {
    fn reader(&self, piece: Range<usize>) -> Reader<&'a [u8]> {
        let mut reader = Reader::from_str(&self.text[piece]);
        let config = reader.config_mut();
        config.expand_empty_elements = true;
        config.allow_dangling_amp = true;
        config.allow_unmatched_ends = true;
        reader
    }

    /// Reads the game that starts the piece, and returns where the reading goes on.
    fn game(&mut self, piece: Range<usize>) -> Result<usize> {
        let (mut reader, place) = (self.reader(piece.clone()), self.place(piece.start));
        match read_game(&mut reader, place) {
            Ok(game) => self.add(Ok(game)).map(|()| piece.start + position(&reader)),
            Err(_)
                if piece.end == self.text.len() && !self.text[piece.start..].contains("</game") =>
            {
                self.lose_game(piece, anyhow!("the file is cut off"))
            }
            Err(error) => self.lose_game(piece, error),
        }
    }

    /// Returns where the remains of the game end. Lists may follow the last game.
    fn lose_game(&mut self, piece: Range<usize>, error: Error) -> Result<usize> {
        let place = self.place(piece.start);
        self.add(Err(anyhow!("{place}: {error:#}")))?;
        Ok(self.text[piece.clone()].find("</games>").map_or(piece.end, |at| piece.start + at))
    }

    fn add(&mut self, game: Result<Game<'a>>) -> Result<()> {
        let is_within = self.found.games.len() < MAX_GAMES;
        ensure!(is_within, "line {}: the file is over the limit of {MAX_GAMES} games", self.line);
        self.found.games.push(game);
        Ok(())
    }

    fn between_games(&mut self, Range { mut start, end }: Range<usize>) -> Result<()> {
        while !self.text[start..end].trim_start().is_empty() {
            let mut reached = 0;
            let read = self.read_lists(self.reader(start..end), &mut reached);
            let at = self.text.floor_char_boundary(start + reached);
            start = match read {
                Ok(false) => end,
                Ok(true) => self.lose_game(at..end, anyhow!("these moves are in no game"))?,
                Err(error) => {
                    let fault = anyhow!("{}: {error:#}", self.place(at));
                    ensure!(self.found.faults.len() < MAX_FAULTS, fault);
                    self.found.faults.push(fault);
                    let mut tags = self.text[at..end].match_indices('<').map(|(tag, _)| at + tag);
                    tags.find(|&tag| tag > at).unwrap_or(end)
                }
            };
        }
        Ok(())
    }

    /// Returns whether it stopped at moves. `reached` is where the last thing that it read starts.
    fn read_lists(&mut self, mut reader: Reader<&'a [u8]>, reached: &mut usize) -> Result<bool> {
        let mut depth = 0_usize;
        loop {
            *reached = position(&reader);
            match reader.read_event()? {
                Event::Start(tag) if tag.name().0 == "move" => return Ok(true),
                Event::Start(tag) => {
                    if self.root.is_none() {
                        (self.root, self.is_open) = (Some(tag.name().0.to_owned()), true);
                    }
                    self.found.lists.add(&tag)?;
                    depth += 1;
                    ensure!(depth <= MAX_DEPTH, "elements nest over {MAX_DEPTH} deep");
                }
                Event::End(tag) => {
                    self.is_open &= self.root.as_deref() != Some(tag.name().0);
                    depth = depth.saturating_sub(1);
                }
                Event::Eof => return Ok(false),
                _ => {}
            }
        }
    }

    fn place(&mut self, offset: usize) -> Place {
        let reached = offset.max(self.counted);
        let passed = &self.text.as_bytes()[self.counted..reached];
        self.line += passed.iter().filter(|&&byte| byte == b'\n').count();
        self.counted = reached;
        Place::Line(self.line)
    }
}

fn position(reader: &Reader<&[u8]>) -> usize {
    reader.buffer_position() as usize
}

fn read_game<'a>(reader: &mut Reader<&'a [u8]>, place: Place) -> Result<Game<'a>> {
    let Event::Start(tag) = reader.read_event()? else { bail!("no <game> opens the game") };
    let mut game = Game { place, tag, moves: "".into(), info: "".into(), has_strays: false };
    loop {
        match reader.read_event()? {
            Event::Start(child) => {
                let content = reader.read_text(child.name())?.into_inner();
                match child.name().0 {
                    "move" if game.moves.is_empty() => game.moves = content,
                    "info" if !content.contains("<move>") => game.info = content,
                    "move" | "moves" | "info" => game.has_strays |= mentions_move(&content),
                    _ => {}
                }
            }
            Event::Text(text) => game.has_strays |= mentions_move(&text),
            Event::End(_) => return Ok(game),
            Event::Eof => bail!("no </game> closes the game"),
            _ => {}
        }
    }
}
