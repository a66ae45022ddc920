//! What the static site's workers call. Jobs, their results and news cross between them as JSON.

use anyhow::{Result, anyhow};
use pentad::bindings::board::{self, Output, Storage};
use pentad::engine::Stop;
use std::time::Duration;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// `src/web/site/workers/files.js`.
    pub type Files;

    #[wasm_bindgen(method, catch)]
    fn read(this: &Files, name: &str) -> Result<Option<Vec<u8>>, Thrown>;

    #[wasm_bindgen(method)]
    fn write(this: &Files, name: &str, bytes: &[u8]);

    #[wasm_bindgen(method)]
    fn remove(this: &Files, name: &str);

    #[wasm_bindgen(method)]
    fn list(this: &Files) -> String;

    type Thrown;

    #[wasm_bindgen(method, js_name = toString)]
    fn text(this: &Thrown) -> String;

    /// Takes what a job gives out.
    pub type Outlet;

    #[wasm_bindgen(method)]
    fn tell(this: &Outlet, news: &str);

    #[wasm_bindgen(method)]
    fn keep(this: &Outlet, found: &str);
}

/// Writing cannot fail here. The worker commits it afterwards, or else ends the session.
struct BrowserStorage(Files);

impl Storage for BrowserStorage {
    fn read(&self, name: &str) -> Result<Option<Vec<u8>>> {
        self.0.read(name).map_err(|error| anyhow!("cannot read {name}: {}", error.text()))
    }

    fn write(&mut self, name: &str, bytes: &[u8]) -> Result<()> {
        self.0.write(name, bytes);
        Ok(())
    }

    fn remove(&mut self, name: &str) -> Result<()> {
        self.0.remove(name);
        Ok(())
    }

    fn list(&self) -> Vec<(String, Duration)> {
        let files: Vec<(String, f64)> = serde_json::from_str(&self.0.list()).unwrap_throw();
        files.into_iter().map(|(name, time)| (name, since_1970(time))).collect()
    }

    fn describe(&self, name: &str) -> String {
        name.to_owned()
    }
}

fn since_1970(milliseconds: f64) -> Duration {
    Duration::from_millis(milliseconds as u64)
}

#[wasm_bindgen]
pub struct Response(board::Response);

#[wasm_bindgen]
impl Response {
    #[wasm_bindgen(getter)]
    pub fn status(&self) -> u16 {
        self.0.status
    }

    #[wasm_bindgen(getter)]
    pub fn remarks(&self) -> String {
        self.0.remarks.clone().unwrap_or_default()
    }

    #[wasm_bindgen(js_name = intoBytes)]
    pub fn into_bytes(self) -> Vec<u8> {
        self.0.body
    }
}

#[wasm_bindgen]
pub struct Session(board::Session);

#[wasm_bindgen]
impl Session {
    #[wasm_bindgen(constructor)]
    pub fn new(files: Files) -> Self {
        Self(board::Session::new(BrowserStorage(files)))
    }

    pub fn respond(&mut self, route: &str, query: &str, body: Vec<u8>, now: f64) -> Response {
        Response(self.0.respond(route, query, body, since_1970(now)))
    }

    /// `job` and the job, or `news` and why there is none.
    pub fn plan(&mut self, order: &str) -> Result<Vec<String>, JsError> {
        Ok(match self.0.take_order(order.as_bytes()) {
            Ok(job) => vec!["job".to_owned(), serde_json::to_string(&job)?],
            Err(news) => vec!["news".to_owned(), serde_json::to_string(&news)?],
        })
    }

    pub fn apply(&mut self, found: &str, now: f64) -> Result<Option<String>, JsError> {
        let news = self.0.take_result(serde_json::from_str(found)?, since_1970(now));
        Ok(news.as_ref().map(serde_json::to_string).transpose()?)
    }
}

#[wasm_bindgen]
pub struct Engines(board::Engines);

#[wasm_bindgen]
impl Engines {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self(board::Engines::new(1))
    }

    /// It ends early once the host says that it is stopped.
    pub fn work(&self, job: &str, outlet: &Outlet) -> Result<(), JsError> {
        self.0.carry_out(serde_json::from_str(job)?, &Stop::new(), &|output| match output {
            Output::News(news) => outlet.tell(&serde_json::to_string(&news).unwrap_throw()),
            Output::Found(found) => outlet.keep(&serde_json::to_string(&found).unwrap_throw()),
        });
        Ok(())
    }
}
