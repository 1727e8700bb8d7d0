//! The socket from which a pilot in a browser reaches the page's own server. `tunnel.js` carries its
//! messages, over WebTransport or a WebSocket.

use std::io;
use std::net::SocketAddr;
use std::sync::Arc;

use quinn::AsyncUdpSocket;
use tallyho_platform::runtime::spawn;
use tallyho_protocol::directory::MatchId;
use tallyho_transport::tunnel::{Tunnel, TunnelSocket};
use wasm_bindgen::prelude::*;

use super::route::{Path, Route};
use crate::error::Reason;

#[wasm_bindgen(raw_module = "./tunnel.js")]
extern "C" {
    type Carrier;

    #[wasm_bindgen(constructor)]
    fn new(deliver: &Closure<dyn FnMut(Vec<u8>)>) -> Carrier;

    #[wasm_bindgen(method)]
    fn send(this: &Carrier, message: &[u8]);

    #[wasm_bindgen(method)]
    fn close(this: &Carrier);

    #[wasm_bindgen(js_name = directoryRefusal)]
    fn directory_refusal() -> Option<String>;
}

/// `server` is only a name for the far end. The carrier is closed when quinn drops the socket.
pub(super) fn socket_for(server: SocketAddr) -> io::Result<Arc<dyn AsyncUdpSocket>> {
    let socket = TunnelSocket::new();
    let Tunnel { mut inbound, mut outbound } = socket.open(server).expect("the socket is new");
    spawn(async move {
        let deliver = Closure::new(move |message: Vec<u8>| inbound.deliver(&message));
        let carrier = Carrier::new(&deliver);
        while let Some(message) = outbound.next_message().await {
            carrier.send(&message);
        }
        carrier.close();
    });
    Ok(socket)
}

/// A page that came from a directory is always relayed, and its link has already named the match.
pub(super) async fn find_path(
    socket: Arc<dyn AsyncUdpSocket>,
    address: SocketAddr,
    _: MatchId,
) -> Result<Path, Reason> {
    Ok(Path { socket, address, route: Route::Relayed, key: None })
}

/// Without a refusal, a page cannot tell a silent directory from a silent host.
pub(super) fn cause_of_silence() -> Reason {
    directory_refusal().map_or(Reason::DirectorySilent, |words| Reason::from_directory(&words))
}
