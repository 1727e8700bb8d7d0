//! LAN discovery: a server on one machine is found from another, by mDNS.

use std::fs;
use std::net::{IpAddr, Ipv4Addr, UdpSocket};
use std::path::Path;
use std::time::Duration;

use mdns_sd::{ServiceDaemon, ServiceInfo};
use tallyho_pilot::error_category::{ErrorCategory, categorise};
use tallyho_pilot::invitation::Invitation;
use tallyho_pilot::joining::Joining;
use tallyho_pilot::lan_discovery::{DiscoveredServer, LanDiscovery};
use tallyho_pilot::{Error, Options, Pilot};
use tallyho_protocol::VERSION;
use tallyho_server::Server;

use super::{OTHER_IP, THIS_IP, in_home_network, udp_ports_of};
use crate::machine::Machine;
use crate::server_process::{eventually, path_str, temp_dir, wait_until};

const MDNS_GROUP: Ipv4Addr = Ipv4Addr::new(224, 0, 0, 251);
const MDNS_PORT: u16 = 5353;

#[track_caller]
fn find(discovery: &LanDiscovery, wanted: impl Fn(&DiscoveredServer) -> bool) -> DiscoveredServer {
    eventually(|| discovery.matches().into_iter().find(&wanted))
}

fn join(found: &DiscoveredServer, data_dir: &Path) -> Result<Pilot, Error> {
    let options = Options::default().data_dir(data_dir).password("bandit");
    let joining = Joining::start(found.invitation.clone(), options, true);
    eventually(|| joining.poll())
}

/// Announces a made-up server, from the test's own machine.
fn announce(daemon: &ServiceDaemon, ip: Ipv4Addr, port: u16, pairs: &[(&str, &str)]) {
    let name = format!("claim-{port}");
    let ip = IpAddr::from(ip);
    let hostname = format!("{name}.local.");
    let mut service =
        ServiceInfo::new("_tallyho._udp.local.", &name, &hostname, ip, port, pairs).unwrap();
    service.set_requires_probe(false);
    eventually(|| daemon.register(service.clone()).ok());
}

/// The next mDNS packet from the other machine.
fn next_mdns_packet(listener: &UdpSocket) -> Vec<u8> {
    let mut packet = [0; 9000];
    loop {
        let (length, from) = listener.recv_from(&mut packet).unwrap();
        if from.ip() == OTHER_IP {
            return packet[..length].to_vec();
        }
    }
}

fn mdns_listener() -> UdpSocket {
    let listener = UdpSocket::bind((Ipv4Addr::UNSPECIFIED, MDNS_PORT)).unwrap();
    listener.join_multicast_v4(&MDNS_GROUP, &THIS_IP).unwrap();
    listener.set_read_timeout(Some(Duration::from_secs(120))).unwrap();
    listener
}

fn contains_bytes(packet: &[u8], bytes: &[u8]) -> bool {
    packet.windows(bytes.len()).any(|window| window == bytes)
}

#[test]
fn a_match_is_found_joined_and_followed_until_it_ends() {
    in_home_network(|other_machine| {
        let flags = "--name Duxford --mode teams --world canyon --max-pilots 5 --password bandit";
        let server = other_machine.start_server(flags);
        let discovery = LanDiscovery::start().unwrap();
        let address = format!("{OTHER_IP}:7667");
        let found = find(&discovery, |found| {
            found.ping.is_some() && found.invitation.to_string() == address
        });
        assert_eq!([&found.name, &found.mode, &found.world], ["Duxford", "teams", "canyon"]);
        assert_eq!((found.people, found.max_pilots), (0, 5));
        assert!(found.needs_password && found.same_version);

        let data_dir = temp_dir();
        let pilot = join(&found, data_dir.path()).unwrap();
        find(&discovery, |found| found.people == 1);
        drop(pilot);
        find(&discovery, |found| found.people == 0);
        assert_eq!(discovery.matches().len(), 1);

        assert!(server.signal("TERM").status.success());
        wait_until(|| discovery.matches().is_empty());
    });
}

#[test]
fn a_server_that_stops_sends_an_mdns_goodbye() {
    in_home_network(|other_machine| {
        let listener = mdns_listener();
        let server = other_machine.start_server("");
        // A PTR record of the internet class, with no time to live.
        let goodbye = [0, 12, 0, 1, 0, 0, 0, 0];
        assert!(!contains_bytes(&next_mdns_packet(&listener), &goodbye));
        server.signal("TERM");
        while !contains_bytes(&next_mdns_packet(&listener), &goodbye) {}
    });
}

#[test]
fn a_server_that_is_killed_drops_off_the_list() {
    in_home_network(|other_machine| {
        let discovery = LanDiscovery::start().unwrap();
        let server = other_machine.start_server("");
        assert!(!find(&discovery, |_| true).needs_password);
        server.signal("KILL");
        wait_until(|| discovery.matches().is_empty());
    });
}

#[test]
fn a_match_is_found_on_a_network_with_only_link_local_addresses() {
    in_home_network(|other_machine| {
        Machine::THIS.ip("-4 address flush dev wire");
        other_machine.ip("-4 address flush dev wire");
        let discovery = LanDiscovery::start().unwrap();
        let _server = other_machine.start_server("");
        let found = find(&discovery, |found| found.ping.is_some());
        assert!(found.invitation.to_string().starts_with("[fe80:"), "{found:?}");
        join(&found, temp_dir().path()).unwrap();
    });
}

#[test]
fn a_server_is_listed_at_the_address_that_it_is_bound_to() {
    in_home_network(|other_machine| {
        other_machine.ip("address add 192.168.77.3/24 dev wire");
        let _servers = ["--name One --bind 192.168.77.3:1", "--name Any --bind 0.0.0.0:2"]
            .map(|flags| other_machine.start_server(flags));
        let discovery = LanDiscovery::start().unwrap();
        let at = |name| find(&discovery, |found| found.name == name && found.ping.is_some());
        assert_eq!(at("One").invitation.to_string(), "192.168.77.3:1");
        assert_eq!(at("Any").invitation.to_string(), "192.168.77.2:2");
    });
}

#[test]
fn nothing_is_announced_from_loopback_or_with_no_lan() {
    in_home_network(|other_machine| {
        let listener = mdns_listener();
        let binds = ["--bind 127.0.0.1:1", "--bind [::1]:2", "--bind [::ffff:127.0.0.1]:3"];
        let _quiet = [binds[0], binds[1], binds[2], "--no-lan"]
            .map(|flags| other_machine.start_server(flags));
        let mut ports = other_machine.udp_ports();
        ports.sort();
        assert_eq!(ports, [1, 2, 3, 7667]);

        // A server that does announce, twice and a second apart, shows that the listener works.
        let _loud = other_machine.start_server("--name Loud --bind [::]:4");
        for _ in 0..2 {
            assert!(contains_bytes(&next_mdns_packet(&listener), b"name=Loud"));
        }
    });
}

#[test]
fn the_printed_invitation_works_from_another_machine() {
    in_home_network(|other_machine| {
        // Of two networks, the invitation names the one with the default route.
        other_machine.ip("link add name dock type veth peer name pier");
        other_machine.ip("address add 10.1.0.1/24 dev dock");
        other_machine.ip("link set pier up");
        other_machine.ip("link set dock up");
        let server = other_machine.start_server("--no-lan");
        let invitation: Invitation = server.stdout.parse().unwrap();
        assert_eq!(invitation.label(), format!("{OTHER_IP}:7667"));
        assert_eq!(invitation.fingerprint().unwrap().to_string(), server.fingerprint());
        let data_dir = temp_dir();
        Pilot::join(&invitation.to_string(), Options::default().data_dir(data_dir.path())).unwrap();

        other_machine.ip("route replace default via 10.1.0.2");
        let server = other_machine.start_server("--no-lan --bind [::]:1");
        assert!(server.stdout.contains("tallyho://10.1.0.1:1/"), "{}", server.stdout);
    });
}

#[test]
fn a_server_that_cannot_announce_warns_and_goes_on() {
    in_home_network(|other_machine| {
        // This server takes the mDNS port of both IP versions, and shares it with nobody.
        let _port_holder = other_machine.start_server("--no-lan --bind [::]:5353");
        let server = other_machine.start_server("");
        let data_dir = temp_dir();
        Pilot::join(&OTHER_IP.to_string(), Options::default().data_dir(data_dir.path())).unwrap();
        let output = server.signal("TERM");
        assert!(output.status.success() && output.stderr.contains("cannot announce"), "{output:?}");
    });
}

#[test]
fn an_announced_key_never_replaces_a_pin() {
    in_home_network(|other_machine| {
        let discovery = LanDiscovery::start().unwrap();
        let data_dir = temp_dir();
        let at = |name| find(&discovery, |found| found.name == name && found.ping.is_some());
        let first = other_machine.start_server("--name First --bind 0.0.0.0:7667");
        join(&at("First"), data_dir.path()).unwrap();
        let pins = || fs::read_to_string(data_dir.path().join("pins.toml")).unwrap();
        let pinned = pins();
        first.signal("TERM");

        let second = other_machine.start_server("--name Second --bind 0.0.0.0:7667");
        let error = join(&at("Second"), data_dir.path()).err().unwrap();
        let shown = second.fingerprint().parse().unwrap();
        assert_eq!((categorise(&error), pins()), (ErrorCategory::KeyChanged { shown }, pinned));
    });
}

#[test]
fn an_unpinned_server_must_have_the_key_that_was_announced() {
    in_home_network(|other_machine| {
        let _server = other_machine.start_server("--no-lan");
        let daemon = ServiceDaemon::new().unwrap();
        announce(
            &daemon,
            OTHER_IP,
            7667,
            &[("protocol", &VERSION.to_string()), ("key", &"0".repeat(64))],
        );
        let found = find(&LanDiscovery::start().unwrap(), |_| true);
        let error = join(&found, temp_dir().path()).err().unwrap();
        assert!(matches!(categorise(&error), ErrorCategory::KeyChanged { .. }), "{error}");
    });
}

#[test]
fn announcements_are_sanitised_and_at_most_64_are_kept() {
    in_home_network(|_| {
        let discovery = LanDiscovery::start().unwrap();
        let daemon = ServiceDaemon::new().unwrap();
        let key = "0".repeat(64);
        let long = "w".repeat(200);
        announce(&daemon, THIS_IP, 1, &[("name", "Keyless"), ("protocol", "1")]);
        let odd = [("name", "a\x1b[2J\n\u{202e}b"), ("world", &long), ("people", "-1")];
        let known = [("protocol", "4000000000"), ("key", &key)];
        announce(&daemon, THIS_IP, 2, &[&odd[..], &known].concat());
        let found = find(&discovery, |_| true);
        assert_eq!((found.name.as_str(), found.world.len(), found.people), ("a[2J b", 24, 0));
        assert!(!found.same_version && found.ping.is_none());

        (3..100).for_each(|port| announce(&daemon, THIS_IP, port, &known));
        wait_until(|| discovery.matches().len() >= 64);
        // A listed match can still change, and this change arrives after all the announcements
        // above.
        announce(&daemon, THIS_IP, 2, &[&[("name", "Last")][..], &known].concat());
        find(&discovery, |found| found.name == "Last");
        assert_eq!(discovery.matches().len(), 64);
        assert!(discovery.matches().iter().all(|found| found.name != "Keyless"));
    });
}

#[test]
fn a_game_finds_its_own_match_and_leaves_no_thread_or_socket_behind() {
    in_home_network(|_| {
        let threads = || fs::read_dir("/proc/self/task").unwrap().count();
        let before = threads();
        let data_dir = temp_dir();
        let flags = ["--http", "off", "--fill", "0", "--data-dir", path_str(data_dir.path())];
        let server = Server::start(flags).unwrap();
        let discovery = LanDiscovery::start().unwrap();
        find(&discovery, |found| found.invitation.to_string() == format!("{THIS_IP}:7667"));
        assert!(udp_ports_of("self").contains(&MDNS_PORT));
        drop((server, discovery));
        wait_until(|| threads() == before && udp_ports_of("self").is_empty());
    });
}
