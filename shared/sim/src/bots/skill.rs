//! How good a bot is, and the ratings that adaptive bots match. Skill changes only a bot's
//! perception, decisions and use of the controls, never its aircraft.

use crate::maths::{lerp, smoothstep};
use crate::named_enum;
use crate::tick::ticks;

named_enum! {
    Skill {
        /// As good as its opponent has lately been.
        Adaptive = "adaptive",
        Rookie = "rookie",
        Veteran = "veteran",
        Ace = "ace",
    }
}

/// The level of each fixed skill. Levels run from 0 to 1, past both rookie and ace, so that an
/// adaptive bot can match either.
const ROOKIE: f64 = 0.25;
const VETERAN: f64 = 0.52;
const ACE: f64 = 0.87;
/// The level of an adaptive bot whose opponent has no rating, such as another adaptive bot.
const UNRATED: f64 = 0.45;

/// How well a pilot has been doing, for dynamic difficulty. A kill raises the rating as far as a
/// death lowers it, so it settles only where the two are equally common.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SkillRating {
    /// The level at which adaptive bots fly against the pilot.
    level: f64,
    /// How far the next kill or death moves the level.
    step: f64,
}

impl SkillRating {
    /// A newcomer's rating. The level is low, so that a beginner's first kill comes soon. The step
    /// is large, so that an expert's level rises quickly.
    pub const INITIAL: SkillRating = SkillRating { level: 0.1, step: 0.2 };
    /// Each kill or death multiplies the step by this, down to `MIN_STEP`.
    const STEP_DECAY: f64 = 0.94;
    const MIN_STEP: f64 = 0.08;

    #[must_use]
    pub fn after_kill(self) -> SkillRating {
        self.moved_by(self.step)
    }

    #[must_use]
    pub fn after_death(self) -> SkillRating {
        self.moved_by(-self.step)
    }

    fn moved_by(self, change: f64) -> SkillRating {
        let step = (self.step * SkillRating::STEP_DECAY).max(SkillRating::MIN_STEP);
        SkillRating { level: (self.level + change).clamp(0.0, 1.0), step }
    }
}

/// The tuning values that follow from a level of skill.
#[derive(Clone, Copy, Debug)]
pub(super) struct Proficiency {
    level: f64,
    /// How late the bot perceives its target, and how long it takes to react to a threat.
    pub reaction_ticks: i32,
    /// How far the aim wanders on each axis.
    pub aim_error_rad: f64,
    /// The share of the target's acceleration that the bot allows for.
    pub turn_anticipation: f64,
    /// The range from which it opens fire, as a share of the guns' range.
    pub firing_range_share: f64,
    /// It fires when it expects to miss by less than this.
    pub max_miss_m: f64,
    /// The shares of the elevator and the throttle that it uses, unless `safety` needs more.
    pub max_elevator: f64,
    pub max_power: f64,
    /// The chance, at each decision, of noticing an enemy on its tail who has not hit it yet.
    pub threat_notice_chance: f64,
    /// The least time from the end of one break turn to the start of the next.
    pub break_cooldown_seconds: f64,
    /// It leaves a turning fight that has given no shot for about this long, so that equal pilots
    /// cannot circle for ever.
    pub stalemate_seconds: f64,
    /// The chance that it uses flares against a given missile.
    pub flare_chance: f64,
}

/// Something that a bot does only from a certain level up.
#[derive(Clone, Copy)]
pub(super) enum Technique {
    /// And the special weapons.
    Missiles,
    Pickups,
    /// Holding the best turning speed with boost and airbrake, extending to regain that speed, and
    /// watching the guns' heat.
    EnergyManagement,
    LagPursuit,
    /// Attacking an enemy who is on a friend's tail.
    WingmanSupport,
    HeadOnAvoidance,
    /// Making for a valley, cloud or fog to lose a missile.
    TerrainMasking,
    /// Doing the same to lose a pursuer, when badly damaged.
    Hiding,
    YoYos,
    /// Short breaks, each in a new direction.
    Jinking,
}

impl Technique {
    fn min_level(self) -> f64 {
        match self {
            Technique::Missiles | Technique::Pickups => ROOKIE,
            Technique::EnergyManagement | Technique::LagPursuit | Technique::WingmanSupport => 0.45,
            Technique::HeadOnAvoidance | Technique::TerrainMasking => 0.5,
            Technique::YoYos | Technique::Jinking | Technique::Hiding => 0.75,
        }
    }
}

impl Proficiency {
    fn at_level(level: f64) -> Proficiency {
        let share_of_ace = (level / ACE).min(1.0);
        Proficiency {
            level,
            reaction_ticks: ticks(lerp(0.68, 0.08, level)),
            aim_error_rad: lerp(3.8, 0.05, level).to_radians(),
            turn_anticipation: lerp(0.1, 1.0, share_of_ace),
            firing_range_share: lerp(0.45, 0.85, level),
            max_miss_m: lerp(24.0, 13.0, level),
            max_elevator: lerp(0.55, 1.0, share_of_ace),
            max_power: lerp(0.65, 1.0, smoothstep(0.0, 0.4, level)),
            threat_notice_chance: 0.6 * smoothstep(0.2, 1.0, level),
            break_cooldown_seconds: lerp(6.0, 0.3, smoothstep(0.0, 0.9, level)),
            stalemate_seconds: lerp(2.0, 10.0, smoothstep(0.0, 0.6, level)),
            flare_chance: lerp(0.1, 0.9, level),
        }
    }

    pub fn knows(&self, technique: Technique) -> bool {
        self.level >= technique.min_level()
    }
}

impl Skill {
    /// How well a bot flies against an opponent with this rating. `training` scales its level, and
    /// `escalation`, from 0 to 1, raises the level towards an ace's.
    pub(super) fn proficiency(
        self,
        rating: Option<SkillRating>,
        training: f64,
        escalation: f64,
    ) -> Proficiency {
        let full_level = match self {
            Skill::Adaptive => rating.map_or(UNRATED, |rating| rating.level),
            Skill::Rookie => ROOKIE,
            Skill::Veteran => VETERAN,
            Skill::Ace => ACE,
        };
        Proficiency::at_level((training * full_level).max(escalation * ACE))
    }

    /// A bot attacks a pilot with this rating only while fewer than this many other bots do.
    pub(super) fn max_pursuers(self, rating: Option<SkillRating>) -> u8 {
        match self.level_to_match(rating) {
            Some(..UNRATED) => 1,
            Some(ACE..) => 3,
            _ => 2,
        }
    }

    /// From 0 to 1: how strongly a bot prefers a pilot as its target because of their high rating.
    pub(super) fn expert_priority(self, rating: Option<SkillRating>) -> f64 {
        self.level_to_match(rating).map_or(0.0, |level| smoothstep(0.6, 1.0, level))
    }

    /// Only adaptive bots take notice of ratings.
    fn level_to_match(self, rating: Option<SkillRating>) -> Option<f64> {
        if self == Skill::Adaptive { Some(rating?.level) } else { None }
    }
}
