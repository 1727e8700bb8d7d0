//! Reports the match's lifecycle to Agones, through the REST API of the sidecar in the server's
//! pod: <https://agones.dev/site/docs/guides/client-sdks/rest/>.

use std::net::{Ipv4Addr, SocketAddr};
use std::time::{Duration, Instant};

use attohttpc::Method;
use serde_json::{Value, json};
use tallyho_transport::quic::Fingerprint;
use tracing::{info, warn};

use crate::direct_request::direct_request;
use crate::error::Reason;
use crate::net::ServerHandle;
use crate::status::Status;
use crate::worker_thread::{StopToken, WorkerThread};

/// Agones expects a health report every five seconds, unless the fleet says otherwise.
const HEALTH_INTERVAL: Duration = Duration::from_secs(1);
const ALLOCATION_POLL_INTERVAL: Duration = Duration::from_secs(5);
const UPDATE_INTERVAL: Duration = Duration::from_millis(200);
/// Short enough that a sidecar which hangs does not hold up the server's shutdown.
const REQUEST_TIMEOUT: Duration = Duration::from_millis(500);

/// Dropping the thread makes one last attempt to report the shutdown.
///
/// A match that a matchmaker has allocated ends if nobody joins within `no_show_seconds`, unless
/// that is 0.
pub(crate) fn spawn_reporter(
    port: u16,
    no_show_seconds: u32,
    server: ServerHandle,
    key: Fingerprint,
) -> Result<WorkerThread, Reason> {
    let sidecar = Sidecar { address: (Ipv4Addr::LOCALHOST, port).into(), was_answering: true };
    let reporter = Reporter {
        sidecar,
        key,
        no_show_seconds: no_show_seconds.into(),
        reported: Reported::Nothing,
        health_due: Instant::now(),
        allocation_polled_at: Instant::now(),
        allocated_at: None,
    };
    WorkerThread::spawn("agones", move |stop| reporter.run(&server, &stop)).map_err(Reason::System)
}

/// The last step of the lifecycle that the sidecar has accepted.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Reported {
    Nothing,
    Fingerprint,
    Ready,
    Allocated,
}

struct Reporter {
    sidecar: Sidecar,
    key: Fingerprint,
    no_show_seconds: u64,
    reported: Reported,
    health_due: Instant,
    allocation_polled_at: Instant,
    /// When the match was first seen to be allocated while nobody had joined it yet.
    allocated_at: Option<Instant>,
}

impl Reporter {
    fn run(mut self, server: &ServerHandle, stop: &StopToken) {
        while !server.has_ended() {
            let status = server.shared_status();
            self.report_lifecycle(&status);
            self.report_health(&status);
            self.poll_allocation(&status);
            if status.asleep && (status.total_joins > 0 || self.is_no_show()) {
                server.stop();
            }
            if stop.wait_for_stop(UPDATE_INTERVAL) {
                break;
            }
        }
        while !self.sidecar.report("/shutdown") && !stop.wait_for_stop(UPDATE_INTERVAL) {}
    }

    /// Each step is retried until it is accepted, because the sidecar may start after the server.
    fn report_lifecycle(&mut self, status: &Status) {
        // The fingerprint comes first, so that nobody is sent to a server that they cannot verify.
        if self.reported == Reported::Nothing && self.sidecar.set_fingerprint(self.key) {
            self.reported = Reported::Fingerprint;
        }
        if self.reported == Reported::Fingerprint && self.sidecar.report("/ready") {
            self.reported = Reported::Ready;
        }
        let has_been_joined = status.total_joins > 0;
        if self.reported == Reported::Ready && has_been_joined && self.sidecar.report("/allocate") {
            self.reported = Reported::Allocated;
        }
    }

    fn report_health(&mut self, status: &Status) {
        let is_due = self.health_due <= Instant::now();
        if self.reported >= Reported::Ready && status.is_fresh() && is_due {
            self.health_due = Instant::now() + HEALTH_INTERVAL;
            self.sidecar.call(Method::POST, "/health", &json!({}));
        }
    }

    /// Watches for a matchmaker's allocation, which starts the wait for the first pilot.
    fn poll_allocation(&mut self, status: &Status) {
        let is_waiting =
            self.no_show_seconds > 0 && status.total_joins == 0 && self.allocated_at.is_none();
        if is_waiting && self.allocation_polled_at.elapsed() >= ALLOCATION_POLL_INTERVAL {
            self.allocation_polled_at = Instant::now();
            if self.sidecar.is_allocated() {
                self.allocated_at = Some(self.allocation_polled_at);
            }
        }
    }

    fn is_no_show(&self) -> bool {
        self.allocated_at.is_some_and(|time| time.elapsed().as_secs() >= self.no_show_seconds)
    }
}

struct Sidecar {
    address: SocketAddr,
    /// Whether the last call succeeded. An outage is logged only once.
    was_answering: bool,
}

impl Sidecar {
    fn is_allocated(&self) -> bool {
        let request = direct_request(Method::GET, self.address, "/gameserver", REQUEST_TIMEOUT);
        let Ok(response) = request.send() else { return false };
        let Ok(game_server) = serde_json::from_reader::<_, Value>(response) else { return false };
        game_server["status"]["state"] == "Allocated"
    }

    fn set_fingerprint(&mut self, key: Fingerprint) -> bool {
        let annotation = json!({ "key": "fingerprint", "value": key.to_string() });
        self.call(Method::PUT, "/metadata/annotation", &annotation)
    }

    /// Reports a change of state, and logs it if it is accepted.
    fn report(&mut self, path: &str) -> bool {
        let is_accepted = self.call(Method::POST, path, &json!({}));
        if is_accepted {
            info!(call = path, "told Agones");
        }
        is_accepted
    }

    /// Returns whether the sidecar accepted the call.
    fn call(&mut self, method: Method, path: &str, body: &Value) -> bool {
        let request = direct_request(method, self.address, path, REQUEST_TIMEOUT);
        let result =
            request.text(body.to_string()).send().and_then(attohttpc::Response::error_for_status);
        if let Err(error) = &result
            && self.was_answering
        {
            warn!(sidecar = %self.address, call = path, %error, "Agones does not answer; trying again");
        }
        self.was_answering = result.is_ok();
        result.is_ok()
    }
}
