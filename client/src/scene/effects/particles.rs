//! The particle system: one pool, whose size the quality preset sets, drawn as instanced sprites.

use bevy::prelude::*;
use glam::DVec3;
use tallyho_sim::random::Random;

use crate::camera::Eye;
use crate::frame_steps::FrameStep;
use crate::scene::maths::smoothstep;
use crate::scene::sprite_atlas::AtlasCell;
use crate::scene::{Scene, Sprite};
use crate::session::{MatchView, camera_cut};
use crate::settings::{QualityPreset, Settings};

/// Trails and dust may fill only this share of the pool, so that an explosion always has room.
const INCIDENTAL_SHARE: f32 = 0.65;
/// Trails and dust are emitted within this range while the pool is empty.
const INCIDENTAL_RANGE_M: f32 = 2500.0;
/// The air shimmers over a particle that is hotter than this.
const SHIMMERING_HEAT: f32 = 0.4;

pub fn plugin(app: &mut App) {
    let budget = app.world().resource::<QualityPreset>().particles;
    app.insert_resource(Particles::new(budget)).add_systems(
        Update,
        (
            reset
                .run_if(camera_cut.or_else(resource_changed::<QualityPreset>))
                .in_set(FrameStep::Reset),
            // Before this frame's particles are emitted, so that each is first drawn at age 0.
            simulate.after(FrameStep::Camera).before(FrameStep::React),
            draw.in_set(FrameStep::BuildScene),
        ),
    );
}

#[derive(Clone, Copy)]
pub struct Particle {
    pub cell: AtlasCell,
    pub shape: ParticleShape,
    pub position: DVec3,
    pub velocity: Vec3,
    /// The rate of the velocity's exponential decay, per second.
    pub drag: f32,
    /// Upward acceleration. A particle that falls has a negative one.
    pub lift_mps2: f32,
    pub age_seconds: f32,
    pub lifetime_seconds: f32,
    /// When emitted, and at the end of the lifetime. It changes fastest at first.
    pub radius_m: [f32; 2],
    /// A billboard's first rotation in radians, and its change per second.
    pub angle: f32,
    pub spin: f32,
    pub colour: Vec3,
    pub opacity: f32,
    /// When emitted, on the scale of [`Sprite::heat`]. It falls to 0 over `cooling_seconds`.
    pub heat: f32,
    pub cooling_seconds: f32,
    pub emission: Vec3,
}

#[derive(Clone, Copy, PartialEq)]
pub enum ParticleShape {
    Billboard,
    /// Stretched over the distance that it flies in this many seconds.
    Streak(f32),
    /// Lying flat, like a ring on water.
    Horizontal,
}

#[derive(Resource)]
pub struct Particles {
    live: Vec<Particle>,
    budget: usize,
    random: Random,
}

impl Particles {
    pub fn new(budget: usize) -> Particles {
        Particles { live: Vec::with_capacity(budget), budget, random: Random::new(0) }
    }

    /// A still, invisible particle for the caller to fill in, with a randomised lifetime and angle.
    pub fn blank(&mut self, cell: AtlasCell, position: DVec3, lifetime_seconds: f32) -> Particle {
        Particle {
            cell,
            shape: ParticleShape::Billboard,
            position,
            velocity: Vec3::ZERO,
            drag: 0.0,
            lift_mps2: 0.0,
            age_seconds: 0.0,
            lifetime_seconds: lifetime_seconds * self.between(0.8, 1.2),
            radius_m: [1.0; 2],
            angle: self.between(0.0, 6.3),
            spin: self.between(-0.8, 0.8),
            colour: Vec3::ZERO,
            opacity: 0.0,
            heat: 0.0,
            cooling_seconds: 1.0,
            emission: Vec3::ZERO,
        }
    }

    /// In a full pool, the new particle replaces the one that is nearest to the end of its life.
    pub fn add(&mut self, particle: Particle) {
        if self.live.len() < self.budget {
            self.live.push(particle);
        } else if let Some(oldest) =
            self.live.iter_mut().max_by(|a, b| a.progress().total_cmp(&b.progress()))
        {
            *oldest = particle;
        }
    }

    /// Whether there is room for a trail or dust at this range. The range that is allowed shrinks
    /// as the pool fills.
    pub fn has_room(&self, range_m: f32) -> bool {
        let fullness = self.live.len() as f32 / (self.budget as f32 * INCIDENTAL_SHARE);
        range_m < INCIDENTAL_RANGE_M * (1.0 - fullness)
    }

    /// A random number in a range.
    pub fn between(&mut self, low: f32, high: f32) -> f32 {
        self.random.between(low.into(), high.into()) as f32
    }

    /// A random vector in any direction, from a third of `max_length` to all of it.
    pub fn scatter(&mut self, max_length: f32) -> Vec3 {
        let direction =
            Vec3::from_array([(); 3].map(|()| self.between(-1.0, 1.0))).normalize_or(Vec3::Y);
        direction * max_length * self.between(0.33, 1.0)
    }

    /// For a steady emitter: the age, at the end of this frame, of each particle that is due in it.
    /// The count is rounded at random, so that the mean rate holds at any frame rate.
    pub fn spawn_ages(&mut self, per_second: f32, seconds: f32) -> Vec<f32> {
        let count = (per_second * seconds + self.between(0.0, 1.0)) as u16;
        (0..count).map(|index| seconds * f32::from(index) / f32::from(count)).collect()
    }

    pub fn step(&mut self, seconds: f32) {
        self.live.retain_mut(|particle| {
            let new_velocity = (particle.velocity + Vec3::Y * particle.lift_mps2 * seconds)
                * (-particle.drag * seconds).exp();
            particle.position += ((particle.velocity + new_velocity) / 2.0 * seconds).as_dvec3();
            particle.velocity = new_velocity;
            particle.age_seconds += seconds;
            particle.age_seconds < particle.lifetime_seconds
        });
    }

    #[cfg(test)]
    pub fn live(&self) -> &[Particle] {
        &self.live
    }
}

impl Particle {
    /// From 0 when emitted to 1 at the end of its lifetime.
    fn progress(&self) -> f32 {
        self.age_seconds / self.lifetime_seconds
    }

    pub fn radius_now(&self) -> f32 {
        let [first, last] = self.radius_m;
        last + (first - last) * (1.0 - self.progress()).powi(4)
    }

    pub fn heat_now(&self) -> f32 {
        self.heat * (1.0 - self.age_seconds / self.cooling_seconds).max(0.0).powi(2)
    }

    fn sprite(&self, eye: &Eye) -> Option<Sprite> {
        let offset = eye.offset(self.position);
        let range = offset.length();
        let radius = self.radius_now();
        // A particle fades near the eye, where it would fill the screen and hide the fight.
        let near_fade = smoothstep(0.9, 2.4, range / radius) * smoothstep(9.0, 17.0, range);
        if near_fade == 0.0 || !eye.sees_sphere(offset, radius) {
            return None;
        }
        let remaining = 1.0 - self.progress();
        let sprite = self
            .quad(offset, radius.max(1.2 * eye.reference_pixel_m(range)))
            .lit(self.colour, self.opacity * near_fade * smoothstep(0.0, 0.7, remaining))
            .heat(self.heat_now())
            .emissive(self.emission * near_fade * remaining * remaining);
        Some(sprite)
    }

    fn quad(&self, offset: Vec3, radius: f32) -> Sprite {
        match self.shape {
            ParticleShape::Billboard => {
                // Pure light is drawn nearer and smaller. That looks the same, but the ground
                // does not clip it.
                let is_light = self.opacity == 0.0;
                let scale = if is_light { 1.0 - radius / offset.length() * 0.8 } else { 1.0 };
                let angle = self.angle + self.spin * self.age_seconds;
                Sprite::billboard(self.cell, offset * scale, radius * scale, angle)
            }
            ParticleShape::Streak(seconds) => {
                Sprite::streak(self.cell, offset - self.velocity * seconds, offset, radius)
            }
            ParticleShape::Horizontal => {
                Sprite::quad(self.cell, offset, Vec3::X * radius, Vec3::Z * radius)
            }
        }
    }
}

fn simulate(view: Res<MatchView>, mut particles: ResMut<Particles>) {
    particles.step(view.delta_seconds);
}

fn reset(preset: Res<QualityPreset>, mut particles: ResMut<Particles>) {
    *particles = Particles::new(preset.particles);
}

pub(super) fn draw(
    particles: Res<Particles>,
    eye: Res<Eye>,
    settings: Res<Settings>,
    mut scene: ResMut<Scene>,
) {
    let shown = particles
        .live
        .iter()
        .filter(|particle| settings.picture.glow || particle.cell != AtlasCell::Halo);
    scene.sprites.extend(shown.filter_map(|particle| particle.sprite(&eye)));
    for fire in particles.live.iter().filter(|particle| particle.heat_now() > SHIMMERING_HEAT) {
        let radius_m = 2.5 * fire.radius_now();
        scene.lens.add_heat(
            eye.offset(fire.position) + Vec3::Y * 0.4 * radius_m,
            radius_m,
            0.5,
            &eye,
        );
    }
}
