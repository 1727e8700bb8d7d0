//! Writes the log to standard error, on a thread of its own. With a full pipe or a frozen terminal,
//! lines are dropped and the tick loop is not blocked.

use std::io::{self, IsTerminal, Write};
use std::sync::mpsc::{self, SyncSender};
use std::thread;
use std::time::Duration;

use tallyho_server_options::LogFormat;
use tracing_subscriber::EnvFilter;
use tracing_subscriber::prelude::*;

const MAX_QUEUED_LINES: usize = 4096;
const FLUSH_TIMEOUT: Duration = Duration::from_millis(300);

enum Job {
    Write(Vec<u8>),
    /// Replies once all earlier lines have been written.
    Flush(mpsc::Sender<()>),
}

/// Dropping it waits briefly for the queued lines to be written.
pub(crate) struct LogGuard(SyncSender<Job>);

#[derive(Clone)]
struct QueueWriter(SyncSender<Job>);

pub(crate) fn start(format: LogFormat) -> io::Result<LogGuard> {
    let (jobs, queue) = mpsc::sync_channel(MAX_QUEUED_LINES);
    thread::Builder::new().name("log".to_owned()).spawn(move || {
        for job in queue {
            match job {
                Job::Write(line) => io::stderr().write_all(&line).ok(),
                Job::Flush(done) => done.send(()).ok(),
            };
        }
    })?;
    let writer = QueueWriter(jobs.clone());
    let make_writer = move || writer.clone();
    let layer = match format {
        LogFormat::Text => {
            let text = tracing_subscriber::fmt::layer().with_ansi(io::stderr().is_terminal());
            text.with_target(false).with_writer(make_writer).boxed()
        }
        LogFormat::Json => {
            json_subscriber::layer().flatten_event(true).with_writer(make_writer).boxed()
        }
    };
    let filter = EnvFilter::try_from_default_env().unwrap_or_else(|_| "tallyho_server=info".into());
    tracing_subscriber::registry().with(layer).with(filter).init();
    Ok(LogGuard(jobs))
}

impl Write for QueueWriter {
    fn write(&mut self, line: &[u8]) -> io::Result<usize> {
        self.0.try_send(Job::Write(line.to_vec())).ok();
        Ok(line.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl Drop for LogGuard {
    fn drop(&mut self) {
        let (done, is_done) = mpsc::channel();
        self.0.try_send(Job::Flush(done)).ok();
        is_done.recv_timeout(FLUSH_TIMEOUT).ok();
    }
}
