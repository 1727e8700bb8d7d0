//! What the game tells the mixer about the sounds that play continuously.

use glam::Vec3;

/// The state of every continuous sound. Offsets and velocities are in metres, in the listener's
/// frame: +X is right, +Y is up and -Z is ahead.
#[derive(Clone, Debug, Default)]
pub struct Ambience {
    /// `None` while the pilot has no aircraft.
    pub engine: Option<Engine>,
    /// There may be any number. Only the nearest few are played.
    pub emitters: Vec<Emitter>,
    pub warning: Option<Warning>,
    /// The progress of the pilot's missile lock. The seeker is silent at 0, beeps faster as this
    /// rises, and holds a steady tone at 1.
    pub lock: f32,
    pub in_cockpit: bool,
    pub weather: Weather,
    /// How much the listener's surroundings echo: 0 in the open, and 1 under a bridge.
    pub enclosure: f32,
    pub volumes: Volumes,
}

/// The weather where the listener is.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Weather {
    /// From 0 to 1.
    pub rain: f32,
    /// Snow or dust, from 0 to 1.
    pub flurry: f32,
    pub wind_mps: f32,
    /// The listener's own speed, which makes whatever falls louder.
    pub speed_mps: f32,
}

/// Each runs from 0, which is silence, to 1, on a scale whose steps sound even.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Volumes {
    pub master: f32,
    /// The pilot's own aircraft: motor, wind, wheels and airbrake.
    pub engine: f32,
    /// Cues, emitters and the weather.
    pub effects: f32,
    /// Warnings and the seeker.
    pub warnings: f32,
}

impl Default for Volumes {
    fn default() -> Self {
        Self { master: 1.0, engine: 1.0, effects: 1.0, warnings: 1.0 }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Motor {
    Piston,
    /// Two heavier piston engines, which beat against each other.
    Twin,
    /// Boost lights the afterburner.
    Jet,
    /// A spaceship's drive.
    Thruster,
}

/// The pilot's own aircraft, heard as engine and wind.
#[derive(Clone, Copy, Debug)]
pub struct Engine {
    pub motor: Motor,
    /// From 0 to 1.
    pub throttle: f32,
    pub boosting: bool,
    pub speed_mps: f32,
    /// From 0 to 1.
    pub damage: f32,
    /// The wheels are on the ground.
    pub rolling: bool,
    /// Heard only in the air, as the airbrake's buffet.
    pub braking: bool,
}

/// A moving source of continuous sound, such as another aircraft or a missile.
#[derive(Clone, Copy, Debug)]
pub struct Emitter {
    /// Identifies the emitter from frame to frame. It need be unique only among emitters with the
    /// same `source`.
    pub key: u32,
    pub source: Source,
    pub offset: Vec3,
    /// Relative to the listener.
    pub velocity: Vec3,
}

/// What an emitter sounds like.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Source {
    Aircraft(Motor),
    Missile,
    Airship,
    Saucer,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Warning {
    Stall,
    Terrain,
    Boundary,
    /// A missile is homing on the pilot.
    Missile,
    /// Someone is locking on to the pilot.
    Locked,
}
