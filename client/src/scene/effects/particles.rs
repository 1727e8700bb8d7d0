//! One pool of particles, under the preset's budget, drawn as instanced sprites.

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

pub fn plugin(app: &mut App) {
    let budget = app.world().resource::<QualityPreset>().particles;
    app.insert_resource(Particles::new(budget)).add_systems(
        Update,
        (
            empty
                .run_if(camera_cut.or_else(resource_changed::<QualityPreset>))
                .in_set(FrameStep::Reset),
            // Before this frame's particles are emitted, so that each is first drawn as it was born.
            age.after(FrameStep::Camera).before(FrameStep::React),
            draw.in_set(FrameStep::BuildScene),
        ),
    );
}

#[derive(Clone, Copy)]
pub struct Particle {
    pub cell: AtlasCell,
    pub form: ParticleShape,
    pub position: DVec3,
    pub velocity: Vec3,
    /// The rate at which it loses its velocity, each second.
    pub drag: f32,
    /// Upwards, in metres a second squared.
    pub lift: f32,
    pub age: f32,
    pub life: f32,
    /// At birth and at the end. It swells fastest at first.
    pub radius: [f32; 2],
    pub angle: f32,
    pub spin: f32,
    pub colour: Vec3,
    pub cover: f32,
    /// At birth, and the time over which it cools.
    pub heat: f32,
    pub cooling: f32,
    pub shine: Vec3,
}

#[derive(Clone, Copy, PartialEq)]
pub enum ParticleShape {
    Facing,
    /// Stretched over this many seconds of its flight.
    Streak(f32),
    Level,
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

    /// A still, invisible particle at a random angle, to be filled in.
    pub fn blank(&mut self, cell: AtlasCell, position: DVec3, life: f32) -> Particle {
        Particle {
            cell,
            form: ParticleShape::Facing,
            position,
            velocity: Vec3::ZERO,
            drag: 0.0,
            lift: 0.0,
            age: 0.0,
            life: life * self.between(0.8, 1.2),
            radius: [1.0; 2],
            angle: self.between(0.0, 6.3),
            spin: self.between(-0.8, 0.8),
            colour: Vec3::ZERO,
            cover: 0.0,
            heat: 0.0,
            cooling: 1.0,
            shine: Vec3::ZERO,
        }
    }

    /// In a full pool, it takes the place of the particle that is nearest to its end.
    pub fn add(&mut self, particle: Particle) {
        if self.live.len() < self.budget {
            self.live.push(particle);
        } else if let Some(spent) =
            self.live.iter_mut().max_by(|one, other| one.spent().total_cmp(&other.spent()))
        {
            *spent = particle;
        }
    }

    /// Whether there is room for something incidental at this range. As the pool fills, far things
    /// go without first.
    pub fn has_room(&self, range_m: f32) -> bool {
        let full = self.live.len() as f32 / (self.budget as f32 * INCIDENTAL_SHARE);
        range_m < 2500.0 * (1.0 - full)
    }

    pub fn between(&mut self, low: f32, high: f32) -> f32 {
        self.random.between(low.into(), high.into()) as f32
    }

    /// Any direction, with a length from a third of `reach` to all of it.
    pub fn scatter(&mut self, reach: f32) -> Vec3 {
        let way = Vec3::from_array([(); 3].map(|()| self.between(-1.0, 1.0))).normalize_or(Vec3::Y);
        way * reach * self.between(0.33, 1.0)
    }

    /// For something that emits steadily: how long before the end of this frame each was born.
    pub fn births(&mut self, per_second: f32, seconds: f32) -> Vec<f32> {
        let count = (per_second * seconds + self.between(0.0, 1.0)) as u16;
        (0..count).map(|birth| seconds * f32::from(birth) / f32::from(count)).collect()
    }

    pub fn step(&mut self, seconds: f32) {
        self.live.retain_mut(|particle| {
            let slowed = (particle.velocity + Vec3::Y * particle.lift * seconds)
                * (-particle.drag * seconds).exp();
            particle.position += ((particle.velocity + slowed) / 2.0 * seconds).as_dvec3();
            (particle.velocity, particle.age) = (slowed, particle.age + seconds);
            particle.age < particle.life
        });
    }

    #[cfg(test)]
    pub fn live(&self) -> &[Particle] {
        &self.live
    }
}

impl Particle {
    fn spent(&self) -> f32 {
        self.age / self.life
    }

    pub fn radius_now(&self) -> f32 {
        self.radius[1] + (self.radius[0] - self.radius[1]) * (1.0 - self.spent()).powi(4)
    }

    pub fn heat_now(&self) -> f32 {
        self.heat * (1.0 - self.age / self.cooling).max(0.0).powi(2)
    }

    fn sprite(&self, eye: &Eye) -> Option<Sprite> {
        let (at, radius, left) = (eye.offset(self.position), self.radius_now(), 1.0 - self.spent());
        // One that the eye is in would fill the screen, and hide the fight.
        let apart = smoothstep(0.9, 2.4, at.length() / radius) * smoothstep(9.0, 17.0, at.length());
        if apart == 0.0 || !eye.sees_sphere(at, radius) {
            return None;
        }
        let radius = radius.max(1.2 * eye.reference_pixel_m(at.length()));
        let sprite = match self.form {
            ParticleShape::Facing => {
                // Light is drawn nearer and smaller, which looks the same but is not cut by the ground.
                let nearer = if self.cover == 0.0 { 1.0 - radius / at.length() * 0.8 } else { 1.0 };
                Sprite::facing(
                    self.cell,
                    at * nearer,
                    radius * nearer,
                    self.angle + self.spin * self.age,
                )
            }
            ParticleShape::Streak(seconds) => {
                Sprite::streak(self.cell, at - self.velocity * seconds, at, radius)
            }
            ParticleShape::Level => Sprite::flat(self.cell, at, Vec3::X * radius, Vec3::Z * radius),
        };
        let cover = self.cover * apart * smoothstep(0.0, 0.7, left);
        Some(
            sprite
                .body(self.colour, cover)
                .heat(self.heat_now())
                .shine(self.shine * apart * left * left),
        )
    }
}

fn age(view: Res<MatchView>, mut particles: ResMut<Particles>) {
    particles.step(view.delta_seconds);
}

fn empty(preset: Res<QualityPreset>, mut particles: ResMut<Particles>) {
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
}
