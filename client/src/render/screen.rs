//! The last pass, which puts the scene, its bloom and the HUD in the window.

use tallyho_assets::shaders;
use wgpu::*;

use super::bloom::Bloom;
use super::gpu::{Gpu, Recipe, SAMPLER, TEXTURE, begin};
use crate::quality::Preset;

pub struct Screen {
    sources: Sources,
    plain: RenderPipeline,
    glowing: Option<(Bloom, RenderPipeline)>,
}

/// Binds a picture for `finish.wgsl` to read.
pub struct Sources {
    pub layout: BindGroupLayout,
    sampler: Sampler,
}

impl Sources {
    pub fn group(&self, gpu: Gpu, picture: &TextureView) -> BindGroup {
        gpu.group(
            &self.layout,
            &[BindingResource::Sampler(&self.sampler), BindingResource::TextureView(picture)],
        )
    }
}

impl Screen {
    pub fn new(gpu: Gpu, preset: &Preset, format: TextureFormat) -> Screen {
        let shader = gpu.shader(&[shaders::FINISH]);
        let sampler = gpu.sampler(AddressMode::ClampToEdge, MipmapFilterMode::Nearest);
        let sources = Sources { layout: gpu.layout(&[SAMPLER, TEXTURE]), sampler };
        let pipeline = |entry| {
            gpu.pipeline(Recipe {
                groups: &[&sources.layout; 3],
                ..Recipe::plain(&shader, entry, format)
            })
        };
        let glowing = (preset.bloom_levels > 0).then(|| {
            (Bloom::new(gpu, &shader, &sources, preset.bloom_levels), pipeline("glowing"))
        });
        Screen { plain: pipeline("plain"), glowing, sources }
    }

    pub fn show(
        &mut self,
        gpu: Gpu,
        encoder: &mut CommandEncoder,
        [scene, hud]: [&TextureView; 2],
        glow: bool,
        window: RenderPassColorAttachment,
    ) {
        let (bloom, pipeline) = match &mut self.glowing {
            Some((bloom, pipeline)) if glow => {
                (bloom.of(gpu, encoder, &self.sources, scene), &*pipeline)
            }
            _ => (scene, &self.plain),
        };
        let mut pass = begin(encoder, window);
        pass.set_pipeline(pipeline);
        for (index, picture) in (0..).zip([scene, bloom, hud]) {
            pass.set_bind_group(index, &self.sources.group(gpu, picture), &[]);
        }
        pass.draw(0..3, 0..1);
    }
}
