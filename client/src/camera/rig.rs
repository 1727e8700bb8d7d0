//! The camera that follows an aircraft: behind it, in its cockpit, circling it, or at its wreck.

use std::f64::consts::PI;

use bevy::prelude::*;
use glam::{DQuat, DVec2, DVec3};
use tallyho_client_core::view::{AircraftView, ViewEvent};
use tallyho_devices::HeadPose;
use tallyho_sim::aircraft::AircraftType;
use tallyho_sim::flight::Flight;
use tallyho_sim::ids::AircraftId;
use tallyho_sim::maths::facing;

use super::eye::Pose;
use super::{Eye, shake};
use crate::input::{Actions, FlightInput, Head, Pointer, SelectedTarget, ToolbarActions};
use crate::session::MatchView;
use crate::settings::{Action, Steering};

/// The chase camera's offset, up and back from the aircraft, at cruising speed.
const CHASE_OFFSET_M: DVec3 = DVec3::new(0.0, 5.4, 22.0);
/// The share of the aircraft's bank that the chase camera takes on in assisted flight.
const CHASE_BANK_SHARE: f64 = 0.3;
/// How quickly the camera closes on the aim, and on the nose when there is no aim.
const AIM_FOLLOW_PER_SECOND: f64 = 7.0;
const NOSE_FOLLOW_PER_SECOND: f64 = 5.0;

/// At a speed effect of 1, the view is this much wider and the chase camera this much further back.
const SPEED_WIDENING_DEG: f64 = 12.0;
const SPEED_PULL_BACK_M: f64 = 1.5;
const SPEED_EFFECT_PER_SECOND: f64 = 2.5;

const ORBIT_RADIUS_M: f64 = 16.0;
const ORBIT_START_RADIANS: f64 = 2.2;
const ORBIT_RADIANS_PER_SECOND: f64 = 0.3;
const ORBIT_TILT_RADIANS: f64 = 0.25;

/// In the cockpit the view tilts down a little, to take in the instrument panel.
const COCKPIT_TILT_RADIANS: f64 = 0.1;

const FREE_LOOK_RADIANS_PER_COUNT: f64 = 0.003;
const FREE_LOOK_LIMIT_RADIANS: DVec2 = DVec2::new(PI, 1.4);
const FREE_LOOK_RETURN_PER_SECOND: f64 = 10.0;

const WRECK_DISTANCE_M: f64 = 95.0;
const WRECK_RETREAT_PER_SECOND: f64 = 4.0;
/// The camera stays on a wreck for at least this long before it moves to a friend.
const WRECK_SECONDS: f64 = 3.5;

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum CameraMode {
    Chase,
    Cockpit,
    Orbit,
}

impl CameraMode {
    fn next(self) -> CameraMode {
        match self {
            CameraMode::Chase => CameraMode::Cockpit,
            CameraMode::Cockpit => CameraMode::Orbit,
            CameraMode::Orbit => CameraMode::Chase,
        }
    }
}

#[derive(Resource)]
pub struct CameraRig {
    pub mode: CameraMode,
    following: Option<AircraftId>,
    /// False for the kill camera and for a watched friend, which are seen only from outside.
    allows_cockpit: bool,
    /// The camera's smoothed rotation, before any free look.
    heading: DQuat,
    /// The aircraft's heading when it was first followed. The orbit is relative to this, so that it
    /// holds steady through a loop.
    first_heading: DQuat,
    /// 0 at cruising speed, 1 at one and a half times that, and below 0 when slow. Boost adds more.
    speed_effect: f64,
    /// How far the player has turned the view, in radians to the right and down.
    free_look: DVec2,
    looking_back: bool,
    /// From a head tracker.
    head: Option<HeadPose>,
    /// Where the followed aircraft was destroyed, and how long ago.
    wreck: Option<DVec3>,
    wreck_seconds: f64,
    /// The position of the target that the camera is held on.
    padlock: Option<DVec3>,
    /// From 0 to 1.
    shake: f64,
}

impl CameraRig {
    pub fn new(mode: CameraMode) -> CameraRig {
        CameraRig {
            mode,
            following: None,
            allows_cockpit: false,
            heading: DQuat::IDENTITY,
            first_heading: DQuat::IDENTITY,
            speed_effect: 0.0,
            free_look: DVec2::ZERO,
            looking_back: false,
            head: None,
            wreck: None,
            wreck_seconds: 0.0,
            padlock: None,
            shake: 0.0,
        }
    }

    pub fn in_cockpit(&self) -> bool {
        self.mode == CameraMode::Cockpit
            && self.following.is_some()
            && self.allows_cockpit
            && !self.looking_back
    }

    /// Forgets everything but the mode.
    pub(super) fn reset(&mut self) {
        *self = CameraRig::new(self.mode);
    }

    pub(super) fn shake(&self) -> f64 {
        self.shake
    }

    /// How much the aircraft's speed adds to the field of view.
    pub(super) fn widening_deg(&self) -> f64 {
        SPEED_WIDENING_DEG * self.speed_effect
    }

    pub(super) fn has_fresh_wreck(&self) -> bool {
        self.wreck.is_some() && self.wreck_seconds <= WRECK_SECONDS
    }

    /// Follows an aircraft for one frame.
    pub(super) fn follow(
        &mut self,
        aircraft: &AircraftView,
        view: &MatchView,
        flight_input: &FlightInput,
    ) -> Pose {
        let flight = &aircraft.flight;
        let aircraft_type = view.type_of(aircraft);
        let seconds = f64::from(view.delta_seconds);
        self.wreck = None;
        self.allows_cockpit = aircraft.id.seat == view.followed_seat() && !view.is_kill_camera();
        self.update_heading(aircraft, flight_input, seconds);
        self.update_speed_effect(flight, aircraft_type, seconds);
        if self.in_cockpit() {
            self.cockpit_pose(flight, aircraft_type, flight_input)
        } else if self.mode == CameraMode::Orbit && !view.is_kill_camera() {
            self.orbit_pose(flight, view.seconds)
        } else {
            self.chase_pose(flight)
        }
    }

    /// Backs away from the wreck, if there is one, and keeps it in the middle of the view.
    pub(super) fn watch_wreck(&mut self, eye: &Eye, seconds: f64) -> Option<Pose> {
        let wreck = self.wreck?;
        let behind = (self.heading * DVec3::Z).with_y(0.0).normalize_or(DVec3::X);
        let vantage = wreck + behind.with_y(0.45).normalize() * WRECK_DISTANCE_M;
        let is_first_frame = self.following.take().is_some();
        let from =
            if is_first_frame { wreck + self.heading * CHASE_OFFSET_M * 2.0 } else { eye.position };
        let position = from.lerp(vantage, smoothing(WRECK_RETREAT_PER_SECOND, seconds));
        Some(Pose { position, rotation: facing(wreck - position) })
    }

    /// Eases towards the padlocked target, the mouse aim or the nose. On a new aircraft it snaps.
    fn update_heading(&mut self, aircraft: &AircraftView, input: &FlightInput, seconds: f64) {
        let flight = &aircraft.flight;
        let (wanted, rate) = match (self.padlock, input.steering) {
            (Some(target), _) => (facing(target - flight.position), AIM_FOLLOW_PER_SECOND),
            (_, Some(Steering::Mouse)) => (input.aim, AIM_FOLLOW_PER_SECOND),
            (_, Some(Steering::Direct)) => (flight.attitude, NOSE_FOLLOW_PER_SECOND),
            _ => (partly_banked(flight), NOSE_FOLLOW_PER_SECOND),
        };
        if self.following.replace(aircraft.id) != Some(aircraft.id) {
            self.heading = wanted;
            self.first_heading = facing(flight.nose().with_y(0.0));
            self.speed_effect = 0.0;
            self.shake = 0.0;
        }
        self.heading = self.heading.slerp(wanted, smoothing(rate, seconds)).normalize();
    }

    fn update_speed_effect(&mut self, flight: &Flight, aircraft: &AircraftType, seconds: f64) {
        let over_cruise = flight.speed() / aircraft.handling.cruise_speed_mps - 1.0;
        let wanted = (2.0 * over_cruise).clamp(-0.4, 1.0) + 0.25 * f64::from(flight.boosting);
        self.speed_effect +=
            (wanted - self.speed_effect) * smoothing(SPEED_EFFECT_PER_SECOND, seconds);
    }

    /// The rotation that free look, looking back and a head tracker add.
    fn look_rotation(&self) -> DQuat {
        let back = if self.looking_back { PI } else { 0.0 };
        let head = self.head.unwrap_or_default();
        DQuat::from_rotation_y(back - self.free_look.x - head.yaw_radians)
            * DQuat::from_rotation_x(head.pitch_radians - self.free_look.y)
            * DQuat::from_rotation_z(-head.roll_radians)
    }

    fn chase_pose(&self, flight: &Flight) -> Pose {
        let rotation = self.heading * self.look_rotation();
        let offset = CHASE_OFFSET_M + DVec3::Z * SPEED_PULL_BACK_M * self.speed_effect;
        Pose { position: flight.position + rotation * offset, rotation }
    }

    fn orbit_pose(&self, flight: &Flight, seconds: f64) -> Pose {
        let orbit =
            DQuat::from_rotation_y(ORBIT_START_RADIANS + seconds * ORBIT_RADIANS_PER_SECOND);
        let tilt = DQuat::from_rotation_x(-ORBIT_TILT_RADIANS);
        let rotation = orbit * self.first_heading * self.look_rotation() * tilt;
        Pose { position: flight.position + rotation * (DVec3::Z * ORBIT_RADIUS_M), rotation }
    }

    fn cockpit_pose(&self, flight: &Flight, aircraft: &AircraftType, input: &FlightInput) -> Pose {
        let eye_m =
            aircraft.shape.eye_m.as_dvec3() + DVec3::from(self.head.unwrap_or_default().offset_m);
        Pose {
            position: flight.position + flight.attitude * eye_m,
            rotation: flight.attitude * self.head_rotation(flight, input),
        }
    }

    /// The pilot's head, relative to the aircraft.
    fn head_rotation(&self, flight: &Flight, input: &FlightInput) -> DQuat {
        let to_local = flight.attitude.conjugate();
        if self.padlock.is_some() {
            return facing(to_local * self.heading * DVec3::NEG_Z);
        }
        // The head turns part of the way to the mouse aim, which keeps the aim's ring in sight.
        let turn = if input.is_aiming() && self.head.is_none() {
            let aim = to_local * input.aim * DVec3::NEG_Z;
            (aim.truncate() * 0.5).clamp_length_max(0.4)
        } else {
            DVec2::ZERO
        };
        self.look_rotation()
            * DQuat::from_rotation_y(-turn.x)
            * DQuat::from_rotation_x(turn.y - COCKPIT_TILT_RADIANS)
    }
}

pub(super) fn reset_rig(mut rig: ResMut<CameraRig>) {
    rig.reset();
}

pub(super) fn read_camera_controls(
    actions: Actions,
    toolbar_actions: ToolbarActions,
    pointer: Res<Pointer>,
    head: Res<Head>,
    selected: Res<SelectedTarget>,
    view: Res<MatchView>,
    mut rig: ResMut<CameraRig>,
) {
    if toolbar_actions.began(Action::Camera) {
        rig.mode = rig.mode.next();
    }
    rig.head = head.pose;
    rig.looking_back = actions.held(Action::LookBack);

    let is_padlocked = actions.held(Action::Padlock) || view.is_kill_camera();
    rig.padlock = match selected.target {
        Some(target) if is_padlocked => view.locate(target).map(|motion| motion.position),
        _ => None,
    };

    rig.free_look = if actions.held(Action::LookAround) || pointer.is_dragging() {
        let turned = rig.free_look + pointer.motion.as_dvec2() * FREE_LOOK_RADIANS_PER_COUNT;
        turned.clamp(-FREE_LOOK_LIMIT_RADIANS, FREE_LOOK_LIMIT_RADIANS)
    } else {
        rig.free_look * (1.0 - smoothing(FREE_LOOK_RETURN_PER_SECOND, view.delta_seconds.into()))
    };
}

/// Starts a shake, and notes where the followed aircraft was destroyed.
pub(super) fn react_to_events(view: Res<MatchView>, eye: Res<Eye>, mut rig: ResMut<CameraRig>) {
    let seconds = f64::from(view.delta_seconds);
    rig.wreck_seconds = if rig.wreck.is_some() { rig.wreck_seconds + seconds } else { 0.0 };
    rig.shake *= 1.0 - smoothing(shake::DECAY_PER_SECOND, seconds);
    for event in &view.events {
        rig.shake = rig.shake.max(shake::strength(event, view.followed_seat(), eye.position));
        if let ViewEvent::Destroyed(aircraft) = event
            && aircraft.id.seat == view.followed_seat()
        {
            rig.wreck = Some(aircraft.flight.position);
        }
    }
}

/// The nose's direction, with a part of the aircraft's bank.
fn partly_banked(flight: &Flight) -> DQuat {
    facing(flight.nose()) * DQuat::from_rotation_z(CHASE_BANK_SHARE * flight.right().y)
}

/// The share of a gap that exponential smoothing closes in this time, whatever the frame rate.
fn smoothing(per_second: f64, seconds: f64) -> f64 {
    1.0 - (-per_second * seconds).exp()
}
