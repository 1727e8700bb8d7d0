//! Measures what the pilot was shown against what the server later says was so.

use std::collections::VecDeque;

use glam::DVec3;
use tallyho_shared::collision::Struck;
use tallyho_shared::histogram::Histogram;
use tallyho_shared::ids::{AircraftId, Seat};
use tallyho_shared::protocol::{Sighting, Snapshot};
use tallyho_shared::tick::{Tick, ticks};

use crate::view::{Drawn, Happening};

const NEAR_M: f64 = 900.0;
/// It divides 2³², so ticks can wrap.
const REMEMBERED_TICKS: usize = 256;
/// The server has this long to confirm a hit.
const VERDICT_TICKS: i32 = ticks(3.0);

/// `docs/performance.md` defines each.
#[derive(Clone, Debug, Default)]
pub struct Figures {
    pub snapshots: u64,
    /// The server's ticks that the snapshots spanned, and those of them flown without an input.
    pub ticks: u64,
    pub late_inputs: u64,
    pub own_error_m: Histogram,
    pub near_error_m: Histogram,
    /// How far replays moved the pilot's own aircraft, when they did.
    pub corrections_m: Histogram,
    pub hits_seen: u64,
    pub hits_confirmed: u64,
}

impl Figures {
    pub fn merge(&mut self, other: &Figures) {
        self.snapshots += other.snapshots;
        self.ticks += other.ticks;
        self.late_inputs += other.late_inputs;
        self.own_error_m.merge(&other.own_error_m);
        self.near_error_m.merge(&other.near_error_m);
        self.corrections_m.merge(&other.corrections_m);
        self.hits_seen += other.hits_seen;
        self.hits_confirmed += other.hits_confirmed;
    }

    pub fn late_inputs_percent(&self) -> f64 {
        100.0 * self.late_inputs as f64 / self.ticks.max(1) as f64
    }
}

/// One tick as it was first shown: the pilot's own aircraft as predicted, the others as drawn.
#[derive(Clone, Default)]
struct Shown {
    tick: Tick,
    positions: Vec<(AircraftId, DVec3)>,
}

struct SeenHit {
    tick: Tick,
    shooter: AircraftId,
    fired: Tick,
    victim: AircraftId,
    confirmed: bool,
    /// The server had already destroyed the shooter or the victim.
    moot: bool,
}

pub(super) struct Accuracy {
    seat: Seat,
    shown: Vec<Shown>,
    hits: VecDeque<SeenHit>,
    /// The newest snapshot's tick and count of late inputs.
    counted: Option<(Tick, u16)>,
    figures: Figures,
}

impl Accuracy {
    pub fn new(seat: Seat) -> Accuracy {
        let shown = vec![Shown::default(); REMEMBERED_TICKS];
        Accuracy { seat, shown, hits: VecDeque::new(), counted: None, figures: Figures::default() }
    }

    pub fn take(&mut self) -> Figures {
        std::mem::take(&mut self.figures)
    }

    pub fn count(&mut self, snapshot: &Snapshot) {
        self.figures.snapshots += 1;
        let (tick, late) = *self.counted.get_or_insert((snapshot.tick, snapshot.late_inputs));
        if snapshot.tick.is_after(tick) {
            self.figures.ticks += (snapshot.tick - tick) as u64;
            self.figures.late_inputs += u64::from(snapshot.late_inputs.wrapping_sub(late));
            self.counted = Some((snapshot.tick, snapshot.late_inputs));
        }
    }

    pub fn compare(&mut self, snapshot: &Snapshot, others: &[Sighting]) {
        let (shown, own) = (&self.shown[snapshot.tick.0 as usize % REMEMBERED_TICKS], snapshot.own);
        if shown.tick != snapshot.tick || own.health == 0.0 {
            return;
        }
        let error = |id, position: DVec3| {
            let (_, at) = shown.positions.iter().find(|(shown, _)| *shown == id)?;
            Some(at.distance(position))
        };
        let here = own.flight.position;
        if let Some(error) = error(AircraftId { seat: self.seat, life: own.life }, here) {
            self.figures.own_error_m.record(error);
        }
        for Sighting { id, flight, health, .. } in others {
            if *health > 0.0
                && flight.position.distance(here) <= NEAR_M
                && let Some(error) = error(*id, flight.position)
            {
                self.figures.near_error_m.record(error);
            }
        }
    }

    pub fn note_tick(
        &mut self,
        tick: Tick,
        own: Option<Drawn>,
        drawn: &[Drawn],
        news: &[Happening],
    ) {
        let shown = &mut self.shown[tick.0 as usize % REMEMBERED_TICKS];
        shown.tick = tick;
        shown.positions.clear();
        let all = own.iter().chain(drawn.iter().filter(|drawn| drawn.id.seat != self.seat));
        shown.positions.extend(all.map(|drawn| (drawn.id, drawn.flight.position)));

        for happening in news {
            if let &Happening::Struck(bullet, Struck::Aircraft(victim)) = happening
                && bullet.shooter.seat == self.seat
            {
                let (shooter, fired) = (bullet.shooter, bullet.fired);
                let hit = SeenHit { tick, shooter, fired, victim, confirmed: false, moot: false };
                self.hits.push_back(hit);
            }
        }
        while let Some(hit) =
            self.hits.pop_front_if(|hit| (tick - hit.tick).unsigned_abs() > VERDICT_TICKS as u32)
        {
            self.figures.hits_seen += u64::from(!hit.moot);
            self.figures.hits_confirmed += u64::from(!hit.moot && hit.confirmed);
        }
    }

    pub fn note_correction(&mut self, metres: f64) {
        if metres > 0.0 {
            self.figures.corrections_m.record(metres);
        }
    }

    pub fn confirm(&mut self, fired: Tick, victim: AircraftId) {
        for hit in &mut self.hits {
            hit.confirmed |= (hit.fired, hit.victim) == (fired, victim);
        }
    }

    /// The stream tells a fatal hit before the death, so that hit is confirmed by now.
    pub fn note_death(&mut self, id: AircraftId, tick: Tick) {
        for hit in self.hits.iter_mut().filter(|hit| [hit.shooter, hit.victim].contains(&id)) {
            hit.moot |= hit.tick.is_after(tick) || (hit.tick == tick && !hit.confirmed);
        }
    }
}
