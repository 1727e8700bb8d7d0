//! Tracers, muzzle flashes and bullet impacts.

use bevy::prelude::*;
use glam::DVec3;
use tallyho_client_core::view::ViewEvent;
use tallyho_sim::collision::BulletHit;
use tallyho_sim::guns::Bullet;
use tallyho_sim::ids::Target;
use tallyho_sim::terrain::Surface;
use tallyho_sim::tick::TICK_SECONDS;

use super::explosions::{self, FIRELIGHT};
use super::particles::{Particle, Particles};
use crate::camera::Eye;
use crate::frame_steps::FrameStep;
use crate::scene::maths::smoothstep;
use crate::scene::sprite_atlas::AtlasCell;
use crate::scene::{Scene, Sprite};
use crate::session::MatchView;
use crate::settings::Settings;

/// A tracer is as long as the distance that its bullet flies in this time.
const TRACER_SECONDS: f64 = 0.034;
const TRACER_RANGE_M: f32 = 2200.0;
const HALO_RANGE_M: f32 = 900.0;
const MUZZLE_FLICKER_HZ: f64 = 173.0;

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (
            emit_impacts.in_set(FrameStep::React),
            (draw_tracers, draw_muzzle_flashes).in_set(FrameStep::BuildScene),
        ),
    );
}

fn emit_impacts(view: Res<MatchView>, eye: Res<Eye>, mut particles: ResMut<Particles>) {
    for event in &view.events {
        let ViewEvent::Struck(bullet, hit) = event else { continue };
        let at = bullet.position;
        let range = eye.offset(at).length();
        if bullet.shooter.seat != view.followed_seat() && !particles.has_room(2.0 * range) {
            continue;
        }
        match *hit {
            BulletHit::Ground(Surface::Water) => explosions::splash(&mut particles, at, 0.1),
            BulletHit::Ground(Surface::Land | Surface::Landmark) => {
                let colour = view.terrain().world().palette.sand.linear() * 0.6;
                explosions::dust(&mut particles, at, colour);
            }
            BulletHit::Body(target) => {
                let Some(victim) = view.locate(target) else { continue };
                // Bullets hit a sphere around the target, but the sparks belong on its skin.
                let skin = if matches!(target, Target::Aircraft(_)) { 0.3 } else { 0.7 };
                let on_skin = victim.position.lerp(at, skin);
                emit_hit_sparks(&mut particles, on_skin, victim.velocity.as_vec3(), range);
            }
        }
    }
}

fn emit_hit_sparks(particles: &mut Particles, at: DVec3, velocity: Vec3, range_m: f32) {
    explosions::sparks(particles, at, velocity * 0.8, 4, 30.0, 0.4);
    // The flash grows with range, so that a distant hit still shows.
    let radius = (0.012 * range_m).max(1.2);
    let flash = particles.blank(AtlasCell::Flash, at, 0.14);
    let emission = Vec3::new(3.0, 2.3, 1.2);
    particles.add(Particle { velocity, radius_m: [radius; 2], emission, ..flash });
}

fn draw_tracers(
    view: Res<MatchView>,
    eye: Res<Eye>,
    settings: Res<Settings>,
    mut scene: ResMut<Scene>,
) {
    for bullet in view.bullets() {
        let [tail, head] = tracer_ends(bullet, &view, &eye);
        let range = head.length();
        if range > TRACER_RANGE_M || !eye.sees_sphere(head, 40.0) {
            continue;
        }
        let seconds_left = bullet.ticks_left as f32 * TICK_SECONDS as f32;
        let opacity = smoothstep(0.0, 0.2, seconds_left) * smoothstep(TRACER_RANGE_M, 600.0, range);
        let radius = (2.0 * eye.reference_pixel_m(range)).max(0.17);
        let tracer = Sprite::streak(AtlasCell::Spark, tail, head, radius);
        scene.sprites.push(tracer.lit(Vec3::ZERO, opacity).heat(1.5));
        if settings.picture.glow && range < HALO_RANGE_M {
            let fade = opacity * smoothstep(HALO_RANGE_M, 300.0, range);
            let halo = Sprite::streak(AtlasCell::Halo, tail, head, 5.0 * radius);
            scene.sprites.push(halo.emissive(FIRELIGHT * 0.7 * fade));
        }
    }
}

/// The tail and the head, from the eye. A new tracer is short, so that it starts at the muzzle.
fn tracer_ends(bullet: &Bullet, view: &MatchView, eye: &Eye) -> [Vec3; 2] {
    let head = eye.offset(bullet.position + bullet.velocity * view.age_seconds);
    let seconds_flown = view.tick().seconds_since(bullet.fired) + view.age_seconds;
    let tail = head - (bullet.velocity * TRACER_SECONDS.min(0.8 * seconds_flown)).as_vec3();
    [tail, head]
}

fn draw_muzzle_flashes(
    view: Res<MatchView>,
    eye: Res<Eye>,
    settings: Res<Settings>,
    mut scene: ResMut<Scene>,
) {
    let flicker = (view.seconds * MUZZLE_FLICKER_HZ).fract() as f32;
    for aircraft in &view.aircraft {
        let flight = &aircraft.flight;
        if !aircraft.controls.fire || flight.guns.overheated {
            continue;
        }
        for (index, &muzzle) in view.type_of(aircraft).guns.muzzles_m.iter().enumerate() {
            let offset =
                eye.offset(flight.position + flight.attitude * muzzle + flight.nose() * 0.9);
            // Neighbouring guns flash in turn.
            let phase = (flicker + 0.5 * index as f32).fract();
            let radius = (0.5 + 0.7 * phase).max(2.0 * eye.reference_pixel_m(offset.length()));
            if offset.length() >= TRACER_RANGE_M || !eye.sees_sphere(offset, radius) {
                continue;
            }
            let flash = Sprite::billboard(AtlasCell::Flash, offset, radius, 6.0 * phase);
            scene.sprites.push(flash.lit(Vec3::ZERO, 1.0).heat(1.9));
            if settings.picture.glow {
                let halo = Sprite::billboard(AtlasCell::Halo, offset, 2.2 * radius, 0.0);
                scene.sprites.push(halo.emissive(FIRELIGHT * 0.7));
            }
        }
    }
}
