//! The few values that the whole terrain is generated from.

use glam::DVec2;
use serde::{Deserialize, Serialize};

use super::generators;
use crate::random::Seed;
use crate::world::World;

pub const MAX_RUGGEDNESS: f64 = 2.0;
/// The newest version of the terrain generators. Golden hashes pin the output of each. Version 2 has
/// the land of version 1, with places built on it.
pub const GENERATOR_VERSION: u32 = 2;
/// Land of no ruggedness is raised this high, clear of the sea and its beach.
const PLAIN_M: f64 = 14.0;
/// That raising has faded out at this ruggedness.
const NO_PLAIN_RUGGEDNESS: f64 = 0.25;

/// Everything that the terrain depends on. The server sends this, and never any heights.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Landscape {
    pub generator_version: u32,
    pub world: World,
    pub seed: Seed,
    /// Scales every height, from flat at 0 to [`MAX_RUGGEDNESS`].
    pub ruggedness: f64,
}

impl Landscape {
    pub fn new(world: World, seed: Seed, ruggedness: f64) -> Landscape {
        Landscape {
            generator_version: GENERATOR_VERSION,
            world: world.completed(),
            seed,
            ruggedness,
        }
    }

    /// The height of the land before airfields are built on it.
    pub(super) fn natural_height_m(&self, key: u64, at: DVec2) -> f64 {
        let relief = generators::relief(&self.world.land, key, at).min(1.0);
        let plain_m = PLAIN_M * (1.0 - self.ruggedness / NO_PLAIN_RUGGEDNESS).max(0.0);
        relief * self.world.land.height_m * self.ruggedness + plain_m
    }

    pub(super) fn has_places(&self) -> bool {
        self.generator_version >= 2
    }

    pub(super) fn highest_m(&self) -> f64 {
        self.world.land.height_m * self.ruggedness + PLAIN_M
    }

    /// In a world without a sea, this lies below all land.
    pub(super) fn sea_level_m(&self) -> f64 {
        if self.world.sea.is_some() { 0.0 } else { f64::NEG_INFINITY }
    }
}
