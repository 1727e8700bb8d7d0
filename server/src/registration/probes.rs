//! Works out how a host can be reached, from which of the directory's probes get through its router.

use std::time::Duration;

use tallyho_protocol::directory::Reachability;
use tokio::time::Instant;

/// A probe counts for this long, so that the loss of two in a row changes nothing.
const PROBE_LIFETIME: Duration = Duration::from_secs(17);

/// When the last probe of each kind arrived.
#[derive(Default)]
pub(super) struct Probes {
    direct_at: Option<Instant>,
    punched_at: Option<Instant>,
}

impl Probes {
    pub fn record(&mut self, kind: Reachability) {
        let at =
            if kind == Reachability::Direct { &mut self.direct_at } else { &mut self.punched_at };
        *at = Some(Instant::now());
    }

    pub fn is_open(&self) -> bool {
        is_recent(self.direct_at)
    }

    /// `None` while a better probe may still come.
    pub fn reachability(&self, is_check_over: bool) -> Option<Reachability> {
        if self.is_open() {
            return Some(Reachability::Direct);
        }
        let best =
            if is_recent(self.punched_at) { Reachability::Punching } else { Reachability::Relay };
        is_check_over.then_some(best)
    }
}

fn is_recent(probe_at: Option<Instant>) -> bool {
    probe_at.is_some_and(|at| at.elapsed() < PROBE_LIFETIME)
}
