//! Diagrams, read back as XML.

use super::Diagram;
use crate::record::{Choices, Source, Tree};
use quick_xml::Reader;
use quick_xml::events::Event;
use std::path::Path;

fn diagram_of(sgf: &str) -> Diagram {
    let source = Source::from_bytes(sgf.into(), Path::new("a.sgf"), Choices::default()).unwrap();
    let record = source.chosen_game().unwrap().record;
    let end = record.tree.end_of(Tree::ROOT);
    let mut diagram = Diagram::new(&record.line_to(end).0, record.tree.main_moves().count());
    diagram.annotate(record.tree.notes(end));
    diagram
}

/// Each text, still escaped, with the column and row of the nearest crossing.
fn texts(diagram: &Diagram) -> Vec<(i32, i32, String)> {
    let svg = diagram.to_string();
    let (mut reader, mut texts) = (Reader::from_str(&svg), Vec::new());
    loop {
        match reader.read_event().unwrap() {
            Event::Start(tag) if tag.name().as_ref() == "text" => {
                let [x, y] = ["x", "y"].map(|name| {
                    let value = tag.try_get_attribute(name).unwrap().unwrap().value;
                    (value.parse::<f32>().unwrap() / 40.0).round() as i32
                });
                texts.push((x, y, reader.read_text(tag.name()).unwrap().to_string()));
            }
            Event::Eof => return texts,
            _ => {}
        }
    }
}

/// The texts on the board, as in `7,7=1`.
fn captions(diagram: &Diagram) -> String {
    let on_board = texts(diagram).into_iter().filter(|&(x, y, _)| x >= 0 && y >= 0);
    on_board.map(|(x, y, text)| format!("{x},{y}={text}")).collect::<Vec<_>>().join(" ")
}

#[test]
fn a_pass_takes_a_number_and_a_set_up_stone_none() {
    let mut diagram = diagram_of("(;AB[aa]AW[ba];B[hh];W[];B[ih];W[hi])");
    assert_eq!(captions(&diagram), "7,7=1 8,7=3 7,8=4");
    assert_eq!(diagram.to_string().matches(r#"r="18.5""#).count(), 5);
    diagram.number_from(Some(3));
    assert_eq!(captions(&diagram), "8,7=3 7,8=4");
    diagram.number_from(None);
    assert_eq!(captions(&diagram), "");
}

#[test]
fn the_count_goes_on_after_a_change_by_hand() {
    assert_eq!(captions(&diagram_of("(;B[hh];W[ii];AE[hh];B[hh];W[aa])")), "0,0=4 7,7=3");
}

#[test]
fn a_label_stays_short_text_and_replaces_a_number() {
    let sgf = "(;CA[UTF-8];B[hh]LB[hh:<b>&][aa:胜\u{FFFF}\u{1}A][ba:abcdefghijklmn][ca: ][zz:off])";
    assert_eq!(captions(&diagram_of(sgf)), "0,0=胜  A 1,0=abcdefghijkl… 7,7=&lt;b&gt;&amp;");
}

#[test]
fn the_coordinates_follow_the_board_and_its_rows() {
    let mut diagram = diagram_of("(;SZ[28:5];B[ae])");
    assert_eq!(captions(&diagram), "0,4=1");
    let has = |diagram: &Diagram, x, y, text: &str| texts(diagram).contains(&(x, y, text.into()));
    assert!(has(&diagram, 27, -1, "ab") && has(&diagram, -1, 4, "5"));
    diagram.rows = crate::record::Rows::Bottom;
    assert!(has(&diagram, 27, 5, "ab") && has(&diagram, -1, 4, "1") && has(&diagram, 0, 4, "1"));
}
