//! What can be told from a few bytes of SGF, without reading the tree around them. It finds the
//! games of a file, and the moves that damage has put where none belong.

/// Only a game's first node has these.
const ROOT_PROPERTIES: [&[u8]; 3] = [b"GM[", b"FF[", b"SZ["];
/// How far into that node they are sought.
const ROOT_BYTES: usize = 256;

pub fn recognises(text: &str) -> bool {
    let bytes = text.as_bytes();
    tree_start(bytes).is_some() || (has_root_property(bytes) && first_stone(bytes).is_some())
}

/// Where the next tree opens, past any text before it. Its first `;` may be missing or damaged.
pub fn tree_start(bytes: &[u8]) -> Option<usize> {
    (0..bytes.len()).find(|&index| opens_tree(&bytes[index..]))
}

fn opens_tree(bytes: &[u8]) -> bool {
    let rest = bytes.strip_prefix(b"(").map(<[u8]>::trim_ascii_start);
    rest.is_some_and(|rest| {
        rest.starts_with(b";") || starts_property(rest) || has_root_property(rest)
    })
}

fn starts_property(bytes: &[u8]) -> bool {
    let letters = bytes.iter().take_while(|byte| byte.is_ascii_uppercase()).count();
    letters > 0 && bytes[letters..].starts_with(b"[")
}

/// Whether the bytes start with a tree that is a game, and not a variation.
pub fn opens_game(bytes: &[u8]) -> bool {
    let bytes = bytes.trim_ascii_start();
    opens_tree(bytes) && has_root_property(&bytes[1..])
}

pub fn first_tree_is_game(bytes: &[u8]) -> bool {
    tree_start(bytes).is_some_and(|start| opens_game(&bytes[start..]))
}

/// Whether the node that starts here states the game, the format or the size.
pub fn has_root_property(bytes: &[u8]) -> bool {
    let bytes = bytes.trim_ascii_start();
    let bytes = bytes.strip_prefix(b";").unwrap_or(bytes);
    let length = bytes.iter().take(ROOT_BYTES).take_while(|byte| !b";(".contains(byte)).count();
    let node = &bytes[..length];
    (0..length).any(|index| {
        let value = ROOT_PROPERTIES.iter().find_map(|name| node[index..].strip_prefix(*name));
        let after_number =
            |value: &[u8]| value.iter().copied().find(|b| !b"0123456789: ".contains(b));
        value.and_then(after_number) == Some(b']')
    })
}

/// Where the first move or set-up stone is, in text that belongs to no tree.
pub fn first_stone(bytes: &[u8]) -> Option<usize> {
    (0..bytes.len()).find(|&index| match bytes[index..] {
        [b'B' | b'W', b'[', b']', ..] => bytes[..index].trim_ascii_end().ends_with(b";"),
        [b'B' | b'W', b'[', x, y, b']', ..] => x.is_ascii_alphabetic() && y.is_ascii_alphabetic(),
        _ => false,
    })
}

/// Whether a value ends as the next property would if the value's own `]` were lost.
pub fn ends_in_property(value: &[u8]) -> bool {
    let tail = &value[value.len().saturating_sub(16)..];
    let Some(bracket) = tail.iter().rposition(|&byte| byte == b'[') else { return false };
    let (before, after) = (&tail[..bracket], &tail[bracket + 1..]);
    let letters = before.iter().rev().take_while(|byte| byte.is_ascii_uppercase()).count();
    let starts_node = before[..before.len() - letters].trim_ascii_end().ends_with(b";");
    let is_point = matches!(after, [x, y] if x.is_ascii_alphabetic() && y.is_ascii_alphabetic());
    (letters > 0 && starts_node && !after.contains(&b']'))
        || (matches!(before, [.., b'B' | b'W']) && is_point)
}

/// Whether the bytes go on as SGF does after a value, and as no sentence does.
pub fn follows_value(bytes: &[u8]) -> bool {
    let rest = bytes.trim_ascii_start();
    match rest.split_first().map(|(&first, rest)| (first, rest.trim_ascii_start())) {
        Some((b';', node)) => starts_property(node) || node.starts_with(b")"),
        Some((b')', next)) => matches!(next, [] | [b'(' | b')', ..]),
        Some((b'[', label)) => label.get(2) == Some(&b':'),
        _ => opens_tree(rest) || starts_property(rest),
    }
}
