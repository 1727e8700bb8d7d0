//! The contents of `settings.toml`, with their defaults and limits. Every key may be left out.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use tallyho_language::Language;
use tallyho_sim::data_file::{DataFile, FieldError};
use tallyho_sim::insignia::{Emblem, Insignia, Paint};
use tallyho_sim::named_enum;
use tallyho_sim::object_kinds::Weapon;
use tallyho_sim::terms::Difficulty;
use tallyho_transport::address::{Address, DirectoryChoice};

use super::{Controls, MAX_DEVICES, PersistedFile, Quality, Units};

pub const FIELD_OF_VIEW_DEG: RangeInclusive<u16> = 40..=90;
pub const HUD_SCALE_PERCENT: RangeInclusive<u16> = 70..=140;
pub const PERCENT: RangeInclusive<u16> = 0..=100;
/// Whoever ships builds can name a directory for them. The project's own have none.
const BUILT_IN_DIRECTORY: Option<&str> = option_env!("TALLYHO_BUILT_IN_DIRECTORY");

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct SettingsFile {
    version: u32,
    pub name: String,
    /// `None` takes the system's.
    pub language: Option<Language>,
    /// The preferred aircraft type, by name. `None` takes the world's default.
    pub aircraft: Option<String>,
    /// `None` takes the first special weapon that the host allows.
    pub special: Option<Weapon>,
    pub livery: Option<Paint>,
    pub emblem: Option<Emblem>,
    /// Of the campaign.
    #[serde(skip_serializing_if = "is_normal")]
    pub difficulty: Difficulty,
    /// `None` takes the one that is built in, if any.
    pub directory: Option<DirectoryChoice>,
    /// The hints that the player has followed, which are not shown again.
    pub learned: Vec<Hint>,
    pub picture: Picture,
    pub hud: Hud,
    pub volumes: Volumes,
    pub controls: Controls,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Picture {
    /// `None` takes the quality that suits the graphics adapter, and lowers it if frames are slow.
    pub quality: Option<Quality>,
    pub fullscreen: bool,
    pub vsync: bool,
    /// Across the window's shorter side, at cruising speed.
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

named_enum! {
    /// The hints for a first flight, in the order in which they are shown.
    Hint {
        Steer = "steer",
        Throttle = "throttle",
        Shoot = "shoot",
        Flare = "flare",
    }
}

impl SettingsFile {
    pub fn insignia(&self) -> Insignia {
        Insignia { livery: self.livery, emblem: self.emblem }
    }

    /// The directory whose list the player sees, and through which they host.
    pub fn directory(&self) -> Option<Address> {
        let built_in = BUILT_IN_DIRECTORY
            .map(|text| text.parse().expect("TALLYHO_BUILT_IN_DIRECTORY must be HOST[:PORT]"));
        self.directory.clone().or(built_in)?.0
    }
}

impl Default for SettingsFile {
    fn default() -> SettingsFile {
        SettingsFile {
            version: SettingsFile::VERSION,
            name: "Pilot".to_owned(),
            language: None,
            aircraft: None,
            special: None,
            livery: None,
            emblem: None,
            difficulty: Difficulty::Normal,
            directory: None,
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

impl DataFile for SettingsFile {
    const VERSION: u32 = 1;

    fn check(&self) -> Result<(), FieldError> {
        let cause = "must be rockets, cannon, long-missiles, torpedoes, mines or smoke";
        FieldError::require(self.special.is_none_or(Weapon::is_special), "special", cause)?;
        let Volumes { master, engine, effects, warnings } = self.volumes;
        check_range(
            "picture.field_of_view_deg",
            self.picture.field_of_view_deg,
            FIELD_OF_VIEW_DEG,
        )?;
        check_range("hud.scale_percent", self.hud.scale_percent, HUD_SCALE_PERCENT)?;
        for (name, volume) in
            [("master", master), ("engine", engine), ("effects", effects), ("warnings", warnings)]
        {
            check_range(&format!("volumes.{name}"), volume, PERCENT)?;
        }
        let has_room = self.controls.devices.len() <= usize::from(MAX_DEVICES);
        FieldError::require(has_room, "controls.devices", "must be at most 16 devices")?;
        self.controls
            .axes
            .iter()
            .try_for_each(|(axis, tuning)| tuning.check(&format!("controls.axes.{axis}")))
    }
}

fn is_normal(difficulty: &Difficulty) -> bool {
    *difficulty == Difficulty::Normal
}

pub(super) fn check_range(
    key: &str,
    value: u16,
    range: RangeInclusive<u16>,
) -> Result<(), FieldError> {
    FieldError::require_in_range(&[(
        key,
        value.into(),
        f64::from(*range.start())..=f64::from(*range.end()),
    )])
}

impl PersistedFile for SettingsFile {
    const FILE: &str = "settings.toml";
    const HEADER_COMMENT: &str =
        "Your settings for Tallyho. The game keeps what you change here, but not your comments.";
}
