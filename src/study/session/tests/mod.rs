//! The session as its windows use it, in their JSON, with a storage in memory and a made-up time.

mod audit;
mod editing;
mod exercises;
mod explorer;
mod files;
mod kept;
mod memory;
mod playing;
mod property;
mod released;
mod training;

use super::{Engines, Reply, Session, lock};
use crate::engine::Stop;
use crate::game::Point;
use crate::message::Message;
use crate::study::review::Effort;
use anyhow::Result;
use memory::Memory;
use serde_json::{Value, from_value, json, to_value};
use std::sync::Mutex;
use std::time::Duration;

const STALE: &str = "stale";

struct Board {
    storage: Memory,
    session: Session,
    now: Duration,
    /// The last view of the window in use, and of the other one.
    view: Value,
    other: Value,
}

impl Board {
    fn new() -> Self {
        let storage = Memory::default();
        let session = Session::new(storage.clone());
        Self { storage, session, now: Duration::ZERO, view: Value::Null, other: Value::Null }
    }

    fn with(text: &str) -> Self {
        let mut board = Self::new();
        board.open(json!({ "name": "file" }), text).unwrap();
        board
    }

    fn restart(&mut self) {
        self.now += Duration::from_millis(1);
        self.session = Session::new(self.storage.clone());
    }

    fn open_second_window(&mut self) {
        self.other = self.view.clone();
        self.visit(self.view["address"].clone());
    }

    fn switch_windows(&mut self) {
        std::mem::swap(&mut self.view, &mut self.other);
    }

    fn receive(&mut self, reply: Result<Reply>) -> Result<Value, String> {
        let reply = reply.map_err(|error| format!("{error:#}"))?;
        let value = in_english(to_value(&reply).unwrap());
        if matches!(reply, Reply::View(_) | Reply::Stale(_)) {
            self.view = value.clone();
        }
        if matches!(reply, Reply::Stale(_)) { Err(STALE.into()) } else { Ok(value) }
    }

    fn open(&mut self, upload: Value, bytes: impl AsRef<[u8]>) -> Result<Value, String> {
        let reply = self.session.open(from_value(upload).unwrap(), bytes.as_ref().into(), self.now);
        self.receive(reply)
    }

    fn placed(&self, mut request: Value) -> Value {
        request.as_object_mut().unwrap().entry("place").or_insert(self.view["place"].clone());
        request
    }

    fn ask(&mut self, request: Value) -> Result<Value, String> {
        let reply = self.session.answer(from_value(self.placed(request)).unwrap(), self.now);
        self.receive(reply)
    }

    fn visit(&mut self, address: Value) {
        self.ask(json!({ "ask": "visit", "address": address })).unwrap();
    }

    fn visit_game(&mut self, game: usize) {
        self.visit(json!({ "id": self.view["place"]["id"], "game": game.to_string() }));
    }

    fn command(&mut self, command: Value) -> Result<Value, String> {
        self.ask(json!({ "ask": "command", "command": command }))
    }

    #[track_caller]
    fn order(&mut self, name: &str) {
        self.command(json!({ "do": name })).unwrap();
    }

    fn change(&mut self, change: Value) -> Result<Value, String> {
        self.command(json!({ "do": "change", "change": change }))
    }

    #[track_caller]
    fn edit(&mut self, kind: &str) {
        self.change(json!({ "kind": kind })).unwrap();
    }

    #[track_caller]
    fn step(&mut self, directions: &str) {
        for to in directions.split(' ') {
            self.command(json!({ "do": "step", "to": to })).unwrap();
        }
    }

    fn play(&mut self, names: &str) -> Result<Value, String> {
        let points = names.split(' ').map(|name| name.parse::<Point>().unwrap());
        let moves: Vec<_> = points.map(|point| [point.x, point.y]).collect();
        self.command(json!({ "do": "play", "moves": moves }))
    }

    fn comment(&mut self, text: &str, burst: &str) -> Result<Value, String> {
        let node = &self.view["place"]["node"];
        self.change(json!({ "kind": "comment", "node": node, "text": text, "burst": burst }))
    }

    /// Runs a job to its end, and shows the result.
    #[track_caller]
    fn think(&mut self, job: &str) {
        self.work(json!({ "job": job }));
    }

    /// Likewise, and returns its news. The job and its results pass as JSON, as between workers.
    #[track_caller]
    fn work(&mut self, order: Value) -> Vec<Value> {
        let job = self.session.plan(from_value(self.placed(order)).unwrap()).unwrap().unwrap();
        let (mut engines, outputs) = (Engines::new(1), Mutex::new(Vec::new()));
        engines.review_effort = Effort::Nodes(3_000);
        let send = |output| lock(&outputs).push(to_value(output).unwrap());
        engines.work(from_value(to_value(job).unwrap()).unwrap(), &Stop::new(), &send).unwrap();
        let deliver = |mut output: Value| match output["found"].take() {
            Value::Null => Some(output["news"].take()),
            found => {
                let news = self.session.apply(from_value(found).unwrap(), self.now).unwrap();
                news.map(|news| to_value(news).unwrap())
            }
        };
        let news =
            outputs.into_inner().unwrap().into_iter().filter_map(deliver).map(in_english).collect();
        self.order("show");
        news
    }

    #[track_caller]
    fn let_engine_answer(&mut self) {
        while self.view["enginesTurn"] == true {
            self.think("answer");
        }
    }

    fn export(&mut self, all: bool) -> (String, Vec<String>) {
        let saving = from_value(self.placed(json!({ "name": "a.sgf", "all": all }))).unwrap();
        let (bytes, remarks) = self.session.export(saving).unwrap();
        (String::from_utf8(bytes).unwrap(), remarks.iter().map(ToString::to_string).collect())
    }

    fn sgf(&mut self) -> String {
        self.export(false).0.replace('\n', "")
    }

    fn moves(&self) -> String {
        self.view["address"]["moves"].as_str().unwrap().to_owned()
    }
}

/// With each message as its English.
fn in_english(value: Value) -> Value {
    match value {
        Value::Object(ref fields)
            if fields.contains_key("args") || fields.contains_key("separator") =>
        {
            from_value::<Message>(value).unwrap().to_string().into()
        }
        Value::Object(fields) => {
            fields.into_iter().map(|(name, own)| (name, in_english(own))).collect()
        }
        Value::Array(items) => items.into_iter().map(in_english).collect(),
        plain => plain,
    }
}

#[track_caller]
fn assert_shows(text: impl ToString, expected: &str) {
    let text = text.to_string();
    assert!(text.contains(expected), "no {expected:?} in:\n{text}");
}
