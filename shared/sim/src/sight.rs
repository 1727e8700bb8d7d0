//! What one aircraft can perceive of another. Markers, locks, seekers, flak and bots all follow
//! these rules, and `docs/weather.md` describes them.
//!
//! A pilot perceives an enemy in either of two ways: by a clear line of [`Sight`], or through the
//! enemy's [`Exposure`], which no cloud or ridge blocks.

mod hotspots;
mod screens;

use glam::DVec3;
pub use hotspots::Hotspots;
pub use screens::Screens;

use crate::airspace::Airspace;
use crate::terrain::Terrain;
use crate::tick::Tick;
use crate::weather::{Air, OPAQUE_DEPTH};

/// Anything this near is perceived, whatever lies between.
pub const ALWAYS_PERCEIVED_M: f64 = 250.0;
/// Any farther off, an aircraft is too small to see, and its guns are too faint to hear.
pub const SIGHT_RANGE_M: f64 = 5000.0;

/// A line nearly clears a ridge if it would when raised by this much. That allows for the chase
/// camera, and for a hard turn that began too late to be foreseen.
const NEAR_MISS_M: f64 = 9.0;
/// An aircraft may still show faintly through this much optical depth.
const FAINT_DEPTH: f64 = 1.05 * OPAQUE_DEPTH;

crate::named_enum! {
    /// What hides an aircraft from its enemies.
    Visibility {
        /// Cloud, fog and ridges.
        LineOfSight = "line-of-sight",
        /// Nothing: everyone is told of every aircraft.
        All = "all",
    }
}

/// What an aircraft's enemies know of it without seeing it for themselves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exposure {
    None,
    /// It has just given itself away, as by firing, to everyone within [`SIGHT_RANGE_M`].
    GivenAway,
    /// They all know where it is, as when one of their side has it in sight.
    Known,
    /// The same, because it has kept out of the fight for long.
    Revealed,
}

impl Exposure {
    /// Whether an enemy at this range perceives the aircraft.
    pub fn reaches(self, range_m: f64) -> bool {
        match self {
            Exposure::None => false,
            Exposure::GivenAway => range_m < SIGHT_RANGE_M,
            Exposure::Known | Exposure::Revealed => true,
        }
    }
}

/// Tests lines of sight at one tick. A test takes up to a few microseconds, so callers that could
/// make many stagger them, and keep the answers.
#[derive(Clone, Copy)]
pub struct Sight<'a> {
    terrain: &'a Terrain,
    air: Air,
    screens: &'a Screens,
}

impl<'a> Sight<'a> {
    pub fn new(airspace: &'a Airspace, tick: Tick) -> Sight<'a> {
        let air = airspace.atmosphere.at(tick);
        Sight { terrain: &airspace.terrain, air, screens: Screens::NONE }
    }

    #[must_use]
    pub fn with_smoke(self, screens: &'a Screens) -> Sight<'a> {
        Sight { screens, ..self }
    }

    /// Whether smoke lies between two points. Unlike cloud, it spoils an aim at any range.
    pub fn is_screened(&self, from: DVec3, to: DVec3) -> bool {
        self.screens.block(from, to)
    }

    pub fn air(&self) -> &Air {
        &self.air
    }

    /// Whether something at either point perceives an aircraft at the other.
    pub fn is_clear(&self, from: DVec3, to: DVec3) -> bool {
        let range_m = from.distance(to);
        range_m < ALWAYS_PERCEIVED_M
            || (range_m < SIGHT_RANGE_M
                && !self.air.hides(from, to)
                && !self.terrain.is_ridge_between(from, to)
                && !self.is_screened(from, to))
    }

    /// Whether the weather alone hides one point from the other. It is for weapons, which test the
    /// land exactly.
    pub fn is_clouded(&self, from: DVec3, to: DVec3) -> bool {
        from.distance(to) >= ALWAYS_PERCEIVED_M && self.air.hides(from, to)
    }

    /// Whether the line is clear, or would be after a small move of either end.
    pub fn is_nearly_clear(&self, from: DVec3, to: DVec3) -> bool {
        let lift = DVec3::Y * NEAR_MISS_M;
        let is_faintly_visible =
            |shift: DVec3| self.air.optical_depth(from + shift, to + shift) < FAINT_DEPTH;
        from.distance(to) < ALWAYS_PERCEIVED_M + NEAR_MISS_M
            || ([DVec3::ZERO, lift, -lift].into_iter().any(is_faintly_visible)
                && !self.terrain.is_ridge_between(from + lift, to + lift))
    }
}

/// The `count` observers who are nearest to a place and within sight range of it, nearest first,
/// each with their range.
pub fn nearest_observers<T>(
    observers: impl Iterator<Item = (T, DVec3)>,
    place: DVec3,
    count: usize,
) -> Vec<(T, f64)> {
    let squares = observers.map(|(observer, at)| (observer, at.distance_squared(place)));
    let in_range = squares.filter(|(_, square)| *square < SIGHT_RANGE_M * SIGHT_RANGE_M);
    let mut nearest = Vec::from_iter(in_range.map(|(observer, square)| (observer, square.sqrt())));
    let nearest_first = |a: &(T, f64), b: &(T, f64)| a.1.total_cmp(&b.1);
    if count < nearest.len() {
        nearest.select_nth_unstable_by(count, nearest_first);
        nearest.truncate(count);
    }
    nearest.sort_by(nearest_first);
    nearest
}
