use super::Balance;
use crate::engine::{Engine, Limits, Request, Score, Stop, Swap2};
use crate::game::{Game, Rule, Size, parse_moves};
use crate::opening::{Action, Opening, OpeningRule};
use std::time::Duration;

fn engine(seed: u64) -> Engine {
    let mut engine = Engine::new();
    engine.settings.seed = Some(seed);
    engine
}

fn game(moves: &str) -> Game {
    Game::from_moves(Rule::Standard, Size::STANDARD, &parse_moves(moves).unwrap()).unwrap()
}

fn decide(rule: &str, actions: &str) -> String {
    let mut opening = Opening::new(rule.parse().unwrap(), Rule::Renju, Size::STANDARD).unwrap();
    opening.act_all(&Action::parse_all(actions, |word| word.parse().ok()).unwrap()).unwrap();
    let turn = engine(1).decide(&opening, Limits::nodes(20_000), &Stop::new());
    Action::format_all(&turn, |point| point.to_string())
}

#[test]
fn every_turn_is_legal_and_whole_under_any_limit() {
    let limits = [Limits::turn(Duration::ZERO), Limits::nodes(1), Limits::nodes(3_000)];
    let mut engine = engine(1);
    for (seed, rule) in (0..).zip(OpeningRule::USUAL.repeat(6)) {
        let size = Size::new(9 + seed % 3 * 3, 9 + seed % 7).unwrap();
        let mut opening = Opening::new(rule, Rule::Renju, size).unwrap();
        engine.settings.seed = Some(seed as u64);
        while let Some(actor) = opening.actor() {
            engine.settings.random_opening = (seed + opening.actions().len() as i64) % 5 == 0;
            for action in engine.decide(&opening, limits[seed as usize % 3], &Stop::new()) {
                assert_eq!(opening.actor(), Some(actor), "{rule}");
                opening.act(action).unwrap();
            }
            assert_ne!(opening.actor(), Some(actor), "{rule}");
        }
    }
}

#[test]
fn it_takes_the_better_colour() {
    assert_eq!(decide("swap", "h8 a1 h9"), "swap");
    assert_eq!(decide("swap", "a1 h8 o15"), "stay");
    assert!(decide("soosorv", "h8 h9 i9 stay a1 2").starts_with("stay offer "));
    let swap2 = |moves| engine(1).swap2(&game(moves), Limits::nodes(20_000), &Stop::new()).unwrap();
    assert_eq!(swap2("h8 a1 h9"), Swap2::Swap);
    assert_eq!(swap2("h8 a1 h9 o1 i9"), Swap2::Swap);
    for moves in ["a1 h8 o15", "a1 h8 o15 h9 a15"] {
        assert!(matches!(swap2(moves), Swap2::Place(stones) if stones.len() == 1));
    }
}

#[test]
fn it_offers_when_every_offer_is_good_and_keeps_the_worst() {
    let offers = decide("taraguchi-3", "h8 stay h9 stay i9 stay e5");
    assert_eq!(offers.matches("offer").count(), 3, "{offers}");
    assert_eq!(decide("rif", "h8 h9 i9 stay g7 offer a15 offer i8"), "keep a15");
}

#[test]
fn it_proposes_even_openings_with_variety() {
    let proposals =
        [1, 2].map(|seed| engine(seed).swap2(&game(""), Limits::nodes(100_000), &Stop::new()));
    let proposals = proposals.map(Result::unwrap);
    assert_ne!(proposals[0], proposals[1]);
    for proposal in proposals {
        let Swap2::Place(stones) = proposal else { panic!("there is nothing to swap") };
        let game = Game::from_moves(Rule::Standard, Size::STANDARD, &stones).unwrap();
        let lines = engine(1).analyse(Request::new(&game, Limits::nodes(10_000)), &Stop::new());
        assert_eq!(stones.len(), 3);
        assert!((0.25..0.75).contains(&lines[0].score.win_chance()), "{}", lines[0].score);
    }
}

#[test]
fn balancing_passes_over_a_win_for_the_only_move_that_holds() {
    // Both sides have a four. Black would win at l8, and loses unless it blocks a5.
    let request = Request::new(&game("h8 a2 i8 a3 j8 a4 a6 g8 k8 a1"), Limits::nodes(30_000));
    let balance = Balance { target: Score::EVEN, with_reply: false };
    let lines = engine(1).balance(&request, balance, &Stop::new(), &mut |_| {}).unwrap();
    assert_eq!(lines[0].moves[0].to_string(), "a5");
}
