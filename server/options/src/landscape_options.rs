//! The flags that choose the terrain.

use std::path::PathBuf;

use clap::{Args, ValueHint};
use serde::Serialize;
use tallyho_sim::choice::choose;
use tallyho_sim::random::Seed;
use tallyho_sim::terrain::{Landscape, MAX_RUGGEDNESS};
use tallyho_sim::world::World;
use tracing::warn;

use crate::OptionsError;
use crate::custom_content;
use crate::values::{self, RUGGEDNESS_REMEDY};

#[derive(Args, Clone, Debug, Serialize)]
#[command(next_help_heading = "Landscape")]
pub struct LandscapeOptions {
    /// archipelago, alpine, canyon, moon, fractal, or one from --world-dir
    #[arg(long, env = "TALLYHO_WORLD", default_value = "archipelago", value_parser = values::world)]
    pub world: String,

    /// Any number or word [default: random]
    #[arg(long, env = "TALLYHO_SEED", allow_negative_numbers = true)]
    #[serde(serialize_with = "values::serialize_seed")]
    pub seed: Option<Seed>,

    /// From 0, flat, to 2
    #[arg(long, env = "TALLYHO_RUGGEDNESS", default_value = "1", value_parser = values::ruggedness)]
    #[arg(allow_negative_numbers = true)]
    pub ruggedness: f64,

    /// A folder with more world files
    #[arg(long, env = "TALLYHO_WORLD_DIR", value_name = "DIR", value_hint = ValueHint::DirPath)]
    pub world_dir: Option<PathBuf>,
}

impl Default for LandscapeOptions {
    fn default() -> Self {
        Self { world: "archipelago".to_owned(), seed: None, ruggedness: 1.0, world_dir: None }
    }
}

impl LandscapeOptions {
    /// Loads the built-in worlds and those in `--world-dir`.
    pub fn worlds(&self) -> Result<Vec<World>, OptionsError> {
        custom_content::load_worlds(self.world_dir.as_deref())
    }

    /// Without `--seed`, each call picks a new random seed.
    pub fn landscape(&self) -> Result<Landscape, OptionsError> {
        // A program may have set the field without going through the flag's parser.
        if !(0.0..=MAX_RUGGEDNESS).contains(&self.ruggedness) {
            return Err(OptionsError(format!("for the ruggedness, {RUGGEDNESS_REMEDY}")));
        }
        let mut worlds = self.worlds()?;
        let index = choose(&worlds, |world| &world.name, &self.world)
            .map_err(|cause| OptionsError(format!("--world {cause}")))?;
        let seed = self.seed.unwrap_or_else(|| Seed::short(tallyho_platform::random_number()));
        Ok(Landscape::new(worlds.swap_remove(index), seed, self.ruggedness))
    }

    pub fn warn_of_skipped_files(&self) {
        for warning in custom_content::skipped_file_warnings::<World>(self.world_dir.as_deref()) {
            warn!("{warning}");
        }
    }
}
