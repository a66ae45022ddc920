//! A second `pentad board` on a folder hands its file to the server that has the folder.

use super::folder::Folder;
use super::guard::Addresses;
use crate::message::Message;
use crate::study::session::Upload;
use anyhow::{Context, Result, ensure};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use std::io::{Read, Write};
use std::net::{Ipv4Addr, TcpStream};
use std::time::Duration;

/// A server that says nothing for so long has been suspended.
const PATIENCE: Duration = Duration::from_secs(60);

/// Returns the addresses of the server on `port`, and the id that it gave the `file`.
pub fn join(
    folder: &Folder,
    port: u16,
    file: Option<(Upload, Vec<u8>)>,
) -> Result<(Addresses, Option<String>)> {
    #[derive(Deserialize)]
    struct View {
        place: Place,
    }
    #[derive(Deserialize)]
    struct Place {
        id: String,
    }
    let secret = folder.secret()?;
    let open = |(upload, bytes): (Upload, Vec<u8>)| {
        post(port, &format!("/{secret}/open?{}", serde_urlencoded::to_string(upload)?), &bytes)
    };
    let view: Option<View> = file.map(open).transpose()?;
    Ok((post(port, &format!("/{secret}/addresses"), &[])?, view.map(|view| view.place.id)))
}

/// In HTTP/1.0 a reply simply ends with its connection.
fn post<T: DeserializeOwned>(port: u16, path: &str, body: &[u8]) -> Result<T> {
    let exchange = || {
        let (mut stream, mut reply) =
            (TcpStream::connect((Ipv4Addr::LOCALHOST, port))?, String::new());
        stream.set_read_timeout(Some(PATIENCE))?;
        stream.set_write_timeout(Some(PATIENCE))?;
        let (host, length) = (format!("127.0.0.1:{port}"), body.len());
        let head =
            format!("POST {path} HTTP/1.0\r\nHost: {host}\r\nContent-Length: {length}\r\n\r\n");
        stream.write_all(&[head.as_bytes(), body].concat())?;
        stream.read_to_string(&mut reply).map(|_| reply)
    };
    let silent =
        || format!("another pentad board has this folder, but port {port} does not answer");
    let reply = exchange().with_context(silent)?;
    let (head, body) = reply.split_once("\r\n\r\n").with_context(silent)?;
    let refusal = || serde_json::from_str(body).unwrap_or_else(|_| Message::plain(body));
    ensure!(head.split(' ').nth(1) == Some("200"), refusal());
    Ok(serde_json::from_str(body)?)
}
