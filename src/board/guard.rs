//! Who may talk to the server. Any site can make a browser send requests to this machine.

use axum::http::{HeaderMap, HeaderName, header};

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
    pub port: u16,
    pub secret: String,
}

impl Guard {
    /// The rest of the path after its secret, or why the request is refused.
    pub fn admit<'a>(&self, headers: &HeaderMap, path: &'a str) -> Result<&'a str, &'static str> {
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
        let offered = path.get(1..=self.secret.len()).unwrap_or_default();
        // Every byte is compared, so that the time taken tells nothing.
        let difference =
            offered.bytes().zip(self.secret.bytes()).fold(0, |bits, (a, b)| bits | (a ^ b));
        if offered.is_empty() || difference != 0 {
            return Err("Open the whole address that `pentad board` printed.");
        }
        Ok(&path[1 + offered.len()..])
    }
}
