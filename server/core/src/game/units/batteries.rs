//! Surface-to-air missiles. A launcher locks on through its unit's radar, which warns the target, and
//! then fires the missile that aircraft carry. So the same flares, ridges and clouds defeat it.

use std::collections::BTreeMap;

use glam::DVec3;
use tallyho_sim::ids::{AircraftId, ObjectId, Target, are_friends};
use tallyho_sim::object_kinds::{Battery, Weapon};
use tallyho_sim::objects::Object;
use tallyho_sim::tick::{Tick, ticks};
use tallyho_sim::units::Unit;

use crate::game::launching::is_sight_check_due;
use crate::game::{MatchState, Pilot};

/// A missile leaves its rail at this speed, this far above the launcher's centre.
const LAUNCH_MPS: f64 = 110.0;
const RAIL_HEIGHT_M: f64 = 4.0;
/// It is aimed this much above its target, as a slope, to clear the ground.
const LOFT_SLOPE: f64 = 0.25;

/// What each launcher is doing. One that is not listed is searching.
#[derive(Default)]
pub(in crate::game) struct Batteries(BTreeMap<ObjectId, Activity>);

#[derive(Clone, Copy)]
enum Activity {
    Locking { target: AircraftId, since: Tick },
    Reloading { until: Tick },
}

/// A launcher that stands, and whose unit has a radar.
struct Launcher {
    object: Object,
    battery: Battery,
    radar: DVec3,
}

impl Batteries {
    pub fn step(&mut self, state: &mut MatchState) {
        let launchers =
            Vec::from_iter(state.round.units().iter().flat_map(|unit| launchers(unit, state)));
        self.0.retain(|&id, _| launchers.iter().any(|launcher| launcher.object.id == id));
        for launcher in launchers {
            let id = launcher.object.id;
            match self.next_activity(&launcher, state) {
                Some(activity) => self.0.insert(id, activity),
                None => self.0.remove(&id),
            };
        }
    }

    /// Launchers that are locking on to this aircraft must start again.
    pub fn break_locks_on(&mut self, aircraft: AircraftId) {
        self.0.retain(|_, activity| !activity.is_locking_on(aircraft));
    }

    fn next_activity(&self, launcher: &Launcher, state: &mut MatchState) -> Option<Activity> {
        let now = state.tick;
        let is_checked = is_sight_check_due(now, launcher.object.id.0);
        match self.0.get(&launcher.object.id).copied() {
            None if is_checked => {
                let target = self.choose_target(launcher, state)?;
                Some(Activity::Locking { target, since: now })
            }
            None => None,
            Some(Activity::Reloading { until }) => {
                until.is_after(now).then_some(Activity::Reloading { until })
            }
            Some(locking @ Activity::Locking { target, since }) => {
                let pilot = state.seats.flying_in(target.seat)?;
                if pilot.aircraft.id != target || (is_checked && !launcher.can_hold(pilot, state)) {
                    return None;
                }
                let aim_point = pilot.aircraft.flight.position;
                state.seats.get_mut(target.seat)?.aircraft.armament.warn_of_lock(now);
                if now - since < ticks(launcher.battery.lock_seconds) {
                    return Some(locking);
                }
                state.objects.add(launcher.missile(target, aim_point));
                Some(Activity::Reloading { until: now + ticks(launcher.battery.reload_seconds) })
            }
        }
    }

    /// The nearest enemy who has no other launcher or missile after them, so that one flare answers
    /// each threat.
    fn choose_target(&self, launcher: &Launcher, state: &MatchState) -> Option<AircraftId> {
        let is_engaged = |id: AircraftId| {
            self.0.values().any(|activity| activity.is_locking_on(id))
                || state.objects.iter().any(|object| object.target == Some(Target::Aircraft(id)))
        };
        let range_m = |pilot: &Pilot| pilot.aircraft.flight.position.distance(launcher.radar);
        let candidates = (state.seats.flying())
            .filter(|pilot| launcher.can_hold(pilot, state) && !is_engaged(pilot.aircraft.id));
        let nearest = candidates.min_by(|one, other| range_m(one).total_cmp(&range_m(other)))?;
        Some(nearest.aircraft.id)
    }
}

impl Activity {
    fn is_locking_on(self, aircraft: AircraftId) -> bool {
        matches!(self, Activity::Locking { target, .. } if target == aircraft)
    }
}

fn launchers<'a>(unit: &'a Unit, state: &'a MatchState) -> impl Iterator<Item = Launcher> {
    let parts = || unit.objects().filter_map(|id| state.objects.get(id));
    parts().filter_map(move |&object| {
        let battery = object.kind.spec().battery?;
        let radar = parts().find(|part| part.kind.spec().radar_range_m.is_some())?;
        Some(Launcher { object, battery, radar: radar.position })
    })
}

impl Launcher {
    fn can_hold(&self, pilot: &Pilot, state: &MatchState) -> bool {
        let position = pilot.aircraft.flight.position;
        let [least_m, greatest_m] = self.battery.range_m;
        (least_m..greatest_m).contains(&position.distance(self.object.position))
            && !are_friends(pilot.info.team, self.object.team)
            && !pilot.aircraft.is_protected(state.tick, state.round.is_truce())
            && state.round.terrain().clearance_m(position) > self.battery.floor_m
            && state.has_line_of_fire(self.radar, position)
    }

    fn missile(&self, target: AircraftId, aim_point: DVec3) -> Object {
        let rail = self.object.position + DVec3::Y * RAIL_HEIGHT_M;
        let aim = (aim_point - rail).normalize_or(DVec3::Y) + DVec3::Y * LOFT_SLOPE;
        Object {
            team: self.object.team,
            velocity: aim.normalize_or(DVec3::Y) * LAUNCH_MPS,
            ticks_left: Some(ticks(Weapon::Missile.spec().life_seconds)),
            target: Some(Target::Aircraft(target)),
            ..Object::new(Weapon::Missile.kind(), rail)
        }
    }
}
