//! A piston engine and its propeller: a train of exhaust pulses through resonant pipes.

use crate::dsp::{LowPass, Noise, Oscillator, ResonantFilter, lerp, pulse, saturate};

pub const V12: PistonSpec = PistonSpec {
    cylinder_strengths: &[1.25, 0.74, 0.62, 0.4, 1.1, 0.82, 0.95, 0.34, 0.58, 0.7, 0.98, 0.42],
    pipes: [(115.0, 1.4, 1.7), (410.0, 2.2, 1.2), (1_250.0, 1.6, 1.1)],
    cutoff_hz: [900.0, 4_200.0],
};
/// Nine big cylinders, which match well enough for a pair of engines to beat clearly.
pub const RADIAL: PistonSpec = PistonSpec {
    cylinder_strengths: &[1.1, 0.78, 0.92, 0.7, 1.0, 0.84, 0.66, 0.96, 0.8],
    pipes: [(105.0, 1.1, 1.6), (300.0, 2.0, 1.5), (880.0, 1.6, 1.2)],
    cutoff_hz: [700.0, 2_900.0],
};
/// Slow enough for each firing to be heard.
pub const DIESEL: PistonSpec = PistonSpec {
    cylinder_strengths: &[1.2, 0.7, 1.0, 0.6],
    pipes: [(85.0, 2.0, 1.5), (210.0, 3.0, 4.5), (560.0, 2.0, 4.0)],
    cutoff_hz: [500.0, 1_500.0],
};

/// Four-stroke: each cylinder fires on every other revolution.
const FIRINGS_PER_CYLINDER_REV: f32 = 0.5;
/// Three blades, geared down by half.
const BLADES_PER_REV: f32 = 1.5;
const PROPELLER_GAIN: f32 = 0.3;
/// The share by which one firing differs from the next in strength, and in length.
const STRENGTH_JITTER: f32 = 0.16;
const TIMING_JITTER: f32 = 0.01;
/// The gain into the soft clipper, at no load and at full load.
const DRIVE: [f32; 2] = [1.0, 2.3];
/// The gain of the noise in each exhaust pulse, at no load and at full load.
const RASP: [f32; 2] = [0.35, 0.8];
const MUFFLER_Q: f32 = 0.6;
const RUMBLE_CUT_HZ: f32 = 25.0;
/// At full damage, each firing has this chance of starting a run of misfires, which ends in a
/// backfire.
const MISFIRE_CHANCE: f32 = 0.025;
const MAX_MISFIRE_FIRINGS: f32 = 22.0;
const MISFIRE_STRENGTH: f32 = 0.12;
const BACKFIRE_STRENGTH: f32 = 2.6;
/// One cylinder of a damaged engine knocks.
const KNOCK_HZ: f32 = 1_900.0;
const KNOCK_Q: f32 = 4.0;
const KNOCK_GAIN: f32 = 2.2;
/// Every cylinder ticks faintly, which also keeps the knock's filter from decaying to slow
/// denormals.
const TICK_GAIN: f32 = 0.08;

/// What makes one model of engine sound different from another.
pub struct PistonSpec {
    /// In firing order. They are all different, which adds subharmonics of the firing frequency:
    /// the growl of a big engine.
    cylinder_strengths: &'static [f32],
    /// The exhaust's resonances: centre in hertz, Q and gain. As in a real exhaust, they do not
    /// move with the revs.
    pipes: [(f32, f32, f32); 3],
    /// The muffler's cutoff, at no load and at full load.
    cutoff_hz: [f32; 2],
}

pub struct Piston {
    spec: &'static PistonSpec,
    revs_hz: f32,
    drive: f32,
    rasp: f32,
    damage: f32,
    /// The cylinder that is firing, with the strength and the random change of rate of this firing.
    cylinder: usize,
    strength: f32,
    rate_jitter: f32,
    misfires_left: u32,
    firing: Oscillator,
    blade: Oscillator,
    noise: Noise,
    pipes: [(ResonantFilter, f32); 3],
    knock: ResonantFilter,
    muffler: ResonantFilter,
    rumble: LowPass,
}

impl Piston {
    /// Engines with different seeds misfire at different times.
    pub fn new(spec: &'static PistonSpec, seed: u32) -> Self {
        Self {
            spec,
            revs_hz: 0.0,
            drive: 0.0,
            rasp: 0.0,
            damage: 0.0,
            cylinder: 0,
            strength: spec.cylinder_strengths[0],
            rate_jitter: 1.0,
            misfires_left: 0,
            firing: Oscillator::default(),
            blade: Oscillator::default(),
            noise: Noise(seed),
            pipes: spec.pipes.map(|(centre_hz, q, gain)| (ResonantFilter::new(centre_hz, q), gain)),
            knock: ResonantFilter::new(KNOCK_HZ, KNOCK_Q),
            muffler: ResonantFilter::default(),
            rumble: LowPass::new(RUMBLE_CUT_HZ),
        }
    }

    /// `load` and `damage` run from 0 to 1.
    pub fn tune(&mut self, rpm: f32, load: f32, damage: f32) {
        self.revs_hz = rpm / 60.0;
        self.drive = lerp(DRIVE[0], DRIVE[1], load);
        self.rasp = lerp(RASP[0], RASP[1], load);
        self.damage = damage;
        let [idle_hz, full_hz] = self.spec.cutoff_hz;
        self.muffler.tune(lerp(idle_hz, full_hz, load), MUFFLER_Q);
    }

    pub fn sample(&mut self) -> f32 {
        let firings_per_rev = self.spec.cylinder_strengths.len() as f32 * FIRINGS_PER_CYLINDER_REV;
        if self.firing.advance(self.revs_hz * firings_per_rev * self.rate_jitter) {
            self.fire();
        }
        self.blade.advance(self.revs_hz * BLADES_PER_REV);

        let puff = pulse(self.firing.phase) * self.strength;
        let turbulence = puff * self.noise.sample();
        let exhaust = puff + turbulence * self.rasp;
        let mut sound = pulse(self.blade.phase) * PROPELLER_GAIN;
        for (pipe, gain) in &mut self.pipes {
            sound += pipe.band_pass(exhaust) * *gain;
        }
        let knock = TICK_GAIN + if self.cylinder == 0 { self.damage * KNOCK_GAIN } else { 0.0 };
        let sound = saturate(sound * self.drive) + self.knock.band_pass(turbulence * knock);
        self.muffler.low_pass(sound - self.rumble.process(sound))
    }

    fn fire(&mut self) {
        self.cylinder = (self.cylinder + 1) % self.spec.cylinder_strengths.len();
        self.rate_jitter = 1.0 + TIMING_JITTER * self.noise.sample();
        let combustion = match self.misfires_left {
            0 => 1.0,
            1 => BACKFIRE_STRENGTH,
            _ => MISFIRE_STRENGTH,
        };
        let jitter = 1.0 + STRENGTH_JITTER * self.noise.sample();
        self.strength = self.spec.cylinder_strengths[self.cylinder] * jitter * combustion;

        if self.misfires_left > 0 {
            self.misfires_left -= 1;
        } else if self.noise.unit() < MISFIRE_CHANCE * self.damage * self.damage {
            self.misfires_left = 2 + (self.noise.unit() * MAX_MISFIRE_FIRINGS) as u32;
        }
    }
}
