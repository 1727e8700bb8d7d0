//! Posts news of the match to a URL, in the form that Discord's webhooks take. A thread does the
//! waiting, and news that finds its queue full is dropped.

use std::sync::mpsc::{self, SyncSender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};
use std::{io, thread};

use attohttpc::{Method, RequestBuilder, StatusCode};
use serde_json::json;
use tallyho_server_core::session::RoundResult;
use tracing::warn;

use crate::store::statistics::FiledReport;

const MAX_QUEUED_POSTS: usize = 32;
const TIMEOUT: Duration = Duration::from_secs(10);
const MAX_RETRY_DELAY: Duration = Duration::from_secs(60);
/// Someone who keeps joining and leaving calls the others only once.
const ARRIVAL_INTERVAL: Duration = Duration::from_secs(600);
const LISTED_PILOTS: usize = 10;
/// Discord's flag that keeps it from showing previews of links.
const SUPPRESS_EMBEDS: u32 = 1 << 2;

#[derive(Clone)]
pub(crate) struct Webhook {
    state: Arc<Mutex<State>>,
    /// Each post's URL and text.
    queue: SyncSender<(String, String)>,
}

struct State {
    url: Option<String>,
    server_name: String,
    last_arrival: Option<Instant>,
}

impl Webhook {
    /// The thread is never joined, so that a dead receiver cannot hold up the server's stop.
    pub fn start(url: Option<String>, server_name: &str) -> io::Result<Webhook> {
        let (queue, posts) = mpsc::sync_channel::<(String, String)>(MAX_QUEUED_POSTS);
        thread::Builder::new().name("webhook".to_owned()).spawn(move || {
            for (url, text) in posts {
                // The URL is a secret, so it stays out of the log.
                if let Err(error) = deliver(&url, &text) {
                    warn!(error, "the webhook did not take a post");
                }
            }
        })?;
        let state = State { url, server_name: server_name.to_owned(), last_arrival: None };
        Ok(Webhook { state: Arc::new(Mutex::new(state)), queue })
    }

    pub fn reconfigure(&self, url: Option<String>, server_name: &str) {
        let mut state = self.state();
        (state.url, state.server_name) = (url, server_name.to_owned());
    }

    pub fn post_first_arrival(&self, name: &str) {
        let mut state = self.state();
        if state.url.is_some()
            && state.last_arrival.is_none_or(|last| last.elapsed() >= ARRIVAL_INTERVAL)
        {
            state.last_arrival = Some(Instant::now());
            drop(state);
            self.post(&format!("{} has joined, and is looking for company.", as_text(name)));
        }
    }

    pub fn post_result(&self, result: &RoundResult) {
        let RoundResult { mode, world, summary, pilots, .. } = result;
        let mut text = format!("{mode} on {}. {}.", as_text(world), as_text(summary));
        for (rank, pilot) in (1..).zip(pilots.iter().take(LISTED_PILOTS)) {
            let bot = if pilot.bot { " (bot)" } else { "" };
            text += &format!("\n{rank}. {}{bot}: {}", as_text(&pilot.name), pilot.score);
        }
        self.post(&text);
    }

    pub fn post_report(&self, report: &FiledReport) {
        let FiledReport { by, about, reason, .. } = report;
        let mut text = format!("{} has reported {}.", as_text(by), as_text(about));
        text.extend((!reason.is_empty()).then(|| format!("\nReason: {}", as_text(reason))));
        if let Some((replay, seconds)) = report.replay.as_ref().zip(report.replay_seconds) {
            text += &format!("\nAt {}:{:02} in {}", seconds / 60, seconds % 60, as_text(replay));
        }
        self.post(&text);
    }

    fn post(&self, text: &str) {
        let state = self.state();
        let Some(url) = state.url.clone() else { return };
        if self
            .queue
            .try_send((url, format!("**{}**: {text}", as_text(&state.server_name))))
            .is_err()
        {
            warn!("the webhook is too slow, so a post is dropped");
        }
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Escapes all that Markdown gives a meaning. A space of no width keeps `@` and `://` from being
/// taken for a mention or a link, also by a receiver that ignores `allowed_mentions`.
fn as_text(text: &str) -> String {
    let mut escaped = String::new();
    for character in text.chars() {
        if r"\*_~`|<>[]#-".contains(character) {
            escaped.push('\\');
        }
        escaped.push(character);
        if "@:".contains(character) {
            escaped.push('\u{200b}');
        }
    }
    escaped
}

/// Tries once more if the receiver asks for patience.
fn deliver(url: &str, text: &str) -> Result<(), String> {
    let body =
        json!({ "content": text, "allowed_mentions": { "parse": [] }, "flags": SUPPRESS_EMBEDS });
    let send = || {
        let request = RequestBuilder::try_new(Method::POST, url)?.follow_redirects(false);
        let request = request.connect_timeout(TIMEOUT).timeout(TIMEOUT);
        request.header("Content-Type", "application/json").text(body.to_string()).send()
    };
    let mut response = send().map_err(|error| error.to_string())?;
    if response.status() == StatusCode::TOO_MANY_REQUESTS {
        let asked = response
            .headers()
            .get("Retry-After")
            .and_then(|value| value.to_str().ok()?.parse().ok());
        let delay = asked.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
        thread::sleep(delay.unwrap_or(TIMEOUT).min(MAX_RETRY_DELAY));
        response = send().map_err(|error| error.to_string())?;
    }
    response.is_success().then_some(()).ok_or_else(|| format!("it answered {}", response.status()))
}
