//! Draws the HUD's shapes, at the window's own resolution, beneath the text of Bevy's UI.

use tallyho_assets::shaders;
use wgpu::*;

use super::gpu::{DynamicBuffer, Gpu, PipelineSpec, begin_pass, vertex_layout};
use crate::scene::HudShape;

const SHAPE: VertexBufferLayout = vertex_layout::<HudShape>(
    VertexStepMode::Instance,
    &vertex_attr_array![0 => Float32x4, 1 => Float32x4, 2 => Float32x4, 3 => Float32x4],
);

pub struct HudPass {
    pipeline: RenderPipeline,
    instances: DynamicBuffer,
}

impl HudPass {
    pub fn new(gpu: Gpu, format: TextureFormat) -> HudPass {
        let shader = gpu.shader(&[shaders::MARK]);
        let blend = Some(BlendState::PREMULTIPLIED_ALPHA_BLENDING);
        let spec = PipelineSpec {
            buffers: &[SHAPE],
            blend,
            ..PipelineSpec::plain(&shader, "fragment", format)
        };
        HudPass { pipeline: gpu.pipeline(spec), instances: DynamicBuffer::default() }
    }

    pub fn draw(
        &mut self,
        gpu: Gpu,
        encoder: &mut CommandEncoder,
        hud: RenderPassColorAttachment,
        shapes: &[HudShape],
    ) {
        let mut pass = begin_pass(encoder, hud);
        pass.set_pipeline(&self.pipeline);
        pass.set_vertex_buffer(0, self.instances.write(gpu, shapes).slice(..));
        pass.draw(0..4, 0..shapes.len() as u32);
    }
}
