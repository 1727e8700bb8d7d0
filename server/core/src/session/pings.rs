//! Tells everyone each pilot's round trip, for the scoreboard. Only changes are sent, and only a
//! few each second, so the cost does not grow with the match.

use std::cmp::Reverse;

use tallyho_sim::events::Event;
use tallyho_sim::ids::Seat;
use tallyho_sim::tick::TICKS_PER_SECOND;

use super::members::Members;
use super::{Link, RoomState, broadcast};

const MAX_CHANGES_PER_SECOND: usize = 16;
/// A change is announced once it is more than this many milliseconds, and more than the ping
/// divided by `MIN_CHANGE_DIVISOR`.
const MIN_CHANGE_MS: u16 = 3;
const MIN_CHANGE_DIVISOR: u16 = 10;

/// The ping that clients show for one pilot.
#[derive(Default)]
pub(super) struct AnnouncedPing {
    ms: Option<u16>,
}

struct Change<'a> {
    seat: Seat,
    ping_ms: u16,
    size_ms: u16,
    announced: &'a mut AnnouncedPing,
}

pub(super) fn announce_changes(state: &mut RoomState<impl Link>, step_count: u64) {
    if !step_count.is_multiple_of(TICKS_PER_SECOND as u64) {
        return;
    }
    let pings = take_largest_changes(&mut state.members);
    if !pings.is_empty() {
        broadcast::to_everyone(state, &Event::Pings(pings));
    }
}

/// Returns the new pings, and counts them as announced. A pilot's first ping is the largest change.
fn take_largest_changes(members: &mut Members<impl Link>) -> Vec<(Seat, u16)> {
    let mut changes = Vec::new();
    for (seat, pilot) in members.pilots_mut() {
        let ping_ms = u16::try_from(pilot.link.round_trip().as_millis()).unwrap_or(u16::MAX);
        let size_ms = pilot.ping.ms.map_or(u16::MAX, |announced| announced.abs_diff(ping_ms));
        if size_ms > MIN_CHANGE_MS.max(ping_ms / MIN_CHANGE_DIVISOR) {
            changes.push(Change { seat, ping_ms, size_ms, announced: &mut pilot.ping });
        }
    }
    changes.sort_by_key(|change| Reverse(change.size_ms));
    changes.truncate(MAX_CHANGES_PER_SECOND);
    for change in &mut changes {
        change.announced.ms = Some(change.ping_ms);
    }
    changes.iter().map(|change| (change.seat, change.ping_ms)).collect()
}

/// The pings that the members have, which a newcomer starts from.
pub(super) fn all_announced<L>(members: &Members<L>) -> Vec<(Seat, u16)> {
    members.pilots().filter_map(|(seat, pilot)| Some((seat, pilot.ping.ms?))).collect()
}
