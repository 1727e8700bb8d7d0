//! What a bot sets out to do: whom to fight, or what to destroy, fetch or fly beside.
//!
//! Every errand has an effort, in metres of flying, and the least wins.

use super::skill::Lesson;
use super::{Contact, Mind, Search, Sight, Situation, Skill};
use crate::airspace::EDGE_WARNING_M;
use crate::ids::{AircraftId, ObjectId, Target};
use crate::maths::lerp;
use crate::object_kinds::Weapon;
use crate::objects::Object;
use crate::random::Random;
use crate::terms::Contest;

/// What is added for a quarter turn, and for a foe who is whole, protected, or has a pursuer.
const TURNING_M: f64 = 300.0;
const WHOLE_M: f64 = 200.0;
const PROTECTED_M: f64 = 600.0;
const PURSUED_M: f64 = 250.0;
/// The shares of the effort that are left for the errand in hand, for a foe who has the bot or a
/// wingman in their sights, and for a pilot at the top of their form.
const IN_HAND: f64 = 0.6;
const ON_ME: f64 = 0.7;
const ON_WINGMAN: f64 = 0.4;
const EXPERT: f64 = 0.4;
/// A foe has an aircraft in their sights within this range, and the cone with this cosine.
const SIGHTS_M: f64 = 900.0;
const SIGHTS_COSINE: f64 = 0.85;
/// The most that it takes to go after a person who stays out of the fight, however far they are.
const SEARCHING_M: f64 = 300.0;
/// Balloons and the like can wait while there is an aircraft to fight.
const DRIFTER_M: f64 = 1200.0;
/// The effort of a raid, however far the base is: for a striker, and for anyone else.
const STRIKING_M: f64 = 380.0;
const RAIDING_M: f64 = 2200.0;
/// Below this health it looks for repairs.
const HURT: f32 = 0.55;
/// What is added for repairs, and for missiles and flares.
const REPAIR_M: f64 = 250.0;
const REARM_M: f64 = 1100.0;
/// A striker goes this far for more bombs.
const BOMBS_WITHIN_M: f64 = 1300.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Errand {
    Attack(Target),
    /// Bomb or strafe a structure.
    Raid(ObjectId),
    Fetch(ObjectId),
    /// Stay near a foe who has pursuers enough, until there is a turn at them.
    Shadow(AircraftId),
    Escort(AircraftId),
    Patrol,
}

pub(super) fn choose(
    mind: &mut Mind,
    skill: Skill,
    search: Search,
    now: &Situation,
    random: &mut Random,
) {
    let wanted = search.wanted().and_then(|id| now.contact(id));
    let hunt = wanted.and_then(|foe| fight(foe, mind, skill, now, random));
    let fights = mind.awareness.foes(now).filter_map(|foe| fight(foe, mind, skill, now, random));
    let errand = fights
        .chain(hunt.map(|(errand, effort)| (errand, effort.min(SEARCHING_M))))
        .chain(chores(mind, now).into_iter().flatten())
        .map(|(errand, effort)| {
            (errand, effort * if errand == mind.errand { IN_HAND } else { 1.0 })
        })
        .min_by(|one, other| one.1.total_cmp(&other.1))
        .map_or_else(|| pastime(mind, now), |(errand, _)| errand);

    let target = match errand {
        Errand::Attack(target) => Some(target),
        Errand::Raid(id) => Some(Target::Object(id)),
        _ => None,
    };
    if target != mind.target.as_ref().map(|sight| sight.of) {
        mind.target = target.and_then(|target| Sight::of(target, now));
        mind.last_chance = now.tick;
    }
    mind.errand = errand;

    let is_attacked = |foe: &Contact| target == Some(Target::Aircraft(foe.id));
    let is_hunting = wanted.is_some_and(is_attacked);
    let is_at_the_edge =
        |foe: &Contact| foe.person && now.airspace.arena.margin_m(foe.position) < EDGE_WARNING_M;
    mind.safety.goes_anywhere =
        is_hunting || mind.awareness.foes(now).any(|foe| is_attacked(foe) && is_at_the_edge(foe));
    let zeal = if is_hunting { search.zeal() } else { 0.0 };
    mind.talent = skill.talent(opponent(mind, now).and_then(|foe| foe.form), mind.training, zeal);
}

/// The pilot to be matched: the nearest whom the bot attacks, or who has it in their sights.
fn opponent<'a>(mind: &Mind, now: &Situation<'a>) -> Option<&'a Contact> {
    mind.awareness.foes(now).filter(|foe| foe.form.is_some()).find(|foe| {
        mind.errand == Errand::Attack(Target::Aircraft(foe.id)) || has_in_sights(foe, now.me)
    })
}

pub(super) fn has_in_sights(foe: &Contact, prey: &Contact) -> bool {
    foe.points_at(prey.position, SIGHTS_M, SIGHTS_COSINE)
}

fn reach_m(point: glam::DVec3, now: &Situation) -> f64 {
    now.range_m(point) + TURNING_M * (1.0 - now.me.nose.dot(now.line_to(point)))
}

/// `None` for a foe who has pursuers enough.
fn fight(
    foe: &Contact,
    mind: &Mind,
    skill: Skill,
    now: &Situation,
    random: &mut Random,
) -> Option<(Errand, f64)> {
    let errand = Errand::Attack(Target::Aircraft(foe.id));
    let in_hand = errand == mind.errand;
    let others = foe.pursuers.saturating_sub(in_hand.into());
    // Two who took the last place in the same tick must not both give it up, again and again.
    if others >= skill.most_pursuers(foe.form) && !(in_hand && random.chance(0.3)) {
        return None;
    }
    let is_on_wingman = mind.talent.knows(Lesson::Wingman)
        && mind
            .awareness
            .friends(now)
            .any(|friend| has_in_sights(foe, friend) && foe.nose.dot(friend.nose) > 0.0);
    let urgency = match () {
        () if is_on_wingman => ON_WINGMAN,
        () if has_in_sights(foe, now.me) => ON_ME,
        () => 1.0,
    };
    let effort = reach_m(foe.position, now)
        + WHOLE_M * f64::from(foe.health)
        + PROTECTED_M * f64::from(foe.protected)
        + PURSUED_M * f64::from(others);
    Some((errand, effort * urgency * lerp(1.0, EXPERT, skill.grudge(foe.form))))
}

/// The errands that are about objects.
fn chores(mind: &Mind, now: &Situation) -> [Option<(Errand, f64)>; 4] {
    let (awareness, stores) = (&mind.awareness, now.weapons.stores);
    // In a turn the nearest of a kind keeps changing, so the one in hand is kept.
    let in_hand = match mind.errand {
        Errand::Attack(Target::Object(id)) | Errand::Raid(id) => now.object(id),
        _ => None,
    };
    let drifter = in_hand.filter(|one| !one.kind.is_structure()).or(awareness.drifter.get(now));
    let structure = in_hand.filter(|one| one.kind.is_structure()).or(awareness.structure.get(now));

    let hunt = |one: &Object| {
        let waiting =
            if one.kind.spec().drift.is_some_and(|drift| drift.darts) { 0.0 } else { DRIFTER_M };
        (Errand::Attack(Target::Object(one.id)), reach_m(one.position, now) + waiting)
    };
    let raid =
        |one: &Object| (Errand::Raid(one.id), if mind.is_striker { STRIKING_M } else { RAIDING_M });
    let fetches = mind.talent.knows(Lesson::Pickups);
    let repair = awareness.repair.get(now).filter(|_| fetches && now.me.health < HURT);
    let mend = |one: &Object| (Errand::Fetch(one.id), reach_m(one.position, now) + REPAIR_M);
    let rearm = |one: &Object| {
        let (reach_m, full) = (reach_m(one.position, now), now.aircraft.stores);
        let is_out = |left: u8, full: u8| left == 0 && full > 0;
        let wants_bombs = mind.is_striker && is_out(stores[Weapon::Bomb], full[Weapon::Bomb]);
        if wants_bombs && reach_m < BOMBS_WITHIN_M {
            return Some((Errand::Fetch(one.id), 0.9 * IN_HAND * STRIKING_M));
        }
        (is_out(stores[Weapon::Missile], full[Weapon::Missile])
            || is_out(stores[Weapon::Flare], full[Weapon::Flare]))
        .then_some((Errand::Fetch(one.id), reach_m + REARM_M))
    };
    [
        drifter.filter(|_| now.terms.contest != Contest::Peaceful).map(hunt),
        structure.map(raid),
        repair.map(mend),
        awareness.rearm.get(now).filter(|_| fetches).and_then(rearm),
    ]
}

fn pastime(mind: &Mind, now: &Situation) -> Errand {
    let shadow = mind.awareness.foes(now).next().map(|foe| Errand::Shadow(foe.id));
    let escort = || mind.awareness.leader.get(now).map(|leader| Errand::Escort(leader.id));
    shadow.or_else(escort).unwrap_or(Errand::Patrol)
}
