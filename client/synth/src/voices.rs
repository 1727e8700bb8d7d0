//! A fixed pool of voices that play clips. It spaces out cues that arrive together, and steals the
//! quietest voice when all are in use.

use glam::Vec3;

use crate::clips::{Clip, clips};
use crate::dsp::{BLOCK_FRAMES, BLOCK_S, Block, FRAME_S, LowPass, Noise, flush_to_zero, sample_at};
use crate::spatial::{Falloff, Placement};

/// Enough for every own cue at its fastest rate at once, so that none is ever cut short.
pub const OWN_VOICES: usize = 84;
pub const OUTSIDE_VOICES: usize = 24;
/// Thunder has voices of its own, because it waits for many seconds, in which gunfire would steal them.
pub const THUNDER_VOICES: usize = 8;

/// Identical cues this close together are taken to come from one source, and are queued.
const SAME_SOURCE_M: f32 = 45.0;
/// A cue that would be queued for longer is dropped, so that gunfire stops with the trigger.
pub const MAX_QUEUE_S: f32 = 0.28;
/// Outside cues get a random delay of up to this, or else all guns would fire in step.
pub const JITTER_S: f32 = 0.03;
/// The share of a stolen voice's last sample that is left after each frame.
const TAIL_DECAY: f32 = 0.99;

pub struct Voices {
    /// Never grows beyond `limit`, which is its capacity from the start.
    voices: Vec<Voice>,
    limit: usize,
    /// The last samples of stolen voices, which fade out so that stealing does not click.
    tail: [f32; 2],
    random: Noise,
}

impl Voices {
    pub fn new(limit: usize) -> Self {
        // Rendering the clips takes too long to leave until the first shot.
        clips();
        Self { voices: Vec::with_capacity(limit), limit, tail: [0.0; 2], random: Noise(3) }
    }

    pub fn play_here(&mut self, clip: &'static Clip) {
        self.play_transposed(clip, 0.0);
    }

    pub fn play_transposed(&mut self, clip: &'static Clip, semitones: f32) {
        self.queue(clip, Vec3::ZERO, Placement::HERE, (semitones / 12.0).exp2());
    }

    pub fn play_at(&mut self, clip: &'static Clip, offset: Vec3, falloff: Falloff) {
        if falloff.is_audible(offset) {
            let mut placement = Placement::new(offset, falloff);
            placement.delay_s += JITTER_S * self.random.unit();
            self.queue(clip, offset, placement, 1.0);
        }
    }

    /// Like [`Voices::play_at`], but however long the sound takes to arrive.
    pub fn play_on_arrival(&mut self, clip: &'static Clip, offset: Vec3, falloff: Falloff) {
        if falloff.is_audible(offset) {
            self.queue(clip, offset, Placement::with_true_delay(offset, falloff), 1.0);
        }
    }

    /// Starts after exactly this long, whatever else is playing.
    pub fn play_here_after(&mut self, clip: &'static Clip, delay_s: f32) {
        self.start(clip, Vec3::ZERO, Placement { delay_s, ..Placement::HERE }, 1.0);
    }

    /// Starts this long after the sound could have arrived, whatever else is playing.
    pub fn play_at_after(
        &mut self,
        clip: &'static Clip,
        offset: Vec3,
        falloff: Falloff,
        delay_s: f32,
    ) {
        if falloff.is_audible(offset) {
            let mut placement = Placement::new(offset, falloff);
            placement.delay_s += delay_s;
            self.start(clip, offset, placement, 1.0);
        }
    }

    pub fn add_to(&mut self, block: &mut Block) {
        self.voices.retain_mut(|voice| voice.add_to(block));
        if self.tail != [0.0; 2] {
            for frame in block {
                self.tail = self.tail.map(|sample| flush_to_zero(sample * TAIL_DECAY));
                frame[0] += self.tail[0];
                frame[1] += self.tail[1];
            }
        }
    }

    fn queue(&mut self, clip: &'static Clip, offset: Vec3, placement: Placement, rate: f32) {
        let delay_s = self.queued_delay_s(clip, offset, placement.delay_s);
        if delay_s <= placement.delay_s + MAX_QUEUE_S {
            self.start(clip, offset, Placement { delay_s, ..placement }, rate);
        }
    }

    fn start(&mut self, clip: &'static Clip, offset: Vec3, placement: Placement, rate: f32) {
        let variant =
            (self.random.unit() * clip.variants.len() as f32) as usize % clip.variants.len();
        let voice = Voice {
            clip,
            samples: &clip.variants[variant],
            offset,
            starts_in_s: placement.delay_s,
            position: 0.0,
            rate: (rate * (1.0 + clip.recipe.detune * self.random.sample())).into(),
            gains: placement.gains,
            air_filters: [LowPass::new(placement.cutoff_hz); 2],
            last_sample: 0.0,
        };
        if self.voices.len() < self.limit {
            self.voices.push(voice);
        } else {
            self.steal_quietest(voice);
        }
    }

    /// The delay, of at least `delay_s`, that puts a cue after all identical cues from its source.
    fn queued_delay_s(&self, clip: &Clip, offset: Vec3, delay_s: f32) -> f32 {
        self.voices
            .iter()
            .filter(|voice| std::ptr::eq(voice.clip, clip))
            .filter(|voice| voice.offset.distance(offset) < SAME_SOURCE_M)
            .map(|voice| voice.starts_in_s + clip.recipe.spacing_s)
            .fold(delay_s, f32::max)
    }

    /// Replaces the quietest voice, unless the new voice is no louder.
    fn steal_quietest(&mut self, voice: Voice) {
        let quietest = self.voices.iter_mut().min_by(|a, b| a.loudness().total_cmp(&b.loudness()));
        if let Some(quietest) = quietest
            && quietest.loudness() < voice.loudness()
        {
            self.tail[0] += quietest.last_sample * quietest.gains[0];
            self.tail[1] += quietest.last_sample * quietest.gains[1];
            *quietest = voice;
        }
    }
}

struct Voice {
    clip: &'static Clip,
    samples: &'static [f32],
    offset: Vec3,
    /// Negative once it has started.
    starts_in_s: f32,
    /// In `samples`. It advances by `rate` each frame.
    position: f64,
    rate: f64,
    gains: [f32; 2],
    /// Two filters in series, for the high frequencies that air absorbs.
    air_filters: [LowPass; 2],
    last_sample: f32,
}

impl Voice {
    /// An estimate that relies on every clip starting loud and dying away.
    fn loudness(&self) -> f32 {
        let remaining = 1.0 - self.position as f32 / self.samples.len() as f32;
        (self.gains[0] + self.gains[1]) * self.clip.recipe.peak * remaining * remaining
    }

    /// Returns whether there is more to play.
    fn add_to(&mut self, block: &mut Block) -> bool {
        let first_frame = ((self.starts_in_s / FRAME_S) as usize).min(BLOCK_FRAMES);
        self.starts_in_s -= BLOCK_S;
        let [mut first_filter, mut second_filter] = self.air_filters;
        for frame in &mut block[first_frame..] {
            let Some(sample) = sample_at(self.samples, self.position) else { return false };
            self.position += self.rate;
            self.last_sample = second_filter.process(first_filter.process(sample));
            frame[0] += self.last_sample * self.gains[0];
            frame[1] += self.last_sample * self.gains[1];
        }
        self.air_filters = [first_filter, second_filter];
        true
    }
}
