//! Guns defence: break turns and jinks that spoil the aim of an enemy who is in position to shoot.

use super::break_turn;
use crate::bots::blackboard::Blackboard;
use crate::bots::manoeuvre::{Manoeuvre, TimedManoeuvre};
use crate::bots::skill::{Proficiency, Technique};
use crate::bots::{Contact, Situation, random_vector};
use crate::random::Random;
use crate::tick::{Tick, ticks};

/// An enemy is a threat if the bot is within this range and cone of their nose.
const THREAT_RANGE_M: f64 = 650.0;
const THREAT_COSINE: f64 = 0.93;
/// The range that applies instead while the bot is under fire.
const UNDER_FIRE_RANGE_M: f64 = 1100.0;
/// A bot counts as under fire for this long after a hit.
const UNDER_FIRE_TICKS: i32 = ticks(1.0);
/// An enemy within this cone of the bot's nose is no threat, as they are ahead of its wing line.
const AHEAD_COSINE: f64 = 0.3;
/// Under fire, only an enemy within this cone is no threat, as the bot can shoot back.
const RETURN_FIRE_COSINE: f64 = 0.8;

#[derive(Debug)]
pub(in crate::bots) struct GunsDefence {
    /// At the last decision. A drop since then is a hit.
    health: f32,
    last_hit: Option<Tick>,
    threatened_since: Option<Tick>,
    /// The bot does not break again until after this tick.
    cooldown_end: Tick,
}

impl GunsDefence {
    pub fn new(situation: &Situation) -> GunsDefence {
        GunsDefence {
            health: situation.me.health,
            last_hit: None,
            threatened_since: None,
            cooldown_end: situation.tick,
        }
    }

    pub(super) fn detect_hits(&mut self, situation: &Situation) {
        if situation.me.health < self.health {
            self.last_hit = Some(situation.tick);
        }
        self.health = situation.me.health;
    }
}

pub(super) fn evade(
    blackboard: &mut Blackboard,
    situation: &Situation,
    random: &mut Random,
) -> Option<TimedManoeuvre> {
    let tick = situation.tick;
    let proficiency = &blackboard.proficiency;
    let defence = &mut blackboard.guns_defence;
    let is_under_fire = defence.last_hit.is_some_and(|hit| tick - hit < UNDER_FIRE_TICKS);
    let mut enemies = blackboard.awareness.enemies(situation);
    let Some(attacker) = enemies.find(|enemy| is_threat(enemy, is_under_fire, situation)) else {
        defence.threatened_since = None;
        return None;
    };

    let threatened_since = *defence.threatened_since.get_or_insert(tick);
    let is_busy = match blackboard.manoeuvre {
        Manoeuvre::FollowGoal => false,
        Manoeuvre::Corkscrew(_) => true,
        // A dash for cover is given up only once it has drawn hits.
        Manoeuvre::TakeCover(_) if !is_under_fire => true,
        _ => blackboard.missile_defence.has_threat(),
    };
    let breaks = tick - threatened_since >= proficiency.reaction_ticks
        && tick.is_after(defence.cooldown_end)
        && !is_busy
        && (is_under_fire || random.chance(proficiency.threat_notice_chance));
    if !breaks {
        return None;
    }
    let evasion = break_or_jink(attacker, proficiency, situation, random);
    defence.cooldown_end = tick + ticks(evasion.seconds + proficiency.break_cooldown_seconds);
    Some(evasion)
}

fn is_threat(enemy: &Contact, is_under_fire: bool, situation: &Situation) -> bool {
    let range_m = if is_under_fire { UNDER_FIRE_RANGE_M } else { THREAT_RANGE_M };
    let safe_cosine = if is_under_fire { RETURN_FIRE_COSINE } else { AHEAD_COSINE };
    enemy.points_at(situation.me.position, range_m, THREAT_COSINE)
        && situation.me.nose.dot(situation.direction_to(enemy.position)) < safe_cosine
}

fn break_or_jink(
    attacker: &Contact,
    proficiency: &Proficiency,
    situation: &Situation,
    random: &mut Random,
) -> TimedManoeuvre {
    let flight = situation.flight;
    let to_attacker = situation.direction_to(attacker.position);
    if proficiency.knows(Technique::Jinking) {
        // A steady turn is easy to lead, so a jink is short and leaves the plane of the turn.
        let side = if random.chance(0.5) { 1.0 } else { -1.0 };
        let lift = flight.up() * 0.5 + flight.right() * side;
        break_turn(to_attacker, lift).lasting(random.between(0.6, 1.0))
    } else {
        let lift = flight.up() + random_vector(random);
        break_turn(to_attacker, lift).lasting(random.between(1.2, 2.2))
    }
}
