//! The light and smoke of objects: missile trails, flares, flak, fires, and how each of them ends.

use bevy::prelude::*;
use glam::DVec3;
use tallyho_client_core::view::ViewEvent;
use tallyho_sim::events::{Fate, ObjectEnd};
use tallyho_sim::ids::ObjectId;
use tallyho_sim::object_kinds::Kind;
use tallyho_sim::terrain::Terrain;

use super::explosions::FIRELIGHT;
use super::is_on_water;
use super::particles::{Particle, Particles};
use super::ribbon::{RibbonPoint, RibbonStyle, Ribbons};
use crate::camera::Eye;
use crate::frame_steps::FrameStep;
use crate::scene::objects::{Ruins, pickup_colour, remember_ruins};
use crate::scene::sprite_atlas::AtlasCell;
use crate::scene::{Scene, Sprite};
use crate::session::{InitResettingResource, MatchView};
use crate::settings::Settings;

const SMOKE: RibbonStyle =
    RibbonStyle { lasts_seconds: 2.6, step_seconds: 0.09, radius_m: [0.55, 4.5], cover: 0.85 };
const SMOKE_RANGE_M: f32 = 2200.0;
const SEEN_M: f32 = 4500.0;
const BURNS_BELOW_HEALTH: f32 = 0.6;

pub fn plugin(app: &mut App) {
    app.init_resource_per_cut::<Trails>().add_systems(
        Update,
        (
            (end, burn.after(remember_ruins)).in_set(FrameStep::React),
            (draw_trails, draw_lights).in_set(FrameStep::BuildScene),
        ),
    );
}

#[derive(Resource, Default)]
struct Trails(Ribbons<ObjectId>);

fn end(view: Res<MatchView>, eye: Res<Eye>, mut particles: ResMut<Particles>) {
    for event in &view.events {
        if let ViewEvent::ObjectEnded(ending) = event
            && eye.offset(ending.position).length() < SEEN_M
        {
            burst(ending, view.terrain(), &mut particles);
        }
    }
}

fn burst(ending: &ObjectEnd, terrain: &Terrain, particles: &mut Particles) {
    let at = ending.position;
    match (ending.fate, ending.kind) {
        (Fate::Left, _) | (_, Kind::Flare) => {}
        (_, Kind::Repair | Kind::Rearm) => {
            let ring = particles.blank(AtlasCell::Ring, at, 0.6);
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

fn burn(view: Res<MatchView>, ruins: Res<Ruins>, eye: Res<Eye>, mut particles: ResMut<Particles>) {
    for object in
        view.objects.iter().chain(&ruins.0).filter(|object| object.health < BURNS_BELOW_HEALTH)
    {
        let Some(hull) = object.kind.hull() else { continue };
        if particles.has_room(eye.offset(object.position).length()) {
            for _ in particles.births(4.0, view.delta_seconds) {
                let at = object.position + particles.scatter(0.4 * hull.radius_m as f32).as_dvec3();
                particles.plume(at, 1.0 - object.health, 0.3 * hull.radius_m as f32);
            }
        }
    }
}

fn draw_trails(
    view: Res<MatchView>,
    eye: Res<Eye>,
    mut trails: ResMut<Trails>,
    mut scene: ResMut<Scene>,
) {
    for object in
        view.objects.iter().filter(|object| matches!(object.kind, Kind::Missile | Kind::Flare))
    {
        if eye.offset(object.position).length() < SMOKE_RANGE_M {
            let thickness = if object.kind == Kind::Missile { 1.0 } else { 0.5 };
            let at = object.position - object.velocity.normalize_or_zero() * 2.5;
            trails.0.extend(object.id, RibbonPoint { at, thickness, seconds: view.seconds }, SMOKE);
        }
    }
    trails.0.draw(SMOKE, view.seconds, &eye, &mut scene);
}

fn draw_lights(
    view: Res<MatchView>,
    eye: Res<Eye>,
    settings: Res<Settings>,
    mut scene: ResMut<Scene>,
) {
    for object in &view.objects {
        let (at, back) =
            (eye.offset(object.position), -object.velocity.as_vec3().normalize_or_zero());
        if at.length() > SEEN_M || !eye.sees_sphere(at, 30.0) {
            continue;
        }
        let flicker = (view.seconds * 97.0 + f64::from(object.id.0) * 0.37).fract() as f32;
        let sized =
            |metres: f32, pixels: f32| metres.max(pixels * eye.reference_pixel_m(at.length()));
        let (flame, halo_m, light) = match object.kind {
            Kind::Missile => {
                let flame = Sprite::streak(
                    AtlasCell::Spark,
                    at + back * 1.8,
                    at + back * (5.0 + 2.0 * flicker),
                    sized(0.5, 2.5),
                );
                (Some(flame), sized(3.0, 9.0), FIRELIGHT)
            }
            Kind::Flare => {
                let flame = Sprite::facing(
                    AtlasCell::Flash,
                    at,
                    sized(1.8, 5.0) * (1.0 + 0.5 * flicker),
                    6.0 * flicker,
                );
                (Some(flame), sized(5.0, 13.0), Vec3::new(1.0, 0.6, 0.35))
            }
            Kind::Shell => (
                Some(Sprite::streak(AtlasCell::Spark, at, at + back * 14.0, sized(0.5, 1.8))),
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
            scene.sprites.push(Sprite::facing(AtlasCell::Halo, at, halo_m, 0.0).shine(light));
        }
    }
}
