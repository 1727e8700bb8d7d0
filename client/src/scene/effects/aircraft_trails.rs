//! What aircraft leave behind them: vapour from the wingtips, and smoke when they are damaged.

use bevy::prelude::*;
use tallyho_sim::ids::AircraftId;

use super::particles::Particles;
use super::ribbon::{RibbonPoint, RibbonStyle, Ribbons};
use super::{explosions, world_position};
use crate::camera::Eye;
use crate::frame_steps::FrameStep;
use crate::scene::Scene;
use crate::scene::aircraft::{AircraftModels, aircraft_are_shown};
use crate::scene::maths::smoothstep;
use crate::session::{InitResettingResource, MatchView};

const VAPOUR_RANGE_M: f32 = 800.0;
const VAPOUR: RibbonStyle = RibbonStyle {
    lifetime_seconds: 1.0,
    step_seconds: 0.07,
    radius_m: [0.1, 0.6],
    opacity: 0.6,
    is_flat: false,
};
/// The accelerations at which vapour begins, and at which it is densest.
const VAPOUR_START_MPS2: f32 = 55.0;
const VAPOUR_FULL_MPS2: f32 = 130.0;
const SMOKES_BELOW_HEALTH: f32 = 0.65;
const PUFFS_PER_SECOND: f32 = 36.0;
/// The point on the model that smoke comes from.
const SMOKE_SOURCE_M: Vec3 = Vec3::new(0.0, -0.3, 1.0);

pub fn plugin(app: &mut App) {
    app.init_resource_per_cut::<Vapour>().add_systems(
        Update,
        (
            emit_smoke.in_set(FrameStep::React),
            draw_vapour.in_set(FrameStep::BuildScene).run_if(aircraft_are_shown),
        ),
    );
}

#[derive(Resource, Default)]
struct Vapour(Ribbons<(AircraftId, Wingtip)>);

#[derive(PartialEq, Eq, Hash)]
enum Wingtip {
    Left,
    Right,
}

fn emit_smoke(view: Res<MatchView>, eye: Res<Eye>, mut particles: ResMut<Particles>) {
    for aircraft in view.aircraft.iter().filter(|aircraft| aircraft.health < SMOKES_BELOW_HEALTH) {
        let range = eye.offset(aircraft.flight.position).length();
        if !particles.has_room(range) {
            continue;
        }
        // At long range, fewer and larger puffs make the same trail. The followed aircraft's trail
        // is thin, because the camera flies through it.
        let is_followed = aircraft.id.seat == view.followed_seat();
        let size = if is_followed { 0.5 } else { 1.0 + range / 700.0 };
        let rate = if is_followed { 0.5 } else { size.recip() };
        let burning = (1.15 - aircraft.health / SMOKES_BELOW_HEALTH).min(1.0);
        let velocity = aircraft.flight.velocity;
        for age in particles.spawn_ages(PUFFS_PER_SECOND * rate, view.delta_seconds) {
            let at = world_position(aircraft, SMOKE_SOURCE_M) - velocity * f64::from(age) * 0.5;
            explosions::trail_puff(&mut particles, at, velocity.as_vec3(), burning, size);
        }
    }
}

fn draw_vapour(
    view: Res<MatchView>,
    eye: Res<Eye>,
    models: Res<AircraftModels>,
    mut vapour: ResMut<Vapour>,
    mut scene: ResMut<Scene>,
) {
    for aircraft in &view.aircraft {
        if eye.offset(aircraft.flight.position).length() >= VAPOUR_RANGE_M {
            continue;
        }
        let acceleration = aircraft.acceleration.length() as f32;
        let density = smoothstep(VAPOUR_START_MPS2, VAPOUR_FULL_MPS2, acceleration);
        let right = models.airframe(aircraft).right_wingtip;
        for (wingtip, local) in [(Wingtip::Left, right.with_x(-right.x)), (Wingtip::Right, right)] {
            let position = world_position(aircraft, local);
            let point = RibbonPoint { position, density, seconds: view.seconds };
            vapour.0.extend((aircraft.id, wingtip), point, VAPOUR);
        }
    }
    vapour.0.draw(VAPOUR, view.seconds, &eye, &mut scene);
}
