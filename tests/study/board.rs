//! `pentad board` as its page talks to it. `tests/browser/` has the page itself.

use super::{Desk, assert_shows};
use serde_json::{Value, json};
use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Command, Stdio};

struct Server {
    process: Child,
    host: String,
    secret: String,
    /// The last one received.
    view: Value,
}

impl Server {
    fn start(desk: &Desk, arguments: &str) -> Self {
        let mut process = Command::new(env!("CARGO_BIN_EXE_pentad"))
            .args(format!("board --no-open --port 0 --data data {arguments}").split_whitespace())
            .current_dir(desk.0.path())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let line =
            BufReader::new(process.stdout.as_mut().unwrap()).lines().next().unwrap().unwrap();
        let [host, secret] = [2, 3].map(|index| line.split('/').nth(index).unwrap().to_owned());
        let mut server = Self { process, host, secret, view: Value::Null };
        server.ask(json!({ "ask": "visit", "address": {} })).unwrap();
        server
    }

    /// The status and the body of the reply to these bytes.
    fn exchange(&self, request: &str) -> (u16, String) {
        let (mut stream, mut reply) = (TcpStream::connect(&self.host).unwrap(), Vec::new());
        stream.write_all(request.as_bytes()).unwrap();
        stream.read_to_end(&mut reply).unwrap();
        let reply = String::from_utf8_lossy(&reply);
        (reply[9..12].parse().unwrap(), reply.split_once("\r\n\r\n").unwrap().1.to_owned())
    }

    fn post(&self, route: &str, mut body: Value) -> Result<String, String> {
        body.as_object_mut().unwrap().entry("place").or_insert(self.view["place"].clone());
        let (Self { host, secret, .. }, body) = (self, body.to_string());
        let head = format!(
            "POST /{secret}/{route} HTTP/1.0\r\nHost: {host}\r\nContent-Length: {}",
            body.len()
        );
        match self.exchange(&format!("{head}\r\n\r\n{body}")) {
            (200, reply) => Ok(reply),
            (_, refusal) => Err(refusal),
        }
    }

    fn ask(&mut self, request: Value) -> Result<(), String> {
        self.post("ask", request).map(|view| self.view = view.parse().unwrap())
    }

    fn command(&mut self, command: Value) -> Result<(), String> {
        self.ask(json!({ "ask": "command", "command": command }))
    }

    fn sgf(&self) -> String {
        self.post("save", json!({ "name": "game.sgf", "all": false })).unwrap()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.process.kill().and_then(|()| self.process.wait()).unwrap();
    }
}

#[test]
fn only_the_boards_own_page_is_answered() {
    let desk = Desk::new();
    let server = Server::start(&desk, "");
    let Server { host, secret, .. } = &server;
    let get = |path: &str, headers: &str| {
        server.exchange(&format!("GET {path} HTTP/1.0\r\n{headers}\r\n\r\n")).0
    };
    let (page, own) = (format!("/{secret}/"), format!("Host: {host}"));
    assert!(host.starts_with("127.0.0.1:"));
    assert_eq!(get(&page, &format!("{own}\r\nOrigin: http://{host}")), 200);
    assert_eq!(get(&page, &own.replace("127.0.0.1", "localhost")), 200);

    let other_hosts =
        [own.replace("127.0.0.1", "example.org"), own.clone() + "0", "Accept: */*".into()];
    let origins = ["http://example.org", "null", "http://127.0.0.1:1"]
        .map(|origin| format!("{own}\r\nOrigin: {origin}"));
    for headers in other_hosts.iter().chain(&origins) {
        assert_eq!(get(&page, headers), 403, "{headers}");
    }
    for path in [
        "/",
        "/web/board/main.js",
        &page[..secret.len()],
        &format!("/{}/", "0".repeat(secret.len())),
    ] {
        assert_eq!(get(path, &own), 403, "{path}");
    }
    for path in ["data/secret", "../data/secret", "web/board/../mod.rs", "ask"] {
        assert_eq!(get(&format!("{page}{path}"), &own), 404, "{path}");
    }
    for (route, length) in [("ask", 2 << 20), ("open?name=a", 300 << 20)] {
        let request =
            format!("POST {page}{route} HTTP/1.0\r\n{own}\r\nContent-Length: {length}\r\n\r\n");
        assert_eq!(server.exchange(&request).0, 413);
    }
    desk.write("other.json", "{}");
    let refusal = server.post("ask", json!({ "ask": "forget", "id": "../other" })).unwrap_err();
    assert_shows(&refusal, "names no saved work");
}

#[test]
fn any_run_of_edits_outlives_the_server_and_can_be_undone() {
    let desk = Desk::new();
    desk.write("tree.sgf", "(;SZ[6:5]AB[aa]TR[ba](;W[bb]LB[cc:x])(;W[cc];B[dd]))");
    let (mut server, mut seed) = (Server::start(&desk, "tree.sgf"), 1_u64);
    let untouched = server.sgf();
    let mut below = |bound: u64| {
        seed = seed.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (seed >> 33) % bound
    };
    for round in 0..4 {
        for _ in 0..40 {
            let (point, node) = ([below(7), below(7)], server.view["place"]["node"].clone());
            let change = |change| json!({ "do": "change", "change": change });
            let command = match below(14) {
                0..5 => json!({ "do": "play", "moves": [point] }),
                5 | 6 => json!({ "do": "go", "node": below(20) }),
                7 => {
                    change(json!({ "kind": "comment", "node": node, "text": format!("{point:?}") }))
                }
                8 => change(json!({ "kind": "label", "point": point, "text": "A" })),
                9 => change(json!({ "kind": "turn", "turning": "rotate" })),
                kind => {
                    let kind = ["delete", "promote", "undo", "redo"][kind as usize - 10];
                    change(json!({ "kind": kind }))
                }
            };
            let before = server.sgf();
            if let Err(refusal) = server.command(command) {
                assert!(!refusal.contains("panic"), "{refusal}");
                assert_eq!(server.sgf(), before, "{refusal}");
            }
        }
        let (sgf, address) = (server.sgf(), server.view["address"].clone());
        server = Server::start(&desk, if round % 2 == 0 { "" } else { "tree.sgf" });
        server.ask(json!({ "ask": "visit", "address": address })).unwrap();
        assert_eq!((server.sgf(), &server.view["address"]), (sgf, &address));
    }
    assert_ne!(server.sgf(), untouched);
    while server.view["canUndo"] == true {
        server.command(json!({ "do": "change", "change": { "kind": "undo" } })).unwrap();
    }
    assert_eq!(server.sgf(), untouched);
}

#[test]
fn two_servers_share_their_work() {
    let desk = Desk::new();
    let mut servers = [Server::start(&desk, "h8"), Server::start(&desk, "")];
    for (x, server) in servers.iter_mut().enumerate() {
        server.command(json!({ "do": "play", "moves": [[x, 0]] })).unwrap();
    }
    assert_shows(&servers[0].sgf(), ";B[hh]\n(;W[aa])\n(;W[ba])");
}

#[test]
fn every_opening_rule_on_offer_is_played_through_from_either_seat() {
    let desk = Desk::new();
    let mut server = Server::start(&desk, "");
    let refusal = desk.refusal("play --opening-rule none");
    let known = refusal.split_once(": use ").unwrap().1.lines().next().unwrap();
    for (rule, color) in known.split(", ").flat_map(|rule| [(rule, 0), (rule, 1)]) {
        assert_shows(include_str!("../../src/web/board/index.html"), &format!("value=\"{rule}\""));
        let terms = json!({
            "rule": "renju", "opening_rule": rule, "size": "15",
            "color": color, "strength": 0, "seconds": 1, "increment": 0,
        });
        server.ask(json!({ "ask": "newGame", "terms": terms, "place": null })).unwrap();
        loop {
            let contest = &server.view["contest"];
            let command = match (&contest["allowed"][0], &contest["choices"][0]["word"]) {
                _ if contest["acting"] != contest["person"] => {
                    let news: Value =
                        server.post("think", json!({ "job": "answer" })).unwrap().parse().unwrap();
                    json!({ "do": "go", "node": news["node"] })
                }
                (Value::Null, Value::Null) => break,
                (Value::Null, word) => json!({ "do": "decide", "word": word }),
                (point, _) => json!({ "do": "play", "moves": [point] }),
            };
            server.command(command).unwrap();
        }
        let person =
            ["PB[You]", "PW[You]"][server.view["contest"]["person"].as_u64().unwrap() as usize];
        assert_shows(&server.sgf(), person);
        desk.write("game.sgf", server.sgf());
        desk.output(&format!("play --resume game.sgf --opening-rule {rule}"));
    }
}

#[test]
fn a_library_that_goes_on_past_a_five_opens_whole() {
    let desk = Desk::new();
    desk.write("past.txt", "a1 a2 b1 b2 c1 c2 d1 d2 e1 e2 h8");
    let mut server = Server::start(&desk, "past.txt");
    assert_eq!(server.view["position"]["stones"].as_array().unwrap().len(), 11);
    assert_shows(server.view["file"]["warnings"][0].as_str().unwrap(), "after the end of the game");
    let address = server.view["address"].clone();
    server.ask(json!({ "ask": "visit", "address": address })).unwrap();
    assert_eq!(server.view["address"], address);
}

#[test]
fn a_bad_argument_is_refused_before_the_server_starts() {
    let desk = Desk::new();
    let server = Server::start(&desk, "");
    let port = server.host.split_once(':').unwrap().1;
    let refusal = |arguments: &str| {
        desk.refusal(&format!("board --no-open --data data --port {port} {arguments}"))
    };
    assert_shows(&refusal(""), &format!("cannot listen on port {port}"));
    assert_shows(&refusal("missing.sgf"), "cannot read missing.sgf");
    assert_shows(&refusal("h8 h8"), "h8 is already occupied");
}

/// The fixture has each kind of edit. Whatever else changes, it must keep giving this tree.
#[test]
fn work_stored_in_version_1_opens_whole() {
    let desk = Desk::new();
    std::fs::create_dir(desk.0.path().join("data")).unwrap();
    desk.write("data/0a.source", "(;B[hh](;W[ii];B[jj])(;W[gg])(;W[aa]))");
    desk.write("data/01.json", include_str!("released/board.json"));
    let server = Server::start(&desk, "");
    assert_eq!(server.sgf(), include_str!("released/board.sgf"));
    assert_eq!(server.view["address"]["moves"], "h8i9j10");

    desk.write("data/01.json", "{\"version\": 2}");
    let refusal = server.post("ask", json!({ "ask": "remember" })).unwrap_err();
    assert_shows(&refusal, "its version is 2");
}
