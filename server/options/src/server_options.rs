//! All of a server's flags, and the settings for its room that follow from them.

use std::ffi::OsString;
use std::path::PathBuf;

use clap::builder::BoolishValueParser;
use clap::{Args, ValueHint};
use serde::Serialize;
use tallyho_protocol::password;
use tallyho_server_core::game::Rules;
use tallyho_server_core::session::{Limits, RoomSettings, Rotation};
use tallyho_sim::named_enum;
use tallyho_sim::terms::Contest;
use tallyho_sim::text::{MAX_NAME_CHARS, printable};

use crate::OptionsError;
use crate::values::{self, whole_number};
use crate::{MatchOptions, NetworkOptions, ReplayOptions};

const DEFAULT_NAME: &str = "Tallyho";

named_enum! {
    LogFormat {
        Text = "text",
        Json = "json",
    }
}

#[derive(Args, Clone, Debug, Serialize)]
pub struct ServerOptions {
    /// What pilots see the server called
    #[arg(long, env = "TALLYHO_NAME", default_value = DEFAULT_NAME, value_parser = values::name)]
    pub name: String,

    /// Let in only pilots who give this
    #[arg(long, env = "TALLYHO_PASSWORD", hide_env_values = true, value_parser = password)]
    pub password: Option<String>,

    /// Where the server keeps its key, bans, statistics and replays [default: the platform's usual folder]
    #[arg(long, env = "TALLYHO_DATA_DIR", value_name = "DIR", value_hint = ValueHint::DirPath, global = true)]
    pub data_dir: Option<PathBuf>,

    /// Never announce the match on the local network
    #[arg(long, env = "TALLYHO_NO_LAN", value_parser = BoolishValueParser::new())]
    pub no_lan: bool,

    /// text or json
    #[arg(long, env = "TALLYHO_LOG_FORMAT", default_value = "text", value_name = "FORMAT")]
    pub log_format: LogFormat,

    /// Report to the Agones sidecar of this pod, and stop when the match is empty again
    #[arg(long, env = "TALLYHO_AGONES", value_parser = BoolishValueParser::new())]
    pub agones: bool,

    /// The sidecar's HTTP port, which Agones sets by itself
    #[arg(long, env = "AGONES_SDK_HTTP_PORT", default_value = "9358", value_name = "PORT")]
    #[arg(value_parser = whole_number(1..=u16::MAX), allow_negative_numbers = true)]
    pub agones_port: u16,

    /// Not a flag: set when the server runs inside the game. Several games may share a data folder,
    /// so it is not locked, and an idle pilot, who may be the host, is never dropped.
    #[arg(skip)]
    #[serde(skip)]
    pub is_in_game: bool,

    /// Not a flag: the key of the pilot who hosts from inside the game, and so has no terminal.
    #[arg(skip)]
    #[serde(skip)]
    pub hosting_pilot: Option<[u8; 32]>,

    /// Not a flag: what these options were parsed from, so that they can be read again.
    #[arg(skip)]
    #[serde(skip)]
    pub flags: Option<Vec<OsString>>,

    #[command(flatten)]
    #[serde(flatten)]
    pub game: MatchOptions,

    #[command(flatten)]
    #[serde(flatten)]
    pub network: NetworkOptions,

    #[command(flatten)]
    #[serde(flatten)]
    pub replays: ReplayOptions,
}

impl Default for ServerOptions {
    fn default() -> Self {
        Self {
            name: DEFAULT_NAME.to_owned(),
            password: None,
            data_dir: None,
            no_lan: false,
            log_format: LogFormat::Text,
            agones: false,
            agones_port: 9358,
            is_in_game: false,
            hosting_pilot: None,
            flags: None,
            game: MatchOptions::default(),
            network: NetworkOptions::default(),
            replays: ReplayOptions::default(),
        }
    }
}

impl ServerOptions {
    /// Reads the folders of worlds and aircraft, but not the data folder, so nobody is banned or rated.
    pub fn settings(&self) -> Result<RoomSettings, OptionsError> {
        let network = &self.network;
        network.registration.check(network.upnp)?;
        let name = printable(&self.name, MAX_NAME_CHARS);
        let password = self.password.as_deref().map(password).transpose().map_err(OptionsError)?;
        let welcome = network.welcome.as_deref().unwrap_or_default();
        let worlds = self.game.landscape.worlds()?;
        let mut rotation = network.rotation.clone().unwrap_or_default();
        for entry in &mut rotation.0 {
            let checked = entry.resolve(&worlds);
            checked.map_err(|cause| OptionsError(format!("in --rotation, {cause}")))?;
        }
        let rules = self.first_round(&rotation)?;
        let mut modes = rotation.0.iter().filter_map(|entry| entry.mode).chain([rules.mode]);
        if network.community.best_of > 0
            && let Some(mode) = modes.find(|mode| mode.contest() != Contest::Teams)
        {
            let cause = format!(
                "--best-of needs modes with two teams, and {mode} is none; give --mode teams"
            );
            return Err(OptionsError(cause));
        }
        Ok(RoomSettings {
            name: if name.is_empty() { DEFAULT_NAME.to_owned() } else { name },
            password: password.filter(|password| !password.is_empty()),
            greeting: welcome.lines().map(str::to_owned).collect(),
            limits: Limits {
                max_pilots: network.max_pilots.into(),
                max_spectators: network.max_spectators.into(),
                max_per_address: network.max_per_ip.into(),
                idle_seconds: network.idle_seconds,
                disconnects_idle: !self.is_in_game,
            },
            rules,
            worlds,
            rotation,
            community: network.community.rules()?,
            access: Default::default(),
            ratings: Default::default(),
        })
    }

    /// The match options, overridden by whatever the rotation's first entry names.
    fn first_round(&self, rotation: &Rotation) -> Result<Rules, OptionsError> {
        let mut game = self.game.clone();
        if let Some(first) = rotation.0.first().cloned() {
            game.time_of_day = first.time_of_day.unwrap_or(game.time_of_day);
            game.weather = first.weather.unwrap_or(game.weather);
            game.landscape.world = first.world.unwrap_or(game.landscape.world);
        }
        let rules = game.rules()?;
        Ok(Rules {
            mode: rotation.0.first().and_then(|first| first.mode).unwrap_or(rules.mode),
            ..rules
        })
    }
}

#[cfg(test)]
mod tests {
    use crate::*;

    #[test]
    fn the_defaults_are_those_of_the_flags() {
        let parsed = ServerOptions { flags: None, ..ServerOptions::from_flags([""; 0]).unwrap() };
        assert_eq!(format!("{:?}", ServerOptions::default()), format!("{parsed:?}"));
    }
}
