//! A bounded set of voices that play clips, spacing out a batch and giving up the quietest.

use glam::Vec3;

use crate::clips::{Clip, clips};
use crate::placement::{Placement, Reach};
use crate::signal::{BLOCK_FRAMES, BLOCK_S, Block, FRAME_S, LowPass, Noise, flush, sample_at};

/// Enough for every own cue at its fastest rate at once, so that none is ever cut short.
pub const OWN_VOICES: usize = 80;
pub const OUTSIDE_VOICES: usize = 24;

/// Like cues this close together are taken to come from one source, and wait their turn.
const SAME_SOURCE_M: f32 = 45.0;
/// A cue that would wait longer for its turn is dropped, so that sound stops with the trigger.
pub const LONGEST_WAIT_S: f32 = 0.28;
/// Cues from different places are scattered over this time, or all guns would fire in step.
const SCATTER_S: f32 = 0.03;
/// The share of a stolen voice's last sample that is left after each frame.
const REMNANT_DECAY: f32 = 0.99;

pub struct Voices {
    /// Never grows beyond `limit`, for which it has room from the start.
    voices: Vec<Voice>,
    limit: usize,
    /// The last samples of stolen voices, which die away instead of ending in a click.
    remnant: [f32; 2],
    dice: Noise,
}

impl Voices {
    pub fn new(limit: usize) -> Self {
        // Recording takes too long to leave until the first shot.
        clips();
        Self { voices: Vec::with_capacity(limit), limit, remnant: [0.0; 2], dice: Noise(3) }
    }

    pub fn play_here(&mut self, clip: &'static Clip) {
        self.play_raised(clip, 0.0);
    }

    pub fn play_raised(&mut self, clip: &'static Clip, semitones: f32) {
        self.start(clip, Vec3::ZERO, Placement::HERE, (semitones / 12.0).exp2());
    }

    pub fn play_at(&mut self, clip: &'static Clip, offset: Vec3, reach: Reach) {
        if reach.covers(offset) {
            let mut placement = Placement::new(offset, reach);
            placement.delay_s += SCATTER_S * self.dice.unit();
            self.start(clip, offset, placement, 1.0);
        }
    }

    pub fn add_to(&mut self, block: &mut Block) {
        self.voices.retain_mut(|voice| voice.add_to(block));
        if self.remnant != [0.0; 2] {
            for frame in block {
                self.remnant = self.remnant.map(|sample| flush(sample * REMNANT_DECAY));
                frame[0] += self.remnant[0];
                frame[1] += self.remnant[1];
            }
        }
    }

    fn start(&mut self, clip: &'static Clip, offset: Vec3, placement: Placement, rate: f32) {
        let starts_in_s = self
            .voices
            .iter()
            .filter(|it| std::ptr::eq(it.clip, clip) && it.offset.distance(offset) < SAME_SOURCE_M)
            .map(|it| it.starts_in_s + clip.recipe.spacing_s)
            .fold(placement.delay_s, f32::max);
        if starts_in_s > placement.delay_s + LONGEST_WAIT_S {
            return;
        }
        let take = (self.dice.unit() * clip.takes.len() as f32) as usize % clip.takes.len();
        let voice = Voice {
            clip,
            take: &clip.takes[take],
            offset,
            starts_in_s,
            position: 0.0,
            rate: (rate * (1.0 + clip.recipe.detune * self.dice.sample())).into(),
            gains: placement.gains,
            air: [LowPass::new(placement.cutoff_hz); 2],
            last_sample: 0.0,
        };
        if self.voices.len() < self.limit {
            self.voices.push(voice);
        } else if let Some(quietest) =
            self.voices.iter_mut().min_by(|a, b| a.loudness().total_cmp(&b.loudness()))
            && quietest.loudness() < voice.loudness()
        {
            self.remnant[0] += quietest.last_sample * quietest.gains[0];
            self.remnant[1] += quietest.last_sample * quietest.gains[1];
            *quietest = voice;
        }
    }
}

struct Voice {
    clip: &'static Clip,
    take: &'static [f32],
    offset: Vec3,
    /// Negative once it has started.
    starts_in_s: f32,
    position: f64,
    rate: f64,
    gains: [f32; 2],
    air: [LowPass; 2],
    last_sample: f32,
}

impl Voice {
    /// An estimate that relies on every clip starting loud and dying away.
    fn loudness(&self) -> f32 {
        let left = 1.0 - self.position as f32 / self.take.len() as f32;
        (self.gains[0] + self.gains[1]) * self.clip.recipe.peak * left * left
    }

    /// Tells whether there is more to play.
    fn add_to(&mut self, block: &mut Block) -> bool {
        let first_frame = ((self.starts_in_s / FRAME_S) as usize).min(BLOCK_FRAMES);
        self.starts_in_s -= BLOCK_S;
        let [mut near, mut far] = self.air;
        for frame in &mut block[first_frame..] {
            let Some(sample) = sample_at(self.take, self.position) else { return false };
            self.position += self.rate;
            self.last_sample = far.pass(near.pass(sample));
            frame[0] += self.last_sample * self.gains[0];
            frame[1] += self.last_sample * self.gains[1];
        }
        self.air = [near, far];
        true
    }
}
