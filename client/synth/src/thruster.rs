//! A spaceship's drive: a hum of fifths that brightens on every pulse.

use crate::dsp::{Noise, Oscillator, ResonantFilter, lerp, saturate};

/// Pairs are at idle and at full throttle. At full throttle every partial has a whole number of
/// cycles in an emitter's loop.
const HUM_HZ: [f32; 2] = [62.0, 112.0];
const PULSE_HZ: [f32; 2] = [2.5, 7.0];
const DRIVE: [f32; 2] = [1.3, 2.4];
/// Boost raises the hum and the pulse by these shares.
const BOOST_HUM: f32 = 0.25;
const BOOST_PULSE: f32 = 0.6;
/// Each partial's pitch as a multiple of the hum's, and its gain.
const PARTIALS: [(f32, f32); 5] = [(1.0, 0.5), (1.5, 0.26), (3.0, 0.28), (4.5, 0.18), (6.0, 0.12)];
/// The share of its gain that the hum keeps between pulses.
const TROUGH_GAIN: f32 = 0.45;
/// A glassy overtone, as a multiple of the hum, that rises and falls with each pulse.
const SHIMMER_MULTIPLE: f32 = 8.0;
const SHIMMER_GAIN: f32 = 0.06;
/// The exhaust's hiss, as a multiple of the hum. Its gains are without and with boost.
const PLUME_MULTIPLE: f32 = 13.0;
const PLUME_Q: f32 = 2.5;
const PLUME_GAIN: [f32; 2] = [0.4, 1.3];
const GAIN: f32 = 0.85;

pub struct Thruster {
    hum_hz: f32,
    pulse_hz: f32,
    drive: f32,
    plume_gain: f32,
    partials: [Oscillator; 5],
    pulse: Oscillator,
    shimmer: Oscillator,
    noise: Noise,
    plume: ResonantFilter,
}

impl Default for Thruster {
    fn default() -> Self {
        Self {
            hum_hz: 0.0,
            pulse_hz: 0.0,
            drive: 0.0,
            plume_gain: 0.0,
            partials: Default::default(),
            pulse: Oscillator::default(),
            shimmer: Oscillator::default(),
            noise: Noise(41),
            plume: ResonantFilter::default(),
        }
    }
}

impl Thruster {
    /// `throttle` and `boost` run from 0 to 1, and `detune` multiplies the pitch.
    pub fn tune(&mut self, throttle: f32, boost: f32, detune: f32) {
        self.hum_hz = lerp(HUM_HZ[0], HUM_HZ[1], throttle) * (1.0 + BOOST_HUM * boost) * detune;
        self.pulse_hz = lerp(PULSE_HZ[0], PULSE_HZ[1], throttle) * (1.0 + BOOST_PULSE * boost);
        self.drive = lerp(DRIVE[0], DRIVE[1], throttle);
        self.plume_gain = lerp(PLUME_GAIN[0], PLUME_GAIN[1], boost);
        self.plume.tune(self.hum_hz * PLUME_MULTIPLE, PLUME_Q);
    }

    pub fn sample(&mut self) -> f32 {
        let pulse = 0.5 + 0.5 * self.pulse.sine(self.pulse_hz);
        let tremolo = lerp(TROUGH_GAIN, 1.0, pulse);
        let mut hum = 0.0;
        for (oscillator, (multiple, gain)) in self.partials.iter_mut().zip(PARTIALS) {
            hum += oscillator.sine(self.hum_hz * multiple) * gain;
        }
        let shimmer = self.shimmer.sine(self.hum_hz * SHIMMER_MULTIPLE) * SHIMMER_GAIN * pulse;
        let plume = self.plume.band_pass(self.noise.sample()) * self.plume_gain;
        (saturate(hum * self.drive * tremolo) * GAIN + shimmer + plume) * tremolo
    }
}
