//! One tick of flight. The server and prediction both call [`fly`], and get the same bits.
//!
//! The stick asks for rates of turn, which the airframe reaches after a short lag. The flight path
//! then follows the nose through lift, and pays for it in drag.

mod damage;
mod ground;
mod gun_state;
mod hover;
pub mod steering;
mod wire;

pub use damage::{Damage, Wounds};
use glam::{DQuat, DVec3};
pub use ground::GENTLE_SINK_MPS;
pub use gun_state::GunState;
use serde::{Deserialize, Serialize};
use wire::WireFlight;

use crate::aircraft::AircraftType;
use crate::airspace::Airspace;
use crate::controls::Controls;
use crate::flight::steering::steer;
use crate::maths::{atan2, facing, flat, lerp, smoothstep};
use crate::motion::{GRAVITY_MPS2, Motion};
use crate::terrain::{Surface, Terrain};
use crate::tick::TICK_SECONDS;

/// No aircraft goes faster, whatever its file says. Snapshots and the spatial index rely on it.
pub const SPEED_LIMIT_MPS: f64 = 400.0;
const AIR_DENSITY_KGPM3: f64 = 1.225;
/// Boost that ran dry comes back only with this much in the tank, so that it cannot flutter.
const BOOST_TO_START: f64 = 0.25;
/// How fast the fin swings the nose into a sideslip, in radians a second for each radian.
const WEATHERVANE_PER_SECOND: f64 = 1.0;
const STALL_NOSE_DROP_RPS: f64 = 1.1;
/// Flaps and gear take this long to come out or go in.
const TRAVEL_SECONDS: f64 = 1.0;
const GEAR_DRAG: f64 = 0.035;
/// Flaps are pushed back in between these multiples of the stall speed, so they are no help in a fight.
const FLAPS_YIELD: [f64; 2] = [1.7, 2.3];
/// The way back into the arena climbs at this slope near the ground, and levels off between these
/// heights above it.
const CLIMB_WHEN_LOW: f64 = 0.1;
const LOW_M: [f64; 2] = [150.0, 250.0];
/// It comes to sink at this slope between these heights above the highest peak.
const SINK_WHEN_HIGH: f64 = 0.15;
const HIGH_M: [f64; 2] = [250.0, 450.0];

/// All that changes about an aircraft in flight.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(from = "WireFlight", into = "WireFlight")]
pub struct Flight {
    pub position: DVec3,
    pub velocity: DVec3,
    pub attitude: DQuat,
    /// Radians a second about the aircraft's own axes.
    pub spin: DVec3,
    /// The share of boost that is left.
    pub boost: f64,
    pub boosting: bool,
    pub guns: GunState,
    /// From stowed at 0 to fully down at 1.
    pub flaps: f64,
    pub gear: f64,
    /// On its wheels.
    pub landed: bool,
    pub damage: Damage,
}

/// What came of a tick.
#[derive(Clone, Copy, Debug)]
pub struct Flown {
    /// A bullet left the guns at the end of the tick.
    pub fired: bool,
    /// The aircraft met land or water, and was left where it did.
    pub crashed: Option<Surface>,
    /// The controls that were obeyed, which differ from the pilot's outside the arena.
    pub controls: Controls,
}

impl Flight {
    /// Wings level at cruising speed, with cold guns and full boost.
    pub fn cruising(position: DVec3, heading: DVec3, aircraft: &AircraftType) -> Flight {
        let mut flight = Flight {
            position,
            velocity: heading.normalize() * aircraft.handling.cruise_speed_mps,
            attitude: facing(heading),
            spin: DVec3::ZERO,
            boost: 1.0,
            boosting: false,
            guns: GunState::default(),
            flaps: 0.0,
            gear: 0.0,
            landed: false,
            damage: Damage::default(),
        };
        flight.round_to_wire();
        flight
    }

    pub fn nose(&self) -> DVec3 {
        self.attitude * DVec3::NEG_Z
    }

    pub fn up(&self) -> DVec3 {
        self.attitude * DVec3::Y
    }

    pub fn right(&self) -> DVec3 {
        self.attitude * DVec3::X
    }

    pub fn motion(&self) -> Motion {
        Motion { position: self.position, velocity: self.velocity }
    }

    pub fn speed(&self) -> f64 {
        self.velocity.length()
    }

    /// A pilot's own aircraft travels as `f32`, but for its position. Keeping no more than that
    /// lets prediction go on from exactly the server's values.
    fn round_to_wire(&mut self) {
        *self = WireFlight::from(*self).into();
    }
}

/// How the air meets an aircraft.
#[derive(Clone, Copy, Debug)]
pub struct Airflow {
    pub speed: f64,
    /// Positive when the nose is above the flight path.
    pub attack: f64,
    /// Positive when sliding to the right.
    pub slip: f64,
    /// From 0 in clean flight to 1 in a full stall.
    pub stall: f64,
    /// With the flaps as they are.
    pub stall_speed: f64,
    /// The share of the work that thrusters have taken from the wing.
    pub hover: f64,
}

impl Airflow {
    pub fn over(flight: &Flight, aircraft: &AircraftType) -> Airflow {
        let wing = &aircraft.wing;
        let local = flight.attitude.conjugate() * flight.velocity;
        let (speed, attack) = (local.length(), atan2(-local.y, -local.z));
        let stall_speed = lerp(wing.stall_speed_mps, aircraft.flaps.stall_speed_mps, flight.flaps);
        let hover = aircraft
            .hover
            .as_ref()
            .map_or(0.0, |_| smoothstep(1.9, 1.2, speed / wing.stall_speed_mps));
        let too_slow = smoothstep(1.1, 0.85, speed / stall_speed);
        let too_steep = smoothstep(1.0, 1.6, attack.abs().to_degrees() / wing.stall_angle_deg);
        let slip = atan2(local.x, local.with_x(0.0).length());
        let stall = if flight.landed { 0.0 } else { too_slow.max(too_steep) * (1.0 - hover) };
        Airflow { speed, attack, slip, stall, stall_speed, hover }
    }

    /// The share of the aircraft's rates of turn that its controls give in this air.
    pub fn authority(&self, aircraft: &AircraftType) -> f64 {
        let pressure = self.speed / aircraft.handling.cruise_speed_mps;
        pressure.clamp(lerp(0.35, 0.6, self.hover), 1.0) * (1.0 - 0.6 * self.stall)
    }

    /// The rate at which the fin swings the nose to the right.
    pub fn weathervane(&self) -> f64 {
        self.slip * WEATHERVANE_PER_SECOND * (1.0 - self.hover)
    }
}

pub fn fly(
    flight: &mut Flight,
    controls: Controls,
    aircraft: &AircraftType,
    airspace: &Airspace,
) -> Flown {
    let controls = within_arena(flight, controls, aircraft, airspace);
    let before = *flight;
    let air = Airflow::over(flight, aircraft);
    burn_boost(flight, controls, aircraft);
    extend(flight, controls, aircraft, air);
    accelerate(flight, controls, aircraft, air);
    if let Some(hover) = aircraft.hover.as_ref().filter(|_| air.hover > 0.0) {
        let height_m = airspace.terrain.clearance_m(flight.position);
        let can_land = ground::bears(flight, aircraft, &airspace.terrain).is_ok();
        let thrust = hover::thrust(flight, controls, hover, height_m, can_land) * air.hover;
        flight.velocity =
            (flight.velocity + thrust * TICK_SECONDS).clamp_length_max(SPEED_LIMIT_MPS);
    }
    let crashed = if flight.landed {
        ground::roll(flight, controls, aircraft, air, &airspace.terrain)
    } else {
        turn(flight, controls, aircraft, air);
        flight.position += flight.velocity * TICK_SECONDS;
        ground::meet(&before, flight, aircraft, &airspace.terrain)
    };
    let fired = flight.guns.step(controls.fire && crashed.is_none(), &aircraft.guns);
    flight.round_to_wire();
    Flown { fired, crashed, controls }
}

/// Outside the arena, an aircraft is flown back. On its wheels it is braked instead, because a hard
/// turn at the moment of lifting off would wreck it.
fn within_arena(
    flight: &Flight,
    controls: Controls,
    aircraft: &AircraftType,
    airspace: &Airspace,
) -> Controls {
    if airspace.arena.margin_m(flight.position) >= 0.0 {
        controls
    } else if flight.landed {
        let is_leaving = flat(flight.position).dot(flight.nose()) > 0.0;
        let (brake, boost) = (controls.brake || is_leaving, controls.boost && !is_leaving);
        Controls { brake, boost, ..controls }
    } else {
        let stick = steer(flight, aircraft, way_back(flight, airspace));
        Controls { brake: false, rise: false, sink: false, ..controls }
            .with_stick_of(stick)
            .with_power(1.0)
    }
}

fn way_back(flight: &Flight, airspace: &Airspace) -> DVec3 {
    // The pilot cannot steer, so the way back has to clear the ground for them.
    let inward = flat(-flight.position).normalize_or(DVec3::X);
    let climb = if flight.position.y > airspace.arena.ceiling_m {
        -0.6
    } else {
        let needed = airspace.terrain.climb_needed(flight.position, flight.velocity, 120.0);
        needed.clamp(least_climb_back(flight, &airspace.terrain), 3.0)
    };
    level_turn(flight, inward).with_y(climb).normalize()
}

/// As a slope. If it were always upward, a pilot who keeps leaving the arena would be lifted a little
/// each time, up to the ceiling.
fn least_climb_back(flight: &Flight, terrain: &Terrain) -> f64 {
    let low = smoothstep(LOW_M[1], LOW_M[0], terrain.clearance_m(flight.position));
    let high = smoothstep(HIGH_M[0], HIGH_M[1], flight.position.y - terrain.highest_m());
    CLIMB_WHEN_LOW * low - SINK_WHEN_HIGH * high
}

/// The level direction on the way to `heading` that is at most a quarter turn from the nose.
/// Steering for it brings an aircraft round flat, where the shortest way might be a dive.
pub fn level_turn(flight: &Flight, heading: DVec3) -> DVec3 {
    let ahead = flat(flight.nose()).normalize_or(heading);
    if ahead.dot(heading) >= 0.0 {
        return heading;
    }
    let right = ahead.cross(DVec3::Y);
    // Dead astern, the bank that is already on decides.
    right * (right.dot(heading) + 0.3 * right.dot(flight.up())).signum()
}

fn burn_boost(flight: &mut Flight, controls: Controls, aircraft: &AircraftType) {
    let needed = if flight.boosting { 0.0 } else { BOOST_TO_START };
    flight.boosting = controls.boost && flight.boost > needed;
    let engine = &aircraft.engine;
    let seconds =
        if flight.boosting { -engine.boost_seconds } else { engine.boost_recharge_seconds };
    flight.boost = (flight.boost + TICK_SECONDS / seconds).clamp(0.0, 1.0);
}

/// Moves flaps and gear. The gear stays down under a load, and comes down by itself in a hover.
fn extend(flight: &mut Flight, controls: Controls, aircraft: &AircraftType, air: Airflow) {
    let towards = |now: f64, wanted: f64| {
        let step = TICK_SECONDS / TRAVEL_SECONDS;
        wanted.clamp(now - step, now + step)
    };
    let yielding =
        smoothstep(FLAPS_YIELD[0], FLAPS_YIELD[1], air.speed / aircraft.wing.stall_speed_mps);
    flight.flaps = towards(flight.flaps, f64::from(controls.flaps) * (1.0 - yielding));
    let is_hovering = air.hover > 0.0 && air.speed < 0.7 * aircraft.wing.stall_speed_mps;
    flight.gear = towards(flight.gear, f64::from(controls.gear || flight.landed || is_hovering));
}

fn accelerate(flight: &mut Flight, controls: Controls, aircraft: &AircraftType, air: Airflow) {
    let AircraftType { airframe, engine, wing, flaps, .. } = aircraft;
    let path = flight.velocity.normalize_or(flight.nose());
    // The change of speed in this tick for a coefficient of 1.
    let push = 0.5 * AIR_DENSITY_KGPM3 * air.speed * air.speed * wing.area_m2 / airframe.mass_kg
        * TICK_SECONDS;

    // A wing that turns as hard as an arcade game needs would hold the aircraft up at a crawl.
    // Fading it out around the stall speed keeps both the turn and the stall.
    let grip = smoothstep(0.5, 1.5, air.speed / air.stall_speed) * (1.0 - air.hover);
    let lift_axis = flight.right().cross(path);
    let side_axis = path.cross(flight.up());
    let lift = lift_axis * (wing.lift.at(air.attack.to_degrees()) + flaps.lift * flight.flaps);
    let side = side_axis * -wing.side_force * air.slip.clamp(-0.4, 0.4);

    // Lift only bends the path. Adding it as a plain force would add speed as well.
    let bent = (flight.velocity + (lift + side) * grip * push).normalize_or(path);
    let clean = wing.drag.at(lerp(air.attack.to_degrees(), 0.0, air.hover))
        + air.slip * air.slip * (1.0 - air.hover);
    let drag = clean
        + flaps.drag * flight.flaps
        + GEAR_DRAG * flight.gear
        + airframe.airbrake_drag * f64::from(controls.brake);
    let thrust_n = if flight.boosting {
        engine.thrust_n + engine.boost_thrust_n
    } else if controls.brake && flight.landed {
        0.0
    } else {
        engine.thrust_n * controls.power()
    };
    let pull = flight.nose() * thrust_n * flight.damage.thrust() / airframe.mass_kg
        - DVec3::Y * GRAVITY_MPS2;
    let velocity = bent * (air.speed - drag * push).max(0.0) + pull * TICK_SECONDS;
    flight.velocity = velocity.clamp_length_max(SPEED_LIMIT_MPS);
}

fn turn(flight: &mut Flight, controls: Controls, aircraft: &AircraftType, air: Airflow) {
    let handling = &aircraft.handling;
    let pitch = controls.pitch.get();
    let pitch_dps = if pitch > 0.0 { handling.pitch_up_dps } else { handling.pitch_down_dps };
    let asked = DVec3::new(
        (pitch * pitch_dps).to_radians(),
        (-controls.yaw.get() * handling.yaw_dps).to_radians(),
        (-controls.roll.get() * handling.roll_dps).to_radians(),
    );
    let damage = flight.damage;
    let left = DVec3::new(damage.pitch_and_yaw(), damage.pitch_and_yaw(), damage.roll());
    let wanted = (asked * left - DVec3::Z * damage.wing_drop()) * air.authority(aircraft)
        - DVec3::Y * air.weathervane()
        + nose_drop(flight, aircraft) * air.stall;

    // A lag of a third of the response time reaches 95% within it.
    let lag = handling.response_seconds / 3.0;
    flight.spin = flight.spin.lerp(wanted, TICK_SECONDS / (lag + TICK_SECONDS));
    let step = DQuat::from_scaled_axis(flight.spin * TICK_SECONDS);
    flight.attitude = (flight.attitude * step).normalize();
}

/// The spin by which a stalled aircraft falls towards its flight path and the ground.
fn nose_drop(flight: &Flight, aircraft: &AircraftType) -> DVec3 {
    let fall = flight.velocity - DVec3::Y * aircraft.wing.stall_speed_mps;
    let local = flight.attitude.conjugate() * fall.normalize_or(DVec3::NEG_Y);
    let axis = DVec3::NEG_Z.cross(local);
    // In a tail slide the cross product vanishes, but the nose must still go over.
    let axis = if local.z > 0.0 { axis.normalize_or(DVec3::NEG_X) } else { axis };
    axis * STALL_NOSE_DROP_RPS
}
