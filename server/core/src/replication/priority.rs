//! How much priority an aircraft or object gains with each snapshot, for one client. These are the
//! tuning values of interest management.

use glam::DVec3;
use tallyho_sim::ids::{Seat, Target};
use tallyho_sim::objects::Object;

use super::entity_cache::CachedAircraft;
use super::perception::Disclosure;

/// Within this range an aircraft can shoot, be shot, or soon will.
const NEAR_M: f64 = 1100.0;
/// The weight for range is this at no distance, and falls to 1 at `NEAR_M`.
const MAX_RANGE_WEIGHT: f64 = 2.0;
const MIN_RANGE_WEIGHT: f64 = 0.02;
/// Divided by the number of aircraft, this is a second minimum for an aircraft's range weight,
/// because a small match can afford to send far aircraft more often.
const SHARED_MIN_RANGE_WEIGHT: f64 = 2.0;
const MIN_OBJECT_RANGE_WEIGHT: f64 = 0.15;

/// An aircraft within about 45° of the viewer's nose gets a bonus, which grows towards dead ahead:
/// `AHEAD_GAIN × (cosine − AHEAD_COSINE)`.
const AHEAD_COSINE: f64 = 0.7;
const AHEAD_GAIN: f64 = 5.0;
/// The same for an aircraft whose nose points within about 25° of the viewer.
const THREAT_COSINE: f64 = 0.9;
const THREAT_GAIN: f64 = 10.0;

/// For an aircraft that has spawned, been destroyed, or come into or gone out of sight, since the
/// client was last sent it.
const CHANGED_AIRCRAFT_GAIN: f32 = 10.0;
/// For an object that is new to the client, or has a new health or target.
const CHANGED_OBJECT_GAIN: f32 = 4.0;
/// A missile, flare, bomb or shell that is farther away is too small to see.
const ORDNANCE_VISIBLE_M: f64 = 2500.0;

/// A spectator's camera this near an aircraft is following it, so every small correction shows.
const FOLLOWED_M: f64 = 60.0;
pub(super) const FOLLOWED_BONUS: f32 = 20.0;

/// Where a pilot's aircraft or a spectator's camera is, and which way it points.
#[derive(Clone, Copy)]
pub(super) struct Viewpoint {
    /// [`Seat::NOBODY`] for a spectator.
    pub seat: Seat,
    pub position: DVec3,
    pub forward: DVec3,
}

/// An aircraft as a client was last sent it.
#[derive(Clone, Copy)]
pub(super) struct LastSent {
    life: u8,
    destroyed: bool,
    disclosure: Disclosure,
    stick: [f32; 2],
}

impl LastSent {
    pub fn of(aircraft: &CachedAircraft, disclosure: Disclosure) -> LastSent {
        let &CachedAircraft { id, destroyed, stick, .. } = aircraft;
        LastSent { life: id.life, destroyed, disclosure, stick }
    }

    /// A factor of 1 or more on the aircraft's priority, for what the client has yet to learn.
    pub fn novelty_since(&self, last_sent: Option<LastSent>) -> f32 {
        let Some(last_sent) = last_sent else { return 1.0 + CHANGED_AIRCRAFT_GAIN };
        // The client extrapolates from the stick that it was last sent, so a moved stick is an error.
        let stick_moved =
            (self.stick[0] - last_sent.stick[0]).abs() + (self.stick[1] - last_sent.stick[1]).abs();
        let has_changed = self.life != last_sent.life
            || self.destroyed != last_sent.destroyed
            || self.disclosure != last_sent.disclosure;
        1.0 + stick_moved + if has_changed { CHANGED_AIRCRAFT_GAIN } else { 0.0 }
    }
}

/// The least weight for range that an aircraft has, in a match of this size.
pub(super) fn min_range_weight(aircraft_count: usize) -> f64 {
    SHARED_MIN_RANGE_WEIGHT / aircraft_count as f64
}

pub(super) fn of_aircraft(
    viewpoint: &Viewpoint,
    aircraft: &CachedAircraft,
    min_range_weight: f64,
) -> f32 {
    let offset = aircraft.position - viewpoint.position;
    let range_m = offset.length().max(1.0);
    let ahead = (viewpoint.forward.dot(offset) / range_m - AHEAD_COSINE).max(0.0) * AHEAD_GAIN;
    let threat = (-aircraft.nose.dot(offset) / range_m - THREAT_COSINE).max(0.0) * THREAT_GAIN;
    (range_weight(range_m).max(min_range_weight) * (1.0 + ahead + threat)) as f32
}

pub(super) fn is_followed(viewpoint: &Viewpoint, aircraft: &CachedAircraft) -> bool {
    viewpoint.seat == Seat::NOBODY && aircraft.position.distance(viewpoint.position) < FOLLOWED_M
}

/// What the viewer launched, and what homes on them, counts as near at any range.
pub(super) fn of_object(viewpoint: &Viewpoint, object: &Object, has_changed: bool) -> f32 {
    let range_m = object.position.distance(viewpoint.position);
    let involves_viewer = object.owner == Some(viewpoint.seat)
        || matches!(object.target, Some(Target::Aircraft(id)) if id.seat == viewpoint.seat);
    if object.kind.is_ordnance() && range_m > ORDNANCE_VISIBLE_M && !involves_viewer {
        return 0.0;
    }
    let spec = object.kind.spec();
    let (relevance, kind_priority) = if involves_viewer {
        (MAX_RANGE_WEIGHT, spec.own_snapshot_priority.unwrap_or(spec.snapshot_priority))
    } else {
        (range_weight(range_m).max(MIN_OBJECT_RANGE_WEIGHT), spec.snapshot_priority)
    };
    let changed = if has_changed { CHANGED_OBJECT_GAIN } else { 0.0 };
    relevance as f32 * (kind_priority + changed)
}

/// Falls in a straight line out to `NEAR_M`. There it halves, and then falls with the square.
fn range_weight(range_m: f64) -> f64 {
    if range_m < NEAR_M {
        MAX_RANGE_WEIGHT - range_m / NEAR_M
    } else {
        (0.5 * (NEAR_M / range_m) * (NEAR_M / range_m)).max(MIN_RANGE_WEIGHT)
    }
}
