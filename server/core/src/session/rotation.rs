//! The rounds that a host has laid down, written `MODE/WORLD[/TIME],...`.

use std::fmt;
use std::str::FromStr;

use tallyho_sim::named::choose;
use tallyho_sim::world::{TimeOfDay, World};

use crate::game::Mode;

const MAX_FIXTURES: usize = 256;

/// One round. What it leaves out stays as it was.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct RotationEntry {
    pub mode: Option<Mode>,
    pub world: Option<String>,
    pub time_of_day: Option<TimeOfDay>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Rotation(pub Vec<RotationEntry>);

impl RotationEntry {
    /// A word that is no mode and no time is taken for a world, so this finds any mistyped one.
    pub fn check(&self, worlds: &[World]) -> Result<(), String> {
        let Some(word) = &self.world else { return Ok(()) };
        let mut names = Vec::from_iter(worlds.iter().map(|world| world.name.as_str()));
        names.extend(Mode::ALL.iter().map(|mode| mode.name()).filter(|_| self.mode.is_none()));
        choose(&names, |name| name, word).map(drop)
    }
}

impl FromStr for RotationEntry {
    type Err = String;

    fn from_str(text: &str) -> Result<RotationEntry, String> {
        let mut fixture = RotationEntry::default();
        for word in text.split(['/', ':']).map(str::trim).filter(|word| !word.is_empty()) {
            match (word.parse(), word.parse(), &fixture) {
                (Ok(mode), _, RotationEntry { mode: None, .. }) => fixture.mode = Some(mode),
                (_, Ok(time), RotationEntry { time_of_day: None, .. }) => {
                    fixture.time_of_day = Some(time)
                }
                (.., RotationEntry { world: None, .. }) => {
                    fixture.world = Some(word.to_lowercase())
                }
                (.., RotationEntry { mode, world: Some(first), .. }) => {
                    let slip = match mode {
                        None => first.parse::<Mode>().err(),
                        Some(_) => word.parse::<TimeOfDay>().err(),
                    };
                    let slip = slip.map(|cause| format!("; {cause}")).unwrap_or_default();
                    return Err(format!("write a round as MODE/WORLD or MODE/WORLD/TIME{slip}"));
                }
            }
        }
        Ok(fixture)
    }
}

impl FromStr for Rotation {
    type Err = String;

    fn from_str(text: &str) -> Result<Rotation, String> {
        let fixtures = text.split(',').filter(|one| !one.trim().is_empty()).map(str::parse);
        let fixtures: Vec<_> = fixtures.collect::<Result<_, _>>()?;
        if fixtures.len() > MAX_FIXTURES {
            return Err(format!("a rotation has at most {MAX_FIXTURES} rounds"));
        }
        Ok(Rotation(fixtures))
    }
}

impl fmt::Display for RotationEntry {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let words = [
            self.mode.map(Mode::name),
            self.world.as_deref(),
            self.time_of_day.map(TimeOfDay::name),
        ];
        out.write_str(&Vec::from_iter(words.into_iter().flatten()).join("/"))
    }
}

impl serde::Serialize for Rotation {
    fn serialize<S: serde::Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        out.collect_seq(self.0.iter().map(ToString::to_string))
    }
}
