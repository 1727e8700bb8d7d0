//! The light and smoke of objects: missile trails, flares, flak, fires, and how each of them ends.

use bevy::prelude::*;
use glam::DVec3;
use tallyho_client_core::view::ViewEvent;
use tallyho_sim::events::{Fate, ObjectEnd};
use tallyho_sim::ids::ObjectId;
use tallyho_sim::object_kinds::Kind;
use tallyho_sim::terrain::Terrain;

use super::bursts::FIRELIGHT;
use super::is_on_water;
use super::particles::{Particle, Particles};
use super::ribbon::{Knot, Ribbons, Style};
use crate::camera::Eye;
use crate::link::{ForOneRound, Seen};
use crate::objects::{Ruins, pickup_colour};
use crate::scene::{Scene, Sprite};
use crate::settings::Settings;
use crate::steps::Step;
use crate::world::textures::Cell;

const SMOKE: Style =
    Style { lasts_seconds: 2.6, step_seconds: 0.09, radius_m: [0.55, 4.5], cover: 0.85 };
const SMOKE_RANGE_M: f32 = 2200.0;
const SEEN_M: f32 = 4500.0;
const BURNS_BELOW_HEALTH: f32 = 0.6;

pub fn plugin(app: &mut App) {
    app.init_for_one_cut::<Trails>().add_systems(
        Update,
        ((end, burn).in_set(Step::Look), (draw_trails, draw_lights).in_set(Step::Draw)),
    );
}

#[derive(Resource, Default)]
struct Trails(Ribbons<ObjectId>);

fn end(seen: Res<Seen>, eye: Res<Eye>, mut particles: ResMut<Particles>) {
    for event in &seen.events {
        if let ViewEvent::Ended(ending) = event
            && eye.offset(ending.position).length() < SEEN_M
        {
            burst(ending, seen.terrain(), &mut particles);
        }
    }
}

fn burst(ending: &ObjectEnd, terrain: &Terrain, particles: &mut Particles) {
    let at = ending.position;
    match (ending.fate, ending.kind) {
        (Fate::Left, _) | (_, Kind::Flare) => {}
        (_, Kind::Repair | Kind::Rearm) => {
            let ring = particles.blank(Cell::Ring, at, 0.6);
            particles.add(Particle {
                radius: [14.0, 40.0],
                shine: pickup_colour(ending.kind),
                ..ring
            });
        }
        (_, Kind::Missile | Kind::Bomb) if is_on_water(terrain, at) => particles.splash(at, 0.9),
        (_, Kind::Shell) => particles.flak(at),
        (_, Kind::Missile) => particles.explode(at, Vec3::ZERO, 0.55),
        (_, Kind::Balloon | Kind::Saucer) => particles.explode(at, Vec3::ZERO, 0.9),
        (_, Kind::Bomb | Kind::Flak) => particles.explode(at + DVec3::Y * 8.0, Vec3::Y * 70.0, 1.4),
        (_, Kind::Airship | Kind::Hangar | Kind::Tower | Kind::FuelTank) => {
            for size in [2.0, 1.1] {
                let aside = particles.scatter(14.0).as_dvec3();
                particles.explode(at + aside + DVec3::Y * 8.0, Vec3::Y * 90.0 / size, size);
            }
        }
    }
}

fn burn(seen: Res<Seen>, ruins: Res<Ruins>, eye: Res<Eye>, mut particles: ResMut<Particles>) {
    for object in
        seen.objects.iter().chain(&ruins.0).filter(|object| object.health < BURNS_BELOW_HEALTH)
    {
        let Some(hull) = object.kind.hull() else { continue };
        if particles.has_room(eye.offset(object.position).length()) {
            for _ in particles.births(4.0, seen.step_seconds) {
                let at = object.position + particles.scatter(0.4 * hull.radius_m as f32).as_dvec3();
                particles.plume(at, 1.0 - object.health, 0.3 * hull.radius_m as f32);
            }
        }
    }
}

fn draw_trails(
    seen: Res<Seen>,
    eye: Res<Eye>,
    mut trails: ResMut<Trails>,
    mut scene: ResMut<Scene>,
) {
    for object in
        seen.objects.iter().filter(|object| matches!(object.kind, Kind::Missile | Kind::Flare))
    {
        if eye.offset(object.position).length() < SMOKE_RANGE_M {
            let thickness = if object.kind == Kind::Missile { 1.0 } else { 0.5 };
            let at = object.position - object.velocity.normalize_or_zero() * 2.5;
            trails.0.extend(object.id, Knot { at, thickness, seconds: seen.seconds }, SMOKE);
        }
    }
    trails.0.draw(SMOKE, seen.seconds, &eye, &mut scene);
}

fn draw_lights(seen: Res<Seen>, eye: Res<Eye>, settings: Res<Settings>, mut scene: ResMut<Scene>) {
    for object in &seen.objects {
        let (at, back) =
            (eye.offset(object.position), -object.velocity.as_vec3().normalize_or_zero());
        if at.length() > SEEN_M || !eye.sees_ball(at, 30.0) {
            continue;
        }
        let flicker = (seen.seconds * 97.0 + f64::from(object.id.0) * 0.37).fract() as f32;
        let sized = |metres: f32, specks: f32| metres.max(specks * eye.speck_m(at.length()));
        let (flame, halo_m, light) = match object.kind {
            Kind::Missile => {
                let flame = Sprite::streak(
                    Cell::Spark,
                    at + back * 1.8,
                    at + back * (5.0 + 2.0 * flicker),
                    sized(0.5, 2.5),
                );
                (Some(flame), sized(3.0, 9.0), FIRELIGHT)
            }
            Kind::Flare => {
                let flame = Sprite::facing(
                    Cell::Flash,
                    at,
                    sized(1.8, 5.0) * (1.0 + 0.5 * flicker),
                    6.0 * flicker,
                );
                (Some(flame), sized(5.0, 13.0), Vec3::new(1.0, 0.6, 0.35))
            }
            Kind::Shell => (
                Some(Sprite::streak(Cell::Spark, at, at + back * 14.0, sized(0.5, 1.8))),
                sized(2.0, 5.0),
                FIRELIGHT * 0.6,
            ),
            Kind::Repair | Kind::Rearm => (
                None,
                sized(26.0, 8.0),
                pickup_colour(object.kind) * 0.3 * (at.length() / 300.0).min(1.0),
            ),
            Kind::Saucer => (None, 22.0, Vec3::new(0.05, 0.35, 0.25)),
            _ => continue,
        };
        scene.sprites.extend(flame.map(|flame| flame.body(Vec3::ZERO, 1.0).heat(2.0)));
        if settings.picture.glow && at.length() > 2.0 * halo_m {
            scene.sprites.push(Sprite::facing(Cell::Halo, at, halo_m, 0.0).shine(light));
        }
    }
}
