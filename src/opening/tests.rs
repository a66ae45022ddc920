use super::referee::Seat::{self, First, Second};
use super::*;
use crate::game::{Color, Rule, Size, format_moves};
#[cfg(feature = "study")]
use crate::random::Random;

fn start(rule: &str) -> Opening {
    Opening::new(rule.parse().unwrap(), Rule::Renju, Size::STANDARD).unwrap()
}

fn actions(text: &str) -> Vec<Action> {
    Action::parse_all(text, |word| word.parse().ok()).unwrap()
}

#[test]
fn each_rule_gives_its_turns_to_the_right_player() {
    // The players take turns at each `|`.
    let cases: [(&str, &str, Seat, &str); 10] = [
        ("taraguchi-10", "h8|swap|h9|stay j10|swap|k11|swap|l12|stay", Second, "h8h9j10k11l12"),
        (
            "taraguchi-2",
            "h8|stay h9|stay j10|stay k11|offer a1 offer g7|keep a1",
            First,
            "h8h9j10k11a1",
        ),
        ("soosorv-8", "h8 i9 j10|swap|a2 2|stay offer g7 offer g8|keep g8", Second, "h8i9j10a2g8"),
        ("yamaguchi", "h8 i9 j10 1|stay a2|offer g7|keep g7", First, "h8i9j10a2g7"),
        ("rif", "h8 i9 j10|swap|a2|offer g7 offer g8|keep g7", Second, "h8i9j10a2g7"),
        ("swap2", "a1 b1 c1|add d1 e1|swap", Second, "a1b1c1d1e1"),
        ("swap2", "a1 b1 c1|stay", First, "a1b1c1"),
        ("swap", "a1 b1 c1|swap", Second, "a1b1c1"),
        ("pro", "h8|a1|h11", First, "h8a1h11"),
        ("long-pro", "h8|h9|h12", First, "h8h9h12"),
    ];
    for (rule, turns, black, moves) in cases {
        let mut opening = start(rule);
        for (turn, seat) in turns.split('|').zip([First, Second].into_iter().cycle()) {
            for action in actions(turn) {
                assert_eq!(opening.actor(), Some(seat), "{rule}: {action:?}");
                opening.act(action).unwrap();
            }
        }
        assert_eq!((opening.task(), opening.seat_of(Color::Black)), (None, black), "{rule}");
        assert_eq!(format_moves(opening.game().moves(), ""), moves);
    }
}

#[test]
fn a_refusal_names_its_cause_and_changes_nothing() {
    let cases = [
        ("rif", "h9", "move 1 must be in the centre, and h9 is not"),
        ("rif", "h8 h10", "move 2 must be within the central 3x3, and h10 is not"),
        ("rif", "h8 h8", "h8 is already occupied"),
        ("swap", "p1", "p1 is off the 15x15 board"),
        ("swap", "a1 a2 a3 add", "the opening rule now asks whether to swap or stay"),
        ("swap", "a1 a2 a3 stay swap", "the opening is over"),
        ("long-pro", "h8 h9 k11", "move 3 must be outside the central 7x7, and k11 is not"),
        ("soosorv", "h8 h9 h10 stay h7 9", "the number of fifth moves must be from 1 to 8, not 9"),
        ("rif", "h8 h9 h10 stay h7 offer g7 offer g7", "g7 is already on offer"),
        ("rif", "h8 h9 h10 stay h7 offer g7 offer i7", "i7 is a mirror image of the offer g7"),
        ("rif", "h8 i9 j10 stay g7 offer h9 offer i8", "i8 is a mirror image of the offer h9"),
        ("rif", "h8 h9 h10 stay g8 offer g7 offer i7 keep a1", "a1 is not one of the offers"),
        (
            "taraguchi",
            "h8 stay h9 stay h10 stay h7 swap offer g7",
            "the opening rule now asks for a stone",
        ),
    ];
    for (rule, text, cause) in cases {
        let (mut opening, mut actions) = (start(rule), actions(text));
        let last = actions.pop().unwrap();
        opening.act_all(&actions).unwrap();
        let before = opening.clone();
        assert_eq!(opening.act(last).unwrap_err().to_string(), cause);
        assert_eq!(opening, before);
    }
}

#[test]
#[cfg(feature = "study")]
fn random_openings_end_and_replay_from_their_records_at_every_stage() {
    let mut random = Random::new(1);
    for (rule, side) in OpeningRule::USUAL.into_iter().flat_map(|rule| [(rule, 9), (rule, 10)]) {
        let start = Opening::new(rule, Rule::Renju, Size::square(side).unwrap()).unwrap();
        let mut opening = start.clone();
        while opening.task().is_some() {
            opening.act(random.pick(&opening.legal_actions()).unwrap()).unwrap();
            let mut replayed = start.clone();
            replayed
                .replay(opening.game().moves(), &actions(&opening.swaps()), opening.offers())
                .unwrap();
            assert_eq!(replayed, opening);
        }
        let text = Action::format_all(opening.actions(), |point| point.to_string());
        assert_eq!(actions(&text), opening.actions());
    }
}

#[test]
fn names_are_read_as_people_spell_them() {
    for rule in OpeningRule::USUAL {
        assert_eq!(rule.to_string().to_uppercase().parse::<OpeningRule>().unwrap(), rule);
    }
    for name in ["Soosõrv-5", "Soosyrv 5", "soosorv5"] {
        assert_eq!(name.parse::<OpeningRule>().unwrap(), OpeningRule::Soosorv(5));
    }
    for name in ["", "taraguchi-0", "soosorv-33", "swap3", "rif-2", "renju"] {
        assert!(name.parse::<OpeningRule>().is_err(), "{name}");
    }
}

#[test]
fn fifth_moves_of_one_shape_are_counted_once_and_still_accepted() {
    let mut opening = start("rif");
    opening.act_all(&actions("h8 h9 h7 stay h6 offer g8")).unwrap();
    let repeats = |offered| repeated_shapes(opening.game().board(), offered, &[]);
    let are_repeats = |offered| {
        ["g8", "g7", "i8", "i7"].map(|name| repeats(offered).contains(&name.parse().unwrap()))
    };
    assert_eq!(are_repeats(&[]), [false, true, true, true]);
    assert_eq!(are_repeats(opening.offers()), [true; 4]);
    opening.act_all(&actions("offer g7 keep g7")).unwrap();
}

#[test]
fn a_record_without_its_offers_is_replayed() {
    let moves = crate::game::parse_moves("h8 h9 j10 e5 g7 g8").unwrap();
    for (rule, swaps) in [("rif", ""), ("soosorv", "swap 5 stay"), ("yamaguchi", "")] {
        let mut opening = start(rule);
        opening.replay(&moves, &actions(swaps), &[]).unwrap();
        assert_eq!((opening.task(), opening.game().moves()), (None, &moves[..5]));
    }
}
