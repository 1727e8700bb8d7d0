//! A jet engine: the whine of its blades over the roar of its exhaust, and an afterburner.

use crate::dsp::{LowPass, Noise, Oscillator, ResonantFilter, lerp, saturate};

/// Pairs are at idle and at full throttle.
const WHINE_HZ: [f32; 2] = [1_100.0, 2_600.0];
/// For each stage of blades: its pitch as a multiple of the whine's, and its gain.
const STAGES: [(f32, f32); 3] = [(0.23, 0.1), (1.0, 0.085), (1.47, 0.03)];
/// Noise around the whine, without which the whine would be mistaken for a warning.
const WHISTLE_Q: f32 = 14.0;
const WHISTLE_GAIN: f32 = 1.3;
const ROAR_HZ: [f32; 2] = [330.0, 950.0];
const ROAR_Q: f32 = 0.6;
const ROAR_GAIN: [f32; 2] = [5.0, 3.8];

/// The afterburner raises the whine's pitch by this share, and adds this to the roar's cutoff.
const BURNER_WHINE: f32 = 0.08;
const BURNER_ROAR_HZ: f32 = 350.0;
const BURNER_HZ: f32 = 120.0;
const BURNER_Q: f32 = 1.1;
const BURNER_GAIN: f32 = 14.0;
/// The flame crackles: a band of noise that is gated by the crests of the afterburner's rumble.
const CRACKLE_HZ: f32 = 1_700.0;
const CRACKLE_Q: f32 = 0.8;
const CRACKLE_GAIN: f32 = 0.9;
/// The cutoff of a high-pass filter on the exhaust.
const RUMBLE_CUT_HZ: f32 = 35.0;

pub struct Turbine {
    whine_hz: f32,
    roar_gain: f32,
    afterburner: f32,
    stages: [Oscillator; 3],
    noise: Noise,
    whistle: ResonantFilter,
    roar: ResonantFilter,
    burner: ResonantFilter,
    crackle: ResonantFilter,
    rumble: LowPass,
}

impl Default for Turbine {
    fn default() -> Self {
        Self {
            whine_hz: 0.0,
            roar_gain: 0.0,
            afterburner: 0.0,
            stages: Default::default(),
            noise: Noise(31),
            whistle: ResonantFilter::default(),
            roar: ResonantFilter::default(),
            burner: ResonantFilter::new(BURNER_HZ, BURNER_Q),
            crackle: ResonantFilter::new(CRACKLE_HZ, CRACKLE_Q),
            rumble: LowPass::new(RUMBLE_CUT_HZ),
        }
    }
}

impl Turbine {
    /// `throttle` and `afterburner` run from 0 to 1, and `detune` multiplies the pitch.
    pub fn tune(&mut self, throttle: f32, afterburner: f32, detune: f32) {
        let spool = detune * (1.0 + BURNER_WHINE * afterburner);
        self.whine_hz = lerp(WHINE_HZ[0], WHINE_HZ[1], throttle) * spool;
        self.roar_gain = lerp(ROAR_GAIN[0], ROAR_GAIN[1], throttle);
        self.afterburner = afterburner;
        self.whistle.tune(self.whine_hz, WHISTLE_Q);
        let roar_hz = lerp(ROAR_HZ[0], ROAR_HZ[1], throttle) + BURNER_ROAR_HZ * afterburner;
        self.roar.tune(roar_hz, ROAR_Q);
    }

    pub fn sample(&mut self) -> f32 {
        let mut whine = self.whistle.band_pass(self.noise.sample()) * WHISTLE_GAIN;
        for (oscillator, (multiple, gain)) in self.stages.iter_mut().zip(STAGES) {
            whine += oscillator.sine(self.whine_hz * multiple) * gain;
        }
        let roar = self.roar.low_pass(self.noise.sample()) * self.roar_gain;
        let flame = saturate(self.burner.low_pass(self.noise.sample()) * BURNER_GAIN);
        let crackle = self.crackle.band_pass(self.noise.sample()) * flame.max(0.0) * CRACKLE_GAIN;
        let exhaust = saturate(roar) + (flame + crackle) * self.afterburner;
        whine + exhaust - self.rumble.process(exhaust)
    }
}
