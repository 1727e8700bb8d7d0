//! Measures what the pilot was shown against what the server later says was so.

use std::collections::VecDeque;
use std::time::Duration;

use glam::DVec3;
use tallyho_protocol::Snapshot;
use tallyho_sim::aircraft_state::AircraftState;
use tallyho_sim::collision::Struck;
use tallyho_sim::histogram::Histogram;
use tallyho_sim::ids::{AircraftId, Seat, Target};
use tallyho_sim::objects::Object;
use tallyho_sim::tick::{Tick, ticks};

use crate::view::{AircraftView, ViewEvent};

const NEAR_M: f64 = 900.0;
/// It divides 2³², so ticks can wrap.
const REMEMBERED_TICKS: usize = 256;
/// The server has this long to confirm a hit.
const VERDICT_TICKS: i32 = ticks(3.0);
/// More hits or deaths than a full match has within twice that time.
const MAX_TOLD: usize = 2048;

/// `docs/performance.md` defines each.
#[derive(Clone, Debug, Default)]
pub struct NetStats {
    pub snapshots: u64,
    /// By the pilot's own clock, so that a server that falls behind shows in the rate of snapshots.
    pub flown: Duration,
    /// The server's ticks that the snapshots spanned, and those of them flown without an input.
    pub ticks: u64,
    pub late_inputs: u64,
    /// With QUIC, UDP and IPv4 headers.
    pub down_kbit: f64,
    pub own_error_m: Histogram,
    pub near_error_m: Histogram,
    pub missile_error_m: Histogram,
    /// How far replays moved the pilot's own aircraft, when they did.
    pub corrections_m: Histogram,
    pub hits_seen: u64,
    pub hits_confirmed: u64,
}

impl NetStats {
    pub fn merge(&mut self, other: &NetStats) {
        self.snapshots += other.snapshots;
        self.flown += other.flown;
        self.ticks += other.ticks;
        self.late_inputs += other.late_inputs;
        self.down_kbit += other.down_kbit;
        self.own_error_m.merge(&other.own_error_m);
        self.near_error_m.merge(&other.near_error_m);
        self.missile_error_m.merge(&other.missile_error_m);
        self.corrections_m.merge(&other.corrections_m);
        self.hits_seen += other.hits_seen;
        self.hits_confirmed += other.hits_confirmed;
    }

    pub fn snapshots_per_second(&self) -> f64 {
        self.snapshots as f64 / self.flown.as_secs_f64().max(1e-3)
    }

    pub fn down_kbps(&self) -> f64 {
        self.down_kbit / self.flown.as_secs_f64().max(1e-3)
    }

    pub fn late_inputs_percent(&self) -> f64 {
        100.0 * self.late_inputs as f64 / self.ticks.max(1) as f64
    }
}

/// One tick as it was first shown: the pilot's own aircraft as predicted, the others as drawn.
#[derive(Clone, Default)]
struct Shown {
    tick: Tick,
    positions: Vec<(Target, DVec3)>,
}

struct SeenHit {
    tick: Tick,
    shooter: AircraftId,
    fired: Tick,
    victim: AircraftId,
}

pub(super) struct Accuracy {
    pub seat: Seat,
    shown: Vec<Shown>,
    hits: VecDeque<SeenHit>,
    /// What the stream has lately told: the hits that counted, as the tick of firing and the
    /// victim, and the deaths. Either may come before or after the hit that it bears on is seen.
    confirmed: VecDeque<(Tick, AircraftId)>,
    deaths: VecDeque<(Tick, AircraftId)>,
    /// The newest snapshot's tick and count of late inputs.
    counted: Option<(Tick, u16)>,
    figures: NetStats,
}

impl Accuracy {
    pub fn new(seat: Seat) -> Accuracy {
        let shown = vec![Shown::default(); REMEMBERED_TICKS];
        Accuracy {
            seat,
            shown,
            hits: VecDeque::new(),
            confirmed: VecDeque::new(),
            deaths: VecDeque::new(),
            counted: None,
            figures: NetStats::default(),
        }
    }

    pub fn take(&mut self) -> NetStats {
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

    pub fn compare(&mut self, snapshot: &Snapshot, others: &[AircraftState]) {
        let (shown, own) = (&self.shown[snapshot.tick.0 as usize % REMEMBERED_TICKS], snapshot.own);
        if shown.tick != snapshot.tick || own.is_some_and(|own| own.health == 0.0) {
            return;
        }
        let error = |id, position: DVec3| {
            let (_, at) = shown.positions.iter().find(|(shown, _)| *shown == id)?;
            Some(at.distance(position))
        };
        let here = own.map_or(snapshot.origin.as_dvec3(), |own| own.flight.position);
        if let Some(own) = own
            && let Some(error) =
                error(Target::Aircraft(AircraftId { seat: self.seat, life: own.life }), here)
        {
            self.figures.own_error_m.record(error);
        }
        for AircraftState { id, flight, health, .. } in others {
            if *health > 0.0
                && flight.position.distance(here) <= NEAR_M
                && let Some(error) = error(Target::Aircraft(*id), flight.position)
            {
                self.figures.near_error_m.record(error);
            }
        }
        for object in snapshot.objects.iter().map(|packed| packed.unpack(snapshot.origin)) {
            if object.position.distance(here) <= NEAR_M
                && let Some(error) = error(Target::Object(object.id), object.position)
            {
                self.figures.missile_error_m.record(error);
            }
        }
    }

    pub fn note_tick(
        &mut self,
        tick: Tick,
        own: Option<AircraftView>,
        drawn: &[AircraftView],
        objects: &[Object],
        news: &[ViewEvent],
    ) {
        let shown = &mut self.shown[tick.0 as usize % REMEMBERED_TICKS];
        // A clock that jumps back shows a tick again, knowing more. The first showing is what counts.
        if std::mem::replace(&mut shown.tick, tick) != tick {
            shown.positions.clear();
            let all = own.iter().chain(drawn.iter().filter(|drawn| drawn.id.seat != self.seat));
            shown
                .positions
                .extend(all.map(|drawn| (Target::Aircraft(drawn.id), drawn.flight.position)));
            let missiles = objects.iter().filter(|object| object.kind.is_guided());
            shown.positions.extend(missiles.map(|one| (Target::Object(one.id), one.position)));
        }

        for event in news {
            if let &ViewEvent::Struck(bullet, Struck::Body(Target::Aircraft(victim))) = event
                && bullet.shooter.seat == self.seat
            {
                let (shooter, fired) = (bullet.shooter, bullet.fired);
                self.hits.push_back(SeenHit { tick, shooter, fired, victim });
            }
        }
        while let Some(hit) =
            self.hits.pop_front_if(|hit| (tick - hit.tick).unsigned_abs() > VERDICT_TICKS as u32)
        {
            self.judge(&hit);
        }
        let is_stale = |told: &mut (Tick, AircraftId)| {
            (tick - told.0).unsigned_abs() > 2 * VERDICT_TICKS as u32
        };
        for told in [&mut self.confirmed, &mut self.deaths] {
            while told.pop_front_if(is_stale).is_some() {}
        }
    }

    fn judge(&mut self, hit: &SeenHit) {
        let confirmed = self.confirmed.contains(&(hit.fired, hit.victim));
        // Of two bullets in a victim's last tick, the second finds it destroyed.
        let came_first =
            |death: Tick| hit.tick.is_after(death) || (hit.tick == death && !confirmed);
        let is_moot = |&(death, id): &(Tick, AircraftId)| {
            [hit.shooter, hit.victim].contains(&id) && came_first(death)
        };
        if !self.deaths.iter().any(is_moot) {
            self.figures.hits_seen += 1;
            self.figures.hits_confirmed += u64::from(confirmed);
        }
    }

    pub fn note_correction(&mut self, metres: f64) {
        if metres > 0.0 {
            self.figures.corrections_m.record(metres);
        }
    }

    pub fn confirm(&mut self, fired: Tick, victim: AircraftId) {
        remember(&mut self.confirmed, (fired, victim));
    }

    pub fn note_death(&mut self, id: AircraftId, tick: Tick) {
        remember(&mut self.deaths, (tick, id));
    }
}

fn remember(told: &mut VecDeque<(Tick, AircraftId)>, news: (Tick, AircraftId)) {
    if told.len() == MAX_TOLD {
        told.pop_front();
    }
    told.push_back(news);
}

#[cfg(test)]
mod tests {
    use tallyho_sim::guns::Bullet;

    use super::*;

    const ME: AircraftId = AircraftId { seat: Seat(0), life: 1 };
    const FOE: AircraftId = AircraftId { seat: Seat(1), life: 1 };

    /// The hits seen and confirmed, when a bullet of tick 90 is seen to strike at tick 100.
    fn verdict(told: impl Fn(&mut Accuracy)) -> (u64, u64) {
        let (position, velocity) = (DVec3::ZERO, DVec3::ZERO);
        let bullet =
            Bullet { shooter: ME, fired: Tick(90), position, velocity, ticks_left: 0, damage: 5.0 };
        let [early, late] = [true, false].map(|is_told_first| {
            let mut accuracy = Accuracy::new(ME.seat);
            if is_told_first {
                told(&mut accuracy);
            }
            accuracy.note_tick(
                Tick(100),
                None,
                &[],
                &[],
                &[ViewEvent::Struck(bullet, Struck::Body(Target::Aircraft(FOE)))],
            );
            if !is_told_first {
                told(&mut accuracy);
            }
            accuracy.note_tick(Tick(101) + VERDICT_TICKS, None, &[], &[], &[]);
            (accuracy.figures.hits_seen, accuracy.figures.hits_confirmed)
        });
        assert_eq!(early, late);
        early
    }

    #[test]
    fn a_hit_is_confirmed_only_by_the_same_bullet_on_the_same_aircraft() {
        assert_eq!(verdict(|accuracy| accuracy.confirm(Tick(90), FOE)), (1, 1));
        assert_eq!(verdict(|accuracy| accuracy.confirm(Tick(94), FOE)), (1, 0));
        assert_eq!(
            verdict(|accuracy| accuracy.confirm(Tick(90), AircraftId { life: 2, ..FOE })),
            (1, 0)
        );
    }

    #[test]
    fn only_a_death_that_came_first_excuses_a_hit() {
        for dead in [ME, FOE] {
            assert_eq!(verdict(|accuracy| accuracy.note_death(dead, Tick(99))), (0, 0));
            assert_eq!(verdict(|accuracy| accuracy.note_death(dead, Tick(101))), (1, 0));
        }
    }
}
