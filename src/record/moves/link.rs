//! Links to boards on the web, which hold their moves after the `#`: `gomocalc.com/#/h8i9` and
//! `renju-note.com/#g:h8i9,c:2`. A link is only text, and nothing is fetched.

use crate::game::Color;

/// What a link says, with points in `h8` notation and row 1 at the bottom.
pub struct Link<'a> {
    pub moves: &'a str,
    /// Stones that are no moves: Black's, then White's.
    pub stones: [&'a str; 2],
    pub first_mover: Color,
    pub is_renju: bool,
}

impl<'a> Link<'a> {
    /// The link that starts `text`, and the text after it.
    pub fn split(text: &'a str) -> Option<(Self, &'a str)> {
        let text = text.trim_start_matches(['<', '"']);
        let (word, rest) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
        let (page, fragment) = word.split_once('#').unwrap_or((word, ""));
        let page = page.to_ascii_lowercase();
        let is_link = ["https://", "http://"].iter().any(|scheme| page.starts_with(scheme))
            || (page.contains('.') && page.ends_with('/') && !fragment.is_empty());
        is_link.then(|| (Self::read(&page, fragment.trim_end_matches(['>', '"'])), rest))
    }

    fn read(page: &str, fragment: &'a str) -> Self {
        let field = |name| fragment.split(',').find_map(|field| field.strip_prefix(name));
        let has_fields = fragment.contains(':');
        let is_inverted = field("o:").is_some_and(|options| options.contains('i'));
        Self {
            moves: if has_fields { field("g:").unwrap_or("") } else { fragment.trim_matches('/') },
            stones: ["b:", "w:"].map(|name| field(name).unwrap_or("")),
            first_mover: if is_inverted { Color::White } else { Color::Black },
            is_renju: page.contains("renju-note."),
        }
    }

    pub fn is_empty(&self) -> bool {
        self.moves.is_empty() && self.stones == [""; 2]
    }
}
