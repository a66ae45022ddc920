//! What the bindings' own tests cannot see: the record behind a game, and the network.

use super::*;
use crate::engine::Stop;
use crate::random::Random;
use serde_json::{Value, json};

fn options(json: Value) -> Options {
    Options::new(&json.to_string()).unwrap()
}

fn typed(moves: &str, json: Value) -> Game {
    read(Input::Moves(moves.to_owned()), options(json)).unwrap().0
}

fn from_sgf(sgf: &str) -> Game {
    let file = Input::File { name: "game.sgf".into(), bytes: sgf.into() };
    read(file, options(json!({}))).unwrap().0
}

fn words(game: &Game, field: &str) -> Vec<String> {
    serde_json::from_value(game.field(field)).unwrap()
}

#[test]
fn whatever_is_played_and_taken_back_the_snapshot_holds_the_same_game() {
    let starts = [
        typed("", json!({ "rule": "renju", "size": 7 })),
        typed("c3", json!({ "size": "6x5", "rows": "bottom", "black": "a1", "white": "b2" })),
        typed("", json!({ "opening_rule": "rif" })),
        from_sgf("(;GM[4]SZ[7]PB[Ann]RE[B+R];B[aa]C[x](;W[bb];B[cc])(;W[dd]))"),
        from_sgf("(;GM[4]SZ[7]DT[2020]AB[aa][cc]AW[bb];W[dd];B[ee])"),
        from_sgf("(;GM[4]SZ[7];B[aa];W[bb];AE[aa];B[cc];C[note])"),
    ];
    let mut random = Random::new(1);
    for mut game in starts {
        for _ in 0..120 {
            let legal = words(&game, "legal_moves");
            if legal.is_empty() || random.below(5) < 2 {
                assert_eq!(words(&game, "moves").pop(), game.undo().ok());
            } else {
                game.play(&legal[random.below(legal.len())]).unwrap();
            }
            let restored = Game::restore(&game.snapshot().unwrap()).unwrap();
            for field in ["moves", "setup", "board", "rows", "result", "players", "legal_moves"] {
                assert_eq!(restored.field(field), game.field(field), "{field}");
            }
        }
    }
}

#[test]
fn taking_back_keeps_the_notes_and_variations_before_it() {
    let mut game = from_sgf("(;GM[4]RE[B+R];B[aa]C[kept](;W[bb](;B[cc])(;B[ee]))(;W[dd]))");
    game.undo().unwrap();
    game.play("h8").unwrap();
    let sgf = game.record().to_sgf().replace('\n', "");
    assert!(sgf.contains("C[kept](;W[bb];B[hh])(;W[dd])") && !sgf.contains("RE["), "{sgf}");
}

#[test]
fn a_snapshot_of_version_1_opens() {
    let snapshot = json!({
        "version": 1, "sgf": "(;GM[4]FF[4]SZ[15]RU[renju];B[aa])", "rows": "bottom",
        "rule_source": "option", "number": 2, "moves": 1,
    });
    let game = Game::restore(&snapshot.to_string()).unwrap();
    assert_eq!((game.field("moves"), game.field("rule")), (json!(["a15"]), json!("renju")));
}

#[test]
fn the_policy_is_spread_over_legal_moves_alone() {
    let (mut engine, mut random) = (Engine::forgetful(), Random::new(2));
    for rule in ["renju", "caro", "standard"] {
        let mut game = typed("", json!({ "rule": rule, "size": "8x7" }));
        loop {
            let input = vec![Input::Game(game.clone().into())];
            let all = engine.evaluate(input, options(json!({})), &Stop::new()).unwrap().0;
            let legal = words(&game, "legal_moves");
            let points: Vec<_> = legal.iter().filter_map(|name| game.point(name).ok()).collect();
            let chance = |&(x, y): &(u8, u8)| all.policies[usize::from(y * 8 + x)];
            let whole = f32::from(!points.is_empty());
            assert!((points.iter().map(chance).sum::<f32>() - whole).abs() < 1e-4);
            assert!((0.0..=1.0).contains(&all.values[0]));
            if legal.is_empty() {
                break;
            }
            game.play(&legal[random.below(legal.len())]).unwrap();
        }
    }
}
