//! Feeds arbitrary bytes to the decoder of a directory's packets. Whatever it accepts must survive
//! being sent again.
#![no_main]

use libfuzzer_sys::fuzz_target;
use tallyho_protocol::directory::{Code, Packet, Signal, relayed_packet, version_notice};

fuzz_target!(|bytes: &[u8]| {
    check_packet(bytes);
    // With the header given, no time is spent on finding it.
    check_packet(&[&version_notice(), bytes].concat());
    if let Ok(code) = String::from_utf8_lossy(bytes).parse::<Code>() {
        assert_eq!(code.to_string().parse(), Ok(code));
    }
});

fn check_packet(bytes: &[u8]) {
    match Packet::decode(bytes) {
        Ok(Packet::Relayed(ticket, payload)) => assert_eq!(relayed_packet(ticket, payload), bytes),
        Ok(Packet::Signal(mut signal)) => {
            // The directory passes this on, so it must still be valid afterwards.
            if let Signal::Register(register) = &mut signal {
                register.summary = register.summary.clone().sanitised();
            }
            assert_eq!(Packet::decode(&signal.to_packet()).unwrap(), Packet::Signal(signal));
        }
        Ok(Packet::OtherVersion { is_notice: false }) => {
            assert!(version_notice().len() < bytes.len())
        }
        Ok(Packet::OtherVersion { is_notice: true }) | Err(_) => {}
    }
}
