//! The home router, which is asked by UPnP first, and then by PCP or NAT-PMP. Every request may block.

use std::net::SocketAddr;

use super::error::ForwardError;
use super::pcp::PcpRouter;
use super::upnp::UpnpRouter;
use crate::public_address::gateway_of;

pub(super) const LEASE_SECONDS: u32 = 900;

#[derive(Clone, Copy)]
pub(super) enum Transport {
    /// For pilots.
    Udp,
    /// For browsers.
    Tcp,
}

pub(super) struct Router {
    /// The server's address on the router's network.
    local: SocketAddr,
    upnp: UpnpRouter,
    pcp: Option<PcpRouter>,
}

impl Router {
    /// Sends nothing yet.
    pub fn new(local: SocketAddr) -> Result<Router, ForwardError> {
        if local.ip().is_loopback() || local.is_ipv6() {
            return Err(ForwardError::NoNetwork);
        }
        Ok(Router { local, upnp: UpnpRouter::new(local.ip()), pcp: None })
    }

    pub fn local_address(&self) -> SocketAddr {
        self.local
    }

    pub fn search(&mut self) {
        self.upnp.search();
        let gateway = gateway_of(self.local.ip());
        // The same router must be asked by the same client, which can prove that a rule is its own.
        if self.pcp.as_ref().map(PcpRouter::gateway) != gateway {
            self.pcp = gateway.map(|gateway| PcpRouter::new(gateway, self.local.ip()));
        }
    }

    /// Adds or renews a rule, and returns the public address that leads to the port.
    pub fn forward(&mut self, transport: Transport, port: u16) -> Result<SocketAddr, ForwardError> {
        if let Some(pcp) = &mut self.pcp
            && pcp.has_rules()
        {
            return pcp.forward(transport, port);
        }
        match (self.upnp.forward(transport, port), &mut self.pcp) {
            (Err(first @ (ForwardError::NoRouter | ForwardError::Refused)), Some(pcp)) => pcp
                .forward(transport, port)
                .map_err(|second| if second == ForwardError::NoRouter { first } else { second }),
            (result, _) => result,
        }
    }

    pub fn lease_seconds(&self) -> u32 {
        self.pcp.as_ref().and_then(PcpRouter::shortest_lease_seconds).unwrap_or(LEASE_SECONDS)
    }

    pub fn remove_rules(self) {
        self.upnp.remove_rules();
        if let Some(pcp) = self.pcp {
            pcp.remove_rules();
        }
    }
}

pub(super) fn warn_of_rule_left(protocol: impl std::fmt::Display, port: u16) {
    tracing::warn!("the router may still forward {protocol} port {port}; look in its settings");
}
