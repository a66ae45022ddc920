//! The games of a file, one after another. Damage costs the game that it is in, and no other.

use super::landmarks::{first_stone, has_root_property};
use super::read::Reader;
use super::syntax::Scanner;
use crate::message::{Message, message};
use crate::record::decoding::Decoding;
use crate::record::draft::Draft;
use crate::record::{Choices, Hint, Refusal, Warning, encoding_called};
use crate::text::quote;
use anyhow::{Result, anyhow, bail};
use encoding_rs::Encoding;

/// Reads each tree of a collection. An `encoding` that is certain outranks all others.
pub fn read<'a>(
    bytes: &'a [u8],
    encoding: Option<&'static Encoding>,
    choices: &'a Choices,
) -> impl Iterator<Item = Result<Draft>> {
    let mut scanner = Scanner::new(bytes);
    std::iter::from_fn(move || {
        if let Some(offset) = first_stone(scanner.gap()) {
            let place = scanner.place_after(offset);
            scanner.skip_remains();
            return Some(Err(anyhow!("{place}: no \"(\" opens the game of these moves")));
        }
        scanner.enter_tree().then_some(())?;
        let start = scanner.clone();
        let game = read_game(&mut scanner, encoding, choices);
        if game.is_err() {
            scanner.skip_tree(&start);
        }
        let ending = check_ending(&mut scanner);
        Some(game.and_then(|mut game| {
            game.warnings.extend(ending?);
            Ok(game)
        }))
    })
}

/// The bytes with blanks for any moves that are in no tree that opens with `(;`, if there are such.
pub fn without_strays(bytes: &[u8]) -> Option<Vec<u8>> {
    let opens =
        |&at: &usize| bytes[at] == b'(' && bytes[at + 1..].trim_ascii_start().starts_with(b";");
    (0..bytes.len()).find(opens)?;
    let (mut cleaned, mut end) = (None, 0);
    while end < bytes.len() {
        let start = (end..bytes.len()).find(opens).unwrap_or(bytes.len());
        if first_stone(&bytes[end..start]).is_some() {
            let gap = &mut cleaned.get_or_insert_with(|| bytes.to_vec())[end..start];
            gap.iter_mut().filter(|byte| byte.is_ascii_graphic()).for_each(|byte| *byte = b' ');
        }
        end = start
            + 1
            + bytes.get(start + 1..).map_or(0, |tree| Scanner::new(tree).rest_of_tree().0);
    }
    cleaned
}

fn read_game(
    scanner: &mut Scanner,
    certain: Option<&'static Encoding>,
    choices: &Choices,
) -> Result<Draft> {
    let mut draft = Draft::new(scanner.place());
    let charset = certain.or(choices.encoding).is_none().then(|| scanner.charset()).flatten();
    let charset = charset.filter(|name| !name.trim().is_empty());
    let stated = charset.as_deref().and_then(encoding_called);
    if let (Some(name), None) = (charset, stated) {
        draft.warn(Warning::Doubt(message!(
            "doubt-encoding",
            "the encoding {name} in CA is unknown",
            name = quote(&name)
        )));
    }
    let decoding = certain.map_or(Decoding::new(choices, stated), Decoding::certain);
    scanner.encoding = decoding.encoding;
    let game = Reader::new(draft, choices).read_tree(scanner);
    match (game, scanner.garbled.map(|place| decoding.garbled_at(place))) {
        (Err(error), Some(garbled)) => {
            Err(Refusal::error(Message::of(&error), Hint::Garbled(garbled)))
        }
        (game, garbled) => game.map(|mut game| {
            game.warnings.extend(garbled.map(Warning::Garbled));
            game
        }),
    }
}

/// Looks at what lies between a game and the next, where only words belong.
fn check_ending(scanner: &mut Scanner) -> Result<Option<Warning>> {
    let gap = scanner.gap();
    if let Some(offset) = first_stone(gap) {
        // The next game has lost its bracket, which is not the fault of this one.
        if gap[..offset].split(|&byte| byte == b';').any(has_root_property) {
            return Ok(None);
        }
        let place = scanner.place_after(offset);
        scanner.skip_remains();
        bail!("{place}: moves follow the \")\" that closes the game");
    }
    let blank = gap.len() - gap.trim_ascii_start().len();
    Ok(gap[blank..].starts_with(b")").then(|| {
        let place = scanner.place_after(blank);
        Warning::Doubt(Message::at(
            place,
            message!("doubt-bracket", "a \")\" closes nothing, so this game may be a variation"),
        ))
    }))
}
