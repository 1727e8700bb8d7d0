//! The controls that do not steer: the throttle, flaps, gear and triggers.

use tallyho_sim::controls::Controls;
use tallyho_sim::weapons::WeaponSet;

use super::control_inputs::ControlInputs;
use crate::settings::{Action, ControlAxis};

const THROTTLE_PER_SECOND: f64 = 0.8;
const THROTTLE_PER_WHEEL_NOTCH: f64 = 0.1;
/// A flight stick's throttle lever takes over from the keys when it has moved this far.
const THROTTLE_LEVER_THRESHOLD: f64 = 0.02;

/// The controls that stay where the player leaves them.
pub(super) struct Levers {
    /// From 0 to 1. It is finer here than on the wire, so that small changes add up.
    power: f64,
    flaps: bool,
    gear: bool,
    /// The reading of a flight stick's throttle lever when it last set `power`.
    throttle_lever: Option<f64>,
}

impl Default for Levers {
    fn default() -> Levers {
        Levers { power: Controls::CRUISE.power(), flaps: false, gear: false, throttle_lever: None }
    }
}

impl Levers {
    /// For a new aircraft, which may be standing on a deck.
    pub fn at_spawn(is_landed: bool) -> Levers {
        Levers { gear: is_landed, ..Levers::default() }
    }

    /// Applies one frame of input. The result has every control set but the stick and rudder.
    pub fn update(&mut self, inputs: &ControlInputs, seconds: f64) -> Controls {
        let actions = &inputs.actions;
        self.nudge_throttle(inputs, seconds);
        self.follow_throttle_lever(inputs);
        self.flaps ^= actions.began(Action::Flaps);
        self.gear ^= actions.began(Action::Gear);
        Controls {
            fire: actions.held(Action::Fire),
            boost: actions.held(Action::Boost),
            brake: actions.held(Action::Brake),
            rise: actions.held(Action::Rise),
            sink: actions.held(Action::Sink),
            launch: WeaponSet::STANDARD
                .iter()
                .filter(|&weapon| actions.held(Action::Launch(weapon)))
                .collect(),
            special: actions.held(Action::Special),
            flaps: self.flaps,
            gear: self.gear,
            ..Controls::CRUISE.with_power(self.power)
        }
    }

    /// Keys, a gamepad and the mouse wheel move the throttle from where it is.
    fn nudge_throttle(&mut self, inputs: &ControlInputs, seconds: f64) {
        let push = inputs.actions.axis(Action::Slower, Action::Faster)
            + inputs.axis(ControlAxis::PadThrottle).unwrap_or(0.0);
        // While the scoreboard is shown, the wheel turns its pages.
        let notches =
            if inputs.actions.held(Action::Scoreboard) { 0.0 } else { inputs.wheel_notches() };
        let power =
            self.power + push * THROTTLE_PER_SECOND * seconds + notches * THROTTLE_PER_WHEEL_NOTCH;
        self.power = power.clamp(0.0, 1.0);
    }

    /// A throttle lever sets the power outright, but only when it moves, so the keys still work.
    fn follow_throttle_lever(&mut self, inputs: &ControlInputs) {
        let Some(lever) = inputs.axis(ControlAxis::StickThrottle) else { return };
        if self.throttle_lever.is_none_or(|last| (lever - last).abs() > THROTTLE_LEVER_THRESHOLD) {
            // A lever reads -1 when it is fully forward.
            self.power = (1.0 - lever) / 2.0;
            self.throttle_lever = Some(lever);
        }
    }
}
