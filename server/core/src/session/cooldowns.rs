//! Lets each address do something only once in a while.

use std::collections::BTreeMap;
use std::net::IpAddr;

use tallyho_sim::tick::TICKS_PER_SECOND;

#[derive(Default)]
pub(super) struct Cooldowns {
    /// The room's step at which each may act again.
    until_step: BTreeMap<IpAddr, u64>,
}

impl Cooldowns {
    /// False if the address must still wait. Otherwise its wait begins.
    pub fn try_start(&mut self, address: IpAddr, step: u64, seconds: u64) -> bool {
        self.until_step.retain(|_, until| step < *until);
        let is_free = !self.until_step.contains_key(&address);
        self.until_step.entry(address).or_insert(step + seconds * TICKS_PER_SECOND as u64);
        is_free
    }
}
