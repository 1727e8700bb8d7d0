//! Writes a server's recordings on a thread of its own. Whatever goes wrong there ends that
//! recording with a warning, and the match goes on.

use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, SyncSender};
use std::thread::{self, JoinHandle};

use tallyho_replay::{Moment, ReplayWriter};
use tallyho_server_core::recorder::RecordingChunk;
use tallyho_sim::events::{Event, Welcome};
use tallyho_sim::tick::Tick;
use tracing::{info, warn};

use super::retention::Shelf;

/// Half a second of footage each.
const WAITING_BATCHES: usize = 20;
/// A longer round goes on in another file, so that its own start can be deleted.
const FILES_PER_BUDGET: u64 = 4;

/// The tick's end of it. The thread ends once this is dropped and all is written.
pub(crate) struct Archive {
    footage: SyncSender<RecordingChunk>,
    /// Part of this recording was lost, so the rest is of no use.
    is_broken: bool,
}

impl Archive {
    pub fn start(data_dir: &Path, budget_bytes: u64) -> io::Result<(Archive, JoinHandle<()>)> {
        let (footage, waiting) = mpsc::sync_channel(WAITING_BATCHES);
        let mut writer = Writer { shelf: Shelf::new(data_dir, budget_bytes), open: None };
        let thread = thread::Builder::new().name("replays".to_owned()).spawn(move || {
            for footage in waiting {
                if let Err(error) = writer.write(footage) {
                    writer.open = None;
                    let folder = writer.shelf.folder();
                    warn!(?folder, %error, "this round's recording has stopped; the match goes on");
                }
            }
        })?;
        Ok((Archive { footage, is_broken: false }, thread))
    }

    /// It never waits.
    pub fn take(&mut self, footage: RecordingChunk) {
        self.is_broken &= !matches!(footage, RecordingChunk::Begin(_));
        if !self.is_broken && self.footage.try_send(footage).is_err() {
            self.is_broken = true;
            warn!("the disk is too slow, so this round's recording has stopped; the match goes on");
        }
    }
}

struct Writer {
    shelf: Shelf,
    open: Option<(PathBuf, ReplayWriter<File>)>,
}

impl Writer {
    fn write(&mut self, footage: RecordingChunk) -> io::Result<()> {
        match footage {
            RecordingChunk::Begin(welcome) => self.begin(&welcome),
            RecordingChunk::Moments(moments) => {
                moments.into_iter().try_for_each(|one| self.record(one))
            }
            RecordingChunk::End(events) => self.finish(events),
        }
    }

    fn begin(&mut self, welcome: &Welcome) -> io::Result<()> {
        let (path, file) = self.shelf.create(&welcome.round, super::now())?;
        self.shelf.make_room(&path, 0)?;
        let recorder = ReplayWriter::begin(file, welcome, super::now()).inspect_err(|_| {
            // Or a full disk would gain an empty file with every round.
            std::fs::remove_file(&path).ok();
        })?;
        info!(file = ?path, "recording");
        self.open = Some((path, recorder));
        Ok(())
    }

    fn record(&mut self, moment: Moment) -> io::Result<()> {
        if let Some((_, full)) = &self.open
            && full.written_bytes() > self.shelf.budget_bytes / FILES_PER_BUDGET
        {
            let welcome = full.welcome(moment.frame.tick);
            self.finish(Vec::new())?;
            self.begin(&welcome)?;
        }
        let Some((path, recorder)) = &mut self.open else { return Ok(()) };
        recorder.record(moment)?;
        self.shelf.make_room(path, recorder.written_bytes())
    }

    fn finish(&mut self, events: Vec<(Tick, Event)>) -> io::Result<()> {
        let Some((path, recorder)) = self.open.take() else { return Ok(()) };
        let file = recorder.finish(events)?;
        self.shelf.make_room(&path, file.metadata()?.len())
    }
}
