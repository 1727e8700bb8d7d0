//! Limits how many connections of one kind are open, from each address and in all.

use std::net::IpAddr;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use crate::address_key::AddressCounts;

pub(crate) struct ConnectionSlots {
    max_total: AtomicUsize,
    max_per_address: AtomicUsize,
    /// Says which addresses count as one.
    key: fn(IpAddr) -> IpAddr,
    taken: Mutex<Taken>,
}

#[derive(Default)]
struct Taken {
    total: usize,
    by_address: AddressCounts,
}

/// Dropping it frees the slot.
pub(crate) struct Slot {
    slots: Arc<ConnectionSlots>,
    address: Option<IpAddr>,
}

impl ConnectionSlots {
    pub fn new(
        max_total: usize,
        max_per_address: usize,
        key: fn(IpAddr) -> IpAddr,
    ) -> Arc<ConnectionSlots> {
        let (max_total, max_per_address) = (max_total.into(), max_per_address.into());
        Arc::new(ConnectionSlots { max_total, max_per_address, key, taken: Mutex::default() })
    }

    /// Connections that are open stay so.
    pub fn set_limits(&self, max_total: usize, max_per_address: usize) {
        self.max_total.store(max_total, Relaxed);
        self.max_per_address.store(max_per_address, Relaxed);
    }

    /// `None` if a limit is reached. Without an address, only the total counts.
    pub fn take(self: &Arc<Self>, address: Option<IpAddr>) -> Option<Slot> {
        let address = address.map(self.key);
        let mut taken = self.lock();
        let at_address = address.map(|address| taken.by_address.of(address));
        if taken.total >= self.max_total.load(Relaxed)
            || at_address >= Some(self.max_per_address.load(Relaxed))
        {
            return None;
        }
        taken.total += 1;
        if let Some(address) = address {
            taken.by_address.add(address);
        }
        Some(Slot { slots: self.clone(), address })
    }

    fn lock(&self) -> MutexGuard<'_, Taken> {
        self.taken.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Drop for Slot {
    fn drop(&mut self) {
        let mut taken = self.slots.lock();
        taken.total -= 1;
        if let Some(address) = self.address {
            taken.by_address.remove(address);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn both_limits_hold_and_a_closed_connection_makes_room() {
        let slots = ConnectionSlots::new(4, 2, crate::address_key::address_key);
        let take = |address: &str| slots.take(address.parse().ok());
        let first = take("2001:db8::1").unwrap();
        let _second = take("2001:db8::2").unwrap();
        assert!(take("2001:db8::3").is_none());
        let _others = [take("192.0.2.1").unwrap(), take("no address").unwrap()];
        assert!(take("192.0.2.2").is_none());
        drop(first);
        assert!(take("2001:db8::3").is_some());
    }
}
