//! The pilots in a mission: where they spawn, the spare aircraft that they share, and their wingmen.
//!
//! A *lead* is a person, or a bot that takes a person's part. Only leads can reach, fly through or
//! land, and only their losses count. The bots that fill the other seats are wingmen.

use glam::DVec3;
use tallyho_sim::bots::Duty;
use tallyho_sim::choice::choose;
use tallyho_sim::terms::Objective;
use tallyho_sim::tick::ticks;

use super::{Theatre, difficulty};
use crate::game::spawn_points::SpawnPoint;
use crate::game::{LOADING_TICKS, MatchState, Pilot, supplies};
use crate::missions::Script;

const LEAD_RESPAWN_TICKS: i32 = ticks(4.0);
const WINGMAN_RESPAWN_TICKS: i32 = ticks(30.0);
/// Pilots get one of each weapon back this often, so that nobody is left unable to finish.
const RESTOCK_TICKS: i32 = ticks(25.0);
/// A pilot who joins a flight starts this far behind it.
const JOINING_GAP_M: f64 = 250.0;
/// This many spare aircraft are as good as no limit, and are not shown.
const ENDLESS_SPARES: u32 = 99;

pub(super) struct Flight {
    /// As the mission's file fixes it.
    fixed_spares: Option<u32>,
    spares: u32,
    /// Where pilots spawn if they have nobody to join.
    rally: Option<SpawnPoint>,
    /// The rally point is on a course, which nobody may skip by joining another pilot.
    is_on_course: bool,
}

pub(super) fn leads(state: &MatchState) -> impl Iterator<Item = &Pilot> + Clone {
    state.seats.present().filter(|pilot| pilot.is_lead)
}

/// Those who are alive, and are not being flown by the server while they load.
pub(super) fn flying_leads(state: &MatchState) -> impl Iterator<Item = &Pilot> + Clone {
    leads(state).filter(|pilot| pilot.is_flying() && !pilot.aircraft.protection.is_holding())
}

/// Whether anyone has taken the controls. Until then, everyone may read for as long as they like.
pub(super) fn has_left_briefing(state: &mut MatchState) -> bool {
    state.seats.all_mut().for_each(|pilot| pilot.loading_left_ticks = LOADING_TICKS);
    leads(state).any(|pilot| !pilot.aircraft.protection.is_active(state.tick) && pilot.is_flying())
}

/// Where the mission begins. If that is on a carrier, the carrier is sent in.
pub(super) fn start(theatre: &mut Theatre, state: &mut MatchState) -> SpawnPoint {
    let Theatre { mission, layout, forces, .. } = theatre;
    let script = &mission.script;
    let name = script.start.as_ref().expect("a checked mission has a start");
    let carrier = script.units.get(name);
    let position = layout.places[carrier.map_or(name, |unit| &unit.at)];
    let towards = script.facing.as_ref().map_or(DVec3::ZERO, |name| layout.places[name]);
    let spawn = SpawnPoint::new(position, towards - position).made_safe(state.round.terrain());
    if carrier.is_some() {
        forces.send(name, script, layout, state);
    }
    SpawnPoint { deck: forces.unit(name), ..spawn }
}

impl Flight {
    pub fn new(script: &Script, state: &mut MatchState) -> Flight {
        let find = |name: &String| choose(&state.rules.aircraft, |one| &one.name, name).ok();
        let aircraft = script.aircraft.as_ref().and_then(find);
        let damage_share = if script.harmless { 0.0 } else { difficulty::of(state).damage_share };
        let conditions = state.round.conditions_mut();
        conditions.aircraft = aircraft;
        conditions.blue_damage_share = Some(damage_share);
        Flight {
            fixed_spares: script.spare_aircraft,
            spares: ENDLESS_SPARES,
            rally: None,
            is_on_course: false,
        }
    }

    pub fn issue_spares(&mut self, state: &MatchState) {
        let others = leads(state).count().saturating_sub(1) as u32;
        self.spares = self.fixed_spares.unwrap_or(difficulty::of(state).spare_aircraft + others);
    }

    /// At a checkpoint.
    pub fn refit(&mut self, state: &mut MatchState) {
        self.issue_spares(state);
        for seat in state.seats.matching(|pilot| !pilot.raider) {
            let Some(pilot) = state.seats.get_mut(seat) else { continue };
            if pilot.is_flying() {
                supplies::repair(state, seat, 1.0);
                supplies::rearm(state, seat);
            } else {
                pilot.aircraft.schedule_respawn(state.tick + 1);
            }
        }
    }

    pub fn rally_at(&mut self, point: SpawnPoint, state: &mut MatchState) {
        self.rally = Some(point);
        state.round.conditions_mut().rally = Some(point);
    }

    pub fn rally_on_course(&mut self, point: SpawnPoint, state: &mut MatchState) {
        self.is_on_course = true;
        self.rally_at(point, state);
    }

    /// Moves the rally point to where the flight is, and returns it.
    pub fn rally_here(&mut self, state: &mut MatchState) -> SpawnPoint {
        self.is_on_course = false;
        let point = behind_a_lead(state).or(self.rally).expect("the start set a rally point");
        // A checkpoint outlasts the round, and the numbers of its units do not.
        let point = SpawnPoint { deck: None, ..point };
        self.rally_at(point, state);
        point
    }

    pub fn step(&mut self, state: &mut MatchState) {
        let now = state.tick;
        let is_waiting_on_deck = self.rally.is_some_and(|rally| rally.deck.is_some());
        let joining = behind_a_lead(state).filter(|_| !self.is_on_course && !is_waiting_on_deck);
        state.round.conditions_mut().rally = joining.or(self.rally);

        let leaders = Vec::from_iter(flying_leads(state).map(|pilot| pilot.aircraft.id));
        let mut next_leader = leaders.iter().cycle();
        let is_restock_due = (now - state.round.start()) % RESTOCK_TICKS == 0;
        let waiting_place = self.rally.map_or(DVec3::ZERO, |rally| rally.position);
        for pilot in state.seats.all_mut().filter(|pilot| !pilot.raider && !pilot.is_away()) {
            // Keeping out of the fight is no fault here, so nobody is revealed for it.
            pilot.aircraft.signature.note_hit_scored(now);
            pilot.aircraft.armament.restock(is_restock_due.into());
            if !pilot.is_lead {
                pilot.duty =
                    next_leader.next().map_or(Duty::Patrol(waiting_place), |&id| Duty::Follow(id));
            }
        }
    }

    /// Called in every tick, or a pilot who has just died would be told that no aircraft is left.
    pub fn replace_losses(&mut self, state: &mut MatchState) {
        let now = state.tick;
        for pilot in state.seats.all_mut().filter(|pilot| !pilot.raider && !pilot.is_away()) {
            if pilot.is_flying() || pilot.aircraft.respawn().is_some() {
                continue;
            }
            if !pilot.is_lead {
                pilot.aircraft.schedule_respawn(now + WINGMAN_RESPAWN_TICKS);
            } else if self.spares > 0 {
                self.spares -= u32::from(self.spares < ENDLESS_SPARES);
                pilot.aircraft.schedule_respawn(now + LEAD_RESPAWN_TICKS);
            }
        }
    }

    /// Whether every lead is down for good. A flight that everyone has left waits for the next pilot.
    pub fn is_lost(&self, state: &MatchState) -> bool {
        let is_down = |pilot: &Pilot| !pilot.is_flying() && pilot.aircraft.respawn().is_none();
        self.spares == 0 && leads(state).next().is_some() && leads(state).all(is_down)
    }

    pub fn describe(&self) -> Option<Objective> {
        (self.spares < ENDLESS_SPARES)
            .then(|| Objective::new("Spare aircraft").counting(self.spares, "LEFT"))
    }
}

fn behind_a_lead(state: &MatchState) -> Option<SpawnPoint> {
    let flight =
        flying_leads(state).map(|pilot| pilot.aircraft.flight).find(|flight| !flight.landed)?;
    let beside = SpawnPoint::new(flight.position, flight.velocity).made_safe(state.round.terrain());
    let behind =
        SpawnPoint { position: beside.position - beside.heading * JOINING_GAP_M, ..beside };
    Some(behind.made_safe(state.round.terrain()))
}
