//! The cockpit's warning tones, each with its own pitch and rhythm.

use crate::ambience::Warning;
use crate::dsp::{Block, FRAME_S, Oscillator, Smoothed, lerp, note_envelope};

const FADE_S: f32 = 0.008;
/// Every note fades in and out over this time, so that none clicks.
const EDGE_S: f32 = 0.012;
/// The pilot has noticed a warning that stays on, so it falls to this share of its gain.
const SETTLED_GAIN: f32 = 0.6;
const SETTLING_S: f32 = 6.0;

/// A low, quick, reedy pulse.
const STALL: Tone = Tone {
    period_s: 0.22,
    gain: 0.17,
    settles: true,
    third_harmonic: 0.4,
    notes: &[Note { start_s: 0.0, length_s: 0.13, pitch_hz: [494.0, 494.0], fade: 0.2 }],
};
/// Two rising whoops, which say "pull up".
const TERRAIN: Tone = Tone {
    period_s: 0.95,
    gain: 0.21,
    settles: true,
    third_harmonic: 0.18,
    notes: &[
        Note { start_s: 0.0, length_s: 0.24, pitch_hz: [560.0, 1_120.0], fade: 0.0 },
        Note { start_s: 0.3, length_s: 0.24, pitch_hz: [560.0, 1_120.0], fade: 0.0 },
    ],
};
/// A slow, falling chime.
const BOUNDARY: Tone = Tone {
    period_s: 1.6,
    gain: 0.23,
    settles: true,
    third_harmonic: 0.06,
    notes: &[
        Note { start_s: 0.0, length_s: 0.3, pitch_hz: [880.0, 880.0], fade: 0.7 },
        Note { start_s: 0.3, length_s: 0.6, pitch_hz: [698.5, 698.5], fade: 1.0 },
    ],
};
/// A high, fast warble with no rest.
const MISSILE: Tone = Tone {
    period_s: 0.17,
    gain: 0.2,
    settles: false,
    third_harmonic: 0.14,
    notes: &[
        Note { start_s: 0.0, length_s: 0.085, pitch_hz: [1_661.0, 1_661.0], fade: 0.0 },
        Note { start_s: 0.085, length_s: 0.085, pitch_hz: [1_319.0, 1_319.0], fade: 0.0 },
    ],
};
/// Three buzzing pips, like a radar sweeping past.
const LOCKED: Tone = Tone {
    period_s: 0.8,
    gain: 0.18,
    settles: true,
    third_harmonic: 0.3,
    notes: &[
        Note { start_s: 0.0, length_s: 0.075, pitch_hz: [988.0, 988.0], fade: 0.1 },
        Note { start_s: 0.115, length_s: 0.075, pitch_hz: [988.0, 988.0], fade: 0.1 },
        Note { start_s: 0.23, length_s: 0.075, pitch_hz: [988.0, 988.0], fade: 0.1 },
    ],
};

struct Tone {
    period_s: f32,
    gain: f32,
    /// Whether it falls to `SETTLED_GAIN`. False for a danger that grows for as long as it lasts.
    settles: bool,
    /// The gain of the third harmonic, which makes the tone reedy.
    third_harmonic: f32,
    notes: &'static [Note],
}

struct Note {
    start_s: f32,
    length_s: f32,
    /// At its start and at its end.
    pitch_hz: [f32; 2],
    /// The share of its gain that it loses by its end.
    fade: f32,
}

pub struct Warnings {
    wanted: Option<Warning>,
    /// Lags `wanted` while the old tone fades.
    sounding: Option<Warning>,
    gain: Smoothed,
    age_s: f32,
    /// Runs through one cycle for each repeat of the tone's pattern.
    pattern: Oscillator,
    oscillator: Oscillator,
}

impl Default for Warnings {
    fn default() -> Self {
        Self::starting(None)
    }
}

impl Warnings {
    fn starting(warning: Option<Warning>) -> Self {
        Self {
            wanted: warning,
            sounding: warning,
            gain: Smoothed::new(FADE_S),
            age_s: 0.0,
            pattern: Oscillator::default(),
            oscillator: Oscillator::default(),
        }
    }

    pub fn set(&mut self, warning: Option<Warning>) {
        self.wanted = warning;
    }

    pub fn add_to(&mut self, block: &mut Block) {
        if self.sounding != self.wanted && self.gain.value == 0.0 {
            *self = Self::starting(self.wanted);
        }
        let tone = match self.sounding {
            None => return,
            Some(Warning::Stall) => &STALL,
            Some(Warning::Terrain) => &TERRAIN,
            Some(Warning::Boundary) => &BOUNDARY,
            Some(Warning::Missile) => &MISSILE,
            Some(Warning::Locked) => &LOCKED,
        };
        let settling = if tone.settles { (self.age_s / SETTLING_S).min(1.0) } else { 0.0 };
        let settled = lerp(1.0, SETTLED_GAIN, settling);
        self.gain.target = if self.sounding == self.wanted { tone.gain * settled } else { 0.0 };
        let mut gain = self.gain.ramp();
        for frame in block {
            let sample = self.sample(tone) * gain.advance();
            frame[0] += sample;
            frame[1] += sample;
        }
    }

    fn sample(&mut self, tone: &Tone) -> f32 {
        self.age_s += FRAME_S;
        self.pattern.advance(1.0 / tone.period_s);
        for note in tone.notes {
            let elapsed_s = self.pattern.phase * tone.period_s - note.start_s;
            if (0.0..note.length_s).contains(&elapsed_s) {
                let progress = elapsed_s / note.length_s;
                let edge = note_envelope(elapsed_s, note.length_s, EDGE_S);
                let sine = self.oscillator.sine(lerp(note.pitch_hz[0], note.pitch_hz[1], progress));
                // sin 3x = 3 sin x - 4 sin^3 x
                let third = sine * (3.0 - 4.0 * sine * sine);
                let envelope = edge * (1.0 - note.fade * progress);
                return (sine + third * tone.third_harmonic) * envelope;
            }
        }
        0.0
    }
}
