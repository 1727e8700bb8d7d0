//! Asks a running server, for `tallyho-server admin` and `health`.

use std::net::{Ipv4Addr, Ipv6Addr, SocketAddr};
use std::path::Path;
use std::time::Duration;

use attohttpc::{Method, ProxySettings, RequestBuilder, StatusCode};
use serde_json::{Value, json};
use tallyho_sim::text::printable;

use crate::error::Reason;
use crate::store::token;

const PATIENCE: Duration = Duration::from_secs(8);

/// A request that goes straight to the address: no proxy is to see a token, and nothing redirects it.
pub(crate) fn request(
    method: Method,
    mut address: SocketAddr,
    path: &str,
    patience: Duration,
) -> RequestBuilder {
    if address.ip().is_unspecified() {
        address.set_ip(if address.is_ipv4() {
            Ipv4Addr::LOCALHOST.into()
        } else {
            Ipv6Addr::LOCALHOST.into()
        });
    }
    RequestBuilder::new(
        method,
        format!("http://{}{path}", SocketAddr::new(address.ip(), address.port())),
    )
    .proxy_settings(ProxySettings::builder().build())
    .follow_redirects(false)
    .connect_timeout(patience)
    .timeout(patience)
    .header("Content-Type", "application/json")
}

fn silence(address: SocketAddr) -> impl Fn(attohttpc::Error) -> Reason {
    move |error| {
        Reason::Admin(format!(
            "no answer from {address} ({error}); start the server, or give its address with --http"
        ))
    }
}

pub(crate) fn health(address: SocketAddr) -> Result<String, Reason> {
    match request(Method::GET, address, "/healthz", PATIENCE)
        .send()
        .map_err(silence(address))?
        .status()
    {
        StatusCode::OK => Ok("ok".to_owned()),
        status => Err(Reason::Admin(format!("the server at {address} is not healthy ({status})"))),
    }
}

pub(crate) fn command(address: SocketAddr, data_dir: &Path, line: &str) -> Result<String, Reason> {
    let path = token::path(data_dir);
    let remedy = "give the server's data folder with --data-dir";
    let token = token::read(&path).map_err(|error| {
        Reason::Admin(format!("cannot read {}: {error}; {remedy}", path.display()))
    })?;
    let asking = request(Method::POST, address, "/admin", PATIENCE).bearer_auth(token);
    let response =
        asking.text(json!({ "command": line }).to_string()).send().map_err(silence(address))?;
    let (status, _, body) = response.split();
    let body: Value = serde_json::from_reader(body).unwrap_or_default();
    let error = body["error"].as_str().map(printable_lines);
    match (status, body["output"].as_str(), error) {
        (StatusCode::OK, Some(output), _) => Ok(output.to_owned()),
        (StatusCode::UNAUTHORIZED, ..) => Err(Reason::Admin(format!(
            "{} is not the token of the server at {address}; {remedy}",
            path.display()
        ))),
        (StatusCode::BAD_REQUEST | StatusCode::PAYLOAD_TOO_LARGE, _, Some(error)) => {
            Err(Reason::Options(error))
        }
        (_, _, Some(error)) => Err(Reason::Admin(error)),
        _ => Err(Reason::Admin(format!(
            "{address} is not a Tallyho server; give its address with --http"
        ))),
    }
}

/// Whatever answers at the address may not be a Tallyho server, and must not steer the terminal.
fn printable_lines(words: &str) -> String {
    Vec::from_iter(words.lines().take(20).map(|line| printable(line, 2000))).join("\n")
}
