//! The pilot's own aircraft: its motor, its wheels and the air that flows over it.

use crate::ambience::{Engine, Motor};
use crate::dsp::{BLOCK_S, Block, LowPass, Noise, Oscillator, ResonantFilter, Smoothed, lerp};
use crate::powerplant::{MotorInputs, Powerplant};
use crate::undercarriage::Undercarriage;

const FADE_S: f32 = 0.09;
/// The smoothing of throttle, boost and speed. It is longer than the slowest video frame, so that a
/// moving throttle is heard as one sweep.
const SPOOL_S: f32 = 0.35;

/// The wind's gain and pitch are given at this speed.
const CRUISE_MPS: f32 = 130.0;
const MAX_SPEED_MPS: f32 = 260.0;
const WIND_GAIN: f32 = 0.14;
const WIND_HZ: f32 = 750.0;
const WIND_LOWEST_HZ: f32 = 200.0;
const WIND_Q: f32 = 0.7;
const WIND_CUTOFF_HZ: f32 = 3_500.0;
/// The mean time between gusts, and how long each takes to build.
const GUST_S: f32 = 0.6;
/// The share by which a gust changes the wind's gain and pitch.
const GUST_DEPTH: f32 = 0.3;

/// The airbrake sheds eddies that shake the airframe. Gain and rate are given at cruising speed.
const BUFFET_GAIN: f32 = 1.1;
const BUFFET_HZ: f32 = 230.0;
const BUFFET_Q: f32 = 0.9;
/// The buffet's tremolo, at rest and at cruising speed.
const FLUTTER_HZ: [f32; 2] = [7.0, 14.0];
const FLUTTER_DEPTH: f32 = 0.75;
/// The share that the airbrake adds to the wind.
const BRAKE_WIND: f32 = 0.5;

pub struct Airframe {
    /// 1 while the pilot has an aircraft, and otherwise 0.
    presence: Smoothed,
    throttle: Smoothed,
    boost: Smoothed,
    speed_mps: Smoothed,
    damage: Smoothed,
    gust: Smoothed,
    airbrake: Smoothed,
    /// Each kind of motor has its own gain, so that a change of aircraft is a cross-fade.
    motors: [(Motor, Powerplant, Smoothed); 4],
    undercarriage: Undercarriage,
    buffet: ResonantFilter,
    flutter: Oscillator,
    noise: Noise,
    /// Each channel has its own noise, so that the wind sounds wide around the centred engine.
    wind: [(ResonantFilter, LowPass); 2],
}

impl Default for Airframe {
    fn default() -> Self {
        Self {
            presence: Smoothed::new(FADE_S),
            throttle: Smoothed::new(SPOOL_S),
            boost: Smoothed::new(SPOOL_S),
            speed_mps: Smoothed::new(SPOOL_S),
            damage: Smoothed::new(FADE_S),
            gust: Smoothed::new(GUST_S),
            airbrake: Smoothed::new(FADE_S),
            motors: [Motor::Piston, Motor::Twin, Motor::Jet, Motor::Thruster]
                .map(|motor| (motor, Powerplant::new(motor), Smoothed::new(FADE_S))),
            undercarriage: Undercarriage::default(),
            buffet: ResonantFilter::new(BUFFET_HZ, BUFFET_Q),
            flutter: Oscillator::default(),
            noise: Noise(7),
            wind: [(); 2].map(|()| (ResonantFilter::default(), LowPass::new(WIND_CUTOFF_HZ))),
        }
    }
}

impl Airframe {
    pub fn set(&mut self, engine: Option<Engine>) {
        self.presence.target = f32::from(engine.is_some());
        self.boost.target = f32::from(engine.is_some_and(|engine| engine.boosting));
        self.airbrake.target =
            f32::from(engine.is_some_and(|engine| engine.braking && !engine.rolling));
        self.undercarriage.set(engine.is_some_and(|engine| engine.rolling));
        for (motor, _, gain) in &mut self.motors {
            gain.target = f32::from(engine.is_some_and(|engine| engine.motor == *motor));
        }
        // When the aircraft is lost these fall to zero, so the engine runs down as it fades out.
        let (throttle, speed_mps, damage) = engine
            .map(|engine| (engine.throttle, engine.speed_mps, engine.damage))
            .unwrap_or_default();
        for (parameter, value, max) in [
            (&mut self.throttle, throttle, 1.0),
            (&mut self.speed_mps, speed_mps, MAX_SPEED_MPS),
            (&mut self.damage, damage, 1.0),
        ] {
            if value.is_finite() {
                parameter.target = value.clamp(0.0, max);
            }
        }
    }

    pub fn add_to(&mut self, block: &mut Block) {
        if self.noise.unit() < BLOCK_S / GUST_S {
            self.gust.target = self.noise.sample();
        }
        let inputs = MotorInputs {
            throttle: self.throttle.step(),
            boost: self.boost.step(),
            speed_mps: self.speed_mps.step(),
            damage: self.damage.step(),
            wander: self.gust.step(),
        };
        for (_, powerplant, gain) in &mut self.motors {
            if !gain.is_silent() {
                powerplant.add_to(block, inputs, gain.ramp());
            }
        }
        self.undercarriage.add_to(block, inputs.speed_mps);
        let airflow = inputs.speed_mps / CRUISE_MPS;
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
            for (sample, (band, low_pass)) in frame.iter_mut().zip(&mut self.wind) {
                *sample += low_pass.process(band.band_pass(self.noise.sample())) * gain;
            }
        }
    }

    fn add_buffet(&mut self, block: &mut Block, airflow: f32) {
        let flutter_hz = lerp(FLUTTER_HZ[0], FLUTTER_HZ[1], airflow);
        let gain = BUFFET_GAIN * airflow.min(1.0);
        let mut airbrake = self.airbrake.ramp();
        for frame in block {
            let shake = 1.0 + FLUTTER_DEPTH * self.flutter.sine(flutter_hz);
            let sample =
                self.buffet.low_pass(self.noise.sample()) * shake * gain * airbrake.advance();
            frame[0] += sample;
            frame[1] += sample;
        }
    }
}
