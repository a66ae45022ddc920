//! Two windows do anything, while the session is restarted and killed.

use super::{Board, STALE, lock};
use crate::random::Random;
use serde_json::{Value, json};

const TREE: &str = "(;SZ[6:5]RE[B+R]TR[ba];B[aa](;W[bb]LB[cc:x])(;W[cc];B[dd])(;W[bb];B[ee]))";

/// The file after each number of edits, of which the first `standing` are not undone.
struct History {
    states: Vec<String>,
    standing: usize,
}

impl History {
    fn now(&self) -> &String {
        &self.states[self.standing]
    }

    fn follow(&mut self, kind: &str, edits: usize, sgf: String) {
        if edits == self.standing + 1 && kind != "redo" {
            self.states.truncate(edits);
            self.states.push(sgf.clone());
        }
        assert!(edits.abs_diff(self.standing) <= 1 && (edits >= self.standing || kind == "undo"));
        self.standing = edits;
        assert_eq!(*self.now(), sgf, "after {kind}");
    }
}

fn any_request(board: &Board, random: &mut Random, deletion: &Value) -> (&'static str, Value) {
    const KINDS: [&str; 18] = [
        "play", "play", "play", "play", "go", "go", "step", "comment", "comment", "label", "mark",
        "delete", "restore", "promote", "turn", "undo", "redo", "reread",
    ];
    let (kind, point) = (random.pick(&KINDS).unwrap(), [random.below(6), random.below(6)]);
    let (node, text) = (&board.view["place"]["node"], format!("text {}", random.bits()));
    let command = match kind {
        "reread" => {
            let encoding = random.pick(&["", "gbk"]);
            return (kind, json!({ "ask": "reread", "encoding": encoding }));
        }
        "play" => json!({ "do": "play", "moves": [point] }),
        "go" => json!({ "do": "go", "node": random.below(16) }),
        "step" => json!({ "do": "step", "to": random.pick(&["back", "forward", "down"]) }),
        _ => json!({ "do": "change", "change": {
            "kind": kind, "node": node, "text": text, "point": point, "turning": "rotate",
            "revision": deletion,
        } }),
    };
    (kind, json!({ "ask": "command", "command": command }))
}

/// An edit that is acknowledged has hit the move that its window was showing.
fn check_aim(kind: &str, request: &Value, before: &Value, after: &Value) {
    let stones = |view: &Value| view["position"]["stones"].as_array().unwrap().clone();
    let (before, shown) = (stones(before), stones(after));
    match kind {
        "play" => assert_eq!(shown[..shown.len() - 1], before),
        "delete" => assert!(before.starts_with(&shown) && before.len() <= shown.len() + 1),
        "comment" | "label" | "mark" | "promote" => assert_eq!(shown, before),
        _ => {}
    }
    if kind == "comment" {
        assert_eq!(after["comment"], request["command"]["change"]["text"]);
    }
}

#[test]
fn every_acknowledged_edit_is_kept_and_undo_retraces_each() {
    let (mut edits_made, mut refused_as_stale) = (0, 0);
    for seed in 0..24 {
        let (mut board, mut random) = (Board::with(TREE), Random::new(seed));
        let mut history = History { states: vec![board.sgf()], standing: 0 };
        let mut deletion = json!(0);
        board.open_second_window();
        for _ in 0..150 {
            let (fate, before) = (random.below(24), board.view.clone());
            let (kind, request) = any_request(&board, &mut random, &deletion);
            lock(&board.storage.0).failure = (fate < 3).then_some(fate == 0);
            let reply = board.ask(request.clone());
            lock(&board.storage.0).failure = None;
            // A kill after a write, a kill before it, a full disk, and a restart.
            if matches!(fate, 0 | 1 | 3) {
                board.restart();
            }
            let sgf = board.sgf();
            let edits = board.session.current().unwrap().chapter().edits.len();
            match &reply {
                Ok(after) => check_aim(kind, &request, &before, after),
                Err(_) if fate == 0 => {}
                Err(refusal) => assert_eq!(edits, history.standing, "{kind}: {refusal}"),
            }
            if reply.is_ok() && matches!(kind, "comment" | "label" | "mark" | "delete" | "turn") {
                assert_eq!(edits, history.standing + 1, "{kind} is lost");
            }
            if reply.is_ok() && kind == "delete" {
                deletion = board.view["place"]["revision"].clone();
            }
            refused_as_stale += usize::from(reply == Err(STALE.into()));
            history.follow(kind, edits, sgf);
            if random.below(5) == 0 {
                board.switch_windows();
            }
        }
        board.restart();
        board.order("show");
        edits_made += history.standing;
        for expected in history.states[..history.standing].iter().rev() {
            board.edit("undo");
            assert_eq!(board.sgf(), *expected, "seed {seed}");
        }
        assert_eq!(board.view["canUndo"], false);
    }
    assert!(edits_made > 500 && refused_as_stale > 100, "{edits_made}, {refused_as_stale}");
}
