//! Starts the threads that keep what a match leaves behind: its replays, its journal and its statistics.

use std::path::Path;
use std::sync::mpsc::{self, Receiver};
use std::thread::JoinHandle;

use tallyho_server_core::session::RoomSettings;
use tallyho_server_options::ServerOptions;

use crate::error::Reason;
use crate::journal::feed::Feed;
use crate::journal::webhook::Webhook;
use crate::journal::{ChatCommand, Journal};
use crate::net::Savers;
use crate::replays::{ReplayIndex, ReplaySaver};
use crate::store::statistics::{OpenedStatistics, Statistics};

const MAX_WAITING_COMMANDS: usize = 64;

pub(crate) struct Saving {
    /// For the tick loop. The threads end when it has dropped these.
    pub savers: Savers,
    pub threads: Vec<JoinHandle<()>>,
    pub statistics: Statistics,
    pub feed: Feed,
    pub webhook: Webhook,
    pub chat_commands: Receiver<ChatCommand>,
}

/// Also puts the stored ratings into `settings`.
pub(crate) fn start(
    data_dir: &Path,
    options: &ServerOptions,
    settings: &mut RoomSettings,
) -> Result<Saving, Reason> {
    let OpenedStatistics { statistics, ratings, thread } = Statistics::open(data_dir)?;
    settings.ratings = ratings;
    let mut threads = vec![thread];

    let index = ReplayIndex::default();
    let mut replays = None;
    if !options.replays.no_record {
        let budget_bytes = u64::from(options.replays.replay_mb) * 1_000_000;
        let (saver, thread) =
            ReplaySaver::start(data_dir, budget_bytes, index.clone()).map_err(Reason::System)?;
        threads.push(thread);
        replays = Some(saver);
    }

    let feed = Feed::default();
    let webhook = Webhook::start(options.network.community.webhook.clone(), &settings.name)
        .map_err(Reason::System)?;
    let (commands, chat_commands) = mpsc::sync_channel(MAX_WAITING_COMMANDS);
    let journal = Journal {
        statistics: statistics.clone(),
        replays: index,
        feed: feed.clone(),
        webhook: webhook.clone(),
        commands,
    };
    let (journal, thread) = journal.start().map_err(Reason::System)?;
    threads.push(thread);
    let savers = Savers { replays, journal: Some(journal) };
    Ok(Saving { savers, threads, statistics, feed, webhook, chat_commands })
}
