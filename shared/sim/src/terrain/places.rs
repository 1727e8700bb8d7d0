//! What is built on the land: villages, landmarks, roads and railways.
//!
//! The map is cut into square regions. Each is generated when it is first needed, from the landscape
//! alone, and nothing in it reaches beyond its edges. A [`Place`] is made of [`Solid`]s, which both
//! collision and the picture use, so it is solid in exactly the shape that is drawn.
//!
//! Like the heights, all of this belongs to a generator version, and never changes once released.

mod gaps;
mod landmarks;
mod place;
mod region;
mod route_finding;
mod solid;
mod survey;
mod village;
mod ways;

use std::collections::BTreeMap;
use std::sync::{Arc, PoisonError, RwLock};

use glam::{DVec2, DVec3, I64Vec2, Vec3Swizzles};
pub use place::{Fitting, Gate, Lamp, Place};
pub use region::{REGION_M, Region};
pub use solid::{Material, Solid};
pub use ways::{Way, WayKind};

use super::HeightField;
use crate::maths::cell_of;

/// Nothing that is built stands higher than this above the highest ground.
pub(super) const TALLEST_M: f64 = 160.0;
/// This many regions cover the arena of a thousand aircraft. With more, the cache starts again.
const MAX_CACHED_REGIONS: usize = 1024;

/// Regions are generated on demand and cached. Clones share one cache.
#[derive(Clone, Default)]
pub(super) struct Regions(Arc<RwLock<BTreeMap<[i64; 2], Arc<Region>>>>);

impl Regions {
    /// The region `cell` regions east and south of the origin.
    pub fn get(&self, field: &HeightField, cell: I64Vec2) -> Arc<Region> {
        let key = cell.to_array();
        if let Some(region) = self.0.read().unwrap_or_else(PoisonError::into_inner).get(&key) {
            return region.clone();
        }
        let region = Arc::new(Region::generate(field, cell));
        let mut cached = self.0.write().unwrap_or_else(PoisonError::into_inner);
        if cached.len() >= MAX_CACHED_REGIONS {
            cached.clear();
        }
        cached.entry(key).or_insert(region).clone()
    }

    /// Each region that overlaps a rectangle of the map.
    pub fn over<'a>(
        &'a self,
        field: &'a HeightField,
        min: DVec2,
        max: DVec2,
    ) -> impl Iterator<Item = Arc<Region>> + use<'a> {
        let [first, last] = [min, max].map(|corner| cell_of(corner / REGION_M).0);
        (first.x..=last.x)
            .flat_map(move |x| (first.y..=last.y).map(move |z| self.get(field, I64Vec2::new(x, z))))
    }

    /// The height of the highest thing that is built at or near a place. It is very low if nothing is.
    pub fn top_m(&self, field: &HeightField, at: DVec2) -> f32 {
        let cell = cell_of(at / REGION_M).0;
        // Bots ask this all the time, so a cached region is read where it lies.
        let cached = self.0.read().unwrap_or_else(PoisonError::into_inner);
        let top_m = cached.get(&cell.to_array()).map(|region| region.top_m(at));
        drop(cached);
        top_m.unwrap_or_else(|| self.get(field, cell).top_m(at))
    }

    /// The share of a path that lies before it first comes within `margin_m` of a solid.
    pub fn sweep(&self, field: &HeightField, from: DVec3, to: DVec3, margin_m: f64) -> Option<f64> {
        self.over(field, from.min(to).xz(), from.max(to).xz())
            .filter_map(|region| {
                let places = region.places().iter();
                places.filter_map(|place| place.sweep(from, to, margin_m)).min_by(f64::total_cmp)
            })
            .min_by(f64::total_cmp)
    }
}
