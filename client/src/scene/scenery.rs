//! The mesh of something that stands on the land, such as a village or a tree. It is shaded more
//! cheaply than a [`Model`](super::Model).

use bytemuck::{Pod, Zeroable};
use glam::{Vec2, Vec3};

use super::maths::to_unorm8;

#[derive(Default)]
pub struct Scenery {
    pub vertices: Vec<SceneryVertex>,
    pub indices: Vec<u32>,
}

/// `scenery.wgsl` documents the fields.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub struct SceneryVertex {
    pub position: [f32; 3],
    normal: [i8; 4],
    paint: [u8; 4],
    uv: [f32; 2],
}

/// What the shader draws on a face. `scenery.wgsl` has the same, in the same order.
#[derive(Clone, Copy, PartialEq)]
pub enum Pattern {
    Plain,
    /// One in each unit square.
    Windows,
    Rock,
    /// It shines after dark.
    Lantern,
    Road,
    Rails,
    Water,
}

#[derive(Clone, Copy)]
pub struct Finish {
    pub colour: Vec3,
    pub pattern: Pattern,
    /// From 0 in the shadow of a hill to 1.
    pub sun: f32,
}

#[derive(Clone, Copy)]
pub struct Corner {
    pub position: Vec3,
    pub normal: Vec3,
    /// Its place in the pattern.
    pub uv: Vec2,
}

impl Finish {
    pub const fn plain(colour: Vec3) -> Finish {
        Finish { colour, pattern: Pattern::Plain, sun: 1.0 }
    }
}

impl Scenery {
    /// A convex polygon, whose corners run anticlockwise as seen from its front.
    pub fn polygon(&mut self, corners: impl IntoIterator<Item = Corner>, finish: Finish) {
        let first = self.vertices.len() as u32;
        let [red, green, blue] = finish.colour.to_array().map(f32::sqrt).map(to_unorm8);
        self.vertices.extend(corners.into_iter().map(|corner| SceneryVertex {
            position: corner.position.into(),
            normal: corner.normal.extend(finish.sun).to_array().map(|part| (part * 127.0) as i8),
            paint: [red, green, blue, finish.pattern as u8],
            uv: corner.uv.into(),
        }));
        let last = self.vertices.len() as u32;
        self.indices.extend((first + 2..last).flat_map(|corner| [first, corner - 1, corner]));
    }
}
