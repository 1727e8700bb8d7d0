//! The cockpit's interior: a canopy frame, and a panel with working instruments.
//!
//! Coordinates are metres from the pilot's eye.

use std::f32::consts::TAU;
use std::sync::Arc;

use glam::{Affine3A, Quat, Vec2, Vec3};
use tallyho_client_core::view::AircraftView;
use tallyho_sim::aircraft::AircraftType;
use tallyho_sim::maths::{bearing, elevation};

use crate::scene::model::{Paint, ring};
use crate::scene::{Appearance, Model, Scene};

pub(super) const PANEL_Z: f32 = -0.66;
pub(super) const BULKHEAD_Z: f32 = 0.45;
/// The x and y of the top of the right-hand wall.
const SILL: Vec2 = Vec2::new(0.47, -0.36);
const FLOOR_Y: f32 = -0.9;
/// The radius of a dial.
pub const DIAL_RADIUS_M: f32 = 0.056;
/// Speed and throttle sweep three quarters of a dial, from the lower left.
const SWEEP: f32 = 0.75;
const FULL_SCALE_MPS: f32 = 250.0;

const WHITE: Paint = Paint::luminous(Vec3::new(0.85, 0.88, 0.8));
const AMBER: Paint = Paint::luminous(Vec3::new(1.0, 0.45, 0.04));
const FRAME: Paint = Paint::new(Vec3::new(0.055, 0.07, 0.065), 0.35);

struct Needle {
    /// As a share of the longest needle.
    length: f32,
    /// Clockwise from straight up.
    turns: f32,
}

/// The instruments, from left to right.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Dial {
    Throttle,
    Airspeed,
    Horizon,
    Altimeter,
    Compass,
}

impl Dial {
    pub const ALL: [Dial; 5] =
        [Dial::Throttle, Dial::Airspeed, Dial::Horizon, Dial::Altimeter, Dial::Compass];

    pub fn centre(self) -> Vec3 {
        let across = f32::from(self as u8) - 2.0;
        Vec3::new(0.136 * across, -0.29 - 0.007 * across * across, PANEL_Z + 0.002)
    }

    fn needles(self, aircraft: &AircraftView) -> Vec<Needle> {
        let flight = &aircraft.flight;
        let gauge = |share: f32| Needle { length: 1.0, turns: (share.min(1.0) - 0.5) * SWEEP };
        let kilometres = flight.position.y as f32 / 1000.0;
        match self {
            Dial::Throttle => vec![gauge(aircraft.controls.power() as f32)],
            Dial::Airspeed => vec![gauge(flight.speed() as f32 / FULL_SCALE_MPS)],
            Dial::Altimeter => vec![
                Needle { length: 0.55, turns: kilometres / 10.0 },
                Needle { length: 1.0, turns: kilometres },
            ],
            Dial::Compass => {
                vec![Needle { length: 0.8, turns: bearing(flight.nose()) as f32 / TAU }]
            }
            Dial::Horizon => Vec::new(),
        }
    }
}

pub(super) struct Cockpit {
    eye: Vec3,
    shell: Arc<Model>,
    needle: Arc<Model>,
    horizon: Arc<Model>,
}

impl Cockpit {
    pub(super) fn of(aircraft: &AircraftType) -> Cockpit {
        let mut shell = Model::default();
        add_walls(&mut shell);
        add_canopy_frame(&mut shell);
        for dial in Dial::ALL {
            add_dial_face(&mut shell, dial);
        }
        Cockpit {
            eye: aircraft.shape.eye_m,
            shell: shell.into(),
            needle: needle().into(),
            horizon: horizon_ball().into(),
        }
    }

    pub(super) fn draw(
        &self,
        aircraft: &AircraftView,
        body: Affine3A,
        appearance: Appearance,
        scene: &mut Scene,
    ) {
        let origin = body * Affine3A::from_translation(self.eye);
        let appearance = Appearance { soot: 0.0, ..appearance };
        scene.add_model(&self.shell, origin, appearance);
        for dial in Dial::ALL {
            for Needle { length, turns } in dial.needles(aircraft) {
                let scale = Vec3::new(1.0, length, length);
                let rotation = Quat::from_rotation_z(-turns * TAU);
                let on_dial =
                    Affine3A::from_scale_rotation_translation(scale, rotation, dial.centre());
                scene.add_model(&self.needle, origin * on_dial, appearance);
            }
        }
        // The ball is sunk into the panel, so that only its cap shows.
        let sunk = Dial::Horizon.centre() - Vec3::Z * 0.8 * DIAL_RADIUS_M;
        scene.add_model(
            &self.horizon,
            origin * Affine3A::from_rotation_translation(ball_attitude(aircraft), sunk),
            appearance,
        );
    }
}

fn needle() -> Model {
    let outline = [(0.0, 0.88), (-0.06, 0.0), (0.0, -0.2), (0.06, 0.0)];
    let mut model = Model::default();
    model.face(&outline.map(|(x, y)| Vec3::new(x, y, 0.06) * DIAL_RADIUS_M), Vec3::Z, AMBER);
    model
}

/// The artificial horizon: blue above and brown below, in bands that mark the pitch.
fn horizon_ball() -> Model {
    let mut model = Model::default();
    model.ball(Vec3::ZERO, Vec3::splat(1.25 * DIAL_RADIUS_M), 24, |at| {
        let band = 1.0 - 0.25 * ((at.y.asin() * 24.0 / TAU).floor().rem_euclid(2.0));
        let colour =
            if at.y > 0.0 { Vec3::new(0.1, 0.36, 0.85) } else { Vec3::new(0.26, 0.11, 0.03) };
        Paint::luminous(colour * band)
    });
    model
}

/// The ball stays level with the world in roll, and shows more sky as the nose rises.
fn ball_attitude(aircraft: &AircraftView) -> Quat {
    let sky = (aircraft.flight.attitude.conjugate() * glam::DVec3::Y).as_vec3();
    Quat::from_rotation_z((-sky.x).atan2(sky.y))
        * Quat::from_rotation_x(elevation(aircraft.flight.nose()) as f32)
}

/// The upper half of an ellipse that stands on the sills.
fn arch(z: f32, top: f32) -> Vec<Vec3> {
    let point = |step: u8| Vec2::from_angle(f32::from(step) / 32.0 * TAU / 2.0);
    (0..=32)
        .map(point)
        .map(|at| Vec3::new(at.x * SILL.x, SILL.y + at.y.abs().powf(0.7) * (top - SILL.y), z))
        .collect()
}

/// Adds the instrument panel, the bulkhead, the sides and the floor.
fn add_walls(model: &mut Model) {
    let wall = Paint::new(Vec3::new(0.06, 0.09, 0.07), 0.1);
    let floor = |x: f32, z: f32| Vec3::new(x, FLOOR_Y, z);
    for (z, facing, paint) in [
        (PANEL_Z, Vec3::Z, Paint { emission: 0.45, ..Paint::new(Vec3::splat(0.03), 0.1) }),
        (BULKHEAD_Z, Vec3::NEG_Z, wall),
    ] {
        let top = arch(z, -0.195);
        model.tube(&top, 0.016, FRAME);
        model.face(&[top, vec![floor(-SILL.x, z), floor(SILL.x, z)]].concat(), facing, paint);
    }
    let front = PANEL_Z;
    let back = BULKHEAD_Z;
    for x in [-SILL.x, SILL.x] {
        let rail = [front, back].map(|z| Vec3::new(x, SILL.y, z));
        model.face(
            &[rail[0], rail[1], floor(x, back), floor(x, front)],
            Vec3::NEG_X * x.signum(),
            wall,
        );
        model.tube(&rail, 0.03, FRAME);
    }
    model.face(
        &[floor(-SILL.x, front), floor(SILL.x, front), floor(SILL.x, back), floor(-SILL.x, back)],
        Vec3::Y,
        wall,
    );
}

fn add_canopy_frame(model: &mut Model) {
    let windscreen = arch(PANEL_Z + 0.06, 0.25);
    model.tube(&windscreen, 0.014, FRAME);
    model.tube(&arch(BULKHEAD_Z, 0.25), 0.02, FRAME);
    for top in [windscreen[10], windscreen[22]] {
        model.tube(&[top, Vec3::new(top.x * 0.95, -0.4, PANEL_Z - 0.55)], 0.011, FRAME);
    }
}

fn add_dial_face(model: &mut Model, dial: Dial) {
    let rim = ring(dial.centre(), [Vec3::X * DIAL_RADIUS_M, Vec3::Y * DIAL_RADIUS_M], 24);
    model.face(&rim, Vec3::Z, Paint::luminous(Vec3::splat(0.004)));
    model.closed_tube(&rim, 0.005, Paint { emission: 0.3, ..Paint::new(Vec3::splat(0.16), 0.7) });
    // A radial bar. Its distances are in dial radii.
    let mut bar = |turns: f32, [from, to]: [f32; 2], half_width: f32, lift: f32, paint| {
        let rotation = Quat::from_rotation_z(-turns * TAU);
        let corners =
            [(-half_width, from), (half_width, from), (half_width, to), (-half_width, to)];
        model.face(
            &corners.map(|(x, y)| dial.centre() + rotation * Vec3::new(x, y, lift) * DIAL_RADIUS_M),
            Vec3::Z,
            paint,
        );
    };
    let (marks, first, step) = match dial {
        Dial::Throttle | Dial::Airspeed => (11, -SWEEP / 2.0, SWEEP / 10.0),
        Dial::Altimeter => (10, 0.0, 0.1),
        Dial::Compass => (12, 0.0, 1.0 / 12.0),
        // Its only marks are the aircraft's own wings, in front of the ball.
        Dial::Horizon => {
            for turns in [0.25, 0.75] {
                bar(turns, [0.12, 0.65], 0.035, 0.5, AMBER);
            }
            return;
        }
    };
    for mark in 0..marks {
        bar(first + f32::from(mark as u8) * step, [0.72, 0.9], 0.028, 0.02, WHITE);
    }
}

#[cfg(test)]
mod tests {
    use glam::{DQuat, DVec3};
    use tallyho_sim::aircraft_state::AircraftState;
    use tallyho_sim::controls::Controls;
    use tallyho_sim::flight::Flight;
    use tallyho_sim::ids::{AircraftId, Seat};

    use super::*;

    fn flying(heading: DVec3) -> AircraftView {
        AircraftView {
            state: AircraftState {
                id: AircraftId { seat: Seat(0), life: 1 },
                kind: 0,
                flight: Flight::cruising(DVec3::Y * 1250.0, heading, &AircraftType::built_in()[0]),
                controls: Controls::CRUISE.with_power(1.0),
                health: 1.0,
                protected: false,
            },
            team: None,
            acceleration: DVec3::ZERO,
        }
    }

    #[test]
    fn the_needles_follow_the_flight() {
        let mut east = flying(DVec3::X);
        east.flight.velocity = DVec3::X * 125.0;
        let turns = |dial: Dial| dial.needles(&east).last().unwrap().turns;
        assert!((turns(Dial::Compass) - 0.25).abs() < 1e-4);
        assert_eq!(
            [Dial::Airspeed, Dial::Altimeter, Dial::Throttle].map(turns),
            [0.0, 1.25, SWEEP / 2.0]
        );
    }

    #[test]
    fn the_horizon_shows_more_sky_in_a_climb_and_tilts_against_a_bank() {
        let mut aircraft = flying(DVec3::new(0.0, 0.5, -1.0));
        aircraft.flight.attitude *= DQuat::from_rotation_z(-0.5);
        let sky = ball_attitude(&aircraft) * Vec3::Y;
        assert!(sky.z > 0.3 && sky.x < -0.3, "{sky}");
    }
}
