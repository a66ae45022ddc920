//! `pentad board`'s server: HTTP on this machine and a folder on its disk, around a
//! [`Session`](crate::study::session::Session).

mod database;
mod folder;
mod guard;
mod joining;
mod routes;

pub use folder::Folder;
pub use joining::join;

use crate::study::session::{Engines, Session};
use anyhow::{Context, Result};
use guard::Guard;
use routes::{Shared, router};
use std::net::{Ipv4Addr, TcpListener};
use std::sync::Arc;

/// Tried first, so that a page which is open finds the server again after a restart.
const USUAL_PORT: u16 = 5515;
/// As much as a main thread has, on which searches otherwise run.
const STACK_BYTES: usize = 8 << 20;

pub use guard::Addresses;
pub use routes::now;

pub struct Server {
    listener: TcpListener,
    shared: Arc<Shared>,
}

impl Server {
    /// Listens on loopback: on `port`, or else on the usual one, or any that is free.
    pub fn bind(
        mut session: Session,
        folder: &Folder,
        port: Option<u16>,
        threads: usize,
    ) -> Result<Self> {
        let bind = |port| TcpListener::bind((Ipv4Addr::LOCALHOST, port));
        let listener = match port {
            Some(port) => bind(port).with_context(|| format!("cannot listen on port {port}"))?,
            None => bind(USUAL_PORT).or_else(|_| bind(0)).context("cannot listen on any port")?,
        };
        let port = listener.local_addr()?.port();
        session.keep_analysis_in(database::Redb::new(folder.analysis()));
        let guard = Guard::new(port, folder.secret()?);
        folder.announce(port)?;
        let shared = Shared { guard, session: session.into(), engines: Engines::new(threads) };
        Ok(Self { listener, shared: shared.into() })
    }

    pub fn addresses(&self) -> Result<Addresses> {
        self.shared.guard.addresses()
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
            Ok(axum::serve(listener, router(self.shared)).await?)
        })
    }
}
