//! Who gives a command, and what that allows.

use std::fmt;

use tallyho_sim::events::Role;

pub(crate) enum Issuer {
    Terminal,
    /// The host's page, `tallyho-server admin`, or a script.
    Token,
    Signal,
    /// From the game's chat or scoreboard.
    Pilot {
        name: String,
        identity: [u8; 32],
        role: Role,
    },
}

/// The least that it takes to give a command.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub(super) enum Rank {
    Nobody,
    Moderator,
    Admin,
    Host,
}

impl Rank {
    pub fn of(role: Option<Role>) -> Rank {
        match role {
            None | Some(Role::Member) => Rank::Nobody,
            Some(Role::Moderator) => Rank::Moderator,
            Some(Role::Admin) => Rank::Admin,
        }
    }
}

impl fmt::Display for Rank {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(["pilot", "moderator", "admin", "host"][*self as usize])
    }
}

impl Issuer {
    pub(super) fn rank(&self) -> Rank {
        match *self {
            Issuer::Pilot { role, .. } => Rank::of(Some(role)),
            Issuer::Terminal | Issuer::Token | Issuer::Signal => Rank::Host,
        }
    }

    pub(super) fn identity(&self) -> Option<[u8; 32]> {
        if let Issuer::Pilot { identity, .. } = *self { Some(identity) } else { None }
    }

    /// As a ban records it. The host is nameless.
    pub(super) fn name(&self) -> &str {
        if let Issuer::Pilot { name, .. } = self { name } else { "" }
    }
}

impl fmt::Display for Issuer {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Issuer::Terminal => out.write_str("the terminal"),
            Issuer::Token => out.write_str("the token"),
            Issuer::Signal => out.write_str("SIGHUP"),
            Issuer::Pilot { name, role, .. } => write!(out, "{name} ({role})"),
        }
    }
}
