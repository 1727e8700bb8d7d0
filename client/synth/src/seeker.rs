//! The pilot's own missile seeker: a beep that speeds up, and becomes a steady chord once locked.

use crate::dsp::{Block, FRAME_S, Oscillator, Smoothed, lerp, note_envelope};

const FADE_S: f32 = 0.012;
/// No warning holds this pitch or the fifth above it, so the seeker is distinct from them all.
const PITCH_HZ: f32 = 784.0;
const FIFTH_HZ: f32 = PITCH_HZ * 1.5;
const FIFTH_GAIN: f32 = 0.6;
const GAIN: f32 = 0.09;
const BEEP_S: f32 = 0.055;
const EDGE_S: f32 = 0.014;
/// As the lock begins, and just before it is complete.
const BEEPS_PER_S: [f32; 2] = [3.0, 12.0];
/// The pilot has noticed a lock that is held, so its tone falls to this share of its gain.
const SETTLED_GAIN: f32 = 0.35;
const SETTLING_S: f32 = 2.0;

pub struct Seeker {
    lock: f32,
    gain: Smoothed,
    /// 0 while it beeps, 1 while it is steady.
    locked: Smoothed,
    locked_for_s: f32,
    since_beep_s: f32,
    root: Oscillator,
    fifth: Oscillator,
}

impl Default for Seeker {
    fn default() -> Self {
        Self {
            lock: 0.0,
            gain: Smoothed::new(FADE_S),
            locked: Smoothed::new(FADE_S),
            locked_for_s: 0.0,
            since_beep_s: 0.0,
            root: Oscillator::default(),
            fifth: Oscillator::default(),
        }
    }
}

impl Seeker {
    pub fn set(&mut self, lock: f32) {
        self.lock = if lock > 0.0 { lock.min(1.0) } else { 0.0 };
        if self.lock < 1.0 {
            self.locked_for_s = 0.0;
        }
    }

    pub fn add_to(&mut self, block: &mut Block) {
        let settled = lerp(1.0, SETTLED_GAIN, (self.locked_for_s / SETTLING_S).min(1.0));
        self.gain.target = if self.lock > 0.0 { GAIN * settled } else { 0.0 };
        if self.gain.is_silent() {
            *self = Self::default();
            return;
        }
        self.locked.target = f32::from(self.lock == 1.0);
        let period_s = 1.0 / lerp(BEEPS_PER_S[0], BEEPS_PER_S[1], self.lock);
        let mut gain = self.gain.ramp();
        let mut locked = self.locked.ramp();
        for frame in block {
            self.locked_for_s += FRAME_S * self.locked.target;
            self.since_beep_s += FRAME_S;
            if self.since_beep_s >= period_s {
                self.since_beep_s = 0.0;
            }
            let beep = note_envelope(self.since_beep_s, BEEP_S, EDGE_S);
            let locked = locked.advance();
            let root = self.root.sine(PITCH_HZ) * lerp(beep, 1.0, locked);
            let sample = (root + self.fifth.sine(FIFTH_HZ) * FIFTH_GAIN * locked) * gain.advance();
            frame[0] += sample;
            frame[1] += sample;
        }
    }
}
