//! A textured quad: smoke, fire, a tracer, a cloud, or an aircraft that is far away.

use bytemuck::{Pod, Zeroable};
use glam::Vec3;

use super::sprite_atlas::AtlasCell;

/// `sprite.wgsl` says what each holds. A new one is invisible until it is given a body or a shine.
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
    /// `across` and `along` are half of its width and height.
    pub fn flat(cell: AtlasCell, centre: Vec3, across: Vec3, along: Vec3) -> Sprite {
        Sprite {
            centre: centre.extend(f32::from(cell as u8)).into(),
            across: across.extend(0.0).into(),
            along: along.extend(0.0).into(),
            ..Sprite::zeroed()
        }
    }

    /// One that faces the eye, turned by `angle` from upright.
    pub fn facing(cell: AtlasCell, centre: Vec3, radius: f32, angle: f32) -> Sprite {
        let ray = centre.normalize_or(Vec3::NEG_Z);
        let right = ray.cross(Vec3::Y).normalize_or(Vec3::X);
        let (up, (sin, cos)) = (right.cross(ray), angle.sin_cos());
        Sprite::flat(
            cell,
            centre,
            (right * cos + up * sin) * radius,
            (up * cos - right * sin) * radius,
        )
    }

    /// One that is stretched between two points, and is round when seen end on.
    pub fn streak(cell: AtlasCell, from: Vec3, to: Vec3, radius: f32) -> Sprite {
        let (centre, half) = ((from + to) / 2.0, (to - from) / 2.0);
        let ray = centre.normalize_or(Vec3::NEG_Z);
        let across =
            half.cross(ray).try_normalize().unwrap_or_else(|| ray.any_orthonormal_vector());
        Sprite::flat(cell, centre, across * radius, half + ray.cross(across) * radius)
    }

    /// A colour for sun and sky to light, and how much it hides.
    pub fn body(self, colour: Vec3, cover: f32) -> Sprite {
        Sprite { body: colour.extend(cover).into(), ..self }
    }

    /// Light of its own. What is above 1 blooms.
    pub fn shine(self, light: Vec3) -> Sprite {
        Sprite { shine: light.extend(0.0).into(), ..self }
    }

    /// From smoke at 0, through orange, to white at about 2.
    pub fn heat(mut self, heat: f32) -> Sprite {
        self.across[3] = heat;
        self
    }

    pub fn range_squared(&self) -> f32 {
        Vec3::from_slice(&self.centre).length_squared()
    }
}
