//! Sound. `tallyho_synth` makes every sample; it runs only if there is a sound device.
//!
//! `match_sounds` and `surroundings` decide what is heard, and `stream` carries that to the
//! `device`'s thread, or in a browser to `web_audio`.

#[cfg(not(target_family = "wasm"))]
mod device;
mod match_sounds;
mod stream;
mod surroundings;
#[cfg(target_family = "wasm")]
mod web_audio;

use bevy::prelude::*;
#[cfg(not(target_family = "wasm"))]
use device as output;
use match_sounds::{play_own_aircraft, play_surroundings, play_thunder};
pub use stream::SynthStream;
#[cfg(target_family = "wasm")]
use web_audio as output;

use crate::frame_steps::FrameStep;

pub fn plugin(app: &mut App) {
    app.init_resource::<SynthStream>().add_plugins(output::plugin).add_systems(
        Update,
        (play_own_aircraft, play_thunder, play_surroundings).chain().in_set(FrameStep::Sound),
    );
}
