//! Times the way to a server and back, without knocking at its gate.
//!
//! A QUIC endpoint answers a packet of an unknown version with the versions that it speaks (RFC 9000,
//! section 6). That takes no state and no cryptography, and does not count as a try to join.

use std::hash::{BuildHasher, RandomState};
use std::io;
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};
use std::time::Duration;

use tokio::net::UdpSocket;
use tokio::time::{Instant, timeout_at};

/// A server ignores a shorter one.
const PROBE_BYTES: usize = 1200;
/// A long header, with a version that is reserved for never being spoken.
const PROBE_HEAD: [u8; 5] = [0xc0, 0x1a, 0x1a, 0x1a, 0x1a];

pub(super) async fn ping(server: SocketAddr, deadline: Instant) -> Option<Duration> {
    timeout_at(deadline, probe(server)).await.ok()?.ok()
}

async fn probe(server: SocketAddr) -> io::Result<Duration> {
    let any: IpAddr =
        if server.is_ipv4() { Ipv4Addr::UNSPECIFIED.into() } else { Ipv6Addr::UNSPECIFIED.into() };
    let socket = UdpSocket::bind((any, 0)).await?;
    socket.connect(server).await?;
    // Both connection ids are the same, each after its length, so the answer repeats them as they are.
    let ids = [&[8], &RandomState::new().hash_one(()).to_le_bytes()[..]].concat().repeat(2);
    let mut packet = [&PROBE_HEAD, &ids[..]].concat();
    packet.resize(PROBE_BYTES, 0);
    let sent = Instant::now();
    socket.send(&packet).await?;
    loop {
        let length = socket.recv(&mut packet).await?;
        if matches!(&packet[..length], [_, 0, 0, 0, 0, rest @ ..] if rest.starts_with(&ids)) {
            return Ok(sent.elapsed());
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Options, Pilot};

    fn in_a_minute() -> Instant {
        Instant::now() + Duration::from_secs(60)
    }

    #[tokio::test]
    async fn pings_are_answered_and_use_up_no_tries_to_join() {
        let folder = tempfile::tempdir().unwrap();
        let flags = "--bind 127.0.0.1:0 --http off --fill 0 --max-per-ip 1 --data-dir".split(' ');
        let server = tallyho_server::Server::start(flags.chain(folder.path().to_str())).unwrap();
        for _ in 0..300 {
            assert!(ping(server.address(), in_a_minute()).await.is_some());
        }
        let options = Options::default().data_dir(folder.path());
        Pilot::join(&server.address().to_string(), options).unwrap();
    }

    #[tokio::test]
    async fn an_echo_is_no_answer() {
        let echo = UdpSocket::bind("127.0.0.1:0").await.unwrap();
        let echoing = async {
            let mut packet = [0; PROBE_BYTES];
            let (_, from) = echo.recv_from(&mut packet).await.unwrap();
            echo.send_to(&packet, from).await.unwrap();
        };
        let deadline = Instant::now() + Duration::from_millis(500);
        assert_eq!(tokio::join!(ping(echo.local_addr().unwrap(), deadline), echoing).0, None);
    }
}
