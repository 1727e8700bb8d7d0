//! Flies a pilot against a server on the same thread, with no network between them. A browser plays
//! solo this way.
//!
//! The messages and the prediction are those of any match. But both sides run on one clock, which
//! this file advances from event to event, so a slow frame delays them equally and makes no input
//! late. Without frames, as in a hidden tab, the match stands still.

use std::time::Duration;

use tallyho_client_core::prediction::Prediction;
use tallyho_platform::runtime::Instant;
use tallyho_protocol::{DecodeError, Hello, Inputs, Request, decode};
use tallyho_sim::events::Event;
use tallyho_sim::tick::TICK;
use tallyho_transport::quic::Fingerprint;

use super::handle::{self, HandleOwner, Phase, PilotHandle};
use super::{JoinPlan, LinkStats};
use crate::error::Reason;

/// After a longer frame, the match gives up the rest of the time.
const MAX_ADVANCE: Duration = Duration::from_millis(250);
const STATS_INTERVAL: Duration = Duration::from_secs(1);

/// A server with this one client.
pub trait LocalServer {
    fn admit(&mut self, hello: Hello);

    /// Takes inputs that came `time_to_spare` before the coming tick.
    fn receive_inputs(&mut self, inputs: &Inputs, time_to_spare: Duration);

    fn handle_request(&mut self, request: &Request);

    /// Runs one tick.
    fn step(&mut self) -> Delivery;
}

/// What a server has sent.
#[derive(Default)]
pub struct Delivery {
    /// Whole frames of the reliable stream.
    pub stream: Vec<u8>,
    pub snapshots: Vec<Vec<u8>>,
}

pub struct Lockstep {
    plan: JoinPlan,
    owner: HandleOwner,
    /// `None` until the welcome. The shared clock starts then.
    prediction: Option<Prediction>,
    now: Duration,
    server_tick_due: Duration,
    stats_due: Duration,
    advanced_at: Instant,
}

impl Lockstep {
    pub fn join(plan: JoinPlan, server: &mut impl LocalServer) -> (PilotHandle, Lockstep) {
        server.admit(plan.hello());
        let (handle, owner) = handle::pair();
        let lockstep = Lockstep {
            plan,
            owner,
            prediction: None,
            now: Duration::ZERO,
            server_tick_due: Duration::ZERO,
            stats_due: STATS_INTERVAL,
            advanced_at: Instant::now(),
        };
        (handle, lockstep)
    }

    /// Runs both sides for the time since the last call. Call it once in each frame.
    pub fn advance(&mut self, server: &mut impl LocalServer) {
        let previous = std::mem::replace(&mut self.advanced_at, Instant::now());
        let end = self.now + (self.advanced_at - previous).min(MAX_ADVANCE);
        while let Some(request) = self.owner.take_request() {
            server.handle_request(&request);
        }
        match self.run_until(end, server) {
            Ok(()) => self.publish(),
            Err(error) => self.owner.publish_phase(Phase::Failed(Reason::from(error).into())),
        }
    }

    fn run_until(
        &mut self,
        end: Duration,
        server: &mut impl LocalServer,
    ) -> Result<(), DecodeError> {
        loop {
            let client_due =
                self.prediction.as_ref().map_or(Duration::MAX, Prediction::next_step_at);
            self.now = client_due.min(self.server_tick_due).clamp(self.now, end);
            if let Some(prediction) = self.prediction.as_mut().filter(|_| client_due <= self.now) {
                if let Some(inputs) = prediction.step(self.owner.input_source(), self.now) {
                    server.receive_inputs(&inputs, self.server_tick_due - self.now);
                }
            } else if self.server_tick_due <= self.now {
                self.receive(server.step())?;
                self.server_tick_due += TICK;
            } else {
                return Ok(());
            }
        }
    }

    fn receive(&mut self, Delivery { stream, snapshots }: Delivery) -> Result<(), DecodeError> {
        let mut rest = stream.as_slice();
        while let Some((length, after_length)) = rest.split_first_chunk() {
            let frame = after_length.split_at_checked(u32::from_le_bytes(*length) as usize);
            let (body, after_body) = frame.ok_or(DecodeError::Unreadable)?;
            self.apply_event(decode(body)?)?;
            rest = after_body;
        }
        let Some(prediction) = &mut self.prediction else { return Ok(()) };
        snapshots.iter().try_for_each(|bytes| prediction.apply_snapshot(&decode(bytes)?, self.now))
    }

    fn apply_event(&mut self, event: Event) -> Result<(), DecodeError> {
        match (&mut self.prediction, event) {
            (Some(prediction), event) => prediction.apply_event(event),
            (None, Event::Welcome(welcome)) => {
                let levels = self.plan.levels.clone();
                self.prediction = Some(Prediction::new(*welcome, levels, true, Duration::ZERO));
                self.now = Duration::ZERO;
                self.server_tick_due = Duration::ZERO;
                self.publish();
                // A local server has no key.
                self.owner.publish_phase(Phase::Flying(Fingerprint([0; 32])));
                Ok(())
            }
            (None, _) => Err(DecodeError::OutOfRange),
        }
    }

    fn publish(&mut self) {
        let Some(prediction) = &mut self.prediction else { return };
        let age = (self.now + TICK).saturating_sub(prediction.next_step_at());
        let view_time = self.advanced_at.checked_sub(age).unwrap_or(self.advanced_at);
        self.owner.publish_view(prediction, self.now, view_time);
        if self.now >= self.stats_due {
            self.stats_due = self.now + STATS_INTERVAL;
            let recent = prediction.take_stats(self.now);
            let lead_seconds = prediction.lead_seconds();
            let link = LinkStats { lead_seconds, recent: recent.clone(), ..LinkStats::default() };
            self.owner.publish_stats(&recent, link);
        }
    }
}
