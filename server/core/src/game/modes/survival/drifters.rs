//! The targets of survival that are not aircraft: balloons, airships and a rare saucer.

use std::f64::consts::TAU;

use glam::{DVec3, Vec3Swizzles};
use tallyho_sim::airspace::Airspace;
use tallyho_sim::events::Fate;
use tallyho_sim::ids::Team;
use tallyho_sim::maths::{direction, flat, smoothstep};
use tallyho_sim::object_kinds::{Drift, Kind};
use tallyho_sim::objects::Object;
use tallyho_sim::random::Random;
use tallyho_sim::tick::ticks;

use crate::game::{MatchState, spawn_points};

const BALLOONS: usize = 5;
const MOST_AIRSHIPS: usize = 3;
const SAUCER_CHANCE: f64 = 0.25;
/// Each sets its course one tick in this many.
const STEERING_TICKS: u32 = ticks(0.25) as u32;
/// Each time, the chance that one which darts goes off another way.
const DARTING_CHANCE: f64 = 0.17;

/// Tops up the sky for a wave.
pub(super) fn release(state: &mut MatchState, wave: u32) {
    let saucers = usize::from(wave > 1 && state.random.chance(SAUCER_CHANCE));
    top_up(state, Kind::Balloon, BALLOONS);
    top_up(state, Kind::Airship, (wave as usize / 3).min(MOST_AIRSHIPS));
    top_up(state, Kind::Saucer, saucers);
}

fn top_up(state: &mut MatchState, kind: Kind, wanted: usize) {
    let Some(drift) = kind.spec().drift else { return };
    for _ in state.objects.count(kind)..wanted {
        let position =
            spawn_points::for_object(state, [0.8 * drift.height_m, 1.3 * drift.height_m]);
        state.objects.add(Object {
            team: Some(Team::Orange),
            velocity: direction(state.random.between(0.0, TAU), 0.0) * drift.speed_mps,
            ticks_left: drift.stay_seconds.map(ticks),
            ..Object::new(kind, position)
        });
    }
}

/// Keeps each above the ground and near the middle, and sends one off when its time is up.
pub(super) fn steer(state: &mut MatchState) {
    let is_leaving =
        |object: &&Object| object.ticks_left == Some(1) && object.kind.spec().drift.is_some();
    while let Some(id) = state.objects.iter().find(is_leaving).map(|object| object.id) {
        state.objects.end(id, Fate::Left, &mut state.events);
    }
    for object in state.objects.iter_mut() {
        let is_snapshot_due =
            state.tick.0.wrapping_add(object.id.0.into()).is_multiple_of(STEERING_TICKS);
        if is_snapshot_due && let Some(drift) = object.kind.spec().drift {
            object.velocity =
                new_velocity(object, drift, state.round.airspace(), &mut state.random);
        }
    }
}

fn new_velocity(object: &Object, drift: Drift, airspace: &Airspace, random: &mut Random) -> DVec3 {
    // Its length is 0 at the centre of the arena, and 1 at the rim of the part where fights are.
    let outward = flat(object.position) / airspace.arena.play_radius_m();
    let mut heading = flat(object.velocity).normalize_or(DVec3::X);
    if drift.darts && random.chance(DARTING_CHANCE) {
        heading = direction(random.between(0.0, TAU), 0.0) - outward * 1.5;
    } else if outward.length() > 0.55 && heading.dot(outward) > -0.3 {
        // It turns gently until it is heading back in.
        heading += heading.cross(DVec3::Y) * 0.015;
    }
    let heading = heading.normalize_or(DVec3::X);

    let ground_at =
        |ahead_m: f64| airspace.terrain.ground_m((object.position + heading * ahead_m).xz());
    let highest = |ahead_m: [f64; 3]| ahead_m.map(ground_at).into_iter().fold(f64::MIN, f64::max);
    let climb_m = highest([0.0, 150.0, 300.0]) + drift.height_m - object.position.y;
    // Before a cliff it slows down, and climbs almost on the spot.
    let pace = smoothstep(30.0, 90.0, object.position.y - highest([20.0, 50.0, 80.0])).max(0.05);
    let climb_mps = (climb_m / 200.0).clamp(-0.2, 1.5) * drift.speed_mps;
    (heading * drift.speed_mps * pace).with_y(climb_mps)
}
