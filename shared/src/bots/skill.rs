//! How good a bot is. Skill never changes the aircraft, only the head and the hands.

use crate::maths::lerp;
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

#[derive(Clone, Copy, Debug)]
pub(super) struct Talent {
    /// How old the picture of the target is.
    pub reaction_ticks: i32,
    /// How far the aim wanders, in radians.
    pub wobble: f64,
    /// The share of the target's turn that it allows for.
    pub foresight: f64,
    pub firing_range_m: f64,
    /// It fires when it believes that it would miss by less than this.
    pub trigger_m: f64,
    /// The chance, at each thought, of noticing an enemy on its tail that has not yet hit it.
    pub vigilance: f64,
    /// The rest that it takes between two breaks.
    pub calm_seconds: f64,
    pub minds_heat: bool,
}

impl Skill {
    /// The talent shown against an opponent whose form is from 0 to 1.
    pub(super) fn talent(self, form: f64) -> Talent {
        let level = match self {
            Skill::Adaptive => form,
            Skill::Rookie => 0.0,
            Skill::Veteran => 0.55,
            Skill::Ace => 1.0,
        };
        Talent {
            reaction_ticks: ticks(lerp(0.5, 0.12, level)),
            wobble: lerp(2.6, 0.35, level).to_radians(),
            foresight: lerp(0.3, 1.0, level),
            firing_range_m: lerp(450.0, 700.0, level),
            trigger_m: lerp(22.0, 14.0, level),
            vigilance: lerp(0.0, 0.16, level),
            calm_seconds: lerp(5.0, 0.8, level),
            minds_heat: level > 0.4,
        }
    }
}
