//! Shared test fixtures: terrains, an aircraft to fly, and strategies for property tests.

use glam::DVec3;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use tallyho_sim::aircraft::AircraftType;
use tallyho_sim::airspace::{Airspace, Arena};
use tallyho_sim::controls::{Axis, Controls};
use tallyho_sim::flight::steering::steer;
use tallyho_sim::flight::{Airflow, Flight, StepOutcome, fly};
use tallyho_sim::ids::{AircraftId, Seat};
use tallyho_sim::maths::direction;
use tallyho_sim::random::Seed;
use tallyho_sim::terrain::{Landscape, Terrain};
use tallyho_sim::tick::{Tick, ticks};
use tallyho_sim::world::World;

pub const NORTH: DVec3 = DVec3::NEG_Z;
pub const BOUNDLESS: Arena = Arena::BOUNDLESS;

pub fn terrain(world: &str, seed: u64, ruggedness: f64) -> Terrain {
    let world = World::built_in().into_iter().find(|candidate| candidate.name == world).unwrap();
    Terrain::new(Landscape::new(world, Seed(seed), ruggedness))
}

/// The same land with nothing built on it, as the first generator version has it.
pub fn bare(terrain: Terrain) -> Terrain {
    Terrain::new(Landscape { generator_version: 1, ..terrain.landscape().clone() })
}

/// A terrain of each built-in world.
pub fn every_terrain(seed: u64, ruggedness: f64) -> impl Iterator<Item = Terrain> {
    let worlds = World::built_in().into_iter();
    worlds.map(move |world| Terrain::new(Landscape::new(world, Seed(seed), ruggedness)))
}

pub fn kestrel() -> AircraftType {
    AircraftType::built_in().swap_remove(0)
}

pub fn skiff() -> AircraftType {
    AircraftType::built_in().into_iter().find(|aircraft| aircraft.hover.is_some()).unwrap()
}

/// The built-in aircraft that cannot hover.
pub fn winged_aircraft() -> impl Iterator<Item = AircraftType> {
    AircraftType::built_in().into_iter().filter(|aircraft| aircraft.hover.is_none())
}

pub fn id(seat: u16) -> AircraftId {
    AircraftId { seat: Seat(seat), life: 0 }
}

/// The same cases on every run, and no files left behind.
pub fn cases(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

pub fn any_direction() -> impl Strategy<Value = DVec3> {
    (-3.2..3.2, -1.57..1.57).prop_map(|(bearing, elevation)| direction(bearing, elevation))
}

pub fn any_controls() -> impl Strategy<Value = Controls> {
    let axis = || prop_oneof![Just(-1.0), Just(0.0), Just(1.0), -1.0..1.0].prop_map(Axis::new);
    let throttle = prop_oneof![Just(0), any::<u8>()];
    (axis(), axis(), axis(), throttle, any::<[bool; 7]>()).prop_map(
        |(pitch, roll, yaw, throttle, [fire, boost, brake, flaps, gear, rise, sink])| {
            let analogue = Controls { pitch, roll, yaw, throttle, ..Controls::CRUISE };
            Controls { fire, boost, brake, flaps, gear, rise, sink, ..analogue }
        },
    )
}

/// Up to this far along each axis.
pub fn any_offset(metres: f64) -> impl Strategy<Value = DVec3> {
    prop::array::uniform3(-metres..metres).prop_map(DVec3::from_array)
}

/// One aircraft alone in the sky.
pub struct Scene {
    pub flight: Flight,
    pub aircraft: AircraftType,
    pub airspace: Airspace,
    pub tick: Tick,
}

impl Scene {
    /// A Kestrel cruising north, far above the ground.
    pub fn high_up() -> Scene {
        let airspace = Airspace::calm(terrain("archipelago", 1, 0.0), BOUNDLESS);
        Scene::new(airspace, DVec3::Y * 10_000.0, NORTH)
    }

    pub fn new(airspace: Airspace, position: DVec3, heading: DVec3) -> Scene {
        let aircraft = kestrel();
        Scene {
            flight: Flight::cruising(position, heading, &aircraft),
            aircraft,
            airspace,
            tick: Tick(0),
        }
    }

    /// The same start in another aircraft.
    pub fn flying(self, aircraft: &AircraftType) -> Scene {
        let flight = Flight::cruising(self.flight.position, self.flight.nose(), aircraft);
        Scene { flight, aircraft: aircraft.clone(), ..self }
    }

    pub fn height_m(&self) -> f64 {
        self.airspace.terrain.clearance_m(self.flight.position)
    }

    pub fn at_speed(mut self, speed: f64) -> Scene {
        self.flight.velocity = self.flight.nose() * speed;
        self
    }

    /// Stops the aircraft on its wheels, at its current position.
    pub fn park(&mut self) {
        self.flight.velocity = DVec3::ZERO;
        self.flight.gear = 1.0;
        self.flight.landed = true;
    }

    pub fn step(&mut self, controls: Controls) -> StepOutcome {
        self.tick = self.tick + 1;
        fly(&mut self.flight, controls, &self.aircraft, &self.airspace, self.tick)
    }

    pub fn hold(&mut self, controls: Controls, seconds: f64) {
        for _ in 0..ticks(seconds) {
            self.step(controls);
        }
    }

    /// One tick with the stick steering for `direction`, and the other controls as given.
    pub fn aim(&mut self, direction: DVec3, controls: Controls) -> StepOutcome {
        self.step(controls.with_stick_of(steer(&self.flight, &self.aircraft, direction)))
    }

    pub fn hold_aim(&mut self, direction: DVec3, controls: Controls, seconds: f64) {
        for _ in 0..ticks(seconds) {
            self.aim(direction, controls);
        }
    }

    pub fn air(&self) -> Airflow {
        Airflow::over(&self.flight, &self.aircraft)
    }
}

#[track_caller]
pub fn assert_near(value: f64, expected: f64, tolerance: f64) {
    assert!((value - expected).abs() <= tolerance, "{value} is not {expected} ± {tolerance}");
}
