//! A spectator's camera that flies by itself. It keeps real time, so it moves in a pause too.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use glam::{DQuat, DVec2, DVec3};
use tallyho_sim::maths::{bearing, direction, elevation, facing};

use super::Eye;
use crate::input::{Actions, Devices, Pointer};
use crate::session::Overlay;
use crate::settings::{Action, ControlAxis, Settings};

const SPEED_MPS: f64 = 160.0;
const HURRY: f64 = 4.0;
const RADIANS_PER_COUNT: f64 = 0.003;
const PAD_TURN_RPS: f64 = 1.8;
const STEEPEST: f64 = 1.5;
const HIGHEST_M: f64 = 6000.0;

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
    /// Where the eye goes from where it is.
    pub fn moved(&self, eye: &Eye) -> (DVec3, DQuat) {
        let (actions, seconds) = (&self.actions, self.time.delta_secs_f64().min(0.2));
        let pad = |channel| {
            let deflection = self.devices.deflection(channel, &self.settings.controls);
            deflection.filter(|_| actions.pressed.focused && !self.overlay.is_open()).unwrap_or(0.0)
        };
        let turn = self.pointer.motion.as_dvec2() * RADIANS_PER_COUNT
            + DVec2::new(pad(ControlAxis::PadYaw), -pad(ControlAxis::PadThrottle))
                * PAD_TURN_RPS
                * seconds;
        let ahead = eye.ahead().as_dvec3();
        let pitch = (elevation(ahead) - turn.y).clamp(-STEEPEST, STEEPEST);
        let rotation = facing(direction(bearing(ahead) + turn.x, pitch));
        let across =
            actions.axis(Action::CameraLeft, Action::CameraRight) + pad(ControlAxis::PadRoll);
        let forward =
            actions.axis(Action::CameraBack, Action::CameraAhead) + pad(ControlAxis::PadPitch);
        let way = rotation * DVec3::new(across, 0.0, -forward)
            + DVec3::Y * actions.axis(Action::CameraDown, Action::CameraUp);
        let speed_mps = SPEED_MPS * if actions.held(Action::CameraFast) { HURRY } else { 1.0 };
        let position = eye.position + way.clamp_length_max(1.0) * speed_mps * seconds;
        (position.with_y(position.y.min(HIGHEST_M)), rotation)
    }
}
