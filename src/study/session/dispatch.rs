//! A page's requests as bytes, and their answers. The server and the static site only carry them.

use super::engines::Engines;
use super::job::{Job, JobResult, News, Output};
use super::state::Session;
use super::view::Reply;
use crate::engine::Stop;
use crate::message::Message;
use anyhow::{Error, Result, bail};
use serde::Serialize;
use std::time::Duration;

const OK: u16 = 200;
/// Another window has changed the game, and the body is its view.
const CONFLICT: u16 = 409;
/// The body is a [`Message`] that says why not.
const REFUSED: u16 = 422;

pub struct Response {
    /// As in HTTP.
    pub status: u16,
    /// JSON, unless it is a saved file.
    pub body: Vec<u8>,
    /// For a saved file, what it leaves out: a list in JSON, in ASCII so that it fits a header.
    pub remarks: Option<String>,
}

impl Response {
    fn json(status: u16, value: &impl Serialize) -> Self {
        let body = serde_json::to_vec(value).expect("the wire's types are plain data");
        Self { status, body, remarks: None }
    }

    pub fn refusal(error: &Error) -> Self {
        Self::json(REFUSED, &Message::of(error))
    }
}

impl Session {
    /// Answers any request but an order for a job. `now` is the time since 1970.
    pub fn respond(&mut self, route: &str, query: &str, body: Vec<u8>, now: Duration) -> Response {
        self.route(route, query, body, now).unwrap_or_else(|error| Response::refusal(&error))
    }

    fn route(
        &mut self,
        route: &str,
        query: &str,
        body: Vec<u8>,
        now: Duration,
    ) -> Result<Response> {
        let reply = match route {
            "ask" => self.answer(serde_json::from_slice(&body)?, now)?,
            "open" => self.open(serde_urlencoded::from_str(query)?, body, now)?,
            "save" => {
                let (body, remarks) = self.export(serde_json::from_slice(&body)?)?;
                let remarks = Some(in_ascii(&serde_json::to_string(&remarks)?));
                return Ok(Response { status: OK, body, remarks });
            }
            _ => bail!("there is no route {route}"),
        };
        Ok(Response::json(if matches!(reply, Reply::Stale(_)) { CONFLICT } else { OK }, &reply))
    }

    /// The job that `order` asks for, or else all that there is to tell of it.
    pub fn take_order(&mut self, order: &[u8]) -> Result<Job, Box<News>> {
        let plan = serde_json::from_slice(order).map_err(Error::from).and_then(|it| self.plan(it));
        Ok(plan.map_err(News::from)?.ok_or(News::Stale)?)
    }

    /// Applies what a job has found. After news of an error the job is to be stopped.
    pub fn take_result(&mut self, result: JobResult, now: Duration) -> Option<News> {
        self.apply(result, now).unwrap_or_else(|error| Some(error.into()))
    }
}

impl Engines {
    /// Runs a job, whose failure is its last news.
    pub fn carry_out(&self, job: Job, stop: &Stop, send: &(dyn Fn(Output) + Sync)) {
        self.work(job, stop, send).unwrap_or_else(|error| send(Output::News(error.into())));
    }
}

impl From<Error> for News {
    fn from(error: Error) -> Self {
        Self::Error { error: Message::of(&error) }
    }
}

/// The same JSON. Only its strings can hold other characters, and there they may be escaped.
fn in_ascii(json: &str) -> String {
    let escape = |unit: u16| match u8::try_from(unit) {
        Ok(byte @ b' '..=b'~') => char::from(byte).to_string(),
        _ => format!("\\u{unit:04x}"),
    };
    json.encode_utf16().map(escape).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn remarks_in_any_script_fit_a_header() {
        let remarks = ["黑胜 \"é\" \u{7f}\n😀"];
        let header = in_ascii(&serde_json::to_string(&remarks).unwrap());
        assert!(header.bytes().all(|byte| byte == b' ' || byte.is_ascii_graphic()));
        assert_eq!(serde_json::from_str::<[String; 1]>(&header).unwrap(), remarks);
    }
}
