//! Caches the GPU's copies of tiles, models and textures, for as long as their originals live.

use std::collections::HashMap;
use std::sync::{Arc, Weak};

use wgpu::{
    BindGroup, BindGroupLayout, BindingResource, Buffer, BufferUsages, IndexFormat, RenderPass,
    TextureView,
};

use super::gpu::Gpu;
use crate::scene::terrain::tile::{TEXELS, Tile};

/// The key is the address of the original's `Arc`. The `Weak` keeps that address from being reused,
/// and shows when the original has been dropped.
pub struct GpuCache<T, Upload>(HashMap<usize, (Weak<T>, Upload)>);

impl<T, Upload> Default for GpuCache<T, Upload> {
    fn default() -> Self {
        GpuCache(HashMap::new())
    }
}

impl<T, Upload> GpuCache<T, Upload> {
    pub fn get_or_upload(
        &mut self,
        original: &Arc<T>,
        upload: impl FnOnce() -> Upload,
    ) -> &mut Upload {
        let entry = self.0.entry(Arc::as_ptr(original).addr());
        &mut entry.or_insert_with(|| (Arc::downgrade(original), upload())).1
    }

    pub fn evict_dropped(&mut self) {
        self.0.retain(|_, (original, _)| original.strong_count() > 0);
    }
}

#[derive(Clone)]
pub struct GpuMesh {
    vertices: Buffer,
    indices: Buffer,
}

impl GpuMesh {
    /// `None` if there is nothing to draw.
    pub fn new<V: bytemuck::Pod>(gpu: Gpu, vertices: &[V], indices: &[u32]) -> Option<GpuMesh> {
        (!indices.is_empty()).then(|| GpuMesh {
            vertices: gpu.buffer(vertices, BufferUsages::VERTEX),
            indices: gpu.buffer(indices, BufferUsages::INDEX),
        })
    }

    /// A mesh in which every four vertices are a quad.
    pub fn of_quads<V: bytemuck::Pod>(gpu: Gpu, vertices: &[V]) -> Option<GpuMesh> {
        let indices: Vec<_> = (0..vertices.len() as u32)
            .step_by(4)
            .flat_map(|first| [0, 1, 2, 2, 1, 3].map(|corner| first + corner))
            .collect();
        GpuMesh::new(gpu, vertices, &indices)
    }

    /// Instances come from the first vertex buffer, which the caller has set.
    pub fn draw(&self, pass: &mut RenderPass, instances: std::ops::Range<u32>) {
        pass.set_vertex_buffer(1, self.vertices.slice(..));
        pass.set_index_buffer(self.indices.slice(..), IndexFormat::Uint32);
        pass.draw_indexed(0..self.indices.size() as u32 / 4, 0, instances);
    }
}

pub struct GpuTile {
    pub texture: TextureView,
    pub land: Option<GpuMesh>,
    /// The cached bind group, and the parent's texture that it was made with.
    bound: Option<(TextureView, BindGroup)>,
}

impl GpuTile {
    pub fn new(gpu: Gpu, tile: &Tile) -> GpuTile {
        GpuTile {
            texture: gpu.texture(TEXELS as u32, 1, &tile.picture),
            land: GpuMesh::new(gpu, &tile.posts, &tile.land),
            bound: None,
        }
    }

    /// Binds the tile's texture and its parent's, which it fades into with distance.
    pub fn bind_group(
        &mut self,
        gpu: Gpu,
        layout: &BindGroupLayout,
        parent: TextureView,
    ) -> BindGroup {
        self.bound.take_if(|(bound_parent, _)| *bound_parent != parent);
        let (_, group) = self.bound.get_or_insert_with(|| {
            let textures = [&self.texture, &parent].map(BindingResource::TextureView);
            let group = gpu.bind_group(layout, &textures);
            (parent, group)
        });
        group.clone()
    }
}
