//! The log, on standard error. A thread of its own writes it, so that a full pipe or a frozen
//! terminal loses lines rather than ticks.

use std::io::{self, IsTerminal, Write};
use std::sync::mpsc::{self, SyncSender};
use std::thread;
use std::time::Duration;

use tallyho_sim::named_enum;
use tracing_subscriber::EnvFilter;
use tracing_subscriber::prelude::*;

const WAITING_LINES: usize = 4096;
const FLUSH_DEADLINE: Duration = Duration::from_millis(300);

named_enum! {
    LogFormat {
        Text = "text",
        Json = "json",
    }
}

enum Job {
    Write(Vec<u8>),
    Confirm(mpsc::Sender<()>),
}

/// Dropping it gives the lines so far a moment to get out.
pub(crate) struct Log(Lines);

#[derive(Clone)]
struct Lines(SyncSender<Job>);

pub(crate) fn start(format: LogFormat) -> io::Result<Log> {
    let (jobs, waiting) = mpsc::sync_channel(WAITING_LINES);
    thread::Builder::new().name("log".to_owned()).spawn(move || {
        for job in waiting {
            match job {
                Job::Write(line) => io::stderr().write_all(&line).ok(),
                Job::Confirm(done) => done.send(()).ok(),
            };
        }
    })?;
    let lines = Lines(jobs.clone());
    let writer = move || lines.clone();
    let layer = match format {
        LogFormat::Text => {
            let text = tracing_subscriber::fmt::layer().with_ansi(io::stderr().is_terminal());
            text.with_target(false).with_writer(writer).boxed()
        }
        LogFormat::Json => json_subscriber::layer().flatten_event(true).with_writer(writer).boxed(),
    };
    let filter = EnvFilter::try_from_default_env().unwrap_or_else(|_| "tallyho_server=info".into());
    tracing_subscriber::registry().with(layer).with(filter).init();
    Ok(Log(Lines(jobs)))
}

impl Write for Lines {
    fn write(&mut self, line: &[u8]) -> io::Result<usize> {
        self.0.try_send(Job::Write(line.to_vec())).ok();
        Ok(line.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl Drop for Log {
    fn drop(&mut self) {
        let (done, is_done) = mpsc::channel();
        self.0.0.try_send(Job::Confirm(done)).ok();
        is_done.recv_timeout(FLUSH_DEADLINE).ok();
    }
}
