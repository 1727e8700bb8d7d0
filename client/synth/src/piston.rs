//! A piston engine and its propeller: a train of exhaust pulses through resonant pipes.

use crate::signal::{LowPass, Noise, Phase, Resonator, lerp, pulse, saturate};

pub const V12: Build = Build {
    cylinder_strengths: &[1.25, 0.74, 0.62, 0.4, 1.1, 0.82, 0.95, 0.34, 0.58, 0.7, 0.98, 0.42],
    pipes: [(115.0, 1.4, 1.7), (410.0, 2.2, 1.2), (1_250.0, 1.6, 1.1)],
    cutoff_hz: [900.0, 4_200.0],
};
/// Nine big cylinders, which match well enough for a pair of engines to beat clearly.
pub const RADIAL: Build = Build {
    cylinder_strengths: &[1.1, 0.78, 0.92, 0.7, 1.0, 0.84, 0.66, 0.96, 0.8],
    pipes: [(105.0, 1.1, 1.6), (300.0, 2.0, 1.5), (880.0, 1.6, 1.2)],
    cutoff_hz: [700.0, 2_900.0],
};
/// Slow enough for each firing to be heard.
pub const DIESEL: Build = Build {
    cylinder_strengths: &[1.2, 0.7, 1.0, 0.6],
    pipes: [(85.0, 2.0, 1.5), (210.0, 3.0, 4.5), (560.0, 2.0, 4.0)],
    cutoff_hz: [500.0, 1_500.0],
};

/// Four-stroke: each cylinder fires on every other turn.
const FIRINGS_PER_CYLINDER_TURN: f32 = 0.5;
/// Three blades, geared down by half.
const BLADES_PER_TURN: f32 = 1.5;
const PROPELLER_GAIN: f32 = 0.3;
/// The share by which one firing differs from the next in strength, and in length.
const STRENGTH_SCATTER: f32 = 0.16;
const TIMING_SCATTER: f32 = 0.01;
/// At no load and at full load.
const DRIVE: [f32; 2] = [1.0, 2.3];
const RASP: [f32; 2] = [0.35, 0.8];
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

pub struct Build {
    /// In firing order. No two match, which fills the space below the firing note with the growl
    /// of a big engine.
    cylinder_strengths: &'static [f32],
    /// Centre in hertz, Q and gain. They stay put as the revs change, as a real exhaust's do.
    pipes: [(f32, f32, f32); 3],
    /// At no load and at full load.
    cutoff_hz: [f32; 2],
}

pub struct Piston {
    build: &'static Build,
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

impl Piston {
    /// Engines with different seeds misfire at different times.
    pub fn new(build: &'static Build, seed: u32) -> Self {
        Self {
            build,
            turns_hz: 0.0,
            drive: 0.0,
            rasp: 0.0,
            damage: 0.0,
            cylinder: 0,
            strength: build.cylinder_strengths[0],
            pace: 1.0,
            misfires_left: 0,
            firing: Phase::default(),
            blade: Phase::default(),
            noise: Noise(seed),
            pipes: build.pipes.map(|(centre_hz, q, gain)| (Resonator::new(centre_hz, q), gain)),
            knock: Resonator::new(KNOCK_HZ, KNOCK_Q),
            muffler: Resonator::default(),
            rumble: LowPass::new(RUMBLE_CUT_HZ),
        }
    }

    /// `load` and `damage` run from 0 to 1.
    pub fn tune(&mut self, rpm: f32, load: f32, damage: f32) {
        self.turns_hz = rpm / 60.0;
        self.drive = lerp(DRIVE[0], DRIVE[1], load);
        self.rasp = lerp(RASP[0], RASP[1], load);
        self.damage = damage;
        let [idle_hz, full_hz] = self.build.cutoff_hz;
        self.muffler.tune(lerp(idle_hz, full_hz, load), MUFFLER_Q);
    }

    pub fn sample(&mut self) -> f32 {
        let firings = self.build.cylinder_strengths.len() as f32 * FIRINGS_PER_CYLINDER_TURN;
        if self.firing.advance(self.turns_hz * firings * self.pace) {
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
        self.cylinder = (self.cylinder + 1) % self.build.cylinder_strengths.len();
        self.pace = 1.0 + TIMING_SCATTER * self.noise.sample();
        let health = match self.misfires_left {
            0 => 1.0,
            1 => BACKFIRE_STRENGTH,
            _ => MISFIRE_STRENGTH,
        };
        let scatter = 1.0 + STRENGTH_SCATTER * self.noise.sample();
        self.strength = self.build.cylinder_strengths[self.cylinder] * scatter * health;

        if self.misfires_left > 0 {
            self.misfires_left -= 1;
        } else if self.noise.unit() < MISFIRE_CHANCE * self.damage * self.damage {
            self.misfires_left = 2 + (self.noise.unit() * LONGEST_MISFIRE_FIRINGS) as u32;
        }
    }
}
