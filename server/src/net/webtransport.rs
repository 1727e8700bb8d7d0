//! Carries a browser's tunnel as WebTransport datagrams. Unlike on a WebSocket, a lost packet then
//! holds up no other. These connections arrive on the pilots' own UDP port.

use quinn::Connection;
use quinn::crypto::rustls::HandshakeData;
use tallyho_transport::quic::WEBTRANSPORT_ALPN;
use tokio::time::timeout;
use web_transport_quinn::{Request, Session};

use super::gateway::Gateway;
use super::handshake::{HELLO_TIMEOUT, HandshakeSlot};
use crate::tunnels::Carrier;

/// What arrives on HTTP/3's control streams is never read, so the window must hold all of it.
const RECEIVE_WINDOW_BYTES: u32 = 16 << 10;

pub(super) fn is_wanted_by(connection: &Connection) -> bool {
    let handshake = connection.handshake_data().and_then(|data| data.downcast().ok());
    handshake
        .is_some_and(|data: Box<HandshakeData>| data.protocol.as_deref() == Some(WEBTRANSPORT_ALPN))
}

pub(super) async fn serve(connection: Connection, slot: HandshakeSlot, gateway: &Gateway) {
    connection.set_receive_window(RECEIVE_WINDOW_BYTES.into());
    let accept = async {
        let request = Request::accept(connection.clone()).await.ok()?;
        // A page needs the certificate's hash to get this far, and another site's page cannot read
        // it. So the origin is not checked here.
        let tunnel = gateway.tunnels.open(connection.remote_address().ip())?;
        Some((tunnel, request.ok().await.ok()?))
    };
    let accepted = timeout(HELLO_TIMEOUT, accept).await;
    drop(slot);
    if let Ok(Some((tunnel, session))) = accepted {
        tunnel.relay(session).await;
    }
    connection.close(0u8.into(), b"");
}

impl Carrier for Session {
    async fn receive(&mut self) -> Option<impl AsRef<[u8]> + use<>> {
        self.read_datagram().await.ok()
    }

    async fn send(&mut self, message: Vec<u8>) -> Option<()> {
        self.send_datagram(message.into()).ok()
    }
}
