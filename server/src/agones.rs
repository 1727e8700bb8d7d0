//! Tells Agones how the match stands, through the REST side of the sidecar in its pod:
//! <https://agones.dev/site/docs/guides/client-sdks/rest/>.

use std::net::{Ipv4Addr, SocketAddr};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use attohttpc::Method;
use serde_json::{Value, json};
use tallyho_transport::quic::Fingerprint;
use tracing::{info, warn};

use crate::error::Reason;
use crate::http::client::request;
use crate::net::ServerHandle;

/// Agones expects one in every five seconds, unless the fleet says otherwise.
const HEALTH_EVERY: Duration = Duration::from_secs(1);
const ASK_EVERY: Duration = Duration::from_secs(5);
const LOOK_EVERY: Duration = Duration::from_millis(200);
/// Short enough that a sidecar which hangs does not hold up a stop.
const PATIENCE: Duration = Duration::from_millis(500);

/// Dropping it makes one last try to report the shutdown.
pub(crate) struct Agones {
    closing: Option<Sender<()>>,
    thread: Option<JoinHandle<()>>,
}

impl Agones {
    /// A match that is allocated from outside ends if nobody comes within `no_show_seconds`, unless that is 0.
    pub fn start(
        port: u16,
        no_show_seconds: u32,
        remote: ServerHandle,
        key: Fingerprint,
    ) -> Result<Agones, Reason> {
        let (address, (closing, is_closing)) =
            ((Ipv4Addr::LOCALHOST, port).into(), mpsc::channel());
        let mut sidecar = Sidecar { address, is_closing, was_answering: true };
        let thread = thread::Builder::new().name("agones".to_owned());
        let thread = thread
            .spawn(move || sidecar.attend(&remote, key, no_show_seconds.into()))
            .map_err(Reason::System)?;
        Ok(Agones { closing: Some(closing), thread: Some(thread) })
    }
}

impl Drop for Agones {
    fn drop(&mut self) {
        self.closing = None;
        self.thread.take().map(JoinHandle::join);
    }
}

struct Sidecar {
    address: SocketAddr,
    is_closing: Receiver<()>,
    was_answering: bool,
}

impl Sidecar {
    /// Each step is tried until it is taken, because the sidecar may start after the server.
    fn attend(&mut self, remote: &ServerHandle, key: Fingerprint, no_show_seconds: u64) {
        let annotation = json!({ "key": "fingerprint", "value": key.to_string() });
        let (mut is_named, mut is_ready, mut is_allocated) = (false, false, false);
        let (mut health_due, mut asked, mut booked) = (Instant::now(), Instant::now(), None);
        while !remote.has_ended() {
            let status = remote.latest();
            // The key comes first, so that nobody is sent to a server that they cannot verify.
            is_named = is_named || self.call(Method::PUT, "/metadata/annotation", &annotation);
            is_ready = is_ready || (is_named && self.report("/ready"));
            is_allocated =
                is_allocated || (is_ready && status.visits > 0 && self.report("/allocate"));
            if is_ready && status.is_fresh() && health_due <= Instant::now() {
                health_due = Instant::now() + HEALTH_EVERY;
                self.call(Method::POST, "/health", &json!({}));
            }
            if no_show_seconds > 0
                && status.visits == 0
                && booked.is_none()
                && asked.elapsed() >= ASK_EVERY
            {
                asked = Instant::now();
                booked = self.is_allocated().then_some(asked);
            }
            let is_forsaken =
                booked.is_some_and(|since| since.elapsed().as_secs() >= no_show_seconds);
            if status.asleep && (status.visits > 0 || is_forsaken) {
                remote.stop();
            }
            if !self.wait() {
                break;
            }
        }
        while !self.report("/shutdown") && self.wait() {}
    }

    fn is_allocated(&self) -> bool {
        let answer = request(Method::GET, self.address, "/gameserver", PATIENCE).send().ok();
        let answer = answer.and_then(|answer| serde_json::from_reader::<_, Value>(answer).ok());
        answer.is_some_and(|server| server["status"]["state"] == "Allocated")
    }

    /// False if the server is going.
    fn wait(&self) -> bool {
        self.is_closing.recv_timeout(LOOK_EVERY) == Err(RecvTimeoutError::Timeout)
    }

    fn report(&mut self, path: &str) -> bool {
        let is_taken = self.call(Method::POST, path, &json!({}));
        if is_taken {
            info!(call = path, "told Agones");
        }
        is_taken
    }

    fn call(&mut self, method: Method, path: &str, body: &Value) -> bool {
        let answer = request(method, self.address, path, PATIENCE).text(body.to_string()).send();
        let failure = answer.and_then(attohttpc::Response::error_for_status).err();
        if let Some(error) = failure.as_ref().filter(|_| self.was_answering) {
            warn!(sidecar = %self.address, call = path, %error, "Agones does not answer; trying again");
        }
        self.was_answering = failure.is_none();
        self.was_answering
    }
}
