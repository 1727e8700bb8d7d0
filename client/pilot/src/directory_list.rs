//! Keeps fetching a directory's list of matches, and pings each by the route that a join would take.

mod fetch;
mod rows;

use std::collections::{BTreeMap, HashSet};
use std::convert::Infallible;
use std::net::SocketAddr;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use fetch::Fetcher;
pub use rows::{Column, Row, Rows, quick_match};
use tallyho_protocol::directory::{Listing, MAX_FILTER_CHARS, MatchId, MatchSummary};
use tallyho_sim::text::printable;
use tallyho_transport::address::Address;
use tokio::task::spawn_blocking;
use tokio::time::{Instant, sleep};

use crate::background::Background;
use crate::error::{Error, Reason};
use crate::invitation::{Invitation, resolve};
use crate::net::{ping_through_directory, socket_for};

const REFRESH_INTERVAL: Duration = Duration::from_secs(3);
/// A change of filter is fetched after at most this long.
const FILTER_INTERVAL: Duration = Duration::from_secs(1);
/// If part of a list is lost, a match that it did not hold stays for this long.
const MAX_UNSEEN: Duration = Duration::from_secs(7);
/// Pings start this far apart, which keeps within what a directory allows one address.
const PING_SPACING: Duration = Duration::from_millis(100);
const PING_INTERVAL: Duration = Duration::from_secs(20);

/// What a host says of its match. The text is safe to show, but nothing proves it true.
#[derive(Clone, Debug, PartialEq)]
pub struct ListedMatch {
    pub summary: MatchSummary,
    /// `None` until the host has answered a ping.
    pub ping: Option<Duration>,
    pub invitation: Invitation,
}

impl ListedMatch {
    pub fn is_same_version(&self) -> bool {
        self.summary.protocol == tallyho_protocol::VERSION
    }
}

/// Dropping it ends its thread and closes its sockets.
pub struct DirectoryList {
    state: SharedState,
    _worker: Background,
}

#[derive(Clone, Default)]
struct SharedState(Arc<Mutex<State>>);

#[derive(Default)]
struct State {
    filter: String,
    /// The directory's address that last answered.
    directory: Option<SocketAddr>,
    /// Of the last fetch. `None` before the first has ended.
    outcome: Option<Result<(), Error>>,
    entries: BTreeMap<[u8; 32], Entry>,
}

struct Entry {
    listed: ListedMatch,
    seen_at: Instant,
    pinged_at: Option<Instant>,
}

impl DirectoryList {
    pub fn start(directory: Address) -> Result<DirectoryList, Error> {
        let state = SharedState::default();
        let shared = state.clone();
        let task = async move {
            tokio::join!(shared.keep_fetching(directory), shared.keep_pinging());
        };
        Ok(DirectoryList { state, _worker: Background::spawn("directory-list", task)? })
    }

    /// The directory gives only its busiest matches, so it has to do the filtering.
    pub fn set_filter(&self, filter: &str) {
        self.state.lock().filter = printable(filter, MAX_FILTER_CHARS);
    }

    /// `None` until the directory has answered, or has failed to.
    pub fn matches(&self) -> Option<Result<Vec<ListedMatch>, Error>> {
        let state = self.state.lock();
        let matches = || state.entries.values().map(|entry| entry.listed.clone()).collect();
        Some(state.outcome.clone()?.map(|()| matches()))
    }
}

impl SharedState {
    fn lock(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    async fn keep_fetching(&self, name: Address) {
        loop {
            let failure = self.fetch_until_failure(&name).await;
            self.lock().outcome = Some(Err(failure.into()));
            sleep(REFRESH_INTERVAL).await;
        }
    }

    /// Goes through the directory's addresses, and stays with each for as long as it answers.
    async fn fetch_until_failure(&self, name: &Address) -> Reason {
        let looked_up = name.clone();
        let addresses = match spawn_blocking(move || resolve(&looked_up)).await {
            Ok(Ok(addresses)) => addresses,
            Ok(Err(reason)) => return reason,
            Err(panic) => return Reason::System(panic.into()),
        };
        let mut failure = Reason::DirectorySilent;
        for directory in addresses {
            let Err(reason) = self.fetch_from(directory, name).await;
            if matches!(failure, Reason::DirectorySilent) && !matches!(reason, Reason::System(_)) {
                failure = reason;
            }
        }
        failure
    }

    async fn fetch_from(
        &self,
        directory: SocketAddr,
        name: &Address,
    ) -> Result<Infallible, Reason> {
        let mut fetcher = Fetcher::new(socket_for(directory)?, directory).await?;
        loop {
            let filter = self.lock().filter.clone();
            let (listings, is_whole) = fetcher.fetch(&filter).await?;
            self.lock().update(directory, name, listings, is_whole);
            let due = Instant::now() + REFRESH_INTERVAL;
            sleep(FILTER_INTERVAL).await;
            while Instant::now() < due && self.lock().filter == filter {
                sleep(PING_SPACING).await;
            }
        }
    }

    async fn keep_pinging(&self) {
        loop {
            sleep(PING_SPACING).await;
            let Some((directory, key)) = self.lock().next_to_ping() else { continue };
            let state = self.clone();
            tokio::spawn(async move {
                let Ok(socket) = socket_for(directory) else { return };
                let ping = ping_through_directory(socket, directory, MatchId::Key(key)).await;
                state.lock().entries.entry(key).and_modify(|entry| entry.listed.ping = ping.ok());
            });
        }
    }
}

impl State {
    fn update(
        &mut self,
        directory: SocketAddr,
        name: &Address,
        listings: Vec<Listing>,
        is_whole: bool,
    ) {
        let now = Instant::now();
        let keys = HashSet::<_>::from_iter(listings.iter().map(|listing| listing.key));
        self.entries.retain(|key, entry| {
            keys.contains(key) || (!is_whole && now - entry.seen_at < MAX_UNSEEN)
        });
        for Listing { key, summary } in listings {
            let previous = self.entries.remove(&key);
            let listed = ListedMatch {
                summary: summary.sanitised(),
                ping: previous.as_ref().and_then(|entry| entry.listed.ping),
                invitation: Invitation::Via { directory: name.clone(), wanted: MatchId::Key(key) },
            };
            let pinged_at = previous.and_then(|entry| entry.pinged_at);
            self.entries.insert(key, Entry { listed, seen_at: now, pinged_at });
        }
        self.directory = Some(directory);
        self.outcome = Some(Ok(()));
    }

    /// The match whose ping is oldest. Of those that have none, the busiest is first.
    fn next_to_ping(&mut self) -> Option<(SocketAddr, [u8; 32])> {
        let is_due = |entry: &Entry| entry.pinged_at.is_none_or(|at| at.elapsed() >= PING_INTERVAL);
        let due = self.entries.iter_mut().filter(|(_, entry)| is_due(entry));
        let (&key, entry) =
            due.min_by_key(|(_, entry)| (entry.pinged_at, u16::MAX - entry.listed.summary.people))?;
        entry.pinged_at = Some(Instant::now());
        Some((self.directory?, key))
    }
}
