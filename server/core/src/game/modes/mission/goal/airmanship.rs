//! The objectives that turn on how the pilots fly: landing, staying unseen and decoying missiles.

use glam::{DVec3, Vec3Swizzles};
use tallyho_sim::ids::{Target, Team};
use tallyho_sim::maths::flat;
use tallyho_sim::object_kinds::Weapon;
use tallyho_sim::objects::Object;
use tallyho_sim::tick::ticks;

use crate::game::modes::mission::flight::{flying_leads, leads};
use crate::game::{MatchState, Pilot, supplies};

/// A landing counts this near to its airfield or carrier, once the aircraft is this slow.
const LANDING_REACH_M: f64 = 700.0;
const LANDED_MPS: f64 = 30.0;
/// A practice missile starts this far behind its target and above it, at this speed.
const PRACTICE_OFFSET_M: [f64; 2] = [900.0, 150.0];
const PRACTICE_SPEED_MPS: f64 = 200.0;

pub(super) fn has_landed(place: DVec3, state: &MatchState) -> bool {
    flying_leads(state).map(|pilot| &pilot.aircraft.flight).any(|flight| {
        flight.landed
            && flight.speed() < LANDED_MPS
            && flight.position.xz().distance(place.xz()) < LANDING_REACH_M
    })
}

/// Whether an enemy radar has a pilot in view who is higher than this above the ground.
pub(super) fn is_seen(below_m: f64, state: &MatchState) -> bool {
    let is_exposed = |pilot: &Pilot| {
        let position = pilot.aircraft.flight.position;
        let sees = |radar: &Object| {
            radar.team == Some(Team::Orange)
                && radar
                    .kind
                    .spec()
                    .radar_range_m
                    .is_some_and(|range_m| radar.position.distance(position) < range_m)
                && state.has_line_of_fire(radar.position, position)
        };
        !pilot.aircraft.protection.is_active(state.tick)
            && state.round.terrain().clearance_m(position) > below_m
            && state.objects.iter().any(sees)
    };
    flying_leads(state).any(is_exposed)
}

pub(super) fn decoys_so_far(state: &MatchState) -> u32 {
    leads(state).map(|pilot| pilot.tally.decoys).sum()
}

/// One from behind each pilot, who is given flares to answer it.
pub(super) fn fire_practice_missiles(state: &mut MatchState) {
    let pilots =
        Vec::from_iter(flying_leads(state).map(|pilot| (pilot.aircraft.id, pilot.aircraft.flight)));
    for (id, flight) in pilots {
        let [behind_m, above_m] = PRACTICE_OFFSET_M;
        let start = flight.position - flat(flight.nose()).normalize_or(DVec3::X) * behind_m;
        let start =
            start.with_y(start.y.max(state.round.terrain().skyline_m(start.xz())) + above_m);
        state.objects.add(Object {
            team: Some(Team::Orange),
            velocity: (flight.position - start).normalize() * PRACTICE_SPEED_MPS,
            ticks_left: Some(ticks(Weapon::Missile.spec().life_seconds)),
            target: Some(Target::Aircraft(id)),
            ..Object::new(Weapon::Missile.kind(), start)
        });
        supplies::rearm(state, id.seat);
    }
}
