//! The explorer against a plain recount of games that the test makes up, and writes as files.

use super::*;
use crate::game::{Color, Point, Rule, Size};
use crate::random::Random;
use crate::record::{Choices, Move, Record, Setup, Source, Step, Tree, Variation};
use crate::study::filter::Filter;
use std::collections::{BTreeMap, BTreeSet};

type Stones = BTreeMap<Point, bool>;

#[derive(Clone)]
struct Game {
    size: Size,
    /// Each position with Black's turn or not, and the move that follows it.
    positions: Vec<(Stones, bool, Option<Move>)>,
    players: [&'static str; 2],
    year: Option<u32>,
    rule: Option<Rule>,
    result: GameResult,
    sgf: String,
}

/// The board's symmetries, spelled out.
fn images(size: Size, Point { x, y }: Point) -> Vec<Point> {
    let (far_x, far_y) = (size.width() - 1 - x, size.height() - 1 - y);
    let all = [
        (x, y),
        (far_x, y),
        (x, far_y),
        (far_x, far_y),
        (y, x),
        (far_y, x),
        (y, far_x),
        (far_y, far_x),
    ];
    let count = if size.width() == size.height() { 8 } else { 4 };
    all[..count].iter().map(|&(x, y)| Point::new(x, y)).collect()
}

fn turned(size: Size, stones: &Stones, way: usize) -> Stones {
    stones.iter().map(|(&point, &is_black)| (images(size, point)[way], is_black)).collect()
}

/// It keeps to a few points that mirror each other, so that games meet in every way. They are too
/// few in a row for a five.
fn make_up(random: &mut Random) -> Game {
    let (width, height) = random.pick(&[(7, 7), (7, 7), (6, 6), (7, 6), (32, 32)]).unwrap();
    let size = Size::new(width, height).unwrap();
    let middle = size.centre();
    let near = [middle, Point::new(middle.x, middle.y - 1), Point::new(0, 0), Point::new(0, 1)];
    let pool = &near[..2 + random.below(3)];
    let free = |random: &mut Random, stones: &Stones| {
        let points = pool.iter().flat_map(|&point| images(size, point));
        random.pick(&points.filter(|point| !stones.contains_key(point)).collect::<Vec<_>>())
    };
    let letters = |at: Point| {
        let letter =
            |index: u8| char::from(if index < 26 { b'a' + index } else { b'A' + index - 26 });
        format!("{}{}", letter(at.x), letter(at.y))
    };
    let players = [(); 2].map(|()| random.pick(&["Ann", "Anna", "Bo Li", ""]).unwrap());
    let year = random.pick(&[None, Some(2019), Some(2020), Some(2021)]).unwrap();
    let rule = random.pick(&[None, Some(Rule::Freestyle), Some(Rule::Standard)]).unwrap();
    let result = random.pick(&GameResult::ALL).unwrap();
    let mut sgf = format!("(;GM[4]FF[4]SZ[{width}:{height}]PB[{}]PW[{}]", players[0], players[1]);
    sgf += ["RE[B+]", "RE[W+R]", "RE[0]", ""][result as usize];
    sgf.extend(year.map(|year| format!("DT[{year}-05-06]")));
    sgf.extend(rule.map(|rule| format!("RU[{rule}]")));

    let (mut stones, mut is_black, mut positions) = (Stones::new(), true, Vec::new());
    let side = |is_black| if is_black { 'B' } else { 'W' };
    let mut has_moved = false;
    for _ in 0..random.below(9) {
        let Some(point) = free(random, &stones) else { break };
        match random.below(14) {
            0 => sgf += ";C[a remark]",
            1 => {
                positions.extend(has_moved.then(|| (stones.clone(), is_black, None)));
                let removed = stones.keys().next().copied().filter(|_| random.below(2) == 0);
                let is_black_stone = random.below(2) == 0;
                (is_black, has_moved) = (random.below(2) == 0, false);
                sgf += &format!(
                    ";A{}[{}]PL[{}]",
                    side(is_black_stone),
                    letters(point),
                    side(is_black)
                );
                sgf.extend(removed.map(|point| format!("AE[{}]", letters(point))));
                stones.retain(|&point, _| Some(point) != removed);
                stones.insert(point, is_black_stone);
            }
            kind => {
                let point = Some(point).filter(|_| kind > 3);
                positions.push((
                    stones.clone(),
                    is_black,
                    Some(point.map_or(Move::Pass, Move::from)),
                ));
                sgf += &format!(";{}[{}]", side(is_black), point.map(letters).unwrap_or_default());
                stones.extend(point.map(|point| (point, is_black)));
                (is_black, has_moved) = (!is_black, true);
            }
        }
    }
    positions.push((stones, is_black, None));
    Game { size, positions, players, year, rule, result, sgf: sgf + ")\n" }
}

fn passes(game: &Game, filter: &Filter) -> bool {
    let has = |color: Color| {
        let is_named =
            filter.player.as_deref() == Some(&game.players[color as usize].to_lowercase());
        is_named && filter.color != Some(!color)
    };
    (filter.player.is_none() || has(Color::Black) || has(Color::White))
        && (filter.since.is_none() || game.year >= Some(2020))
        && (filter.until.is_none() || game.year.is_some_and(|year| year <= 2020))
        && (filter.rule.is_none() || game.rule.is_none() || game.rule == filter.rule)
}

/// If the game comes to the position: every point that its next move may be, with none for a pass.
fn visit(game: &Game, wanted: &Stones, is_black: bool) -> Option<Option<BTreeSet<Point>>> {
    game.positions.iter().find_map(|(stones, mover, next)| {
        let ways = 0..images(game.size, Point::new(0, 0)).len();
        let ways: Vec<_> = ways.filter(|&way| turned(game.size, stones, way) == *wanted).collect();
        let points = |next: Move| {
            ways.iter().filter_map(|&way| Some(images(game.size, next.point()?)[way])).collect()
        };
        (*mover == is_black && !ways.is_empty()).then(|| next.map(points))
    })
}

fn add(tally: &mut GameCounts, result: GameResult, is_black: bool) {
    tally.games += 1;
    *match (result, is_black) {
        (GameResult::Black, true) | (GameResult::White, false) => &mut tally.wins,
        (GameResult::Black, false) | (GameResult::White, true) => &mut tally.losses,
        (GameResult::Draw, _) => &mut tally.draws,
        (GameResult::Unknown, _) => &mut tally.unknown,
    } += 1;
}

fn position(size: Size, stones: &Stones, is_black: bool) -> Variation {
    let color = |is_black| if is_black { Color::Black } else { Color::White };
    let cells = stones.iter().map(|(&at, &it)| (at, crate::game::Cell::Stone(color(it)))).collect();
    let tree = Tree::new(Setup { cells, to_move: Some(color(is_black)) });
    Record { tree, ..Record::new(Rule::Freestyle, size) }.main_line()
}

fn source(name: &str, text: &str) -> Source {
    Source::collection(text.into(), name.as_ref(), Choices::default()).unwrap()
}

/// The collection as it comes back from its file, and why games were left out.
fn gather(name: &str, text: &str) -> (Collection, Vec<String>) {
    let mut damage = Vec::new();
    let collection = Collection::gather(&source(name, text), |gathered| {
        if let Gathered::Damage(error) = gathered {
            damage.push(format!("{error:#}"));
        }
        Ok(())
    });
    let (unpacked, ()) =
        Collection::unpack(collection.as_ref().unwrap().pack(&()).unwrap()).unwrap();
    assert_eq!(unpacked, collection.unwrap());
    (unpacked, damage)
}

fn make_up_filter(random: &mut Random) -> Filter {
    let mut sometimes = || random.below(4) == 0;
    Filter {
        player: sometimes()
            .then(|| "ann".to_owned())
            .or_else(|| sometimes().then(|| "bo li".to_owned())),
        color: sometimes().then_some(Color::White).or_else(|| sometimes().then_some(Color::Black)),
        since: "2020".parse().ok().filter(|_| sometimes()),
        until: "2020-05".parse().ok().filter(|_| sometimes()),
        rule: sometimes().then_some(Rule::Standard),
        opening_rule: None,
    }
}

#[test]
fn the_counts_equal_a_plain_recount() {
    let (mut merged, mut deep) = (0, 0);
    for seed in 0..4 {
        let random = &mut Random::new(seed);
        let files = [(); 2].map(|()| (0..200).map(|_| make_up(random)).collect::<Vec<_>>());
        let text =
            |games: &Vec<Game>| games.iter().map(|game| game.sgf.as_str()).collect::<String>();
        let gathered = files.each_ref().map(|games| gather("a.sgf", &text(games)));
        assert_eq!(gathered.each_ref().map(|it| (it.0.count(), it.1.len())), [(200, 0); 2]);
        for _ in 0..100 {
            let model = &files[0][random.below(200)];
            let (stones, is_black, _) = &model.positions[random.below(model.positions.len())];
            let (size, is_black) = (model.size, *is_black != (random.below(10) == 0));
            let stones = turned(size, stones, random.below(images(size, size.centre()).len()));
            let (asked, filter) = (position(size, &stones, is_black), make_up_filter(random));

            let (mut chosen, mut tally) = (0, GameCounts::default());
            let (mut moves, mut games) = (BTreeMap::<_, GameCounts>::new(), Vec::new());
            for (file, all) in files.iter().enumerate() {
                for (number, game) in
                    (1..).zip(all).filter(|(_, it)| it.size == size && passes(it, &filter))
                {
                    chosen += 1;
                    let Some(next) = visit(game, &stones, is_black) else { continue };
                    add(&mut tally, game.result, is_black);
                    next.into_iter().for_each(|next| {
                        add(moves.entry(next).or_default(), game.result, is_black)
                    });
                    games.push((std::cmp::Reverse(game.year), file, number));
                }
            }
            games.sort();
            games.truncate(5);

            let found = explore(&[&gathered[0].0, &gathered[1].0], &asked, &filter, 5);
            let points = |it: &counting::PlayedMove| {
                it.mirrors.iter().chain([&it.point]).filter_map(|it| it.point()).collect()
            };
            let counted: BTreeMap<_, _> =
                found.moves.iter().map(|it| (points(it), it.tally)).collect();
            assert_eq!(
                (found.chosen, found.tally, found.moves.len()),
                (chosen, tally, moves.len())
            );
            assert_eq!(counted, moves, "seed {seed}");
            assert!(found.moves.is_sorted_by_key(|it| std::cmp::Reverse(it.tally.games)));
            assert!(
                found
                    .games
                    .iter()
                    .map(|it| (it.collection, it.number))
                    .eq(games.iter().map(|it| (it.1, it.2)))
            );
            found
                .games
                .iter()
                .for_each(|it| assert_opens_at(&files[it.collection][it.number - 1], it, &asked));
            merged += found
                .moves
                .iter()
                .filter(|it| !it.mirrors.is_empty() && !stones.is_empty())
                .count();
            deep += usize::from(stones.len() > 2 && tally.games > 1);
        }
    }
    assert!(merged > 50 && deep > 5, "{merged} {deep}");
}

fn assert_opens_at(game: &Game, found: &FoundGame, asked: &Variation) {
    assert_eq!(
        (found.players.each_ref().map(String::as_str), found.result),
        (game.players, game.result)
    );
    let mut record = source("a.sgf", &game.sgf).chosen_game().unwrap().record;
    let depth = turn_to(&mut record, asked).unwrap();
    let mut nodes = record.tree.main_line().skip(depth);
    let line = record.line_to(nodes.next().unwrap()).0;
    assert_eq!((line.board(), line.to_move()), (asked.board(), asked.to_move()), "{}", game.sgf);
    if let Some(&Step::Move(_, next)) = nodes.next().map(|node| record.tree.step(node)) {
        assert_eq!(found.next, Some(next), "{}", game.sgf);
    }
}

#[test]
fn a_damaged_game_is_named_and_the_rest_go_on() {
    let text =
        "(;GM[4];B[hh];W[hh])\n(;GM[4];B[hh])\n(;GM[4];B[hh];B[aa])\n(;GM[4];B[hh\n(;GM[4];B[aa])";
    let (collection, damage) = gather("a.sgf", text);
    let causes = [
        "game 1: line 1, move 2: h8 is already occupied",
        "game 3: line 3, move 2: Black plays a1 out of turn",
        "game 4: line 4: the game is cut off before a closing \"]\"",
    ];
    assert_eq!(damage, causes.map(|cause| format!("cannot read a.sgf: {cause}")));
    assert!(collection.entries.iter().map(|entry| entry.number).eq([2, 5]));
}

#[test]
fn a_game_without_a_result_has_that_of_its_five() {
    let five = "B[aa];W[ab];B[ba];W[bb];B[ca];W[cb];B[da];W[db];B[ea]";
    let (collection, _) =
        gather("a.sgf", &format!("(;{five})(;{five};W[])(;RE[W+T];{five})(;B[aa])"));
    let results = [GameResult::Black, GameResult::Black, GameResult::White, GameResult::Unknown];
    assert!(collection.entries.iter().map(|entry| entry.result).eq(results));
}

#[test]
fn an_index_of_version_1_stays_readable_and_any_damage_to_it_is_noticed() {
    let (collection, _) = gather("a.sgf", "(;RU[RIF]PB[Ann]DT[2020-05]RE[W+];B[hh];W[])");
    let header = r#"{"note":null,"rows":"top","variants":[[15,15,"renju","rif"]],"text_bytes":5,"entries":1}"#;
    let entry = [1_u32, 0, 1, 1, 20_200_500, 0, 2, 1].map(u32::to_le_bytes);
    let parts = [
        b"pentad explorer 1\n",
        header.as_bytes(),
        b"\nAnn\n\n",
        entry.as_flattened(),
        &[231, 0, 0, 12],
    ];
    let bytes = collection.pack(&()).unwrap();
    assert_eq!(bytes[..bytes.len() - 4], parts.concat());
    for at in 0..bytes.len() {
        let mut altered = bytes.clone();
        altered[at] ^= 2;
        assert!(Collection::unpack::<()>(altered).is_err());
        assert!(Collection::unpack::<()>(bytes[..at].to_vec()).is_err());
    }
}
