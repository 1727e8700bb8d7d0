//! Draws the model of each object and ruin. The parts of surface units are drawn by `units`.

use std::sync::Arc;

use bevy::prelude::*;
use glam::Affine3A;
use tallyho_sim::object_kinds::Kind;
use tallyho_sim::objects::Object;

use super::looks::Look;
use super::ruins::Ruins;
use crate::camera::Eye;
use crate::frame_steps::FrameStep;
use crate::scene::colours::{seat_colour, team_colour};
use crate::scene::maths::smoothstep;
use crate::scene::sky::lighting::Environment;
use crate::scene::{Appearance, Model, Scene};
use crate::session::MatchView;

/// A model is culled when its radius is less than this many 720ths of the view.
const MIN_REFERENCE_PIXELS: f32 = 0.6;
/// A ruin is the building's model, squashed to this share of its height.
const RUIN_HEIGHT_SHARE: f32 = 0.2;

pub fn plugin(app: &mut App) {
    let build = |&kind: &Kind| {
        let model = Look::of(kind).model.filter(|_| !kind.is_part());
        model.map(|model| Arc::new(model()))
    };
    app.insert_resource(ObjectModels(Kind::ALL.iter().map(build).collect()))
        .add_systems(Update, draw.in_set(FrameStep::BuildScene));
}

/// Indexed by kind.
#[derive(Resource)]
struct ObjectModels(Vec<Option<Arc<Model>>>);

fn draw(
    view: Res<MatchView>,
    ruins: Res<Ruins>,
    models: Res<ObjectModels>,
    environment: Res<Environment>,
    eye: Res<Eye>,
    mut scene: ResMut<Scene>,
) {
    for object in view.objects.iter().chain(&ruins.0).filter(|object| !object.kind.is_part()) {
        let Some(model) = &models.0[object.kind as usize] else { continue };
        let look = Look::of(object.kind);
        let offset = eye.offset(object.position);
        if is_visible(object, look, offset, &eye) {
            let rotation = (look.orientation)(object, &view, offset);
            let appearance = appearance(object, look, &environment);
            scene.add_model(model, transform(object, rotation, offset), appearance);
        }
    }
}

fn is_visible(object: &Object, look: &Look, offset: Vec3, eye: &Eye) -> bool {
    let radius = object.kind.hull().map_or(look.model_radius_m, |hull| hull.radius_m as f32);
    eye.sees_sphere(offset, 1.6 * radius)
        && radius >= MIN_REFERENCE_PIXELS * eye.reference_pixel_m(offset.length())
}

fn appearance(object: &Object, look: &Look, environment: &Environment) -> Appearance {
    Appearance {
        accent: match object.team {
            Some(team) if look.takes_team_colour => team_colour(team),
            _ => seat_colour(object.id.0.into()),
        },
        soot: 0.9 * smoothstep(0.8, 0.0, object.health),
        sun: environment.sunlight(object.position),
        flash: 0.0,
    }
}

fn transform(object: &Object, rotation: Quat, offset: Vec3) -> Affine3A {
    let at_centre = Affine3A::from_rotation_translation(rotation, offset);
    if !object.kind.is_structure() {
        return at_centre;
    }
    // A building's position is its centre, but its model starts at the ground.
    let to_ground = Vec3::NEG_Y * object.kind.spec().centre_height_m as f32;
    let height = if object.health == 0.0 { RUIN_HEIGHT_SHARE } else { 1.0 };
    at_centre
        * Affine3A::from_translation(to_ground)
        * Affine3A::from_scale(Vec3::ONE.with_y(height))
}
