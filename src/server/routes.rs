//! HTTP: the page's files, and the routes below the secret that take a `POST`.

use super::guard::{Guard, HEADERS};
use crate::engine::Stop;
use crate::record::Source;
use crate::study::session::{self, Engines, News, Output, Session, lock};
use crate::web::assets;
use axum::Router;
use axum::body::{Body, Bytes};
use axum::extract::{DefaultBodyLimit, Path, Request, State};
use axum::http::{HeaderName, StatusCode, Uri, header};
use axum::middleware::{self, Next};
use axum::response::{IntoResponse, Redirect, Response};
use axum::routing::{get, post};
use std::sync::{Arc, Mutex};
use std::time::{Duration, UNIX_EPOCH};
use tokio::sync::mpsc;
use tokio::task::spawn_blocking;

/// The most that a request may hold, unless it brings a file.
const REQUEST_BYTES: usize = 1 << 20;
const FILE_BYTES: usize = (Source::COLLECTION_LIMIT_MIB as usize) << 20;
const JSON: [(HeaderName, &str); 1] = [(header::CONTENT_TYPE, "application/json")];

pub struct Shared {
    pub guard: Guard,
    pub session: Mutex<Session>,
    pub engines: Engines,
}

type Board = State<Arc<Shared>>;

pub fn router(shared: Arc<Shared>) -> Router {
    let root = format!("/{}/", shared.guard.secret);
    let below = |path: &str| format!("{root}{path}");
    let home = Redirect::to(&root);
    Router::new()
        .route("/launch/{token}", get(launch))
        .route(root.trim_end_matches('/'), get(home))
        .route(&root, get(|| asset(Path(String::new()))))
        .route(&below("{*path}"), get(asset))
        .route(&below("ask"), post(respond))
        .route(&below("think"), post(think))
        .route(&below("save"), post(respond))
        .route(&below("addresses"), post(addresses))
        .route(&below("open"), post(respond).layer(DefaultBodyLimit::max(FILE_BYTES)))
        .layer(DefaultBodyLimit::max(REQUEST_BYTES))
        .layer(middleware::from_fn_with_state(shared.clone(), guard))
        .with_state(shared)
}

/// The time as the session takes it.
pub fn now() -> Duration {
    UNIX_EPOCH.elapsed().unwrap_or_default()
}

async fn guard(State(shared): Board, request: Request, next: Next) -> Response {
    let response = match shared.guard.admit(request.headers(), request.uri().path()) {
        Ok(()) => next.run(request).await,
        Err(reason) => (StatusCode::FORBIDDEN, reason).into_response(),
    };
    (HEADERS, response).into_response()
}

async fn launch(State(shared): Board, Path(token): Path<String>) -> Response {
    if shared.guard.redeem(&token) {
        return Redirect::to(&format!("/{}/", shared.guard.secret)).into_response();
    }
    let reason =
        "This link has been used, or is too old. Open the address that `pentad board` printed.";
    (StatusCode::FORBIDDEN, reason).into_response()
}

async fn asset(Path(path): Path<String>) -> Response {
    match assets::find(&format!("/{path}")) {
        Some((kind, text)) => ([(header::CONTENT_TYPE, kind)], text).into_response(),
        None => StatusCode::NOT_FOUND.into_response(),
    }
}

fn over_http(session::Response { status, body, remarks }: session::Response) -> Response {
    let status = StatusCode::from_u16(status).unwrap_or(StatusCode::INTERNAL_SERVER_ERROR);
    match remarks {
        Some(remarks) => (status, [("pentad-remarks", remarks)], body).into_response(),
        None => (status, JSON, body).into_response(),
    }
}

async fn addresses(State(shared): Board) -> Response {
    match shared.guard.addresses().and_then(|addresses| Ok(serde_json::to_vec(&addresses)?)) {
        Ok(json) => (JSON, json).into_response(),
        Err(error) => over_http(session::Response::refusal(&error)),
    }
}

/// A page that is closing can send JSON only as plain text, so no route asks for a content type.
async fn respond(State(shared): Board, uri: Uri, body: Bytes) -> Response {
    // It may wait for the session and the disk.
    let done = spawn_blocking(move || {
        let route = uri.path().rsplit('/').next().unwrap_or_default();
        lock(&shared.session).respond(route, uri.query().unwrap_or_default(), body.into(), now())
    });
    over_http(done.await.unwrap_or_else(|panic| session::Response::refusal(&panic.into())))
}

/// Raises its signal when the stream that holds it is dropped, as it is once the page has gone.
struct StopOnDrop(Stop);

impl Drop for StopOnDrop {
    fn drop(&mut self) {
        self.0.raise();
    }
}

/// Answers with a line of JSON for each thing that the job has to tell.
async fn think(State(shared): Board, body: Bytes) -> Response {
    let ((sender, mut receiver), stop) = (mpsc::unbounded_channel(), Stop::new());
    let held = StopOnDrop(stop.clone());
    spawn_blocking(move || {
        let tell =
            |news: News| _ = sender.send(serde_json::to_string(&news).map(|line| line + "\n"));
        run(&shared, &body, &stop, &tell);
    });
    let lines = futures_util::stream::poll_fn(move |context| {
        let _held = &held;
        receiver.poll_recv(context)
    });
    ([(header::CONTENT_TYPE, "application/jsonl")], Body::from_stream(lines)).into_response()
}

/// The session is locked only to plan the job, and to apply what it found.
fn run(shared: &Shared, order: &[u8], stop: &Stop, tell: &(dyn Fn(News) + Sync)) {
    let job = match lock(&shared.session).take_order(order) {
        Ok(job) => job,
        Err(news) => return tell(*news),
    };
    shared.engines.carry_out(job, stop, &|output| {
        let news = match output {
            Output::News(news) => Some(news),
            Output::Found(result) => lock(&shared.session).take_result(*result, now()),
        };
        if matches!(news, Some(News::Error { .. })) {
            stop.raise();
        }
        news.into_iter().for_each(tell);
    });
}
