//! Tracers, muzzle flashes, and what bullets throw up where they strike.

use bevy::prelude::*;
use tallyho_client_core::view::ViewEvent;
use tallyho_sim::collision::BulletHit;
use tallyho_sim::ids::Target;
use tallyho_sim::terrain::Surface;
use tallyho_sim::tick::TICK_SECONDS;

use super::explosions::FIRELIGHT;
use super::particles::{Particle, Particles};
use crate::camera::Eye;
use crate::frame_steps::FrameStep;
use crate::scene::maths::smoothstep;
use crate::scene::sprite_atlas::AtlasCell;
use crate::scene::{Scene, Sprite};
use crate::session::MatchView;
use crate::settings::Settings;

/// A tracer is as long as this much of its flight.
const TRACER_SECONDS: f64 = 0.034;
const TRACER_RANGE_M: f32 = 2200.0;
const HALO_RANGE_M: f32 = 900.0;

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (
            strike.in_set(FrameStep::React),
            (draw_tracers, draw_flashes).in_set(FrameStep::BuildScene),
        ),
    );
}

fn strike(view: Res<MatchView>, eye: Res<Eye>, mut particles: ResMut<Particles>) {
    for event in &view.events {
        let ViewEvent::Struck(bullet, struck) = event else { continue };
        let range = eye.offset(bullet.position).length();
        if bullet.shooter.seat != view.followed_seat() && !particles.has_room(2.0 * range) {
            continue;
        }
        match struck {
            BulletHit::Ground(Surface::Water) => particles.splash(bullet.position, 0.1),
            BulletHit::Ground(Surface::Land) => {
                particles.dust(bullet.position, view.terrain().world().palette.sand.linear() * 0.6)
            }
            // Bullets hit a ball around the aircraft, but sparks belong on its skin.
            BulletHit::Body(target) => {
                let Some(victim) = view.locate(*target) else { continue };
                let out = if matches!(target, Target::Aircraft(_)) { 0.3 } else { 0.7 };
                let (at, velocity) =
                    (victim.position.lerp(bullet.position, out), victim.velocity.as_vec3());
                particles.sparks(at, velocity * 0.8, 4, 30.0, 0.4);
                let (flash, radius) =
                    (particles.blank(AtlasCell::Flash, at, 0.14), (0.012 * range).max(1.2));
                particles.add(Particle {
                    velocity,
                    radius: [radius; 2],
                    shine: Vec3::new(3.0, 2.3, 1.2),
                    ..flash
                });
            }
        }
    }
}

fn draw_tracers(
    view: Res<MatchView>,
    eye: Res<Eye>,
    settings: Res<Settings>,
    mut scene: ResMut<Scene>,
) {
    for bullet in view.bullets() {
        let head = eye.offset(bullet.position + bullet.velocity * view.age_seconds);
        let flown = view.tick().seconds_since(bullet.fired) + view.age_seconds;
        let tail = head - (bullet.velocity * TRACER_SECONDS.min(0.8 * flown)).as_vec3();
        let range = head.length();
        if range > TRACER_RANGE_M || !eye.sees_sphere(head, 40.0) {
            continue;
        }
        let burning = smoothstep(0.0, 0.2, bullet.ticks_left as f32 * TICK_SECONDS as f32)
            * smoothstep(TRACER_RANGE_M, 600.0, range);
        let radius = (2.0 * eye.reference_pixel_m(range)).max(0.17);
        scene.sprites.push(
            Sprite::streak(AtlasCell::Spark, tail, head, radius)
                .body(Vec3::ZERO, burning)
                .heat(1.5),
        );
        if settings.picture.glow && range < HALO_RANGE_M {
            let fading = burning * smoothstep(HALO_RANGE_M, 300.0, range);
            scene.sprites.push(
                Sprite::streak(AtlasCell::Halo, tail, head, 5.0 * radius)
                    .shine(FIRELIGHT * 0.7 * fading),
            );
        }
    }
}

fn draw_flashes(
    view: Res<MatchView>,
    eye: Res<Eye>,
    settings: Res<Settings>,
    mut scene: ResMut<Scene>,
) {
    let flicker = (view.seconds * 173.0).fract() as f32;
    for drawn in
        view.aircraft.iter().filter(|drawn| drawn.controls.fire && !drawn.flight.guns.overheated)
    {
        for (index, &muzzle) in view.type_of(drawn).guns.muzzles_m.iter().enumerate() {
            let at = eye.offset(
                drawn.flight.position + drawn.flight.attitude * muzzle + drawn.flight.nose() * 0.9,
            );
            let beat = (flicker + 0.5 * index as f32).fract();
            let radius = (0.5 + 0.7 * beat).max(2.0 * eye.reference_pixel_m(at.length()));
            if at.length() < TRACER_RANGE_M && eye.sees_sphere(at, radius) {
                scene.sprites.push(
                    Sprite::facing(AtlasCell::Flash, at, radius, 6.0 * beat)
                        .body(Vec3::ZERO, 1.0)
                        .heat(1.9),
                );
                let halo =
                    Sprite::facing(AtlasCell::Halo, at, 2.2 * radius, 0.0).shine(FIRELIGHT * 0.7);
                scene.sprites.extend(settings.picture.glow.then_some(halo));
            }
        }
    }
}
