//! What a pilot, person or bot, does in one tick.

use serde::{Deserialize, Serialize};

use crate::object_kinds::Weapon;
use crate::weapons::WeaponSet;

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
    /// The weapons whose buttons are held. Each is launched whenever it is ready.
    pub launch: WeaponSet,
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
        launch: WeaponSet::NONE,
    };

    /// These controls without the guns, and with only the defensive weapons.
    pub fn peaceful(self) -> Controls {
        let launch = WeaponSet::from_fn(|one| self.launch.contains(one) && one.is_defensive());
        Controls { fire: false, launch, ..self }
    }

    pub fn is_attacking(self) -> bool {
        self != self.peaceful()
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

/// The weapons take the bits that follow these.
const SWITCHES: usize = 7;
const _: () = assert!(SWITCHES + Weapon::ALL.len() <= 16, "the switches need another byte");

impl Controls {
    fn switches(&mut self) -> [&mut bool; SWITCHES] {
        let Controls { fire, boost, brake, flaps, gear, rise, sink, .. } = self;
        [fire, boost, brake, flaps, gear, rise, sink]
    }
}

impl From<Controls> for WireControls {
    fn from(mut controls: Controls) -> WireControls {
        let bits: u16 = (0..).zip(controls.switches()).map(|(bit, on)| u16::from(*on) << bit).sum();
        let Controls { pitch, roll, yaw, throttle, launch, .. } = controls;
        WireControls([pitch, roll, yaw], throttle, (bits | launch.bits() << SWITCHES).to_le_bytes())
    }
}

impl From<WireControls> for Controls {
    fn from(WireControls([pitch, roll, yaw], throttle, bytes): WireControls) -> Controls {
        let bits = u16::from_le_bytes(bytes);
        let launch = WeaponSet::from_bits(bits >> SWITCHES);
        let mut controls = Controls { pitch, roll, yaw, throttle, launch, ..Controls::CRUISE };
        for (bit, on) in (0..).zip(controls.switches()) {
            *on = bits >> bit & 1 == 1;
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
