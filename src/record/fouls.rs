//! Where the crosses go, quickly enough for every move of thousands of games.

use super::{Move, Variation};
use crate::game::{Cell, Color, Point, Rule, referee};
use crate::position::{Position, Threat};

/// The points that Black may not play, whoever is to move: in `start`, and after each of `moves`.
/// Under a rule without fouls the list is empty.
pub fn forbidden_along(start: &Variation, moves: &[Move]) -> Vec<Vec<Move>> {
    let rule = start.rule();
    if rule != Rule::Renju {
        return Vec::new();
    }
    let (mut board, mut mover) = (start.board().clone(), start.to_move());
    let mut position = Position::new(&board, rule, mover);
    let mut forbidden = Vec::new();
    for next in moves.iter().map(Some).chain([None]) {
        let suspects = position.squares(Color::Black, Threat::Suspect).clone().map(Point::from);
        let fouls =
            suspects.filter(|&point| referee::foul(&board, rule, Color::Black, point).is_some());
        forbidden.push(fouls.map(Move::Stone).collect());
        match next {
            Some(&Move::Stone(point)) => {
                board[point] = Cell::Stone(mover);
                position.play(point.into());
            }
            Some(Move::Pass) => position = Position::new(&board, rule, !mover),
            None => {}
        }
        mover = !mover;
    }
    forbidden
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Size;
    use crate::random::Random;
    use crate::record::Rows;

    #[test]
    fn the_crosses_are_the_referees() {
        let (mut random, mut crosses) = (Random::new(7), 0);
        for _ in 0..20 {
            let mut game = Variation::new(Rule::Renju, Size::square(9).unwrap(), Rows::Top);
            while !game.is_over() {
                let stones = game.board().empty_points().map(Move::Stone);
                let moves: Vec<_> = stones.chain([Move::Pass]).collect();
                game.play(random.pick(&moves).unwrap()).unwrap();
            }
            for (ply, found) in forbidden_along(&game.at(0), game.moves()).iter().enumerate() {
                let expected = referee::forbidden_points(game.at(ply).board(), Rule::Renju);
                assert_eq!(*found, expected.into_iter().map(Move::Stone).collect::<Vec<_>>());
                crosses += found.len();
            }
        }
        assert!(crosses > 100);
    }
}
