//! The camera that a spectator flies. It runs on real time, so that it also moves in a pause.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use glam::{DQuat, DVec2, DVec3};
use tallyho_sim::maths::{bearing, direction, elevation, facing};

use super::Eye;
use super::eye::Pose;
use crate::input::{Actions, Devices, Pointer};
use crate::session::Overlay;
use crate::settings::{Action, ControlAxis, Settings};

const SPEED_MPS: f64 = 160.0;
const FAST_SPEED_FACTOR: f64 = 4.0;
const RADIANS_PER_COUNT: f64 = 0.003;
const PAD_RADIANS_PER_SECOND: f64 = 1.8;
const MAX_PITCH_RADIANS: f64 = 1.5;
const MAX_HEIGHT_M: f64 = 6000.0;
/// After a longer frame, the camera moves for only this long.
const MAX_FRAME_SECONDS: f64 = 0.2;

#[derive(SystemParam)]
pub(super) struct FreeCamera<'w> {
    actions: Actions<'w>,
    pointer: Res<'w, Pointer>,
    devices: Res<'w, Devices>,
    settings: Res<'w, Settings>,
    overlay: Res<'w, Overlay>,
    time: Res<'w, Time<Real>>,
}

impl FreeCamera<'_> {
    /// The pose to which this frame's input takes the eye.
    pub fn moved(&self, eye: &Eye) -> Pose {
        let seconds = self.time.delta_secs_f64().min(MAX_FRAME_SECONDS);
        let rotation = self.turned(eye.ahead().as_dvec3(), seconds);
        let position = eye.position + self.velocity(rotation) * seconds;
        Pose { position: position.with_y(position.y.min(MAX_HEIGHT_M)), rotation }
    }

    /// The mouse and the gamepad's right stick turn the camera.
    fn turned(&self, ahead: DVec3, seconds: f64) -> DQuat {
        let stick = DVec2::new(self.pad(ControlAxis::PadYaw), -self.pad(ControlAxis::PadThrottle));
        let turn = self.pointer.motion.as_dvec2() * RADIANS_PER_COUNT
            + stick * PAD_RADIANS_PER_SECOND * seconds;
        let pitch = (elevation(ahead) - turn.y).clamp(-MAX_PITCH_RADIANS, MAX_PITCH_RADIANS);
        facing(direction(bearing(ahead) + turn.x, pitch))
    }

    /// Keys and the gamepad's left stick move the camera.
    fn velocity(&self, rotation: DQuat) -> DVec3 {
        let actions = &self.actions;
        let right =
            actions.axis(Action::CameraLeft, Action::CameraRight) + self.pad(ControlAxis::PadRoll);
        let forward =
            actions.axis(Action::CameraBack, Action::CameraAhead) + self.pad(ControlAxis::PadPitch);
        let up = actions.axis(Action::CameraDown, Action::CameraUp);
        let movement = rotation * DVec3::new(right, 0.0, -forward) + DVec3::Y * up;
        let factor = if actions.held(Action::CameraFast) { FAST_SPEED_FACTOR } else { 1.0 };
        movement.clamp_length_max(1.0) * (SPEED_MPS * factor)
    }

    /// A gamepad's axes report even while a menu is open or another window has the focus.
    fn pad(&self, axis: ControlAxis) -> f64 {
        if !self.actions.pressed.focused || self.overlay.is_open() {
            return 0.0;
        }
        self.devices.deflection(axis, &self.settings.controls).unwrap_or(0.0)
    }
}
