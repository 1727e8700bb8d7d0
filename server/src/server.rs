//! A server on threads of its own, for programs that are not async.

use std::fs::File;
use std::net::{Ipv4Addr, Ipv6Addr, SocketAddr, TcpListener};
use std::panic::resume_unwind;
use std::path::PathBuf;
use std::sync::{Arc, Mutex};
use std::thread::{self, JoinHandle};

use quinn::AsyncUdpSocket;
use tallyho_platform::storage;
use tallyho_transport::lan_announcement::LanAnnouncement;
use tallyho_transport::quic;
use tallyho_transport::quic::Fingerprint;
use tokio::runtime::{Builder, Runtime};

use crate::agones::Agones;
use crate::console::Console;
use crate::error::{Error, Reason};
use crate::http;
use crate::lan_discovery::Announcer;
use crate::net::{self, Clerks, ServerHandle};
use crate::options::{DEFAULT_HTTP, ServerOptions};
use crate::public_address::{Reach, invitation_to, lan_address};
use crate::replays::Archive;
use crate::store::ban_list::{BanList, BanSaver};
use crate::store::{self, Bookkeeper, token};
use crate::upnp::Forwarder;

/// A running server. Dropping it tells the pilots why, and waits up to a second for them to hear,
/// and as long again for a router to close a port that it forwards.
pub struct Server {
    address: SocketAddr,
    lan_address: SocketAddr,
    http_address: Option<SocketAddr>,
    fingerprint: Fingerprint,
    remote: ServerHandle,
    threads: Vec<JoinHandle<()>>,
    pub(crate) console: Arc<Console>,
    token_file: PathBuf,
    announcer: Option<Announcer>,
    agones: Option<Agones>,
    /// Dropped after the match has ended, so that farewells still pass the router.
    forwarder: Forwarder,
    _ban_saver: BanSaver,
    _claim: Option<File>,
}

impl Server {
    /// Starts a server. It takes the flags, variables and `--config` file that `tallyho-server`
    /// does, but leaves the log and standard input to your program.
    pub fn start<F: AsRef<str>>(flags: impl IntoIterator<Item = F>) -> Result<Server, Error> {
        start(&ServerOptions::from_flags(flags)?)
    }

    /// The UDP address that it is bound to.
    pub fn address(&self) -> SocketAddr {
        self.address
    }

    /// The TCP address of its HTTP routes, unless they are off.
    pub fn http_address(&self) -> Option<SocketAddr> {
        self.http_address
    }

    /// The SHA-256 of its public key, as 64 hex digits.
    pub fn fingerprint(&self) -> String {
        self.fingerprint.to_string()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.announcer = None;
        self.remote.stop();
        self.agones = None;
        for thread in self.threads.drain(..) {
            // A thread that panicked has said so already.
            thread.join().ok();
        }
    }
}

pub fn start(options: &ServerOptions) -> Result<Server, Error> {
    // A failed start drops its runtime, which tokio forbids on a thread that runs async code.
    thread::scope(|scope| {
        let starting = thread::Builder::new().spawn_scoped(scope, || start_here(options));
        starting.map_err(Reason::System)?.join().unwrap_or_else(|panic| resume_unwind(panic))
    })
}

fn start_here(options: &ServerOptions) -> Result<Server, Error> {
    options.game.warn_of_unread_files();
    let mut settings = options.settings()?;

    let data_dir = storage::data_dir(options.data_dir.as_deref())?;
    let _claim = (!options.is_in_game).then(|| store::claim(&data_dir)).transpose()?;
    // Before a new key is made, so that a start that fails here changes nothing.
    let ban_list = BanList::open(&data_dir)?;
    settings.bans = ban_list.bans().to_vec();
    let (key, token) = store::secrets(&data_dir)?;

    let runtime = new_runtime()?;
    let inside = runtime.enter();
    let socket = bind(options.network.bind)?;
    let address = socket.local_addr().map_err(Reason::System)?;
    let listen =
        |at| TcpListener::bind(at).map_err(|error| Reason::listening("TCP", "--http", at, error));
    let listener =
        options.network.http.map_or(Some(DEFAULT_HTTP), |http| http.0).map(listen).transpose()?;
    let http_address = listener.as_ref().and_then(|listener| listener.local_addr().ok());

    let (bookkeeper, leaderboard, booking) = Bookkeeper::start(&data_dir)?;
    let budget_bytes = u64::from(options.replays.replay_mb) * 1_000_000;
    let archive = (!options.replays.no_record).then(|| Archive::start(&data_dir, budget_bytes));
    let (archive, archiving) = archive.transpose().map_err(Reason::System)?.unzip();
    let clerks = Clerks { archive, bookkeeper: Some(bookkeeper) };

    let fingerprint = key.fingerprint();
    let forwarder = Forwarder::start(address, fingerprint).map_err(Reason::System)?;
    let (max_pilots, needs_password) = (settings.limits.max_pilots, settings.password.is_some());
    let (remote, running) =
        net::serve_with(socket, &key, settings, clerks).map_err(Reason::System)?;
    drop(inside);

    let mut threads = vec![spawn("match", runtime, running)?, booking];
    threads.extend(archiving);
    let ban_list = Arc::new(Mutex::new(ban_list));
    let _ban_saver = BanSaver::start(ban_list.clone()).map_err(Reason::System)?;
    let console = Arc::new(Console::new(remote.clone(), ban_list));
    if let Some(listener) = listener {
        let serving = http::serve(listener, remote.clone(), console.clone(), leaderboard, token);
        threads.push(spawn("http", new_runtime()?, async {
            serving.await.unwrap_or_else(|error| tracing::error!(%error, "HTTP has stopped"));
        })?);
    }
    let watcher = remote.clone();
    let notice = move || {
        let status = watcher.latest();
        LanAnnouncement {
            protocol: tallyho_protocol::VERSION,
            key: fingerprint,
            people: status.pilots.iter().filter(|pilot| !pilot.bot).count(),
            name: status.name.clone(),
            mode: status.mode.to_string(),
            world: status.world.clone(),
            max_pilots,
            needs_password,
        }
    };
    forwarder.want(options.network.upnp);
    Ok(Server {
        address,
        lan_address: lan_address(address),
        http_address,
        fingerprint,
        threads,
        console,
        token_file: token::path(&data_dir),
        announcer: if options.no_lan { None } else { Announcer::start(address, notice) },
        agones: options
            .agones
            .then(|| {
                Agones::start(
                    options.agones_port,
                    options.network.idle_seconds,
                    remote.clone(),
                    fingerprint,
                )
            })
            .transpose()?,
        remote,
        forwarder,
        _ban_saver,
        _claim,
    })
}

fn bind(wanted: SocketAddr) -> Result<Arc<dyn AsyncUdpSocket>, Reason> {
    let socket = quic::bind(wanted).or_else(|error| {
        // `[::]` means "every address", also on a machine that has no IPv6.
        let everywhere = wanted.ip() == Ipv6Addr::UNSPECIFIED;
        if everywhere && error.kind() != std::io::ErrorKind::AddrInUse {
            return quic::bind((Ipv4Addr::UNSPECIFIED, wanted.port()).into());
        }
        Err(error)
    });
    socket.map_err(|error| Reason::listening("UDP", "--bind", wanted, error))
}

pub fn handle_of_server(server: &Server) -> &ServerHandle {
    &server.remote
}

/// The server's invitations as they stand. It never waits.
pub fn reach(server: &Server) -> Reach {
    let lan = invitation_to(server.lan_address, server.fingerprint);
    Reach { lan, internet: server.forwarder.internet() }
}

/// Has the router asked to forward the server's port, or to stop. [`reach`] gives the outcome.
pub fn open_to_internet(server: &Server, open: bool) {
    server.forwarder.want(open);
}

/// How to join a server, in lines for its host to read.
pub fn directions(server: &Server) -> String {
    let address = server.address;
    let mut lines = format!("Listening on {address} (UDP), with the key {}\n", server.fingerprint);
    if address.ip().is_unspecified() {
        let port = address.port();
        lines += &format!("Join from this machine:  tallyho join localhost:{port}\n");
        lines += &format!("Join from another:       tallyho join {}\n", server.lan_address);
    } else {
        lines += &format!("Join with:  tallyho join {address}\n");
    }
    lines += &format!("Invitation:  {}\n", reach(server).lan);
    if let Some(http) = server.http_address {
        let token = server.token_file.display();
        lines += &format!("Host's page:  http://{http}/  (its token is in {token})\n");
        lines += &format!("Status at http://{http}/status\n");
    }
    lines
}

pub(crate) fn new_runtime() -> Result<Runtime, Reason> {
    // Waking costs more than reading a packet does, so an idle thread lets a few of them gather.
    let nap = || thread::sleep(std::time::Duration::from_millis(2));
    Builder::new_current_thread().enable_all().on_thread_park(nap).build().map_err(Reason::System)
}

fn spawn(
    name: &str,
    runtime: Runtime,
    work: impl Future<Output = ()> + Send + 'static,
) -> Result<JoinHandle<()>, Reason> {
    let thread = thread::Builder::new().name(name.to_owned());
    let run = move || {
        runtime.block_on(work);
        // A map that is still being drawn is not worth waiting for.
        runtime.shutdown_background();
    };
    thread.spawn(run).map_err(Reason::System)
}
