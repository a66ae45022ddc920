//! The session as its windows use it, in their JSON, with a storage in memory and a made-up time.

mod editing;
mod exercises;
mod files;
mod playing;
mod property;
mod released;

use super::{Engines, Reply, Session, lock};
use crate::engine::Stop;
use crate::game::Point;
use crate::study::document::Storage;
use crate::study::review::Effort;
use anyhow::{Result, ensure};
use serde_json::{Value, from_value, json, to_value};
use std::collections::BTreeMap;
use std::sync::{Arc, Mutex};
use std::time::Duration;

const STALE: &str = "stale";

#[derive(Clone, Default)]
struct Memory(Arc<Mutex<Disk>>);

#[derive(Default)]
struct Disk {
    files: BTreeMap<String, (Vec<u8>, Duration)>,
    writes: u64,
    /// The next write is never acknowledged. This says whether it is done all the same.
    failure: Option<bool>,
}

impl Storage for Memory {
    fn read(&self, name: &str) -> Result<Option<Vec<u8>>> {
        Ok(lock(&self.0).files.get(name).map(|file| file.0.clone()))
    }

    fn write(&mut self, name: &str, bytes: &[u8]) -> Result<()> {
        let disk = &mut *lock(&self.0);
        disk.writes += 1;
        if disk.failure != Some(false) {
            disk.files.insert(name.to_owned(), (bytes.to_vec(), Duration::from_secs(disk.writes)));
        }
        ensure!(disk.failure.take().is_none(), "the disk has failed");
        Ok(())
    }

    fn remove(&mut self, name: &str) -> Result<()> {
        lock(&self.0).files.remove(name);
        Ok(())
    }

    fn list(&self) -> Vec<(String, Duration)> {
        lock(&self.0).files.iter().map(|(name, file)| (name.clone(), file.1)).collect()
    }

    fn describe(&self, name: &str) -> String {
        format!("data/{name}")
    }
}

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
        let value = to_value(&reply).unwrap();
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
        let order = from_value(self.placed(json!({ "job": job }))).unwrap();
        let job = self.session.plan(order).unwrap().unwrap();
        let mut engines = Engines::new(1);
        engines.review_effort = Effort::Nodes(3_000);
        let result = engines.run(job, &Stop::new(), &|_| {}).unwrap().unwrap();
        self.session.apply(result, self.now).unwrap();
        self.order("show");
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
        (String::from_utf8(bytes).unwrap(), remarks)
    }

    fn sgf(&mut self) -> String {
        self.export(false).0.replace('\n', "")
    }

    fn moves(&self) -> String {
        self.view["address"]["moves"].as_str().unwrap().to_owned()
    }
}

#[track_caller]
fn assert_shows(text: impl ToString, expected: &str) {
    let text = text.to_string();
    assert!(text.contains(expected), "no {expected:?} in:\n{text}");
}
