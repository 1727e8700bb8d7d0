//! Goal and target selection: whom a bot fights, or what it destroys, collects or flies beside.
//!
//! This is a utility system. Every candidate goal has a cost, measured in metres of flying, and the
//! cheapest wins.

use glam::DVec3;

use super::anti_hiding::HiderWatch;
use super::blackboard::Blackboard;
use super::landing::Strip;
use super::search::LastSeen;
use super::skill::Technique;
use super::target_track::TargetTrack;
use super::{Contact, Duty, Situation, SkillRating, assignment};
use crate::airspace::EDGE_WARNING_M;
use crate::ids::{AircraftId, ObjectId, Target};
use crate::maths::lerp;
use crate::object_kinds::Weapon;
use crate::objects::Object;
use crate::random::Random;
use crate::terms::Contest;

/// The current goal's cost is multiplied by this, so that a bot does not flip between near ties.
const CURRENT_GOAL_FACTOR: f64 = 0.6;
/// The cost of having to make a quarter turn.
const QUARTER_TURN_COST_M: f64 = 300.0;

/// Added for an enemy at full health, and in proportion for less.
const FULL_HEALTH_COST_M: f64 = 200.0;
/// Added for an enemy who is protected from damage.
const PROTECTED_COST_M: f64 = 600.0;
/// Added for each other bot that is attacking the same enemy.
const PURSUER_COST_M: f64 = 250.0;
/// Multiplies the cost of an enemy who has the bot in their sights.
const ATTACKING_ME_FACTOR: f64 = 0.7;
/// Multiplies the cost of an enemy who is on a wingman's tail.
const ATTACKING_WINGMAN_FACTOR: f64 = 0.4;
/// Multiplies the cost, for an adaptive bot, of an enemy with the top rating.
const EXPERT_FACTOR: f64 = 0.4;
/// The most that it costs to hunt a person who is hiding, however far away they are.
const MAX_HUNT_COST_M: f64 = 300.0;
/// The chance, at each scan, that a bot stays on a target who has too many pursuers. Without it,
/// two bots that took the last place in the same tick would both give it up, again and again.
const STAY_ON_CROWDED_TARGET_CHANCE: f64 = 0.3;

/// Added for an enemy who has gone out of sight, so that a near one in plain view comes first.
const SEARCH_COST_M: f64 = 700.0;

/// Added for a slow drifter such as a balloon, which can wait while there are aircraft to fight.
const DRIFTER_COST_M: f64 = 1200.0;
/// The whole cost of a raid, however far away the base is: for a striker, and for any other bot.
const STRIKER_RAID_COST_M: f64 = 380.0;
const RAID_COST_M: f64 = 2200.0;
/// Added for a part of a surface unit, which is attacked only when it is on the way.
const PART_COST_M: f64 = 1300.0;
const MAX_PART_TRAVEL_M: f64 = 2000.0;

/// Below this health, a bot considers a repair pickup.
const REPAIR_BELOW_HEALTH: f32 = 0.55;
/// Added for a repair pickup, and for a pickup of missiles and flares.
const REPAIR_COST_M: f64 = 250.0;
const REARM_COST_M: f64 = 1100.0;
/// A striker with no bombs left goes this far for more.
const BOMB_PICKUP_RANGE_M: f64 = 1300.0;
/// The whole cost of that, which is just enough to win over a raid that is the current goal.
const BOMB_PICKUP_COST_M: f64 = 0.9 * CURRENT_GOAL_FACTOR * STRIKER_RAID_COST_M;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Goal {
    /// Shoot down an aircraft or a drifter.
    Attack(Target),
    /// Bomb or strafe a structure, or a part of a surface unit.
    Raid(ObjectId),
    /// Fly through a pickup.
    Collect(ObjectId),
    /// Stay near an enemy who already has enough pursuers, until one of them leaves.
    Shadow(AircraftId),
    /// Look for the target where it went out of sight.
    Search,
    /// Fly to this place, where there has been fighting.
    FindFight(DVec3),
    /// Fly in formation with a person.
    Escort(AircraftId),
    /// Pass through this point, as fast as may be.
    FlyThrough(DVec3),
    Travel {
        to: DVec3,
        speed_mps: f64,
    },
    /// Fly to this circle and round it, at the height of its centre.
    Circle {
        centre: DVec3,
        radius_m: f64,
    },
    Land(Strip),
    Patrol,
}

impl Goal {
    fn target(self) -> Option<Target> {
        match self {
            Goal::Attack(target) => Some(target),
            Goal::Raid(id) => Some(Target::Object(id)),
            _ => None,
        }
    }

    fn attacks(self, enemy: &Contact) -> bool {
        self == Goal::Attack(Target::Aircraft(enemy.id))
    }
}

pub(super) struct Candidate {
    pub goal: Goal,
    pub cost_m: f64,
}

/// Selects the goal, and updates what depends on it: the track, the safety limits and the skill.
pub(super) fn select(
    blackboard: &mut Blackboard,
    hider_watch: HiderWatch,
    situation: &Situation,
    random: &mut Random,
) {
    // A hunted person is seldom among the nearest enemies, so the hunter looks for them apart.
    let is_perceived = |enemy: &&Contact| {
        blackboard.sightings.perceives(enemy, situation) || situation.has_sight_of(enemy.position)
    };
    let hider = hider_watch.hunted().and_then(|id| situation.contact(id)).filter(is_perceived);
    let goal = cheapest_goal(hider, hider_watch.extra_pursuers(), blackboard, situation, random)
        .unwrap_or_else(|| idle_goal(blackboard, situation));
    blackboard.goal = goal;
    blackboard.last_seen = match goal {
        Goal::Attack(Target::Aircraft(id)) => {
            situation.contact(id).map(|enemy| LastSeen::of(enemy, situation.tick))
        }
        Goal::Search => blackboard.last_seen,
        _ => None,
    };
    if goal.target() != blackboard.target() {
        blackboard.track = goal.target().and_then(|target| TargetTrack::new(target, situation));
        blackboard.tactics.restart_stalemate_timer(situation.tick);
    }

    let is_hunting = hider.is_some_and(|hider| goal.attacks(hider));
    blackboard.safety.is_chasing_hider =
        is_hunting || is_attacking_person_at_edge(blackboard, situation);

    let escalation = if is_hunting { hider_watch.escalation() } else { 0.0 };
    let rating = opponent_rating(blackboard, situation);
    blackboard.proficiency = blackboard.skill.proficiency(rating, blackboard.training, escalation);
}

fn cheapest_goal(
    hider: Option<&Contact>,
    extra_hunters: u8,
    blackboard: &Blackboard,
    situation: &Situation,
    random: &mut Random,
) -> Option<Goal> {
    // Turning away would break the lock that its missile needs.
    if blackboard.awareness.is_guiding_missile && blackboard.track.is_some() {
        return Some(blackboard.goal);
    }
    let hunt = hider
        .and_then(|hider| attack_aircraft(hider, extra_hunters, blackboard, situation, random))
        .map(|attack| Candidate { cost_m: attack.cost_m.min(MAX_HUNT_COST_M), ..attack });
    let enemies = (blackboard.awareness.enemies(situation))
        .filter(|enemy| assignment::is_within_reach(enemy.position, situation));
    let attacks =
        enemies.filter_map(|enemy| attack_aircraft(enemy, 0, blackboard, situation, random));
    // In a mission, what is to be destroyed is an objective.
    let picks_own_targets = situation.duty == Duty::Free && situation.terms.briefing.is_none();
    let own_choice = |choose: fn(&Blackboard, &Situation) -> Option<Candidate>| {
        picks_own_targets.then(|| choose(blackboard, situation)).flatten()
    };
    let others = [
        hunt,
        assignment::candidate(blackboard, situation),
        search(blackboard, situation),
        own_choice(attack_drifter),
        own_choice(raid_structure),
        own_choice(raid_part),
        collect_repair(blackboard, situation),
        collect_rearm(blackboard, situation),
    ];
    let favour_current_goal = |Candidate { goal, cost_m }| {
        let factor = if goal == blackboard.goal { CURRENT_GOAL_FACTOR } else { 1.0 };
        Candidate { goal, cost_m: cost_m * factor }
    };
    let candidates = attacks.chain(others.into_iter().flatten()).map(favour_current_goal);
    Some(candidates.min_by(|a, b| a.cost_m.total_cmp(&b.cost_m))?.goal)
}

/// What a bot does when there is no candidate.
fn idle_goal(blackboard: &Blackboard, situation: &Situation) -> Goal {
    if let Some(leader) = assignment::leader(situation) {
        return Goal::Escort(leader);
    }
    if let Some(enemy) = blackboard.awareness.enemies(situation).next() {
        return Goal::Shadow(enemy.id);
    }
    if let Some(hotspots) = situation.hotspots {
        let terrain = &situation.airspace.terrain;
        return Goal::FindFight(hotspots.best_for(situation.me.position, situation.tick, terrain));
    }
    match blackboard.awareness.leader.get(situation) {
        Some(leader) => Goal::Escort(leader.id),
        None => Goal::Patrol,
    }
}

/// The range to a point, plus the cost of turning to face it.
pub(super) fn travel_cost_m(point: DVec3, situation: &Situation) -> f64 {
    let off_nose_cosine = situation.me.nose.dot(situation.direction_to(point));
    situation.range_m(point) + QUARTER_TURN_COST_M * (1.0 - off_nose_cosine)
}

/// `None` if the enemy already has enough pursuers.
fn attack_aircraft(
    enemy: &Contact,
    extra_pursuers: u8,
    blackboard: &Blackboard,
    situation: &Situation,
    random: &mut Random,
) -> Option<Candidate> {
    let is_current_target = blackboard.goal.attacks(enemy);
    let other_pursuers = enemy.pursuers.saturating_sub(is_current_target.into());
    let is_crowded = other_pursuers >= blackboard.skill.max_pursuers(enemy.rating) + extra_pursuers;
    if is_crowded && !(is_current_target && random.chance(STAY_ON_CROWDED_TARGET_CHANCE)) {
        return None;
    }
    let cost_m = travel_cost_m(enemy.position, situation)
        + FULL_HEALTH_COST_M * f64::from(enemy.health)
        + PROTECTED_COST_M * f64::from(enemy.protected)
        + PURSUER_COST_M * f64::from(other_pursuers);
    let rating_factor = lerp(1.0, EXPERT_FACTOR, blackboard.skill.expert_priority(enemy.rating));
    Some(Candidate {
        goal: Goal::Attack(Target::Aircraft(enemy.id)),
        cost_m: cost_m
            * threat_factor(enemy, blackboard, situation)
                .min(assignment::threat_factor(enemy, situation))
            * rating_factor,
    })
}

/// `None` unless the bot has lost sight of its target.
fn search(blackboard: &Blackboard, situation: &Situation) -> Option<Candidate> {
    let last_seen = blackboard.last_seen.filter(|seen| seen.is_recent(situation.tick))?;
    // An enemy who is no longer a contact has been destroyed, which everyone is told.
    if blackboard.sightings.perceives(situation.contact(last_seen.enemy)?, situation) {
        return None;
    }
    let cost_m = travel_cost_m(last_seen.likely_position(situation), situation) + SEARCH_COST_M;
    Some(Candidate { goal: Goal::Search, cost_m })
}

fn threat_factor(enemy: &Contact, blackboard: &Blackboard, situation: &Situation) -> f64 {
    let is_on_tail_of =
        |friend: &Contact| enemy.has_in_sights(friend) && enemy.nose.dot(friend.nose) > 0.0;
    if blackboard.proficiency.knows(Technique::WingmanSupport)
        && blackboard.awareness.friends(situation).any(is_on_tail_of)
    {
        ATTACKING_WINGMAN_FACTOR
    } else if enemy.has_in_sights(situation.me) {
        ATTACKING_ME_FACTOR
    } else {
        1.0
    }
}

/// The current target is kept over the nearest drifter, because the nearest keeps changing while
/// the bot turns.
fn attack_drifter(blackboard: &Blackboard, situation: &Situation) -> Option<Candidate> {
    if situation.terms.contest == Contest::Peaceful {
        return None;
    }
    let current =
        current_object(blackboard, situation).filter(|object| !object.kind.is_surface_target());
    let drifter = current.or_else(|| blackboard.awareness.enemy_drifter.get(situation))?;
    let darts = drifter.kind.spec().drift.is_some_and(|drift| drift.darts);
    let extra_cost_m = if darts { 0.0 } else { DRIFTER_COST_M };
    Some(Candidate {
        goal: Goal::Attack(Target::Object(drifter.id)),
        cost_m: travel_cost_m(drifter.position, situation) + extra_cost_m,
    })
}

/// The current target is kept over the nearest structure, for the same reason as with drifters.
fn raid_structure(blackboard: &Blackboard, situation: &Situation) -> Option<Candidate> {
    let current = current_object(blackboard, situation).filter(|object| object.kind.is_structure());
    let structure = current.or_else(|| blackboard.awareness.enemy_structure.get(situation))?;
    let cost_m = if blackboard.is_striker { STRIKER_RAID_COST_M } else { RAID_COST_M };
    Some(Candidate { goal: Goal::Raid(structure.id), cost_m })
}

fn raid_part(blackboard: &Blackboard, situation: &Situation) -> Option<Candidate> {
    // The enemies that a mode sends in are there for the pilots.
    if !situation.terms.contest.is_contestant(situation.me.team) {
        return None;
    }
    let current = current_object(blackboard, situation).filter(|object| object.kind.is_part());
    let part = current.or_else(|| blackboard.awareness.enemy_part.get(situation))?;
    let travel_m = travel_cost_m(part.position, situation);
    let cost_m = travel_m + PART_COST_M;
    (travel_m < MAX_PART_TRAVEL_M).then_some(Candidate { goal: Goal::Raid(part.id), cost_m })
}

/// The object that the current goal attacks, if any.
fn current_object<'a>(blackboard: &Blackboard, situation: &Situation<'a>) -> Option<&'a Object> {
    let Target::Object(id) = blackboard.goal.target()? else { return None };
    situation.object(id)
}

fn collect_repair(blackboard: &Blackboard, situation: &Situation) -> Option<Candidate> {
    let is_damaged = situation.me.health < REPAIR_BELOW_HEALTH;
    if !is_damaged || !blackboard.proficiency.knows(Technique::Pickups) {
        return None;
    }
    let pickup = blackboard.awareness.repair_pickup.get(situation)?;
    Some(Candidate {
        goal: Goal::Collect(pickup.id),
        cost_m: travel_cost_m(pickup.position, situation) + REPAIR_COST_M,
    })
}

fn collect_rearm(blackboard: &Blackboard, situation: &Situation) -> Option<Candidate> {
    if !blackboard.proficiency.knows(Technique::Pickups) {
        return None;
    }
    let pickup = blackboard.awareness.rearm_pickup.get(situation)?;
    let goal = Goal::Collect(pickup.id);
    let travel_m = travel_cost_m(pickup.position, situation);
    let has_run_out_of = |weapon: Weapon| {
        situation.weapons.stores[weapon] == 0
            && situation.aircraft.stores[weapon] > 0
            && situation.terms.weapons.contains(weapon)
    };
    if blackboard.is_striker && has_run_out_of(Weapon::Bomb) && travel_m < BOMB_PICKUP_RANGE_M {
        return Some(Candidate { goal, cost_m: BOMB_PICKUP_COST_M });
    }
    (has_run_out_of(Weapon::Missile) || has_run_out_of(Weapon::Flare))
        .then_some(Candidate { goal, cost_m: travel_m + REARM_COST_M })
}

fn is_attacking_person_at_edge(blackboard: &Blackboard, situation: &Situation) -> bool {
    blackboard.awareness.enemies(situation).any(|enemy| {
        blackboard.goal.attacks(enemy)
            && enemy.person
            && situation.airspace.arena.margin_m(enemy.position) < EDGE_WARNING_M
    })
}

/// The rating that an adaptive bot matches: that of the nearest rated enemy whom it is attacking,
/// or who has it in their sights.
fn opponent_rating(blackboard: &Blackboard, situation: &Situation) -> Option<SkillRating> {
    let mut enemies = blackboard.awareness.enemies(situation);
    enemies.find_map(|enemy| {
        let rating = enemy.rating?;
        (blackboard.goal.attacks(enemy) || enemy.has_in_sights(situation.me)).then_some(rating)
    })
}
