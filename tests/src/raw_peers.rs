//! A client and a server that complete Tallyho's QUIC handshake, and then send whatever a test
//! gives them, valid or not.

use std::sync::Arc;
use std::time::Duration;

use quinn::{AsyncUdpSocket, Connection, ConnectionError, Endpoint, RecvStream, SendStream};
use tallyho_protocol::{
    Attention, CloseReason, Hello, Inputs, Snapshot, Timestamp, decode, encode, frame,
};
use tallyho_sim::controls::Controls;
use tallyho_sim::events::{Event, Welcome};
use tallyho_sim::insignia::Insignia;
use tallyho_sim::tick::Tick;
use tallyho_transport::quic;
use tallyho_transport::quic::{Key, ServerTrust, read_frame};
use tokio::io::AsyncReadExt;
use tokio::time::timeout;

use crate::network::{Link, SERVER};

/// What a well-behaved client first sends on its stream: the protocol version and a `Hello`.
pub fn hello_bytes(name: &str, password: &str) -> Vec<u8> {
    let hello = Hello {
        name: name.to_owned(),
        password: password.to_owned(),
        instance: 0,
        rejoining: false,
        aircraft: None,
        team: None,
        spectate: false,
        special: None,
        insignia: Insignia::default(),
    };
    [&tallyho_protocol::VERSION.to_le_bytes(), &frame(&hello)[..]].concat()
}

/// A client with no game logic: no prediction, no clock, and no input unless the test sends it.
pub struct RawClient {
    pub connection: Connection,
    pub stream: SendStream,
    pub events: RecvStream,
}

impl RawClient {
    /// Completes the handshake as a guest, and sends nothing yet.
    pub async fn connect(link: &Link) -> Result<RawClient, ConnectionError> {
        RawClient::connect_with(link, None).await
    }

    pub async fn connect_with(
        link: &Link,
        transport: Option<quinn::TransportConfig>,
    ) -> Result<RawClient, ConnectionError> {
        let endpoint = quic::client_endpoint(link.socket()).unwrap();
        let mut config = quic::client_config(None, ServerTrust::expecting(None));
        if let Some(transport) = transport {
            config.transport_config(Arc::new(transport));
        }
        let connection = endpoint.connect_with(config, SERVER, quic::SERVER_NAME).unwrap().await?;
        let (stream, events) = connection.open_bi().await?;
        Ok(RawClient { connection, stream, events })
    }

    pub async fn connect_and_send(link: &Link, bytes: &[u8]) -> RawClient {
        let mut client = RawClient::connect(link).await.unwrap();
        // The server may stop listening before the end.
        client.stream.write_all(bytes).await.ok();
        client
    }

    /// Sends a valid hello, and waits for the welcome.
    pub async fn join(link: &Link, name: &str) -> (RawClient, Welcome) {
        let mut client = RawClient::connect_and_send(link, &hello_bytes(name, "")).await;
        match read_frame(&mut client.events).await.unwrap() {
            Event::Welcome(welcome) => (client, *welcome),
            other => panic!("no welcome, but {other:?}"),
        }
    }

    pub async fn next_snapshot(&self) -> Snapshot {
        decode(&self.connection.read_datagram().await.unwrap()).unwrap()
    }

    /// Sends one datagram with the same controls for `tick` and the ticks before it. It
    /// acknowledges the snapshot `last`.
    pub fn send_inputs(&self, last: &Snapshot, tick: Tick, controls: Controls) {
        self.send_inputs_as(Attention::Present, last, tick, controls);
    }

    pub fn send_inputs_as(
        &self,
        attention: Attention,
        last: &Snapshot,
        tick: Tick,
        controls: Controls,
    ) {
        let inputs = Inputs {
            round: last.round,
            tick,
            controls: vec![controls; tallyho_protocol::INPUTS_PER_DATAGRAM],
            checksum: None,
            sent: Timestamp::at(Duration::ZERO),
            newest_snapshot: Some(last.tick),
            attention,
            target: None,
            camera_pose: None,
        };
        self.connection.send_datagram(encode(&inputs).into()).ok();
    }

    /// Asserts that the server closes the connection within `seconds`, and returns its message.
    pub async fn expect_close(&self, seconds: f64, close_reason: CloseReason) -> String {
        match timeout(Duration::from_secs_f64(seconds), self.connection.closed()).await {
            Ok(ConnectionError::ApplicationClosed(close)) => {
                let message = String::from_utf8(close.reason.to_vec()).unwrap();
                assert_eq!(close.error_code, close_reason.code().into(), "{message}");
                message
            }
            other => panic!("expected {close_reason:?} within {seconds} s, but got {other:?}"),
        }
    }
}

/// A server with no match behind it.
pub struct RawServer(Endpoint);

impl RawServer {
    pub fn on(socket: Arc<dyn AsyncUdpSocket>) -> RawServer {
        RawServer(quic::server_endpoint(socket, &Key::generate(), None).unwrap())
    }

    /// Accepts the next client, reads its hello, and returns its connection and stream.
    pub async fn accept(&self) -> (Connection, SendStream) {
        let connection = self.0.accept().await.unwrap().await.unwrap();
        let (stream, mut receiving) = connection.accept_bi().await.unwrap();
        assert_eq!(receiving.read_u32_le().await.unwrap(), tallyho_protocol::VERSION);
        read_frame::<Hello>(&mut receiving).await.unwrap();
        (connection, stream)
    }
}
