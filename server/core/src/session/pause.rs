//! The two kinds of pause: that of someone who is alone on the server, and a moderator's, which
//! holds everyone.

use tallyho_sim::events::Wait;
use tallyho_sim::tick::TICKS_PER_SECOND;

use super::members::Members;
use crate::link::LinkId;

const STEPS_PER_SECOND: u64 = TICKS_PER_SECOND as u64;
const COUNTDOWN_STEPS: u64 = 3 * STEPS_PER_SECOND;
/// A moderator's pause ends by itself, in case they have gone.
const MAX_PAUSE_STEPS: u64 = 15 * 60 * STEPS_PER_SECOND;

#[derive(Default)]
pub(super) struct Pause {
    /// The match stands still for as long as this is the only connection.
    paused_for: Option<LinkId>,
    /// The room's step at which a moderator's pause ends.
    until_step: u64,
}

impl Pause {
    /// It has no effect unless exactly one client is connected.
    pub fn request<L>(&mut self, members: &Members<L>) {
        self.paused_for = members.only_member();
    }

    /// Called for every tick that runs, so that a pause which a newcomer has ended does not come
    /// back when they leave.
    pub fn withdraw_request(&mut self) {
        self.paused_for = None;
    }

    pub fn hold_everyone(&mut self, step: u64) {
        self.until_step = step + MAX_PAUSE_STEPS;
    }

    /// Starts the countdown. False if no moderator has paused.
    pub fn resume(&mut self, step: u64) -> bool {
        self.until_step = self.until_step.min(step + COUNTDOWN_STEPS);
        step < self.until_step
    }

    pub fn is_active<L>(&self, members: &Members<L>, step: u64) -> bool {
        step < self.until_step
            || (self.paused_for.is_some() && self.paused_for == members.only_member())
    }

    /// What everyone is told of a moderator's pause.
    pub fn wait(&self, step: u64) -> Option<Wait> {
        match self.until_step.saturating_sub(step) {
            0 => None,
            left @ ..=COUNTDOWN_STEPS => {
                Some(Wait::Countdown(left.div_ceil(STEPS_PER_SECOND) as u8))
            }
            _ => Some(Wait::Paused),
        }
    }
}
