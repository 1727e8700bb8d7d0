//! Replay files: the server's own archive, and the commands that describe and export one.

mod acmi;
mod archive;
mod retention;

use std::fmt;
use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::Path;
use std::time::SystemTime;

use acmi::Acmi;
pub(crate) use archive::Archive;
use jiff::Timestamp;
pub use retention::FOLDER;
use serde::Serialize;
use tallyho_replay::{End, Replay, ReplayError, ReplayWriter, Totals, clock};
use tallyho_server_core::recorder::RecordingChunk;
use tallyho_sim::random::Seed;
use tallyho_sim::tick::TICK_SECONDS;

use crate::error::{Error, Reason};

fn now() -> u64 {
    SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs()
}

fn timestamp(unix_seconds: u64) -> Timestamp {
    Timestamp::from_second(unix_seconds as i64).unwrap_or_default()
}

/// Writes the footage of one recording to a file, on the caller's own thread.
pub(crate) fn record_to(
    path: &Path,
) -> Result<impl FnMut(RecordingChunk) -> Result<(), Error>, Error> {
    let unwritable = |source| Error::from(Reason::Write { path: path.to_owned(), source });
    let (mut file, mut recorder) = (Some(File::create(path).map_err(unwritable)?), None);
    let mut write = move |footage| {
        recorder = match (footage, file.take(), recorder.take()) {
            (RecordingChunk::Begin(welcome), Some(file), _) => {
                Some(ReplayWriter::begin(file, &welcome, now())?)
            }
            (RecordingChunk::Moments(moments), _, Some(mut recorder)) => {
                moments.into_iter().try_for_each(|moment| recorder.record(moment))?;
                Some(recorder)
            }
            (RecordingChunk::End(events), _, Some(recorder)) => {
                recorder.finish(events).map(|_| None)?
            }
            _ => None,
        };
        Ok(())
    };
    Ok(move |footage| write(footage).map_err(unwritable))
}

fn flawed(path: &Path) -> impl Fn(ReplayError) -> Error {
    move |flaw| Reason::Replay { path: path.to_owned(), flaw }.into()
}

fn open(path: &Path) -> Result<Replay<File>, Error> {
    File::open(path).map_err(ReplayError::Io).and_then(Replay::open).map_err(flawed(path))
}

/// What `replay info` prints.
#[derive(Serialize)]
pub(crate) struct Info {
    server: String,
    recorded: String,
    mode: String,
    world: String,
    seed: Seed,
    seconds: f64,
    complete: bool,
    pilots: Vec<Totals>,
    #[serde(skip)]
    ticks: i32,
}

/// It reads the whole file, so that any damage is found.
pub(crate) fn info(path: &Path) -> Result<Info, Error> {
    let mut replay = open(path)?;
    while replay.next_moment().map_err(flawed(path))?.is_some() {}
    let (pilots, header) = (replay.summary().map_err(flawed(path))?.pilots, replay.header());
    Ok(Info {
        server: header.server_name.clone(),
        recorded: timestamp(header.unix_seconds).to_string(),
        mode: header.round.terms.mode.clone(),
        world: header.round.landscape.world.name.clone(),
        seed: header.round.landscape.seed,
        seconds: (f64::from(replay.ticks()) * TICK_SECONDS * 100.0).round() / 100.0,
        complete: replay.end() == End::Complete,
        pilots,
        ticks: replay.ticks(),
    })
}

impl fmt::Display for Info {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Info { server, recorded, mode, world, seed, .. } = self;
        writeln!(out, "{server}: {mode} on {world}, seed {seed}")?;
        let state = if self.complete { "complete" } else { CUT_SHORT };
        writeln!(out, "Recorded {recorded}, {} long, {state}", clock(self.ticks))?;
        write!(out, "\npilot                     kills deaths")?;
        self.pilots.iter().try_for_each(|Totals { name, bot, kills, deaths }| {
            write!(out, "\n{name:24} {kills:6} {deaths:6}{}", if *bot { "  bot" } else { "" })
        })
    }
}

const CUT_SHORT: &str = "incomplete: it is still being written, or was cut short";

/// Gives a line for the user. What lies before any damage is written all the same.
pub(crate) fn export(path: &Path, output: &Path) -> Result<String, Error> {
    let mut replay = open(path)?;
    if fs::canonicalize(output)
        .is_ok_and(|real| fs::canonicalize(path).is_ok_and(|own| own == real))
    {
        let cause = format!("{} is the replay itself; name another file with -o", output.display());
        return Err(Reason::Options(cause).into());
    }
    let unwritable = |source: io::Error| Reason::Write { path: output.to_owned(), source };
    let recap = replay.seek(0).map_err(flawed(path))?;
    let mut out = BufWriter::new(File::create(output).map_err(unwritable)?);
    let mut acmi = Acmi::begin(&mut out, replay.header().clone(), recap).map_err(unwritable)?;
    let ending = loop {
        match replay.next_moment() {
            Ok(Some(moment)) => acmi.write(moment).map_err(unwritable)?,
            ending => break ending,
        }
    };
    out.flush().map_err(unwritable)?;
    ending.map_err(flawed(path))?;
    let remark = if replay.end() == End::Complete {
        String::new()
    } else {
        format!("; the replay is {CUT_SHORT}")
    };
    Ok(format!("{}: {} of flight{remark}", output.display(), clock(replay.ticks())))
}
