//! Spreads what is brighter than white: down a chain of ever smaller pictures, and back up it.

use glam::UVec2;
use wgpu::*;

use super::composite_pass::TextureBinder;
use super::gpu::{Gpu, PipelineSpec, attachment, begin, size_of_view};

const FORMAT: TextureFormat = TextureFormat::Rgba16Float;
/// The first picture of the chain is this many times narrower than the scene.
const FIRST_SHRINK: u32 = 4;

pub struct Bloom {
    pick: RenderPipeline,
    shrink: RenderPipeline,
    spread: RenderPipeline,
    levels: usize,
    chain: Vec<TextureView>,
}

impl Bloom {
    pub fn new(gpu: Gpu, shader: &ShaderModule, binder: &TextureBinder, levels: usize) -> Bloom {
        let pipeline = |entry, blend| {
            gpu.pipeline(PipelineSpec {
                groups: &[&binder.layout],
                blend,
                ..PipelineSpec::plain(shader, entry, FORMAT)
            })
        };
        let add = BlendComponent { dst_factor: BlendFactor::One, ..BlendComponent::REPLACE };
        Bloom {
            pick: pipeline("hot", None),
            shrink: pipeline("blur", None),
            spread: pipeline(
                "blur",
                Some(BlendState { color: add, alpha: BlendComponent::REPLACE }),
            ),
            levels,
            chain: Vec::new(),
        }
    }

    pub fn of(
        &mut self,
        gpu: Gpu,
        encoder: &mut CommandEncoder,
        binder: &TextureBinder,
        scene: &TextureView,
    ) -> &TextureView {
        let first = (size_of_view(scene) / FIRST_SHRINK).max(UVec2::ONE);
        if self.chain.first().map(size_of_view) != Some(first) {
            self.chain = (0..self.levels as u32)
                .map(|level| gpu.target(first >> level, FORMAT, 1))
                .collect();
        }
        let mut run = |pipeline, from: &TextureView, to, load| {
            let mut pass = begin(encoder, attachment(to, load));
            pass.set_pipeline(pipeline);
            pass.set_bind_group(0, &binder.group(gpu, from), &[]);
            pass.draw(0..3, 0..1);
        };
        run(&self.pick, scene, &self.chain[0], LoadOp::Clear(Color::BLACK));
        for pair in self.chain.windows(2) {
            run(&self.shrink, &pair[0], &pair[1], LoadOp::Clear(Color::BLACK));
        }
        for pair in self.chain.windows(2).rev() {
            run(&self.spread, &pair[1], &pair[0], LoadOp::Load);
        }
        &self.chain[0]
    }
}
