//! From bytes to text.

use std::borrow::Cow;

/// Decoded text in which every line end is `\n`.
#[cfg(feature = "study")]
pub struct Text {
    pub text: String,
    /// Whether some bytes mean nothing in the encoding, and became U+FFFD.
    pub is_garbled: bool,
}

#[cfg(feature = "study")]
impl Text {
    /// A byte order mark outranks `encoding`.
    pub fn decode(bytes: &[u8], encoding: &'static encoding_rs::Encoding) -> Self {
        let (text, _, is_garbled) = encoding.decode(bytes);
        Self { text: with_newlines(text), is_garbled }
    }
}

/// The text with every line end as `\n`.
pub fn with_newlines<'a>(text: impl Into<Cow<'a, str>>) -> String {
    let replace = |text: Cow<'a, str>, end| {
        if text.contains(end) { text.replace(end, "\n").into() } else { text }
    };
    ["\r\n", "\r"].into_iter().fold(text.into(), replace).into_owned()
}
