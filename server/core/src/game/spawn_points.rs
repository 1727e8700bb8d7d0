//! Chooses where aircraft and floating objects enter the sky.

use std::f64::consts::TAU;

use glam::{DVec3, Vec3Swizzles};
use tallyho_sim::aircraft::AircraftType;
use tallyho_sim::flight::Flight;
use tallyho_sim::ids::{Seat, Team, are_friends};
use tallyho_sim::maths::{direction, flat};
use tallyho_sim::terrain::Terrain;
use tallyho_sim::units::{Deck, UnitId};

use super::seats::Seats;
use super::{MatchState, Pilot};

/// The best of this many random places is taken.
const CANDIDATES: usize = 32;
/// Out of gun range, and a few seconds from a fight.
const BEST_ENEMY_RANGE_M: f64 = 1300.0;
/// A place nearer than this to any aircraft is heavily penalised.
const SEPARATION_M: f64 = 150.0;
/// The height above the highest ground ahead, and the most that is added to it at random.
const CLEARANCE_M: f64 = 170.0;
const EXTRA_HEIGHT_M: f64 = 80.0;
/// A pilot who touches nothing has this much clear air ahead.
const CLEAR_RUN_M: u32 = 1200;
/// An object is not put this near to an aircraft, if that can be avoided.
const OBJECT_SEPARATION_M: f64 = 300.0;

/// In a formation, each pair is this far to the sides of the pair before, and behind it.
const FORMATION_SPACING_M: [f64; 2] = [16.0, 45.0];
/// On a deck, aircraft stand in a line this far apart, in this many places.
const DECK_SPACING_M: f64 = 22.0;
const DECK_PLACES: u16 = 5;

#[derive(Clone, Copy, Debug)]
pub(super) struct SpawnPoint {
    pub position: DVec3,
    pub heading: DVec3,
    /// The aircraft stands on this carrier instead, for as long as that is afloat.
    pub deck: Option<UnitId>,
}

impl SpawnPoint {
    pub fn new(position: DVec3, heading: DVec3) -> SpawnPoint {
        SpawnPoint { position, heading: heading.normalize_or(DVec3::X), deck: None }
    }

    /// Level, and raised if need be to give a pilot who touches nothing a clear run.
    #[must_use]
    pub fn made_safe(self, terrain: &Terrain) -> SpawnPoint {
        let heading = flat(self.heading).normalize_or(DVec3::X);
        let least_m = highest_ahead_m(self.position, heading, terrain) + CLEARANCE_M / 2.0;
        SpawnPoint { position: self.position.with_y(self.position.y.max(least_m)), heading, ..self }
    }

    /// One place of a V, in which the place 0 is this point.
    #[must_use]
    pub fn in_formation(self, place: usize) -> SpawnPoint {
        let [aside_m, behind_m] = FORMATION_SPACING_M.map(|m| m * place.div_ceil(2) as f64);
        let side = self.heading.cross(DVec3::Y) * if place.is_multiple_of(2) { 1.0 } else { -1.0 };
        SpawnPoint {
            position: self.position + side * aside_m - flat(self.heading) * behind_m,
            ..self
        }
    }

    pub fn flight(self, seat: Seat, aircraft: &AircraftType, state: &MatchState) -> Flight {
        let mut ships = state.round.airspace().fleet.vehicles_after(state.tick, 0.0);
        let carrier = ships.find(|ship| Some(ship.unit.id) == self.deck);
        let Some(deck) = carrier.and_then(|ship| Deck::of(&ship)).filter(|deck| !deck.is_sinking)
        else {
            return Flight::cruising(self.position, self.heading, aircraft);
        };
        let aft_m = DECK_SPACING_M * f64::from(seat.0 % DECK_PLACES);
        let local =
            DVec3::new(0.0, deck.spec.height_m + aircraft.airframe.standing_height_m, aft_m);
        let flying = Flight::cruising(deck.now.to_world(local), deck.now.ahead(), aircraft);
        Flight { velocity: deck.velocity_at(local), gear: 1.0, landed: true, ..flying }
    }
}

fn highest_ahead_m(place: DVec3, heading: DVec3, terrain: &Terrain) -> f64 {
    let ahead = (0..=CLEAR_RUN_M).step_by(30).map(|metres| place + heading * f64::from(metres));
    ahead.map(|point| terrain.skyline_m(point.xz())).fold(0.0, f64::max)
}

/// How far a place is from the nearest aircraft, ignoring height. Infinite if there is none.
#[derive(Clone, Copy)]
struct Neighbours {
    enemy_m: f64,
    anyone_m: f64,
}

/// Clear of the ground and of enemies' guns, but close to the fight, and heading for the middle.
/// A mode may set a rally point instead.
pub(super) fn for_aircraft(state: &mut MatchState, seat: Seat, team: Option<Team>) -> SpawnPoint {
    if let Some(rally) = state.round.conditions().rally {
        let is_before = |pilot: &&Pilot| !pilot.raider && pilot.info.seat < seat;
        return rally.in_formation(state.seats.present().filter(is_before).count());
    }
    let places = [(); CANDIDATES].map(|()| random_place(state, team));
    let neighbours = neighbours_of(&places, &state.seats, seat, team);
    let (_, place) = std::iter::zip(places, neighbours)
        .map(|(place, neighbours)| (penalty(state, place, neighbours, team), place))
        .reduce(|best, next| if next.0 < best.0 { next } else { best })
        .expect("there is at least one candidate");

    let heading = flat(-place).normalize_or(DVec3::X);
    let ground_m = highest_ahead_m(place, heading, state.round.terrain());
    let height_m = ground_m + CLEARANCE_M + state.random.between(0.0, EXTRA_HEIGHT_M);
    SpawnPoint { position: place.with_y(height_m), heading, deck: None }
}

/// A place on the map, on the team's own half.
fn random_place(state: &mut MatchState, team: Option<Team>) -> DVec3 {
    let turns = match team {
        None => state.random.between(0.0, 1.0),
        Some(Team::Blue) => state.random.between(0.55, 0.95),
        Some(Team::Orange) => state.random.between(0.05, 0.45),
    };
    // The square root spreads the places evenly over the area.
    let radius_m =
        state.random.between(0.06, 0.6).sqrt() * state.round.info().arena.play_radius_m();
    direction(turns * TAU, 0.0) * radius_m
}

/// With 1,024 aircraft this is most of a spawn's cost, so the inner loop is written for the compiler
/// to vectorise: plain arrays, squared distances and no branch.
fn neighbours_of(
    places: &[DVec3; CANDIDATES],
    seats: &Seats,
    seat: Seat,
    team: Option<Team>,
) -> [Neighbours; CANDIDATES] {
    let easts = places.map(|place| place.x);
    let souths = places.map(|place| place.z);
    let mut to_enemies = [f64::INFINITY; CANDIDATES];
    let mut to_friends = [f64::INFINITY; CANDIDATES];
    for other in seats.flying().filter(|other| other.info.seat != seat) {
        let at = other.aircraft.flight.position;
        let is_friend = are_friends(team, other.info.team);
        let squares = if is_friend { &mut to_friends } else { &mut to_enemies };
        for ((least, east), south) in squares.iter_mut().zip(easts).zip(souths) {
            let square = (at.x - east) * (at.x - east) + (at.z - south) * (at.z - south);
            *least = if square < *least { square } else { *least };
        }
    }
    std::array::from_fn(|index| {
        let enemy_m = to_enemies[index].sqrt();
        Neighbours { enemy_m, anyone_m: enemy_m.min(to_friends[index].sqrt()) }
    })
}

/// How bad a place is, in metres.
fn penalty(state: &MatchState, place: DVec3, neighbours: Neighbours, team: Option<Team>) -> f64 {
    let Neighbours { enemy_m, anyone_m } = neighbours;
    let crowding = 50.0 * (SEPARATION_M - anyone_m).max(0.0);
    if let Some(team) = team
        && state.round.info().terms.has_bases
    {
        let from_home_m = state.round.terrain().airfields()[team.index()].distance_m(place.xz());
        return from_home_m + 2.0 * (BEST_ENEMY_RANGE_M - enemy_m).max(0.0) + crowding;
    }
    let too_far_m = if enemy_m.is_finite() {
        enemy_m - BEST_ENEMY_RANGE_M
    } else if anyone_m.is_finite() {
        // With no enemy about, friends start near each other.
        anyone_m
    } else {
        0.0
    };
    // Too near an enemy is four times as bad as too far from one.
    too_far_m.max(-4.0 * too_far_m) + crowding
}

/// Somewhere in the middle of the arena, between these heights above the ground around it.
pub(super) fn for_object(state: &mut MatchState, [low_m, high_m]: [f64; 2]) -> DVec3 {
    let places = [(); 4].map(|()| {
        let radius_m =
            state.random.between(0.02, 0.4).sqrt() * state.round.info().arena.play_radius_m();
        direction(state.random.between(0.0, TAU), 0.0) * radius_m
    });
    let is_clear = |&place: &DVec3| {
        let mut aircraft = state.seats.present().map(|pilot| flat(pilot.aircraft.flight.position));
        aircraft.all(|position| position.distance(place) > OBJECT_SEPARATION_M)
    };
    let place = places.into_iter().find(is_clear).unwrap_or(places[0]);
    let around = [DVec3::ZERO, DVec3::X, DVec3::NEG_X, DVec3::Z, DVec3::NEG_Z];
    let heights = around.map(|way| state.round.terrain().skyline_m((place + way * 90.0).xz()));
    let ground_m = heights.into_iter().fold(f64::MIN, f64::max);
    place.with_y(ground_m + state.random.between(low_m, high_m))
}
