//! Measures hit registration: how many of the hits that the pilot saw were counted by the server,
//! and how many that it counted the pilot did not see.

use std::collections::VecDeque;

use tallyho_sim::collision::BulletHit;
use tallyho_sim::ids::{AircraftId, Seat, Target};
use tallyho_sim::tick::{Tick, ticks};

use super::NetStats;
use crate::view::ViewEvent;

/// The server has this long to confirm a hit.
const TIMEOUT_TICKS: i32 = ticks(3.0);
/// A report from the server may come before or after the hit that it bears on is seen.
const REPORT_LIFETIME_TICKS: i32 = 2 * TIMEOUT_TICKS;
/// More hits or deaths than a full match has within that lifetime.
const MAX_REPORTS: usize = 2048;

#[derive(Default)]
pub(super) struct HitConfirmation {
    pending: VecDeque<PredictedHit>,
    /// The hits that the server counted, each as the tick of firing and the victim. One that the pilot
    /// saw is taken out when it is counted.
    confirmations: Reports,
    deaths: Reports,
}

/// Recent reports from the server, oldest first.
type Reports = VecDeque<(Tick, AircraftId)>;

struct PredictedHit {
    tick: Tick,
    shooter: AircraftId,
    fired: Tick,
    victim: AircraftId,
}

impl HitConfirmation {
    /// Notes the pilot's hits among a tick's events, and counts the hits whose time is up.
    pub fn record_tick(
        &mut self,
        tick: Tick,
        own_seat: Seat,
        events: &[ViewEvent],
        stats: &mut NetStats,
    ) {
        for event in events {
            if let &ViewEvent::Struck(bullet, BulletHit::Body(Target::Aircraft(victim))) = event
                && bullet.shooter.seat == own_seat
            {
                let shooter = bullet.shooter;
                self.pending.push_back(PredictedHit { tick, shooter, fired: bullet.fired, victim });
            }
        }
        // The distance either way counts, because the clock may have jumped back.
        let is_older = |then: Tick, limit: i32| (tick - then).unsigned_abs() > limit as u32;
        while let Some(hit) = self.pending.pop_front_if(|hit| is_older(hit.tick, TIMEOUT_TICKS)) {
            self.count(&hit, stats);
        }
        let is_expired = |(at, _): &mut (Tick, AircraftId)| is_older(*at, REPORT_LIFETIME_TICKS);
        while self.deaths.pop_front_if(is_expired).is_some() {}
        while self.confirmations.pop_front_if(is_expired).is_some() {
            stats.hits_unseen += 1;
        }
    }

    /// A hit is left out if the server had already destroyed its shooter or its victim.
    fn count(&mut self, hit: &PredictedHit, stats: &mut NetStats) {
        let index = self.confirmations.iter().position(|&one| one == (hit.fired, hit.victim));
        let is_confirmed = index.and_then(|index| self.confirmations.remove(index)).is_some();
        // Of two bullets in a victim's last tick, the second finds the victim destroyed.
        let came_first =
            |died: Tick| hit.tick.is_after(died) || (hit.tick == died && !is_confirmed);
        let excuses_hit = |&(died, id): &(Tick, AircraftId)| {
            [hit.shooter, hit.victim].contains(&id) && came_first(died)
        };
        if !self.deaths.iter().any(excuses_hit) {
            stats.hits_seen += 1;
            stats.hits_confirmed += u64::from(is_confirmed);
        }
    }

    pub fn record_confirmation(&mut self, fired: Tick, victim: AircraftId) {
        push_bounded(&mut self.confirmations, fired, victim);
    }

    pub fn record_death(&mut self, id: AircraftId, died: Tick) {
        push_bounded(&mut self.deaths, died, id);
    }
}

fn push_bounded(reports: &mut Reports, tick: Tick, id: AircraftId) {
    if reports.len() == MAX_REPORTS {
        reports.pop_front();
    }
    reports.push_back((tick, id));
}

#[cfg(test)]
mod tests {
    use glam::DVec3;
    use tallyho_sim::guns::Bullet;

    use super::*;

    const ME: AircraftId = AircraftId { seat: Seat(0), life: 1 };
    const FOE: AircraftId = AircraftId { seat: Seat(1), life: 1 };

    /// The hits seen, confirmed and unseen, when a bullet of tick 90 is seen to strike at tick 100. The
    /// result must be the same whether the server's report comes before or after that.
    fn counts(report: impl Fn(&mut HitConfirmation)) -> (u64, u64, u64) {
        let bullet = Bullet {
            shooter: ME,
            fired: Tick(90),
            position: DVec3::ZERO,
            velocity: DVec3::ZERO,
            ticks_left: 0,
            damage: 5.0,
        };
        let strike = [ViewEvent::Struck(bullet, BulletHit::Body(Target::Aircraft(FOE)))];
        let [early, late] = [true, false].map(|is_reported_first| {
            let mut hits = HitConfirmation::default();
            let mut stats = NetStats::default();
            if is_reported_first {
                report(&mut hits);
            }
            hits.record_tick(Tick(100), ME.seat, &strike, &mut stats);
            if !is_reported_first {
                report(&mut hits);
            }
            hits.record_tick(Tick(101) + REPORT_LIFETIME_TICKS, ME.seat, &[], &mut stats);
            (stats.hits_seen, stats.hits_confirmed, stats.hits_unseen)
        });
        assert_eq!(early, late);
        early
    }

    #[test]
    fn a_hit_is_confirmed_only_by_the_same_bullet_on_the_same_aircraft() {
        let respawned = AircraftId { life: 2, ..FOE };
        assert_eq!(counts(|hits| hits.record_confirmation(Tick(90), FOE)), (1, 1, 0));
        assert_eq!(counts(|hits| hits.record_confirmation(Tick(94), FOE)), (1, 0, 1));
        assert_eq!(counts(|hits| hits.record_confirmation(Tick(90), respawned)), (1, 0, 1));
    }

    #[test]
    fn only_a_death_that_came_first_excuses_a_hit() {
        for dead in [ME, FOE] {
            assert_eq!(counts(|hits| hits.record_death(dead, Tick(99))), (0, 0, 0));
            assert_eq!(counts(|hits| hits.record_death(dead, Tick(101))), (1, 0, 0));
        }
    }
}
