//! The flags' defaults, for a program that sets options itself. No variable is read.

use std::net::Ipv6Addr;

use tallyho_protocol::DEFAULT_PORT;
use tallyho_server_core::game::Mode;
use tallyho_sim::bots::Skill;
use tallyho_sim::world::TimeOfDay;

use super::{
    DEFAULT_NAME, LandscapeOptions, MatchOptions, NetworkOptions, ReplayOptions, ServerOptions,
};
use crate::log::LogFormat;

impl Default for LandscapeOptions {
    fn default() -> Self {
        Self { world: "archipelago".to_owned(), seed: None, ruggedness: 1.0, world_dir: None }
    }
}

impl Default for MatchOptions {
    fn default() -> Self {
        Self {
            mode: Mode::Ffa,
            time_of_day: TimeOfDay::Noon,
            fill: None,
            bot_skill: Skill::Adaptive,
            round_seconds: None,
            score_limit: None,
            arena_km: None,
            friendly_fire: false,
            people_vs_bots: false,
            aircraft_dir: None,
            landscape: LandscapeOptions::default(),
        }
    }
}

impl Default for NetworkOptions {
    fn default() -> Self {
        let bind = (Ipv6Addr::UNSPECIFIED, DEFAULT_PORT).into();
        Self {
            bind,
            http: None,
            max_pilots: 32,
            max_per_ip: 8,
            upnp: false,
            max_spectators: 16,
            idle_seconds: 90,
            welcome: None,
            rotation: None,
            config: None,
        }
    }
}

impl Default for ReplayOptions {
    fn default() -> Self {
        Self { no_record: false, replay_mb: 500 }
    }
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
            game: MatchOptions::default(),
            network: NetworkOptions::default(),
            replays: ReplayOptions::default(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_defaults_are_those_of_the_flags() {
        let parsed = ServerOptions::from_flags([""; 0]).unwrap();
        assert_eq!(format!("{:?}", ServerOptions::default()), format!("{parsed:?}"));
    }
}
