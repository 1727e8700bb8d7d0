//! The axes that a pilot can tune, and what the tuning does to each.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use tallyho_sim::data_file::FieldError;
use tallyho_sim::named_enum;

use super::Controls;
use super::file::{PERCENT, within};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DeviceKind {
    Gamepad,
    /// Throttles and pedals too.
    Stick,
}

named_enum! {
    #[derive(PartialOrd, Ord)]
    ControlAxis {
        MouseAcross = "mouse_across",
        MouseUp = "mouse_up",
        KeysPitch = "keys_pitch",
        PadRoll = "gamepad_roll",
        PadPitch = "gamepad_pitch",
        PadYaw = "gamepad_rudder",
        PadThrottle = "gamepad_throttle",
        StickRoll = "stick_roll",
        StickPitch = "stick_pitch",
        StickYaw = "stick_rudder",
        StickThrottle = "stick_throttle",
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Tuning {
    /// Which of a device's axes it is, if not the usual one.
    pub axis: Option<u8>,
    /// By name. Without one, any device of the right kind.
    pub device: Option<String>,
    pub sensitivity_percent: u16,
    pub dead_zone_percent: u16,
    /// From a straight line at 0 to a cube at 100, which is gentle near the middle.
    pub curve_percent: u16,
    pub inverted: bool,
}

impl Default for Tuning {
    fn default() -> Tuning {
        Tuning {
            axis: None,
            device: None,
            sensitivity_percent: 100,
            dead_zone_percent: 0,
            curve_percent: 0,
            inverted: false,
        }
    }
}

impl ControlAxis {
    /// The kind of device that it is on, and its usual axis there.
    pub fn source(self) -> Option<(DeviceKind, u8)> {
        Some(match self {
            ControlAxis::MouseAcross | ControlAxis::MouseUp | ControlAxis::KeysPitch => {
                return None;
            }
            ControlAxis::PadRoll => (DeviceKind::Gamepad, 0),
            ControlAxis::PadPitch => (DeviceKind::Gamepad, 1),
            ControlAxis::PadYaw => (DeviceKind::Gamepad, 2),
            ControlAxis::PadThrottle => (DeviceKind::Gamepad, 3),
            ControlAxis::StickRoll => (DeviceKind::Stick, 0),
            ControlAxis::StickPitch => (DeviceKind::Stick, 1),
            ControlAxis::StickYaw => (DeviceKind::Stick, 5),
            ControlAxis::StickThrottle => (DeviceKind::Stick, 6),
        })
    }

    pub fn tuning(self, controls: &Controls) -> Tuning {
        let (dead_zone_percent, curve_percent) = match self {
            ControlAxis::PadRoll | ControlAxis::PadPitch => (12, 40),
            ControlAxis::PadYaw | ControlAxis::PadThrottle => (25, 20),
            ControlAxis::StickRoll | ControlAxis::StickPitch => (4, 25),
            ControlAxis::StickYaw => (12, 25),
            _ => (0, 0),
        };
        controls.axes.get(&self).cloned().unwrap_or(Tuning {
            dead_zone_percent,
            curve_percent,
            ..Tuning::default()
        })
    }
}

impl Tuning {
    pub const SENSITIVITY_PERCENT: RangeInclusive<u16> = 10..=400;
    pub const DEAD_ZONE_PERCENT: RangeInclusive<u16> = 0..=50;

    /// For a mouse, which has no middle and no stops.
    pub fn gain(&self) -> f64 {
        f64::from(self.sensitivity_percent) / if self.inverted { -100.0 } else { 100.0 }
    }

    /// From -1 to 1, as the deflection is.
    pub fn apply(&self, deflection: f64) -> f64 {
        let [dead, curve] =
            [self.dead_zone_percent, self.curve_percent].map(|percent| f64::from(percent) / 100.0);
        let live = ((deflection.abs() - dead) / (1.0 - dead)).max(0.0);
        ((live + (live.powi(3) - live) * curve).copysign(deflection) * self.gain()).clamp(-1.0, 1.0)
    }

    pub fn check(&self, key: &str) -> Result<(), FieldError> {
        within(
            &format!("{key}.sensitivity_percent"),
            self.sensitivity_percent,
            Tuning::SENSITIVITY_PERCENT,
        )?;
        within(
            &format!("{key}.dead_zone_percent"),
            self.dead_zone_percent,
            Tuning::DEAD_ZONE_PERCENT,
        )?;
        within(&format!("{key}.curve_percent"), self.curve_percent, PERCENT)
    }
}
