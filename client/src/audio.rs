//! Sound. `tallyho_synth` makes every sample; it runs only if there is a sound device.
//!
//! `match_sounds` decides what is heard, and `stream` carries that to the device's thread.

mod match_sounds;
mod stream;

use bevy::audio::{AddAudioSource, AudioPlugin};
use bevy::prelude::*;
use match_sounds::{play_own_aircraft, play_surroundings};
pub use stream::SynthStream;

use crate::frame_steps::FrameStep;

pub fn plugin(app: &mut App) {
    app.add_plugins(AudioPlugin::default())
        .add_audio_source::<SynthStream>()
        .init_resource::<SynthStream>()
        .add_systems(Startup, start)
        .add_systems(
            Update,
            (play_own_aircraft, play_surroundings).chain().in_set(FrameStep::Sound),
        );
}

fn start(
    stream: Res<SynthStream>,
    mut streams: ResMut<Assets<SynthStream>>,
    mut commands: Commands,
) {
    commands.spawn(AudioPlayer(streams.add(stream.clone())));
}
