//! The `[controls]` table of the settings: steering mode, key layout, bindings and axis tuning.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use tallyho_sim::named_enum;

use super::{Action, ControlAxis, InputButton, Tuning};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Controls {
    pub steering: Steering,
    pub layout: KeyLayout,
    pub rumble: bool,
    /// Only the actions whose bindings differ from the layout's.
    pub bindings: BTreeMap<Action, Vec<InputButton>>,
    /// Only the axes whose tuning differs from the default.
    pub axes: BTreeMap<ControlAxis, Tuning>,
    /// What is printed on the keys that differ from a US keyboard's.
    pub key_caps: BTreeMap<InputButton, char>,
}

impl Default for Controls {
    fn default() -> Controls {
        Controls {
            steering: Steering::Mouse,
            layout: KeyLayout::Standard,
            rumble: true,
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

named_enum! {
    KeyLayout {
        Standard = "standard",
        Classic = "classic",
    }
}
