//! Where a round is flown: the land below, and the edge of the arena.

use glam::DVec3;
use serde::{Deserialize, Serialize};

use crate::maths::flat;
use crate::terrain::Terrain;

/// A pilot is warned this far inside the edge.
pub const EDGE_WARNING_M: f64 = 350.0;
/// It holds both airfields.
pub const RADIUS_FOR_EIGHT_M: f64 = 2500.0;
const HEADROOM_M: f64 = 1800.0;

pub struct Airspace {
    pub terrain: Terrain,
    pub arena: Arena,
}

/// An upright cylinder about the origin. Beyond it, an aircraft is turned back.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Arena {
    pub radius_m: f64,
    pub ceiling_m: f64,
}

impl Arena {
    pub const BOUNDLESS: Arena = Arena { radius_m: 1e9, ceiling_m: 1e9 };

    /// How far from the origin things are put, and bots roam.
    pub fn heart_m(&self) -> f64 {
        if *self == Arena::BOUNDLESS { RADIUS_FOR_EIGHT_M } else { self.radius_m }
    }

    /// An arena in which this many aircraft are as crowded as eight are in the smallest.
    pub fn for_aircraft(count: usize, terrain: &Terrain) -> Arena {
        Arena {
            radius_m: RADIUS_FOR_EIGHT_M * (count.max(8) as f64 / 8.0).sqrt(),
            ceiling_m: terrain.highest_m() + HEADROOM_M,
        }
    }

    /// The distance to the nearer of wall and ceiling; negative outside.
    pub fn margin_m(&self, position: DVec3) -> f64 {
        (self.radius_m - flat(position).length()).min(self.ceiling_m - position.y)
    }
}
