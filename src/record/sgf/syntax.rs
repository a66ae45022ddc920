//! SGF's brackets, without their meaning. Nothing here recurses, however deep the input.

use anyhow::{Result, bail, ensure};

const MAX_DEPTH: usize = 1000;

/// One value of a property. `AB[aa][bb]` gives two.
pub struct Property<'a> {
    pub name: &'a str,
    escaped: &'a str,
    pub line: usize,
}

impl Property<'_> {
    pub fn value(&self) -> String {
        let mut symbols = self.escaped.trim().chars();
        let unescaped =
            || symbols.next().and_then(|c| if c == '\\' { symbols.next() } else { Some(c) });
        std::iter::from_fn(unescaped).collect()
    }
}

/// Reads a file's game trees one after another.
pub struct Trees<'a> {
    rest: &'a str,
    line: usize,
}

impl<'a> Trees<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { rest: text, line: 1 }
    }

    /// Moves to the next tree, past any text between trees. Returns whether there is one.
    pub fn find_next(&mut self) -> bool {
        let opens_tree =
            |&index: &usize| self.rest[index + 1..].trim_start().starts_with([';', '(']);
        let start = self.rest.match_indices('(').map(|(index, _)| index).find(opens_tree);
        start.map(|start| self.take(start)).is_some()
    }

    /// Reads the tree that was found, and returns the properties along its first variation.
    pub fn main_line(&mut self) -> Result<Vec<Property<'a>>> {
        let mut properties = Vec::new();
        let mut name = "";
        let mut depth = 0;
        let mut on_main_line = true;
        loop {
            let line = self.line;
            let letters = self.rest.bytes().take_while(u8::is_ascii_alphabetic).count();
            if letters > 0 {
                name = self.take(letters);
                continue;
            }
            match self.take_symbol()? {
                '(' => {
                    depth += 1;
                    ensure!(
                        depth <= MAX_DEPTH,
                        "line {line}: variations nest over {MAX_DEPTH} deep"
                    );
                }
                ')' if depth == 1 => return Ok(properties),
                ')' => (depth, on_main_line) = (depth - 1, false),
                ';' => name = "",
                '[' if !name.is_empty() => {
                    let escaped = self.take_value()?;
                    properties.extend(on_main_line.then_some(Property { name, escaped, line }));
                }
                symbol if symbol.is_whitespace() => {}
                symbol => bail!("line {line}: {symbol:?} has no place here in SGF"),
            }
        }
    }

    fn take(&mut self, bytes: usize) -> &'a str {
        let taken;
        (taken, self.rest) = self.rest.split_at(bytes);
        self.line += taken.bytes().filter(|&byte| byte == b'\n').count();
        taken
    }

    fn take_symbol(&mut self) -> Result<char> {
        let Some(symbol) = self.rest.chars().next() else {
            bail!("line {}: the file is cut off before the game's closing \")\"", self.line);
        };
        self.take(symbol.len_utf8());
        Ok(symbol)
    }

    /// Takes a value and its closing bracket.
    fn take_value(&mut self) -> Result<&'a str> {
        let mut escaped = false;
        let end = self.rest.bytes().position(|byte| {
            let closes = byte == b']' && !escaped;
            escaped = byte == b'\\' && !escaped;
            closes
        });
        let Some(end) = end else {
            bail!("line {}: the file is cut off before the value's closing \"]\"", self.line);
        };
        Ok(&self.take(end + 1)[..end])
    }
}
