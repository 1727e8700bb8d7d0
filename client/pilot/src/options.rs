//! How a pilot joins, and what that comes to once the disk has been asked.

use std::fs::File;
use std::net::SocketAddr;
use std::path::PathBuf;
use std::sync::Arc;

use clap::Args;
use tallyho_platform::storage;
use tallyho_protocol::{CloseReason, password};
use tallyho_sim::ids::Team;
use tallyho_sim::names::pilot_name;
use tallyho_transport::quic::Fingerprint;

use crate::address::Address;
use crate::error::Reason;
use crate::invitation::Invitation;
use crate::net::Plan;
use crate::store::{self, Pins};

/// How to join a server. By default the pilot is called "Pilot" and gives no password.
#[derive(Clone, Debug, Default)]
pub struct Options {
    name: String,
    password: String,
    data_dir: Option<PathBuf>,
    fingerprint: Option<String>,
    aircraft: Option<String>,
    team: Option<Team>,
    spectate: bool,
}

/// Joins without a seat, if `spectate` is set.
pub fn spectating(options: Options, spectate: bool) -> Options {
    Options { spectate, ..options }
}

impl Options {
    /// The server shortens it to 24 characters, and adds a number if it looks like one that is
    /// taken. Joining fails if it has characters, but none that is visible.
    #[must_use]
    pub fn name(self, name: &str) -> Options {
        Options { name: name.to_owned(), ..self }
    }

    #[must_use]
    pub fn password(self, password: &str) -> Options {
        Options { password: password.to_owned(), ..self }
    }

    /// By name, such as "wasp". Joining fails if the server has no such aircraft.
    #[must_use]
    pub fn aircraft(self, name: &str) -> Options {
        Options { aircraft: Some(name.to_owned()), ..self }
    }

    /// Where the pilot's identity and the servers' keys are kept, instead of the usual folder.
    #[must_use]
    pub fn data_dir(self, folder: impl Into<PathBuf>) -> Options {
        Options { data_dir: Some(folder.into()), ..self }
    }

    /// Accepts only the server with this key (64 hex digits), and pins it in place of any other.
    /// It overrides the key in an invitation.
    #[must_use]
    pub fn fingerprint(self, fingerprint: &str) -> Options {
        Options { fingerprint: Some(fingerprint.to_owned()), ..self }
    }

    pub(crate) fn pin(&self, server: &Address, key: Fingerprint) -> Result<(), Reason> {
        Ok(self.pins()?.set(server, key)?)
    }

    fn pins(&self) -> Result<Pins, Reason> {
        Ok(Pins::under(&storage::data_dir(self.data_dir.as_deref())?))
    }

    /// `key_file` is under the data folder. Its identity is this program's while the lock is kept.
    pub(crate) fn plan(
        &self,
        invitation: &Invitation,
        addresses: Vec<SocketAddr>,
        key_file: &str,
    ) -> Result<(Plan, Option<File>), Reason> {
        let password = password(&self.password).map_err(Reason::Options)?;
        if pilot_name(&self.name).is_none() {
            return Err(Reason::Options(CloseReason::BlankName.words().to_owned()));
        }
        let given = self.fingerprint.as_deref().map(str::parse::<Fingerprint>).transpose();
        let given = given.map_err(|cause| Reason::Options(cause.to_owned()))?;
        let (server, pins) = (invitation.address(), self.pins()?);
        let (expected, pins) = match given.or(invitation.fingerprint()) {
            Some(given) => (Some(given), None),
            None => match pins.get(server)? {
                Some(pinned) => (Some(pinned), Some(pins.path)),
                None => (invitation.heard(), None),
            },
        };
        let (key, lock) =
            store::identity(&storage::data_dir(self.data_dir.as_deref())?.join(key_file))?;
        let plan = Plan::new(addresses, &self.name);
        let (label, key) = (server.to_string(), Some(Arc::new(key)));
        let (aircraft, team, spectate) = (self.aircraft.clone(), self.team, self.spectate);
        Ok((Plan { label, password, aircraft, team, spectate, key, expected, pins, ..plan }, lock))
    }
}

/// The flags that `tallyho` and `tallyho-pilot` share.
#[derive(Args, Clone, Debug)]
pub struct JoinFlags {
    /// Your call sign
    #[arg(long, default_value = "Pilot")]
    pub name: String,

    /// kestrel, wasp, bison, lance, skiff, or one of the server's own [default: by world]
    #[arg(long, value_name = "NAME")]
    pub aircraft: Option<String>,
    /// blue or orange, in a mode with two teams [default: whichever is short]
    #[arg(long)]
    pub team: Option<Team>,
    /// The server's password
    #[arg(long, env = "TALLYHO_PASSWORD", hide_env_values = true, value_parser = password)]
    pub password: Option<String>,

    /// Where keys are kept [default: the platform's usual folder]
    #[arg(long, env = "TALLYHO_DATA_DIR", value_name = "DIR")]
    pub data_dir: Option<PathBuf>,
}

impl JoinFlags {
    pub fn options(&self, fingerprint: Option<Fingerprint>) -> Options {
        Options {
            name: self.name.clone(),
            password: self.password.clone().unwrap_or_default(),
            data_dir: self.data_dir.clone(),
            fingerprint: fingerprint.map(String::from),
            aircraft: self.aircraft.clone(),
            team: self.team,
            spectate: false,
        }
    }
}
