//! Has Bevy play the synthesiser as one endless source, on the sound device's thread.

use std::time::Duration;

use bevy::audio::{AddAudioSource, AudioPlugin, ChannelCount, SampleRate, Source};
use bevy::prelude::*;
use tallyho_synth::SAMPLE_RATE;

use super::stream::{Samples, SynthStream};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(AudioPlugin::default())
        .add_audio_source::<SynthStream>()
        .add_systems(Startup, start);
}

fn start(
    stream: Res<SynthStream>,
    mut streams: ResMut<Assets<SynthStream>>,
    mut commands: Commands,
) {
    commands.spawn(AudioPlayer(streams.add(stream.clone())));
}

impl Decodable for SynthStream {
    type Decoder = Samples;

    fn decoder(&self) -> Samples {
        self.samples()
    }
}

impl Source for Samples {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> ChannelCount {
        const { ChannelCount::new(2).unwrap() }
    }

    fn sample_rate(&self) -> SampleRate {
        const { SampleRate::new(SAMPLE_RATE).unwrap() }
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
}
