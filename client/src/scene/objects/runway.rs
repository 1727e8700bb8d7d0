//! Draws the runways, with their markings and lamps. From afar, only the colour map shows them.

use std::sync::Arc;

use bevy::prelude::*;
use glam::{Affine3A, DVec2};
use tallyho_sim::ids::Team;
use tallyho_sim::maths::facing;
use tallyho_sim::random::hash;
use tallyho_sim::terrain::Cover;
use tallyho_sim::terrain::airfield::{Airfield, RUNWAY_M};
use tallyho_sim::world::TimeOfDay;

use crate::camera::Eye;
use crate::frame_steps::FrameStep;
use crate::scene::colours::team_colour;
use crate::scene::model::Paint;
use crate::scene::sky::lighting::Environment;
use crate::scene::sprite_atlas::AtlasCell;
use crate::scene::{Appearance, Model, Scene, Sprite};
use crate::session::MatchView;

const MODEL_RANGE_M: f32 = 2200.0;
const LAMP_RANGE_M: f32 = 6000.0;
/// Rows of slabs along each half of the runway. There is a lamp beside every other row.
const SLAB_ROWS: i8 = 16;
/// The slabs lie above the ground, and the markings above the slabs, to avoid z-fighting.
const SLAB_HEIGHT_M: f32 = 0.04;
const MARKING_HEIGHT_M: f32 = 0.08;
const WHITE: Paint = Paint::new(Vec3::splat(0.7), 0.0);
const THRESHOLD_LAMP: Vec3 = Vec3::new(0.3, 1.2, 0.45);
const EDGE_LAMP: Vec3 = Vec3::new(1.1, 0.9, 0.55);

pub fn plugin(app: &mut App) {
    app.insert_resource(RunwayModel(Arc::new(model())))
        .add_systems(Update, draw.in_set(FrameStep::BuildScene));
}

#[derive(Resource)]
struct RunwayModel(Arc<Model>);

fn draw(
    view: Res<MatchView>,
    environment: Res<Environment>,
    eye: Res<Eye>,
    model: Res<RunwayModel>,
    mut scene: ResMut<Scene>,
) {
    for (airfield, team) in view.terrain().airfields().iter().zip(Team::BOTH) {
        let offset = eye.offset(airfield.centre);
        if offset.length() > LAMP_RANGE_M || !eye.sees_sphere(offset, 1.1 * RUNWAY_M.y as f32) {
            continue;
        }
        if offset.length() < MODEL_RANGE_M {
            let accent =
                if view.round().terms.has_bases { team_colour(team) } else { WHITE.colour };
            let sun = environment.sunlight(airfield.centre.with_y(airfield.centre.y + 5.0));
            let rotation = facing(airfield.heading).as_quat();
            let transform = Affine3A::from_rotation_translation(rotation, offset);
            scene.add_model(&model.0, transform, Appearance { accent, soot: 0.0, sun, flash: 0.0 });
        }
        let brightness = if environment.time == TimeOfDay::Noon { 0.5 } else { 1.1 };
        for row in (-SLAB_ROWS..=SLAB_ROWS).step_by(2) {
            scene
                .sprites
                .extend([-1.0, 1.0].map(|side| lamp(airfield, row, side, brightness, &eye)));
        }
    }
}

fn lamp(airfield: &Airfield, row: i8, side: f64, brightness: f32, eye: &Eye) -> Sprite {
    let along = RUNWAY_M.y * f64::from(row) / f64::from(SLAB_ROWS);
    let offset = eye.offset(airfield.place(DVec2::new(side * (RUNWAY_M.x + 2.0), along)));
    let radius = (2.2 * eye.reference_pixel_m(offset.length())).max(0.6);
    let colour = if row.abs() == SLAB_ROWS { THRESHOLD_LAMP } else { EDGE_LAMP };
    let fade = (1.0 - offset.length() / LAMP_RANGE_M).max(0.0);
    Sprite::billboard(AtlasCell::Spark, offset + Vec3::Y * radius, radius, 0.0)
        .emissive(colour * brightness * fade)
}

fn model() -> Model {
    let mut model = Model::default();
    for row in -SLAB_ROWS..SLAB_ROWS {
        add_row(&mut model, row);
    }
    for end in [-1.0, 1.0] {
        add_threshold(&mut model, end);
    }
    model
}

/// Adds one row of slabs, with its part of the edge lines and the centre line.
fn add_row(model: &mut Model, row: i8) {
    let half = RUNWAY_M.as_vec2();
    let length = half.y / f32::from(SLAB_ROWS);
    let along = (f32::from(row) + 0.5) * length;
    for lane in -2..2i8 {
        // Slabs of uneven shades give a sense of speed.
        let shade = 1.0 + (hash(row as u64, lane as u64) % 32) as f32 / 100.0;
        let centre = Vec2::new((f32::from(lane) + 0.5) * half.x / 2.0, along);
        let corners = rectangle(centre, Vec2::new(half.x / 4.0, length / 2.0), SLAB_HEIGHT_M);
        model.face(&corners, Vec3::Y, Paint::new(Cover::TARMAC * shade, 0.0));
    }
    for side in [-1.0, 1.0] {
        let centre = Vec2::new(side * (half.x - 1.2), along);
        add_marking(model, centre, Vec2::new(0.4, length / 2.0), WHITE);
    }
    if along.abs() < half.y - 70.0 {
        add_marking(model, Vec2::Y * along, Vec2::new(0.5, length / 4.0), WHITE);
    }
}

/// Adds the stripes at one end, and two aiming marks in the team's colour.
fn add_threshold(model: &mut Model, end: f32) {
    let half_length = RUNWAY_M.y as f32;
    for stripe in [-4.0, -3.0, -2.0, -1.0, 1.0, 2.0, 3.0, 4.0] {
        let centre = Vec2::new(stripe * 4.6, end * (half_length - 24.0));
        add_marking(model, centre, Vec2::new(1.2, 16.0), WHITE);
    }
    for side in [-1.0, 1.0] {
        let centre = Vec2::new(side * 11.0, end * (half_length - 110.0));
        add_marking(model, centre, Vec2::new(3.5, 20.0), Paint { gloss: 0.0, ..Paint::ACCENT });
    }
}

fn add_marking(model: &mut Model, centre: Vec2, half_size: Vec2, paint: Paint) {
    model.face(&rectangle(centre, half_size, MARKING_HEIGHT_M), Vec3::Y, paint);
}

fn rectangle(centre: Vec2, half_size: Vec2, height: f32) -> [Vec3; 4] {
    [Vec2::ONE, Vec2::new(1.0, -1.0), Vec2::NEG_ONE, Vec2::new(-1.0, 1.0)]
        .map(|corner| (centre + corner * half_size).extend(height).xzy())
}
