//! Reads the flight controls from every device, with the player's tuning applied.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use glam::DVec2;

use super::{Actions, Devices, Pointer, TouchScreen};
use crate::settings::{Action, ControlAxis, Controls, Settings, Steering};

/// How far one count of raw mouse motion turns the aim, at a sensitivity of 100%.
const RADIANS_PER_COUNT: f64 = 0.0011;
/// A device that is deflected less than this does not take over the steering.
const STEERING_THRESHOLD: f64 = 0.1;

/// The position of stick and rudder. Each axis is from -1 to 1, and up and right are positive.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Deflection {
    pub pitch: f64,
    pub roll: f64,
    pub yaw: f64,
}

impl Deflection {
    pub const CENTRED: Deflection = Deflection { pitch: 0.0, roll: 0.0, yaw: 0.0 };

    /// The rudder alone does not count as steering.
    pub fn is_steering(self) -> bool {
        self.pitch.abs().max(self.roll.abs()) > STEERING_THRESHOLD
    }

    /// Combines two deflections, axis by axis.
    pub fn zip_with(self, other: Deflection, combine: impl Fn(f64, f64) -> f64) -> Deflection {
        Deflection {
            pitch: combine(self.pitch, other.pitch),
            roll: combine(self.roll, other.roll),
            yaw: combine(self.yaw, other.yaw),
        }
    }
}

/// One frame's steering from each kind of device.
pub(super) struct SteeringInput {
    pub keys: Deflection,
    pub gamepad: Deflection,
    pub flight_stick: Deflection,
    /// Set while a finger is on the screen.
    pub touch: Option<Deflection>,
    /// How far the mouse turns the aim, to the right and down.
    pub mouse_radians: DVec2,
}

/// The resources that flight controls are read from, as one system parameter.
#[derive(SystemParam)]
pub(super) struct ControlInputs<'w> {
    pub actions: Actions<'w>,
    pointer: Res<'w, Pointer>,
    devices: Res<'w, Devices>,
    touch: Res<'w, TouchScreen>,
    settings: Res<'w, Settings>,
}

impl ControlInputs<'_> {
    pub fn settings(&self) -> &Controls {
        &self.settings.controls
    }

    pub fn steering(&self) -> SteeringInput {
        use ControlAxis::*;
        SteeringInput {
            keys: self.keys(),
            gamepad: self.stick(PadPitch, PadRoll, PadYaw),
            flight_stick: self.stick(StickPitch, StickRoll, StickYaw),
            touch: self.touch.is_touched().then(|| self.thumb()),
            mouse_radians: self.mouse_radians(),
        }
    }

    /// The tuned position of an axis, or `None` if no device has reported it.
    pub fn axis(&self, axis: ControlAxis) -> Option<f64> {
        self.devices.deflection(axis, self.settings())
    }

    pub fn wheel_notches(&self) -> f64 {
        self.pointer.notches.into()
    }

    /// Pushing a stick forward lowers the nose.
    fn stick(&self, pitch: ControlAxis, roll: ControlAxis, yaw: ControlAxis) -> Deflection {
        let read = |axis| self.axis(axis).unwrap_or(0.0);
        Deflection { pitch: -read(pitch), roll: read(roll), yaw: read(yaw) }
    }

    /// The thumb says which way to go, as the keys do, and is inverted with them.
    fn thumb(&self) -> Deflection {
        let thumb = self.touch.deflection().as_dvec2();
        let inversion = ControlAxis::KeysPitch.tuning(self.settings()).gain().signum();
        Deflection { pitch: thumb.y * inversion, roll: thumb.x, yaw: 0.0 }
    }

    fn keys(&self) -> Deflection {
        // In direct steering the keys are the stick, so "up" pushes it forward.
        let mode_sign = if self.settings().steering == Steering::Direct { -1.0 } else { 1.0 };
        let inversion = ControlAxis::KeysPitch.tuning(self.settings()).gain().signum();
        Deflection {
            pitch: self.actions.axis(Action::Down, Action::Up) * mode_sign * inversion,
            roll: self.actions.axis(Action::Left, Action::Right),
            yaw: self.actions.axis(Action::YawLeft, Action::YawRight),
        }
    }

    /// While the player looks around, the mouse turns the camera instead of the aim.
    fn mouse_radians(&self) -> DVec2 {
        if self.actions.held(Action::LookAround) {
            return DVec2::ZERO;
        }
        let gain_of = |axis: ControlAxis| axis.tuning(self.settings()).gain();
        let gain = DVec2::new(gain_of(ControlAxis::MouseAcross), gain_of(ControlAxis::MouseUp));
        self.pointer.motion.as_dvec2() * gain * RADIANS_PER_COUNT
    }
}
