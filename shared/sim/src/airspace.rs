//! Where a round is flown: the terrain, the units on it, the air above it, and the boundary of the
//! arena.

use std::sync::Arc;

use glam::DVec3;

use crate::maths::flat;
use crate::terrain::Terrain;
use crate::units::{Fleet, Unit};
use crate::weather::{Atmosphere, Forecast};

/// A pilot is warned this far inside the edge.
pub const EDGE_WARNING_M: f64 = 350.0;
/// The radius of the arena for eight aircraft or fewer. Both airfields lie within it.
pub const BASE_RADIUS_M: f64 = 2500.0;
/// How far the ceiling is above the highest ground.
const HEADROOM_M: f64 = 1800.0;

pub struct Airspace {
    /// Shared, so that a change of weather keeps the terrain's caches.
    pub terrain: Arc<Terrain>,
    pub arena: Arena,
    pub atmosphere: Atmosphere,
    pub fleet: Fleet,
}

impl Airspace {
    pub fn new(terrain: impl Into<Arc<Terrain>>, arena: Arena, weather: Forecast) -> Airspace {
        let terrain = terrain.into();
        Airspace {
            atmosphere: Atmosphere::new(&terrain, weather),
            terrain,
            arena,
            fleet: Fleet::default(),
        }
    }

    /// In clear weather, which has no wind.
    pub fn calm(terrain: Terrain, arena: Arena) -> Airspace {
        Airspace::new(terrain, arena, Forecast::CLEAR)
    }

    /// The same land, units and arena in other weather.
    #[must_use]
    pub fn with_weather(&self, weather: Forecast) -> Airspace {
        let fleet = self.fleet.clone();
        Airspace { fleet, ..Airspace::new(self.terrain.clone(), self.arena, weather) }
    }

    #[must_use]
    pub fn with_units(self, units: &[Unit]) -> Airspace {
        Airspace { fleet: Fleet::new(units, &self.terrain), ..self }
    }
}

/// An upright cylinder about the origin. Beyond it, an aircraft is turned back.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Arena {
    pub radius_m: f64,
    pub ceiling_m: f64,
}

impl Arena {
    pub const BOUNDLESS: Arena = Arena { radius_m: 1e9, ceiling_m: 1e9 };

    /// The radius within which things spawn and bots roam. It is modest even in a boundless arena.
    pub fn play_radius_m(&self) -> f64 {
        if *self == Arena::BOUNDLESS { BASE_RADIUS_M } else { self.radius_m }
    }

    /// An arena whose area grows with the number of aircraft beyond eight, so that each has as much
    /// room as before.
    pub fn for_aircraft(count: usize, terrain: &Terrain) -> Arena {
        Arena {
            radius_m: BASE_RADIUS_M * (count.max(8) as f64 / 8.0).sqrt(),
            ceiling_m: terrain.highest_m() + HEADROOM_M,
        }
    }

    /// The distance to the wall or the ceiling, whichever is nearer. It is negative outside.
    pub fn margin_m(&self, position: DVec3) -> f64 {
        (self.radius_m - flat(position).length()).min(self.ceiling_m - position.y)
    }
}
