//! Mixes every sound of the game into stereo samples, one block at a time.
//!
//! ```text
//! emitters, outside cues,
//! thunder, weather -> limiter -> fader -+
//! airframe --------------------> fader -+-> canopy filter -+
//! own cues --------------------> fader --------------------+-> echo -> limiter -+
//! warnings, seeker ------------> fader -----------------------------------------+-> master fader
//! ```

use crate::airframe::Airframe;
use crate::ambience::Ambience;
use crate::cadence::{Cadence, Shot};
use crate::cue::Cue;
use crate::dsp::{BLOCK_FRAMES, Block, LowPass, SAMPLE_RATE, SILENCE, Smoothed, add, lerp, peak};
use crate::echo::Echo;
use crate::emitters::EmitterVoices;
use crate::fader::Fader;
use crate::limiter::Limiter;
use crate::seeker::Seeker;
use crate::voices::{self, Voices};
use crate::warnings::Warnings;
use crate::weather::WeatherSounds;
use crate::{clips, spatial};

/// No sample exceeds this level; the rest is headroom for the device's resampler.
pub const CEILING: f32 = 0.89;
/// Outside sounds are limited to the first level. They duck, as far as the second level, under the
/// pilot's own cues and warnings, so that a crowd cannot drown those out.
const OUTSIDE_CEILING: f32 = 0.75;
const OUTSIDE_DUCKED_CEILING: f32 = 0.35;
/// The cutoffs of the low-pass filter that muffles sound inside the cockpit.
const OPEN_AIR_CUTOFF_HZ: f32 = 20_000.0;
const CANOPY_CUTOFF_HZ: f32 = 2_200.0;
const CANOPY_SMOOTHING_S: f32 = 0.08;

/// Creating the first mixer renders the clips and loops. After that nothing allocates, so every
/// method may be called on the audio thread.
pub struct Mixer {
    airframe: Airframe,
    emitters: EmitterVoices,
    warnings: Warnings,
    seeker: Seeker,
    own_cues: Voices,
    outside_cues: Voices,
    thunder: Voices,
    cadence: Cadence,
    /// The mixer's clock.
    frames_mixed: u64,
    weather: WeatherSounds,
    echo: Echo,
    /// 1 in the cockpit, 0 in the open.
    canopy: Smoothed,
    canopy_filters: [LowPass; 2],
    outside_limiter: Limiter,
    limiter: Limiter,
    /// Warnings and the seeker bypass the limiter. They are delayed here by one block, to match the
    /// limiter's look-ahead.
    delayed_tones: Block,
    master_fader: Fader,
    engine_fader: Fader,
    own_fader: Fader,
    outside_fader: Fader,
    tones_fader: Fader,
    /// The last block that was mixed, and how many of its frames have been output.
    block: Block,
    frames_taken: usize,
}

impl Default for Mixer {
    fn default() -> Self {
        Self {
            airframe: Airframe::default(),
            emitters: EmitterVoices::default(),
            warnings: Warnings::default(),
            seeker: Seeker::default(),
            own_cues: Voices::new(voices::OWN_VOICES),
            outside_cues: Voices::new(voices::OUTSIDE_VOICES),
            thunder: Voices::new(voices::THUNDER_VOICES),
            cadence: Cadence::default(),
            frames_mixed: 0,
            weather: WeatherSounds::default(),
            echo: Echo::default(),
            canopy: Smoothed::new(CANOPY_SMOOTHING_S),
            canopy_filters: Default::default(),
            outside_limiter: Limiter::default(),
            limiter: Limiter::default(),
            delayed_tones: SILENCE,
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
    /// Every parameter is smoothed towards its new value, so a few calls a second are enough.
    pub fn set_ambience(&mut self, ambience: &Ambience) {
        self.airframe.set(ambience.engine);
        self.emitters.set(&ambience.emitters);
        self.warnings.set(ambience.warning);
        self.seeker.set(ambience.lock);
        self.weather.set(ambience.weather);
        self.echo.set(ambience.enclosure);
        self.canopy.target = f32::from(ambience.in_cockpit);
        self.master_fader.set(ambience.volumes.master);
        self.engine_fader.set(ambience.volumes.engine);
        self.own_fader.set(ambience.volumes.effects);
        self.outside_fader.set(ambience.volumes.effects);
        self.tones_fader.set(ambience.volumes.warnings);
    }

    /// Identical cues that arrive together from one place are played one after another.
    pub fn play(&mut self, cue: Cue) {
        let clips = clips::clips();
        let own = &mut self.own_cues;
        let outside = &mut self.outside_cues;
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
            Cue::Stunt => own.play_here(&clips.stunt),
            Cue::Radio => own.play_here(&clips.radio),
            Cue::Mark => own.play_here(&clips.mark),
            Cue::Chat => own.play_here(&clips.chat),
            Cue::Click => own.play_here(&clips.click),
            Cue::Combo(kills) => own.play_transposed(&clips.combo, clips::combo_semitones(kills)),
            Cue::Gun(offset) => outside.play_at(&clips.gun, offset, spatial::GUN),
            Cue::Explosion(offset) => outside.play_at(&clips.explosion, offset, spatial::EXPLOSION),
            Cue::Splash(offset) => outside.play_at(&clips.splash, offset, spatial::SPLASH),
            Cue::Launch(offset) => outside.play_at(&clips.launch, offset, spatial::LAUNCH),
            Cue::Flare(offset) => outside.play_at(&clips.flare, offset, spatial::FLARE),
            Cue::Rocket(offset) => outside.play_at(&clips.rocket, offset, spatial::LAUNCH),
            Cue::Cannon(offset) => outside.play_at(&clips.cannon, offset, spatial::LAUNCH),
            Cue::Shackle(offset) => outside.play_at(&clips.shackle, offset, spatial::FLARE),
            Cue::Smoke(offset) => outside.play_at(&clips.smoke, offset, spatial::FLARE),
            Cue::Flak(offset) => outside.play_at(&clips.flak, offset, spatial::FLAK),
            Cue::Blast(offset) => outside.play_at(&clips.blast, offset, spatial::BLAST),
            Cue::Pop(offset) => outside.play_at(&clips.pop, offset, spatial::POP),
            Cue::Thunder(offset) => {
                self.thunder.play_on_arrival(&clips.thunder, offset, spatial::THUNDER)
            }
        }
    }

    /// Plays it in the rhythm of its gun, to the sample.
    pub fn play_shot(&mut self, shot: Shot) {
        let gun = &clips::clips().gun;
        let now_s = self.frames_mixed as f64 / f64::from(SAMPLE_RATE);
        match (self.cadence.delay_s(&shot, now_s), shot.offset) {
            (Some(delay_s), None) => self.own_cues.play_here_after(gun, delay_s),
            (Some(delay_s), Some(offset)) => {
                // Guns fire on the same ticks, so each is shifted by a fixed amount of its own.
                let shift_s = voices::JITTER_S * (f32::from(shot.gun) * 0.618).fract();
                self.outside_cues.play_at_after(gun, offset, spatial::GUN, delay_s + shift_s);
            }
            (None, offset) => self.play(offset.map_or(Cue::OwnGun, Cue::Gun)),
        }
    }

    /// Overwrites `frames` with the next left and right samples, whatever its length.
    pub fn render(&mut self, mut frames: &mut [[f32; 2]]) {
        while !frames.is_empty() {
            if self.frames_taken == BLOCK_FRAMES {
                self.block = self.mix_block();
                self.frames_mixed += BLOCK_FRAMES as u64;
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

        let mut mix = self.mix_beyond_canopy(peak(&own) + peak(&tones));
        add(&mut mix, &own);
        self.echo.apply(&mut mix);
        // The limiter leaves headroom for the tones, so that they are never turned down.
        let mut mix = self.limiter.limit(mix, CEILING - peak(&tones));
        add(&mut mix, &std::mem::replace(&mut self.delayed_tones, tones));
        self.master_fader.apply(&mut mix);
        mix
    }

    /// Everything that is heard through the canopy: the airframe, and the outside sounds, which
    /// duck under `cockpit_peak`.
    fn mix_beyond_canopy(&mut self, cockpit_peak: f32) -> Block {
        let mut outside = SILENCE;
        self.emitters.add_to(&mut outside);
        self.outside_cues.add_to(&mut outside);
        self.thunder.add_to(&mut outside);
        self.weather.add_to(&mut outside, self.canopy.value);
        let ceiling = (OUTSIDE_CEILING - cockpit_peak).max(OUTSIDE_DUCKED_CEILING);
        let mut mix = self.outside_limiter.limit(outside, ceiling);
        self.outside_fader.apply(&mut mix);

        let mut airframe = SILENCE;
        self.airframe.add_to(&mut airframe);
        self.engine_fader.apply(&mut airframe);
        add(&mut mix, &airframe);

        self.muffle(&mut mix);
        mix
    }

    fn muffle(&mut self, block: &mut Block) {
        let cutoff_hz = lerp(OPEN_AIR_CUTOFF_HZ, CANOPY_CUTOFF_HZ, self.canopy.step().sqrt());
        for (channel, filter) in self.canopy_filters.iter_mut().enumerate() {
            filter.tune(cutoff_hz);
            for frame in &mut *block {
                frame[channel] = filter.process(frame[channel]);
            }
        }
    }
}
