//! Launched weapons and flak shells in flight: their seekers, fuses and explosions. It knows no
//! kind by name, and acts on each one's table in `assets/objects.toml`.

use tallyho_sim::collision::{Body, BodyIndex, Path};
use tallyho_sim::events::{Cause, Fate};
use tallyho_sim::ids::{Target, are_friends};
use tallyho_sim::lock_on::HOLD_CONE;
use tallyho_sim::maths::angle_between;
use tallyho_sim::motion::Motion;
use tallyho_sim::object_kinds::Fuse;
use tallyho_sim::objects::Object;

use super::damage::{self, Hit};
use super::launching::is_sight_check_due;
use super::{MatchState, ModeRules};

pub(super) fn step(state: &mut MatchState, mode: &mut dyn ModeRules, bodies: &BodyIndex) {
    let mut exploding = Vec::new();
    for index in 0..state.objects.len() {
        if !state.objects[index].kind.is_ordnance() {
            continue;
        }
        let mut object = state.objects[index];
        if fly(state, bodies, &mut object) {
            exploding.push(object);
        }
        if let (Some(Target::Aircraft(id)), Some(Target::Object(_))) =
            (state.objects[index].target, object.target)
            && let Some(pilot) = state.seats.get_mut(id.seat)
        {
            pilot.tally.decoys += 1;
        }
        state.objects[index] = object;
    }
    for object in exploding {
        // Clients predict a timed fuse, so that needs no event.
        if !is_timed_out(&object) {
            state.objects.end(object.id, Fate::Burst, &mut state.events);
        }
        explode(state, mode, bodies, &object);
    }
    state.objects.retain(|object| !object.is_spent());
}

/// Moves the object by one tick. Returns true if it explodes, with its position at the explosion.
fn fly(state: &MatchState, bodies: &BodyIndex, object: &mut Object) -> bool {
    if object.target.is_some() && is_sight_check_due(state.tick, object.id.0) {
        object.target = seek(state, object);
    }
    let path = object.advance(object.target.and_then(|target| state.motion_of(target)));
    let Some(warhead) = &object.kind.spec().warhead else { return false };

    // Each of these is the fraction of the path at which it happens.
    let near_body = match warhead.fuse {
        Fuse::Proximity(reach_m) => {
            bodies.first_contact(path, reach_m, |body| can_damage(state, object, body))
        }
        Fuse::Timed => None,
    };
    let on_ground = state.round.terrain().sweep(path.from, path.to).map(|impact| impact.fraction);
    let fleet = &state.round.airspace().fleet;
    let on_hull = fleet.sweep(path.from, path.to, object.team, state.tick).map(|hit| hit.fraction);
    let contact = near_body.into_iter().chain(on_ground).chain(on_hull).min_by(f64::total_cmp);
    object.position = path.at(contact.unwrap_or(1.0));
    contact.is_some() || has_reached_decoy(state, object, path) || is_timed_out(object)
}

fn is_timed_out(object: &Object) -> bool {
    object.is_spent() && object.kind.has_timed_fuse()
}

/// Updates a guided weapon's target. A nearby flare from the target lures it away, and a ridge,
/// cloud, fog or smoke between them breaks the lock.
fn seek(state: &MatchState, weapon: &Object) -> Option<Target> {
    let target = weapon.target?;
    if weapon.kind.needs_lock_held() {
        if !is_lock_held(state, weapon, target) {
            return None;
        }
    } else if let Target::Aircraft(id) = target {
        let is_lure = |object: &&Object| {
            let Some(decoy) = object.kind.spec().decoy else { return false };
            object.position.distance(weapon.position) < decoy.reach_m
                && weapon.sees(object.position)
        };
        let mut launched_by_target = state.objects.iter().filter(|one| one.owner == Some(id.seat));
        if let Some(decoy) = launched_by_target.find(is_lure) {
            return Some(Target::Object(decoy.id));
        }
    }
    let position = state.motion_of(target)?.position;
    state.has_line_of_fire(weapon.position, position).then_some(target)
}

/// Whether the pilot who launched a weapon is alive, and has its target ahead and in sight.
fn is_lock_held(state: &MatchState, weapon: &Object, target: Target) -> bool {
    let Some(pilot) = weapon.owner.and_then(|seat| state.seats.flying_in(seat)) else {
        return false;
    };
    let Some(Motion { position, .. }) = state.motion_of(target) else { return false };
    let flight = &pilot.aircraft.flight;
    angle_between(flight.nose(), position - flight.position) < HOLD_CONE
        && state.has_line_of_fire(flight.position, position)
}

fn has_reached_decoy(state: &MatchState, weapon: &Object, path: Path) -> bool {
    let Some(Target::Object(id)) = weapon.target else { return false };
    let Some(target) = state.objects.get(id) else { return false };
    let Some(decoy) = target.kind.spec().decoy else { return false };
    target.position.distance(path.to) < decoy.trigger_m
}

fn can_damage(state: &MatchState, weapon: &Object, body: &Body) -> bool {
    let Target::Aircraft(id) = body.id else { return !are_friends(body.team, weapon.team) };
    // A guided weapon that has lost its aircraft harms none, so that a flare is a sure defence.
    if weapon.kind.is_guided() && !matches!(weapon.target, Some(Target::Aircraft(_))) {
        return false;
    }
    match weapon.owner {
        Some(owner) => owner != id.seat && !are_friends(body.team, weapon.team),
        // Flak spares its own side even with friendly fire on, when `body.team` is `None`.
        None => !are_friends(state.seats.team_of(id.seat), weapon.team),
    }
}

fn explode(state: &mut MatchState, mode: &mut dyn ModeRules, bodies: &BodyIndex, weapon: &Object) {
    let Some(warhead) = &weapon.kind.spec().warhead else { return };
    let mut victims: Vec<(Target, f64)> = bodies
        .within(weapon.position, warhead.reach_m)
        .filter(|(body, _)| can_damage(state, weapon, body))
        .map(|(body, gap_m)| (body.id, gap_m))
        .collect();
    add_hulls(&mut victims, state, weapon, warhead.reach_m);
    for (victim, gap_m) in victims {
        let damage = warhead.damage * (1.0 - gap_m / warhead.reach_m);
        let hit = Hit {
            by: weapon.owner,
            cause: Cause::Blast(weapon.kind),
            damage,
            at: weapon.position,
            velocity: weapon.velocity,
            fired: None,
        };
        damage::apply(state, mode, victim, hit);
    }
}

/// A blast reaches a vehicle at the nearest point of its hull, which may be far from its middle. Each
/// of the `victims` comes with its distance from the blast.
fn add_hulls(victims: &mut Vec<(Target, f64)>, state: &MatchState, weapon: &Object, reach_m: f64) {
    for vehicle in state.round.airspace().fleet.vehicles_near(weapon.position, reach_m, state.tick)
    {
        let gap_m = vehicle.distance_m(weapon.position);
        let Some(body) = vehicle.unit.object(vehicle.spec.first_part) else { continue };
        if gap_m >= reach_m || are_friends(vehicle.unit.team, weapon.team) {
            continue;
        }
        match victims.iter_mut().find(|(victim, _)| *victim == Target::Object(body)) {
            Some((_, known_m)) => *known_m = known_m.min(gap_m),
            None => victims.push((Target::Object(body), gap_m)),
        }
    }
}
