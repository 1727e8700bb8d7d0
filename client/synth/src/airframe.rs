//! The pilot's own aircraft: its motor, its wheels and the air that flows over it.

use crate::motor::{Demand, Powerplant};
use crate::signal::{BLOCK_S, Block, Glide, LowPass, Noise, Phase, Resonator, lerp};
use crate::undercarriage::Undercarriage;
use crate::{Engine, Motor};

const FADE_S: f32 = 0.09;
/// Longer than the slowest video frame, so that a moving throttle is heard as one sweep.
const SPOOL_S: f32 = 0.35;

/// The wind's gain and pitch are given at this speed.
const CRUISE_MPS: f32 = 130.0;
const FASTEST_MPS: f32 = 260.0;
const WIND_GAIN: f32 = 0.14;
const WIND_HZ: f32 = 750.0;
const WIND_LOWEST_HZ: f32 = 200.0;
const WIND_Q: f32 = 0.7;
const WIND_CUTOFF_HZ: f32 = 3_500.0;
const GUST_S: f32 = 0.6;
/// The share by which a gust changes the wind's gain and pitch.
const GUST_DEPTH: f32 = 0.3;

/// The airbrake sheds eddies that shake the airframe. Gain and rate are given at cruising speed.
const BUFFET_GAIN: f32 = 1.1;
const BUFFET_HZ: f32 = 230.0;
const BUFFET_Q: f32 = 0.9;
const FLUTTER_HZ: [f32; 2] = [7.0, 14.0];
const FLUTTER_DEPTH: f32 = 0.75;
/// The share that the airbrake adds to the wind.
const BRAKE_WIND: f32 = 0.5;

pub struct Airframe {
    presence: Glide,
    throttle: Glide,
    boost: Glide,
    speed_mps: Glide,
    damage: Glide,
    gust: Glide,
    airbrake: Glide,
    /// Each with its gain, so that a change of aircraft is a cross-fade.
    motors: [(Motor, Powerplant, Glide); 4],
    undercarriage: Undercarriage,
    buffet: Resonator,
    flutter: Phase,
    noise: Noise,
    /// Each ear has its own noise, which makes the wind surround the engine.
    wind: [(Resonator, LowPass); 2],
}

impl Default for Airframe {
    fn default() -> Self {
        Self {
            presence: Glide::new(FADE_S),
            throttle: Glide::new(SPOOL_S),
            boost: Glide::new(SPOOL_S),
            speed_mps: Glide::new(SPOOL_S),
            damage: Glide::new(FADE_S),
            gust: Glide::new(GUST_S),
            airbrake: Glide::new(FADE_S),
            motors: [Motor::Piston, Motor::Twin, Motor::Jet, Motor::Thruster]
                .map(|motor| (motor, Powerplant::new(motor), Glide::new(FADE_S))),
            undercarriage: Undercarriage::default(),
            buffet: Resonator::new(BUFFET_HZ, BUFFET_Q),
            flutter: Phase::default(),
            noise: Noise(7),
            wind: [(); 2].map(|()| (Resonator::default(), LowPass::new(WIND_CUTOFF_HZ))),
        }
    }
}

impl Airframe {
    pub fn set(&mut self, engine: Option<Engine>) {
        self.presence.target = f32::from(engine.is_some());
        self.boost.target = f32::from(engine.is_some_and(|it| it.boosting));
        self.airbrake.target = f32::from(engine.is_some_and(|it| it.braking && !it.rolling));
        self.undercarriage.set(engine.is_some_and(|it| it.rolling));
        for (motor, _, gain) in &mut self.motors {
            gain.target = f32::from(engine.is_some_and(|it| it.motor == *motor));
        }
        // An engine that is lost runs down as it fades.
        let (throttle, speed_mps, damage) =
            engine.map(|it| (it.throttle, it.speed_mps, it.damage)).unwrap_or_default();
        for (glide, value, most) in [
            (&mut self.throttle, throttle, 1.0),
            (&mut self.speed_mps, speed_mps, FASTEST_MPS),
            (&mut self.damage, damage, 1.0),
        ] {
            if value.is_finite() {
                glide.target = value.clamp(0.0, most);
            }
        }
    }

    pub fn add_to(&mut self, block: &mut Block) {
        if self.noise.unit() < BLOCK_S / GUST_S {
            self.gust.target = self.noise.sample();
        }
        let demand = Demand {
            throttle: self.throttle.step(),
            boost: self.boost.step(),
            speed_mps: self.speed_mps.step(),
            damage: self.damage.step(),
            wander: self.gust.step(),
        };
        for (_, powerplant, gain) in &mut self.motors {
            if !gain.is_silent() {
                powerplant.add_to(block, demand, gain.ramp());
            }
        }
        self.undercarriage.add_to(block, demand.speed_mps);
        let airflow = demand.speed_mps / CRUISE_MPS;
        if !self.presence.is_silent() {
            self.add_wind(block, airflow);
        }
        if !self.airbrake.is_silent() {
            self.add_buffet(block, airflow);
        }
    }

    fn add_wind(&mut self, block: &mut Block, airflow: f32) {
        let gusting = airflow * (1.0 + GUST_DEPTH * self.gust.value);
        let gain = WIND_GAIN * gusting * (1.0 + BRAKE_WIND * self.airbrake.value);
        for (band, _) in &mut self.wind {
            band.tune(lerp(WIND_LOWEST_HZ, WIND_HZ, gusting), WIND_Q);
        }
        let mut presence = self.presence.ramp();
        for frame in block {
            let gain = gain * presence.advance();
            for (sample, (band, soften)) in frame.iter_mut().zip(&mut self.wind) {
                *sample += soften.pass(band.band(self.noise.sample())) * gain;
            }
        }
    }

    fn add_buffet(&mut self, block: &mut Block, airflow: f32) {
        let flutter_hz = lerp(FLUTTER_HZ[0], FLUTTER_HZ[1], airflow);
        let gain = BUFFET_GAIN * airflow.min(1.0);
        let mut airbrake = self.airbrake.ramp();
        for frame in block {
            let shake = 1.0 + FLUTTER_DEPTH * self.flutter.sine(flutter_hz);
            let sample = self.buffet.low(self.noise.sample()) * shake * gain * airbrake.advance();
            frame[0] += sample;
            frame[1] += sample;
        }
    }
}
