//! The last pass, which combines the scene, its bloom and the HUD in the window.

use tallyho_assets::shaders;
use wgpu::*;

use super::bloom::Bloom;
use super::gpu::{
    DynamicBuffer, Gpu, PipelineSpec, TextureBinder, begin_pass, size_of_view, vertex_layout,
};
use super::hud_coverage;
use crate::scene::Scene;
use crate::settings::{Quality, QualityPreset};

const STRIP: VertexBufferLayout =
    vertex_layout::<[f32; 4]>(VertexStepMode::Instance, &vertex_attr_array![0 => Float32x4]);

/// Each array of two is for the strips without HUD and for those with it. See `hud_coverage`.
pub struct CompositePass {
    binder: TextureBinder,
    without_bloom: [RenderPipeline; 2],
    with_bloom: Option<(Bloom, [RenderPipeline; 2])>,
    strips: [DynamicBuffer; 2],
}

/// The textures that the earlier passes have drawn.
pub struct Layers<'a> {
    pub world: &'a TextureView,
    pub hud: &'a TextureView,
}

impl CompositePass {
    pub fn new(gpu: Gpu, preset: &QualityPreset, format: TextureFormat) -> CompositePass {
        let shader = gpu.shader(&[shaders::FINISH]);
        let binder = TextureBinder::new(gpu);
        let is_software = gpu.device.adapter_info().device_type == DeviceType::Cpu;
        let stretches_roughly = is_software && preset.quality == Quality::Low;
        let pipeline = |has_bloom: bool, has_hud: bool| {
            gpu.pipeline(PipelineSpec {
                entry_points: ["strip_vertex", "finish"],
                constants: &[
                    ("GLOWING", has_bloom.into()),
                    ("INKED", has_hud.into()),
                    ("HEAT_HAZE", preset.lens_effects.into()),
                    ("ROUGH_STRETCH", stretches_roughly.into()),
                ],
                groups: &[&binder.layout; 3],
                buffers: &[STRIP],
                ..PipelineSpec::plain(&shader, "", format)
            })
        };
        let pipelines = |has_bloom| [false, true].map(|has_hud| pipeline(has_bloom, has_hud));
        let with_bloom = (preset.bloom_levels > 0)
            .then(|| (Bloom::new(gpu, &shader, &binder, preset), pipelines(true)));
        let without_bloom = pipelines(false);
        CompositePass { binder, without_bloom, with_bloom, strips: Default::default() }
    }

    pub fn draw(
        &mut self,
        gpu: Gpu,
        encoder: &mut CommandEncoder,
        scene: &Scene,
        Layers { world, hud }: Layers,
        window: RenderPassColorAttachment,
    ) {
        gpu.queue.write_buffer(&self.binder.lens, 0, bytemuck::bytes_of(&scene.lens));
        let (bloom, pipelines) = match &mut self.with_bloom {
            Some((bloom, pipelines)) if scene.glow => {
                (bloom.draw(gpu, encoder, &self.binder, world), &*pipelines)
            }
            // The bloom's slot must have some texture bound, though these pipelines do not read it.
            _ => (world, &self.without_bloom),
        };
        let mut pass = begin_pass(encoder, window);
        for (index, texture) in (0..).zip([world, bloom, hud]) {
            pass.set_bind_group(index, &self.binder.bind_group(gpu, texture), &[]);
        }
        let strips = hud_coverage::strips(size_of_view(hud), &scene.hud_areas);
        for (variant, strips) in strips.iter().enumerate() {
            pass.set_pipeline(&pipelines[variant]);
            pass.set_vertex_buffer(0, self.strips[variant].write(gpu, strips).slice(..));
            pass.draw(0..4, 0..strips.len() as u32);
        }
    }
}
