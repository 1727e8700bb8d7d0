//! Thin helpers over wgpu, which fill in its descriptors with the defaults that the game uses.

use bytemuck::Pod;
use glam::UVec2;
use wgpu::util::{BufferInitDescriptor, DeviceExt, TextureDataOrder};
use wgpu::*;

use crate::scene::Lens;

#[derive(Clone, Copy)]
pub struct Gpu<'a> {
    pub device: &'a Device,
    pub queue: &'a Queue,
}

/// What differs between pipelines.
#[derive(Clone)]
pub struct PipelineSpec<'a> {
    pub shader: &'a ShaderModule,
    /// The vertex and fragment entry points.
    pub entry_points: [&'a str; 2],
    /// Values for the fragment shader's `override`s.
    pub constants: &'a [(&'a str, f64)],
    pub groups: &'a [&'a BindGroupLayout],
    pub buffers: &'a [VertexBufferLayout<'a>],
    pub primitive: PrimitiveState,
    pub depth: Option<DepthStencilState>,
    pub blend: Option<BlendState>,
    pub format: TextureFormat,
    pub samples: u32,
}

impl<'a> PipelineSpec<'a> {
    /// A triangle strip with no depth, no blending and no inputs.
    pub fn plain(
        shader: &'a ShaderModule,
        fragment: &'a str,
        format: TextureFormat,
    ) -> PipelineSpec<'a> {
        PipelineSpec {
            shader,
            entry_points: ["vertex", fragment],
            constants: &[],
            groups: &[],
            buffers: &[],
            primitive: PrimitiveState {
                topology: PrimitiveTopology::TriangleStrip,
                ..Default::default()
            },
            depth: None,
            blend: None,
            format,
            samples: 1,
        }
    }
}

impl Gpu<'_> {
    /// Concatenates the parts, because WGSL has no imports.
    pub fn shader(self, parts: &[&str]) -> ShaderModule {
        let source = ShaderSource::Wgsl(parts.concat().into());
        self.device.create_shader_module(ShaderModuleDescriptor { label: None, source })
    }

    pub fn pipeline(self, spec: PipelineSpec) -> RenderPipeline {
        let PipelineSpec {
            shader: module, entry_points: [vertex, fragment], format, blend, ..
        } = spec;
        let groups: Vec<_> = spec.groups.iter().copied().map(Some).collect();
        let layout = PipelineLayoutDescriptor { bind_group_layouts: &groups, ..Default::default() };
        self.device.create_render_pipeline(&RenderPipelineDescriptor {
            label: Some(fragment),
            layout: Some(&self.device.create_pipeline_layout(&layout)),
            vertex: VertexState {
                module,
                entry_point: Some(vertex),
                compilation_options: Default::default(),
                buffers: spec.buffers,
            },
            fragment: Some(FragmentState {
                module,
                entry_point: Some(fragment),
                compilation_options: PipelineCompilationOptions {
                    constants: spec.constants,
                    ..Default::default()
                },
                targets: &[Some(ColorTargetState { format, blend, write_mask: ColorWrites::ALL })],
            }),
            primitive: spec.primitive,
            depth_stencil: spec.depth,
            multisample: MultisampleState { count: spec.samples, ..Default::default() },
            multiview_mask: None,
            cache: None,
        })
    }

    /// A pipeline with no fragment shader, which writes only depth.
    pub fn depth_pipeline(
        self,
        module: &ShaderModule,
        group: &BindGroupLayout,
        buffers: &[VertexBufferLayout],
        depth: DepthStencilState,
    ) -> RenderPipeline {
        let layout =
            PipelineLayoutDescriptor { bind_group_layouts: &[Some(group)], ..Default::default() };
        self.device.create_render_pipeline(&RenderPipelineDescriptor {
            label: Some("depth"),
            layout: Some(&self.device.create_pipeline_layout(&layout)),
            vertex: VertexState {
                module,
                entry_point: Some("vertex"),
                compilation_options: Default::default(),
                buffers,
            },
            fragment: None,
            primitive: PrimitiveState { cull_mode: Some(Face::Back), ..Default::default() },
            depth_stencil: Some(depth),
            multisample: MultisampleState::default(),
            multiview_mask: None,
            cache: None,
        })
    }

    /// Bindings are numbered in order.
    pub fn bind_group_layout(self, bindings: &[BindingType]) -> BindGroupLayout {
        let visibility = ShaderStages::VERTEX_FRAGMENT;
        let entry = |(binding, &ty)| BindGroupLayoutEntry { binding, visibility, ty, count: None };
        let entries: Vec<_> = (0..).zip(bindings).map(entry).collect();
        self.device
            .create_bind_group_layout(&BindGroupLayoutDescriptor { label: None, entries: &entries })
    }

    pub fn bind_group(self, layout: &BindGroupLayout, resources: &[BindingResource]) -> BindGroup {
        let entry = |(binding, resource)| BindGroupEntry { binding, resource };
        let entries: Vec<_> = (0..).zip(resources.iter().cloned()).map(entry).collect();
        self.device.create_bind_group(&BindGroupDescriptor {
            label: None,
            layout,
            entries: &entries,
        })
    }

    pub fn sampler(
        self,
        address_mode: AddressMode,
        min_filter: FilterMode,
        mipmap_filter: MipmapFilterMode,
    ) -> Sampler {
        self.device.create_sampler(&SamplerDescriptor {
            address_mode_u: address_mode,
            address_mode_v: address_mode,
            mag_filter: FilterMode::Linear,
            min_filter,
            mipmap_filter,
            ..Default::default()
        })
    }

    /// Says how much of a depth texture around a point is no nearer than a given depth.
    pub fn comparing_sampler(self) -> Sampler {
        self.device.create_sampler(&SamplerDescriptor {
            mag_filter: FilterMode::Linear,
            min_filter: FilterMode::Linear,
            compare: Some(CompareFunction::LessEqual),
            ..Default::default()
        })
    }

    pub fn buffer<T: Pod>(self, items: &[T], usage: BufferUsages) -> Buffer {
        let contents = bytemuck::cast_slice(items);
        self.device.create_buffer_init(&BufferInitDescriptor { label: None, contents, usage })
    }

    /// Uploads a square texture. `texels` holds each of its mip levels in turn.
    pub fn texture(self, side: u32, mip_level_count: u32, texels: &[[u8; 4]]) -> TextureView {
        let base = texture_descriptor(UVec2::splat(side), TextureFormat::Rgba8Unorm);
        let descriptor = TextureDescriptor { mip_level_count, ..base };
        let order = TextureDataOrder::default();
        self.device
            .create_texture_with_data(self.queue, &descriptor, order, texels.as_flattened())
            .create_view(&Default::default())
    }

    /// Replaces the texels of a texture that [`Gpu::texture`] made with one level.
    pub fn rewrite_texture(self, view: &TextureView, texels: &[[u8; 4]]) {
        let texture = view.texture();
        let layout = TexelCopyBufferLayout {
            bytes_per_row: Some(4 * texture.width()),
            ..Default::default()
        };
        self.queue.write_texture(
            texture.as_image_copy(),
            texels.as_flattened(),
            layout,
            texture.size(),
        );
    }

    /// One that a pass draws to, and a later pass reads.
    pub fn depth_texture(self, size: UVec2, format: TextureFormat) -> TextureView {
        let usage = TextureUsages::RENDER_ATTACHMENT | TextureUsages::TEXTURE_BINDING;
        let descriptor = TextureDescriptor { usage, ..texture_descriptor(size, format) };
        self.device.create_texture(&descriptor).create_view(&Default::default())
    }

    pub fn render_target(
        self,
        size: UVec2,
        format: TextureFormat,
        sample_count: u32,
    ) -> TextureView {
        // WebGL cannot bind a multisampled texture, and no pass reads one, or the scene's depth.
        let mut usage = TextureUsages::RENDER_ATTACHMENT;
        usage.set(TextureUsages::TEXTURE_BINDING, sample_count == 1 && format.has_color_aspect());
        let descriptor =
            TextureDescriptor { usage, sample_count, ..texture_descriptor(size, format) };
        self.device.create_texture(&descriptor).create_view(&Default::default())
    }
}

pub const TEXTURE: BindingType = BindingType::Texture {
    sample_type: TextureSampleType::Float { filterable: true },
    view_dimension: TextureViewDimension::D2,
    multisampled: false,
};
pub const UNIFORM: BindingType = BindingType::Buffer {
    ty: BufferBindingType::Uniform,
    has_dynamic_offset: false,
    min_binding_size: None,
};
pub const SAMPLER: BindingType = BindingType::Sampler(SamplerBindingType::Filtering);

fn texture_descriptor(size: UVec2, format: TextureFormat) -> TextureDescriptor<'static> {
    TextureDescriptor {
        label: None,
        size: Extent3d { width: size.x.max(1), height: size.y.max(1), depth_or_array_layers: 1 },
        mip_level_count: 1,
        sample_count: 1,
        dimension: TextureDimension::D2,
        format,
        usage: TextureUsages::TEXTURE_BINDING,
        view_formats: &[],
    }
}

pub fn size_of_view(view: &TextureView) -> UVec2 {
    UVec2::new(view.texture().width(), view.texture().height())
}

pub fn attachment(view: &TextureView, load: LoadOp<Color>) -> RenderPassColorAttachment<'_> {
    let ops = Operations { load, store: StoreOp::Store };
    RenderPassColorAttachment { view, depth_slice: None, resolve_target: None, ops }
}

pub fn begin_pass<'a>(
    encoder: &'a mut CommandEncoder,
    colour: RenderPassColorAttachment,
) -> RenderPass<'a> {
    encoder.begin_render_pass(&RenderPassDescriptor {
        color_attachments: &[Some(colour)],
        ..Default::default()
    })
}

pub const fn vertex_layout<T>(
    step_mode: VertexStepMode,
    attributes: &[VertexAttribute],
) -> VertexBufferLayout<'_> {
    VertexBufferLayout { array_stride: size_of::<T>() as u64, step_mode, attributes }
}

/// Binds one texture with a bilinear sampler and the [`Lens`], as the shaders in `finish.wgsl` read it.
pub struct TextureBinder {
    pub layout: BindGroupLayout,
    pub lens: Buffer,
    sampler: Sampler,
}

impl TextureBinder {
    pub fn new(gpu: Gpu) -> TextureBinder {
        let sampler =
            gpu.sampler(AddressMode::ClampToEdge, FilterMode::Linear, MipmapFilterMode::Nearest);
        let lens = gpu.buffer(&[Lens::default()], BufferUsages::UNIFORM | BufferUsages::COPY_DST);
        TextureBinder { layout: gpu.bind_group_layout(&[SAMPLER, TEXTURE, UNIFORM]), lens, sampler }
    }

    pub fn bind_group(&self, gpu: Gpu, texture: &TextureView) -> BindGroup {
        let sampler = BindingResource::Sampler(&self.sampler);
        gpu.bind_group(
            &self.layout,
            &[sampler, BindingResource::TextureView(texture), self.lens.as_entire_binding()],
        )
    }
}

/// A vertex buffer that is written anew each frame, and grows when it must.
#[derive(Default)]
pub struct DynamicBuffer(Option<Buffer>);

impl DynamicBuffer {
    pub fn write<T: Pod>(&mut self, gpu: Gpu, items: &[T]) -> Buffer {
        let bytes: &[u8] = bytemuck::cast_slice(items);
        self.0.take_if(|buffer| buffer.size() < bytes.len() as u64);
        let buffer = self.0.get_or_insert_with(|| {
            let zeros = vec![0u8; bytes.len().next_power_of_two().max(4096)];
            gpu.buffer(&zeros, BufferUsages::VERTEX | BufferUsages::COPY_DST)
        });
        gpu.queue.write_buffer(buffer, 0, bytes);
        buffer.clone()
    }
}
