//! Whether a spectator wants a seat, and how soon they may have one.

use tallyho_sim::tick::{Tick, ticks};

/// The wait between giving up a seat and taking another. It is as long as a respawn, so that
/// switching cannot make bots come and go any faster.
const COOLDOWN_TICKS: i32 = ticks(3.0);

/// The default is for a client that joined as a spectator.
#[derive(Default)]
pub(super) struct SeatRequest {
    is_wanted: bool,
    gave_up_seat: Option<Tick>,
    was_idle: bool,
}

impl SeatRequest {
    /// For a pilot who asked to watch.
    pub fn after_choosing_to_watch(now: Tick) -> SeatRequest {
        SeatRequest { is_wanted: false, gave_up_seat: Some(now), was_idle: false }
    }

    /// For a pilot who was made a spectator for being idle.
    pub fn after_idling(now: Tick) -> SeatRequest {
        SeatRequest { is_wanted: false, gave_up_seat: Some(now), was_idle: true }
    }

    pub fn set_wanted(&mut self, is_wanted: bool) {
        self.is_wanted = is_wanted;
    }

    /// Someone is at the controls. A spectator who was idle gets a seat again without asking.
    pub fn note_activity(&mut self) {
        self.is_wanted |= self.was_idle;
    }

    /// Whether the spectator wants a seat, and has waited long enough.
    pub fn is_due(&self, now: Tick) -> bool {
        // A negative age means that the tick counter has come round since.
        let is_cooling_down =
            self.gave_up_seat.is_some_and(|when| (0..COOLDOWN_TICKS).contains(&(now - when)));
        self.is_wanted && !is_cooling_down
    }
}
