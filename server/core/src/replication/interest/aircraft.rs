//! What one client has been sent of each aircraft. One that is withheld is no candidate.

use tallyho_protocol::{Detail, Snapshot};
use tallyho_sim::ids::Seat;
use tallyho_sim::tick::Tick;

use super::{Candidate, Entity, SENDS_PER_CHANGE, UNSENT_AGE_TICKS};
use crate::replication::entity_cache::AircraftSlots;
use crate::replication::perception::{Disclosure, Verdict};
use crate::replication::priority::{self, Viewpoint, Weight};
use crate::replication::schedule::Schedule;

#[derive(Default)]
pub(super) struct AircraftInterest {
    pub schedule: Schedule,
    /// Indexed by slot.
    records: Vec<Record>,
    /// The seats that the client knew of, and that have since been withheld.
    lost: Vec<Seat>,
}

#[derive(Clone, Copy, Default)]
struct Record {
    /// As of the last look. `None` for a seat that has no aircraft, or is the client's own.
    standing: Option<Standing>,
    /// How often it has been sent with that standing.
    sends: u8,
    is_known_to_client: bool,
    /// When its priority was last zero. `None` while it is withheld.
    waiting_since: Option<Tick>,
    sent_stick: [i8; 2],
}

/// A change of any of this is news to the client.
#[derive(Clone, Copy, PartialEq)]
struct Standing {
    life: u8,
    destroyed: bool,
    disclosure: Disclosure,
}

impl AircraftInterest {
    /// Adds each aircraft that is due to `candidates`, or else puts it off.
    pub fn look(
        &mut self,
        viewpoint: &Viewpoint,
        all: &AircraftSlots,
        verdict: impl Fn(usize) -> Verdict,
        now: Tick,
        candidates: &mut Vec<Candidate>,
    ) {
        self.records.resize(all.slot_count(), Record::default());
        for index in 0..self.schedule.due().len() {
            let slot = self.schedule.due()[index];
            let record = &mut self.records[slot];
            let Some(aircraft) = all.get(slot).filter(|one| one.id.seat != viewpoint.seat) else {
                *record = Record::default();
                self.schedule.put_off(slot, i32::MAX);
                continue;
            };
            let Verdict { disclosure, wait_ticks } = verdict(slot);
            let standing =
                Standing { life: aircraft.id.life, destroyed: aircraft.destroyed, disclosure };
            if record.standing.replace(standing) != Some(standing) {
                record.sends = 0;
            }
            if disclosure == Disclosure::Withheld {
                let was_known = std::mem::take(&mut record.is_known_to_client);
                self.lost.extend(was_known.then_some(aircraft.id.seat));
                record.waiting_since = None;
                self.schedule.put_off(slot, wait_ticks);
                continue;
            }
            let (weight, detail) = priority::of_aircraft(viewpoint, aircraft, all.pilot_count());
            let since = *record.waiting_since.get_or_insert(now.before(UNSENT_AGE_TICKS));
            let has_changed = record.sends < SENDS_PER_CHANGE;
            let weight = Weight {
                gain: weight.gain
                    * priority::staleness(now - since, all.pilot_count())
                    * priority::novelty(aircraft.stick, record.sent_stick, has_changed),
                wait_ticks: weight.wait_ticks.min(wait_ticks),
            };
            let entity = Entity::Aircraft(slot, detail);
            candidates.push(Candidate::new(entity, weight, since, now));
        }
    }

    pub fn send(
        &mut self,
        slot: usize,
        detail: Detail,
        all: &AircraftSlots,
        snapshot: &mut Snapshot,
    ) {
        let Some(aircraft) = all.get(slot) else { return };
        let packed = aircraft.quantised.pack(snapshot.origin, detail);
        let is_margin = self.has_disclosure(aircraft.id.seat, Disclosure::Margin);
        snapshot.others.push(if is_margin { packed.unperceived() } else { packed });
        let record = &mut self.records[slot];
        record.sends = record.sends.saturating_add(1);
        record.is_known_to_client = true;
        record.waiting_since = Some(snapshot.tick);
        record.sent_stick = aircraft.stick;
    }

    /// As of the last look.
    pub fn has_disclosure(&self, seat: Seat, disclosure: Disclosure) -> bool {
        let standing = self.records.get(seat.index()).and_then(|record| record.standing);
        standing.is_some_and(|standing| standing.disclosure == disclosure)
    }

    pub fn resend_all(&mut self) {
        self.records.iter_mut().for_each(|record| record.sends = 0);
        self.schedule.make_all_due();
    }

    pub fn take_lost(&mut self) -> Vec<Seat> {
        std::mem::take(&mut self.lost)
    }
}
