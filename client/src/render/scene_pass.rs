//! Draws the whole [`Scene`] into a texture, in one render pass.
//!
//! Opaque things come first, roughly from near to far, so that the depth test rejects hidden pixels
//! before they are shaded. The sky then fills whatever is left. Transparent sprites come last, from
//! far to near, so that they blend correctly.

use std::sync::Arc;

use glam::UVec2;
use wgpu::BindingResource::{Sampler, TextureView as View};
use wgpu::*;

use super::gpu::{DynamicBuffer, Gpu, attachment, begin_pass, size_of_view};
use super::gpu_cache::{GpuCache, GpuMesh, GpuTile};
use super::meshes::Meshes;
use super::pipelines::{DEPTH_FORMAT, Pipelines};
use super::shadow_pass::ShadowPass;
use crate::scene::terrain::tile::{TEXELS, Tile};
use crate::scene::textures::{Bitmap, CLOUD_SHADOW_TEXELS, Textures};
use crate::scene::{DeckCover, FrameUniforms, PlacedTile, Scene};
use crate::settings::{Quality, QualityPreset};

/// A tile's water is four by four cells of two triangles each, which the vertex shader generates.
const WATER_VERTICES: u32 = 96;
/// The sky dome's size. `sky.wgsl` has the same two numbers.
const DOME_SEGMENTS: u32 = 40;
const DOME_RINGS: u32 = 18;

/// The same for the deck of cloud, and `deck.wgsl`.
const DECK_SEGMENTS: u32 = 24;
const DECK_RINGS: u32 = 22;
/// The `@group` numbers in the shaders.
const FRAME_GROUP: u32 = 0;
const TILE_GROUP: u32 = 1;

pub struct ScenePass {
    preset: QualityPreset,
    pipelines: Pipelines,
    is_warmed_up: bool,
    targets: Option<RenderTargets>,
    frame_uniforms: Buffer,
    instances: InstanceBuffers,
    frame_groups: GpuCache<Textures, BindGroup>,
    tiles: GpuCache<Tile, GpuTile>,
    forests: GpuCache<Tile, Option<GpuMesh>>,
    meshes: Meshes,
    shadows: ShadowPass,
    /// The texture, and the bitmap that was last written to it.
    cloud_shadows: (TextureView, Option<Arc<Bitmap>>),
}

/// Per-instance data, such as positions. Meshes are uploaded once, but these in every frame.
#[derive(Default)]
struct InstanceBuffers {
    tiles: DynamicBuffer,
    forests: DynamicBuffer,
    sprites: DynamicBuffer,
}

impl ScenePass {
    pub fn new(gpu: Gpu, preset: &QualityPreset, hud_format: TextureFormat) -> ScenePass {
        let no_shadows = vec![[0; 4]; CLOUD_SHADOW_TEXELS.pow(2) as usize];
        let uniform_usage = BufferUsages::UNIFORM | BufferUsages::COPY_DST;
        ScenePass {
            preset: *preset,
            pipelines: Pipelines::new(gpu, [colour_format(preset), hud_format], preset),
            is_warmed_up: false,
            targets: None,
            frame_uniforms: gpu.buffer(&[FrameUniforms::default()], uniform_usage),
            instances: InstanceBuffers::default(),
            frame_groups: GpuCache::default(),
            tiles: GpuCache::default(),
            forests: GpuCache::default(),
            meshes: Meshes::default(),
            shadows: ShadowPass::new(gpu, preset),
            cloud_shadows: (gpu.texture(CLOUD_SHADOW_TEXELS, 1, &no_shadows), None),
        }
    }

    /// Records the pass, and returns the texture that it draws to. The scene is mutable only so
    /// that its models and sprites can be sorted in place.
    pub fn draw(
        &mut self,
        gpu: Gpu,
        encoder: &mut CommandEncoder,
        scene: &mut Scene,
        hud: &TextureView,
    ) -> &TextureView {
        let size = scene.size.max(UVec2::ONE);
        let reusable = self.targets.take().filter(|targets| size_of_view(&targets.colour) == size);
        let targets = reusable.unwrap_or_else(|| RenderTargets::new(gpu, size, &self.preset));

        if let Some(textures) = scene.textures.clone() {
            let frame_group = self.frame_group(gpu, &textures);
            self.upload(gpu, scene);
            self.shadows.draw(gpu, encoder, scene, &self.meshes);
            if !std::mem::replace(&mut self.is_warmed_up, true) {
                self.warm_up(gpu, encoder, &targets, &frame_group, hud);
            }
            self.draw_world(gpu, &mut targets.begin_pass(encoder), &frame_group, scene);
            // A scene of one pixel is behind the loading screen.
            if size != UVec2::ONE {
                self.draw_sharp_models(encoder, &frame_group, hud);
            }
        } else {
            // A scene without textures is only cleared to black.
            targets.begin_pass(encoder);
        }
        self.evict_dropped();
        &self.targets.insert(targets).colour
    }

    fn upload(&mut self, gpu: Gpu, scene: &mut Scene) {
        gpu.queue.write_buffer(&self.frame_uniforms, 0, bytemuck::bytes_of(&scene.frame));
        self.meshes.prepare(gpu, scene);
        let (texture, written) = &mut self.cloud_shadows;
        if let Some(bitmap) = scene.cloud_shadows.take()
            && !written.as_ref().is_some_and(|written| Arc::ptr_eq(written, &bitmap))
        {
            gpu.rewrite_texture(texture, &bitmap.texels);
            *written = Some(bitmap);
        }
    }

    fn draw_world(
        &mut self,
        gpu: Gpu,
        pass: &mut RenderPass,
        frame_group: &BindGroup,
        scene: &mut Scene,
    ) {
        pass.set_bind_group(FRAME_GROUP, frame_group, &[]);
        self.meshes.models.draw(pass, &self.pipelines.models);
        if !scene.wireframe {
            self.meshes.scenery.draw(pass, &self.pipelines.scenery);
        }
        // A whole deck hides what is beyond it, and a broken one is blended over that.
        if scene.deck == DeckCover::Whole {
            self.draw_deck(pass);
        }
        self.draw_terrain(gpu, pass, scene);
        if !scene.wireframe {
            self.draw_forests(gpu, pass, &scene.forests);
        }
        self.draw_sky(pass, scene);
        if scene.deck == DeckCover::Broken {
            self.draw_deck(pass);
        }
        self.draw_sprites(gpu, pass, scene);
    }

    fn draw_sharp_models(
        &self,
        encoder: &mut CommandEncoder,
        frame_group: &BindGroup,
        hud: &TextureView,
    ) {
        if let Some(pipeline) = &self.pipelines.sharp_models
            && !self.meshes.sharp_models.is_empty()
        {
            let mut pass = begin_pass(encoder, attachment(hud, LoadOp::Load));
            pass.set_bind_group(FRAME_GROUP, frame_group, &[]);
            self.meshes.sharp_models.draw(&mut pass, pipeline);
        }
    }

    /// What every shader of the scene reads, in the order of `frame.wgsl`.
    fn frame_group(&mut self, gpu: Gpu, textures: &Arc<Textures>) -> BindGroup {
        let group = self.frame_groups.get_or_upload(textures, || {
            let upload = |bitmap: &Bitmap| gpu.texture(bitmap.side, bitmap.levels, &bitmap.texels);
            let (grain_filter, mip_filter) = texture_filters(self.preset.quality);
            let resources = [
                self.frame_uniforms.as_entire_binding(),
                Sampler(&gpu.sampler(AddressMode::Repeat, grain_filter, mip_filter)),
                Sampler(&gpu.sampler(AddressMode::ClampToEdge, FilterMode::Linear, mip_filter)),
                View(&upload(&textures.grain)),
                View(&upload(&textures.billows)),
                View(&upload(&textures.atlas)),
                View(&upload(&textures.waves)),
                View(&self.cloud_shadows.0),
                View(&self.shadows.map),
                Sampler(&gpu.comparing_sampler()),
            ];
            gpu.bind_group(&self.pipelines.frame_layout, &resources)
        });
        group.clone()
    }

    /// Some drivers compile a shader only when it first draws, which would stall a frame in flight.
    /// So in the first frame, every pipeline draws a triangle that cannot be seen.
    fn warm_up(
        &self,
        gpu: Gpu,
        encoder: &mut CommandEncoder,
        targets: &RenderTargets,
        frame_group: &BindGroup,
        hud: &TextureView,
    ) {
        let zeros = gpu.buffer(&[0u8; 1024], BufferUsages::VERTEX);
        let blank = gpu.texture(TEXELS as u32, 1, &[[0; 4]; TEXELS.pow(2)]);
        let group = gpu.bind_group(&self.pipelines.tile_layout, &[View(&blank), View(&blank)]);
        let draw = |mut pass: RenderPass, pipelines: &mut dyn Iterator<Item = &RenderPipeline>| {
            pass.set_bind_group(FRAME_GROUP, frame_group, &[]);
            pass.set_bind_group(TILE_GROUP, &group, &[]);
            pass.set_vertex_buffer(0, zeros.slice(..));
            pass.set_vertex_buffer(1, zeros.slice(..));
            for pipeline in pipelines {
                pass.set_pipeline(pipeline);
                pass.draw(0..3, 0..1);
            }
        };
        draw(targets.begin_pass(encoder), &mut self.pipelines.all());
        draw(
            begin_pass(encoder, attachment(hud, LoadOp::Load)),
            &mut self.pipelines.sharp_models.iter(),
        );
    }

    /// Draws all the land before any water, so that water which land hides is never shaded.
    fn draw_terrain(&mut self, gpu: Gpu, pass: &mut RenderPass, scene: &Scene) {
        let instances: Vec<_> = scene.tiles.iter().map(|placed| placed.place).collect();
        pass.set_vertex_buffer(0, self.instances.tiles.write(gpu, &instances).slice(..));
        let Pipelines { land, water, wireframe, tile_layout, .. } = &self.pipelines;
        let mut water_draws = Vec::new();
        for (index, PlacedTile { tile, parent, place }) in (0..).zip(&scene.tiles) {
            let variant = usize::from(place.is_morphing());
            let parent = self.tiles.get_or_upload(parent, || GpuTile::new(gpu, parent));
            let parent_texture = parent.texture.clone();
            let gpu_tile = self.tiles.get_or_upload(tile, || GpuTile::new(gpu, tile));
            let group = gpu_tile.bind_group(gpu, tile_layout, parent_texture);
            if let Some(mesh) = &gpu_tile.land {
                pass.set_pipeline(if scene.wireframe { wireframe } else { &land[variant] });
                pass.set_bind_group(TILE_GROUP, &group, &[]);
                mesh.draw(pass, index..index + 1);
            }
            if tile.has_water {
                water_draws.push((index, &water[variant], group));
            }
        }
        for (index, pipeline, group) in water_draws {
            pass.set_pipeline(pipeline);
            pass.set_bind_group(TILE_GROUP, &group, &[]);
            pass.draw(0..WATER_VERTICES, index..index + 1);
        }
    }

    /// All the trees of a tile are one mesh.
    fn draw_forests(&mut self, gpu: Gpu, pass: &mut RenderPass, forests: &[PlacedTile]) {
        let instances: Vec<_> = forests.iter().map(|placed| placed.place).collect();
        pass.set_vertex_buffer(0, self.instances.forests.write(gpu, &instances).slice(..));
        pass.set_pipeline(&self.pipelines.trees);
        for (index, PlacedTile { tile, .. }) in (0..).zip(forests) {
            let upload = || GpuMesh::of_quads(gpu, &tile.trees);
            if let Some(mesh) = self.forests.get_or_upload(tile, upload) {
                mesh.draw(pass, index..index + 1);
            }
        }
    }

    /// Each ring of the dome is an instance of one triangle strip, which needs no vertex buffer.
    fn draw_sky(&self, pass: &mut RenderPass, scene: &Scene) {
        pass.set_pipeline(&self.pipelines.skies[scene.sky as usize]);
        pass.draw(0..2 * DOME_SEGMENTS + 2, 0..DOME_RINGS);
    }

    fn draw_deck(&self, pass: &mut RenderPass) {
        pass.set_pipeline(&self.pipelines.deck);
        pass.draw(0..2 * DECK_SEGMENTS + 2, 0..DECK_RINGS);
    }

    /// Each sprite is an instance of one quad, so all of them take one draw call.
    fn draw_sprites(&mut self, gpu: Gpu, pass: &mut RenderPass, scene: &mut Scene) {
        scene.sprites.sort_by(|one, other| other.range_squared().total_cmp(&one.range_squared()));
        pass.set_pipeline(&self.pipelines.sprites);
        pass.set_vertex_buffer(0, self.instances.sprites.write(gpu, &scene.sprites).slice(..));
        pass.draw(0..4, 0..scene.sprites.len() as u32);
    }

    fn evict_dropped(&mut self) {
        self.frame_groups.evict_dropped();
        self.tiles.evict_dropped();
        self.forests.evict_dropped();
    }
}

/// The textures that the pass draws to. They are made again when the scene changes size.
struct RenderTargets {
    colour: TextureView,
    /// With multisampling, the pass draws to this, and resolves it into `colour`.
    multisampled: Option<TextureView>,
    depth: TextureView,
}

impl RenderTargets {
    fn new(gpu: Gpu, size: UVec2, preset: &QualityPreset) -> RenderTargets {
        let format = colour_format(preset);
        let samples = preset.samples;
        RenderTargets {
            colour: gpu.render_target(size, format, 1),
            multisampled: (samples > 1).then(|| gpu.render_target(size, format, samples)),
            depth: gpu.render_target(size, DEPTH_FORMAT, samples),
        }
    }

    fn begin_pass<'a>(&self, encoder: &'a mut CommandEncoder) -> RenderPass<'a> {
        let clear = LoadOp::Clear(Color::BLACK);
        let colour = match &self.multisampled {
            Some(multisampled) => RenderPassColorAttachment {
                resolve_target: Some(&self.colour),
                // Only the resolved colour is read, so a tiled GPU need not write the samples out.
                ops: Operations { load: clear, store: StoreOp::Discard },
                ..attachment(multisampled, clear)
            },
            None => attachment(&self.colour, clear),
        };
        encoder.begin_render_pass(&RenderPassDescriptor {
            label: Some("scene"),
            color_attachments: &[Some(colour)],
            depth_stencil_attachment: Some(RenderPassDepthStencilAttachment {
                view: &self.depth,
                // Depth is reversed, so 0 is infinitely far.
                depth_ops: Some(Operations { load: LoadOp::Clear(0.0), store: StoreOp::Discard }),
                stencil_ops: None,
            }),
            ..Default::default()
        })
    }
}

/// Only bloom needs values above 1, and eight bits are much cheaper to blend in software.
fn colour_format(preset: &QualityPreset) -> TextureFormat {
    if preset.bloom_levels > 0 { TextureFormat::Rgba16Float } else { TextureFormat::Rgba8Unorm }
}

/// The minification filter for repeating textures, and the filter between mip levels. On a software
/// rasteriser, each further texel that a lookup blends costs as much as the first.
fn texture_filters(quality: Quality) -> (FilterMode, MipmapFilterMode) {
    match quality {
        Quality::Low => (FilterMode::Nearest, MipmapFilterMode::Nearest),
        Quality::Medium => (FilterMode::Linear, MipmapFilterMode::Nearest),
        Quality::High => (FilterMode::Linear, MipmapFilterMode::Linear),
    }
}
