//! The render pipelines of the scene pass, and the vertex layouts that they read.

use tallyho_assets::shaders;
use wgpu::VertexStepMode::{Instance, Vertex};
use wgpu::*;

use super::gpu::{Gpu, PipelineSpec, SAMPLER, TEXTURE, UNIFORM, vertex_layout};
use crate::scene::terrain::trees::TreeVertex;
use crate::scene::{ModelInstance, ModelVertex, SceneryVertex, Sprite, TileInstance};
use crate::settings::QualityPreset;

/// Depth is reversed: 1 at the near plane and 0 at infinity, where floats are finest.
pub const DEPTH_FORMAT: TextureFormat = TextureFormat::Depth32Float;

pub struct Pipelines {
    pub frame_layout: BindGroupLayout,
    pub tile_layout: BindGroupLayout,
    /// Each has two variants: for tiles that are not morphing into their parents, and for those
    /// that are.
    pub land: [RenderPipeline; 2],
    pub water: [RenderPipeline; 2],
    pub wireframe: RenderPipeline,
    pub trees: RenderPipeline,
    pub models: RenderPipeline,
    /// For the HUD's texture, if the preset draws models there.
    pub sharp_models: Option<RenderPipeline>,
    pub scenery: RenderPipeline,
    pub deck: RenderPipeline,
    /// In the order of `SkyKind`.
    pub skies: [RenderPipeline; 3],
    pub sprites: RenderPipeline,
}

const TILE_INSTANCE: VertexBufferLayout =
    vertex_layout::<TileInstance>(Instance, &vertex_attr_array![0 => Float32x4, 1 => Float32x4]);
const LAND_VERTEX: VertexBufferLayout =
    vertex_layout::<[f32; 4]>(Vertex, &vertex_attr_array![2 => Float32x4]);
const TREE_VERTEX: VertexBufferLayout = vertex_layout::<TreeVertex>(
    Vertex,
    &vertex_attr_array![2 => Float32x4, 3 => Unorm8x4, 4 => Uint8x4],
);
pub const SCENERY_VERTEX: VertexBufferLayout = vertex_layout::<SceneryVertex>(
    Vertex,
    &vertex_attr_array![0 => Float32x3, 1 => Snorm8x4, 2 => Unorm8x4, 3 => Float32x2],
);
pub const MODEL_VERTEX: VertexBufferLayout = vertex_layout::<ModelVertex>(
    Vertex,
    &vertex_attr_array![0 => Float32x3, 1 => Float32x3, 2 => Unorm8x4, 3 => Unorm8x4, 4 => Float32x2],
);
pub const MODEL_INSTANCE: VertexBufferLayout = vertex_layout::<ModelInstance>(
    Instance,
    &vertex_attr_array![5 => Float32x4, 6 => Float32x4, 7 => Float32x4, 8 => Float32x4, 9 => Float32x4],
);
const SPRITE_INSTANCE: VertexBufferLayout = vertex_layout::<Sprite>(
    Instance,
    &vertex_attr_array![0 => Float32x4, 1 => Float32x4, 2 => Float32x4, 3 => Float32x4, 4 => Float32x4],
);

impl Pipelines {
    /// `formats` are those of the scene's texture and of the HUD's.
    pub fn new(
        gpu: Gpu,
        [format, hud_format]: [TextureFormat; 2],
        preset: &QualityPreset,
    ) -> Pipelines {
        let frame_layout = frame_layout(gpu);
        let shadows = ("CAST_SHADOWS", preset.cast_shadows.is_some().into());
        let tile_layout = gpu.bind_group_layout(&[TEXTURE, TEXTURE]);
        let [terrain, trees, model, sky, sprite] =
            [shaders::TERRAIN, shaders::TREES, shaders::MODEL, shaders::SKY, shaders::SPRITE]
                .map(|source| gpu.shader(&[shaders::FRAME, source]));

        let [scenery, deck] =
            [shaders::SCENERY, shaders::DECK].map(|source| gpu.shader(&[shaders::FRAME, source]));
        let transparent = PipelineSpec {
            constants: &[shadows],
            groups: &[&frame_layout],
            depth: Some(depth(false)),
            samples: preset.samples,
            ..PipelineSpec::plain(&sprite, "fragment", format)
        };
        let primitive = PrimitiveState { cull_mode: Some(Face::Back), ..Default::default() };
        let opaque = PipelineSpec { primitive, depth: Some(depth(true)), ..transparent.clone() };
        let ground = |entry_points, buffers, morphing| {
            gpu.pipeline(PipelineSpec {
                shader: &terrain,
                entry_points,
                constants: &[
                    ("TURNING", morphing),
                    ("FINE_GRAIN", preset.fine_grain.into()),
                    shadows,
                ],
                groups: &[&frame_layout, &tile_layout],
                buffers,
                ..opaque.clone()
            })
        };
        let dome = |stars, planet| {
            let constants = &[("STARS", stars), ("PLANET", planet)];
            gpu.pipeline(PipelineSpec { shader: &sky, constants, ..transparent.clone() })
        };
        let blend = Some(BlendState::PREMULTIPLIED_ALPHA_BLENDING);
        Pipelines {
            land: [0.0, 1.0].map(|morphing| {
                ground(["land_vertex", "land"], &[TILE_INSTANCE, LAND_VERTEX], morphing)
            }),
            wireframe: ground(["land_vertex", "wireframe"], &[TILE_INSTANCE, LAND_VERTEX], 1.0),
            water: [0.0, 1.0]
                .map(|morphing| ground(["water_vertex", "water"], &[TILE_INSTANCE], morphing)),
            trees: gpu.pipeline(PipelineSpec {
                shader: &trees,
                buffers: &[TILE_INSTANCE, TREE_VERTEX],
                ..opaque.clone()
            }),
            models: gpu.pipeline(PipelineSpec {
                shader: &model,
                buffers: &[MODEL_INSTANCE, MODEL_VERTEX],
                ..opaque.clone()
            }),
            sharp_models: preset.sharp_aircraft.then(|| {
                // The HUD is there already, and stays on top.
                let under = BlendComponent {
                    src_factor: BlendFactor::OneMinusDstAlpha,
                    dst_factor: BlendFactor::One,
                    operation: BlendOperation::Add,
                };
                gpu.pipeline(PipelineSpec {
                    constants: &[("IN_HUD", 1.0)],
                    groups: &[&frame_layout],
                    buffers: &[MODEL_INSTANCE, MODEL_VERTEX],
                    primitive,
                    blend: Some(BlendState { color: under, alpha: under }),
                    ..PipelineSpec::plain(&model, "fragment", hud_format)
                })
            }),
            scenery: gpu.pipeline(PipelineSpec {
                shader: &scenery,
                buffers: &[MODEL_INSTANCE, SCENERY_VERTEX],
                ..opaque.clone()
            }),
            deck: gpu.pipeline(PipelineSpec {
                shader: &deck,
                blend,
                depth: Some(depth(true)),
                ..transparent.clone()
            }),
            skies: [dome(0.0, 0.0), dome(1.0, 0.0), dome(1.0, 1.0)],
            sprites: gpu.pipeline(PipelineSpec {
                buffers: &[SPRITE_INSTANCE],
                blend,
                ..transparent.clone()
            }),
            frame_layout,
            tile_layout,
        }
    }

    /// Those that draw to the scene's texture.
    pub fn all(&self) -> impl Iterator<Item = &RenderPipeline> {
        let Pipelines { land, wireframe, water, trees, models, scenery, deck, sprites, .. } = self;
        [wireframe, trees, models, scenery, deck, sprites]
            .into_iter()
            .chain(land)
            .chain(water)
            .chain(&self.skies)
    }
}

/// In the order of `frame.wgsl`.
fn frame_layout(gpu: Gpu) -> BindGroupLayout {
    let shadow_map = BindingType::Texture {
        sample_type: TextureSampleType::Depth,
        view_dimension: TextureViewDimension::D2,
        multisampled: false,
    };
    let comparing = BindingType::Sampler(SamplerBindingType::Comparison);
    gpu.bind_group_layout(
        &[&[UNIFORM, SAMPLER, SAMPLER][..], &[TEXTURE; 5], &[shadow_map, comparing]].concat(),
    )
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
