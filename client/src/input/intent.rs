//! Turns keys, mouse and devices into the intent that the pilot's thread flies.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use glam::{DQuat, DVec2, DVec3};
use tallyho_client_core::assist::Assist;
use tallyho_client_core::input_source::Intent;
use tallyho_client_core::view::AircraftView;
use tallyho_sim::controls::Controls;
use tallyho_sim::ids::AircraftId;
use tallyho_sim::maths::{facing, flat};
use tallyho_sim::weapons::WeaponSet;

use super::{Actions, Devices, Pointer};
use crate::settings::{self, Action, ControlAxis, Settings, Steering};

const RADIANS_PER_COUNT: f64 = 0.0011;
/// A key starts its axis at this deflection, for fine aim, and reaches the stop in that time.
const FIRST_DEFLECTION: f64 = 0.3;
const FULL_DEFLECTION_SECONDS: f64 = 0.3;
const THROTTLE_PER_SECOND: f64 = 0.8;
const THROTTLE_PER_NOTCH: f64 = 0.1;
/// A throttle lever takes over from the keys when it has moved this far.
const LEVER_MOVED: f64 = 0.02;
/// When the mouse has been still this long, a steering key takes over from it.
const MOUSE_IDLE_SECONDS: f64 = 1.5;
/// After this long with nothing touched, the pilot no longer counts towards the teams' balance.
const IDLE_SECONDS: f64 = 30.0;
const LEVELLING_PER_SECOND: f64 = 5.0;

/// What the pilot last steered with.
#[derive(Clone, Copy, PartialEq)]
enum SteeringDevice {
    Mouse,
    Keys,
    Gamepad,
    FlightStick,
}

#[derive(Resource)]
pub struct FlightInput {
    /// As it is in this frame, given what the pilot holds. `None` while they are not flying.
    pub steering: Option<Steering>,
    pub autopilot: bool,
    /// Its nose is the aim. It keeps an up of its own, so that it can go over the top of a loop.
    pub aim: DQuat,
    device: SteeringDevice,
    life: Option<AircraftId>,
    /// Pitch, roll and yaw.
    keyed: [f64; 3],
    /// The throttle, which is finer here than on the wire, and the switches that stay put.
    power: f64,
    flaps: bool,
    gear: bool,
    lever: Option<f64>,
    mouse_idle_seconds: f64,
    idle_seconds: f64,
}

/// All that the pilot's hands are on.
#[derive(SystemParam)]
pub(super) struct ControlInputs<'w> {
    pub actions: Actions<'w>,
    pointer: Res<'w, Pointer>,
    devices: Res<'w, Devices>,
    settings: Res<'w, Settings>,
}

impl ControlInputs<'_> {
    fn chosen(&self) -> &settings::Controls {
        &self.settings.controls
    }

    fn deflection(&self, channel: ControlAxis) -> f64 {
        self.devices.deflection(channel, self.chosen()).unwrap_or(0.0)
    }

    /// As pitch, roll and yaw. Pushing forward lowers the nose.
    fn axes(&self, [pitch, roll, yaw]: [ControlAxis; 3]) -> [f64; 3] {
        [-self.deflection(pitch), self.deflection(roll), self.deflection(yaw)]
    }

    fn keys(&self) -> [f64; 3] {
        use Action::*;
        let sense = if self.chosen().steering == self::Steering::Direct { -1.0 } else { 1.0 };
        let pitch = self.actions.axis(Down, Up)
            * sense
            * ControlAxis::KeysPitch.tuning(self.chosen()).gain().signum();
        [pitch, self.actions.axis(Left, Right), self.actions.axis(YawLeft, YawRight)]
    }

    fn motion(&self) -> DVec2 {
        let gain = DVec2::from(
            [ControlAxis::MouseAcross, ControlAxis::MouseUp]
                .map(|channel| channel.tuning(self.chosen()).gain()),
        );
        if self.actions.held(Action::LookAround) {
            DVec2::ZERO
        } else {
            self.pointer.motion.as_dvec2() * gain * RADIANS_PER_COUNT
        }
    }
}

impl FlightInput {
    pub fn new(autopilot: bool) -> FlightInput {
        FlightInput {
            steering: None,
            autopilot,
            aim: DQuat::IDENTITY,
            device: SteeringDevice::Mouse,
            life: None,
            keyed: [0.0; 3],
            power: Controls::CRUISE.power(),
            flaps: false,
            gear: false,
            lever: None,
            mouse_idle_seconds: f64::MAX,
            idle_seconds: 0.0,
        }
    }

    pub fn is_aiming(&self) -> bool {
        self.steering == Some(Steering::Mouse)
    }

    pub fn is_being_steered(&self) -> bool {
        self.mouse_idle_seconds < 0.2
            || (self.device != SteeringDevice::Mouse && self.idle_seconds == 0.0)
    }

    pub(super) fn is_idle(&self) -> bool {
        self.idle_seconds > IDLE_SECONDS
    }

    /// Makes the next aircraft count as a new one, even if it has the same id as the last.
    pub(super) fn forget_aircraft(&mut self) {
        self.life = None;
    }

    pub(super) fn intent(
        &mut self,
        inputs: &ControlInputs,
        own: &AircraftView,
        seconds: f64,
    ) -> Intent {
        let (keys, motion) = (inputs.keys(), inputs.motion());
        let pad = inputs.axes([ControlAxis::PadPitch, ControlAxis::PadRoll, ControlAxis::PadYaw]);
        let stick =
            inputs.axes([ControlAxis::StickPitch, ControlAxis::StickRoll, ControlAxis::StickYaw]);
        self.follow_device([keys, pad, stick], motion, seconds);
        let steering = match (inputs.chosen().steering, self.device) {
            (Steering::Direct, _) | (_, SteeringDevice::FlightStick) => Steering::Direct,
            (Steering::Mouse, SteeringDevice::Mouse) => Steering::Mouse,
            _ => Steering::Assisted,
        };

        if self.life.replace(own.id) != Some(own.id) {
            self.aim = facing(flat(own.flight.nose()).normalize_or(DVec3::X));
            (self.power, self.flaps, self.gear, self.lever) =
                (Controls::CRUISE.power(), false, false, None);
        } else if !self.is_aiming() {
            self.aim = facing(own.flight.nose());
        }
        (self.aim, self.steering) = (turned(self.aim, motion, seconds), Some(steering));
        let deflections = [0, 1, 2].map(|axis| {
            self.keyed[axis] = deflect(self.keyed[axis], keys[axis], seconds);
            (self.keyed[axis] + pad[axis] + stick[axis]).clamp(-1.0, 1.0)
        });
        let is_touched = deflections != [0.0; 3]
            || motion != DVec2::ZERO
            || !inputs.actions.pressed.began.is_empty();
        self.idle_seconds = if is_touched { 0.0 } else { self.idle_seconds + seconds };

        let [pitch, roll, yaw] =
            deflections.map(|deflection| (deflection != 0.0).then_some(deflection));
        let usual =
            Intent { levers: self.levers(inputs, seconds), idle: self.is_idle(), yaw, ..default() };
        match steering {
            Steering::Mouse => Intent {
                aim: Some(self.aim * DVec3::NEG_Z),
                life: Some(own.id.life),
                pitch,
                roll,
                ..usual
            },
            Steering::Assisted => Intent {
                assist: Some(Assist { up: deflections[0], right: deflections[1] }),
                ..usual
            },
            Steering::Direct => {
                let [pitch, roll, yaw] = deflections.map(Some);
                Intent { pitch, roll, yaw, ..usual }
            }
        }
    }

    fn follow_device(&mut self, [keys, pad, stick]: [[f64; 3]; 3], motion: DVec2, seconds: f64) {
        self.mouse_idle_seconds =
            if motion == DVec2::ZERO { self.mouse_idle_seconds + seconds } else { 0.0 };
        let steers = |axes: [f64; 3]| axes[0].abs().max(axes[1].abs()) > 0.1;
        self.device = match () {
            () if steers(stick) => SteeringDevice::FlightStick,
            () if steers(pad) => SteeringDevice::Gamepad,
            () if motion != DVec2::ZERO => SteeringDevice::Mouse,
            () if steers(keys)
                && !steers(self.keyed)
                && self.mouse_idle_seconds > MOUSE_IDLE_SECONDS =>
            {
                SteeringDevice::Keys
            }
            () => self.device,
        };
    }

    fn levers(&mut self, inputs: &ControlInputs, seconds: f64) -> Controls {
        let actions = &inputs.actions;
        let push = actions.axis(Action::Slower, Action::Faster)
            + inputs.deflection(ControlAxis::PadThrottle);
        // While the scores are shown, the wheel turns their pages.
        let notches =
            if actions.held(Action::Scoreboard) { 0.0 } else { f64::from(inputs.pointer.notches) };
        self.power =
            (self.power + push * THROTTLE_PER_SECOND * seconds + notches * THROTTLE_PER_NOTCH)
                .clamp(0.0, 1.0);
        // A lever reads least when it is fully forward.
        if let Some(lever) = inputs.devices.deflection(ControlAxis::StickThrottle, inputs.chosen())
            && self.lever.is_none_or(|before| (lever - before).abs() > LEVER_MOVED)
        {
            (self.power, self.lever) = ((1.0 - lever) / 2.0, Some(lever));
        }
        self.flaps ^= actions.began(Action::Flaps);
        self.gear ^= actions.began(Action::Gear);
        Controls {
            fire: actions.held(Action::Fire),
            boost: actions.held(Action::Boost),
            brake: actions.held(Action::Brake),
            rise: actions.held(Action::Rise),
            sink: actions.held(Action::Sink),
            launch: WeaponSet::from_fn(|weapon| actions.held(Action::Launch(weapon))),
            flaps: self.flaps,
            gear: self.gear,
            ..Controls::CRUISE.with_power(self.power)
        }
    }
}

/// Sideways movement goes round the horizon while the aim is upright, so that a level turn stays
/// level. After a loop, the aim rolls upright again.
fn turned(aim: DQuat, by: DVec2, seconds: f64) -> DQuat {
    let up = aim * DVec3::Y;
    let axis = up.lerp(DVec3::Y, (2.0 * up.y).clamp(0.0, 1.0)).normalize();
    let aim = DQuat::from_axis_angle(axis, -by.x) * aim * DQuat::from_rotation_x(-by.y);
    let nose = aim * DVec3::NEG_Z;
    let urge = LEVELLING_PER_SECOND * flat(nose).length_squared();
    aim.slerp(facing(nose), 1.0 - (-urge * seconds).exp()).normalize()
}

fn deflect(was: f64, key: f64, seconds: f64) -> f64 {
    let further = was * key + (1.0 - FIRST_DEFLECTION) * seconds / FULL_DEFLECTION_SECONDS;
    key * if was * key > 0.0 { further.min(1.0) } else { FIRST_DEFLECTION }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sideways_movement_keeps_the_aim_at_its_height_and_the_horizon_level() {
        let start = facing(DVec3::new(0.0, 0.5, -1.0));
        let aim = (0..100).fold(start, |aim, _| turned(aim, DVec2::X * 0.03, 0.016));
        assert!(((aim * DVec3::NEG_Z).y - (start * DVec3::NEG_Z).y).abs() < 1e-6);
        assert!((aim * DVec3::X).y.abs() < 1e-6 && (aim * DVec3::NEG_Z).z > 0.8);
    }

    #[test]
    fn the_aim_goes_over_the_top_and_then_rolls_upright() {
        let over = (0..10).fold(DQuat::IDENTITY, |aim, _| turned(aim, DVec2::NEG_Y * 0.25, 0.016));
        assert!((over * DVec3::NEG_Z).z > 0.7);
        let rested = (0..200).fold(over, |aim, _| turned(aim, DVec2::ZERO, 0.016));
        assert!((rested * DVec3::NEG_Z).abs_diff_eq(over * DVec3::NEG_Z, 1e-3));
        assert!((rested * DVec3::Y).y > 0.5 && (rested * DVec3::X).y.abs() < 0.01);
    }

    #[test]
    fn a_tap_moves_the_stick_a_little_and_a_hold_moves_it_to_its_stop() {
        assert_eq!(deflect(0.0, -1.0, 0.2), -FIRST_DEFLECTION);
        assert_eq!((0..30).fold(0.0, |was, _| deflect(was, 1.0, 0.016)), 1.0);
        assert_eq!(deflect(1.0, 0.0, 0.016), 0.0);
    }
}
