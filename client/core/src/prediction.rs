//! Client-side prediction: the client simulates the match ahead of the server, so that controls act
//! at once and not a round trip later.
//!
//! There is one timeline. Everything, the other aircraft included, is predicted to the tick that
//! the pilot's newest input is for, which is the tick on which the server will apply that input. A
//! shot is therefore aimed and judged at the same tick, and the server rewinds nothing. Many
//! shooters instead interpolate other players in the past and add lag compensation on the server.
//! Aircraft have so much inertia that flying them forward errs far less than showing them late
//! would.
//!
//! ```text
//!   newest snapshot            server, now             predicted tick
//! ---------|------------------------|------------------------|---------> ticks
//!          |<- half a round trip -->|<- half a round trip -->|
//!                                        and a margin
//! ```
//!
//! | Module           | Answers                                            |
//! |------------------|----------------------------------------------------|
//! | `clock_sync`     | Which tick to predict, and when to send its input  |
//! | `reconciliation` | Where the pilot's own aircraft is at that tick     |
//! | `extrapolation`  | Where the other aircraft are                       |
//! | `objects`        | Where missiles, bombs and other objects are        |
//! | `smoothing`      | How to hide a misprediction                        |
//!
//! Only movement and gunfire are predicted. Damage and death always wait for the server, because
//! taking back an explosion would look far worse than showing it late.

mod accuracy;
mod autopilot;
mod clock_sync;
mod contact_log;
mod controller;
mod extrapolation;
mod input_history;
mod interest_radius;
mod match_info;
mod objects;
mod predicted_aircraft;
mod predicted_world;
mod reconciliation;
mod smoothing;
mod snapshot_tracker;
mod tombstone;

use std::sync::Arc;
use std::time::Duration;

use accuracy::Accuracy;
pub use accuracy::NetStats;
use clock_sync::ClockSync;
use controller::Controller;
use match_info::MatchInfo;
use predicted_world::PredictedWorld;
use snapshot_tracker::SnapshotTracker;
use tallyho_protocol::{DecodeError, Inputs, Snapshot, Timestamp};
use tallyho_sim::events::{Event, Welcome};
use tallyho_sim::ids::Seat;
use tallyho_sim::tick::{Tick, ticks};

use crate::input_source::InputSource;
use crate::level_cache::LevelCache;
use crate::view::{View, ViewEvent};

/// The most ticks that are re-simulated from one server state. It bounds the cost of a stale state.
const MAX_RESIMULATED_TICKS: i32 = ticks(2.0);
/// At 60 datagrams a second, each repeats only as many inputs as fit in this, but at least two. Older
/// ones would seldom be in time.
const INPUT_BUDGET_BYTES: usize = 20;
const MIN_INPUTS_PER_DATAGRAM: usize = 3;

/// The client's side of one connection.
///
/// Pass it each message from the server with [`apply_event`](Self::apply_event) or
/// [`apply_snapshot`](Self::apply_snapshot). At [`next_step_at`](Self::next_step_at), call
/// [`step`](Self::step), send any inputs that it returns, and draw the [`view`](Self::view).
///
/// It reads no clock. Every `now` is the time since it was created.
pub struct Prediction {
    info: MatchInfo,
    snapshots: SnapshotTracker,
    clock: ClockSync,
    /// The newest predicted tick. `world` is as at its end.
    tick: Tick,
    /// Whether the last step found the match paused.
    paused: bool,
    /// Until a tick has been predicted from a snapshot, there is nothing to show in a pause.
    has_used_snapshot: bool,
    controller: Controller,
    world: PredictedWorld,
    accuracy: Accuracy,
    events: Vec<ViewEvent>,
}

impl Prediction {
    /// Without `full_detail`, only the nearest few aircraft are predicted, and there are no bullets
    /// and no measures of accuracy. That is enough for a headless pilot in a load test.
    pub fn new(
        welcome: Welcome,
        levels: Arc<LevelCache>,
        full_detail: bool,
        round_trip: Duration,
    ) -> Prediction {
        let tick = welcome.tick;
        // A spectator's inputs need not arrive in time, so their clock need not run ahead.
        let lead = if welcome.seat.is_some() { round_trip } else { Duration::ZERO };
        let info = MatchInfo::new(welcome, levels);
        Prediction {
            snapshots: SnapshotTracker::default(),
            clock: ClockSync::new(tick, Duration::ZERO, lead),
            tick,
            paused: false,
            has_used_snapshot: false,
            controller: Controller::new(&info),
            world: PredictedWorld::new(info.seat(), full_detail),
            accuracy: Accuracy::default(),
            events: Vec::new(),
            info,
        }
    }

    /// When [`Prediction::step`] is next to be called.
    pub fn next_step_at(&self) -> Duration {
        self.clock.next_tick_at()
    }

    /// Whether the next step will send nothing, so that it could as well be run with the one after.
    pub fn is_next_step_silent(&self) -> bool {
        self.snapshots.skips_datagram(self.tick + 1)
    }

    /// Predicts the tick that is due, and returns any datagram to send for it. While the match is
    /// paused, it predicts nothing and repeats the last tick's inputs.
    pub fn step(&mut self, input_source: InputSource, now: Duration) -> Option<Inputs> {
        if !self.has_full_detail() {
            // Nobody drains such a pilot's events.
            self.events.clear();
        }
        self.paused = self.snapshots.is_paused();
        if self.paused && self.has_used_snapshot {
            self.clock.wait_one_tick(now);
        } else {
            self.predict_tick(input_source, now);
        }
        (!self.snapshots.skips_datagram(self.tick)).then(|| self.inputs(input_source, now))
    }

    fn predict_tick(&mut self, input_source: InputSource, now: Duration) {
        let tick = self.clock.advance(now);
        let clock_jumped = tick != self.tick + 1;
        self.tick = tick;
        self.has_used_snapshot = self.snapshots.newest_tick().is_some();

        // Reconcile first, so that the controls are chosen from the best estimate there is.
        self.world.reconcile(tick.before(1), clock_jumped, self.info.level());
        let controls = self.controller.choose(input_source, tick, &self.world, &self.info);

        let first_new_event = self.events.len();
        self.world.step(tick, clock_jumped, controls, &self.info, &mut self.events);
        let new_events = &self.events[first_new_event..];
        self.accuracy.record_tick(tick, self.info.seat(), &self.world, new_events);
    }

    fn inputs(&self, input_source: InputSource, now: Duration) -> Inputs {
        let mut controls = self.world.own().recent_controls(self.tick);
        if self.me().is_none() {
            // A spectator's controls are unused, so they need no protection against loss.
            controls.truncate(1);
        }
        let mut inputs = Inputs {
            round: self.info.level().round.tag(),
            tick: self.tick,
            controls,
            checksum: self.world.own().checksum(),
            sent: Timestamp::at(now),
            newest_snapshot: self.snapshots.newest_tick(),
            attention: input_source.attention(),
            target: self.controller.target(),
            camera_pose: input_source.camera_pose(),
        };
        if !self.snapshots.are_inputs_halved() {
            inputs.shorten_to(INPUT_BUDGET_BYTES, MIN_INPUTS_PER_DATAGRAM);
        }
        inputs
    }

    /// Applies a snapshot datagram. Snapshots may be lost, late or out of order. This only stores
    /// the server's states, and the next step re-simulates from them.
    pub fn apply_snapshot(
        &mut self,
        snapshot: &Snapshot,
        now: Duration,
    ) -> Result<(), DecodeError> {
        let others = self.world.unpack_relevant_aircraft(snapshot);
        let own_kind = snapshot.own.map(|own| usize::from(own.kind));
        let mut kinds = others.iter().map(|other| other.state.kind).chain(own_kind);
        // The next round's snapshots can overtake the events that start it and give its types.
        let is_of_this_round = snapshot.round == self.info.level().round.tag();
        if is_of_this_round && kinds.any(|kind| kind >= self.info.level().aircraft.len()) {
            return Err(DecodeError::OutOfRange);
        }

        self.snapshots.record(snapshot, now);
        if let Some(deadline) = snapshot.deadline {
            self.clock.record_deadline(deadline, now);
        }
        self.accuracy.count_snapshot(snapshot);

        if is_of_this_round {
            self.accuracy.measure_errors(snapshot, &others, self.info.seat());
            self.world.apply_snapshot(snapshot, others, &self.info, &mut self.events);
        }
        Ok(())
    }

    /// Applies an event from the reliable stream. Events arrive in order, but may be earlier or
    /// later than the snapshots of the same tick.
    pub fn apply_event(&mut self, event: Event) -> Result<(), DecodeError> {
        if matches!(event, Event::Welcome(_)) {
            return Err(DecodeError::OutOfRange);
        }
        let seat = self.info.seat();
        self.accuracy.apply_event(&event, seat);
        self.world.apply_event(&event, self.tick, seat, &mut self.events);
        self.events.extend(ViewEvent::from_hit(&event, seat));
        self.events.extend(ViewEvent::from_event(&event, self.info.roster()));
        self.info.apply_event(event);
        Ok(())
    }

    /// The match at the end of the newest predicted tick.
    pub fn view(&self, now: Duration) -> View {
        View {
            tick: self.tick,
            seat: self.info.seat(),
            me: self.me(),
            level: self.info.level().clone(),
            roster: self.info.roster().clone(),
            aircraft: self.world.aircraft().to_vec(),
            contacts: self.world.contact_log().contacts().clone(),
            bullets: self.world.bullets().to_vec(),
            objects: self.world.objects().to_vec(),
            weapons: self.world.own().weapons(),
            target: self.controller.target(),
            waiting: self.world.own().respawn_wait(),
            snapshot_age_seconds: self.snapshots.silence(now).as_secs_f64(),
            paused: self.paused,
        }
    }

    /// What has happened since this was last called.
    pub fn drain_events(&mut self) -> impl Iterator<Item = ViewEvent> {
        self.events.drain(..)
    }

    /// The pilot's seat. A spectator has none.
    pub fn me(&self) -> Option<Seat> {
        self.info.me()
    }

    /// Whether views and events are complete, and so worth showing. See [`Prediction::new`].
    pub fn has_full_detail(&self) -> bool {
        self.world.has_full_detail()
    }

    /// How far the predicted tick is ahead of the newest snapshot.
    pub fn lead_seconds(&self) -> f64 {
        self.snapshots.newest_tick().map_or(0.0, |newest| self.tick.seconds_since(newest))
    }

    /// What was measured since this was last called.
    pub fn take_stats(&mut self, now: Duration) -> NetStats {
        self.accuracy.take_stats(now)
    }
}
