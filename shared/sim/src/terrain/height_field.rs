//! The height of the land as a smooth function of place: a generator's output, with the two
//! airfields built into it. Nothing here is cached.

use glam::DVec2;

use super::{Airfield, CELL_M, Landscape};
use crate::ids::Team;
use crate::random::hash;

#[derive(Clone)]
pub(super) struct HeightField {
    landscape: Landscape,
    /// The hash of the seed, which keys all of this landscape's noise.
    key: u64,
    airfields: [Airfield; 2],
}

impl HeightField {
    pub fn new(landscape: Landscape) -> HeightField {
        let key = hash(landscape.seed.0, 0);
        let natural_m = |at| landscape.natural_height_m(key, at);
        let airfields = Team::BOTH.map(|team| Airfield::choose_site(team, key, natural_m));
        HeightField { landscape, key, airfields }
    }

    pub fn landscape(&self) -> &Landscape {
        &self.landscape
    }

    pub fn key(&self) -> u64 {
        self.key
    }

    pub fn airfields(&self) -> &[Airfield; 2] {
        &self.airfields
    }

    pub fn height_m(&self, at: DVec2) -> f32 {
        let mut land_m = self.landscape.natural_height_m(self.key, at);
        for airfield in &self.airfields {
            land_m = airfield.cut_approaches(at, land_m);
        }
        // Levelling comes last, so that one airfield's approach never cuts into the other airfield.
        for airfield in &self.airfields {
            land_m = airfield.level(at, land_m);
        }
        land_m as f32
    }

    /// The height of the post `east` and `south` cells from the origin.
    pub fn post(&self, east: i64, south: i64) -> f32 {
        self.height_m(DVec2::new(east as f64, south as f64) * CELL_M)
    }
}
