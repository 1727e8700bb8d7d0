//! A spectator's camera that flies by itself. It keeps real time, so it moves in a pause too.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use glam::{DQuat, DVec2, DVec3};
use tallyho_sim::maths::{bearing, direction, elevation, facing};

use super::Eye;
use crate::input::{Action, Actions, Channel, Devices, Pointer};
use crate::screens::Menu;
use crate::settings::Settings;

const SPEED_MPS: f64 = 160.0;
const HURRY: f64 = 4.0;
const RADIANS_PER_COUNT: f64 = 0.003;
const PAD_TURN_RPS: f64 = 1.8;
const STEEPEST: f64 = 1.5;
const HIGHEST_M: f64 = 6000.0;

#[derive(SystemParam)]
pub(super) struct Roaming<'w> {
    actions: Actions<'w>,
    pointer: Res<'w, Pointer>,
    devices: Res<'w, Devices>,
    settings: Res<'w, Settings>,
    menu: Res<'w, Menu>,
    time: Res<'w, Time<Real>>,
}

impl Roaming<'_> {
    /// Where the eye goes from where it is.
    pub fn moved(&self, eye: &Eye) -> (DVec3, DQuat) {
        let (actions, seconds) = (&self.actions, self.time.delta_secs_f64().min(0.2));
        let pad = |channel| {
            let deflection = self.devices.deflection(channel, &self.settings.controls);
            deflection.filter(|_| actions.pressed.focused && !self.menu.is_open()).unwrap_or(0.0)
        };
        let turn = self.pointer.motion.as_dvec2() * RADIANS_PER_COUNT
            + DVec2::new(pad(Channel::PadYaw), -pad(Channel::PadThrottle)) * PAD_TURN_RPS * seconds;
        let ahead = eye.ahead().as_dvec3();
        let pitch = (elevation(ahead) - turn.y).clamp(-STEEPEST, STEEPEST);
        let rotation = facing(direction(bearing(ahead) + turn.x, pitch));
        let across = actions.axis(Action::RoamLeft, Action::RoamRight) + pad(Channel::PadRoll);
        let forward = actions.axis(Action::RoamBack, Action::RoamAhead) + pad(Channel::PadPitch);
        let way = rotation * DVec3::new(across, 0.0, -forward)
            + DVec3::Y * actions.axis(Action::RoamDown, Action::RoamUp);
        let speed_mps = SPEED_MPS * if actions.held(Action::RoamFast) { HURRY } else { 1.0 };
        let position = eye.position + way.clamp_length_max(1.0) * speed_mps * seconds;
        (position.with_y(position.y.min(HIGHEST_M)), rotation)
    }
}
