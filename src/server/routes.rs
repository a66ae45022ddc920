//! HTTP: the page's files, and the routes below the secret that take a `POST`.

use super::guard::{Guard, HEADERS};
use crate::engine::Stop;
use crate::record::Source;
use crate::study::session::{Engines, News, Order, Reply, Session, Upload, lock};
use crate::web::assets;
use anyhow::{Error, Result};
use axum::Router;
use axum::body::{Body, Bytes};
use axum::extract::{DefaultBodyLimit, Path, Query, Request, State};
use axum::http::{StatusCode, header};
use axum::middleware::{self, Next};
use axum::response::{IntoResponse, Redirect, Response};
use axum::routing::{get, post};
use serde::Serialize;
use std::sync::{Arc, Mutex};
use std::time::{Duration, UNIX_EPOCH};
use tokio::sync::mpsc;
use tokio::task::spawn_blocking;

/// The most that a request may hold, unless it brings a file.
const REQUEST_BYTES: usize = 1 << 20;
const FILE_BYTES: usize = (Source::LIMIT_MIB as usize) << 20;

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
        .route(&below("ask"), post(ask))
        .route(&below("think"), post(think))
        .route(&below("save"), post(save))
        .route(&below("addresses"), post(addresses))
        .route(&below("open"), post(open).layer(DefaultBodyLimit::max(FILE_BYTES)))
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

/// Does `work` where it may wait for the session and the disk. An error's text is the reply.
async fn blocking(work: impl FnOnce() -> Result<Response> + Send + 'static) -> Response {
    let done = spawn_blocking(work).await.map_err(Error::from).flatten();
    done.unwrap_or_else(|error| {
        (StatusCode::UNPROCESSABLE_ENTITY, format!("{error:#}")).into_response()
    })
}

/// A page that is closing can send JSON only as plain text, so no route asks for a content type.
fn json(status: StatusCode, value: &impl Serialize) -> Result<Response> {
    let kind = [(header::CONTENT_TYPE, "application/json")];
    Ok((status, kind, serde_json::to_vec(value)?).into_response())
}

async fn addresses(State(shared): Board) -> Response {
    blocking(move || json(StatusCode::OK, &shared.guard.addresses()?)).await
}

async fn ask(State(shared): Board, body: Bytes) -> Response {
    blocking(move || {
        let reply = lock(&shared.session).answer(serde_json::from_slice(&body)?, now())?;
        let is_stale = matches!(reply, Reply::Stale(_));
        json(if is_stale { StatusCode::CONFLICT } else { StatusCode::OK }, &reply)
    })
    .await
}

async fn open(State(shared): Board, Query(upload): Query<Upload>, body: Bytes) -> Response {
    let work =
        move || json(StatusCode::OK, &lock(&shared.session).open(upload, body.into(), now())?);
    blocking(work).await
}

async fn save(State(shared): Board, body: Bytes) -> Response {
    blocking(move || {
        let (bytes, remarks) = lock(&shared.session).export(serde_json::from_slice(&body)?)?;
        Ok(([("pentad-remarks", serde_json::to_string(&remarks)?)], bytes).into_response())
    })
    .await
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
        let order = serde_json::from_slice(&body).map_err(Error::from);
        let done = order.and_then(|order| run(&shared, order, &stop, &tell));
        done.unwrap_or_else(|error| {
            Some(News::Error { error: crate::message::Message::of(&error) })
        })
        .map(tell)
    });
    let lines = futures_util::stream::poll_fn(move |context| {
        let _held = &held;
        receiver.poll_recv(context)
    });
    ([(header::CONTENT_TYPE, "application/jsonl")], Body::from_stream(lines)).into_response()
}

/// The session is locked only to plan the job, and to apply what it found.
fn run(
    shared: &Shared,
    order: Order,
    stop: &Stop,
    tell: &(dyn Fn(News) + Sync),
) -> Result<Option<News>> {
    let Some(job) = lock(&shared.session).plan(order)? else { return Ok(Some(News::Stale)) };
    let Some(result) = shared.engines.run(job, stop, tell)? else { return Ok(None) };
    lock(&shared.session).apply(result, now())
}
