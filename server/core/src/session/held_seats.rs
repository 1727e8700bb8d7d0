//! Seats that are kept for pilots whose connection was lost, so that they can reconnect.

use tallyho_sim::ids::Seat;
use tallyho_sim::tick::{Tick, ticks};

use super::ClientInfo;

const HOLD_TICKS: i32 = ticks(60.0);

pub(super) struct HeldSeat {
    pub seat: Seat,
    pub client: ClientInfo,
    until: Tick,
}

#[derive(Default)]
pub(super) struct HeldSeats {
    oldest_first: Vec<HeldSeat>,
}

impl HeldSeats {
    pub fn hold(&mut self, seat: Seat, client: ClientInfo, now: Tick) {
        self.oldest_first.push(HeldSeat { seat, client, until: now + HOLD_TICKS });
    }

    pub fn all(&self) -> impl Iterator<Item = &HeldSeat> {
        self.oldest_first.iter()
    }

    /// Removes the oldest seat that is held for a matching client.
    pub fn take(&mut self, matches: impl Fn(&ClientInfo) -> bool) -> Option<HeldSeat> {
        let index = self.all().position(|held| matches(&held.client))?;
        Some(self.oldest_first.remove(index))
    }

    /// Removes one seat whose time is up.
    pub fn take_expired(&mut self, now: Tick) -> Option<HeldSeat> {
        let index = self.all().position(|held| now.is_after(held.until))?;
        Some(self.oldest_first.remove(index))
    }
}
