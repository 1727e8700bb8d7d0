//! Runs a server inside the game. No other module names the server, and even a solo match is
//! joined through QUIC, so there is one path for everything.

use std::io::{self, Write};
use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::path::Path;

use tallyho_server::Server;
use tallyho_server::internal::{Http, ServerOptions, directions, start};
pub use tallyho_server::internal::{MatchOptions, NetworkOptions};

use crate::cli::Flags;
use crate::failure::Failure;

/// Dropping it ends the match for everyone.
pub struct Hosted(Server);

impl Hosted {
    /// Without `network`, the match is for this machine's own pilot alone.
    pub fn start(
        flags: &Flags,
        game: &MatchOptions,
        network: Option<&NetworkOptions>,
        data_dir: &Path,
    ) -> Result<Hosted, Failure> {
        let solo = NetworkOptions {
            bind: (Ipv4Addr::LOCALHOST, 0).into(),
            http: None,
            max_pilots: 1,
            max_per_ip: 1,
            upnp: false,
        };
        let chosen = network.cloned().unwrap_or(solo);
        let server = start(&ServerOptions {
            name: if network.is_some() {
                format!("{}'s match", flags.pilot.name)
            } else {
                "Solo match".to_owned()
            },
            password: flags.pilot.password.clone(),
            data_dir: Some(data_dir.join("hosted")),
            no_lan: flags.no_lan || network.is_none(),
            game: game.clone(),
            network: NetworkOptions { http: chosen.http.or(Some(Http(None))), ..chosen },
        });
        let server = server.map_err(|error| Failure::new(&error, error.exit_status()))?;
        if network.is_some() {
            // A benchmark's report must be alone on standard output.
            let mut out: Box<dyn Write> = if flags.benchmark.is_some() {
                Box::new(io::stderr())
            } else {
                Box::new(io::stdout())
            };
            out.write_all(directions(&server).as_bytes()).ok();
        }
        Ok(Hosted(server))
    }

    /// Where this machine reaches it.
    pub fn address(&self) -> SocketAddr {
        let bound = self.0.address();
        let ip: IpAddr =
            if bound.ip().is_unspecified() { Ipv4Addr::LOCALHOST.into() } else { bound.ip() };
        (ip, bound.port()).into()
    }

    pub fn fingerprint(&self) -> String {
        self.0.fingerprint()
    }
}
