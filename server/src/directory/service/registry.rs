//! The matches that are registered. Each has proved its key by a signature, and its address by a cookie.

use std::collections::HashMap;
use std::net::{IpAddr, SocketAddr};
use std::sync::Arc;
use std::time::Duration;

use ring::hmac;
use tallyho_protocol::directory::{Code, Listing, MatchId, Nonce, Register};
use tallyho_server_core::session::Sanction;
use tallyho_server_options::DirectoryLimits;
use tallyho_transport::quic::{Key, PublicKey};
use tokio::time::Instant;

use super::Refusal;
use crate::address_key::{AddressCounts, address_key, site_key};
use crate::directory::list::ListEntry;

/// A host renews every 5 s, so three renewals in a row may be lost.
const LIFETIME: Duration = Duration::from_secs(22);

pub(in crate::directory) struct Registry {
    limits: DirectoryLimits,
    /// A code is a keyed hash of the match's key. So it is the same after any restart, and nobody can
    /// work out a key that would have another's code.
    code_secret: hmac::Key,
    blocks: Vec<Sanction>,
    matches: HashMap<[u8; 32], Match>,
    keys: HashMap<Code, [u8; 32]>,
    counts: AddressCounts,
}

pub(in crate::directory) struct Match {
    pub entry: Arc<ListEntry>,
    pub address: SocketAddr,
    pub nonce: Nonce,
    pub is_open: bool,
    /// The operator has taken this run of the server off the list.
    pub is_removed: bool,
    is_public: bool,
    is_relay_only: bool,
    local_address: Option<SocketAddr>,
    renewed_at: Instant,
}

impl Match {
    pub fn key(&self) -> [u8; 32] {
        self.entry.listing.key
    }

    pub fn is_listed(&self) -> bool {
        self.is_public && !self.is_removed
    }

    pub(super) fn public_address(&self) -> Option<SocketAddr> {
        (!self.is_relay_only).then_some(self.address)
    }

    /// Nothing proves a local address. So it goes only to the host's neighbours, and only if it leads
    /// to no other network.
    pub(super) fn local_address_for(&self, pilot: IpAddr) -> Option<SocketAddr> {
        let is_neighbour = self.public_address()?.ip() == pilot;
        let is_private = |local: &SocketAddr| match local.ip() {
            IpAddr::V4(ip) => ip.is_private() || ip.is_link_local(),
            IpAddr::V6(ip) => ip.is_unique_local(),
        };
        self.local_address.filter(|local| is_neighbour && is_private(local))
    }
}

impl Registry {
    pub(super) fn new(key: &Key, limits: DirectoryLimits, blocks: Vec<Sanction>) -> Registry {
        let code_secret = hmac::sign(&key.secret(), b"codes");
        Registry {
            limits,
            code_secret: hmac::Key::new(hmac::HMAC_SHA256, code_secret.as_ref()),
            blocks,
            matches: HashMap::new(),
            keys: HashMap::new(),
            counts: AddressCounts::default(),
        }
    }

    pub fn all(&self) -> impl ExactSizeIterator<Item = &Match> {
        self.matches.values()
    }

    pub fn find(&self, id: MatchId) -> Option<&Match> {
        match id {
            MatchId::Key(key) => self.matches.get(&key),
            MatchId::Code(code) => self.matches.get(self.keys.get(&code)?),
        }
    }

    /// Whether the same run of the server has already proved its key, from the same address.
    pub(super) fn is_renewal(&self, from: SocketAddr, register: &Register) -> bool {
        let known = self.matches.get(&PublicKey(register.public_key).fingerprint().0);
        known.is_some_and(|known| known.address == from && known.nonce == register.nonce)
    }

    /// The cookie in `register` must be valid for `from`.
    pub(super) fn register(
        &mut self,
        from: SocketAddr,
        register: Register,
        now: Instant,
    ) -> Result<&Match, Refusal> {
        let key = PublicKey(register.public_key).fingerprint().0;
        let code = self.code_of(&key);
        if !self.is_renewal(from, &register) {
            self.admit(from, &register, key, code)?;
        }
        let previous = self.remove(&key).filter(|previous| previous.nonce == register.nonce);
        let summary = register.summary.sanitised();
        let search_text = summary.search_text();
        let listing = Listing { key, summary };
        let entry = ListEntry { listing, code, round_trip_ms: register.round_trip_ms, search_text };
        self.keys.insert(code, key);
        self.counts.add(site_key(from.ip()));
        Ok(self.matches.entry(key).or_insert(Match {
            entry: Arc::new(entry),
            address: from,
            nonce: register.nonce,
            is_open: register.is_open,
            is_removed: previous.is_some_and(|previous| previous.is_removed),
            is_public: register.is_public,
            is_relay_only: register.is_relay_only,
            local_address: register.local_address,
            renewed_at: now,
        }))
    }

    fn admit(
        &self,
        from: SocketAddr,
        register: &Register,
        key: [u8; 32],
        code: Code,
    ) -> Result<(), Refusal> {
        let signed = Register::signed_bytes(register.nonce, register.cookie);
        if !PublicKey(register.public_key).has_signed(&signed, &register.signature) {
            return Err(Refusal::BadSignature);
        }
        if is_blocked(&self.blocks, key, from) {
            return Err(Refusal::Blocked);
        }
        // A server that was killed is replaced at once by its restart. One that has been replaced
        // does not take the key back, or two would push each other out for ever.
        let replaced = self.matches.get(&key);
        let is_displaced =
            replaced.is_some_and(|other| other.nonce != register.nonce && !register.is_first);
        let is_code_taken = self.keys.get(&code).is_some_and(|holder| *holder != key);
        if is_displaced || is_code_taken {
            return Err(Refusal::KeyInUse);
        }
        let site = site_key(from.ip());
        let stays_at_site = replaced.is_some_and(|other| site_key(other.address.ip()) == site);
        if !stays_at_site && self.counts.of(site) >= self.limits.max_matches_per_ip {
            return Err(Refusal::CrowdedAddress(self.limits.max_matches_per_ip));
        }
        if replaced.is_none() && self.matches.len() >= self.limits.max_matches {
            return Err(Refusal::Full(self.limits.max_matches));
        }
        Ok(())
    }

    pub(super) fn withdraw(&mut self, key: &[u8; 32], from: SocketAddr, nonce: Nonce) {
        if self.matches.get(key).is_some_and(|known| known.address == from && known.nonce == nonce)
        {
            self.remove(key);
        }
    }

    /// Its pilots can still join by code or invitation.
    pub fn take_off_list(&mut self, code: Code) -> Option<&Match> {
        let found = self.matches.get_mut(self.keys.get(&code)?)?;
        found.is_removed = true;
        Some(found)
    }

    /// Ends the registration of every match that is now blocked.
    pub fn set_blocks(&mut self, blocks: Vec<Sanction>) {
        self.remove_where(|known| is_blocked(&blocks, known.key(), known.address));
        self.blocks = blocks;
    }

    pub(super) fn forget_expired(&mut self, now: Instant) {
        self.remove_where(|known| now - known.renewed_at > LIFETIME);
    }

    pub fn code_of(&self, key: &[u8; 32]) -> Code {
        let hash = hmac::sign(&self.code_secret, key);
        Code::from_number(u64::from_le_bytes(std::array::from_fn(|index| hash.as_ref()[index])))
    }

    fn remove_where(&mut self, condition: impl Fn(&Match) -> bool) {
        let keys = Vec::from_iter(self.all().filter(|known| condition(known)).map(Match::key));
        keys.iter().for_each(|key| drop(self.remove(key)));
    }

    fn remove(&mut self, key: &[u8; 32]) -> Option<Match> {
        let removed = self.matches.remove(key)?;
        self.keys.remove(&removed.entry.code);
        self.counts.remove(site_key(removed.address.ip()));
        Some(removed)
    }
}

fn is_blocked(blocks: &[Sanction], key: [u8; 32], address: SocketAddr) -> bool {
    let address = address_key(address.ip());
    blocks.iter().any(|block| block.identity == Some(key) || block.address == Some(address))
}
