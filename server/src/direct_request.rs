//! An HTTP request to one address, and to no other.

use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};
use std::time::Duration;

use attohttpc::{Method, ProxySettings, RequestBuilder};

/// A request that uses no proxy and follows no redirect, so that only `address` can see a token.
pub(crate) fn direct_request(
    method: Method,
    address: SocketAddr,
    path: &str,
    timeout: Duration,
) -> RequestBuilder {
    // A server that listens on every address is reached through loopback.
    let ip = match address.ip() {
        IpAddr::V4(Ipv4Addr::UNSPECIFIED) => Ipv4Addr::LOCALHOST.into(),
        IpAddr::V6(Ipv6Addr::UNSPECIFIED) => Ipv6Addr::LOCALHOST.into(),
        ip => ip,
    };
    let url = format!("http://{}{path}", SocketAddr::new(ip, address.port()));
    RequestBuilder::new(method, url)
        .proxy_settings(ProxySettings::builder().build())
        .follow_redirects(false)
        .connect_timeout(timeout)
        .timeout(timeout)
        .header("Content-Type", "application/json")
}
