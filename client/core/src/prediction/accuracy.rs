//! Measures prediction, by comparing what the pilot was shown with what the server later reports.
//! Nothing here affects the prediction itself.

mod hit_confirmation;
mod net_stats;
mod position_errors;

use std::time::Duration;

use hit_confirmation::HitConfirmation;
pub use net_stats::NetStats;
use position_errors::PositionErrors;
use tallyho_protocol::Snapshot;
use tallyho_sim::events::Event;
use tallyho_sim::ids::{Seat, Target};
use tallyho_sim::tick::Tick;

use super::extrapolation::Report;
use super::predicted_world::PredictedWorld;
use crate::view::ViewEvent;

#[derive(Default)]
pub(super) struct Accuracy {
    positions: PositionErrors,
    hits: HitConfirmation,
    /// The newest snapshot's tick, and its running count of late inputs.
    last_counted: Option<(Tick, u16)>,
    stats: NetStats,
    /// When `stats` was last taken.
    stats_since: Duration,
}

impl Accuracy {
    /// Records a tick that has just been predicted, with the events that it produced.
    pub fn record_tick(
        &mut self,
        tick: Tick,
        own_seat: Seat,
        world: &PredictedWorld,
        events: &[ViewEvent],
    ) {
        if world.has_full_detail() {
            self.positions.record_tick(tick, own_seat, world);
            self.hits.record_tick(tick, own_seat, events, &mut self.stats);
        }
        let correction_m = world.own().correction_m();
        if correction_m > 0.0 {
            self.stats.corrections_m.record(correction_m);
        }
    }

    pub fn count_snapshot(&mut self, snapshot: &Snapshot) {
        self.stats.snapshots += 1;
        let counts = (snapshot.tick, snapshot.late_inputs);
        let (last_tick, last_late_inputs) = *self.last_counted.get_or_insert(counts);
        if snapshot.tick.is_after(last_tick) {
            self.stats.ticks += (snapshot.tick - last_tick) as u64;
            self.stats.late_inputs += u64::from(snapshot.late_inputs_since(last_late_inputs));
            self.last_counted = Some(counts);
        }
    }

    /// `others` are the snapshot's other aircraft, unpacked.
    pub fn measure_errors(&mut self, snapshot: &Snapshot, others: &[Report], own_seat: Seat) {
        self.positions.measure(snapshot, others, own_seat, &mut self.stats);
    }

    pub fn apply_event(&mut self, event: &Event, own_seat: Seat) {
        match event {
            &Event::Hit { shooter, fired: Some(fired), victim: Target::Aircraft(victim) }
                if shooter == Some(own_seat) =>
            {
                self.hits.record_confirmation(fired, victim);
            }
            Event::Kill(kill) => self.hits.record_death(kill.victim, kill.tick),
            _ => {}
        }
    }

    pub fn take_stats(&mut self, now: Duration) -> NetStats {
        let elapsed = now.saturating_sub(self.stats_since);
        self.stats_since = now;
        NetStats { elapsed, ..std::mem::take(&mut self.stats) }
    }
}
