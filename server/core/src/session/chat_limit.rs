//! Rate limits on chat: one for each member, and one for the whole room.

use tallyho_sim::tick::TICKS_PER_SECOND;

pub(super) const MEMBER_BURST_LINES: u64 = 5;
pub(super) const MEMBER_SECONDS_PER_LINE: u64 = 2;
/// These keep a crowd's chat a small part of each client's traffic.
const ROOM_BURST_LINES: u64 = 30;
const ROOM_LINES_PER_SECOND: u64 = 4;

/// A token bucket. It counts time in the room's steps, which go on in a pause, unlike ticks.
#[derive(Clone, Copy)]
pub(super) struct ChatLimit {
    burst_lines: u64,
    steps_per_line: u64,
    /// The step at which the bucket will be full again.
    full_at: u64,
}

impl ChatLimit {
    pub const FOR_MEMBER: ChatLimit = ChatLimit {
        burst_lines: MEMBER_BURST_LINES,
        steps_per_line: MEMBER_SECONDS_PER_LINE * TICKS_PER_SECOND as u64,
        full_at: 0,
    };
    pub const FOR_ROOM: ChatLimit = ChatLimit {
        burst_lines: ROOM_BURST_LINES,
        steps_per_line: TICKS_PER_SECOND as u64 / ROOM_LINES_PER_SECOND,
        full_at: 0,
    };

    pub fn allows_line(&self, step: u64) -> bool {
        self.full_after_line(step) - step <= self.burst_lines * self.steps_per_line
    }

    pub fn count_line(&mut self, step: u64) {
        self.full_at = self.full_after_line(step);
    }

    fn full_after_line(&self, step: u64) -> u64 {
        self.full_at.max(step) + self.steps_per_line
    }
}
