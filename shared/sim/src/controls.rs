//! What a pilot, person or bot, does in one tick.

use serde::{Deserialize, Serialize};

/// Held in the wire's own precision, so that prediction and the server fly the same values.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "WireControls", into = "WireControls")]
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
    /// The airbrake, and on the ground the wheel brakes.
    pub brake: bool,
    /// Whether each is wanted down.
    pub flaps: bool,
    pub gear: bool,
    /// For an aircraft that hovers.
    pub rise: bool,
    pub sink: bool,
    /// While one of these is held, each is let go as soon as it is ready.
    pub missile: bool,
    pub flare: bool,
    pub bomb: bool,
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
        brake: false,
        flaps: false,
        gear: false,
        rise: false,
        sink: false,
        missile: false,
        flare: false,
        bomb: false,
    };

    /// These controls with no weapon in use.
    pub fn peaceful(self) -> Controls {
        Controls { fire: false, missile: false, bomb: false, ..self }
    }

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

/// The switches share two bytes, because every datagram repeats seven ticks of them.
#[derive(Serialize, Deserialize)]
struct WireControls([Axis; 3], u8, [u8; 2]);

impl Controls {
    fn switches(&mut self) -> [&mut bool; 10] {
        let Controls { fire, boost, brake, flaps, gear, rise, sink, missile, flare, bomb, .. } =
            self;
        [fire, boost, brake, flaps, gear, rise, sink, missile, flare, bomb]
    }
}

impl From<Controls> for WireControls {
    fn from(mut controls: Controls) -> WireControls {
        let bits: u16 = (0..).zip(controls.switches()).map(|(bit, on)| u16::from(*on) << bit).sum();
        let Controls { pitch, roll, yaw, throttle, .. } = controls;
        WireControls([pitch, roll, yaw], throttle, bits.to_le_bytes())
    }
}

impl From<WireControls> for Controls {
    fn from(WireControls([pitch, roll, yaw], throttle, bits): WireControls) -> Controls {
        let mut controls = Controls { pitch, roll, yaw, throttle, ..Controls::CRUISE };
        for (bit, on) in (0..).zip(controls.switches()) {
            *on = u16::from_le_bytes(bits) >> bit & 1 == 1;
        }
        controls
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
