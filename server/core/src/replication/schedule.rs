//! When one client's snapshot next has to look at each aircraft or object.
//!
//! Looking at everything for everyone would cost the square of the crowd. So each look ends by saying
//! how long the next can wait, which is seconds for something far away. What cannot be foreseen, such
//! as a spawn, goes into a [`ChangeLog`] that all clients share.

use std::collections::VecDeque;

/// Several seconds' worth, in the largest match.
const MAX_CHANGES: usize = 4096;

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
    /// For each slot, the ticks until its next look.
    waits: Vec<u8>,
    changes_read: u64,
    due: Vec<usize>,
}

impl Schedule {
    /// Finds the slots that are due, now that `elapsed_ticks` have passed. Each stays due until it is
    /// put off.
    pub fn advance(&mut self, elapsed_ticks: i32, slot_count: usize, changes: &ChangeLog) {
        self.waits.resize(slot_count, 0);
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
        // Few are due, in no pattern. A mask of them is made without a branch to mispredict.
        for (first_slot, waits) in (0..).step_by(64).zip(self.waits.chunks(64)) {
            let flags = waits.iter().enumerate().map(|(bit, &wait)| u64::from(wait == 0) << bit);
            let mut mask = flags.fold(0, |mask, flag| mask | flag);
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
    fn a_client_that_has_missed_more_changes_than_are_kept_looks_at_everything() {
        let mut changes = ChangeLog::default();
        let mut schedule = waiting(&changes);
        (0..=MAX_CHANGES).for_each(|_| changes.note(0));
        schedule.advance(0, 3, &changes);
        assert_eq!(schedule.due(), [0, 1, 2]);
    }
}
