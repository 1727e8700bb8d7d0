//! A world, as its data file describes it. `assets/worlds/archipelago.toml` explains each key.

mod climate;
mod places;

use std::sync::LazyLock;

pub use climate::{Climate, Precipitation};
use glam::DVec3;
pub use places::{Houses, LandmarkKind, Places};
use serde::{Deserialize, Serialize};

use crate::aircraft::AircraftType;
use crate::choice::choose;
use crate::colour::Colour;
use crate::data_file::{self, DataFile, FieldError};
use crate::maths::direction;
use crate::named_enum;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct World {
    pub version: u32,
    pub name: String,
    /// The name of the aircraft that pilots fly here unless they choose another.
    pub aircraft: Option<String>,
    pub land: Land,
    /// Without a sea, land below zero is dry.
    pub sea: Option<Sea>,
    pub palette: Palette,
    pub ground: Ground,
    pub sky: Sky,
    pub light: Lights,
    /// A file may lack these two, as all of version 1 do. Use [`World::places`] and
    /// [`World::climate`], which supply them.
    places: Option<Places>,
    weather: Option<Climate>,
}

/// The shape of the terrain.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Land {
    pub generator: Generator,
    pub height_m: f64,
    pub breadth_m: f64,
}

named_enum! {
    Generator {
        Archipelago = "archipelago",
        Alpine = "alpine",
        Canyon = "canyon",
        Moon = "moon",
        Fractal = "fractal",
    }
}

/// The colours of the water.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Sea {
    pub shallows: Colour,
    pub deep: Colour,
}

/// The colour of each layer of ground cover, and the heights and slopes at which layers change.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Palette {
    pub sand: Colour,
    pub grass: Colour,
    pub forest: Colour,
    pub upland: Colour,
    pub rock: Colour,
    pub snow: Colour,
    pub sand_below_m: f64,
    pub upland_above_m: f64,
    pub snow_above_m: f64,
    pub rock_steeper_deg: f64,
}

/// The ground's texture, and how much scenery stands on it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Ground {
    pub texture: Texture,
    pub contrast: f64,
    pub strata: f64,
    pub forest: f64,
    pub conifers: f64,
    pub rocks: f64,
}

named_enum! {
    Texture {
        Meadow = "meadow",
        Ripples = "ripples",
        Pitted = "pitted",
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Sky {
    pub clouds: f64,
    pub cloud_height_m: f64,
    pub haze: f64,
    pub planet: bool,
}

/// The lighting at each time of day.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Lights {
    pub noon: Light,
    pub dawn: Light,
    pub sunset: Light,
    pub night: Light,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Light {
    pub sun_bearing_deg: f64,
    pub sun_elevation_deg: f64,
    pub sun: Colour,
    pub ambient: Colour,
    pub zenith: Colour,
    pub horizon: Colour,
    pub halo: Colour,
    pub stars: f64,
}

named_enum! {
    TimeOfDay {
        Dawn = "dawn",
        Noon = "noon",
        Sunset = "sunset",
        Night = "night",
    }
}

impl Lights {
    pub fn at(&self, time: TimeOfDay) -> &Light {
        match time {
            TimeOfDay::Dawn => &self.dawn,
            TimeOfDay::Noon => &self.noon,
            TimeOfDay::Sunset => &self.sunset,
            TimeOfDay::Night => &self.night,
        }
    }
}

impl Light {
    pub fn towards_sun(&self) -> DVec3 {
        direction(self.sun_bearing_deg.to_radians(), self.sun_elevation_deg.to_radians())
    }
}

impl World {
    /// The index in `types` of this world's default aircraft. It is 0 if the world names no aircraft,
    /// or one that is not there.
    pub fn default_aircraft(&self, types: &[AircraftType]) -> usize {
        let Some(name) = &self.aircraft else { return 0 };
        choose(types, |aircraft| &aircraft.name, name).unwrap_or(0)
    }

    pub fn places(&self) -> &Places {
        self.places.as_ref().unwrap_or_else(|| self.built_in_twin().places())
    }

    pub fn climate(&self) -> Climate {
        self.weather.unwrap_or_else(|| self.built_in_twin().climate())
    }

    /// The same world with every table written out, so that it no longer depends on what the
    /// built-in worlds of a release are like.
    #[must_use]
    pub(crate) fn completed(self) -> World {
        let places = Some(self.places().clone());
        World { version: World::VERSION, places, weather: Some(self.climate()), ..self }
    }

    /// The built-in world that has the same generator.
    fn built_in_twin(&self) -> &'static World {
        static BUILT_IN: LazyLock<Vec<World>> = LazyLock::new(World::built_in);
        let twin = BUILT_IN.iter().find(|world| world.land.generator == self.land.generator);
        twin.expect("each generator has a built-in world")
    }

    /// The worlds that come with the game, the default first.
    pub fn built_in() -> Vec<World> {
        let parse = |(file, text): &(&str, &str)| {
            data_file::parse(file, text).expect("built-in worlds are valid")
        };
        tallyho_assets::WORLDS.iter().map(parse).collect()
    }
}

impl DataFile for World {
    const VERSION: u32 = 2;

    fn check(&self) -> Result<(), FieldError> {
        let World { land, palette, ground, sky, .. } = self;
        FieldError::require_valid_name(&self.name)?;
        let is_valid_name =
            self.aircraft.iter().all(|name| FieldError::require_valid_name(name).is_ok());
        FieldError::require(is_valid_name, "aircraft", "must be the name of an aircraft")?;
        FieldError::require_in_range(&[
            ("land.height_m", land.height_m, 0.0..=2000.0),
            ("land.breadth_m", land.breadth_m, 500.0..=20_000.0),
            ("palette.sand_below_m", palette.sand_below_m, -10_000.0..=10_000.0),
            ("palette.upland_above_m", palette.upland_above_m, -10_000.0..=10_000.0),
            ("palette.snow_above_m", palette.snow_above_m, -10_000.0..=10_000.0),
            ("palette.rock_steeper_deg", palette.rock_steeper_deg, 5.0..=90.0),
            ("ground.contrast", ground.contrast, 0.0..=1.0),
            ("ground.strata", ground.strata, 0.0..=1.0),
            ("ground.forest", ground.forest, 0.0..=1.0),
            ("ground.conifers", ground.conifers, 0.0..=1.0),
            ("ground.rocks", ground.rocks, 0.0..=1.0),
            ("sky.clouds", sky.clouds, 0.0..=1.0),
            ("sky.cloud_height_m", sky.cloud_height_m, 100.0..=5000.0),
            ("sky.haze", sky.haze, 0.0..=1.0),
        ])?;
        self.places.iter().try_for_each(Places::check)?;
        if let Some(climate) = self.weather {
            FieldError::require_in_range(&[("weather.wind", climate.wind, 0.0..=1.0)])?;
        }
        for &time in TimeOfDay::ALL {
            let light = self.light.at(time);
            let key = |name: &str| format!("light.{time}.{name}");
            FieldError::require_in_range(&[
                (&key("sun_bearing_deg"), light.sun_bearing_deg, 0.0..=360.0),
                (&key("sun_elevation_deg"), light.sun_elevation_deg, 1.0..=89.0),
                (&key("stars"), light.stars, 0.0..=1.0),
            ])?;
        }
        Ok(())
    }
}
