//! A V12 and its propeller: a train of exhaust pulses through resonant pipes.

use super::signal::{LowPass, Noise, Phase, Resonator, lerp, saturate};

/// In firing order. The banks alternate and no two cylinders match, which fills the space below
/// the firing note with the growl of a big engine.
const CYLINDER_STRENGTHS: [f32; 12] =
    [1.25, 0.74, 0.62, 0.4, 1.1, 0.82, 0.95, 0.34, 0.58, 0.7, 0.98, 0.42];
const FIRINGS_PER_TURN: f32 = 6.0;
/// Three blades, geared down by half.
const BLADES_PER_TURN: f32 = 1.5;
const PROPELLER_GAIN: f32 = 0.3;
/// The share by which one firing differs from the next in strength, and in length.
const STRENGTH_SCATTER: f32 = 0.16;
const TIMING_SCATTER: f32 = 0.01;
/// Centre in hertz, Q and gain. They stay put as the revs change, as a real exhaust's do.
const PIPES: [(f32, f32, f32); 3] = [(115.0, 1.4, 1.7), (410.0, 2.2, 1.2), (1_250.0, 1.6, 1.1)];
/// At no load and at full load.
const DRIVE: [f32; 2] = [1.0, 2.3];
const RASP: [f32; 2] = [0.35, 0.8];
const CUTOFF_HZ: [f32; 2] = [900.0, 4_200.0];
const MUFFLER_Q: f32 = 0.6;
const RUMBLE_CUT_HZ: f32 = 25.0;
/// A wrecked engine cuts out on this share of its firings, for up to so many, then backfires.
const MISFIRE_CHANCE: f32 = 0.025;
const LONGEST_MISFIRE_FIRINGS: f32 = 22.0;
const MISFIRE_STRENGTH: f32 = 0.12;
const BACKFIRE_STRENGTH: f32 = 2.6;
/// One cylinder of a damaged engine knocks.
const KNOCK_HZ: f32 = 1_900.0;
const KNOCK_Q: f32 = 4.0;
const KNOCK_GAIN: f32 = 2.2;
/// The rest tick faintly, which also keeps the knock's filter from decaying to slow denormals.
const TICK_GAIN: f32 = 0.08;

pub struct Motor {
    turns_hz: f32,
    drive: f32,
    rasp: f32,
    damage: f32,
    cylinder: usize,
    strength: f32,
    pace: f32,
    misfires_left: u32,
    firing: Phase,
    blade: Phase,
    noise: Noise,
    pipes: [(Resonator, f32); 3],
    knock: Resonator,
    muffler: Resonator,
    rumble: LowPass,
}

impl Default for Motor {
    fn default() -> Self {
        Self {
            turns_hz: 0.0,
            drive: 0.0,
            rasp: 0.0,
            damage: 0.0,
            cylinder: 0,
            strength: CYLINDER_STRENGTHS[0],
            pace: 1.0,
            misfires_left: 0,
            firing: Phase::default(),
            blade: Phase::default(),
            noise: Noise(12),
            pipes: PIPES.map(|(centre_hz, q, gain)| (Resonator::new(centre_hz, q), gain)),
            knock: Resonator::new(KNOCK_HZ, KNOCK_Q),
            muffler: Resonator::default(),
            rumble: LowPass::new(RUMBLE_CUT_HZ),
        }
    }
}

impl Motor {
    /// `load` and `damage` run from 0 to 1.
    pub fn tune(&mut self, rpm: f32, load: f32, damage: f32) {
        self.turns_hz = rpm / 60.0;
        self.drive = lerp(DRIVE[0], DRIVE[1], load);
        self.rasp = lerp(RASP[0], RASP[1], load);
        self.damage = damage;
        self.muffler.tune(lerp(CUTOFF_HZ[0], CUTOFF_HZ[1], load), MUFFLER_Q);
    }

    pub fn sample(&mut self) -> f32 {
        if self.firing.advance(self.turns_hz * FIRINGS_PER_TURN * self.pace) {
            self.fire();
        }
        self.blade.advance(self.turns_hz * BLADES_PER_TURN);

        let puff = pulse(self.firing.0) * self.strength;
        let turbulence = puff * self.noise.sample();
        let exhaust = puff + turbulence * self.rasp;
        let mut sound = pulse(self.blade.0) * PROPELLER_GAIN;
        for (pipe, gain) in &mut self.pipes {
            sound += pipe.band(exhaust) * *gain;
        }
        let knock = TICK_GAIN + if self.cylinder == 0 { self.damage * KNOCK_GAIN } else { 0.0 };
        let sound = saturate(sound * self.drive) + self.knock.band(turbulence * knock);
        self.muffler.low(sound - self.rumble.pass(sound))
    }

    fn fire(&mut self) {
        self.cylinder = (self.cylinder + 1) % CYLINDER_STRENGTHS.len();
        self.pace = 1.0 + TIMING_SCATTER * self.noise.sample();
        let health = match self.misfires_left {
            0 => 1.0,
            1 => BACKFIRE_STRENGTH,
            _ => MISFIRE_STRENGTH,
        };
        let scatter = 1.0 + STRENGTH_SCATTER * self.noise.sample();
        self.strength = CYLINDER_STRENGTHS[self.cylinder] * scatter * health;

        if self.misfires_left > 0 {
            self.misfires_left -= 1;
        } else if self.noise.unit() < MISFIRE_CHANCE * self.damage * self.damage {
            self.misfires_left = 2 + (self.noise.unit() * LONGEST_MISFIRE_FIRINGS) as u32;
        }
    }
}

/// Rises fast to about 1 and dies away. It starts and ends at zero, so it barely aliases.
#[inline]
fn pulse(phase: f32) -> f32 {
    let fall = (1.0 - phase) * (1.0 - phase);
    17.6 * phase * fall * fall * fall
}
