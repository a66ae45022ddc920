//! A position's keys. They hold its stones, in the image that a `.db` has, so that no two
//! positions share one and each can be written to such a file.

use crate::game::{Color, Point, Rule, Size};
use crate::record::Variation;
use crate::record::yixin::{Canon, Layout, Turn};

/// Starts the key of a finding: then the rule, the width, the height, the number of stones, the
/// side to move, the number of Black's, and the stones.
pub const FOUND: u8 = 0;
/// Starts the key of an imported entry, which goes on as in a `.db`'s table.
pub const IMPORTED: u8 = 1;
/// So many bytes say the kind of key, the rule, the size and the number of stones.
pub const GROUP_BYTES: usize = 6;

pub struct Keys {
    pub found: Vec<u8>,
    /// Unless a `.db` has no room for the position.
    pub imported: Option<Vec<u8>>,
    /// From the board to the image that is filed.
    pub turn: Turn,
}

/// Makes the keys of one position, and of those that follow it.
pub struct Keyer {
    rule: Rule,
    layout: Layout,
    pub canon: Canon,
}

impl Keyer {
    /// There is none for a board with dead points, which a key cannot tell.
    pub fn new(position: &Variation) -> Option<Self> {
        let layout = Layout::of(position.board(), position.to_move());
        let is_whole = layout.cells().count() == position.board().occupied().count();
        is_whole.then(|| Self { rule: position.rule(), layout, canon: Canon::new(position.size()) })
    }

    pub fn own(&mut self) -> Keys {
        let turn = self.canon.settle(&self.layout);
        let (size, layout) = (self.canon.size, &self.canon.layout);
        let count = |stones: usize| (stones as u16).to_be_bytes();
        let mut found = vec![FOUND, self.rule.code(), size.width(), size.height()];
        found.extend(count(layout.cells().count()));
        found.push(layout.to_move as u8);
        found.extend(count(layout.stones[0].len()));
        found.extend(layout.cells().flat_map(|(stone, _)| [stone.x, stone.y]));
        let mut key = Vec::new();
        let imported = layout.write_key(self.rule, size, &mut key).map(|()| imported_key(&key));
        Keys { found, imported, turn }
    }

    pub fn after(&mut self, point: Point) -> Keys {
        let mover = self.layout.to_move;
        self.layout.stones[mover as usize].push(point);
        self.layout.to_move = !mover;
        let keys = self.own();
        self.layout.stones[mover as usize].pop();
        self.layout.to_move = mover;
        keys
    }
}

pub fn imported_key(key: &[u8]) -> Vec<u8> {
    [&[IMPORTED], key].concat()
}

/// The position of a finding's key.
pub fn read_found_key(key: &[u8]) -> Option<(Rule, Size, Layout)> {
    let (&[_, rule, width, height, _, _, to_move, high, low], stones) = key.split_first_chunk()?;
    let size = Size::new(width.into(), height.into()).ok()?;
    let point = |&[x, y]: &[u8; 2]| size.point(x.into(), y.into());
    let mut black: Vec<_> = stones.as_chunks().0.iter().map(point).collect::<Option<_>>()?;
    let white = black.split_off(black.len().min(u16::from_be_bytes([high, low]).into()));
    let layout = Layout { stones: [black, white], to_move: Color::to_move_after(to_move.into()) };
    Some((Rule::from_code(rule.into())?, size, layout))
}
