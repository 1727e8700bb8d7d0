//! When one client's snapshot next has to look at each aircraft or object.
//!
//! Looking at everything for everyone would cost the square of the crowd. So each look ends by saying
//! how long the next can wait, which is seconds for something far away. What cannot be foreseen, such
//! as a spawn, goes into a [`ChangeLog`] that all clients share.

use std::collections::VecDeque;

/// Several seconds' worth, in the largest match.
const MAX_CHANGES: usize = 4096;
/// Slots are searched this many at a time.
const GROUP: usize = 64;

/// The slots whose contents have changed lately, oldest first.
#[derive(Default)]
pub(super) struct ChangeLog {
    slots: VecDeque<u16>,
    /// How many there have ever been.
    total: u64,
}

impl ChangeLog {
    pub fn note(&mut self, slot: usize) {
        if self.slots.len() == MAX_CHANGES {
            self.slots.pop_front();
        }
        self.slots.push_back(slot as u16);
        self.total += 1;
    }
}

#[derive(Default)]
pub(super) struct Schedule {
    /// For each slot, the ticks until its next look. It is padded to whole groups.
    waits: Vec<u8>,
    changes_read: u64,
    due: Vec<usize>,
}

impl Schedule {
    /// Finds the slots that are due, now that `elapsed_ticks` have passed. Each stays due until it is
    /// put off.
    pub fn advance(&mut self, elapsed_ticks: i32, slot_count: usize, changes: &ChangeLog) {
        self.waits.resize(slot_count.next_multiple_of(GROUP), 0);
        let unread = changes.total - std::mem::replace(&mut self.changes_read, changes.total);
        match (changes.slots.len() as u64).checked_sub(unread) {
            Some(first) => changes
                .slots
                .range(first as usize..)
                .for_each(|&slot| self.waits[slot as usize] = 0),
            None => self.make_all_due(),
        }
        let elapsed = clamped(elapsed_ticks);
        self.waits.iter_mut().for_each(|wait| *wait = wait.saturating_sub(elapsed));
        self.due.clear();
        for (first_slot, waits) in (0..).step_by(GROUP).zip(self.waits.as_chunks().0) {
            let padding = (first_slot + GROUP).saturating_sub(slot_count);
            let mut mask = zeros_among(waits) & u64::MAX >> padding;
            while mask != 0 {
                self.due.push(first_slot + mask.trailing_zeros() as usize);
                mask &= mask - 1;
            }
        }
    }

    /// In order, as the last [`Schedule::advance`] found them.
    pub fn due(&self) -> &[usize] {
        &self.due
    }

    /// The longest wait is a little over four seconds.
    pub fn put_off(&mut self, slot: usize, ticks: i32) {
        self.waits[slot] = clamped(ticks);
    }

    /// A client may name a slot that does not exist.
    pub fn make_due(&mut self, slot: usize) {
        if let Some(wait) = self.waits.get_mut(slot) {
            *wait = 0;
        }
    }

    pub fn make_all_due(&mut self) {
        self.waits.fill(0);
    }
}

/// A bit for each wait that is zero. Few are, and in no pattern, so this tests eight at a time in a
/// word, with no branch to mispredict.
fn zeros_among(waits: &[u8; GROUP]) -> u64 {
    const LOW_BITS: u64 = 0x7f7f_7f7f_7f7f_7f7f;
    /// Multiplying by this gathers the lowest bit of each byte in the top byte.
    const GATHER: u64 = 0x0102_0408_1020_4080;
    waits.as_chunks().0.iter().rev().fold(0, |mask, &bytes| {
        let word = u64::from_le_bytes(bytes);
        // The sum carries into the top bit of each byte that has any other bit set.
        let is_zero = !(((word & LOW_BITS) + LOW_BITS) | word | LOW_BITS) >> 7;
        mask << 8 | is_zero.wrapping_mul(GATHER) >> 56
    })
}

fn clamped(ticks: i32) -> u8 {
    ticks.clamp(0, u8::MAX.into()) as u8
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Three slots, put off for 4, 6 and 200 ticks.
    fn waiting(changes: &ChangeLog) -> Schedule {
        let mut schedule = Schedule::default();
        schedule.advance(0, 3, changes);
        assert_eq!(schedule.due(), [0, 1, 2]);
        [4, 6, 200].into_iter().enumerate().for_each(|(slot, ticks)| schedule.put_off(slot, ticks));
        schedule
    }

    #[test]
    fn a_slot_is_due_when_its_wait_is_over_or_it_has_changed() {
        let mut changes = ChangeLog::default();
        let mut schedule = waiting(&changes);
        schedule.advance(4, 3, &changes);
        assert_eq!(schedule.due(), [0]);
        changes.note(2);
        schedule.advance(1, 3, &changes);
        assert_eq!(schedule.due(), [0, 2]);
    }

    #[test]
    fn only_the_slots_whose_wait_is_zero_are_due_whatever_the_others_wait() {
        let changes = ChangeLog::default();
        let wait = |slot: usize| if slot % 7 == 3 { 0 } else { slot as i32 % 256 };
        let mut schedule = Schedule::default();
        schedule.advance(0, 700, &changes);
        (0..700).for_each(|slot| schedule.put_off(slot, wait(slot)));
        schedule.advance(0, 700, &changes);
        assert_eq!(schedule.due(), Vec::from_iter((0..700).filter(|&slot| wait(slot) == 0)));
    }

    #[test]
    fn a_client_that_has_missed_more_changes_than_are_kept_looks_at_everything() {
        let mut changes = ChangeLog::default();
        let mut schedule = waiting(&changes);
        (0..=MAX_CHANGES).for_each(|_| changes.note(0));
        schedule.advance(0, 3, &changes);
        assert_eq!(schedule.due(), [0, 1, 2]);
    }
}
