//! Seeded streams of commands, good and bad, checked against a model of the dialogue.

use super::serve;
use crate::game::{Board, Cell, Color, Rule, Size, referee};
use crate::random::Random;
use std::collections::HashMap;
use std::io::Cursor;

type Coordinates = (i64, i64);

const PASS: Coordinates = (-1, -1);

const ENGINE: i64 = 1;
const OPPONENT: i64 = 2;
const DEAD: i64 = 3;

#[derive(Debug)]
enum Input {
    Start(i64, i64),
    Restart,
    Begin,
    Turn(Coordinates),
    Play(Coordinates),
    Takeback(Coordinates),
    Board(Vec<(Coordinates, i64)>),
    Rule(Rule),
    /// Something that gets no answer, and has no say in what is legal.
    Silent(String),
    Nonsense(&'static str),
}

impl Input {
    /// Small boards, so that they fill up and commands collide.
    fn random(random: &mut Random) -> Self {
        let mut number = |bound| random.below(bound) as i64;
        let point = if number(30) == 0 { PASS } else { (number(8) - 1, number(7)) };
        match number(24) {
            0 => Self::Start(4 + number(5), 5 + number(3)),
            1 => Self::Restart,
            2 => Self::Begin,
            3 => Self::Play(point),
            4 => Self::Takeback(point),
            5..=7 => Self::random_board(random),
            8 | 9 => Self::Rule(Rule::ALL[number(5) as usize]),
            10 => Self::Silent(format!("INFO level {}", number(7))),
            11 => Self::Silent(format!("INFO time_left {}", number(3000) - 1000)),
            12 => Self::Silent(["YXSTOP", "yxhashclear", "INFO", ""][number(4) as usize].into()),
            13 => Self::Nonsense(["TURN", "DONE", "7,7", "START x", "\0"][number(5) as usize]),
            _ => Self::Turn(point),
        }
    }

    fn random_board(random: &mut Random) -> Self {
        let side = 5 + random.below(2) as i64;
        let mut points: Vec<_> = (0..side * side).map(|at| (at % side, at / side)).collect();
        random.shuffle(&mut points);
        points.truncate(random.below(40));
        let fields = [&[1, 2][..], &[1, 1, 2], &[1, 2, 1, 2, 3]][random.below(3)];
        Self::Board(points.into_iter().map(|point| (point, random.pick(fields).unwrap())).collect())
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
    fields: HashMap<Coordinates, i64>,
    /// The field of each pass.
    passes: Vec<i64>,
}

impl Model {
    /// The model after `input`, whose `answer` must be right, or `None` if it should be refused.
    fn after(mut self, input: &Input, answer: &str) -> Option<Self> {
        match *input {
            Input::Start(width, height) => {
                self.size = Some(Size::new(width, height).ok()?);
                self.clear();
            }
            Input::Restart => self.size.map(|_| self.clear())?,
            Input::Takeback(PASS) => self.passes.pop().map(drop)?,
            Input::Takeback(point) => self.fields.remove(&point).map(drop)?,
            Input::Play(point) => {
                self.put(point, ENGINE)?;
                assert_eq!(answer, format!("{},{}", point.0, point.1));
                return Some(self);
            }
            Input::Begin if self.moves().count() == 0 => return self.after_move(answer),
            Input::Turn(point) => {
                return self.put(point, OPPONENT).and_then(|()| self.after_move(answer));
            }
            Input::Board(ref block) => {
                self.clear();
                block.iter().try_for_each(|&(point, field)| self.put(point, field))?;
                return self.after_move(answer);
            }
            _ => return None,
        }
        assert_eq!(answer, "OK");
        Some(self)
    }

    fn clear(&mut self) {
        self.fields.clear();
        self.passes.clear();
    }

    /// The field of each stone, dead cell and pass.
    fn moves(&self) -> impl Iterator<Item = i64> {
        self.fields.values().chain(&self.passes).copied()
    }

    fn put(&mut self, point: Coordinates, field: i64) -> Option<()> {
        if point == PASS {
            return self.size.map(|_| self.passes.push(field));
        }
        self.size?.point(point.0, point.1)?;
        self.fields.insert(point, field).is_none().then_some(())
    }

    fn after_move(mut self, answer: &str) -> Option<Self> {
        let size = self.size.filter(|size| self.fields.len() < size.area())?;
        let count = |field| self.moves().filter(|&other| other == field).count();
        let is_black = match count(DEAD) {
            0 => count(ENGINE) >= count(OPPONENT),
            _ => self.moves().count().is_multiple_of(2),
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
        let point = (x.parse().expect(answer), y.parse().expect(answer));
        assert!(self.put(point, ENGINE).is_some(), "{answer} is not an empty point");
        let fouls = |point| referee::foul(&board, self.rule, color, point).is_some();
        let played = size.point(point.0, point.1).unwrap();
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

fn stream(random: &mut Random, length: usize) -> (Vec<Input>, String) {
    let inputs: Vec<_> = (0..length).map(|_| Input::random(random)).collect();
    let text = inputs.iter().map(|input| input.text() + "\n").collect();
    (inputs, text)
}

fn is_refusal(answer: &str) -> bool {
    answer.starts_with("ERROR ") || answer.starts_with("UNKNOWN ")
}

#[test]
fn every_command_gets_its_one_answer_and_every_move_is_legal() {
    let mut moves = 0;
    for seed in 0..100 {
        let (inputs, text) = stream(&mut Random::new(seed), 120);
        println!("seed {seed}");
        let mut answers = answers(text.as_bytes()).into_iter();
        let mut model = Model::default();
        for input in &inputs {
            if let Input::Rule(rule) = input {
                model.rule = *rule;
            } else if !matches!(input, Input::Silent(_)) {
                let answer = answers.next().expect("an answer");
                match model.clone().after(input, &answer) {
                    Some(next) => model = next,
                    None => assert!(is_refusal(&answer), "{input:?} got {answer}"),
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
    const EXTENSIONS: [&str; 10] = [
        "SWAP2BOARD\nDONE\n",
        "SWAP2BOARD\n2,2\n0,0\n2,3\nDONE\n",
        "SWAP2BOARD\n2,2\n0,0\n2,3\n4,4\n1,1\nDONE\n",
        "yxnbest 3\n",
        "yxblock\n2,2\n3,3\n5,5\ndone\n",
        "yxshowforbid\n",
        "INFO rule 6\n",
        "INFO thread_num 2\n",
        "INFO pondering 1\n",
        "yxboard\n2,2,1\n-1,-1,2\ndone\n",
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
            let is_moves = answer.split([',', ' ']).all(|part| part.parse::<i8>().is_ok());
            let is_word = answer == "OK" || answer == "SWAP" || answer.starts_with("FORBID ");
            assert!(is_moves || is_word || is_refusal(&answer), "seed {seed}: {answer}");
        }
    }
}
