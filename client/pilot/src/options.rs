//! The options for joining a server, from the API or from flags, and how they become a [`JoinPlan`].

use std::net::SocketAddr;
use std::path::PathBuf;
use std::sync::Arc;

use clap::Args;
use tallyho_platform::storage;
use tallyho_protocol::password;
use tallyho_sim::ids::Team;
use tallyho_sim::insignia::Insignia;
use tallyho_sim::object_kinds::Weapon;
use tallyho_sim::pilot_names::pilot_name;
use tallyho_transport::quic::Fingerprint;

use crate::error::Reason;
use crate::identity::{self, IdentityLock};
use crate::invitation::Invitation;
use crate::net::JoinPlan;
use crate::pins::Pins;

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
    special: Option<String>,
    insignia: Insignia,
}

/// Sets whether to join without a seat. A function and not a method, to keep it out of the
/// documented API.
pub fn spectating(options: Options, spectate: bool) -> Options {
    Options { spectate, ..options }
}

/// The same for the livery and the emblem.
pub fn painted(options: Options, insignia: Insignia) -> Options {
    Options { insignia, ..options }
}

impl Options {
    /// The server shortens the name to 24 characters, and adds a number if it looks like a name
    /// that is taken. A name with nothing visible in it becomes "Pilot".
    #[must_use]
    pub fn name(self, name: &str) -> Options {
        Options { name: name.to_owned(), ..self }
    }

    #[must_use]
    pub fn password(self, password: &str) -> Options {
        Options { password: password.to_owned(), ..self }
    }

    /// The name of an aircraft, such as "wasp". Joining fails if the server has no such aircraft.
    #[must_use]
    pub fn aircraft(self, name: &str) -> Options {
        Options { aircraft: Some(name.to_owned()), ..self }
    }

    /// The special weapon: "rockets", "cannon", "long-missiles", "torpedoes", "mines" or "smoke".
    /// Joining fails for any other name. A round that does not allow it gives another, or none.
    #[must_use]
    pub fn special(self, name: &str) -> Options {
        Options { special: Some(name.to_owned()), ..self }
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

    pub(crate) fn pin(&self, server: &Invitation, key: Fingerprint) -> Result<(), Reason> {
        let Some(address) = server.address() else { return Ok(()) };
        Ok(self.pins()?.set(address, key)?)
    }

    fn pins(&self) -> Result<Pins, Reason> {
        Ok(Pins::in_folder(&storage::data_dir(self.data_dir.as_deref())?))
    }

    /// Checks the options, and reads the pins and the pilot's key. `key_file` is relative to the
    /// data folder.
    pub(crate) fn plan(
        &self,
        invitation: &Invitation,
        addresses: Vec<SocketAddr>,
        key_file: &str,
    ) -> Result<(JoinPlan, IdentityLock), Reason> {
        let password = password(&self.password).map_err(Reason::BadOption)?;
        let name = if pilot_name(&self.name).is_some() { &self.name } else { "" };
        let special = self.special.as_deref().map(Weapon::special_named).transpose();
        let special =
            special.map_err(|cause| Reason::BadOption(format!("the special weapon {cause}")))?;
        let (expected, pins) = self.expected_key(invitation)?;
        let key_path = storage::data_dir(self.data_dir.as_deref())?.join(key_file);
        let (key, lock) = identity::load(&key_path)?;
        let plan = JoinPlan {
            label: invitation.label(),
            via: if let Invitation::Via { wanted, .. } = *invitation { Some(wanted) } else { None },
            password,
            aircraft: self.aircraft.clone(),
            team: self.team,
            spectate: self.spectate,
            special,
            insignia: self.insignia,
            key: Some(Arc::new(key)),
            expected,
            pins,
            ..JoinPlan::new(addresses, name)
        };
        Ok((plan, lock))
    }

    /// The key that the server must show, and the file of pins if the key comes from there. In
    /// order of trust, the key is the option's, the invitation's, a pin, or one announced on the
    /// network.
    fn expected_key(
        &self,
        invitation: &Invitation,
    ) -> Result<(Option<Fingerprint>, Option<PathBuf>), Reason> {
        let option = self.fingerprint.as_deref().map(str::parse::<Fingerprint>).transpose();
        let option = option.map_err(|cause| Reason::BadOption(cause.to_owned()))?;
        let pins = self.pins()?;
        if let Some(given) = option.or(invitation.fingerprint()) {
            return Ok((Some(given), None));
        }
        let Invitation::Server { address, announced_key, .. } = invitation else {
            return Ok((None, None));
        };
        Ok(match pins.get(address)? {
            Some(pinned) => (Some(pinned), Some(pins.path)),
            None => (*announced_key, None),
        })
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
    /// rockets, cannon, long-missiles, torpedoes, mines or smoke [default: rockets]
    #[arg(long, value_name = "WEAPON", value_parser = Weapon::special_named)]
    pub special: Option<Weapon>,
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
            special: self.special.map(|weapon| weapon.to_string()),
            ..Options::default()
        }
    }
}
