//! The echo under a bridge or inside an arch.
//!
//! Sound is let into four delay lines while the listener is enclosed. They feed one another, so it
//! rings on after a fly-through that lasts only a fraction of a second.

use crate::dsp::{BLOCK_S, Block, FRAME_S, LowPass, Ramp, flush_to_zero};

/// From 37 to 113 ms, as from walls 6 to 19 m away. They are primes, so their echoes never coincide.
const LINE_FRAMES: [usize; 4] = [1_637, 2_591, 3_671, 4_987];
/// The echo falls to 1/e in this time.
const DECAY_S: f32 = 0.42;
/// Each reflection loses what is above this.
const WALL_CUTOFF_HZ: f32 = 3_200.0;
const GAIN: f32 = 0.85;
/// How quickly sound is let in, for how long after the last enclosure, and how quickly it is shut out.
const OPEN_S: f32 = 0.01;
const HOLD_S: f32 = 0.25;
const CLOSE_S: f32 = 0.1;
/// After this long without input the echo is 80 dB down, and is no longer computed.
const RING_S: f32 = 9.2 * DECAY_S;

pub struct Echo {
    lines: [DelayLine; 4],
    enclosure: f32,
    /// The greatest recent enclosure, and for how much longer it counts.
    held: f32,
    hold_left_s: f32,
    /// The share of the sound that goes into the lines.
    send: f32,
    ring_left_s: f32,
}

impl Default for Echo {
    fn default() -> Self {
        Self {
            lines: LINE_FRAMES.map(DelayLine::new),
            enclosure: 0.0,
            held: 0.0,
            hold_left_s: 0.0,
            send: 0.0,
            ring_left_s: 0.0,
        }
    }
}

impl Echo {
    pub fn set(&mut self, enclosure: f32) {
        if enclosure.is_finite() {
            self.enclosure = enclosure.clamp(0.0, 1.0);
        }
    }

    /// Adds the block's echo to it.
    pub fn apply(&mut self, block: &mut Block) {
        let mut send = self.step_send();
        self.ring_left_s = if self.send > 0.0 { RING_S } else { self.ring_left_s - BLOCK_S };
        if self.ring_left_s <= 0.0 {
            return;
        }
        for frame in block {
            let input = (frame[0] + frame[1]) / 2.0 * send.advance();
            let [a, b, c, d] = self.lines.each_mut().map(DelayLine::read);
            // A Hadamard matrix, which spreads each line over all four and keeps their energy.
            let mixed = [a + b + c + d, a - b + c - d, a + b - c - d, a - b - c + d];
            for (line, feedback) in self.lines.iter_mut().zip(mixed) {
                line.write(input + feedback / 2.0);
            }
            frame[0] += (a + d) * GAIN;
            frame[1] += (b + c) * GAIN;
        }
    }

    fn step_send(&mut self) -> Ramp {
        self.hold_left_s -= BLOCK_S;
        if self.enclosure >= self.held || self.hold_left_s <= 0.0 {
            self.held = self.enclosure;
            self.hold_left_s = HOLD_S;
        }
        let before = self.send;
        let time_s = if self.held > before { OPEN_S } else { CLOSE_S };
        self.send = flush_to_zero(before + (self.held - before) * BLOCK_S / time_s);
        Ramp::new(before, self.send)
    }
}

struct DelayLine {
    samples: Vec<f32>,
    cursor: usize,
    /// What is left of a sound after one trip along the line.
    gain: f32,
    wall: LowPass,
}

impl DelayLine {
    fn new(frames: usize) -> Self {
        Self {
            samples: vec![0.0; frames],
            cursor: 0,
            gain: (-(frames as f32) * FRAME_S / DECAY_S).exp(),
            wall: LowPass::new(WALL_CUTOFF_HZ),
        }
    }

    #[inline]
    fn read(&mut self) -> f32 {
        self.samples[self.cursor] * self.gain
    }

    #[inline]
    fn write(&mut self, sample: f32) {
        // The offset is inaudible, and keeps the filter out of denormal numbers.
        self.samples[self.cursor] = flush_to_zero(self.wall.process(sample + 1e-12));
        self.cursor = if self.cursor + 1 == self.samples.len() { 0 } else { self.cursor + 1 };
    }
}
