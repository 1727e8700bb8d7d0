//! The input buffer: holds one client's inputs until the ticks that they are for.
//!
//! - A **late** input, whose tick has been run, is dropped. The server never rewinds.
//! - A **missing** input is replaced by the last one that was on time, for up to half a second.
//!   After that [`InputBuffer::take`] gives nothing, and the aircraft is levelled.
//! - An **early** input waits. A tick takes exactly one, so sending more or sooner gains nothing.
//!
//! The buffer also measures how early the inputs arrive. Snapshots report that to the client, which
//! sets its clock by it.

use std::time::Duration;

use tallyho_protocol::{Checksum, Deadline, Inputs, Timestamp};
use tallyho_sim::controls::Controls;
use tallyho_sim::tick::{TICK_SECONDS, Tick, ticks};

/// An input for a tick further ahead than this is dropped. It divides 2³², so ticks can wrap.
const SLOTS: usize = 64;
/// How long the last input is repeated when no more come.
const REPEAT_TICKS: i32 = ticks(0.5);
/// No datagram is overtaken by more than this. One that seems to be has a timestamp that has wrapped.
const MAX_REORDERING_SECONDS: f64 = 2.0;

#[derive(Clone, Copy)]
pub(super) struct Input {
    tick: Tick,
    controls: Controls,
    /// Only the newest input of a datagram has one.
    pub checksum: Option<Checksum>,
}

#[derive(Clone, Copy)]
struct Datagram {
    /// The tick of its newest input.
    tick: Tick,
    sent: Timestamp,
}

pub(super) struct InputBuffer {
    /// A ring, indexed by tick.
    slots: [Option<Input>; SLOTS],
    last_on_time: Option<Input>,
    /// Of all that have arrived, the one that the client sent last.
    newest_datagram: Option<Datagram>,
    /// The earliest deadline measured since the last snapshot, which the next snapshot reports.
    deadline: Option<Deadline>,
    /// How many ticks were run on a repeated input, because their own was late or lost. It wraps.
    late_count: u16,
}

impl Default for InputBuffer {
    fn default() -> InputBuffer {
        InputBuffer {
            slots: [None; SLOTS],
            last_on_time: None,
            newest_datagram: None,
            deadline: None,
            late_count: 0,
        }
    }
}

impl InputBuffer {
    /// Takes a datagram that arrived `time_to_spare` before `next_tick`. `round` is the current
    /// round's tag.
    pub fn receive(
        &mut self,
        inputs: &Inputs,
        round: u8,
        next_tick: Tick,
        time_to_spare: Duration,
    ) {
        for (age, &controls) in (0..).zip(&inputs.controls) {
            let tick = inputs.tick.before(age);
            if (0..SLOTS as i32).contains(&(tick - next_tick)) {
                // Controls that were meant for another round's terrain could crash the aircraft.
                let controls = if inputs.round == round { controls } else { Controls::CRUISE };
                let slot = &mut self.slots[slot_of(tick)];
                let earlier = slot.filter(|old| old.tick == tick).and_then(|old| old.checksum);
                let checksum = if age == 0 { inputs.checksum } else { earlier };
                *slot = Some(Input { tick, controls, checksum });
            }
        }
        self.update_deadline(inputs, next_tick, time_to_spare);
    }

    /// Works out by when, on the client's clock, an input had to leave to be in time for
    /// `next_tick`.
    ///
    /// If datagrams before this one were lost or skipped, it brings their inputs too, each a tick later than
    /// it should have come. The deadline is earlier by that much, so the client's clock allows for
    /// loss as well as for jitter.
    fn update_deadline(&mut self, inputs: &Inputs, next_tick: Tick, time_to_spare: Duration) {
        let is_overtaken_by = |newest: Datagram| {
            (-MAX_REORDERING_SECONDS..0.0).contains(&inputs.sent.seconds_since(newest.sent))
        };
        let recovered_inputs = match self.newest_datagram {
            // This datagram arrived out of order, so it brings nothing new.
            Some(newest) if is_overtaken_by(newest) => return,
            Some(newest) => (inputs.tick - newest.tick).clamp(1, inputs.controls.len() as i32) - 1,
            None => 0,
        };
        self.newest_datagram = Some(Datagram { tick: inputs.tick, sent: inputs.sent });
        let slack_seconds =
            time_to_spare.as_secs_f64() - f64::from(recovered_inputs) * TICK_SECONDS;
        let leave_by = inputs.sent.shifted(slack_seconds);
        let is_tighter = |old: Deadline| {
            leave_by.seconds_since(old.leave_by) < next_tick.seconds_since(old.tick)
        };
        if self.deadline.is_none_or(is_tighter) {
            self.deadline = Some(Deadline { tick: next_tick, leave_by });
        }
    }

    /// The controls for a tick, or `None` if the client has been silent for too long to guess.
    pub fn take(&mut self, tick: Tick) -> Option<Controls> {
        if let Some(input) = self.slots[slot_of(tick)].take()
            && input.tick == tick
        {
            self.last_on_time = Some(input);
        }
        let last = self.last_on_time?;
        if last.tick != tick {
            self.late_count = self.late_count.wrapping_add(1);
        }
        (tick - last.tick <= REPEAT_TICKS).then_some(last.controls)
    }

    /// For a new round or a new seat, which none of the buffered controls were meant for.
    pub fn reset_controls(&mut self) {
        for input in self.slots.iter_mut().chain([&mut self.last_on_time]).flatten() {
            input.controls = Controls::CRUISE;
        }
    }

    /// The last tick that had an input of its own.
    pub fn last_on_time(&self) -> Option<Tick> {
        self.last_on_time.map(|input| input.tick)
    }

    /// The input that the last tick was run with, if it was that tick's own.
    pub fn taken_for(&self, tick: Tick) -> Option<Input> {
        self.last_on_time.filter(|input| input.tick == tick)
    }

    /// For the next snapshot. Each deadline is reported once.
    pub fn take_deadline(&mut self) -> Option<Deadline> {
        self.deadline.take()
    }

    pub fn late_count(&self) -> u16 {
        self.late_count
    }
}

fn slot_of(tick: Tick) -> usize {
    tick.0 as usize % SLOTS
}

#[cfg(test)]
mod tests {
    use tallyho_protocol::Attention;

    use super::*;

    const FIRE: Controls = Controls { fire: true, ..Controls::CRUISE };

    fn send(buffer: &mut InputBuffer, tick: u32, controls: &[Controls], next_tick: u32) {
        let sent = Timestamp::at(Duration::from_secs(1)).shifted(f64::from(tick) * TICK_SECONDS);
        let inputs = Inputs {
            round: 1,
            tick: Tick(tick),
            controls: controls.to_vec(),
            checksum: None,
            sent,
            newest_snapshot: None,
            attention: Attention::Present,
            target: None,
            camera_pose: None,
        };
        buffer.receive(&inputs, 1, Tick(next_tick), Duration::ZERO);
    }

    #[test]
    fn a_lost_datagram_is_made_up_for_by_the_next() {
        let mut buffer = InputBuffer::default();
        send(&mut buffer, 11, &[Controls::CRUISE, FIRE], 10);
        assert_eq!(
            [10, 11].map(|tick| buffer.take(Tick(tick))),
            [Some(FIRE), Some(Controls::CRUISE)]
        );
        assert_eq!(buffer.late_count(), 0);
    }

    #[test]
    fn the_last_input_is_repeated_for_half_a_second_and_counted_as_late() {
        let mut buffer = InputBuffer::default();
        send(&mut buffer, 10, &[FIRE], 10);
        let taken: Vec<_> = (10..=41).map(|tick| buffer.take(Tick(tick))).collect();
        assert_eq!(taken[..31], [Some(FIRE); 31]);
        assert_eq!(taken[31], None);
        assert_eq!(buffer.late_count(), 31);
    }

    #[test]
    fn inputs_for_the_past_or_the_far_future_are_dropped() {
        let mut buffer = InputBuffer::default();
        send(&mut buffer, 9, &[FIRE], 10);
        send(&mut buffer, 74, &[FIRE], 10);
        assert!((10..200).all(|tick| buffer.take(Tick(tick)).is_none()));
    }
}
