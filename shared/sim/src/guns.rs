//! Bullets, and where to aim them. Bullets are never sent: server and client create the same ones
//! from the shooter's state and the tick.

use std::f64::consts::TAU;

use glam::DVec3;

use crate::aircraft::Guns;
use crate::flight::Flight;
use crate::ids::AircraftId;
use crate::maths::{cos, flat, sin};
use crate::motion::Motion;
use crate::object_kinds::Weapon;
use crate::random::{fraction, hash};
use crate::tick::{TICK_SECONDS, Tick};

/// Wing guns are angled inwards to meet the line of sight at this range.
const CONVERGENCE_M: f64 = 400.0;
/// The lead point and the time of flight depend on each other, and are refined this many times.
const LEAD_ITERATIONS: usize = 4;

/// A bullet flies straight, with no gravity or drag, so that the lead marker is accurate.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bullet {
    pub shooter: AircraftId,
    /// Together with the shooter, this identifies the bullet.
    pub fired: Tick,
    pub position: DVec3,
    pub velocity: DVec3,
    pub ticks_left: i32,
    pub damage: f64,
}

impl Bullet {
    pub fn fire(shooter: AircraftId, tick: Tick, flight: &Flight, guns: &Guns) -> Bullet {
        // The muzzles fire in turn.
        let shot_number = tick.0 / guns.reload_ticks() as u32;
        let muzzle = guns.muzzles_m[shot_number as usize % guns.muzzles_m.len()];
        let aim =
            (DVec3::NEG_Z * CONVERGENCE_M - muzzle).normalize() + scatter(shooter, tick, guns);
        Bullet {
            shooter,
            fired: tick,
            position: flight.position + flight.attitude * muzzle,
            velocity: flight.velocity + flight.attitude * aim.normalize() * guns.muzzle_speed_mps,
            ticks_left: guns.bullet_ticks(),
            damage: guns.damage,
        }
    }

    /// Moves the bullet by one tick, and returns its previous position.
    pub fn advance(&mut self) -> DVec3 {
        let from = self.position;
        self.position += self.velocity * TICK_SECONDS;
        self.ticks_left -= 1;
        from
    }
}

/// A bullet's offset from its aim, uniform over the disc of the guns' spread. It is a hash of seat
/// and tick rather than a random draw, so that a client predicts it.
fn scatter(shooter: AircraftId, tick: Tick, guns: &Guns) -> DVec3 {
    let bits = hash(shooter.seat.0.into(), tick.0.into());
    let radius = guns.spread_deg.to_radians() * fraction(bits).sqrt();
    let angle = TAU * fraction(hash(bits, 0));
    DVec3::new(cos(angle), sin(angle), 0.0) * radius
}

/// Where to point the nose so that bullets meet a target.
#[derive(Clone, Copy, Debug)]
pub struct Lead {
    pub point: DVec3,
    /// Bullets get there before they are spent.
    pub in_range: bool,
}

/// The lead on a target that keeps its current `acceleration`. Bullets inherit the shooter's
/// velocity, so only the target's motion relative to the shooter counts.
pub fn lead(
    shooter: &Flight,
    guns: &Guns,
    position: DVec3,
    velocity: DVec3,
    acceleration: DVec3,
) -> Lead {
    let max_seconds = guns.range_m / guns.muzzle_speed_mps;
    let target = Motion { position, velocity };
    lead_at_speed(shooter, guns.muzzle_speed_mps, max_seconds, target, acceleration)
}

/// The same for a weapon that is aimed like a gun.
pub fn weapon_lead(shooter: &Flight, weapon: Weapon, target: Motion, acceleration: DVec3) -> Lead {
    let muzzle_speed_mps = weapon.kind().behaviour().muzzle_speed_mps();
    lead_at_speed(shooter, muzzle_speed_mps, weapon.spec().life_seconds, target, acceleration)
}

/// Where to head, so that a torpedo that is dropped now meets a ship that holds its course.
pub fn torpedo_lead(shooter: &Flight, weapon: Weapon, ship: Motion) -> Lead {
    let behaviour = weapon.kind().behaviour();
    let fall_seconds = (2.0 * shooter.position.y.max(0.0) / behaviour.fall_mps2()).sqrt();
    let thrown_m = flat(shooter.velocity).length() * fall_seconds;
    let mut point = ship.position;
    let mut seconds = 0.0;
    for _ in 0..LEAD_ITERATIONS {
        let run_m = (flat(point - shooter.position).length() - thrown_m).max(0.0);
        seconds = fall_seconds + run_m / behaviour.run_speed_mps();
        point = ship.position + ship.velocity * seconds.min(weapon.spec().life_seconds);
    }
    Lead { point, in_range: seconds <= weapon.spec().life_seconds }
}

fn lead_at_speed(
    shooter: &Flight,
    muzzle_speed_mps: f64,
    max_seconds: f64,
    Motion { position, velocity }: Motion,
    acceleration: DVec3,
) -> Lead {
    let relative_velocity = velocity - shooter.velocity;
    let mut point = position;
    let mut flight_seconds = 0.0;
    for _ in 0..LEAD_ITERATIONS {
        flight_seconds = point.distance(shooter.position) / muzzle_speed_mps;
        let seconds = flight_seconds.min(max_seconds);
        point = position + (relative_velocity + acceleration * 0.5 * seconds) * seconds;
    }
    Lead { point, in_range: flight_seconds <= max_seconds }
}
