//! The flags for a match that others can join: its addresses, its limits and its rotation.

use std::net::{Ipv6Addr, SocketAddr};
use std::path::PathBuf;

use clap::Args;
use clap::builder::BoolishValueParser;
use serde::Serialize;
use tallyho_protocol::DEFAULT_PORT;
use tallyho_server_core::session::Rotation;
use tallyho_sim::ids::MAX_SEATS;

use crate::values::{self, Http, WEEK_SECONDS, whole_number};
use crate::{CommunityOptions, DirectoryOptions, WebOptions};

const MAX_THREADS: u16 = 64;
/// These are enough for every seat.
const MAX_DEFAULT_THREADS: usize = 8;

/// What `tallyho host` shares with the dedicated server.
#[derive(Args, Clone, Debug, Serialize)]
#[command(next_help_heading = "Network")]
pub struct NetworkOptions {
    /// The UDP address for pilots; port 0 picks a free one
    #[arg(long, env = "TALLYHO_BIND", default_value = "[::]:7667", value_name = "ADDR")]
    #[arg(value_parser = values::address)]
    pub bind: SocketAddr,

    /// The TCP address for the host's page and routes, or "off" [default: 127.0.0.1:7668; off in the game]
    #[arg(long, env = "TALLYHO_HTTP", value_name = "ADDR|off", value_parser = values::http)]
    pub http: Option<Http>,

    /// The most people at once; bots do not count
    #[arg(long, env = "TALLYHO_MAX_PILOTS", default_value = "32", value_name = "N")]
    #[arg(value_parser = whole_number(1..=MAX_SEATS as u16), allow_negative_numbers = true)]
    pub max_pilots: u16,

    /// The most people from one address
    #[arg(long, env = "TALLYHO_MAX_PER_IP", default_value = "8", value_name = "N")]
    #[arg(value_parser = whole_number(1..=u16::MAX), allow_negative_numbers = true)]
    pub max_per_ip: u16,

    /// Ask the router to forward the ports, so that friends on the internet can join
    #[arg(long, env = "TALLYHO_UPNP", value_parser = BoolishValueParser::new())]
    pub upnp: bool,

    /// The most people who watch without a seat
    #[arg(long, env = "TALLYHO_MAX_SPECTATORS", default_value = "16", value_name = "N")]
    #[arg(value_parser = whole_number(0..=MAX_SEATS as u16), allow_negative_numbers = true)]
    pub max_spectators: u16,

    /// A pilot who is away for this many seconds becomes a spectator; 0 for never
    #[arg(long, env = "TALLYHO_IDLE_SECONDS", default_value = "90", value_name = "N")]
    #[arg(value_parser = whole_number(0..=WEEK_SECONDS), allow_negative_numbers = true)]
    pub idle_seconds: u32,

    /// Threads for a crowd's connections and snapshots; 0 for one for every two cores, up to 8
    #[arg(long, env = "TALLYHO_THREADS", default_value = "0", value_name = "N")]
    #[arg(value_parser = whole_number(0..=MAX_THREADS), allow_negative_numbers = true)]
    pub threads: u16,

    /// What newcomers are told: up to 4 lines of 120 characters
    #[arg(long, env = "TALLYHO_WELCOME", value_name = "TEXT", value_parser = values::welcome)]
    pub welcome: Option<String>,

    /// Rounds to go through in turn, each as MODE/WORLD, MODE/WORLD/TIME or MODE/WORLD/TIME/WEATHER
    #[arg(long, env = "TALLYHO_ROTATION", value_name = "ROUND,...")]
    pub rotation: Option<Rotation>,

    /// A TOML file of settings; a flag or a variable beats it
    #[arg(long, env = "TALLYHO_CONFIG", value_name = "FILE")]
    #[serde(skip)]
    pub config: Option<PathBuf>,

    #[command(flatten)]
    #[serde(flatten)]
    pub browsers: Box<WebOptions>,

    #[command(flatten)]
    #[serde(flatten)]
    pub registration: Box<DirectoryOptions>,

    #[command(flatten)]
    #[serde(flatten)]
    pub community: Box<CommunityOptions>,
}

impl NetworkOptions {
    /// At least 1. The default leaves cores for the kernel's networking, and for a game that hosts.
    pub fn threads(&self) -> usize {
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        match self.threads {
            0 => (cores / 2).clamp(1, MAX_DEFAULT_THREADS),
            threads => threads.into(),
        }
    }
}

impl Default for NetworkOptions {
    fn default() -> Self {
        Self {
            bind: (Ipv6Addr::UNSPECIFIED, DEFAULT_PORT).into(),
            http: None,
            max_pilots: 32,
            max_per_ip: 8,
            upnp: false,
            max_spectators: 16,
            idle_seconds: 90,
            threads: 0,
            welcome: None,
            rotation: None,
            config: None,
            browsers: Box::default(),
            registration: Box::default(),
            community: Box::default(),
        }
    }
}
