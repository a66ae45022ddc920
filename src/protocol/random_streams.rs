//! Seeded streams of commands, good and bad, checked against a model of the dialogue.

use super::serve;
use crate::game::{Board, Cell, Color, Rule, Size, referee};
use crate::random::Random;
use std::collections::HashMap;
use std::io::Cursor;

type Spot = (i64, i64);

const ENGINE: i64 = 1;
const OPPONENT: i64 = 2;
const DEAD: i64 = 3;

#[derive(Debug)]
enum Step {
    Start(i64, i64),
    Restart,
    Begin,
    Turn(Spot),
    Play(Spot),
    Takeback(Spot),
    Board(Vec<(Spot, i64)>),
    Rule(Rule),
    /// Something that gets no answer, and has no say in what is legal.
    Silent(String),
    Nonsense(&'static str),
}

impl Step {
    /// Small boards, so that they fill up and commands collide.
    fn random(random: &mut Random) -> Self {
        let mut number = |bound| random.below(bound) as i64;
        let spot = (number(8) - 1, number(7));
        match number(24) {
            0 => Self::Start(4 + number(5), 5 + number(3)),
            1 => Self::Restart,
            2 => Self::Begin,
            3 => Self::Play(spot),
            4 => Self::Takeback(spot),
            5..=7 => Self::random_board(random),
            8 | 9 => Self::Rule(Rule::ALL[number(5) as usize]),
            10 => Self::Silent(format!("INFO level {}", number(7))),
            11 => Self::Silent(format!("INFO time_left {}", number(3000) - 1000)),
            12 => Self::Silent(["YXSTOP", "yxhashclear", "INFO", ""][number(4) as usize].into()),
            13 => Self::Nonsense(["TURN", "DONE", "7,7", "START x", "\0"][number(5) as usize]),
            _ => Self::Turn(spot),
        }
    }

    fn random_board(random: &mut Random) -> Self {
        let side = 5 + random.below(2) as i64;
        let mut spots: Vec<_> = (0..side * side).map(|at| (at % side, at / side)).collect();
        random.shuffle(&mut spots);
        spots.truncate(random.below(40));
        let fields = [&[1, 2][..], &[1, 1, 2], &[1, 2, 1, 2, 3]][random.below(3)];
        Self::Board(spots.into_iter().map(|spot| (spot, random.pick(fields).unwrap())).collect())
    }

    fn text(&self) -> String {
        match self {
            Self::Start(width, height) => format!("RECTSTART {width},{height}"),
            Self::Restart => "RESTART".into(),
            Self::Begin => "begin".into(),
            Self::Turn((x, y)) => format!("TURN {x},{y}"),
            Self::Play((x, y)) => format!("PLAY {x}, {y}"),
            Self::Takeback((x, y)) => format!("TAKEBACK {x},{y}"),
            Self::Board(block) => {
                let lines = block.iter().map(|((x, y), field)| format!("{x},{y},{field}\n"));
                format!("BOARD\n{}DONE", lines.collect::<String>())
            }
            Self::Rule(rule) => format!("INFO rule {}", rule.code()),
            Self::Silent(text) => text.clone(),
            Self::Nonsense(text) => (*text).into(),
        }
    }
}

#[derive(Clone, Default)]
struct Model {
    size: Option<Size>,
    rule: Rule,
    fields: HashMap<Spot, i64>,
}

impl Model {
    /// The model after `step`, whose `answer` must be right, or `None` if it should be refused.
    fn after(mut self, step: &Step, answer: &str) -> Option<Self> {
        match *step {
            Step::Start(width, height) => {
                self.size = Some(Size::new(width, height).ok()?);
                self.fields.clear();
            }
            Step::Restart => self.size.map(|_| self.fields.clear())?,
            Step::Takeback(spot) => self.fields.remove(&spot).map(drop)?,
            Step::Play(spot) => {
                self.put(spot, ENGINE)?;
                assert_eq!(answer, format!("{},{}", spot.0, spot.1));
                return Some(self);
            }
            Step::Begin if self.fields.is_empty() => return self.after_move(answer),
            Step::Turn(spot) => {
                return self.put(spot, OPPONENT).and_then(|()| self.after_move(answer));
            }
            Step::Board(ref block) => {
                self.fields.clear();
                block.iter().try_for_each(|&(spot, field)| self.put(spot, field))?;
                return self.after_move(answer);
            }
            _ => return None,
        }
        assert_eq!(answer, "OK");
        Some(self)
    }

    fn put(&mut self, spot: Spot, field: i64) -> Option<()> {
        self.size?.point(spot.0, spot.1)?;
        self.fields.insert(spot, field).is_none().then_some(())
    }

    fn after_move(mut self, answer: &str) -> Option<Self> {
        let size = self.size.filter(|size| self.fields.len() < size.area())?;
        let count = |field| self.fields.values().filter(|&&other| other == field).count();
        let is_black = match count(DEAD) {
            0 => count(ENGINE) >= count(OPPONENT),
            _ => self.fields.len().is_multiple_of(2),
        };
        let color = if is_black { Color::Black } else { Color::White };
        let mut board = Board::new(size);
        for (&(x, y), &field) in &self.fields {
            board[size.point(x, y).unwrap()] = match field {
                ENGINE => Cell::Stone(color),
                OPPONENT => Cell::Stone(!color),
                _ => Cell::Dead,
            };
        }
        let (x, y) = answer.split_once(',').expect(answer);
        let spot = (x.parse().expect(answer), y.parse().expect(answer));
        assert!(self.put(spot, ENGINE).is_some(), "{answer} is not an empty point");
        let fouls = |point| referee::foul(&board, self.rule, color, point).is_some();
        let played = size.point(spot.0, spot.1).unwrap();
        assert!(!fouls(played) || board.empty_points().all(fouls), "{answer} is forbidden");
        Some(self)
    }
}

fn answers(input: &[u8]) -> Vec<String> {
    let mut output = Vec::new();
    let input = [b"INFO max_node 200\nINFO hash_size 64\n", input].concat();
    serve(Cursor::new(input), &mut output, None).unwrap();
    let output = String::from_utf8(output).unwrap();
    let lines = output.split_terminator(['\r', '\n']);
    lines.filter(|line| !line.starts_with("MESSAGE ")).map(String::from).collect()
}

fn stream(random: &mut Random, length: usize) -> (Vec<Step>, String) {
    let steps: Vec<_> = (0..length).map(|_| Step::random(random)).collect();
    let text = steps.iter().map(|step| step.text() + "\n").collect();
    (steps, text)
}

fn is_refusal(answer: &str) -> bool {
    answer.starts_with("ERROR ") || answer.starts_with("UNKNOWN ")
}

#[test]
fn every_command_gets_its_one_answer_and_every_move_is_legal() {
    let mut moves = 0;
    for seed in 0..100 {
        let (steps, text) = stream(&mut Random::new(seed), 120);
        println!("seed {seed}");
        let mut answers = answers(text.as_bytes()).into_iter();
        let mut model = Model::default();
        for step in &steps {
            if let Step::Rule(rule) = step {
                model.rule = *rule;
            } else if !matches!(step, Step::Silent(_)) {
                let answer = answers.next().expect("an answer");
                match model.clone().after(step, &answer) {
                    Some(next) => model = next,
                    None => assert!(is_refusal(&answer), "{step:?} got {answer}"),
                }
                moves += usize::from(answer.starts_with(|c: char| c.is_ascii_digit()));
            }
        }
        assert_eq!(answers.next(), None);
    }
    assert!(moves > 1000, "only {moves} moves were played");
}

#[test]
fn corrupted_input_gets_only_lines_that_managers_know() {
    const EXTENSIONS: [&str; 8] = [
        "SWAP2BOARD\nDONE\n",
        "SWAP2BOARD\n2,2\n0,0\n2,3\nDONE\n",
        "SWAP2BOARD\n2,2\n0,0\n2,3\n4,4\n1,1\nDONE\n",
        "yxnbest 3\n",
        "yxblock\n2,2\n3,3\n5,5\ndone\n",
        "yxshowforbid\n",
        "INFO rule 6\n",
        "INFO thread_num 2\n",
    ];
    for seed in 0..100 {
        let mut random = Random::new(seed);
        let mut bytes = Vec::new();
        for _ in 0..10 {
            bytes.extend(stream(&mut random, 10).1.bytes());
            bytes.extend(random.pick(&EXTENSIONS).unwrap().bytes());
        }
        for _ in 0..random.below(80) {
            let (at, other) = (random.below(bytes.len()), random.below(bytes.len()));
            bytes[at] = if random.below(2) == 0 { bytes[other] } else { random.bits() as u8 };
        }
        for answer in answers(&bytes) {
            let is_moves = answer.split([',', ' ']).all(|part| part.parse::<u8>().is_ok());
            let is_word = answer == "OK" || answer == "SWAP" || answer.starts_with("FORBID ");
            assert!(is_moves || is_word || is_refusal(&answer), "seed {seed}: {answer}");
        }
    }
}
