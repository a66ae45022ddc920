//! The bytes and flags of a library.

use crate::game::Point;

pub const MAGIC: &[u8] = b"\xFFRenLib\xFF";
pub const VERSION: [u8; 2] = [3, 4];
pub const HEADER_BYTES: usize = 20;
/// The oldest libraries have no header, and start with this point.
pub const CENTRE: u8 = 0x78;
pub const NO_POINT: u8 = 0;

pub const SIBLING_FOLLOWS: u8 = 0x80;
pub const NO_CHILD: u8 = 0x40;
pub const OLD_COMMENT: u8 = 0x20;
pub const MARK: u8 = 0x10;
pub const COMMENT: u8 = 0x08;
/// The position that RenLib opens the library at.
pub const START: u8 = 0x04;
/// The node is there only to carry a label or a mark.
pub const NO_MOVE: u8 = 0x02;
/// Two more bytes of flags follow.
pub const EXTENDED: u8 = 0x01;
/// In the second of those.
pub const LABEL: u8 = 0x01;

/// Stands between a comment's headline and its body.
pub const HEADLINE_END: char = '\u{8}';

/// A node as the file has it.
#[derive(Default)]
pub struct Node {
    pub point: Option<Point>,
    pub flags: u8,
    pub comment: String,
    pub label: String,
    pub has_unknown_flags: bool,
}
