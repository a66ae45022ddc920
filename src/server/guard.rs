//! Who may talk to the server. Any site can make a browser send requests to this machine.

use super::folder::new_secret;
use crate::study::session::lock;
use anyhow::Result;
use axum::http::{HeaderMap, HeaderName, header};
use serde::{Deserialize, Serialize};
use std::sync::Mutex;
use std::time::{Duration, Instant};

/// Long enough for a browser to start.
const TOKEN_LIFE: Duration = Duration::from_secs(120);

/// Sent with every reply. The page runs only its own files, and no other page can frame it.
pub const HEADERS: [(HeaderName, &str); 5] = [
    (
        header::CONTENT_SECURITY_POLICY,
        "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; \
         form-action 'none'; frame-ancestors 'none'",
    ),
    (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    (header::REFERRER_POLICY, "same-origin"),
    (header::CACHE_CONTROL, "no-store"),
    (HeaderName::from_static("cross-origin-resource-policy"), "same-origin"),
];

pub struct Guard {
    port: u16,
    pub secret: String,
    /// Each with the time of its making.
    tokens: Mutex<Vec<(String, Instant)>>,
}

#[derive(Serialize, Deserialize)]
pub struct Addresses {
    /// With the secret.
    pub lasting: String,
    /// Leads there once, and soon. It is for a command line, which other users can read.
    pub launch: String,
}

impl Guard {
    pub fn new(port: u16, secret: String) -> Self {
        Self { port, secret, tokens: Mutex::default() }
    }

    pub fn addresses(&self) -> Result<Addresses> {
        let (root, token) = (format!("http://127.0.0.1:{}", self.port), new_secret()?);
        let launch = format!("{root}/launch/{token}");
        lock(&self.tokens).push((token, Instant::now()));
        Ok(Addresses { lasting: format!("{root}/{}/", self.secret), launch })
    }

    /// Whether the token was good. It no longer is.
    pub fn redeem(&self, offered: &str) -> bool {
        let mut tokens = lock(&self.tokens);
        tokens.retain(|(_, made)| made.elapsed() < TOKEN_LIFE);
        tokens.extract_if(.., |(token, _)| is_same(token, offered)).count() > 0
    }

    /// Why the request is refused, if it is.
    pub fn admit(&self, headers: &HeaderMap, path: &str) -> Result<(), &'static str> {
        // A site's own name can be made to lead here, but it then stands in `Host`.
        let host =
            headers.get(header::HOST).and_then(|host| host.to_str().ok()).unwrap_or_default();
        let (name, port) = host.split_once(':').unwrap_or((host, "80"));
        if !["127.0.0.1", "localhost"].contains(&name) || port != self.port.to_string() {
            return Err("Pentad's board answers only under this machine's own address.");
        }
        if headers.get_all(header::ORIGIN).iter().any(|origin| *origin != format!("http://{host}"))
        {
            return Err("Pentad's board does not answer other sites.");
        }
        match path.split('/').nth(1) {
            Some(first) if first == "launch" || is_same(first, &self.secret) => Ok(()),
            _ => Err("Open the whole address that `pentad board` printed."),
        }
    }
}

/// Every byte is compared, so that the time taken tells nothing.
fn is_same(a: &str, b: &str) -> bool {
    a.len() == b.len() && a.bytes().zip(b.bytes()).fold(0, |bits, (a, b)| bits | (a ^ b)) == 0
}
