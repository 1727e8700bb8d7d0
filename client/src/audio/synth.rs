//! Turns what the pilot should hear into stereo samples, with no files, clock or sound device.

mod airframe;
mod clips;
mod layers;
mod limiter;
mod motor;
mod passers;
mod placement;
mod signal;
#[cfg(test)]
mod tests;
mod voices;
mod warnings;

use glam::Vec3;

use airframe::Airframe;
use limiter::Limiter;
use passers::Passers;
use signal::{BLOCK_FRAMES, Block, Glide, LowPass, SILENCE, lerp, peak};
use voices::Voices;
use warnings::Warnings;

pub const SAMPLE_RATE: u32 = 44_100;

/// No sample exceeds this; the rest is headroom for the device's resampler.
const CEILING: f32 = 0.89;
/// The outside world is held below the first level, and gives way as far as the second to the
/// pilot's own cues and warnings, so that no crowd can drown them.
const OUTSIDE_CEILING: f32 = 0.75;
const OUTSIDE_DUCKED_CEILING: f32 = 0.35;
const OPEN_AIR_CUTOFF_HZ: f32 = 20_000.0;
const CANOPY_CUTOFF_HZ: f32 = 2_200.0;
const CANOPY_GLIDE_S: f32 = 0.08;

/// The sounds that last. Offsets and velocities are in the listener's frame: +X right, +Y up,
/// -Z ahead; metres.
#[derive(Clone, Debug, Default)]
pub struct Ambience {
    /// `None` while dead.
    pub engine: Option<Engine>,
    /// Any number; the nearest few are voiced.
    pub passers: Vec<Passer>,
    pub warning: Option<Warning>,
    pub in_cockpit: bool,
}

/// The pilot's own aircraft, heard as engine and wind.
#[derive(Clone, Copy, Debug)]
pub struct Engine {
    /// From 0 to 1.
    pub throttle: f32,
    pub boosting: bool,
    pub speed_mps: f32,
    /// From 0 to 1.
    pub damage: f32,
}

/// Another aircraft.
#[derive(Clone, Copy, Debug)]
pub struct Passer {
    /// The same for one aircraft from frame to frame.
    pub key: u16,
    pub offset: Vec3,
    /// Relative to the listener.
    pub velocity: Vec3,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Warning {
    Stall,
    Terrain,
    Boundary,
}

/// A sound that plays once. Those that happen elsewhere carry their offset from the listener.
#[derive(Clone, Copy, Debug)]
pub enum Cue {
    OwnGun,
    Gun(Vec3),
    HitGiven,
    HitTaken,
    Kill,
    Overheat,
    Explosion(Vec3),
    Splash(Vec3),
}

/// Mixes every sound of the game. The first one made records the clips; after that nothing
/// allocates, so every method may be called on the audio thread.
pub struct Mixer {
    airframe: Airframe,
    passers: Passers,
    warnings: Warnings,
    own_cues: Voices,
    outside_cues: Voices,
    /// 1 in the cockpit, 0 in the open.
    canopy: Glide,
    canopy_filters: [LowPass; 2],
    outside_limiter: Limiter,
    limiter: Limiter,
    block: Block,
    frames_taken: usize,
}

impl Default for Mixer {
    fn default() -> Self {
        Self {
            airframe: Airframe::default(),
            passers: Passers::default(),
            warnings: Warnings::default(),
            own_cues: Voices::new(voices::OWN_VOICES),
            outside_cues: Voices::new(voices::OUTSIDE_VOICES),
            canopy: Glide::new(CANOPY_GLIDE_S),
            canopy_filters: Default::default(),
            outside_limiter: Limiter::default(),
            limiter: Limiter::default(),
            block: SILENCE,
            frames_taken: BLOCK_FRAMES,
        }
    }
}

impl Mixer {
    /// Everything glides to the new values, so a few calls a second are enough.
    pub fn set_ambience(&mut self, ambience: &Ambience) {
        self.airframe.set(ambience.engine);
        self.passers.set(&ambience.passers);
        self.warnings.set(ambience.warning);
        self.canopy.target = f32::from(ambience.in_cockpit);
    }

    /// Like cues from one place that arrive together are played one after another.
    pub fn play(&mut self, cue: Cue) {
        let clips = clips::clips();
        match cue {
            Cue::OwnGun => self.own_cues.play_here(&clips.gun),
            Cue::HitGiven => self.own_cues.play_here(&clips.hit_given),
            Cue::HitTaken => self.own_cues.play_here(&clips.hit_taken),
            Cue::Kill => self.own_cues.play_here(&clips.kill),
            Cue::Overheat => self.own_cues.play_here(&clips.overheat),
            Cue::Gun(at) => self.outside_cues.play_at(&clips.gun, at, placement::GUN),
            Cue::Explosion(at) => {
                self.outside_cues.play_at(&clips.explosion, at, placement::EXPLOSION);
            }
            Cue::Splash(at) => self.outside_cues.play_at(&clips.splash, at, placement::SPLASH),
        }
    }

    /// Overwrites `frames` with the next left and right samples, whatever its length.
    pub fn render(&mut self, mut frames: &mut [[f32; 2]]) {
        while !frames.is_empty() {
            if self.frames_taken == BLOCK_FRAMES {
                self.block = self.mix_block();
                self.frames_taken = 0;
            }
            let count = frames.len().min(BLOCK_FRAMES - self.frames_taken);
            let (filled, rest) = frames.split_at_mut(count);
            filled.copy_from_slice(&self.block[self.frames_taken..][..count]);
            self.frames_taken += count;
            frames = rest;
        }
    }

    fn mix_block(&mut self) -> Block {
        let mut own = SILENCE;
        self.own_cues.add_to(&mut own);
        self.warnings.add_to(&mut own);

        let mut outside = SILENCE;
        self.passers.add_to(&mut outside);
        self.outside_cues.add_to(&mut outside);
        let room = (OUTSIDE_CEILING - peak(&own)).max(OUTSIDE_DUCKED_CEILING);
        let mut mix = self.outside_limiter.limit(outside, room);
        self.airframe.add_to(&mut mix);

        let cutoff_hz = lerp(OPEN_AIR_CUTOFF_HZ, CANOPY_CUTOFF_HZ, self.canopy.step().sqrt());
        for (side, filter) in self.canopy_filters.iter_mut().enumerate() {
            filter.tune(cutoff_hz);
            for i in 0..BLOCK_FRAMES {
                mix[i][side] = filter.pass(mix[i][side]) + own[i][side];
            }
        }
        self.limiter.limit(mix, CEILING)
    }
}
