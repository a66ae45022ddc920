//! The positions that games start from.

mod file;
mod generator;

pub use file::read;
pub use generator::{Generator, USUAL_STONES, self_played};

use super::Moves;
use crate::book;
use crate::game::{Game, Point, Rule, Size};

/// The 26 classic openings, around the centre.
pub fn classic(size: Size) -> Vec<Moves> {
    book::classic_openings(size).into_iter().map(|(_, stones)| Moves(stones.to_vec())).collect()
}

/// The built-in set of the nearest of Gomocup's leagues. A board too small for it gets the classic one.
pub fn balanced(rule: Rule, size: Size) -> Vec<Moves> {
    let (side, text) = match rule {
        Rule::Freestyle if size.width().min(size.height()) >= 20 => {
            (20, include_str!("freestyle-20.txt"))
        }
        Rule::Freestyle => (15, include_str!("freestyle-15.txt")),
        Rule::Standard => (15, include_str!("standard-15.txt")),
        Rule::Renju => (15, include_str!("renju-15.txt")),
        Rule::Caro | Rule::CaroOverline => (15, include_str!("caro-15.txt")),
    };
    let home = Size::square(side).expect("a league's size is valid");
    let originals = file::parse(text, rule, home).expect("the built-in sets are valid");
    let is_playable = |Moves(stones): &Moves| {
        Game::from_moves(rule, size, stones).is_ok_and(|game| game.outcome().is_none())
    };
    let carried = originals.iter().filter_map(|opening| carry(opening, home, size));
    let (carried, classic) = (carried.filter(is_playable).collect::<Vec<_>>(), classic(size));
    if carried.len() > classic.len() { carried } else { classic }
}

/// Moves an opening from its square `home` to `size`. It keeps its distance from the two nearest
/// edges, since they are part of its balance.
fn carry(Moves(stones): &Moves, home: Size, size: Size) -> Option<Moves> {
    let shift = |coordinate: fn(&Point) -> u8, side: u8| {
        let last = home.width() - 1;
        let coordinates = || stones.iter().map(coordinate);
        let is_near_far_edge = coordinates().min()? + coordinates().max()? > last;
        Some(if is_near_far_edge { i32::from(side - 1) - i32::from(last) } else { 0 })
    };
    let shift = (shift(|stone| stone.x, size.width())?, shift(|stone| stone.y, size.height())?);
    stones.iter().map(|&stone| size.offset(stone, shift)).collect::<Option<_>>().map(Moves)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::parse_moves;

    #[test]
    fn every_rule_and_size_has_playable_openings() {
        for rule in Rule::ALL {
            for (width, height, least) in
                [(5, 5, 26), (6, 32, 26), (15, 15, 200), (20, 20, 200), (32, 21, 200)]
            {
                let size = Size::new(width, height).unwrap();
                let openings = balanced(rule, size);
                assert!(openings.len() >= least, "{rule} {size}: {}", openings.len());
                for Moves(stones) in openings {
                    assert_eq!(Game::from_moves(rule, size, &stones).unwrap().outcome(), None);
                }
            }
        }
    }

    #[test]
    fn an_opening_keeps_its_corner_on_another_board() {
        let opening = |text| Moves(parse_moves(text).unwrap());
        let on = |side| carry(&opening("o1n2j3"), Size::STANDARD, Size::square(side).unwrap());
        assert_eq!(on(20), Some(opening("t1s2o3")));
        assert_eq!(on(6), Some(opening("f1e2a3")));
        assert_eq!(on(5), None);
    }
}
