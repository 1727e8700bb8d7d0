//! Turns keys and mouse into the intent that the pilot's thread flies.

use std::time::Duration;

use bevy::input::mouse::AccumulatedMouseScroll;
use bevy::prelude::*;
use glam::{DQuat, DVec3};
use tallyho_pilot::internal::{Helm, Intent};
use tallyho_shared::ids::AircraftId;
use tallyho_shared::maths::{facing, flat};

use super::{Action, Actions, Pointer};
use crate::link::{Link, Seen};
use crate::steps::Step;
use crate::world::Ground;

const RADIANS_PER_COUNT: f32 = 0.0011;
/// A key starts its axis at this deflection, for fine aim, and reaches the stop in that time.
const FIRST_DEFLECTION: f64 = 0.3;
const FULL_DEFLECTION_SECONDS: f64 = 0.3;
const THROTTLE_PER_SECOND: f64 = 0.8;
const THROTTLE_PER_NOTCH: f64 = 0.1;
/// When the mouse has been still this long, keys take the aim with them, so that the aircraft does
/// not swing back when they are let go.
const MOUSE_IDLE_SECONDS: f64 = 1.0;
/// If frames stop, as they may for a hidden window, the last keys are not flown for ever.
const INTENT_LASTS: Duration = Duration::from_secs(3);
const LEVELLING_PER_SECOND: f64 = 5.0;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, steer.in_set(Step::Steer));
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Steering {
    /// The mouse moves a ring, and the aircraft flies to it
    Mouse,
    /// Keys move the stick and rudder, and nothing helps
    Keyboard,
}

#[derive(Resource)]
pub struct Stick {
    pub steering: Steering,
    pub autopilot: bool,
    /// Its nose is the aim. It keeps an up of its own, so that it can go over the top of a loop.
    pub aim: DQuat,
    /// Whether the aim is being flown to.
    pub aiming: bool,
    life: Option<AircraftId>,
    /// Pitch, roll and yaw.
    keyed: [f64; 3],
    power: f64,
    mouse_idle_seconds: f64,
}

impl Stick {
    pub fn new(steering: Steering, autopilot: bool) -> Stick {
        Stick {
            steering,
            autopilot,
            aim: DQuat::IDENTITY,
            aiming: false,
            life: None,
            keyed: [0.0; 3],
            power: Intent::default().power,
            mouse_idle_seconds: f64::MAX,
        }
    }

    fn move_aim(&mut self, motion: Vec2, nose: DVec3, seconds: f64) {
        self.mouse_idle_seconds =
            if motion == Vec2::ZERO { self.mouse_idle_seconds + seconds } else { 0.0 };
        if self.keyed != [0.0; 3] && self.mouse_idle_seconds > MOUSE_IDLE_SECONDS {
            self.aim = DQuat::from_rotation_arc(self.aim * DVec3::NEG_Z, nose) * self.aim;
        }
        self.aim = turned(self.aim, (motion * RADIANS_PER_COUNT).as_dvec2(), seconds);
    }
}

/// Sideways movement goes round the horizon while the aim is upright, so that a level turn stays
/// level. After a loop, the aim rolls upright again.
fn turned(aim: DQuat, by: glam::DVec2, seconds: f64) -> DQuat {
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

fn steer(
    (actions, pointer, wheel): (Actions, Res<Pointer>, Res<AccumulatedMouseScroll>),
    (seen, ground, link): (Res<Seen>, Res<Ground>, Res<Link>),
    mut stick: ResMut<Stick>,
) {
    use Action::*;
    if actions.began(Steering) {
        let mouse = stick.steering == self::Steering::Mouse;
        stick.steering = if mouse { self::Steering::Keyboard } else { self::Steering::Mouse };
    }
    let (by_mouse, seconds) =
        (stick.steering == self::Steering::Mouse, f64::from(seen.step_seconds));
    let absent = match (ground.loaded, stick.autopilot) {
        (false, _) => Some(Helm::Loading),
        (true, true) => Some(Helm::Autopilot),
        (true, false) => {
            (seen.frozen || pointer.released || !pointer.focused).then_some(Helm::Caretaker)
        }
    };
    let Some(own) = seen.own().filter(|_| absent.is_none()) else {
        (stick.life, stick.aiming) = (None, false);
        return link.set_helm(absent.unwrap_or(Helm::Person(Intent::default())));
    };

    let keys = [(NoseDown, NoseUp), (RollLeft, RollRight), (YawLeft, YawRight)];
    for (keyed, (less, more)) in stick.keyed.iter_mut().zip(keys) {
        *keyed = deflect(*keyed, actions.axis(less, more), seconds);
    }
    let notches = f64::from(wheel.delta.y.clamp(-1.0, 1.0));
    let push =
        actions.axis(Slower, Faster) * THROTTLE_PER_SECOND * seconds + notches * THROTTLE_PER_NOTCH;
    stick.power = (stick.power + push).clamp(0.0, 1.0);
    let nose = own.flight.nose();
    if stick.life.replace(own.id) != Some(own.id) {
        (stick.aim, stick.power) =
            (facing(flat(nose).normalize_or(DVec3::X)), Intent::default().power);
    } else if !stick.aiming {
        stick.aim = facing(nose);
    }
    stick.aiming = by_mouse;
    stick.move_aim(
        if actions.held(LookAround) { Vec2::ZERO } else { pointer.motion },
        nose,
        seconds,
    );

    let [pitch, roll, yaw] = stick.keyed.map(|keyed| (keyed != 0.0 || !by_mouse).then_some(keyed));
    link.set_helm_for(
        INTENT_LASTS,
        Helm::Person(Intent {
            aim: Some(stick.aim * DVec3::NEG_Z),
            life: Some(own.id.life),
            pitch,
            roll,
            yaw,
            power: stick.power,
            fire: actions.held(Fire),
            boost: actions.held(Boost),
        }),
    );
}

#[cfg(test)]
mod tests {
    use glam::DVec2;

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
