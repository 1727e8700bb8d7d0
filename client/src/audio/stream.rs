//! Passes sound requests from the game's thread to the audio thread, which must never block.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use bevy::prelude::*;
use tallyho_platform::Instant;
use tallyho_synth::{Ambience, Cue, Mixer, Shot};

/// Cues beyond this many are dropped, so that the queue stays bounded without a sound device.
const MAX_CUES: usize = 64;
/// The mixer renders this many stereo frames (1.5 ms) between checks for new requests.
const BLOCK_FRAMES: usize = 64;

#[derive(Default)]
struct Requests {
    ambience: Ambience,
    cues: Vec<Cue>,
    /// Each with the time at which it was queued.
    shots: Vec<(Shot, Instant)>,
    is_ambience_new: bool,
}

/// The game's handle on the synthesiser.
#[derive(Resource, Clone, Default)]
pub struct SynthStream(Arc<Mutex<Requests>>);

impl SynthStream {
    /// Replaces the continuous sounds.
    pub fn set(&self, ambience: Ambience) {
        let mut requests = self.requests();
        requests.ambience = ambience;
        requests.is_ambience_new = true;
    }

    /// The sound from now on, for whoever plays it.
    pub(super) fn samples(&self) -> Samples {
        let mixer = Mixer::default();
        let mut requests = self.requests();
        requests.cues.clear();
        requests.shots.clear();
        requests.is_ambience_new = true;
        Samples { stream: self.clone(), mixer, block: [[0.0; 2]; BLOCK_FRAMES], cursor: 0 }
    }

    /// Queues one-shot sounds.
    pub fn play(&self, cues: impl IntoIterator<Item = Cue>) {
        let queued = &mut self.requests().cues;
        queued.extend(cues.into_iter().take(MAX_CUES - queued.len()));
    }

    pub fn play_shots(&self, shots: impl IntoIterator<Item = Shot>) {
        let now = Instant::now();
        let queued = &mut self.requests().shots;
        queued.extend(shots.into_iter().take(MAX_CUES - queued.len()).map(|shot| (shot, now)));
    }

    fn requests(&self) -> MutexGuard<'_, Requests> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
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
                if std::mem::take(&mut requests.is_ambience_new) {
                    self.mixer.set_ambience(&requests.ambience);
                }
                for (shot, queued_at) in requests.shots.drain(..) {
                    let age_s = shot.age_s + queued_at.elapsed().as_secs_f32();
                    self.mixer.play_shot(Shot { age_s, ..shot });
                }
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
