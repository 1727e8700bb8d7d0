//! The axes that the player can tune, and what the tuning does to each.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use tallyho_devices::DeviceKind;
use tallyho_sim::data_file::FieldError;
use tallyho_sim::named_enum;

use super::Controls;
use super::file::{PERCENT, check_range};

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
    /// The index of the device's axis, if it is not the default.
    pub axis: Option<u8>,
    /// The device's name. `None` takes any gamepad, or the flight stick.
    pub device: Option<String>,
    pub sensitivity_percent: u16,
    pub dead_zone_percent: u16,
    /// The response curve, from linear at 0 to cubic at 100, which is gentle near the centre.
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
    /// The kind of device and the default axis on it. `None` for the mouse and the keys.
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

    /// The player's tuning, or else the axis's default.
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

    /// Sensitivity and inversion as one factor. A mouse has no centre, so it needs nothing more.
    pub fn gain(&self) -> f64 {
        f64::from(self.sensitivity_percent) / if self.inverted { -100.0 } else { 100.0 }
    }

    /// Applies the dead zone, the curve and the gain. Input and result are from -1 to 1.
    pub fn apply(&self, deflection: f64) -> f64 {
        let dead_zone = f64::from(self.dead_zone_percent) / 100.0;
        let curve = f64::from(self.curve_percent) / 100.0;
        let linear = ((deflection.abs() - dead_zone) / (1.0 - dead_zone)).max(0.0);
        let curved = linear + (linear.powi(3) - linear) * curve;
        (curved.copysign(deflection) * self.gain()).clamp(-1.0, 1.0)
    }

    pub(super) fn check(&self, key: &str) -> Result<(), FieldError> {
        check_range(
            &format!("{key}.sensitivity_percent"),
            self.sensitivity_percent,
            Tuning::SENSITIVITY_PERCENT,
        )?;
        check_range(
            &format!("{key}.dead_zone_percent"),
            self.dead_zone_percent,
            Tuning::DEAD_ZONE_PERCENT,
        )?;
        check_range(&format!("{key}.curve_percent"), self.curve_percent, PERCENT)
    }
}
