//! Where the pilot looks from: behind the aircraft, from its cockpit, or circling it.

mod eye;

use std::f64::consts::PI;

use bevy::prelude::*;
use glam::{DQuat, DVec2, DVec3};
use tallyho_pilot::internal::{Drawn, Happening};
use tallyho_shared::ids::AircraftId;
use tallyho_shared::maths::{facing, smoothstep};
use tallyho_shared::terrain::noise::noise;

use crate::display::Display;
use crate::input::{Action, Actions, Pointer, Steering, Stick};
use crate::link::Seen;
use crate::steps::Step;
pub use eye::Eye;

/// Up and back from the aircraft, at cruising speed.
const CHASE_M: DVec3 = DVec3::new(0.0, 5.4, 22.0);
const ORBIT_M: f64 = 16.0;
const ORBIT_RPS: f64 = 0.3;
/// The view from top to bottom, at cruising speed and at half as much again.
const VIEW_DEG: [f64; 2] = [58.0, 70.0];
/// How quickly the camera closes on the aim, and on the nose when there is no aim.
const AIM_FOLLOW_PER_SECOND: f64 = 7.0;
const NOSE_FOLLOW_PER_SECOND: f64 = 5.0;
/// In the cockpit the head is bowed a little, to take in the panel.
const HEAD_BOW: f64 = 0.1;
const WRECK_DISTANCE_M: f64 = 95.0;
const GROUND_CLEARANCE_M: f64 = 2.5;
const SHAKE_RADIANS: f64 = 0.022;

pub fn plugin(app: &mut App) {
    app.init_resource::<Eye>().add_systems(Update, (react, place).chain().in_set(Step::Look));
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Vantage {
    Chase,
    Cockpit,
    Orbit,
}

#[derive(Resource)]
pub struct Rig {
    pub vantage: Vantage,
    following: Option<AircraftId>,
    heading: DQuat,
    /// The orbit is counted from this, so that it holds steady through a loop.
    first_heading: DQuat,
    /// From 0 at cruising speed to 1 when boosted; below 0 when slow.
    rush: f64,
    /// How far the head is turned, right and down.
    glance: DVec2,
    looking_back: bool,
    /// Where the pilot's aircraft was destroyed.
    wreck: Option<DVec3>,
    shake: f64,
}

impl Rig {
    pub fn new(vantage: Vantage) -> Rig {
        let (heading, glance) = (DQuat::IDENTITY, DVec2::ZERO);
        Rig {
            vantage,
            following: None,
            heading,
            first_heading: heading,
            rush: 0.0,
            glance,
            looking_back: false,
            wreck: None,
            shake: 0.0,
        }
    }

    pub fn in_cockpit(&self) -> bool {
        self.vantage == Vantage::Cockpit && self.following.is_some() && !self.looking_back
    }

    fn follow(&mut self, own: &Drawn, seen: &Seen, stick: &Stick) -> (DVec3, DQuat) {
        let (flight, aircraft, seconds) =
            (&own.flight, seen.type_of(own), f64::from(seen.step_seconds));
        let (wanted, rate) = match stick.steering {
            _ if stick.aiming => (stick.aim, AIM_FOLLOW_PER_SECOND),
            Steering::Keyboard if !stick.autopilot => (flight.attitude, NOSE_FOLLOW_PER_SECOND),
            _ => (leaning(own), NOSE_FOLLOW_PER_SECOND),
        };
        if self.following.replace(own.id) != Some(own.id) {
            (self.heading, self.rush, self.shake) = (wanted, 0.0, 0.0);
            self.first_heading = facing(flight.nose().with_y(0.0));
        }
        self.heading = self.heading.slerp(wanted, eased(rate, seconds)).normalize();
        let rush =
            (2.0 * (flight.speed() / aircraft.handling.cruise_speed_mps - 1.0)).clamp(-0.4, 1.0);
        self.rush += (rush + 0.25 * f64::from(flight.boosting) - self.rush) * eased(2.5, seconds);

        let back = if self.looking_back { PI } else { 0.0 };
        let glance =
            DQuat::from_rotation_y(back - self.glance.x) * DQuat::from_rotation_x(-self.glance.y);
        if self.in_cockpit() {
            // The head turns part of the way to the aim, which keeps the ring in sight.
            let aim = flight.attitude.conjugate() * stick.aim * DVec3::NEG_Z;
            let lead = if stick.aiming {
                (aim.truncate() * 0.5).clamp_length_max(0.4)
            } else {
                DVec2::ZERO
            };
            let head = glance
                * DQuat::from_rotation_y(-lead.x)
                * DQuat::from_rotation_x(lead.y - HEAD_BOW);
            return (
                flight.position + flight.attitude * aircraft.shape.eye_m.as_dvec3(),
                flight.attitude * head,
            );
        }
        let (rotation, offset) = if self.vantage == Vantage::Orbit {
            let around = DQuat::from_rotation_y(2.2 + seen.seconds * ORBIT_RPS);
            (
                around * self.first_heading * glance * DQuat::from_rotation_x(-0.25),
                DVec3::Z * ORBIT_M,
            )
        } else {
            (self.heading * glance, CHASE_M + DVec3::Z * 1.5 * self.rush)
        };
        (flight.position + rotation * offset, rotation)
    }
}

/// The nose's direction with a part of the aircraft's bank.
fn leaning(own: &Drawn) -> DQuat {
    facing(own.flight.nose()) * DQuat::from_rotation_z(0.3 * own.flight.right().y)
}

fn eased(per_second: f64, seconds: f64) -> f64 {
    1.0 - (-per_second * seconds).exp()
}

fn react(
    actions: Actions,
    pointer: Res<Pointer>,
    seen: Res<Seen>,
    eye: Res<Eye>,
    mut rig: ResMut<Rig>,
) {
    let seconds = f64::from(seen.step_seconds);
    if actions.began(Action::Camera) {
        rig.vantage = match rig.vantage {
            Vantage::Chase => Vantage::Cockpit,
            Vantage::Cockpit => Vantage::Orbit,
            Vantage::Orbit => Vantage::Chase,
        };
    }
    rig.looking_back = actions.held(Action::LookBack);
    rig.glance = if actions.held(Action::LookAround) {
        (rig.glance + pointer.motion.as_dvec2() * 0.003)
            .clamp(DVec2::new(-PI, -1.4), DVec2::new(PI, 1.4))
    } else {
        rig.glance * (1.0 - eased(10.0, seconds))
    };

    rig.shake *= 1.0 - eased(5.0, seconds);
    for happening in &seen.happenings {
        let jolt = match happening {
            Happening::HitTaken { .. } => 0.55,
            Happening::Fired(bullet) if bullet.shooter.seat == seen.view.seat => 0.06,
            Happening::Destroyed(drawn) => {
                if drawn.id.seat == seen.view.seat {
                    rig.wreck = Some(drawn.flight.position);
                }
                smoothstep(260.0, 20.0, drawn.flight.position.distance(eye.position))
            }
            _ => 0.0,
        };
        rig.shake = rig.shake.max(jolt);
    }
}

fn place(
    (seen, stick, display): (Res<Seen>, Res<Stick>, Res<Display>),
    window: Single<&Window>,
    mut rig: ResMut<Rig>,
    mut eye: ResMut<Eye>,
) {
    let seconds = f64::from(seen.step_seconds);
    let (mut position, rotation) = match (seen.own(), rig.wreck) {
        (Some(own), _) => {
            rig.wreck = None;
            rig.follow(own, &seen, &stick)
        }
        // Backs away from the explosion, and turns to it.
        (None, Some(wreck)) => {
            let away = (rig.heading * DVec3::Z)
                .with_y(0.0)
                .normalize_or(DVec3::X)
                .with_y(0.45)
                .normalize();
            let from = if rig.following.take().is_some() {
                wreck + rig.heading * CHASE_M * 2.0
            } else {
                eye.position
            };
            let position = from.lerp(wreck + away * WRECK_DISTANCE_M, eased(4.0, seconds));
            (position, facing(wreck - position))
        }
        (None, None) => (eye.position, eye.rotation.as_dquat()),
    };
    if !rig.in_cockpit() {
        position.y += (GROUND_CLEARANCE_M - seen.terrain().clearance_m(position)).max(0.0);
    }
    let shake = if display.shake { rig.shake * SHAKE_RADIANS } else { 0.0 };
    let tremor =
        DVec3::from_array([1, 2, 3].map(|key| noise(key, DVec2::splat(seen.seconds * 23.0))));
    let view_deg = VIEW_DEG[0] + (VIEW_DEG[1] - VIEW_DEG[0]) * rig.rush;
    let rotation = (rotation * DQuat::from_scaled_axis(tremor * shake)).as_quat();
    *eye = Eye::new(
        position,
        rotation,
        view_deg.to_radians() as f32,
        window.physical_size().as_vec2(),
    );
}
