//! All of a round's units, laid on its terrain, and the questions that are asked of them together.
//!
//! Nearly every question is about a place far from any unit. A fixed box around each unit's whole
//! route answers those, without working out where the unit is.

use std::sync::Arc;

use glam::DVec3;

use super::{Deck, PlacedUnit, Unit, Vehicle};
use crate::ids::{ObjectId, Team, are_friends};
use crate::maths::flat;
use crate::terrain::Terrain;
use crate::tick::Tick;

/// A deck is of concern to an aircraft within this distance of its ship.
const DECK_RANGE_M: f64 = 80.0;
/// The skyline is raised this far around a vehicle. That covers its motion, and the gaps between a
/// bot's samples of the ground.
const SKYLINE_MARGIN_M: f64 = 55.0;

/// Clones share the units.
#[derive(Clone, Default)]
pub struct Fleet(Arc<[PlacedUnit]>);

/// Where a path first meets a vehicle.
#[derive(Clone, Copy, Debug)]
pub struct HullHit {
    /// The share of the path that lies before the hit.
    pub fraction: f64,
    /// The vehicle's body. `None` for a wreck, and for a neutral unit.
    pub body: Option<ObjectId>,
}

impl Fleet {
    /// A unit whose route the terrain does not have is left out.
    pub fn new(units: &[Unit], terrain: &Terrain) -> Fleet {
        Fleet(units.iter().filter_map(|unit| PlacedUnit::new(unit.clone(), terrain)).collect())
    }

    pub fn units(&self) -> &[PlacedUnit] {
        &self.0
    }

    /// Every vehicle some seconds after the end of a tick.
    pub fn vehicles_after(&self, tick: Tick, seconds: f64) -> impl Iterator<Item = Vehicle<'_>> {
        self.0.iter().flat_map(move |placed| placed.vehicles_after(tick, seconds))
    }

    /// Every vehicle within `range_m` of a point, and perhaps some that are a little farther.
    pub fn vehicles_near(
        &self,
        at: DVec3,
        range_m: f64,
        tick: Tick,
    ) -> impl Iterator<Item = Vehicle<'_>> {
        let near = self.0.iter().filter(move |placed| placed.bounds.is_near(at, range_m));
        near.flat_map(move |placed| placed.vehicles(tick)).filter(move |vehicle| {
            vehicle.spec.bounds.distance_m(vehicle.pose.to_local(at)) <= range_m
        })
    }

    /// A quick, conservative test that no vehicle is ever within `range_m` of a point.
    #[inline]
    pub fn is_clear(&self, at: DVec3, range_m: f64) -> bool {
        !self.0.iter().any(|placed| placed.bounds.is_near(at, range_m))
    }

    /// Where a bullet or a weapon first meets a vehicle. It passes through those of its own `team`.
    #[inline]
    pub fn sweep(&self, from: DVec3, to: DVec3, team: Option<Team>, tick: Tick) -> Option<HullHit> {
        let travel_m = (to - from).abs().element_sum();
        if self.is_clear(from, travel_m) {
            return None;
        }
        let vehicles = self.vehicles_near(from, travel_m, tick);
        let hits = vehicles.filter(|vehicle| !are_friends(vehicle.unit.team, team)).filter_map(
            |vehicle| {
                let fraction = vehicle.sweep(from, to, 0.0, f64::MIN)?;
                Some(HullHit { fraction, body: vehicle.unit.object(vehicle.spec.first_part) })
            },
        );
        hits.min_by(|one, other| one.fraction.total_cmp(&other.fraction))
    }

    /// The deck that an aircraft at this point is on, over or close to.
    #[inline]
    pub fn deck_near(&self, at: DVec3, tick: Tick) -> Option<Deck> {
        let near = self.0.iter().filter(|placed| {
            placed.bounds.is_near(at, DECK_RANGE_M) && placed.unit.kind.spec().has_deck()
        });
        let vehicles = near.flat_map(|placed| placed.vehicles(tick));
        let ranges = vehicles.map(|vehicle| (vehicle.distance_m(at), vehicle));
        let (range_m, nearest) = ranges.min_by(|(one, _), (other, _)| one.total_cmp(other))?;
        Deck::of(&nearest).filter(|_| range_m < DECK_RANGE_M)
    }

    /// The top of the highest vehicle that is around a point, and at most `below_m` lower than it.
    /// Bots keep above this.
    #[inline]
    pub(crate) fn skyline_m(&self, at: DVec3, below_m: f64, tick: Tick) -> Option<f64> {
        let near = self.0.iter().filter(|placed| {
            at.y - below_m < placed.bounds.to.y && placed.bounds.is_near(at, SKYLINE_MARGIN_M)
        });
        let tops_m = near.flat_map(|placed| placed.vehicles(tick)).filter_map(|vehicle| {
            let bounds = vehicle.spec.bounds;
            let is_around = bounds.distance_m(flat(vehicle.pose.to_local(at))) < SKYLINE_MARGIN_M;
            is_around.then_some(vehicle.pose.position.y + bounds.to.y)
        });
        tops_m.reduce(f64::max)
    }
}
