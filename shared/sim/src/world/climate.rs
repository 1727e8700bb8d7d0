//! The `[weather]` table of a world file: what the six kinds of weather are like in that world.

use serde::{Deserialize, Serialize};

use crate::colour::Colour;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Climate {
    pub falls: Precipitation,
    /// The colour of clouds and fog.
    pub cloud: Colour,
    /// Scales the wind and its gusts, from 0 to 1.
    pub wind: f64,
}

crate::named_enum! {
    Precipitation {
        Rain = "rain",
        Snow = "snow",
        Dust = "dust",
    }
}
