//! Takes what the room reports, on a thread of its own, and passes each thing on: to the statistics,
//! to the page's `feed`, to the `webhook`, or to the console.

pub(crate) mod feed;
pub(crate) mod webhook;

use std::io;
use std::sync::mpsc::{self, SyncSender};
use std::thread::{self, JoinHandle};

use feed::Feed;
use tallyho_platform::unix_time;
use tallyho_server_core::session::{Entry, LinkId, Report, RoundResult, RoundStats};
use tallyho_sim::events::Role;
use tallyho_transport::quic::Fingerprint;
use tracing::{info, warn};
use webhook::Webhook;

use crate::replays::ReplayIndex;
use crate::store::sanction_file::Moment;
use crate::store::statistics::{FiledReport, PastRound, Record, Statistics};

const MAX_QUEUED_BATCHES: usize = 4096;

/// A line that a moderator has typed into the game's chat.
pub(crate) struct ChatCommand {
    pub from: LinkId,
    pub name: String,
    pub identity: [u8; 32],
    pub role: Role,
    pub line: String,
}

/// The tick loop's end of the queue. Once this is dropped, the thread deals with what is left, closes
/// the statistics, and ends.
pub(crate) struct JournalQueue(SyncSender<(Vec<Entry>, Vec<RoundStats>)>);

impl JournalQueue {
    /// Never blocks.
    pub fn send(&self, entries: Vec<Entry>, stats: Vec<RoundStats>) {
        if self.0.try_send((entries, stats)).is_err() {
            warn!("the machine is too slow, so some statistics and events are lost");
        }
    }
}

/// Where things go.
pub(crate) struct Journal {
    pub statistics: Statistics,
    pub replays: ReplayIndex,
    pub feed: Feed,
    pub webhook: Webhook,
    pub commands: SyncSender<ChatCommand>,
}

impl Journal {
    pub fn start(self) -> io::Result<(JournalQueue, JoinHandle<()>)> {
        let (sender, queue) =
            mpsc::sync_channel::<(Vec<Entry>, Vec<RoundStats>)>(MAX_QUEUED_BATCHES);
        let thread = thread::Builder::new().name("journal".to_owned()).spawn(move || {
            for (entries, stats) in queue {
                let mut records = Vec::from_iter(stats.into_iter().map(Record::Stats));
                entries.into_iter().for_each(|entry| self.pass_on(entry, &mut records));
                if !records.is_empty() {
                    self.statistics.send(records);
                }
            }
            self.statistics.close();
        })?;
        Ok((JournalQueue(sender), thread))
    }

    fn pass_on(&self, entry: Entry, records: &mut Vec<Record>) {
        match entry {
            Entry::Chat(line) => self.feed.add_chat(line),
            Entry::Joined { name, is_first } => {
                self.feed.add_event(format!("{name} joined"));
                if is_first {
                    self.webhook.post_first_arrival(&name);
                }
            }
            Entry::Left { name } => self.feed.add_event(format!("{name} left")),
            Entry::Command { from, name, identity, role, line } => {
                if self.commands.try_send(ChatCommand { from, name, identity, role, line }).is_err()
                {
                    warn!("too many commands are waiting, so one from the chat is dropped");
                }
            }
            Entry::Report(report) => records.push(Record::Report(self.file_report(report))),
            Entry::Round(result) => records.push(Record::Round(self.file_round(result))),
            Entry::Rated(ratings) => {
                records.extend(
                    ratings.into_iter().map(|(identity, rating)| Record::Rating(identity, rating)),
                );
            }
        }
    }

    fn file_round(&self, result: RoundResult) -> PastRound {
        self.feed.add_event(format!("Round {} is over. {}", result.round, result.summary));
        self.webhook.post_result(&result);
        let replay = self.replays.find(result.round).map(|(name, _)| name);
        PastRound { ended: Moment(unix_time().as_secs()), replay, result }
    }

    fn file_report(&self, report: Report) -> FiledReport {
        let Report { by, about, identity, address, reason, chat, round, tick } = report;
        info!(pilot = about, by, reason, "reported");
        self.feed.add_event(format!("{by} reported {about}"));
        let found =
            self.replays.find(round).map(|(name, first)| (name, tick.seconds_since(first) as u32));
        let (replay, replay_seconds) = found.unzip();
        let (filed, identity) = (Moment(unix_time().as_secs()), identity.map(Fingerprint));
        let address = Some(address);
        let report = FiledReport {
            filed,
            by,
            about,
            identity,
            address,
            reason,
            chat,
            replay,
            replay_seconds,
        };
        self.webhook.post_report(&report);
        report
    }
}
