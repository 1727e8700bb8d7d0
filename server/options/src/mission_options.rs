//! The flags that choose a mission.

use std::path::{Path, PathBuf};

use clap::{Args, ValueHint};
use serde::Serialize;
use tallyho_sim::terms::Difficulty;

#[derive(Args, Clone, Debug, Serialize)]
#[command(next_help_heading = "Missions")]
pub struct MissionOptions {
    /// The name of a mission, or its .toml file; it implies --mode mission
    #[arg(long, env = "TALLYHO_MISSION", value_name = "NAME|FILE")]
    pub mission: Option<String>,

    /// A folder with more mission files
    #[arg(long, env = "TALLYHO_MISSION_DIR", value_name = "DIR", value_hint = ValueHint::DirPath)]
    pub mission_dir: Option<PathBuf>,

    /// Of missions: easy, normal or hard
    #[arg(long, env = "TALLYHO_DIFFICULTY", default_value = "normal")]
    pub difficulty: Difficulty,
}

impl Default for MissionOptions {
    fn default() -> Self {
        Self { mission: None, mission_dir: None, difficulty: Difficulty::Normal }
    }
}

impl MissionOptions {
    /// Whether what was given as `--mission` is a file. No mission's name has a dot or a slash.
    pub(crate) fn is_path(given: &str) -> bool {
        given.contains(['.', '/', '\\'])
    }

    pub(crate) fn file(&self) -> Option<&Path> {
        self.mission.as_deref().filter(|given| MissionOptions::is_path(given)).map(Path::new)
    }
}
