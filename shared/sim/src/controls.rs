//! A pilot's input for one tick, whether the pilot is a person or a bot.

use serde::{Deserialize, Serialize};

use crate::object_kinds::Weapon;
use crate::weapons::WeaponSet;

/// Every field is already quantised as it is sent, so prediction and the server fly the same values.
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
    /// The flaps are wanted down.
    pub flaps: bool,
    /// The landing gear is wanted down.
    pub gear: bool,
    /// Climb vertically, in an aircraft that hovers.
    pub rise: bool,
    /// Descend vertically, in an aircraft that hovers.
    pub sink: bool,
    /// Launch the special weapon, whichever is carried.
    pub special: bool,
    /// The standard weapons whose buttons are held. Each is launched whenever it is ready.
    pub launch: WeaponSet,
}

impl Controls {
    /// The stick centred and no button held, at cruising power.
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
        special: false,
        launch: WeaponSet::NONE,
    };

    /// These controls without the guns, and with only the defensive weapons.
    pub fn without_attacks(self) -> Controls {
        let launch =
            WeaponSet::from_fn(|weapon| self.launch.contains(weapon) && weapon.is_defensive());
        Controls { fire: false, special: false, launch, ..self }
    }

    /// Whether the weapon's button is held.
    pub fn launches(self, weapon: Weapon) -> bool {
        if weapon.is_special() { self.special } else { self.launch.contains(weapon) }
    }

    pub fn is_attacking(self) -> bool {
        self != self.without_attacks()
    }

    /// The throttle, from 0 to 1.
    pub fn power(self) -> f64 {
        f64::from(self.throttle) / 255.0
    }

    /// These controls with the throttle at `power`, from 0 to 1.
    pub fn with_power(self, power: f64) -> Controls {
        Controls { throttle: (power * 255.0).round() as u8, ..self }
    }

    /// These controls with the stick and rudder of `other`.
    pub fn with_stick_of(self, other: Controls) -> Controls {
        Controls { pitch: other.pitch, roll: other.roll, yaw: other.yaw, ..self }
    }

    /// The on/off controls, in the order of their bits on the wire.
    fn buttons(&mut self) -> [&mut bool; BUTTONS] {
        let Controls { fire, boost, brake, flaps, gear, rise, sink, special, .. } = self;
        [fire, boost, brake, flaps, gear, rise, sink, special]
    }
}

/// [`Controls`] packed into six bytes, because every input datagram repeats seven ticks of them.
#[derive(Serialize, Deserialize)]
struct WireControls {
    axes: [Axis; 3],
    throttle: u8,
    /// A little-endian `u16`: one bit for each button, then one for each standard weapon.
    bits: [u8; 2],
}

const BUTTONS: usize = 8;
const _: () = assert!(BUTTONS + Weapon::STANDARD.len() <= 16, "the buttons need another byte");

impl From<Controls> for WireControls {
    fn from(mut controls: Controls) -> WireControls {
        let mut bits = (controls.launch.bits() & WeaponSet::STANDARD.bits()) << BUTTONS;
        for (bit, is_held) in controls.buttons().into_iter().enumerate() {
            bits |= u16::from(*is_held) << bit;
        }
        WireControls {
            axes: [controls.pitch, controls.roll, controls.yaw],
            throttle: controls.throttle,
            bits: bits.to_le_bytes(),
        }
    }
}

impl From<WireControls> for Controls {
    fn from(wire: WireControls) -> Controls {
        let WireControls { axes: [pitch, roll, yaw], throttle, bits } = wire;
        let bits = u16::from_le_bytes(bits);
        let launch = WeaponSet::from_bits(bits >> BUTTONS & WeaponSet::STANDARD.bits());
        let mut controls = Controls { pitch, roll, yaw, throttle, launch, ..Controls::CRUISE };
        for (bit, is_held) in controls.buttons().into_iter().enumerate() {
            *is_held = bits >> bit & 1 == 1;
        }
        controls
    }
}

/// A deflection of the stick or rudder, from -1 to 1, in steps of 1/127.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "i8")]
pub struct Axis(i8);

impl Axis {
    /// Values out of range are clamped, and NaN is centred.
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
