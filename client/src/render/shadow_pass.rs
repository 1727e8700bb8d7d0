//! Draws the shadow map: the depth of aircraft, objects and scenery, as the sun sees them.

use glam::UVec2;
use tallyho_assets::shaders;
use wgpu::*;

use super::gpu::{Gpu, UNIFORM};
use super::meshes::Meshes;
use super::pipelines::{MODEL_INSTANCE, MODEL_VERTEX, SCENERY_VERTEX};
use crate::scene::Scene;
use crate::settings::QualityPreset;

const FORMAT: TextureFormat = TextureFormat::Depth32Float;

pub struct ShadowPass {
    /// It has a single texel if the preset casts no shadows, because the scene must bind something.
    pub map: TextureView,
    casting: Option<Casting>,
}

struct Casting {
    models: RenderPipeline,
    scenery: RenderPipeline,
    matrix: Buffer,
    group: BindGroup,
}

impl ShadowPass {
    pub fn new(gpu: Gpu, preset: &QualityPreset) -> ShadowPass {
        let texels = preset.cast_shadows.map_or(1, |shadows| shadows.texels);
        let side = texels.min(gpu.device.limits().max_texture_dimension_2d);
        ShadowPass {
            map: gpu.depth_texture(UVec2::splat(side), FORMAT),
            casting: preset.cast_shadows.map(|_| Casting::new(gpu)),
        }
    }

    pub fn draw(&self, gpu: Gpu, encoder: &mut CommandEncoder, scene: &Scene, meshes: &Meshes) {
        let Some(casting) = &self.casting else { return };
        gpu.queue.write_buffer(
            &casting.matrix,
            0,
            bytemuck::bytes_of(&scene.frame.shadow_from_world),
        );
        let mut pass = encoder.begin_render_pass(&RenderPassDescriptor {
            label: Some("shadows"),
            depth_stencil_attachment: Some(RenderPassDepthStencilAttachment {
                view: &self.map,
                depth_ops: Some(Operations { load: LoadOp::Clear(1.0), store: StoreOp::Store }),
                stencil_ops: None,
            }),
            ..Default::default()
        });
        pass.set_bind_group(0, &casting.group, &[]);
        meshes.models.draw(&mut pass, &casting.models);
        meshes.scenery.draw(&mut pass, &casting.scenery);
    }
}

impl Casting {
    fn new(gpu: Gpu) -> Casting {
        let shader = gpu.shader(&[shaders::SHADOW]);
        let layout = gpu.bind_group_layout(&[UNIFORM]);
        let matrix = gpu.buffer(&[0.0_f32; 16], BufferUsages::UNIFORM | BufferUsages::COPY_DST);
        let depth = DepthStencilState {
            format: FORMAT,
            depth_write_enabled: Some(true),
            depth_compare: Some(CompareFunction::Less),
            stencil: StencilState::default(),
            bias: DepthBiasState { slope_scale: 1.5, ..Default::default() },
        };
        let pipeline =
            |vertex| gpu.depth_pipeline(&shader, &layout, &[MODEL_INSTANCE, vertex], depth.clone());
        Casting {
            models: pipeline(MODEL_VERTEX),
            scenery: pipeline(SCENERY_VERTEX),
            group: gpu.bind_group(&layout, &[matrix.as_entire_binding()]),
            matrix,
        }
    }
}
