use super::findings::{Inspector, Motif, Outcome};
use super::*;
use crate::engine::{Limits, Stop};
use crate::game::{Color, Rule, Size};
use crate::random::Random;
use crate::record::{Choices, Move, Record, Rows, Source, Tree, Variation, Verdict};
use crate::solve::{Budget, FoundMoves, Solver};
use crate::study::filter::Filter;
use crate::study::review::{Answer, judge_defence, puzzle};

const TEST_NODES: u64 = 500;
/// Black has an open three, and loses to White's.
const MISSED_WIN: &str = "h8 c3 i8 c4 j8 c5 o15 c6 c7 c2";
/// Black passes over five in a row, and wins a move later.
const SLOWER_WIN: &str = "h8 a1 i8 c1 j8 o3 k8 o9 c12 a15 g8";
const MISSED_THREAT: &str = "d4 c3 m12 c4 e5 c5 o15 c6 c7 c2";

fn line(moves: &str) -> Variation {
    let mut line = Variation::new(Rule::Freestyle, Size::STANDARD, Rows::Top);
    moves.split(' ').for_each(|name| line.play(Move::Stone(name.parse().unwrap())).unwrap());
    line
}

/// Ann has Black.
fn sgf(game: &Variation) -> String {
    Record { players: ["Ann".into(), "Bo".into()], ..Record::from(game) }.to_sgf()
}

fn gather(files: &[&str]) -> Vec<OwnGame> {
    let mut own = OwnGames::new(Filter { player: Some("ann".into()), ..Filter::default() });
    for (index, &text) in files.iter().enumerate() {
        let source = Source::from_bytes(text.into(), "games".as_ref(), Choices::default()).unwrap();
        source.games().for_each(|game| _ = own.offer(index, &mut game.unwrap()).unwrap());
    }
    own.games().to_vec()
}

fn inspect(games: &[OwnGame]) -> Vec<Findings> {
    let mut inspector = Inspector::new(TEST_NODES, &Stop::new());
    games.iter().map(|own| inspector.inspect(own).unwrap()).collect()
}

fn study(games: &[&str]) -> (Insights, Vec<Record>) {
    let games = gather(&[&games.iter().map(|moves| sgf(&line(moves))).collect::<String>()]);
    let findings = inspect(&games);
    let inspected: Vec<_> = games.iter().zip(&findings).collect();
    (Insights::new(&inspected), puzzles(&inspected).collect())
}

fn answers(puzzle: &Record) -> Vec<String> {
    let first = |node| puzzle.notation().name(puzzle.line_to(node).0.moves()[0]);
    let mut answers: Vec<_> = puzzle.tree.children(Tree::ROOT).map(first).collect();
    answers.sort();
    answers
}

#[test]
fn a_win_that_is_given_up_is_missed_and_a_slower_one_is_not() {
    let (insights, puzzles) = study(&[SLOWER_WIN, MISSED_WIN, MISSED_WIN]);
    assert_eq!(insights.tactics.each_ref().map(|count| count.missed), [2, 0, 0]);
    let lessons: Vec<_> = insights.lessons.iter().map(|lesson| lesson.game).collect();
    assert_eq!(lessons, [2, 3]);
    let lapse = insights.lessons[0].lapses.last().unwrap();
    assert_eq!((lapse.number, lapse.missed, lapse.lost), (7, Some(Motif::Fours), true));
    assert_eq!(insights.phases[1].losses, 2);

    assert_eq!(puzzles.len(), 1, "a position that came up twice makes one puzzle");
    assert_eq!(Task::of(&puzzles[0]), Some(Task::Win));
    assert_eq!(answers(&puzzles[0]), ["g8", "k8"]);
}

#[test]
fn a_threat_that_could_be_stopped_makes_a_puzzle_with_each_defence() {
    let (insights, puzzles) = study(&[MISSED_THREAT]);
    let missed = insights.tactics.each_ref().map(|count| count.missed);
    assert_eq!(missed, [0, 0, 1], "nothing stops the straight four, so move 9 is no miss");
    assert_eq!(Task::of(&puzzles[0]), Some(Task::Defend));
    assert_eq!(answers(&puzzles[0]), ["c2", "c6"]);
}

#[test]
fn a_four_only_puts_off_the_defence() {
    let position = line("h8 g8 i8 c3 j8 c4 o1 c5");
    let judge = |name: &str| {
        judge_defence(&position, Move::Stone(name.parse().unwrap()), &Stop::new()).unwrap()
    };
    let four = judge("k8");
    assert_eq!((four.answer, four.reply), (Answer::Open, line("l8").moves().first().copied()));
    assert_eq!(judge("c6").answer, Answer::Right);
    assert_eq!(judge("o15").answer, Answer::Wrong);
}

/// Stones at random on a small board, so that wins and threats are missed all the time.
fn careless_game(random: &mut Random, rule: Rule) -> Variation {
    let mut game = Variation::new(rule, Size::square(7).unwrap(), Rows::Top);
    while !game.is_over() && game.moves().len() < 22 {
        let points: Vec<_> = game.board().empty_points().collect();
        game.play(points[random.below(points.len())].into()).unwrap();
    }
    game
}

#[test]
fn no_miss_or_answer_is_overturned_by_another_solver() {
    let (mut random, mut checked) = (Random::new(7), [0, 0]);
    let rules = [Rule::Freestyle, Rule::Standard, Rule::Renju].into_iter().cycle().take(9);
    let games =
        gather(&[&rules.map(|it| sgf(&careless_game(&mut random, it))).collect::<String>()]);
    let mut solver = Solver::new(1, 16 << 20);
    for (own, findings) in games.iter().zip(inspect(&games)) {
        assert!(findings.suit(own));
        for (moment, miss) in findings.misses().filter(|(_, miss)| !miss.answers.is_empty()) {
            let (start, is_defence) =
                (puzzle(&own.game.at(moment.ply)), moment.motif == Motif::Threat);
            let budget = &Budget::new(Limits::nodes(100 * TEST_NODES), &Stop::new());
            let FoundMoves { found, undecided } = match is_defence {
                true => solver.defences(&start, budget),
                false => solver.winning_moves(&start, budget),
            };
            let context = format!("{} at {}", sgf(&own.game), moment.ply);
            assert!(!found.contains(&own.game.moves()[moment.ply].point().unwrap()), "{context}");
            let listed = [&miss.answers[..], &miss.undecided].concat();
            assert!(found.iter().all(|&point| listed.contains(&point.into())), "{context}");
            // A win may be one by quiet moves, of which the solver knows nothing.
            let mut answers = miss.answers.iter().filter_map(|answer| answer.point());
            assert!(
                !is_defence || answers.all(|it| found.contains(&it) || undecided.contains(&it)),
                "{context}"
            );
            checked[usize::from(is_defence)] += 1;
        }
    }
    assert!(checked.iter().all(|&count| count > 0), "{checked:?}");
}

#[test]
fn findings_do_not_depend_on_the_games_before() {
    let mut games = gather(&[&[MISSED_THREAT, SLOWER_WIN].map(|it| sgf(&line(it))).concat()]);
    let mut findings = inspect(&games);
    games.reverse();
    findings.reverse();
    assert_eq!(inspect(&games), findings);
    assert!(findings[0].moments.iter().all(|moment| moment.outcome == Outcome::Found));
}

#[test]
fn overlapping_files_count_a_game_as_often_as_any_one_has_it() {
    let [one, other] = [MISSED_WIN, SLOWER_WIN].map(|moves| sgf(&line(moves)));
    let games = gather(&[&one.repeat(2), &(other + &one.repeat(3)), &one]);
    let places: Vec<_> = games.iter().map(|own| (own.file, own.number)).collect();
    assert_eq!(places, [(0, 1), (0, 2), (1, 1), (1, 4)]);
}

#[test]
fn scores_go_by_the_final_colour_and_mirror_images_are_one_opening() {
    let game = |black: &str, white: &str, turns: &str| {
        format!("[Black \"{black}\"]\n[White \"{white}\"]\n[GameType \"61,15\"]\n\n{turns}\n\n")
    };
    let games = gather(&[&[
        game("Ann", "Bo", "1. h8 i9 2. j6 black 3. g7 1-0"),
        game("Bo", "Ann", "1. h8 g9 2. f6 black 3. g7 1-0"),
        game("Bo", "Ann", "1. h8 a1 2. b7 white 3. -- g7 1/2-1/2"),
        game("Bo", "Annabel", "1. h8 a1 2. b7 white 3. -- g7 1-0"),
    ]
    .concat()]);
    assert_eq!(games[1].record.verdict, Some(Verdict::new(Some(Color::White), "")));
    let findings = vec![Findings::default(); games.len()];
    let insights = Insights::new(&games.iter().zip(&findings).collect::<Vec<_>>());
    let counts = |tally: &Tally| [tally.wins, tally.draws, tally.losses];
    assert_eq!((insights.player.as_str(), insights.tally.score), ("Ann", Some(0.5)));
    assert_eq!([&insights.black, &insights.white].map(counts), [[0, 0, 1], [1, 1, 0]]);
    let openings: Vec<_> = insights.openings.iter().map(|it| counts(&it.tally)).collect();
    assert_eq!(openings, [[1, 0, 1], [0, 1, 0]]);
    let decisions: Vec<_> = insights.decisions.iter().map(|it| it.decision.to_string()).collect();
    assert_eq!(
        decisions,
        ["Laid the opening", "Took Black after stone 3", "Took White after stone 3"]
    );
    assert_eq!(insights.phases.last().unwrap().losses, 1);
}
