//! A pilot's lock, and letting go of missiles, flares and bombs.

use glam::DVec3;
use tallyho_sim::ids::{Seat, Target, are_friends};
use tallyho_sim::missiles::{LOCK_SECONDS, is_lockable};
use tallyho_sim::objects::{Kind, Object};
use tallyho_sim::tick::{TICK_SECONDS, ticks};

use super::{Game, Pilot};

/// Each with the time from one to the next.
const WEAPONS: [(Kind, i32); 3] =
    [(Kind::Missile, ticks(2.5)), (Kind::Flare, ticks(1.0)), (Kind::Bomb, ticks(0.45))];
/// A lock that has lost its target drains this much faster than it builds.
const LOCK_DRAIN: f64 = 2.0;
/// From here on, the target is warned.
const LOCK_NOTICED: f64 = 0.35;
/// Whether ground is in the way is asked one tick in this many.
pub(super) const SIGHT_TICKS: u32 = 6;

impl Game {
    pub(super) fn work_weapons(&mut self) {
        for seat in (0..self.seats.len() as u16).map(Seat) {
            if self.pilot(seat).is_some_and(Pilot::is_flying) {
                self.build_lock(seat);
                self.release(seat);
            }
        }
    }

    fn build_lock(&mut self, seat: Seat) {
        let Some(pilot) = self.pilot(seat) else { return };
        let (aircraft, tick) = (&pilot.aircraft, self.tick);
        let armed = aircraft.stores.missiles > 0
            && !aircraft.ready[0].is_after(tick)
            && !aircraft.flight.landed;
        let lock = pilot.target.filter(|_| armed).and_then(|target| {
            let at = self.quarry_of(pilot, target)?;
            let before = aircraft
                .lock
                .filter(|&(locked, _)| locked == target)
                .map_or(0.0, |(_, progress)| progress);
            let in_cone = is_lockable(&aircraft.flight, at);
            let looks = (tick.0 % SIGHT_TICKS) == u32::from(seat.0) % SIGHT_TICKS;
            if in_cone
                && looks
                && self.airspace.terrain.sweep(aircraft.flight.position, at).is_some()
            {
                return None;
            }
            let rate = if in_cone { 1.0 } else { -LOCK_DRAIN };
            Some((target, (before + rate * TICK_SECONDS / LOCK_SECONDS).clamp(0.0, 1.0)))
        });
        if let Some((Target::Aircraft(id), LOCK_NOTICED..)) = lock
            && let Some(hunted) = self.pilot_mut(id.seat)
        {
            hunted.aircraft.hunted = Some(tick);
        }
        if let Some(pilot) = self.pilot_mut(seat) {
            pilot.aircraft.lock = lock;
        }
    }

    /// Where a target is, if it is one that this pilot's missiles may go for.
    fn quarry_of(&self, pilot: &Pilot, target: Target) -> Option<DVec3> {
        let team = match target {
            Target::Aircraft(id) => {
                let other = self.pilot(id.seat).filter(|_| id.seat != pilot.info.seat)?;
                (!other.aircraft.is_protected(self.tick, self.is_truce()))
                    .then_some(other.info.team)?
            }
            Target::Object(id) => {
                let flies =
                    |object: &&Object| object.kind.hull().is_some() && !object.kind.is_structure();
                self.objects.numbered(id).filter(flies)?.team
            }
        };
        Some(self.motion_of(target).filter(|_| !are_friends(team, pilot.info.team))?.position)
    }

    fn release(&mut self, seat: Seat) {
        let Some(Pilot { aircraft, info, controls, counters, .. }) = &mut self.seats[seat.index()]
        else {
            return;
        };
        let target =
            aircraft.lock.filter(|&(_, progress)| progress == 1.0).map(|(target, _)| target);
        let stores = &mut aircraft.stores;
        let asked = [
            (controls.missile && target.is_some(), &mut stores.missiles),
            (controls.flare, &mut stores.flares),
            (controls.bomb, &mut stores.bombs),
        ];
        for (((kind, reload), (wanted, left)), ready) in
            WEAPONS.into_iter().zip(asked).zip(&mut aircraft.ready)
        {
            if !wanted || *left == 0 || ready.is_after(self.tick) || aircraft.flight.landed {
                continue;
            }
            let target = target.filter(|_| kind == Kind::Missile);
            let object = Object {
                team: info.team,
                owner: Some(seat),
                target,
                ..Object::released(kind, &aircraft.flight)
            };
            if self.objects.add(object).is_some() {
                (*left, *ready) = (*left - 1, self.tick + reload);
                counters.missiles += u32::from(kind == Kind::Missile);
                aircraft.protected_until = aircraft.protected_until.filter(|_| kind == Kind::Flare);
            }
        }
    }
}
