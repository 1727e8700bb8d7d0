//! Opens a [tunnel](tallyho_transport::tunnel) for each browser, and relays its messages within
//! limits. The limits on a pilot apply as well, to the QUIC connection inside.

use std::net::{IpAddr, SocketAddr};
use std::sync::Arc;
use std::sync::atomic::{AtomicU16, Ordering};
use std::time::Duration;

use tallyho_transport::tunnel::{MAX_MESSAGE_BYTES, Tunnel, TunnelSocket};
use tokio::time::{Instant, sleep_until, timeout};

use crate::address_key::address_key;
use crate::connection_slots::{ConnectionSlots, Slot};
use crate::token_bucket::TokenBucket;

/// The limit on any client's packets, in a tunnel or not. It catches floods of those that QUIC
/// answers without passing them on.
pub(crate) const PACKETS_PER_SECOND: f64 = 400.0;
pub(crate) const PACKET_BURST: f64 = 2000.0;
/// A tunnel is closed when either direction has carried nothing for this long. A live connection
/// sends both ways every second.
const IDLE_TIMEOUT: Duration = Duration::from_secs(10);

pub(crate) struct Tunnels {
    pub socket: Arc<TunnelSocket>,
    pub slots: Arc<ConnectionSlots>,
    last_port: AtomicU16,
}

/// A WebSocket or a WebTransport session.
pub(crate) trait Carrier {
    /// `None` once it has closed. Dropping the future must lose no message.
    async fn receive(&mut self) -> Option<impl AsRef<[u8]> + use<Self>>;

    /// `None` once it has closed.
    async fn send(&mut self, message: Vec<u8>) -> Option<()>;
}

pub(crate) struct OpenTunnel {
    pub address: SocketAddr,
    tunnel: Tunnel,
    _slot: Slot,
}

impl Tunnels {
    pub fn new(max_total: usize, max_per_address: usize) -> Tunnels {
        let slots = ConnectionSlots::new(max_total, max_per_address, address_key);
        Tunnels { socket: TunnelSocket::new(), slots, last_port: AtomicU16::new(0) }
    }

    /// The match sees the tunnel at the browser's own address, so bans and limits by address hold.
    /// The port is made up, and only tells tunnels apart. `None` if too many are open.
    pub fn open(&self, browser: IpAddr) -> Option<OpenTunnel> {
        let _slot = self.slots.take(Some(browser))?;
        loop {
            let port = self.last_port.fetch_add(1, Ordering::Relaxed).max(1);
            let address = (browser.to_canonical(), port).into();
            if let Some(tunnel) = self.socket.open(address) {
                return Some(OpenTunnel { address, tunnel, _slot });
            }
        }
    }
}

impl OpenTunnel {
    /// Returns when the carrier closes, or the browser falls silent, floods or stops reading.
    pub async fn relay(mut self, mut carrier: impl Carrier) -> Option<()> {
        let mut received_at = Instant::now();
        let mut sent_at = received_at;
        let mut rate_limit = TokenBucket::new(PACKET_BURST, PACKETS_PER_SECOND, received_at);
        loop {
            tokio::select! {
                message = carrier.receive() => {
                    let message = message?;
                    received_at = Instant::now();
                    let is_too_long = message.as_ref().len() > MAX_MESSAGE_BYTES;
                    if is_too_long || !rate_limit.take(1.0, received_at) {
                        return None;
                    }
                    self.tunnel.inbound.deliver(message.as_ref());
                }
                message = self.tunnel.outbound.next_message() => {
                    timeout(IDLE_TIMEOUT, carrier.send(message?)).await.ok()??;
                    sent_at = Instant::now();
                }
                () = sleep_until(received_at.min(sent_at) + IDLE_TIMEOUT) => return None,
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use tokio::time::sleep;

    use super::*;

    /// Sends a message every second, and never takes one.
    struct NeverReads;

    impl Carrier for NeverReads {
        async fn receive(&mut self) -> Option<impl AsRef<[u8]> + use<>> {
            sleep(Duration::from_secs(1)).await;
            Some([0, 1])
        }

        async fn send(&mut self, _: Vec<u8>) -> Option<()> {
            std::future::pending().await
        }
    }

    #[tokio::test(start_paused = true)]
    async fn a_browser_that_stops_reading_holds_up_no_sender_and_loses_its_tunnel() {
        let tunnels = Tunnels::new(1, 1);
        let tunnel = tunnels.open([192, 0, 2, 1].into()).unwrap();
        let destination = tunnel.address;
        (0..10_000).for_each(|_| tunnels.socket.send(destination, &[1; 900]));
        assert!(tunnels.socket.open(destination).is_none());

        let began = Instant::now();
        tunnel.relay(NeverReads).await;
        assert_eq!(began.elapsed(), IDLE_TIMEOUT);
        assert!(tunnels.socket.open(destination).is_some());
    }
}
