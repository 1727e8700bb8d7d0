//! Drives each kind of motor: turns throttle, boost, speed and damage into revs, load and gain.

use crate::ambience::Motor;
use crate::dsp::{BLOCK_S, Block, Noise, Oscillator, Ramp, Smoothed, lerp};
use crate::piston::{Piston, PistonSpec, RADIAL, V12};
use crate::thruster::Thruster;
use crate::turbine::Turbine;

const IDLE_RPM: f32 = 1_250.0;
const FULL_RPM: f32 = 2_400.0;
const BOOST_RPM: f32 = 380.0;
/// Airspeed spins the propeller faster, as in a dive.
const RPM_PER_MPS: f32 = 1.2;
/// The pitch wanders by up to this share, so that a long cruise is not monotonous.
const WANDER: f32 = 0.012;
/// The share of the motor's full load that only boost reaches.
const BOOST_LOAD: f32 = 0.3;
/// At no load and at full load.
const GAIN: [f32; 2] = [0.17, 0.26];
/// The supercharger's whine.
const WHINE_HZ_PER_RPM: f32 = 0.72;
const WHINE_GAIN: f32 = 0.035;

/// The revs of a twin's engines, as shares of a single engine's. They beat about twice a second.
const TWIN_REVS: [f32; 2] = [0.8, 0.815];
/// Unequal, so that the beat never cancels to nothing.
const TWIN_GAINS: [f32; 2] = [0.8, 0.5];

/// How often a jet or thruster cuts out at full damage, for about how long, and to what gain.
const DROPOUTS_PER_S: f32 = 6.0;
const DROPOUT_S: f32 = 0.07;
const DROPOUT_GAIN: f32 = 0.15;
const DROPOUT_EDGE_S: f32 = 0.012;

/// All but the speed and the wander run from 0 to 1.
#[derive(Clone, Copy)]
pub struct MotorInputs {
    pub throttle: f32,
    pub boost: f32,
    pub speed_mps: f32,
    pub damage: f32,
    /// Drifts slowly between -1 and 1.
    pub wander: f32,
}

impl MotorInputs {
    fn load(self) -> f32 {
        lerp(self.throttle, self.boost, BOOST_LOAD)
    }

    fn detune(self) -> f32 {
        1.0 + WANDER * self.wander
    }

    fn rpm(self) -> f32 {
        let rpm = lerp(IDLE_RPM, FULL_RPM, self.throttle) + self.boost * BOOST_RPM;
        (rpm + self.speed_mps * RPM_PER_MPS) * self.detune()
    }
}

pub enum Powerplant {
    Piston(Supercharged),
    Twin(Box<[Supercharged; 2]>),
    Jet(Turbine, Dropouts),
    Thruster(Thruster, Dropouts),
}

impl Powerplant {
    pub fn new(motor: Motor) -> Self {
        match motor {
            Motor::Piston => Self::Piston(Supercharged::new(&V12, 12)),
            Motor::Twin => {
                Self::Twin(Box::new([1, 2].map(|seed| Supercharged::new(&RADIAL, seed))))
            }
            Motor::Jet => Self::Jet(Turbine::default(), Dropouts::default()),
            Motor::Thruster => Self::Thruster(Thruster::default(), Dropouts::default()),
        }
    }

    pub fn add_to(&mut self, block: &mut Block, inputs: MotorInputs, mut fade: Ramp) {
        let gain = lerp(GAIN[0], GAIN[1], inputs.load());
        let mut add = |next_sample: &mut dyn FnMut() -> f32| {
            for frame in &mut *block {
                let sample = next_sample() * gain * fade.advance();
                frame[0] += sample;
                frame[1] += sample;
            }
        };
        match self {
            Self::Piston(engine) => {
                engine.tune(inputs, 1.0);
                add(&mut || engine.sample());
            }
            Self::Twin(engines) => {
                let [port, starboard] = &mut **engines;
                port.tune(inputs, TWIN_REVS[0]);
                starboard.tune(inputs, TWIN_REVS[1]);
                add(&mut || port.sample() * TWIN_GAINS[0] + starboard.sample() * TWIN_GAINS[1]);
            }
            Self::Jet(turbine, dropouts) => {
                turbine.tune(inputs.throttle, inputs.boost, inputs.detune());
                let mut dropout_gain = dropouts.ramp(inputs.damage);
                add(&mut || turbine.sample() * dropout_gain.advance());
            }
            Self::Thruster(thruster, dropouts) => {
                thruster.tune(inputs.throttle, inputs.boost, inputs.detune());
                let mut dropout_gain = dropouts.ramp(inputs.damage);
                add(&mut || thruster.sample() * dropout_gain.advance());
            }
        }
    }
}

/// A piston engine that whines on boost.
pub struct Supercharged {
    piston: Piston,
    whine: Oscillator,
    whine_hz: f32,
    whine_gain: f32,
}

impl Supercharged {
    fn new(spec: &'static PistonSpec, seed: u32) -> Self {
        let piston = Piston::new(spec, seed);
        Self { piston, whine: Oscillator::default(), whine_hz: 0.0, whine_gain: 0.0 }
    }

    fn tune(&mut self, inputs: MotorInputs, share_of_revs: f32) {
        let rpm = inputs.rpm() * share_of_revs;
        self.piston.tune(rpm, inputs.load(), inputs.damage);
        self.whine_hz = rpm * WHINE_HZ_PER_RPM;
        self.whine_gain = WHINE_GAIN * inputs.boost;
    }

    fn sample(&mut self) -> f32 {
        self.piston.sample() + self.whine.sine(self.whine_hz) * self.whine_gain
    }
}

/// Random drops in gain, which stand for damage in a motor that has no cylinders to misfire.
pub struct Dropouts {
    gain: Smoothed,
    random: Noise,
}

impl Default for Dropouts {
    fn default() -> Self {
        let mut gain = Smoothed::new(DROPOUT_EDGE_S);
        gain.target = 1.0;
        Self { gain, random: Noise(5) }
    }
}

impl Dropouts {
    fn ramp(&mut self, damage: f32) -> Ramp {
        let roll = self.random.unit();
        if self.gain.target == 1.0 {
            if roll < DROPOUTS_PER_S * BLOCK_S * damage * damage {
                self.gain.target = DROPOUT_GAIN;
            }
        } else if roll < BLOCK_S / DROPOUT_S {
            self.gain.target = 1.0;
        }
        self.gain.ramp()
    }
}
