//! Puts the parts together into a running server, and stops it.

use std::net::{IpAddr, SocketAddr};
use std::time::Duration;

use actix_web::web;
use futures_util::future::OptionFuture;
use parlor_shared::protocol::ServerMessage;
use tokio::sync::mpsc;
use tokio::time::timeout;

use crate::accounts::{Accounts, ServerPassword};
use crate::activity::Activity;
use crate::catalogue::{Catalogue, bundled};
use crate::cluster::{self, Membership, Surroundings};
use crate::controls::Controls;
use crate::data_folder::Claim;
use crate::history::Archive;
use crate::library::Library;
use crate::listener::{Port, Tls, Workers, listen};
use crate::mail::ToLobby;
use crate::player::watch_lines;
use crate::quota::Quota;
use crate::services::Services;
use crate::sets::{Sets, Workshop};
use crate::settings::{Durability, Editor, Loaded};
use crate::store::Store;
use crate::switchboard::{Letter, Switchboard};
use crate::{clock, lan, questions, threads};

/// For each step of stopping: the sockets' goodbyes, and then the store's last writes.
const TIME_TO_STOP: Duration = Duration::from_millis(1500);
const TIME_TO_LEAVE: Duration = Duration::from_secs(5);

pub struct Server {
    pub address: SocketAddr,
    pub lan_address: Option<IpAddr>,
    pub services: web::Data<Services>,
    listening: tokio::task::JoinHandle<std::io::Result<()>>,
    /// `None` on SQLite.
    membership: Option<Membership>,
    store: Store,
    _claim: Option<Claim>,
}

impl Server {
    /// Needs a running actix system. Nothing is left on disk if a file that the settings name, or
    /// the port, cannot be used.
    pub async fn start(loaded: Loaded) -> anyhow::Result<Self> {
        let editor = Editor::new(loaded);
        let (live, settings) = (editor.live(), editor.live().get());
        let questions = match &settings.questions {
            Some(file) => questions::read(file)?,
            None => questions::built_in()?,
        };
        let tls = Tls::of(&settings)?;
        let port = Port::first(&settings.host, settings.port)?;
        let (store, claim) = Store::for_server(&settings).await?;
        // Each player takes a descriptor, and many systems allow only 1,024 unless asked.
        let _ = rlimit::increase_nofile_limit(u64::MAX);

        let catalogue = Catalogue::new(bundled(questions)?);
        let threads = threads::start();
        let archive = Archive::new(store.clone(), catalogue.clone());
        let (exchange, posted) = settings.nats.is_some().then(mpsc::unbounded_channel).unzip();
        let cluster = store.roster().filter(|_| exchange.is_some());
        let switchboard = Switchboard::new(
            catalogue.clone(),
            archive.clone(),
            threads.clone(),
            live.clone(),
            exchange,
        );
        let library = Library::open(store.clone(), catalogue, switchboard.clone()).await?;
        actix::spawn(watch_lines(switchboard.clone()));

        let (address, lan_address) = (port.address, lan::address(port.address.ip()));
        let (mover, moves) = mpsc::unbounded_channel();
        let services = web::Data::new(Services {
            switchboard,
            library,
            archive,
            sets: Sets::new(store.clone()),
            workshop: Workshop::default(),
            accounts: Accounts::new(store.clone(), live.clone()),
            server_password: ServerPassword::default(),
            settings: live,
            controls: Controls::new(editor, address, mover),
            cluster,
            lan_address,
            sockets: Quota::default(),
            uploads: Quota::default(),
        });
        let membership = begin_play(&services, &store, address, posted).await?;
        // Not before, since a server that is refused the database must delete nothing in it.
        actix::spawn(services.archive.clone().keep_pruning(services.settings.clone()));
        let listening = actix::spawn(listen(port, moves, tls, Workers::start(&services, &threads)));
        Ok(Self { address, lan_address, services, listening, membership, store, _claim: claim })
    }

    /// Serves until `stop` is over. Players stay in their rooms as far as the store knows, so that
    /// their matches can be resumed, or in a cluster go on elsewhere.
    pub async fn run(mut self, stop: impl Future<Output = ()>) -> anyhow::Result<()> {
        let lost = OptionFuture::from(self.membership.as_mut().map(Membership::lost));
        tokio::select! {
            () = stop => self.listening.abort(),
            failed = &mut self.listening => failed??,
            Some(lost) = lost => return lost,
        }
        Activity::new("The server is shutting down.").record();
        // Neither a client that does not read nor a slow disk may hold the process up.
        let switchboard = &self.services.switchboard;
        if !switchboard.is_in_cluster() {
            switchboard.broadcast(&ServerMessage::ShuttingDown);
            let _ = timeout(TIME_TO_STOP, switchboard.hang_up()).await;
        }
        if let Some(membership) = self.membership
            && !matches!(timeout(TIME_TO_LEAVE, membership.leave()).await, Ok(Ok(())))
        {
            tracing::warn!("The lease could not be given up, and will run out instead.");
        }
        let _ = timeout(TIME_TO_STOP, self.store.close()).await;
        Ok(())
    }
}

/// Starts the lobby and the journal, or joins the cluster that the switchboard has `posted` to.
async fn begin_play(
    services: &web::Data<Services>,
    store: &Store,
    address: SocketAddr,
    posted: Option<mpsc::UnboundedReceiver<Vec<Letter>>>,
) -> anyhow::Result<Option<Membership>> {
    let switchboard = &services.switchboard;
    let membership = match (store.roster(), posted) {
        (Some(roster), Some(posted)) => {
            let (services, store) = (services.clone().into_inner(), store.clone());
            let around = Surroundings { services, store, posted };
            return cluster::join(roster, address, around).await.map(Some);
        }
        (Some(roster), None) => {
            Some(cluster::join_alone(roster, address, switchboard.clone()).await?)
        }
        (None, _) => {
            let to_disk = services.settings.get().durability == Durability::Power;
            let journal = store.journal(to_disk).await?;
            if to_disk {
                // One queue, so that all rooms share each wait for the disk.
                switchboard.start_journal(journal);
            } else {
                switchboard.start_journal_on_each_thread(journal);
            }
            None
        }
    };
    switchboard.start_lobby();
    switchboard.to_lobby(ToLobby::Interrupted(store.interrupted_matches(clock::wall()).await?));
    Ok(membership)
}
