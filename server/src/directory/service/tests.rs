//! What a directory promises to those who trust it. Time is simulated, and a packet may claim any source.

use tallyho_protocol::directory::{MAX_LISTED, MatchSummary};

use super::*;
use crate::directory::list::List;

const LIMITS: DirectoryLimits = DirectoryLimits {
    max_matches: 1000,
    max_matches_per_ip: 2,
    max_relayed_per_ip: 2,
    relay_kbps: 100,
    relay_total_mbps: 1,
};
const HOST: &str = "203.0.113.1:7667";
const PILOT: &str = "203.0.113.2:4000";
const STRANGER: &str = "203.0.113.3:4000";

fn at(address: &str) -> SocketAddr {
    address.parse().unwrap()
}

/// One run of a server.
struct Host {
    key: Arc<Key>,
    address: SocketAddr,
    register: Register,
}

impl Host {
    fn new(address: &str) -> Host {
        Host::with_key(Arc::new(Key::generate()), address)
    }

    fn with_key(key: Arc<Key>, address: &str) -> Host {
        let summary = MatchSummary {
            protocol: tallyho_protocol::VERSION,
            name: "Dawn patrol".to_owned(),
            mode: "ffa".to_owned(),
            mode_title: "Free for all".to_owned(),
            world: "islands".to_owned(),
            people: 0,
            max_pilots: 32,
            needs_password: false,
        };
        let register = Register {
            nonce: Nonce(tallyho_transport::directory_socket::unguessable()),
            cookie: Cookie::default(),
            public_key: key.public().0,
            signature: [[0; 32]; 2],
            is_first: true,
            summary,
            is_public: false,
            is_relay_only: false,
            local_address: Some(at("192.168.1.2:7667")),
            wants_probes: false,
            is_open: false,
            round_trip_ms: 0,
        };
        Host { key, address: at(address), register }
    }

    fn id(&self) -> MatchId {
        MatchId::Key(self.key.fingerprint().0)
    }

    fn signed(&self, cookie: Cookie) -> Signal {
        let signature = self.key.sign(&Register::signed_bytes(self.register.nonce, cookie));
        Signal::Register(Box::new(Register { cookie, signature, ..self.register.clone() }))
    }
}

struct Directory {
    service: Service,
    now: Instant,
    calls: u64,
}

impl Directory {
    fn new() -> Directory {
        Directory::with(&Key::generate(), LIMITS)
    }

    fn with(key: &Key, limits: DirectoryLimits) -> Directory {
        let service = Service::new(key, limits, Vec::new(), 9, WebAddress::None);
        Directory { service, now: Instant::now(), calls: 0 }
    }

    fn pass(&mut self, seconds: u64) {
        self.now += Duration::from_secs(seconds);
        self.service.forget_expired(self.now);
    }

    fn receive(&mut self, from: SocketAddr, bytes: &[u8]) -> Vec<Output> {
        self.service.receive(from, bytes, self.now)
    }

    /// The last signal that is sent back. A refusal is the error.
    fn ask(&mut self, from: SocketAddr, signal: &Signal) -> Result<Signal, String> {
        let outputs = self.receive(from, &signal.to_packet());
        let answer = outputs.iter().rev().find_map(|output| match output {
            Output::Udp(to, bytes) if *to == from => Packet::decode(bytes).ok(),
            _ => None,
        });
        match answer {
            Some(Packet::Signal(Signal::Refused(_, words))) => Err(words),
            Some(Packet::Signal(signal)) => Ok(signal),
            other => panic!("{other:?}"),
        }
    }

    fn cookie(&mut self, from: SocketAddr) -> Cookie {
        match self.ask(from, &Signal::List(Nonce([1; 8]), Cookie::default(), String::new())) {
            Ok(Signal::Challenge(_, cookie)) => cookie,
            other => panic!("{other:?}"),
        }
    }

    fn register(&mut self, host: &mut Host) -> Result<Registered, String> {
        let cookie = self.cookie(host.address);
        let Signal::Registered(registered) = self.ask(host.address, &host.signed(cookie))? else {
            panic!("no acceptance")
        };
        host.register.is_first = false;
        Ok(registered)
    }

    fn call(&mut self, from: &str, wanted: MatchId) -> Result<Introduced, String> {
        self.calls += 1;
        let nonce = Nonce(self.calls.to_le_bytes());
        let call = Call { nonce, cookie: self.cookie(at(from)), wanted, is_joining: true };
        let Signal::Introduced(introduced) = self.ask(at(from), &Signal::Call(call))? else {
            panic!("no introduction")
        };
        Ok(introduced)
    }

    /// Where a packet of play is sent on to, unchanged.
    fn relay(&mut self, from: &str, ticket: Ticket, payload: &[u8]) -> Vec<SocketAddr> {
        let packet = relayed_packet(ticket, payload);
        let outputs = self.receive(at(from), &packet).into_iter();
        let destination = |output| match output {
            Output::Udp(to, bytes) if bytes == packet => Some(to),
            _ => None,
        };
        outputs.filter_map(destination).collect()
    }

    fn address_of(&self, host: &Host) -> Option<SocketAddr> {
        self.service.registry.find(host.id()).map(|found| found.address)
    }
}

fn with_a_host() -> (Directory, Host, Code) {
    let mut directory = Directory::new();
    let mut host = Host::new(HOST);
    let code = directory.register(&mut host).unwrap().code;
    (directory, host, code)
}

fn refused<T>(refusal: Refusal) -> Result<T, String> {
    Err(refusal.to_string())
}

#[test]
fn an_unproved_address_gets_less_than_it_sent_and_nobody_else_gets_anything() {
    let (mut directory, host, code) = with_a_host();
    let ticket = directory.call(PILOT, host.id()).unwrap().ticket;
    let nonce = host.register.nonce;
    // This cookie is good, but for another address.
    let cookie = directory.cookie(at(PILOT));
    let call = |wanted| Signal::Call(Call { nonce, cookie, wanted, is_joining: true });
    let signals = [
        Host::new(STRANGER).signed(cookie),
        call(host.id()),
        call(MatchId::Code(code)),
        Signal::List(nonce, cookie, String::new()),
        Signal::Ping(ticket, 0),
        Signal::Pong(ticket, 0),
        Signal::HangUp(ticket),
        Signal::Withdraw(nonce, host.key.fingerprint().0),
        Signal::Challenge(nonce, cookie),
    ];
    let mut answers = 0;
    for packet in signals.iter().map(Signal::to_packet).chain([relayed_packet(ticket, b"play")]) {
        let cut = (0..=packet.len()).map(|length| packet[..length].to_vec());
        let changed = (0..packet.len()).map(|index| {
            let mut changed = packet.clone();
            changed[index] ^= 1;
            changed
        });
        for bytes in cut.chain(changed) {
            match &directory.receive(at(STRANGER), &bytes)[..] {
                [] => {}
                [Output::Udp(to, answer)] if *to == at(STRANGER) && answer.len() < bytes.len() => {
                    assert_eq!(directory.receive(*to, answer), [], "two would talk for ever");
                    answers += 1;
                }
                outputs => panic!("{bytes:?} got {outputs:?}"),
            }
        }
    }
    assert!(answers > 100);
    assert_eq!(directory.service.registry.all().len(), 1);
    assert_eq!(directory.relay(PILOT, ticket, b"play"), [at(HOST)]);
}

#[test]
fn a_cookie_lapses_and_a_copied_registration_is_useless_elsewhere() {
    let (mut directory, host, _) = with_a_host();
    let own_cookie = directory.cookie(host.address);
    let Signal::Register(mut copy) = host.signed(own_cookie) else { unreachable!() };
    copy.cookie = directory.cookie(at(STRANGER));
    copy.is_first = true;
    assert_eq!(
        directory.ask(at(STRANGER), &Signal::Register(copy)),
        refused(Refusal::BadSignature)
    );
    assert_eq!(directory.address_of(&host), Some(host.address));

    directory.pass(61);
    let answer = directory.ask(host.address, &host.signed(own_cookie));
    assert!(matches!(answer, Ok(Signal::Challenge(..))), "{answer:?}");
}

#[test]
fn a_code_belongs_to_a_key_and_outlasts_both_restarts() {
    let key = Key::generate();
    let mut directory = Directory::with(&key, LIMITS);
    let mut first = Host::new(HOST);
    let code = directory.register(&mut first).unwrap().code;
    assert_ne!(directory.register(&mut Host::new(HOST)).unwrap().code, code);

    let mut restarted = Host::with_key(first.key.clone(), STRANGER);
    assert_eq!(directory.register(&mut restarted).unwrap().code, code);
    assert_eq!(directory.register(&mut first), refused(Refusal::KeyInUse));
    assert_eq!(directory.address_of(&first), Some(at(STRANGER)));

    assert_eq!(Directory::with(&key, LIMITS).register(&mut restarted).unwrap().code, code);
    assert_ne!(Directory::new().register(&mut restarted).unwrap().code, code);
}

#[test]
fn a_match_is_forgotten_within_half_a_minute_of_silence_or_at_once_if_it_withdraws() {
    let (mut directory, mut host, _) = with_a_host();
    for _ in 0..10 {
        directory.pass(20);
        assert!(directory.address_of(&host).is_some());
        directory.register(&mut host).unwrap();
    }
    directory.pass(25);
    assert_eq!(directory.call(PILOT, host.id()), refused(Refusal::NoSuchMatch));

    directory.register(&mut host).unwrap();
    let withdrawal = |nonce| Signal::Withdraw(nonce, host.key.fingerprint().0).to_packet();
    directory.receive(host.address, &withdrawal(Nonce([0; 8])));
    assert!(directory.address_of(&host).is_some());
    directory.receive(host.address, &withdrawal(host.register.nonce));
    assert!(directory.address_of(&host).is_none());
}

#[test]
fn ten_wrong_codes_hold_back_a_whole_site_even_from_the_right_one_but_not_from_an_invitation() {
    let (mut directory, host, code) = with_a_host();
    let guesser = |number: u64| format!("[2001:db8:0:{number}::1]:9");
    for number in 0..10 {
        let guess = MatchId::Code(Code::from_number(number));
        for _ in 0..3 {
            assert_eq!(directory.call(&guesser(number), guess), refused(Refusal::NoSuchMatch));
        }
    }
    assert_eq!(directory.call(&guesser(11), MatchId::Code(code)), refused(Refusal::Guessing));
    let by_browser =
        directory.service.look_up_for_browser(at(&guesser(12)).ip(), code, directory.now);
    assert_eq!(by_browser.err(), Some(Refusal::Guessing));
    assert!(directory.call(&guesser(13), host.id()).is_ok());
    assert!(directory.call(PILOT, MatchId::Code(code)).is_ok());
    directory.pass(7);
    assert!(directory.call(&guesser(14), MatchId::Code(code)).is_ok());
}

#[test]
fn a_hosts_addresses_go_only_to_those_who_may_have_them() {
    let (mut directory, mut host, _) = with_a_host();
    let mut told = |host: &mut Host, pilot| {
        directory.register(host).unwrap();
        let introduced = directory.call(pilot, host.id()).unwrap();
        [introduced.public_address, introduced.local_address]
    };
    let neighbour = "203.0.113.1:4000";
    assert_eq!(told(&mut host, PILOT), [Some(at(HOST)), None]);
    assert_eq!(told(&mut host, neighbour), [Some(at(HOST)), host.register.local_address]);
    host.register.local_address = Some(at(STRANGER));
    assert_eq!(told(&mut host, neighbour), [Some(at(HOST)), None]);
    host.register.local_address = Some(at("192.168.1.2:7667"));
    host.register.is_relay_only = true;
    assert_eq!(told(&mut host, neighbour), [None, None]);
}

#[test]
fn the_relay_serves_only_the_two_ends_and_only_while_both_are_heard() {
    let (mut directory, mut host, _) = with_a_host();
    let ticket = directory.call(PILOT, host.id()).unwrap().ticket;
    assert_eq!(directory.relay(STRANGER, ticket, b"play"), []);
    assert_eq!(directory.relay(PILOT, Ticket([7; 8]), b"play"), []);
    for _ in 0..5 {
        assert_eq!(directory.relay(PILOT, ticket, b"play"), [at(HOST)]);
        assert_eq!(directory.relay(HOST, ticket, b"play"), [at(PILOT)]);
        directory.pass(10);
        directory.register(&mut host).unwrap();
    }
    assert_eq!(directory.relay(HOST, ticket, b"play"), [at(PILOT)]);
    directory.pass(3);
    assert_eq!(directory.relay(HOST, ticket, b"play"), []);
}

#[test]
fn a_pilot_is_relayed_up_to_the_cap_and_the_host_is_told_of_it_once() {
    let (mut directory, host, _) = with_a_host();
    let ticket = directory.call(PILOT, host.id()).unwrap().ticket;
    let packet = relayed_packet(ticket, &[0; 1000]);
    let notice = send(host.address, &Signal::Capped(host.register.nonce, LIMITS.relay_kbps));
    let mut outputs = Vec::new();
    for _ in 0..1000 {
        directory.now += Duration::from_millis(10);
        outputs.extend(directory.receive(host.address, &packet));
    }
    assert_eq!(outputs.iter().filter(|output| **output == notice).count(), 1);
    // Ten seconds' worth, and a burst of two.
    let kbit = (outputs.len() - 1) * (packet.len() + HEADER_BYTES) * 8 / 1000;
    assert!((1180..=1200).contains(&kbit), "{kbit}");
    assert_eq!(directory.relay(PILOT, ticket, b"the other way"), [at(HOST)]);
}

#[test]
fn the_relays_places_are_capped_in_words_and_a_pilot_without_one_may_still_punch() {
    let (mut directory, host, _) = with_a_host();
    let first = directory.call(PILOT, host.id()).unwrap();
    assert_eq!(directory.call(PILOT, host.id()).unwrap().relay_refusal, None);
    let third = directory.call(PILOT, host.id()).unwrap();
    assert_eq!(third.relay_refusal, Some(Refusal::RelayCrowded(2).to_string()));
    assert_eq!(third.public_address, Some(host.address));
    assert_eq!(directory.relay(PILOT, third.ticket, b"play"), []);

    let call_from = |directory: &mut Directory, number| {
        directory.call(&format!("198.51.100.{number}:9"), host.id()).unwrap().relay_refusal
    };
    assert_eq!([1, 2, 3].map(|number| call_from(&mut directory, number)), [None, None, None]);
    assert_eq!(call_from(&mut directory, 4), Some(Refusal::RelayFull(5).to_string()));
    directory.receive(at(PILOT), &Signal::HangUp(first.ticket).to_packet());
    assert_eq!(call_from(&mut directory, 4), None);
}

#[test]
fn matches_are_capped_for_an_address_and_in_all() {
    let mut directory =
        Directory::with(&Key::generate(), DirectoryLimits { max_matches: 3, ..LIMITS });
    let mut first = Host::new(HOST);
    directory.register(&mut first).unwrap();
    directory.register(&mut Host::new(HOST)).unwrap();
    assert_eq!(directory.register(&mut Host::new(HOST)), refused(Refusal::CrowdedAddress(2)));
    directory.register(&mut Host::new(PILOT)).unwrap();
    assert_eq!(directory.register(&mut Host::new(STRANGER)), refused(Refusal::Full(3)));
    directory
        .register(&mut Host::with_key(first.key, HOST))
        .expect("a restart takes its own place");
}

#[test]
fn a_flood_of_calls_is_refused_but_cannot_make_a_neighbours_match_lapse() {
    let (mut directory, mut host, _) = with_a_host();
    let outcomes = Vec::from_iter((0..200).map(|_| directory.call("203.0.113.1:9", host.id())));
    assert_eq!(outcomes.last(), Some(&refused(Refusal::Throttled)));
    directory.register(&mut host).unwrap();
    directory.call(PILOT, host.id()).unwrap();

    let mut fetch_list = || directory.service.allow_web_list(at(PILOT).ip(), 10_000, directory.now);
    assert_eq!((0..100).take_while(|_| fetch_list().is_ok()).count(), 6);
}

#[test]
fn the_list_holds_the_busiest_public_matches_and_a_filter_reaches_the_rest() {
    let (mut directory, _private, _) = with_a_host();
    for number in 0..250 {
        let mut host = Host::new(&format!("198.51.100.{number}:7667"));
        host.register.is_public = true;
        host.register.summary.name = format!("{}\u{1b} É{number}x", "梟".repeat(16));
        host.register.summary.max_pilots = 1024;
        host.register.summary.people = number;
        directory.register(&mut host).unwrap();
    }
    let list = List::new(directory.service.listed());
    let people_listed = |filter: &str| {
        let request =
            ListRequest { from: at(PILOT), nonce: Nonce([1; 8]), filter: filter.to_owned() };
        let listings =
            list.answer(&request).into_iter().flat_map(|packet| match Packet::decode(&packet) {
                Ok(Packet::Signal(Signal::ListPage(page))) => page.listings,
                other => panic!("{other:?}"),
            });
        let safe = listings.inspect(|listing| assert!(!listing.summary.name.contains('\u{1b}')));
        Vec::from_iter(safe.map(|listing| listing.summary.people))
    };
    assert_eq!(people_listed(""), Vec::from_iter((0..250).rev().take(MAX_LISTED)));
    assert_eq!(people_listed("  ISLANDS é7x "), [7]);
    assert_eq!(people_listed("dawn"), [0u16; 0]);
}
