//! A textured quad: smoke, fire, a tracer, a cloud, or the impostor of a distant aircraft.

use bytemuck::{Pod, Zeroable};
use glam::Vec3;

use super::sprite_atlas::AtlasCell;

/// Instance data, whose fields `sprite.wgsl` documents. A new sprite is invisible until it is made
/// [`lit`](Sprite::lit) or [`emissive`](Sprite::emissive).
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub struct Sprite {
    centre: [f32; 4],
    across: [f32; 4],
    along: [f32; 4],
    body: [f32; 4],
    shine: [f32; 4],
}

impl Sprite {
    /// A quad with a fixed orientation. `across` and `along` are half of its width and height.
    pub fn quad(cell: AtlasCell, centre: Vec3, across: Vec3, along: Vec3) -> Sprite {
        Sprite {
            centre: centre.extend(f32::from(cell as u8)).into(),
            across: across.extend(0.0).into(),
            along: along.extend(0.0).into(),
            ..Sprite::zeroed()
        }
    }

    /// A quad that faces the eye, rotated by `angle` from upright.
    pub fn billboard(cell: AtlasCell, centre: Vec3, radius: f32, angle: f32) -> Sprite {
        let ray = centre.normalize_or(Vec3::NEG_Z);
        let right = ray.cross(Vec3::Y).normalize_or(Vec3::X);
        let up = right.cross(ray);
        let (sin, cos) = angle.sin_cos();
        Sprite::quad(
            cell,
            centre,
            (right * cos + up * sin) * radius,
            (up * cos - right * sin) * radius,
        )
    }

    /// A billboard stretched between two points. It is round when seen end on.
    pub fn streak(cell: AtlasCell, from: Vec3, to: Vec3, radius: f32) -> Sprite {
        let centre = (from + to) / 2.0;
        let half = (to - from) / 2.0;
        let ray = centre.normalize_or(Vec3::NEG_Z);
        let across =
            half.cross(ray).try_normalize().unwrap_or_else(|| ray.any_orthonormal_vector());
        Sprite::quad(cell, centre, across * radius, half + ray.cross(across) * radius)
    }

    /// Scales its height in the world.
    pub fn squashed(mut self, factor: f32) -> Sprite {
        self.across[1] *= factor;
        self.along[1] *= factor;
        self
    }

    /// Gives it a diffuse colour, which the sun and the sky light.
    pub fn lit(self, colour: Vec3, opacity: f32) -> Sprite {
        Sprite { body: colour.extend(opacity).into(), ..self }
    }

    /// Gives it additive light of its own. Values above 1 bloom.
    pub fn emissive(self, light: Vec3) -> Sprite {
        Sprite { shine: light.extend(0.0).into(), ..self }
    }

    /// Makes it glow like fire: from smoke at 0, through orange, to white at about 2.
    pub fn heat(mut self, heat: f32) -> Sprite {
        self.across[3] = heat;
        self
    }

    pub fn range_squared(&self) -> f32 {
        Vec3::from_slice(&self.centre).length_squared()
    }
}
