//! Turns the player's controls into an [`Intent`], once in each frame.
//!
//! An intent says what the player wants, such as "point the nose there". The pilot's thread turns
//! the latest one into stick positions at every tick, so the frame rate does not affect steering.

use bevy::prelude::*;
use glam::{DQuat, DVec2, DVec3};
use tallyho_client_core::assist::Assist;
use tallyho_client_core::input_source::Intent;
use tallyho_client_core::view::AircraftView;
use tallyho_sim::ids::AircraftId;
use tallyho_sim::maths::{facing, flat};

use super::control_inputs::{ControlInputs, Deflection, SteeringInput};
use super::levers::Levers;
use super::mouse_aim;
use crate::settings::Steering;

/// A key starts its axis at this deflection, so that a tap is a fine correction.
const KEY_FIRST_DEFLECTION: f64 = 0.3;
/// A held key reaches full deflection in this time.
const KEY_RAMP_SECONDS: f64 = 0.3;
/// When the mouse has been still this long, a steering key takes over from it.
const MOUSE_IDLE_SECONDS: f64 = 1.5;
/// The mouse counts as steering for this long after it last moved.
const MOUSE_ACTIVE_SECONDS: f64 = 0.2;
/// After this long with no input, the player no longer counts towards the teams' balance.
const IDLE_SECONDS: f64 = 30.0;

#[derive(Clone, Copy, PartialEq)]
enum SteeringDevice {
    Mouse,
    Keys,
    Gamepad,
    FlightStick,
    Touch,
}

/// The state of the flight controls that carries over from frame to frame.
#[derive(Resource)]
pub struct FlightInput {
    /// The mode in effect, which depends on the settings and on the device in use. It is `None`
    /// while the player is not at the controls.
    pub steering: Option<Steering>,
    pub autopilot: bool,
    /// The mouse aim, which points along -Z. It is a rotation rather than a direction so that it
    /// has its own up, and can go over the top of a loop.
    pub aim: DQuat,
    /// The device that the player last steered with.
    device: SteeringDevice,
    /// The aircraft of the previous frame. Another id means that the player has respawned.
    aircraft: Option<AircraftId>,
    /// How far the held keys have ramped up.
    key_deflection: Deflection,
    levers: Levers,
    mouse_idle_seconds: f64,
    idle_seconds: f64,
}

impl FlightInput {
    pub fn new(autopilot: bool) -> FlightInput {
        FlightInput {
            steering: None,
            autopilot,
            aim: DQuat::IDENTITY,
            device: SteeringDevice::Mouse,
            aircraft: None,
            key_deflection: Deflection::CENTRED,
            levers: Levers::default(),
            mouse_idle_seconds: f64::MAX,
            idle_seconds: 0.0,
        }
    }

    /// Whether the mouse aim steers the aircraft.
    pub fn is_aiming(&self) -> bool {
        self.steering == Some(Steering::Mouse)
    }

    pub fn is_being_steered(&self) -> bool {
        self.mouse_idle_seconds < MOUSE_ACTIVE_SECONDS
            || (self.device != SteeringDevice::Mouse && self.idle_seconds == 0.0)
    }

    pub(super) fn is_idle(&self) -> bool {
        self.idle_seconds > IDLE_SECONDS
    }

    /// Makes the next aircraft count as a new spawn, even if it has the same id as the last.
    pub(super) fn forget_aircraft(&mut self) {
        self.aircraft = None;
    }

    /// Applies one frame of input, and returns what the player wants of their `own` aircraft.
    pub(super) fn intent(
        &mut self,
        inputs: &ControlInputs,
        own: &AircraftView,
        seconds: f64,
    ) -> Intent {
        let input = inputs.steering();
        self.detect_device(&input, seconds);
        self.follow_aircraft(own);
        let steering = steering_mode(inputs.settings().steering, self.device);
        self.steering = Some(steering);
        self.aim = mouse_aim::turned(self.aim, input.mouse_radians, seconds);
        let deflection = self.combine_devices(&input, seconds);

        let is_active = deflection != Deflection::CENTRED
            || input.mouse_radians != DVec2::ZERO
            || input.touch.is_some()
            || !inputs.actions.pressed.began.is_empty();
        self.idle_seconds = if is_active { 0.0 } else { self.idle_seconds + seconds };

        Intent {
            levers: self.levers.update(inputs, seconds),
            idle: self.is_idle(),
            ..self.steering_intent(steering, deflection, own.id)
        }
    }

    /// Notes which device steers. A key that is pressed while the mouse is in use only overrides
    /// its own axis, and leaves the mouse in charge.
    fn detect_device(&mut self, input: &SteeringInput, seconds: f64) {
        let has_mouse_moved = input.mouse_radians != DVec2::ZERO;
        self.mouse_idle_seconds =
            if has_mouse_moved { 0.0 } else { self.mouse_idle_seconds + seconds };
        let is_new_key_press = input.keys.is_steering() && !self.key_deflection.is_steering();
        if input.touch.is_some() {
            self.device = SteeringDevice::Touch;
        } else if input.flight_stick.is_steering() {
            self.device = SteeringDevice::FlightStick;
        } else if input.gamepad.is_steering() {
            self.device = SteeringDevice::Gamepad;
        } else if has_mouse_moved {
            self.device = SteeringDevice::Mouse;
        } else if is_new_key_press && self.mouse_idle_seconds > MOUSE_IDLE_SECONDS {
            self.device = SteeringDevice::Keys;
        }
    }

    /// A new spawn starts with a level aim and the levers at cruise. While the mouse is not
    /// steering, the aim stays on the nose, so that taking up the mouse causes no sudden turn.
    fn follow_aircraft(&mut self, own: &AircraftView) {
        let is_new_spawn = self.aircraft.replace(own.id) != Some(own.id);
        if is_new_spawn {
            self.aim = facing(flat(own.flight.nose()).normalize_or(DVec3::X));
            self.levers = Levers::at_spawn(own.flight.landed);
        } else if !self.is_aiming() {
            self.aim = facing(own.flight.nose());
        }
    }

    /// Ramps the keys, and adds the other devices to them.
    fn combine_devices(&mut self, input: &SteeringInput, seconds: f64) -> Deflection {
        self.key_deflection =
            self.key_deflection.zip_with(input.keys, |before, key| ramp_key(before, key, seconds));
        self.key_deflection
            .zip_with(input.gamepad, |keys, gamepad| keys + gamepad)
            .zip_with(input.touch.unwrap_or(Deflection::CENTRED), |sum, thumb| sum + thumb)
            .zip_with(input.flight_stick, |sum, stick| (sum + stick).clamp(-1.0, 1.0))
    }

    /// The part of the intent that steers. An axis that is `None` is left to the aim or the assist.
    fn steering_intent(
        &self,
        steering: Steering,
        deflection: Deflection,
        aircraft: AircraftId,
    ) -> Intent {
        let Deflection { pitch, roll, yaw } = deflection;
        let if_deflected = |axis: f64| (axis != 0.0).then_some(axis);
        match steering {
            Steering::Mouse => Intent {
                aim: Some(self.aim * DVec3::NEG_Z),
                life: Some(aircraft.life),
                pitch: if_deflected(pitch),
                roll: if_deflected(roll),
                yaw: if_deflected(yaw),
                ..default()
            },
            Steering::Assisted => Intent {
                assist: Some(Assist { up: pitch, right: roll }),
                yaw: if_deflected(yaw),
                ..default()
            },
            Steering::Direct => {
                Intent { pitch: Some(pitch), roll: Some(roll), yaw: Some(yaw), ..default() }
            }
        }
    }
}

/// A flight stick always steers directly, and a thumb is always assisted. Mouse steering falls
/// back to assisted while keys or a gamepad are in use.
fn steering_mode(preferred: Steering, device: SteeringDevice) -> Steering {
    match (preferred, device) {
        (_, SteeringDevice::Touch) => Steering::Assisted,
        (Steering::Direct, _) | (_, SteeringDevice::FlightStick) => Steering::Direct,
        (Steering::Mouse, SteeringDevice::Mouse) => Steering::Mouse,
        _ => Steering::Assisted,
    }
}

/// An axis's deflection after its `key` (-1, 0 or 1) has been held for `seconds` more.
fn ramp_key(before: f64, key: f64, seconds: f64) -> f64 {
    let is_still_held = before * key > 0.0;
    let ramped = before * key + (1.0 - KEY_FIRST_DEFLECTION) * seconds / KEY_RAMP_SECONDS;
    key * if is_still_held { ramped.min(1.0) } else { KEY_FIRST_DEFLECTION }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tap_moves_the_stick_a_little_and_a_hold_moves_it_to_its_stop() {
        assert_eq!(ramp_key(0.0, -1.0, 0.2), -KEY_FIRST_DEFLECTION);
        assert_eq!((0..30).fold(0.0, |before, _| ramp_key(before, 1.0, 0.016)), 1.0);
        assert_eq!(ramp_key(1.0, 0.0, 0.016), 0.0);
    }
}
