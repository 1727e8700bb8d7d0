//! Particle recipes: explosions, sparks, splashes, dust and smoke.

use glam::{DVec3, Vec3};

use super::particles::{Particle, ParticleShape, Particles};
use crate::scene::sprite_atlas::AtlasCell;

pub const FIRELIGHT: Vec3 = Vec3::new(1.0, 0.5, 0.16);
pub const SOOT: Vec3 = Vec3::new(0.035, 0.032, 0.03);
const SPRAY: Vec3 = Vec3::new(0.85, 0.92, 0.98);

/// A flash, a shock ring, sparks, and a fireball that cools to smoke. `size` is 1 for an aircraft.
pub fn explode(particles: &mut Particles, at: DVec3, velocity: Vec3, size: f32) {
    let inherited = velocity * 0.3;
    let lights = [
        (AtlasCell::Flash, 0.18, [18.0, 38.0], Vec3::new(3.0, 2.6, 1.8)),
        (AtlasCell::Halo, 1.1, [24.0, 38.0], FIRELIGHT * 1.1),
        (AtlasCell::Ring, 0.7, [4.0, 40.0], Vec3::new(0.55, 0.45, 0.33)),
    ];
    for (cell, lifetime_seconds, radius_m, emission) in lights {
        let blank = particles.blank(cell, at, lifetime_seconds);
        let radius_m = radius_m.map(|metres| metres * size);
        particles.add(Particle { velocity: inherited, drag: 2.2, radius_m, emission, ..blank });
    }
    for _ in 0..(18.0 * size) as u32 {
        let outwards = particles.scatter(1.0);
        let scale = particles.between(0.7, 1.2) * size;
        let fireball = Particle {
            velocity: inherited * particles.between(0.5, 1.5) + outwards * 36.0 * size,
            drag: 2.4,
            lift_mps2: 11.0,
            radius_m: [4.0 * scale, 13.0 * scale],
            colour: SOOT * particles.between(0.6, 2.0),
            opacity: 0.95,
            heat: 2.9 - 1.2 * outwards.length(),
            cooling_seconds: particles.between(0.9, 1.7),
            ..particles.blank(AtlasCell::Smoke, at + (outwards * 3.0).as_dvec3(), 3.6)
        };
        particles.add(fireball);
    }
    sparks(particles, at, inherited, (22.0 * size) as u32, 95.0, 1.2);
}

/// An explosion on the ground, which throws its fireball upwards.
pub fn ground_blast(particles: &mut Particles, at: DVec3) {
    explode(particles, at + DVec3::Y * 8.0, Vec3::Y * 70.0, 1.4);
}

/// Two explosions a little apart, for the end of something large.
pub fn demolish(particles: &mut Particles, at: DVec3) {
    for size in [2.0, 1.1] {
        let aside = particles.scatter(14.0).as_dvec3();
        explode(particles, at + aside + DVec3::Y * 8.0, Vec3::Y * 90.0 / size, size);
    }
}

/// Sparks that fly out at up to `speed_mps`, on top of the velocity that they inherit.
pub fn sparks(
    particles: &mut Particles,
    at: DVec3,
    inherited: Vec3,
    count: u32,
    speed_mps: f32,
    lifetime_seconds: f32,
) {
    for _ in 0..count {
        let spark = Particle {
            shape: ParticleShape::Streak(0.045),
            velocity: inherited + particles.scatter(speed_mps),
            drag: 1.3,
            lift_mps2: -14.0,
            radius_m: [0.35, 0.2],
            opacity: 1.0,
            heat: 2.0,
            cooling_seconds: 2.5 * lifetime_seconds,
            ..particles.blank(AtlasCell::Spark, at, lifetime_seconds)
        };
        particles.add(spark);
    }
}

/// A column of spray, and a ring on the water. `size` is 1 for an aircraft.
pub fn splash(particles: &mut Particles, at: DVec3, size: f32) {
    let ring = particles.blank(AtlasCell::Ring, at.with_y(0.3), 0.8 + 2.0 * size);
    particles.add(Particle {
        shape: ParticleShape::Horizontal,
        radius_m: [6.0 * size, 55.0 * size],
        colour: SPRAY,
        opacity: 0.8,
        ..ring
    });
    for _ in 0..(2.0 + 18.0 * size) as u32 {
        let outwards = particles.scatter(12.0).with_y(0.0);
        let upwards = particles.between(8.0, 48.0);
        let spray = Particle {
            velocity: outwards * size + Vec3::Y * upwards * size.sqrt(),
            drag: 0.6,
            lift_mps2: -22.0,
            radius_m: [3.5 * size + 0.5, 9.0 * size + 0.8],
            colour: SPRAY,
            opacity: 0.85,
            ..particles.blank(AtlasCell::Smoke, at.with_y(3.0 * f64::from(size)), 0.7 + 1.9 * size)
        };
        particles.add(spray);
    }
}

pub fn dust(particles: &mut Particles, at: DVec3, colour: Vec3) {
    let blank = particles.blank(AtlasCell::Smoke, at + DVec3::Y * 1.5, 1.3);
    particles.add(Particle {
        velocity: Vec3::Y * 9.0,
        drag: 2.5,
        radius_m: [1.2, 4.5],
        colour,
        opacity: 0.7,
        ..blank
    });
}

/// One puff of the column of smoke over a large fire. `burning` is from 0 to 1.
pub fn plume_puff(particles: &mut Particles, at: DVec3, burning: f32, radius_m: f32) {
    let puff = Particle {
        velocity: Vec3::new(4.0, 15.0, 1.0) + particles.scatter(3.0),
        radius_m: [radius_m, 3.0 * radius_m],
        colour: SOOT * particles.between(0.8, 2.0),
        opacity: 0.4 + 0.4 * burning,
        heat: 2.0 * burning,
        cooling_seconds: 1.1,
        ..particles.blank(AtlasCell::Smoke, at, 4.0)
    };
    particles.add(puff);
}

/// One puff of a trail. `burning` is from 0, for thin grey smoke, to 1, for flame and soot.
pub fn trail_puff(particles: &mut Particles, at: DVec3, velocity: Vec3, burning: f32, size: f32) {
    let puff = Particle {
        velocity: velocity * 0.55 + particles.scatter(2.5),
        drag: 2.5,
        lift_mps2: 4.0,
        radius_m: [0.8 + 0.7 * burning, 3.5 + 2.0 * burning].map(|metres| metres * size),
        colour: Vec3::splat(0.5).lerp(SOOT, (2.0 * burning).min(1.0)),
        opacity: 0.35 + 0.4 * burning,
        heat: (4.4 * burning - 2.2).max(0.0),
        cooling_seconds: 0.42,
        ..particles.blank(AtlasCell::Smoke, at, 1.2 + 0.5 * burning)
    };
    particles.add(puff);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_fireball_swells_rises_and_cools_to_smoke_and_then_is_gone() {
        let mut particles = Particles::new(500);
        explode(&mut particles, DVec3::ZERO, Vec3::ZERO, 1.0);
        let mut after = |tenths: u32| {
            (0..tenths).for_each(|_| particles.step(0.1));
            let puffs: Vec<_> = particles
                .live()
                .iter()
                .filter(|particle| particle.cell == AtlasCell::Smoke)
                .collect();
            let mean = |of: fn(&Particle) -> f32| {
                puffs.iter().map(|puff| of(puff)).sum::<f32>() / puffs.len() as f32
            };
            [mean(Particle::heat_now), mean(Particle::radius_now), mean(|puff| puff.velocity.y)]
        };
        let [first_heat, first_radius, _] = after(0);
        let [middle_heat, ..] = after(4);
        let [last_heat, last_radius, climb_mps] = after(16);
        assert!(first_heat > 1.8 && (0.5..1.5).contains(&middle_heat) && last_heat == 0.0);
        assert!(last_radius > 2.0 * first_radius && climb_mps > 2.0);
        after(30);
        assert!(particles.live().is_empty());
    }

    #[test]
    fn a_crowded_sky_keeps_to_the_budget_and_still_shows_the_newest_explosion() {
        let mut particles = Particles::new(200);
        for index in 0..30 {
            particles.step(0.05);
            explode(&mut particles, DVec3::X * 1000.0 * f64::from(index), Vec3::ZERO, 1.0);
        }
        assert_eq!(particles.live().len(), 200);
        assert!(!particles.has_room(10.0));
        assert!(
            particles.live().iter().filter(|particle| particle.position.x > 28_900.0).count() > 40
        );
    }
}
