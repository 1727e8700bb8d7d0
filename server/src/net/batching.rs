//! Reads packets in batches. Waking a thread costs more than reading a packet, so a runtime that has
//! nothing to do sleeps a little before it looks at its sockets again.

use std::cell::Cell;
use std::thread;
use std::time::Duration;

use tokio::time::Instant;

/// An input seems to arrive up to this much later than it did, but never misses its tick for that.
const LONGEST_NAP: Duration = Duration::from_millis(4);

thread_local! {
    static NEXT_TICK: Cell<Option<Instant>> = const { Cell::new(None) };
}

/// No nap of this thread lasts beyond this time.
pub(super) fn wake_by(due: Instant) {
    NEXT_TICK.set(Some(due));
}

/// For the runtime to call whenever it is about to wait.
pub(crate) fn nap() {
    let until_tick = NEXT_TICK.get().map(|due| due.saturating_duration_since(Instant::now()));
    thread::sleep(until_tick.map_or(LONGEST_NAP, |left| left.min(LONGEST_NAP)));
}
