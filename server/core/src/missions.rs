//! Missions as data. `docs/missions.md` describes the file.
//!
//! A file is parsed into a [`Script`]. `check` then tests its limits and names, `endings` tests that
//! every objective can end, and [`Layout`] finds its places on the land. The mode `mission` runs it.

mod check;
mod endings;
mod features;
mod layout;
mod objective;
mod routes;
mod script;
#[cfg(test)]
mod tests;
mod words;

use std::sync::{Arc, LazyLock};

pub(crate) use layout::Layout;
pub(crate) use objective::{Aim, ObjectiveSpec};
pub(crate) use script::{Effects, GroupSpec, Script, SquadronSpec, Stage, TargetSpec, When};
use tallyho_sim::aircraft::AircraftType;
use tallyho_sim::choice::choose;
use tallyho_sim::data_file::{self, DataError, FieldError};
use tallyho_sim::random::Seed;
use tallyho_sim::terms::MissionKind;
use tallyho_sim::terrain::{Landscape, Terrain};
use tallyho_sim::world::World;
pub(crate) use words::Name;

pub const MAX_FILE_BYTES: usize = 64 << 10;

/// Always in the built-in worlds, whatever a host has put in their place.
static BUILT_IN: LazyLock<Vec<Arc<Mission>>> = LazyLock::new(|| {
    let worlds = World::built_in();
    let kinds = [
        (MissionKind::Lesson, tallyho_assets::LESSONS),
        (MissionKind::Campaign, tallyho_assets::CAMPAIGN),
        (MissionKind::Race, tallyho_assets::RACES),
    ];
    let files =
        kinds.into_iter().flat_map(|(kind, files)| files.iter().map(move |file| (kind, file)));
    let parse = |(kind, (file, text)): (MissionKind, &tallyho_assets::File)| {
        let mission = Mission::parse(file, text, &worlds).unwrap_or_else(|error| panic!("{error}"));
        Arc::new(Mission { kind, ..mission })
    };
    files.map(parse).collect()
});

#[derive(Debug)]
pub struct Mission {
    pub kind: MissionKind,
    pub landscape: Landscape,
    /// The file, as it was written.
    pub text: String,
    pub(crate) script: Script,
}

impl PartialEq for Mission {
    fn eq(&self, other: &Mission) -> bool {
        self.text == other.text && self.landscape == other.landscape
    }
}

impl Mission {
    /// The lessons, the campaign and the races, each in order.
    pub fn built_in() -> &'static [Arc<Mission>] {
        &BUILT_IN
    }

    pub fn of_kind(kind: MissionKind) -> impl Iterator<Item = &'static Arc<Mission>> {
        BUILT_IN.iter().filter(move |mission| mission.kind == kind)
    }

    /// What the mode `mission` flies if no mission is named.
    pub fn first() -> &'static Arc<Mission> {
        Mission::of_kind(MissionKind::Campaign).next().expect("the campaign has missions")
    }

    /// Reads a host's file, and makes every check. That generates some of its land, which takes a
    /// fraction of a second. `file` is the name to give in errors.
    pub fn load(
        file: &str,
        bytes: &[u8],
        worlds: &[World],
        aircraft: &[AircraftType],
    ) -> Result<Mission, DataError> {
        if bytes.len() > MAX_FILE_BYTES {
            let cause = format!("a mission has at most {} KiB", MAX_FILE_BYTES >> 10);
            return Err(DataError::at(file, bytes, MAX_FILE_BYTES, &cause));
        }
        let text = data_file::decode_utf8(file, bytes)?;
        let mission = Mission::parse(file, text, worlds)?;
        let terrain = Terrain::new(mission.landscape.clone());
        check::aircraft_names(&mission.script, aircraft)
            .and_then(|()| Layout::survey(&mission.script, &terrain))
            .map_err(|error| data_file::locate(file, text, &error))?;
        Ok(mission)
    }

    fn parse(file: &str, text: &str, worlds: &[World]) -> Result<Mission, DataError> {
        let script: Script = data_file::parse(file, text)?;
        let index = choose(worlds, |world| &world.name, &script.world).map_err(|cause| {
            data_file::locate(file, text, &FieldError { key: "world".to_owned(), cause })
        })?;
        let landscape = Landscape::new(worlds[index].clone(), Seed(script.seed), script.ruggedness);
        Ok(Mission { kind: MissionKind::Custom, landscape, text: text.to_owned(), script })
    }

    /// As a host types it.
    pub fn name(&self) -> &str {
        &self.script.name
    }

    pub fn title(&self) -> &str {
        &self.script.title
    }

    /// One line, for a list.
    pub fn about(&self) -> &str {
        &self.script.about
    }

    /// The built-in mission that comes after this one. The school leads on to the campaign.
    pub fn next(&self) -> Option<&'static Arc<Mission>> {
        let index = BUILT_IN.iter().position(|mission| **mission == *self)?;
        BUILT_IN
            .get(index + 1)
            .filter(|next| next.kind == self.kind || self.kind == MissionKind::Lesson)
    }
}
