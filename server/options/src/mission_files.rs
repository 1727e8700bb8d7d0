//! Reads a host's own missions.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use tallyho_platform::storage;
use tallyho_server_core::missions::Mission;
use tallyho_sim::choice::choose;

use crate::{MatchOptions, OptionsError, custom_content};

const MAX_FOLDER_MISSIONS: usize = 64;

/// Each call reads the files afresh, which is how a mission is reloaded.
impl MatchOptions {
    /// The built-in missions, those in `--mission-dir`, and last that in the file `--mission`. One
    /// replaces an earlier one of the same name.
    pub fn missions(&self) -> Result<Vec<Arc<Mission>>, OptionsError> {
        let mut missions = Mission::built_in().to_vec();
        let mut named: Vec<(String, PathBuf)> = Vec::new();
        let in_folder = self.folder_files()?.into_iter().map(|path| (path, true));
        for (path, is_in_folder) in
            in_folder.chain(self.missions.file().map(|path| (path.to_owned(), false)))
        {
            let mission = self.read_mission(&path)?;
            let name = mission.name().to_owned();
            if let Some((_, earlier)) =
                named.iter().find(|(other, _)| is_in_folder && *other == name)
            {
                let [one, other] = [earlier, &path].map(|path| path.display());
                return Err(OptionsError(format!(
                    "{one} and {other} both name the mission {name:?}; rename one"
                )));
            }
            missions.retain(|other| other.name() != name);
            missions.push(Arc::new(mission));
            named.push((name, path));
        }
        Ok(missions)
    }

    /// One of [`MatchOptions::missions`].
    pub fn mission_named(&self, name: &str) -> Result<Arc<Mission>, OptionsError> {
        let mut missions = self.missions()?;
        let index = choose(&missions, |mission| mission.name(), name);
        Ok(missions
            .swap_remove(index.map_err(|cause| OptionsError(format!("the mission {cause}")))?))
    }

    /// What `--mission` asks for. The folder is checked even without that.
    pub fn first_mission(&self) -> Result<Option<Arc<Mission>>, OptionsError> {
        match &self.missions.mission {
            Some(_) if self.missions.file().is_some() => Ok(self.missions()?.pop()),
            Some(name) => self.mission_named(name).map(Some),
            None if self.missions.mission_dir.is_some() => self.missions().map(|_| None),
            None => Ok(None),
        }
    }

    /// Reads one file, and checks it against these options' worlds and aircraft.
    pub fn read_mission(&self, path: &Path) -> Result<Mission, OptionsError> {
        let file = path.display().to_string();
        let bytes = storage::read_bytes(path)
            .map_err(|error| OptionsError(format!("cannot read the mission {file}: {error}")))?;
        let aircraft = custom_content::load_aircraft(self.aircraft_dir.as_deref())?;
        Mission::load(&file, &bytes, &self.landscape.worlds()?, &aircraft)
            .map_err(|error| OptionsError(error.to_string()))
    }

    fn folder_files(&self) -> Result<Vec<PathBuf>, OptionsError> {
        let Some(folder) = &self.missions.mission_dir else { return Ok(Vec::new()) };
        let name = folder.display();
        let paths = custom_content::toml_files(folder).map_err(|error| {
            OptionsError(format!("cannot read {name} (from --mission-dir): {error}"))
        })?;
        if paths.len() > MAX_FOLDER_MISSIONS {
            let count = paths.len();
            return Err(OptionsError(format!(
                "{name} has {count} missions, and may have at most {MAX_FOLDER_MISSIONS}"
            )));
        }
        Ok(paths)
    }
}
