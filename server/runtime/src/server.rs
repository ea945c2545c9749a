//! Puts the parts together into a running server, and stops it.

use std::net::{IpAddr, SocketAddr};
use std::time::Duration;

use actix_web::web;
use anyhow::anyhow;
use futures_util::future::OptionFuture;
use parlor_core::activity::Activity;
use parlor_core::mail::ToLobby;
use parlor_engine::catalogue::Catalogue;
use parlor_engine::registry::bundled;
use parlor_questions as questions;
use parlor_shared::protocol::ServerMessage;
use parlor_store::Store;
use parlor_store::data_folder::FolderLock;
use tokio::sync::{Mutex, mpsc};
use tokio::task::JoinHandle;
use tokio::time::timeout;

use crate::actors::ActorSpawner;
use crate::actors::player::send_heartbeats;
use crate::cluster;
use crate::cluster::{Membership, NodeContext};
use crate::net::listener::{Tls, Workers, listen};
use crate::ops::log::RecordActivity;
use crate::ops::port::Port;
use crate::ops::quota::Quota;
use crate::ops::settings::{Durability, Editor, Loaded};
use crate::ops::{clock, lan, threads};
use crate::services::accounts::{Accounts, ServerPassword};
use crate::services::embedded::Embedded;
use crate::services::history::Archive;
use crate::services::library::Library;
use crate::services::listen_address::ListenAddress;
use crate::services::pictures::Pictures;
use crate::services::sets::{FileJobLimiter, Sets};
use crate::services::{Services, maintenance};
use crate::switchboard::{Envelope, Switchboard};

/// The time allowed for closing the sockets, and for closing the connections to PostgreSQL.
const TIME_TO_STOP: Duration = Duration::from_millis(1500);
const TIME_TO_LEAVE: Duration = Duration::from_secs(5);
/// For the last writes to SQLite. Only a disk that has stopped working takes this long.
const TIME_TO_WRITE: Duration = Duration::from_secs(30);

pub struct Server {
    pub address: SocketAddr,
    pub lan_address: Option<IpAddr>,
    pub services: web::Data<Services>,
    listening: JoinHandle<std::io::Result<()>>,
    writer: Writer,
    store: Store,
    _folder_lock: Option<FolderLock>,
}

/// What writes the journal, and has to finish before the server stops.
enum Writer {
    Sqlite(JoinHandle<()>),
    Postgres(Membership),
}

impl Server {
    /// Needs a running actix system. If the port or a file named in the settings cannot be used, it
    /// fails before anything is written to disk.
    pub async fn start(loaded: Loaded, embedded: &'static Embedded) -> anyhow::Result<Self> {
        let editor = Editor::new(loaded);
        let live = editor.live();
        let settings = editor.live().get();
        let (questions, own_pictures) = match &settings.questions {
            Some(file) => questions::read(file)?,
            None => (questions::built_in()?, Vec::new()),
        };
        let tls = Tls::of(&settings)?;
        let port = Port::at_startup(&settings.host, settings.port)?;
        let (store, folder_lock) =
            Store::for_server(&settings.data_dir, settings.database.as_ref(), live.store_limits())
                .await?;
        // Each player takes a descriptor, and many systems allow only 1,024 unless asked.
        let _ = rlimit::increase_nofile_limit(u64::MAX);

        let catalogue = Catalogue::with_default_sets(bundled()?, &[questions]);
        let threads = threads::start();
        let archive = Archive::new(store.clone(), catalogue.clone());
        let (exchange, posted) = settings.nats.is_some().then(mpsc::unbounded_channel).unzip();
        let cluster = store.cluster_registry().filter(|_| exchange.is_some());
        let spawner =
            ActorSpawner::new(catalogue.clone(), archive.clone(), store.clone(), threads.clone());
        let switchboard = Switchboard::new(spawner, live.clone(), exchange);
        let library =
            Library::open(store.clone(), catalogue, switchboard.clone(), embedded.games).await?;
        actix::spawn(send_heartbeats(switchboard.clone()));
        if !switchboard.is_in_cluster() {
            actix::spawn(clock::skip_suspensions());
        }

        let address = port.address;
        let lan_address = lan::address(port.address.ip());
        let (port_sender, new_ports) = mpsc::unbounded_channel();
        let services = web::Data::new(Services {
            embedded,
            switchboard,
            library,
            archive,
            sets: Sets::new(store.clone()),
            pictures: Pictures::open(store.clone(), own_pictures).await?,
            score_cache: Default::default(),
            file_jobs: FileJobLimiter::default(),
            accounts: Accounts::new(store.clone(), live.clone()),
            server_password: ServerPassword::default(),
            settings: live,
            settings_editor: Mutex::new(editor),
            address: ListenAddress::new(address, port_sender),
            cluster,
            sockets: Quota::default(),
            uploads: Quota::default(),
        });
        maintenance::check_space(&store, services.switchboard.health()).await;
        let writer = start_lobby_or_join(&services, &store, address, posted).await?;
        // Only now, so that a server that is refused the database deletes nothing in it.
        actix::spawn(maintenance::keep_pruning(store.clone(), services.settings.clone()));
        actix::spawn(maintenance::keep_pruning_pictures(services.clone().into_inner()));
        actix::spawn(maintenance::watch_space(store.clone(), services.switchboard.clone()));
        actix::spawn(services.clone().into_inner().follow_network());
        let listening =
            actix::spawn(listen(port, new_ports, tls, Workers::start(&services, &threads)));
        Ok(Self {
            address,
            lan_address,
            services,
            listening,
            writer,
            store,
            _folder_lock: folder_lock,
        })
    }

    /// Serves until `stop` completes. The store still has the players in their rooms afterwards, so
    /// that their matches can be resumed, or continue on another node.
    pub async fn run(mut self, stop: impl Future<Output = ()>) -> anyhow::Result<()> {
        let lost = OptionFuture::from(match &mut self.writer {
            Writer::Sqlite(_) => None,
            Writer::Postgres(membership) => Some(membership.lost()),
        });
        tokio::select! {
            () = stop => self.listening.abort(),
            failed = &mut self.listening => failed??,
            Some(lost) = lost => return lost,
        }
        Activity::new("The server is shutting down.").record();
        // A client that does not read must not hold the process up.
        let switchboard = &self.services.switchboard;
        if !switchboard.is_in_cluster() {
            switchboard.broadcast(&ServerMessage::ShuttingDown);
            let _ = timeout(TIME_TO_STOP, switchboard.close_all_sockets()).await;
        }
        match self.writer {
            Writer::Sqlite(journal) => {
                let written = async {
                    // A room that is slow to stop can write nothing more either way.
                    let _ = timeout(TIME_TO_STOP, switchboard.halt()).await;
                    let _ = journal.await;
                    self.store.close().await;
                };
                let late = "the disk does not answer; keep parlor.sqlite-wal with parlor.sqlite";
                timeout(TIME_TO_WRITE, written).await.map_err(|_| anyhow!(late))?;
            }
            Writer::Postgres(membership) => {
                if !matches!(timeout(TIME_TO_LEAVE, membership.leave()).await, Ok(Ok(()))) {
                    tracing::warn!("The lease could not be given up, and will run out instead.");
                }
                let _ = timeout(TIME_TO_STOP, self.store.close()).await;
            }
        }
        Ok(())
    }
}

/// Starts the lobby and the journal, or joins the cluster. `posted` receives the switchboard's mail
/// in a cluster.
async fn start_lobby_or_join(
    services: &web::Data<Services>,
    store: &Store,
    address: SocketAddr,
    posted: Option<mpsc::UnboundedReceiver<Vec<Envelope>>>,
) -> anyhow::Result<Writer> {
    let switchboard = &services.switchboard;
    let writer = match (store.cluster_registry(), posted) {
        (Some(registry), Some(posted)) => {
            let services = services.clone().into_inner();
            let store = store.clone();
            let context = NodeContext { services, store, posted };
            return cluster::join(registry, address, context).await.map(Writer::Postgres);
        }
        (Some(registry), None) => {
            Writer::Postgres(cluster::join_alone(registry, address, switchboard.clone()).await?)
        }
        (None, _) => {
            let to_disk = services.settings.get().durability == Durability::Power;
            Writer::Sqlite(switchboard.start_journal(store.journal(to_disk).await?))
        }
    };
    switchboard.start_lobby();
    switchboard.to_lobby(ToLobby::Muted(store.muted().await?));
    switchboard
        .to_lobby(ToLobby::Interrupted(store.interrupted_rooms(clock::wall(), false).await?));
    Ok(writer)
}
