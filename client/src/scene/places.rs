//! Draws villages, landmarks, roads and railways. Each region's meshes are built in the background.
//!
//! `solids` and `ways` build the meshes, and `fittings` draws what shines or moves. Fields, and
//! roads from afar, are part of the terrain's colour map.

mod fittings;
mod solids;
mod ways;

use std::collections::HashMap;
use std::sync::Arc;

use bevy::prelude::*;
use bevy::tasks::futures::check_ready;
use bevy::tasks::{AsyncComputeTaskPool, Task};
use fittings::FittingModels;
use glam::{Affine3A, DVec2, DVec3, I64Vec2};
use tallyho_platform::runtime::in_background;
use tallyho_sim::terrain::Landscape;
use tallyho_sim::terrain::places::{REGION_M, Region};
use tallyho_sim::world::TimeOfDay;

use super::Scene;
use super::scenery::Scenery;
use super::sky::lighting::Environment;
use crate::camera::Eye;
use crate::frame_steps::FrameStep;
use crate::session::{MatchView, TerrainLoading};
use crate::settings::QualityPreset;

/// A region's meshes are built once it is this much nearer than they are drawn, and dropped once it
/// is this much farther.
const PREFETCH_M: f64 = 600.0;
const KEEP_M: f64 = 3000.0;
/// Houses are drawn to this share of the distance of landmarks, and thin cables to this share.
const VILLAGE_RANGE_SHARE: f64 = 0.55;
const DETAIL_RANGE_SHARE: f64 = 0.22;
/// Ways are drawn as ribbons within this distance, where the ground has its finest triangles.
const RIBBON_RANGE_M: f64 = 520.0;

pub fn plugin(app: &mut App) {
    app.init_resource::<RegionCache>()
        .init_resource::<FittingModels>()
        .add_systems(Update, (stream, draw).chain().in_set(FrameStep::BuildScene));
}

#[derive(Resource, Default)]
struct RegionCache {
    landscape: Option<Landscape>,
    built: HashMap<Key, RegionMeshes>,
    building: HashMap<Key, Task<RegionMeshes>>,
}

/// A region, and which of its meshes. Ways take longer to lay out, and are needed only near the eye.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Key {
    cell: I64Vec2,
    is_ways: bool,
}

struct RegionMeshes {
    region: Arc<Region>,
    /// The time of day whose shadows are baked in.
    time: TimeOfDay,
    parts: Vec<Part>,
}

/// One mesh, and when it is drawn.
struct Part {
    mesh: Arc<Scenery>,
    /// The middle of a sphere around it, which is also the mesh's origin.
    centre: DVec3,
    radius_m: f32,
    kind: PartKind,
}

#[derive(Clone, Copy, PartialEq)]
enum PartKind {
    Landmark,
    Village,
    /// The thin members of a landmark, which would flicker from afar.
    Detail,
    Ribbon,
}

impl Part {
    /// `None` for an empty mesh.
    fn new(mesh: Scenery, centre: DVec3, kind: PartKind) -> Option<Part> {
        let distances = mesh.vertices.iter().map(|vertex| Vec3::from(vertex.position).length());
        let radius_m = distances.reduce(f32::max)?;
        Some(Part { mesh: Arc::new(mesh), centre, radius_m, kind })
    }

    fn range_m(&self, preset: &QualityPreset) -> f64 {
        match self.kind {
            PartKind::Landmark => preset.places_m,
            PartKind::Village => preset.places_m * VILLAGE_RANGE_SHARE,
            PartKind::Detail => preset.places_m * DETAIL_RANGE_SHARE,
            PartKind::Ribbon => RIBBON_RANGE_M,
        }
    }
}

impl Key {
    fn middle(self) -> DVec2 {
        (self.cell.as_dvec2() + 0.5) * REGION_M
    }

    /// How much farther from a point the region is than its meshes are drawn.
    fn beyond_range_m(self, from: DVec2, preset: &QualityPreset) -> f64 {
        let distance_m = ((from - self.middle()).abs() - REGION_M / 2.0).max(DVec2::ZERO).length();
        distance_m - if self.is_ways { RIBBON_RANGE_M } else { preset.places_m }
    }

    fn build(self, environment: &Environment) -> RegionMeshes {
        let mut regions = environment.terrain().regions_near(self.middle(), 0.0);
        let region = regions.next().expect("every point lies in a region");
        let parts = if self.is_ways {
            ways::parts(environment.terrain().ways_in(&region), environment)
        } else {
            region.places().iter().flat_map(|place| solids::parts(place, environment)).collect()
        };
        RegionMeshes { region, time: environment.time, parts }
    }
}

fn stream(
    mut cache: ResMut<RegionCache>,
    environment: Res<Environment>,
    eye: Res<Eye>,
    preset: Res<QualityPreset>,
) {
    let landscape = environment.terrain().landscape();
    if cache.landscape.as_ref() != Some(landscape) {
        *cache = RegionCache { landscape: Some(landscape.clone()), ..default() };
    }
    let RegionCache { built, building, .. } = &mut *cache;
    building.retain(|&key, task| {
        let Some(meshes) = check_ready(task) else { return true };
        built.insert(key, meshes);
        false
    });
    let from = eye.position.xz();
    built.retain(|key, _| key.beyond_range_m(from, &preset) < KEEP_M);

    let reach_m = preset.places_m + PREFETCH_M;
    let [first, last] = [-reach_m, reach_m].map(|m| ((from + m) / REGION_M).floor().as_i64vec2());
    let cells =
        (first.x..=last.x).flat_map(|x| (first.y..=last.y).map(move |z| I64Vec2::new(x, z)));
    let keys = cells.flat_map(|cell| [false, true].map(|is_ways| Key { cell, is_ways }));
    let mut missing = Vec::from_iter(keys.filter(|key| {
        let is_fresh = built.get(key).is_some_and(|meshes| meshes.time == environment.time);
        !is_fresh && !building.contains_key(key) && key.beyond_range_m(from, &preset) < PREFETCH_M
    }));
    missing.sort_by_key(|key| key.middle().distance(from) as u64);
    for key in missing {
        let environment = environment.clone();
        let build = in_background(move || key.build(&environment));
        building.insert(key, AsyncComputeTaskPool::get().spawn(build));
    }
}

fn draw(
    cache: Res<RegionCache>,
    models: Res<FittingModels>,
    environment: Res<Environment>,
    view: Res<MatchView>,
    loading: Res<TerrainLoading>,
    (eye, preset): (Res<Eye>, Res<QualityPreset>),
    mut scene: ResMut<Scene>,
) {
    if !loading.is_done {
        return;
    }
    for (key, meshes) in &cache.built {
        for part in &meshes.parts {
            let offset = eye.offset(part.centre);
            let range_m = f64::from(offset.length() - part.radius_m);
            let is_in_view =
                eye.sees_sphere(offset, part.radius_m + preset.shadow_margin_m(offset));
            if is_in_view && range_m < part.range_m(&preset).min(environment.sight_m) {
                let transform = Affine3A::from_translation(offset);
                if part.kind == PartKind::Ribbon {
                    scene.add_decal(&part.mesh, transform);
                } else {
                    scene.add_scenery(&part.mesh, transform, Vec3::ONE, 1.0);
                }
            }
        }
        let places = meshes.region.places().iter().filter(|_| !key.is_ways);
        for place in places.filter(|place| eye.position.distance(place.centre) < preset.places_m) {
            models.draw(place, &environment, view.seconds, &eye, &mut scene);
        }
    }
}
