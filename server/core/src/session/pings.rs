//! Tells everyone each person's round trip, for the scoreboard. Only changes travel, and only a
//! few each second, so the cost does not grow with the match.

use std::cmp::Reverse;

use tallyho_sim::events::Event;
use tallyho_sim::tick::TICKS_PER_SECOND;

use super::{Link, Room};

const MOST_PER_SECOND: usize = 16;
/// A change is told once it is more than this many milliseconds, and this part of the whole.
const LEAST_CHANGE_MS: u16 = 3;
const LEAST_CHANGE_ONE_IN: u16 = 10;

impl<L: Link> Room<L> {
    pub(super) fn spread_pings(&mut self) {
        if !self.beat.is_multiple_of(TICKS_PER_SECOND as u64) {
            return;
        }
        let mut changed = Vec::from_iter(self.members.values_mut().filter_map(|member| {
            let seat = member.seat?;
            let now = u16::try_from(member.link.round_trip().as_millis()).unwrap_or(u16::MAX);
            let change = member.told_ping_ms.map_or(u16::MAX, |told| told.abs_diff(now));
            (change > LEAST_CHANGE_MS.max(now / LEAST_CHANGE_ONE_IN))
                .then_some((change, now, seat, member))
        }));
        changed.sort_by_key(|&(change, ..)| Reverse(change));
        let news = Vec::from_iter(changed.into_iter().take(MOST_PER_SECOND).map(
            |(_, now, seat, member)| {
                member.told_ping_ms = Some(now);
                (seat, now)
            },
        ));
        if !news.is_empty() {
            self.tell(&Event::Pings(news), |_| true);
        }
    }

    /// All that the others have been told, for a newcomer.
    pub(super) fn told_pings(&self) -> Event {
        let told = self.members.values().filter_map(|one| one.seat.zip(one.told_ping_ms));
        Event::Pings(told.collect())
    }
}
