//! The heavy cannon's shell: one fat tracer, which bursts in a shower of sparks.

use glam::{DVec3, Vec3};
use tallyho_synth::Cue;

use super::{Halo, LaunchSound, LightSource, Look};
use crate::scene::Sprite;
use crate::scene::effects::explosions::{self, FIRELIGHT};
use crate::scene::effects::particles::Particles;
use crate::scene::sprite_atlas::AtlasCell;

pub const LOOK: Look = Look {
    smoke_trail: Some(0.2),
    flame: Some(tracer),
    halo: Some(|shell| Halo { radius_m: shell.size_m(2.6, 8.0), light: FIRELIGHT }),
    burst: Some(burst),
    burst_on_water: Some(|particles, at| explosions::splash(particles, at, 0.4)),
    launch_sound: Some(LaunchSound::Positional(Cue::Cannon)),
    end_sound: Cue::Blast,
    ..Look::DEFAULT
};

fn tracer(shell: &LightSource) -> Sprite {
    Sprite::streak(AtlasCell::Spark, shell.offset, shell.behind(11.0), shell.size_m(0.6, 3.0))
}

fn burst(particles: &mut Particles, at: DVec3) {
    explosions::explode(particles, at, Vec3::ZERO, 0.3);
    explosions::sparks(particles, at, Vec3::ZERO, 12, 120.0, 0.6);
}
