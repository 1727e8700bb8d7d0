//! A pilot's input for one tick, whether the pilot is a person or a bot.

use crate::object_kinds::Weapon;
use crate::weapons::WeaponSet;

/// Every field is already quantised as it is sent, so prediction and the server fly the same values.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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

    /// One bit for each button, and then one for each standard weapon.
    pub fn switches(mut self) -> u16 {
        let mut bits = (self.launch.bits() & WeaponSet::STANDARD.bits()) << BUTTONS;
        for (bit, is_held) in self.buttons().into_iter().enumerate() {
            bits |= u16::from(*is_held) << bit;
        }
        bits
    }

    /// Bits that stand for nothing are dropped.
    pub fn with_switches(mut self, bits: u16) -> Controls {
        self.launch = WeaponSet::from_bits(bits >> BUTTONS & WeaponSet::STANDARD.bits());
        for (bit, is_held) in self.buttons().into_iter().enumerate() {
            *is_held = bits >> bit & 1 == 1;
        }
        self
    }

    /// The most used come first, because low bits are the cheapest to send.
    fn buttons(&mut self) -> [&mut bool; BUTTONS] {
        let Controls { fire, boost, brake, flaps, gear, rise, sink, special, .. } = self;
        [fire, boost, brake, flaps, gear, rise, sink, special]
    }
}

const BUTTONS: usize = 8;
const _: () = assert!(BUTTONS + Weapon::STANDARD.len() <= 16, "the switches need more bits");

/// A deflection of the stick or rudder, from -1 to 1, in steps of 1/127.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Axis(i8);

impl Axis {
    /// Values out of range are clamped, and NaN is centred.
    pub fn new(deflection: f64) -> Axis {
        Axis((deflection.clamp(-1.0, 1.0) * 127.0).round() as i8)
    }

    pub fn get(self) -> f64 {
        f64::from(self.0) / 127.0
    }

    pub fn steps(self) -> i8 {
        self.0
    }

    /// `None` for -128, which is beyond the stop.
    pub fn from_steps(steps: i8) -> Option<Axis> {
        (steps != i8::MIN).then_some(Axis(steps))
    }
}
