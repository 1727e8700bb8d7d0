//! Parses and prints the host's list of rounds, which is written `MODE/WORLD/TIME/WEATHER,...`.

use std::fmt;
use std::str::FromStr;

use tallyho_sim::choice::choose;
use tallyho_sim::weather::Weather;
use tallyho_sim::world::{TimeOfDay, World};

use crate::game::Mode;

const MAX_ROUNDS: usize = 256;

/// One round. Whatever is `None` stays as it was in the round before.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct RotationEntry {
    pub mode: Option<Mode>,
    pub world: Option<String>,
    pub time_of_day: Option<TimeOfDay>,
    pub weather: Option<Weather>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Rotation(pub Vec<RotationEntry>);

impl RotationEntry {
    /// Checks that the world exists. The parser takes any word that is no mode, time or weather
    /// for a world, so this catches a mistyped mode too, and the error suggests modes if there is none.
    ///
    /// A host's world may have the name of a weather. An entry that names no other world means that one.
    pub fn resolve(&mut self, worlds: &[World]) -> Result<(), String> {
        let is_world = |weather: &mut Weather| {
            worlds.iter().any(|world| world.name.eq_ignore_ascii_case(weather.name()))
        };
        if self.world.is_none() {
            self.world = self.weather.take_if(is_world).map(|weather| weather.to_string());
        }
        let Some(word) = &self.world else { return Ok(()) };
        let mut names = Vec::from_iter(worlds.iter().map(|world| world.name.as_str()));
        if self.mode.is_none() {
            names.extend(Mode::NAMES);
        }
        choose(&names, |name| name, word).map(drop)
    }
}

impl FromStr for RotationEntry {
    type Err = String;

    fn from_str(text: &str) -> Result<RotationEntry, String> {
        let mut entry = RotationEntry::default();
        for word in text.split(['/', ':']).map(str::trim).filter(|word| !word.is_empty()) {
            if entry.mode.is_none()
                && let Ok(mode) = word.parse()
            {
                entry.mode = Some(mode);
            } else if entry.time_of_day.is_none()
                && let Ok(time) = word.parse()
            {
                entry.time_of_day = Some(time);
            } else if (entry.weather.is_none() || entry.world.is_none())
                && let Ok(weather) = word.parse()
            {
                // Of two such words, the first is the world's name.
                let first = entry.weather.replace(weather).map(|first| first.to_string());
                entry.world = entry.world.or(first);
            } else if let Some(world) = &entry.world {
                return Err(two_worlds_error(&entry, world, word));
            } else {
                entry.world = Some(word.to_lowercase());
            }
        }
        Ok(entry)
    }
}

/// Two words of an entry were both taken for its world. If it has no mode, the first is probably a
/// mistyped mode. Otherwise the second is probably a mistyped time or, after a time, weather.
fn two_worlds_error(entry: &RotationEntry, first: &str, second: &str) -> String {
    let cause = match entry.mode {
        None => first.parse::<Mode>().err(),
        Some(_) if entry.time_of_day.is_some() => second.parse::<Weather>().err(),
        Some(_) => second.parse::<TimeOfDay>().err(),
    };
    let hint = cause.map(|cause| format!("; {cause}")).unwrap_or_default();
    format!("write a round as MODE/WORLD, MODE/WORLD/TIME or MODE/WORLD/TIME/WEATHER{hint}")
}

impl FromStr for Rotation {
    type Err = String;

    fn from_str(text: &str) -> Result<Rotation, String> {
        let parts = text.split(',').filter(|part| !part.trim().is_empty());
        let entries: Vec<RotationEntry> = parts.map(str::parse).collect::<Result<_, _>>()?;
        if entries.len() > MAX_ROUNDS {
            return Err(format!("a rotation has at most {MAX_ROUNDS} rounds"));
        }
        Ok(Rotation(entries))
    }
}

impl fmt::Display for RotationEntry {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let words = [
            self.mode.map(Mode::name),
            self.world.as_deref(),
            self.time_of_day.map(TimeOfDay::name),
            self.weather.map(Weather::name),
        ];
        out.write_str(&Vec::from_iter(words.into_iter().flatten()).join("/"))
    }
}

impl serde::Serialize for Rotation {
    fn serialize<S: serde::Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        out.collect_seq(self.0.iter().map(ToString::to_string))
    }
}
