//! Draws the HUD's shapes, at the window's own resolution, for Bevy's UI to write over.

use tallyho_assets::shaders;
use wgpu::*;

use super::gpu::{Gpu, Recipe, Stream, begin, layout_of};
use crate::scene::Mark;

const MARK: VertexBufferLayout = layout_of::<Mark>(
    VertexStepMode::Instance,
    &vertex_attr_array![0 => Float32x4, 1 => Float32x4, 2 => Float32x4, 3 => Float32x4],
);

pub struct Marks {
    pipeline: RenderPipeline,
    instances: Stream,
}

impl Marks {
    pub fn new(gpu: Gpu, format: TextureFormat) -> Marks {
        let shader = gpu.shader(&[shaders::MARK]);
        let blend = Some(BlendState::PREMULTIPLIED_ALPHA_BLENDING);
        let recipe =
            Recipe { buffers: &[MARK], blend, ..Recipe::plain(&shader, "fragment", format) };
        Marks { pipeline: gpu.pipeline(recipe), instances: Stream::default() }
    }

    pub fn draw(
        &mut self,
        gpu: Gpu,
        encoder: &mut CommandEncoder,
        hud: RenderPassColorAttachment,
        marks: &[Mark],
    ) {
        let mut pass = begin(encoder, hud);
        pass.set_pipeline(&self.pipeline);
        pass.set_vertex_buffer(0, self.instances.write(gpu, marks).slice(..));
        pass.draw(0..4, 0..marks.len() as u32);
    }
}
