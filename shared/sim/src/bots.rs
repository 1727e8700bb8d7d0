//! Computer pilots. They see what a person sees and move the same [`Controls`], on the server, in
//! `tallyho-pilot` and under `--autopilot`. `docs/bots.md` describes how they behave.
//!
//! Three times a second a bot looks about (`lookout`, `search`) and picks an `errand`. Ten times a second it
//! picks a manoeuvre (`defence`, `tactics`) and checks its path for ground (`safety`). Each tick it
//! works out where all that puts its nose (`pursuit`, `raid`, `cruise`), and steers as mouse aim
//! does. Bots take turns at the first two, and none of it allocates.

mod awareness;
mod contact_index;
mod cruise;
mod defence;
mod errand;
mod intercept;
mod pursuit;
mod raid;
mod safety;
mod search;
mod sight;
mod situation;
mod skill;
mod tactics;

use awareness::Awareness;
pub use contact_index::ContactIndex;
use defence::Nerves;
use errand::Errand;
use glam::DVec3;
use pursuit::Aim;
use safety::Safety;
use search::Search;
use sight::Sight;
pub use situation::{Contact, Situation, count_pursuers};
use skill::Talent;
pub use skill::{Form, Skill};
pub use tactics::Manoeuvre;

use crate::controls::{Axis, Controls};
use crate::flight::steering::track;
use crate::ids::{AircraftId, Target};
use crate::object_kinds::Weapon;
use crate::random::Random;
use crate::tick::{TICK_SECONDS, Tick, ticks};
use crate::weapons::WeaponSet;

/// A bot thinks one tick in this many, and looks about one tick in that many.
const THINKING_TICKS: u32 = 6;
const LOOKING_TICKS: u32 = 3 * THINKING_TICKS;
/// At each thought, the chance that the aim starts to wander somewhere else, and how fast it goes.
const WOBBLE_CHANCE: f64 = 0.25;
const WOBBLE_PER_SECOND: f64 = 3.0;

#[derive(Debug)]
pub struct Bot {
    skill: Skill,
    training: f64,
    random: Random,
    /// It outlasts the bot's own lives.
    search: Search,
    mind: Option<Mind>,
}

/// What a bot holds in its head during one life.
#[derive(Debug)]
struct Mind {
    life: AircraftId,
    training: f64,
    talent: Talent,
    awareness: Awareness,
    /// Whether it goes for the enemy's base, where there is one, before enemy aircraft.
    is_striker: bool,
    errand: Errand,
    /// Its picture of what the errand attacks.
    target: Option<Sight>,
    manoeuvre: Manoeuvre,
    /// When the manoeuvre is over.
    until: Tick,
    /// When the target's tail was last in the sights. Snapshots in passing settle nothing.
    last_chance: Tick,
    /// When it is next ready for a lag turn or a yo-yo, and to judge a head-on pass.
    next_trick: Tick,
    next_joust: Tick,
    /// Whether it lets a missile go once it has a lock, and whether a friend is in its line of fire.
    wants_missile: bool,
    holds_fire: bool,
    nerves: Nerves,
    safety: Safety,
    /// An unsteady hand: how far off the aim is, and where that is wandering to.
    wobble: DVec3,
    wobble_goal: DVec3,
}

/// Where a bot wants its nose, and what it does meanwhile.
#[derive(Clone, Copy)]
struct Plan {
    direction: DVec3,
    drift: DVec3,
    power: f64,
    boost: bool,
    brake: bool,
    bomb: bool,
    /// The share of the elevator's travel that it may use.
    pull: f64,
}

impl Plan {
    fn towards(direction: DVec3) -> Plan {
        let (boost, brake, bomb) = (false, false, false);
        Plan { direction, drift: DVec3::ZERO, power: 1.0, boost, brake, bomb, pull: 1.0 }
    }

    fn boosting(self, boost: bool) -> Plan {
        Plan { boost, ..self }
    }
}

impl Bot {
    pub fn new(skill: Skill, seed: u64) -> Bot {
        Bot {
            skill,
            training: 1.0,
            random: Random::new(seed),
            search: Search::default(),
            mind: None,
        }
    }

    /// One that has had only this share of its tier's training.
    #[must_use]
    pub fn trained(self, training: f64) -> Bot {
        Bot { training, ..self }
    }

    pub fn skill(&self) -> Skill {
        self.skill
    }

    /// What it is attacking, which is what its missiles are to lock on to.
    pub fn target(&self) -> Option<Target> {
        Some(self.mind.as_ref()?.target.as_ref()?.of)
    }

    pub fn manoeuvre(&self) -> Option<Manoeuvre> {
        Some(self.mind.as_ref()?.manoeuvre)
    }

    pub fn fly(&mut self, now: &Situation) -> Controls {
        if now.flight.landed {
            self.mind = None;
            return cruise::take_off(now);
        }
        let random = &mut self.random;
        self.mind.take_if(|mind| mind.life != now.me.id);
        let turn = match self.mind {
            Some(_) => now.tick.0.wrapping_add(now.me.id.seat.0.into()),
            None => 0,
        };
        let mind =
            self.mind.get_or_insert_with(|| Mind::new(self.skill, self.training, now, random));

        mind.target.take_if(|sight| !sight.follow(now, &mind.talent));
        if turn.is_multiple_of(LOOKING_TICKS) {
            mind.awareness = Awareness::around(now);
            self.search.update(mind.target.as_ref().map(|sight| sight.of), now);
            errand::choose(mind, self.skill, self.search, now, random);
        }
        mind.wobble = mind.wobble.lerp(mind.wobble_goal, WOBBLE_PER_SECOND * TICK_SECONDS);
        let aim = mind.target.as_ref().map(|target| Aim::at(target, mind.wobble, now));
        let thinks = turn.is_multiple_of(THINKING_TICKS);
        if thinks {
            mind.think(aim.as_ref(), now, random);
        }

        let mut plan = mind.plan(aim.as_ref(), now);
        mind.safety.overrule(&mut plan, thinks, now);
        let fire = aim.is_some_and(|aim| aim.fires(mind, now));
        if fire && aim.is_some_and(|aim| aim.is_from_behind()) {
            mind.last_chance = now.tick;
        }
        let stick = track(now.flight, now.aircraft, plan.direction, plan.drift);
        Controls {
            pitch: Axis::new(stick.pitch.get().clamp(-plan.pull, plan.pull)),
            fire,
            boost: plan.boost,
            brake: plan.brake && !plan.boost,
            rise: now.aircraft.hover.is_some() && mind.safety.is_low(),
            launch: WeaponSet::NONE
                .with(Weapon::Missile, mind.wants_missile && now.weapons.is_locked())
                .with(Weapon::Flare, mind.nerves.wants_flare)
                .with(Weapon::Bomb, plan.bomb),
            ..stick.with_power(plan.power)
        }
    }
}

impl Mind {
    fn new(skill: Skill, training: f64, now: &Situation, random: &mut Random) -> Mind {
        Mind {
            life: now.me.id,
            training,
            talent: skill.talent(None, training, 0.0),
            awareness: Awareness::default(),
            is_striker: raid::volunteers(now, random),
            errand: Errand::Patrol,
            target: None,
            manoeuvre: Manoeuvre::Press,
            until: now.tick,
            last_chance: now.tick,
            next_trick: now.tick,
            next_joust: now.tick,
            wants_missile: false,
            holds_fire: false,
            nerves: Nerves::new(now),
            safety: Safety::new(now),
            wobble: DVec3::ZERO,
            wobble_goal: DVec3::ZERO,
        }
    }

    fn think(&mut self, aim: Option<&Aim>, now: &Situation, random: &mut Random) {
        if random.chance(WOBBLE_CHANCE) {
            self.wobble_goal = scatter(random) * self.talent.wobble;
        }
        if now.tick.is_after(self.until) {
            self.manoeuvre = Manoeuvre::Press;
        }
        self.wants_missile =
            aim.is_some_and(|aim| pursuit::is_worth_a_missile(aim, self, now, random));
        self.holds_fire = pursuit::is_friend_in_the_way(self, now);
        let next = defence::react(self, now, random)
            .or_else(|| tactics::press_home(self, aim?, now, random));
        if let Some((manoeuvre, seconds)) = next {
            (self.manoeuvre, self.until) = (manoeuvre, now.tick + ticks(seconds));
        }
    }

    fn plan(&self, aim: Option<&Aim>, now: &Situation) -> Plan {
        let errand = || match (self.errand, aim) {
            (Errand::Attack(_), Some(aim)) => pursuit::pursue(aim, self, now),
            (Errand::Raid(_), Some(aim)) => raid::run_in(aim, self, now),
            (errand, _) => cruise::travel(errand, self, now),
        };
        let plan = self.manoeuvre.plan(aim, self, now).unwrap_or_else(errand);
        Plan { pull: self.talent.pull, power: plan.power.min(self.talent.power), ..plan }
    }
}

fn scatter(random: &mut Random) -> DVec3 {
    DVec3::from_array([(); 3].map(|()| random.between(-1.0, 1.0)))
}
