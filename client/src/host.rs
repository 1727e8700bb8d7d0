//! Runs a server inside the game. No other module names the server, and even a solo match is
//! joined through QUIC, so there is one path for everything.

use std::io::{self, Write};
use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::path::{Path, PathBuf};

use tallyho_server::Server;
pub use tallyho_server::map::draw_map;
use tallyho_server::net::ServerHandle;
use tallyho_server::options::{Http, ServerOptions, with_file};
pub use tallyho_server::options::{MatchOptions, NetworkOptions, ReplayOptions};
pub use tallyho_server::public_address::{Internet, Reach};
use tallyho_server::server::{directions, handle_of_server, open_to_internet, reach, start};
pub use tallyho_server_core::session::HostCommand;

use crate::cli::Flags;
use crate::failure::Failure;

/// Under the game's data folder, so that a dedicated server can have that itself.
const FOLDER: &str = "hosted";

/// Parses the command line over any `--config` file. The game keeps its own name and data folder.
pub fn configure(command: clap::Command) -> Result<clap::ArgMatches, Failure> {
    let given = with_file(command, std::env::args_os().collect(), &["name", "data_dir"]);
    Ok(given
        .map_err(|error| Failure::new(&error, error.exit_status()))?
        .unwrap_or_else(|error| error.exit()))
}

/// The game's own, and that of a dedicated server on the same data folder.
pub fn replay_folders(data_dir: &Path) -> [PathBuf; 2] {
    [data_dir.join(FOLDER), data_dir.to_owned()]
        .map(|folder| folder.join(tallyho_server::replays::FOLDER))
}

/// Dropping it ends the match for everyone.
pub struct Hosted {
    server: Server,
    is_solo: bool,
}

impl Hosted {
    /// Without `network`, the match is for this machine's own pilot alone.
    pub fn start(
        [host, password]: [&str; 2],
        game: &MatchOptions,
        network: Option<&NetworkOptions>,
        flags: &Flags,
        data_dir: &Path,
    ) -> Result<Hosted, Failure> {
        let solo = NetworkOptions {
            bind: (Ipv4Addr::LOCALHOST, 0).into(),
            max_pilots: 1,
            idle_seconds: 0,
            ..NetworkOptions::default()
        };
        let (chosen, is_solo) = (network.cloned().unwrap_or(solo), network.is_none());
        let server = start(&ServerOptions {
            name: if is_solo { "Solo match".to_owned() } else { format!("{host}'s match") },
            password: Some(password.to_owned()),
            data_dir: Some(data_dir.join(FOLDER)),
            no_lan: flags.no_lan || is_solo,
            game: game.clone(),
            network: NetworkOptions { http: chosen.http.or(Some(Http(None))), ..chosen },
            replays: flags.replays.clone(),
            is_in_game: true,
            ..ServerOptions::default()
        });
        let server = server.map_err(|error| Failure::new(&error, error.exit_status()))?;
        if !is_solo {
            // A benchmark's report must be alone on standard output.
            let mut out: Box<dyn Write> = if flags.benchmark.is_some() {
                Box::new(io::stderr())
            } else {
                Box::new(io::stdout())
            };
            out.write_all(directions(&server).as_bytes()).ok();
        }
        Ok(Hosted { server, is_solo })
    }

    /// Where this machine reaches it.
    pub fn address(&self) -> SocketAddr {
        let bound = self.server.address();
        let ip: IpAddr =
            if bound.ip().is_unspecified() { Ipv4Addr::LOCALHOST.into() } else { bound.ip() };
        (ip, bound.port()).into()
    }

    pub fn fingerprint(&self) -> String {
        self.server.fingerprint()
    }

    pub fn remote(&self) -> &ServerHandle {
        handle_of_server(&self.server)
    }

    pub fn order(&self, order: HostCommand) {
        if let Err(error) = self.remote().order(order) {
            bevy::log::warn!("{error}");
        }
    }

    /// How friends get in, unless the match is solo.
    pub fn reach(&self) -> Option<Reach> {
        (!self.is_solo).then(|| reach(&self.server))
    }

    pub fn open_to_internet(&self, open: bool) {
        open_to_internet(&self.server, open);
    }
}
