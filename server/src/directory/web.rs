//! The directory's TCP port: the list as a page and as JSON, the game for browsers with its
//! WebSocket, health, metrics and the operator's commands.
//!
//! A match's link is `/CODE`. It leads to `/play/?code=CODE`, so that a browser keeps one copy of the
//! game, and one identity, for all the directory's matches.

use std::io;
use std::net::{SocketAddr, TcpListener};
use std::path::PathBuf;
use std::sync::Arc;

use axum::extract::ws::WebSocketUpgrade;
use axum::extract::{Path, RawQuery, State};
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Redirect, Response};
use axum::routing::get;
use axum::{Extension, Json, Router, middleware};
use serde_json::{Value, json};
use tallyho_assets::directory_page;
use tallyho_protocol::directory::{Code, MAX_FILTER_CHARS};
use tallyho_server_options::WebOptions;
use tallyho_sim::text::printable;
use tallyho_transport::address::Address;
use tallyho_transport::invitation;
use tallyho_transport::quic::Fingerprint;
use tokio::time::Instant;

use super::list::ListEntry;
use super::operator::Operator;
use super::service::Refusal;
use super::shared::Shared;
use crate::address_key::site_key;
use crate::connection_slots::ConnectionSlots;
use crate::http::{add_security_headers, admin, error_response, static_file};
use crate::web::websocket::{self, BrowserCheck, browser_address};
use crate::web::{files, listener};

/// A page with the list keeps one connection open. WebSockets do not count.
const MAX_CONNECTIONS: usize = 512;
const MAX_CONNECTIONS_PER_ADDRESS: usize = 64;
const NO_GAME: &str = "this directory has no game for browsers; join from the game, with the code";

struct Site {
    shared: Arc<Shared>,
    browsers: BrowserCheck,
    has_game: bool,
}

/// This returns only if it cannot start.
pub(super) async fn serve(
    listener: TcpListener,
    shared: Arc<Shared>,
    options: WebOptions,
    game_files: Option<PathBuf>,
    operator: Operator,
    token: String,
) -> io::Result<()> {
    let browsers = BrowserCheck::new(options.clone());
    let site = Arc::new(Site { shared, browsers, has_game: game_files.is_some() });
    let mut routes = Router::new()
        .route("/", static_file("html", directory_page::HTML))
        .route("/page/style.css", static_file("css", directory_page::STYLE))
        .route("/page/script.js", static_file("javascript", directory_page::SCRIPT))
        .route("/page/name", get(get_name))
        .route("/servers", get(get_servers))
        .route("/healthz", get(get_health))
        .route("/metrics", get(get_metrics))
        .route("/admin", admin::route(move |line| operator.run(line)))
        .route("/{code}", get(follow_link))
        .route("/play/server.json", get(describe_match))
        .route("/play/tunnel", get(open_tunnel))
        .layer(Extension(admin::Token::new(&token)))
        .layer(middleware::map_response(add_security_headers))
        .with_state(site);
    if let Some(folder) = game_files {
        routes = routes.nest_service("/play", files::service(&folder));
    }
    let slots = ConnectionSlots::new(MAX_CONNECTIONS, MAX_CONNECTIONS_PER_ADDRESS, site_key);
    listener::serve(listener, routes, slots, &options).await
}

fn query_value(RawQuery(query): &RawQuery, wanted: &str) -> Option<String> {
    let mut pairs = form_urlencoded::parse(query.as_ref()?.as_bytes());
    pairs.find(|(key, _)| key == wanted).map(|(_, value)| value.into_owned())
}

impl Site {
    /// The directory does not know its own name, so it uses the one by which it was asked.
    fn own_address(&self, headers: &HeaderMap) -> Address {
        let udp = self.shared.sockets.address;
        let asked = headers.get(header::HOST).and_then(|host| host.to_str().ok());
        let name = self.browsers.options.web_url.as_deref().or(asked);
        let named = name.and_then(|name| Address::of_directory(name).ok());
        named.map_or(udp.into(), |address| address.with_port(udp.port()))
    }

    fn describe(&self, entry: &ListEntry, directory: &Address) -> Value {
        let summary = &entry.listing.summary;
        json!({
            "name": summary.name,
            "mode": summary.mode,
            "mode_title": summary.mode_title,
            "world": summary.world,
            "people": summary.people,
            "max": summary.max_pilots,
            "password": summary.needs_password,
            "invitation": invitation::write_via(directory, Fingerprint(entry.listing.key)),
            "code": entry.code.to_string(),
            "same_version": summary.protocol == tallyho_protocol::VERSION,
            "in_browser": self.has_game && summary.protocol == tallyho_protocol::VERSION,
            "directory_ping_ms": entry.round_trip_ms,
        })
    }
}

async fn get_servers(
    State(site): State<Arc<Site>>,
    Extension(peer): Extension<SocketAddr>,
    query: RawQuery,
    headers: HeaderMap,
) -> Result<Json<Value>, Response> {
    let list = site.shared.list();
    let asker = browser_address(peer.ip(), &headers, &site.browsers.options).unwrap_or(peer.ip());
    site.shared.service().allow_web_list(asker, list.count(), Instant::now()).map_err(refuse)?;
    let filter = printable(&query_value(&query, "filter").unwrap_or_default(), MAX_FILTER_CHARS);
    let directory = site.own_address(&headers);
    Ok(Json(
        list.search(&filter).into_iter().map(|entry| site.describe(entry, &directory)).collect(),
    ))
}

/// What a player types in the game. The page's own port may be another.
async fn get_name(State(site): State<Arc<Site>>, headers: HeaderMap) -> String {
    site.own_address(&headers).directory_name()
}

async fn get_health(State(site): State<Arc<Site>>) -> (StatusCode, &'static str) {
    if site.shared.service().is_healthy() {
        (StatusCode::OK, "ok\n")
    } else {
        (StatusCode::SERVICE_UNAVAILABLE, "the directory has stopped reading packets\n")
    }
}

async fn get_metrics(State(site): State<Arc<Site>>) -> impl IntoResponse {
    let metrics = site.shared.service().metrics();
    ([(header::CONTENT_TYPE, prometheus::TEXT_FORMAT)], metrics.encode())
}

/// It does not look the code up, so it tells a guesser nothing.
async fn follow_link(
    State(site): State<Arc<Site>>,
    Path(typed): Path<String>,
    RawQuery(query): RawQuery,
) -> Response {
    match typed.parse::<Code>() {
        Err(cause) => {
            (StatusCode::NOT_FOUND, format!("This is no match's link: {cause}.\n")).into_response()
        }
        Ok(_) if !site.has_game => {
            (StatusCode::NOT_FOUND, format!("Sorry, {NO_GAME}.\n")).into_response()
        }
        Ok(code) => {
            let rest = query.map(|query| format!("&{query}")).unwrap_or_default();
            Redirect::temporary(&format!("play/?code={code}{rest}")).into_response()
        }
    }
}

/// As a server's own `server.json`. Without a code it is `null`, and the page flies solo.
async fn describe_match(
    State(site): State<Arc<Site>>,
    Extension(peer): Extension<SocketAddr>,
    query: RawQuery,
    headers: HeaderMap,
) -> Result<Json<Value>, Response> {
    let Some(code) = code_in(&query)? else { return Ok(Json(Value::Null)) };
    let browser = site.browsers.address(peer, &headers).map_err(IntoResponse::into_response)?;
    let entry = site.shared.service().look_up_for_browser(browser, code, Instant::now());
    let entry = entry.map_err(refuse)?;
    let summary = &entry.listing.summary;
    Ok(Json(json!({
        "name": summary.name,
        "about": format!("{} on {}", summary.mode_title, summary.world),
        "people": summary.people,
        "invitation": invitation::write_via(&site.own_address(&headers), Fingerprint(entry.listing.key)),
    })))
}

async fn open_tunnel(
    State(site): State<Arc<Site>>,
    Extension(peer): Extension<SocketAddr>,
    query: RawQuery,
    headers: HeaderMap,
    request: WebSocketUpgrade,
) -> Result<Response, Response> {
    let code = code_in(&query)?.ok_or_else(|| refuse(Refusal::NoSuchMatch))?;
    let browser = site.browsers.address(peer, &headers).map_err(IntoResponse::into_response)?;
    let tunnel = site.shared.tunnels.open(browser).ok_or_else(|| refuse(Refusal::Busy))?;
    let address = tunnel.address;
    site.shared.service().open_tunnel(address, code, Instant::now()).map_err(refuse)?;
    Ok(websocket::carry(request, tunnel, move || site.shared.service().close_tunnel(address)))
}

fn code_in(query: &RawQuery) -> Result<Option<Code>, Response> {
    let code = query_value(query, "code").map(|text| text.parse()).transpose();
    code.map_err(|cause: &str| error_response(StatusCode::BAD_REQUEST, cause))
}

fn refuse(refusal: Refusal) -> Response {
    let status = match refusal {
        Refusal::NoSuchMatch => StatusCode::NOT_FOUND,
        Refusal::Busy | Refusal::NoRelay | Refusal::RelayFull(_) => StatusCode::SERVICE_UNAVAILABLE,
        _ => StatusCode::TOO_MANY_REQUESTS,
    };
    error_response(status, refusal)
}
