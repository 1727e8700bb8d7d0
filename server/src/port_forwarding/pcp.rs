//! Asks a router to forward ports by PCP, or by its forerunner NAT-PMP if it knows only that. Such a
//! router may choose another public port than the one that was asked for.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::num::NonZeroU16;
use std::time::Duration;

use crab_nat::{
    InternetProtocol, MappingFailure, PortMapping, PortMappingOptions, PortMappingType,
    TimeoutConfig, natpmp, pcp,
};

use super::error::{ForwardError, require_public};
use super::router::{LEASE_SECONDS, Transport, warn_of_rule_left};

/// Three tries, in under two seconds.
const TIMEOUTS: TimeoutConfig = TimeoutConfig {
    initial_timeout: Duration::from_millis(250),
    max_retries: 2,
    max_retry_timeout: None,
};

pub(super) struct PcpRouter {
    gateway: Ipv4Addr,
    local: IpAddr,
    /// One for each [`Transport`].
    rules: [Option<PortMapping>; 2],
}

impl PcpRouter {
    pub fn new(gateway: Ipv4Addr, local: IpAddr) -> PcpRouter {
        PcpRouter { gateway, local, rules: [None, None] }
    }

    pub fn gateway(&self) -> Ipv4Addr {
        self.gateway
    }

    pub fn has_rules(&self) -> bool {
        self.rules.iter().flatten().any(|rule| rule.expiration() > std::time::Instant::now())
    }

    /// The router may grant less than was asked for.
    pub fn shortest_lease_seconds(&self) -> Option<u32> {
        self.rules.iter().flatten().map(PortMapping::lifetime).min()
    }

    pub fn forward(&mut self, transport: Transport, port: u16) -> Result<SocketAddr, ForwardError> {
        let port = NonZeroU16::new(port).ok_or(ForwardError::NoNetwork)?;
        let gateway = self.gateway.into();
        let slot = &mut self.rules[transport as usize];
        let public = block_on(async {
            let rule = match slot {
                Some(rule) => rule.renew().await.map(|()| rule)?,
                None => {
                    let protocol = match transport {
                        Transport::Udp => InternetProtocol::Udp,
                        Transport::Tcp => InternetProtocol::Tcp,
                    };
                    let options = PortMappingOptions {
                        external_port: Some(port),
                        lifetime_seconds: Some(LEASE_SECONDS),
                        timeout_config: Some(TIMEOUTS),
                    };
                    slot.insert(
                        PortMapping::new(gateway, self.local, protocol, port, options).await?,
                    )
                }
            };
            let ip = match rule.mapping_type() {
                PortMappingType::Pcp { external_ip, .. } => external_ip.to_canonical(),
                PortMappingType::NatPmp => {
                    natpmp::external_address(gateway, Some(TIMEOUTS)).await?.into()
                }
            };
            Ok::<_, MappingFailure>((ip, rule.external_port().get()))
        });
        match public.map_err(explain)? {
            (IpAddr::V4(ip), port) => Ok((require_public(ip)?, port).into()),
            _ => Err(ForwardError::NoPublicAddress),
        }
    }

    pub fn remove_rules(self) {
        for rule in self.rules.into_iter().flatten() {
            if let Err((_, rule)) = block_on(rule.try_drop()) {
                warn_of_rule_left(rule.protocol(), rule.external_port().get());
            }
        }
    }
}

fn explain(failure: MappingFailure) -> ForwardError {
    use MappingFailure::{NatPmp, Pcp};

    tracing::debug!("the router did not map the port: {failure}");
    match failure {
        Pcp(pcp::Failure::Socket(_) | pcp::Failure::Timeout)
        | NatPmp(natpmp::Failure::Socket(_) | natpmp::Failure::Timeout) => ForwardError::NoRouter,
        Pcp(pcp::Failure::NetworkFailure(_)) | NatPmp(natpmp::Failure::NetworkFailure) => {
            ForwardError::NoPublicAddress
        }
        _ => ForwardError::Refused,
    }
}

fn block_on<T>(request: impl Future<Output = T>) -> T {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build();
    runtime.expect("the system has room for a runtime").block_on(request)
}
