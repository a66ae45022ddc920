//! The formats that are read but not written.

use super::*;
use crate::opening::Action::{Add, Name, Stay, Swap};
use flate2::{Compression, write::GzEncoder};
use std::io::Write;

pub const SAV: &str = "15\n20\n3\n7 7\n6 7\n14 19\n";

pub const REC: &str = "One\nTwo\n10,10,703\n0,19,31\n";

pub const RIF: &str = r#"<?xml version="1.0"?>
<database>
<rules><rule id="1" name="Soosyrv-8"><info>Five &amp; more</info></rule>
<rule id="2" name="Gomoku - Swap 2"/></rules>
<tournaments><tournament id="4" name="Spring &amp; Co" start="2020-03-01"/></tournaments>
<games>
<game id="70" tournament="4" round="2" rule="1" black="1" white="2" bresult="0" alt="g7,i7" swap="-+">
<move>h8 h9 i10 g9 g7</move><info>On time &lt;1s</info></game>
<game id="71" rule="1" black="1" white="2" bresult="1"><move>h8 z</move></game>
<game id="72" rule="2" black="2" white="9" bresult="0.5"><move/></game>
</games>
<players><player id="1" name="A" surname="One"/><player id="2" name="B" surname="Twö"/></players>
</database>
"#;

pub const PLAYOK: &str = r#"[Site "PlayOK"]
[Black "first"]
[White "second"]
[Result "1-0"]
[GameType "61,15"]

1. h8 i9 2. j8 white 3. -- h12 4.
a1 1-0

[Black "first"]
[White "second"]
[GameType "61,15"]

1. h8 i9 2. j8 black 3. i7 i8 1-0

[Black "first"]
[White "second"]
[GameType "61,15"]

1. h8 i9 2. j8 a1 3. a2 -- 4. white -- 5. a3 0-1
"#;

#[test]
fn yixin_counts_rows_from_the_top_and_names_them_from_the_bottom() {
    assert_eq!(
        (moves(SAV).as_str(), load(SAV).record.size.to_string()),
        ("h8 h9 t1", "20x15".into())
    );
    assert_refused("a.sav", SAV.replace("14 19\n", ""), "line 5: the file is cut off");
    assert_refused("a.sav", SAV.replace("14 19", "15 0"), "line 6, move 3: \"15 0\" is off");
    assert_refused("a.sav", SAV.replace("\n3\n", "\n2\n"), "line 6: \"14\" follows the 2 moves");
}

#[test]
fn a_game_of_renju_net_gathers_what_it_refers_to() {
    let record = load(RIF).record;
    assert_eq!(moves(RIF), "h8 h9 i10 g9 g7");
    let root = "SZ[15]RU[Soosyrv-8]PB[A One]PW[B Twö]RE[W+]GC[White wins]SWAP[-+]5A[gi][ii]\
                EV[Spring & Co]DT[2020-03-01]RO[2]GN[70]\n;B[hh]\n;W[hg]";
    assert!(record.to_sgf().contains(root), "{}", record.to_sgf());
    assert!(record.to_sgf().ends_with(";B[gi]C[On time <1s]\n)\n"));

    let gomoku = try_load("db", RIF, game(3)).unwrap().0.record;
    assert_eq!((gomoku.rule, gomoku.verdict.unwrap().winner), (Rule::Standard, None));
    assert_eq!(gomoku.players, ["B Twö", ""]);
}

#[test]
fn a_database_is_decoded_as_it_declares() {
    let text = RIF.replace("\"1.0\"", "\"1.0\" encoding=\"ISO-8859-1\"");
    assert_eq!(load(encoding_rs::WINDOWS_1252.encode(&text).0).record, load(RIF).record);
}

#[test]
fn damage_to_a_database_costs_only_the_game_that_it_is_in() {
    let errors = |text: &str| -> Vec<_> {
        let source = open("db", text, Choices::default()).unwrap();
        source.games().map(|game| game.err().map_or("".into(), |e| format!("{e:#}"))).collect()
    };
    let error = "cannot read db: game 2: line 9, move 2: \"z\" is not a move such as h8";
    assert_eq!(errors(RIF), ["", error, ""]);
    let whole = RIF.replace("h8 z", "h8");
    let faults = [("\"71\"", "\"71"), ("h8</move>", "h8"), ("h8</move></game>", "h8</move>")];
    for (sound, damaged) in faults.into_iter().chain([("<game id=\"71\"", "game")]) {
        let errors = errors(&whole.replace(sound, damaged));
        assert!(errors[1].starts_with("cannot read db: game 2: line 9: "), "{errors:?}");
        assert_eq!((errors.len(), errors[0].as_str(), errors[2].as_str()), (3, "", ""));
    }
    let cut = "cannot read db: game 4: line 13: the file is cut off";
    assert_eq!(errors(&whole.replace("</database>\n", "")), ["", "", "", cut]);
    assert_eq!(errors(&whole.replace("<games>", "<games><!-- <game id=\"1\"> -->")), [""; 3]);

    let loaded = load(whole.replace("name=\"A\"", "name=\"A"));
    assert_eq!(loaded.record.players, ["", "B Twö"]);
    assert!(said(&loaded)[0].starts_with("line 12: "));
    assert_refused("db", "<?xml version=\"1.0\"?><svg/>", "line 1: the XML holds no game");
}

#[test]
fn playok_names_seats_and_we_name_colours() {
    let expected = [
        ("h8 i9 j8 h12 a1", "first", 3, Color::Black),
        ("h8 i9 j8 i7 i8", "second", 3, Color::White),
        ("h8 i9 j8 a1 a2 a3", "second", 5, Color::Black),
    ];
    for (number, (moves, black, opening, winner)) in (1..).zip(expected) {
        let (loaded, line) = try_load("all", PLAYOK, game(number)).unwrap();
        let (warnings, record) = (said(&loaded), loaded.record);
        assert_eq!((names(&line).as_str(), record.player(Color::Black)), (moves, black));
        assert_eq!((line.opening, record.verdict.unwrap().winner), (opening, Some(winner)));
        assert_eq!((record.rule, warnings.len()), (Rule::Standard, 0));
    }
    assert_eq!(moves_with(PLAYOK, with_rows(Rows::Top)), "h8 i7 j8 h4 a15");
    assert_refused("all", PLAYOK.replace("h12", "h"), "line 7, move 4: \"h\" is not a move");
    assert!(said(&load(&PLAYOK[..PLAYOK.find("a1").unwrap()]))[0].contains("cut off"));
}

#[test]
fn a_rec_counts_from_0_on_20x20() {
    let record = load(REC).record;
    assert_eq!((moves(REC).as_str(), record.players.join(" ")), ("k11 a20", "One Two".into()));
    assert_refused("a.rec", REC.replace("0,19", "0,20"), "line 4, move 2: \"0,20,31\" is off");
    assert_eq!(names(&try_load("a.rec", "\n\n1,1,5\n", game(1)).unwrap().1), "b2");
}

fn rif(rule: &str, fields: &str, moves: &str) -> String {
    let game = format!("<game rule=\"1\" {fields}><move>{moves}</move></game>");
    format!("<database><rule id=\"1\" name=\"{rule}\"/>{game}</database>")
}

#[test]
fn renju_net_writes_a_pass_as_two_dashes() {
    assert_eq!(moves(rif("RIF", "", "h8 h9 -- f8")), "h8 h9 pass f8");
    assert_refused("a", rif("RIF", "", "h8</move><move>h9"), "line 1: the game has moves outside");
}

#[test]
fn renju_net_lists_the_offers_that_were_not_kept_and_marks_each_swap() {
    for (rule, marks, swaps) in [
        ("RIF", "R", &[Swap][..]),
        ("Yamaguchi", "R", &[Name(2), Swap]),
        ("Soosyrv-8", "-R", &[Stay, Name(2), Swap]),
    ] {
        let text = rif(rule, &format!("alt=\"g10\" swap=\"{marks}\""), "h8 h9 h7 h6 i9");
        let (loaded, line) = try_load("a", text, game(1)).unwrap();
        let notes = loaded.record.opening;
        assert_eq!(line.notation().names(&notes.offers), ["g10", "i9"]);
        assert_eq!(notes.stated_swaps(), swaps);
        assert!(notes.replay(notes.known_rule().unwrap(), &line).unwrap().task().is_none());
    }
}

#[test]
fn playok_names_the_colour_that_was_taken() {
    for (number, swaps) in (1..).zip([&[Stay][..], &[Swap], &[Add, Swap]]) {
        let record = try_load("all", PLAYOK, game(number)).unwrap().0.record;
        assert_eq!(record.opening.stated_swaps(), swaps);
    }
}

#[test]
fn playok_turns_are_read_without_their_tags() {
    let turns = "1. h8 i9 2. j8 a1 3. a2 -- 4. white -- 5. a3 0-1";
    assert_eq!(moves(turns), "h8 i9 j8 a1 a2 a3");
    let typed = Source::typed(turns, Choices::default()).chosen_game().unwrap();
    assert_eq!(typed.record, load(turns).record);
}

#[test]
fn playok_has_no_pass() {
    assert_eq!(moves(PLAYOK.replace("a1 1-0", "-- a1 5. -- 1-0")), "h8 i9 j8 h12 a1");
}

#[test]
fn a_gzipped_file_is_read_as_what_it_holds() {
    let mut packer = GzEncoder::new(Vec::new(), Compression::fast());
    packer.write_all(RIF.as_bytes()).unwrap();
    let packed = packer.finish().unwrap();
    assert_eq!(load(&packed).record, load(RIF).record);
    let cut = try_load("a.gz", &packed[..packed.len() - 9], game(1)).unwrap_err();
    assert!(format!("{cut:#}").ends_with("the gzip file is damaged or cut off"));
}
