//! Rates how much an aircraft is worth watching, by how near it is to a kill.

use tallyho_sim::ids::{Target, are_friends};
use tallyho_sim::maths::smoothstep;

use super::Shot;
use crate::view::{AircraftView, View};

/// An enemy counts for nothing beyond the first range, and in full within the second.
const FIGHT_RANGE_M: f64 = 1800.0;
const GUN_RANGE_M: f64 = 250.0;
/// The same for the cosine of the enemy's angle off the nose, though some weight always remains.
const UNAIMED_COSINE: f64 = 0.4;
const AIMED_COSINE: f64 = 0.97;
const UNAIMED_WEIGHT: f64 = 0.05;
/// The weight of an attack with the guns firing, or with a missile on its way.
const FIRING_WEIGHT: f64 = 1.5;
/// Spectators would rather watch people than bots.
const PERSON_WEIGHT: f64 = 1.5;
/// The score of an aircraft with no enemy near. It is above zero so that people still rank first.
const BASE_SCORE: f64 = 0.01;

#[derive(Clone, Copy)]
pub(super) struct Rating {
    pub score: f64,
    /// The aircraft, with the enemy that it is likeliest to shoot down.
    pub shot: Shot,
}

pub(super) fn rate(view: &View, subject: &AircraftView) -> Rating {
    let missile = view
        .objects
        .iter()
        .find(|object| object.kind.is_guided() && object.owner == Some(subject.id.seat));
    let missile_target = missile.and_then(|missile| missile.target);
    let enemies = view.aircraft.iter().filter(|other| {
        let range_squared = other.flight.position.distance_squared(subject.flight.position);
        range_squared < FIGHT_RANGE_M * FIGHT_RANGE_M
            && other.id != subject.id
            && !are_friends(other.team, subject.team)
    });
    let attacks = enemies.map(|enemy| {
        let score = attack_score(subject, enemy, missile_target) * pilot_weight(view, enemy);
        (score, enemy.id)
    });
    let best = attacks.max_by(|(one, _), (other, _)| one.total_cmp(other));
    Rating {
        score: (BASE_SCORE + best.map_or(0.0, |(score, _)| score)) * pilot_weight(view, subject),
        shot: Shot { subject: subject.id, target: best.map(|(_, enemy)| enemy) },
    }
}

fn attack_score(
    subject: &AircraftView,
    enemy: &AircraftView,
    missile_target: Option<Target>,
) -> f64 {
    let offset = enemy.flight.position - subject.flight.position;
    let (to_enemy, range_m) = offset.normalize_and_length();
    let near = smoothstep(FIGHT_RANGE_M, GUN_RANGE_M, range_m);
    let cosine = subject.flight.nose().dot(to_enemy);
    let aimed = UNAIMED_WEIGHT + smoothstep(UNAIMED_COSINE, AIMED_COSINE, cosine);
    // A chase lasts, whereas a head-on pass is over at once.
    let from_behind = 1.0 + enemy.flight.nose().dot(to_enemy).max(0.0);
    let is_firing = subject.controls.fire || missile_target == Some(Target::Aircraft(enemy.id));
    let firing = if is_firing { FIRING_WEIGHT } else { 1.0 };
    let damaged = 2.0 - f64::from(enemy.health);
    near * aimed * from_behind * firing * damaged
}

fn pilot_weight(view: &View, aircraft: &AircraftView) -> f64 {
    let is_person = view.roster.pilot(aircraft.id.seat).is_some_and(|pilot| !pilot.bot);
    if is_person { PERSON_WEIGHT } else { 1.0 }
}
