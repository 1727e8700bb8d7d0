//! One pilot's inputs, each waiting for its tick.
//!
//! A tick takes exactly one input, so sending more or sooner gains nothing.

use std::time::Duration;

use tallyho_protocol::{Deadline, INPUTS_PER_DATAGRAM, Inputs, Timestamp};
use tallyho_sim::controls::Controls;
use tallyho_sim::tick::{TICK_SECONDS, Tick, ticks};

/// Inputs for ticks further ahead than this are dropped. It divides 2³², so ticks can wrap.
const SLOTS: usize = 64;
/// How long the last input is repeated when no more come.
const REPEAT_TICKS: i32 = ticks(0.5);

pub(super) struct InputQueue {
    slots: [Option<(Tick, Controls)>; SLOTS],
    last_taken: Option<(Tick, Controls)>,
    /// The tick and stamp of the datagram that left the pilot last.
    newest: Option<(Tick, Timestamp)>,
    deadline: Option<Deadline>,
    late: u16,
}

impl Default for InputQueue {
    fn default() -> InputQueue {
        InputQueue { slots: [None; SLOTS], last_taken: None, newest: None, deadline: None, late: 0 }
    }
}

impl InputQueue {
    /// Takes a datagram that arrived `early` before the tick `next`.
    pub fn receive(&mut self, inputs: &Inputs, round: u8, next: Tick, early: Duration) {
        for (age, &controls) in (0..).zip(&inputs.controls) {
            let tick = inputs.tick + -age;
            if (0..SLOTS as i32).contains(&(tick - next)) {
                // Controls meant for the last round's sky would be a hazard in this one.
                let controls = if inputs.round == round { controls } else { Controls::CRUISE };
                self.slots[tick.0 as usize % SLOTS] = Some((tick, controls));
            }
        }
        self.time(inputs, next, early);
    }

    /// Notes when the oldest input that is news in this datagram would have had to leave, to be in
    /// time. Loss and jitter both show in that, so the pilot's clock allows for both.
    fn time(&mut self, inputs: &Inputs, next: Tick, early: Duration) {
        let skipped = match self.newest {
            Some((_, sent)) if inputs.sent.seconds_since(sent) < 0.0 => return,
            Some((tick, _)) => (inputs.tick - tick).clamp(1, INPUTS_PER_DATAGRAM as i32) - 1,
            None => 0,
        };
        self.newest = Some((inputs.tick, inputs.sent));
        let leave_by = inputs.sent.shifted(early.as_secs_f64() - f64::from(skipped) * TICK_SECONDS);
        let is_tighter =
            |old: Deadline| leave_by.seconds_since(old.leave_by) < next.seconds_since(old.tick);
        if self.deadline.is_none_or(is_tighter) {
            self.deadline = Some(Deadline { tick: next, leave_by });
        }
    }

    /// The controls for a tick, or `None` if the pilot has been silent too long to guess.
    pub fn take(&mut self, tick: Tick) -> Option<Controls> {
        let slot = self.slots[tick.0 as usize % SLOTS].take();
        if let Some(input) = slot.filter(|&(meant_for, _)| meant_for == tick) {
            self.last_taken = Some(input);
        }
        let (taken, controls) = self.last_taken?;
        self.late = self.late.wrapping_add((taken != tick).into());
        (tick - taken <= REPEAT_TICKS).then_some(controls)
    }

    /// A new round has begun, for which none of the waiting controls were meant.
    pub fn forget_controls(&mut self) {
        for (_, controls) in self.slots.iter_mut().chain([&mut self.last_taken]).flatten() {
            *controls = Controls::CRUISE;
        }
    }

    /// The last tick that had an input of its own.
    pub fn last_flown(&self) -> Option<Tick> {
        self.last_taken.map(|(tick, _)| tick)
    }

    pub fn take_deadline(&mut self) -> Option<Deadline> {
        self.deadline.take()
    }

    /// Counts ticks without an input of their own, from the first that had one. It wraps.
    pub fn late(&self) -> u16 {
        self.late
    }
}

#[cfg(test)]
mod tests {
    use tallyho_protocol::Attention;

    use super::*;

    const FIRE: Controls = Controls { fire: true, ..Controls::CRUISE };

    fn send(queue: &mut InputQueue, tick: u32, controls: &[Controls], next: u32) {
        let sent = Timestamp::at(Duration::from_secs(1)).shifted(f64::from(tick) * TICK_SECONDS);
        let inputs = Inputs {
            round: 1,
            tick: Tick(tick),
            controls: controls.to_vec(),
            sent,
            seen: None,
            attention: Attention::Present,
            target: None,
            camera_pose: None,
        };
        queue.receive(&inputs, 1, Tick(next), Duration::ZERO);
    }

    #[test]
    fn a_lost_datagram_is_made_up_for_by_the_next() {
        let mut queue = InputQueue::default();
        send(&mut queue, 11, &[Controls::CRUISE, FIRE], 10);
        assert_eq!(
            [10, 11].map(|tick| queue.take(Tick(tick))),
            [Some(FIRE), Some(Controls::CRUISE)]
        );
        assert_eq!(queue.late(), 0);
    }

    #[test]
    fn the_last_input_is_repeated_for_half_a_second_and_counted_as_late() {
        let mut queue = InputQueue::default();
        send(&mut queue, 10, &[FIRE], 10);
        let taken: Vec<_> = (10..=41).map(|tick| queue.take(Tick(tick))).collect();
        assert_eq!(taken[..31], [Some(FIRE); 31]);
        assert_eq!((taken[31], queue.late()), (None, 31));
    }

    #[test]
    fn inputs_for_the_past_or_the_far_future_are_dropped() {
        let mut queue = InputQueue::default();
        send(&mut queue, 9, &[FIRE], 10);
        send(&mut queue, 74, &[FIRE], 10);
        assert!((10..200).all(|tick| queue.take(Tick(tick)).is_none()));
    }
}
