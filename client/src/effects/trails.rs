//! What aircraft leave behind them: vapour from the wingtips, exhaust flame, and smoke when hurt.

use std::collections::{HashMap, VecDeque};

use bevy::prelude::*;
use glam::DVec3;
use tallyho_pilot::internal::Drawn;
use tallyho_shared::ids::AircraftId;

use super::particles::Particles;
use crate::aircraft::Hangar;
use crate::camera::Eye;
use crate::display::Display;
use crate::link::Seen;
use crate::scene::{Scene, Sprite};
use crate::steps::Step;
use crate::world::textures::{Cell, smoothstep};

const VAPOUR_RANGE_M: f32 = 800.0;
const VAPOUR_SECONDS: f64 = 1.0;
const VAPOUR_STEP_SECONDS: f64 = 0.07;
/// The acceleration at which vapour begins, and that at which it is thickest.
const VAPOUR_MPS2: [f32; 2] = [55.0, 130.0];
const SMOKES_BELOW_HEALTH: f32 = 0.65;
const PUFFS_PER_SECOND: f32 = 36.0;
const EXHAUST_RANGE_M: f32 = 1500.0;

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (smoke.in_set(Step::Look), (draw_vapour, draw_exhaust).in_set(Step::Draw)),
    );
}

#[derive(Clone, Copy)]
struct Wingtips {
    at: [DVec3; 2],
    thickness: f32,
    seconds: f64,
}

fn place(drawn: &Drawn, local: Vec3) -> DVec3 {
    drawn.flight.position + drawn.flight.attitude * local.as_dvec3()
}

fn smoke(seen: Res<Seen>, eye: Res<Eye>, mut particles: ResMut<Particles>) {
    for drawn in seen.aircraft.iter().filter(|drawn| drawn.health < SMOKES_BELOW_HEALTH) {
        let (flight, burning) =
            (&drawn.flight, (1.15 - drawn.health / SMOKES_BELOW_HEALTH).min(1.0));
        let range = eye.offset(flight.position).length();
        if particles.has_room(range) {
            // Farther off, fewer and larger puffs make the same trail. The pilot's own is slight,
            // because the camera flies in it.
            let far = 1.0 + range / 700.0;
            let (size, share) =
                if drawn.id.seat == seen.view.seat { (0.5, 0.5) } else { (far, far.recip()) };
            for ago in particles.births(PUFFS_PER_SECOND * share, seen.step_seconds) {
                let at = place(drawn, Vec3::new(0.0, -0.3, 1.0))
                    - flight.velocity * f64::from(ago) * 0.5;
                particles.smoke(at, flight.velocity.as_vec3(), burning, size);
            }
        }
    }
}

fn draw_vapour(
    (seen, eye, hangar): (Res<Seen>, Res<Eye>, Res<Hangar>),
    mut trails: Local<HashMap<AircraftId, VecDeque<Wingtips>>>,
    mut scene: ResMut<Scene>,
) {
    trails.retain(|_, trail| {
        trail.retain(|tips| seen.seconds - tips.seconds < VAPOUR_SECONDS);
        !trail.is_empty()
    });
    for drawn in seen
        .aircraft
        .iter()
        .filter(|drawn| eye.offset(drawn.flight.position).length() < VAPOUR_RANGE_M)
    {
        let tip = hangar.types[drawn.kind].0.wingtip;
        let now = Wingtips {
            at: [tip, tip.with_x(-tip.x)].map(|tip| place(drawn, tip)),
            thickness: smoothstep(
                VAPOUR_MPS2[0],
                VAPOUR_MPS2[1],
                drawn.acceleration.length() as f32,
            ),
            seconds: seen.seconds,
        };
        // The newest follows the wing, until it is a step from the one before.
        let trail = trails.entry(drawn.id).or_default();
        if trail
            .get(1)
            .is_some_and(|before| trail[0].seconds - before.seconds < VAPOUR_STEP_SECONDS)
        {
            trail.pop_front();
        }
        trail.push_front(now);
    }
    for (newer, older) in trails.values().flat_map(|trail| trail.iter().zip(trail.iter().skip(1))) {
        let age = ((seen.seconds - newer.seconds) / VAPOUR_SECONDS) as f32;
        let cover = 0.3 * (newer.thickness + older.thickness) * (1.0 - age) * (1.0 - age);
        for side in (0..2).filter(|_| cover > 0.02) {
            let (from, to) = (eye.offset(older.at[side]), eye.offset(newer.at[side]));
            let radius = (0.1 + 0.5 * age).max(1.1 * eye.speck_m(to.length()));
            let cover = cover * smoothstep(6.0, 20.0, to.length());
            if cover > 0.02 && eye.sees_ball(to, 20.0) {
                // The picture's ends are faded, so each piece reaches a little into the next.
                let sprite =
                    Sprite::streak(Cell::Trail, from.lerp(to, -0.02), from.lerp(to, 1.02), radius);
                scene.sprites.push(sprite.body(Vec3::ONE, cover));
            }
        }
    }
}

fn draw_exhaust(seen: Res<Seen>, eye: Res<Eye>, display: Res<Display>, mut scene: ResMut<Scene>) {
    let flicker = 0.8 + 0.4 * (seen.seconds * 131.0).fract() as f32;
    for drawn in &seen.aircraft {
        let (range, boosting) = (eye.offset(drawn.flight.position).length(), drawn.flight.boosting);
        if range > if boosting { EXHAUST_RANGE_M } else { EXHAUST_RANGE_M / 8.0 } {
            continue;
        }
        let force = flicker * if boosting { 2.6 } else { 0.8 * drawn.controls.power() as f32 };
        let colour = if boosting { Vec3::new(0.35, 0.6, 1.3) } else { Vec3::new(1.0, 0.42, 0.12) };
        for &pipe in &seen.type_of(drawn).shape.exhausts_m {
            let [from, to] = [pipe, pipe + Vec3::new(0.1 * pipe.x, 0.0, 0.9) * force]
                .map(|at| eye.offset(place(drawn, at)));
            let radius = (0.07 + 0.07 * force).max(eye.speck_m(range));
            scene.sprites.push(
                Sprite::streak(Cell::Spark, from, to, radius).shine(colour * (0.6 + 0.6 * force)),
            );
            let halo =
                Sprite::streak(Cell::Halo, from, to, 4.5 * radius).shine(colour * 0.25 * force);
            scene.sprites.extend(display.glow.then_some(halo));
        }
    }
}
