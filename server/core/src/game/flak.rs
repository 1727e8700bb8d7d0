//! The guns of airfields and airships. Each shell is timed to burst where its target would be if it
//! flew straight on, so a pilot who weaves is seldom hurt.

use glam::DVec3;
use tallyho_sim::ids::are_friends;
use tallyho_sim::objects::{Kind, Object};
use tallyho_sim::tick::{TICK_SECONDS, ticks};

use super::{Game, Pilot};

const RANGE_M: f64 = 900.0;
const SHELL_MPS: f64 = 420.0;
const RELOAD_TICKS: u32 = ticks(2.4) as u32;
/// How far a burst may be off on each axis, as a share of the range.
const SCATTER: f64 = 0.035;

impl Game {
    pub(super) fn work_flak(&mut self) {
        let is_ready = |gun: &&Object| {
            matches!(gun.kind, Kind::Flak | Kind::Airship)
                && self.tick.0.wrapping_add(31 * u32::from(gun.id.0)).is_multiple_of(RELOAD_TICKS)
        };
        for gun in self.objects.iter().filter(is_ready).copied().collect::<Vec<_>>() {
            self.fire_shell(&gun);
        }
    }

    fn fire_shell(&mut self, gun: &Object) {
        let muzzle = gun.position + DVec3::Y * if gun.kind == Kind::Airship { -18.0 } else { 5.0 };
        let range = |pilot: &Pilot| pilot.aircraft.flight.position.distance(muzzle);
        let in_sight = |pilot: &&Pilot| {
            pilot.is_flying()
                && !are_friends(pilot.info.team, gun.team)
                && !pilot.aircraft.is_protected(self.tick, self.is_truce())
                && range(pilot) < RANGE_M
                && self.airspace.terrain.sweep(muzzle, pilot.aircraft.flight.position).is_none()
        };
        let Some(foe) =
            self.pilots().filter(in_sight).min_by(|one, other| range(one).total_cmp(&range(other)))
        else {
            return;
        };
        let foe = foe.aircraft.flight.motion();
        let ahead = (0..4).fold(foe.position, |at, _| {
            foe.position + foe.velocity * at.distance(muzzle) / SHELL_MPS
        });
        let off = DVec3::from_array([(); 3].map(|()| self.random.between(-SCATTER, SCATTER)));
        let line = ahead - muzzle + off * ahead.distance(muzzle);
        let flight_ticks = ticks(line.length() / SHELL_MPS).max(6);
        let velocity = line / (f64::from(flight_ticks) * TICK_SECONDS);
        self.objects.add(Object {
            team: gun.team,
            velocity,
            ticks_left: Some(flight_ticks),
            ..Object::new(Kind::Shell, muzzle)
        });
    }
}
