//! What a builder knows while it looks for a site in one region: the land, and what is built so far.

use std::f64::consts::TAU;

use glam::{DVec2, DVec3, Vec3Swizzles};

use super::{Place, REGION_M};
use crate::maths::direction;
use crate::random::Random;
use crate::terrain::HeightField;
use crate::terrain::block_peaks::BLOCK_M;

/// A region has this many blocks along a side.
pub(super) const BLOCKS: usize = (REGION_M / BLOCK_M) as usize;
/// A block counts as built on if a solid comes this near to it. Bots keep clear of such blocks.
const KEEP_CLEAR_M: f64 = 20.0;
/// Half of the width and of the length of the strip along a runway in which nothing is built.
const APPROACH_M: DVec2 = DVec2::new(230.0, 1350.0);
/// A slope is measured over this distance.
const SLOPE_RUN_M: f64 = 16.0;

pub(super) struct Survey<'a> {
    pub field: &'a HeightField,
    pub random: Random,
    /// The region's north-west corner.
    pub corner: DVec2,
    pub places: Vec<Place>,
    /// The height of the highest solid at each block, row by row from the north.
    pub tops_m: Vec<f32>,
}

impl<'a> Survey<'a> {
    pub fn new(field: &'a HeightField, corner: DVec2, seed: u64) -> Survey<'a> {
        let tops_m = vec![f32::MIN; BLOCKS * BLOCKS];
        Survey { field, random: Random::new(seed), corner, places: Vec::new(), tops_m }
    }

    /// The point of the land that is above or below `at`, under water too.
    pub fn land(&self, at: DVec3) -> DVec3 {
        at.with_y(self.field.height_m(at.xz()).into())
    }

    /// The depth of the sea over a point of the land. It is negative on dry land.
    pub fn depth_m(&self, land: DVec3) -> f64 {
        self.field.landscape().sea_level_m() - land.y
    }

    /// The point of the land or the sea, whichever is on top.
    pub fn ground(&self, at: DVec3) -> DVec3 {
        let land = self.land(at);
        land + DVec3::Y * self.depth_m(land).max(0.0)
    }

    /// A level vector that points up the slope at a point of the land. Its length is rise over run.
    pub fn uphill(&self, land: DVec3) -> DVec3 {
        let rise = |axis: DVec3| axis * (self.land(land + axis * SLOPE_RUN_M).y - land.y);
        (rise(DVec3::X) + rise(DVec3::Z)) / SLOPE_RUN_M
    }

    /// A point of the land that is at least `margin_m` inside the region.
    pub fn random_land(&mut self, margin_m: f64) -> DVec3 {
        let [x, z] = [(); 2].map(|()| self.random.between(margin_m, REGION_M - margin_m));
        self.land(DVec3::new(self.corner.x + x, 0.0, self.corner.y + z))
    }

    /// The first of some random points of the land that passes a test.
    pub fn find_land(
        &mut self,
        tries: usize,
        margin_m: f64,
        suits: impl Fn(&Survey, DVec3) -> bool,
    ) -> Option<DVec3> {
        (0..tries).find_map(|_| {
            let land = self.random_land(margin_m);
            (self.is_free(land) && suits(self, land)).then_some(land)
        })
    }

    /// The highest of some random points of the land, if that is dry.
    pub fn find_hilltop(&mut self, tries: usize, margin_m: f64) -> Option<DVec3> {
        let points = Vec::from_iter((0..tries).map(|_| self.random_land(margin_m)));
        let mut top = points.into_iter().max_by(|a, b| a.y.total_cmp(&b.y))?;
        for stride_m in [60.0, 40.0, 25.0] {
            let next = self.land(top + self.uphill(top).normalize_or_zero() * stride_m);
            top = if next.y > top.y { next } else { top };
        }
        (self.depth_m(top) < -5.0).then_some(top)
    }

    /// A level unit vector.
    pub fn random_heading(&mut self) -> DVec3 {
        direction(self.random.between(0.0, TAU), 0.0)
    }

    /// Whether a point is well inside the region, and clear of airfields and of other places.
    pub fn is_free(&self, at: DVec3) -> bool {
        self.is_allowed(at) && self.tops_m[block_index(at.xz() - self.corner)] == f32::MIN
    }

    /// Whether a point is well inside the region, and clear of airfields.
    pub fn is_allowed(&self, at: DVec3) -> bool {
        let from_middle_m = (at.xz() - self.corner - REGION_M / 2.0).abs().max_element();
        let mut airfields = self.field.airfields().iter();
        from_middle_m < REGION_M / 2.0 - KEEP_CLEAR_M - 1.0
            && !airfields.any(|airfield| airfield.local(at.xz()).abs().cmplt(APPROACH_M).all())
    }

    /// Adds a place, unless the corner of one of its solids fails a test, such as [`Self::is_free`].
    pub fn build(&mut self, place: Place, may_stand: fn(&Self, DVec3) -> bool) -> bool {
        if !place.solid_bounds().flatten().all(|corner| may_stand(self, corner)) {
            return false;
        }
        for [min, max] in place.solid_bounds() {
            let first = ((min.xz() - KEEP_CLEAR_M - self.corner) / BLOCK_M).as_usizevec2();
            let last = ((max.xz() + KEEP_CLEAR_M - self.corner) / BLOCK_M).as_usizevec2();
            for row in first.y..=last.y {
                for top_m in &mut self.tops_m[row * BLOCKS..][first.x..=last.x] {
                    // The extra metre covers rounding.
                    *top_m = top_m.max(max.y as f32 + 1.0);
                }
            }
        }
        self.places.push(place);
        true
    }
}

/// The block that lies at this offset from a region's corner.
pub(super) fn block_index(offset: DVec2) -> usize {
    let [x, z] = offset.to_array().map(|metres| ((metres / BLOCK_M) as usize).min(BLOCKS - 1));
    z * BLOCKS + x
}
