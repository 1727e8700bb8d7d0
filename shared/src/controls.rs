//! What a pilot, person or bot, does in one tick.

use serde::{Deserialize, Serialize};

/// Held in the wire's own precision, so that prediction and the server fly the same values.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Controls {
    /// Positive raises the nose.
    pub pitch: Axis,
    /// Positive lowers the right wing.
    pub roll: Axis,
    /// Positive swings the nose to the right.
    pub yaw: Axis,
    /// From idle at 0 to full at 255.
    pub throttle: u8,
    pub fire: bool,
    pub boost: bool,
}

impl Controls {
    /// Hands off, at cruising power.
    pub const CRUISE: Controls = Controls {
        pitch: Axis(0),
        roll: Axis(0),
        yaw: Axis(0),
        throttle: 217,
        fire: false,
        boost: false,
    };

    /// The throttle, from 0 to 1.
    pub fn power(self) -> f64 {
        f64::from(self.throttle) / 255.0
    }

    pub fn with_power(self, power: f64) -> Controls {
        Controls { throttle: (power * 255.0).round() as u8, ..self }
    }

    /// These controls with the stick and rudder of `other`.
    pub fn with_stick_of(self, other: Controls) -> Controls {
        Controls { pitch: other.pitch, roll: other.roll, yaw: other.yaw, ..self }
    }
}

/// A deflection from -1 to 1, in steps of 1/127.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "i8")]
pub struct Axis(i8);

impl Axis {
    /// Values beyond the stops are held at them, and NaN is centred.
    pub fn new(deflection: f64) -> Axis {
        Axis((deflection.clamp(-1.0, 1.0) * 127.0).round() as i8)
    }

    pub fn get(self) -> f64 {
        f64::from(self.0) / 127.0
    }
}

impl TryFrom<i8> for Axis {
    type Error = &'static str;

    fn try_from(steps: i8) -> Result<Axis, Self::Error> {
        if steps == i8::MIN { Err("a stick is beyond its stop") } else { Ok(Axis(steps)) }
    }
}
