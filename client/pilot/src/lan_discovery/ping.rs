//! Measures the round trip with a QUIC version probe, which does not count as a join attempt.
//!
//! A QUIC endpoint answers a packet of an unknown version with the versions that it speaks (RFC
//! 9000, section 6). That takes no state and no cryptography.

use std::hash::{BuildHasher, RandomState};
use std::io;
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};
use std::time::Duration;

use tokio::net::UdpSocket;
use tokio::time::{Instant, timeout_at};

/// A server ignores a shorter packet.
const PROBE_BYTES: usize = 1200;
/// A long header, with a reserved version that no endpoint supports.
const PROBE_HEADER: [u8; 5] = [0xc0, 0x1a, 0x1a, 0x1a, 0x1a];

pub(super) async fn ping(server: SocketAddr, deadline: Instant) -> Option<Duration> {
    timeout_at(deadline, probe(server)).await.ok()?.ok()
}

async fn probe(server: SocketAddr) -> io::Result<Duration> {
    let any: IpAddr =
        if server.is_ipv4() { Ipv4Addr::UNSPECIFIED.into() } else { Ipv6Addr::UNSPECIFIED.into() };
    let socket = UdpSocket::bind((any, 0)).await?;
    socket.connect(server).await?;
    // Two connection ids, each after its length. The answer swaps them, so they are made the same.
    let ids = [&[8], &RandomState::new().hash_one(()).to_le_bytes()[..]].concat().repeat(2);
    let mut packet = [&PROBE_HEADER, &ids[..]].concat();
    packet.resize(PROBE_BYTES, 0);
    let sent = Instant::now();
    socket.send(&packet).await?;
    loop {
        let length = socket.recv(&mut packet).await?;
        if is_answer(&packet[..length], &ids) {
            return Ok(sent.elapsed());
        }
    }
}

/// Version 0 marks a version negotiation packet.
fn is_answer(packet: &[u8], ids: &[u8]) -> bool {
    matches!(packet, [_, 0, 0, 0, 0, rest @ ..] if rest.starts_with(ids))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Options, Pilot};

    #[tokio::test]
    async fn pings_are_answered_and_do_not_count_as_join_attempts() {
        let folder = tempfile::tempdir().unwrap();
        let flags = "--bind 127.0.0.1:0 --http off --fill 0 --max-per-ip 1 --data-dir".split(' ');
        let server = tallyho_server::Server::start(flags.chain(folder.path().to_str())).unwrap();
        for _ in 0..300 {
            let deadline = Instant::now() + Duration::from_secs(120);
            assert!(ping(server.address(), deadline).await.is_some());
        }
        let options = Options::default().data_dir(folder.path());
        Pilot::join(&server.address().to_string(), options).unwrap();
    }

    #[test]
    fn neither_an_echo_nor_the_answer_to_another_probe_counts() {
        let answer = [0x80, 0, 0, 0, 0, 1, 7, 1, 7, 0, 0, 0, 1];
        assert!(is_answer(&answer, &[1, 7, 1, 7]));
        assert!(!is_answer(&answer, &[1, 8, 1, 8]));
        assert!(!is_answer(&[&PROBE_HEADER[..], &[1, 7, 1, 7]].concat(), &[1, 7, 1, 7]));
    }
}
