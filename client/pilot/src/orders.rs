//! The orders that an outside program gives its aircraft.

use glam::DVec3;
use tallyho_client_core::input_source::{InputSource, Intent};
use tallyho_sim::controls::Controls;

use crate::sky::Id;
use crate::weapon::Weapon;

/// What the aircraft is to do.
#[derive(Clone, Copy, Debug)]
pub struct Orders(Option<Intent>);

impl Orders {
    /// Bank and pull until the nose is on this direction, as mouse aim does. Zero levels off.
    pub fn towards(direction: [f64; 3]) -> Orders {
        Orders(Some(Intent { aim: Some(DVec3::from(direction)), ..Intent::default() }))
    }

    /// Fight as a veteran bot, which works the throttle and weapons itself, and sees to objectives.
    pub fn autopilot() -> Orders {
        Orders(None)
    }

    #[must_use]
    pub fn fire(self, fire: bool) -> Orders {
        self.with_levers(|levers| Controls { fire, ..levers })
    }

    /// Holds a weapon's button, or lets go. While it is held, the weapon leaves whenever it is ready.
    #[must_use]
    pub fn launch(self, weapon: Weapon, is_held: bool) -> Orders {
        self.with_levers(|levers| match weapon.standard() {
            Some(weapon) => Controls { launch: levers.launch.with(weapon, is_held), ..levers },
            None => Controls { special: is_held, ..levers },
        })
    }

    /// What missiles are to lock on to. The lock builds while that is near the nose.
    #[must_use]
    pub fn target(self, target: Id) -> Orders {
        Orders(self.0.map(|intent| Intent { target: Some(target.0), ..intent }))
    }

    /// The airbrake, and on the ground the wheel brakes.
    #[must_use]
    pub fn brake(self, brake: bool) -> Orders {
        self.with_levers(|levers| Controls { brake, ..levers })
    }

    /// Lowers the landing gear and the flaps.
    #[must_use]
    pub fn gear(self, is_down: bool) -> Orders {
        self.with_levers(|levers| Controls { gear: is_down, flaps: is_down, ..levers })
    }

    #[must_use]
    pub fn boost(self, boost: bool) -> Orders {
        self.with_levers(|levers| Controls { boost, ..levers })
    }

    /// From 0, idle, to 1. Without this, the aircraft cruises.
    #[must_use]
    pub fn throttle(self, power: f64) -> Orders {
        self.with_levers(|levers| levers.with_power(power))
    }

    /// The autopilot works the levers itself, so its orders are left as they are.
    fn with_levers(self, change: impl FnOnce(Controls) -> Controls) -> Orders {
        Orders(self.0.map(|intent| Intent { levers: change(intent.levers), ..intent }))
    }

    pub(crate) fn input_source(self) -> InputSource {
        self.0.map_or(InputSource::Autopilot, InputSource::Person)
    }
}
