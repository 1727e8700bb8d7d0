//! The drones of the nearest things that fly, panned and Doppler-shifted as they go by.

use glam::Vec3;

use crate::Passer;
use crate::drones::{DRONE_FRAMES, Drone, drone, drones};
use crate::placement::Placement;
use crate::signal::{BLOCK_S, Block, Glide, LowPass, Noise, Resonator, sample_at, saturate};

const VOICED: usize = 4;
/// The spare slots let those who lose their place fade out.
const SLOTS: usize = VOICED + 3;
/// A voiced passer counts as this much of its distance, so near ties do not swap every frame.
const VOICED_DISTANCE_SHARE: f32 = 0.8;
const GAIN: f32 = 0.5;
const GLIDE_S: f32 = 0.04;
/// A passer is carried along its velocity between video frames, but not through a long stall.
const LONGEST_COAST_S: f32 = 0.3;
const FASTEST_MPS: f32 = 600.0;
/// Head-on passes close faster than sound, where the true formula has no answer. Instead the
/// pitch moves by up to `DOPPLER_OCTAVES` each way, most of it within `DOPPLER_KNEE_MPS`.
const DOPPLER_OCTAVES: f32 = 0.62;
const DOPPLER_KNEE_MPS: f32 = 200.0;
/// Each passer's pitch differs by up to this share, so that a formation throbs.
const DETUNE: f32 = 0.06;
/// The rush of air is at full gain at this relative speed, and absent in formation.
const RUSH_MPS: f32 = 250.0;
const RUSH_GAIN: f32 = 1.1;
const RUSH_HZ: f32 = 1_100.0;
const RUSH_Q: f32 = 0.9;

pub struct Passers {
    slots: [Option<FlyBy>; SLOTS],
}

impl Default for Passers {
    fn default() -> Self {
        // Recording takes too long to leave until the first fly-by.
        drones();
        Self { slots: Default::default() }
    }
}

impl Passers {
    pub fn set(&mut self, passers: &[Passer]) {
        let nearest = self.nearest(passers);
        for fly_by in self.slots.iter_mut().flatten() {
            fly_by.voiced = false;
        }
        for mut passer in nearest.into_iter().flatten() {
            passer.velocity = passer.velocity.clamp_length_max(FASTEST_MPS);
            let known = self.slots.iter_mut().flatten().find(|it| it.follows(&passer));
            if let Some(fly_by) = known {
                (fly_by.passer, fly_by.voiced, fly_by.coasted_s) = (passer, true, 0.0);
            } else if let Some(slot) = self.slots.iter_mut().find(|slot| slot.is_none()) {
                *slot = Some(FlyBy::new(passer));
            }
        }
    }

    pub fn add_to(&mut self, block: &mut Block) {
        for slot in &mut self.slots {
            let Some(fly_by) = slot else { continue };
            fly_by.add_to(block);
            if !fly_by.voiced && fly_by.gains.iter().all(Glide::is_silent) {
                *slot = None;
            }
        }
    }

    /// Something that carries twice as far counts as half as distant.
    fn nearest(&self, passers: &[Passer]) -> [Option<Passer>; VOICED] {
        let mut nearest = [(f32::INFINITY, None); VOICED];
        for passer in passers {
            let reach = drone(passer.source).reach;
            if !reach.covers(passer.offset) || !passer.velocity.is_finite() {
                continue;
            }
            let voiced = self.slots.iter().flatten().any(|it| it.voiced && it.follows(passer));
            let rank =
                reach.remoteness(passer.offset) * if voiced { VOICED_DISTANCE_SHARE } else { 1.0 };
            if let Some(place) = nearest.iter().position(|&(other, _)| rank < other) {
                nearest[place..].rotate_right(1);
                nearest[place] = (rank, Some(*passer));
            }
        }
        nearest.map(|(_, passer)| passer)
    }
}

struct FlyBy {
    passer: Passer,
    drone: &'static Drone,
    voiced: bool,
    coasted_s: f32,
    detune: f32,
    position: f64,
    gains: [Glide; 2],
    octaves: Glide,
    cutoff_hz: Glide,
    rush_gain: Glide,
    noise: Noise,
    rush: Resonator,
    air: LowPass,
}

impl FlyBy {
    fn new(passer: Passer) -> Self {
        let mut noise = Noise(passer.key);
        let glide = Glide::new(GLIDE_S);
        let mut fly_by = Self {
            passer,
            drone: drone(passer.source),
            voiced: true,
            coasted_s: 0.0,
            detune: 1.0 + DETUNE * noise.sample(),
            position: f64::from(noise.unit()) * (DRONE_FRAMES - 1) as f64,
            gains: [glide; 2],
            octaves: glide,
            cutoff_hz: glide,
            rush_gain: glide,
            noise,
            rush: Resonator::default(),
            air: LowPass::default(),
        };
        fly_by.aim();
        fly_by.octaves.value = fly_by.octaves.target;
        fly_by
    }

    fn follows(&self, passer: &Passer) -> bool {
        (self.passer.key, self.passer.source) == (passer.key, passer.source)
    }

    fn aim(&mut self) {
        let Passer { offset, velocity, .. } = self.passer;
        let placement = Placement::new(offset + velocity * self.coasted_s, self.drone.reach);
        let gain = if self.voiced { GAIN } else { 0.0 };
        self.gains[0].target = placement.gains[0] * gain;
        self.gains[1].target = placement.gains[1] * gain;
        self.cutoff_hz.target = placement.cutoff_hz;
        self.octaves.target = doppler_octaves(placement.bearing, velocity);
        self.rush_gain.target =
            RUSH_GAIN * self.drone.rush * (velocity.length() / RUSH_MPS).min(1.0);
    }

    fn add_to(&mut self, block: &mut Block) {
        self.coasted_s = (self.coasted_s + BLOCK_S).min(LONGEST_COAST_S);
        self.aim();
        let rate = self.octaves.step().exp2() * self.detune;
        self.rush.tune(RUSH_HZ * rate, RUSH_Q);
        self.air.tune(self.cutoff_hz.step());
        let rush_gain = self.rush_gain.step();
        let (mut left, mut right) = (self.gains[0].ramp(), self.gains[1].ramp());
        for frame in block {
            let engine = sample_at(&self.drone.recording, self.position).unwrap_or(0.0);
            let sample = self.air.pass(engine + self.rush.band(self.noise.sample()) * rush_gain);
            frame[0] += sample * left.advance();
            frame[1] += sample * right.advance();
            self.position += f64::from(rate);
            if self.position >= DRONE_FRAMES as f64 {
                self.position -= DRONE_FRAMES as f64;
            }
        }
    }
}

fn doppler_octaves(bearing: Vec3, velocity: Vec3) -> f32 {
    let closing_mps = -velocity.dot(bearing);
    DOPPLER_OCTAVES * saturate(closing_mps / DOPPLER_KNEE_MPS)
}
