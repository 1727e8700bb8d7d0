//! The pipelines that draw the scene.

use tallyho_assets::shaders;
use wgpu::VertexStepMode::{Instance, Vertex};
use wgpu::*;

use super::gpu::{Gpu, PipelineSpec, SAMPLER, TEXTURE, layout_of};
use crate::scene::terrain::trees::TreeVertex;
use crate::scene::{ModelInstance, ModelVertex, Sprite, TileInstance};

/// Depth is reversed: 1 at the near plane and 0 at infinity, where floats are finest.
pub const DEPTH_FORMAT: TextureFormat = TextureFormat::Depth32Float;

pub struct Pipelines {
    pub frame_layout: BindGroupLayout,
    pub tile_layout: BindGroupLayout,
    /// For tiles that are wholly themselves, and for those that are turning into their parents.
    pub land: [RenderPipeline; 2],
    pub water: [RenderPipeline; 2],
    pub wireframe: RenderPipeline,
    pub trees: RenderPipeline,
    pub models: RenderPipeline,
    /// In the order of `SkyKind`.
    pub skies: [RenderPipeline; 3],
    pub sprites: RenderPipeline,
}

const TILE: VertexBufferLayout =
    layout_of::<TileInstance>(Instance, &vertex_attr_array![0 => Float32x4, 1 => Float32x4]);
const POST: VertexBufferLayout = layout_of::<[f32; 3]>(Vertex, &vertex_attr_array![2 => Float32x3]);
const TREE: VertexBufferLayout = layout_of::<TreeVertex>(
    Vertex,
    &vertex_attr_array![2 => Float32x4, 3 => Unorm8x4, 4 => Uint8x4],
);
const MODEL: VertexBufferLayout = layout_of::<ModelVertex>(
    Vertex,
    &vertex_attr_array![0 => Float32x3, 1 => Float32x3, 2 => Unorm8x4, 3 => Unorm8x4, 4 => Float32x2],
);
const PLACEMENT: VertexBufferLayout = layout_of::<ModelInstance>(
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

        let soft = PipelineSpec {
            groups: &[&frame_layout],
            depth: Some(depth(false)),
            samples,
            ..PipelineSpec::plain(&sprite, "fragment", format)
        };
        let primitive = PrimitiveState { cull_mode: Some(Face::Back), ..Default::default() };
        let solid = PipelineSpec { primitive, depth: Some(depth(true)), ..soft.clone() };
        let ground = |entries, buffers, turning| {
            let (groups, constants) = (&[&frame_layout, &tile_layout], &[("TURNING", turning)]);
            gpu.pipeline(PipelineSpec {
                shader: &terrain,
                entries,
                constants,
                groups,
                buffers,
                ..solid.clone()
            })
        };
        let dome = |(stars, planet)| {
            let constants = &[("STARS", stars), ("PLANET", planet)];
            gpu.pipeline(PipelineSpec { shader: &sky, constants, ..soft.clone() })
        };
        let blend = Some(BlendState::PREMULTIPLIED_ALPHA_BLENDING);
        Pipelines {
            land: [0.0, 1.0].map(|turning| ground(["land_vertex", "land"], &[TILE, POST], turning)),
            wireframe: ground(["land_vertex", "wireframe"], &[TILE, POST], 1.0),
            water: [0.0, 1.0].map(|turning| ground(["water_vertex", "water"], &[TILE], turning)),
            trees: gpu.pipeline(PipelineSpec {
                shader: &trees,
                buffers: &[TILE, TREE],
                ..solid.clone()
            }),
            models: gpu.pipeline(PipelineSpec {
                shader: &model,
                buffers: &[PLACEMENT, MODEL],
                ..solid.clone()
            }),
            skies: [(0.0, 0.0), (1.0, 0.0), (1.0, 1.0)].map(dome),
            sprites: gpu.pipeline(PipelineSpec { buffers: &[SPRITE], blend, ..soft.clone() }),
            frame_layout,
            tile_layout,
        }
    }

    pub fn all(&self) -> impl Iterator<Item = &RenderPipeline> {
        let Pipelines { land, wireframe, water, trees, models, sprites, .. } = self;
        [wireframe, trees, models, sprites].into_iter().chain(land).chain(water).chain(&self.skies)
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
