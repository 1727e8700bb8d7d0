//! A match on one machine is found from another.

use std::fs;
use std::net::{IpAddr, Ipv4Addr, UdpSocket};
use std::path::Path;
use std::time::Duration;

use mdns_sd::{ServiceDaemon, ServiceInfo};
use tallyho_pilot::error_category::{Trouble, trouble};
use tallyho_pilot::invitation::Invitation;
use tallyho_pilot::joining::Joining;
use tallyho_pilot::lan_discovery::{DiscoveredServer, LanDiscovery};
use tallyho_pilot::{Error, Options, Pilot};
use tallyho_protocol::VERSION;
use tallyho_server::Server;

use super::{HERE, THERE, in_household, ip, udp_ports_of};
use crate::program::{eventually, folder, text};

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

/// Announces whatever it is told to, from the test's own machine.
fn claim(daemon: &ServiceDaemon, ip: Ipv4Addr, port: u16, pairs: &[(&str, &str)]) {
    let (name, ip) = (format!("claim-{port}"), IpAddr::from(ip));
    let host = format!("{name}.local.");
    let mut service =
        ServiceInfo::new("_tallyho._udp.local.", &name, &host, ip, port, pairs).unwrap();
    service.set_requires_probe(false);
    eventually(|| daemon.register(service.clone()).ok());
}

/// The next mDNS packet from the other machine.
fn overhear(wire: &UdpSocket) -> Vec<u8> {
    let mut packet = [0; 9000];
    loop {
        let (length, from) = wire.recv_from(&mut packet).unwrap();
        if from.ip() == THERE {
            return packet[..length].to_vec();
        }
    }
}

fn tap_wire() -> UdpSocket {
    let wire = UdpSocket::bind((Ipv4Addr::UNSPECIFIED, MDNS_PORT)).unwrap();
    wire.join_multicast_v4(&MDNS_GROUP, &HERE).unwrap();
    wire.set_read_timeout(Some(Duration::from_secs(120))).unwrap();
    wire
}

fn holds(packet: &[u8], bytes: &[u8]) -> bool {
    packet.windows(bytes.len()).any(|window| window == bytes)
}

#[test]
fn a_match_is_found_joined_and_followed_until_it_ends() {
    in_household(|neighbour| {
        let flags = "--name Duxford --mode teams --world canyon --max-pilots 5 --password bandit";
        let host = neighbour.host(flags);
        let discovery = LanDiscovery::start().unwrap();
        let address = format!("{THERE}:7667");
        let found = find(&discovery, |found| {
            found.ping.is_some() && found.invitation.to_string() == address
        });
        assert_eq!([&found.name, &found.mode, &found.world], ["Duxford", "teams", "canyon"]);
        assert_eq!((found.people, found.max_pilots), (0, 5));
        assert!(found.needs_password && found.same_version);

        let data_dir = folder();
        let pilot = join(&found, data_dir.path()).unwrap();
        find(&discovery, |found| found.people == 1);
        drop(pilot);
        find(&discovery, |found| found.people == 0);
        assert_eq!(discovery.matches().len(), 1);

        assert!(host.signal("TERM").status.success());
        eventually(|| discovery.matches().is_empty().then_some(()));
    });
}

#[test]
fn a_server_that_stops_says_goodbye() {
    in_household(|neighbour| {
        let wire = tap_wire();
        let host = neighbour.host("");
        // A PTR record of the internet class, with no time to live.
        let goodbye = [0, 12, 0, 1, 0, 0, 0, 0];
        assert!(!holds(&overhear(&wire), &goodbye));
        host.signal("TERM");
        while !holds(&overhear(&wire), &goodbye) {}
    });
}

#[test]
fn a_server_that_dies_without_a_word_drops_off_the_list() {
    in_household(|neighbour| {
        let (discovery, host) = (LanDiscovery::start().unwrap(), neighbour.host(""));
        assert!(!find(&discovery, |_| true).needs_password);
        host.signal("KILL");
        eventually(|| discovery.matches().is_empty().then_some(()));
    });
}

#[test]
fn a_match_is_found_on_a_wire_with_only_link_local_addresses() {
    in_household(|neighbour| {
        ip("-4 address flush dev wire");
        neighbour.ip("-4 address flush dev wire");
        let (discovery, _host) = (LanDiscovery::start().unwrap(), neighbour.host(""));
        let found = find(&discovery, |found| found.ping.is_some());
        assert!(found.invitation.to_string().starts_with("[fe80:"), "{found:?}");
        join(&found, folder().path()).unwrap();
    });
}

#[test]
fn a_server_is_listed_at_the_address_that_it_is_bound_to() {
    in_household(|neighbour| {
        neighbour.ip("address add 192.168.77.3/24 dev wire");
        let _hosts = ["--name One --bind 192.168.77.3:1", "--name Any --bind 0.0.0.0:2"]
            .map(|flags| neighbour.host(flags));
        let discovery = LanDiscovery::start().unwrap();
        let at = |name| find(&discovery, |found| found.name == name && found.ping.is_some());
        assert_eq!(at("One").invitation.to_string(), "192.168.77.3:1");
        assert_eq!(at("Any").invitation.to_string(), "192.168.77.2:2");
    });
}

#[test]
fn nothing_is_announced_from_loopback_or_with_no_lan() {
    in_household(|neighbour| {
        let wire = tap_wire();
        let binds = ["--bind 127.0.0.1:1", "--bind [::1]:2", "--bind [::ffff:127.0.0.1]:3"];
        let _quiet = [binds[0], binds[1], binds[2], "--no-lan"].map(|flags| neighbour.host(flags));
        let mut ports = neighbour.udp_ports();
        ports.sort();
        assert_eq!(ports, [1, 2, 3, 7667]);

        // A server that does announce, twice and a second apart, shows that the tap works.
        let _loud = neighbour.host("--name Loud --bind [::]:4");
        for _ in 0..2 {
            assert!(holds(&overhear(&wire), b"name=Loud"));
        }
    });
}

#[test]
fn the_printed_invitation_works_from_another_machine() {
    in_household(|neighbour| {
        // Of two networks, the invitation names the one with the default route.
        neighbour.ip("link add name dock type veth peer name pier");
        neighbour.ip("address add 10.1.0.1/24 dev dock");
        neighbour.ip("link set pier up");
        neighbour.ip("link set dock up");
        let host = neighbour.host("--no-lan");
        let invitation: Invitation = host.directions.parse().unwrap();
        assert_eq!(invitation.address().to_string(), format!("{THERE}:7667"));
        assert_eq!(invitation.fingerprint().unwrap().to_string(), host.printed("with the key "));
        let data_dir = folder();
        Pilot::join(&invitation.to_string(), Options::default().data_dir(data_dir.path())).unwrap();

        neighbour.ip("route replace default via 10.1.0.2");
        let host = neighbour.host("--no-lan --bind [::]:1");
        assert!(host.directions.contains("tallyho://10.1.0.1:1/"), "{}", host.directions);
    });
}

#[test]
fn a_server_that_cannot_announce_warns_and_goes_on() {
    in_household(|neighbour| {
        // This one takes the mDNS port of both IP versions, and shares it with nobody.
        let _squatter = neighbour.host("--no-lan --bind [::]:5353");
        let (host, data_dir) = (neighbour.host(""), folder());
        Pilot::join(&THERE.to_string(), Options::default().data_dir(data_dir.path())).unwrap();
        let ended = host.signal("TERM");
        assert!(ended.status.success() && ended.stderr.contains("cannot announce"), "{ended:?}");
    });
}

#[test]
fn an_announced_key_never_replaces_a_pin() {
    in_household(|neighbour| {
        let (discovery, data_dir) = (LanDiscovery::start().unwrap(), folder());
        let at = |name| find(&discovery, |found| found.name == name && found.ping.is_some());
        let first = neighbour.host("--name First --bind 0.0.0.0:7667");
        join(&at("First"), data_dir.path()).unwrap();
        let pins = || fs::read_to_string(data_dir.path().join("pins.toml")).unwrap();
        let pinned = pins();
        first.signal("TERM");

        let second = neighbour.host("--name Second --bind 0.0.0.0:7667");
        let error = join(&at("Second"), data_dir.path()).err().unwrap();
        let shown = second.printed("with the key ").parse().unwrap();
        assert_eq!((trouble(&error), pins()), (Trouble::KeyChanged { shown }, pinned));
    });
}

#[test]
fn a_stranger_must_have_the_key_that_was_announced() {
    in_household(|neighbour| {
        let (_host, daemon) = (neighbour.host("--no-lan"), ServiceDaemon::new().unwrap());
        claim(
            &daemon,
            THERE,
            7667,
            &[("protocol", &VERSION.to_string()), ("key", &"0".repeat(64))],
        );
        let found = find(&LanDiscovery::start().unwrap(), |_| true);
        let error = join(&found, folder().path()).err().unwrap();
        assert!(matches!(trouble(&error), Trouble::KeyChanged { .. }), "{error}");
    });
}

#[test]
fn announcements_are_cleaned_and_only_so_many_are_kept() {
    in_household(|_| {
        let (discovery, daemon) = (LanDiscovery::start().unwrap(), ServiceDaemon::new().unwrap());
        let (key, long) = ("0".repeat(64), "w".repeat(200));
        claim(&daemon, HERE, 1, &[("name", "Keyless"), ("protocol", "1")]);
        let odd = [("name", "a\x1b[2J\n\u{202e}b"), ("world", &long), ("people", "-1")];
        let known = [("protocol", "4000000000"), ("key", &key)];
        claim(&daemon, HERE, 2, &[&odd[..], &known].concat());
        let found = find(&discovery, |_| true);
        assert_eq!((found.name.as_str(), found.world.len(), found.people), ("a[2J b", 24, 0));
        assert!(!found.same_version && found.ping.is_none());

        (3..100).for_each(|port| claim(&daemon, HERE, port, &known));
        eventually(|| (discovery.matches().len() >= 64).then_some(()));
        // A listed match can still change, and the news comes after all the others.
        claim(&daemon, HERE, 2, &[&[("name", "Last")][..], &known].concat());
        find(&discovery, |found| found.name == "Last");
        assert_eq!(discovery.matches().len(), 64);
        assert!(discovery.matches().iter().all(|found| found.name != "Keyless"));
    });
}

#[test]
fn a_game_finds_its_own_match_and_leaves_no_thread_or_socket_behind() {
    in_household(|_| {
        let threads = || fs::read_dir("/proc/self/task").unwrap().count();
        let (before, data_dir) = (threads(), folder());
        let flags = ["--http", "off", "--fill", "0", "--data-dir", text(data_dir.path())];
        let (server, discovery) = (Server::start(flags).unwrap(), LanDiscovery::start().unwrap());
        find(&discovery, |found| found.invitation.to_string() == format!("{HERE}:7667"));
        assert!(udp_ports_of("self").contains(&MDNS_PORT));
        drop((server, discovery));
        eventually(|| (threads() == before && udp_ports_of("self").is_empty()).then_some(()));
    });
}
