//! The one pass that paints the scene: solid things from near to far, then the sky wherever none
//! was, then soft things from far to near.

use std::sync::Arc;

use glam::UVec2;
use wgpu::BindingResource::{Sampler, TextureView as View};
use wgpu::*;

use super::gpu::{DynamicBuffer, Gpu, attachment, size_of_view};
use super::gpu_cache::{GpuCache, GpuMesh, GpuTile};
use super::pipelines::{DEPTH_FORMAT, Pipelines};
use crate::scene::terrain::tile::{TEXELS, Tile};
use crate::scene::textures::{Bitmap, Textures};
use crate::scene::{FrameUniforms, Model, PlacedTile, Scene};
use crate::settings::{Quality, QualityPreset};

/// Four by four cells of two triangles.
const WATER_VERTICES: u32 = 96;
/// `sky.wgsl` repeats these.
const DOME_SEGMENTS: u32 = 40;
const DOME_RINGS: u32 = 18;

pub struct ScenePass {
    preset: QualityPreset,
    pipelines: Pipelines,
    frame: Buffer,
    targets: Option<RenderTargets>,
    warm: bool,
    textures: GpuCache<Textures, BindGroup>,
    tiles: GpuCache<Tile, GpuTile>,
    forests: GpuCache<Tile, Option<GpuMesh>>,
    models: GpuCache<Model, Option<GpuMesh>>,
    /// Of tiles, forests, models and sprites.
    instances: [DynamicBuffer; 4],
}

struct RenderTargets {
    picture: TextureView,
    multisampled: Option<TextureView>,
    depth: TextureView,
}

/// Only bloom needs light above 1, and eight bits are much cheaper to blend in software.
fn format(preset: &QualityPreset) -> TextureFormat {
    if preset.bloom_levels > 0 { TextureFormat::Rgba16Float } else { TextureFormat::Rgba8Unorm }
}

impl ScenePass {
    pub fn new(gpu: Gpu, preset: &QualityPreset) -> ScenePass {
        ScenePass {
            preset: *preset,
            pipelines: Pipelines::new(gpu, format(preset), preset.samples),
            frame: gpu.buffer(
                &[FrameUniforms::default()],
                BufferUsages::UNIFORM | BufferUsages::COPY_DST,
            ),
            targets: None,
            warm: false,
            textures: GpuCache::default(),
            tiles: GpuCache::default(),
            forests: GpuCache::default(),
            models: GpuCache::default(),
            instances: Default::default(),
        }
    }

    pub fn draw(
        &mut self,
        gpu: Gpu,
        encoder: &mut CommandEncoder,
        scene: &mut Scene,
    ) -> &TextureView {
        let size = scene.size.max(UVec2::ONE);
        let fitting = self.targets.take().filter(|targets| size_of_view(&targets.picture) == size);
        let targets = fitting.unwrap_or_else(|| RenderTargets::new(gpu, size, &self.preset));

        let mut pass = targets.begin(encoder);
        if let Some(textures) = scene.textures.clone() {
            gpu.queue.write_buffer(&self.frame, 0, bytemuck::bytes_of(&scene.frame));
            self.bind_frame(gpu, &mut pass, &textures);
            self.warm_up(gpu, &mut pass);
            self.draw_models(gpu, &mut pass, scene);
            self.draw_ground(gpu, &mut pass, scene);
            if !scene.wireframe {
                self.draw_forests(gpu, &mut pass, &scene.forests);
            }
            pass.set_pipeline(&self.pipelines.skies[scene.sky as usize]);
            pass.draw(0..2 * DOME_SEGMENTS + 2, 0..DOME_RINGS);
            self.draw_sprites(gpu, &mut pass, scene);
        }
        self.textures.forget_dropped();
        self.tiles.forget_dropped();
        self.forests.forget_dropped();
        self.models.forget_dropped();
        &self.targets.insert(targets).picture
    }

    fn bind_frame(&mut self, gpu: Gpu, pass: &mut RenderPass, textures: &Arc<Textures>) {
        let group = self.textures.get(textures, || {
            let upload =
                |picture: &Bitmap| gpu.picture(picture.side, picture.levels, &picture.texels);
            let [grain, billows, atlas] =
                [&textures.grain, &textures.billows, &textures.atlas].map(upload);
            // In software, each texel that a lookup blends costs as much as the first.
            let (grain_filter, levels) = match self.preset.quality {
                Quality::Low => (FilterMode::Nearest, MipmapFilterMode::Nearest),
                Quality::Medium => (FilterMode::Linear, MipmapFilterMode::Nearest),
                Quality::High => (FilterMode::Linear, MipmapFilterMode::Linear),
            };
            let repeating = gpu.sampler(AddressMode::Repeat, grain_filter, levels);
            let clamped = gpu.sampler(AddressMode::ClampToEdge, FilterMode::Linear, levels);
            let frame = self.frame.as_entire_binding();
            let resources = [
                frame,
                Sampler(&repeating),
                Sampler(&clamped),
                View(&grain),
                View(&billows),
                View(&atlas),
            ];
            gpu.group(&self.pipelines.frame_layout, &resources)
        });
        pass.set_bind_group(0, &*group, &[]);
    }

    /// Some drivers compile a shader only when it first draws, so each draws once, out of sight.
    fn warm_up(&mut self, gpu: Gpu, pass: &mut RenderPass) {
        if std::mem::replace(&mut self.warm, true) {
            return;
        }
        let zeros = gpu.buffer(&[0u8; 1024], BufferUsages::VERTEX);
        let blank = gpu.picture(TEXELS as u32, 1, &[[0; 4]; TEXELS.pow(2)]);
        pass.set_bind_group(
            1,
            &gpu.group(&self.pipelines.tile_layout, &[View(&blank), View(&blank)]),
            &[],
        );
        pass.set_vertex_buffer(0, zeros.slice(..));
        pass.set_vertex_buffer(1, zeros.slice(..));
        for pipeline in self.pipelines.all() {
            pass.set_pipeline(pipeline);
            pass.draw(0..3, 0..1);
        }
    }

    fn draw_models(&mut self, gpu: Gpu, pass: &mut RenderPass, scene: &mut Scene) {
        scene.models.sort_by_key(|(model, _)| Arc::as_ptr(model));
        let placements: Vec<_> = scene.models.iter().map(|&(_, placement)| placement).collect();
        pass.set_pipeline(&self.pipelines.models);
        pass.set_vertex_buffer(0, self.instances[2].write(gpu, &placements).slice(..));
        let mut first = 0;
        for alike in scene.models.chunk_by(|one, next| Arc::ptr_eq(&one.0, &next.0)) {
            let (model, end) = (&alike[0].0, first + alike.len() as u32);
            if let Some(triangles) =
                self.models.get(model, || GpuMesh::new(gpu, &model.vertices, &model.indices))
            {
                triangles.draw(pass, first..end);
            }
            first = end;
        }
    }

    fn draw_ground(&mut self, gpu: Gpu, pass: &mut RenderPass, scene: &Scene) {
        let places: Vec<_> = scene.tiles.iter().map(|placed| placed.place).collect();
        pass.set_vertex_buffer(0, self.instances[0].write(gpu, &places).slice(..));
        let Pipelines { land: lands, water, wireframe, .. } = &self.pipelines;
        let mut waters = Vec::new();
        for (index, PlacedTile { tile, parent, place }) in (0..).zip(&scene.tiles) {
            let turning = usize::from(place.is_morphing());
            let parent = self.tiles.get(parent, || GpuTile::new(gpu, parent)).picture.clone();
            let upload = self.tiles.get(tile, || GpuTile::new(gpu, tile));
            upload.pictures.take_if(|(bound, _)| *bound != parent);
            let (_, pictures) = upload.pictures.get_or_insert_with(|| {
                let group =
                    gpu.group(&self.pipelines.tile_layout, &[View(&upload.picture), View(&parent)]);
                (parent, group)
            });
            if let Some(land) = &upload.land {
                pass.set_pipeline(if scene.wireframe { wireframe } else { &lands[turning] });
                pass.set_bind_group(1, &*pictures, &[]);
                land.draw(pass, index..index + 1);
            }
            waters.extend(tile.has_water.then(|| (index, &water[turning], pictures.clone())));
        }
        for (index, pipeline, pictures) in waters {
            pass.set_pipeline(pipeline);
            pass.set_bind_group(1, &pictures, &[]);
            pass.draw(0..WATER_VERTICES, index..index + 1);
        }
    }

    fn draw_forests(&mut self, gpu: Gpu, pass: &mut RenderPass, forests: &[PlacedTile]) {
        let places: Vec<_> = forests.iter().map(|placed| placed.place).collect();
        pass.set_vertex_buffer(0, self.instances[1].write(gpu, &places).slice(..));
        pass.set_pipeline(&self.pipelines.trees);
        for (index, PlacedTile { tile, .. }) in (0..).zip(forests) {
            let upload = || {
                let firsts = (0..tile.trees.len() as u32).step_by(4);
                let indices: Vec<_> = firsts
                    .flat_map(|first| [0, 1, 2, 2, 1, 3].map(|corner| first + corner))
                    .collect();
                GpuMesh::new(gpu, &tile.trees, &indices)
            };
            if let Some(triangles) = self.forests.get(tile, upload) {
                triangles.draw(pass, index..index + 1);
            }
        }
    }

    fn draw_sprites(&mut self, gpu: Gpu, pass: &mut RenderPass, scene: &mut Scene) {
        scene.sprites.sort_by(|one, other| other.range_squared().total_cmp(&one.range_squared()));
        pass.set_pipeline(&self.pipelines.sprites);
        pass.set_vertex_buffer(0, self.instances[3].write(gpu, &scene.sprites).slice(..));
        pass.draw(0..4, 0..scene.sprites.len() as u32);
    }
}

impl RenderTargets {
    fn new(gpu: Gpu, size: UVec2, preset: &QualityPreset) -> RenderTargets {
        RenderTargets {
            picture: gpu.target(size, format(preset), 1),
            multisampled: (preset.samples > 1)
                .then(|| gpu.target(size, format(preset), preset.samples)),
            depth: gpu.target(size, DEPTH_FORMAT, preset.samples),
        }
    }

    fn begin<'a>(&self, encoder: &'a mut CommandEncoder) -> RenderPass<'a> {
        let colour = RenderPassColorAttachment {
            resolve_target: self.multisampled.as_ref().map(|_| &self.picture),
            ..attachment(
                self.multisampled.as_ref().unwrap_or(&self.picture),
                LoadOp::Clear(Color::BLACK),
            )
        };
        encoder.begin_render_pass(&RenderPassDescriptor {
            label: Some("scene"),
            color_attachments: &[Some(colour)],
            depth_stencil_attachment: Some(RenderPassDepthStencilAttachment {
                view: &self.depth,
                depth_ops: Some(Operations { load: LoadOp::Clear(0.0), store: StoreOp::Store }),
                stencil_ops: None,
            }),
            ..Default::default()
        })
    }
}
