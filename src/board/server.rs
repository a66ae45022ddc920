//! HTTP: the page's files, and four routes below the secret that take a `POST`.

use super::desk::{Desk, Place};
use super::document::{Options, Origin};
use super::guard::{Guard, HEADERS};
use super::lock;
use super::thinking::{Job, Listener, Thinkers};
use crate::engine::Stop;
use crate::record::Source;
use crate::web::assets;
use anyhow::{Context, Error, Result};
use axum::body::{Body, Bytes, HttpBody, to_bytes};
use axum::extract::{Query, Request, State};
use axum::handler::Handler;
use axum::http::{Method, StatusCode, Uri, header};
use axum::response::{IntoResponse, Redirect, Response};
use serde::Deserialize;
use serde_json::{Value, json};
use std::convert::Infallible;
use std::net::{Ipv4Addr, TcpListener};
use std::sync::{Arc, Mutex};
use tokio::sync::mpsc;
use tokio::task::spawn_blocking;

/// Tried first, so that a page which is open finds the server again after a restart.
const USUAL_PORT: u16 = 5515;
/// The most that a request may hold, unless it brings a file.
const REQUEST_MIB: u64 = 1;
/// As much as a main thread has, on which searches otherwise run.
const STACK_BYTES: usize = 8 << 20;

pub struct Server {
    listener: TcpListener,
    shared: Arc<Shared>,
}

struct Shared {
    guard: Guard,
    desk: Mutex<Desk>,
    thinkers: Thinkers,
}

impl Server {
    /// Listens on loopback: on `port`, or else on the usual one, or any that is free.
    pub fn bind(desk: Desk, port: Option<u16>, threads: usize) -> Result<Self> {
        let bind = |port| TcpListener::bind((Ipv4Addr::LOCALHOST, port));
        let listener = match port {
            Some(port) => bind(port).with_context(|| format!("cannot listen on port {port}"))?,
            None => bind(USUAL_PORT).or_else(|_| bind(0)).context("cannot listen on any port")?,
        };
        let guard = Guard { port: listener.local_addr()?.port(), secret: desk.store.secret()? };
        let shared = Shared { guard, desk: desk.into(), thinkers: Thinkers::new(threads) };
        Ok(Self { listener, shared: shared.into() })
    }

    pub fn address(&self) -> String {
        let Guard { port, secret } = &self.shared.guard;
        format!("http://127.0.0.1:{port}/{secret}/")
    }

    /// Serves until the process ends. Everything is stored as it happens, so it may end any time.
    pub fn run(self) -> Result<()> {
        self.listener.set_nonblocking(true)?;
        let mut builder = tokio::runtime::Builder::new_current_thread();
        builder.enable_all().thread_stack_size(STACK_BYTES).build()?.block_on(async {
            let listener = tokio::net::TcpListener::from_std(self.listener)?;
            // A line of analysis is small, and must not wait for more to fill its packet.
            let listener =
                axum::serve::ListenerExt::tap_io(listener, |stream| _ = stream.set_nodelay(true));
            Ok(axum::serve(listener, respond.with_state(self.shared).into_make_service()).await?)
        })
    }
}

async fn respond(State(shared): State<Arc<Shared>>, request: Request) -> Response {
    let (head, body) = request.into_parts();
    let response = match (shared.guard.admit(&head.headers, head.uri.path()), head.method) {
        (Err(reason), _) => (StatusCode::FORBIDDEN, reason).into_response(),
        (Ok(""), Method::GET) => {
            Redirect::to(&format!("/{}/", shared.guard.secret)).into_response()
        }
        (Ok(path), Method::GET | Method::HEAD) => match assets::find(path) {
            Some((kind, text)) => ([(header::CONTENT_TYPE, kind)], text).into_response(),
            None => StatusCode::NOT_FOUND.into_response(),
        },
        (Ok(path), Method::POST) => post(shared.clone(), path, &head.uri, body).await,
        _ => StatusCode::METHOD_NOT_ALLOWED.into_response(),
    };
    (HEADERS, response).into_response()
}

async fn post(shared: Arc<Shared>, path: &str, uri: &Uri, body: Body) -> Response {
    let (route, limit): (Route, _) = match path {
        "/ask" => (ask, REQUEST_MIB),
        "/think" => (think, REQUEST_MIB),
        "/save" => (save, REQUEST_MIB),
        "/open" => (open, Source::LIMIT_MIB),
        _ => return StatusCode::NOT_FOUND.into_response(),
    };
    let is_announced_too_large = body.size_hint().lower() > limit << 20;
    let bytes = if is_announced_too_large {
        None
    } else {
        to_bytes(body, (limit << 20) as usize).await.ok()
    };
    let Some(bytes) = bytes else {
        return (StatusCode::PAYLOAD_TOO_LARGE, format!("that is over the limit of {limit} MiB"))
            .into_response();
    };
    let uri = uri.clone();
    match spawn_blocking(move || route(shared, &uri, bytes)).await.map_err(Error::from).flatten() {
        Ok(response) => response,
        Err(error) => (StatusCode::UNPROCESSABLE_ENTITY, format!("{error:#}")).into_response(),
    }
}

type Route = fn(Arc<Shared>, &Uri, Bytes) -> Result<Response>;

fn as_json(value: Value) -> Response {
    ([(header::CONTENT_TYPE, "application/json")], value.to_string()).into_response()
}

fn ask(shared: Arc<Shared>, _: &Uri, body: Bytes) -> Result<Response> {
    lock(&shared.desk).answer(serde_json::from_slice(&body)?).map(as_json)
}

fn open(shared: Arc<Shared>, uri: &Uri, body: Bytes) -> Result<Response> {
    #[derive(Deserialize)]
    struct Upload {
        name: String,
        #[serde(flatten)]
        options: Options,
    }
    let Query(Upload { name, options }) = Query::try_from_uri(uri)?;
    let mut desk = lock(&shared.desk);
    desk.open(Origin { name, bytes: body.into(), options }, None, None)?;
    desk.current()?.view().map(as_json)
}

fn save(shared: Arc<Shared>, _: &Uri, body: Bytes) -> Result<Response> {
    let (bytes, remarks) = lock(&shared.desk).export(serde_json::from_slice(&body)?)?;
    Ok(([("pentad-remarks", json!(remarks).to_string())], bytes).into_response())
}

/// Raises its signal when the stream that holds it is dropped, as it is once the page has gone.
struct Leash(Stop);

impl Drop for Leash {
    fn drop(&mut self) {
        self.0.raise();
    }
}

/// Answers with a line of JSON for each thing that the job has to tell.
fn think(shared: Arc<Shared>, _: &Uri, body: Bytes) -> Result<Response> {
    #[derive(Deserialize)]
    struct Order {
        place: Place,
        #[serde(flatten)]
        job: Job,
    }
    let Order { place, job } = serde_json::from_slice(&body)?;
    let (sender, mut receiver) = mpsc::unbounded_channel();
    let stop = Stop::new();
    let leash = Leash(stop.clone());
    spawn_blocking(move || {
        let tell = |news: Value| _ = sender.send(format!("{news}\n"));
        let done = shared.thinkers.run(job, &shared.desk, &Listener { place, stop, tell: &tell });
        done.unwrap_or_else(|error| tell(json!({ "error": format!("{error:#}") })));
    });
    let lines = futures_util::stream::poll_fn(move |context| {
        let _held = &leash;
        receiver.poll_recv(context).map(|line| line.map(Ok::<_, Infallible>))
    });
    Ok(([(header::CONTENT_TYPE, "application/jsonl")], Body::from_stream(lines)).into_response())
}
