//! The foam and the spray behind a weapon that runs on the sea. `unit_effects` has those of ships.

use bevy::prelude::*;
use glam::DVec3;
use tallyho_sim::ids::ObjectId;
use tallyho_sim::objects::Object;

use super::looks::Look;
use crate::camera::Eye;
use crate::frame_steps::FrameStep;
use crate::scene::Scene;
use crate::scene::effects::is_on_water;
use crate::scene::effects::particles::{Particle, Particles};
use crate::scene::effects::ribbon::{RibbonPoint, RibbonStyle, Ribbons};
use crate::scene::sprite_atlas::AtlasCell;
use crate::session::{InitResettingResource, MatchView};

const WAKE: RibbonStyle = RibbonStyle {
    lifetime_seconds: 7.0,
    step_seconds: 0.3,
    radius_m: [1.6, 8.0],
    opacity: 0.95,
    is_flat: true,
};
/// Below this height, it is running and no longer falling.
const RUNNING_BELOW_M: f64 = 1.5;
/// Foam lies this far above the sea, to avoid z-fighting.
const FOAM_HEIGHT_M: f64 = 0.5;
const SPRAY_PUFFS_PER_SECOND: f32 = 20.0;
const SPRAY: Vec3 = Vec3::new(0.9, 0.95, 1.0);

pub fn plugin(app: &mut App) {
    app.init_resource_per_cut::<Wakes>().add_systems(
        Update,
        (emit_spray.in_set(FrameStep::React), draw_wakes.in_set(FrameStep::BuildScene)),
    );
}

#[derive(Resource, Default)]
struct Wakes(Ribbons<ObjectId>);

fn running(view: &MatchView) -> impl Iterator<Item = &Object> {
    view.objects.iter().filter(move |object| {
        Look::of(object.kind).leaves_wake
            && object.position.y < RUNNING_BELOW_M
            && is_on_water(view.terrain(), object.position)
    })
}

fn emit_spray(view: Res<MatchView>, eye: Res<Eye>, mut particles: ResMut<Particles>) {
    for object in running(&view) {
        if !particles.has_room(eye.offset(object.position).length()) {
            continue;
        }
        for age_seconds in particles.spawn_ages(SPRAY_PUFFS_PER_SECOND, view.delta_seconds) {
            let at = object.position - object.velocity * f64::from(age_seconds) + DVec3::Y * 0.4;
            let puff = Particle {
                velocity: object.velocity.as_vec3().with_y(22.0) * 0.4 + particles.scatter(2.5),
                drag: 1.8,
                lift_mps2: -12.0,
                radius_m: [0.9, 2.8],
                colour: SPRAY,
                opacity: 0.7,
                ..particles.blank(AtlasCell::Smoke, at, 0.8)
            };
            particles.add(puff);
        }
    }
}

fn draw_wakes(
    view: Res<MatchView>,
    eye: Res<Eye>,
    mut wakes: ResMut<Wakes>,
    mut scene: ResMut<Scene>,
) {
    for object in running(&view) {
        let position = object.position.with_y(FOAM_HEIGHT_M);
        let point = RibbonPoint { position, density: 1.0, seconds: view.seconds };
        wakes.0.extend(object.id, point, WAKE);
    }
    wakes.0.draw(WAKE, view.seconds, &eye, &mut scene);
}
