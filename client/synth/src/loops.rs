//! A recorded loop of each thing that flies by. Playing one faster moves its resonances too, as
//! the Doppler effect does.

use std::sync::LazyLock;

use crate::piston::{Build, DIESEL, Piston, RADIAL, V12};
use crate::placement::Reach;
use crate::signal::{Noise, Phase, Resonator, saturate};
use crate::thruster::Thruster;
use crate::turbine::Turbine;
use crate::{Motor, SAMPLE_RATE, Source, placement};

/// Two seconds, so that any multiple of half a hertz meets itself at the seam.
pub const DRONE_FRAMES: usize = 2 * SAMPLE_RATE as usize;
const SEAM_FRAMES: usize = 2_048;

const PISTON_RPM: f32 = 2_450.0;
/// Their firings beat four and a half times a second, which is heard within one pass.
const TWIN_RPM: [f32; 2] = [2_000.0, 2_060.0];
const AIRSHIP_RPM: [f32; 2] = [840.0, 870.0];
const PISTON_LOAD: f32 = 0.9;
const JET_AFTERBURNER: f32 = 0.2;

/// A rocket's hiss and the shriek of its fins: centre in hertz, Q and gain.
const MISSILE_BANDS: [(f32, f32, f32); 3] =
    [(420.0, 0.8, 1.2), (2_100.0, 30.0, 4.5), (3_400.0, 1.2, 1.0)];

/// Two tones that waver together, like a theremin, over a hum: pitch in hertz and gain.
const SAUCER_TONES: [(f32, f32); 3] = [(620.0, 1.0), (933.0, 0.35), (155.0, 0.5)];
const SAUCER_WAVER_HZ: f32 = 6.5;
const SAUCER_WAVER: f32 = 0.07;

pub struct Drone {
    /// The last frame repeats the first, for interpolation.
    pub recording: Vec<f32>,
    pub reach: Reach,
    /// How much air it tears as it passes, beside an aircraft's 1.
    pub rush: f32,
}

pub struct Drones {
    piston: Drone,
    twin: Drone,
    jet: Drone,
    thruster: Drone,
    missile: Drone,
    airship: Drone,
    saucer: Drone,
}

pub fn drone(source: Source) -> &'static Drone {
    let drones = drones();
    match source {
        Source::Aircraft(Motor::Piston) => &drones.piston,
        Source::Aircraft(Motor::Twin) => &drones.twin,
        Source::Aircraft(Motor::Jet) => &drones.jet,
        Source::Aircraft(Motor::Thruster) => &drones.thruster,
        Source::Missile => &drones.missile,
        Source::Airship => &drones.airship,
        Source::Saucer => &drones.saucer,
    }
}

pub fn drones() -> &'static Drones {
    static DRONES: LazyLock<Drones> = LazyLock::new(|| {
        let aircraft = |recording| Drone { recording, reach: placement::AIRCRAFT, rush: 1.0 };
        Drones {
            piston: aircraft(record(pistons(&V12, [PISTON_RPM]), 0.45)),
            twin: aircraft(record(pistons(&RADIAL, TWIN_RPM), 0.48)),
            jet: aircraft(record(jet(), 0.45)),
            thruster: Drone { rush: 0.5, ..aircraft(record(thruster(), 0.42)) },
            missile: Drone {
                recording: record(missile(), 0.36),
                reach: placement::MISSILE,
                rush: 0.7,
            },
            airship: Drone {
                recording: record(pistons(&DIESEL, AIRSHIP_RPM), 0.34),
                reach: placement::AIRSHIP,
                rush: 0.4,
            },
            saucer: Drone {
                recording: record(saucer(), 0.24),
                reach: placement::SAUCER,
                rush: 0.15,
            },
        }
    });
    &DRONES
}

fn pistons<const COUNT: usize>(build: &'static Build, rpm: [f32; COUNT]) -> impl FnMut() -> f32 {
    let mut engines: [_; COUNT] = std::array::from_fn(|i| {
        let mut engine = Piston::new(build, 12 + i as u32);
        engine.tune(rpm[i], PISTON_LOAD, 0.0);
        engine
    });
    move || engines.iter_mut().map(Piston::sample).sum()
}

fn jet() -> impl FnMut() -> f32 {
    let mut turbine = Turbine::default();
    turbine.tune(1.0, JET_AFTERBURNER, 1.0);
    move || turbine.sample()
}

fn thruster() -> impl FnMut() -> f32 {
    let mut thruster = Thruster::default();
    thruster.tune(1.0, 0.0, 1.0);
    move || thruster.sample()
}

fn missile() -> impl FnMut() -> f32 {
    let mut bands = MISSILE_BANDS.map(|(centre_hz, q, gain)| (Resonator::new(centre_hz, q), gain));
    let mut noise = Noise(51);
    move || saturate(bands.iter_mut().map(|(band, gain)| band.band(noise.sample()) * *gain).sum())
}

fn saucer() -> impl FnMut() -> f32 {
    let mut tones = SAUCER_TONES.map(|(pitch_hz, gain)| (Phase::default(), pitch_hz, gain));
    let mut waver = Phase::default();
    move || {
        let bend = 1.0 + SAUCER_WAVER * waver.sine(SAUCER_WAVER_HZ);
        tones.iter_mut().map(|(phase, pitch_hz, gain)| phase.sine(*pitch_hz * bend) * *gain).sum()
    }
}

/// A loop of the sound, with `level` as its root mean square.
fn record(mut next: impl FnMut() -> f32, level: f32) -> Vec<f32> {
    let mut recording: Vec<f32> = (0..DRONE_FRAMES).map(|_| next()).collect();
    let tail: Vec<f32> = (0..SEAM_FRAMES).map(|_| next()).collect();
    let head = &mut recording[..SEAM_FRAMES];
    // Like sounds add in amplitude and unlike ones in power, and the seam is level with either.
    let likeness = (dot(head, &tail) / (dot(head, head) * dot(&tail, &tail)).sqrt()).max(0.0);
    for (i, (sample, tail)) in head.iter_mut().zip(tail).enumerate() {
        let rise = i as f32 / SEAM_FRAMES as f32;
        let power = 1.0 - 2.0 * rise * (1.0 - rise) * (1.0 - likeness);
        *sample = (*sample * rise + tail * (1.0 - rise)) / power.sqrt();
    }
    let gain = level / (dot(&recording, &recording) / DRONE_FRAMES as f32).sqrt();
    recording.iter_mut().for_each(|sample| *sample *= gain);
    recording.push(recording[0]);
    recording
}

fn dot(a: &[f32], b: &[f32]) -> f32 {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}
