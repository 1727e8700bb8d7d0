//! Runs a server inside the game's process. Even a solo match is joined through QUIC, so solo
//! and online play share all of their code.

use std::io::{self, Write};
use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::path::{Path, PathBuf};

use tallyho_pilot::Options;
use tallyho_pilot::pilot::identity_in;
use tallyho_server::Server;
use tallyho_server::server::{
    invitations, join_instructions, open_to_internet, server_handle, set_public, start,
};
use tallyho_server_options::{Http, ServerOptions, WebOptions};
use tallyho_transport::address::Address;

use crate::app::cli::Flags;
use crate::failure::Failure;
use crate::session::{
    Host, HostCommand, HostStatus, HostedMatch, Invitations, Joining, NetworkOptions, NewMatch,
};

/// The hosted server's data goes in this subfolder, so that a dedicated server can use the game's
/// data folder at the same time.
const FOLDER: &str = "hosted";

pub struct InProcessHost {
    flags: Flags,
    data_dir: PathBuf,
}

impl InProcessHost {
    pub fn new(flags: &Flags, data_dir: &Path) -> InProcessHost {
        InProcessHost { flags: flags.clone(), data_dir: data_dir.to_owned() }
    }

    fn print_join_instructions(&self, server: &Server) {
        // A benchmark's report must be alone on standard output.
        let mut out: Box<dyn Write> = if self.flags.benchmark.is_some() {
            Box::new(io::stderr())
        } else {
            Box::new(io::stdout())
        };
        out.write_all(join_instructions(server).as_bytes()).ok();
    }
}

impl Host for InProcessHost {
    fn start(&self, new: NewMatch) -> Result<Box<dyn HostedMatch>, Failure> {
        let is_solo = new.network.is_none();
        let network = new.network.unwrap_or_else(|| NetworkOptions {
            bind: (Ipv4Addr::LOCALHOST, 0).into(),
            max_pilots: 1,
            idle_seconds: 0,
            browsers: Box::new(WebOptions { web: Some(Http(None)), ..WebOptions::default() }),
            ..NetworkOptions::default()
        });
        let server = start(&ServerOptions {
            name: if is_solo {
                "Solo match".to_owned()
            } else {
                format!("{}'s match", new.host_name)
            },
            password: Some(new.password.to_owned()),
            data_dir: Some(self.data_dir.join(FOLDER)),
            no_lan: self.flags.no_lan || is_solo,
            game: new.game,
            network: NetworkOptions { http: network.http.or(Some(Http(None))), ..network },
            replays: self.flags.replays.clone(),
            is_in_game: true,
            hosting_pilot: if is_solo { None } else { Some(identity_in(&self.data_dir)?) },
            ..ServerOptions::default()
        });
        let server = server.map_err(|error| Failure::new(&error, error.exit_status()))?;
        if !is_solo {
            self.print_join_instructions(&server);
        }
        Ok(Box::new(InProcessMatch { server, is_solo }))
    }

    fn replay_folders(&self) -> [PathBuf; 2] {
        [self.data_dir.join(FOLDER), self.data_dir.clone()]
            .map(|folder| folder.join(tallyho_server::replays::FOLDER))
    }
}

struct InProcessMatch {
    server: Server,
    is_solo: bool,
}

impl HostedMatch for InProcessMatch {
    /// The game's own server is trusted directly, and never pinned.
    fn join(&mut self, options: Options) -> Joining {
        let bound = self.server.address();
        let ip: IpAddr =
            if bound.ip().is_unspecified() { Ipv4Addr::LOCALHOST.into() } else { bound.ip() };
        let address = Address::from(SocketAddr::new(ip, bound.port()));
        let pin_key = false;
        Joining::start(address.into(), options.fingerprint(&self.server.fingerprint()), pin_key)
    }

    fn status(&self) -> HostStatus {
        let status = server_handle(&self.server).status();
        HostStatus {
            fill: status.fill,
            bot_skill: status.bot_skill,
            time_of_day: status.time_of_day,
            weather: status.weather,
        }
    }

    fn command(&self, command: HostCommand) {
        if let Err(error) = server_handle(&self.server).order(command) {
            bevy::log::warn!("{error}");
        }
    }

    fn invitations(&self) -> Option<Invitations> {
        (!self.is_solo).then(|| invitations(&self.server))
    }

    fn open_to_internet(&self, open: bool) {
        open_to_internet(&self.server, open);
    }

    fn set_public(&self, is_public: bool) {
        set_public(&self.server, is_public);
    }
}
