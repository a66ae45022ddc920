//! SGF's brackets, without their meaning. They are found in the bytes, since each game of a
//! collection may have its own encoding.

use super::landmarks::{ends_in_property, follows_value, opens_game, tree_start};
use crate::message::{Message, message};
use crate::text::{Place, Text};
use anyhow::{Result, bail, ensure};
use encoding_rs::{BIG5, Encoding, GB18030, GBK, SHIFT_JIS, UTF_8};
use std::borrow::Cow;

const MAX_DEPTH: usize = 1000;
/// Longer than any name of an encoding.
const MAX_CHARSET_BYTES: usize = 32;

pub enum Token<'a> {
    Open,
    Close,
    Node,
    /// One value, and its property's name. `AB[aa][bb]` gives two.
    Value {
        name: Cow<'a, str>,
        text: String,
        seems_unclosed: bool,
    },
}

#[derive(Clone)]
pub struct Scanner<'a> {
    rest: &'a [u8],
    line: usize,
    depth: usize,
    /// Where the tree that is being read opens.
    first_line: usize,
    property: &'a str,
    /// Whether a bracket of this file was found to have no partner. From then on none is sought
    /// beyond the start of the next game, which keeps the reading of a ruined file linear.
    is_unbalanced: bool,
    pub encoding: &'static Encoding,
    /// The first value of this tree that was not in its encoding.
    pub garbled: Option<Place>,
}

impl<'a> Scanner<'a> {
    pub fn new(bytes: &'a [u8]) -> Self {
        Self {
            rest: bytes,
            line: 1,
            depth: 0,
            first_line: 1,
            property: "",
            is_unbalanced: false,
            encoding: UTF_8,
            garbled: None,
        }
    }

    pub fn place(&self) -> Place {
        Place::Line(self.line)
    }

    pub fn place_after(&self, bytes: usize) -> Place {
        let mut ahead = self.clone();
        ahead.take(bytes);
        ahead.place()
    }

    /// What lies before the next tree.
    pub fn gap(&self) -> &'a [u8] {
        &self.rest[..tree_start(self.rest).unwrap_or(self.rest.len())]
    }

    /// Enters the next tree, and returns whether there is one.
    pub fn enter_tree(&mut self) -> bool {
        let Some(start) = tree_start(self.rest) else { return false };
        self.take(start + 1);
        (self.depth, self.first_line, self.property, self.garbled) = (1, self.line, "", None);
        true
    }

    /// Passes over the damaged tree that `start` had just entered.
    pub fn skip_tree(&mut self, start: &Self) {
        (self.rest, self.line) = (start.rest, start.line);
        let (length, is_closed) = self.rest_of_tree();
        self.is_unbalanced |= !is_closed;
        self.take(length);
    }

    /// Passes over moves that are in no tree, with their variations if a `)` closes them all.
    pub fn skip_remains(&mut self) {
        let gap = self.gap().len();
        let (length, is_closed) = if self.is_unbalanced { (0, false) } else { self.rest_of_tree() };
        self.is_unbalanced |= !is_closed;
        self.take(if is_closed { length.max(gap) } else { gap });
    }

    /// How far it is to the `)` that closes this tree, or else to the next game, whatever lies
    /// between. Also returns whether that bracket was found.
    pub fn rest_of_tree(&self) -> (usize, bool) {
        let (mut index, mut depth, mut value_end) = (0, 1_usize, 0);
        while let Some(&byte) = self.rest.get(index) {
            match byte {
                b'(' if opens_game(&self.rest[index..]) => break,
                _ if index < value_end => {}
                b'[' => {
                    value_end = index + 1 + value_length(&self.rest[index + 1..], self.encoding)
                }
                b'(' => depth += 1,
                b')' if depth == 1 => return (index + 1, true),
                b')' => depth -= 1,
                _ => {}
            }
            index += 1;
        }
        (index, false)
    }

    /// What the tree's `CA` says. It is sought before any value is read, since values that come
    /// before it need it too.
    pub fn charset(&self) -> Option<Cow<'a, str>> {
        let trunk = self.gap();
        let is_name = |&index: &usize| {
            trunk[index..].get(..3).is_some_and(|name| name.eq_ignore_ascii_case(b"CA["))
                && matches!(trunk[..index].trim_ascii_end().last(), None | Some(b';' | b']'))
        };
        let value = &trunk[(0..trunk.len()).find(is_name)? + 3..];
        let length = value.iter().take(MAX_CHARSET_BYTES).position(|&byte| byte == b']')?;
        Some(String::from_utf8_lossy(&value[..length]))
    }

    /// The next token and where it starts, or `None` at the tree's closing bracket.
    pub fn token(&mut self) -> Result<Option<(Place, Token<'a>)>> {
        loop {
            let place = self.place();
            let letters = self.rest.iter().take_while(|byte| byte.is_ascii_alphanumeric()).count();
            if letters > 0 {
                self.property = str::from_utf8(self.take(letters))?;
                let has_value =
                    self.rest.trim_ascii_start().first().is_none_or(|&next| next == b'[');
                ensure!(has_value, "{place}: {:.20} has no value in brackets", self.property);
                continue;
            }
            let opens_next_game =
                self.is_unbalanced && self.rest.starts_with(b"(") && opens_game(self.rest);
            ensure!(
                !self.rest.is_empty() && !opens_next_game,
                Message::at(
                    Place::Line(self.first_line),
                    message!(
                        "sgf-game-cut",
                        "the game that starts here is cut off before its closing \")\""
                    )
                )
            );
            let token = match self.take(1)[0] {
                b'(' if self.depth == MAX_DEPTH => {
                    bail!("{place}: variations nest over {MAX_DEPTH} deep")
                }
                b'(' => {
                    self.depth += 1;
                    Token::Open
                }
                b')' => {
                    self.depth -= 1;
                    Token::Close
                }
                b';' => Token::Node,
                b'[' if !self.property.is_empty() => return Ok(Some((place, self.value()?))),
                byte if byte.is_ascii_whitespace() => continue,
                // A page pasted from the web has no-break spaces.
                0xC2 if self.rest.starts_with(&[0xA0]) => {
                    self.take(1);
                    continue;
                }
                0 => bail!("{place}: the file is wiped with zeros from here, as after a crash"),
                byte => bail!("{place}: '{}' has no place here in SGF", byte.escape_ascii()),
            };
            self.property = "";
            return Ok((self.depth > 0).then_some((place, token)));
        }
    }

    fn take(&mut self, length: usize) -> &'a [u8] {
        let rest = self.rest;
        let ends_line = |&index: &usize| match rest[index] {
            b'\r' => rest.get(index + 1) != Some(&b'\n'),
            byte => byte == b'\n',
        };
        self.line += (0..length).filter(ends_line).count();
        self.rest = &rest[length..];
        &rest[..length]
    }

    /// Takes a value and its closing bracket.
    fn value(&mut self) -> Result<Token<'a>> {
        let (place, end) = (self.place(), value_length(self.rest, self.encoding));
        let bytes = self.rest.get(..end).unwrap_or(self.rest);
        let Text { text, is_garbled } = Text::decode(bytes, self.encoding);
        self.garbled = self.garbled.or(is_garbled.then_some(place));
        ensure!(
            end < self.rest.len(),
            Message::at(
                place,
                message!("sgf-file-cut", "the file is cut off before the closing \"]\"")
            )
        );
        let seems_unclosed = ends_in_property(bytes);
        let last_tree =
            seems_unclosed.then(|| bytes.iter().rposition(|&byte| byte == b'(')).flatten();
        let runs_into_game = last_tree.is_some_and(|start| opens_game(&self.rest[start..]));
        ensure!(!runs_into_game, "{place}: the game is cut off before a closing \"]\"");
        self.take(end + 1);
        let text = unescape(&text).trim().to_owned();
        Ok(Token::Value { name: short_name(self.property), text, seems_unclosed })
    }
}

/// How far it is to the `]` that closes a value, or to the end.
fn value_length(bytes: &[u8], encoding: &'static Encoding) -> usize {
    let (mut end, mut is_escaped) = (0, false);
    let (mut checked, mut is_garbled) = (0, false);
    while let Some(&byte) = bytes.get(end) {
        if byte == b']' {
            if !is_escaped {
                break;
            }
            // In text of an unknown code page, that `\` may be the second half of a letter.
            is_garbled |= encoding == UTF_8 && str::from_utf8(&bytes[checked..end]).is_err();
            checked = end;
            let follows_letter = bytes[..end - 1].last().is_some_and(|byte| !byte.is_ascii());
            if is_garbled && follows_letter && follows_value(&bytes[end + 1..]) {
                break;
            }
        }
        is_escaped = byte == b'\\' && !is_escaped;
        end += if starts_pair(byte, encoding) { 2 } else { 1 };
    }
    end
}

/// In these encodings a letter's second byte may be that of `]` or `\`.
fn starts_pair(byte: u8, encoding: &'static Encoding) -> bool {
    match byte {
        ..0x81 | 0xFF => false,
        0xA0..0xE0 if encoding == SHIFT_JIS => false,
        _ => [SHIFT_JIS, GBK, GB18030, BIG5].contains(&encoding),
    }
}

/// Older SGF spells names out, as in `AddBlack`, and only the capitals count.
fn short_name(name: &str) -> Cow<'_, str> {
    let capitals = || name.replace(|c: char| c.is_ascii_lowercase(), "");
    match name {
        _ if !name.contains(|c: char| c.is_ascii_lowercase()) => name.into(),
        _ if name.len() <= 2 || capitals().is_empty() => name.to_ascii_uppercase().into(),
        _ => capitals().into(),
    }
}

fn unescape(text: &str) -> Cow<'_, str> {
    if !text.contains('\\') {
        return text.into();
    }
    let (mut plain, mut symbols) = (String::new(), text.chars());
    while let Some(symbol) = symbols.next() {
        // An escaped line end only wraps the file's line.
        plain.extend(if symbol == '\\' {
            symbols.next().filter(|&c| c != '\n')
        } else {
            Some(symbol)
        });
    }
    plain.into()
}

pub fn push_escaped(sgf: &mut String, text: &str) {
    let needs_bracket_escaped = ends_in_property(text.as_bytes());
    for symbol in text.chars() {
        if matches!(symbol, '\\' | ']') || (symbol == '[' && needs_bracket_escaped) {
            sgf.push('\\');
        }
        sgf.push(symbol);
    }
}
