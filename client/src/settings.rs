//! What the pilot has chosen, as `settings.toml` holds it. Every key may be left out.

#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use bevy::prelude::App;
use serde::{Deserialize, Serialize};
use tallyho_sim::data_file::{DataFile, FieldError};
use tallyho_sim::named_enum;

use crate::hud::Lesson;
use crate::input::{Action, Channel, Input, Layout, Steering, Tuning};
use crate::kept::{self, Keepsake, Kept};
use crate::quality::Quality;

pub const FIELD_OF_VIEW_DEG: RangeInclusive<u16> = 40..=90;
pub const HUD_SCALE_PERCENT: RangeInclusive<u16> = 70..=140;
pub const PERCENT: RangeInclusive<u16> = 0..=100;

pub type Settings = Kept<SettingsFile>;

pub fn plugin(app: &mut App) {
    app.add_plugins(kept::plugin::<SettingsFile>);
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct SettingsFile {
    version: u32,
    pub name: String,
    /// Without one, the world's own.
    pub aircraft: Option<String>,
    /// The hints that have been obeyed.
    pub learned: Vec<Lesson>,
    pub picture: Picture,
    pub hud: Hud,
    pub volumes: Volumes,
    pub controls: Controls,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Picture {
    /// Without one, whichever suits the graphics adapter.
    pub quality: Option<Quality>,
    pub fullscreen: bool,
    pub vsync: bool,
    /// From top to bottom, at cruising speed.
    pub field_of_view_deg: u16,
    pub glow: bool,
    pub shake: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Hud {
    pub scale_percent: u16,
    pub colour_blind: bool,
    pub kill_camera: bool,
    pub units: Units,
}

/// Each is a percentage.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Volumes {
    pub master: u16,
    pub engine: u16,
    pub effects: u16,
    pub warnings: u16,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Controls {
    pub steering: Steering,
    pub layout: Layout,
    pub rumble: bool,
    /// Only the actions that differ from the layout's, and the axes that differ from the usual.
    pub bindings: BTreeMap<Action, Vec<Input>>,
    pub axes: BTreeMap<Channel, Tuning>,
    /// What is printed on the keys that differ from a US keyboard's.
    pub key_caps: BTreeMap<Input, char>,
}

named_enum! {
    Units {
        Metric = "metric",
        Imperial = "imperial",
        Nautical = "nautical",
    }
}

impl Units {
    pub fn speed(self, mps: f64) -> (f64, &'static str) {
        match self {
            Units::Metric => (mps * 3.6, "km/h"),
            Units::Imperial => (mps * 3600.0 / 1609.344, "mph"),
            Units::Nautical => (mps * 3600.0 / 1852.0, "kn"),
        }
    }

    pub fn height(self, metres: f64) -> (f64, &'static str) {
        if self == Units::Metric { (metres, "m") } else { (metres / 0.3048, "ft") }
    }

    pub fn distance(self, metres: f64) -> String {
        let (long_m, long) = match self {
            Units::Metric => (1000.0, "km"),
            Units::Imperial => (1609.344, "mi"),
            Units::Nautical => (1852.0, "nm"),
        };
        let (count, short) = self.height(metres);
        if metres < 995.0 {
            format!("{:.0} {short}", (count / 10.0).round() * 10.0)
        } else {
            format!("{:.1} {long}", metres / long_m)
        }
    }
}

impl Default for SettingsFile {
    fn default() -> SettingsFile {
        SettingsFile {
            version: SettingsFile::VERSION,
            name: "Pilot".to_owned(),
            aircraft: None,
            learned: Vec::new(),
            picture: Picture::default(),
            hud: Hud::default(),
            volumes: Volumes::default(),
            controls: Controls::default(),
        }
    }
}

impl Default for Picture {
    fn default() -> Picture {
        Picture {
            quality: None,
            fullscreen: false,
            vsync: true,
            field_of_view_deg: 58,
            glow: true,
            shake: true,
        }
    }
}

impl Default for Hud {
    fn default() -> Hud {
        Hud { scale_percent: 100, colour_blind: false, kill_camera: true, units: Units::Metric }
    }
}

impl Default for Volumes {
    fn default() -> Volumes {
        Volumes { master: 80, engine: 100, effects: 100, warnings: 100 }
    }
}

impl Default for Controls {
    fn default() -> Controls {
        Controls {
            steering: Steering::Mouse,
            layout: Layout::Standard,
            rumble: true,
            bindings: BTreeMap::new(),
            axes: BTreeMap::new(),
            key_caps: BTreeMap::new(),
        }
    }
}

impl DataFile for SettingsFile {
    const VERSION: u32 = 1;

    fn check(&self) -> Result<(), FieldError> {
        let Volumes { master, engine, effects, warnings } = self.volumes;
        within("picture.field_of_view_deg", self.picture.field_of_view_deg, FIELD_OF_VIEW_DEG)?;
        within("hud.scale_percent", self.hud.scale_percent, HUD_SCALE_PERCENT)?;
        for (name, volume) in
            [("master", master), ("engine", engine), ("effects", effects), ("warnings", warnings)]
        {
            within(&format!("volumes.{name}"), volume, PERCENT)?;
        }
        self.controls
            .axes
            .iter()
            .try_for_each(|(channel, tuning)| tuning.check(&format!("controls.axes.{channel}")))
    }
}

pub fn within(key: &str, value: u16, range: RangeInclusive<u16>) -> Result<(), FieldError> {
    FieldError::outside(&[(key, value.into(), f64::from(*range.start())..=f64::from(*range.end()))])
}

impl Keepsake for SettingsFile {
    const FILE: &str = "settings.toml";
    const ABOUT: &str =
        "Your settings for Tallyho. The game keeps what you change here, but not your comments.";
}
