//! Joins the game's thread to the sound device's, which must never wait for it.

use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use bevy::audio::{ChannelCount, SampleRate, Source};
use bevy::prelude::*;
use tallyho_synth::{Ambience, Cue, Mixer, SAMPLE_RATE};

/// With no device to take them, cues beyond this many are dropped.
const MAX_CUES: usize = 64;
/// About 6 ms: how often the device looks for news.
const FRAMES: usize = 256;

#[derive(Default)]
struct Mailbox {
    ambience: Ambience,
    cues: Vec<Cue>,
}

#[derive(Asset, TypePath, Resource, Clone, Default)]
pub struct SynthStream(Arc<Mutex<Mailbox>>);

impl SynthStream {
    pub fn set(&self, ambience: Ambience) {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).ambience = ambience;
    }

    pub fn play(&self, cues: impl IntoIterator<Item = Cue>) {
        let mut mailbox = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let room = MAX_CUES - mailbox.cues.len();
        mailbox.cues.extend(cues.into_iter().take(room));
    }
}

impl Decodable for SynthStream {
    type Decoder = Samples;

    fn decoder(&self) -> Samples {
        Samples {
            sound: self.clone(),
            mixer: Mixer::default(),
            frames: [[0.0; 2]; FRAMES],
            taken: 0,
        }
    }
}

/// Left and right in turn, for ever.
pub struct Samples {
    sound: SynthStream,
    mixer: Mixer,
    frames: [[f32; 2]; FRAMES],
    taken: usize,
}

impl Iterator for Samples {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        if self.taken == 0 {
            if let Ok(mut mailbox) = self.sound.0.try_lock() {
                self.mixer.set_ambience(&mailbox.ambience);
                mailbox.cues.drain(..).for_each(|cue| self.mixer.play(cue));
            }
            self.mixer.render(&mut self.frames);
        }
        let sample = self.frames.as_flattened()[self.taken];
        self.taken = (self.taken + 1) % (2 * FRAMES);
        Some(sample)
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_explosion_posted_on_the_right_comes_out_of_the_right_channel() {
        let sound = SynthStream::default();
        let samples = sound.decoder();
        sound.play([Cue::Explosion(Vec3::X * 30.0)]);
        let mut energy = [0.0; 2];
        samples
            .take(SAMPLE_RATE as usize)
            .enumerate()
            .for_each(|(index, sample)| energy[index % 2] += sample * sample);
        assert!(energy[0] > 0.0 && energy[1] > 1.5 * energy[0], "{energy:?}");
    }
}
