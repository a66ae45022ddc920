//! What Pentad tells a person, in a form that a page can say in another language.
//!
//! The English is written where the message is made, and is all that a terminal or a record gets.
//! The other languages are in `web/board/messages/`, under the message's key.

use crate::game::{Color, Foul};
use crate::text::Place;
use serde::{Deserialize, Serialize};
use serde_json::Number;
use std::collections::BTreeMap;
use std::fmt;

/// Makes a [`Message`] of a key, its English as a format string, and the arguments that a
/// translation may use: `message!("point-taken", "{point} is already occupied", point = name)`.
macro_rules! message {
    ($key:literal, $english:literal $(, $name:ident = $value:expr)* $(,)?) => {{
        $(#[allow(clippy::redundant_locals)] let $name = $value;)*
        $crate::message::Message::Keyed {
            key: $key.to_owned(),
            text: format!($english),
            args: [$((stringify!($name).to_owned(), $crate::message::Argument::from($name))),*].into(),
        }
    }};
}
pub(crate) use message;

/// Words for a person.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(untagged)]
pub enum Message {
    /// A user's own text, or a sentence that has no translation.
    Plain(String),
    Keyed {
        key: String,
        text: String,
        args: BTreeMap<String, Argument>,
    },
    Sequence {
        parts: Vec<Message>,
        separator: String,
    },
}

/// A colour is 0 or 1, and a list is read as "a, b and c".
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(untagged)]
pub enum Argument {
    Number(#[cfg_attr(test, ts(type = "number"))] Number),
    List(Vec<Message>),
    Message(Message),
}

impl Message {
    pub fn plain(text: impl Into<String>) -> Self {
        Self::Plain(text.into())
    }

    /// Those of `parts` that say something, with `separator` between them.
    pub fn sequence(parts: impl IntoIterator<Item = Self>, separator: &str) -> Self {
        let mut parts: Vec<_> = parts.into_iter().filter(|part| !part.is_empty()).collect();
        match parts.len() {
            0 | 1 => parts.pop().unwrap_or_default(),
            _ => Self::Sequence { parts, separator: separator.to_owned() },
        }
    }

    /// An error and its causes, as `{error:#}` prints them.
    pub fn of(error: &anyhow::Error) -> Self {
        Self::sequence(error.chain().map(Self::behind), ": ")
    }

    /// The message that `shown` prints, or else its text. No downcast reaches a context in the
    /// middle of an error's chain, but a formatter's flag does.
    pub fn behind(shown: impl fmt::Display) -> Self {
        let (text, json) = (shown.to_string(), format!("{shown:+}"));
        let message = (json != text).then(|| serde_json::from_str(&json).ok());
        message.flatten().unwrap_or(Self::Plain(text))
    }

    /// What is said of a `place` in a file.
    pub fn at(place: impl Into<Self>, what: Self) -> Self {
        Self::sequence([place.into(), what], ": ")
    }

    pub fn is_empty(&self) -> bool {
        matches!(self, Self::Plain(text) if text.is_empty())
    }
}

impl Default for Message {
    fn default() -> Self {
        Self::Plain(String::new())
    }
}

/// The English, or with `{:+}` the whole message as JSON.
impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if f.sign_plus() {
            return f.write_str(&serde_json::to_string(self).map_err(|_| fmt::Error)?);
        }
        match self {
            Self::Plain(text) | Self::Keyed { text, .. } => f.pad(text),
            Self::Sequence { parts, separator } => {
                f.pad(&parts.iter().map(Self::to_string).collect::<Vec<_>>().join(separator))
            }
        }
    }
}

impl std::error::Error for Message {}

impl From<String> for Message {
    fn from(text: String) -> Self {
        Self::Plain(text)
    }
}

impl From<&str> for Message {
    fn from(text: &str) -> Self {
        Self::plain(text)
    }
}

impl From<Place> for Message {
    fn from(place: Place) -> Self {
        match place {
            Place::Line(number) => message!("place-line", "{place}", number = number),
            Place::Byte(number) => message!("place-byte", "{place}", number = number),
        }
    }
}

impl From<Foul> for Message {
    fn from(foul: Foul) -> Self {
        match foul {
            Foul::DoubleThree => message!("foul-three", "{foul}"),
            Foul::DoubleFour => message!("foul-four", "{foul}"),
            Foul::Overline => message!("foul-overline", "{foul}"),
        }
    }
}

impl PartialEq<&str> for Message {
    fn eq(&self, english: &&str) -> bool {
        self.to_string().as_str() == *english
    }
}

macro_rules! arguments {
    ($($($from:ty),* => |$value:ident| $argument:expr;)*) => {$($(
        impl From<$from> for Argument {
            fn from($value: $from) -> Self {
                $argument
            }
        }
    )*)*};
}

arguments! {
    u8, u16, u32, u64, usize, i32, i64 => |number| Self::Number(number.into());
    f64 => |number| Self::Number(Number::from_f64(number).unwrap_or(0.into()));
    Color => |color| Self::from(color as usize);
    &str, &String, String => |text| Self::Message(Message::plain(text));
    Message => |message| Self::Message(message);
    Vec<Message> => |list| Self::List(list);
}

#[cfg(test)]
mod tests {
    use super::*;
    use anyhow::{Context, anyhow};
    use serde_json::json;

    #[test]
    fn a_message_prints_as_english_and_travels_with_its_arguments() {
        let said = message!("win", "{color} wins in {count}", color = Color::White, count = 3);
        assert_eq!(said, "White wins in 3");
        let sent =
            json!({"key": "win", "text": "White wins in 3", "args": {"color": 1, "count": 3}});
        assert_eq!(serde_json::to_value(&said).unwrap(), sent);
        assert_eq!(serde_json::from_value::<Message>(sent).unwrap(), said);
        assert_eq!(serde_json::from_value::<Message>(json!("old")).unwrap(), Message::plain("old"));
    }

    #[test]
    fn each_link_of_an_error_keeps_its_key() {
        let [root, middle] = [message!("root", "root"), message!("middle", "middle")];
        let like_json = r#"{"key": "root", "text": "a file's name", "args": {}}"#;
        let error = None::<()>.context(root.clone()).context(middle.clone()).context(like_json);
        let error = error.unwrap_err();
        let links = [like_json.into(), middle, root.clone()];
        assert_eq!(Message::of(&error), Message::sequence(links, ": "));
        assert_eq!(Message::of(&error).to_string(), format!("{error:#}"));
        assert_eq!(Message::of(&anyhow!(root.clone())), root);
    }
}
