//! Peers that speak QUIC as Tallyho does, and then say whatever a test tells them to.

use std::sync::Arc;
use std::time::Duration;

use quinn::{AsyncUdpSocket, Connection, ConnectionError, Endpoint, RecvStream, SendStream};
use tallyho_protocol::{
    Attention, CloseReason, Hello, Inputs, Snapshot, Timestamp, decode, encode, frame,
};
use tallyho_sim::controls::Controls;
use tallyho_sim::events::{Event, Welcome};
use tallyho_sim::tick::Tick;
use tallyho_transport::quic;
use tallyho_transport::quic::{Key, ServerTrust, read_frame};
use tokio::io::AsyncReadExt;
use tokio::time::timeout;

use crate::link::{Line, SERVER};

/// The first bytes of a proper pilot's stream.
pub fn hello(name: &str, password: &str) -> Vec<u8> {
    let (name, password) = (name.to_owned(), password.to_owned());
    let hello = Hello {
        name,
        password,
        instance: 0,
        rejoining: false,
        aircraft: None,
        team: None,
        spectate: false,
    };
    [&tallyho_protocol::VERSION.to_le_bytes(), &frame(&hello)[..]].concat()
}

pub struct RoguePilot {
    pub connection: Connection,
    pub sending: SendStream,
    pub events: RecvStream,
}

impl RoguePilot {
    /// Shakes hands as a guest, and says nothing yet.
    pub async fn connect(line: &Line) -> Result<RoguePilot, ConnectionError> {
        RoguePilot::connect_with(line, None).await
    }

    pub async fn connect_with(
        line: &Line,
        transport: Option<quinn::TransportConfig>,
    ) -> Result<RoguePilot, ConnectionError> {
        let endpoint = quic::endpoint(line.socket(), None).unwrap();
        let mut config = quic::pilot_config(None, ServerTrust::expecting(None));
        if let Some(transport) = transport {
            config.transport_config(Arc::new(transport));
        }
        let connection = endpoint.connect_with(config, SERVER, quic::SERVER_NAME).unwrap().await?;
        let (sending, events) = connection.open_bi().await?;
        Ok(RoguePilot { connection, sending, events })
    }

    pub async fn saying(line: &Line, bytes: &[u8]) -> RoguePilot {
        let mut rogue = RoguePilot::connect(line).await.unwrap();
        // The server may stop listening before the end.
        rogue.sending.write_all(bytes).await.ok();
        rogue
    }

    pub async fn seated(line: &Line, name: &str) -> (RoguePilot, Welcome) {
        let mut rogue = RoguePilot::saying(line, &hello(name, "")).await;
        match read_frame(&mut rogue.events).await.unwrap() {
            Event::Welcome(welcome) => (rogue, *welcome),
            other => panic!("no welcome, but {other:?}"),
        }
    }

    pub async fn snapshot(&self) -> Snapshot {
        decode(&self.connection.read_datagram().await.unwrap()).unwrap()
    }

    /// Sends the same controls for `tick` and the ticks before it.
    pub fn send(&self, last: &Snapshot, tick: Tick, controls: Controls) {
        self.send_as(Attention::Present, last, tick, controls);
    }

    pub fn send_as(&self, attention: Attention, last: &Snapshot, tick: Tick, controls: Controls) {
        let controls = vec![controls; tallyho_protocol::INPUTS_PER_DATAGRAM];
        let (round, sent, seen) = (last.round, Timestamp::at(Duration::ZERO), Some(last.tick));
        let inputs = Inputs {
            round,
            tick,
            controls,
            sent,
            seen,
            attention,
            target: None,
            camera_pose: None,
        };
        self.connection.send_datagram(encode(&inputs).into()).ok();
    }

    /// Asserts that the server closes the connection within `seconds`, and gives its words.
    pub async fn dismissed(&self, seconds: f64, close_reason: CloseReason) -> String {
        match timeout(Duration::from_secs_f64(seconds), self.connection.closed()).await {
            Ok(ConnectionError::ApplicationClosed(close)) => {
                let words = String::from_utf8(close.reason.to_vec()).unwrap();
                assert_eq!(close.error_code, close_reason.code().into(), "{words}");
                words
            }
            other => panic!("expected {close_reason:?} within {seconds} s, but got {other:?}"),
        }
    }
}

pub struct RogueServer(Endpoint);

impl RogueServer {
    pub fn on(socket: Arc<dyn AsyncUdpSocket>) -> RogueServer {
        RogueServer(quic::endpoint(socket, Some(&Key::generate())).unwrap())
    }

    /// The next pilot's connection and stream, once their hello has been read.
    pub async fn accept(&self) -> (Connection, SendStream) {
        let connection = self.0.accept().await.unwrap().await.unwrap();
        let (sending, mut receiving) = connection.accept_bi().await.unwrap();
        assert_eq!(receiving.read_u32_le().await.unwrap(), tallyho_protocol::VERSION);
        read_frame::<Hello>(&mut receiving).await.unwrap();
        (connection, sending)
    }
}
