//! Files that hold no game.

use super::*;
use crate::random::Random;

#[test]
fn a_file_of_another_kind_is_called_what_it_is() {
    let page = "<!DOCTYPE html>\n<html><script>for(;;){}</script></html>";
    for name in ["a.sgf", "a.lib", "a.pos"] {
        assert_refused(name, page, "it is a web page");
        assert_refused(name, [0; 40], "it holds only zeros");
        assert_refused(name, b"PK\x03\x04junk", "it is a ZIP archive");
    }
    for seed in 0..50 {
        let random = &mut Random::new(seed);
        let junk: Vec<_> = (0..3000).map(|_| random.bits() as u8).collect();
        assert_refused("a.sgf", junk, "it is not text");
    }
}

#[test]
fn a_page_that_shows_sgf_is_that_game() {
    assert_eq!(moves("<!DOCTYPE html><html><pre>(;GM[4];B[hh])</pre></html>"), "h8");
    assert_eq!(names(&try_load("empty.pos", [0], game(1)).unwrap().1), "");
}
