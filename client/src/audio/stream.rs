//! Passes sound requests from the game's thread to the audio thread, which must never block.

use std::sync::{Arc, Mutex, PoisonError};

use bevy::prelude::*;
use tallyho_synth::{Ambience, Cue, Mixer};

/// Cues beyond this many are dropped, so that the queue stays bounded without a sound device.
const MAX_CUES: usize = 64;
/// The mixer renders this many stereo frames (about 6 ms) between checks for new requests.
const BLOCK_FRAMES: usize = 256;

#[derive(Default)]
struct Requests {
    ambience: Ambience,
    cues: Vec<Cue>,
}

/// The game's handle on the synthesiser.
#[derive(Asset, TypePath, Resource, Clone, Default)]
pub struct SynthStream(Arc<Mutex<Requests>>);

impl SynthStream {
    /// Replaces the continuous sounds.
    pub fn set(&self, ambience: Ambience) {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).ambience = ambience;
    }

    /// The sound, for whoever plays it.
    pub(super) fn samples(&self) -> Samples {
        Samples {
            stream: self.clone(),
            mixer: Mixer::default(),
            block: [[0.0; 2]; BLOCK_FRAMES],
            cursor: 0,
        }
    }

    /// Queues one-shot sounds.
    pub fn play(&self, cues: impl IntoIterator<Item = Cue>) {
        let mut requests = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let room = MAX_CUES - requests.cues.len();
        requests.cues.extend(cues.into_iter().take(room));
    }
}

/// An endless stream of interleaved left and right samples.
pub struct Samples {
    stream: SynthStream,
    mixer: Mixer,
    block: [[f32; 2]; BLOCK_FRAMES],
    cursor: usize,
}

impl Iterator for Samples {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        if self.cursor == 0 {
            // If the game holds the lock, its requests wait for the next block.
            if let Ok(mut requests) = self.stream.0.try_lock() {
                self.mixer.set_ambience(&requests.ambience);
                requests.cues.drain(..).for_each(|cue| self.mixer.play(cue));
            }
            self.mixer.render(&mut self.block);
        }
        let sample = self.block.as_flattened()[self.cursor];
        self.cursor = (self.cursor + 1) % (2 * BLOCK_FRAMES);
        Some(sample)
    }
}

#[cfg(test)]
mod tests {
    use tallyho_synth::SAMPLE_RATE;

    use super::*;

    #[test]
    fn an_explosion_on_the_right_comes_out_of_the_right_channel() {
        let stream = SynthStream::default();
        let samples = stream.samples();
        stream.play([Cue::Explosion(Vec3::X * 30.0)]);
        let mut energy = [0.0; 2];
        samples
            .take(SAMPLE_RATE as usize)
            .enumerate()
            .for_each(|(index, sample)| energy[index % 2] += sample * sample);
        assert!(energy[0] > 0.0 && energy[1] > 1.5 * energy[0], "{energy:?}");
    }
}
