//! Asks a router to forward ports by UPnP.

use std::net::IpAddr;
use std::net::SocketAddr;
use std::time::Duration;

use igd_next::PortMappingProtocol::{TCP, UDP};
use igd_next::{
    AddPortError, Gateway, GetExternalIpError, PortMappingProtocol, RequestError, SearchOptions,
};

use super::error::{ForwardError, require_public};
use super::router::{LEASE_SECONDS, Transport, warn_of_rule_left};
use super::wan_service;

/// A router has three seconds to answer the search, and its description must then be fetched.
const SEARCH_TIMEOUT: Duration = Duration::from_secs(5);

pub(super) struct UpnpRouter {
    local: IpAddr,
    gateway: Option<Gateway>,
    /// The rule that this server has added for each [`Transport`].
    rules: [Option<(PortMappingProtocol, u16)>; 2],
}

impl UpnpRouter {
    pub fn new(local: IpAddr) -> UpnpRouter {
        UpnpRouter { local, gateway: None, rules: [None; 2] }
    }

    pub fn search(&mut self) {
        let mut options = SearchOptions::default();
        options.bind_addr = (self.local, 0).into();
        options.timeout = Some(SEARCH_TIMEOUT);
        match igd_next::search_gateway(options) {
            Ok(gateway) => self.gateway = Some(wan_service::connected(gateway)),
            Err(error) => tracing::debug!("no router found: {:?}", error.to_string()),
        }
    }

    pub fn forward(&mut self, transport: Transport, port: u16) -> Result<SocketAddr, ForwardError> {
        let gateway = self.gateway.as_ref().ok_or(ForwardError::NoRouter)?;
        let public = match gateway.get_external_ip() {
            Ok(IpAddr::V4(ip)) => require_public(ip)?,
            Err(GetExternalIpError::ActionNotAuthorized) => return Err(ForwardError::Refused),
            Err(GetExternalIpError::RequestError(error)) if is_unreachable(&error) => {
                return Err(ForwardError::NoRouter);
            }
            _ => return Err(ForwardError::NoPublicAddress),
        };
        let protocol = match transport {
            Transport::Udp => UDP,
            Transport::Tcp => TCP,
        };
        let to = (self.local, port).into();
        let add = |seconds| gateway.add_port(protocol, port, to, seconds, "Tallyho");
        let added = match add(LEASE_SECONDS) {
            Err(AddPortError::OnlyPermanentLeasesSupported) => add(0),
            added => added,
        };
        match added {
            Ok(()) => {
                self.rules[transport as usize] = Some((protocol, port));
                Ok((public, port).into())
            }
            Err(AddPortError::PortInUse) => {
                // The rule belongs to another machine, so this server must not remove it.
                self.rules[transport as usize] = None;
                Err(ForwardError::PortTaken)
            }
            Err(AddPortError::RequestError(error)) if is_unreachable(&error) => {
                Err(ForwardError::NoRouter)
            }
            Err(_) => Err(ForwardError::Refused),
        }
    }

    pub fn remove_rules(self) {
        let Some(gateway) = self.gateway else { return };
        for (protocol, port) in self.rules.into_iter().flatten() {
            if gateway.remove_port(protocol, port).is_err() {
                warn_of_rule_left(protocol, port);
            }
        }
    }
}

fn is_unreachable(error: &RequestError) -> bool {
    matches!(error, RequestError::AttoHttpError(_) | RequestError::IoError(_))
}
