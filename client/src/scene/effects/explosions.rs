//! What each kind of explosion, splash and strike is made of.

use glam::{DVec3, Vec3};

use super::particles::{Particle, ParticleShape, Particles};
use crate::scene::sprite_atlas::AtlasCell;

pub const FIRELIGHT: Vec3 = Vec3::new(1.0, 0.5, 0.16);
const SOOT: Vec3 = Vec3::new(0.035, 0.032, 0.03);
const SPRAY: Vec3 = Vec3::new(0.85, 0.92, 0.98);

impl Particles {
    /// A flash, a shock ring, sparks, and a fireball that cools to smoke. `size` is 1 for an aircraft.
    pub fn explode(&mut self, at: DVec3, velocity: Vec3, size: f32) {
        let carried = velocity * 0.3;
        for (cell, life, radius, shine) in [
            (AtlasCell::Flash, 0.18, [18.0, 38.0], Vec3::new(3.0, 2.6, 1.8)),
            (AtlasCell::Halo, 1.1, [24.0, 38.0], FIRELIGHT * 1.1),
            (AtlasCell::Ring, 0.7, [4.0, 40.0], Vec3::new(0.55, 0.45, 0.33)),
        ] {
            let blank = self.blank(cell, at, life);
            self.add(Particle {
                velocity: carried,
                drag: 2.2,
                radius: radius.map(|radius| radius * size),
                shine,
                ..blank
            });
        }
        for _ in 0..(18.0 * size) as u32 {
            let (outwards, bulk) = (self.scatter(1.0), self.between(0.7, 1.2) * size);
            let fireball = Particle {
                velocity: carried * self.between(0.5, 1.5) + outwards * 36.0 * size,
                drag: 2.4,
                lift: 11.0,
                radius: [4.0 * bulk, 13.0 * bulk],
                colour: SOOT * self.between(0.6, 2.0),
                cover: 0.95,
                heat: 2.9 - 1.2 * outwards.length(),
                cooling: self.between(0.9, 1.7),
                ..self.blank(AtlasCell::Smoke, at + (outwards * 3.0).as_dvec3(), 3.6)
            };
            self.add(fireball);
        }
        self.sparks(at, carried, (22.0 * size) as u32, 95.0, 1.2);
    }

    pub fn sparks(&mut self, at: DVec3, carried: Vec3, count: u32, speed: f32, life: f32) {
        for _ in 0..count {
            let spark = Particle {
                form: ParticleShape::Streak(0.045),
                velocity: carried + self.scatter(speed),
                drag: 1.3,
                lift: -14.0,
                radius: [0.35, 0.2],
                cover: 1.0,
                heat: 2.0,
                cooling: 2.5 * life,
                ..self.blank(AtlasCell::Spark, at, life)
            };
            self.add(spark);
        }
    }

    /// A column of spray, and a ring on the water. `size` is 1 for an aircraft.
    pub fn splash(&mut self, at: DVec3, size: f32) {
        let ring = self.blank(AtlasCell::Ring, at.with_y(0.3), 0.8 + 2.0 * size);
        self.add(Particle {
            form: ParticleShape::Level,
            radius: [6.0 * size, 55.0 * size],
            colour: SPRAY,
            cover: 0.8,
            ..ring
        });
        for _ in 0..(2.0 + 18.0 * size) as u32 {
            let (outwards, upwards) = (self.scatter(12.0).with_y(0.0), self.between(8.0, 48.0));
            let spray = Particle {
                velocity: outwards * size + Vec3::Y * upwards * size.sqrt(),
                drag: 0.6,
                lift: -22.0,
                radius: [3.5 * size + 0.5, 9.0 * size + 0.8],
                colour: SPRAY,
                cover: 0.85,
                ..self.blank(AtlasCell::Smoke, at.with_y(3.0 * f64::from(size)), 0.7 + 1.9 * size)
            };
            self.add(spray);
        }
    }

    pub fn dust(&mut self, at: DVec3, colour: Vec3) {
        let blank = self.blank(AtlasCell::Smoke, at + DVec3::Y * 1.5, 1.3);
        self.add(Particle {
            velocity: Vec3::Y * 9.0,
            drag: 2.5,
            radius: [1.2, 4.5],
            colour,
            cover: 0.7,
            ..blank
        });
    }

    /// A shell's flash, and the black puff that hangs where it was.
    pub fn flak(&mut self, at: DVec3) {
        let flash = self.blank(AtlasCell::Flash, at, 0.12);
        self.add(Particle { radius: [6.0, 13.0], shine: Vec3::new(3.0, 2.0, 0.9), ..flash });
        for _ in 0..3 {
            let (velocity, blank) = (self.scatter(22.0), self.blank(AtlasCell::Smoke, at, 2.4));
            self.add(Particle {
                velocity,
                drag: 4.0,
                radius: [3.0, 8.0],
                colour: SOOT,
                cover: 0.9,
                heat: 1.8,
                cooling: 0.35,
                ..blank
            });
        }
    }

    /// One puff of the column over something large that burns.
    pub fn plume(&mut self, at: DVec3, burning: f32, radius_m: f32) {
        let puff = Particle {
            velocity: Vec3::new(4.0, 15.0, 1.0) + self.scatter(3.0),
            radius: [radius_m, 3.0 * radius_m],
            colour: SOOT * self.between(0.8, 2.0),
            cover: 0.4 + 0.4 * burning,
            heat: 2.0 * burning,
            cooling: 1.1,
            ..self.blank(AtlasCell::Smoke, at, 4.0)
        };
        self.add(puff);
    }

    /// One puff of a trail. `burning` is from 0, for thin grey smoke, to 1, for flame and black.
    pub fn smoke(&mut self, at: DVec3, velocity: Vec3, burning: f32, size: f32) {
        let puff = Particle {
            velocity: velocity * 0.55 + self.scatter(2.5),
            drag: 2.5,
            lift: 4.0,
            radius: [0.8 + 0.7 * burning, 3.5 + 2.0 * burning].map(|radius| radius * size),
            colour: Vec3::splat(0.5).lerp(SOOT, (2.0 * burning).min(1.0)),
            cover: 0.35 + 0.4 * burning,
            heat: (4.4 * burning - 2.2).max(0.0),
            cooling: 0.42,
            ..self.blank(AtlasCell::Smoke, at, 1.2 + 0.5 * burning)
        };
        self.add(puff);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_fireball_swells_rises_and_cools_to_smoke_and_then_is_gone() {
        let mut particles = Particles::new(500);
        particles.explode(DVec3::ZERO, Vec3::ZERO, 1.0);
        let mut after = |tenths: u32| {
            (0..tenths).for_each(|_| particles.step(0.1));
            let puffs: Vec<_> =
                particles.live().iter().filter(|one| one.cell == AtlasCell::Smoke).collect();
            let mean = |of: fn(&Particle) -> f32| {
                puffs.iter().map(|puff| of(puff)).sum::<f32>() / puffs.len() as f32
            };
            [mean(Particle::heat_now), mean(Particle::radius_now), mean(|puff| puff.velocity.y)]
        };
        let ([white, small, _], [orange, ..], [black, large, rising]) =
            (after(0), after(4), after(16));
        assert!(white > 1.8 && (0.5..1.5).contains(&orange) && black == 0.0);
        assert!(large > 2.0 * small && rising > 2.0);
        after(30);
        assert!(particles.live().is_empty());
    }

    #[test]
    fn a_crowded_sky_keeps_to_the_budget_and_still_shows_the_newest_explosion() {
        let mut particles = Particles::new(200);
        for index in 0..30 {
            particles.step(0.05);
            particles.explode(DVec3::X * 1000.0 * f64::from(index), Vec3::ZERO, 1.0);
        }
        assert_eq!(particles.live().len(), 200);
        assert!(!particles.has_room(10.0));
        assert!(particles.live().iter().filter(|one| one.position.x > 28_900.0).count() > 40);
    }
}
