//! The loads on a directory: relaying a full match, and listing many.

use std::net::{Ipv4Addr, SocketAddr, UdpSocket};
use std::thread::sleep;
use std::time::{Duration, Instant};

use tallyho_protocol::directory::{
    Call, Cookie, MAX_PACKET_BYTES, MatchId, MatchSummary, Nonce, Packet, Register, Signal,
    relayed_packet,
};
use tallyho_sim::text::MAX_NAME_CHARS;
use tallyho_transport::quic::Key;
use tempfile::TempDir;

use crate::loads::{CROWD, LEAVING_SECONDS, SETTLING_SECONDS, lost, number};
use crate::programs::{DedicatedServer, Program, http_get};
use crate::table::Bound::{self, AtLeast, AtMost};
use crate::table::Table;

const LIST_AT: &str = "The list is at http://";
const NONCE: Nonce = Nonce([1; 8]);
const RENEWAL_INTERVAL: Duration = Duration::from_secs(5);
const RENEWALS: u32 = 6;
const LISTED: u32 = 10_000;
/// The size of an ordinary snapshot. At this interval, they stay within a pilot's cap.
const PROBE: [u8; 300] = [1; 300];
const PROBE_INTERVAL: Duration = Duration::from_millis(10);

struct Directory {
    process: Program,
    udp: SocketAddr,
    http: String,
    _data: TempDir,
}

impl Directory {
    fn start(flags: &str) -> Directory {
        let data = TempDir::new().unwrap();
        let flags = format!("directory --bind 127.0.0.1:0 --http 127.0.0.1:0 {flags}");
        let mut process = Program::start("tallyho-server", &flags, &data);
        let banner = process.banner(LIST_AT);
        let udp = banner.word_after("listens on").unwrap().parse().unwrap();
        Directory { process, udp, http: banner.http_address(LIST_AT), _data: data }
    }

    fn metric(&self, name: &str) -> f64 {
        let metrics = http_get(&self.http, "/metrics").unwrap();
        let (_, rest) = metrics.split_once(&format!("\ntallyho_directory_{name} ")).unwrap();
        rest.lines().next().unwrap().parse().unwrap()
    }

    fn socket_at(&self, ip: Ipv4Addr, port: u16) -> UdpSocket {
        let socket = UdpSocket::bind((ip, port)).unwrap();
        socket.set_read_timeout(Some(Duration::from_secs(1))).unwrap();
        socket.connect(self.udp).unwrap();
        socket
    }
}

/// Sends a request, and again if it is challenged. Returns the answer.
fn ask(socket: &UdpSocket, cookie: &mut Cookie, request: impl Fn(Cookie) -> Signal) -> Signal {
    let mut buffer = [0; MAX_PACKET_BYTES];
    loop {
        socket.send(&request(*cookie).to_packet()).unwrap();
        let length = socket.recv(&mut buffer).expect("the directory answers");
        match Packet::decode(&buffer[..length]).unwrap() {
            Packet::Signal(Signal::Challenge(_, given)) => *cookie = given,
            Packet::Signal(answer) => return answer,
            other => panic!("{other:?}"),
        }
    }
}

/// A host that registers, with the longest texts allowed, and has no match behind it.
struct Host {
    key: Key,
    cookie: Cookie,
}

impl Host {
    fn new() -> Host {
        Host { key: Key::generate(), cookie: Cookie::default() }
    }

    fn register(&mut self, socket: &UdpSocket) {
        let text = || "𠀋".repeat(MAX_NAME_CHARS);
        let answer = ask(socket, &mut self.cookie, |cookie| {
            let summary = MatchSummary {
                protocol: tallyho_protocol::VERSION,
                name: text(),
                mode: text(),
                mode_title: text(),
                world: text(),
                people: 1,
                max_pilots: 32,
                needs_password: false,
            };
            Signal::Register(Box::new(Register {
                nonce: NONCE,
                cookie,
                public_key: self.key.public().0,
                signature: self.key.sign(&Register::signed_bytes(NONCE, cookie)),
                is_first: true,
                summary,
                is_public: true,
                is_relay_only: false,
                local_address: None,
                wants_probes: false,
                is_open: false,
                round_trip_ms: 0,
            }))
        });
        let Signal::Registered(registered) = answer else { panic!("{answer:?}") };
        self.cookie = registered.cookie;
    }
}

/// A socket whose packets come straight back from a thread that does nothing else. No relay can be
/// quicker, so this shows how much of a delay is the machine's.
fn bare_echo() -> UdpSocket {
    let [socket, echo] = [(); 2].map(|()| UdpSocket::bind((Ipv4Addr::LOCALHOST, 0)).unwrap());
    socket.connect(echo.local_addr().unwrap()).unwrap();
    echo.set_read_timeout(Some(RENEWAL_INTERVAL)).unwrap();
    std::thread::spawn(move || {
        let mut buffer = [0; MAX_PACKET_BYTES];
        while let Ok((length, from)) = echo.recv_from(&mut buffer) {
            echo.send_to(&buffer[..length], from).unwrap();
        }
    });
    socket
}

/// In ms, with both crossings of loopback, and both waits for a core.
fn time_a_packet(packet: &[u8], from: &UdpSocket, to: &UdpSocket) -> f64 {
    let mut buffer = [0; MAX_PACKET_BYTES];
    let sent = Instant::now();
    from.send(packet).unwrap();
    let length = to.recv(&mut buffer).expect("nothing is lost");
    let time = sent.elapsed();
    assert_eq!(buffer[..length], *packet);
    time.as_secs_f64() * 1e3
}

/// Passes packets to and fro between a host and a pilot of this thread's own, and by turns through
/// a [`bare_echo`]. Returns the times of each kind, in order of size.
fn time_the_relay(directory: &Directory) -> [Vec<f64>; 2] {
    let ends = [(); 2].map(|()| directory.socket_at(Ipv4Addr::LOCALHOST, 0));
    let mut buffer = [0; MAX_PACKET_BYTES];
    let mut host = Host::new();
    host.register(&ends[0]);
    let wanted = MatchId::Key(host.key.fingerprint().0);
    let call = |cookie| Signal::Call(Call { nonce: NONCE, cookie, wanted, is_joining: true });
    let Signal::Introduced(introduced) = ask(&ends[1], &mut Cookie::default(), call) else {
        panic!("the directory has refused a call")
    };
    ends[0].recv(&mut buffer).expect("the host is told of the call");
    let packet = relayed_packet(introduced.ticket, &PROBE);
    let echo = bare_echo();
    let (mut relayed, mut echoed) = (Vec::new(), Vec::new());
    for _ in 0..RENEWALS {
        let began = Instant::now();
        while began.elapsed() < RENEWAL_INTERVAL {
            let sender = relayed.len() % 2;
            sleep(PROBE_INTERVAL / 2);
            relayed.push(time_a_packet(&packet, &ends[sender], &ends[1 - sender]));
            sleep(PROBE_INTERVAL / 2);
            echoed.push(time_a_packet(&packet, &echo, &echo));
        }
        host.register(&ends[0]);
    }
    [relayed, echoed].map(|mut times| {
        times.sort_by(f64::total_cmp);
        times
    })
}

pub fn relay(table: &mut Table) {
    for count in [16, CROWD] {
        table.load(&format!("{count} pilots, relayed"));
        let directory = Directory::start("--max-relayed-per-ip 300 --relay-total-mbps 180");
        let server = DedicatedServer::start(&format!(
            "--directory {} --relay-only --fill {count} --round-seconds 0 --score-limit 0",
            directory.udp
        ));
        while directory.metric("matches{kind=\"private\"}") == 0.0 {
            sleep(PROBE_INTERVAL);
        }
        let seconds = SETTLING_SECONDS + (RENEWAL_INTERVAL * RENEWALS).as_secs() + LEAVING_SECONDS;
        let pilots = server.start_pilots(count, seconds);
        sleep(Duration::from_secs(SETTLING_SECONDS));
        let totals = || [directory.process.cpu_seconds(), directory.metric("relayed_bytes_total")];
        let before = totals();
        let began = Instant::now();
        let [times, echoed] = time_the_relay(&directory);
        let after = totals();
        let [cores, bytes_per_s] =
            [0, 1].map(|index| (after[index] - before[index]) / began.elapsed().as_secs_f64());
        let report = pilots.report();
        assert_eq!(report["routes"]["relayed"], report["joined"]);
        table.row("through the relay, p50, ms", times[times.len() / 2], 2, Bound::None);
        table.row("through the relay, p99, ms", times[times.len() * 99 / 100], 2, AtMost(1.0));
        table.row("through a bare echo, p99, ms", echoed[echoed.len() * 99 / 100], 2, Bound::None);
        table.row("directory, cores", cores, 2, AtMost(0.5));
        table.row("directory, sent, Mbit/s", bytes_per_s * 8e-6, 1, Bound::None);
        table.row(
            "packets beyond a pilot's cap",
            directory.metric("capped_packets_total"),
            0,
            AtMost(0.0),
        );
        table.row("snapshots a second", number(&report, "/snapshots_per_s"), 1, AtLeast(29.0));
        table.row("refused or dropped", lost(count, &report), 0, AtMost(0.0));
    }
}

/// Each host has a loopback address of its own, and the list is fetched twice a second, as often as one address may.
pub fn listed(table: &mut Table) {
    table.load("10,000 listed matches");
    let directory = Directory::start("");
    let mut hosts = Vec::from_iter((0..LISTED).map(|_| (Host::new(), 0)));
    let began = Instant::now();
    for renewal in 0..RENEWALS {
        for (index, (host, port)) in (0..).zip(&mut hosts) {
            let due = RENEWAL_INTERVAL * renewal + RENEWAL_INTERVAL * index / LISTED;
            sleep(due.saturating_sub(began.elapsed()));
            let ip = Ipv4Addr::from(u32::from(Ipv4Addr::new(127, 1, 0, 0)) + index);
            let socket = directory.socket_at(ip, *port);
            *port = socket.local_addr().unwrap().port();
            host.register(&socket);
            if index % (LISTED / 10) == 0 {
                http_get(&directory.http, "/servers").unwrap();
            }
        }
    }
    let cores = directory.process.cpu_seconds() / began.elapsed().as_secs_f64();
    table.row("listed", directory.metric("matches{kind=\"listed\"}"), 0, AtLeast(LISTED.into()));
    table.row("directory, peak MB", directory.process.peak_mb(), 0, AtMost(100.0));
    table.row("directory, cores", cores, 2, Bound::None);
}
