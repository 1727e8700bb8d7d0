//! [`Server`]: starts a match and its services on threads of their own, and stops them when
//! dropped.
//!
//! The free functions here serve the game and the tests. They are not methods, because the methods
//! of `Server` are documented API.

use std::fs::File;
use std::net::{SocketAddr, TcpListener};
use std::panic::resume_unwind;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};
use std::thread::{self, JoinHandle};

use tallyho_platform::storage;
use tallyho_transport::invitation::{BrowserLink, Invitations};
use tallyho_transport::lan_announcement::LanAnnouncement;
use tallyho_transport::quic;
use tallyho_transport::quic::Fingerprint;
use tokio::runtime::{Builder, Runtime};
use tokio::sync::oneshot;

use crate::console::{self, Configuration, Console};
use crate::error::{Error, Reason};
use crate::invitations::InvitationSource;
use crate::net::{self, Gateway, IndirectRoutes, ServerHandle, Workers};
use crate::port_choice::free_for_both;
use crate::port_forwarding::PortForwarder;
use crate::public_address::{bind_any_version, invitation_to, lan_address};
use crate::registration::Registrar;
use crate::saving::{self, Saving};
use crate::store::access_store::{self, AccessStore};
use crate::store::{self, Secrets, admin_token};
use crate::web::WebPort;
use crate::worker_thread::WorkerThread;
use crate::{agones, http, lan_discovery};
use tallyho_server_options::{Http, ServerOptions};

/// A running server. Dropping it closes every connection with a reason. That waits up to a second
/// for the clients to hear, and up to another for a router to close a port that it forwards.
pub struct Server {
    address: SocketAddr,
    lan_address: SocketAddr,
    http_address: Option<SocketAddr>,
    invitations: InvitationSource,
    fingerprint: Fingerprint,
    handle: ServerHandle,
    /// The threads that end by themselves once the match has ended.
    threads: Vec<JoinHandle<()>>,
    console: Arc<Console>,
    token_file: PathBuf,
    lan_announcer: Option<WorkerThread>,
    agones_reporter: Option<WorkerThread>,
    /// Dropped after the match has ended, so that the closing packets still pass the router.
    port_forwarder: PortForwarder,
    _save_retries: WorkerThread,
    _data_dir_lock: Option<File>,
}

impl Server {
    /// Starts a server. It takes the flags, variables and `--config` file that `tallyho-server`
    /// does, but leaves the log and standard input to your program.
    pub fn start<F: AsRef<str>>(flags: impl IntoIterator<Item = F>) -> Result<Server, Error> {
        start(&ServerOptions::from_flags(flags)?)
    }

    /// The UDP address that the server is bound to.
    pub fn address(&self) -> SocketAddr {
        self.address
    }

    /// The TCP address of the server's HTTP routes, unless they are off.
    pub fn http_address(&self) -> Option<SocketAddr> {
        self.http_address
    }

    /// The SHA-256 of the server's public key, as 64 hex digits.
    pub fn fingerprint(&self) -> String {
        self.fingerprint.to_string()
    }

    pub(crate) fn console(&self) -> Arc<Console> {
        self.console.clone()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.lan_announcer = None;
        self.handle.stop();
        self.agones_reporter = None;
        for thread in self.threads.drain(..) {
            // If the thread panicked, its message has already been printed.
            thread.join().ok();
        }
    }
}

/// Like [`Server::start`], with options that are already parsed.
pub fn start(options: &ServerOptions) -> Result<Server, Error> {
    // A failed start drops its runtime. Tokio forbids that on a thread that runs async code, as the
    // caller's may, so the start has a thread of its own.
    thread::scope(|scope| {
        let thread = thread::Builder::new().spawn_scoped(scope, || start_on_this_thread(options));
        thread.map_err(Reason::System)?.join().unwrap_or_else(|panic| resume_unwind(panic))
    })
}

fn start_on_this_thread(options: &ServerOptions) -> Result<Server, Error> {
    let configuration = Configuration::read(options)?;
    let mut settings = configuration.settings().clone();

    // Open the data folder. The lists are read before any new key is made, so that a start which
    // fails on them changes nothing.
    let data_dir = storage::data_dir(options.data_dir.as_deref())?;
    let data_dir_lock =
        if options.is_in_game { None } else { Some(store::lock_data_dir(&data_dir)?) };
    let access = AccessStore::open(&data_dir, options.hosting_pilot)?;
    settings.access = access.lists();
    let Secrets { key, admin_token } = store::load_or_create_secrets(&data_dir)?;
    let key = Arc::new(key);
    let fingerprint = key.fingerprint();

    // Bind the ports.
    let runtime = new_runtime()?;
    let runtime_guard = runtime.enter();
    let network = &options.network;
    let (socket, address, http_listener, (web_port, link)) = free_for_both(network.bind, || {
        let socket = bind_any_version(network.bind, quic::bind)
            .map_err(|error| Reason::cannot_listen("UDP", "--bind", network.bind, error))?;
        let address = socket.local_addr().map_err(Reason::System)?;
        let http_listener = bind_http(network.http.unwrap_or(Http::DEFAULT))?;
        Ok((socket, address, http_listener, WebPort::bind(network, address, &data_dir)?))
    })?;
    let http_address = http_listener.as_ref().and_then(|listener| listener.local_addr().ok());
    let gateway = web_port.is_some().then(|| Gateway::new(&settings.limits));
    let registration = &options.network.registration;
    let registrar = Registrar::new(&socket, registration, key.clone()).map_err(Reason::System)?;
    let socket = registrar.as_ref().map_or(socket, Registrar::socket);
    let indirect = IndirectRoutes {
        gateway: gateway.clone(),
        relay: registrar.as_ref().map(Registrar::relay),
    };

    // Start the match.
    let Saving { savers, mut threads, statistics, feed, webhook, chat_commands } =
        saving::start(&data_dir, options, &mut settings)?;
    // With a proxy in front, it is the proxy's port that browsers need.
    let has_proxy = options.network.browsers.web_url.is_some();
    let web_address = web_port.as_ref().map(|port| port.address).filter(|_| !has_proxy);
    let port_forwarder =
        PortForwarder::start(address, web_address, fingerprint).map_err(Reason::System)?;
    let invitations = InvitationSource {
        lan: invitation_to(lan_address(address), fingerprint),
        link,
        forwarding: port_forwarder.state(),
        directory: registrar.as_ref().map(Registrar::invitation),
    };
    let workers = Workers::start(options.network.threads()).map_err(Reason::System)?;
    let (handle, tick_loop) =
        net::serve_and_save(socket, &key, settings, savers, indirect, workers)
            .map_err(Reason::System)?;
    drop(runtime_guard);
    let (match_running, match_ended) = oneshot::channel::<()>();
    let registered_handle = handle.clone();
    threads.push(spawn_runtime("match", runtime, async {
        match registrar {
            Some(registrar) => registrar.run(registered_handle, tick_loop).await,
            None => tick_loop.await,
        }
        drop(match_running);
    })?);
    if let Some((port, gateway)) = web_port.zip(gateway.clone()) {
        // Tunnels stay open until the match has told their pilots that it is ending.
        let serve = port.serve(handle.clone(), gateway, async { drop(match_ended.await) });
        let runtime = Builder::new_current_thread().enable_all().build().map_err(Reason::System)?;
        threads.push(spawn_runtime("web", runtime, async {
            serve.await.unwrap_or_else(|error| tracing::error!(%error, "browsers cannot join"));
        })?);
    }

    // Start the host's ways to control it.
    let access = Arc::new(Mutex::new(access));
    let save_retries = access_store::spawn_save_retries(access.clone()).map_err(Reason::System)?;
    let console = Arc::new(Console {
        server: handle.clone(),
        access,
        configuration: Mutex::new(configuration),
        data_dir: data_dir.clone(),
        statistics,
        feed,
        webhook,
        invitations: invitations.clone(),
        gateway,
    });
    threads.push(console::chat::spawn(console.clone(), chat_commands).map_err(Reason::System)?);
    if let Some(listener) = http_listener {
        let serve = http::serve(listener, console.clone(), admin_token);
        threads.push(spawn_runtime("http", new_runtime()?, async {
            serve.await.unwrap_or_else(|error| tracing::error!(%error, "HTTP has stopped"));
        })?);
    }

    // Make it known: to the router, the local network and Agones.
    port_forwarder.set_wanted(options.network.upnp);
    let announcement = announcement_of(handle.clone(), fingerprint);
    let is_hidden = options.no_lan || registration.relay_only;
    let lan_announcer =
        if is_hidden { None } else { lan_discovery::spawn_announcer(address, announcement) };
    let agones_reporter = if options.agones {
        let no_show_seconds = options.network.idle_seconds;
        let port = options.agones_port;
        Some(agones::spawn_reporter(port, no_show_seconds, handle.clone(), fingerprint)?)
    } else {
        None
    };

    Ok(Server {
        address,
        lan_address: lan_address(address),
        http_address,
        invitations,
        fingerprint,
        handle,
        threads,
        console,
        token_file: admin_token::path(&data_dir),
        lan_announcer,
        agones_reporter,
        port_forwarder,
        _save_retries: save_retries,
        _data_dir_lock: data_dir_lock,
    })
}

fn bind_http(http: Http) -> Result<Option<TcpListener>, Reason> {
    let Http(Some(address)) = http else { return Ok(None) };
    let listener = TcpListener::bind(address);
    listener.map(Some).map_err(|error| Reason::cannot_listen("TCP", "--http", address, error))
}

/// Like [`net::serve`], for a long test of what a match stores in `data_dir`.
pub fn serve_and_store(
    socket: Arc<dyn quinn::AsyncUdpSocket>,
    key: &quic::Key,
    options: &ServerOptions,
    data_dir: &Path,
) -> Result<(ServerHandle, impl Future<Output = ()> + use<>), Error> {
    let mut settings = options.settings()?;
    let savers = saving::start(data_dir, options, &mut settings)?.savers;
    let (routes, workers) = Default::default();
    Ok(net::serve_and_save(socket, key, settings, savers, routes, workers)
        .map_err(Reason::System)?)
}

/// Returns a function that describes the match as it is at each call, for the local network.
fn announcement_of(handle: ServerHandle, key: Fingerprint) -> impl Fn() -> LanAnnouncement {
    move || {
        let status = handle.shared_status();
        LanAnnouncement {
            protocol: tallyho_protocol::VERSION,
            key,
            people: status.people(),
            name: status.name.clone(),
            mode: status.mode.to_string(),
            world: status.world.clone(),
            max_pilots: status.max_pilots,
            needs_password: handle.needs_password(),
        }
    }
}

pub(crate) fn new_runtime() -> Result<Runtime, Reason> {
    Builder::new_current_thread()
        .enable_all()
        .on_thread_park(net::batching::nap)
        .build()
        .map_err(Reason::System)
}

/// Runs `work` on the runtime, on a new thread.
fn spawn_runtime(
    thread_name: &str,
    runtime: Runtime,
    work: impl Future<Output = ()> + Send + 'static,
) -> Result<JoinHandle<()>, Reason> {
    let run = move || {
        runtime.block_on(work);
        // Do not wait for blocking tasks, such as a map that is still being drawn for the page.
        runtime.shutdown_background();
    };
    thread::Builder::new().name(thread_name.to_owned()).spawn(run).map_err(Reason::System)
}

/// The handle through which to watch and command the server's match.
pub fn server_handle(server: &Server) -> &ServerHandle {
    &server.handle
}

/// The server's current invitations. This never waits for the network.
pub fn invitations(server: &Server) -> Invitations {
    server.invitations.current()
}

/// Puts the match on its directory's list, or takes it off, with the next renewal.
pub fn set_public(server: &Server, is_public: bool) {
    if let Some(directory) = &server.invitations.directory {
        directory.send_modify(|invitation| invitation.is_public = is_public);
    }
}

/// Asks the router to forward the server's ports, or to stop. [`invitations`] gives the outcome.
pub fn open_to_internet(server: &Server, open: bool) {
    server.port_forwarder.set_wanted(open);
}

/// Instructions for joining the server, as lines to print for its host.
pub fn join_instructions(server: &Server) -> String {
    let address = server.address;
    let mut lines = format!("Listening on {address} (UDP), with the key {}\n", server.fingerprint);
    let invitations = invitations(server);
    if !invitations.directory.as_ref().is_some_and(|directory| directory.is_relay_only) {
        lines += &local_instructions(server, &invitations);
    }
    if let Some(directory) = &invitations.directory {
        lines += &format!("Invitation from anywhere:  {}\n", directory.invitation);
    }
    if let Some(http) = server.http_address {
        let token = server.token_file.display();
        lines += &format!("Host's page:  http://{http}/  (its token is in {token})\n");
        lines += &format!("Status at http://{http}/status\n");
    }
    lines
}

fn local_instructions(server: &Server, invitations: &Invitations) -> String {
    let address = server.address;
    let mut lines = if address.ip().is_unspecified() {
        format!(
            "Join from this machine:  tallyho join localhost:{}\n\
             Join from another:       tallyho join {}\n",
            address.port(),
            server.lan_address
        )
    } else {
        format!("Join with:  tallyho join {address}\n")
    };
    lines += &format!("Invitation:  {}\n", invitations.lan);
    match &invitations.link {
        BrowserLink::Off => {}
        BrowserLink::At(url) => lines += &format!("In a browser:  {url}\n"),
        BrowserLink::Unavailable(cause) => lines += &format!("Browsers cannot join: {cause}\n"),
    }
    lines
}
