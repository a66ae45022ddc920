//! Which encoding a text is read in. Somebody always names it: nothing is guessed.

use super::choices::Choices;
use super::warning::Garbled;
use crate::text::Place;
use encoding_rs::{Encoding, UTF_8};

/// An encoding, and who named it.
#[derive(Clone, Copy, Debug)]
pub struct Decoding {
    pub encoding: &'static Encoding,
    is_chosen: bool,
    is_stated: bool,
}

impl Decoding {
    /// The user's choice outranks what the file has `stated`.
    pub fn new(choices: &Choices, stated: Option<&'static Encoding>) -> Self {
        match (choices.encoding, stated, choices.default_encoding) {
            (Some(chosen), ..) | (None, None, Some(chosen)) => Self::certain(chosen),
            // A statement that can be read as ASCII is not in UTF-16, whatever it says.
            (None, Some(stated), _) => {
                Self { encoding: stated.output_encoding(), is_chosen: false, is_stated: true }
            }
            (None, None, None) => Self { encoding: UTF_8, is_chosen: false, is_stated: false },
        }
    }

    pub fn certain(encoding: &'static Encoding) -> Self {
        Self { encoding, is_chosen: true, is_stated: false }
    }

    pub fn garbled_at(self, place: Place) -> Garbled {
        let Self { encoding, is_chosen, is_stated } = self;
        Garbled { encoding, place: Some(place), is_chosen, is_stated }
    }
}

/// The encoding of this name, or of this Windows code page, as in `cp936` or `936`.
pub fn encoding_called(name: &str) -> Option<&'static Encoding> {
    let name = name.trim().to_ascii_lowercase();
    let prefixes = ["windows-", "cp-", "cp", "ms"];
    let number = prefixes.iter().find_map(|prefix| name.strip_prefix(prefix)).unwrap_or(&name);
    let label = match number {
        "932" => "shift_jis".to_owned(),
        "936" => "gbk".to_owned(),
        "950" => "big5".to_owned(),
        "866" => "ibm866".to_owned(),
        "65001" => "utf-8".to_owned(),
        _ if number.parse::<u16>().is_ok() => format!("windows-{number}"),
        _ => name.clone(),
    };
    Encoding::for_label_no_replacement(label.as_bytes())
}
