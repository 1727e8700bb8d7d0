//! The runways, with their markings and lamps. From afar, the ground's own picture shows them.

use std::sync::Arc;

use bevy::prelude::*;
use glam::{Affine3A, DVec2};
use tallyho_sim::ids::Team;
use tallyho_sim::maths::facing;
use tallyho_sim::random::hash;
use tallyho_sim::terrain::Cover;
use tallyho_sim::terrain::airfield::RUNWAY_M;
use tallyho_sim::world::TimeOfDay;

use crate::camera::Eye;
use crate::frame_steps::FrameStep;
use crate::scene::colours::team_colour;
use crate::scene::model::Paint;
use crate::scene::sky::lighting::Environment;
use crate::scene::sprite_atlas::AtlasCell;
use crate::scene::{Appearance, Model, Scene, Sprite};
use crate::session::MatchView;

const MODELLED_M: f32 = 2200.0;
const LAMPS_SEEN_M: f32 = 6000.0;
/// Slabs along each half of the runway. There is a lamp beside every other one.
const SLABS: i8 = 16;

pub fn plugin(app: &mut App) {
    app.insert_resource(Runway(Arc::new(model())))
        .add_systems(Update, draw.in_set(FrameStep::BuildScene));
}

#[derive(Resource)]
struct Runway(Arc<Model>);

fn model() -> Model {
    let (mut model, half) = (Model::default(), RUNWAY_M.as_vec2());
    let mut lay = |centre: Vec2, half: Vec2, height: f32, paint: Paint| {
        let corners = [Vec2::ONE, Vec2::new(1.0, -1.0), Vec2::NEG_ONE, Vec2::new(-1.0, 1.0)];
        let corners = corners.map(|corner| (centre + corner * half).extend(height).xzy());
        model.face(&corners, Vec3::Y, paint);
    };
    let (white, slab) = (Paint::new(Vec3::splat(0.7), 0.0), half.y / f32::from(SLABS));
    for row in -SLABS..SLABS {
        let along = (f32::from(row) + 0.5) * slab;
        // Slabs of uneven shades show the speed.
        for lane in -2..2i8 {
            let shade = 1.0 + (hash(row as u64, lane as u64) % 32) as f32 / 100.0;
            let centre = Vec2::new((f32::from(lane) + 0.5) * half.x / 2.0, along);
            lay(
                centre,
                Vec2::new(half.x / 4.0, slab / 2.0),
                0.04,
                Paint::new(Cover::TARMAC * shade, 0.0),
            );
        }
        for side in [-1.0, 1.0] {
            lay(Vec2::new(side * (half.x - 1.2), along), Vec2::new(0.4, slab / 2.0), 0.08, white);
        }
        if along.abs() < half.y - 70.0 {
            lay(Vec2::Y * along, Vec2::new(0.5, slab / 4.0), 0.08, white);
        }
    }
    for end in [-1.0, 1.0] {
        for stripe in [-4.0, -3.0, -2.0, -1.0, 1.0, 2.0, 3.0, 4.0] {
            lay(Vec2::new(stripe * 4.6, end * (half.y - 24.0)), Vec2::new(1.2, 16.0), 0.08, white);
        }
        for side in [-1.0, 1.0] {
            lay(
                Vec2::new(side * 11.0, end * (half.y - 110.0)),
                Vec2::new(3.5, 20.0),
                0.08,
                Paint { gloss: 0.0, ..Paint::ACCENT },
            );
        }
    }
    model
}

fn draw(
    (view, environment): (Res<MatchView>, Res<Environment>),
    eye: Res<Eye>,
    runway: Res<Runway>,
    mut scene: ResMut<Scene>,
) {
    for (airfield, team) in view.terrain().airfields().iter().zip(Team::BOTH) {
        let at = eye.offset(airfield.centre);
        if at.length() > LAMPS_SEEN_M || !eye.sees_sphere(at, 1.1 * RUNWAY_M.y as f32) {
            continue;
        }
        if at.length() < MODELLED_M {
            let accent =
                if view.round().terms.has_bases { team_colour(team) } else { Vec3::splat(0.7) };
            let appearance = Appearance {
                accent,
                soot: 0.0,
                sun: environment.sunlight(airfield.centre.with_y(airfield.centre.y + 5.0)),
                flash: 0.0,
            };
            scene.add_model(
                &runway.0,
                Affine3A::from_rotation_translation(facing(airfield.heading).as_quat(), at),
                appearance,
            );
        }
        let strength = if environment.time == TimeOfDay::Noon { 0.5 } else { 1.1 };
        for (row, side) in (-SLABS..=SLABS).step_by(2).flat_map(|row| [(row, -1.0), (row, 1.0)]) {
            let local = DVec2::new(
                side * (RUNWAY_M.x + 2.0),
                RUNWAY_M.y * f64::from(row) / f64::from(SLABS),
            );
            let lamp = eye.offset(airfield.place(local));
            let radius = (2.2 * eye.reference_pixel_m(lamp.length())).max(0.6);
            let colour = if row.abs() == SLABS {
                Vec3::new(0.3, 1.2, 0.45)
            } else {
                Vec3::new(1.1, 0.9, 0.55)
            };
            let far = 1.0 - lamp.length() / LAMPS_SEEN_M;
            scene.sprites.push(
                Sprite::facing(AtlasCell::Spark, lamp + Vec3::Y * radius, radius, 0.0)
                    .shine(colour * strength * far.max(0.0)),
            );
        }
    }
}
