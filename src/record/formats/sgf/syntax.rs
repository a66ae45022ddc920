//! SGF's brackets, without their meaning. They are found in the bytes, since each game of a
//! collection may have its own encoding.

use crate::files::{Place, Text};
use anyhow::{Result, bail, ensure};
use encoding_rs::{BIG5, Encoding, GB18030, GBK, SHIFT_JIS};
use std::borrow::Cow;

const MAX_DEPTH: usize = 1000;
/// Longer than any name of an encoding.
const MAX_CHARSET_BYTES: usize = 32;

pub fn recognises(text: &str) -> bool {
    tree_start(text.as_bytes()).is_some()
}

/// Where the next tree opens, past any text before it.
fn tree_start(bytes: &[u8]) -> Option<usize> {
    let opens_tree = |&index: &usize| bytes[index + 1..].trim_ascii_start().starts_with(b";");
    (0..bytes.len()).filter(|&index| bytes[index] == b'(').find(opens_tree)
}

pub enum Token<'a> {
    Open,
    Close,
    Node,
    /// One value, and its property's name. `AB[aa][bb]` gives two.
    Value(Cow<'a, str>, String),
}

pub struct Scanner<'a> {
    rest: &'a [u8],
    line: usize,
    depth: usize,
    property: &'a str,
    pub encoding: &'static Encoding,
    /// Whether some value of this tree was not in its encoding.
    pub is_garbled: bool,
}

impl<'a> Scanner<'a> {
    pub fn new(bytes: &'a [u8]) -> Self {
        let encoding = encoding_rs::UTF_8;
        Self { rest: bytes, line: 1, depth: 0, property: "", encoding, is_garbled: false }
    }

    pub fn place(&self) -> Place {
        Place::Line(self.line)
    }

    /// Enters the next tree, and returns whether there is one. After an error there is none.
    pub fn find_tree(&mut self) -> bool {
        let Some(start) = tree_start(self.rest).filter(|_| self.depth == 0) else { return false };
        self.take(start + 1);
        (self.depth, self.is_garbled) = (1, false);
        true
    }

    /// What the tree's `CA` says. It is sought before any value is read, since values that come
    /// before it need it too.
    pub fn charset(&self) -> Option<Cow<'a, str>> {
        let trunk = &self.rest[..tree_start(self.rest).unwrap_or(self.rest.len())];
        let is_name = |&index: &usize| {
            trunk[index..].get(..3).is_some_and(|name| name.eq_ignore_ascii_case(b"CA["))
                && matches!(trunk[..index].trim_ascii_end().last(), Some(b';' | b']'))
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
            ensure!(!self.rest.is_empty(), "{place}: the file is cut off before the closing \")\"");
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
                b'[' if !self.property.is_empty() => {
                    return Ok(Some((
                        place,
                        Token::Value(short_name(self.property), self.value()?),
                    )));
                }
                byte if byte.is_ascii_whitespace() => continue,
                // A page pasted from the web has no-break spaces.
                0xC2 if self.rest.starts_with(&[0xA0]) => {
                    self.take(1);
                    continue;
                }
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
    fn value(&mut self) -> Result<String> {
        let (mut end, mut is_escaped) = (0, false);
        while let Some(&byte) = self.rest.get(end).filter(|&&byte| byte != b']' || is_escaped) {
            is_escaped = byte == b'\\' && !is_escaped;
            end += if starts_pair(byte, self.encoding) { 2 } else { 1 };
        }
        let Text { text, is_garbled } =
            Text::decode(self.rest.get(..end).unwrap_or(self.rest), self.encoding);
        self.is_garbled |= is_garbled;
        let place = self.place();
        ensure!(end < self.rest.len(), "{place}: the file is cut off before the closing \"]\"");
        self.take(end + 1);
        Ok(unescape(&text).trim().to_owned())
    }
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
    for symbol in text.chars() {
        if matches!(symbol, '\\' | ']') {
            sgf.push('\\');
        }
        sgf.push(symbol);
    }
}
