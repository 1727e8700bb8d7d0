//! The port for browsers. It serves the game's `files` and its `websocket`, and nothing else: the
//! host's routes are in `http`, on another port.

pub(crate) mod files;
pub(crate) mod listener;
pub(crate) mod websocket;

use std::io;
use std::net::{SocketAddr, TcpListener};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use axum::extract::State;
use axum::extract::ws::WebSocketUpgrade;
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use axum::{Extension, Json, Router};
use serde_json::json;
use tallyho_server_options::{Http, NetworkOptions, WebOptions};
use tallyho_transport::invitation::BrowserLink;

use websocket::BrowserCheck;

use crate::error::Reason;
use crate::net::{Gateway, ServerHandle};
use crate::public_address::{lan_address, link_to};

/// A bound port, and the folder that it is to serve.
pub(crate) struct WebPort {
    listener: TcpListener,
    pub address: SocketAddr,
    folder: PathBuf,
    network: NetworkOptions,
    udp_port: u16,
}

struct Site {
    server: ServerHandle,
    gateway: Arc<Gateway>,
    browsers: BrowserCheck,
    udp_port: u16,
}

impl WebPort {
    /// A match is still worth hosting without browsers, so missing files or a taken default port
    /// give no port and a link that says why. An address that the host named must work, and so
    /// must one that goes with port 0, for which the caller can try another.
    pub fn bind(
        network: &NetworkOptions,
        udp: SocketAddr,
        data_dir: &Path,
    ) -> Result<(Option<WebPort>, BrowserLink), Reason> {
        let options = &network.browsers;
        let by_default = Http((!network.registration.relay_only).then_some(udp));
        let Http(Some(wanted)) = options.web.unwrap_or(by_default) else {
            return Ok((None, BrowserLink::Off));
        };
        let folder = match files::find_folder(options.web_dir.as_deref()) {
            Ok(folder) => folder,
            Err(cause) => return Ok((None, BrowserLink::Unavailable(cause))),
        };
        files::check_apart(&folder, data_dir)?;
        let listener = match listener::bind(wanted) {
            Ok(listener) => listener,
            Err(error) => {
                let reason = Reason::cannot_listen("TCP", "--web", wanted, error);
                if options.web.is_some() || network.bind.port() == 0 {
                    return Err(reason);
                }
                return Ok((None, BrowserLink::Unavailable(reason.to_string())));
            }
        };
        let address = listener.local_addr().map_err(Reason::System)?;
        let link = options.web_url.clone().unwrap_or_else(|| link_to(lan_address(address)));
        let port =
            WebPort { listener, address, folder, network: network.clone(), udp_port: udp.port() };
        Ok((Some(port), BrowserLink::At(link)))
    }

    /// Serves browsers until `shutdown` completes.
    pub async fn serve(
        self,
        server: ServerHandle,
        gateway: Arc<Gateway>,
        shutdown: impl Future<Output = ()>,
    ) -> io::Result<()> {
        let options = WebOptions::clone(&self.network.browsers);
        let slots = gateway.connections.clone();
        let routes = Router::new()
            .route("/server.json", get(describe_server))
            .route("/tunnel", get(open_tunnel))
            .with_state(Arc::new(Site {
                server,
                gateway,
                browsers: BrowserCheck::new(options.clone()),
                udp_port: self.udp_port,
            }))
            .fallback_service(files::service(&self.folder));
        tokio::select! {
            failure = listener::serve(self.listener, routes, slots, &options) => failure,
            () = shutdown => Ok(()),
        }
    }
}

/// Tells the page that there is a match here, and how to reach it by WebTransport. On a static host
/// this file holds `null`.
async fn describe_server(State(site): State<Arc<Site>>) -> impl IntoResponse {
    let status = site.server.shared_status();
    let description = json!({
        "name": status.name,
        "about": format!("{} on {}", status.mode.terms().title, status.world),
        "people": status.people(),
        "port": site.udp_port,
        "certificate": site.gateway.certificate.hash(),
    });
    ([(header::CACHE_CONTROL, "no-store")], Json(description))
}

async fn open_tunnel(
    State(site): State<Arc<Site>>,
    Extension(peer): Extension<SocketAddr>,
    headers: HeaderMap,
    request: WebSocketUpgrade,
) -> Result<Response, (StatusCode, &'static str)> {
    let browser = site.browsers.address(peer, &headers)?;
    let tunnel = site.gateway.tunnels.open(browser);
    let tunnel = tunnel.ok_or((StatusCode::TOO_MANY_REQUESTS, "too many tunnels are open\n"))?;
    Ok(websocket::carry(request, tunnel, || {}))
}
