//! Plays the loops of the nearest emitters, panned and Doppler-shifted as they fly by.

use glam::Vec3;

use crate::ambience::Emitter;
use crate::dsp::{BLOCK_S, Block, LowPass, Noise, ResonantFilter, Smoothed, sample_at, saturate};
use crate::loops::{LOOP_FRAMES, SoundLoop, sound_loop, sound_loops};
use crate::spatial::Placement;

/// How many emitters are played at once.
const MAX_ACTIVE: usize = 4;
/// The spare slots let a voice fade out after its emitter stops being one of the nearest.
const SLOTS: usize = MAX_ACTIVE + 3;
/// An emitter that is already playing counts as this share of its distance, so that near ties do
/// not swap every frame.
const ACTIVE_DISTANCE_SHARE: f32 = 0.8;
const GAIN: f32 = 0.5;
const SMOOTHING_S: f32 = 0.04;
/// An emitter's position is extrapolated between video frames, for at most this long.
const MAX_EXTRAPOLATION_S: f32 = 0.3;
const MAX_SPEED_MPS: f32 = 600.0;
/// Head-on passes close faster than sound, where the Doppler formula breaks down. Instead the
/// pitch moves by up to `DOPPLER_OCTAVES` each way, most of it within `DOPPLER_KNEE_MPS`.
const DOPPLER_OCTAVES: f32 = 0.62;
const DOPPLER_KNEE_MPS: f32 = 200.0;
/// Each emitter is detuned by up to this share, so that the engines of a formation beat.
const DETUNE: f32 = 0.06;
/// The rush of air is at full gain at this relative speed, and absent in formation.
const RUSH_MPS: f32 = 250.0;
const RUSH_GAIN: f32 = 1.1;
const RUSH_HZ: f32 = 1_100.0;
const RUSH_Q: f32 = 0.9;

pub struct EmitterVoices {
    slots: [Option<EmitterVoice>; SLOTS],
}

impl Default for EmitterVoices {
    fn default() -> Self {
        // Rendering the loops takes too long to leave until the first fly-by.
        sound_loops();
        Self { slots: Default::default() }
    }
}

impl EmitterVoices {
    pub fn set(&mut self, emitters: &[Emitter]) {
        let nearest = self.nearest(emitters);
        for voice in self.slots.iter_mut().flatten() {
            voice.is_active = false;
        }
        for mut emitter in nearest.into_iter().flatten() {
            emitter.velocity = emitter.velocity.clamp_length_max(MAX_SPEED_MPS);
            let existing = self.slots.iter_mut().flatten().find(|voice| voice.plays(&emitter));
            if let Some(voice) = existing {
                voice.emitter = emitter;
                voice.is_active = true;
                voice.extrapolated_s = 0.0;
            } else if let Some(slot) = self.slots.iter_mut().find(|slot| slot.is_none()) {
                *slot = Some(EmitterVoice::new(emitter));
            }
        }
    }

    pub fn add_to(&mut self, block: &mut Block) {
        for slot in &mut self.slots {
            let Some(voice) = slot else { continue };
            voice.add_to(block);
            if !voice.is_active && voice.gains.iter().all(Smoothed::is_silent) {
                *slot = None;
            }
        }
    }

    /// An emitter whose sound carries twice as far counts as half as distant.
    fn nearest(&self, emitters: &[Emitter]) -> [Option<Emitter>; MAX_ACTIVE] {
        let mut nearest = [(f32::INFINITY, None); MAX_ACTIVE];
        for emitter in emitters {
            let falloff = sound_loop(emitter.source).falloff;
            if !falloff.is_audible(emitter.offset) || !emitter.velocity.is_finite() {
                continue;
            }
            let is_active =
                self.slots.iter().flatten().any(|voice| voice.is_active && voice.plays(emitter));
            let rank = falloff.relative_distance(emitter.offset)
                * if is_active { ACTIVE_DISTANCE_SHARE } else { 1.0 };
            if let Some(index) = nearest.iter().position(|&(other, _)| rank < other) {
                nearest[index..].rotate_right(1);
                nearest[index] = (rank, Some(*emitter));
            }
        }
        nearest.map(|(_, emitter)| emitter)
    }
}

struct EmitterVoice {
    emitter: Emitter,
    sound_loop: &'static SoundLoop,
    /// The emitter is one of the nearest. Otherwise the voice is fading out.
    is_active: bool,
    /// The time since the game last updated the emitter.
    extrapolated_s: f32,
    detune: f32,
    /// In the loop, in frames.
    position: f64,
    gains: [Smoothed; 2],
    doppler_octaves: Smoothed,
    cutoff_hz: Smoothed,
    rush_gain: Smoothed,
    noise: Noise,
    rush: ResonantFilter,
    air_filter: LowPass,
}

impl EmitterVoice {
    fn new(emitter: Emitter) -> Self {
        let mut noise = Noise(emitter.key);
        let parameter = Smoothed::new(SMOOTHING_S);
        let mut voice = Self {
            emitter,
            sound_loop: sound_loop(emitter.source),
            is_active: true,
            extrapolated_s: 0.0,
            detune: 1.0 + DETUNE * noise.sample(),
            position: f64::from(noise.unit()) * (LOOP_FRAMES - 1) as f64,
            gains: [parameter; 2],
            doppler_octaves: parameter,
            cutoff_hz: parameter,
            rush_gain: parameter,
            noise,
            rush: ResonantFilter::default(),
            air_filter: LowPass::default(),
        };
        voice.update_targets();
        voice.doppler_octaves.value = voice.doppler_octaves.target;
        voice
    }

    fn plays(&self, emitter: &Emitter) -> bool {
        self.emitter.key == emitter.key && self.emitter.source == emitter.source
    }

    fn update_targets(&mut self) {
        let Emitter { offset, velocity, .. } = self.emitter;
        let placement =
            Placement::new(offset + velocity * self.extrapolated_s, self.sound_loop.falloff);
        let gain = if self.is_active { GAIN } else { 0.0 };
        self.gains[0].target = placement.gains[0] * gain;
        self.gains[1].target = placement.gains[1] * gain;
        self.cutoff_hz.target = placement.cutoff_hz;
        self.doppler_octaves.target = doppler_octaves(placement.bearing, velocity);
        self.rush_gain.target =
            RUSH_GAIN * self.sound_loop.rush * (velocity.length() / RUSH_MPS).min(1.0);
    }

    fn add_to(&mut self, block: &mut Block) {
        self.extrapolated_s = (self.extrapolated_s + BLOCK_S).min(MAX_EXTRAPOLATION_S);
        self.update_targets();
        let rate = self.doppler_octaves.step().exp2() * self.detune;
        self.rush.tune(RUSH_HZ * rate, RUSH_Q);
        self.air_filter.tune(self.cutoff_hz.step());
        let rush_gain = self.rush_gain.step();
        let mut left = self.gains[0].ramp();
        let mut right = self.gains[1].ramp();
        for frame in block {
            let looped = sample_at(&self.sound_loop.samples, self.position).unwrap_or(0.0);
            let rush = self.rush.band_pass(self.noise.sample()) * rush_gain;
            let sample = self.air_filter.process(looped + rush);
            frame[0] += sample * left.advance();
            frame[1] += sample * right.advance();
            self.position += f64::from(rate);
            if self.position >= LOOP_FRAMES as f64 {
                self.position -= LOOP_FRAMES as f64;
            }
        }
    }
}

fn doppler_octaves(bearing: Vec3, velocity: Vec3) -> f32 {
    let closing_mps = -velocity.dot(bearing);
    DOPPLER_OCTAVES * saturate(closing_mps / DOPPLER_KNEE_MPS)
}
