//! The pipelines that draw the scene.

use tallyho_assets::shaders;
use wgpu::VertexStepMode::{Instance, Vertex};
use wgpu::*;

use super::gpu::{Gpu, Recipe, SAMPLER, TEXTURE, layout_of};
use crate::scene::{ModelVertex, Placement, Sprite, TilePlace};
use crate::world::forest::TreeCorner;

/// Depth is reversed: 1 at the near plane and 0 at infinity, where floats are finest.
pub const DEPTH_FORMAT: TextureFormat = TextureFormat::Depth32Float;

pub struct Pipelines {
    pub frame_layout: BindGroupLayout,
    pub tile_layout: BindGroupLayout,
    pub land: RenderPipeline,
    pub wireframe: RenderPipeline,
    pub water: RenderPipeline,
    pub trees: RenderPipeline,
    pub models: RenderPipeline,
    /// In the order of `SkyKind`.
    pub skies: [RenderPipeline; 3],
    pub sprites: RenderPipeline,
}

const TILE: VertexBufferLayout =
    layout_of::<TilePlace>(Instance, &vertex_attr_array![0 => Float32x4, 1 => Float32x4]);
const POST: VertexBufferLayout = layout_of::<[f32; 2]>(Vertex, &vertex_attr_array![2 => Float32x2]);
const TREE: VertexBufferLayout = layout_of::<TreeCorner>(
    Vertex,
    &vertex_attr_array![2 => Float32x4, 3 => Unorm8x4, 4 => Uint8x4],
);
const MODEL: VertexBufferLayout = layout_of::<ModelVertex>(
    Vertex,
    &vertex_attr_array![0 => Float32x3, 1 => Float32x3, 2 => Unorm8x4, 3 => Unorm8x4, 4 => Float32x2],
);
const PLACEMENT: VertexBufferLayout = layout_of::<Placement>(
    Instance,
    &vertex_attr_array![5 => Float32x4, 6 => Float32x4, 7 => Float32x4, 8 => Float32x4, 9 => Float32x4],
);
const SPRITE: VertexBufferLayout = layout_of::<Sprite>(
    Instance,
    &vertex_attr_array![0 => Float32x4, 1 => Float32x4, 2 => Float32x4, 3 => Float32x4, 4 => Float32x4],
);

impl Pipelines {
    pub fn new(gpu: Gpu, format: TextureFormat, samples: u32) -> Pipelines {
        let uniform = BindingType::Buffer {
            ty: BufferBindingType::Uniform,
            has_dynamic_offset: false,
            min_binding_size: None,
        };
        let frame_layout = gpu.layout(&[uniform, SAMPLER, SAMPLER, TEXTURE, TEXTURE, TEXTURE]);
        let tile_layout = gpu.layout(&[TEXTURE, TEXTURE]);
        let [terrain, trees, model, sky, sprite] =
            [shaders::TERRAIN, shaders::TREES, shaders::MODEL, shaders::SKY, shaders::SPRITE]
                .map(|source| gpu.shader(&[shaders::FRAME, source]));

        let soft = Recipe {
            groups: &[&frame_layout],
            depth: Some(depth(false)),
            samples,
            ..Recipe::plain(&sprite, "fragment", format)
        };
        let primitive = PrimitiveState { cull_mode: Some(Face::Back), ..Default::default() };
        let solid = Recipe { primitive, depth: Some(depth(true)), ..soft.clone() };
        let ground = |entries, buffers| {
            let groups = &[&frame_layout, &tile_layout];
            gpu.pipeline(Recipe { shader: &terrain, entries, groups, buffers, ..solid.clone() })
        };
        let dome = |entry| {
            gpu.pipeline(Recipe { shader: &sky, entries: ["vertex", entry], ..soft.clone() })
        };
        let blend = Some(BlendState::PREMULTIPLIED_ALPHA_BLENDING);
        Pipelines {
            land: ground(["land_vertex", "land"], &[TILE, POST]),
            wireframe: ground(["land_vertex", "wireframe"], &[TILE, POST]),
            water: ground(["water_vertex", "water"], &[TILE]),
            trees: gpu.pipeline(Recipe { shader: &trees, buffers: &[TILE, TREE], ..solid.clone() }),
            models: gpu.pipeline(Recipe {
                shader: &model,
                buffers: &[PLACEMENT, MODEL],
                ..solid.clone()
            }),
            skies: ["day", "starry", "with_planet"].map(dome),
            sprites: gpu.pipeline(Recipe { buffers: &[SPRITE], blend, ..soft.clone() }),
            frame_layout,
            tile_layout,
        }
    }

    pub fn all(&self) -> impl Iterator<Item = &RenderPipeline> {
        let Pipelines { land, wireframe, water, trees, models, sprites, .. } = self;
        [land, wireframe, water, trees, models, sprites].into_iter().chain(&self.skies)
    }
}

fn depth(write: bool) -> DepthStencilState {
    DepthStencilState {
        format: DEPTH_FORMAT,
        depth_write_enabled: Some(write),
        depth_compare: Some(CompareFunction::GreaterEqual),
        stencil: StencilState::default(),
        bias: DepthBiasState::default(),
    }
}
