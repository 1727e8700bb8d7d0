//! The production client on a simulated link, in a task that a test can freeze or kill.

use std::sync::Arc;
use std::time::Duration;

use tallyho_client_core::input_source::InputSource;
use tallyho_client_core::prediction::NetStats;
use tallyho_client_core::view::{View, ViewEvent};
use tallyho_pilot::Error;
use tallyho_pilot::net::{JoinPlan, Phase, PilotHandle, fly};
use tallyho_protocol::Request;
use tallyho_sim::events::Speaker;
use tallyho_transport::quic::Key;
use tokio::sync::mpsc;
use tokio::task::JoinHandle;
use tokio::time::sleep;

use crate::network::{Link, SERVER};
use crate::waiting::{run_for, within};

/// A client counts as connected while its newest snapshot is younger than this.
const MAX_SILENCE_SECONDS: f64 = 0.5;

/// A running client. A veteran bot flies for it until the test sets another input source.
pub struct TestClient {
    pub handle: PilotHandle,
    pub link: Link,
    pub plan: JoinPlan,
    freezes: mpsc::UnboundedSender<Duration>,
    task: JoinHandle<()>,
}

impl TestClient {
    /// Starts to connect with a new identity.
    pub fn with_new_key(name: &str, link: Link) -> TestClient {
        let key = Some(Arc::new(Key::generate()));
        TestClient::new(JoinPlan { key, ..JoinPlan::new(vec![SERVER], name) }, link)
    }

    /// Starts to connect over `link`.
    pub fn new(plan: JoinPlan, link: Link) -> TestClient {
        let socket_link = link.clone();
        let plan = JoinPlan { sockets: Arc::new(move |_| Ok(socket_link.socket())), ..plan };
        let (handle, client_loop) = fly(plan.clone());
        handle.set_input_source(InputSource::Autopilot);
        let (freezes, mut freeze_requests) = mpsc::unbounded_channel();
        let task = tokio::spawn(async move {
            tokio::pin!(client_loop);
            loop {
                tokio::select! {
                    biased;
                    Some(duration) = freeze_requests.recv() => sleep(duration).await,
                    () = &mut client_loop => break,
                }
            }
        });
        TestClient { handle, link, plan, freezes, task }
    }

    pub async fn await_airborne(&self) {
        self.handle.joined().await.unwrap();
        within(10.0, "the pilot is in the air", || self.view().own().is_some()).await;
    }

    pub fn view(&self) -> Arc<View> {
        self.handle.view().expect("the pilot has joined").0
    }

    /// Sends a line of chat to everyone, or a command.
    pub fn say(&self, text: &str) {
        self.handle.send_request(Request::Chat { text: text.to_owned(), team_only: false });
    }

    /// The fingerprint of its key.
    pub fn identity(&self) -> [u8; 32] {
        self.plan.key.as_ref().expect("it is no guest").fingerprint().0
    }

    /// The chat since the last call: `* server's line`, `(name) team line` or `name: line`.
    pub fn take_chat(&self) -> Vec<String> {
        let line = |event| match event {
            ViewEvent::Chat { from: Speaker::Server, text, .. } => Some(format!("* {text}")),
            ViewEvent::Chat { name, text, team_only: true, .. } => Some(format!("({name}) {text}")),
            ViewEvent::Chat { name, text, .. } => Some(format!("{name}: {text}")),
            _ => None,
        };
        self.handle.take_events().into_iter().filter_map(line).collect()
    }

    /// Whether the client is in the match and is receiving snapshots.
    pub fn is_connected(&self) -> bool {
        if !matches!(self.handle.phase(), Phase::Flying(_)) {
            return false;
        }
        let Some((view, age)) = self.handle.view() else { return false };
        view.snapshot_age_seconds + age.as_secs_f64() < MAX_SILENCE_SECONDS
    }

    /// Asserts that the client gives up for good within `seconds`, and returns why.
    pub async fn expect_failure(&self, seconds: f64) -> Error {
        let has_failed = || matches!(self.handle.phase(), Phase::Failed(_));
        within(seconds, "the client gives up", has_failed).await;
        self.handle.joined().await.unwrap_err()
    }

    /// Stalls the client's loop, and waits until it runs again.
    pub async fn freeze(&self, seconds: f64) {
        self.freezes.send(Duration::from_secs_f64(seconds)).unwrap();
        run_for(seconds).await;
    }

    /// Stops the client so that the server is not told. Returns what it takes to rejoin as the same
    /// pilot.
    pub fn kill(self) -> JoinPlan {
        self.link.cut();
        self.task.abort();
        self.plan
    }
}

/// Runs for `seconds`, and merges the statistics that these clients gather in that time.
pub async fn measure(clients: &[TestClient], seconds: f64) -> NetStats {
    for client in clients {
        client.handle.take_stats();
    }
    run_for(seconds).await;
    let mut merged = NetStats::default();
    for client in clients {
        merged.merge(&client.handle.take_stats());
    }
    merged
}
