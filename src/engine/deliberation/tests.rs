use super::Balance;
use crate::engine::{Engine, Limits, Request, Score, Stop, Swap2};
use crate::game::{Game, Point, Rule, Size, parse_moves};
use crate::opening::{Action, Opening, OpeningRule};
use std::collections::HashSet;
use std::time::Duration;

fn engine(seed: u64) -> Engine {
    let mut engine = Engine::new();
    engine.settings.seed = Some(seed);
    engine
}

fn game(moves: &str) -> Game {
    Game::from_moves(Rule::Standard, Size::STANDARD, &parse_moves(moves).unwrap()).unwrap()
}

fn actions(text: &str) -> Vec<Action> {
    Action::parse_all(text, |word| word.parse().ok()).unwrap()
}

fn opening(rule: &str, taken: &str) -> Opening {
    let mut opening = Opening::new(rule.parse().unwrap(), Rule::Renju, Size::STANDARD).unwrap();
    opening.act_all(&actions(taken)).unwrap();
    opening
}

fn decide(rule: &str, taken: &str) -> String {
    let turn = engine(1).decide(&opening(rule, taken), Limits::nodes(20_000), &Stop::new());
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

#[test]
fn no_two_offers_have_one_shape() {
    // The stones' axis lies between rows 7 and 8.
    for (seed, is_random) in [(1, false), (2, true), (3, true)] {
        let opening = opening("soosorv", "h8 h9 h7 stay h6 8 stay");
        let mut engine = engine(seed);
        engine.settings.random_opening = is_random;
        let offers = engine.decide(&opening, Limits::nodes(10_000), &Stop::new());
        let folded = |at: Point| (at.x.abs_diff(7), (2 * at.y).abs_diff(13));
        let shapes: HashSet<_> =
            offers.iter().filter_map(|offer| offer.point()).map(folded).collect();
        assert_eq!(shapes.len(), 8, "{offers:?}");
    }
}

#[cfg(feature = "study")]
mod valuation {
    use super::*;

    /// The win chances of a decision and of the best one, in percent, and the best one.
    fn weigh(rule: &str, before: &str, taken: &str) -> (f64, f64, String) {
        let (opening, limits) = (opening(rule, before), Limits::nodes(60_000));
        let weighed = engine(1).weigh(&opening, &actions(taken), limits, &Stop::new());
        let best = Action::format_all(&weighed.best.actions, |point| point.to_string());
        (weighed.taken.worth.win_chance() * 100.0, weighed.best.worth.win_chance() * 100.0, best)
    }

    #[test]
    fn a_decision_is_worth_what_the_opponent_can_then_do() {
        let bad = [
            ("taraguchi", "h8 stay h9 stay i9 stay", "e5"),
            ("taraguchi", "h8 stay h9 stay i9 stay e5", "swap"),
            ("taraguchi", "h8 stay h9 stay j10 stay i9 stay", "d4"),
            ("soosorv", "h8 h9 j10 stay", "a1"),
            ("soosorv", "h8 h9 i9 stay a1 2", "swap"),
            ("yamaguchi", "h8 h9 i9", "1"),
            ("rif", "h8 h9 i9 stay g7", "offer a15 offer i8"),
            ("rif", "h8 h9 i9 stay g7 offer a15 offer i8", "keep i8"),
            ("swap", "", "h8 a1 h9"),
            ("swap2", "h8 a1 h9", "stay"),
            ("swap2", "h8 a1 h9", "add"),
            ("pro", "h8 h9", "a1"),
        ];
        for (rule, before, taken) in bad {
            let (taken_chance, best_chance, best) = weigh(rule, before, taken);
            let figures = format!("{taken} {taken_chance:.0}%, {best} {best_chance:.0}%");
            assert!(taken_chance + 10.0 < best_chance, "{rule} {before}: {figures}");
        }
    }

    #[test]
    fn a_winning_stone_before_a_swap_loses_and_nothing_is_certain() {
        let (taken, best, _) = weigh("swap2", "h8 a1 h9 add", "o1 i9");
        assert!(0.0 < taken && taken < 5.0 && best <= 50.0, "{taken} {best}");
        let (taken, best, choice) = weigh("swap2", "h8 a1 h9 add o1 i9", "stay");
        assert!(95.0 < taken && taken == best && best < 100.0 && choice == "stay");
    }

    #[test]
    fn every_choice_is_legal_and_the_same_each_time() {
        for (seed, rule) in (0..).zip(OpeningRule::USUAL.repeat(2)) {
            let size = Size::new(9 + seed % 2 * 6, 9 + seed % 7).unwrap();
            let mut opening = Opening::new(rule, Rule::Renju, size).unwrap();
            let limits = Limits::nodes(if seed < 8 { 1 } else { 3_000 });
            while opening.task().is_some() {
                let ask = || engine(1).choices(&opening, 2, limits, &Stop::new());
                let choices = ask();
                assert!(seed >= 8 || choices == ask(), "{opening:?}");
                for choice in &choices {
                    opening
                        .clone()
                        .act_all(&[&choice.actions[..], &choice.sequel].concat())
                        .unwrap();
                    assert!(!choice.worth.is_proof());
                }
                let taken = &choices[seed as usize % choices.len()].actions;
                let before = opening.clone();
                opening.act_all(taken).unwrap();
                assert_eq!(opening.decisions().pop(), Some((before, taken.clone())));
            }
        }
    }
}
