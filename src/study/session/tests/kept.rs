//! Kept analysis, as a window sees it.

use super::*;
use crate::engine::Score;
use crate::record::{Choices, Export, Format, Source};
use crate::study::document::Storage;
use crate::study::kept::Method;
use crate::study::session::kept::types::KeptFound;
use crate::study::{Continuation, lines::one_move_earlier};
use std::path::Path;

/// Black has made a four at k8, White has blocked it, and k7 then makes an open four.
const FOURS: &str = "h8 g8 i8 a1 j8 o1 k9 a15 k10 o15 k8 l8";

impl Board {
    fn kept(&mut self) -> Value {
        self.ask(json!({ "ask": "kept", "want": "position" })).unwrap()
    }

    fn go_to(&mut self, moves: &str) {
        self.visit(json!({ "moves": moves }));
    }

    /// Keeps a line as an analysis would.
    fn find(&mut self, first: &str, score: Score, depth: u32, weights: Option<u64>) -> Value {
        let position = self.session.current().unwrap().position();
        let moves = vec![first.parse::<Point>().unwrap().into()];
        let found = KeptFound::of_lines(&position, &[Continuation::new(moves, score, depth)], true);
        let found = found.unwrap();
        let method = weights.map_or(found.method, |weights| Method::Search { weights });
        to_value(self.session.apply_kept(KeptFound { method, ..found })).unwrap()
    }

    fn import(&mut self, sgf: &str) -> Value {
        self.open(json!({ "name": "a.db", "purpose": "kept" }), database(sgf)).unwrap()
    }

    fn exported(&mut self) -> String {
        let saving = self.placed(json!({ "name": "a.db", "all": true, "what": "kept" }));
        let bytes = self.session.export(from_value(saving).unwrap()).unwrap().0;
        let source = Source::from_bytes(bytes, Path::new("a.db"), Choices::default()).unwrap();
        source.chosen_game().unwrap().record.to_sgf().replace('\n', "")
    }
}

fn database(sgf: &str) -> Vec<u8> {
    let source = Source::from_bytes(sgf.into(), Path::new("a.sgf"), Choices::default()).unwrap();
    let mut bytes = Vec::new();
    let mut export = Export::new(&mut bytes, Format::Yixin, None);
    export.add(&source.chosen_game().unwrap().record).unwrap();
    export.finish().unwrap();
    bytes
}

#[test]
fn the_deepest_result_comes_back_after_a_restart_under_any_symmetry_and_move_order() {
    let mut board = Board::with("h8 h7 j7 i9 g5");
    board.find("k6", Score(240), 12, Some(7 << 32));
    assert_eq!(board.find("a1", Score(0), 11, None), Value::Null);
    board.restart();
    board.go_to("i5 h7 f7 g9 h8");
    let kept = board.kept();
    assert_eq!(kept["lines"][0]["moves"], json!([[4, 5]]));
    assert_eq!(
        (&kept["lines"][0]["depth"], &kept["lines"][0]["chance"]),
        (&json!(12), &json!("73%"))
    );
    assert_eq!(
        kept["method"],
        json!({ "by": "search", "weights": "00000007", "isCurrent": false })
    );
    board.find("e6", Score(0), 13, None);
    assert_eq!(board.kept()["method"]["isCurrent"], true);
    board.visit(json!({ "moves": "h8 h7 j7 i9 g5", "rule": "renju" }));
    assert_eq!(board.kept()["lines"], json!([]));
}

#[test]
fn a_proof_is_carried_back_through_forced_moves_and_no_further() {
    for (job, method) in [("solve", "solver"), ("analyse", "search")] {
        let mut board = Board::with(FOURS);
        board.work(json!({ "job": job, "lines": 1, "threat": false }));
        board.find("a2", Score(0), 99, None);
        assert_eq!(board.kept()["method"]["by"], method);
        let earlier = [(); 4].map(|()| {
            let result = board.kept()["lines"][0]["winIn"].clone();
            board.step("back");
            result
        });
        assert_eq!(json!(earlier), json!([2, -2, 3, null]));
        board.step("forward");
        assert_eq!(board.kept()["moves"][0]["worth"], json!({ "is": "loss", "moves": 3 }));
    }
}

#[test]
fn a_position_is_won_by_a_move_whose_proof_was_found_by_another_way() {
    let mut board = Board::with("h8 a1 i9");
    board.find("b2", Score::loss_in(8), 9, None);
    board.go_to("i9 a1");
    let kept = board.kept();
    assert_eq!(kept["method"]["by"], "carried");
    assert_eq!(
        (&kept["lines"][0]["winIn"], &kept["lines"][0]["moves"][0]),
        (&json!(5), &json!([7, 7]))
    );
}

#[test]
fn a_claim_stays_a_claim_until_it_is_proved_and_is_never_carried_back() {
    let moves = ";B[hh];W[gh];B[ih];W[aa];B[jh];W[oa];B[ki];W[ao];B[kj];W[oo];B[kh];W[lh]";
    for (label, holds) in [("l", true), ("w", false)] {
        let mut board = Board::with(FOURS);
        board.import(&format!("(;GM[4]{moves}YX[{label}:0:0:0]C[note]LB[kg:A])"));
        let kept = board.kept();
        assert_eq!((&kept["claim"]["holds"], &kept["lines"]), (&Value::Null, &json!([])));
        assert_eq!((&kept["comment"], &kept["labels"]), (&json!("note"), &json!([[[10, 6], "A"]])));
        board.step("back");
        let kept = board.kept();
        assert_eq!((&kept["moves"][0]["isClaim"], &kept["lines"]), (&json!(true), &json!([])));
        board.step("forward");
        board.think("solve");
        assert_eq!(board.kept()["claim"]["holds"], holds);
        assert_shows(board.exported(), ":A]YX[l:29500:0:3]");
    }
}

#[test]
fn an_open_database_shows_its_claims_under_its_own_rule() {
    let mut board = Board::new();
    board.open(json!({ "name": "a.db" }), database("(;GM[4];B[hh]YX[w:-29990:9:3])")).unwrap();
    assert_eq!(board.kept()["claim"]["worth"], json!({ "is": "loss", "moves": 5 }));
    board.step("back");
    assert_eq!(board.kept()["moves"][0]["worth"], json!({ "is": "win", "moves": 6 }));
    board.change(json!({ "kind": "rule", "rule": "renju" })).unwrap();
    assert_eq!(board.kept()["moves"], json!([]));
}

#[test]
fn an_export_has_both_imports_and_findings_and_importing_twice_changes_nothing() {
    let mut board = Board::with("h8");
    board.find("h7", one_move_earlier(Score(120)), 10, None);
    let sgf = "(;GM[4];B[hh]C[old]YX[:5:3:3];W[ig]YX[!:0:0:0])";
    assert_shows(&board.import(sgf)["notices"], "Positions imported: 2");
    let expected = ";B[hh]C[old]YX[:-100:10:3](;W[hg]YX[:100:9:3])(;W[ig]YX[!:0:0:0])";
    assert_shows(board.exported(), expected);
    board.import(sgf);
    assert_shows(board.exported(), expected);
    board.ask(json!({ "ask": "kept", "want": "removeImports" })).unwrap();
    assert_shows(board.exported(), ";B[hh]YX[:-100:10:3];W[hg]YX[:100:9:3])");
}

#[test]
fn nothing_is_kept_of_a_search_with_barred_moves_and_nothing_shown_in_a_puzzle() {
    let mut board = Board::with(FOURS);
    let position = board.session.current().unwrap().position();
    let moves = vec![Point::new(0, 1).into()];
    let lines = [Continuation::new(moves, Score::loss_in(4), 9)];
    assert!(KeptFound::of_lines(&position, &lines, false).is_none());
    board.think("solve");
    board.edit("puzzle");
    assert_eq!(board.kept()["lines"], json!([]));
}

#[test]
fn a_damaged_file_is_set_aside_and_the_board_goes_on() {
    let mut board = Board::with("h8");
    board.find("h7", Score(0), 10, None);
    let names = board.storage.list().into_iter().map(|file| file.0);
    let name = names.filter(|name| name.starts_with("kept-")).min().unwrap();
    let bytes = board.storage.read(&name).unwrap().unwrap();
    board.storage.write(&name, &bytes[..bytes.len() - 1]).unwrap();
    assert_shows(&board.kept()["notices"], &format!("{name}.damaged"));
    assert_eq!(board.find("h7", Score(0), 5, None)["trouble"], Value::Null);
    assert_eq!(board.kept()["lines"][0]["depth"], 5);
}
