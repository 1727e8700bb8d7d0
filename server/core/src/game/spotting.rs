//! Shares what is seen: finds the aircraft that the other team has in sight, and notes where there
//! is fighting.
//!
//! What a single pilot sees is worked out where it is needed: for a person in
//! `replication/perception`, and for a bot in its own `sightings`.

use glam::DVec3;
use tallyho_sim::ids::{Seat, Team};
use tallyho_sim::objects::Object;
use tallyho_sim::sight::{SIGHT_RANGE_M, Sight, Visibility, nearest_observers};
use tallyho_sim::tick::ticks;

use super::{MatchState, flak};

/// Each aircraft is looked for once in this many ticks, by the number of its seat.
const INTERVAL_TICKS: usize = ticks(0.3) as usize;
/// Only this many of a team's aircraft look for it, the nearest first.
const MAX_AIRCRAFT_LOOKING: usize = 8;

/// Something on the ground or the sea that sees for its team.
struct Post {
    eye: DVec3,
    range_m: f64,
}

/// All that one team sees with.
struct Observers {
    aircraft: Vec<DVec3>,
    posts: Vec<Post>,
}

/// `None` for an object that does not keep watch.
fn post(object: &Object) -> Option<Post> {
    let spec = object.kind.spec();
    if let Some(range_m) = spec.radar_range_m {
        return Some(Post { eye: object.position, range_m });
    }
    let height_m = spec.flak_muzzle_height_m?;
    Some(Post { eye: object.position + DVec3::Y * height_m, range_m: flak::RANGE_M })
}

pub(super) fn step(state: &mut MatchState) {
    if state.rules.visibility == Visibility::All {
        return;
    }
    let tick = state.tick;
    let observers = (!state.rules.sides().is_empty())
        .then(|| Team::BOTH.map(|team| Observers::of(team, state)));
    let due = state.seats.numbers().skip(tick.0 as usize % INTERVAL_TICKS).step_by(INTERVAL_TICKS);
    for seat in due {
        let Some(pilot) = state.seats.flying_in(seat) else { continue };
        if pilot.aircraft.signature.is_given_away(tick) {
            state.round.note_fighting(pilot.aircraft.flight.position, tick);
        }
        if let Some(observers) = &observers {
            look_for(state, seat, observers);
        }
    }
}

fn look_for(state: &mut MatchState, seat: Seat, observers: &[Observers; 2]) {
    let sight = Sight::new(state.round.airspace(), state.tick).with_smoke(&state.screens);
    let Some(pilot) = state.seats.get_mut(seat) else { return };
    let Some(team) = pilot.info.team else { return };
    let is_spotted = observers[team.other().index()].see(pilot.aircraft.flight.position, &sight);
    pilot.aircraft.signature.set_spotted(is_spotted);
}

impl Observers {
    fn of(team: Team, state: &MatchState) -> Observers {
        let pilots = state.seats.flying().filter(|pilot| pilot.info.team == Some(team));
        let objects = state.objects.iter().filter(|object| object.team == Some(team));
        Observers {
            aircraft: pilots.map(|pilot| pilot.aircraft.flight.position).collect(),
            posts: objects.filter_map(post).collect(),
        }
    }

    fn see(&self, place: DVec3, sight: &Sight) -> bool {
        let is_seen_from = |post: &Post| {
            debug_assert!(post.range_m <= SIGHT_RANGE_M, "no line of sight is that long");
            post.eye.distance(place) < post.range_m && sight.is_clear(post.eye, place)
        };
        let aircraft = self.aircraft.iter().map(|&eye| (eye, eye));
        let nearest = nearest_observers(aircraft, place, MAX_AIRCRAFT_LOOKING);
        nearest.iter().any(|&(eye, _)| sight.is_clear(eye, place))
            || self.posts.iter().any(is_seen_from)
    }
}
