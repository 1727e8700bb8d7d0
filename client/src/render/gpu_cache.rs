//! The graphics card's copies of tiles and models. Each lasts as long as its original does.

use std::collections::HashMap;
use std::sync::{Arc, Weak};

use wgpu::{Buffer, BufferUsages, IndexFormat, RenderPass, TextureView};

use super::gpu::Gpu;
use crate::scene::terrain::tile::{TEXELS, Tile};

/// Keyed by address. The weak pointer keeps that address from being used again.
pub struct GpuCache<T, Upload>(HashMap<usize, (Weak<T>, Upload)>);

impl<T, Upload> Default for GpuCache<T, Upload> {
    fn default() -> Self {
        GpuCache(HashMap::new())
    }
}

impl<T, Upload> GpuCache<T, Upload> {
    pub fn get(&mut self, original: &Arc<T>, upload: impl FnOnce() -> Upload) -> &mut Upload {
        let entry = self.0.entry(Arc::as_ptr(original).addr());
        &mut entry.or_insert_with(|| (Arc::downgrade(original), upload())).1
    }

    pub fn forget_dropped(&mut self) {
        self.0.retain(|_, (original, _)| original.strong_count() > 0);
    }
}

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

    /// Instances come from the first vertex buffer, which the caller has set.
    pub fn draw(&self, pass: &mut RenderPass, instances: std::ops::Range<u32>) {
        pass.set_vertex_buffer(1, self.vertices.slice(..));
        pass.set_index_buffer(self.indices.slice(..), IndexFormat::Uint32);
        pass.draw_indexed(0..self.indices.size() as u32 / 4, 0, instances);
    }
}

pub struct GpuTile {
    pub picture: TextureView,
    pub land: Option<GpuMesh>,
    /// Its picture and its parent's, and which picture that was.
    pub pictures: Option<(TextureView, wgpu::BindGroup)>,
}

impl GpuTile {
    pub fn new(gpu: Gpu, tile: &Tile) -> GpuTile {
        GpuTile {
            picture: gpu.picture(TEXELS as u32, 1, &tile.picture),
            land: GpuMesh::new(gpu, &tile.posts, &tile.land),
            pictures: None,
        }
    }
}
