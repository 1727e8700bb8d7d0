//! The last pass, which puts the scene, its bloom and the HUD in the window.

use tallyho_assets::shaders;
use wgpu::*;

use super::bloom::Bloom;
use super::gpu::{
    DynamicBuffer, Gpu, PipelineSpec, SAMPLER, TEXTURE, begin, layout_of, size_of_view,
};
use super::hud_coverage;
use crate::scene::Scene;
use crate::settings::QualityPreset;

const STRIP: VertexBufferLayout =
    layout_of::<[f32; 4]>(VertexStepMode::Instance, &vertex_attr_array![0 => Float32x4]);

pub struct CompositePass {
    binder: TextureBinder,
    /// Each pair is for bare strips and for inked ones.
    plain: [RenderPipeline; 2],
    glowing: Option<(Bloom, [RenderPipeline; 2])>,
    strips: [DynamicBuffer; 2],
}

/// Binds a picture for `finish.wgsl` to read.
pub struct TextureBinder {
    pub layout: BindGroupLayout,
    sampler: Sampler,
}

impl TextureBinder {
    pub fn group(&self, gpu: Gpu, picture: &TextureView) -> BindGroup {
        gpu.group(
            &self.layout,
            &[BindingResource::Sampler(&self.sampler), BindingResource::TextureView(picture)],
        )
    }
}

impl CompositePass {
    pub fn new(gpu: Gpu, preset: &QualityPreset, format: TextureFormat) -> CompositePass {
        let shader = gpu.shader(&[shaders::FINISH]);
        let sampler =
            gpu.sampler(AddressMode::ClampToEdge, FilterMode::Linear, MipmapFilterMode::Nearest);
        let binder = TextureBinder { layout: gpu.layout(&[SAMPLER, TEXTURE]), sampler };
        let pipeline = |glowing: f64, covered: f64| {
            gpu.pipeline(PipelineSpec {
                entries: ["strip_vertex", "finish"],
                constants: &[("GLOWING", glowing), ("INKED", covered)],
                groups: &[&binder.layout; 3],
                buffers: &[STRIP],
                ..PipelineSpec::plain(&shader, "", format)
            })
        };
        let pair = |glowing| [pipeline(glowing, 0.0), pipeline(glowing, 1.0)];
        let glowing = (preset.bloom_levels > 0)
            .then(|| (Bloom::new(gpu, &shader, &binder, preset.bloom_levels), pair(1.0)));
        CompositePass { plain: pair(0.0), glowing, binder, strips: Default::default() }
    }

    pub fn draw(
        &mut self,
        gpu: Gpu,
        encoder: &mut CommandEncoder,
        scene: &Scene,
        [picture, hud]: [&TextureView; 2],
        window: RenderPassColorAttachment,
    ) {
        let (bloom, pipelines) = match &mut self.glowing {
            Some((bloom, pipelines)) if scene.glow => {
                (bloom.of(gpu, encoder, &self.binder, picture), &*pipelines)
            }
            _ => (picture, &self.plain),
        };
        let mut pass = begin(encoder, window);
        for (index, source) in (0..).zip([picture, bloom, hud]) {
            pass.set_bind_group(index, &self.binder.group(gpu, source), &[]);
        }
        for (kind, strips) in
            hud_coverage::strips(size_of_view(hud), &scene.hud_areas).iter().enumerate()
        {
            pass.set_pipeline(&pipelines[kind]);
            pass.set_vertex_buffer(0, self.strips[kind].write(gpu, strips).slice(..));
            pass.draw(0..4, 0..strips.len() as u32);
        }
    }
}
