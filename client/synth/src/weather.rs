//! The weather around the listener: rain, the hiss of snow or dust, and gusting wind.

use crate::ambience::Weather;
use crate::dsp::{
    BLOCK_S, Block, FRAME_S, LowPass, Noise, ResonantFilter, Smoothed, flush_to_zero, lerp,
};

/// Climbing out of the rain is heard as a fade of about this length.
const FADE_S: f32 = 0.25;
/// At this speed the listener meets twice as much rain as at rest.
const DOUBLING_MPS: f32 = 70.0;
const MAX_SPEED_MPS: f32 = 260.0;

/// Gains and rates are those of the heaviest fall, at rest.
const RAIN_GAIN: f32 = 0.05;
const RAIN_HZ: f32 = 3_600.0;
const RAIN_Q: f32 = 0.55;
const FLURRY_GAIN: f32 = 0.03;
const FLURRY_HZ: f32 = 6_000.0;
const FLURRY_Q: f32 = 1.3;
/// Single drops that tick on the airframe, and that drum on the canopy.
const PATTER: DropSound = DropSound { per_s: 60.0, pitch_hz: 3_000.0, decay_s: 0.002, gain: 0.3 };
const DRUMMING: DropSound = DropSound { per_s: 22.0, pitch_hz: 520.0, decay_s: 0.005, gain: 1.5 };
const DROP_Q: f32 = 3.0;

/// The wind's gain is given at this speed, which is a storm's.
const GALE_MPS: f32 = 12.0;
const MAX_WIND_MPS: f32 = 20.0;
const WIND_GAIN: f32 = 0.55;
/// The pitch of the wind's howl, in a lull and in the strongest gust.
const HOWL_HZ: [f32; 2] = [190.0, 620.0];
const HOWL_Q: f32 = 3.5;
const HOWL_CUTOFF_HZ: f32 = 1_200.0;
/// The mean length of a gust or a lull, and how long each takes to build.
const GUST_EVERY_S: f32 = 1.8;
const GUST_BUILD_S: f32 = 0.5;
/// The wind's gain in a lull, as a share of that in the strongest gust.
const LULL_GAIN: f32 = 0.15;

pub struct WeatherSounds {
    rain: Smoothed,
    flurry: Smoothed,
    wind_mps: Smoothed,
    speed_mps: Smoothed,
    /// Each ear has its own noise, drops and gusts, so that the weather is all around.
    ears: [Ear; 2],
}

impl Default for WeatherSounds {
    fn default() -> Self {
        Self {
            rain: Smoothed::new(FADE_S),
            flurry: Smoothed::new(FADE_S),
            wind_mps: Smoothed::new(FADE_S),
            speed_mps: Smoothed::new(FADE_S),
            ears: [11, 12].map(Ear::new),
        }
    }
}

impl WeatherSounds {
    pub fn set(&mut self, weather: Weather) {
        for (parameter, value, max) in [
            (&mut self.rain, weather.rain, 1.0),
            (&mut self.flurry, weather.flurry, 1.0),
            (&mut self.wind_mps, weather.wind_mps, MAX_WIND_MPS),
            (&mut self.speed_mps, weather.speed_mps, MAX_SPEED_MPS),
        ] {
            if value.is_finite() {
                parameter.target = flush_to_zero(value.clamp(0.0, max));
            }
        }
    }

    /// `canopy` is 1 in the cockpit, and 0 in the open.
    pub fn add_to(&mut self, block: &mut Block, canopy: f32) {
        let exposure = 1.0 + self.speed_mps.step() / DOUBLING_MPS;
        let rain = self.rain.step();
        let flurry = self.flurry.step();
        let wind = self.wind_mps.step() / GALE_MPS;
        for (channel, ear) in self.ears.iter_mut().enumerate() {
            if rain > 0.0 {
                ear.add_rain(samples_of(block, channel), rain, exposure, canopy);
            }
            if flurry > 0.0 {
                ear.add_flurry(samples_of(block, channel), flurry * exposure.sqrt());
            }
            if wind > 0.0 {
                ear.add_wind(samples_of(block, channel), wind);
            }
        }
    }
}

fn samples_of(block: &mut Block, channel: usize) -> impl Iterator<Item = &mut f32> {
    block.iter_mut().map(move |frame| &mut frame[channel])
}

struct Ear {
    noise: Noise,
    rain: ResonantFilter,
    patter: Drops,
    drumming: Drops,
    flurry: ResonantFilter,
    /// From 0 in a lull to 1.
    gust: Smoothed,
    howl: ResonantFilter,
    howl_low_pass: LowPass,
}

impl Ear {
    fn new(seed: u32) -> Self {
        Self {
            noise: Noise(seed),
            rain: ResonantFilter::new(RAIN_HZ, RAIN_Q),
            patter: Drops::default(),
            drumming: Drops::default(),
            flurry: ResonantFilter::new(FLURRY_HZ, FLURRY_Q),
            gust: Smoothed::new(GUST_BUILD_S),
            howl: ResonantFilter::default(),
            howl_low_pass: LowPass::new(HOWL_CUTOFF_HZ),
        }
    }

    /// `exposure` is how many times as much rain the listener meets as at rest.
    fn add_rain<'a>(
        &mut self,
        samples: impl Iterator<Item = &'a mut f32>,
        rain: f32,
        exposure: f32,
        canopy: f32,
    ) {
        let hiss_gain = RAIN_GAIN * exposure.sqrt();
        for sample in samples {
            let hiss = self.rain.band_pass(self.noise.sample()) * hiss_gain;
            let patter = self.patter.sample(&PATTER, exposure, &mut self.noise);
            let drumming = self.drumming.sample(&DRUMMING, exposure, &mut self.noise);
            *sample += (hiss + lerp(patter, drumming, canopy)) * rain;
        }
    }

    fn add_flurry<'a>(&mut self, samples: impl Iterator<Item = &'a mut f32>, strength: f32) {
        for sample in samples {
            *sample += self.flurry.band_pass(self.noise.sample()) * FLURRY_GAIN * strength;
        }
    }

    /// `wind` is 1 in a gale.
    fn add_wind<'a>(&mut self, samples: impl Iterator<Item = &'a mut f32>, wind: f32) {
        if self.noise.unit() < BLOCK_S / GUST_EVERY_S {
            // Lulls and gusts take turns, so that the wind never settles to a drone.
            let base = if self.gust.target < 0.5 { 0.65 } else { 0.0 };
            self.gust.target = base + 0.35 * self.noise.unit();
        }
        let gust = self.gust.step();
        self.howl.tune(lerp(HOWL_HZ[0], HOWL_HZ[1], gust * wind), HOWL_Q);
        // The square keeps a breeze well below the engine.
        let gain = WIND_GAIN * wind * wind * lerp(LULL_GAIN, 1.0, gust);
        for sample in samples {
            *sample += self.howl_low_pass.process(self.howl.band_pass(self.noise.sample())) * gain;
        }
    }
}

struct DropSound {
    per_s: f32,
    /// Each drop is up to an octave above or below this.
    pitch_hz: f32,
    decay_s: f32,
    gain: f32,
}

/// Short bursts of filtered noise, at random times.
#[derive(Default)]
struct Drops {
    filter: ResonantFilter,
    level: f32,
}

impl Drops {
    #[inline]
    fn sample(&mut self, sound: &DropSound, exposure: f32, noise: &mut Noise) -> f32 {
        if noise.unit() < sound.per_s * exposure * FRAME_S {
            self.filter.tune(sound.pitch_hz * noise.sample().exp2(), DROP_Q);
            self.level = noise.unit() * sound.gain;
        }
        // The level never reaches zero, or the filter's state would decay into denormal numbers.
        self.level = (self.level * (1.0 - FRAME_S / sound.decay_s)).max(1e-6);
        self.filter.band_pass(noise.sample() * self.level)
    }
}
