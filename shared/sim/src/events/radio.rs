//! What passes between the pilots of a side: radio lines, orders to wingmen, and marks.

use glam::DVec3;
use serde::{Deserialize, Serialize};

use crate::ids::{Seat, Target};
use crate::round::is_name;
use crate::terms::{is_position, is_printable};

pub const MAX_RADIO_CHARS: usize = 160;

/// A line of a mission's story, or a wingman's answer.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Radio {
    pub speaker: String,
    /// It may hold the name of a [`Control`] in braces.
    pub text: String,
}

crate::named_enum! {
    /// A radio line or a briefing writes `{fire}`, and each client shows its own key or button.
    Control {
        Steer = "steer",
        Fire = "fire",
        Boost = "boost",
        Brake = "brake",
        Throttle = "throttle",
        Target = "target",
        Missile = "missile",
        Flare = "flare",
        Bomb = "bomb",
        Special = "special",
        Gear = "gear",
        Flaps = "flaps",
        Orders = "orders",
    }
}

crate::named_enum! {
    /// What a person can tell the bots on their side.
    Order {
        Attack = "attack my target",
        Cover = "cover me",
        FormUp = "form up",
        AtWill = "at will",
    }
}

/// A place or a target that a pilot points out to their team.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Mark {
    pub by: Seat,
    pub place: DVec3,
    /// The mark follows this, for as long as a teammate perceives it.
    pub target: Option<Target>,
}

impl Radio {
    pub(super) fn is_valid(&self) -> bool {
        is_name(&self.speaker) && is_printable(&self.text, MAX_RADIO_CHARS)
    }

    /// How long a line takes to read.
    pub fn seconds(&self) -> f64 {
        1.8 + self.text.chars().count() as f64 / 22.0
    }
}

impl Control {
    /// The text, with each control's name replaced. The error is the first name that is no control.
    pub fn fill_in(text: &str, describe: impl Fn(Control) -> String) -> Result<String, String> {
        let mut filled = String::new();
        let mut rest = text;
        while let Some((before, after)) = rest.split_once('{')
            && let Some((name, after)) = after.split_once('}')
        {
            filled += before;
            filled += &describe(name.parse()?);
            rest = after;
        }
        Ok(filled + rest)
    }
}

impl Mark {
    pub(super) fn is_valid(&self) -> bool {
        self.by.exists() && is_position(self.place)
    }
}
