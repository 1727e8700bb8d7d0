//! Wheels on the ground: a rumble that grows with speed, and a bump at each joint in the runway.

use crate::dsp::{Block, Noise, Oscillator, ResonantFilter, Smoothed, lerp, pulse};

const FADE_S: f32 = 0.05;
/// The rumble grows no further beyond this speed.
const FULL_RUMBLE_MPS: f32 = 70.0;
const GAIN: f32 = 0.85;
/// At rest and at `FULL_RUMBLE_MPS`.
const CUTOFF_HZ: [f32; 2] = [90.0, 260.0];
const RUMBLE_Q: f32 = 1.2;
/// The noise of the tyres, at the same two speeds.
const TREAD_HZ: [f32; 2] = [400.0, 1_100.0];
const TREAD_Q: f32 = 1.5;
const TREAD_GAIN: f32 = 0.11;
const JOINT_SPACING_M: f32 = 9.0;
const BUMP_GAIN: f32 = 1.3;

pub struct Undercarriage {
    contact: Smoothed,
    joint: Oscillator,
    noise: Noise,
    rumble: ResonantFilter,
    tread: ResonantFilter,
}

impl Default for Undercarriage {
    fn default() -> Self {
        Self {
            contact: Smoothed::new(FADE_S),
            joint: Oscillator::default(),
            noise: Noise(21),
            rumble: ResonantFilter::default(),
            tread: ResonantFilter::default(),
        }
    }
}

impl Undercarriage {
    pub fn set(&mut self, rolling: bool) {
        self.contact.target = f32::from(rolling);
    }

    pub fn add_to(&mut self, block: &mut Block, speed_mps: f32) {
        if self.contact.is_silent() {
            return;
        }
        let speed_share = (speed_mps / FULL_RUMBLE_MPS).min(1.0);
        self.rumble.tune(lerp(CUTOFF_HZ[0], CUTOFF_HZ[1], speed_share), RUMBLE_Q);
        self.tread.tune(lerp(TREAD_HZ[0], TREAD_HZ[1], speed_share), TREAD_Q);
        // The square root rises steeply at first, so that taxiing is audible.
        let gain = GAIN * speed_share.sqrt();
        let mut contact = self.contact.ramp();
        for frame in block {
            self.joint.advance(speed_mps / JOINT_SPACING_M);
            let noise = self.noise.sample() * (1.0 + BUMP_GAIN * pulse(self.joint.phase));
            let wheels = self.rumble.low_pass(noise) + self.tread.low_pass(noise) * TREAD_GAIN;
            let sample = wheels * gain * contact.advance();
            frame[0] += sample;
            frame[1] += sample;
        }
    }
}
