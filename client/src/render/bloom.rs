//! Bloom: blurs whatever is brighter than white, down a chain of ever smaller textures and back up.
//! Shafts of sunlight are added to the result.

use glam::UVec2;
use wgpu::*;

use super::gpu::{Gpu, PipelineSpec, TextureBinder, attachment, begin_pass, size_of_view};
use crate::settings::QualityPreset;

const FORMAT: TextureFormat = TextureFormat::Rgba16Float;
/// The first texture of the chain is this many times narrower than the scene.
const FIRST_DOWNSCALE: u32 = 4;

pub struct Bloom {
    threshold: RenderPipeline,
    downsample: RenderPipeline,
    upsample: RenderPipeline,
    shafts: Option<RenderPipeline>,
    levels: usize,
    chain: Vec<TextureView>,
}

impl Bloom {
    pub fn new(
        gpu: Gpu,
        shader: &ShaderModule,
        binder: &TextureBinder,
        preset: &QualityPreset,
    ) -> Bloom {
        let pipeline = |entry, blend| {
            gpu.pipeline(PipelineSpec {
                groups: &[&binder.layout],
                blend,
                ..PipelineSpec::plain(shader, entry, FORMAT)
            })
        };
        let add = BlendComponent { dst_factor: BlendFactor::One, ..BlendComponent::REPLACE };
        let add = Some(BlendState { color: add, alpha: BlendComponent::REPLACE });
        Bloom {
            threshold: pipeline("hot", None),
            downsample: pipeline("blur", None),
            upsample: pipeline("blur", add),
            shafts: preset.lens_effects.then(|| pipeline("shafts", add)),
            levels: preset.bloom_levels,
            chain: Vec::new(),
        }
    }

    /// Records the bloom's passes, and returns the texture that holds the result.
    pub fn draw(
        &mut self,
        gpu: Gpu,
        encoder: &mut CommandEncoder,
        binder: &TextureBinder,
        scene: &TextureView,
    ) -> &TextureView {
        let first_size = (size_of_view(scene) / FIRST_DOWNSCALE).max(UVec2::ONE);
        if self.chain.first().map(size_of_view) != Some(first_size) {
            self.chain = (0..self.levels as u32)
                .map(|level| gpu.render_target(first_size >> level, FORMAT, 1))
                .collect();
        }
        let mut filter = |pipeline, from: &TextureView, to, load| {
            let mut pass = begin_pass(encoder, attachment(to, load));
            pass.set_pipeline(pipeline);
            pass.set_bind_group(0, &binder.bind_group(gpu, from), &[]);
            // One triangle covers the whole target.
            pass.draw(0..3, 0..1);
        };
        filter(&self.threshold, scene, &self.chain[0], LoadOp::Clear(Color::BLACK));
        for pair in self.chain.windows(2) {
            filter(&self.downsample, &pair[0], &pair[1], LoadOp::Clear(Color::BLACK));
        }
        for pair in self.chain.windows(2).rev() {
            filter(&self.upsample, &pair[1], &pair[0], LoadOp::Load);
        }
        if let Some(shafts) = &self.shafts {
            filter(shafts, scene, &self.chain[0], LoadOp::Load);
        }
        &self.chain[0]
    }
}
