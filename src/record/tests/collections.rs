//! Damage in one game of an SGF file.

use super::*;

/// Each game's moves, or its error after the name of the file.
fn games(text: &str) -> Vec<String> {
    let source = open("a", text, Choices::default()).unwrap();
    let outcome = |game: Result<Loaded>| match game {
        Ok(game) => names(&game.record.main_line()),
        Err(error) => format!("{error:#}").replace("cannot read a: ", ""),
    };
    source.games().map(outcome).collect()
}

#[test]
fn damage_costs_only_the_game_that_it_is_in() {
    for (damaged, cause) in [
        ("(;SZ[15];B[hh],W[ij])", "',' has no place here"),
        ("(;B[hh],W[ij](;B[aa]C[:-)])(;B[bb]))", "',' has no place here"),
        ("(;SZ[15];B[hh](;W[ij])", "the game that starts here is cut off"),
        ("(;SZ[15];B[hh]C[good)", "the game is cut off before a closing \"]\""),
        ("(;SZ[15];B[hh];W[ii]);B[jj](;W[kk])(;W[ll]))", "moves follow the \")\""),
        (";SZ[15];B[hh](;W[ii])(;W[jj]))", "no \"(\" opens the game"),
    ] {
        let found = games(&format!("(;SZ[15];B[aa])\n{damaged}\n(;SZ[15];B[cc])\n(;B[dd])"));
        assert!(found[1].starts_with(&format!("game 2: line 2: {cause}")), "{found:?}");
        assert_eq!([&found[..1], &found[2..]].concat(), ["a1", "c3", "d4"], "{damaged}");
    }
}

#[test]
fn a_game_may_lack_its_first_semicolon() {
    assert_eq!(games("(SZ[15];B[hh];W[ii])\n(B[aa];W[bb])(;B[cc])"), ["h8 i9", "a1 b2", "c3"]);
}

#[test]
fn words_between_games_are_no_damage() {
    assert_eq!(games("Round 1 (Ann)\n(;B[hh])\nRound 2; see [1]\n(;B[aa])\nThe end"), ["h8", "a1"]);
}
