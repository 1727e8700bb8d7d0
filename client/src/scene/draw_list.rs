//! One frame's draw list, as plain data. The game's systems fill it, and `render` draws it.
//!
//! Positions are `f32` metres from the eye, which is the floating origin.

use std::sync::Arc;

use bevy::prelude::*;
use bytemuck::{Pod, Zeroable};
use glam::Affine3A;

use super::terrain::tile::Tile;
use super::textures::{Bitmap, Textures};
use super::{Lens, Model, Scenery, Sprite};
use crate::settings::Quality;

#[derive(Resource, Default)]
pub struct Scene {
    /// The render resolution in pixels. The result is scaled to fill the window.
    pub size: UVec2,
    pub quality: Option<Quality>,
    pub frame: FrameUniforms,
    pub lens: Lens,
    pub sky: SkyKind,
    pub deck: DeckCover,
    pub wireframe: bool,
    pub glow: bool,
    pub textures: Option<Arc<Textures>>,
    pub cloud_shadows: Option<Arc<Bitmap>>,
    /// Nearest first.
    pub tiles: Vec<PlacedTile>,
    /// The tiles whose trees are drawn.
    pub forests: Vec<PlacedTile>,
    pub models: Vec<(Arc<Model>, ModelInstance)>,
    /// Small models that nothing hides. They are drawn with the HUD, at the window's resolution.
    pub sharp_models: Vec<(Arc<Model>, ModelInstance)>,
    pub scenery: Vec<(Arc<Scenery>, ModelInstance)>,
    /// In any order.
    pub sprites: Vec<Sprite>,
    /// In drawing order, from back to front.
    pub hud_shapes: Vec<HudShape>,
    /// In pixels. The HUD is composited only within these rectangles.
    pub hud_areas: Vec<Rect>,
}

/// `frame.wgsl` documents the fields.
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
    pub ground: [f32; 4],
    pub mist: [f32; 4],
    pub layer_bases: [f32; 4],
    pub layer_tops: [f32; 4],
    pub layer_extinctions: [f32; 4],
    pub cloud: [f32; 4],
    pub cloud_scale: [f32; 4],
    pub shade: [f32; 4],
    pub deck: [f32; 4],
    pub deck_lit: [f32; 4],
    pub deck_shaded: [f32; 4],
    pub flash: [f32; 4],
    pub shadow_from_world: [[f32; 4]; 4],
}

#[derive(Clone, Copy, Default)]
pub enum SkyKind {
    #[default]
    Day,
    Starry,
    WithPlanet,
}

/// How much of the deck of cloud is to be seen.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum DeckCover {
    #[default]
    None,
    Broken,
    /// Nothing shows through it.
    Whole,
}

/// A terrain tile in view.
pub struct PlacedTile {
    pub tile: Arc<Tile>,
    /// What the tile geomorphs into. At the coarsest level of detail, this is the tile itself.
    pub parent: Arc<Tile>,
    pub place: TileInstance,
}

/// Instance data, whose fields `terrain.wgsl` documents.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub struct TileInstance {
    pub place: [f32; 4],
    pub quarter: [f32; 4],
}

impl TileInstance {
    /// Whether any of the tile is far enough away to have begun geomorphing into its parent.
    pub fn is_morphing(&self) -> bool {
        let corner = Vec2::from_slice(&self.place);
        let side_m = self.place[2];
        let morph_start_m = self.quarter[2];
        corner.abs().max((corner + side_m).abs()).length() > morph_start_m
    }
}

/// Instance data for `model.wgsl` and `scenery.wgsl`: a transform and an [`Appearance`].
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub struct ModelInstance {
    rows: [[f32; 4]; 3],
    accent: [f32; 4],
    lighting: [f32; 4],
}

/// How one instance of a model is shaded.
#[derive(Clone, Copy)]
pub struct Appearance {
    /// The colour of its accent paint.
    pub accent: Vec3,
    /// How blackened it is by damage, from 0 to 1.
    pub soot: f32,
    /// From 0 in shadow to 1 in full sun.
    pub sun: f32,
    /// Extra brightness, such as the shimmer of spawn protection.
    pub flash: f32,
}

impl ModelInstance {
    pub fn new(transform: Affine3A, appearance: Appearance) -> ModelInstance {
        let [x, y, z, _] = Mat4::from(transform).transpose().to_cols_array_2d();
        ModelInstance {
            rows: [x, y, z],
            accent: appearance.accent.extend(appearance.soot).into(),
            lighting: [appearance.sun, appearance.flash, 0.0, 0.0],
        }
    }
}

impl Scene {
    pub fn add_model(&mut self, model: &Arc<Model>, transform: Affine3A, appearance: Appearance) {
        self.models.push((model.clone(), ModelInstance::new(transform, appearance)));
    }

    /// `tint` and `sun` are factors on the colour and the sunlight that are baked into the mesh.
    pub fn add_scenery(&mut self, mesh: &Arc<Scenery>, transform: Affine3A, tint: Vec3, sun: f32) {
        let appearance = Appearance { accent: tint, soot: 0.0, sun, flash: 0.0 };
        self.scenery.push((mesh.clone(), ModelInstance::new(transform, appearance)));
    }

    /// Adds scenery that lies flat on the ground.
    pub fn add_decal(&mut self, mesh: &Arc<Scenery>, transform: Affine3A) {
        self.add_scenery(mesh, transform, Vec3::ONE, 1.0);
        self.scenery.iter_mut().rev().take(1).for_each(|(_, instance)| instance.lighting[2] = 1.0);
    }

    /// The models that `add` adds may come right up to the eye, and are drawn in front of the world.
    pub fn close_up(&mut self, add: impl FnOnce(&mut Scene)) {
        let first = self.models.len();
        add(self);
        self.models[first..].iter_mut().for_each(|(_, instance)| instance.lighting[2] = 1.0);
    }
}

/// A shape of the HUD. `mark.wgsl` documents the fields, and `ui::drawing::painter` makes them.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub struct HudShape {
    pub place: [f32; 4],
    pub shape: [f32; 4],
    pub colour: [f32; 4],
    pub style: [f32; 4],
}
