//! Uploads a frame's models and scenery, and batches them so that each mesh takes one draw call.

use std::ops::Range;
use std::sync::Arc;

use wgpu::{Buffer, RenderPass, RenderPipeline};

use super::gpu::{DynamicBuffer, Gpu};
use super::gpu_cache::{GpuCache, GpuMesh};
use crate::scene::{Model, ModelInstance, Scene, Scenery};

/// What several passes draw.
#[derive(Default)]
pub struct Meshes {
    pub models: Batches,
    pub scenery: Batches,
    /// [`Scene::sharp_models`].
    pub sharp_models: Batches,
    model_cache: GpuCache<Model, Option<GpuMesh>>,
    scenery_cache: GpuCache<Scenery, Option<GpuMesh>>,
}

#[derive(Default)]
pub struct Batches {
    storage: DynamicBuffer,
    instances: Option<Buffer>,
    /// Each mesh, and which of the instances are its own.
    draws: Vec<(GpuMesh, Range<u32>)>,
}

impl Meshes {
    /// Sorts the scene's lists in place.
    pub fn prepare(&mut self, gpu: Gpu, scene: &mut Scene) {
        self.model_cache.evict_dropped();
        self.scenery_cache.evict_dropped();
        let mut model = |model: &Arc<Model>| {
            let upload = || GpuMesh::new(gpu, &model.vertices, &model.indices);
            self.model_cache.get_or_upload(model, upload).clone()
        };
        self.models.fill(gpu, &mut scene.models, &mut model);
        self.sharp_models.fill(gpu, &mut scene.sharp_models, &mut model);
        self.scenery.fill(gpu, &mut scene.scenery, |scenery| {
            let upload = || GpuMesh::new(gpu, &scenery.vertices, &scenery.indices);
            self.scenery_cache.get_or_upload(scenery, upload).clone()
        });
    }
}

impl Batches {
    fn fill<M>(
        &mut self,
        gpu: Gpu,
        list: &mut [(Arc<M>, ModelInstance)],
        mut upload: impl FnMut(&Arc<M>) -> Option<GpuMesh>,
    ) {
        list.sort_by_key(|(mesh, _)| Arc::as_ptr(mesh));
        let instances = Vec::from_iter(list.iter().map(|&(_, instance)| instance));
        self.instances = (!instances.is_empty()).then(|| self.storage.write(gpu, &instances));
        self.draws.clear();
        let mut start = 0;
        for batch in list.chunk_by(|(mesh, _), (next, _)| Arc::ptr_eq(mesh, next)) {
            let end = start + batch.len() as u32;
            self.draws.extend(upload(&batch[0].0).map(|mesh| (mesh, start..end)));
            start = end;
        }
    }

    pub fn is_empty(&self) -> bool {
        self.draws.is_empty()
    }

    pub fn draw(&self, pass: &mut RenderPass, pipeline: &RenderPipeline) {
        let Some(instances) = &self.instances else { return };
        pass.set_pipeline(pipeline);
        pass.set_vertex_buffer(0, instances.slice(..));
        for (mesh, range) in &self.draws {
            mesh.draw(pass, range.clone());
        }
    }
}
