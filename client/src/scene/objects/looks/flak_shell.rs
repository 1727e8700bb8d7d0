//! The shell that flak guns and airships fire: a tracer that bursts into a black puff.

use glam::{DVec3, Vec3};
use tallyho_synth::Cue;

use super::{Halo, LightSource, Look};
use crate::scene::Sprite;
use crate::scene::effects::explosions::{FIRELIGHT, SOOT};
use crate::scene::effects::particles::{Particle, Particles};
use crate::scene::sprite_atlas::AtlasCell;

pub const LOOK: Look = Look {
    flame: Some(tracer),
    halo: Some(|shell| Halo { radius_m: shell.size_m(2.0, 5.0), light: FIRELIGHT * 0.6 }),
    burst: Some(burst),
    end_sound: Cue::Flak,
    ..Look::DEFAULT
};

fn tracer(shell: &LightSource) -> Sprite {
    Sprite::streak(AtlasCell::Spark, shell.offset, shell.behind(14.0), shell.size_m(0.5, 1.8))
}

/// A flash, and the smoke that hangs where the shell was.
fn burst(particles: &mut Particles, at: DVec3) {
    let flash = particles.blank(AtlasCell::Flash, at, 0.12);
    particles.add(Particle { radius_m: [6.0, 13.0], emission: Vec3::new(3.0, 2.0, 0.9), ..flash });
    for _ in 0..3 {
        let puff = Particle {
            velocity: particles.scatter(22.0),
            drag: 4.0,
            radius_m: [3.0, 8.0],
            colour: SOOT,
            opacity: 0.9,
            heat: 1.8,
            cooling_seconds: 0.35,
            ..particles.blank(AtlasCell::Smoke, at, 2.4)
        };
        particles.add(puff);
    }
}
