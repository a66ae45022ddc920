use super::*;
use std::collections::HashSet;

fn book_move(game: &Game, random: &mut Random) -> Option<BookMove> {
    choose(game.board(), game.rule(), game.to_move(), random)
}

#[test]
fn every_opening_is_named_and_played_on_under_each_rule_symmetry_and_size() {
    let mut random = Random::new(1);
    let sizes = [(15, 15), (19, 19), (20, 20), (17, 32)].map(|(w, h)| Size::new(w, h).unwrap());
    for (rule, size) in Rule::ALL.into_iter().zip(sizes.into_iter().cycle()) {
        let openings = classic_openings(size);
        assert_eq!(openings.len(), 26);
        for (name, stones) in openings {
            for symmetry in Symmetry::all() {
                let turn = |point| size.offset(size.centre(), symmetry.apply(offset(size, point)));
                let stones = stones.map(|point| turn(point).unwrap());
                let mut game = Game::from_moves(rule, size, &stones).unwrap();
                assert_eq!(opening_name(&game), Some(name));
                assert_eq!(book_move(&game, &mut random).unwrap().opening, name);
                while let Some(choice) = book_move(&game, &mut random) {
                    game.play(choice.point).unwrap();
                }
                assert!(game.moves().len() >= 8, "{name} under {rule}");
            }
        }
    }
}

#[test]
fn it_opens_in_the_centre_with_variety_and_avoids_the_lost_openings() {
    for rule in Rule::ALL {
        let mut chosen = HashSet::new();
        for seed in 0..40 {
            let (mut game, mut random) = (Game::new(rule, Size::STANDARD), Random::new(seed));
            for _ in 0..OPENING_STONES {
                game.play(book_move(&game, &mut random).unwrap().point).unwrap();
            }
            assert_eq!(game.moves()[0], Size::STANDARD.centre());
            chosen.insert(opening_name(&game).unwrap());
        }
        assert!(chosen.len() >= FEWEST_GOOD_OPENINGS, "{rule}: {chosen:?}");
        assert!(!chosen.contains("Yusei") && !chosen.contains("Suisei"));
    }
}

#[test]
fn it_is_silent_on_small_boards_and_off_its_lines() {
    for (side, moves) in [(14, ""), (15, "a1"), (15, "h8 h9 n14")] {
        let (size, moves) = (Size::square(side).unwrap(), parse_moves(moves).unwrap());
        let game = Game::from_moves(Rule::Freestyle, size, &moves).unwrap();
        assert!(book_move(&game, &mut Random::new(1)).is_none(), "{moves:?}");
    }
}
