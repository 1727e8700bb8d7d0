//! How good a bot is. Skill never changes the aircraft, only the head and the hands.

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

/// The tiers on the scale of [`Form`]. It reaches past both, so that either can be matched.
const ROOKIE: f64 = 0.25;
const VETERAN: f64 = 0.52;
const ACE: f64 = 0.87;
/// How adaptive bots fly against each other.
const UNMATCHED: f64 = 0.45;

/// How well a pilot has been doing. A kill raises it as far as a death lowers it, so it comes to
/// rest only where the two are equally common.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Form {
    /// That at which adaptive bots fly against the pilot, from 0 to 1.
    level: f64,
    step: f64,
}

impl Form {
    /// A newcomer's level is low, so that a beginner's first kill comes soon. Their first steps
    /// are long, so that an expert is soon found out.
    pub const FIRST: Form = Form { level: 0.1, step: 0.2 };
    const LEAST_STEP: f64 = 0.08;
    const SETTLING: f64 = 0.94;

    #[must_use]
    pub fn after_kill(self) -> Form {
        self.moved(self.step)
    }

    #[must_use]
    pub fn after_death(self) -> Form {
        self.moved(-self.step)
    }

    fn moved(self, by: f64) -> Form {
        let step = (self.step * Form::SETTLING).max(Form::LEAST_STEP);
        Form { level: (self.level + by).clamp(0.0, 1.0), step }
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Talent {
    level: f64,
    /// How old its picture of the target is, and how long a danger takes to sink in.
    pub reaction_ticks: i32,
    /// How far the aim wanders, in radians.
    pub wobble: f64,
    /// The share of the target's turn that it allows for.
    pub foresight: f64,
    /// As a share of the guns' range.
    pub firing_range: f64,
    /// It fires when it believes that it would miss by less than this.
    pub trigger_m: f64,
    /// The shares of the elevator and the throttle that it uses while the ground is no danger.
    pub pull: f64,
    pub power: f64,
    /// The chance, at each thought, of noticing an enemy on its tail that has not yet hit it.
    pub vigilance: f64,
    /// The rest that it takes between two breaks.
    pub calm_seconds: f64,
    /// A turning fight that gives no shot for about this long is left, so that equals cannot
    /// circle for ever.
    pub patience_seconds: f64,
    /// The chance that it thinks of its flares when a missile comes.
    pub flare_chance: f64,
}

/// What must be learnt.
#[derive(Clone, Copy)]
pub(super) enum Lesson {
    Missiles,
    Pickups,
    /// Boost and airbrake to hold the best turning speed, extending to regain it, and gun heat.
    Energy,
    LagPursuit,
    Wingman,
    HeadOn,
    Valleys,
    YoYos,
    /// Short breaks, each in a new direction.
    Jinking,
}

impl Talent {
    pub fn knows(&self, lesson: Lesson) -> bool {
        self.level
            >= match lesson {
                Lesson::Missiles | Lesson::Pickups => ROOKIE,
                Lesson::Energy | Lesson::LagPursuit | Lesson::Wingman => 0.45,
                Lesson::HeadOn | Lesson::Valleys => 0.5,
                Lesson::YoYos | Lesson::Jinking => 0.75,
            }
    }
}

impl Skill {
    /// The talent shown against an opponent, by a bot that has had this share of its training.
    /// `zeal`, from 0 to 1, raises it to an ace's.
    pub(super) fn talent(self, form: Option<Form>, training: f64, zeal: f64) -> Talent {
        let usual = training
            * match self {
                Skill::Adaptive => form.map_or(UNMATCHED, |form| form.level),
                Skill::Rookie => ROOKIE,
                Skill::Veteran => VETERAN,
                Skill::Ace => ACE,
            };
        let level = usual.max(zeal * ACE);
        Talent {
            level,
            reaction_ticks: ticks(lerp(0.68, 0.08, level)),
            wobble: lerp(3.8, 0.05, level).to_radians(),
            foresight: lerp(0.1, 1.0, (level / ACE).min(1.0)),
            firing_range: lerp(0.45, 0.85, level),
            trigger_m: lerp(24.0, 13.0, level),
            pull: lerp(0.55, 1.0, (level / ACE).min(1.0)),
            power: lerp(0.65, 1.0, smoothstep(0.0, 0.4, level)),
            vigilance: 0.6 * smoothstep(0.2, 1.0, level),
            calm_seconds: lerp(6.0, 0.3, smoothstep(0.0, 0.9, level)),
            patience_seconds: lerp(2.0, 10.0, smoothstep(0.0, 0.6, level)),
            flare_chance: lerp(0.1, 0.9, level),
        }
    }

    /// How many bots may be after one pilot, for this one to be among them.
    pub(super) fn most_pursuers(self, form: Option<Form>) -> u8 {
        match form.filter(|_| self == Skill::Adaptive) {
            Some(Form { level: ..UNMATCHED, .. }) => 1,
            Some(Form { level: ACE.., .. }) => 3,
            _ => 2,
        }
    }

    /// From 0 to 1, how much it seeks out a pilot for doing well.
    pub(super) fn grudge(self, form: Option<Form>) -> f64 {
        form.filter(|_| self == Skill::Adaptive)
            .map_or(0.0, |form| smoothstep(0.6, 1.0, form.level))
    }
}
