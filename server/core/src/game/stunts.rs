//! Notices a person who flies under a bridge or through another landmark, and rewards one who does it
//! with an enemy or a missile on their tail.

use std::collections::BTreeMap;

use glam::Vec3Swizzles;
use tallyho_sim::collision::Path;
use tallyho_sim::events::Event;
use tallyho_sim::ids::{AircraftId, Seat, Target, are_friends};
use tallyho_sim::terrain::Terrain;
use tallyho_sim::tick::{Tick, ticks};
use tallyho_sim::world::LandmarkKind;

use super::units::Batteries;
use super::{MatchState, ModeRules, Pilot};

/// Gates that are passed within this time of each other are one stunt.
const SAME_STUNT_TICKS: i32 = ticks(1.5);
/// A pilot is rewarded at most once in this time, whether or not they die meanwhile.
const COOL_DOWN_TICKS: i32 = ticks(30.0);
/// A pursuer is within this range, behind the pilot, with its nose within 35 degrees of them.
const PURSUIT_RANGE_M: f64 = 600.0;
const PURSUIT_COSINE: f64 = 0.82;

/// When each seat last flew a stunt, and was last rewarded. Only recent times are kept.
#[derive(Default)]
pub(super) struct Stunts {
    flown: BTreeMap<Seat, Tick>,
    rewarded: BTreeMap<Seat, Tick>,
}

impl Stunts {
    pub fn step(
        &mut self,
        state: &mut MatchState,
        mode: &mut dyn ModeRules,
        batteries: &mut Batteries,
    ) {
        let now = state.tick;
        self.flown.retain(|_, when| now - *when < SAME_STUNT_TICKS);
        self.rewarded.retain(|_, when| now - *when < COOL_DOWN_TICKS);

        let people = state.seats.flying().filter(|pilot| is_person_airborne(pilot));
        let stunts = Vec::from_iter(people.filter_map(|pilot| {
            let landmark = landmark_passed(pilot.aircraft.last_step().path, state.round.terrain())?;
            Some((pilot.aircraft.id, landmark, is_pursued(pilot, state)))
        }));
        for (aircraft, landmark, is_pursued) in stunts {
            let seat = aircraft.seat;
            if self.flown.insert(seat, now).is_some() {
                continue;
            }
            if let Some(pilot) = state.seats.get_mut(seat) {
                pilot.tally.stunts += 1;
            }
            let pursued =
                is_pursued && !state.round.is_truce() && !self.rewarded.contains_key(&seat);
            state.events.push(Event::Stunt { seat, landmark, pursued });
            if pursued {
                self.rewarded.insert(seat, now);
                batteries.break_locks_on(aircraft);
                shake_off_pursuit(state, aircraft);
                mode.on_stunt(state, seat);
            }
        }
    }
}

fn is_person_airborne(pilot: &Pilot) -> bool {
    !pilot.info.bot && !pilot.aircraft.flight.landed && !pilot.aircraft.protection.is_holding()
}

fn landmark_passed(path: Path, terrain: &Terrain) -> Option<LandmarkKind> {
    let region = terrain.regions_near(path.to.xz(), 0.0).next()?;
    let mut places = region.places().iter();
    places.find(|place| place.gates.iter().any(|gate| gate.is_passed(path.from, path.to)))?.landmark
}

fn is_pursued(pilot: &Pilot, state: &MatchState) -> bool {
    let flight = &pilot.aircraft.flight;
    let is_on_tail = |other: &Pilot| {
        let offset = flight.position - other.aircraft.flight.position;
        offset.length() < PURSUIT_RANGE_M
            && !are_friends(other.info.team, pilot.info.team)
            && !other.aircraft.flight.landed
            && offset.dot(flight.velocity) > 0.0
            && offset.dot(other.aircraft.flight.nose()) > PURSUIT_COSINE * offset.length()
    };
    let target = Some(Target::Aircraft(pilot.aircraft.id));
    state.objects.iter().any(|object| object.target == target)
        || state.seats.flying().any(is_on_tail)
}

/// Refills the aircraft's boost, and breaks every pilot's and every missile's lock on it.
fn shake_off_pursuit(state: &mut MatchState, id: AircraftId) {
    let target = Target::Aircraft(id);
    for missile in state.objects.iter_mut().filter(|object| object.target == Some(target)) {
        missile.target = None;
    }
    for pilot in state.seats.all_mut() {
        if pilot.aircraft.id == id {
            pilot.aircraft.flight.boost = 1.0;
        } else if pilot.aircraft.armament.lock_progress(target) > 0.0 {
            pilot.aircraft.armament.set_lock(None);
        }
    }
}
