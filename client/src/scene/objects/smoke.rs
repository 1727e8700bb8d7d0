//! The smoke of objects: trails behind weapons, and plumes over whatever is badly damaged.

use bevy::prelude::*;
use tallyho_sim::ids::ObjectId;

use super::looks::Look;
use super::ruins::{Ruins, update_ruins};
use crate::camera::Eye;
use crate::frame_steps::FrameStep;
use crate::scene::Scene;
use crate::scene::effects::explosions;
use crate::scene::effects::particles::Particles;
use crate::scene::effects::ribbon::{RibbonPoint, RibbonStyle, Ribbons};
use crate::session::{InitResettingResource, MatchView};

const TRAIL: RibbonStyle = RibbonStyle {
    lifetime_seconds: 2.6,
    step_seconds: 0.09,
    radius_m: [0.55, 4.5],
    opacity: 0.85,
    is_flat: false,
};
const TRAIL_RANGE_M: f32 = 2200.0;
/// A trail starts this far behind the object's centre.
const TRAIL_GAP_M: f64 = 2.5;
const BURNS_BELOW_HEALTH: f32 = 0.6;
const PLUME_PUFFS_PER_SECOND: f32 = 4.0;

pub fn plugin(app: &mut App) {
    app.init_resource_per_cut::<Trails>().add_systems(
        Update,
        (
            emit_plumes.after(update_ruins).in_set(FrameStep::React),
            draw_trails.in_set(FrameStep::BuildScene),
        ),
    );
}

#[derive(Resource, Default)]
struct Trails(Ribbons<ObjectId>);

fn emit_plumes(
    view: Res<MatchView>,
    ruins: Res<Ruins>,
    eye: Res<Eye>,
    mut particles: ResMut<Particles>,
) {
    let objects = view.objects.iter().chain(&ruins.0);
    for object in objects.filter(|object| object.health < BURNS_BELOW_HEALTH) {
        let Some(hull) = object.kind.hull() else { continue };
        if !particles.has_room(eye.offset(object.position).length()) {
            continue;
        }
        let radius_m = hull.radius_m as f32;
        for _ in particles.spawn_ages(PLUME_PUFFS_PER_SECOND, view.delta_seconds) {
            let at = object.position + particles.scatter(0.4 * radius_m).as_dvec3();
            explosions::plume_puff(&mut particles, at, 1.0 - object.health, 0.3 * radius_m);
        }
    }
}

fn draw_trails(
    view: Res<MatchView>,
    eye: Res<Eye>,
    mut trails: ResMut<Trails>,
    mut scene: ResMut<Scene>,
) {
    for object in &view.objects {
        if let Some(density) = Look::of(object.kind).smoke_trail
            && eye.offset(object.position).length() < TRAIL_RANGE_M
        {
            let position = object.position - object.velocity.normalize_or_zero() * TRAIL_GAP_M;
            let point = RibbonPoint { position, density, seconds: view.seconds };
            trails.0.extend(object.id, point, TRAIL);
        }
    }
    trails.0.draw(TRAIL, view.seconds, &eye, &mut scene);
}
