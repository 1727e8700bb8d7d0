//! The flags of `tallyho-server directory`.

use std::net::SocketAddr;
use std::path::PathBuf;

use clap::Args;

use crate::values::{self, Http, whole_number};
use crate::web_options::{self, Proxies};
use crate::{LogFormat, WebOptions};

#[derive(Args, Clone, Debug)]
pub struct DirectoryServiceOptions {
    /// The UDP address for hosts and pilots
    #[arg(long, env = "TALLYHO_DIRECTORY_BIND", default_value = "[::]:7669", value_name = "ADDR")]
    #[arg(value_parser = values::address)]
    pub bind: SocketAddr,

    /// The TCP address for the list's page, browsers and the operator, or "off" [default: that of --bind]
    #[arg(long, env = "TALLYHO_DIRECTORY_HTTP", value_name = "ADDR|off", value_parser = values::http)]
    pub http: Option<Http>,

    /// Where the directory keeps its key, token and blocks [default: the platform's usual folder]
    #[arg(long, env = "TALLYHO_DATA_DIR", value_name = "DIR")]
    pub data_dir: Option<PathBuf>,

    /// The game's files for browsers [default: web/ beside this program]
    #[arg(long, env = "TALLYHO_WEB_DIR", value_name = "DIR")]
    web_dir: Option<PathBuf>,

    /// The address of the list's page, if a proxy is in front
    #[arg(long, env = "TALLYHO_DIRECTORY_WEB_URL", value_name = "URL", value_parser = web_options::url)]
    web_url: Option<String>,

    /// The proxies whose X-Forwarded-For is believed [default: with --web-url, any on this machine]
    #[arg(long, env = "TALLYHO_WEB_PROXY", value_name = "IP,...", value_parser = web_options::proxies)]
    web_proxy: Option<Proxies>,

    /// text or json
    #[arg(long, env = "TALLYHO_LOG_FORMAT", default_value = "text", value_name = "FORMAT")]
    pub log_format: LogFormat,

    #[command(flatten)]
    pub limits: DirectoryLimits,
}

#[derive(Args, Clone, Copy, Debug)]
#[command(next_help_heading = "Caps")]
pub struct DirectoryLimits {
    /// The most matches in all, listed or private
    #[arg(long, env = "TALLYHO_MAX_MATCHES", default_value = "20000", value_name = "N")]
    #[arg(value_parser = whole_number(1..=100_000usize), allow_negative_numbers = true)]
    pub max_matches: usize,

    /// The most matches from one address
    #[arg(long, env = "TALLYHO_MAX_MATCHES_PER_IP", default_value = "8", value_name = "N")]
    #[arg(value_parser = whole_number(1..=100_000usize), allow_negative_numbers = true)]
    pub max_matches_per_ip: usize,

    /// The most relayed pilots from one address
    #[arg(long, env = "TALLYHO_MAX_RELAYED_PER_IP", default_value = "16", value_name = "N")]
    #[arg(value_parser = whole_number(1..=10_000usize), allow_negative_numbers = true)]
    pub max_relayed_per_ip: usize,

    /// The most that is relayed for one pilot, in kbit/s each way
    #[arg(long, env = "TALLYHO_RELAY_KBPS", default_value = "300", value_name = "N")]
    #[arg(value_parser = whole_number(100..=10_000u32), allow_negative_numbers = true)]
    pub relay_kbps: u32,

    /// The most that the relay sends in all, in Mbit/s; 0 for no relay
    #[arg(long, env = "TALLYHO_RELAY_TOTAL_MBPS", default_value = "100", value_name = "N")]
    #[arg(value_parser = whole_number(0..=10_000u32), allow_negative_numbers = true)]
    pub relay_total_mbps: u32,
}

impl DirectoryServiceOptions {
    pub fn browsers(&self) -> WebOptions {
        WebOptions {
            web: self.http,
            web_dir: self.web_dir.clone(),
            web_url: self.web_url.clone(),
            web_proxy: self.web_proxy.clone(),
        }
    }
}

impl DirectoryLimits {
    /// Each relayed pilot has their whole cap set aside, in both directions. So the total holds
    /// without anyone who is already flying losing a packet to it.
    pub fn max_relayed(&self) -> usize {
        (self.relay_total_mbps * 1000 / (2 * self.relay_kbps)) as usize
    }
}
