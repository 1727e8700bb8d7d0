//! Opening a match to the internet, against a mock router that speaks PCP (RFC 6887) or only NAT-PMP
//! (RFC 6886).

use std::net::{Ipv4Addr, UdpSocket};
use std::sync::mpsc::{self, Receiver};
use std::thread;

use super::router::MockRouter;
use super::{THIS_IP, in_home_network};

const PUBLIC: Ipv4Addr = Ipv4Addr::new(203, 0, 113, 5);
/// The router gives this port, whichever is asked for.
const PUBLIC_PORT: [u8; 2] = 40_000_u16.to_be_bytes();
const EPOCH: [u8; 4] = [0, 0, 0, 9];

/// Reports the internal port and the lifetime of each mapping that is asked for.
fn start_router(speaks_pcp: bool) -> Receiver<(u16, u32)> {
    let socket = UdpSocket::bind((THIS_IP, 5351)).unwrap();
    let (log, mappings) = mpsc::channel();
    thread::spawn(move || {
        let mut request = [0; 1100];
        while let Ok((_, from)) = socket.recv_from(&mut request) {
            let note = |port: &[u8], lifetime: &[u8]| {
                let port = u16::from_be_bytes(port.try_into().unwrap());
                log.send((port, u32::from_be_bytes(lifetime.try_into().unwrap()))).ok();
                // A mapping is deleted by asking for no lifetime, and then has no public port.
                if lifetime == [0; 4] { [0; 2] } else { PUBLIC_PORT }
            };
            let answer = match request[..2] {
                [2, 1] if speaks_pcp => {
                    let (lifetime, map) = (&request[4..8], &request[24..42]);
                    let port = note(&map[16..], lifetime);
                    let address = PUBLIC.to_ipv6_mapped().octets();
                    [&[2, 129, 0, 0][..], lifetime, &EPOCH, &[0; 12], map, &port, &address].concat()
                }
                [0, 0] => [[0, 128, 0, 0], EPOCH, PUBLIC.octets()].concat(),
                [0, kind] => {
                    let (internal, lifetime) = (&request[4..6], &request[8..12]);
                    let port = note(internal, lifetime);
                    [&[0, 128 + kind, 0, 0][..], &EPOCH, internal, &port, lifetime].concat()
                }
                // "Unsupported version".
                _ => [[0, 128 + request[1], 0, 1], EPOCH].concat(),
            };
            socket.send_to(&answer, from).unwrap();
        }
    });
    mappings
}

fn assert_opened_renewed_and_closed(speaks_pcp: bool, has_upnp_switched_off: bool) {
    in_home_network(|other_machine| {
        let mappings = start_router(speaks_pcp);
        if has_upnp_switched_off {
            MockRouter::with_address("203.0.113.5").state().refusal = Some(606);
        }
        let mut server = other_machine.start_server("--upnp");
        server.read_until("tallyho://203.0.113.5:40000/");
        assert_eq!(Vec::from_iter(mappings.iter().take(2)), [(7667, 900); 2]);
        let output = server.signal("TERM");
        assert!(output.status.success() && !output.stderr.contains("may still"), "{output:?}");
        assert_eq!(mappings.try_iter().last(), Some((7667, 0)));
    });
}

#[test]
fn a_router_that_refuses_upnp_is_asked_by_pcp() {
    assert_opened_renewed_and_closed(true, true);
}

#[test]
fn a_router_that_knows_only_nat_pmp_is_asked_by_that() {
    assert_opened_renewed_and_closed(false, false);
}
