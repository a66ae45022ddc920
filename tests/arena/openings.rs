//! Where games start.

use super::*;
use std::collections::HashSet;

/// The openings that a match of `games` games plays with these options.
fn played(venue: &Venue, games: usize, options: &str) -> Vec<String> {
    let options = format!("--games {games} --draw-at 1 --out out {options}");
    venue.json(&match_of(&[WINNER, LOSER], &options));
    let games = venue.games("out");
    fs::remove_dir_all(venue.path("out")).unwrap();
    games.iter().step_by(2).map(|game| game["moves"].as_str().unwrap().to_owned()).collect()
}

#[test]
fn classic_means_the_26() {
    let openings: HashSet<_> =
        played(&Venue::new(), 54, "--openings classic").into_iter().collect();
    assert_eq!(openings.len(), 26);
    assert!(openings.contains("h8h9h10"));
}

#[test]
fn none_leaves_the_first_move_to_the_engine() {
    assert_eq!(played(&Venue::new(), 2, "--openings none"), ["a1"]);
}

#[test]
fn a_file_saved_by_notepad_reads_like_a_clean_one() {
    let venue = Venue::new();
    let text = "\u{feff}0,0, 1,-1\r\nH8 I9\r\n";
    for bytes in [text.into(), text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>()] {
        venue.write("saved", bytes);
        assert_eq!(played(&venue, 4, "--openings saved --size 20"), ["k11l10", "h8i9"]);
    }
}

#[test]
fn a_title_is_passed_over_with_a_note() {
    let venue = Venue::new();
    venue.write("titled", "Club openings\r\rh8 i9 # quiet\r0,0, 1,-1\r");
    assert_eq!(played(&venue, 4, "--openings titled"), ["h8i9", "h8i7"]);
    let output = venue.pentad(&match_of(&[WINNER, LOSER], "--games 2 --openings titled")).output();
    let note = "note: titled, line 1: \"Club openings\" is taken for a title\n";
    assert_eq!(String::from_utf8(output.unwrap().stderr).unwrap(), note);
}

#[test]
fn generated_openings_follow_their_seed_and_can_be_played() {
    let venue = Venue::new();
    let generate = |seed: u32| {
        let arguments = format!("openings --rule renju --count 3 --nodes 200 --seed {seed}");
        String::from_utf8(venue.pentad(&arguments).output().unwrap().stdout).unwrap()
    };
    let openings = generate(1);
    assert_eq!(openings, generate(1));
    assert_ne!(openings, generate(2));
    venue.write("made", &openings);
    assert_eq!(played(&venue, 6, "--openings made --rule renju"), Vec::from_iter(openings.lines()));
}

#[test]
fn mirror_images_are_not_new_openings() {
    let arguments = "openings --size 5 --stones 1 --count 7 --nodes 100";
    let output = Venue::new().pentad(arguments).output().unwrap();
    assert!(!output.status.success());
    assert!(String::from_utf8_lossy(&output.stderr).contains("different openings were found"));
}
