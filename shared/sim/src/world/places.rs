//! The `[places]` table of a world file: what is built on its land.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::colour::Colour;
use crate::data_file::FieldError;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Places {
    /// How many of the sites that suit a village have one, from 0 to 1.
    pub villages: f64,
    pub houses: Houses,
    pub walls: Colour,
    pub roofs: Colour,
    /// How far fields spread around villages, from 0 to 1.
    pub fields: f64,
    /// How common each kind is, from 0 to 1. One that is left out is never built.
    #[serde(default)]
    pub landmarks: BTreeMap<LandmarkKind, f64>,
}

crate::named_enum! {
    /// A style of building.
    Houses {
        Cottages = "cottages",
        Chalets = "chalets",
        Adobe = "adobe",
        Domes = "domes",
    }
}

crate::named_enum! {
    /// Replays store the names, so they are final.
    #[derive(PartialOrd, Ord)]
    LandmarkKind {
        Bridge = "bridge",
        Trestle = "trestle",
        Dam = "dam",
        Harbour = "harbour",
        Lighthouse = "lighthouse",
        Arch = "arch",
        SeaStacks = "stacks",
        Mast = "mast",
        WindFarm = "turbines",
        CableCar = "cableway",
        Hull = "hull",
    }
}

impl Places {
    pub(super) fn check(&self) -> Result<(), FieldError> {
        FieldError::require_in_range(&[
            ("places.villages", self.villages, 0.0..=1.0),
            ("places.fields", self.fields, 0.0..=1.0),
        ])?;
        self.landmarks.iter().try_for_each(|(kind, &share)| {
            FieldError::require_in_range(&[(&format!("places.landmarks.{kind}"), share, 0.0..=1.0)])
        })
    }
}
