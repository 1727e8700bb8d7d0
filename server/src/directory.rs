//! `tallyho-server directory`: lists matches, introduces pilots to hosts, and relays for them.
//!
//! The `service` makes every decision, and does no I/O. `shared` feeds it UDP packets on one thread,
//! and `web` serves pages, browsers and the `operator` on another. A host's side of all this is in
//! `crate::registration`.

mod list;
mod metrics;
mod operator;
mod service;
mod shared;
mod sockets;
mod web;

use std::io::{self, Write};
use std::net::{SocketAddr, TcpListener};
use std::path::{Path, PathBuf};

use operator::Operator;
use service::Service;
use shared::Shared;
use sockets::Sockets;
use tallyho_platform::{stop_signal, storage};
use tallyho_protocol::directory::WebAddress;
use tallyho_server_options::{DirectoryLimits, DirectoryServiceOptions, Http, WebOptions};
use tallyho_transport::quic::Key;
use tokio::runtime::Builder;
use tokio::sync::oneshot;
use tracing::info;

use crate::error::{Error, Reason};
use crate::log;
use crate::port_choice::free_for_both;
use crate::store::sanction_file::BANS;
use crate::store::{self, admin_token};
use crate::web::{files, listener};
use crate::worker_thread::WorkerThread;

/// The directory's own files are in this subfolder, so that it can share a data folder with a server.
const FOLDER: &str = "directory";

/// Runs until a signal asks it to stop.
pub(crate) fn run(options: &DirectoryServiceOptions) -> Result<(), Error> {
    let _log = log::start(options.log_format).map_err(Reason::System)?;
    let (stop_sender, stop_requested) = oneshot::channel();
    stop_signal::on_stop(move || _ = stop_sender.send(())).map_err(Reason::System)?;

    let data_dir = storage::data_dir(options.data_dir.as_deref())?;
    let folder = data_dir.join(FOLDER);
    let _lock = store::lock_data_dir(&folder)?;
    let blocks = BANS.read_in(&folder)?;
    let key = Key::load_or_create(&folder.join("key.toml"))?;
    let token = admin_token::read_or_create(&data_dir)?;

    let (listener, sockets) = free_for_both(options.bind, || {
        let sockets = Sockets::bind(options.bind)?;
        Ok((bind_http(options.http.unwrap_or(Http(Some(sockets.address))))?, sockets))
    })?;
    let browsers = options.browsers();
    let http = listener.as_ref().and_then(|listener| listener.local_addr().ok());
    let game_files = match options.limits.max_relayed() {
        0 => Err("they need the relay, which has no places".to_owned()),
        _ => files::find_folder(browsers.web_dir.as_deref()),
    };
    if let Ok(files) = &game_files {
        files::check_apart(files, &data_dir)?;
    }
    let web_address = web_address(&browsers, http.filter(|_| game_files.is_ok()));
    let service = Service::new(&key, options.limits, blocks, sockets.probe_port, web_address);
    let banner = banner(sockets.address, http, &game_files, &options.limits, &data_dir);
    let (shared, list_requests) = Shared::new(service, sockets, &options.limits);
    let for_udp = shared.clone();
    let _udp =
        WorkerThread::spawn("udp", move |stop| for_udp.serve_udp(&stop)).map_err(Reason::System)?;

    let serve_web = async {
        let Some(listener) = listener else { return std::future::pending().await };
        let operator = Operator::new(shared.clone(), folder);
        web::serve(listener, shared.clone(), browsers, game_files.ok(), operator, token).await
    };
    let runtime = Builder::new_current_thread().enable_all().build().map_err(Reason::System)?;
    // Unlike `print!`, this does not panic when the reader has gone.
    io::stdout().write_all(banner.as_bytes()).ok();
    info!(version = env!("CARGO_PKG_VERSION"), "the directory has started");
    let outcome = runtime.block_on(async {
        tokio::select! {
            failure = serve_web => failure,
            () = shared.serve_list(list_requests) => Ok(()),
            () = shared.relay_from_browsers() => Ok(()),
            _ = stop_requested => Ok(()),
        }
    });
    Ok(outcome.map_err(Reason::System)?)
}

fn bind_http(Http(address): Http) -> Result<Option<TcpListener>, Reason> {
    let bind = |address| {
        listener::bind(address)
            .map_err(|error| Reason::cannot_listen("TCP", "--http", address, error))
    };
    address.map(bind).transpose()
}

/// `game_at` is where the game's files are served, if anywhere.
fn web_address(browsers: &WebOptions, game_at: Option<SocketAddr>) -> WebAddress {
    match (game_at, &browsers.web_url) {
        (None, _) => WebAddress::None,
        (Some(_), Some(url)) => WebAddress::Url(url.clone()),
        (Some(address), None) => WebAddress::Port(address.port()),
    }
}

fn banner(
    udp: SocketAddr,
    http: Option<SocketAddr>,
    game_files: &Result<PathBuf, String>,
    limits: &DirectoryLimits,
    data_dir: &Path,
) -> String {
    let DirectoryLimits { max_matches, max_matches_per_ip, max_relayed_per_ip, .. } = limits;
    let mut lines = format!(
        "The directory listens on {udp} (UDP). Hosts and pilots name it with --directory\n\
         Matches:  up to {max_matches}, and {max_matches_per_ip} from one address\n\
         Relay:  up to {} pilots, and {max_relayed_per_ip} from one address, at {} kbit/s each way\n",
        limits.max_relayed(),
        limits.relay_kbps,
    );
    if let Some(http) = http {
        if let Err(cause) = game_files {
            lines += &format!("Browsers cannot join: {cause}\n");
        }
        let token = admin_token::path(data_dir);
        lines += &format!(
            "Its commands:  tallyho-server admin --http {http} help  (its token is in {})\n\
             The list is at http://{http}/\n",
            token.display()
        );
    }
    lines
}
