//! Turns what the pilot should hear into stereo samples, with no files, clock or sound device.
//!
//! This crate serves its sibling crates only, and any release may change it. Outside programs use
//! `tallyho-server` and `tallyho-pilot`.
#![doc(hidden)]

mod airframe;
mod clips;
mod drones;
mod fader;
mod layers;
mod limiter;
mod motor;
mod passers;
mod piston;
mod placement;
mod seeker;
mod signal;
#[cfg(test)]
mod tests;
mod thruster;
mod turbine;
mod undercarriage;
mod voices;
mod warnings;

use airframe::Airframe;
use fader::Fader;
use glam::Vec3;
use limiter::Limiter;
use passers::Passers;
use seeker::Seeker;
use signal::{BLOCK_FRAMES, Block, Glide, LowPass, SILENCE, add, lerp, peak};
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
    /// The pilot's own missile seeker: silent at 0, beeping faster on the way, and locked at 1.
    pub lock: f32,
    pub in_cockpit: bool,
    pub volumes: Volumes,
}

/// Each runs from 0, which is silence, to 1, in steps that sound even.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Volumes {
    pub master: f32,
    /// The pilot's own aircraft: motor, wind, wheels and airbrake.
    pub engine: f32,
    /// Cues and passers.
    pub effects: f32,
    /// Warnings and the seeker.
    pub warnings: f32,
}

impl Default for Volumes {
    fn default() -> Self {
        Self { master: 1.0, engine: 1.0, effects: 1.0, warnings: 1.0 }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Motor {
    Piston,
    /// Two heavier piston engines, which beat against each other.
    Twin,
    /// Boost lights its afterburner.
    Jet,
    /// A spaceship's.
    Thruster,
}

/// The pilot's own aircraft, heard as engine and wind.
#[derive(Clone, Copy, Debug)]
pub struct Engine {
    pub motor: Motor,
    /// From 0 to 1.
    pub throttle: f32,
    pub boosting: bool,
    pub speed_mps: f32,
    /// From 0 to 1.
    pub damage: f32,
    /// The wheels are on the ground.
    pub rolling: bool,
    /// Heard only in the air, as the airbrake's buffet.
    pub braking: bool,
}

/// Something else that flies.
#[derive(Clone, Copy, Debug)]
pub struct Passer {
    /// The same for one passer from frame to frame. Those of different sources may share a key.
    pub key: u32,
    pub source: Source,
    pub offset: Vec3,
    /// Relative to the listener.
    pub velocity: Vec3,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Source {
    Aircraft(Motor),
    Missile,
    Airship,
    Saucer,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Warning {
    Stall,
    Terrain,
    Boundary,
    /// One is homing on the pilot.
    Missile,
    /// Someone is locking on to the pilot.
    Locked,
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
    /// A missile leaves its rail.
    Launch(Vec3),
    Flare(Vec3),
    BombAway,
    Flak(Vec3),
    /// A missile bursts.
    Blast(Vec3),
    /// A balloon bursts.
    Pop(Vec3),
    Pickup,
    Touchdown,
    Gear,
    /// A new wave of enemies.
    Wave,
    /// Kills in a row. It rises from 2 to 5, and any other count sounds as the nearest of those.
    Combo(u8),
    Chat,
    Click,
}

/// Mixes every sound of the game. The first one made records the clips and drones; after that
/// nothing allocates, so every method may be called on the audio thread.
pub struct Mixer {
    airframe: Airframe,
    passers: Passers,
    warnings: Warnings,
    seeker: Seeker,
    own_cues: Voices,
    outside_cues: Voices,
    /// 1 in the cockpit, 0 in the open.
    canopy: Glide,
    canopy_filters: [LowPass; 2],
    outside_limiter: Limiter,
    limiter: Limiter,
    /// Warnings and the seeker pass by the limiter, and wait here for the block that it holds.
    held_tones: Block,
    master_fader: Fader,
    engine_fader: Fader,
    own_fader: Fader,
    outside_fader: Fader,
    tones_fader: Fader,
    block: Block,
    frames_taken: usize,
}

impl Default for Mixer {
    fn default() -> Self {
        Self {
            airframe: Airframe::default(),
            passers: Passers::default(),
            warnings: Warnings::default(),
            seeker: Seeker::default(),
            own_cues: Voices::new(voices::OWN_VOICES),
            outside_cues: Voices::new(voices::OUTSIDE_VOICES),
            canopy: Glide::new(CANOPY_GLIDE_S),
            canopy_filters: Default::default(),
            outside_limiter: Limiter::default(),
            limiter: Limiter::default(),
            held_tones: SILENCE,
            master_fader: Fader::default(),
            engine_fader: Fader::default(),
            own_fader: Fader::default(),
            outside_fader: Fader::default(),
            tones_fader: Fader::default(),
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
        self.seeker.set(ambience.lock);
        self.canopy.target = f32::from(ambience.in_cockpit);
        self.master_fader.set(ambience.volumes.master);
        self.engine_fader.set(ambience.volumes.engine);
        self.own_fader.set(ambience.volumes.effects);
        self.outside_fader.set(ambience.volumes.effects);
        self.tones_fader.set(ambience.volumes.warnings);
    }

    /// Like cues from one place that arrive together are played one after another.
    pub fn play(&mut self, cue: Cue) {
        let clips = clips::clips();
        let (own, outside) = (&mut self.own_cues, &mut self.outside_cues);
        match cue {
            Cue::OwnGun => own.play_here(&clips.gun),
            Cue::HitGiven => own.play_here(&clips.hit_given),
            Cue::HitTaken => own.play_here(&clips.hit_taken),
            Cue::Kill => own.play_here(&clips.kill),
            Cue::Overheat => own.play_here(&clips.overheat),
            Cue::BombAway => own.play_here(&clips.bomb_away),
            Cue::Pickup => own.play_here(&clips.pickup),
            Cue::Touchdown => own.play_here(&clips.touchdown),
            Cue::Gear => own.play_here(&clips.gear),
            Cue::Wave => own.play_here(&clips.wave),
            Cue::Chat => own.play_here(&clips.chat),
            Cue::Click => own.play_here(&clips.click),
            Cue::Combo(kills) => own.play_raised(&clips.combo, clips::combo_semitones(kills)),
            Cue::Gun(at) => outside.play_at(&clips.gun, at, placement::GUN),
            Cue::Explosion(at) => outside.play_at(&clips.explosion, at, placement::EXPLOSION),
            Cue::Splash(at) => outside.play_at(&clips.splash, at, placement::SPLASH),
            Cue::Launch(at) => outside.play_at(&clips.launch, at, placement::LAUNCH),
            Cue::Flare(at) => outside.play_at(&clips.flare, at, placement::FLARE),
            Cue::Flak(at) => outside.play_at(&clips.flak, at, placement::FLAK),
            Cue::Blast(at) => outside.play_at(&clips.blast, at, placement::BLAST),
            Cue::Pop(at) => outside.play_at(&clips.pop, at, placement::POP),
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
        let mut tones = SILENCE;
        self.warnings.add_to(&mut tones);
        self.seeker.add_to(&mut tones);
        self.tones_fader.apply(&mut tones);

        let mut own = SILENCE;
        self.own_cues.add_to(&mut own);
        self.own_fader.apply(&mut own);

        let mut mix = self.beyond_canopy(peak(&own) + peak(&tones));
        add(&mut mix, &own);
        // Everything else makes room for the tones, which are never turned down.
        let mut mix = self.limiter.limit(mix, CEILING - peak(&tones));
        add(&mut mix, &std::mem::replace(&mut self.held_tones, tones));
        self.master_fader.apply(&mut mix);
        mix
    }

    /// The outside world and the airframe, giving way to the peak of what sounds in the cockpit.
    fn beyond_canopy(&mut self, cockpit_peak: f32) -> Block {
        let mut outside = SILENCE;
        self.passers.add_to(&mut outside);
        self.outside_cues.add_to(&mut outside);
        let room = (OUTSIDE_CEILING - cockpit_peak).max(OUTSIDE_DUCKED_CEILING);
        let mut mix = self.outside_limiter.limit(outside, room);
        self.outside_fader.apply(&mut mix);

        let mut airframe = SILENCE;
        self.airframe.add_to(&mut airframe);
        self.engine_fader.apply(&mut airframe);
        add(&mut mix, &airframe);

        let cutoff_hz = lerp(OPEN_AIR_CUTOFF_HZ, CANOPY_CUTOFF_HZ, self.canopy.step().sqrt());
        for (side, filter) in self.canopy_filters.iter_mut().enumerate() {
            filter.tune(cutoff_hz);
            for frame in &mut mix {
                frame[side] = filter.pass(frame[side]);
            }
        }
        mix
    }
}
