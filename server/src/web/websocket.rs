//! Carries a browser's tunnel over a WebSocket, which works on any page and through any proxy.

use std::net::{IpAddr, SocketAddr};
use std::sync::Once;

use axum::extract::ws::{Message, WebSocket, WebSocketUpgrade};
use axum::http::{HeaderMap, StatusCode, Uri, header};
use axum::response::Response;
use tallyho_server_options::WebOptions;
use tallyho_transport::tunnel::MAX_MESSAGE_BYTES;
use tracing::warn;

use crate::tunnels::{Carrier, OpenTunnel};

/// The default is 128 KiB, which is cleared for every read.
const READ_BUFFER_BYTES: usize = 4 << 10;
const UNKNOWN_PROXY: &str = "a browser seems to come through a proxy. If it is yours, name it with \
    --web-proxy, or bans and --max-per-ip will take all its browsers for one";

/// Decides whether a request may open a tunnel, and whose it is.
pub(crate) struct BrowserCheck {
    pub options: WebOptions,
    /// Guards a warning that is given only once.
    unknown_proxy: Once,
}

impl BrowserCheck {
    pub fn new(options: WebOptions) -> BrowserCheck {
        BrowserCheck { options, unknown_proxy: Once::new() }
    }

    /// The browser's own address, or the response that refuses it.
    pub fn address(
        &self,
        peer: SocketAddr,
        headers: &HeaderMap,
    ) -> Result<IpAddr, (StatusCode, &'static str)> {
        if is_from_another_site(headers, &self.options) {
            let message = "only this server's own page may join; behind a proxy, give --web-url\n";
            return Err((StatusCode::FORBIDDEN, message));
        }
        if headers.contains_key("x-forwarded-for") && !self.options.is_proxy(peer.ip()) {
            self.unknown_proxy.call_once(|| warn!(proxy = %peer.ip(), "{UNKNOWN_PROXY}"));
        }
        browser_address(peer.ip(), headers, &self.options)
            .ok_or((StatusCode::BAD_REQUEST, "X-Forwarded-For must end in an IP address\n"))
    }
}

/// Accepts the WebSocket, and calls `closed` when the tunnel that it has carried ends.
pub(crate) fn carry(
    request: WebSocketUpgrade,
    tunnel: OpenTunnel,
    closed: impl FnOnce() + Send + 'static,
) -> Response {
    request
        .read_buffer_size(READ_BUFFER_BYTES)
        .max_frame_size(MAX_MESSAGE_BYTES)
        .max_message_size(MAX_MESSAGE_BYTES)
        .on_upgrade(async move |socket| {
            tunnel.relay(socket).await;
            closed();
        })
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
pub(crate) fn browser_address(
    peer: IpAddr,
    headers: &HeaderMap,
    options: &WebOptions,
) -> Option<IpAddr> {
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
