//! The HTTP client behind `tallyho-server admin` and `tallyho-server health`.

use std::net::SocketAddr;
use std::path::Path;
use std::time::Duration;

use attohttpc::{Method, StatusCode};
use serde_json::{Value, json};
use tallyho_sim::text::printable;

use super::listener::TRUSTED_TIMEOUT;
use crate::direct_request::direct_request;
use crate::error::Reason;
use crate::store::admin_token;

const REQUEST_TIMEOUT: Duration = Duration::from_secs(8);
/// Longer than the server waits for a match that is stuck, so that it can say so.
const COMMAND_TIMEOUT: Duration = Duration::from_secs(20);
const MAX_ERROR_LINES: usize = 20;
const MAX_ERROR_LINE_CHARS: usize = 2000;

pub(crate) fn check_health(address: SocketAddr) -> Result<String, Reason> {
    let request = direct_request(Method::GET, address, "/healthz", REQUEST_TIMEOUT);
    let response = request.send().map_err(no_answer(address))?;
    match response.status() {
        StatusCode::OK => Ok("ok".to_owned()),
        status => Err(Reason::Admin(format!("the server at {address} is not healthy ({status})"))),
    }
}

/// Sends a console command, with the token from `data_dir`, and returns the server's reply.
pub(crate) fn send_command(
    address: SocketAddr,
    data_dir: &Path,
    line: &str,
) -> Result<String, Reason> {
    let token_file = admin_token::path(data_dir);
    let remedy = "give the server's data folder with --data-dir";
    let token = admin_token::read(&token_file).map_err(|error| {
        Reason::Admin(format!("cannot read {}: {error}; {remedy}", token_file.display()))
    })?;
    let is_slow = line.trim_start().to_lowercase().starts_with("backup");
    let timeout = if is_slow { TRUSTED_TIMEOUT } else { COMMAND_TIMEOUT };
    let response = direct_request(Method::POST, address, "/admin", timeout)
        .read_timeout(timeout)
        .bearer_auth(token)
        .text(json!({ "command": line }).to_string())
        .send()
        .map_err(no_answer(address))?;
    let (status, _, body) = response.split();
    let body: Value = serde_json::from_reader(body).unwrap_or_default();
    let error = body["error"].as_str().map(sanitise_error);
    match (status, body["output"].as_str(), error) {
        (StatusCode::OK, Some(output), _) => Ok(output.to_owned()),
        (StatusCode::UNAUTHORIZED, ..) => Err(Reason::Admin(format!(
            "{} is not the token of the server at {address}; {remedy}",
            token_file.display()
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

fn no_answer(address: SocketAddr) -> impl Fn(attohttpc::Error) -> Reason {
    move |error| {
        Reason::Admin(format!(
            "no answer from {address} ({error}); start the server, or give its address with --http"
        ))
    }
}

/// Whatever answers at the address may not be a Tallyho server, so control characters in its error
/// must not reach the terminal.
fn sanitise_error(text: &str) -> String {
    let lines = text.lines().take(MAX_ERROR_LINES);
    Vec::from_iter(lines.map(|line| printable(line, MAX_ERROR_LINE_CHARS))).join("\n")
}
