//! Puts the parts together into a running server.

use std::io::ErrorKind;
use std::net::{IpAddr, SocketAddr, TcpListener, ToSocketAddrs};
use std::path::PathBuf;

use actix_web::{App, HttpServer, web};
use anyhow::{Context, anyhow};
use socket2::{Domain, Socket, Type};
use url::Url;

use crate::accounts::Accounts;
use crate::catalogue::{Catalogue, bundled};
use crate::library::Library;
use crate::lobby::Lobby;
use crate::player::{Plug, watch_lines};
use crate::services::Services;
use crate::store::Store;
use crate::switchboard::Switchboard;
use crate::{clock, http, lan, questions};

/// A class opens the link all at once.
const BACKLOG: i32 = 2048;

pub struct Config {
    pub host: String,
    pub port: u16,
    pub data_dir: PathBuf,
    pub questions: Option<PathBuf>,
    pub public_url: Option<Url>,
    pub log_messages: bool,
}

pub struct Server {
    pub address: SocketAddr,
    pub lan_address: Option<IpAddr>,
    http: actix_web::dev::Server,
    store: Store,
}

impl Server {
    /// Needs a running actix system. Nothing is left on disk if the questions or the port fail.
    pub async fn start(config: &Config) -> anyhow::Result<Self> {
        let questions = match &config.questions {
            Some(file) => questions::read(file)?,
            None => questions::built_in()?,
        };
        let listener = listen(&config.host, config.port)?;
        let address = listener.local_addr()?;
        let store = Store::open(&config.data_dir).await?;
        // Each player takes two descriptors, and many systems allow only 1,024 unless asked.
        let _ = rlimit::increase_nofile_limit(u64::MAX);

        let catalogue = Catalogue::new(bundled(questions)?);
        // Ids go on from the clock, in microseconds, so that a restart repeats none.
        let lobby = Lobby::new(catalogue.clone(), clock::wall() * 1000, rand::random());
        let threads = std::thread::available_parallelism().map_or(1, usize::from);
        let switchboard =
            Switchboard::start(lobby, catalogue.clone(), threads, config.log_messages);
        let library = Library::open(store.clone(), catalogue, switchboard.clone()).await?;
        actix::spawn(watch_lines(switchboard.clone()));

        let lan_address = lan::address(address.ip());
        let services = web::Data::new(Services {
            switchboard,
            accounts: Accounts::new(store.clone()),
            library,
            public_url: config.public_url.clone(),
            lan_address,
        });
        let http =
            HttpServer::new(move || App::new().app_data(services.clone()).configure(http::routes))
                .on_connect(|connection, data| {
                    if let Some(plug) = Plug::of(connection) {
                        data.insert(plug);
                    }
                })
                .workers(threads)
                // A socket never finishes by itself, so there is nothing to wait for.
                .shutdown_timeout(1)
                .listen(listener)?
                .run();
        Ok(Self { address, lan_address, http, store })
    }

    /// Serves until the process is told to stop.
    pub async fn run(self) -> anyhow::Result<()> {
        self.http.await?;
        self.store.close().await;
        Ok(())
    }
}

fn listen(host: &str, port: u16) -> anyhow::Result<TcpListener> {
    let addresses = (host, port).to_socket_addrs().ok();
    let address = addresses.and_then(|found| found.min_by_key(SocketAddr::is_ipv6));
    let address = address.with_context(|| format!("cannot listen on {host}: no such address"))?;
    let bind = || {
        let socket = Socket::new(Domain::for_address(address), Type::STREAM, None)?;
        // It lets a restart have the port at once. On Windows it would let two servers share it.
        socket.set_reuse_address(cfg!(unix))?;
        socket.bind(&address.into())?;
        socket.listen(BACKLOG).map(|()| socket.into())
    };
    bind().map_err(|error| match error.kind() {
        ErrorKind::AddrInUse => anyhow!("port {port} is already in use; pick another with --port"),
        _ => anyhow!("cannot listen on {host}, port {port}: {error}"),
    })
}
