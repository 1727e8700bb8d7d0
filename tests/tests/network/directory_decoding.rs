//! Property tests of the decoder of a directory's packets, which anyone on the internet can reach.

use std::net::SocketAddr;

use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::RngSeed;
use tallyho_protocol::directory::*;
use tallyho_sim::text::{MAX_NAME_CHARS, printable};

prop_compose! {
    fn summary()(
        [name, mode, mode_title, world] in prop::array::uniform4("(?s).{0,24}"),
        protocol: u32,
        counts: [u16; 2],
        needs_password: bool,
    ) -> MatchSummary {
        let people = counts[0].min(counts[1]);
        let max_pilots = counts[1];
        MatchSummary { protocol, name, mode, mode_title, world, people, max_pilots, needs_password }
    }
}

fn address() -> impl Strategy<Value = SocketAddr> + Clone {
    any::<(std::net::IpAddr, u16)>().prop_map(SocketAddr::from)
}

prop_compose! {
    /// One of every kind.
    fn signals()(
        secrets: [[u8; 8]; 3],
        key: [u8; 32],
        number: u64,
        flags: [bool; 5],
        summary in summary(),
        words in "(?s).{0,48}",
        pilot in address(),
        local_address in prop::option::of(address()),
        web in prop_oneof![
            Just(WebAddress::None),
            any::<u16>().prop_map(WebAddress::Port),
            "https://[!-~]{1,200}/".prop_map(WebAddress::Url),
        ],
    ) -> Vec<Signal> {
        let nonce = Nonce(secrets[0]);
        let cookie = Cookie(secrets[1]);
        let ticket = Ticket(secrets[2]);
        let code = Code::from_number(number);
        let [is_first, is_public, is_relay_only, wants_probes, is_open] = flags;
        let wanted = if is_first { MatchId::Key(key) } else { MatchId::Code(code) };
        let listings = vec![Listing { key, summary: summary.clone() }; 2];
        let register = Register {
            nonce, cookie, public_key: key, signature: [key; 2], is_first, summary, is_public,
            is_relay_only, local_address, wants_probes, is_open, round_trip_ms: number as u16,
        };
        let registered = Registered {
            nonce, cookie, code, is_removed: is_open, probe_port: pilot.port(), web,
            relay_kbps: number as u32,
        };
        let introduced = Introduced {
            nonce, ticket, key, public_address: Some(pilot), local_address, is_open,
            relay_refusal: is_first.then(|| words.clone()),
        };
        vec![
            Signal::Challenge(nonce, cookie),
            Signal::Refused(nonce, words.clone()),
            Signal::Register(Box::new(register)),
            Signal::Registered(registered),
            Signal::Probe(nonce, Reachability::Punching),
            Signal::Capped(nonce, number as u32),
            Signal::Withdraw(nonce, key),
            Signal::Call(Call { nonce, cookie, wanted, is_joining: is_open }),
            Signal::Introduced(introduced),
            Signal::Introduction(Introduction { nonce, ticket, pilot, is_browser: is_open }),
            Signal::Punch(ticket),
            Signal::Ping(ticket, number as u32),
            Signal::Pong(ticket, number as u32),
            Signal::HangUp(ticket),
            Signal::List(nonce, cookie, words),
            Signal::ListPage(ListPage { nonce, total: 2, listings }),
        ]
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_signal_arrives_whole_or_not_at_all(signals in signals(), cut: Index, extra: u8) {
        for signal in signals {
            let packet = signal.to_packet();
            prop_assert_eq!(Packet::decode(&packet).ok(), Some(Packet::Signal(signal)));
            prop_assert!(Packet::decode(&packet[..cut.index(packet.len())]).is_err());
            prop_assert!(Packet::decode(&[&packet[..], &[extra]].concat()).is_err());
        }
    }

    #[test]
    fn a_damaged_signal_is_refused_or_can_be_sent_again(
        signals in signals(),
        changes in prop::collection::vec(any::<(Index, u8)>(), 1..4),
    ) {
        for mut packet in signals.iter().map(Signal::to_packet) {
            changes.iter().for_each(|(index, byte)| *index.get_mut(&mut packet) = *byte);
            if let Ok(Packet::Signal(signal)) = Packet::decode(&packet) {
                let resent = signal.to_packet();
                prop_assert_eq!(Packet::decode(&resent).ok(), Some(Packet::Signal(signal)));
            }
        }
    }

    #[test]
    fn a_relayed_packet_is_carried_unchanged_up_to_the_limit(ticket: [u8; 8], byte: u8, length in 0..1600usize) {
        let payload = vec![byte; length];
        let packet = relayed_packet(Ticket(ticket), &payload);
        let fits = (1..=MAX_PACKET_BYTES - RELAY_HEADER_BYTES).contains(&length);
        let expected = fits.then_some(Packet::Relayed(Ticket(ticket), &payload));
        prop_assert_eq!(Packet::decode(&packet).ok(), expected);
    }

    #[test]
    fn a_sanitised_summary_is_printable_and_can_be_listed(summary in summary()) {
        let summary = summary.sanitised();
        prop_assert!(!summary.name.is_empty());
        for text in [&summary.name, &summary.mode, &summary.mode_title, &summary.world] {
            prop_assert_eq!(&printable(text, MAX_NAME_CHARS), text);
        }
        let listings = vec![Listing { key: [0; 32], summary }];
        let page = Signal::ListPage(ListPage { nonce: Nonce([0; 8]), total: 1, listings });
        prop_assert!(Packet::decode(&page.to_packet()).is_ok());
    }
}

#[test]
fn a_directory_cannot_make_a_host_show_a_link_that_is_no_web_address() {
    for url in ["javascript:alert(1)//", "file:///etc/", "http://example.org/\u{1b}[2J/"] {
        let registered = Registered {
            nonce: Nonce([0; 8]),
            cookie: Cookie::default(),
            code: Code::from_number(1),
            is_removed: false,
            probe_port: 9,
            web: WebAddress::Url(url.to_owned()),
            relay_kbps: 300,
        };
        assert!(Packet::decode(&Signal::Registered(registered).to_packet()).is_err(), "{url}");
    }
}
