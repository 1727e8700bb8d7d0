//! Places the eye: behind the aircraft, in its cockpit, circling it, or watching its wreck.

use std::f64::consts::PI;

use bevy::prelude::*;
use glam::{DQuat, DVec2, DVec3};
use tallyho_client_core::view::{AircraftView, RespawnWait, ViewEvent};
use tallyho_sim::ids::AircraftId;
use tallyho_sim::maths::{facing, smoothstep};
use tallyho_sim::terrain::noise::noise;

use super::Eye;
use super::free_camera::FreeCamera;
use crate::input::{Actions, ClickedAction, FlightInput, Pointer, SelectedTarget};
use crate::session::{CameraSubject, MatchView, Session, Spectator};
use crate::settings::{Action, Settings, Steering};

/// Up and back from the aircraft, at cruising speed.
const CHASE_M: DVec3 = DVec3::new(0.0, 5.4, 22.0);
const ORBIT_M: f64 = 16.0;
const ORBIT_RPS: f64 = 0.3;
/// The view is this much wider at half as much again as the cruising speed.
const RUSH_DEG: f64 = 12.0;
/// Behind the menus: where the eye is beside the leader, and the point that it looks at.
const ATTRACT_FLIGHT_M: [DVec3; 2] = [DVec3::new(-11.0, 3.4, 14.0), DVec3::new(-4.0, 0.6, -4.0)];
/// How quickly the camera closes on the aim, and on the nose when there is no aim.
const AIM_FOLLOW_PER_SECOND: f64 = 7.0;
const NOSE_FOLLOW_PER_SECOND: f64 = 5.0;
/// In the cockpit the head is bowed a little, to take in the panel.
const HEAD_BOW: f64 = 0.1;
const WRECK_DISTANCE_M: f64 = 95.0;
/// After this long, a pilot who waits for the next wave watches a friend.
const WRECK_SECONDS: f64 = 3.5;
const GROUND_CLEARANCE_M: f64 = 2.5;
const SHAKE_RADIANS: f64 = 0.022;

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum CameraMode {
    Chase,
    Cockpit,
    Orbit,
}

#[derive(Resource)]
pub struct CameraRig {
    pub mode: CameraMode,
    following: Option<AircraftId>,
    is_own: bool,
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
    wreck_seconds: f64,
    /// What the camera is held on.
    padlock: Option<DVec3>,
    shake: f64,
}

impl CameraRig {
    pub fn new(mode: CameraMode) -> CameraRig {
        let (heading, glance) = (DQuat::IDENTITY, DVec2::ZERO);
        CameraRig {
            mode,
            following: None,
            is_own: false,
            heading,
            first_heading: heading,
            rush: 0.0,
            glance,
            looking_back: false,
            wreck: None,
            wreck_seconds: 0.0,
            padlock: None,
            shake: 0.0,
        }
    }

    pub fn in_cockpit(&self) -> bool {
        self.mode == CameraMode::Cockpit
            && self.following.is_some()
            && self.is_own
            && !self.looking_back
    }

    fn follow(
        &mut self,
        own: &AircraftView,
        view: &MatchView,
        flight_input: &FlightInput,
    ) -> (DVec3, DQuat) {
        let (flight, aircraft, seconds) =
            (&own.flight, view.type_of(own), f64::from(view.delta_seconds));
        self.is_own = own.id.seat == view.followed_seat() && !view.is_kill_camera();
        let (wanted, rate) = match (self.padlock, flight_input.steering) {
            (Some(target), _) => (facing(target - flight.position), AIM_FOLLOW_PER_SECOND),
            (_, Some(Steering::Mouse)) => (flight_input.aim, AIM_FOLLOW_PER_SECOND),
            (_, Some(Steering::Direct)) => (flight.attitude, NOSE_FOLLOW_PER_SECOND),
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
            let aim = flight.attitude.conjugate() * flight_input.aim * DVec3::NEG_Z;
            let lead = if flight_input.is_aiming() {
                (aim.truncate() * 0.5).clamp_length_max(0.4)
            } else {
                DVec2::ZERO
            };
            let head = glance
                * DQuat::from_rotation_y(-lead.x)
                * DQuat::from_rotation_x(lead.y - HEAD_BOW);
            let head = self.padlock.map_or(head, |_| {
                facing(flight.attitude.conjugate() * self.heading * DVec3::NEG_Z)
            });
            return (
                flight.position + flight.attitude * aircraft.shape.eye_m.as_dvec3(),
                flight.attitude * head,
            );
        }
        let (rotation, offset) = if self.mode == CameraMode::Orbit && !view.is_kill_camera() {
            let around = DQuat::from_rotation_y(2.2 + view.seconds * ORBIT_RPS);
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
fn leaning(own: &AircraftView) -> DQuat {
    facing(own.flight.nose()) * DQuat::from_rotation_z(0.3 * own.flight.right().y)
}

fn beside(leader: &AircraftView, seconds: f64) -> (DVec3, DQuat) {
    let heading = facing(leader.flight.velocity.with_y(0.0))
        * DQuat::from_rotation_y(0.2 * (0.12 * seconds).sin());
    let [eye, sight] = ATTRACT_FLIGHT_M.map(|local| heading * local);
    (leader.flight.position + eye, facing(sight - eye))
}

fn eased(per_second: f64, seconds: f64) -> f64 {
    1.0 - (-per_second * seconds).exp()
}

pub(super) fn reset(mut rig: ResMut<CameraRig>) {
    *rig = CameraRig::new(rig.mode);
}

pub(super) fn react(
    (actions, pointer, selected): (Actions, Res<Pointer>, Res<SelectedTarget>),
    clicked: Res<ClickedAction>,
    view: Res<MatchView>,
    eye: Res<Eye>,
    mut rig: ResMut<CameraRig>,
) {
    let seconds = f64::from(view.delta_seconds);
    if clicked.is_asked(&actions, Action::Camera) {
        rig.mode = match rig.mode {
            CameraMode::Chase => CameraMode::Cockpit,
            CameraMode::Cockpit => CameraMode::Orbit,
            CameraMode::Orbit => CameraMode::Chase,
        };
    }
    rig.looking_back = actions.held(Action::LookBack);
    let held = selected.target.filter(|_| actions.held(Action::Padlock) || view.is_kill_camera());
    rig.padlock = held.and_then(|target| Some(view.locate(target)?.position));
    rig.wreck_seconds = if rig.wreck.is_some() { rig.wreck_seconds + seconds } else { 0.0 };
    rig.glance = if actions.held(Action::LookAround) || pointer.is_dragging() {
        (rig.glance + pointer.motion.as_dvec2() * 0.003)
            .clamp(DVec2::new(-PI, -1.4), DVec2::new(PI, 1.4))
    } else {
        rig.glance * (1.0 - eased(10.0, seconds))
    };

    rig.shake *= 1.0 - eased(5.0, seconds);
    for event in &view.events {
        let jolt = match event {
            ViewEvent::HitTaken { .. } => 0.55,
            ViewEvent::Fired(bullet) if bullet.shooter.seat == view.followed_seat() => 0.06,
            ViewEvent::Destroyed(drawn) => {
                if drawn.id.seat == view.followed_seat() {
                    rig.wreck = Some(drawn.flight.position);
                }
                smoothstep(260.0, 20.0, drawn.flight.position.distance(eye.position))
            }
            ViewEvent::ObjectEnded(ending) if !ending.kind.is_pickup() => {
                0.7 * smoothstep(200.0, 20.0, ending.position.distance(eye.position))
            }
            _ => 0.0,
        };
        rig.shake = rig.shake.max(jolt);
    }
}

pub(super) fn place(
    (view, flight_input, settings, session): (
        Res<MatchView>,
        Res<FlightInput>,
        Res<Settings>,
        Res<Session>,
    ),
    (window, spectator, free_camera): (Single<&Window>, Res<Spectator>, FreeCamera),
    mut rig: ResMut<CameraRig>,
    mut eye: ResMut<Eye>,
) {
    let seconds = f64::from(view.delta_seconds);
    let has_mourned = rig.wreck.is_none() || rig.wreck_seconds > WRECK_SECONDS;
    let watches = has_mourned && view.waiting() == Some(RespawnWait::ForTheNextWave);
    let friend = view.others().find(|other| watches && view.is_friend(other.id.seat));
    let (mut position, rotation) = match (view.own().or(friend), rig.wreck) {
        (Some(leader), _) if !session.is_in_match() => beside(leader, view.seconds),
        _ if view.is_spectating() && spectator.subject == CameraSubject::Free => {
            *rig = CameraRig::new(rig.mode);
            free_camera.moved(&eye)
        }
        (Some(followed), _) => {
            rig.wreck = None;
            rig.follow(followed, &view, &flight_input)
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
        position.y += (GROUND_CLEARANCE_M - view.terrain().clearance_m(position)).max(0.0);
    }
    let shake = if settings.picture.shake { rig.shake * SHAKE_RADIANS } else { 0.0 };
    let tremor =
        DVec3::from_array([1, 2, 3].map(|key| noise(key, DVec2::splat(view.seconds * 23.0))));
    let view_deg = f64::from(settings.picture.field_of_view_deg) + RUSH_DEG * rig.rush;
    let rotation = (rotation * DQuat::from_scaled_axis(tremor * shake)).as_quat();
    *eye = Eye::new(
        position,
        rotation,
        view_deg.to_radians() as f32,
        window.physical_size().as_vec2(),
    );
}
