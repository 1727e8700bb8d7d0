//! The hangar's 3D preview: an aircraft on a rotating table.

use std::sync::Arc;

use bevy::prelude::*;
use glam::{Affine3A, DVec3};
use tallyho_client_core::view::AircraftView;
use tallyho_sim::aircraft_state::AircraftState;
use tallyho_sim::controls::Controls;
use tallyho_sim::flight::Flight;
use tallyho_sim::ids::AircraftId;
use tallyho_sim::insignia::Insignia;

use crate::camera::Eye;
use crate::scene::aircraft::{AircraftModels, DetailedAircraft};
use crate::scene::colours::accent;
use crate::scene::model::Paint;
use crate::scene::{Appearance, Model};
use crate::session::MatchView;
use crate::ui::drawing::Painter;
use crate::ui::theme::GOLD;

/// The preview is a miniature just in front of the camera, so that no terrain can hide it.
const MINIATURE_SCALE: f32 = 0.03;
const TABLE_RADIUS_M: f32 = 9.5;
const SPIN_RAD_PER_SECOND: f32 = 0.45;
const START_ANGLE_RAD: f32 = 2.3;
/// The table leans towards the camera, to show the aircraft from above.
const TILT_RAD: f32 = 0.3;
/// The aircraft's animations run this many times slower than in flight.
const SLOW_MOTION: f64 = 6.0;

pub struct Turntable {
    table: Arc<Model>,
}

impl Default for Turntable {
    /// A dark disc with two glowing rings.
    fn default() -> Turntable {
        // Height in metres, and fraction of the radius. A repeated point makes a sharp edge.
        let profile = [
            [-0.6, 0.0],
            [-0.6, 1.0],
            [-0.6, 1.0],
            [0.0, 1.0],
            [0.0, 1.0],
            [0.0, 0.98],
            [0.0, 0.6],
            [0.0, 0.59],
            [0.0, 0.0],
        ];
        let profile = profile.map(|[height, radius]| [height, radius * TABLE_RADIUS_M]);
        let mut table = Model::default();
        table.lathe(Vec3::ZERO, Vec3::Y, &profile, 48, |point| {
            let radius = point.length() / TABLE_RADIUS_M;
            let is_ring = point.y == 0.0 && matches!(radius, 0.975.. | 0.585..0.6);
            if is_ring {
                Paint::luminous(GOLD.truncate())
            } else {
                Paint::new(Vec3::new(0.05, 0.06, 0.08), 0.25)
            }
        });
        Turntable { table: Arc::new(table) }
    }
}

impl Turntable {
    /// Shows the level's aircraft type `kind` in these insignia, centred in the part of the page
    /// right of `left`.
    pub fn draw(
        &self,
        painter: &mut Painter,
        view: &MatchView,
        models: &AircraftModels,
        (kind, insignia): (usize, Insignia),
        left: f32,
        seconds: f64,
    ) {
        let aircraft_type = &view.level().aircraft[kind];
        let parked = parked_aircraft(view, kind);
        let airframe = models.painted_airframe(&parked, insignia);
        let window = painter.window().size();
        let left = left - painter.window().min.x;
        let table = table_transform(&painter.eye, window, left, seconds);
        let scale_to_fit = (0.82 * TABLE_RADIUS_M / airframe.half_span_m()).min(1.25);
        let standing_height_m = aircraft_type.airframe.standing_height_m as f32;
        let body = table
            * Affine3A::from_scale(Vec3::splat(scale_to_fit))
            * Affine3A::from_translation(Vec3::Y * standing_height_m);

        let appearance = Appearance { accent: accent(&parked), soot: 0.0, sun: 1.0, flash: 0.2 };
        let seconds = seconds / SLOW_MOTION;
        let aircraft =
            DetailedAircraft { drawn: &parked, body, appearance, inside: false, seconds };
        painter.scene.close_up(|scene| {
            scene.add_model(&self.table, table, appearance);
            aircraft.draw(airframe, aircraft_type, scene);
        });
    }
}

/// An undamaged aircraft in the player's colours, with its gear down.
fn parked_aircraft(view: &MatchView, kind: usize) -> AircraftView {
    let cruising = Flight::cruising(DVec3::ZERO, DVec3::NEG_Z, &view.level().aircraft[kind]);
    AircraftView {
        state: AircraftState {
            id: AircraftId { seat: view.followed_seat(), life: 0 },
            kind,
            flight: Flight { gear: 1.0, ..cruising },
            controls: Controls::CRUISE,
            health: 1.0,
            protected: false,
        },
        team: view.team(),
        acceleration: DVec3::ZERO,
    }
}

/// Places the table relative to the camera, at the distance at which it fills its part of the page.
fn table_transform(eye: &Eye, page: Vec2, left: f32, seconds: f64) -> Affine3A {
    // The size on the page of one metre, at a distance of one metre.
    let units_per_m = page.min_element() / 720.0 / eye.reference_pixel_m(1.0);
    let radius_on_page = (0.35 * (page.x - left)).min(0.5 * page.y);
    let ray = Vec3::new(left / 2.0 / units_per_m, -0.07 * page.y / units_per_m, -1.0);
    let position =
        eye.rotation * ray * TABLE_RADIUS_M * MINIATURE_SCALE * units_per_m / radius_on_page * 1.1;

    // The time wraps each hour, so that an `f32` keeps the motion smooth.
    let angle = START_ANGLE_RAD + SPIN_RAD_PER_SECOND * (seconds % 3600.0) as f32;
    let spin = Quat::from_rotation_x(TILT_RAD) * Quat::from_rotation_y(angle);
    let scale = Vec3::splat(MINIATURE_SCALE);
    Affine3A::from_scale_rotation_translation(scale, eye.rotation * spin, position)
}
