//! How much priority an aircraft or object gains with each snapshot, for one client. These are the
//! tuning values of interest management. A gain of 1 asks for a place in every snapshot.

use glam::DVec3;
use tallyho_protocol::Detail;
use tallyho_sim::ids::{Seat, Target, Team, are_friends};
use tallyho_sim::objects::Object;
use tallyho_sim::tick::TICKS_PER_SECOND;

use super::entity_cache::CachedAircraft;

/// Within this range an aircraft can shoot, be shot, or soon will.
const NEAR_M: f64 = 1100.0;
/// The weight for range at no distance, just inside `NEAR_M`, and just outside it.
const MAX_RANGE_WEIGHT: f64 = 4.0;
const NEAR_RANGE_WEIGHT: f64 = 3.0;
const FAR_RANGE_WEIGHT: f64 = 0.5;
const MIN_RANGE_WEIGHT: f64 = 0.004;
/// Divided by the number of pilots, this is a second minimum for an aircraft's range weight, because
/// a small match can afford to send far aircraft more often.
const SHARED_MIN_RANGE_WEIGHT: f64 = 1.2;
const MIN_OBJECT_RANGE_WEIGHT: f64 = 0.15;
const MAX_OBJECT_RANGE_WEIGHT: f64 = 2.0;

/// An aircraft within about 45° of the viewer's nose gets a bonus, which grows towards dead ahead:
/// `AHEAD_GAIN × (cosine − AHEAD_COSINE)`.
const AHEAD_COSINE: f64 = 0.7;
const AHEAD_GAIN: f64 = 5.0;
/// The same for an aircraft whose nose points within about 25° of the viewer.
const THREAT_COSINE: f64 = 0.9;
const THREAT_GAIN: f64 = 10.0;
/// The pilot's target counts as near out to this range, which no lock exceeds.
const TARGET_M: f64 = 3000.0;
/// These multiply the gain of the aircraft that the pilot is after, if it is near, and of one on their
/// own team, whom they will not shoot at. It matters in a crowd, where not all fit.
const TARGET_FACTOR: f64 = 3.0;
const FRIEND_FACTOR: f64 = 0.4;

/// Multiplies the gain of an aircraft that has spawned, been destroyed, or come into or gone out of
/// sight.
const CHANGED_AIRCRAFT_FACTOR: f32 = 10.0;
/// Any link has room to send this many aircraft a second merely because they are stale.
const STALE_SENDS_PER_SECOND: f32 = 24.0;
/// A smaller match sends each of them no more often than one of this size does.
const SMALL_MATCH_PILOTS: usize = 16;
/// Added for an object that is new to the client, or has a new health or target.
const CHANGED_OBJECT_GAIN: f32 = 4.0;
/// A missile, flare, bomb or shell that is farther away is too small to see.
const ORDNANCE_VISIBLE_M: f64 = 2500.0;

/// A spectator's camera this near an aircraft is following it, so every small correction shows.
const FOLLOWED_M: f64 = 60.0;
const FOLLOWED_GAIN: f32 = 20.0;

/// Few things near each other faster than this. One that does is merely noticed a little late.
const CLOSING_SPEED_MPS: f64 = 400.0;
/// A stick can move at any time, so whatever is near is looked at at least this often.
const NEAR_WAIT_TICKS: i32 = 6;
/// The same for any aircraft, whose priority grows faster the staler it is.
const FAR_WAIT_TICKS: i32 = 90;
/// No aircraft flies this far between two snapshots.
const JUMP_M: f64 = 250.0;

/// Where a pilot's aircraft or a spectator's camera is, and which way it points.
#[derive(Clone, Copy)]
pub(super) struct Viewpoint {
    /// [`Seat::NOBODY`] for a spectator.
    pub seat: Seat,
    pub position: DVec3,
    pub forward: DVec3,
    pub target: Option<Target>,
    /// The life and the team of the pilot's aircraft.
    pub identity: Option<(u8, Option<Team>)>,
    /// Nobody knows yet where a spectator on a delay will look, so everything counts as near.
    pub is_everywhere: bool,
}

impl Viewpoint {
    /// Whether it is so unlike that of the last snapshot that everything needs a new look.
    pub fn has_jumped_from(&self, last: &Viewpoint) -> bool {
        (self.seat, self.identity) != (last.seat, last.identity)
            || self.position.distance(last.position) > JUMP_M
    }
}

/// How much something matters to a client.
#[derive(Clone, Copy)]
pub(super) struct Weight {
    pub gain: f32,
    /// It could matter much more after this long.
    pub wait_ticks: i32,
}

/// How long it takes, at the least, to come this much nearer.
pub(super) fn closing_ticks(distance_m: f64) -> i32 {
    (distance_m * (f64::from(TICKS_PER_SECOND) / CLOSING_SPEED_MPS)) as i32
}

pub(super) fn of_aircraft(
    viewpoint: &Viewpoint,
    aircraft: &CachedAircraft,
    pilot_count: usize,
) -> (Weight, Detail) {
    if viewpoint.is_everywhere {
        return (Weight { gain: 1.0, wait_ticks: 0 }, Detail::Fine);
    }
    let offset = aircraft.position - viewpoint.position;
    let range_m = offset.length().max(1.0);
    if viewpoint.seat == Seat::NOBODY && range_m < FOLLOWED_M {
        return (Weight { gain: FOLLOWED_GAIN, wait_ticks: 0 }, Detail::Fine);
    }
    let is_target = viewpoint.target == Some(Target::Aircraft(aircraft.id)) && range_m < TARGET_M;
    let detail = if range_m < NEAR_M || is_target { Detail::Fine } else { Detail::Coarse };
    let min_weight = if is_target {
        FAR_RANGE_WEIGHT
    } else {
        (SHARED_MIN_RANGE_WEIGHT / pilot_count as f64).clamp(MIN_RANGE_WEIGHT, FAR_RANGE_WEIGHT)
    };
    let ahead = (viewpoint.forward.dot(offset) / range_m - AHEAD_COSINE).max(0.0) * AHEAD_GAIN;
    let threat = (-aircraft.nose.dot(offset) / range_m - THREAT_COSINE).max(0.0) * THREAT_GAIN;
    let is_friend = viewpoint.identity.is_some_and(|(_, team)| are_friends(team, aircraft.team));
    let bonus = if is_friend { FRIEND_FACTOR } else { 1.0 + ahead + threat };
    let bonus = if is_target && range_m < NEAR_M { TARGET_FACTOR * bonus } else { bonus };
    let gain = (range_weight(range_m) * bonus).max(min_weight) as f32;
    (Weight { gain, wait_ticks: wait_ticks(range_m).min(FAR_WAIT_TICKS) }, detail)
}

/// A factor of 1 or more on an aircraft's gain, for what the client has yet to learn. The client
/// extrapolates from the stick that it was last sent, so its picture drifts as that stick moves.
pub(super) fn novelty(stick: [i8; 2], sent_stick: [i8; 2], has_changed: bool) -> f32 {
    let moved =
        |axis: usize| f32::from(stick[axis].abs_diff(sent_stick[axis])) / f32::from(i8::MAX);
    1.0 + moved(0) + moved(1) + if has_changed { CHANGED_AIRCRAFT_FACTOR } else { 0.0 }
}

/// A factor of 1 or more on an aircraft's gain, for the time since it was sent. After a second or two,
/// a guess at where it has flown is worth little, whatever its stick did. A small match can afford
/// never to let it come to that.
pub(super) fn staleness(age_ticks: i32, pilot_count: usize) -> f32 {
    let seconds = age_ticks as f32 / TICKS_PER_SECOND as f32;
    let affordable_seconds = pilot_count.max(SMALL_MATCH_PILOTS) as f32 / STALE_SENDS_PER_SECOND;
    1.0 + seconds * seconds + (seconds / affordable_seconds).powi(4)
}

/// What the viewer launched, and what homes on them, counts as near at any range.
pub(super) fn of_object(viewpoint: &Viewpoint, object: &Object, has_changed: bool) -> Weight {
    let range_m =
        if viewpoint.is_everywhere { NEAR_M } else { object.position.distance(viewpoint.position) };
    let involves_viewer = object.owner == Some(viewpoint.seat)
        || matches!(object.target, Some(Target::Aircraft(id)) if id.seat == viewpoint.seat);
    if object.kind.is_ordnance() && range_m > ORDNANCE_VISIBLE_M && !involves_viewer {
        return Weight { gain: 0.0, wait_ticks: closing_ticks(range_m - ORDNANCE_VISIBLE_M) };
    }
    let spec = object.kind.spec();
    let (relevance, kind_priority) = if involves_viewer {
        (MAX_RANGE_WEIGHT, spec.own_snapshot_priority.unwrap_or(spec.snapshot_priority))
    } else {
        (
            range_weight(range_m).clamp(MIN_OBJECT_RANGE_WEIGHT, MAX_OBJECT_RANGE_WEIGHT),
            spec.snapshot_priority,
        )
    };
    let changed = if has_changed { CHANGED_OBJECT_GAIN } else { 0.0 };
    let gain = relevance as f32 * (kind_priority + changed);
    Weight { gain, wait_ticks: wait_ticks(range_m) }
}

fn wait_ticks(range_m: f64) -> i32 {
    closing_ticks(range_m - NEAR_M).max(NEAR_WAIT_TICKS)
}

/// Falls in a straight line out to `NEAR_M`. There it drops, and then falls with the square.
fn range_weight(range_m: f64) -> f64 {
    let share = range_m / NEAR_M;
    if share < 1.0 {
        MAX_RANGE_WEIGHT + share * (NEAR_RANGE_WEIGHT - MAX_RANGE_WEIGHT)
    } else {
        FAR_RANGE_WEIGHT / (share * share)
    }
}
