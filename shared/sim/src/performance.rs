//! Measures what an aircraft can do, by flying it through trials.

mod ratings;

use std::f64::consts::FRAC_PI_2;

use glam::{DQuat, DVec3};
pub use ratings::{Rating, ratings};

use crate::aircraft::AircraftType;
use crate::airspace::{Airspace, Arena};
use crate::controls::{Axis, Controls};
use crate::flight::steering::steer;
use crate::flight::{Airflow, Flight, fly};
use crate::maths::{angle_between, direction, flat};
use crate::random::Seed;
use crate::terrain::{Landscape, Terrain};
use crate::tick::{TICK_SECONDS, Tick, ticks};
use crate::world::World;

/// Long enough for the speed to settle.
const SETTLING_SECONDS: f64 = 40.0;
/// The air is the same at every height, so trials start far out of reach of the ground.
const START_HEIGHT_M: f64 = 50_000.0;

/// Each trial starts at cruising speed. It is flown at full throttle and without boost, unless its
/// field says otherwise.
#[derive(Clone, Copy, Debug)]
pub struct Performance {
    /// The speed at which level flight settles.
    pub top_speed_mps: f64,
    /// The speed in level flight after one tank of boost.
    pub boosted_speed_mps: f64,
    /// The best sustained rate of climb, among climbs five degrees apart.
    pub climb_mps: f64,
    /// The rate and the radius at which a level turn settles, with the stick fully back.
    pub turn_dps: f64,
    pub turn_radius_m: f64,
    /// The rate of roll after a second with the stick fully over.
    pub roll_dps: f64,
    /// How long it takes to shed a third of cruising speed, at idle with the airbrake out.
    pub braking_seconds: f64,
    /// Damage a second. Guns fire only on a tick, so their rate may differ a little from the file's.
    pub firepower: f64,
}

impl Performance {
    pub fn of(aircraft: &AircraftType) -> Performance {
        let trials = Trials::new(aircraft);
        let turn = trials.sustained_turn();
        let reload_seconds = f64::from(aircraft.guns.reload_ticks()) * TICK_SECONDS;
        Performance {
            top_speed_mps: trials.top_speed_mps(),
            boosted_speed_mps: trials.boosted_speed_mps(),
            climb_mps: trials.climb_mps(),
            turn_dps: turn.radians_per_second.to_degrees(),
            turn_radius_m: turn.speed_mps / turn.radians_per_second,
            roll_dps: trials.roll_dps(),
            braking_seconds: trials.braking_seconds(),
            firepower: aircraft.guns.damage / reload_seconds,
        }
    }
}

/// One aircraft in an empty sky.
struct Trials<'a> {
    aircraft: &'a AircraftType,
    airspace: Airspace,
    start: Flight,
}

struct Turn {
    radians_per_second: f64,
    speed_mps: f64,
}

impl Trials<'_> {
    fn new(aircraft: &AircraftType) -> Trials<'_> {
        let landscape = Landscape::new(World::built_in().swap_remove(0), Seed(0), 0.0);
        Trials {
            aircraft,
            airspace: Airspace::calm(Terrain::new(landscape), Arena::BOUNDLESS),
            start: Flight::cruising(DVec3::Y * START_HEIGHT_M, DVec3::NEG_Z, aircraft),
        }
    }

    fn top_speed_mps(&self) -> f64 {
        let level = |flight: &Flight| self.hold_pitch(flight, 0.0);
        flat(self.fly_for(self.start, SETTLING_SECONDS, &level).velocity).length()
    }

    fn boosted_speed_mps(&self) -> f64 {
        let boost = |flight: &Flight| Controls { boost: true, ..self.hold_pitch(flight, 0.0) };
        self.fly_for(self.start, self.aircraft.engine.boost_seconds, &boost).speed()
    }

    /// Each climb goes on from the one before, until a steeper one is no better. A stalled climb
    /// does not count, because its speed never settles.
    fn climb_mps(&self) -> f64 {
        let mut flight = self.start;
        let mut best_mps = 0.0;
        for degrees in (5..=90).step_by(5) {
            let climb = |flight: &Flight| self.hold_pitch(flight, degrees.into());
            flight = self.fly_for(flight, SETTLING_SECONDS, &climb);
            if flight.velocity.y <= best_mps || Airflow::over(&flight, self.aircraft).stall > 0.0 {
                break;
            }
            best_mps = flight.velocity.y;
        }
        best_mps
    }

    fn sustained_turn(&self) -> Turn {
        let banked = Flight { attitude: DQuat::from_rotation_z(-FRAC_PI_2), ..self.start };
        let settled = self.fly_for(banked, SETTLING_SECONDS, &hardest_level_turn);
        let a_second_later = self.fly_for(settled, 1.0, &hardest_level_turn);
        let angle = angle_between(flat(settled.velocity), flat(a_second_later.velocity));
        Turn { radians_per_second: angle, speed_mps: settled.speed() }
    }

    fn roll_dps(&self) -> f64 {
        let full_roll = Controls { roll: Axis::new(1.0), ..Controls::CRUISE.with_power(1.0) };
        self.fly_for(self.start, 1.0, &|_| full_roll).spin.z.abs().to_degrees()
    }

    fn braking_seconds(&self) -> f64 {
        let brake = |flight: &Flight| Controls {
            brake: true,
            ..self.hold_pitch(flight, 0.0).with_power(0.0)
        };
        let target_mps = self.start.speed() * 2.0 / 3.0;
        let mut flight = self.start;
        let mut elapsed_ticks = 0;
        while elapsed_ticks < ticks(SETTLING_SECONDS) && flight.speed() > target_mps {
            flight = self.fly_for(flight, TICK_SECONDS, &brake);
            elapsed_ticks += 1;
        }
        f64::from(elapsed_ticks) * TICK_SECONDS
    }

    /// Full throttle, with the nose held this far above the northern horizon.
    fn hold_pitch(&self, flight: &Flight, degrees: f64) -> Controls {
        steer(flight, self.aircraft, direction(0.0, degrees.to_radians())).with_power(1.0)
    }

    fn fly_for(
        &self,
        mut flight: Flight,
        seconds: f64,
        pilot: &dyn Fn(&Flight) -> Controls,
    ) -> Flight {
        for _ in 0..ticks(seconds) {
            let controls = pilot(&flight);
            fly(&mut flight, controls, self.aircraft, &self.airspace, Tick(0));
        }
        flight
    }
}

/// The stick fully back, and as much bank as keeps the flight path level.
fn hardest_level_turn(flight: &Flight) -> Controls {
    let wanted_up_y = 0.1 - 2.0 * flight.velocity.normalize_or_zero().y;
    let roll = Axis::new(2.0 * (flight.up().y - wanted_up_y));
    Controls { pitch: Axis::new(1.0), roll, ..Controls::CRUISE.with_power(1.0) }
}
