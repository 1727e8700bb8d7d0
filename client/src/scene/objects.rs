//! Draws what is neither land nor aircraft: weapons in flight, pickups, targets and airfields.

mod models;
mod runway;

use std::sync::Arc;

use bevy::prelude::*;
use glam::{Affine3A, DVec3};
pub use models::pickup_colour;
use tallyho_client_core::view::ViewEvent;
use tallyho_sim::maths::{facing, flat};
use tallyho_sim::object_kinds::Kind;
use tallyho_sim::objects::Object;

use super::colours::{seat_colour, team_colour};
use super::maths::smoothstep;
use super::sky::lighting::Environment;
use super::{Appearance, Model, Scene};
use crate::camera::Eye;
use crate::frame_steps::FrameStep;
use crate::session::{InitResettingResource, MatchView, Session};

/// Nothing is drawn whose radius would be less than this many 720ths of the view.
const MIN_REFERENCE_PIXELS: f32 = 0.6;
const MAX_RUINS: usize = 32;

pub fn plugin(app: &mut App) {
    let models = Kind::ALL.iter().map(|&kind| models::model(kind));
    app.insert_resource(Models(models.map(|model| model.map(Arc::new)).collect()))
        .init_resource_per_round::<Ruins>()
        .add_plugins(runway::plugin)
        .add_systems(
            Update,
            (remember_ruins.in_set(FrameStep::React), draw.in_set(FrameStep::BuildScene)),
        );
}

/// In the order of the kinds. Flares and shells are only light.
#[derive(Resource)]
struct Models(Vec<Option<Arc<Model>>>);

/// Buildings that have been destroyed, until they are built again.
#[derive(Resource, Default)]
pub struct Ruins(pub Vec<Object>);

pub(super) fn remember_ruins(
    view: Res<MatchView>,
    session: Res<Session>,
    mut ruins: ResMut<Ruins>,
) {
    // A replay also knows of those that fell before a seek.
    if let Some(replay_player) = &session.replay_player {
        ruins.0 = replay_player.playback.ruins();
        return;
    }
    for event in &view.live_events {
        if let ViewEvent::ObjectEnded(ending) = event
            && ending.kind.is_structure()
            && ruins.0.len() < MAX_RUINS
        {
            ruins.0.push(Object {
                id: ending.id,
                team: ending.team,
                health: 0.0,
                ..Object::new(ending.kind, ending.position)
            });
        }
    }
    let replaces = |object: &Object, ruin: &Object| {
        object.kind == ruin.kind
            && object.id != ruin.id
            && object.position.distance(ruin.position) < 5.0
    };
    ruins.0.retain(|ruin| !view.objects.iter().any(|object| replaces(object, ruin)));
}

fn draw(
    (view, ruins): (Res<MatchView>, Res<Ruins>),
    (models, environment, eye): (Res<Models>, Res<Environment>, Res<Eye>),
    mut scene: ResMut<Scene>,
) {
    for object in view.objects.iter().chain(&ruins.0) {
        let Some(model) = &models.0[object.kind as usize] else { continue };
        let usual = if object.kind.is_pickup() { models::HOOP_M } else { 1.5 };
        let radius = object.kind.hull().map_or(usual, |hull| hull.radius_m as f32);
        let at = eye.offset(object.position);
        if !eye.sees_sphere(at, 1.6 * radius)
            || radius < MIN_REFERENCE_PIXELS * eye.reference_pixel_m(at.length())
        {
            continue;
        }
        let appearance = Appearance {
            accent: match object.team {
                Some(team) if object.kind != Kind::Balloon => team_colour(team),
                _ => seat_colour(object.id.0.into()),
            },
            soot: 0.9 * smoothstep(0.8, 0.0, object.health),
            sun: environment.sunlight(object.position),
            flash: 0.0,
        };
        let mut body = Affine3A::from_rotation_translation(attitude(object, &view, at), at);
        if object.kind.is_structure() {
            // Buildings are modelled from the ground up, and a ruin is what is left of the lowest part.
            body *=
                Affine3A::from_translation(Vec3::NEG_Y * object.kind.spec().centre_height_m as f32);
            body *= Affine3A::from_scale(Vec3::ONE.with_y(if object.health == 0.0 {
                0.2
            } else {
                1.0
            }));
        }
        scene.add_model(model, body, appearance);
    }
}

fn attitude(object: &Object, view: &MatchView, offset: Vec3) -> Quat {
    let turning = |per_second: f64| {
        Quat::from_rotation_y((view.seconds * per_second % std::f64::consts::TAU) as f32)
    };
    let heading = |way: DVec3| facing(way.normalize_or(DVec3::X)).as_quat();
    match object.kind {
        Kind::Missile | Kind::Bomb => heading(object.velocity),
        Kind::Airship => heading(flat(object.velocity)),
        Kind::Balloon => turning(0.1),
        Kind::Saucer => {
            Quat::from_scaled_axis(Vec3::Y.cross(object.velocity.as_vec3()) * 0.002) * turning(3.0)
        }
        // A hoop turns to the pilot, as if to be flown through.
        Kind::Repair | Kind::Rearm => {
            heading(offset.as_dvec3())
                * Quat::from_rotation_y(0.5 * (view.seconds * 2.0).sin() as f32)
        }
        _ => {
            let airfield = view.terrain().airfields()[object.team.map_or(0, |team| team.index())];
            heading(
                airfield.heading.cross(DVec3::Y) * -airfield.local(object.position.xz()).x.signum(),
            )
        }
    }
}
