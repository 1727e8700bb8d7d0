//! The pilot's own aircraft: its engine, supercharger and the wind over it.

use super::Engine;
use super::motor::Motor;
use super::signal::{BLOCK_S, Block, Glide, LowPass, Noise, Phase, Resonator, lerp};

const FADE_S: f32 = 0.09;
/// Longer than the slowest video frame, so that a moving throttle is heard as one sweep.
const SPOOL_S: f32 = 0.35;

const IDLE_RPM: f32 = 1_250.0;
const FULL_RPM: f32 = 2_400.0;
const BOOST_RPM: f32 = 380.0;
/// A dive winds the propeller up.
const RPM_PER_MPS: f32 = 1.2;
/// The revs wander by up to this share, so that a long cruise is not one dead note.
const RPM_WANDER: f32 = 0.012;
/// The share of the engine's full load that only boost reaches.
const BOOST_LOAD: f32 = 0.3;
/// At no load and at full load.
const ENGINE_GAIN: [f32; 2] = [0.17, 0.26];
const WHINE_HZ_PER_RPM: f32 = 0.72;
const WHINE_GAIN: f32 = 0.008;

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

pub struct Airframe {
    presence: Glide,
    throttle: Glide,
    boost: Glide,
    speed_mps: Glide,
    damage: Glide,
    gust: Glide,
    motor: Motor,
    whine: Phase,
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
            motor: Motor::default(),
            whine: Phase::default(),
            noise: Noise(7),
            wind: [(); 2].map(|()| (Resonator::default(), LowPass::new(WIND_CUTOFF_HZ))),
        }
    }
}

impl Airframe {
    pub fn set(&mut self, engine: Option<Engine>) {
        self.presence.target = f32::from(engine.is_some());
        // An engine that is lost runs down as it fades.
        let stopped = Engine { throttle: 0.0, boosting: false, speed_mps: 0.0, damage: 0.0 };
        let engine = engine.unwrap_or(stopped);
        self.boost.target = f32::from(engine.boosting);
        for (glide, value, most) in [
            (&mut self.throttle, engine.throttle, 1.0),
            (&mut self.speed_mps, engine.speed_mps, FASTEST_MPS),
            (&mut self.damage, engine.damage, 1.0),
        ] {
            if value.is_finite() {
                glide.target = value.clamp(0.0, most);
            }
        }
    }

    pub fn add_to(&mut self, block: &mut Block) {
        if self.presence.is_silent() {
            return;
        }
        if self.noise.unit() < BLOCK_S / GUST_S {
            self.gust.target = self.noise.sample();
        }
        let (throttle, boost) = (self.throttle.step(), self.boost.step());
        let (speed_mps, gust) = (self.speed_mps.step(), self.gust.step());

        let rpm = lerp(IDLE_RPM, FULL_RPM, throttle) + boost * BOOST_RPM + speed_mps * RPM_PER_MPS;
        let rpm = rpm * (1.0 + RPM_WANDER * gust);
        let load = lerp(throttle, boost, BOOST_LOAD);
        self.motor.tune(rpm, load, self.damage.step());
        let engine_gain = lerp(ENGINE_GAIN[0], ENGINE_GAIN[1], load);

        let airflow = speed_mps / CRUISE_MPS;
        let gusting = 1.0 + GUST_DEPTH * gust;
        let wind_gain = WIND_GAIN * airflow * gusting;
        for (band, _) in &mut self.wind {
            band.tune(lerp(WIND_LOWEST_HZ, WIND_HZ, airflow * gusting), WIND_Q);
        }

        let mut presence = self.presence.ramp();
        for frame in block {
            let presence = presence.advance();
            let whine = self.whine.sine(rpm * WHINE_HZ_PER_RPM) * WHINE_GAIN * boost;
            let engine = self.motor.sample() * engine_gain + whine;
            let mut ear = |side: usize| {
                let (band, soften) = &mut self.wind[side];
                (engine + soften.pass(band.band(self.noise.sample())) * wind_gain) * presence
            };
            frame[0] += ear(0);
            frame[1] += ear(1);
        }
    }
}
