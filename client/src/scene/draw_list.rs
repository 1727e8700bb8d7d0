//! One frame's picture, as plain data. The game's systems fill it, and `render` draws it.
//!
//! Positions are `f32` metres from the eye, which is the floating origin.

use std::sync::Arc;

use bevy::prelude::*;
use bytemuck::{Pod, Zeroable};
use glam::Affine3A;

use super::terrain::tile::Tile;
use super::textures::Textures;
use super::{Model, Sprite};
use crate::settings::Quality;

#[derive(Resource, Default)]
pub struct Scene {
    /// In pixels. It is stretched over the window.
    pub size: UVec2,
    pub quality: Option<Quality>,
    pub frame: FrameUniforms,
    pub sky: SkyKind,
    pub wireframe: bool,
    pub glow: bool,
    pub textures: Option<Arc<Textures>>,
    /// Nearest first.
    pub tiles: Vec<PlacedTile>,
    pub forests: Vec<PlacedTile>,
    pub models: Vec<(Arc<Model>, ModelInstance)>,
    /// In any order.
    pub sprites: Vec<Sprite>,
    /// Later ones are drawn over earlier ones.
    pub hud_shapes: Vec<HudShape>,
    /// In pixels. The HUD is shown only within these.
    pub hud_areas: Vec<Rect>,
}

/// `frame.wgsl` says what each holds.
#[repr(C)]
#[derive(Clone, Copy, Default, Pod, Zeroable)]
pub struct FrameUniforms {
    pub clip_from_world: [[f32; 4]; 4],
    pub eye: [f32; 4],
    pub to_sun: [f32; 4],
    pub sun: [f32; 4],
    pub ambient: [f32; 4],
    pub zenith: [f32; 4],
    pub horizon: [f32; 4],
    pub halo: [f32; 4],
    pub air: [f32; 4],
}

#[derive(Clone, Copy, Default)]
pub enum SkyKind {
    #[default]
    Day,
    Starry,
    WithPlanet,
}

pub struct PlacedTile {
    pub tile: Arc<Tile>,
    /// The tile itself, if it is of the coarsest level.
    pub parent: Arc<Tile>,
    pub place: TileInstance,
}

/// `terrain.wgsl` says what each holds.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub struct TileInstance {
    pub place: [f32; 4],
    pub quarter: [f32; 4],
}

impl TileInstance {
    /// Whether any of the tile is far enough off to have begun turning into its parent.
    pub fn is_morphing(&self) -> bool {
        let corner = Vec2::from_slice(&self.place);
        corner.abs().max((corner + self.place[2]).abs()).length() > self.quarter[2]
    }
}

#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub struct ModelInstance {
    rows: [[f32; 4]; 3],
    accent: [f32; 4],
    lighting: [f32; 4],
}

/// How a model looks on one aircraft.
#[derive(Clone, Copy)]
pub struct Appearance {
    pub accent: Vec3,
    pub soot: f32,
    pub sun: f32,
    pub flash: f32,
}

impl Scene {
    pub fn add_model(&mut self, model: &Arc<Model>, transform: Affine3A, appearance: Appearance) {
        let [x, y, z, _] = Mat4::from(transform).transpose().to_cols_array_2d();
        let accent = appearance.accent.extend(appearance.soot).into();
        let placement = ModelInstance {
            rows: [x, y, z],
            accent,
            lighting: [appearance.sun, appearance.flash, 0.0, 0.0],
        };
        self.models.push((model.clone(), placement));
    }
}

/// A shape of the HUD. `mark.wgsl` says what each holds, and `ui::drawing::painter` makes them.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub struct HudShape {
    pub place: [f32; 4],
    pub shape: [f32; 4],
    pub colour: [f32; 4],
    pub style: [f32; 4],
}
