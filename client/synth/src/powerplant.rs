//! Turns what the pilot asks of each kind of motor into its revs, load and loudness.

use crate::Motor;
use crate::piston::{Build, Piston, RADIAL, V12};
use crate::signal::{BLOCK_S, Block, Glide, Noise, Phase, Ramp, lerp};
use crate::thruster::Thruster;
use crate::turbine::Turbine;

const IDLE_RPM: f32 = 1_250.0;
const FULL_RPM: f32 = 2_400.0;
const BOOST_RPM: f32 = 380.0;
/// A dive winds the propeller up.
const RPM_PER_MPS: f32 = 1.2;
/// The pitch wanders by up to this share, so that a long cruise is not one dead note.
const WANDER: f32 = 0.012;
/// The share of the motor's full load that only boost reaches.
const BOOST_LOAD: f32 = 0.3;
/// At no load and at full load.
const GAIN: [f32; 2] = [0.17, 0.26];
/// The supercharger's.
const WHINE_HZ_PER_RPM: f32 = 0.72;
const WHINE_GAIN: f32 = 0.035;

/// The revs of a twin's engines, as shares of a single's. They beat about twice a second.
const TWIN_REVS: [f32; 2] = [0.8, 0.815];
/// Unequal, so that the beat never cancels to nothing.
const TWIN_GAINS: [f32; 2] = [0.8, 0.5];

/// A wrecked jet or thruster cuts out so often, for about so long, to this share of its gain.
const FALTERS_PER_S: f32 = 6.0;
const FALTER_S: f32 = 0.07;
const FALTER_GAIN: f32 = 0.15;
const FALTER_EDGE_S: f32 = 0.012;

/// All but the speed and the wander run from 0 to 1.
#[derive(Clone, Copy)]
pub struct Demand {
    pub throttle: f32,
    pub boost: f32,
    pub speed_mps: f32,
    pub damage: f32,
    /// From -1 to 1, slowly.
    pub wander: f32,
}

impl Demand {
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
    Jet(Turbine, Falter),
    Thruster(Thruster, Falter),
}

impl Powerplant {
    pub fn new(motor: Motor) -> Self {
        match motor {
            Motor::Piston => Self::Piston(Supercharged::new(&V12, 12)),
            Motor::Twin => {
                Self::Twin(Box::new([1, 2].map(|seed| Supercharged::new(&RADIAL, seed))))
            }
            Motor::Jet => Self::Jet(Turbine::default(), Falter::default()),
            Motor::Thruster => Self::Thruster(Thruster::default(), Falter::default()),
        }
    }

    pub fn add_to(&mut self, block: &mut Block, demand: Demand, mut presence: Ramp) {
        let gain = lerp(GAIN[0], GAIN[1], demand.load());
        let mut add = |next: &mut dyn FnMut() -> f32| {
            for frame in &mut *block {
                let sample = next() * gain * presence.advance();
                frame[0] += sample;
                frame[1] += sample;
            }
        };
        match self {
            Self::Piston(engine) => {
                engine.tune(demand, 1.0);
                add(&mut || engine.sample());
            }
            Self::Twin(engines) => {
                let [port, starboard] = &mut **engines;
                port.tune(demand, TWIN_REVS[0]);
                starboard.tune(demand, TWIN_REVS[1]);
                add(&mut || port.sample() * TWIN_GAINS[0] + starboard.sample() * TWIN_GAINS[1]);
            }
            Self::Jet(turbine, falter) => {
                turbine.tune(demand.throttle, demand.boost, demand.detune());
                let mut health = falter.ramp(demand.damage);
                add(&mut || turbine.sample() * health.advance());
            }
            Self::Thruster(thruster, falter) => {
                thruster.tune(demand.throttle, demand.boost, demand.detune());
                let mut health = falter.ramp(demand.damage);
                add(&mut || thruster.sample() * health.advance());
            }
        }
    }
}

/// A piston engine that whines on boost.
pub struct Supercharged {
    piston: Piston,
    whine: Phase,
    whine_hz: f32,
    whine_gain: f32,
}

impl Supercharged {
    fn new(build: &'static Build, seed: u32) -> Self {
        let piston = Piston::new(build, seed);
        Self { piston, whine: Phase::default(), whine_hz: 0.0, whine_gain: 0.0 }
    }

    fn tune(&mut self, demand: Demand, share_of_revs: f32) {
        let rpm = demand.rpm() * share_of_revs;
        self.piston.tune(rpm, demand.load(), demand.damage);
        (self.whine_hz, self.whine_gain) = (rpm * WHINE_HZ_PER_RPM, WHINE_GAIN * demand.boost);
    }

    fn sample(&mut self) -> f32 {
        self.piston.sample() + self.whine.sine(self.whine_hz) * self.whine_gain
    }
}

/// What damage does to a motor that has no cylinders to misfire.
pub struct Falter {
    gain: Glide,
    dice: Noise,
}

impl Default for Falter {
    fn default() -> Self {
        let mut gain = Glide::new(FALTER_EDGE_S);
        gain.target = 1.0;
        Self { gain, dice: Noise(5) }
    }
}

impl Falter {
    fn ramp(&mut self, damage: f32) -> Ramp {
        let roll = self.dice.unit();
        if self.gain.target == 1.0 {
            if roll < FALTERS_PER_S * BLOCK_S * damage * damage {
                self.gain.target = FALTER_GAIN;
            }
        } else if roll < BLOCK_S / FALTER_S {
            self.gain.target = 1.0;
        }
        self.gain.ramp()
    }
}
