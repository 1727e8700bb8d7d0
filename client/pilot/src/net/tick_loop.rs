//! The client's tick loop. It steps the prediction and sends an input whenever a tick is due, and
//! between ticks it passes the server's messages to the prediction.
//!
//! It runs at 60 Hz whatever the frame rate, so a slow frame never makes an input late.

use std::time::Duration;

use quinn::{Connection, ConnectionStats};
use tallyho_client_core::prediction::{NetStats, Prediction};
use tallyho_platform::runtime::{Instant, TickTimer};
use tallyho_protocol::{DecodeError, decode, encode};
use tallyho_sim::events::Event;
use tallyho_sim::tick::TICK;
use tallyho_transport::quic::FrameError;
use tokio::sync::mpsc;

use super::handle::HandleOwner;
use super::link_stats::LinkStats;

const STATS_INTERVAL: Duration = Duration::from_secs(1);

pub(super) struct TickLoop<'a> {
    prediction: &'a mut Prediction,
    /// The zero of the prediction's time.
    start: Instant,
    connection: &'a Connection,
    owner: &'a HandleOwner,
    /// When statistics were last published, and the connection's counters at that time.
    last_stats_at: Instant,
    last_counters: ConnectionStats,
}

impl<'a> TickLoop<'a> {
    pub fn new(
        prediction: &'a mut Prediction,
        start: Instant,
        connection: &'a Connection,
        owner: &'a HandleOwner,
    ) -> TickLoop<'a> {
        let last_counters = connection.stats();
        TickLoop { prediction, start, connection, owner, last_stats_at: start, last_counters }
    }

    /// Runs until the connection closes, or the server sends something malformed.
    pub async fn run(mut self, mut events: mpsc::Receiver<Event>) -> FrameError {
        let mut timer = TickTimer::default();
        loop {
            let tick_due = self.start + self.prediction.next_step_at();
            // Waking is much of what a pilot costs, so one that nobody watches does it only to send.
            let is_put_off =
                !self.prediction.has_full_detail() && self.prediction.is_next_step_silent();
            let wake_at = if is_put_off { tick_due + TICK } else { tick_due };
            let outcome = tokio::select! {
                // The tick has priority, so that no flood from the server can delay it.
                biased;
                () = timer.sleep_until(wake_at) => {
                    if is_put_off {
                        self.tick(tick_due);
                    }
                    self.tick(Instant::now());
                    Ok(())
                }
                Some(event) = events.recv() => self.prediction.apply_event(event),
                datagram = self.connection.read_datagram() => match datagram {
                    Ok(bytes) => self.receive_snapshot(&bytes),
                    Err(_) => return FrameError::Ended,
                },
            };
            if let Err(malformed) = outcome {
                return malformed.into();
            }
        }
    }

    fn tick(&mut self, now: Instant) {
        if let Some(inputs) = self.prediction.step(self.owner.input_source(), now - self.start) {
            // Sending fails only on a connection that is closing, which the reads report.
            self.connection.send_datagram(encode(&inputs).into()).ok();
        }
        if self.prediction.has_full_detail() {
            // Dated by the schedule and not by when this thread woke, or frames would jitter.
            let view_time = self.start + self.prediction.next_step_at().saturating_sub(TICK);
            self.owner.publish_view(self.prediction, self.start.elapsed(), view_time);
        }
        if self.last_stats_at.elapsed() >= STATS_INTERVAL {
            self.publish_stats();
        }
    }

    fn receive_snapshot(&mut self, datagram: &[u8]) -> Result<(), DecodeError> {
        self.prediction.apply_snapshot(&decode(datagram)?, self.start.elapsed())
    }

    fn publish_stats(&mut self) {
        let now = Instant::now();
        let elapsed = now - self.last_stats_at;
        let counters = self.connection.stats();
        let stats = self.prediction.take_stats(self.start.elapsed());
        let link = LinkStats {
            lead_seconds: self.prediction.lead_seconds(),
            recent: stats.clone(),
            ..LinkStats::between(&self.last_counters, &counters, elapsed)
        };
        let up_kbit = link.up_kbps * elapsed.as_secs_f64();
        let down_kbit = link.down_kbps * elapsed.as_secs_f64();
        self.owner.publish_stats(&NetStats { down_kbit, up_kbit, ..stats }, link);
        self.last_stats_at = now;
        self.last_counters = counters;
    }
}
