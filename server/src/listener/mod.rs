//! Takes connections on the server's port and hands them to the HTTP workers.
//!
//! actix-web's own server cannot let go of a port without ending the connections that came by it.
//! Here the two are separate, so the operator can move the port in the middle of a match.

mod tls;
mod upgrade;
mod workers;

use std::io::{self, ErrorKind};
use std::net::{SocketAddr, ToSocketAddrs};
use std::time::Duration;

use anyhow::{Context, anyhow};
use socket2::{Domain, Socket, Type};
use tokio::net::TcpListener;
use tokio::sync::mpsc;

pub use tls::Tls;
pub use workers::Workers;

/// A class opens the link all at once.
const BACKLOG: i32 = 2048;
/// Out of descriptors, accepting fails at once and for ever; this keeps it from spinning.
const PAUSE_AFTER_FAILURE: Duration = Duration::from_millis(100);

/// A port that is held, whether or not connections are being taken from it yet.
pub struct Port {
    pub address: SocketAddr,
    listener: std::net::TcpListener,
}

impl Port {
    /// The one that the settings name. An error is worded for the command line.
    pub fn first(host: &str, port: u16) -> anyhow::Result<Self> {
        let addresses = (host, port).to_socket_addrs().ok();
        let address = addresses.and_then(|found| found.min_by_key(SocketAddr::is_ipv6));
        let address =
            address.with_context(|| format!("cannot listen on {host}: no such address"))?;
        Self::bind(address).map_err(|error| match error.kind() {
            ErrorKind::AddrInUse => {
                anyhow!("port {port} is already in use; pick another with --port")
            }
            _ => anyhow!("cannot listen on {host}, port {port}: {error}"),
        })
    }

    pub fn bind(address: SocketAddr) -> io::Result<Self> {
        let socket = Socket::new(Domain::for_address(address), Type::STREAM, None)?;
        // It lets a restart have the port at once. On Windows it would let two servers share it.
        socket.set_reuse_address(cfg!(unix))?;
        socket.set_nonblocking(true)?;
        socket.bind(&address.into())?;
        socket.listen(BACKLOG)?;
        let listener = std::net::TcpListener::from(socket);
        Ok(Self { address: listener.local_addr()?, listener })
    }
}

/// Takes connections from `first`, and then from each port that `moves` brings in its place.
pub async fn listen(
    first: Port,
    mut moves: mpsc::UnboundedReceiver<Port>,
    mut tls: Option<Tls>,
    mut workers: Workers,
) -> io::Result<()> {
    let mut listener = TcpListener::from_std(first.listener)?;
    loop {
        tokio::select! {
            biased;
            Some(next) = moves.recv() => listener = TcpListener::from_std(next.listener)?,
            accepted = listener.accept() => match accepted {
                Ok((stream, peer)) => workers.take(stream, peer, tls.as_mut().map(Tls::acceptor)),
                Err(error) if is_the_clients(&error) => {}
                Err(error) => {
                    tracing::warn!("A connection could not be taken: {error}");
                    tokio::time::sleep(PAUSE_AFTER_FAILURE).await;
                }
            },
        }
    }
}

fn is_the_clients(error: &io::Error) -> bool {
    matches!(error.kind(), ErrorKind::ConnectionAborted | ErrorKind::ConnectionReset)
}
