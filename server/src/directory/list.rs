//! The listed matches, sorted and ready to be searched.

use std::cmp::Reverse;
use std::net::SocketAddr;
use std::sync::Arc;

use tallyho_protocol::directory::{Code, ListPage, Listing, MAX_LISTED, Nonce, Signal};
use tallyho_protocol::{Message, encode};
use tallyho_sim::choice::folded;

pub(super) struct ListEntry {
    pub listing: Listing,
    pub code: Code,
    /// Between the host and the directory.
    pub round_trip_ms: u16,
    pub search_text: String,
}

/// It comes from an address that has been proved.
#[derive(Debug, PartialEq)]
pub(super) struct ListRequest {
    pub from: SocketAddr,
    pub nonce: Nonce,
    pub filter: String,
}

#[derive(Default)]
pub(super) struct List(Vec<Arc<ListEntry>>);

impl List {
    /// The matches with the most people come first. Equals stay in the same order from one list to
    /// the next.
    pub fn new(mut entries: Vec<Arc<ListEntry>>) -> List {
        entries.sort_unstable_by_key(|entry| (Reverse(entry.listing.summary.people), entry.code));
        List(entries)
    }

    pub fn count(&self) -> usize {
        self.0.len()
    }

    /// The first [`MAX_LISTED`] whose text has every word of the filter.
    pub fn search(&self, filter: &str) -> Vec<&ListEntry> {
        let filter = folded(filter);
        let has_every_word =
            |entry: &&ListEntry| filter.split(' ').all(|word| entry.search_text.contains(word));
        self.0.iter().map(Arc::as_ref).filter(has_every_word).take(MAX_LISTED).collect()
    }

    /// The packets that answer a request. There is one even if nothing is listed.
    pub fn answer(&self, request: &ListRequest) -> Vec<Vec<u8>> {
        let found = self.search(&request.filter);
        let page = |entries: &[&ListEntry]| {
            let listings = entries.iter().map(|entry| entry.listing.clone()).collect();
            Signal::ListPage(ListPage { nonce: request.nonce, total: found.len() as u16, listings })
        };
        let empty_bytes = encode(&page(&[])).len();
        let mut packets = Vec::new();
        let mut first = 0;
        let mut bytes = empty_bytes;
        for index in 0..found.len() {
            let entry_bytes = encode(&page(&found[index..=index])).len() - empty_bytes;
            if bytes + entry_bytes > Signal::MAX_BYTES {
                packets.push(page(&found[first..index]).to_packet());
                first = index;
                bytes = empty_bytes;
            }
            bytes += entry_bytes;
        }
        packets.push(page(&found[first..]).to_packet());
        packets
    }
}
