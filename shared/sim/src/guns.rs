//! Guns and their bullets. Bullets are never sent: both sides make the same ones from a shooter's
//! state and the tick.

use std::f64::consts::TAU;

use glam::DVec3;

use crate::aircraft::Guns;
use crate::flight::Flight;
use crate::ids::AircraftId;
use crate::maths::{cos, sin};
use crate::random::{fraction, hash};
use crate::tick::{TICK_SECONDS, Tick, ticks};

/// Wing guns are angled inwards to meet the line of sight here.
const CONVERGENCE_M: f64 = 400.0;

impl Guns {
    pub fn reload_ticks(&self) -> i32 {
        ticks(1.0 / self.rounds_per_second)
    }

    /// How long a bullet flies.
    pub fn bullet_ticks(&self) -> i32 {
        ticks(self.range_m / self.muzzle_speed_mps)
    }
}

/// A bullet flies straight, which keeps the lead marker honest.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bullet {
    pub shooter: AircraftId,
    /// With the shooter, this names the bullet.
    pub fired: Tick,
    pub position: DVec3,
    pub velocity: DVec3,
    pub ticks_left: i32,
    pub damage: f64,
}

impl Bullet {
    pub fn fire(shooter: AircraftId, tick: Tick, flight: &Flight, guns: &Guns) -> Bullet {
        let turn = tick.0 / guns.reload_ticks() as u32;
        let muzzle = guns.muzzles_m[turn as usize % guns.muzzles_m.len()];
        let bits = hash(shooter.seat.0.into(), tick.0.into());
        let off = guns.spread_deg.to_radians() * fraction(bits).sqrt();
        let around = TAU * fraction(hash(bits, 0));
        let aim = (DVec3::NEG_Z * CONVERGENCE_M - muzzle).normalize()
            + DVec3::new(cos(around), sin(around), 0.0) * off;
        Bullet {
            shooter,
            fired: tick,
            position: flight.position + flight.attitude * muzzle,
            velocity: flight.velocity + flight.attitude * aim.normalize() * guns.muzzle_speed_mps,
            ticks_left: guns.bullet_ticks(),
            damage: guns.damage,
        }
    }

    /// Moves the bullet on by one tick, and returns where it was.
    pub fn advance(&mut self) -> DVec3 {
        let from = self.position;
        self.position += self.velocity * TICK_SECONDS;
        self.ticks_left -= 1;
        from
    }
}

/// Where to point the nose so that bullets meet a target.
#[derive(Clone, Copy, Debug)]
pub struct Lead {
    pub point: DVec3,
    pub in_range: bool,
}

/// The lead on a target that keeps up its present `acceleration`. Bullets carry the shooter's
/// velocity, so only the motion of one against the other counts.
pub fn lead(
    shooter: &Flight,
    guns: &Guns,
    at: DVec3,
    velocity: DVec3,
    acceleration: DVec3,
) -> Lead {
    let longest = guns.range_m / guns.muzzle_speed_mps;
    let mut point = at;
    let mut seconds = 0.0;
    for _ in 0..4 {
        seconds = point.distance(shooter.position) / guns.muzzle_speed_mps;
        let ahead = seconds.min(longest);
        point = at + (velocity - shooter.velocity + acceleration * 0.5 * ahead) * ahead;
    }
    Lead { point, in_range: seconds <= longest }
}
