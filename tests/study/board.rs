//! `pentad board` as its page talks to it. `tests/browser/` has the page itself.

use super::{Workspace, assert_shows};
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
    fn start(workspace: &Workspace, arguments: &str) -> Self {
        let mut process = Command::new(env!("CARGO_BIN_EXE_pentad"))
            .args(format!("board --no-open --port 0 --data data {arguments}").split_whitespace())
            .current_dir(workspace.0.path())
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
    let workspace = Workspace::new();
    let server = Server::start(&workspace, "");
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
    for path in ["data/secret", "../data/secret", "web/board/../mod.rs"] {
        assert_eq!(get(&format!("{page}{path}"), &own), 404, "{path}");
    }
    let length = (1 << 20) + 1;
    let head = format!("POST {page}ask HTTP/1.0\r\n{own}\r\nContent-Length: {length}");
    assert_eq!(server.exchange(&format!("{head}\r\n\r\n{}", " ".repeat(length))).0, 413);
    workspace.write("other.json", "{}");
    let refusal = server.post("ask", json!({ "ask": "forget", "id": "../other" })).unwrap_err();
    assert_shows(&refusal, "names no saved work");
}

#[test]
fn work_outlives_a_killed_server() {
    let workspace = Workspace::new();
    workspace.write("game.sgf", "(;B[hh])");
    let mut server = Server::start(&workspace, "game.sgf");
    server.command(json!({ "do": "play", "moves": [[0, 0]] })).unwrap();
    drop(server);
    for arguments in ["", "game.sgf --rule renju"] {
        assert_shows(&Server::start(&workspace, arguments).sgf(), ";B[hh]\n;W[aa]");
    }
}

#[test]
fn a_second_board_joins_the_first() {
    let workspace = Workspace::new();
    let mut server = Server::start(&workspace, "h8");
    workspace.write("other&game.sgf", "(;B[aa])(;B[bb])");
    let printed = workspace.output("board --no-open --data data other&game.sgf --game 2");
    assert_shows(&printed, &format!("http://{}/{}/#id=", server.host, server.secret));
    server.ask(json!({ "ask": "visit", "address": {} })).unwrap();
    assert_eq!(server.view["file"]["name"], "other&game.sgf");
    assert_eq!(server.view["address"]["moves"], "b2");
    workspace.write("bad.sgf", "(;B[aa];W[aa])");
    assert_shows(
        &workspace.refusal("board --no-open --data data bad.sgf"),
        "a1 is already occupied",
    );
}

#[cfg(target_os = "linux")]
#[test]
fn the_browser_gets_a_link_that_works_once() {
    use std::os::unix::fs::PermissionsExt;
    let workspace = Workspace::new();
    let server = Server::start(&workspace, "");
    workspace.write("xdg-open", "#!/bin/sh\necho \"$@\" >launched\n");
    let folder = workspace.0.path();
    std::fs::set_permissions(folder.join("xdg-open"), PermissionsExt::from_mode(0o700)).unwrap();
    let mut second = Command::new(env!("CARGO_BIN_EXE_pentad"));
    second.args(["board", "--data", "data"]).env("PATH", folder).current_dir(folder);
    assert!(second.output().unwrap().status.success());
    let launched = (0..6000).find_map(|_| {
        std::thread::sleep(std::time::Duration::from_millis(10));
        std::fs::read_to_string(folder.join("launched")).ok().filter(|text| text.ends_with('\n'))
    });
    let (link, host) = (launched.unwrap(), &server.host);
    assert!(!link.contains(&server.secret));
    let path = link.trim().split_once(host).unwrap().1;
    let follow = || server.exchange(&format!("GET {path} HTTP/1.0\r\nHost: {host}\r\n\r\n")).0;
    assert_eq!([follow(), follow()], [303, 403]);
}

#[test]
fn a_game_saved_in_either_place_resumes_in_the_other() {
    let workspace = Workspace::new();
    workspace.dialogue("play --strength 15 --color white --rule renju", "save game.sgf\n");
    let mut server = Server::start(&workspace, "game.sgf");
    server.command(json!({ "do": "resume" })).unwrap();
    let play = &server.view["play"];
    assert_eq!(json!([play["person"], play["terms"]["strength"]]), json!([1, 15]));
    server.command(json!({ "do": "play", "moves": [[0, 0]] })).unwrap();
    workspace.write("game.sgf", server.sgf());
    let farewell = "--rule renju --size 15x15 --color white --strength 15 --resume h8a1";
    assert_shows(&workspace.output("play --resume game.sgf"), farewell);
}

#[test]
fn every_opening_rule_on_offer_is_played_through_from_either_seat() {
    let workspace = Workspace::new();
    let mut server = Server::start(&workspace, "");
    let refusal = workspace.refusal("play --opening-rule none");
    let known = refusal.split_once(": use ").unwrap().1.lines().next().unwrap();
    for (rule, color) in known.split(", ").flat_map(|rule| [(rule, 0), (rule, 1)]) {
        assert_shows(include_str!("../../src/web/board/index.html"), &format!("value=\"{rule}\""));
        let terms = json!({
            "rule": "renju", "opening_rule": rule, "size": "15",
            "color": color, "level": 1,
        });
        server.ask(json!({ "ask": "newGame", "terms": terms, "place": null })).unwrap();
        loop {
            let play = &server.view["play"];
            let command = match (&play["allowed"][0], &play["choices"][0]["word"]) {
                _ if play["acting"] != play["person"] => {
                    server.post("think", json!({ "job": "answer" })).unwrap();
                    json!({ "do": "show" })
                }
                (Value::Null, Value::Null) => break,
                (Value::Null, word) => json!({ "do": "decide", "word": word }),
                (point, _) => json!({ "do": "play", "moves": [point] }),
            };
            server.command(command).unwrap();
        }
        let person =
            ["PB[You]", "PW[You]"][server.view["play"]["person"].as_u64().unwrap() as usize];
        assert_shows(&server.sgf(), person);
        workspace.write("game.sgf", server.sgf());
        workspace.output(&format!("play --resume game.sgf --opening-rule {rule}"));
    }
}

#[test]
fn a_library_that_goes_on_past_a_five_opens_whole() {
    let workspace = Workspace::new();
    workspace.write("past.txt", "a1 a2 b1 b2 c1 c2 d1 d2 e1 e2 h8");
    let mut server = Server::start(&workspace, "past.txt");
    assert_eq!(server.view["position"]["stones"].as_array().unwrap().len(), 11);
    assert_shows(
        &server.view["file"]["warnings"][0]["text"].to_string(),
        "after the end of the game",
    );
    let address = server.view["address"].clone();
    server.ask(json!({ "ask": "visit", "address": address })).unwrap();
    assert_eq!(server.view["address"], address);
}

#[test]
fn a_bad_argument_is_refused_before_the_server_starts() {
    let workspace = Workspace::new();
    let server = Server::start(&workspace, "");
    let port = server.host.split_once(':').unwrap().1;
    let refusal = |arguments: &str| {
        workspace.refusal(&format!("board --no-open --data other --port {port} {arguments}"))
    };
    assert_shows(&refusal(""), &format!("cannot listen on port {port}"));
    assert_shows(&refusal("missing.sgf"), "cannot read missing.sgf");
    assert_shows(&refusal("h8 h8"), "h8 is already occupied");
}
