//! Missile defence: cover while the missile is far, a flare once it is near, and a break
//! turn at the last moment if there is no flare.

use super::{break_turn, cover};
use crate::bots::Situation;
use crate::bots::blackboard::Blackboard;
use crate::bots::manoeuvre::{Manoeuvre, TimedManoeuvre};
use crate::bots::skill::Technique;
use crate::ids::{ObjectId, Target};
use crate::object_kinds::{Kind, Weapon};
use crate::objects::Object;
use crate::random::Random;
use crate::tick::Tick;

/// The time to impact assumes at least this closing speed.
const MIN_CLOSING_MPS: f64 = 60.0;
/// A flare is released within this time to impact, and this share of the range at which it works.
const FLARE_SECONDS: f64 = 2.0;
const FLARE_RANGE_SHARE: f64 = 0.8;
/// A break beats a missile only if it is left until about this long before impact.
const BREAK_SECONDS: f64 = 2.0;
/// The break is held for this long after the impact was due.
const BREAK_MARGIN_SECONDS: f64 = 0.3;

#[derive(Debug, Default)]
pub(in crate::bots) struct MissileDefence {
    threat: Option<Threat>,
    wants_flare: bool,
}

/// A missile that is homing on the bot, and what the bot has done about it.
#[derive(Debug)]
struct Threat {
    missile: ObjectId,
    /// One reaction time after the bot detected the missile.
    react_at: Tick,
    /// Drawn once for each missile. A weak bot often forgets that it has flares.
    remembers_flares: bool,
    may_seek_cover: bool,
    has_broken: bool,
}

impl MissileDefence {
    pub fn wants_flare(&self) -> bool {
        self.wants_flare
    }

    pub(super) fn has_threat(&self) -> bool {
        self.threat.is_some()
    }
}

pub(super) fn evade(
    blackboard: &mut Blackboard,
    situation: &Situation,
    random: &mut Random,
) -> Option<TimedManoeuvre> {
    let proficiency = &blackboard.proficiency;
    let defence = &mut blackboard.missile_defence;
    defence.wants_flare = false;
    let is_homing = |missile: &&Object| missile.target == Some(Target::Aircraft(situation.me.id));
    let Some(missile) = blackboard.awareness.incoming_missile.get(situation).filter(is_homing)
    else {
        let had_threat = defence.threat.take().is_some();
        if had_threat && matches!(blackboard.manoeuvre, Manoeuvre::TakeCover(_)) {
            blackboard.manoeuvre = Manoeuvre::FollowGoal;
        }
        return None;
    };

    defence.threat.take_if(|threat| threat.missile != missile.id);
    let threat = defence.threat.get_or_insert_with(|| Threat {
        missile: missile.id,
        react_at: situation.tick + proficiency.reaction_ticks,
        remembers_flares: random.chance(proficiency.flare_chance),
        may_seek_cover: proficiency.knows(Technique::TerrainMasking),
        has_broken: false,
    });
    if threat.react_at.is_after(situation.tick) {
        return None;
    }

    let to_missile = situation.direction_to(missile.position);
    let range_m = situation.range_m(missile.position);
    let closing_mps = (situation.me.velocity - missile.velocity).dot(to_missile);
    let seconds_to_impact = range_m / closing_mps.max(MIN_CLOSING_MPS);
    let can_flare = threat.remembers_flares
        && situation.weapons.stores[Weapon::Flare] > 0
        && !missile.kind.needs_lock_held();
    defence.wants_flare = can_flare
        && range_m < FLARE_RANGE_SHARE * flare_range_m()
        && seconds_to_impact < FLARE_SECONDS;

    if seconds_to_impact > cover::REACH_SECONDS && threat.may_seek_cover {
        threat.may_seek_cover = false;
        let point = cover::in_weather(missile.position, cover::REACH_SECONDS, situation)
            .or_else(|| cover::in_valley(missile.position, situation))?;
        return Some(Manoeuvre::TakeCover(point).lasting(cover::REACH_SECONDS));
    }
    if seconds_to_impact < BREAK_SECONDS && !can_flare && !threat.has_broken {
        threat.has_broken = true;
        let seconds = seconds_to_impact + BREAK_MARGIN_SECONDS;
        return Some(break_turn(to_missile, situation.flight.up()).lasting(seconds));
    }
    None
}

/// How near a missile must be for a flare to decoy it.
fn flare_range_m() -> f64 {
    Kind::Flare.spec().decoy.map_or(0.0, |decoy| decoy.reach_m)
}
