//! `tallyho-server mission`. The doc comments here are its `--help`.

use std::fmt;
use std::path::PathBuf;

use clap::{Args, Subcommand, ValueHint};
use serde::Serialize;
use tallyho_server_options::MatchOptions;
use tallyho_sim::terms::MissionKind;

use super::format_report;
use crate::error::Error;

#[derive(Subcommand)]
pub(super) enum MissionCommand {
    /// The lessons, the campaign, your own missions and the races
    List {
        /// Report as one JSON object
        #[arg(long)]
        json: bool,
        #[command(flatten)]
        folders: Folders,
    },
    /// Exit with 0 if a mission's file is sound, and otherwise with 2, its line and the cause
    Check {
        file: PathBuf,
        #[command(flatten)]
        folders: Folders,
    },
    /// Print a mission's file
    Show {
        name: String,
        #[command(flatten)]
        folders: Folders,
    },
}

#[derive(Args)]
pub(super) struct Folders {
    /// A folder with more mission files
    #[arg(long, env = "TALLYHO_MISSION_DIR", value_name = "DIR", value_hint = ValueHint::DirPath)]
    mission_dir: Option<PathBuf>,
    /// A folder with more world files
    #[arg(long, env = "TALLYHO_WORLD_DIR", value_name = "DIR", value_hint = ValueHint::DirPath)]
    world_dir: Option<PathBuf>,
    /// A folder with more aircraft files
    #[arg(long, env = "TALLYHO_AIRCRAFT_DIR", value_name = "DIR", value_hint = ValueHint::DirPath)]
    aircraft_dir: Option<PathBuf>,
}

#[derive(Serialize)]
struct List {
    missions: Vec<Entry>,
    races: Vec<Entry>,
}

#[derive(Serialize)]
struct Entry {
    name: String,
    title: String,
    kind: MissionKind,
}

impl MissionCommand {
    /// Returns the text for standard output.
    pub fn run(self) -> Result<String, Error> {
        match self {
            MissionCommand::List { json, folders } => {
                let entries = folders.options().missions()?.into_iter().map(|mission| Entry {
                    name: mission.name().to_owned(),
                    title: mission.title().to_owned(),
                    kind: mission.kind,
                });
                let (races, missions) = entries.partition(|entry| entry.kind == MissionKind::Race);
                Ok(format_report(&List { missions, races }, json))
            }
            MissionCommand::Check { file, folders } => {
                let mission = folders.options().read_mission(&file)?;
                Ok(format!("{}: the mission {} is sound", file.display(), mission.name()))
            }
            MissionCommand::Show { name, folders } => {
                Ok(folders.options().mission_named(&name)?.text.clone())
            }
        }
    }
}

impl Folders {
    fn options(self) -> MatchOptions {
        let mut options =
            MatchOptions { aircraft_dir: self.aircraft_dir, ..MatchOptions::default() };
        options.landscape.world_dir = self.world_dir;
        options.missions.mission_dir = self.mission_dir;
        options
    }
}

impl fmt::Display for List {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let mut all = self.missions.iter().chain(&self.races);
        all.try_for_each(|Entry { name, title, kind }| writeln!(out, "{name:18} {kind:9} {title}"))
    }
}
