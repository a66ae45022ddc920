use super::*;
use crate::game::{Outcome, parse_moves};
use std::collections::HashSet;

fn game(rule: Rule, moves: &str) -> Game {
    Game::from_moves(rule, Size::STANDARD, &parse_moves(moves).unwrap()).unwrap()
}

fn without_proof(rule: Rule) -> Book<'static> {
    Book { proof: None, ..Book::built_in(rule) }
}

fn book_move(game: &Game, random: &mut Random) -> Option<BookMove> {
    without_proof(game.rule()).choose(game.board(), game.to_move(), random)
}

/// The moves of a renju book, with a star for those that are played.
fn listed(text: &str, moves: &str) -> String {
    let (tree, game) = (&Tree::parse(text, Rule::Renju).unwrap(), game(Rule::Renju, moves));
    let moves = Book { tree, proof: None }.moves(game.board(), game.to_move()).into_iter();
    let star = |choice: &BookMove| if choice.is_played { "*" } else { "" };
    moves.map(|it| format!("{}{}{}", it.point, it.score, star(&it))).collect::<Vec<_>>().join(" ")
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
                let stones = stones.map(|point| turned(size, symmetry, point).unwrap());
                let mut game = Game::from_moves(rule, size, &stones).unwrap();
                assert_eq!(opening_name(&game), Some(name));
                assert_eq!(book_move(&game, &mut random).unwrap().opening, Some(name));
                while let Some(choice) = book_move(&game, &mut random) {
                    game.play(choice.point).unwrap();
                }
                assert_eq!(game.outcome(), None, "{name} under {rule}");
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
        assert_eq!(
            Book::built_in(game.rule()).moves(game.board(), game.to_move()),
            [],
            "{moves:?}"
        );
    }
}

#[test]
fn a_position_is_found_by_any_order_and_image_and_only_an_examined_move_is_played() {
    let text = "# pentad book 2\nrenju\th8h9i9i8j10\t9\tg7:-50 k11:-55 j8:-90\n\
                renju\th8h9i9i8j10k11\t9\tg7:55\ncaro\th8h9i9\t9\ti8:0\n";
    assert_eq!(listed(text, "h8 h9 i9 i8 j10"), "g7-50 k11-55* h10-90 j8-90");
    assert_eq!(listed(text, "f10 g8 h8 h9 g9"), "i7-50 e11-55* f8-90 h10-90");
    assert_eq!(listed(text, "h8 h9 i9"), "");
    let padded = &text.replace('\t', " \t ");
    assert_eq!(listed(padded, "h8 h9 i9 i8 j10"), listed(text, "h8 h9 i9 i8 j10"));
}

#[test]
fn a_version_1_book_is_played_to_the_end_of_its_lines() {
    let text = "# pentad book 1: rule, Black's score at the end, moves\nrenju\t283\th8h9j10i9g9\n";
    let lists =
        ["h8 h9", "h8 h9 j10", "h8 h9 j10 i9", "h8 h9 j10 i9 g9"].map(|it| listed(text, it));
    assert_eq!(lists, ["f10+283* j10+283*", "i9-283*", "g9+283*", ""]);
}

#[test]
fn a_damaged_book_is_refused_with_the_place_and_the_cause() {
    for (text, cause) in [
        ("renju\th8\t9\th9:0", "it is not a book"),
        ("# pentad book 3", "not of version 1 or 2"),
        ("# pentad book 2\n\nrenju\th8h9\t9\th9:0", "line 3: h9 is already occupied"),
        ("# pentad book 2\nrenju\th8\t9\tp9:0", "line 2: p9 is off the 15x15 board"),
        ("# pentad book 2\nrenju\th8\t9\th9:29999", "line 2: expected a score"),
        ("# pentad book 1\nrenju 5 h8", "line 2: expected fields"),
    ] {
        let error = format!("{:#}", Tree::parse(text, Rule::Renju).unwrap_err());
        assert!(error.contains(cause), "{error}");
    }
}

/// White's replies: fours and blocks where the tuple score sees any, and else points at random.
fn reply(game: &Game, random: &mut Random) -> Point {
    let position = crate::position::Position::new(game.board(), game.rule(), game.to_move());
    let mut points: Vec<Point> = game.board().empty_points().collect();
    points.sort_by_key(|&point| Reverse(position.tuple_score(point.into())));
    let choices = [1, 3, 12, points.len()][random.below(4)];
    points[random.below(choices)]
}

#[test]
fn black_keeps_every_promise_of_the_proof_whatever_white_plays() {
    let (book, mut random, mut wins) = (Book::built_in(proof::RULE), Random::new(2), 0);
    let beaten = book.proof.as_ref().unwrap().beaten_replies();
    for &(first_reply, mut promised) in beaten.iter().chain(&beaten) {
        let mut game =
            Game::from_moves(proof::RULE, tree::SIZE, &[tree::SIZE.centre(), first_reply]).unwrap();
        while game.outcome().is_none() {
            let choice = book.choose(game.board(), Color::Black, &mut random);
            let plies =
                choice.and_then(|choice| choice.score.plies_to_five()).map(|it| it as usize);
            assert!(
                plies.is_some_and(|plies| (1..=promised).contains(&plies)),
                "{:?}",
                game.moves()
            );
            game.play(choice.unwrap().point).unwrap();
            if game.outcome().is_none() {
                game.play(reply(&game, &mut random)).unwrap();
                promised = plies.unwrap() - 2;
            }
        }
        wins += usize::from(game.outcome() == Some(Outcome::Five(Color::Black)));
    }
    assert_eq!(wins, 2 * (tree::SIZE.area() - 1));
}
