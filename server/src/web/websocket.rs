//! Carries a browser's tunnel over a WebSocket, which works on any page and through any proxy.

use std::net::{IpAddr, SocketAddr};
use std::sync::Arc;

use axum::Extension;
use axum::extract::State;
use axum::extract::ws::{Message, WebSocket, WebSocketUpgrade};
use axum::http::{HeaderMap, StatusCode, Uri, header};
use axum::response::{IntoResponse, Response};
use tallyho_server_options::WebOptions;
use tallyho_transport::tunnel::MAX_MESSAGE_BYTES;
use tracing::warn;

use super::Site;
use crate::net::Carrier;

/// The default is 128 KiB, which is cleared for every read.
const READ_BUFFER_BYTES: usize = 4 << 10;
const UNKNOWN_PROXY: &str = "a browser seems to come through a proxy. If it is yours, name it with \
    --web-proxy, or bans and --max-per-ip will take all its browsers for one";

pub(super) async fn upgrade(
    State(site): State<Arc<Site>>,
    Extension(peer): Extension<SocketAddr>,
    headers: HeaderMap,
    request: WebSocketUpgrade,
) -> Response {
    if is_from_another_site(&headers, &site.options) {
        let message = "only this server's own page may join; behind a proxy, give --web-url\n";
        return (StatusCode::FORBIDDEN, message).into_response();
    }
    let Some(browser) = browser_address(peer.ip(), &headers, &site.options) else {
        return (StatusCode::BAD_REQUEST, "X-Forwarded-For must end in an IP address\n")
            .into_response();
    };
    if headers.contains_key("x-forwarded-for") && !site.options.is_proxy(peer.ip()) {
        site.unknown_proxy.call_once(|| warn!(proxy = %peer.ip(), "{UNKNOWN_PROXY}"));
    }
    let Some(tunnel) = site.gateway.open(browser) else {
        return (StatusCode::TOO_MANY_REQUESTS, "too many tunnels are open\n").into_response();
    };
    request
        .read_buffer_size(READ_BUFFER_BYTES)
        .max_frame_size(MAX_MESSAGE_BYTES)
        .max_message_size(MAX_MESSAGE_BYTES)
        .on_upgrade(async move |socket| _ = tunnel.relay(socket).await)
}

/// Browsers let any page open a WebSocket to anywhere. Without this check, a page on the internet
/// could make its visitors join a match on their home network.
fn is_from_another_site(headers: &HeaderMap, options: &WebOptions) -> bool {
    let text = |name| headers.get(name).map(|value| value.to_str().unwrap_or_default());
    let Some(origin) = text(header::ORIGIN) else { return false };
    let host_of = |url: &str| Some(url.parse::<Uri>().ok()?.host()?.to_lowercase());
    let own_urls = [text(header::HOST), options.web_url.as_deref()];
    !own_urls.into_iter().flatten().filter_map(host_of).any(|own| Some(own) == host_of(origin))
}

/// Each proxy appends the address that it heard from to `X-Forwarded-For`, and the browser can write
/// anything before those. So the list is read from its end, for only as long as proxies vouch for it.
fn browser_address(peer: IpAddr, headers: &HeaderMap, options: &WebOptions) -> Option<IpAddr> {
    let lines = headers.get_all("x-forwarded-for").into_iter();
    let entries = lines.flat_map(|line| line.as_bytes().split(|&byte| byte == b','));
    let mut address = peer;
    for entry in entries.rev() {
        if !options.is_proxy(address) {
            break;
        }
        // Some proxies write a port too.
        let entry = str::from_utf8(entry).ok()?.trim();
        address =
            entry.parse().or(entry.parse().map(|with_port: SocketAddr| with_port.ip())).ok()?;
    }
    Some(address)
}

impl Carrier for WebSocket {
    async fn receive(&mut self) -> Option<impl AsRef<[u8]> + use<>> {
        match self.recv().await?.ok()? {
            Message::Binary(message) => Some(message),
            // These count towards the rate limit, as empty messages.
            Message::Ping(_) | Message::Pong(_) => Some(Default::default()),
            Message::Text(_) | Message::Close(_) => None,
        }
    }

    async fn send(&mut self, message: Vec<u8>) -> Option<()> {
        WebSocket::send(self, Message::binary(message)).await.ok()
    }
}
