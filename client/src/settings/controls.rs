//! The `[controls]` table of the settings: steering mode, key layout, bindings and axis tuning.

use std::collections::BTreeMap;
use std::num::NonZeroU16;

use serde::{Deserialize, Serialize};
use tallyho_language::tr;
use tallyho_sim::named_enum;

use super::{Action, ControlAxis, InputButton, Tuning};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Controls {
    pub steering: Steering,
    pub layout: KeyLayout,
    pub rumble: bool,
    /// The UDP port to which opentrack sends. `None` switches head tracking off.
    pub head_tracking_port: Option<NonZeroU16>,
    /// The sticks, throttles and pedals that have been set up, with the flight stick first. A button
    /// names its device by its place here. See also [`Controls::has_flight_stick`].
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub devices: Vec<KnownDevice>,
    /// Only the actions whose bindings differ from the layout's.
    pub bindings: BTreeMap<Action, Vec<InputButton>>,
    /// Only the axes whose tuning differs from the default.
    pub axes: BTreeMap<ControlAxis, Tuning>,
    /// What is printed on the keys that differ from a US keyboard's.
    pub key_caps: BTreeMap<InputButton, char>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct KnownDevice {
    /// What an axis calls it: the model, with a number from the second of one model on.
    pub name: String,
    pub model: String,
    /// See [`tallyho_devices::Description::identity`].
    #[serde(default)]
    pub identity: String,
}

impl Controls {
    /// Whether the player has chosen one, by binding roll to it or a button to another device. Until
    /// then, every device counts as the flight stick.
    pub fn has_flight_stick(&self) -> bool {
        let is_on_other = |input: &InputButton| matches!(input, InputButton::Stick(1.., _));
        let roll = self.axes.get(&ControlAxis::StickRoll);
        !self.devices.is_empty()
            && (roll.is_some_and(|roll| roll.device.is_some())
                || self.bindings.values().flatten().any(is_on_other))
    }
}

impl Default for Controls {
    fn default() -> Controls {
        Controls {
            steering: Steering::Mouse,
            layout: KeyLayout::Standard,
            rumble: true,
            head_tracking_port: None,
            devices: Vec::new(),
            bindings: BTreeMap::new(),
            axes: BTreeMap::new(),
            key_caps: BTreeMap::new(),
        }
    }
}

named_enum! {
    #[derive(clap::ValueEnum)]
    Steering {
        /// The mouse moves a ring, and the aircraft flies to it
        Mouse = "mouse",
        /// Keys say which way to go, and the aircraft banks, levels and fine-aims itself
        Assisted = "assisted",
        /// Keys move the stick and rudder, and nothing helps
        Direct = "direct",
    }
}

impl Steering {
    pub fn label(self) -> &'static str {
        match self {
            Steering::Mouse => tr!("steering-mouse"),
            Steering::Assisted => tr!("steering-assisted"),
            Steering::Direct => tr!("steering-direct"),
        }
    }
}

named_enum! {
    KeyLayout {
        Standard = "standard",
        Classic = "classic",
    }
}
