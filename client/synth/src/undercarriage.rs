//! Wheels on the ground: a rumble that grows with speed, and a bump at each joint in the runway.

use crate::signal::{Block, Glide, Noise, Phase, Resonator, lerp, pulse};

const FADE_S: f32 = 0.05;
/// The rumble grows no further beyond this speed.
const FASTEST_MPS: f32 = 70.0;
const GAIN: f32 = 0.85;
/// At rest and at the fastest.
const CUTOFF_HZ: [f32; 2] = [90.0, 260.0];
const RUMBLE_Q: f32 = 1.2;
const TREAD_HZ: [f32; 2] = [400.0, 1_100.0];
const TREAD_Q: f32 = 1.5;
const TREAD_GAIN: f32 = 0.11;
const JOINTS_APART_M: f32 = 9.0;
const BUMP_GAIN: f32 = 1.3;

pub struct Undercarriage {
    contact: Glide,
    joint: Phase,
    noise: Noise,
    rumble: Resonator,
    tread: Resonator,
}

impl Default for Undercarriage {
    fn default() -> Self {
        Self {
            contact: Glide::new(FADE_S),
            joint: Phase::default(),
            noise: Noise(21),
            rumble: Resonator::default(),
            tread: Resonator::default(),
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
        let pace = (speed_mps / FASTEST_MPS).min(1.0);
        self.rumble.tune(lerp(CUTOFF_HZ[0], CUTOFF_HZ[1], pace), RUMBLE_Q);
        self.tread.tune(lerp(TREAD_HZ[0], TREAD_HZ[1], pace), TREAD_Q);
        // Steep at first, so that taxiing is heard.
        let gain = GAIN * pace.sqrt();
        let mut contact = self.contact.ramp();
        for frame in block {
            self.joint.advance(speed_mps / JOINTS_APART_M);
            let noise = self.noise.sample() * (1.0 + BUMP_GAIN * pulse(self.joint.0));
            let wheels = self.rumble.low(noise) + self.tread.low(noise) * TREAD_GAIN;
            let sample = wheels * gain * contact.advance();
            frame[0] += sample;
            frame[1] += sample;
        }
    }
}
