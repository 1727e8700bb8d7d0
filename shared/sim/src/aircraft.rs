//! A type of aircraft, as its data file describes it. `assets/aircraft/kestrel.toml` explains
//! each key.

mod curve;
pub mod shape;

pub use curve::Curve;
use glam::DVec3;
use serde::{Deserialize, Serialize};
use shape::{Livery, Shape};
use unicode_normalization::UnicodeNormalization;

use crate::data_file::{self, DataFile, FieldError};
use crate::text::printable;
use crate::tick::ticks;
use crate::weapons::Stores;

/// Snapshots have five bits for an aircraft's type.
pub const MAX_TYPES: usize = 32;
const MAX_ABOUT_CHARS: usize = 60;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct AircraftType {
    pub version: u32,
    pub name: String,
    /// One line for the hangar.
    pub about: String,
    pub airframe: Airframe,
    pub engine: Engine,
    pub wing: Wing,
    pub handling: Handling,
    pub flaps: Flaps,
    pub hover: Option<Hover>,
    pub guns: Guns,
    pub stores: Stores,
    pub shape: Shape,
    pub liveries: Vec<Livery>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Airframe {
    pub mass_kg: f64,
    pub hit_points: f64,
    /// The radius against bullets and other weapons.
    pub hit_radius_m: f64,
    /// The radius against other aircraft.
    pub collision_radius_m: f64,
    /// The points that are tested against the ground, such as the nose and the wingtips.
    pub contact_points_m: Vec<DVec3>,
    /// The height of the centre when the aircraft is on its wheels.
    pub standing_height_m: f64,
    pub airbrake_drag: f64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Engine {
    pub sound: EngineSound,
    pub thrust_n: f64,
    pub boost_thrust_n: f64,
    pub boost_seconds: f64,
    pub boost_recharge_seconds: f64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Wing {
    pub area_m2: f64,
    pub stall_speed_mps: f64,
    pub stall_angle_deg: f64,
    /// The coefficients of lift and drag, by angle of attack.
    pub lift: Curve,
    pub drag: Curve,
    /// The coefficient of side force for each radian of sideslip.
    pub side_force: f64,
}

/// The full rates of turn, in degrees a second, and how quickly they are reached.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Handling {
    pub cruise_speed_mps: f64,
    pub pitch_up_dps: f64,
    pub pitch_down_dps: f64,
    pub roll_dps: f64,
    pub yaw_dps: f64,
    pub response_seconds: f64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Guns {
    pub muzzles_m: Vec<DVec3>,
    pub rounds_per_second: f64,
    pub muzzle_speed_mps: f64,
    pub range_m: f64,
    pub spread_deg: f64,
    pub damage: f64,
    pub overheat_seconds: f64,
    pub cooling_seconds: f64,
}

impl Guns {
    /// The ticks from one shot to the next.
    pub fn reload_ticks(&self) -> i32 {
        ticks(1.0 / self.rounds_per_second)
    }

    /// How long a bullet flies.
    pub fn bullet_ticks(&self) -> i32 {
        ticks(self.range_m / self.muzzle_speed_mps)
    }
}

/// What changes with the flaps fully down.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Flaps {
    pub stall_speed_mps: f64,
    pub lift: f64,
    pub drag: f64,
}

/// Thrusters, for an aircraft that can hover.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Hover {
    pub climb_mps: f64,
}

crate::named_enum! {
    EngineSound {
        Piston = "piston",
        Twin = "twin",
        Jet = "jet",
        Thruster = "thruster",
    }
}

impl AircraftType {
    /// The aircraft that come with the game, the default first.
    pub fn built_in() -> Vec<AircraftType> {
        let parse = |(file, text): &(&str, &str)| {
            data_file::parse(file, text).expect("built-in aircraft are valid")
        };
        tallyho_assets::AIRCRAFT.iter().map(parse).collect()
    }

    fn check_ranges(&self) -> Result<(), FieldError> {
        let AircraftType { airframe, engine, wing, handling, flaps, guns, .. } = self;
        // An aircraft that cannot hover has no such value, and passes with the lowest.
        let hover_climb_mps = self.hover.as_ref().map_or(1.0, |hover| hover.climb_mps);
        FieldError::require_in_range(&[
            ("airframe.mass_kg", airframe.mass_kg, 300.0..=50_000.0),
            ("airframe.hit_points", airframe.hit_points, 1.0..=10_000.0),
            ("airframe.hit_radius_m", airframe.hit_radius_m, 1.0..=30.0),
            ("airframe.collision_radius_m", airframe.collision_radius_m, 0.5..=30.0),
            ("airframe.standing_height_m", airframe.standing_height_m, 0.2..=15.0),
            ("airframe.airbrake_drag", airframe.airbrake_drag, 0.0..=2.0),
            ("flaps.stall_speed_mps", flaps.stall_speed_mps, 5.0..=150.0),
            ("flaps.lift", flaps.lift, 0.0..=1.0),
            ("flaps.drag", flaps.drag, 0.0..=1.0),
            ("hover.climb_mps", hover_climb_mps, 1.0..=40.0),
            ("engine.thrust_n", engine.thrust_n, 0.0..=1e6),
            ("engine.boost_thrust_n", engine.boost_thrust_n, 0.0..=1e6),
            ("engine.boost_seconds", engine.boost_seconds, 0.1..=600.0),
            ("engine.boost_recharge_seconds", engine.boost_recharge_seconds, 0.1..=600.0),
            ("wing.area_m2", wing.area_m2, 1.0..=500.0),
            ("wing.stall_speed_mps", wing.stall_speed_mps, 5.0..=150.0),
            ("wing.stall_angle_deg", wing.stall_angle_deg, 5.0..=60.0),
            ("wing.side_force", wing.side_force, 0.0..=10.0),
            ("handling.cruise_speed_mps", handling.cruise_speed_mps, 20.0..=350.0),
            ("handling.pitch_up_dps", handling.pitch_up_dps, 5.0..=140.0),
            ("handling.pitch_down_dps", handling.pitch_down_dps, 5.0..=140.0),
            ("handling.roll_dps", handling.roll_dps, 5.0..=400.0),
            ("handling.yaw_dps", handling.yaw_dps, 5.0..=140.0),
            ("handling.response_seconds", handling.response_seconds, 0.05..=1.0),
            ("guns.rounds_per_second", guns.rounds_per_second, 1.0..=30.0),
            ("guns.muzzle_speed_mps", guns.muzzle_speed_mps, 500.0..=2000.0),
            ("guns.range_m", guns.range_m, 100.0..=1500.0),
            ("guns.spread_deg", guns.spread_deg, 0.0..=10.0),
            ("guns.damage", guns.damage, 0.1..=10_000.0),
            ("guns.overheat_seconds", guns.overheat_seconds, 0.5..=600.0),
            ("guns.cooling_seconds", guns.cooling_seconds, 0.1..=600.0),
        ])
    }
}

impl DataFile for AircraftType {
    const VERSION: u32 = 1;

    fn check(&self) -> Result<(), FieldError> {
        FieldError::require_valid_name(&self.name)?;
        let is_printable = printable(&self.about, MAX_ABOUT_CHARS).chars().eq(self.about.nfc());
        FieldError::require(
            is_printable,
            "about",
            "must be at most 60 printable characters, with no stray spaces",
        )?;
        let has_liveries = (1..=8).contains(&self.liveries.len());
        FieldError::require(has_liveries, "liveries", "must hold 1 to 8 liveries")?;
        self.check_ranges()?;
        for (weapon, count) in self.stores.iter() {
            let range = 0.0..=weapon.spec().max_count.into();
            FieldError::require_in_range(&[(&format!("stores.{weapon}"), count.into(), range)])?;
        }
        self.wing.lift.check("wing.lift", -5.0..=5.0)?;
        self.wing.drag.check("wing.drag", 0.001..=5.0)?;
        check_points("airframe.contact_points_m", &self.airframe.contact_points_m)?;
        check_points("guns.muzzles_m", &self.guns.muzzles_m)?;
        self.shape.check()
    }
}

fn check_points(key: &str, points: &[DVec3]) -> Result<(), FieldError> {
    let is_valid =
        (1..=16).contains(&points.len()) && points.iter().all(|point| point.length() <= 30.0);
    FieldError::require(is_valid, key, "must hold 1 to 16 points, each within 30 m of the centre")
}
