//! Writes a running server's recordings to its replay folder, on a thread of its own. Any error
//! ends the current recording with a warning, and the match goes on.

use std::collections::VecDeque;
use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread::{self, JoinHandle};

use tallyho_replay::{Moment, ReplayWriter};
use tallyho_server_core::recorder::RecordingChunk;
use tallyho_server_core::session::push_bounded;
use tallyho_sim::events::{Event, Welcome};
use tallyho_sim::tick::Tick;
use tracing::{info, warn};

use super::retention::ReplayFolder;
use super::unix_seconds_now;

/// A chunk holds half a second of the match.
const MAX_QUEUED_CHUNKS: usize = 20;
/// A file grows to at most the budget divided by this. A longer round continues in a new file, so
/// that its earlier parts can be deleted to stay within the budget.
const FILES_PER_BUDGET: u64 = 4;
const INDEXED_FILES: usize = 4;

/// Says which file holds a moment of the last few rounds.
#[derive(Clone, Default)]
pub(crate) struct ReplayIndex(Arc<Mutex<VecDeque<IndexedFile>>>);

struct IndexedFile {
    name: String,
    round: u32,
    first_tick: Tick,
}

impl ReplayIndex {
    /// The name of the round's latest file, and the tick with which that begins.
    pub fn find(&self, round: u32) -> Option<(String, Tick)> {
        let files = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        files
            .iter()
            .rfind(|file| file.round == round)
            .map(|file| (file.name.clone(), file.first_tick))
    }

    fn add(&self, path: &Path, welcome: &Welcome) {
        let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        let file = IndexedFile { name, round: welcome.round.number, first_tick: welcome.tick };
        push_bounded(
            &mut self.0.lock().unwrap_or_else(PoisonError::into_inner),
            file,
            INDEXED_FILES,
        );
    }
}

/// The tick loop's end of the queue to the writing thread. Once this is dropped, the thread writes
/// what is left and ends.
pub(crate) struct ReplaySaver {
    chunks: SyncSender<RecordingChunk>,
    /// A chunk of the current recording was dropped, so the rest of that recording is useless.
    has_gap: bool,
}

impl ReplaySaver {
    pub fn start(
        data_dir: &Path,
        budget_bytes: u64,
        index: ReplayIndex,
    ) -> io::Result<(ReplaySaver, JoinHandle<()>)> {
        let (chunks, queue) = mpsc::sync_channel(MAX_QUEUED_CHUNKS);
        let writer =
            Writer { folder: ReplayFolder::new(data_dir, budget_bytes), current: None, index };
        let builder = thread::Builder::new().name("replays".to_owned());
        let thread = builder.spawn(move || writer.run(queue))?;
        Ok((ReplaySaver { chunks, has_gap: false }, thread))
    }

    /// Never blocks.
    pub fn send(&mut self, chunk: RecordingChunk) {
        if matches!(chunk, RecordingChunk::Begin(_)) {
            self.has_gap = false;
        }
        if !self.has_gap && self.chunks.try_send(chunk).is_err() {
            self.has_gap = true;
            warn!("the disk is too slow, so this round's recording has stopped; the match goes on");
        }
    }
}

/// The state of the writing thread.
struct Writer {
    folder: ReplayFolder,
    current: Option<OpenReplay>,
    index: ReplayIndex,
}

struct OpenReplay {
    path: PathBuf,
    writer: ReplayWriter<File>,
}

impl Writer {
    fn run(mut self, queue: Receiver<RecordingChunk>) {
        for chunk in queue {
            if let Err(error) = self.write(chunk) {
                self.current = None;
                let folder = self.folder.path();
                warn!(?folder, %error, "this round's recording has stopped; the match goes on");
            }
        }
    }

    fn write(&mut self, chunk: RecordingChunk) -> io::Result<()> {
        match chunk {
            RecordingChunk::Begin(welcome) => self.begin(&welcome),
            RecordingChunk::Moments(moments) => {
                moments.into_iter().try_for_each(|moment| self.record(moment))
            }
            RecordingChunk::End(events) => self.finish(events),
        }
    }

    fn begin(&mut self, welcome: &Welcome) -> io::Result<()> {
        let (path, file) = self.folder.create_file(&welcome.round, unix_seconds_now())?;
        self.folder.enforce_budget(&path, 0)?;
        let writer = ReplayWriter::begin(file, welcome, unix_seconds_now()).inspect_err(|_| {
            // Otherwise a full disk would gain an empty file with every round.
            std::fs::remove_file(&path).ok();
        })?;
        self.index.add(&path, welcome);
        info!(file = ?path, "recording");
        self.current = Some(OpenReplay { path, writer });
        Ok(())
    }

    fn record(&mut self, moment: Moment) -> io::Result<()> {
        if let Some(OpenReplay { writer, .. }) = &self.current
            && writer.written_bytes() > self.folder.budget_bytes() / FILES_PER_BUDGET
        {
            let welcome = writer.welcome(moment.frame.tick);
            self.finish(Vec::new())?;
            self.begin(&welcome)?;
        }
        let Some(OpenReplay { path, writer }) = &mut self.current else { return Ok(()) };
        writer.record(moment)?;
        self.folder.enforce_budget(path, writer.written_bytes())
    }

    fn finish(&mut self, events: Vec<(Tick, Event)>) -> io::Result<()> {
        let Some(OpenReplay { path, writer }) = self.current.take() else { return Ok(()) };
        let file = writer.finish(events)?;
        self.folder.enforce_budget(&path, file.metadata()?.len())
    }
}
