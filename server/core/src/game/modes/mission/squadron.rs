//! One of a mission's squadrons: seating its aircraft, and telling each what to do.

use glam::DVec3;
use tallyho_sim::bots::Duty;
use tallyho_sim::choice::choose;
use tallyho_sim::ids::{AircraftId, Target, Team};
use tallyho_sim::insignia::Insignia;
use tallyho_sim::maths::flat;
use tallyho_sim::weapons::WeaponSet;

use super::{difficulty, flight};
use crate::game::MatchState;
use crate::game::loadout::Loadout;
use crate::game::seating::{self, Raider};
use crate::game::spawn_points::SpawnPoint;
use crate::missions::{Layout, SquadronSpec};

/// An aircraft has passed a point of its route within this level distance.
const WAYPOINT_REACH_M: f64 = 260.0;
/// One that fights circles the point that it is given, so for it this must exceed that circle.
const PATROL_REACH_M: f64 = 650.0;
/// Squadrons fly this many times as far apart as pilots who spawn together.
const SPREAD: usize = 2;

/// One aircraft.
#[derive(Clone, Copy, Debug)]
pub(super) struct Member {
    pub id: AircraftId,
    /// The index of the point of the route that it is making for.
    pub waypoint: usize,
}

fn route<'a>(spec: &SquadronSpec, layout: &'a Layout) -> &'a [DVec3] {
    spec.route.as_ref().map_or(&[], |name| &layout.routes[name])
}

fn home(spec: &SquadronSpec, layout: &Layout) -> DVec3 {
    spec.at.as_ref().map_or(DVec3::ZERO, |name| layout.places[name])
}

fn nearest_lead(to: DVec3, state: &MatchState) -> Option<DVec3> {
    let positions = flight::flying_leads(state).map(|pilot| pilot.aircraft.flight.position);
    positions.min_by(|a, b| a.distance(to).total_cmp(&b.distance(to)))
}

/// Where each aircraft of a new squadron starts.
pub(super) fn formation(
    spec: &SquadronSpec,
    layout: &Layout,
    state: &MatchState,
) -> Vec<SpawnPoint> {
    let position = home(spec, layout);
    let first_leg =
        route(spec, layout).iter().find(|point| point.distance(position) > WAYPOINT_REACH_M);
    let towards = first_leg.copied().or_else(|| nearest_lead(position, state)).unwrap_or_default();
    let point = SpawnPoint::new(position, flat(towards - position));

    let others =
        flight::leads(state).count().min(state.rules.fill().max(1)).saturating_sub(1) as f64;
    let grows = spec.more_per_pilot > 0.0 && spec.side == Team::Orange;
    let extra = if grows { difficulty::of(state).extra_enemies } else { 0.0 };
    let count = spec.count + (spec.more_per_pilot * others + extra) as usize;
    let place_of = |index: usize| SPREAD * 2 * index.div_ceil(2) - index % 2;
    (0..count)
        .map(|index| point.in_formation(place_of(index)).made_safe(state.round.terrain()))
        .collect()
}

/// `number` is left out of the name of a lone pilot. `None` if the match has no seat left.
pub(super) fn seat(
    spec: &SquadronSpec,
    number: Option<usize>,
    spawn: SpawnPoint,
    state: &mut MatchState,
) -> Option<AircraftId> {
    let name = spec.call_sign.as_deref().filter(|name| !name.is_empty()).map(|name| match number {
        Some(number) => format!("{name} {number}"),
        None => name.to_owned(),
    });
    let types = &state.rules.aircraft;
    let wanted = spec.aircraft.as_ref().and_then(|name| choose(types, |one| &one.name, name).ok());
    let kind = wanted.unwrap_or_else(|| state.round.info().landscape.world.default_aircraft(types));
    // A host's limit holds for the enemy too, except on the bombs that the mission may turn on.
    let is_allowed = |weapon| {
        spec.weapons.contains(weapon)
            && (state.rules.weapons.contains(weapon) || weapon.spec().needs_ground_targets)
    };
    let raider = Raider {
        name: name.as_deref(),
        team: spec.side,
        skill: spec.skill,
        training: if spec.side == Team::Orange {
            difficulty::of(state).enemy_training
        } else {
            1.0
        },
        loadout: Loadout { kind, weapons: WeaponSet::from_fn(is_allowed).loadout(None) },
        insignia: Insignia { livery: spec.livery, emblem: spec.emblem },
        spawn: Some(spawn),
    };
    let seat = seating::seat_raider(state, raider)?;
    let pilot = state.seats.get_mut(seat)?;
    pilot.toughness = spec.toughness;
    Some(pilot.aircraft.id)
}

impl Member {
    pub fn has_flown_route(&self, spec: &SquadronSpec, layout: &Layout) -> bool {
        spec.route.is_some() && self.waypoint >= route(spec, layout).len()
    }

    /// It flies its route, then attacks its `quarry`, and then hunts the pilots, so that the last
    /// enemy never hangs back. `None` if it has nothing left to do, and is to leave.
    pub fn next_duty(
        &mut self,
        spec: &SquadronSpec,
        quarry: &[Target],
        layout: &Layout,
        state: &MatchState,
    ) -> Option<Duty> {
        let aircraft = &state.seats.get(self.id.seat)?.aircraft;
        let position = aircraft.flight.position;
        let route = route(spec, layout);
        let reach_m = if spec.fights { PATROL_REACH_M } else { WAYPOINT_REACH_M };
        if route.get(self.waypoint).is_some_and(|&to| flat(to - position).length() < reach_m) {
            self.waypoint += 1;
            if spec.circles {
                self.waypoint %= route.len();
            }
        }
        if let Some(&to) = route.get(self.waypoint) {
            let cruise_mps = state.rules.aircraft[aircraft.kind].handling.cruise_speed_mps;
            let speed_mps = spec.speed_mps.unwrap_or(cruise_mps);
            return Some(if spec.fights {
                Duty::Patrol(to)
            } else {
                Duty::Travel { to, speed_mps }
            });
        }
        let range_m = |target: &Target| {
            state.motion_of(*target).map_or(f64::MAX, |it| it.position.distance(position))
        };
        let current = state
            .seats
            .get(self.id.seat)?
            .bot
            .as_ref()?
            .target()
            .filter(|one| quarry.contains(one));
        let nearest = quarry.iter().copied().min_by(|a, b| range_m(a).total_cmp(&range_m(b)));
        if let Some(target) = current.or(nearest) {
            return Some(Duty::Attack(target));
        }
        let hunts = spec.fights || !spec.attacks.is_empty();
        hunts.then(|| Duty::Patrol(nearest_lead(position, state).unwrap_or(home(spec, layout))))
    }
}
