//! The decoy flare: a flickering star with a thin trail of smoke, and no model.

use glam::Vec3;
use tallyho_synth::Cue;

use super::{Halo, LaunchSound, LightSource, Look};
use crate::scene::Sprite;
use crate::scene::sprite_atlas::AtlasCell;

pub const LOOK: Look = Look {
    smoke_trail: Some(0.5),
    flame: Some(flame),
    halo: Some(|flare| Halo { radius_m: flare.size_m(5.0, 13.0), light: FLARE_LIGHT }),
    launch_sound: Some(LaunchSound::Positional(Cue::Flare)),
    ..Look::DEFAULT
};

const FLARE_LIGHT: Vec3 = Vec3::new(1.0, 0.6, 0.35);

fn flame(flare: &LightSource) -> Sprite {
    let radius = flare.size_m(1.8, 5.0) * (1.0 + 0.5 * flare.flicker);
    Sprite::billboard(AtlasCell::Flash, flare.offset, radius, 6.0 * flare.flicker)
}
