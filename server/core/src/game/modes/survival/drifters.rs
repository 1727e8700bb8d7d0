//! The other things in the sky to blow up: balloons, airships and a rare saucer.

use std::f64::consts::TAU;

use glam::{DVec3, Vec3Swizzles};
use tallyho_sim::events::Fate;
use tallyho_sim::ids::Team;
use tallyho_sim::maths::{direction, flat, smoothstep};
use tallyho_sim::objects::{Kind, Object};
use tallyho_sim::tick::ticks;

use crate::game::Game;

const BALLOONS: usize = 5;
const SAUCER_CHANCE: f64 = 0.25;
const SAUCER_TICKS: i32 = ticks(40.0);
/// Each sets its course one tick in this many.
const STEERING_TICKS: u32 = ticks(0.25) as u32;
/// At each, the chance that the saucer darts off another way.
const DARTING_CHANCE: f64 = 0.17;

/// Speed, and the height that is kept above the ground.
fn habit(kind: Kind) -> Option<(f64, f64)> {
    match kind {
        Kind::Balloon => Some((4.0, 190.0)),
        Kind::Airship => Some((15.0, 300.0)),
        Kind::Saucer => Some((115.0, 260.0)),
        _ => None,
    }
}

/// Tops up the sky for a wave.
pub(super) fn release(game: &mut Game, wave: u32) {
    let saucers = usize::from(wave > 1 && game.random.chance(SAUCER_CHANCE));
    let airships = (wave as usize / 3).min(3);
    for (kind, wanted) in
        [(Kind::Balloon, BALLOONS), (Kind::Airship, airships), (Kind::Saucer, saucers)]
    {
        let Some((speed, height_m)) = habit(kind) else { continue };
        for _ in game.objects.iter().filter(|object| object.kind == kind).count()..wanted {
            let position = game.place_aloft([0.8 * height_m, 1.3 * height_m]);
            let velocity = direction(game.random.between(0.0, TAU), 0.0) * speed;
            let ticks_left = (kind == Kind::Saucer).then_some(SAUCER_TICKS);
            game.objects.add(Object {
                team: Some(Team::Orange),
                velocity,
                ticks_left,
                ..Object::new(kind, position)
            });
        }
    }
}

/// Keeps each above the ground and near the middle, and sends a saucer off when its time is up.
pub(super) fn steer(game: &mut Game) {
    let leaving = game
        .objects
        .iter()
        .find(|object| object.kind == Kind::Saucer && object.ticks_left == Some(1));
    if let Some(id) = leaving.map(|saucer| saucer.id) {
        game.end_object(id, Fate::Left);
    }
    let (terrain, heart_m) = (&game.airspace.terrain, game.airspace.arena.heart_m());
    for object in game.objects.iter_mut() {
        let is_turn = game.tick.0.wrapping_add(object.id.0.into()).is_multiple_of(STEERING_TICKS);
        let Some((speed, height_m)) = habit(object.kind).filter(|_| is_turn) else { continue };
        let outward = flat(object.position) / heart_m;
        let mut heading = flat(object.velocity).normalize_or(DVec3::X);
        if object.kind == Kind::Saucer && game.random.chance(DARTING_CHANCE) {
            heading = direction(game.random.between(0.0, TAU), 0.0) - outward * 1.5;
        } else if outward.length() > 0.55 && heading.dot(outward) > -0.3 {
            heading += heading.cross(DVec3::Y) * 0.015;
        }
        let heading = heading.normalize_or(DVec3::X);
        let ground = |run: f64| terrain.ground_m((object.position + heading * run).xz());
        let highest = |runs: [f64; 3]| runs.map(ground).into_iter().fold(f64::MIN, f64::max);
        let rise = highest([0.0, 150.0, 300.0]) + height_m - object.position.y;
        // Before a cliff, it climbs almost on the spot.
        let pace =
            smoothstep(30.0, 90.0, object.position.y - highest([20.0, 50.0, 80.0])).max(0.05);
        object.velocity = (heading * speed * pace).with_y((rise / 200.0).clamp(-0.2, 1.5) * speed);
    }
}
