//! Splits a long packet into two messages, and joins them again.
//!
//! QUIC needs packets of 1,200 bytes, and a WebTransport datagram, being inside such a packet, holds
//! less. Each message starts with one byte: 0 for a whole packet, or else two bits for which half it
//! is and six for the packet's number.

/// Some browsers allow no datagram over 1,024 bytes.
pub const MAX_MESSAGE_BYTES: usize = 1000;

const WHOLE: u8 = 0;
const FIRST_HALF: u8 = 0x40;
const SECOND_HALF: u8 = 0x80;
const NUMBER_BITS: u8 = 0x3f;

#[derive(Debug, Default)]
pub(super) struct Splitter {
    number: u8,
}

impl Splitter {
    pub fn split(&mut self, packet: &[u8]) -> Vec<Vec<u8>> {
        let message = |header: u8, body: &[u8]| [&[header], body].concat();
        if packet.len() < MAX_MESSAGE_BYTES {
            return vec![message(WHOLE, packet)];
        }
        self.number = (self.number + 1) & NUMBER_BITS;
        let (first, second) = packet.split_at(packet.len() / 2);
        vec![message(FIRST_HALF | self.number, first), message(SECOND_HALF | self.number, second)]
    }
}

#[derive(Default)]
pub(super) struct Reassembler {
    /// The latest half whose partner has not come, and its header.
    waiting: Option<(u8, Vec<u8>)>,
}

impl Reassembler {
    /// Returns the packet that this message completes, if any. Halves may come in either order.
    pub fn add(&mut self, message: &[u8]) -> Option<Vec<u8>> {
        let (&header, body) = message.split_first().filter(|(_, body)| !body.is_empty())?;
        if header == WHOLE {
            return Some(body.to_vec());
        }
        let partner_header = header ^ (FIRST_HALF | SECOND_HALF);
        match self.waiting.take().filter(|(waiting, _)| *waiting == partner_header) {
            Some((_, first)) if header & SECOND_HALF != 0 => Some([&first, body].concat()),
            Some((_, second)) => Some([body, &second].concat()),
            None => {
                self.waiting = Some((header, body.to_vec()));
                None
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn packet(length: usize) -> Vec<u8> {
        (0..length).map(|index| (index * 7 + length) as u8).collect()
    }

    #[test]
    fn a_packet_of_any_length_comes_through_in_short_messages_in_either_order() {
        let mut splitter = Splitter::default();
        let mut reassembler = Reassembler::default();
        for length in 1..=1500 {
            let mut messages = splitter.split(&packet(length));
            assert!(messages.iter().all(|message| message.len() <= MAX_MESSAGE_BYTES));
            if length % 3 == 0 {
                messages.reverse();
            }
            let packets = Vec::from_iter(messages.iter().filter_map(|one| reassembler.add(one)));
            assert_eq!(packets, [packet(length)]);
        }
    }

    #[test]
    fn a_lost_half_costs_only_its_own_packet() {
        let mut splitter = Splitter::default();
        let mut reassembler = Reassembler::default();
        let mut messages =
            [1200, 1201, 1202].map(|length| splitter.split(&packet(length))).concat();
        messages.drain(1..=2);
        let packets = Vec::from_iter(messages.iter().filter_map(|one| reassembler.add(one)));
        assert_eq!(packets, [packet(1202)]);
    }
}
